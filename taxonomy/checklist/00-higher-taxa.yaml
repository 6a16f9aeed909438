format: 1
title: Higher taxa
credit: >-
  Names and hierarchy are model-compiled. Furse codes, Maitland codes and NBN keys are from
  aquaMetrics/rict (MIT or GPL-3) and SEPA's taxon dictionary in
  aquaMetrics/macroinvertebrateMetrics (MIT, Scottish Environment Protection Agency). Further NBN
  keys are from Environment Agency data in APEM-LTD/hetoolkit (Open Government Licence 3.0).
taxa:
  Animalia: {rank: kingdom}
  Platyhelminthes: {rank: phylum, parent: Animalia}
  Mollusca: {rank: phylum, parent: Animalia}
  Annelida: {rank: phylum, parent: Animalia}
  Clitellata: {rank: class, parent: Annelida}
  Arthropoda: {rank: phylum, parent: Animalia}
  Crustacea: {rank: subphylum, parent: Arthropoda}
  Chelicerata: {rank: subphylum, parent: Arthropoda}
  Arachnida: {rank: class, parent: Chelicerata}
  Hexapoda: {rank: subphylum, parent: Arthropoda}
  Insecta: {rank: class, parent: Hexapoda}
