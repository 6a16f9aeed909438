# How `littoral explore` works. To change something, put just that key in a file of your own, and
# give it to --settings. Each name is a value of the rulebook. The figures follow WFD60.
format: 1

seed: 60

# Each shows the water samples, or with `lakes_column`, each lake's latest value of x. The edges of
# the rulebook's classes are drawn in.
chemistry:
  pre-industrial-anc:       # Figure 3.1
    title: Present against pre-industrial ANC
    says: Water above the diagonal has lost ANC, by the steady state model.
    x: sample_anc
    y: pre_industrial_anc
    diagonal: yes
  anc-loss:                 # Figure 3.2
    title: Loss of ANC, by calcium band
    says: The loss is from the steady state model.
    x: sample_anc
    y: anc_change
    negated_as: Loss of ANC since pre-industrial times
    banded_by: ca
  aluminium:                # Figure 3.3
    title: Labile aluminium against ANC
    x: sample_anc
    y: labile_aluminium
  diatom-ph-change:         # Figure 3.4
    title: Diatom-inferred pH change against ANC
    says: The dashed lines are the error of the diatom model in WFD60, section 3.4.
    x: anc
    lakes_column: [Diatom pH change, Diatom-inferred pH change, DI-pH change]
    lines: [-0.3, 0.3]

# Figures and curves keep within these ranges, so that a few hard waters do not hide the boundaries.
# Inferred: the range of ANC is that of Figure 3.1, and the rest are made to suit it.
ranges:
  anc: [-200, 400]
  sample_anc: [-200, 400]
  pre_industrial_anc: [-200, 600]
  -anc_change: [-300, 300]
  calcium: [0, 400]

# For survey files. Each lake gives one visit: the latest that `accepted_by` classifies, and that has
# the `pressure` if any does.
survey:
  accepted_by: biology_class
  pressure: anc
  leaving_out: [not_macroinvertebrates, land_animals]
  variables: [anc, calcium, mean_ph, mean_doc, mean_labile_aluminium]    # Tables 5.1 to 5.4
  surfaces: [anc, calcium, mean_doc, mean_ph]                            # Figure 5.5
  gradients: [anc, calcium, mean_labile_aluminium]                       # Figures 5.3 to 5.10
  inferred: [mean_ph, anc]                                               # Section 4.4
  richness: [msr]
  more_richness:
    Taxa identified to species: {count: taxa, finer_than: genus, leaving_out: [not_macroinvertebrates, land_animals]}

# For --environment, every column is a variable, and this many get surfaces, curves and inference.
most_variables: 6

permutations: 999
bootstraps: 1000
nmds_starts: 20
fewest_sites_with_a_taxon: 10     # Section 5.5.2

# Inferred, all of these: WFD60 judged such things by eye. None of them decides a class.
fewest_sites_to_ordinate: 5
fewest_sites_to_fit: 10
fewest_sites_on_each_side: 10     # Of the boundary, for a verdict on it
least_gain_on_the_mean: 0.05      # A model must cut the error by this share to become a rulebook
share_known_to_join: 0.8          # A variable known at fewer sites is left out of the joint CCA
outlier_distance: 4               # Robust standard deviations from the middle, on CA axis 1 or 2
outlier_score: 2                  # And an unscaled score beyond this
inflation_to_warn: 20
about_that_length: 0.1            # Within this share of the next figure
unimodal_length: 3                # The DCA length that WFD60, section 5.4.1, took as unimodal
