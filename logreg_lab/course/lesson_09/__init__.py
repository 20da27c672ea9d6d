OPENS = "Part II: using it well"
QUESTION = "Why is descent slow, and what is faster?"
