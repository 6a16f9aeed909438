format: 1
title: Segmented worms
credit: >-
  `checked` names the agency whose dictionary has this name, within a taxon that holds it here too.
  Other names and places, and the ranks, are model-compiled. Names, synonyms and NBN keys draw on
  the Environment Agency's dictionary and data (Open Government Licence 3.0). Names, synonyms and
  codes draw on SEPA's dictionary (MIT) and aquaMetrics/rict (MIT or GPL-3). See docs/sources.md.
taxa:
  Branchiobdellida: {rank: subclass, parent: Clitellata, code: "21000000", maitland: "21000000", nbn: ["NBNSYS0100009738"]}
  Branchiobdellidae: {rank: family, parent: Branchiobdellida, checked: EA, maitland: "21010000", nbn: ["NBNSYS0100009739"]}
  Branchiobdella: {rank: genus, parent: Branchiobdellidae, checked: EA, code: "21010100", maitland: "21010100", nbn: ["NBNSYS0100009736", "NHMSYS0020930636"]}
  Branchiobdella astaci: {rank: species, parent: Branchiobdella, checked: EA, code: "21010101", maitland: "21010101", nbn: ["NBNSYS0100009737"]}
  Oligochaeta: {rank: subclass, parent: Clitellata, code: "20000000", maitland: "20000000", nbn: ["NBNSYS0000022328"], synonyms: [Annelida (Oligochaeta), Oligochaetae]}
  Lumbriculida: {rank: order, parent: Oligochaeta, checked: EA, code: "20100000", maitland: "20100000", nbn: ["NHMSYS0000066315"]}
  Lumbriculidae: {rank: family, parent: Lumbriculida, code: "20110000", maitland: "20110000", nbn: ["NBNSYS0000037208", "NHMSYS0021048491"]}
  Lumbriculus group: {rank: genus group, parent: Lumbriculidae, checked: SEPA, code: "20110Z00", maitland: "20110Z00"}
  Lumbriculus: {rank: genus, parent: Lumbriculus group, checked: EA, code: "20110100", maitland: "20110100", nbn: ["NBNSYS0000134753", "NHMSYS0020703590"]}
  Lumbriculus variegatus: {rank: species, parent: Lumbriculus, checked: EA, code: "20110101", maitland: "20110101", nbn: ["NBNSYS0000037014", "NHMSYS0020703591"], synonyms: [Lumbriculus variegata]}
  Rhynchelmis: {rank: genus, parent: Lumbriculidae, checked: EA, code: "20110500", maitland: "20110500", nbn: ["NBNSYS0100015027", "NHMSYS0020930866"]}
  Rhynchelmis limosella: {rank: species, parent: Rhynchelmis, checked: EA, code: "20110501", maitland: "20110501", nbn: ["NBNSYS0100015028"]}
  Stylodrilus: {rank: genus, parent: Lumbriculidae, checked: EA, code: "20110300", maitland: "20110300", nbn: ["NBNSYS0000138104", "NHMSYS0020930894"], synonyms: [Bythonomus, Bythonomus group]}
  Stylodrilus brachystylus: {rank: species, parent: Stylodrilus, checked: EA, code: "20110301", maitland: "20110301", nbn: ["NBNSYS0100015944"], synonyms: [Stylodrilus brachstylus]}
  Stylodrilus heringianus: {rank: species, parent: Stylodrilus, checked: EA, code: "20110302", maitland: "20110302", nbn: ["NBNSYS0000037072", "NHMSYS0020703649"]}
  Stylodrilus lemani: {rank: species, parent: Stylodrilus, checked: EA, code: "20110601", maitland: "20110303", nbn: ["NBNSYS0100015945"], synonyms: [Bythonomus lemani, Stylodrilus lemanii, Bythonomus lemanii]}
  Stylodrilus parvus: {rank: species, parent: Stylodrilus, checked: EA, code: "20110304", maitland: "20110304", nbn: ["NBNSYS0100015946", "NHMSYS0021048493"]}
  Eclipidrilus: {rank: genus, parent: Lumbriculidae, checked: EA, code: "20110400", maitland: "20110400", nbn: ["NBNSYS0100011481", "NHMSYS0020930680"]}
  Eclipidrilus lacustris: {rank: species, parent: Eclipidrilus, checked: EA, code: "20110401", maitland: "20110401", nbn: ["NBNSYS0100011482"]}
  Trichodrilus: {rank: genus, parent: Lumbriculidae, checked: EA, code: "20110200", maitland: "20110200", nbn: ["NBNSYS0100016341", "NHMSYS0020930907"]}
  Trichodrilus cantabrigiensis: {rank: species, parent: Trichodrilus, checked: EA, code: "20110201", maitland: "20110201", nbn: ["NBNSYS0100016342"]}
  Trichodrilus hrabei: {rank: species, parent: Trichodrilus, checked: EA, code: "20110202", maitland: "20110202", nbn: ["NBNSYS0100016343"]}
  Trichodrilus allobrogum: {rank: species, parent: Trichodrilus, maitland: "20110203", nbn: ["NBNSYS0100016344"], synonyms: [Trichodrilus icenorum]}
  Haplotaxina: {rank: suborder, parent: Oligochaeta, checked: EA, code: "20200000", maitland: "20200000", nbn: ["NBNSYS0100012401"]}
  Haplotaxidae: {rank: family, parent: Haplotaxina, checked: EA, code: "20210000", maitland: "20210000", nbn: ["NBNSYS0100012400"]}
  Haplotaxis: {rank: genus, parent: Haplotaxidae, checked: EA, code: "20210100", maitland: "20210100", nbn: ["NBNSYS0100012402", "NHMSYS0020930713"]}
  Haplotaxis gordioides: {rank: species, parent: Haplotaxis, checked: EA, code: "20210101", maitland: "20210101", nbn: ["NBNSYS0100012403"]}
  Tubificida: {rank: order, parent: Oligochaeta, checked: EA, nbn: ["NBNSYS0000188069"]}
  Tubificina: {rank: suborder, parent: Tubificida, checked: EA, code: "20300000", maitland: "20300000", nbn: ["NBNSYS0000161215"]}
  Dorydrilidae: {rank: family, parent: Tubificina, checked: EA, code: "20320000", maitland: "20320000", nbn: ["NBNSYS0100011450"]}
  Dorydrilus: {rank: genus, parent: Dorydrilidae, checked: EA, code: "20320100", maitland: "20320100", nbn: ["NBNSYS0100011451", "NHMSYS0020930676"]}
  Dorydrilus michaelseni: {rank: species, parent: Dorydrilus, checked: EA, code: "20320101", maitland: "20320101", nbn: ["NBNSYS0100011452"]}
  Enchytraeidae (including Propappidae): {rank: family group, parent: Tubificina, code: "203Z0000", maitland: "203Z0000"}
  Enchytraeidae: {rank: family, parent: Enchytraeidae (including Propappidae), checked: EA, code: "20310000", nbn: ["NBNSYS0000037043", "NHMSYS0021048420"]}
  Cernosvitoviella: {rank: genus, parent: Enchytraeidae, checked: EA, code: "20310200", maitland: "20310200", nbn: ["NBNSYS0000180293"]}
  Cernosvitoviella atrata: {rank: species, parent: Cernosvitoviella, checked: EA, code: "20310201", maitland: "20310201", nbn: ["NBNSYS0100009949"]}
  Cernosvitoviella immota: {rank: species, parent: Cernosvitoviella, checked: EA, code: "20310202", maitland: "20310202", nbn: ["NBNSYS0000180294"]}
  Cognettia: {rank: genus, parent: Enchytraeidae, checked: EA, code: "20310400", maitland: "20310400", nbn: ["NBNSYS0000180649"]}
  Cognettia cognetti: {rank: species, parent: Cognettia, checked: EA, code: "20310401", maitland: "20310401", nbn: ["NBNSYS0100010383"]}
  Cognettia glandulosa: {rank: species, parent: Cognettia, checked: EA, code: "20310402", maitland: "20310402", nbn: ["NBNSYS0000180650"]}
  Cognettia sphagnetorum: {rank: species, parent: Cognettia, checked: EA, code: "20310403", maitland: "20310403", nbn: ["NBNSYS0000180651"]}
  Enchytraeus: {rank: genus, parent: Enchytraeidae, checked: EA, code: "20310700", maitland: "20310700", nbn: ["NBNSYS0000181626"]}
  Enchytraeus albidus: {rank: species, parent: Enchytraeus, checked: EA, code: "20310701", maitland: "20310701", nbn: ["NBNSYS0000175116"]}
  Enchytraeus buchholzi: {rank: species, parent: Enchytraeus, checked: EA, code: "20310702", maitland: "20310702", nbn: ["NBNSYS0000181627", "NHMSYS0021048422"]}
  Enchytraeus minutus: {rank: species, parent: Enchytraeus, checked: EA, code: "20310703", maitland: "20310703", nbn: ["NBNSYS0000181631", "NHMSYS0021048424"]}
  Fridericia: {rank: genus, parent: Enchytraeidae, checked: SEPA, code: "20311200", maitland: "20311200", nbn: ["NBNSYS0000175374", "NBNSYS0100011435", "NHMSYS0020930674"], synonyms: [Distichopus]}
  Fridericia aurita: {rank: species, parent: Fridericia, checked: SEPA, code: "20311201", maitland: "20311201", nbn: ["NBNSYS0100011436"], synonyms: [Distichopus aurita]}
  Fridericia bisetosa: {rank: species, parent: Fridericia, checked: SEPA, code: "20311202", maitland: "20311202", nbn: ["NBNSYS0100011437"], synonyms: [Distichopus bisetosa]}
  Fridericia galba: {rank: species, parent: Fridericia, checked: SEPA, code: "20311203", maitland: "20311203", nbn: ["NBNSYS0100011438"], synonyms: [Distichopus galba]}
  Fridericia hegemon: {rank: species, parent: Fridericia, checked: SEPA, code: "20311204", maitland: "20311204", nbn: ["NBNSYS0100011439"], synonyms: [Distichopus hegemon]}
  Fridericia leydigi: {rank: species, parent: Fridericia, checked: SEPA, code: "20311205", maitland: "20311205", nbn: ["NBNSYS0100011440"], synonyms: [Distichopus leydigi]}
  Fridericia perrieri: {rank: species, parent: Fridericia, checked: SEPA, code: "20311206", maitland: "20311206", nbn: ["NBNSYS0100011441"], synonyms: [Distichopus perrieri]}
  Henlea: {rank: genus, parent: Enchytraeidae, checked: EA, code: "20310500", maitland: "20310500", nbn: ["NBNSYS0000182698"]}
  Henlea perpusilla: {rank: species, parent: Henlea, checked: EA, code: "20310501", maitland: "20310501", nbn: ["NBNSYS0000175725"]}
  Henlea ventriculosa: {rank: species, parent: Henlea, checked: EA, code: "20310502", maitland: "20310502", nbn: ["NBNSYS0000182700", "NHMSYS0021048429"]}
  Lumbricillus: {rank: genus, parent: Enchytraeidae, checked: EA, code: "20310800", maitland: "20310800", nbn: ["NBNSYS0000176262", "NHMSYS0021048430"]}
  Lumbricillus arenarius: {rank: species, parent: Lumbricillus, checked: EA, code: "20310801", maitland: "20310801", nbn: ["NBNSYS0000183785"]}
  Lumbricillus lineatus: {rank: species, parent: Lumbricillus, checked: EA, code: "20310802", maitland: "20310802", nbn: ["NBNSYS0000176264", "NHMSYS0021048437"]}
  Lumbricillus pagenstecheri: {rank: species, parent: Lumbricillus, checked: EA, code: "20310803", maitland: "20310803", nbn: ["NBNSYS0000176266"]}
  Lumbricillus rivalis: {rank: species, parent: Lumbricillus, checked: EA, code: "20310804", maitland: "20310804", nbn: ["NBNSYS0000183795", "NHMSYS0021048439"]}
  Marionina: {rank: genus, parent: Enchytraeidae, checked: EA, code: "20311000", maitland: "20311000", nbn: ["NBNSYS0000183924", "NHMSYS0021048442"]}
  Marionina appendiculata: {rank: species, parent: Marionina, checked: EA, code: "20311001", maitland: "20311001", nbn: ["NBNSYS0000183926"]}
  Marionina spicula: {rank: species, parent: Marionina, checked: EA, code: "20311002", maitland: "20311002", nbn: ["NBNSYS0000183936"]}
  Mesenchytraeus: {rank: genus, parent: Enchytraeidae, checked: SEPA, code: "20311300", maitland: "20311300", nbn: ["NHMSYS0020703597", "NBNSYS0100009394", "NHMSYS0020930591"], synonyms: [Analycus]}
  Mesenchytraeus armatus: {rank: species, parent: Mesenchytraeus, checked: SEPA, code: "20311301", maitland: "20311301", nbn: ["NBNSYS0100009395"], synonyms: [Analycus armatus]}
  Mesenchytraeus sanguineus: {rank: species, parent: Mesenchytraeus, maitland: "20310302", nbn: ["NBNSYS0100009396"], synonyms: [Analycus sanguineus]}
  Buchholzia: {rank: genus, parent: Enchytraeidae, maitland: "20310600", nbn: ["NBNSYS0100009758", "NHMSYS0020930639"], synonyms: [Bucholzia]}
  Buchholzia fallax: {rank: species, parent: Buchholzia, maitland: "20310601", nbn: ["NBNSYS0100009759", "NHMSYS0020926713"], synonyms: [Bucholzia fallax]}
  Propappidae: {rank: family, parent: Enchytraeidae (including Propappidae), code: "20360000", maitland: "20360000", nbn: ["NHMSYS0020959091"]}
  Propappus: {rank: genus, parent: Propappidae, checked: SEPA, code: "20360100", maitland: "20360100", nbn: ["NHMSYS0020930846", "NBNSYS0100014805"]}
  Propappus volki: {rank: species, parent: Propappus, checked: EA, code: "20360101", maitland: "20360101", nbn: ["NBNSYS0100014806"], synonyms: [Propappus volkii]}
  Naididae (including Tubificidae): {rank: family group, parent: Tubificina, synonyms: [Naididae/Tubificidae]}
  Naididae: {rank: family, parent: Naididae (including Tubificidae), checked: EA, code: "20330000", maitland: "20330000", nbn: ["NBNSYS0000042298"], synonyms: [Naidinae]}
  Amphichaeta: {rank: genus, parent: Naididae, checked: EA, nbn: ["NBNSYS0000179103"]}
  Chaetogaster: {rank: genus, parent: Naididae, checked: EA, code: "20330100", maitland: "20330100", nbn: ["NBNSYS0000180312", "NHMSYS0021048452"]}
  Chaetogaster diaphanus: {rank: species, parent: Chaetogaster, checked: EA, code: "20330102", maitland: "20330102", nbn: ["NBNSYS0000180314"]}
  Chaetogaster diastrophus: {rank: species, parent: Chaetogaster, checked: EA, code: "20330103", maitland: "20330103", nbn: ["NBNSYS0100009959"]}
  Chaetogaster limnaei: {rank: species, parent: Chaetogaster, checked: EA, code: "20330105", maitland: "20330105", nbn: ["NBNSYS0000180316", "NHMSYS0021048454"]}
  Chaetogaster cristallinus: {rank: species, parent: Chaetogaster, maitland: "20330101", nbn: ["NBNSYS0000180313", "NHMSYS0021048453"], synonyms: [Chaetogaster crystallinus]}
  Chaetogaster langi: {rank: species, parent: Chaetogaster, checked: EA, code: "20330104", maitland: "20330104", nbn: ["NBNSYS0000180315"]}
  Paranais: {rank: genus, parent: Naididae, checked: EA, code: "20330200", maitland: "20330200", nbn: ["NBNSYS0000176985"]}
  Paranais litoralis: {rank: species, parent: Paranais, checked: EA, code: "20330202", maitland: "20330202", nbn: ["NBNSYS0000176986", "NHMSYS0021048458"]}
  Paranais frici: {rank: species, parent: Paranais, checked: EA, code: "20330201", maitland: "20330201", nbn: ["NBNSYS0000185275"]}
  Paranais simplex: {rank: species, parent: Paranais, checked: EA, code: "20330203", maitland: "20330203", nbn: ["NBNSYS0100014176"]}
  Specaria: {rank: genus, parent: Naididae, checked: EA, code: "20330400", maitland: "20330400", nbn: ["NBNSYS0100015279", "NHMSYS0020930881"]}
  Specaria josinae: {rank: species, parent: Specaria, checked: EA, code: "20330401", maitland: "20330401", nbn: ["NBNSYS0100015280"]}
  Uncinais: {rank: genus, parent: Naididae, checked: EA, code: "20330500", maitland: "20330500", nbn: ["NBNSYS0000188174"]}
  Uncinais uncinata: {rank: species, parent: Uncinais, checked: EA, code: "20330501", maitland: "20330501", nbn: ["NBNSYS0000188175", "NHMSYS0021048460"]}
  Ophidonais: {rank: genus, parent: Naididae, checked: EA, code: "20330600", maitland: "20330600", nbn: ["NBNSYS0000135825", "NHMSYS0020703610"]}
  Ophidonais serpentina: {rank: species, parent: Ophidonais, checked: EA, code: "20330601", maitland: "20330601", nbn: ["NBNSYS0000022329", "NHMSYS0020461068"]}
  Nais: {rank: genus, parent: Naididae, checked: EA, code: "20330700", maitland: "20330700", nbn: ["NBNSYS0000188456", "NHMSYS0021048455"]}
  Nais alpina: {rank: species, parent: Nais, checked: EA, code: "20330701", maitland: "20330701", nbn: ["NBNSYS0100013289"]}
  Nais barbata: {rank: species, parent: Nais, checked: EA, code: "20330702", maitland: "20330702", nbn: ["NBNSYS0100013290"]}
  Nais bretscheri: {rank: species, parent: Nais, checked: EA, code: "20330703", maitland: "20330703", nbn: ["NBNSYS0100013291"], synonyms: [Nais bretscherii]}
  Nais elinguis: {rank: species, parent: Nais, checked: EA, code: "20330705", maitland: "20330705", nbn: ["NBNSYS0000188457", "NHMSYS0021048456"]}
  Nais pardalis: {rank: species, parent: Nais, checked: EA, code: "20330706", maitland: "20330706", nbn: ["NBNSYS0100013292"]}
  Nais communis group: {rank: species group, parent: Nais, checked: SEPA, code: "2033070Y", maitland: "2033070Y", synonyms: [Nais communis/variabilis]}
  Nais communis: {rank: species, parent: Nais communis group, checked: EA, code: "20330704", maitland: "20330704", nbn: ["NBNSYS0000184481"]}
  Nais variabilis: {rank: species, parent: Nais communis group, checked: EA, code: "20330709", maitland: "20330709", nbn: ["NBNSYS0000184482"]}
  Nais simplex group: {rank: species group, parent: Nais, checked: SEPA, code: "2033070Z", maitland: "2033070Z"}
  Nais simplex: {rank: species, parent: Nais simplex group, checked: EA, code: "20330708", maitland: "20330708", nbn: ["NBNSYS0100013293"]}
  Nais pseudobtusa: {rank: species, parent: Nais simplex group, checked: EA, code: "20330707", maitland: "20330707", nbn: ["NBNSYS0000022330", "NHMSYS0021048457"]}
  Nais christinae: {rank: species, parent: Nais, checked: SEPA, code: "20330711", maitland: "20330711"}
  Slavina: {rank: genus, parent: Naididae, checked: EA, code: "20330800", maitland: "20330800", nbn: ["NBNSYS0000137810", "NHMSYS0021048459"]}
  Slavina appendiculata: {rank: species, parent: Slavina, checked: EA, code: "20330801", maitland: "20330801", nbn: ["NBNSYS0000022331", "NHMSYS0020461078"]}
  Vejdovskyella: {rank: genus, parent: Naididae, checked: EA, code: "20330900", maitland: "20330900", nbn: ["NBNSYS0100016466", "NHMSYS0020930913"]}
  Vejdovskyella comata: {rank: species, parent: Vejdovskyella, checked: EA, code: "20330901", maitland: "20330901", nbn: ["NBNSYS0100016467"]}
  Vejdovskyella intermedia: {rank: species, parent: Vejdovskyella, checked: EA, code: "20330902", maitland: "20330902", nbn: ["NBNSYS0100016468"]}
  Arcteonais: {rank: genus, parent: Naididae, checked: EA, code: "20331000", maitland: "20331000", nbn: ["NBNSYS0000130489", "NHMSYS0020703549"]}
  Arcteonais lomondi: {rank: species, parent: Arcteonais, checked: EA, code: "20331001", maitland: "20331001", nbn: ["NBNSYS0000022332", "NHMSYS0020703550"], synonyms: [Arcteonais lomondii]}
  Ripistes: {rank: genus, parent: Naididae, checked: EA, code: "20331100", maitland: "20331100", nbn: ["NBNSYS0100015039", "NHMSYS0020930867"]}
  Ripistes parasita: {rank: species, parent: Ripistes, checked: EA, code: "20331101", maitland: "20331101", nbn: ["NBNSYS0100015040"]}
  Stylaria: {rank: genus, parent: Naididae, checked: EA, code: "20331200", maitland: "20331200", nbn: ["NBNSYS0000188458"]}
  Stylaria lacustris: {rank: species, parent: Stylaria, checked: EA, code: "20331201", maitland: "20331201", nbn: ["NBNSYS0000022333"]}
  Piguetiella: {rank: genus, parent: Naididae, checked: EA, code: "20331300", maitland: "20331300", nbn: ["NBNSYS0100014359", "NHMSYS0020930825"]}
  Piguetiella blanci: {rank: species, parent: Piguetiella, checked: EA, code: "20331301", maitland: "20331301", nbn: ["NBNSYS0100014360"], synonyms: [Piguetiella blancii]}
  Dero: {rank: genus, parent: Naididae, checked: EA, code: "20331400", maitland: "20331400", nbn: ["NBNSYS0100011254", "NBNSYS0100011256", "NHMSYS0020930663"]}
  Dero digitata: {rank: species, parent: Dero, checked: EA, code: "20331411", maitland: "20331411", nbn: ["NBNSYS0100011257"]}
  Dero obtusa: {rank: species, parent: Dero, checked: EA, code: "20331412", maitland: "20331412", nbn: ["NBNSYS0100011259"]}
  Aulophorus: {rank: genus, parent: Naididae, code: "20331420", maitland: "20331420", nbn: ["NBNSYS0100011255"], synonyms: [Dero (Aulophorus)]}
  Aulophorus furcatus: {rank: species, parent: Aulophorus, nbn: ["NBNSYS0100011258"], synonyms: [Dero furcata, Dero furcatus]}
  Pristina: {rank: genus, parent: Naididae, checked: EA, code: "20331500", maitland: "20331500", nbn: ["NBNSYS0100014767", "NHMSYS0020930842"]}
  Pristina aequiseta: {rank: species, parent: Pristina, checked: EA, code: "20331511", maitland: "20331501", nbn: ["NBNSYS0100014768"], synonyms: [Pristina foreli, Prisina aequiseta, Pristina forelii]}
  Pristina longiseta: {rank: species, parent: Pristina, checked: EA, code: "20331512", maitland: "20331504", nbn: ["NBNSYS0100014771"]}
  Pristinella: {rank: subgenus, parent: Pristina, code: "20331520", maitland: "2033150Z", synonyms: [Pristina idrensis group]}
  Pristina amphibiotica: {rank: species, parent: Pristinella, checked: EA, code: "20331521", maitland: "20331502", nbn: ["NBNSYS0100014769"]}
  Pristina idrensis: {rank: species, parent: Pristinella, checked: EA, maitland: "20331503", nbn: ["NBNSYS0100014770"]}
  Pristina menoni: {rank: species, parent: Pristinella, checked: EA, code: "20331523", maitland: "20331505", nbn: ["NBNSYS0100014772"]}
  Pristina jenkinae: {rank: species, parent: Pristinella, checked: SEPA, code: "20331522", maitland: "20331522"}
  Homochaeta: {rank: genus, parent: Naididae, checked: EA, code: "20330300", maitland: "20330300", nbn: ["NBNSYS0000133878", "NHMSYS0020703579"]}
  Homochaeta naidina: {rank: species, parent: Homochaeta, checked: EA, code: "20330301", maitland: "20330301", nbn: ["NBNSYS0000033069", "NHMSYS0020703580"]}
  Homochaeta setosa: {rank: species, parent: Homochaeta, checked: EA, code: "20330302", maitland: "20330302", nbn: ["NBNSYS0100012445"]}
  Tubificidae: {rank: family, parent: Naididae (including Tubificidae), checked: EA, code: "20340000", maitland: "20340000", nbn: ["NBNSYS0000042565", "NHMSYS0021048445"]}
  Tubifex: {rank: genus, parent: Tubificidae, checked: EA, code: "20340100", maitland: "20340100", nbn: ["NBNSYS0000188461"]}
  Tubifex ignotus: {rank: species, parent: Tubifex, checked: EA, code: "20340102", maitland: "20340102", nbn: ["NBNSYS0000022334", "NHMSYS0020703652"], synonyms: [Lophochaeta ignota]}
  Tubifex tubifex: {rank: species, parent: Tubifex, checked: EA, code: "20340106", maitland: "20340106", nbn: ["NBNSYS0000037053", "NHMSYS0021048488"]}
  Tubifex nerthus: {rank: species, parent: Tubifex, checked: EA, code: "20340103", maitland: "20340103", nbn: ["NBNSYS0000188068"]}
  Tubifex newaensis: {rank: species, parent: Tubifex, checked: EA, code: "20340104", maitland: "20340104", nbn: ["NBNSYS0100016382"]}
  Limnodrilus: {rank: genus, parent: Tubificidae, checked: EA, code: "20340200", maitland: "20340200", nbn: ["NBNSYS0000188459"]}
  Limnodrilus cervix: {rank: species, parent: Limnodrilus, checked: EA, code: "20340201", maitland: "20340201", nbn: ["NBNSYS0100012816", "NHMSYS0021048479"]}
  Limnodrilus claparedianus: {rank: species, parent: Limnodrilus, checked: EA, code: "20340202", maitland: "20340202", nbn: ["NBNSYS0100012817", "NHMSYS0000561568", "NHMSYS0020969693"], synonyms: [Limnodrilus claparedeianus]}
  Limnodrilus hoffmeisteri: {rank: species, parent: Limnodrilus, checked: EA, code: "20340203", maitland: "20340203", nbn: ["NBNSYS0000188460"], synonyms: [Limnodrilus hoffmeisterii]}
  Limnodrilus profundicola: {rank: species, parent: Limnodrilus, checked: EA, code: "20340204", maitland: "20340204", nbn: ["NBNSYS0000037175", "NHMSYS0020703585"]}
  Limnodrilus udekemianus: {rank: species, parent: Limnodrilus, checked: EA, code: "20340205", maitland: "20340205", nbn: ["NBNSYS0000051118", "NHMSYS0020703586"]}
  Psammoryctides: {rank: genus, parent: Tubificidae, checked: EA, code: "20340300", maitland: "20340300", nbn: ["NBNSYS0000136962", "NHMSYS0020703629"]}
  Psammoryctides albicola: {rank: species, parent: Psammoryctides, checked: EA, code: "20340301", maitland: "20340301", nbn: ["NBNSYS0100014831"]}
  Psammoryctides barbatus: {rank: species, parent: Psammoryctides, checked: EA, code: "20340302", maitland: "20340302", nbn: ["NBNSYS0000037079", "NHMSYS0020461074"]}
  Potamothrix: {rank: genus, parent: Tubificidae, checked: EA, code: "20340400", maitland: "20340400", nbn: ["NBNSYS0000136872", "NHMSYS0021048480"]}
  Potamothrix bavaricus: {rank: species, parent: Potamothrix, checked: EA, code: "20340401", maitland: "20340401", nbn: ["NBNSYS0100014744", "NBNSYS0100014751", "NHMSYS0021048481"]}
  Potamothrix hammoniensis: {rank: species, parent: Potamothrix, checked: EA, code: "20340402", maitland: "20340402", nbn: ["NBNSYS0100014752", "NHMSYS0021048484"], synonyms: [Euilyodrilus hammoniensis]}
  Potamothrix heuscheri: {rank: species, parent: Potamothrix, checked: EA, code: "20340403", maitland: "20340403", nbn: ["NBNSYS0100014753"], synonyms: [Potamothrix heuscherii]}
  Potamothrix moldaviensis: {rank: species, parent: Potamothrix, checked: EA, code: "20340404", maitland: "20340404", nbn: ["NBNSYS0000037220", "NHMSYS0021048485"]}
  Potamothrix vejdovskyi: {rank: species, parent: Potamothrix, checked: EA, code: "20340405", maitland: "20340405", nbn: ["NBNSYS0100014754"], synonyms: [Potamothrix vejdovskyii]}
  Ilyodrilus: {rank: genus, parent: Tubificidae, checked: EA, code: "20340500", maitland: "20340500", nbn: ["NBNSYS0100012585", "NHMSYS0020930735"]}
  Ilyodrilus templetoni: {rank: species, parent: Ilyodrilus, checked: EA, code: "20340501", maitland: "20340501", nbn: ["NBNSYS0100012586"], synonyms: [Tubifex templetoni, Ilyodrilus templetonii, Tubifex templetonii]}
  Peloscolex: {rank: genus group, parent: Tubificidae, checked: EA, nbn: ["NHMSYS0000561363", "NHMSYS0020930817"]}
  Spirosperma: {rank: genus, parent: Peloscolex, checked: EA, code: "20340600", maitland: "20340600", nbn: ["NBNSYS0100015378", "NHMSYS0020930886"]}
  Spirosperma ferox: {rank: species, parent: Spirosperma, checked: EA, code: "20340601", maitland: "20340601", nbn: ["NBNSYS0100015379", "NHMSYS0000561364"], synonyms: [Peloscolex ferox]}
  Embolocephalus: {rank: genus, parent: Peloscolex, checked: SEPA, code: "20341700", maitland: "20341700"}
  Embolocephalus velutinus: {rank: species, parent: Embolocephalus, checked: SEPA, code: "20341701", maitland: "20340602", nbn: ["NBNSYS0100015380"], synonyms: [Spirosperma velutinus, Peloscolex velutinus]}
  Haber: {rank: genus, parent: Tubificidae, checked: EA, code: "20340800", maitland: "20340800", nbn: ["NBNSYS0100012319", "NHMSYS0020930708"]}
  Haber speciosus: {rank: species, parent: Haber, code: "20340801", maitland: "20340801", nbn: ["NBNSYS0100012320"], synonyms: [Haber simsi, Haber simsii]}
  Aulodrilus: {rank: genus, parent: Tubificidae, checked: EA, code: "20340900", maitland: "20340900", nbn: ["NBNSYS0000130704", "NHMSYS0020703552"]}
  Aulodrilus limnobius: {rank: species, parent: Aulodrilus, checked: EA, code: "20340901", maitland: "20340901", nbn: ["NBNSYS0100009634"]}
  Aulodrilus pigueti: {rank: species, parent: Aulodrilus, checked: EA, code: "20340902", maitland: "20340902", nbn: ["NBNSYS0100009635"], synonyms: [Aulodrilus piguetii]}
  Aulodrilus pluriseta: {rank: species, parent: Aulodrilus, checked: EA, code: "20340903", maitland: "20340903", nbn: ["NBNSYS0000037336", "NHMSYS0020703553"]}
  Rhyacodrilus: {rank: genus, parent: Tubificidae, checked: EA, code: "20341100", maitland: "20341100", nbn: ["NBNSYS0000137360", "NHMSYS0020703631"]}
  Rhyacodrilus coccineus: {rank: species, parent: Rhyacodrilus, checked: EA, code: "20341101", maitland: "20341101", nbn: ["NBNSYS0000042329", "NHMSYS0020703632"]}
  Rhyacodrilus falciformis: {rank: species, parent: Rhyacodrilus, checked: EA, code: "20341102", maitland: "20341102", nbn: ["NBNSYS0100015025"]}
  Rhyacodrilus subterraneus: {rank: species, parent: Rhyacodrilus, checked: SEPA, code: "20341103", maitland: "20341103"}
  Bothrioneurum: {rank: genus, parent: Tubificidae, checked: EA, code: "20341000", maitland: "20341000", nbn: ["NBNSYS0100009677", "NHMSYS0020930631"]}
  Bothrioneurum vejdovskyanum: {rank: species, parent: Bothrioneurum, checked: EA, code: "20341001", maitland: "20341001", nbn: ["NBNSYS0100009678"]}
  Branchiura: {rank: genus, parent: Tubificidae, checked: EA, code: "20341300", maitland: "20341300", nbn: ["NHMSYS0000841317"]}
  Branchiura sowerbyi: {rank: species, parent: Branchiura, checked: SEPA, code: "20341301", maitland: "20341301", nbn: ["NBNSYS0100009740", "NHMSYS0020461052"], synonyms: [Branchiura sowerbyii]}
  Thalassodrilus: {rank: genus, parent: Tubificidae, checked: SEPA, code: "20341600", maitland: "20341600", nbn: ["NBNSYS0000187716"]}
  Thalassodrilus prostatus: {rank: species, parent: Thalassodrilus, checked: SEPA, code: "20341601", maitland: "20341601", nbn: ["NBNSYS0000187719"]}
  Heterochaeta: {rank: genus, parent: Tubificidae, checked: EA, nbn: ["NBNSYS0000182744", "NHMSYS0021048475"]}
  Heterochaeta costata: {rank: species, parent: Heterochaeta, code: "20340101", maitland: "20340101", nbn: ["NBNSYS0000178476", "NHMSYS0021048476"], synonyms: [Tubifex costatus]}
  Tubificoides: {rank: genus, parent: Tubificidae, checked: EA, code: "20340700", maitland: "20340700", nbn: ["NBNSYS0000178477"]}
  Tubificoides pseudogaster: {rank: species, parent: Tubificoides, maitland: "20340105", nbn: ["NBNSYS0100016383", "NBNSYS0000178482"], synonyms: [Tubifex pseudogaster]}
  Tubificoides benedii: {rank: species, parent: Tubificoides, maitland: "20340701", nbn: ["NBNSYS0000178479", "NBNSYS0000178480"], synonyms: [Tubificoides benedeni, Tubificoides benedi]}
  Monopylephorus: {rank: genus, parent: Tubificidae, checked: EA, code: "20341200", maitland: "20341200", nbn: ["NBNSYS0000176520"]}
  Monopylephorus irroratus: {rank: species, parent: Monopylephorus, checked: EA, code: "20341201", maitland: "20341201", nbn: ["NBNSYS0000176521"]}
  Monopylephorus rubroniveus: {rank: species, parent: Monopylephorus, checked: EA, code: "20341202", maitland: "20341202", nbn: ["NBNSYS0000176522"]}
  Phallodrilus: {rank: genus, parent: Tubificidae, checked: EA, code: "20341400", maitland: "20341400", nbn: ["NBNSYS0000185549"]}
  Phallodrilus monospermathecus: {rank: species, parent: Phallodrilus, checked: EA, code: "20341401", maitland: "20341401", nbn: ["NBNSYS0100014303", "NBNSYS0000178932"]}
  Clitellio: {rank: genus, parent: Tubificidae, checked: EA, code: "20341500", maitland: "20341500", nbn: ["NBNSYS0000180615"]}
  Clitellio arenarius: {rank: species, parent: Clitellio, checked: EA, code: "20341501", maitland: "20341501", nbn: ["NBNSYS0000174636", "NHMSYS0021048477"]}
  Lumbricina: {rank: suborder, parent: Oligochaeta, checked: EA, code: "20400000", maitland: "20400000", nbn: ["NBNSYS0000160344"]}
  Lumbricidae (including Glossoscolecidae): {rank: family group, parent: Lumbricina, code: "204Z0000", maitland: "204Z0000"}
  Lumbricidae: {rank: family, parent: Lumbricidae (including Glossoscolecidae), code: "20420000", nbn: ["NBNSYS0000042293", "NHMSYS0020475544", "NHMSYS0020475545"], synonyms: [Lumbricidae (epilobous type), Lumbricidae (tanylobous type)]}
  Eiseniella: {rank: genus, parent: Lumbricidae, checked: EA, code: "20420400", maitland: "20420400", nbn: ["NBNSYS0000132740", "NHMSYS0020703563"]}
  Eiseniella tetraedra: {rank: species, parent: Eiseniella, checked: EA, code: "20420401", maitland: "20420401", nbn: ["NBNSYS0000022335"], synonyms: [Eiseniella tetrahedra]}
  Octolasion: {rank: genus, parent: Lumbricidae, checked: SEPA, code: "20420700", maitland: "20420700"}
  Octolasion cyaneum: {rank: species, parent: Octolasion, checked: EA, code: "20420701", maitland: "20420701", nbn: ["NBNSYS0000022360"]}
  Octolasion tyrtaeum: {rank: species, parent: Octolasion, checked: EA, code: "20420702", maitland: "20420702", nbn: ["NBNSYS0000102482", "NHMSYS0020475556", "NHMSYS0020475557", "NHMSYS0021013459", "NBNSYS0000022361"], synonyms: [Octolasion lacteum, Octolasion tyrtaeum subsp. tyrtaeum]}
  Allolobophora: {rank: genus, parent: Lumbricidae, checked: EA, code: "20420100", maitland: "20420100", nbn: ["NBNSYS0000130117", "NHMSYS0020703541"]}
  Allolobophora chlorotica: {rank: species, parent: Allolobophora, checked: EA, code: "20420101", maitland: "20420101", nbn: ["NBNSYS0000022337", "NHMSYS0020475471", "NHMSYS0020475472"], synonyms: [Allolobophora chlorotica - pigmented, Allolobophora chlorotica - unpigmented]}
  Aporrectodea: {rank: genus, parent: Lumbricidae, checked: EA, code: "20420200", maitland: "20420200", nbn: ["NBNSYS0100009427", "NHMSYS0020475476"], synonyms: [Aparrectodea]}
  Aporrectodea rosea: {rank: species, parent: Aporrectodea, checked: EA, maitland: "20420102", nbn: ["NBNSYS0100009298", "NHMSYS0020475484", "NBNSYS0000022342"], synonyms: [Allolobophora rosea]}
  Aporrectodea caliginosa: {rank: species, parent: Aporrectodea, checked: EA, code: "20420201", maitland: "20420201", nbn: ["NBNSYS0100009428", "NHMSYS0020475477", "NHMSYS0020475481", "NHMSYS0020475480", "NHMSYS0020475478", "NHMSYS0020475479", "NHMSYS0021193893", "NBNSYS0000142157"], synonyms: [Aparrectodea calignosa, Aporrectodea caliginosa subsp. turgida, Aporrectodea caliginosa subsp. tuberculata, Aporrectodea caliginosa subsp. nocturna, Aporrectodea caliginosa subsp. trapezoides]}
  Aporrectodea icterica: {rank: species, parent: Aporrectodea, checked: EA, nbn: ["NHMSYS0020475482", "NBNSYS0000022339"]}
  Aporrectodea longa: {rank: species, parent: Aporrectodea, checked: EA, nbn: ["NHMSYS0020475483", "NBNSYS0000022341"]}
  Dendrobaena: {rank: genus, parent: Lumbricidae, checked: EA, maitland: "20420300", nbn: ["NBNSYS0000132306", "NHMSYS0020703558"]}
  Dendrobaena attemsi: {rank: species, parent: Dendrobaena, checked: EA, nbn: ["NHMSYS0020475517", "NBNSYS0000022343"]}
  Dendrobaena octaedra: {rank: species, parent: Dendrobaena, checked: EA, nbn: ["NHMSYS0020475518", "NBNSYS0000022344"]}
  Dendrodrilus: {rank: genus, parent: Lumbricidae, checked: EA, code: "20420800", maitland: "20420800", nbn: ["NBNSYS0000132312", "NHMSYS0021193770"]}
  Dendrodrilus rubidus: {rank: species, parent: Dendrodrilus, checked: EA, code: "20420801", maitland: "20420801", nbn: ["NBNSYS0100011234", "NBNSYS0000022346", "NHMSYS0021193782"], synonyms: [Dendrobaena rubida]}
  Helodrilus: {rank: genus, parent: Lumbricidae, checked: EA, code: "20420500", maitland: "20420500", nbn: ["NBNSYS0000133716", "NHMSYS0020703578"]}
  Helodrilus oculatus: {rank: species, parent: Helodrilus, checked: EA, code: "20420501", maitland: "20420501", nbn: ["NBNSYS0000022352"]}
  Lumbricus: {rank: genus, parent: Lumbricidae, checked: EA, code: "20420600", maitland: "20420600", nbn: ["NBNSYS0000041652", "NHMSYS0020703592"]}
  Lumbricus rubellus: {rank: species, parent: Lumbricus, checked: EA, code: "20420601", maitland: "20420601", nbn: ["NBNSYS0000022357"]}
  Lumbricus castaneus: {rank: species, parent: Lumbricus, checked: EA, nbn: ["NHMSYS0020475546", "NBNSYS0000022353"]}
  Lumbricus eiseni: {rank: species, parent: Lumbricus, checked: EA, nbn: ["NBNSYS0000022354", "NHMSYS0021193776"]}
  Lumbricus festivus: {rank: species, parent: Lumbricus, checked: EA, nbn: ["NHMSYS0020475547", "NBNSYS0000022355"]}
  Lumbricus friendi: {rank: species, parent: Lumbricus, checked: EA, nbn: ["NBNSYS0000022356"]}
  Lumbricus terrestris: {rank: species, parent: Lumbricus, checked: EA, nbn: ["NBNSYS0000022358"]}
  Eisenia: {rank: genus, parent: Lumbricidae, checked: EA, nbn: ["NBNSYS0000132739", "NHMSYS0020703562"]}
  Eisenia fetida: {rank: species, parent: Eisenia, checked: EA, nbn: ["NBNSYS0000022348"]}
  Eisenia andrei: {rank: species, parent: Eisenia, checked: EA, nbn: ["NHMSYS0020475524"]}
  Satchellius: {rank: genus, parent: Lumbricidae, checked: EA, nbn: ["NBNSYS0000137525", "NHMSYS0020703638"]}
  Satchellius mammalis: {rank: species, parent: Satchellius, checked: EA, nbn: ["NBNSYS0000022362"]}
  Glossoscolecidae: {rank: family, parent: Lumbricidae (including Glossoscolecidae), code: "20410000", maitland: "20410000", nbn: ["NBNSYS0000160067"]}
  Sparganophilus: {rank: genus, parent: Glossoscolecidae, checked: EA, code: "20410100", maitland: "20410100", nbn: ["NBNSYS0000137857", "NHMSYS0020703641"]}
  Sparganophilus tamesis: {rank: species, parent: Sparganophilus, checked: EA, code: "20410101", maitland: "20410101", nbn: ["NBNSYS0100015278", "NBNSYS0000022336"]}
  Polychaeta: {rank: class, parent: Annelida, code: "18000000", maitland: "18000000", nbn: ["NBNSYS0000160763", "NHMSYS0021048494"]}
  Terebellida: {rank: order, parent: Polychaeta, checked: EA, nbn: ["NBNSYS0000161109", "NHMSYS0021048664"]}
  Ampharetidae: {rank: family, parent: Terebellida, checked: EA, nbn: ["NBNSYS0000159351", "NHMSYS0021048707"]}
  Hypania: {rank: genus, parent: Ampharetidae, checked: EA, nbn: ["NHMSYS0000561439", "NHMSYS0021048725"]}
  Hypania invalida: {rank: species, parent: Hypania, checked: EA, nbn: ["NHMSYS0000561440", "NHMSYS0021048729"]}
  Phyllodocida: {rank: order, parent: Polychaeta, checked: EA, nbn: ["NBNSYS0000177190", "NHMSYS0021048831"]}
  Nereididae: {rank: family, parent: Phyllodocida, checked: EA, maitland: "18010000", nbn: ["NBNSYS0000176691", "NBNSYS0000176692", "NHMSYS0021048964"], synonyms: [Nereidae]}
  Hediste: {rank: genus, parent: Nereididae}
  Hediste diversicolor: {rank: species, parent: Hediste, code: "18010101", maitland: "18010101", nbn: ["NBNSYS0000176699", "NHMSYS0020703577"], synonyms: [Nereis diversicolor]}
  Nereis: {rank: genus, parent: Nereididae, checked: EA, code: "18010100", maitland: "18010100", nbn: ["NBNSYS0000176698"]}
  Capitellida: {rank: order, parent: Polychaeta, checked: EA, nbn: ["NBNSYS0000159581"]}
  Capitellidae: {rank: family, parent: Capitellida, checked: EA, maitland: "18030000", nbn: ["NBNSYS0000174349", "NHMSYS0021049328"]}
  Heteromastus: {rank: genus, parent: Capitellidae, checked: EA, code: "18030100", maitland: "18030100", nbn: ["NBNSYS0000182769", "NHMSYS0021049335"]}
  Heteromastus filiformis: {rank: species, parent: Heteromastus, checked: EA, code: "18030101", maitland: "18030101", nbn: ["NBNSYS0000175756"]}
  Sabellida: {rank: order, parent: Polychaeta, checked: EA, nbn: ["NBNSYS0000160916"]}
  Sabellidae: {rank: family, parent: Sabellida, checked: EA, maitland: "18040000", nbn: ["NBNSYS0000177766", "NHMSYS0021049245"]}
  Manayunkia: {rank: genus, parent: Sabellidae, checked: EA, code: "18040100", maitland: "18040100", nbn: ["NBNSYS0000176361", "NHMSYS0021049231"]}
  Manayunkia aestuarina: {rank: species, parent: Manayunkia, checked: EA, code: "18040101", maitland: "18040101", nbn: ["NBNSYS0000176362"]}
  Spionida: {rank: order, parent: Polychaeta, checked: EA, nbn: ["NBNSYS0000161039", "NHMSYS0021048582"]}
  Spionidae: {rank: family, parent: Spionida, checked: EA, maitland: "18020000", nbn: ["NBNSYS0000178091", "NHMSYS0021048593"]}
  Pygospio: {rank: genus, parent: Spionidae, checked: EA, code: "18020100", maitland: "18020100", nbn: ["NBNSYS0000177611"]}
  Pygospio elegans: {rank: species, parent: Pygospio, checked: EA, code: "18020101", maitland: "18020101", nbn: ["NBNSYS0000177612"]}
  Aphanoneura: {rank: class, parent: Annelida, code: "19000000", maitland: "19000000", nbn: ["NBNSYS0100009447"]}
  Aeolosomatida: {rank: order, parent: Aphanoneura, checked: EA, code: "19100000", maitland: "19100000", nbn: ["NBNSYS0100009288"]}
  Aeolosomatidae: {rank: family, parent: Aeolosomatida, checked: EA, code: "19110000", maitland: "19110000", nbn: ["NBNSYS0100009289"]}
  Aeolosoma: {rank: genus, parent: Aeolosomatidae, checked: EA, code: "19110100", maitland: "19110100", nbn: ["NBNSYS0100009281", "NHMSYS0020930599"]}
  Aeolosoma beddardi: {rank: species, parent: Aeolosoma, checked: EA, code: "19110101", maitland: "19110101"}
  Aeolosoma headleyi: {rank: species, parent: Aeolosoma, checked: EA, code: "19110102", maitland: "19110102", nbn: ["NBNSYS0100009283"]}
  Aeolosoma hemprichi: {rank: species, parent: Aeolosoma, checked: EA, code: "19110103", maitland: "19110103", nbn: ["NBNSYS0100009284"]}
  Aeolosoma quaternarium: {rank: species, parent: Aeolosoma, checked: EA, code: "19110104", maitland: "19110104", nbn: ["NBNSYS0100009285"]}
  Aeolosoma tenebrarum: {rank: species, parent: Aeolosoma, checked: EA, code: "19110105", maitland: "19110105", nbn: ["NBNSYS0100009286"]}
  Aeolosoma variegatum: {rank: species, parent: Aeolosoma, checked: EA, code: "19110106", maitland: "19110106", nbn: ["NBNSYS0100009287"]}
