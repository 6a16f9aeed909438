# yaml-language-server: $schema=../../rules.schema.json
# Part 1. The metric, and which visits may be classified by it.
#
# The scores are in taxonomy/scores/lamm.yaml. Records are first merged to their scoring taxon.

lamm:
  title: LAMM score
  short: LAMM
  description: >-
    The mean sensitivity of the scoring taxa. Each is weighted by its worth as an indicator, and by
    1, 3 or 5 for its share of the scoring individuals.
  source: {cite: directions_2015, evidence: provisional, why: Not checked against the Directions.}
  over_taxa:
    statistic: mean
    of: sensitivity
    scores: lamm
    weighted_by: weight * (1 if share < 0.05 else 3 if share < 0.2 else 5)
  examples:
    - catch: {Leptophlebia vespertina: 76, Pisidium: 15, Pisidium casertanum: 4, Caenis horaria: 4,
              Gammarus pulex: 1, Chironomidae: 300}
      expect: 4.900791
      why: >-
        Of 100 scoring individuals, the four taxa have 76, 19, 4 and 1. Their weights are 0.133 × 5,
        0.504 × 3, 0.455 and 0.464, and their sensitivities 2, 5, 6.67 and 7: 15.17285 / 3.096.
    - {catch: {Chironomidae: 300}, expect: missing}

lamm_individuals:
  title: Individuals with a LAMM score
  source: {evidence: inferred, why: Needed for the minimum catch.}
  over_taxa: {statistic: sum, of: count, scores: lamm, if_none: 0}

lamm_scored_share:
  title: Share of the catch with a LAMM score
  source: {evidence: inferred, why: A metric says little where few of the animals score.}
  formula: lamm_individuals / individuals

lamm_season:
  title: The season suits LAMM
  source: {evidence: provisional, why: "This is WFD60's check. LAMM's own may differ."}
  check:
    require: spring_visit
    otherwise: the visit is outside the season for LAMM
    withholds: [lamm_eqr]

lamm_level:
  title: The level of identification suits LAMM
  source: {evidence: provisional, why: "This is WFD60's check. LAMM's own may differ."}
  check:
    require: mixed_taxon_level
    otherwise: a family-level sample is too coarse for LAMM
    withholds: [lamm_eqr]

lamm_duration:
  title: The length of each kick sample suits LAMM
  source: {evidence: provisional, why: "This is WFD60's check. LAMM's own may differ."}
  check:
    require: long_enough_kick
    otherwise: a kick sample has too short a duration for LAMM
    withholds: [lamm_eqr]

lamm_habitat:
  title: The habitat suits LAMM
  source: {evidence: provisional, why: "This is WFD60's check. LAMM's own may differ."}
  check:
    require: right_habitat
    otherwise: the habitat is not the stony shore that LAMM needs
    withholds: [lamm_eqr]

lamm_minimum_catch:
  title: The catch is large enough for LAMM
  source: {cite: directions_2015, evidence: provisional, why: Not checked against the Directions.}
  check:
    require: lamm_individuals >= 100
    otherwise: too few of the animals caught have a LAMM score
    withholds: [lamm_eqr]
