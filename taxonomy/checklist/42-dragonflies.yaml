format: 1
title: Dragonflies and damselflies
credit: >-
  `checked` names the agency whose dictionary has this name, within a taxon that holds it here too.
  Other names and places, and the ranks, are model-compiled. Names, synonyms and NBN keys draw on
  the Environment Agency's dictionary and data (Open Government Licence 3.0). Names, synonyms and
  codes draw on SEPA's dictionary (MIT) and aquaMetrics/rict (MIT or GPL-3). See docs/sources.md.
taxa:
  Odonata: {rank: order, parent: Insecta, code: "42000000", maitland: "42000000", nbn: ["NBNSYS0000051120"]}
  Zygoptera: {rank: suborder, parent: Odonata, checked: EA, code: "42100000", maitland: "42100000", nbn: ["NBNSYS0100016569"]}
  Platycnemididae: {rank: family, parent: Zygoptera, checked: EA, code: "42110000", maitland: "42110000", nbn: ["NBNSYS0000160735"], synonyms: [Platycnemidae]}
  Platycnemis: {rank: genus, parent: Platycnemididae, checked: EA, code: "42110100", maitland: "42110100", nbn: ["NBNSYS0000136658"]}
  Platycnemis pennipes: {rank: species, parent: Platycnemis, checked: EA, code: "42110101", maitland: "42110101", nbn: ["NBNSYS0000005598"]}
  Coenagrionidae: {rank: family, parent: Zygoptera, checked: EA, code: "42120000", maitland: "42120000", nbn: ["NBNSYS0000159733", "NBNSYS0100002513"], synonyms: [Coenagriidae, Coenagrioniidae, Coenagridae]}
  Ceriagrion: {rank: genus, parent: Coenagrionidae, checked: EA, code: "42120500", maitland: "42120500", nbn: ["NBNSYS0000131423"]}
  Ceriagrion tenellum: {rank: species, parent: Ceriagrion, checked: EA, code: "42120501", maitland: "42120501", nbn: ["NBNSYS0000005611"], synonyms: [Ceriagrion tenellus]}
  Coenagrion: {rank: genus, parent: Coenagrionidae, checked: EA, code: "42120400", maitland: "42120400", nbn: ["NBNSYS0000131805"]}
  Coenagrion armatum: {rank: species, parent: Coenagrion, checked: EA, code: "42120401", maitland: "42120401", nbn: ["NBNSYS0000005608"]}
  Coenagrion hastulatum: {rank: species, parent: Coenagrion, checked: EA, code: "42120402", maitland: "42120402", nbn: ["NBNSYS0000005607"]}
  Coenagrion lunulatum: {rank: species, parent: Coenagrion, checked: EA, code: "42120403", maitland: "42120403", nbn: ["NBNSYS0000005609"]}
  Coenagrion mercuriale: {rank: species, parent: Coenagrion, checked: EA, code: "42120404", maitland: "42120404", nbn: ["NBNSYS0000005603"]}
  Coenagrion scitulum: {rank: species, parent: Coenagrion, checked: EA, code: "42120407", maitland: "42120407", nbn: ["NBNSYS0000005604"]}
  Coenagrion puella group: {rank: species group, parent: Coenagrion, checked: SEPA, code: "4212040Z", maitland: "4212040Z", synonyms: [Coenagrion puella/pulchellum]}
  Coenagrion puella: {rank: species, parent: Coenagrion puella group, checked: EA, code: "42120405", maitland: "42120405", nbn: ["NBNSYS0000005606"], synonyms: [Agrion puella]}
  Coenagrion pulchellum: {rank: species, parent: Coenagrion puella group, checked: EA, code: "42120406", maitland: "42120406", nbn: ["NBNSYS0000005605"]}
  Enallagma: {rank: genus, parent: Coenagrionidae, checked: EA, code: "42120300", maitland: "42120300", nbn: ["NBNSYS0000132801"]}
  Enallagma cyathigerum: {rank: species, parent: Enallagma, checked: EA, code: "42120301", maitland: "42120301", nbn: ["NBNSYS0000005602"]}
  Erythromma: {rank: genus, parent: Coenagrionidae, checked: EA, code: "42120600", maitland: "42120600", nbn: ["NBNSYS0000133004"]}
  Erythromma najas: {rank: species, parent: Erythromma, checked: EA, code: "42120601", maitland: "42120601", nbn: ["NBNSYS0000005610"]}
  Erythromma viridulum: {rank: species, parent: Erythromma, checked: SEPA, code: "42120602", maitland: "42120602", nbn: ["NHMSYS0000344177"]}
  Ischnura: {rank: genus, parent: Coenagrionidae, checked: EA, code: "42120200", maitland: "42120200", nbn: ["NBNSYS0000134148"]}
  Ischnura elegans: {rank: species, parent: Ischnura, checked: EA, code: "42120201", maitland: "42120201", nbn: ["NBNSYS0000005600", "NHMSYS0000344179"]}
  Ischnura pumilio: {rank: species, parent: Ischnura, checked: EA, code: "42120202", maitland: "42120202", nbn: ["NBNSYS0000005601"]}
  Pyrrhosoma: {rank: genus, parent: Coenagrionidae, checked: EA, code: "42120100", maitland: "42120100", nbn: ["NBNSYS0000137217"]}
  Pyrrhosoma nymphula: {rank: species, parent: Pyrrhosoma, checked: EA, code: "42120101", maitland: "42120101", nbn: ["NBNSYS0000005599"]}
  Lestidae: {rank: family, parent: Zygoptera, checked: EA, code: "42130000", maitland: "42130000", nbn: ["NBNSYS0000160302"]}
  Lestes: {rank: genus group, parent: Lestidae, checked: EA, code: "42130100", maitland: "42130100", nbn: ["NBNSYS0000134519"]}
  Lestes barbarus: {rank: species, parent: Lestes, checked: EA, code: "42130103", maitland: "42130103", nbn: ["NBNSYS0000005612"]}
  Lestes dryas: {rank: species, parent: Lestes, checked: EA, code: "42130101", maitland: "42130101", nbn: ["NBNSYS0000005614"]}
  Lestes sponsa: {rank: species, parent: Lestes, checked: EA, code: "42130102", maitland: "42130102", nbn: ["NBNSYS0000005613"]}
  Chalcolestes: {rank: genus, parent: Lestes}
  Chalcolestes viridis: {rank: species, parent: Chalcolestes, code: "42130104", maitland: "42130104", nbn: ["NBNSYS0000005615", "NHMSYS0021009068"], synonyms: [Lestes viridis]}
  Sympecma: {rank: genus, parent: Lestidae, checked: EA, code: "42130200", maitland: "42130200", nbn: ["NBNSYS0000138142"]}
  Sympecma fusca: {rank: species, parent: Sympecma, checked: EA, code: "42130201", maitland: "42130201", nbn: ["NBNSYS0000005618"]}
  Calopterygidae: {rank: family, parent: Zygoptera, checked: EA, code: "42140000", maitland: "42140000", nbn: ["NBNSYS0100009826", "NHMSYS0000344171"], synonyms: [Agriidae, Agridae]}
  Calopteryx: {rank: genus, parent: Calopterygidae, checked: EA, code: "42140100", maitland: "42140100", nbn: ["NBNSYS0000131175"], synonyms: [Agrion]}
  Calopteryx splendens: {rank: species, parent: Calopteryx, checked: EA, code: "42140101", maitland: "42140101", nbn: ["NBNSYS0000005617"], synonyms: [Agrion splendens]}
  Calopteryx virgo: {rank: species, parent: Calopteryx, checked: EA, code: "42140102", maitland: "42140102", nbn: ["NBNSYS0000005616"], synonyms: [Agrion virgo]}
  Anisoptera: {rank: suborder, parent: Odonata, checked: EA, code: "42200000", maitland: "42200000", nbn: ["NBNSYS0100009406"]}
  Gomphidae: {rank: family, parent: Anisoptera, checked: EA, code: "42210000", maitland: "42210000", nbn: ["NBNSYS0000189701"]}
  Gomphus: {rank: genus, parent: Gomphidae, checked: EA, code: "42210100", maitland: "42210100", nbn: ["NHMSYS0000079883"]}
  Gomphus vulgatissimus: {rank: species, parent: Gomphus, checked: EA, code: "42210101", maitland: "42210101", nbn: ["NBNSYS0000005620"]}
  Gomphus flavipes: {rank: species, parent: Gomphus, checked: EA, code: "42210102", maitland: "42210102", nbn: ["NBNSYS0000005619", "NHMSYS0021009106"]}
  Cordulegastridae: {rank: family, parent: Anisoptera, checked: EA, code: "42220000", maitland: "42220000", nbn: ["NBNSYS0000159754", "NHMSYS0000344176"], synonyms: [Cordulegasteridae]}
  Cordulegaster: {rank: genus, parent: Cordulegastridae, checked: EA, code: "42220100", maitland: "42220100", nbn: ["NBNSYS0000131909"]}
  Cordulegaster boltonii: {rank: species, parent: Cordulegaster, checked: EA, code: "42220101", maitland: "42220101", nbn: ["NBNSYS0000005621"], synonyms: [Cordulegaster annulatus, Cordulegaster boltoni]}
  Aeshnidae: {rank: family, parent: Anisoptera, checked: EA, code: "42230000", maitland: "42230000", nbn: ["NBNSYS0000159316"], synonyms: [Aeschnidae]}
  Aeshna: {rank: genus, parent: Aeshnidae, checked: EA, code: "42230200", maitland: "42230200", nbn: ["NBNSYS0000039880"], synonyms: [Aeschna]}
  Aeshna affinis: {rank: species, parent: Aeshna, checked: EA, code: "42230207", maitland: "42230207", nbn: ["NBNSYS0000005628", "NHMSYS0020546806"]}
  Aeshna caerulea: {rank: species, parent: Aeshna, checked: EA, code: "42230201", maitland: "42230201", nbn: ["NBNSYS0000005623"]}
  Aeshna cyanea: {rank: species, parent: Aeshna, checked: EA, code: "42230202", maitland: "42230202", nbn: ["NBNSYS0000005626"], synonyms: [Aeschna cyanea]}
  Aeshna grandis: {rank: species, parent: Aeshna, checked: EA, code: "42230203", maitland: "42230203", nbn: ["NBNSYS0000005625"], synonyms: [Aeschna grandis]}
  Aeshna isoceles: {rank: species, parent: Aeshna, code: "42230204", maitland: "42230204", nbn: ["NBNSYS0000005629", "NHMSYS0021009091"], synonyms: [Aeshna isosceles, Anaciaeschna isoceles]}
  Aeshna juncea: {rank: species, parent: Aeshna, checked: EA, code: "42230205", maitland: "42230205", nbn: ["NBNSYS0000005624"], synonyms: [Aeschna juncea]}
  Aeshna mixta group: {rank: species group, parent: Aeshna, checked: SEPA}
  Aeshna mixta: {rank: species, parent: Aeshna mixta group, checked: EA, code: "42230206", maitland: "42230206", nbn: ["NBNSYS0000005627"]}
  Anax: {rank: genus, parent: Aeshnidae, checked: EA, code: "42230300", maitland: "42230300", nbn: ["NBNSYS0000130235", "NBNSYS0000133731"], synonyms: [Hemianax]}
  Anax ephippiger: {rank: species, parent: Anax, checked: EA, code: "42230401", maitland: "42230401", nbn: ["NBNSYS0000005631", "NHMSYS0021009098"], synonyms: [Hemianax ephippiger]}
  Anax imperator: {rank: species, parent: Anax, checked: EA, code: "42230301", maitland: "42230301", nbn: ["NBNSYS0000005630"]}
  Anax parthenope: {rank: species, parent: Anax, checked: EA, code: "42230303", maitland: "42230303", nbn: ["NHMSYS0000344169"]}
  Anax junius: {rank: species, parent: Anax, checked: SEPA, code: "42230302", maitland: "42230302"}
  Brachytron: {rank: genus, parent: Aeshnidae, checked: EA, code: "42230100", maitland: "42230100", nbn: ["NBNSYS0000131000"]}
  Brachytron pratense: {rank: species, parent: Brachytron, checked: EA, code: "42230101", maitland: "42230101", nbn: ["NBNSYS0000005622"]}
  Corduliidae: {rank: family, parent: Anisoptera, checked: EA, code: "42240000", maitland: "42240000", nbn: ["NBNSYS0000159755"], synonyms: [Cordulidae]}
  Cordulia: {rank: genus, parent: Corduliidae, checked: EA, code: "42240100", maitland: "42240100", nbn: ["NBNSYS0000131910"]}
  Cordulia aenea: {rank: species, parent: Cordulia, checked: EA, code: "42240101", maitland: "42240101", nbn: ["NBNSYS0000005632"], synonyms: [Cordulia linaenea]}
  Oxygastra: {rank: genus, parent: Corduliidae, checked: EA, code: "42240300", maitland: "42240300", nbn: ["NBNSYS0000135965"]}
  Oxygastra curtisii: {rank: species, parent: Oxygastra, checked: EA, code: "42240301", maitland: "42240301", nbn: ["NBNSYS0000005636"], synonyms: [Oxygastra curtisi]}
  Somatochlora: {rank: genus, parent: Corduliidae, checked: EA, code: "42240200", maitland: "42240200", nbn: ["NBNSYS0000137832"]}
  Somatochlora arctica: {rank: species, parent: Somatochlora, checked: EA, code: "42240201", maitland: "42240201", nbn: ["NBNSYS0000005635"]}
  Somatochlora metallica: {rank: species, parent: Somatochlora, checked: EA, code: "42240202", maitland: "42240202", nbn: ["NBNSYS0000005634", "NHMSYS0020546972"]}
  Libellulidae: {rank: family, parent: Anisoptera, checked: EA, code: "42250000", maitland: "42250000", nbn: ["NBNSYS0000160307"]}
  Crocothemis: {rank: genus, parent: Libellulidae, checked: EA, code: "42250500", maitland: "42250500", nbn: ["NBNSYS0000132034"]}
  Crocothemis erythraea: {rank: species, parent: Crocothemis, checked: EA, code: "42250501", maitland: "42250501", nbn: ["NBNSYS0000005643"]}
  Leucorrhinia: {rank: genus, parent: Libellulidae, checked: EA, code: "42250400", maitland: "42250400", nbn: ["NBNSYS0000134548"]}
  Leucorrhinia dubia: {rank: species, parent: Leucorrhinia, checked: EA, code: "42250401", maitland: "42250401", nbn: ["NBNSYS0000005652", "NHMSYS0020546892"]}
  Libellula: {rank: genus, parent: Libellulidae, checked: EA, code: "42250200", maitland: "42250200", nbn: ["NBNSYS0000134563"]}
  Libellula depressa: {rank: species, parent: Libellula, checked: EA, code: "42250201", maitland: "42250201", nbn: ["NBNSYS0000005637"]}
  Libellula fulva: {rank: species, parent: Libellula, checked: EA, code: "42250202", maitland: "42250202", nbn: ["NBNSYS0000005638"]}
  Libellula quadrimaculata: {rank: species, parent: Libellula, checked: EA, code: "42250203", maitland: "42250203", nbn: ["NBNSYS0000005639"]}
  Orthetrum: {rank: genus, parent: Libellulidae, checked: EA, code: "42250100", maitland: "42250100", nbn: ["NBNSYS0000135890"]}
  Orthetrum cancellatum: {rank: species, parent: Orthetrum, checked: EA, code: "42250101", maitland: "42250101", nbn: ["NBNSYS0000005641"]}
  Orthetrum coerulescens: {rank: species, parent: Orthetrum, checked: EA, code: "42250102", maitland: "42250102", nbn: ["NBNSYS0000005640"]}
  Sympetrum: {rank: genus, parent: Libellulidae, checked: EA, code: "42250300", maitland: "42250300", nbn: ["NBNSYS0000039911"]}
  Sympetrum danae: {rank: species, parent: Sympetrum, checked: EA, code: "42250305", maitland: "42250305", nbn: ["NBNSYS0000005651"], synonyms: [Sympetrum scoticum]}
  Sympetrum flaveolum: {rank: species, parent: Sympetrum, checked: EA, code: "42250301", maitland: "42250301", nbn: ["NBNSYS0000005649"]}
  Sympetrum fonscolombii: {rank: species, parent: Sympetrum, checked: EA, code: "42250302", maitland: "42250302", nbn: ["NBNSYS0000189275", "NHMSYS0000344188"], synonyms: [Sympetrum fonscolombi]}
  Sympetrum sanguineum: {rank: species, parent: Sympetrum, checked: EA, code: "42250304", maitland: "42250304", nbn: ["NBNSYS0000005650"]}
  Sympetrum striolatum: {rank: species, parent: Sympetrum, checked: EA, code: "42250306", maitland: "42250306", nbn: ["NBNSYS0000005645", "NBNSYS0000005646"], synonyms: [Sympetrum nigrescens]}
  Sympetrum vulgatum: {rank: species, parent: Sympetrum, checked: EA, code: "42250307", maitland: "42250307", nbn: ["NBNSYS0000005644"]}
  Sympetrum meridionale: {rank: species, parent: Sympetrum, checked: EA, code: "42250308", maitland: "42250308", nbn: ["NBNSYS0000005648"]}
  Sympetrum pedemontanum: {rank: species, parent: Sympetrum, checked: EA, code: "42250309", maitland: "42250309", nbn: ["NBNSYS0100005642", "NHMSYS0000344190"]}
  Pantala: {rank: genus, parent: Libellulidae, checked: EA, code: "42250600", maitland: "42250600", nbn: ["NBNSYS0000136050"]}
  Pantala flavescens: {rank: species, parent: Pantala, checked: EA, code: "42250601", maitland: "42250601", nbn: ["NBNSYS0000005642"]}
