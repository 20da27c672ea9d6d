QUESTION = "What if there is no best fit?"
