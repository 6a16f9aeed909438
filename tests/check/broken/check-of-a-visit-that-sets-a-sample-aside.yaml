trial:
  title: Trial
  source: {evidence: provisional}
  check:
    require: richness > 1
    otherwise: too few taxa
    sets_sample_aside: yes  # <- 5: Only a check of a water sample can set one aside | Use 'withholds'
