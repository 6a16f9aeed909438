trial:
  title: Trial
  source: {evidence: provisional}
	formula: anc  # <- 1: indented with a tab | ordinary spaces
