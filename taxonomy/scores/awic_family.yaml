# From 1 for the families most tolerant of acid to 6 for the most sensitive. A record of a composite
# family counts as the family that it is named for.
format: 1
scores:
  awic_family:
    title: Family AWIC scores
    credit: >-
      Davy-Bowker et al. (2003, 2005), Centre for Ecology and Hydrology. The figures are from the R
      package biotic (robbriers/biotic, GPL-3), and were not checked against the papers. The
      treatment of composite families is our reading.
    evidence: inferred
    columns: [score]
    taxa:
      # Flatworms
      Planariidae: {scores: [4], also: [Planariidae (including Dugesiidae)], why: "Every family in the composite has this score."}
      Dugesiidae: {scores: [4]}
      # Snails and limpets
      Valvatidae: {scores: [6]}
      Hydrobiidae: {scores: [6], also: [Hydrobiidae (including Bithyniidae)], why: "Every family in the composite has this score."}
      Bithyniidae: {scores: [6]}
      Physidae: {scores: [6]}
      Lymnaeidae: {scores: [6]}
      Planorbidae: {scores: [6]}
      Ancylidae: {scores: [6], also: [Ancylidae (including Acroloxidae)], why: "Every family in the composite has this score."}
      Acroloxidae: {scores: [6]}
      # Mussels
      Sphaeriidae: {scores: [6]}
      # Worms
      Oligochaeta: {scores: [6]}
      # Leeches
      Piscicolidae: {scores: [6]}
      Glossiphoniidae: {scores: [6]}
      Erpobdellidae: {scores: [6]}
      # Crustaceans
      Asellidae: {scores: [6]}
      Crangonyctidae: {scores: [6]}
      Gammaridae: {scores: [6], also: [Gammaridae (including Crangonyctidae and Niphargidae)], why: "Every family in the composite has this score."}
      Niphargidae: {scores: [6]}
      # Mayflies
      Baetidae: {scores: [6]}
      Heptageniidae: {scores: [6]}
      Leptophlebiidae: {scores: [6]}
      Ephemeridae: {scores: [6]}
      Ephemerellidae: {scores: [6]}
      Caenidae: {scores: [6]}
      # Stoneflies
      Taeniopterygidae: {scores: [2]}
      Nemouridae: {scores: [1]}
      Leuctridae: {scores: [1]}
      Perlodidae: {scores: [2]}
      Perlidae: {scores: [6]}
      Chloroperlidae: {scores: [1]}
      # Dragonflies and damselflies
      Coenagrionidae: {scores: [6]}
      Calopterygidae: {scores: [6]}
      # Water bugs
      Corixidae: {scores: [6]}
      # Beetles
      Haliplidae: {scores: [6]}
      Noteridae: {scores: [6]}
      Dytiscidae: {scores: [6], also: [Dytiscidae (including Noteridae)], why: "Every family in the composite has this score."}
      Gyrinidae: {scores: [3]}
      Hydrophilidae: {scores: [6], also: ["Hydrophilidae (including Helophoridae, Georissidae and Hydrochidae)"], why: "The list has no score for the families since split from this one, so it is read in its old, broad sense."}
      Hydraenidae: {scores: [6]}
      Scirtidae: {scores: [6]}
      Elmidae: {scores: [6]}
      # Alderflies
      Sialidae: {scores: [6]}
      # Caddis flies
      Rhyacophilidae: {scores: [6], also: [Rhyacophilidae (including Glossosomatidae)], why: "Every family in the composite has this score."}
      Glossosomatidae: {scores: [6]}
      Hydroptilidae: {scores: [6]}
      Philopotamidae: {scores: [3]}
      Psychomyiidae: {scores: [6], also: [Psychomyiidae (including Ecnomidae)], why: "Every family in the composite has this score."}
      Ecnomidae: {scores: [6]}
      Polycentropodidae: {scores: [1]}
      Hydropsychidae: {scores: [4]}
      Lepidostomatidae: {scores: [2]}
      Limnephilidae: {scores: [4], also: [Limnephilidae (including Apataniidae)], why: "The list has no score for the families since split from this one, so it is read in its old, broad sense."}
      Goeridae: {scores: [4]}
      Sericostomatidae: {scores: [4]}
      Odontoceridae: {scores: [6]}
      Leptoceridae: {scores: [6]}
      # True flies
      Tipulidae: {scores: [4], also: ["Tipulidae (including Limoniidae, Cylindrotomidae and Pediciidae)"], why: "The list has no score for the families since split from this one, so it is read in its old, broad sense."}
      Simuliidae: {scores: [3]}
      Chironomidae: {scores: [4]}
