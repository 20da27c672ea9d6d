QUESTION = "What if no line will do?"
