format: 1
title: Sponges and hydras
credit: >-
  `checked` names the agency whose dictionary has this name, within a taxon that holds it here too.
  Other names and places, and the ranks, are model-compiled. Names, synonyms and NBN keys draw on
  the Environment Agency's dictionary and data (Open Government Licence 3.0). Names, synonyms and
  codes draw on SEPA's dictionary (MIT) and aquaMetrics/rict (MIT or GPL-3). See docs/sources.md.
taxa:
  Porifera: {rank: phylum, parent: Animalia, code: "02000000", maitland: "02000000", nbn: ["NHMSYS0000842031"]}
  Demospongiae: {rank: class, parent: Porifera, checked: EA, code: "02100000", maitland: "02100000", nbn: ["NBNSYS0100011233", "NBNSYS0000159832", "NHMSYS0021057132"], synonyms: [Demospongea]}
  Spongillidae: {rank: family, parent: Demospongiae, checked: EA, code: "02110000", maitland: "02110000", nbn: ["NBNSYS0000161044", "NHMSYS0000336955"]}
  Spongilla: {rank: genus, parent: Spongillidae, checked: EA, code: "02110100", maitland: "02110100", nbn: ["NBNSYS0000137942", "NHMSYS0020706603"]}
  Spongilla lacustris: {rank: species, parent: Spongilla, checked: EA, code: "02110101", maitland: "02110101", nbn: ["NBNSYS0000022283", "NHMSYS0020752474"], synonyms: [Euspongilla lacustris]}
  Ephydatia: {rank: genus, parent: Spongillidae, checked: EA, code: "02110300", maitland: "02110300", nbn: ["NBNSYS0000132876", "NHMSYS0020706582"]}
  Ephydatia fluviatilis: {rank: species, parent: Ephydatia, checked: EA, code: "02110301", maitland: "02110301", nbn: ["NBNSYS0000022284", "NHMSYS0000336937"]}
  Ephydatia muelleri: {rank: species, parent: Ephydatia, nbn: ["NBNSYS0100011574", "NHMSYS0000336938"], synonyms: [Ephydatia mulleri, Ephydatia muellerii, Ephydatia mullerii]}
  Eunapius: {rank: genus, parent: Spongillidae, checked: EA, code: "02110200", maitland: "02110200", nbn: ["NBNSYS0100011795", "NHMSYS0020706583"]}
  Eunapius fragilis: {rank: species, parent: Eunapius, checked: EA, code: "02110201", maitland: "02110201", nbn: ["NBNSYS0100011796", "NHMSYS0000336940"], synonyms: [Spongilla fragilis]}
  Racekiela: {rank: genus, parent: Spongillidae, checked: SEPA, code: "02110400", maitland: "02110400", nbn: ["NHMSYS0020706570", "NBNSYS0000130270"], synonyms: [Anheteromeyenia]}
  Racekiela ryderi: {rank: species, parent: Racekiela, checked: SEPA, code: "02110401", maitland: "02110401", nbn: ["NHMSYS0020706571", "NBNSYS0000022285"], synonyms: [Anheteromeyenia ryderi, Heteromeyenia ryderi, Racekiela ryderii, Anheteromeyenia ryderii, Heteromeyenia ryderii]}
  Trochospongilla: {rank: genus, parent: Spongillidae}
  Trochospongilla horrida: {rank: species, parent: Trochospongilla}
  Cnidaria: {rank: phylum, parent: Animalia, checked: EA, code: "03000000", maitland: "03000000", nbn: ["NHMSYS0000842035", "NBNSYS0000172181"], synonyms: [Coelenterata]}
  Hydrozoa: {rank: class, parent: Cnidaria, checked: EA, nbn: ["NHMSYS0000841348", "NHMSYS0021053749"]}
  Hydroida: {rank: subclass, parent: Hydrozoa, checked: EA, code: "03100000", maitland: "03100000", nbn: ["NHMSYS0000066203"]}
  Athecata: {rank: order, parent: Hydroida, checked: EA, nbn: ["NBNSYS0000159462"]}
  Hydridae: {rank: family, parent: Athecata, checked: EA, code: "03110000", maitland: "03110000", nbn: ["NBNSYS0000160186", "NHMSYS0021053763"]}
  Hydra: {rank: genus, parent: Hydridae, checked: EA, code: "03110100", maitland: "03110100", nbn: ["NBNSYS0000039898", "NHMSYS0020703689"]}
  Hydra circumcincta: {rank: species, parent: Hydra, checked: EA, code: "03110102", maitland: "03110102", nbn: ["NBNSYS0100012473", "NBNSYS0100012472", "NBNSYS0000022287", "NHMSYS0000304774"], synonyms: [Hydra attenuata, Hydra graysoni, Hydra graysonii]}
  Hydra oligactis: {rank: species, parent: Hydra, checked: EA, code: "03110104", maitland: "03110104", nbn: ["NBNSYS0100012474", "NHMSYS0000304775"], synonyms: [Pelmatohydra oligactis]}
  Hydra viridissima: {rank: species, parent: Hydra, checked: EA, code: "03110105", maitland: "03110105", nbn: ["NBNSYS0000022286", "NHMSYS0000304776"], synonyms: [Chlorohydra viridissima]}
  Hydra vulgaris: {rank: species, parent: Hydra}
  Cordylophoridae: {rank: family, parent: Athecata}
  Cordylophora: {rank: genus, parent: Cordylophoridae, code: "03130100", maitland: "03130100", nbn: ["NBNSYS0000188403"]}
  Cordylophora caspia: {rank: species, parent: Cordylophora, checked: EA, code: "03130101", maitland: "03130101", nbn: ["NBNSYS0000022288", "NHMSYS0021053805"], synonyms: [Cordylophora lacustris]}
  Protohydridae: {rank: family, parent: Athecata, checked: EA, code: "03120000", maitland: "03120000", nbn: ["NHMSYS0000304874", "NHMSYS0021053766"]}
  Protohydra: {rank: genus, parent: Protohydridae, checked: EA, code: "03120100", maitland: "03120100", nbn: ["NBNSYS0000186127", "NHMSYS0019997144"]}
  Protohydra leuckarti: {rank: species, parent: Protohydra, checked: EA, code: "03120101", maitland: "03120101", nbn: ["NBNSYS0000186128", "NHMSYS0021053767"]}
  Clavidae: {rank: family, parent: Athecata, checked: EA, code: "03130000", maitland: "03130000", nbn: ["NBNSYS0000159712"]}
  Trachylina: {rank: subclass, parent: Hydrozoa, checked: EA, code: "03200000", maitland: "03200000", nbn: ["NHMSYS0000066830"]}
  Olindiidae: {rank: family, parent: Trachylina, checked: EA, code: "03210000", maitland: "03210000", nbn: ["NBNSYS0000160560", "NHMSYS0021053974"], synonyms: [Olindidae]}
  Craspedacusta: {rank: genus, parent: Olindiidae, checked: EA, code: "03210100", maitland: "03210100", nbn: ["NBNSYS0000188406"]}
  Craspedacusta sowerbii: {rank: species, parent: Craspedacusta, checked: EA, code: "03210101", maitland: "03210101", nbn: ["NBNSYS0100010917", "NHMSYS0021053976"], synonyms: [Craspedacusta sowerbi]}
