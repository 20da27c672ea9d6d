QUESTION = "Which of two curves fits better?"
