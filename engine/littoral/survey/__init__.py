"""From survey files, however they were saved, to tidy tables."""
