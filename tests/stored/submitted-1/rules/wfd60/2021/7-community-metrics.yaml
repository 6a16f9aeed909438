# yaml-language-server: $schema=rules.schema.json
# Part 7. Metrics of the animals caught on one visit, with all its kick samples taken together.
#
# In a count of taxa, a recorded taxon counts unless a finer taxon inside it was recorded on the
# same visit. The groups named here are defined in taxonomy/groups.yaml, unless the cover sheet
# defines them.

distinct_taxa:
  title: Distinct taxa, exactly as recorded
  source: {cite: wfd60, at: section 6.3.2, evidence: published}
  community: {count: taxa}

msr:
  title: Minimum species richness (MSR)
  short: MSR
  description: The fewest species that the visit can hold.
  source: {cite: wfd60, at: section 6.3.2, evidence: published}
  community:
    count: taxa
    as_one_taxon: [non_biting_midges (a), water_mites (a)]
    leaving_out: [not_macroinvertebrates (b), land_animals (b)]
  footnotes:
    a:
      cite: wfd60
      at: Table 5.4
      evidence: inferred
      why: >-
        The report's own data name midges and mites no further. Otherwise a laboratory that names
        midge genera would raise a lake's class.
    b:
      evidence: inferred
      why: >-
        Vertebrates, plankton and land animals reach the net by accident, and only some laboratories
        list them.
  examples:
    - {catch: {Leptophlebia vespertina: 9, Leptophlebia: 4, Leptophlebiidae: 2}, expect: 1}
    - {catch: {Tanypodinae: 5, Orthocladiinae: 20, Sialis lutaria: 1, Triturus: 1}, expect: 2}

caddis_msr:
  title: MSR of caddis flies
  source: {cite: wfd60, at: section 6.3.2, evidence: published}
  community: {count: taxa, of: [caddis_flies]}

mayfly_msr:
  title: MSR of mayflies
  source: {cite: wfd60, at: section 6.3.2, evidence: published}
  community: {count: taxa, of: [mayflies]}

non_leptophlebiid_mayfly_msr:
  title: MSR of mayflies other than Leptophlebiidae
  source: {cite: wfd60, at: section 6.3.2, evidence: published}
  community: {count: taxa, of: [non_leptophlebiid_mayflies]}
  examples:
    - {catch: {Ephemeroptera: 3, Sialis lutaria: 1}, expect: 0}
    - {catch: {Leptophlebia vespertina: 9, Caenis horaria: 2}, expect: 1}

stonefly_msr:
  title: MSR of stoneflies
  source: {cite: wfd60, at: section 6.3.2, evidence: published}
  community: {count: taxa, of: [stoneflies]}

dragonfly_msr:
  title: MSR of dragonflies and damselflies
  source: {cite: wfd60, at: section 6.3.2, evidence: published}
  community: {count: taxa, of: [dragonflies]}

bug_msr:
  title: MSR of water bugs
  source: {cite: wfd60, at: section 6.3.2, evidence: published}
  community: {count: taxa, of: [bugs], leaving_out: [land_animals]}

beetle_msr:
  title: MSR of beetles
  source: {cite: wfd60, at: section 6.3.2, evidence: published}
  community: {count: taxa, of: [beetles], leaving_out: [land_animals]}

bivalve_msr:
  title: MSR of bivalves
  source: {cite: wfd60, at: summary and Figure 7.10, evidence: published}
  community: {count: taxa, of: [bivalves]}

individuals:
  title: Macroinvertebrates caught
  source:
    cite: wfd60
    at: section 6.3.2
    evidence: inferred
    why: Vertebrates, plankton and land animals are left out of the total, as they are from MSR.
  community: {count: individuals, leaving_out: [not_macroinvertebrates, land_animals]}

caddis_share:
  title: Share of individuals that are caddis flies
  source: {cite: wfd60, at: section 6.3.2, evidence: published}
  community: {count: individuals, of: [caddis_flies], as_share_of: individuals}

mayfly_share:
  title: Share of individuals that are mayflies
  source: {cite: wfd60, at: section 6.3.2, evidence: published}
  community: {count: individuals, of: [mayflies], as_share_of: individuals}

stonefly_share:
  title: Share of individuals that are stoneflies
  source: {cite: wfd60, at: section 6.3.2, evidence: published}
  community: {count: individuals, of: [stoneflies], as_share_of: individuals}

ept_share:
  title: Share of individuals that are mayflies, stoneflies or caddis flies (EPT)
  source: {cite: wfd60, at: section 6.3.2, evidence: published}
  community: {count: individuals, of: [mayflies, stoneflies, caddis_flies], as_share_of: individuals}
  examples:
    - {catch: {Caenis horaria: 10, Nemoura: 15, Oligochaeta: 75}, expect: 0.25}

dragonfly_share:
  title: Share of individuals that are dragonflies or damselflies
  source: {cite: wfd60, at: section 6.3.2, evidence: published}
  community: {count: individuals, of: [dragonflies], as_share_of: individuals}

bug_share:
  title: Share of individuals that are water bugs
  source: {cite: wfd60, at: section 6.3.2, evidence: published}
  community: {count: individuals, of: [bugs], leaving_out: [land_animals], as_share_of: individuals}

beetle_share:
  title: Share of individuals that are beetles
  source: {cite: wfd60, at: section 6.3.2, evidence: published}
  community: {count: individuals, of: [beetles], leaving_out: [land_animals], as_share_of: individuals}

flatworm_share:
  title: Share of individuals that are flatworms
  source: {cite: wfd60, at: section 6.3.2, evidence: published}
  community: {count: individuals, of: [flatworms], as_share_of: individuals}

midge_share:
  title: Share of individuals that are non-biting midges
  source: {cite: wfd60, at: section 6.3.2, evidence: published}
  community: {count: individuals, of: [non_biting_midges], as_share_of: individuals}

macroinvertebrate_taxa:
  title: Macroinvertebrate taxa, as recorded
  source: {evidence: inferred, why: Needed for the test of mixed taxon level.}
  community: {count: taxa, leaving_out: [not_macroinvertebrates, land_animals]}

taxa_below_family:
  title: Taxa identified further than family
  source: {evidence: inferred, why: Needed for the test of mixed taxon level.}
  community: {count: taxa, finer_than: family, leaving_out: [not_macroinvertebrates, land_animals]}
