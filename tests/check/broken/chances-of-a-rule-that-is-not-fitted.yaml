trial:
  title: Trial
  source: {evidence: provisional}
  linear:
    chances_of: grade  # <- 5: has no probabilities | Name a fitted class
