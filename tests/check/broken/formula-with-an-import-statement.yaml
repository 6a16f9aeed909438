trial:
  title: Trial
  source: {evidence: provisional}
  formula: import os  # <- 3: This formula cannot be read | A formula may hold
