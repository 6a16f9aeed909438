"""What is used when the user does not say."""

DEFAULT_RULES = "wfd60"
