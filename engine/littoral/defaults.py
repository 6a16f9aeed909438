"""What is used when the user does not say."""

DEFAULT_RULES = "wfd60"
PROJECT = "littoral.yaml"

# The sheet of a blank workbook has this name, so that leaving it blank is not taken for a fault.
BLANK_SHEET = "Fill in"

# How often our own processes collect garbage. They are short, and make few cycles.
RARELY = 200_000
