"""Faults that need more than the rulebook to find, and its worked examples."""
