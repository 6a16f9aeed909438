hen:  # <- 1: go round in a circle: hen needs egg needs hen | from other values
  title: Trial
  source: {evidence: provisional}
  formula: egg + 1

egg:
  title: Trial
  source: {evidence: provisional}
  formula: hen - 1
