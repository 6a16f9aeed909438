"""What officers have decided: answers, exclusions, overrides and the meanings of names."""
