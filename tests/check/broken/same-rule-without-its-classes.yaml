trial:  # <- 1: must have the same 'classes' | Copy that line
  title: Trial
  source: {evidence: provisional}
  same_rule: {as: grade, with: {anc: calcium}}
