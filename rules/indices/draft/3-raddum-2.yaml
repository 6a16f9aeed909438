# yaml-language-server: $schema=../../rules.schema.json
# Part 3. Raddum II, which divides the top class of Raddum I.

baetis_individuals:
  title: Individuals of Baetis
  source: {cite: wfd60_review, at: sections 4.1 and 4.2, evidence: published}
  community: {count: individuals, of: [baetis]}

tolerant_stonefly_individuals:
  title: Individuals of acid-tolerant stoneflies
  source: {cite: wfd60_review, at: section 4.1, evidence: published}
  community: {count: individuals, of: [acid_tolerant_stoneflies]}

raddum_2:
  title: Raddum II
  description: Made for rivers. Baetis lives in flowing water, so a sound lake may score only 0.5.
  source:
    cite: wfd60_review
    at: section 4.1
    evidence: provisional
    why: >-
      The report gives only the ratio. The added 0.5, the cap of 1 and the result where there are no
      tolerant stoneflies have not been checked.
  formula: >-
    raddum_1 if raddum_1 < 1 or tolerant_stonefly_individuals == 0 else
    min(1, 0.5 + baetis_individuals / tolerant_stonefly_individuals)
  examples:
    - catch: {Baetis rhodani: 10, Leuctra hippopus: 40, Isoperla grammatica: 7}
      expect: 0.75
      why: Isoperla is not tolerant, so this is 0.5 + 10 / 40.
    - {catch: {Baetis rhodani: 30, Leuctra hippopus: 40}, expect: 1}
    - {catch: {Caenis horaria: 3}, expect: 1}
    - {catch: {Pisidium: 3, Leuctra hippopus: 40}, expect: 0.25}
