format: 1
title: Segmented worms
credit: >-
  Names and hierarchy are model-compiled. Furse codes, Maitland codes and NBN keys are from
  aquaMetrics/rict (MIT or GPL-3) and SEPA's taxon dictionary in
  aquaMetrics/macroinvertebrateMetrics (MIT, Scottish Environment Protection Agency). Further NBN
  keys are from Environment Agency data in APEM-LTD/hetoolkit (Open Government Licence 3.0).
taxa:
  Polychaeta: {rank: class, parent: Annelida, code: "18000000", maitland: "18000000", nbn: ["NBNSYS0000160763"]}
  Ampharetidae: {rank: family, parent: Polychaeta}
  Hypania: {rank: genus, parent: Ampharetidae}
  Hypania invalida: {rank: species, parent: Hypania}
  Nereididae: {rank: family, parent: Polychaeta, maitland: "18010000", nbn: ["NBNSYS0000176691"], synonyms: [Nereidae]}
  Aphanoneura: {rank: class, parent: Annelida, code: "19000000", maitland: "19000000", nbn: ["NBNSYS0100009447"]}
  Aeolosomatidae: {rank: family, parent: Aphanoneura, code: "19110000", maitland: "19110000", nbn: ["NBNSYS0100009282", "NBNSYS0100009289"]}
  Aeolosoma: {rank: genus, parent: Aeolosomatidae, code: "19110100", maitland: "19110100", nbn: ["NBNSYS0100009274", "NBNSYS0100009281"]}
  Branchiobdellida: {rank: subclass, parent: Clitellata, code: "21000000", maitland: "21000000", nbn: ["NBNSYS0100009738"]}
  Branchiobdellidae: {rank: family, parent: Branchiobdellida, maitland: "21010000", nbn: ["NBNSYS0100009739"]}
  Branchiobdella: {rank: genus, parent: Branchiobdellidae, code: "21010100", maitland: "21010100", nbn: ["NBNSYS0100009736"]}
  Oligochaeta: {rank: subclass, parent: Clitellata, code: "20000000", maitland: "20000000", nbn: ["NBNSYS0000022328"], synonyms: [Annelida (Oligochaeta)]}
  Lumbriculidae: {rank: family, parent: Oligochaeta, code: "20110000", maitland: "20110000", nbn: ["NBNSYS0000037208"]}
  Lumbriculus group: {rank: genus group, parent: Lumbriculidae, code: "20110Z00", maitland: "20110Z00"}
  Lumbriculus: {rank: genus, parent: Lumbriculus group, code: "20110100", maitland: "20110100", nbn: ["NBNSYS0000134753"]}
  Lumbriculus variegatus: {rank: species, parent: Lumbriculus, code: "20110101", maitland: "20110101", nbn: ["NBNSYS0000037014"]}
  Rhynchelmis: {rank: genus, parent: Lumbriculidae, code: "20110500", maitland: "20110500", nbn: ["NBNSYS0100015027"]}
  Rhynchelmis limosella: {rank: species, parent: Rhynchelmis, code: "20110501", maitland: "20110501", nbn: ["NBNSYS0100015028"]}
  Stylodrilus: {rank: genus, parent: Lumbriculidae, code: "20110300", maitland: "20110300", nbn: ["NBNSYS0000138104"]}
  Stylodrilus brachystylus: {rank: species, parent: Stylodrilus, code: "20110301", maitland: "20110301", nbn: ["NBNSYS0100015937", "NBNSYS0100015944"]}
  Stylodrilus heringianus: {rank: species, parent: Stylodrilus, code: "20110302", maitland: "20110302", nbn: ["NBNSYS0000037072"]}
  Stylodrilus lemani: {rank: species, parent: Stylodrilus, code: "20110601", maitland: "20110303", nbn: ["NBNSYS0100015938", "NBNSYS0100015945"], synonyms: [Bythonomus lemani]}
  Stylodrilus parvus: {rank: species, parent: Stylodrilus, code: "20110304", maitland: "20110304", nbn: ["NBNSYS0100015946"]}
  Eclipidrilus: {rank: genus, parent: Lumbriculidae, code: "20110400", maitland: "20110400", nbn: ["NBNSYS0100011481"]}
  Eclipidrilus lacustris: {rank: species, parent: Eclipidrilus, code: "20110401", maitland: "20110401", nbn: ["NBNSYS0100011475", "NBNSYS0100011482"]}
  Trichodrilus: {rank: genus, parent: Lumbriculidae, code: "20110200", maitland: "20110200", nbn: ["NBNSYS0100016341"]}
  Haplotaxidae: {rank: family, parent: Oligochaeta, code: "20210000", maitland: "20210000", nbn: ["NBNSYS0100012393", "NBNSYS0100012400"]}
  Haplotaxis: {rank: genus, parent: Haplotaxidae, code: "20210100", maitland: "20210100", nbn: ["NBNSYS0100012402"]}
  Haplotaxis gordioides: {rank: species, parent: Haplotaxis, code: "20210101", maitland: "20210101", nbn: ["NBNSYS0100012396", "NBNSYS0100012403"]}
  Dorydrilidae: {rank: family, parent: Oligochaeta, code: "20320000", maitland: "20320000", nbn: ["NBNSYS0100011450"]}
  Enchytraeidae (including Propappidae): {rank: family group, parent: Oligochaeta, code: "203Z0000", maitland: "203Z0000"}
  Enchytraeidae: {rank: family, parent: Enchytraeidae (including Propappidae), code: "20310000", nbn: ["NBNSYS0000037043"]}
  Cernosvitoviella: {rank: genus, parent: Enchytraeidae, code: "20310200", maitland: "20310200", nbn: ["NBNSYS0000180293"]}
  Cognettia: {rank: genus, parent: Enchytraeidae, code: "20310400", maitland: "20310400", nbn: ["NBNSYS0000180649"]}
  Enchytraeus: {rank: genus, parent: Enchytraeidae, code: "20310700", maitland: "20310700", nbn: ["NBNSYS0000181626"]}
  Fridericia: {rank: genus, parent: Enchytraeidae, code: "20311200", maitland: "20311200", nbn: ["NBNSYS0000175374"]}
  Henlea: {rank: genus, parent: Enchytraeidae, code: "20310500", maitland: "20310500", nbn: ["NBNSYS0000182698"]}
  Lumbricillus: {rank: genus, parent: Enchytraeidae, code: "20310800", maitland: "20310800", nbn: ["NBNSYS0000176262"]}
  Marionina: {rank: genus, parent: Enchytraeidae, code: "20311000", maitland: "20311000", nbn: ["NBNSYS0000183924"]}
  Mesenchytraeus: {rank: genus, parent: Enchytraeidae, code: "20311300", maitland: "20311300", nbn: ["NHMSYS0020703597"]}
  Propappidae: {rank: family, parent: Enchytraeidae (including Propappidae), code: "20360000", maitland: "20360000", nbn: ["NHMSYS0020959091"]}
  Propappus: {rank: genus, parent: Propappidae, code: "20360100", maitland: "20360100", nbn: ["NHMSYS0020930846"]}
  Propappus volki: {rank: species, parent: Propappus, code: "20360101", maitland: "20360101", nbn: ["NBNSYS0100014806"]}
  Naididae (including Tubificidae): {rank: family group, parent: Oligochaeta, synonyms: [Naididae/Tubificidae]}
  Naididae: {rank: family, parent: Naididae (including Tubificidae), code: "20330000", maitland: "20330000", nbn: ["NBNSYS0000042298"], synonyms: [Naidinae]}
  Amphichaeta: {rank: genus, parent: Naididae}
  Chaetogaster: {rank: genus, parent: Naididae, code: "20330100", maitland: "20330100", nbn: ["NBNSYS0000180312"]}
  Chaetogaster diaphanus: {rank: species, parent: Chaetogaster, code: "20330102", maitland: "20330102", nbn: ["NBNSYS0000180314"]}
  Chaetogaster diastrophus: {rank: species, parent: Chaetogaster, code: "20330103", maitland: "20330103", nbn: ["NBNSYS0100009959"]}
  Chaetogaster limnaei: {rank: species, parent: Chaetogaster, code: "20330105", maitland: "20330105", nbn: ["NBNSYS0000180316"]}
  Paranais: {rank: genus, parent: Naididae, code: "20330200", maitland: "20330200", nbn: ["NBNSYS0000176985"]}
  Paranais litoralis: {rank: species, parent: Paranais, code: "20330202", maitland: "20330202", nbn: ["NBNSYS0000176986"]}
  Specaria: {rank: genus, parent: Naididae, code: "20330400", maitland: "20330400", nbn: ["NBNSYS0100015279"]}
  Specaria josinae: {rank: species, parent: Specaria, code: "20330401", maitland: "20330401", nbn: ["NBNSYS0100015273", "NBNSYS0100015280"]}
  Uncinais: {rank: genus, parent: Naididae, code: "20330500", maitland: "20330500", nbn: ["NBNSYS0000188174"]}
  Uncinais uncinata: {rank: species, parent: Uncinais, code: "20330501", maitland: "20330501", nbn: ["NBNSYS0000188175"]}
  Ophidonais: {rank: genus, parent: Naididae, code: "20330600", maitland: "20330600", nbn: ["NBNSYS0000135825"]}
  Ophidonais serpentina: {rank: species, parent: Ophidonais, code: "20330601", maitland: "20330601", nbn: ["NBNSYS0000022329"]}
  Nais: {rank: genus, parent: Naididae, code: "20330700", maitland: "20330700", nbn: ["NBNSYS0000188456"]}
  Nais alpina: {rank: species, parent: Nais, code: "20330701", maitland: "20330701", nbn: ["NBNSYS0100013282", "NBNSYS0100013289"]}
  Nais barbata: {rank: species, parent: Nais, code: "20330702", maitland: "20330702", nbn: ["NBNSYS0100013290"]}
  Nais bretscheri: {rank: species, parent: Nais, code: "20330703", maitland: "20330703", nbn: ["NBNSYS0100013284", "NBNSYS0100013291"]}
  Nais elinguis: {rank: species, parent: Nais, code: "20330705", maitland: "20330705", nbn: ["NBNSYS0000188457"]}
  Nais pardalis: {rank: species, parent: Nais, code: "20330706", maitland: "20330706", nbn: ["NBNSYS0100013285", "NBNSYS0100013292"]}
  Nais communis group: {rank: species group, parent: Nais, code: "2033070Y", maitland: "2033070Y", synonyms: [Nais communis/variabilis]}
  Nais communis: {rank: species, parent: Nais communis group, code: "20330704", maitland: "20330704", nbn: ["NBNSYS0000184481"]}
  Nais variabilis: {rank: species, parent: Nais communis group, code: "20330709", maitland: "20330709", nbn: ["NBNSYS0000184482"]}
  Nais simplex group: {rank: species group, parent: Nais, code: "2033070Z", maitland: "2033070Z"}
  Nais simplex: {rank: species, parent: Nais simplex group, code: "20330708", maitland: "20330708", nbn: ["NBNSYS0100013293"]}
  Nais pseudobtusa: {rank: species, parent: Nais simplex group, code: "20330707", maitland: "20330707", nbn: ["NBNSYS0000022330"]}
  Slavina: {rank: genus, parent: Naididae, code: "20330800", maitland: "20330800", nbn: ["NBNSYS0000137810"]}
  Slavina appendiculata: {rank: species, parent: Slavina, code: "20330801", maitland: "20330801", nbn: ["NBNSYS0000022331"]}
  Vejdovskyella: {rank: genus, parent: Naididae, code: "20330900", maitland: "20330900", nbn: ["NBNSYS0100016466"]}
  Vejdovskyella comata: {rank: species, parent: Vejdovskyella, code: "20330901", maitland: "20330901", nbn: ["NBNSYS0100016460", "NBNSYS0100016467"]}
  Vejdovskyella intermedia: {rank: species, parent: Vejdovskyella, code: "20330902", maitland: "20330902", nbn: ["NBNSYS0100016461", "NBNSYS0100016468"]}
  Arcteonais: {rank: genus, parent: Naididae, code: "20331000", maitland: "20331000", nbn: ["NBNSYS0000130489"]}
  Arcteonais lomondi: {rank: species, parent: Arcteonais, code: "20331001", maitland: "20331001", nbn: ["NBNSYS0000022332"]}
  Ripistes: {rank: genus, parent: Naididae, code: "20331100", maitland: "20331100", nbn: ["NBNSYS0100015039"]}
  Ripistes parasita: {rank: species, parent: Ripistes, code: "20331101", maitland: "20331101", nbn: ["NBNSYS0100015033", "NBNSYS0100015040"]}
  Stylaria: {rank: genus, parent: Naididae, code: "20331200", maitland: "20331200", nbn: ["NBNSYS0000188458"]}
  Stylaria lacustris: {rank: species, parent: Stylaria, code: "20331201", maitland: "20331201", nbn: ["NBNSYS0000022333"]}
  Piguetiella: {rank: genus, parent: Naididae, code: "20331300", maitland: "20331300", nbn: ["NBNSYS0100014359"]}
  Piguetiella blanci: {rank: species, parent: Piguetiella, code: "20331301", maitland: "20331301", nbn: ["NBNSYS0100014353", "NBNSYS0100014360"]}
  Dero: {rank: genus, parent: Naididae, code: "20331400", maitland: "20331400", nbn: ["NBNSYS0100011254"]}
  Dero digitata: {rank: species, parent: Dero, code: "20331411", maitland: "20331411", nbn: ["NBNSYS0100011250", "NBNSYS0100011257"]}
  Dero obtusa: {rank: species, parent: Dero, code: "20331412", maitland: "20331412", nbn: ["NBNSYS0100011259"]}
  Aulophorus: {rank: genus, parent: Naididae, code: "20331420", maitland: "20331420", nbn: ["NBNSYS0100011255"]}
  Aulophorus furcatus: {rank: species, parent: Aulophorus, synonyms: [Dero furcata]}
  Pristina: {rank: genus, parent: Naididae, code: "20331500", maitland: "20331500", nbn: ["NBNSYS0100014767"]}
  Pristina aequiseta: {rank: species, parent: Pristina, code: "20331511", maitland: "20331501", nbn: ["NBNSYS0100014761", "NBNSYS0100014768"], synonyms: [Pristina foreli]}
  Pristina longiseta: {rank: species, parent: Pristina, code: "20331512", maitland: "20331504", nbn: ["NBNSYS0100014771"]}
  Pristinella: {rank: subgenus, parent: Pristina, code: "20331520", maitland: "2033150Z", synonyms: [Pristina idrensis group]}
  Tubificidae: {rank: family, parent: Naididae (including Tubificidae), code: "20340000", maitland: "20340000", nbn: ["NBNSYS0000042565"]}
  Tubifex: {rank: genus, parent: Tubificidae, code: "20340100", maitland: "20340100", nbn: ["NBNSYS0000188461"]}
  Tubifex ignotus: {rank: species, parent: Tubifex, code: "20340102", maitland: "20340102", nbn: ["NBNSYS0000022334"], synonyms: [Lophochaeta ignota]}
  Tubifex tubifex: {rank: species, parent: Tubifex, code: "20340106", maitland: "20340106", nbn: ["NBNSYS0000037053"]}
  Limnodrilus: {rank: genus, parent: Tubificidae, code: "20340200", maitland: "20340200", nbn: ["NBNSYS0000188459"]}
  Limnodrilus cervix: {rank: species, parent: Limnodrilus, code: "20340201", maitland: "20340201", nbn: ["NBNSYS0100012809", "NBNSYS0100012816"]}
  Limnodrilus claparedianus: {rank: species, parent: Limnodrilus, code: "20340202", maitland: "20340202", nbn: ["NBNSYS0100012810", "NBNSYS0100012817"], synonyms: [Limnodrilus claparedeianus]}
  Limnodrilus hoffmeisteri: {rank: species, parent: Limnodrilus, code: "20340203", maitland: "20340203", nbn: ["NBNSYS0000188460"]}
  Limnodrilus profundicola: {rank: species, parent: Limnodrilus, code: "20340204", maitland: "20340204", nbn: ["NBNSYS0000037175"]}
  Limnodrilus udekemianus: {rank: species, parent: Limnodrilus, code: "20340205", maitland: "20340205", nbn: ["NBNSYS0000051118"]}
  Psammoryctides: {rank: genus, parent: Tubificidae, code: "20340300", maitland: "20340300", nbn: ["NBNSYS0000136962"]}
  Psammoryctides albicola: {rank: species, parent: Psammoryctides, code: "20340301", maitland: "20340301", nbn: ["NBNSYS0100014824", "NBNSYS0100014831"]}
  Psammoryctides barbatus: {rank: species, parent: Psammoryctides, code: "20340302", maitland: "20340302", nbn: ["NBNSYS0000037079"]}
  Potamothrix: {rank: genus, parent: Tubificidae, code: "20340400", maitland: "20340400", nbn: ["NBNSYS0000136872"]}
  Potamothrix bavaricus: {rank: species, parent: Potamothrix, code: "20340401", maitland: "20340401", nbn: ["NBNSYS0100014744", "NBNSYS0100014751"]}
  Potamothrix hammoniensis: {rank: species, parent: Potamothrix, code: "20340402", maitland: "20340402", nbn: ["NBNSYS0100014745", "NBNSYS0100014752"], synonyms: [Euilyodrilus hammoniensis]}
  Potamothrix heuscheri: {rank: species, parent: Potamothrix, code: "20340403", maitland: "20340403", nbn: ["NBNSYS0100014746", "NBNSYS0100014753"]}
  Potamothrix moldaviensis: {rank: species, parent: Potamothrix, code: "20340404", maitland: "20340404", nbn: ["NBNSYS0000037220"]}
  Potamothrix vejdovskyi: {rank: species, parent: Potamothrix, code: "20340405", maitland: "20340405", nbn: ["NBNSYS0100014747", "NBNSYS0100014754"]}
  Ilyodrilus: {rank: genus, parent: Tubificidae, code: "20340500", maitland: "20340500", nbn: ["NBNSYS0100012585"]}
  Ilyodrilus templetoni: {rank: species, parent: Ilyodrilus, code: "20340501", maitland: "20340501", nbn: ["NBNSYS0100012586"], synonyms: [Tubifex templetoni]}
  Spirosperma: {rank: genus, parent: Tubificidae, code: "20340600", maitland: "20340600", nbn: ["NBNSYS0100015378"]}
  Spirosperma ferox: {rank: species, parent: Spirosperma, code: "20340601", maitland: "20340601", nbn: ["NBNSYS0100015372", "NBNSYS0100015379"], synonyms: [Peloscolex ferox]}
  Embolocephalus: {rank: genus, parent: Tubificidae, code: "20341700", maitland: "20341700"}
  Embolocephalus velutinus: {rank: species, parent: Embolocephalus, code: "20341701", maitland: "20340602", nbn: ["NBNSYS0100015373", "NBNSYS0100015380"], synonyms: [Spirosperma velutinus, Peloscolex velutinus]}
  Haber: {rank: genus, parent: Tubificidae, code: "20340800", maitland: "20340800", nbn: ["NBNSYS0100012319"]}
  Haber speciosus: {rank: species, parent: Haber, code: "20340801", maitland: "20340801", nbn: ["NBNSYS0100012313", "NBNSYS0100012320"], synonyms: [Haber simsi]}
  Aulodrilus: {rank: genus, parent: Tubificidae, code: "20340900", maitland: "20340900", nbn: ["NBNSYS0000130704"]}
  Aulodrilus limnobius: {rank: species, parent: Aulodrilus, code: "20340901", maitland: "20340901", nbn: ["NBNSYS0100009627", "NBNSYS0100009634"]}
  Aulodrilus pigueti: {rank: species, parent: Aulodrilus, code: "20340902", maitland: "20340902", nbn: ["NBNSYS0100009635"]}
  Aulodrilus pluriseta: {rank: species, parent: Aulodrilus, code: "20340903", maitland: "20340903", nbn: ["NBNSYS0000037336"]}
  Rhyacodrilus: {rank: genus, parent: Tubificidae, code: "20341100", maitland: "20341100", nbn: ["NBNSYS0000137360"]}
  Rhyacodrilus coccineus: {rank: species, parent: Rhyacodrilus, code: "20341101", maitland: "20341101", nbn: ["NBNSYS0000042329"]}
  Rhyacodrilus falciformis: {rank: species, parent: Rhyacodrilus, code: "20341102", maitland: "20341102", nbn: ["NBNSYS0100015018", "NBNSYS0100015025"]}
  Bothrioneurum: {rank: genus, parent: Tubificidae, code: "20341000", maitland: "20341000", nbn: ["NBNSYS0100009677"]}
  Bothrioneurum vejdovskyanum: {rank: species, parent: Bothrioneurum, code: "20341001", maitland: "20341001", nbn: ["NBNSYS0100009678"]}
  Branchiura: {rank: genus, parent: Tubificidae, code: "20341300", maitland: "20341300", nbn: ["NHMSYS0000841317"]}
  Branchiura sowerbyi: {rank: species, parent: Branchiura, code: "20341301", maitland: "20341301", nbn: ["NBNSYS0100009733", "NBNSYS0100009740"]}
  Thalassodrilus: {rank: genus, parent: Tubificidae, code: "20341600", maitland: "20341600", nbn: ["NBNSYS0000187716"]}
  Thalassodrilus prostatus: {rank: species, parent: Thalassodrilus, code: "20341601", maitland: "20341601", nbn: ["NBNSYS0000187719"]}
  Lumbricidae (including Glossoscolecidae): {rank: family group, parent: Oligochaeta, code: "204Z0000", maitland: "204Z0000"}
  Lumbricidae: {rank: family, parent: Lumbricidae (including Glossoscolecidae), code: "20420000", nbn: ["NBNSYS0000042293"]}
  Eiseniella: {rank: genus, parent: Lumbricidae, code: "20420400", maitland: "20420400", nbn: ["NBNSYS0000132740"]}
  Eiseniella tetraedra: {rank: species, parent: Eiseniella, code: "20420401", maitland: "20420401", nbn: ["NBNSYS0000022335"]}
  Glossoscolecidae: {rank: family, parent: Lumbricidae (including Glossoscolecidae), code: "20410000", maitland: "20410000", nbn: ["NBNSYS0000160067"]}
