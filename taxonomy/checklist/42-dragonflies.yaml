format: 1
title: Dragonflies and damselflies
credit: >-
  Names and hierarchy are model-compiled. Furse codes, Maitland codes and NBN keys are from
  aquaMetrics/rict (MIT or GPL-3) and SEPA's taxon dictionary in
  aquaMetrics/macroinvertebrateMetrics (MIT, Scottish Environment Protection Agency). Further NBN
  keys are from Environment Agency data in APEM-LTD/hetoolkit (Open Government Licence 3.0).
taxa:
  Odonata: {rank: order, parent: Insecta, code: "42000000", maitland: "42000000", nbn: ["NBNSYS0000051120"]}
  Zygoptera: {rank: suborder, parent: Odonata, code: "42100000", maitland: "42100000", nbn: ["NBNSYS0100016569"]}
  Platycnemididae: {rank: family, parent: Zygoptera, code: "42110000", maitland: "42110000", nbn: ["NBNSYS0000160735"]}
  Platycnemis: {rank: genus, parent: Platycnemididae, code: "42110100", maitland: "42110100", nbn: ["NBNSYS0000136658"]}
  Platycnemis pennipes: {rank: species, parent: Platycnemis, code: "42110101", maitland: "42110101", nbn: ["NBNSYS0000005598"]}
  Coenagrionidae: {rank: family, parent: Zygoptera, code: "42120000", maitland: "42120000", nbn: ["NBNSYS0000159733", "NBNSYS0100002513"], synonyms: [Coenagriidae]}
  Ceriagrion: {rank: genus, parent: Coenagrionidae, code: "42120500", maitland: "42120500", nbn: ["NBNSYS0000131423"]}
  Ceriagrion tenellum: {rank: species, parent: Ceriagrion, code: "42120501", maitland: "42120501", nbn: ["NBNSYS0000005611"]}
  Coenagrion: {rank: genus, parent: Coenagrionidae, code: "42120400", maitland: "42120400", nbn: ["NBNSYS0000131805"]}
  Coenagrion armatum: {rank: species, parent: Coenagrion, code: "42120401", maitland: "42120401", nbn: ["NBNSYS0000005608"]}
  Coenagrion hastulatum: {rank: species, parent: Coenagrion, code: "42120402", maitland: "42120402", nbn: ["NBNSYS0000005607"]}
  Coenagrion lunulatum: {rank: species, parent: Coenagrion, code: "42120403", maitland: "42120403", nbn: ["NBNSYS0000005609"]}
  Coenagrion mercuriale: {rank: species, parent: Coenagrion, code: "42120404", maitland: "42120404", nbn: ["NBNSYS0000005603"]}
  Coenagrion scitulum: {rank: species, parent: Coenagrion, code: "42120407", maitland: "42120407", nbn: ["NBNSYS0000005604"]}
  Coenagrion puella group: {rank: species group, parent: Coenagrion, code: "4212040Z", maitland: "4212040Z", synonyms: [Coenagrion puella/pulchellum]}
  Coenagrion puella: {rank: species, parent: Coenagrion puella group, code: "42120405", maitland: "42120405", nbn: ["NBNSYS0000005606"]}
  Coenagrion pulchellum: {rank: species, parent: Coenagrion puella group, code: "42120406", maitland: "42120406", nbn: ["NBNSYS0000005605"]}
  Enallagma: {rank: genus, parent: Coenagrionidae, code: "42120300", maitland: "42120300", nbn: ["NBNSYS0000132801"]}
  Enallagma cyathigerum: {rank: species, parent: Enallagma, code: "42120301", maitland: "42120301", nbn: ["NBNSYS0000005602"]}
  Erythromma: {rank: genus, parent: Coenagrionidae, code: "42120600", maitland: "42120600", nbn: ["NBNSYS0000133004"]}
  Erythromma najas: {rank: species, parent: Erythromma, code: "42120601", maitland: "42120601", nbn: ["NBNSYS0000005610"]}
  Erythromma viridulum: {rank: species, parent: Erythromma, code: "42120602", maitland: "42120602", nbn: ["NHMSYS0000344177"]}
  Ischnura: {rank: genus, parent: Coenagrionidae, code: "42120200", maitland: "42120200", nbn: ["NBNSYS0000134148"]}
  Ischnura elegans: {rank: species, parent: Ischnura, code: "42120201", maitland: "42120201", nbn: ["NBNSYS0000005600"]}
  Ischnura pumilio: {rank: species, parent: Ischnura, code: "42120202", maitland: "42120202", nbn: ["NBNSYS0000005601"]}
  Pyrrhosoma: {rank: genus, parent: Coenagrionidae, code: "42120100", maitland: "42120100", nbn: ["NBNSYS0000137217"]}
  Pyrrhosoma nymphula: {rank: species, parent: Pyrrhosoma, code: "42120101", maitland: "42120101", nbn: ["NBNSYS0000005599"]}
  Lestidae: {rank: family, parent: Zygoptera, code: "42130000", maitland: "42130000", nbn: ["NBNSYS0000160302"]}
  Lestes: {rank: genus group, parent: Lestidae, code: "42130100", maitland: "42130100", nbn: ["NBNSYS0000134519"]}
  Lestes barbarus: {rank: species, parent: Lestes, code: "42130103", maitland: "42130103", nbn: ["NBNSYS0000005612"]}
  Lestes dryas: {rank: species, parent: Lestes, code: "42130101", maitland: "42130101", nbn: ["NBNSYS0000005614"]}
  Lestes sponsa: {rank: species, parent: Lestes, code: "42130102", maitland: "42130102", nbn: ["NBNSYS0000005613"]}
  Chalcolestes: {rank: genus, parent: Lestes}
  Chalcolestes viridis: {rank: species, parent: Chalcolestes, code: "42130104", maitland: "42130104", nbn: ["NBNSYS0000005615"], synonyms: [Lestes viridis]}
  Sympecma: {rank: genus, parent: Lestidae, code: "42130200", maitland: "42130200", nbn: ["NBNSYS0000138142"]}
  Sympecma fusca: {rank: species, parent: Sympecma, code: "42130201", maitland: "42130201", nbn: ["NBNSYS0000005618"]}
  Calopterygidae: {rank: family, parent: Zygoptera, code: "42140000", maitland: "42140000", nbn: ["NBNSYS0100009819", "NBNSYS0100009826"], synonyms: [Agriidae]}
  Calopteryx: {rank: genus, parent: Calopterygidae, code: "42140100", maitland: "42140100", nbn: ["NBNSYS0000131175"], synonyms: [Agrion]}
  Calopteryx splendens: {rank: species, parent: Calopteryx, code: "42140101", maitland: "42140101", nbn: ["NBNSYS0000005617"], synonyms: [Agrion splendens]}
  Calopteryx virgo: {rank: species, parent: Calopteryx, code: "42140102", maitland: "42140102", nbn: ["NBNSYS0000005616"], synonyms: [Agrion virgo]}
  Anisoptera: {rank: suborder, parent: Odonata, code: "42200000", maitland: "42200000", nbn: ["NBNSYS0100009406"]}
  Gomphidae: {rank: family, parent: Anisoptera, code: "42210000", maitland: "42210000", nbn: ["NBNSYS0000189701"]}
  Gomphus: {rank: genus, parent: Gomphidae, code: "42210100", maitland: "42210100", nbn: ["NHMSYS0000079883"]}
  Gomphus vulgatissimus: {rank: species, parent: Gomphus, code: "42210101", maitland: "42210101", nbn: ["NBNSYS0000005620"]}
  Cordulegastridae: {rank: family, parent: Anisoptera, code: "42220000", maitland: "42220000", nbn: ["NBNSYS0000159754", "NHMSYS0000344176"], synonyms: [Cordulegasteridae]}
  Cordulegaster: {rank: genus, parent: Cordulegastridae, code: "42220100", maitland: "42220100", nbn: ["NBNSYS0000131909"]}
  Cordulegaster boltonii: {rank: species, parent: Cordulegaster, code: "42220101", maitland: "42220101", nbn: ["NBNSYS0000005621"], synonyms: [Cordulegaster annulatus]}
  Aeshnidae: {rank: family, parent: Anisoptera, code: "42230000", maitland: "42230000", nbn: ["NBNSYS0000159316"]}
  Aeshna: {rank: genus, parent: Aeshnidae, code: "42230200", maitland: "42230200", nbn: ["NBNSYS0000039880"]}
  Aeshna affinis: {rank: species, parent: Aeshna, code: "42230207", maitland: "42230207", nbn: ["NBNSYS0000005628"]}
  Aeshna caerulea: {rank: species, parent: Aeshna, code: "42230201", maitland: "42230201", nbn: ["NBNSYS0000005623"]}
  Aeshna cyanea: {rank: species, parent: Aeshna, code: "42230202", maitland: "42230202", nbn: ["NBNSYS0000005626"]}
  Aeshna grandis: {rank: species, parent: Aeshna, code: "42230203", maitland: "42230203", nbn: ["NBNSYS0000005625"]}
  Aeshna isoceles: {rank: species, parent: Aeshna, code: "42230204", maitland: "42230204", nbn: ["NBNSYS0000005629"], synonyms: [Aeshna isosceles, Anaciaeschna isoceles]}
  Aeshna juncea: {rank: species, parent: Aeshna, code: "42230205", maitland: "42230205", nbn: ["NBNSYS0000005624"]}
  Aeshna mixta: {rank: species, parent: Aeshna, code: "42230206", maitland: "42230206", nbn: ["NBNSYS0000005627"]}
  Anax: {rank: genus, parent: Aeshnidae, code: "42230300", maitland: "42230300", nbn: ["NBNSYS0000130235"]}
  Anax ephippiger: {rank: species, parent: Anax, code: "42230401", maitland: "42230401", nbn: ["NBNSYS0000005631"], synonyms: [Hemianax ephippiger]}
  Anax imperator: {rank: species, parent: Anax, code: "42230301", maitland: "42230301", nbn: ["NBNSYS0000005630"]}
  Anax parthenope: {rank: species, parent: Anax, code: "42230303", maitland: "42230303", nbn: ["NHMSYS0000344169"]}
  Brachytron: {rank: genus, parent: Aeshnidae, code: "42230100", maitland: "42230100", nbn: ["NBNSYS0000131000"]}
  Brachytron pratense: {rank: species, parent: Brachytron, code: "42230101", maitland: "42230101", nbn: ["NBNSYS0000005622"]}
  Corduliidae: {rank: family, parent: Anisoptera, code: "42240000", maitland: "42240000", nbn: ["NBNSYS0000159755"]}
  Cordulia: {rank: genus, parent: Corduliidae, code: "42240100", maitland: "42240100", nbn: ["NBNSYS0000131910"]}
  Cordulia aenea: {rank: species, parent: Cordulia, code: "42240101", maitland: "42240101", nbn: ["NBNSYS0000005632"]}
  Oxygastra: {rank: genus, parent: Corduliidae, code: "42240300", maitland: "42240300", nbn: ["NBNSYS0000135965"]}
  Oxygastra curtisii: {rank: species, parent: Oxygastra, code: "42240301", maitland: "42240301", nbn: ["NBNSYS0000005636"]}
  Somatochlora: {rank: genus, parent: Corduliidae, code: "42240200", maitland: "42240200", nbn: ["NBNSYS0000137832"]}
  Somatochlora arctica: {rank: species, parent: Somatochlora, code: "42240201", maitland: "42240201", nbn: ["NBNSYS0000005635"]}
  Somatochlora metallica: {rank: species, parent: Somatochlora, code: "42240202", maitland: "42240202", nbn: ["NBNSYS0000005634"]}
  Libellulidae: {rank: family, parent: Anisoptera, code: "42250000", maitland: "42250000", nbn: ["NBNSYS0000160307"]}
  Crocothemis: {rank: genus, parent: Libellulidae, code: "42250500", maitland: "42250500", nbn: ["NBNSYS0000132034"]}
  Crocothemis erythraea: {rank: species, parent: Crocothemis, code: "42250501", maitland: "42250501", nbn: ["NBNSYS0000005643"]}
  Leucorrhinia: {rank: genus, parent: Libellulidae, code: "42250400", maitland: "42250400", nbn: ["NBNSYS0000134548"]}
  Leucorrhinia dubia: {rank: species, parent: Leucorrhinia, code: "42250401", maitland: "42250401", nbn: ["NBNSYS0000005652"]}
  Libellula: {rank: genus, parent: Libellulidae, code: "42250200", maitland: "42250200", nbn: ["NBNSYS0000134563"]}
  Libellula depressa: {rank: species, parent: Libellula, code: "42250201", maitland: "42250201", nbn: ["NBNSYS0000005637"]}
  Libellula fulva: {rank: species, parent: Libellula, code: "42250202", maitland: "42250202", nbn: ["NBNSYS0000005638"]}
  Libellula quadrimaculata: {rank: species, parent: Libellula, code: "42250203", maitland: "42250203", nbn: ["NBNSYS0000005639"]}
  Orthetrum: {rank: genus, parent: Libellulidae, code: "42250100", maitland: "42250100", nbn: ["NBNSYS0000135890"]}
  Orthetrum cancellatum: {rank: species, parent: Orthetrum, code: "42250101", maitland: "42250101", nbn: ["NBNSYS0000005641"]}
  Orthetrum coerulescens: {rank: species, parent: Orthetrum, code: "42250102", maitland: "42250102", nbn: ["NBNSYS0000005640"]}
  Sympetrum: {rank: genus, parent: Libellulidae, code: "42250300", maitland: "42250300", nbn: ["NBNSYS0000039911"]}
  Sympetrum danae: {rank: species, parent: Sympetrum, code: "42250305", maitland: "42250305", nbn: ["NBNSYS0000005651"], synonyms: [Sympetrum scoticum]}
  Sympetrum flaveolum: {rank: species, parent: Sympetrum, code: "42250301", maitland: "42250301", nbn: ["NBNSYS0000005649"]}
  Sympetrum fonscolombii: {rank: species, parent: Sympetrum, code: "42250302", maitland: "42250302", nbn: ["NBNSYS0000189275"]}
  Sympetrum sanguineum: {rank: species, parent: Sympetrum, code: "42250304", maitland: "42250304", nbn: ["NBNSYS0000005650"]}
  Sympetrum striolatum: {rank: species, parent: Sympetrum, code: "42250306", maitland: "42250306", nbn: ["NBNSYS0000005645", "NBNSYS0000005646"], synonyms: [Sympetrum nigrescens]}
  Sympetrum vulgatum: {rank: species, parent: Sympetrum, code: "42250307", maitland: "42250307", nbn: ["NBNSYS0000005644"]}
