QUESTION = "Does 70% mean 70%?"
