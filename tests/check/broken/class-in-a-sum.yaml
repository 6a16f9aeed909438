trial:
  title: Trial
  source: {evidence: provisional}
  formula: grade + 1  # <- 3: 'grade' is a class, where a number is needed | Compare numbers
