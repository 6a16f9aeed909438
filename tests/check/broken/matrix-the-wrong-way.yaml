trial:
  title: Trial
  source: {evidence: provisional}
  classes: status
  better_when: {anc: higher}
  matrix:
    rows: {of: calcium, edges: [20]}
    columns: {of: anc, edges: [10, 20]}
    on_an_edge: band above
    cells:
      - [M, G, H]
      - [M, H, G]  # <- 13: The class improves as the pressure worsens: this is High, but with higher anc it is Good | Correct one
