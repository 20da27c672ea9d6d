OPENS = "Part I: the model"
QUESTION = "How do hours of study become a chance of passing?"
