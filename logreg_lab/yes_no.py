"""The words that tables use for yes and for no, in lower case."""

YES = {"1", "true", "yes", "y", "t", "ja", "oui", "si", "sí", "sim", "positive", "pass", "passed"}
NO = {"0", "false", "no", "n", "f", "nein", "nee", "non", "não", "negative", "fail", "failed"}
TICKS = YES | {"x", "✓", "✔", "√", "*", "checked", "selected"}
