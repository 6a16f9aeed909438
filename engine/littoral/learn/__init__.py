"""Fitting classifiers, comparing them, and writing them out as rules."""
