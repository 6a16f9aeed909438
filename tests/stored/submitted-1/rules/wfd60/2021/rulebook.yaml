# yaml-language-server: $schema=rules.schema.json
# The cover sheet of this rulebook. The rules are in the files beside it.

# The cover sheet of this rulebook. The rules are in the numbered files beside it.
format: 1
name: wfd60
version: '2021'
title: Acidification of UK lakes (SNIFFER WFD60)
status: released
in_force: {from: 2021-01-01}
description: >-
  Gives each lake a chemistry class from the damage matrix, and an indicative biology class from
  the first split of the classification tree. The two are set side by side, and never combined.
jurisdiction: Scotland
legal_basis: [framework_directive]

# Say under 'changes' what differs from this version, and why.
# To give the first day in force, add a line such as:  in_force: {from: 2030-04-01}
# WFD60 is a research report and was never law, so the shipped versions have no dates in force.
derived_from: wfd60@2007.1

changes: Good starts at 25.

reports: [chemistry_class, biology_class]

# Values are rounded to this many decimal places before they are compared with an edge.
precision: 6

# The return for a year takes each lake's latest classified result of each kind.
yearly_return:
  several_in_a_year: latest     # or worst, or best
  carry_forward_years: 6
  source:
    evidence: inferred
    why: The report is silent. The Directive's plans are reviewed every six years.

# A result written "<x" or ">x" counts as this share of x.
detection_limits:
  below: 0.5        # "<x" counts as this share of x
  above: 1 (a)      # ">x" counts as this share of x
  source: {cite: monitoring_directive, at: article 5, evidence: published}
  footnotes:
    a:
      evidence: inferred
      why: The Directive is silent. Leaving out the highest results would bias the mean further.

# A class is withheld if a result that it needs fails a check, or if it would differ with a blank
# taken as the lake's mean. It is also withheld in the cases below.
doubtful_values:
  # "<x" could be anything from 0 to x. Those two readings may not be this many classes apart.
  limit_too_coarse_at: 2
  # One result this many times the rest of its year, or as far below, is tried as their mean.
  far_from_the_rest:
    times: 6 (a)
    # Sizes below these count as these, since near 0 a large ratio means nothing.
    smallest: {doc: 1, gran_alkalinity: 20, lab_anc: 20, ca: 5, mg: 5, na: 20, k: 5, cl: 20,
               so4: 10, no3: 20}
  # A year whose results differ, but are all nearer to 0 than these, is tried as meq/l.
  in_another_unit: {times: 1000, all_within: {gran_alkalinity: 0.5, lab_anc: 0.5}}
  # A species that the checklist lacks, in a genus that it has, is counted as that genus. It is also
  # tried as a new species, and as any of the genus that the rules score or group apart.
  try_unlisted_species: yes
  source:
    evidence: inferred
    why: The report is silent. A slip in the data must not decide a class.
  footnotes:
    a:
      evidence: inferred
      why: A lost decimal point is tenfold, and this leaves room for the scatter of the other results.

sources:
  order_25: The invented Order of 2021.
  framework_directive: Directive 2000/60/EC (the Water Framework Directive), Annex V.
  wfd60: >-
    Monteith, D. and Simpson, G. L. (2007) Macroinvertebrate classification diagnostic tool
    development. SNIFFER project WFD60, final report.
  monitoring_directive: >-
    Commission Directive 2009/90/EC, on technical specifications for chemical analysis and
    monitoring of water status.
  epa_lakes: >-
    US Environmental Protection Agency, National Lakes Assessment 2007 and 2012: the water
    chemistry of 2,328 visits.
  niva: >-
    Norwegian Institute for Water Research (NIVA), sea-salt ratios as applied to the ICP Waters
    annual chemistry.

