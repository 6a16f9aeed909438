trial:
  title: Trial
  source: {evidence: provisional}
  formula: __import__("os")  # <- 3: '__import__' is not a function | Choose from: abs
