QUESTION = "Can you write the whole thing?"
