format: 1
title: Moths and wasps
credit: >-
  Names and hierarchy are model-compiled. Furse codes, Maitland codes and NBN keys are from
  aquaMetrics/rict (MIT or GPL-3) and SEPA's taxon dictionary in
  aquaMetrics/macroinvertebrateMetrics (MIT, Scottish Environment Protection Agency). Further NBN
  keys are from Environment Agency data in APEM-LTD/hetoolkit (Open Government Licence 3.0).
taxa:
  Lepidoptera: {rank: order, parent: Insecta, nbn: ["NBNSYS0000037102"]}
  Pyraloidea: {rank: superfamily, parent: Lepidoptera, code: "49100000", maitland: "49100000", nbn: ["NBNSYS0100014941"]}
  Pyralidae: {rank: family, parent: Pyraloidea, code: "49110000", maitland: "49110000", nbn: ["NBNSYS0000160856"], synonyms: [Crambidae, Pyralidae/Crambidae]}
  Acentria: {rank: genus, parent: Pyralidae, code: "49110100", maitland: "49110100", nbn: ["NBNSYS0000139271"]}
  Acentria ephemerella: {rank: species, parent: Acentria, code: "49110101", maitland: "49110101", nbn: ["NBNSYS0000026855"], synonyms: [Acentria nivea]}
  Cataclysta: {rank: genus, parent: Pyralidae, code: "49110400", maitland: "49110400", nbn: ["NBNSYS0000131298"]}
  Cataclysta lemnata: {rank: species, parent: Cataclysta, code: "49110401", maitland: "49110401", nbn: ["NBNSYS0000026883"]}
  Nymphula: {rank: genus group, parent: Pyralidae, code: "49110200", maitland: "49110200", nbn: ["NBNSYS0000135680"], synonyms: [Nymphula group]}
  Nymphula nitidulata: {rank: species, parent: Nymphula, code: "49110202", synonyms: [Nymphula stagnata]}
  Elophila: {rank: genus, parent: Nymphula, code: "49110500", maitland: "49110500", nbn: ["NHMSYS0000519628"]}
  Elophila nymphaeata: {rank: species, parent: Elophila, code: "49110501", maitland: "49110501", nbn: ["NBNSYS0000026870", "NHMSYS0000502346"], synonyms: [Nymphula nymphaeata]}
  Parapoynx: {rank: genus, parent: Pyralidae, code: "49110300", maitland: "49110300", nbn: ["NBNSYS0000136119"]}
  Parapoynx stratiotata: {rank: species, parent: Parapoynx, code: "49110302", maitland: "49110302", nbn: ["NBNSYS0000026874"]}
  Hymenoptera: {rank: order, parent: Insecta, code: "44000000", maitland: "44000000", nbn: ["NBNSYS0000160201"]}
  Ichneumonidae: {rank: family, parent: Hymenoptera, code: "44110000", maitland: "44110000", nbn: ["NBNSYS0000160220"]}
  Agriotypus: {rank: genus, parent: Ichneumonidae, code: "44110100", maitland: "44110100", nbn: ["NBNSYS0000130053"]}
  Agriotypus armatus: {rank: species, parent: Agriotypus, code: "44110101", maitland: "44110101", nbn: ["NBNSYS0000031285"]}
