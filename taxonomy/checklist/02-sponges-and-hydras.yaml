format: 1
title: Sponges and hydras
credit: >-
  Names and hierarchy are model-compiled. Furse codes, Maitland codes and NBN keys are from
  aquaMetrics/rict (MIT or GPL-3) and SEPA's taxon dictionary in
  aquaMetrics/macroinvertebrateMetrics (MIT, Scottish Environment Protection Agency). Further NBN
  keys are from Environment Agency data in APEM-LTD/hetoolkit (Open Government Licence 3.0).
taxa:
  Porifera: {rank: phylum, parent: Animalia, code: "02000000", maitland: "02000000", nbn: ["NHMSYS0000842031"]}
  Demospongiae: {rank: class, parent: Porifera, code: "02100000", maitland: "02100000", nbn: ["NBNSYS0100011233"], synonyms: [Demospongea]}
  Spongillidae: {rank: family, parent: Demospongiae, code: "02110000", maitland: "02110000", nbn: ["NBNSYS0000161044"]}
  Spongilla: {rank: genus, parent: Spongillidae, code: "02110100", maitland: "02110100", nbn: ["NBNSYS0000137942"]}
  Spongilla lacustris: {rank: species, parent: Spongilla, code: "02110101", maitland: "02110101", nbn: ["NBNSYS0000022283"], synonyms: [Euspongilla lacustris]}
  Ephydatia: {rank: genus, parent: Spongillidae, code: "02110300", maitland: "02110300", nbn: ["NBNSYS0000132876"]}
  Ephydatia fluviatilis: {rank: species, parent: Ephydatia, code: "02110301", maitland: "02110301", nbn: ["NBNSYS0000022284"]}
  Ephydatia muelleri: {rank: species, parent: Ephydatia}
  Eunapius: {rank: genus, parent: Spongillidae, code: "02110200", maitland: "02110200", nbn: ["NBNSYS0100011795"]}
  Eunapius fragilis: {rank: species, parent: Eunapius, code: "02110201", maitland: "02110201", nbn: ["NBNSYS0100011796"], synonyms: [Spongilla fragilis]}
  Racekiela: {rank: genus, parent: Spongillidae, code: "02110400", maitland: "02110400", nbn: ["NHMSYS0020706570"]}
  Racekiela ryderi: {rank: species, parent: Racekiela, code: "02110401", maitland: "02110401", nbn: ["NHMSYS0020706571"], synonyms: [Anheteromeyenia ryderi, Heteromeyenia ryderi]}
  Trochospongilla: {rank: genus, parent: Spongillidae}
  Trochospongilla horrida: {rank: species, parent: Trochospongilla}
  Cnidaria: {rank: phylum, parent: Animalia, code: "03000000", maitland: "03000000", nbn: ["NHMSYS0000842035"], synonyms: [Coelenterata]}
  Hydrozoa: {rank: class, parent: Cnidaria}
  Hydridae: {rank: family, parent: Hydrozoa, code: "03110000", maitland: "03110000", nbn: ["NBNSYS0000160186"]}
  Hydra: {rank: genus, parent: Hydridae, code: "03110100", maitland: "03110100", nbn: ["NBNSYS0000039898"]}
  Hydra circumcincta: {rank: species, parent: Hydra, code: "03110102", maitland: "03110102", nbn: ["NBNSYS0100012473"]}
  Hydra oligactis: {rank: species, parent: Hydra, code: "03110104", maitland: "03110104", nbn: ["NBNSYS0100012474"], synonyms: [Pelmatohydra oligactis]}
  Hydra viridissima: {rank: species, parent: Hydra, code: "03110105", maitland: "03110105", nbn: ["NBNSYS0000022286"], synonyms: [Chlorohydra viridissima]}
  Hydra vulgaris: {rank: species, parent: Hydra}
  Cordylophoridae: {rank: family, parent: Hydrozoa}
  Cordylophora: {rank: genus, parent: Cordylophoridae, code: "03130100", maitland: "03130100", nbn: ["NBNSYS0000188403"]}
  Cordylophora caspia: {rank: species, parent: Cordylophora, code: "03130101", maitland: "03130101", nbn: ["NBNSYS0000022288"], synonyms: [Cordylophora lacustris]}
  Olindiidae: {rank: family, parent: Hydrozoa, code: "03210000", maitland: "03210000", nbn: ["NBNSYS0000160560"]}
  Craspedacusta: {rank: genus, parent: Olindiidae, code: "03210100", maitland: "03210100", nbn: ["NBNSYS0000188406"]}
  Craspedacusta sowerbii: {rank: species, parent: Craspedacusta, code: "03210101", maitland: "03210101", nbn: ["NBNSYS0100010917"]}
