# yaml-language-server: $schema=../../rules.schema.json
# Part 4. The Henriksson and Medin index, which is the sum of five parts.

henriksson_medin_indicators:
  title: Points for the most sensitive mayfly, stonefly or caddis fly
  source: {cite: wfd60_review, at: section 4.2, evidence: published}
  over_taxa: {statistic: highest, of: score, scores: henriksson_medin, if_none: 0}
  examples:
    - {catch: {Caenis horaria: 1, Nemoura cinerea: 80}, expect: 2}

henriksson_medin_amphipods:
  title: Points for amphipods
  source: {cite: wfd60_review, at: section 4.2, evidence: published}
  over_taxa: {statistic: sum, of: amphipod_points, scores: henriksson_medin_presence, if_none: 0}
  examples:
    - {catch: {Gammarus pulex: 5, Gammarus lacustris: 2}, expect: 3}

henriksson_medin_groups:
  title: Points for leeches, riffle beetles, snails and bivalves
  source: {cite: wfd60_review, at: section 4.2, evidence: published}
  over_taxa: {statistic: sum, of: group_points, scores: henriksson_medin_presence, if_none: 0}
  examples:
    - {catch: {Elmis aenea: 2, Oulimnius: 6, Pisidium: 1}, expect: 2}

stonefly_individuals:
  title: Individuals of stoneflies
  source: {cite: wfd60_review, at: section 4.2, evidence: published}
  community: {count: individuals, of: [stoneflies]}

henriksson_medin_ratio:
  title: Points for the ratio of Baetis to stoneflies
  source:
    evidence: provisional
    why: >-
      The report gives no edges. These are from the Nordic adjustment of the index, and have not
      been checked. Nor has the score of 0 where there are no stoneflies.
  formula: >-
    0 if stonefly_individuals == 0 else
    2 if baetis_individuals / stonefly_individuals > 1 else
    1 if baetis_individuals / stonefly_individuals >= 0.75 else 0
  examples:
    - {catch: {Baetis: 21, Nemoura: 20}, expect: 2}
    - {catch: {Baetis: 20, Nemoura: 20}, expect: 1}
    - {catch: {Baetis: 15, Nemoura: 20}, expect: 1}
    - {catch: {Baetis: 14, Nemoura: 20}, expect: 0}
    - {catch: {Baetis: 14}, expect: 0}

henriksson_medin_richness:
  title: Points for the number of species
  source:
    evidence: provisional
    why: >-
      The report gives no edges. These are from the Nordic adjustment of the index, and have not
      been checked. The index counts from a Swedish list of 517 species, but here every one counts.
  bands:
    of: species_richness
    edges: [17, 32]
    on_an_edge: band above
    cells: [0, 1, 2]
  examples:
    - {given: {species_richness: 16}, expect: 0}
    - {given: {species_richness: 17}, expect: 1}
    - {given: {species_richness: 32}, expect: 2}

henriksson_medin:
  title: Henriksson and Medin index
  description: From 0 to 14. Below 6, harm from acidification is likely. The report argues for 5.
  source: {cite: wfd60_review, at: section 4.2, evidence: published}
  formula: >-
    henriksson_medin_indicators + henriksson_medin_amphipods + henriksson_medin_groups
    + henriksson_medin_ratio + henriksson_medin_richness
  examples:
    - catch: {Caenis horaria: 4, Gammarus pulex: 9, Pisidium: 2, Elmis aenea: 1, Baetis rhodani: 8,
              Nemoura cinerea: 10}
      expect: 8
      why: 2 for Caenis, 3 for Gammarus, 2 for the groups, 1 for a ratio of 0.8, and 0 for 6 species.

henriksson_medin_individuals:
  title: Individuals with a Henriksson and Medin score
  source: {evidence: inferred, why: Needed for the share of the catch that scored.}
  over_taxa: {statistic: sum, of: count, scores: henriksson_medin, if_none: 0}

henriksson_medin_scored_share:
  title: Share of the catch with a Henriksson and Medin score
  source: {evidence: inferred, why: An index says little where few of the animals score.}
  formula: henriksson_medin_individuals / catch_size
