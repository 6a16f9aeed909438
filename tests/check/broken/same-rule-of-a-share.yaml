trial:
  title: Trial
  source: {evidence: provisional}
  same_rule:
    as: mayfly_share  # <- 5: cannot be applied again | a formula, bands, a matrix or a tree
    with: {richness: richness}
