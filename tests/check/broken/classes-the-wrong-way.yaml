trial:
  title: Trial
  source: {evidence: provisional}
  classes: status
  better_when: {grade: higher}
  bands:
    of: grade
    classes: [High, Good, Moderate]
    cells: [G, H, M]  # <- 16: The class improves as the pressure worsens: this is High, but with higher grade it is Good | Correct one
