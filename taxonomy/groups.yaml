# The groups of animals that community metrics count. A group holds its `taxa` and all inside them.
format: 1
groups:
  flatworms: {title: Flatworms, taxa: [Tricladida]}
  snails: {title: Snails and limpets, taxa: [Gastropoda]}
  bivalves: {title: Bivalves, taxa: [Bivalvia]}
  worms: {title: Worms, taxa: [Oligochaeta]}
  water_mites: {title: Water mites, taxa: [Acari]}
  mayflies: {title: Mayflies, taxa: [Ephemeroptera]}
  stoneflies: {title: Stoneflies, taxa: [Plecoptera]}
  dragonflies: {title: Dragonflies and damselflies, taxa: [Odonata]}
  bugs: {title: Water bugs, taxa: [Hemiptera]}
  beetles: {title: Beetles, taxa: [Coleoptera]}
  caddis_flies: {title: Caddis flies, taxa: [Trichoptera]}
  true_flies: {title: True flies, taxa: [Diptera]}
  non_biting_midges: {title: Non-biting midges, taxa: [Chironomidae]}

  non_leptophlebiid_mayflies:
    title: Mayflies other than Leptophlebiidae
    taxa: [Ephemeroptera]
    except: [Leptophlebiidae]
    source:
      evidence: inferred
      why: A bare record of Ephemeroptera may be a leptophlebiid, so it adds nothing to a minimum.

  not_macroinvertebrates:
    title: Vertebrates and plankton
    taxa: [Vertebrata, Diplostraca, Copepoda, Ostracoda, Rotifera]
    source:
      evidence: inferred
      why: >-
        Seed shrimps and rotifers go with the water fleas and copepods: most pass through a net, and
        none is among the taxa of WFD60's Table 5.4.
