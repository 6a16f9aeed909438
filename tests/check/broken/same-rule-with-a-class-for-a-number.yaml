trial:
  title: Trial
  source: {evidence: provisional}
  classes: status
  same_rule:
    as: grade
    with: {anc: grade}  # <- 12: not the same sort of value | Swap a number
