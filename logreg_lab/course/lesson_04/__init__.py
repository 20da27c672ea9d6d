QUESTION = "How much should a mistake cost?"
