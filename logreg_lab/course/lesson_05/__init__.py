QUESTION = "How does a computer find the best curve?"
