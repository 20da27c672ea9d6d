QUESTION = "What does a coefficient mean?"
