QUESTION = "Which of three species is it?"
