"""What is stored: a project, and a run with its manifest and record; and verifying them."""
