trial:
  title: Trial
  source: {evidence: provisional}
  bands:
    of: anc
    edges: [1]
    on_an_edge: band above
    cells: [1, Good]  # <- 16: 'Good' is not a number | name their list with 'classes:'
