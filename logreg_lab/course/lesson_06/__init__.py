QUESTION = "What changes with two features?"
