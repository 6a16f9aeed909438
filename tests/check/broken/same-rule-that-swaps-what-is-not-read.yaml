trial:
  title: Trial
  source: {evidence: provisional}
  classes: status
  same_rule:
    as: grade
    with: {richness: richness}  # <- 12: 'grade' does not read 'richness' | Choose from
