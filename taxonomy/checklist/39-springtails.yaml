format: 1
title: Springtails
credit: >-
  `checked` names the agency whose dictionary has this name, within a taxon that holds it here too.
  Other names and places, and the ranks, are model-compiled. Names, synonyms and NBN keys draw on
  the Environment Agency's dictionary and data (Open Government Licence 3.0). Names, synonyms and
  codes draw on SEPA's dictionary (MIT) and aquaMetrics/rict (MIT or GPL-3). See docs/sources.md.
taxa:
  Collembola: {rank: class, parent: Hexapoda, code: "39000000", maitland: "39000000", nbn: ["NBNSYS0100000001"]}
  Arthropleona: {rank: order, parent: Collembola, checked: EA, maitland: "39100000", nbn: ["NHMSYS0000842137", "NBNSYS0100000002"]}
  Poduridae: {rank: family, parent: Arthropleona, checked: EA, code: "39330000", maitland: "39330000", nbn: ["NBNSYS0100000322"]}
  Podura: {rank: genus, parent: Poduridae, checked: EA, code: "39330100", maitland: "39330100", nbn: ["NHMSYS0000868495", "NBNSYS0100000323"]}
  Podura aquatica: {rank: species, parent: Podura, checked: EA, code: "39330101", maitland: "39330101", nbn: ["NBNSYS0100000324"]}
  Hypogastruridae: {rank: family, parent: Arthropleona, checked: EA, code: "39310000", maitland: "39120000", nbn: ["NBNSYS0100000013"]}
  Hypogastrura: {rank: genus, parent: Hypogastruridae, checked: EA, code: "39310100", maitland: "39120100", nbn: ["NBNSYS0100000037", "NBNSYS0100012563", "NHMSYS0000868409"]}
  Hypogastrura viatica: {rank: species, parent: Hypogastrura, checked: EA, code: "39310101", maitland: "39120111", nbn: ["NBNSYS0100000068"]}
  Anurida: {rank: genus, parent: Hypogastruridae, checked: EA, maitland: "39120200", nbn: ["NBNSYS0000130356", "NHMSYS0000868313"]}
  Anurida tullbergi: {rank: species, parent: Anurida, checked: EA, maitland: "39120201", nbn: ["NBNSYS0100000150"]}
  Isotomidae: {rank: family, parent: Arthropleona, checked: EA, code: "39130000", maitland: "39130000", nbn: ["NBNSYS0100000431"]}
  Isotoma: {rank: genus, parent: Isotomidae, checked: EA, code: "39130300", maitland: "39130300", nbn: ["NBNSYS0100000496", "NBNSYS0100012588", "NHMSYS0000868417"]}
  Isotoma viridis: {rank: species, parent: Isotoma, checked: EA, maitland: "39130312", nbn: ["NBNSYS0100000523"]}
  Isotomurus: {rank: genus, parent: Isotomidae, checked: EA, code: "39130500", maitland: "39130500", nbn: ["NBNSYS0100000538", "NHMSYS0000868425"]}
  Isotomurus palustris: {rank: species, parent: Isotomurus, checked: EA, code: "39130502", maitland: "39130502", nbn: ["NBNSYS0100000546"]}
  Isotomurus antennalis: {rank: species, parent: Isotomurus, checked: SEPA, code: "39130503", maitland: "39130503", nbn: ["NBNSYS0100000498", "NHMSYS0000868427"], synonyms: [Isotoma antennalis]}
  Isotomurus alticolus: {rank: species, parent: Isotomurus, checked: EA, code: "39130501", maitland: "39130501", nbn: ["NBNSYS0100000539"]}
  Desoria: {rank: genus, parent: Isotomidae, checked: SEPA, code: "39130200", maitland: "39130200", nbn: ["NBNSYS0100015220", "NHMSYS0000868347"], synonyms: [Sensiterga]}
  Desoria infuscata: {rank: species, parent: Desoria, checked: SEPA, code: "39130201", maitland: "39130201", nbn: ["NBNSYS0100015221", "NHMSYS0000868355"], synonyms: [Sensiterga infuscata]}
  Proisotoma: {rank: genus group, parent: Isotomidae, checked: EA, code: "39130100", maitland: "39130100", nbn: ["NBNSYS0100000561", "NBNSYS0100014800", "NHMSYS0000868497"]}
  Ballistura: {rank: genus, parent: Proisotoma, checked: SEPA, code: "39130600", maitland: "39130600", nbn: ["NBNSYS0100014799"]}
  Ballistura borealis: {rank: species, parent: Ballistura, checked: SEPA, code: "39130601", maitland: "39130601", nbn: ["NBNSYS0100014801", "NBNSYS0100000447"], synonyms: [Proisotoma borealis]}
  Ballistura schoetti: {rank: species, parent: Ballistura, checked: SEPA, code: "39130602", maitland: "39130602", nbn: ["NBNSYS0100014803", "NBNSYS0100000450"], synonyms: [Proisotoma schoetti]}
  Proisotoma buddenbrocki: {rank: species, parent: Proisotoma, checked: EA, code: "39130112", maitland: "39130112", nbn: ["NBNSYS0100000563"]}
  Pachyotoma: {rank: genus, parent: Proisotoma, checked: SEPA, code: "39130700", maitland: "39130700"}
  Pachyotoma crassicauda: {rank: species, parent: Pachyotoma, checked: SEPA, code: "39130701", maitland: "39130701", nbn: ["NBNSYS0100014802", "NBNSYS0100000556"], synonyms: [Proisotoma crassicauda]}
  Agrenia: {rank: genus, parent: Isotomidae, checked: EA, code: "39130400", maitland: "39130400", nbn: ["NBNSYS0100000432", "NHMSYS0000868307"]}
  Agrenia bidenticulata: {rank: species, parent: Agrenia, checked: EA, code: "39130401", maitland: "39130401", nbn: ["NBNSYS0100000433"]}
  Neanuridae: {rank: family, parent: Arthropleona, checked: EA, nbn: ["NBNSYS0100000111"]}
  Symphypleona: {rank: order, parent: Collembola, checked: EA, code: "39200000", maitland: "39200000", nbn: ["NBNSYS0100000621"]}
  Sminthuridae: {rank: family, parent: Symphypleona, checked: EA, maitland: "39210000", nbn: ["NBNSYS0100000622"]}
  Bourletiellidae: {rank: subfamily, parent: Sminthuridae, code: "39230000", maitland: "39230000"}
  Bourletiella: {rank: genus group, parent: Bourletiellidae, checked: EA, maitland: "39210200", nbn: ["NBNSYS0100000624"]}
  Heterosminthurus: {rank: genus, parent: Bourletiella, checked: SEPA, code: "39230100", maitland: "39230100", nbn: ["NBNSYS0100009694"]}
  Heterosminthurus insignis: {rank: species, parent: Heterosminthurus, maitland: "39210221", nbn: ["NBNSYS0100009695", "NBNSYS0100000646"], synonyms: [Bourletiella insignis]}
  Heterosminthurus novemlineatus: {rank: species, parent: Heterosminthurus, maitland: "39210222", nbn: ["NBNSYS0100009696", "NBNSYS0100000647"], synonyms: [Bourletiella novemlineata]}
  Sminthurididae: {rank: family, parent: Symphypleona, code: "39210000"}
  Sminthurides: {rank: genus group, parent: Sminthurididae, code: "39210100", maitland: "39210100", nbn: ["NBNSYS0100000696", "NBNSYS0100015262"]}
  Sminthurides aquaticus: {rank: species, parent: Sminthurides, checked: EA, code: "39210111", maitland: "39210111", nbn: ["NBNSYS0100000697"]}
  Sminthurides cruciatus: {rank: species, parent: Sminthurides, checked: EA, code: "39210112", maitland: "39210112", nbn: ["NBNSYS0100000698"]}
  Sminthurides malmgreni: {rank: species, parent: Sminthurides, checked: EA, code: "39210113", maitland: "39210113", nbn: ["NBNSYS0100000699"]}
  Sminthurides parvulus: {rank: species, parent: Sminthurides, checked: EA, code: "39210114", maitland: "39210114", nbn: ["NBNSYS0100000701"]}
  Sminthurides schoetti: {rank: species, parent: Sminthurides, checked: EA, code: "39210115", maitland: "39210115", nbn: ["NBNSYS0100000704"]}
  Sminthurides signatus: {rank: species, parent: Sminthurides, checked: EA, code: "39210116", maitland: "39210116", nbn: ["NBNSYS0100000705"]}
  Stenacidia: {rank: genus, parent: Sminthurides, nbn: ["NBNSYS0100015263"]}
  Stenacidia violacea: {rank: species, parent: Stenacidia, maitland: "39210121", nbn: ["NBNSYS0100015264", "NBNSYS0100000710"], synonyms: [Sminthurides violaceus]}
