format: 1
title: Higher taxa
credit: >-
  `checked` names the agency whose dictionary has this name, within a taxon that holds it here too.
  Other names and places, and the ranks, are model-compiled. Names, synonyms and NBN keys draw on
  the Environment Agency's dictionary and data (Open Government Licence 3.0). Names, synonyms and
  codes draw on SEPA's dictionary (MIT) and aquaMetrics/rict (MIT or GPL-3). See docs/sources.md.
taxa:
  Animalia: {rank: kingdom}
  Platyhelminthes: {rank: phylum, parent: Animalia, checked: EA, nbn: ["NBNSYS0000177256"]}
  Mollusca: {rank: phylum, parent: Animalia, checked: EA, nbn: ["NBNSYS0000160443"]}
  Annelida: {rank: phylum, parent: Animalia, checked: EA, nbn: ["NBNSYS0000172182"]}
  Clitellata: {rank: class, parent: Annelida}
  Arthropoda: {rank: phylum, parent: Animalia}
  Crustacea: {rank: subphylum, parent: Arthropoda, checked: EA, nbn: ["NBNSYS0000159773"]}
  Chelicerata: {rank: subphylum, parent: Arthropoda, checked: EA, nbn: ["NBNSYS0000174484"]}
  Arachnida: {rank: class, parent: Chelicerata, checked: EA, nbn: ["NBNSYS0000159411", "NHMSYS0021049469"]}
  Hexapoda: {rank: subphylum, parent: Arthropoda}
  Insecta: {rank: class, parent: Hexapoda, nbn: ["NBNSYS0000160231"]}
