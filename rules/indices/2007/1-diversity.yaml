# yaml-language-server: $schema=../../rules.schema.json
# Part 1. Diversity, with all the kick samples of a visit taken together.

catch_size:
  title: Size of the catch
  source:
    evidence: inferred
    why: Vertebrates and plankton reach the net by accident, and only some laboratories list them.
  community: {count: individuals, leaving_out: [not_macroinvertebrates]}

species_richness:
  title: Number of species
  source:
    cite: wfd60_review
    at: section 6.3.2
    evidence: inferred
    why: >-
      Not every animal is named to species, so this is the report's minimum species richness: the
      fewest species that the catch can hold, with midges as one and water mites as one.
  community:
    count: taxa
    as_one_taxon: [non_biting_midges, water_mites]
    leaving_out: [not_macroinvertebrates]

shannon:
  title: Shannon's index
  description: Each recorded taxon counts separately, so finer identification raises it.
  source: {cite: wfd60_review, at: section 4.5, evidence: published}
  over_taxa:
    statistic: sum
    of: -share * ln(share)
    leaving_out: [not_macroinvertebrates (a)]
  footnotes:
    a: {evidence: inferred, why: Only some laboratories list vertebrates and plankton.}
  examples:
    - catch: {Nemoura cinerea: 50, Sialis lutaria: 25, Oligochaeta: 25}
      expect: 1.039721
      why: 0.5 ln 2 + 2 × 0.25 ln 4 is 1.5 ln 2.

hill_n1:
  title: Hill's N1
  description: The effective number of abundant taxa.
  source: {cite: wfd60_review, at: section 4.5, evidence: published}
  formula: exp(shannon)
  examples:
    - catch: {Nemoura cinerea: 7, Sialis lutaria: 7, Oligochaeta: 7}
      expect: 3
      why: Three taxa are equally common.

margalef:
  title: Margalef's index
  description: As the report words it. The usual form takes 1 from the number of species first.
  source: {cite: wfd60_review, at: section 4.5, evidence: published}
  formula: species_richness / ln(catch_size)
  examples:
    - catch: {Nemoura cinerea: 50, Sialis lutaria: 25, Oligochaeta: 25}
      expect: 0.651442
      why: 3 / ln 100.
    - {catch: {Sialis lutaria: 1}, expect: missing, why: The logarithm of 1 is 0.}
