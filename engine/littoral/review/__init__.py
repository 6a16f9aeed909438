"""Comparing versions of the rules, and runs."""
