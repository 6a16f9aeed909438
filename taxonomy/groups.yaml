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

  land_animals:
    title: Land animals
    taxa: [
      # Slugs, land snails, and the earthworms of dry soil
      Stylommatophora, Carychium, Zonitoides excavatus, Aporrectodea longa, Lumbricus castaneus,
      Lumbricus festivus, Lumbricus friendi, Lumbricus terrestris,
      # Spiders, ticks, harvestmen, false scorpions, centipedes, millipedes and woodlice
      Araneae, Ixodidae, Opiliones, Pseudoscorpiones, Myriapoda, Oniscidea,
      # Ants, bees and wasps, and the orders that have no aquatic members in Britain
      Hymenoptera, Dermaptera, Mecoptera, Orthoptera, Psocoptera, Siphonaptera, Thysanoptera,
      # Bugs
      Auchenorrhyncha, Cimicomorpha, Homoptera, Pentatomomorpha, Sternorrhyncha,
      # Beetles
      Cantharidae, Carabidae, Cerambycidae, Coccinellidae, Cryptocephalus, Cryptophagidae,
      Elateridae, Latridiidae, Nitidulidae, Scarabaeidae, Staphylinoidea, Tenebrionidae,
      Cryptopleurum, Dactylosternum, Sphaeridium,
      # Lacewings, moths and flies
      Chrysopidae, Hemerobiidae, Geometridae, Noctuidae, Tortricidae, Bibionidae, Calliphoridae,
      Cecidomyiidae, Drosophilidae, Mycetophilidae, Sciaridae]
    except: [Argyroneta, Semi-aquatic pulmonata]
    keep_broader: yes
    source:
      evidence: inferred
      why: >-
        They fall into the net, and say nothing about the water. The water spider is the only spider
        or wasp that counts. A bare record of Araneae may be a land spider, so it is left out.
        So is one of Stylommatophora. Snails of the water's edge count, as do other earthworms.
        Springtails count, because WFD60's Table 5.4 lists them. The list is model-compiled.
