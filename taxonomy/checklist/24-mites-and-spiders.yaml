format: 1
title: Mites and spiders
credit: >-
  Names and hierarchy are model-compiled. Furse codes, Maitland codes and NBN keys are from
  aquaMetrics/rict (MIT or GPL-3) and SEPA's taxon dictionary in
  aquaMetrics/macroinvertebrateMetrics (MIT, Scottish Environment Protection Agency). Further NBN
  keys are from Environment Agency data in APEM-LTD/hetoolkit (Open Government Licence 3.0).
taxa:
  Acari: {rank: subclass, parent: Arachnida, nbn: ["NHMSYS0020954796"], synonyms: [Acarina]}
  Trombidiformes: {rank: order, parent: Acari}
  Hydracarina: {rank: suborder, parent: Trombidiformes, code: "24000000", maitland: "24000000", nbn: ["NBNSYS0100012468", "NBNSYS0100012475"], synonyms: [Hydrachnidia, Hydrachnellae]}
  Hydrovolziidae: {rank: family, parent: Hydracarina, code: "24110000", maitland: "24110000", nbn: ["NBNSYS0000160192"]}
  Hydrachnidae: {rank: family, parent: Hydracarina, code: "24210000", maitland: "24210000", nbn: ["NBNSYS0100012501"]}
  Hydrachna: {rank: genus, parent: Hydrachnidae, code: "24210100", maitland: "24210100", nbn: ["NBNSYS0100012476"]}
  Limnocharidae: {rank: family, parent: Hydracarina, code: "24310000", maitland: "24310000", nbn: ["NBNSYS0100012814"]}
  Limnochares: {rank: genus, parent: Limnocharidae, code: "24310100", maitland: "24310100", nbn: ["NBNSYS0100012812"]}
  Limnochares aquatica: {rank: species, parent: Limnochares, code: "24310101", maitland: "24310101", nbn: ["NBNSYS0100012813"]}
  Eylaidae: {rank: family, parent: Hydracarina, code: "24320000", maitland: "24320000", nbn: ["NBNSYS0100011921"]}
  Eylais: {rank: genus, parent: Eylaidae, code: "24320100", maitland: "24320100", nbn: ["NBNSYS0100011922"]}
  Hydryphantidae: {rank: family, parent: Hydracarina, code: "24410000", maitland: "24410000", nbn: ["NBNSYS0000160195"]}
  Hydryphantes: {rank: genus, parent: Hydryphantidae, code: "24410100", maitland: "24410100", nbn: ["NBNSYS0100012537"]}
  Protzia: {rank: genus, parent: Hydryphantidae, code: "24411300", maitland: "24411300", nbn: ["NBNSYS0100014817"]}
  Hydrodromidae: {rank: family, parent: Hydracarina, code: "24420000", maitland: "24420000", nbn: ["NBNSYS0100012523"]}
  Hydrodroma: {rank: genus, parent: Hydrodromidae, code: "24420100", maitland: "24420100", nbn: ["NBNSYS0100012521"]}
  Sperchontidae: {rank: family, parent: Hydracarina, code: "24510000", maitland: "24510000", nbn: ["NBNSYS0100015297"], synonyms: [Sperchonidae]}
  Sperchon: {rank: genus, parent: Sperchontidae, code: "24510200", maitland: "24510200", nbn: ["NBNSYS0100015283"]}
  Teutoniidae: {rank: family, parent: Hydracarina, code: "24520000", maitland: "24520000", nbn: ["NBNSYS0100016169"]}
  Teutonia: {rank: genus, parent: Teutoniidae, code: "24520100", maitland: "24520100", nbn: ["NBNSYS0100016166"]}
  Anisitsiellidae: {rank: family, parent: Hydracarina, code: "24530000", maitland: "24530000", nbn: ["NBNSYS0100009405"]}
  Lebertiidae: {rank: family, parent: Hydracarina, code: "24540000", maitland: "24540000", nbn: ["NBNSYS0100012725"]}
  Lebertia: {rank: genus, parent: Lebertiidae, code: "24540100", maitland: "24540100", nbn: ["NBNSYS0100012681"]}
  Oxidae: {rank: family, parent: Hydracarina, code: "24550000", maitland: "24550000", nbn: ["NBNSYS0100014128"]}
  Oxus: {rank: genus, parent: Oxidae, code: "24550200", maitland: "24550200", nbn: ["NBNSYS0100014129"]}
  Torrenticolidae: {rank: family, parent: Hydracarina, code: "24560000", maitland: "24560000", nbn: ["NBNSYS0000161174"]}
  Torrenticola: {rank: genus, parent: Torrenticolidae, code: "24560100", maitland: "24560100", nbn: ["NBNSYS0000138499"]}
  Limnesiidae: {rank: family, parent: Hydracarina, code: "24610000", nbn: ["NBNSYS0100012806"]}
  Limnesia: {rank: genus, parent: Limnesiidae, code: "24610100", maitland: "24610100", nbn: ["NBNSYS0100012799"]}
  Hygrobatidae: {rank: family, parent: Hydracarina, code: "24620000", maitland: "24620000", nbn: ["NBNSYS0000160196"]}
  Atractides: {rank: genus, parent: Hygrobatidae, code: "24620200", maitland: "24620200", nbn: ["NBNSYS0000130675"]}
  Hygrobates: {rank: genus, parent: Hygrobatidae, code: "24620100", maitland: "24620100", nbn: ["NBNSYS0000133981"]}
  Unionicolidae: {rank: family, parent: Hydracarina, code: "24630000", maitland: "24630000", nbn: ["NBNSYS0100016440"]}
  Neumania: {rank: genus, parent: Unionicolidae, code: "24630200", maitland: "24630200", nbn: ["NBNSYS0100013744"]}
  Unionicola: {rank: genus, parent: Unionicolidae, code: "24630100", maitland: "24630100", nbn: ["NBNSYS0100016428"]}
  Feltriidae: {rank: family, parent: Hydracarina, code: "24640000", maitland: "24640000", nbn: ["NBNSYS0000160016"]}
  Feltria: {rank: genus, parent: Feltriidae, code: "24640100", maitland: "24640100", nbn: ["NBNSYS0000133211"]}
  Pionidae: {rank: family, parent: Hydracarina, code: "24650000", maitland: "24650000", nbn: ["NBNSYS0000160720"]}
  Forelia: {rank: genus, parent: Pionidae, code: "24650900", maitland: "24650900", nbn: ["NBNSYS0100011993"]}
  Piona: {rank: genus, parent: Pionidae, code: "24650200", maitland: "24650200", nbn: ["NBNSYS0100014547"]}
  Tiphys: {rank: genus, parent: Pionidae, code: "24650600", maitland: "24650600", nbn: ["NBNSYS0000138470"]}
  Aturidae: {rank: family, parent: Hydracarina, code: "24660000", maitland: "24660000", nbn: ["NBNSYS0000159468"]}
  Aturus: {rank: genus, parent: Aturidae, code: "24660700", maitland: "24660700", nbn: ["NBNSYS0000130694"]}
  Brachypoda: {rank: genus, parent: Aturidae, code: "24660400", maitland: "24660400", nbn: ["NBNSYS0100009707"]}
  Mideidae: {rank: family, parent: Hydracarina, code: "24710000", maitland: "24710000", nbn: ["NBNSYS0000160426"]}
  Midea: {rank: genus, parent: Mideidae, code: "24710100", maitland: "24710100", nbn: ["NBNSYS0000135194"]}
  Mideopsidae: {rank: family, parent: Hydracarina, code: "24730000", maitland: "24730000", nbn: ["NBNSYS0000160427"]}
  Mideopsis: {rank: genus, parent: Mideopsidae, code: "24730100", maitland: "24730100", nbn: ["NBNSYS0000135195"]}
  Arrenuridae: {rank: family, parent: Hydracarina, code: "24770000", maitland: "24770000", nbn: ["NBNSYS0100009463"]}
  Arrenurus: {rank: genus, parent: Arrenuridae, code: "24770100", maitland: "24770100", nbn: ["NBNSYS0100009465"]}
  Halacaridae: {rank: family, parent: Hydracarina, code: "24810000", maitland: "24800000", nbn: ["NBNSYS0000160107"]}
  Sarcoptiformes: {rank: order, parent: Acari}
  Oribatida: {rank: suborder, parent: Sarcoptiformes, code: "25000000", maitland: "25000000", nbn: ["NBNSYS0100014071"], synonyms: [Oribatei, Cryptostigmata]}
  Hydrozetidae: {rank: family, parent: Oribatida, code: "25210000", maitland: "25210000", nbn: ["NBNSYS0100012533"]}
  Hydrozetes: {rank: genus, parent: Hydrozetidae, code: "25210100", maitland: "25210100", nbn: ["NBNSYS0100012530"]}
  Limnozetidae: {rank: family, parent: Oribatida}
  Limnozetes: {rank: genus, parent: Limnozetidae}
  Araneae: {rank: order, parent: Arachnida, code: "26000000", maitland: "26000000", nbn: ["NBNSYS0000159415"], synonyms: [Araneida]}
  Dictynidae: {rank: family, parent: Araneae}
  Argyroneta: {rank: genus, parent: Dictynidae, code: "26010100", maitland: "26010100", nbn: ["NBNSYS0000130529"]}
  Argyroneta aquatica: {rank: species, parent: Argyroneta, code: "26010101", maitland: "26010101", nbn: ["NBNSYS0000008833"]}
  Pisauridae: {rank: family, parent: Araneae}
  Dolomedes: {rank: genus, parent: Pisauridae}
  Dolomedes fimbriatus: {rank: species, parent: Dolomedes}
  Dolomedes plantarius: {rank: species, parent: Dolomedes}
  Lycosidae: {rank: family, parent: Araneae}
  Pirata: {rank: genus, parent: Lycosidae}
