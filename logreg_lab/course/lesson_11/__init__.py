QUESTION = "Where should you draw the line?"
