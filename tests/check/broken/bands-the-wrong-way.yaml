trial:
  title: Trial
  source: {evidence: provisional}
  classes: status
  better_when: {anc: lower}
  bands:
    of: anc
    edges: [20]
    on_an_edge: band above
    cells: [M, G]  # <- 16: The class improves as the pressure worsens: this is Good, but with lower anc it is Moderate | Correct one
