format: 1
title: Mussels and pea mussels
credit: >-
  `checked` names the agency whose dictionary has this name, within a taxon that holds it here too.
  Other names and places, and the ranks, are model-compiled. Names, synonyms and NBN keys draw on
  the Environment Agency's dictionary and data (Open Government Licence 3.0). Names, synonyms and
  codes draw on SEPA's dictionary (MIT) and aquaMetrics/rict (MIT or GPL-3). See docs/sources.md.
taxa:
  Bivalvia: {rank: class, parent: Mollusca, code: "17000000", maitland: "17000000", nbn: ["NBNSYS0000159507", "NBNSYS0000177053", "NHMSYS0001701934"], synonyms: [Lamellibranchia, Pelecypoda]}
  Unionida: {rank: order, parent: Bivalvia, checked: EA, nbn: ["NBNSYS0000173080", "NHMSYS0001702253"], synonyms: [Unionoida]}
  Margaritiferidae: {rank: family, parent: Unionida, checked: EA, code: "17110000", maitland: "17110000", nbn: ["NBNSYS0000160380", "NHMSYS0001702091"]}
  Margaritifera: {rank: genus, parent: Margaritiferidae, checked: EA, code: "17110100", maitland: "17110100", nbn: ["NBNSYS0000134890", "NHMSYS0020528214"]}
  Margaritifera margaritifera: {rank: species, parent: Margaritifera, checked: EA, code: "17110101", maitland: "17110101", nbn: ["NBNSYS0000006779", "NHMSYS0001702090"]}
  Unionidae: {rank: family, parent: Unionida, checked: EA, code: "17120000", maitland: "17120000", nbn: ["NBNSYS0000161229", "NHMSYS0001702252"]}
  Unio: {rank: genus, parent: Unionidae, checked: EA, code: "17120100", maitland: "17120100", nbn: ["NBNSYS0000138782", "NHMSYS0001702248"]}
  Unio pictorum: {rank: species, parent: Unio, checked: EA, code: "17120101", maitland: "17120101", nbn: ["NBNSYS0000006780", "NHMSYS0001702250"]}
  Unio tumidus: {rank: species, parent: Unio, checked: EA, code: "17120102", maitland: "17120102", nbn: ["NBNSYS0000006781", "NHMSYS0020528302"]}
  Anodonta group: {rank: genus group, parent: Unionidae, checked: SEPA, code: "17120Z00", maitland: "17120Z00"}
  Anodonta: {rank: genus, parent: Anodonta group, checked: EA, code: "17120200", maitland: "17120200", nbn: ["NBNSYS0000042241", "NHMSYS0001701885"]}
  Anodonta anatina: {rank: species, parent: Anodonta, checked: EA, code: "17120201", maitland: "17120201", nbn: ["NBNSYS0000006783", "NHMSYS0001701887"]}
  Anodonta cygnea: {rank: species, parent: Anodonta, checked: EA, code: "17120202", maitland: "17120202", nbn: ["NBNSYS0000006782", "NHMSYS0001701888"]}
  Pseudanodonta: {rank: genus, parent: Anodonta group, checked: EA, code: "17120300", maitland: "17120300", nbn: ["NBNSYS0000136979", "NHMSYS0001702182"]}
  Pseudanodonta complanata: {rank: species, parent: Pseudanodonta, checked: EA, code: "17120301", maitland: "17120301", nbn: ["NBNSYS0000006784", "NHMSYS0000560304", "NHMSYS0000336867"], synonyms: [Anodonta complanata]}
  Sinanodonta: {rank: genus, parent: Anodonta group}
  Sinanodonta woodiana: {rank: species, parent: Sinanodonta, code: "17120203", maitland: "17120203", synonyms: [Anodonta woodiana]}
  Heterodonta: {rank: subclass, parent: Bivalvia, checked: EA, code: "17100000", maitland: "17100000", nbn: ["NBNSYS0100012432", "NHMSYS0021054482"]}
  Veneroida: {rank: order, parent: Heterodonta, checked: EA, nbn: ["NBNSYS0000188231", "NHMSYS0021054676"]}
  Sphaeriidae: {rank: family, parent: Veneroida, code: "17130000", maitland: "17130000", nbn: ["NBNSYS0100015308", "NBNSYS0000189699", "NHMSYS0020528281"], synonyms: [Pisidiidae, Sphaeriidae (Pea mussels), Sphaeridae, Pisididae]}
  Sphaerium: {rank: genus group, parent: Sphaeriidae, checked: EA, code: "17130100", maitland: "17130100", nbn: ["NBNSYS0000042342", "NHMSYS0001702211"], synonyms: [Sphaerium group]}
  Sphaerium corneum: {rank: species, parent: Sphaerium, checked: EA, code: "17130101", maitland: "17130101", nbn: ["NBNSYS0000006786"]}
  Sphaerium nucleus: {rank: species, parent: Sphaerium, checked: EA, code: "17130106", maitland: "17130106", nbn: ["NHMSYS0020528282"]}
  Sphaerium rivicola: {rank: species, parent: Sphaerium, checked: EA, code: "17130103", maitland: "17130103", nbn: ["NBNSYS0000006787"]}
  Sphaerium solidum: {rank: species, parent: Sphaerium, checked: EA, code: "17130104", maitland: "17130104", nbn: ["NBNSYS0000006788"]}
  Musculium: {rank: genus, parent: Sphaerium, checked: EA, code: "17130300", maitland: "17130300", nbn: ["NHMSYS0001702108"]}
  Musculium lacustre: {rank: species, parent: Musculium, checked: EA, code: "17130301", maitland: "17130102", nbn: ["NBNSYS0000006790", "NHMSYS0001702109"], synonyms: [Sphaerium lacustre]}
  Musculium transversum: {rank: species, parent: Musculium, checked: EA, code: "17130302", maitland: "17130105", nbn: ["NBNSYS0000006789", "NBNSYS0100004134"], synonyms: [Sphaerium transversum]}
  Pisidium: {rank: genus group, parent: Sphaeriidae, checked: EA, code: "17130200", maitland: "17130200", nbn: ["NBNSYS0000041651", "NHMSYS0001702163"]}
  Pisidium amnicum: {rank: species, parent: Pisidium, checked: EA, code: "17130201", maitland: "17130201", nbn: ["NBNSYS0000006793", "NHMSYS0020528258"]}
  Euglesa: {rank: genus, parent: Pisidium, nbn: ["NHMSYS0021342634"]}
  Euglesa casertana: {rank: species, parent: Euglesa, code: "17130202", maitland: "17130202", nbn: ["NBNSYS0000006794", "NHMSYS0021342639", "NHMSYS0021125822"], synonyms: [Pisidium casertanum, Pisidium casertanum f. ponderosa]}
  Euglesa globularis: {rank: species, parent: Euglesa, synonyms: [Pisidium globulare]}
  Euglesa henslowana: {rank: species, parent: Euglesa, code: "17130204", maitland: "17130204", nbn: ["NBNSYS0000006802", "NHMSYS0021054800"], synonyms: [Pisidium henslowanum]}
  Euglesa hibernica: {rank: species, parent: Euglesa, code: "17130205", maitland: "17130205", nbn: ["NBNSYS0000006804"], synonyms: [Pisidium hibernicum]}
  Euglesa lilljeborgii: {rank: species, parent: Euglesa, code: "17130206", maitland: "17130206", nbn: ["NBNSYS0000006803"], synonyms: [Pisidium lilljeborgii, Euglesa lilljeborgi, Pisidium lilljeborgi]}
  Euglesa milium: {rank: species, parent: Euglesa, code: "17130207", maitland: "17130207", nbn: ["NBNSYS0000006799", "NHMSYS0021342664"], synonyms: [Pisidium milium]}
  Euglesa nitida: {rank: species, parent: Euglesa, code: "17130209", maitland: "17130209", nbn: ["NBNSYS0000006805", "NHMSYS0021342669", "NHMSYS0021125828"], synonyms: [Pisidium nitidum, Pisidium nitidum f. crassa]}
  Euglesa obtusalis: {rank: species, parent: Euglesa, code: "17130211", maitland: "17130211", nbn: ["NBNSYS0000006797", "NHMSYS0021342674"], synonyms: [Pisidium obtusale]}
  Euglesa personata: {rank: species, parent: Euglesa, code: "17130212", maitland: "17130212", nbn: ["NBNSYS0000006796"], synonyms: [Pisidium personatum]}
  Euglesa pseudosphaerium: {rank: species, parent: Euglesa, code: "17130213", maitland: "17130213", nbn: ["NBNSYS0000006791", "NHMSYS0020528259"], synonyms: [Pisidium pseudosphaerium]}
  Euglesa pulchella: {rank: species, parent: Euglesa, code: "17130214", maitland: "17130214", nbn: ["NBNSYS0000006806"], synonyms: [Pisidium pulchellum]}
  Euglesa subtruncata: {rank: species, parent: Euglesa, code: "17130215", maitland: "17130215", nbn: ["NBNSYS0000006800", "NHMSYS0021342694"], synonyms: [Pisidium subtruncatum]}
  Euglesa supina: {rank: species, parent: Euglesa, code: "17130216", maitland: "17130216", nbn: ["NBNSYS0000006801", "NHMSYS0021054801"], synonyms: [Pisidium supinum]}
  Odhneripisidium: {rank: genus, parent: Pisidium}
  Odhneripisidium conventus: {rank: species, parent: Odhneripisidium, code: "17130203", maitland: "17130203", nbn: ["NBNSYS0000006795", "NHMSYS0000336865"], synonyms: [Pisidium conventus]}
  Odhneripisidium moitessierianum: {rank: species, parent: Odhneripisidium, code: "17130208", maitland: "17130208", nbn: ["NBNSYS0000006807"], synonyms: [Pisidium moitessierianum]}
  Odhneripisidium tenuilineatum: {rank: species, parent: Odhneripisidium, code: "17130217", maitland: "17130217", nbn: ["NBNSYS0000006792"], synonyms: [Pisidium tenuilineatum]}
  Dreissenidae: {rank: family, parent: Veneroida, checked: EA, code: "17140000", maitland: "17140000", nbn: ["NBNSYS0100002890", "NHMSYS0021054733"]}
  Dreissena: {rank: genus, parent: Dreissenidae, checked: EA, code: "17140100", maitland: "17140100", nbn: ["NBNSYS0000132618", "NHMSYS0001701993"]}
  Dreissena polymorpha: {rank: species, parent: Dreissena, checked: EA, code: "17140101", maitland: "17140101", nbn: ["NBNSYS0000006809"]}
  Dreissena bugensis: {rank: species, parent: Dreissena, checked: EA, nbn: ["NHMSYS0020475523", "NHMSYS0021118235"], synonyms: [Dreissena rostriformis bugensis]}
  Mytilopsis: {rank: genus, parent: Dreissenidae, checked: EA, code: "17140200", maitland: "17140200", nbn: ["NHMSYS0001702113"]}
  Mytilopsis leucophaeata: {rank: species, parent: Mytilopsis, checked: SEPA, code: "17140201", maitland: "17140201", nbn: ["NHMSYS0020528229"]}
  Cyrenidae: {rank: family, parent: Veneroida, code: "17210000", maitland: "17210000", nbn: ["NHMSYS0020528152", "NHMSYS0001701980"], synonyms: [Corbiculidae]}
  Corbicula: {rank: genus, parent: Cyrenidae, checked: EA, code: "17210100", maitland: "17210100", nbn: ["NHMSYS0001701978", "NHMSYS0020063200", "NHMSYS0021054731"]}
  Corbicula fluminea: {rank: species, parent: Corbicula, checked: EA, code: "17210102", maitland: "17210102", nbn: ["NHMSYS0020528151", "NHMSYS0001701979"]}
