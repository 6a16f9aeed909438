format: 1
title: Alderflies and lacewings
credit: >-
  Names and hierarchy are model-compiled. Furse codes, Maitland codes and NBN keys are from
  aquaMetrics/rict (MIT or GPL-3) and SEPA's taxon dictionary in
  aquaMetrics/macroinvertebrateMetrics (MIT, Scottish Environment Protection Agency). Further NBN
  keys are from Environment Agency data in APEM-LTD/hetoolkit (Open Government Licence 3.0).
taxa:
  Megaloptera: {rank: order, parent: Insecta, code: "46000000", maitland: "46000000", nbn: ["NBNSYS0100003897"]}
  Sialidae: {rank: family, parent: Megaloptera, code: "46110000", maitland: "46110000", nbn: ["NBNSYS0000160993"]}
  Sialis: {rank: genus, parent: Sialidae, code: "46110100", maitland: "46110100", nbn: ["NBNSYS0000042337"]}
  Sialis fuliginosa: {rank: species, parent: Sialis, code: "46110101", maitland: "46110101", nbn: ["NBNSYS0000010794"]}
  Sialis lutaria: {rank: species, parent: Sialis, code: "46110102", maitland: "46110102", nbn: ["NBNSYS0000010795"]}
  Sialis nigripes: {rank: species, parent: Sialis, code: "46110103", maitland: "46110103", nbn: ["NBNSYS0000010796"]}
  Neuroptera: {rank: order, parent: Insecta, code: "47000000", maitland: "47000000", nbn: ["NBNSYS0000160521", "NBNSYS0100014610"], synonyms: [Planipennia]}
  Osmylidae: {rank: family, parent: Neuroptera, code: "47110000", maitland: "47110000", nbn: ["NBNSYS0000160595"]}
  Osmylus: {rank: genus, parent: Osmylidae, code: "47110100", maitland: "47110100", nbn: ["NBNSYS0000135932"]}
  Osmylus fulvicephalus: {rank: species, parent: Osmylus, code: "47110101", maitland: "47110101", nbn: ["NBNSYS0000010808"]}
  Sisyridae: {rank: family, parent: Neuroptera, code: "47120000", maitland: "47120000", nbn: ["NBNSYS0000161008"]}
  Sisyra: {rank: genus, parent: Sisyridae, code: "47120100", maitland: "47120100", nbn: ["NBNSYS0000137797"]}
  Sisyra dalii: {rank: species, parent: Sisyra, code: "47120101", maitland: "47120101", nbn: ["NBNSYS0000010810"]}
  Sisyra nigra: {rank: species, parent: Sisyra, code: "47120102", maitland: "47120102", nbn: ["NBNSYS0000010809"], synonyms: [Sisyra fuscata]}
  Sisyra terminalis: {rank: species, parent: Sisyra, code: "47120103", maitland: "47120103", nbn: ["NBNSYS0000010811"]}
