QUESTION = "What does your table say?"
