format: 1
title: Mussels and pea mussels
credit: >-
  Names and hierarchy are model-compiled. Furse codes, Maitland codes and NBN keys are from
  aquaMetrics/rict (MIT or GPL-3) and SEPA's taxon dictionary in
  aquaMetrics/macroinvertebrateMetrics (MIT, Scottish Environment Protection Agency). Further NBN
  keys are from Environment Agency data in APEM-LTD/hetoolkit (Open Government Licence 3.0).
taxa:
  Bivalvia: {rank: class, parent: Mollusca, code: "17000000", maitland: "17000000", nbn: ["NBNSYS0000159507"], synonyms: [Lamellibranchia, Pelecypoda]}
  Unionida: {rank: order, parent: Bivalvia, synonyms: [Unionoida]}
  Margaritiferidae: {rank: family, parent: Unionida, code: "17110000", maitland: "17110000", nbn: ["NBNSYS0000160380"]}
  Margaritifera: {rank: genus, parent: Margaritiferidae, code: "17110100", maitland: "17110100", nbn: ["NBNSYS0000134890"]}
  Margaritifera margaritifera: {rank: species, parent: Margaritifera, code: "17110101", maitland: "17110101", nbn: ["NBNSYS0000006779"]}
  Unionidae: {rank: family, parent: Unionida, code: "17120000", maitland: "17120000", nbn: ["NBNSYS0000161229"]}
  Unio: {rank: genus, parent: Unionidae, code: "17120100", maitland: "17120100", nbn: ["NBNSYS0000138782"]}
  Unio pictorum: {rank: species, parent: Unio, code: "17120101", maitland: "17120101", nbn: ["NBNSYS0000006780"]}
  Unio tumidus: {rank: species, parent: Unio, code: "17120102", maitland: "17120102", nbn: ["NBNSYS0000006781"]}
  Anodonta group: {rank: genus group, parent: Unionidae, code: "17120Z00", maitland: "17120Z00"}
  Anodonta: {rank: genus, parent: Anodonta group, code: "17120200", maitland: "17120200", nbn: ["NBNSYS0000042241"]}
  Anodonta anatina: {rank: species, parent: Anodonta, code: "17120201", maitland: "17120201", nbn: ["NBNSYS0000006783"]}
  Anodonta cygnea: {rank: species, parent: Anodonta, code: "17120202", maitland: "17120202", nbn: ["NBNSYS0000006782"]}
  Pseudanodonta: {rank: genus, parent: Anodonta group, code: "17120300", maitland: "17120300", nbn: ["NBNSYS0000136979"]}
  Pseudanodonta complanata: {rank: species, parent: Pseudanodonta, code: "17120301", maitland: "17120301", nbn: ["NBNSYS0000006784"], synonyms: [Anodonta complanata]}
  Sinanodonta: {rank: genus, parent: Anodonta group}
  Sinanodonta woodiana: {rank: species, parent: Sinanodonta, code: "17120203", maitland: "17120203", synonyms: [Anodonta woodiana]}
  Sphaeriidae: {rank: family, parent: Bivalvia, code: "17130000", maitland: "17130000", nbn: ["NBNSYS0100015301", "NBNSYS0100015308"], synonyms: [Pisidiidae, Sphaeriidae (Pea mussels)]}
  Sphaerium: {rank: genus group, parent: Sphaeriidae, code: "17130100", maitland: "17130100", nbn: ["NBNSYS0000042342"], synonyms: [Sphaerium group]}
  Sphaerium corneum: {rank: species, parent: Sphaerium, code: "17130101", maitland: "17130101", nbn: ["NBNSYS0000006786"]}
  Sphaerium nucleus: {rank: species, parent: Sphaerium, code: "17130106", maitland: "17130106", nbn: ["NHMSYS0020528282"]}
  Sphaerium rivicola: {rank: species, parent: Sphaerium, code: "17130103", maitland: "17130103", nbn: ["NBNSYS0000006787"]}
  Sphaerium solidum: {rank: species, parent: Sphaerium, code: "17130104", maitland: "17130104", nbn: ["NBNSYS0000006788"]}
  Musculium: {rank: genus, parent: Sphaerium, code: "17130300", maitland: "17130300", nbn: ["NHMSYS0001702108"]}
  Musculium lacustre: {rank: species, parent: Musculium, code: "17130301", maitland: "17130102", nbn: ["NBNSYS0000006790"], synonyms: [Sphaerium lacustre]}
  Musculium transversum: {rank: species, parent: Musculium, code: "17130302", maitland: "17130105", nbn: ["NBNSYS0000006789"], synonyms: [Sphaerium transversum]}
  Pisidium: {rank: genus group, parent: Sphaeriidae, code: "17130200", maitland: "17130200", nbn: ["NBNSYS0000041651"]}
  Pisidium amnicum: {rank: species, parent: Pisidium, code: "17130201", maitland: "17130201", nbn: ["NBNSYS0000006793"]}
  Euglesa: {rank: genus, parent: Pisidium, nbn: ["NHMSYS0021342634"]}
  Euglesa casertana: {rank: species, parent: Euglesa, code: "17130202", maitland: "17130202", nbn: ["NBNSYS0000006794", "NHMSYS0021342639"], synonyms: [Pisidium casertanum]}
  Euglesa globularis: {rank: species, parent: Euglesa, synonyms: [Pisidium globulare]}
  Euglesa henslowana: {rank: species, parent: Euglesa, code: "17130204", maitland: "17130204", nbn: ["NBNSYS0000006802"], synonyms: [Pisidium henslowanum]}
  Euglesa hibernica: {rank: species, parent: Euglesa, code: "17130205", maitland: "17130205", nbn: ["NBNSYS0000006804"], synonyms: [Pisidium hibernicum]}
  Euglesa lilljeborgii: {rank: species, parent: Euglesa, code: "17130206", maitland: "17130206", nbn: ["NBNSYS0000006803"], synonyms: [Pisidium lilljeborgii]}
  Euglesa milium: {rank: species, parent: Euglesa, code: "17130207", maitland: "17130207", nbn: ["NBNSYS0000006799", "NHMSYS0021342664"], synonyms: [Pisidium milium]}
  Euglesa nitida: {rank: species, parent: Euglesa, code: "17130209", maitland: "17130209", nbn: ["NBNSYS0000006805", "NHMSYS0021342669"], synonyms: [Pisidium nitidum]}
  Euglesa obtusalis: {rank: species, parent: Euglesa, code: "17130211", maitland: "17130211", nbn: ["NBNSYS0000006797", "NHMSYS0021342674"], synonyms: [Pisidium obtusale]}
  Euglesa personata: {rank: species, parent: Euglesa, code: "17130212", maitland: "17130212", nbn: ["NBNSYS0000006796"], synonyms: [Pisidium personatum]}
  Euglesa pseudosphaerium: {rank: species, parent: Euglesa, code: "17130213", maitland: "17130213", nbn: ["NBNSYS0000006791"], synonyms: [Pisidium pseudosphaerium]}
  Euglesa pulchella: {rank: species, parent: Euglesa, code: "17130214", maitland: "17130214", nbn: ["NBNSYS0000006806"], synonyms: [Pisidium pulchellum]}
  Euglesa subtruncata: {rank: species, parent: Euglesa, code: "17130215", maitland: "17130215", nbn: ["NBNSYS0000006800", "NHMSYS0021342694"], synonyms: [Pisidium subtruncatum]}
  Euglesa supina: {rank: species, parent: Euglesa, code: "17130216", maitland: "17130216", nbn: ["NBNSYS0000006801"], synonyms: [Pisidium supinum]}
  Odhneripisidium: {rank: genus, parent: Pisidium}
  Odhneripisidium conventus: {rank: species, parent: Odhneripisidium, code: "17130203", maitland: "17130203", nbn: ["NBNSYS0000006795"], synonyms: [Pisidium conventus]}
  Odhneripisidium moitessierianum: {rank: species, parent: Odhneripisidium, code: "17130208", maitland: "17130208", nbn: ["NBNSYS0000006807"], synonyms: [Pisidium moitessierianum]}
  Odhneripisidium tenuilineatum: {rank: species, parent: Odhneripisidium, code: "17130217", maitland: "17130217", nbn: ["NBNSYS0000006792"], synonyms: [Pisidium tenuilineatum]}
  Dreissenidae: {rank: family, parent: Bivalvia, code: "17140000", maitland: "17140000", nbn: ["NBNSYS0100002783", "NBNSYS0100002890"]}
  Dreissena: {rank: genus, parent: Dreissenidae, code: "17140100", maitland: "17140100", nbn: ["NBNSYS0000132618"]}
  Dreissena polymorpha: {rank: species, parent: Dreissena, code: "17140101", maitland: "17140101", nbn: ["NBNSYS0000006809"]}
  Dreissena bugensis: {rank: species, parent: Dreissena, synonyms: [Dreissena rostriformis bugensis]}
  Mytilopsis: {rank: genus, parent: Dreissenidae, code: "17140200", maitland: "17140200", nbn: ["NHMSYS0001702113"]}
  Mytilopsis leucophaeata: {rank: species, parent: Mytilopsis, code: "17140201", maitland: "17140201", nbn: ["NHMSYS0020528229"]}
  Cyrenidae: {rank: family, parent: Bivalvia, code: "17210000", maitland: "17210000", nbn: ["NHMSYS0020528152"], synonyms: [Corbiculidae]}
  Corbicula: {rank: genus, parent: Cyrenidae, code: "17210100", maitland: "17210100", nbn: ["NHMSYS0001701978"]}
  Corbicula fluminea: {rank: species, parent: Corbicula, code: "17210102", maitland: "17210102", nbn: ["NHMSYS0020528151"]}
