trial:
  title: Trial
  source: {evidence: provisional}
  linear:
    weights: {grade: 2}  # <- 15: is a class, where a number is needed | Name a number
