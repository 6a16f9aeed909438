"""Columns in, columns out: the one evaluator behind every command."""
