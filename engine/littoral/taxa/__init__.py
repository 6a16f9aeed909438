"""From recorded names to a checklist."""
