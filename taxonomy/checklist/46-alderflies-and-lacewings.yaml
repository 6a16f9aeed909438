format: 1
title: Alderflies and lacewings
credit: >-
  `checked` names the agency whose dictionary has this name, within a taxon that holds it here too.
  Other names and places, and the ranks, are model-compiled. Names, synonyms and NBN keys draw on
  the Environment Agency's dictionary and data (Open Government Licence 3.0). Names, synonyms and
  codes draw on SEPA's dictionary (MIT) and aquaMetrics/rict (MIT or GPL-3). See docs/sources.md.
taxa:
  Megaloptera: {rank: order, parent: Insecta, code: "46000000", maitland: "46000000", nbn: ["NBNSYS0100003897", "NHMSYS0000842155"]}
  Sialoidea: {rank: superfamily, parent: Megaloptera, checked: EA, code: "46100000", maitland: "46100000", nbn: ["NBNSYS0100015227"]}
  Sialidae: {rank: family, parent: Sialoidea, checked: EA, code: "46110000", maitland: "46110000", nbn: ["NBNSYS0000160993"]}
  Sialis: {rank: genus, parent: Sialidae, checked: EA, code: "46110100", maitland: "46110100", nbn: ["NBNSYS0000042337", "NHMSYS0000869744"]}
  Sialis fuliginosa: {rank: species, parent: Sialis, checked: EA, code: "46110101", maitland: "46110101", nbn: ["NBNSYS0000010794", "NHMSYS0000869745"]}
  Sialis lutaria: {rank: species, parent: Sialis, checked: EA, code: "46110102", maitland: "46110102", nbn: ["NBNSYS0000010795", "NHMSYS0000869746"]}
  Sialis nigripes: {rank: species, parent: Sialis, checked: EA, code: "46110103", maitland: "46110103", nbn: ["NBNSYS0000010796", "NHMSYS0000869747"]}
  Neuroptera: {rank: order, parent: Insecta, code: "47000000", maitland: "47000000", nbn: ["NBNSYS0000160521", "NBNSYS0100014610"], synonyms: [Planipennia]}
  Osmylidae: {rank: family, parent: Neuroptera, checked: EA, code: "47110000", maitland: "47110000", nbn: ["NBNSYS0000160595"]}
  Osmylus: {rank: genus, parent: Osmylidae, checked: EA, code: "47110100", maitland: "47110100", nbn: ["NBNSYS0000135932", "NHMSYS0000869731"]}
  Osmylus fulvicephalus: {rank: species, parent: Osmylus, checked: EA, code: "47110101", maitland: "47110101", nbn: ["NBNSYS0000010808", "NHMSYS0000869732"]}
  Sisyridae: {rank: family, parent: Neuroptera, checked: EA, code: "47120000", maitland: "47120000", nbn: ["NBNSYS0000161008"]}
  Sisyra: {rank: genus, parent: Sisyridae, checked: EA, code: "47120100", maitland: "47120100", nbn: ["NBNSYS0000137797", "NHMSYS0000869748"]}
  Sisyra dalii: {rank: species, parent: Sisyra, checked: EA, code: "47120101", maitland: "47120101", nbn: ["NBNSYS0000010810", "NHMSYS0000869749"], synonyms: [Sisyra dali]}
  Sisyra nigra: {rank: species, parent: Sisyra, code: "47120102", maitland: "47120102", nbn: ["NBNSYS0000010809", "NHMSYS0020784919"], synonyms: [Sisyra fuscata]}
  Sisyra terminalis: {rank: species, parent: Sisyra, checked: EA, code: "47120103", maitland: "47120103", nbn: ["NBNSYS0000010811", "NHMSYS0000869751"]}