# Each list runs from best to worst. A class that `passes` meets the Directive's objective.
classes:
  damage:
    - {name: High, short: H, colour: blue, passes: yes}
    - {name: Good, short: G, colour: green, passes: yes}
    - {name: Moderate, short: M, colour: yellow}
    - {name: Poor, short: P, colour: orange}
    - {name: Bad, short: B, colour: red}
  merged_damage:
    - {name: High-Good, colour: green, passes: yes}
    - {name: Moderate, colour: yellow}
    - {name: Poor-Bad, colour: red}
  first_split:
    - {name: High-Good, colour: green, passes: yes}
    - {name: Moderate-Bad, colour: orange}
  aluminium:
    - {name: Background}
    - {name: Raised}
    - {name: May be toxic to fish}
    - {name: Toxic to fish}

# The groups of animals that community metrics count.
groups:
  not_macroinvertebrates:
    title: Vertebrates and plankton
    taxa: [Vertebrata, Diplostraca, Copepoda, Ostracoda, Rotifera]
    source:
      evidence: inferred
      why: >-
        Seed shrimps and rotifers go with the water fleas and copepods: most pass through a
        net, and none is among the taxa of WFD60's Table 5.4.
  land_animals:
    title: Land animals
    taxa:
    - Stylommatophora
    - Carychium
    - Zonitoides excavatus
    - Aporrectodea longa
    - Lumbricus castaneus
    - Lumbricus festivus
    - Lumbricus friendi
    - Lumbricus terrestris
    - Araneae
    - Ixodidae
    - Opiliones
    - Pseudoscorpiones
    - Myriapoda
    - Oniscidea
    - Hymenoptera
    - Dermaptera
    - Mecoptera
    - Orthoptera
    - Psocoptera
    - Siphonaptera
    - Thysanoptera
    - Auchenorrhyncha
    - Cimicomorpha
    - Homoptera
    - Pentatomomorpha
    - Sternorrhyncha
    - Cantharidae
    - Carabidae
    - Cerambycidae
    - Coccinellidae
    - Cryptocephalus
    - Cryptophagidae
    - Elateridae
    - Latridiidae
    - Nitidulidae
    - Scarabaeidae
    - Staphylinoidea
    - Tenebrionidae
    - Cryptopleurum
    - Dactylosternum
    - Sphaeridium
    - Chrysopidae
    - Hemerobiidae
    - Geometridae
    - Noctuidae
    - Tortricidae
    - Bibionidae
    - Calliphoridae
    - Cecidomyiidae
    - Drosophilidae
    - Mycetophilidae
    - Sciaridae
    except: [Argyroneta, Semi-aquatic pulmonata]
    keep_broader: yes
    source:
      evidence: inferred
      why: >-
        They fall into the net, and say nothing about the water. The water spider is the only
        spider or wasp that counts. A bare record of Araneae may be a land spider, so it is
        left out. So is one of Stylommatophora. Snails of the water's edge count, as do other
        earthworms. Springtails count, because WFD60's Table 5.4 lists them. The list is model-compiled.
  non_biting_midges:
    title: Non-biting midges
    taxa: [Chironomidae]
  water_mites:
    title: Water mites
    taxa: [Acari]
  caddis_flies:
    title: Caddis flies
    taxa: [Trichoptera]
  mayflies:
    title: Mayflies
    taxa: [Ephemeroptera]
  non_leptophlebiid_mayflies:
    title: Mayflies other than Leptophlebiidae
    taxa: [Ephemeroptera]
    except: [Leptophlebiidae]
    source:
      evidence: inferred
      why: >-
        A bare record of Ephemeroptera may be a leptophlebiid, so it adds nothing to a minimum.
  stoneflies:
    title: Stoneflies
    taxa: [Plecoptera]
  dragonflies:
    title: Dragonflies and damselflies
    taxa: [Odonata]
  bugs:
    title: Water bugs
    taxa: [Hemiptera]
  beetles:
    title: Beetles
    taxa: [Coleoptera]
  bivalves:
    title: Bivalves
    taxa: [Bivalvia]
  flatworms:
    title: Flatworms
    taxa: [Tricladida]
