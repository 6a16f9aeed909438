format: 1
title: Springtails
credit: >-
  Names and hierarchy are model-compiled. Furse codes, Maitland codes and NBN keys are from
  aquaMetrics/rict (MIT or GPL-3) and SEPA's taxon dictionary in
  aquaMetrics/macroinvertebrateMetrics (MIT, Scottish Environment Protection Agency). Further NBN
  keys are from Environment Agency data in APEM-LTD/hetoolkit (Open Government Licence 3.0).
taxa:
  Collembola: {rank: class, parent: Hexapoda, code: "39000000", maitland: "39000000", nbn: ["NBNSYS0100000001"]}
  Poduridae: {rank: family, parent: Collembola, code: "39330000", maitland: "39330000", nbn: ["NBNSYS0100000322"]}
  Podura: {rank: genus, parent: Poduridae, code: "39330100", maitland: "39330100", nbn: ["NHMSYS0000868495"]}
  Podura aquatica: {rank: species, parent: Podura, code: "39330101", maitland: "39330101", nbn: ["NBNSYS0100000324"]}
  Hypogastruridae: {rank: family, parent: Collembola, code: "39310000", maitland: "39120000", nbn: ["NBNSYS0100000013"]}
  Isotomidae: {rank: family, parent: Collembola, code: "39130000", maitland: "39130000", nbn: ["NBNSYS0100000431"]}
  Isotoma: {rank: genus, parent: Isotomidae, code: "39130300", maitland: "39130300", nbn: ["NBNSYS0100000496"]}
  Isotomurus: {rank: genus, parent: Isotomidae, code: "39130500", maitland: "39130500", nbn: ["NBNSYS0100000538"]}
  Isotomurus palustris: {rank: species, parent: Isotomurus, code: "39130502", maitland: "39130502", nbn: ["NBNSYS0100000546"]}
  Sminthuridae: {rank: family, parent: Collembola, maitland: "39210000", nbn: ["NBNSYS0100000622"]}
  Sminthurididae: {rank: family, parent: Collembola, code: "39210000"}
  Sminthurides: {rank: genus, parent: Sminthurididae, code: "39210100", maitland: "39210100", nbn: ["NBNSYS0100000696"]}
  Sminthurides aquaticus: {rank: species, parent: Sminthurides, code: "39210111", maitland: "39210111", nbn: ["NBNSYS0100000697"]}
