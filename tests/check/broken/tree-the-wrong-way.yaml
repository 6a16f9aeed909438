trial:
  title: Trial
  source: {evidence: provisional}
  classes: status
  better_when: {richness: higher}
  tree:
    if: richness < 12.5
    then: Good  # <- 5: The class improves as the pressure worsens: this is Good, but with higher richness it is Moderate | Correct one
    else: Moderate
