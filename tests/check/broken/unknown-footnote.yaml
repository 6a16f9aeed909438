trial:
  title: Trial
  source: {evidence: provisional}
  bands:
    of: anc
    edges: [20 (a)]  # <- 13: There is no footnote (a) | under 'footnotes:'
    on_an_edge: band above
    cells: [0, 1]
