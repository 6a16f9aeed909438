"""Editing a draft of the rules: its states, fields and files."""
