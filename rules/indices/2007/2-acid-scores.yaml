# yaml-language-server: $schema=../../rules.schema.json
# Part 2. Indices that give each taxon a score for its sensitivity to acid.
#
# The scores are in taxonomy/scores/. A score passes down to finer taxa, and never up.

raddum_1:
  title: Raddum I
  description: The score of the most sensitive taxon present, from 0 to 1.
  source: {cite: wfd60_review, at: section 4.1, evidence: published}
  over_taxa:
    statistic: highest
    of: score
    scores: raddum
    leaving_out: [not_macroinvertebrates (a)]
    if_none: 0
  footnotes:
    a:
      evidence: inferred
      why: Raddum's list scores Daphnia, but only some laboratories list plankton.
  examples:
    - {catch: {Baetis: 1, Nemoura cinerea: 200}, expect: 1, why: The report's own example.}
    - {catch: {Pisidium casertanum: 4, Leptophlebia vespertina: 30}, expect: 0.25}
    - {catch: {Baetidae: 5, Chironomidae: 40}, expect: 0, why: Neither has a score.}

raddum_individuals:
  title: Individuals with a Raddum score
  source: {evidence: inferred, why: Needed for the share of the catch that scored.}
  over_taxa: {statistic: sum, of: count, scores: raddum,
              leaving_out: [not_macroinvertebrates], if_none: 0}

raddum_scored_share:
  title: Share of the catch with a Raddum score
  source: {evidence: inferred, why: An index says little where few of the animals score.}
  formula: raddum_individuals / catch_size

awic_family:
  title: Family AWIC
  description: The mean score of the scoring families present, from 1 to 6.
  source: {cite: wfd60_review, at: section 4.3, evidence: published}
  over_taxa: {statistic: mean, of: score, scores: awic_family}
  examples:
    - catch: {Nemoura cinerea: 40, Nemurella pictetii: 3, Baetis rhodani: 9, Chironomidae: 20}
      expect: 3.666667
      why: Nemouridae counts once, so this is (1 + 6 + 4) / 3.
    - {catch: {Plecoptera: 12}, expect: missing}

awic_family_individuals:
  title: Individuals with a family AWIC score
  source: {evidence: inferred, why: Needed for the share of the catch that scored.}
  over_taxa: {statistic: sum, of: count, scores: awic_family, if_none: 0}

awic_family_scored_share:
  title: Share of the catch with a family AWIC score
  source: {evidence: inferred, why: An index says little where few of the animals score.}
  formula: awic_family_individuals / catch_size

wfd_awic:
  title: WFD-AWIC
  description: The mean score of the scoring taxa present, each taken by its count, from 1 to 14.
  source: {cite: sepa_dictionary, at: the AWIC columns, evidence: published}
  over_taxa:
    statistic: mean
    of: few if count < 10 else some if count < 100 else many
    scores: wfd_awic
  examples:
    - catch: {Nemoura cinerea: 6, Nemoura avicularis: 4, Baetis rhodani: 100, Chironomidae: 20}
      expect: 7
      why: Ten Nemoura score 2, and a hundred Baetis rhodani score 12.
    - {catch: {Chironomidae: 20}, expect: missing}

wfd_awic_individuals:
  title: Individuals with a WFD-AWIC score
  source: {evidence: inferred, why: Needed for the share of the catch that scored.}
  over_taxa: {statistic: sum, of: count, scores: wfd_awic, if_none: 0}

wfd_awic_scored_share:
  title: Share of the catch with a WFD-AWIC score
  source: {evidence: inferred, why: An index says little where few of the animals score.}
  formula: wfd_awic_individuals / catch_size
  examples:
    - {catch: {Nemoura cinerea: 30, Chironomidae: 90}, expect: 0.25}
