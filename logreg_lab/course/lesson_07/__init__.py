QUESTION = "Is the forecast any good?"
