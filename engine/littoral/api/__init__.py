"""What `import littoral` offers, and a run's folder on disk."""
