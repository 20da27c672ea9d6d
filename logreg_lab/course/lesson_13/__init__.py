QUESTION = "What would other data have said?"
