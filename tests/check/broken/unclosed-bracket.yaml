trial:
  title: Trial
  source: {evidence: provisional}
  bands:
    of: anc
    edges: [10, 20  # <- 12: this bracket or quotation mark is not closed | Close it
    on_an_edge: band above
    cells: [1, 2, 3]
