format: 1
title: Ribbon worms, hairworms, nematodes, bryozoans and other minor phyla
credit: >-
  `checked` names the agency whose dictionary has this name, within a taxon that holds it here too.
  Other names and places, and the ranks, are model-compiled. Names, synonyms and NBN keys draw on
  the Environment Agency's dictionary and data (Open Government Licence 3.0). Names, synonyms and
  codes draw on SEPA's dictionary (MIT) and aquaMetrics/rict (MIT or GPL-3). See docs/sources.md.
taxa:
  Nemertea: {rank: phylum, parent: Animalia, code: "08000000", maitland: "08000000", nbn: ["NHMSYS0000842082"], synonyms: [Nemertini, Nemertina]}
  Enopla: {rank: class, parent: Nemertea, checked: EA, nbn: ["NBNSYS0000159937", "NHMSYS0021056983"]}
  Hoplonemertea: {rank: order, parent: Enopla, checked: EA, maitland: "08100000", nbn: ["NBNSYS0000182889"]}
  Tetrastemmatidae: {rank: family, parent: Hoplonemertea, checked: EA, code: "08110000", maitland: "08110000", nbn: ["NBNSYS0000187698"]}
  Prostoma: {rank: genus, parent: Tetrastemmatidae, checked: EA, code: "08110100", maitland: "08110100", nbn: ["NBNSYS0000136925", "NHMSYS0001909564"]}
  Prostoma graecense: {rank: species, parent: Prostoma, checked: EA, code: "08110101", maitland: "08110101", nbn: ["NBNSYS0000022299", "NHMSYS0001909569"]}
  Prostoma jenningsi: {rank: species, parent: Prostoma, checked: EA, code: "08110102", maitland: "08110102", nbn: ["NBNSYS0000022300", "NHMSYS0001909574"], synonyms: [Prostoma jenningsii]}
  Nematomorpha: {rank: phylum, parent: Animalia, code: "09000000", maitland: "09000000", nbn: ["NHMSYS0000841368"]}
  Gordioidea: {rank: order, parent: Nematomorpha, checked: EA, code: "09100000", maitland: "09100000", nbn: ["NBNSYS0000160080"], synonyms: [Gordiacea]}
  Gordiidae: {rank: family, parent: Gordioidea, checked: EA, code: "09110000", maitland: "09110000", nbn: ["NBNSYS0100012266"], synonyms: [Gordidae]}
  Gordius: {rank: genus, parent: Gordiidae, checked: EA, code: "09110100", maitland: "09110100", nbn: ["NBNSYS0000133470", "NHMSYS0001908104"]}
  Gordius villoti: {rank: species, parent: Gordius, checked: EA, maitland: "09110101", nbn: ["NBNSYS0000022294", "NHMSYS0001908114"]}
  Chordodidae: {rank: family, parent: Gordioidea, checked: EA, code: "09120000", maitland: "09120000", nbn: ["NBNSYS0000159680"]}
  Gordionus: {rank: genus, parent: Chordodidae, checked: SEPA, code: "09120200", maitland: "09120200", nbn: ["NHMSYS0020787113"]}
  Gordionus violaceus: {rank: species, parent: Gordionus, checked: SEPA, maitland: "09120201", nbn: ["NBNSYS0000022296", "NHMSYS0001908129"], synonyms: [Parachordodes violaceus]}
  Gordionus wolterstorffii: {rank: species, parent: Gordionus, checked: SEPA, maitland: "09120202", nbn: ["NBNSYS0000022297", "NHMSYS0001908134"], synonyms: [Gordionus wolterstorffi, Parachordodes wolterstorffi]}
  Parachordodes: {rank: genus, parent: Chordodidae, checked: EA, code: "09120100", maitland: "09120100", nbn: ["NBNSYS0000136065", "NHMSYS0001908119"]}
  Parachordodes pustulosus: {rank: species, parent: Parachordodes, checked: EA, maitland: "09120101", nbn: ["NBNSYS0000022298", "NHMSYS0001908124"]}
  Nematoda: {rank: phylum, parent: Animalia, code: "10000000", maitland: "10000000", nbn: ["NBNSYS0000160506", "NHMSYS0000841367"]}
  Mermithidae: {rank: family, parent: Nematoda}
  Dorylaimida: {rank: order, parent: Nematoda, checked: EA, code: "10800000", maitland: "10800000", nbn: ["NHMSYS0000842249"]}
  Dorylaimidae: {rank: family, parent: Dorylaimida, checked: EA, code: "10810000", maitland: "10810000", nbn: ["NHMSYS0000068284"]}
  Dorylaimus: {rank: genus, parent: Dorylaimidae, checked: EA, code: "10810100", maitland: "10810100", nbn: ["NHMSYS0000068377", "NHMSYS0020706231"]}
  Dorylaimus stagnalis: {rank: species, parent: Dorylaimus, checked: EA, code: "10810101", maitland: "10810101", nbn: ["NHMSYS0000068593"]}
  Mesodorylaimus: {rank: genus, parent: Dorylaimidae, checked: EA, code: "10810200", maitland: "10810200", nbn: ["NHMSYS0000068410", "NHMSYS0020706266"]}
  Mesodorylaimus bastiani: {rank: species, parent: Mesodorylaimus, checked: EA, code: "10810201", maitland: "10810201", nbn: ["NBNSYS0100013048"]}
  Mesodorylaimus filiformis: {rank: species, parent: Mesodorylaimus, checked: EA, code: "10810202", maitland: "10810202", nbn: ["NBNSYS0100013049"]}
  Mesodorylaimus tenuicaudatus: {rank: species, parent: Mesodorylaimus, checked: EA, code: "10810203", maitland: "10810203", nbn: ["NHMSYS0000068692"]}
  Eudorylaimus: {rank: genus, parent: Dorylaimidae, checked: EA, code: "10810300", maitland: "10810300", nbn: ["NHMSYS0000068383", "NHMSYS0020706236"]}
  Eudorylaimus acuticauda: {rank: species, parent: Eudorylaimus, checked: EA, code: "10810301", maitland: "10810301", nbn: ["NHMSYS0000068602"]}
  Eudorylaimus carteri: {rank: species, parent: Eudorylaimus, checked: EA, code: "10810302", maitland: "10810302", nbn: ["NHMSYS0000068603"]}
  Eudorylaimus iners: {rank: species, parent: Eudorylaimus, checked: EA, code: "10810303", maitland: "10810303", nbn: ["NHMSYS0000068605"]}
  Eudorylaimus intermedius: {rank: species, parent: Eudorylaimus, checked: EA, code: "10810304", maitland: "10810304", nbn: ["NBNSYS0100011750"]}
  Eudorylaimus rhopalocercus: {rank: species, parent: Eudorylaimus, checked: EA, code: "10810305", maitland: "10810305", nbn: ["NBNSYS0100011751"]}
  Aporcelaimus: {rank: genus, parent: Dorylaimidae, checked: EA, code: "10810400", maitland: "10810400", nbn: ["NBNSYS0100009457", "NHMSYS0020930604"]}
  Aporcelaimus obscurus: {rank: species, parent: Aporcelaimus, checked: EA, code: "10810401", maitland: "10810401", nbn: ["NBNSYS0100009458"]}
  Prodorylaimus: {rank: genus, parent: Dorylaimidae, checked: EA, code: "10810500", maitland: "10810500", nbn: ["NHMSYS0000068446", "NHMSYS0020706295"]}
  Prodorylaimus longicaudatus: {rank: species, parent: Prodorylaimus, checked: EA, code: "10810501", maitland: "10810501", nbn: ["NBNSYS0100014798"]}
  Thornenema: {rank: genus, parent: Dorylaimidae, checked: EA, code: "10810600", maitland: "10810600", nbn: ["NHMSYS0000068464", "NHMSYS0020706314"]}
  Thornenema wickeni: {rank: species, parent: Thornenema, checked: EA, code: "10810601", maitland: "10810601", nbn: ["NHMSYS0000068814"]}
  Actinolaimus: {rank: genus, parent: Dorylaimidae, checked: EA, code: "10810700", maitland: "10810700", nbn: ["NBNSYS0100009224"]}
  Actinolaimus macrolaimus: {rank: species, parent: Actinolaimus, checked: EA, code: "10810701", maitland: "10810701", nbn: ["NBNSYS0100009225", "NHMSYS0000068729"]}
  Belondiridae: {rank: family, parent: Dorylaimida, checked: EA, code: "10820000", maitland: "10820000", nbn: ["NHMSYS0000068273"]}
  Dorylaimellus: {rank: genus, parent: Belondiridae, checked: EA, code: "10820100", maitland: "10820100", nbn: ["NHMSYS0000078867", "NHMSYS0020706230"]}
  Dorylaimellus globatus: {rank: species, parent: Dorylaimellus, checked: EA, code: "10820101", maitland: "10820101", nbn: ["NBNSYS0100011453", "NHMSYS0000068591"]}
  Leptonchidae: {rank: family, parent: Dorylaimida, checked: EA, code: "10830000", maitland: "10830000", nbn: ["NHMSYS0000068288"]}
  Tylencholaimellus: {rank: genus, parent: Leptonchidae, checked: EA, code: "10830100", maitland: "10830100", nbn: ["NHMSYS0000079504", "NHMSYS0020706320"]}
  Tylencholaimellus fenensis: {rank: species, parent: Tylencholaimellus, checked: EA, code: "10830101", maitland: "10830101", nbn: ["NBNSYS0100016384", "NHMSYS0000068830"]}
  Mononchidae: {rank: family, parent: Dorylaimida, checked: EA, code: "10840000", maitland: "10840000", nbn: ["NHMSYS0000068290"]}
  Mononchus: {rank: genus, parent: Mononchidae, checked: EA, code: "10840100", maitland: "10840100", nbn: ["NHMSYS0000068415", "NHMSYS0020706270"]}
  Mononchus papillatus: {rank: species, parent: Mononchus, checked: EA, code: "10840101", maitland: "10840101", nbn: ["NBNSYS0100013238", "NHMSYS0000068543"]}
  Mononchus truncatus: {rank: species, parent: Mononchus, checked: EA, code: "10840102", maitland: "10840102", nbn: ["NHMSYS0000068699"]}
  Mononchus tunbridgensis: {rank: species, parent: Mononchus, checked: EA, code: "10840103", maitland: "10840103", nbn: ["NHMSYS0000068700"]}
  Prionchulus: {rank: genus, parent: Mononchidae, checked: EA, code: "10840200", maitland: "10840200", nbn: ["NHMSYS0000068444", "NHMSYS0020706293"]}
  Prionchulus muscorum: {rank: species, parent: Prionchulus, checked: EA, code: "10840201", maitland: "10840201", nbn: ["NHMSYS0000068771"]}
  Alaimoidea: {rank: superfamily, parent: Dorylaimida, checked: EA, maitland: "10850000", nbn: ["NBNSYS0100009291"]}
  Alaimus: {rank: genus, parent: Alaimoidea, checked: EA, code: "10730100", maitland: "10850100", nbn: ["NHMSYS0000068323", "NHMSYS0020706184"]}
  Alaimus primitivus: {rank: species, parent: Alaimus, checked: EA, code: "10730101", maitland: "10850101", nbn: ["NHMSYS0000068491"]}
  Adenophorea: {rank: class, parent: Nematoda, checked: EA, nbn: ["NBNSYS0000178827"]}
  Enoplida: {rank: order, parent: Adenophorea, checked: EA, code: "10700000", maitland: "10700000", nbn: ["NHMSYS0000841337"]}
  Anoplostomatidae: {rank: family, parent: Enoplida, checked: EA, nbn: ["NBNSYS0000179218"]}
  Chaetonema: {rank: genus, parent: Anoplostomatidae, checked: EA, nbn: ["NBNSYS0000180317"]}
  Ironidae: {rank: family, parent: Enoplida, checked: EA, code: "10720000", maitland: "10720000", nbn: ["NBNSYS0000183056", "NHMSYS0021056915"]}
  Ironus: {rank: genus, parent: Ironidae, checked: EA, code: "10720100", maitland: "10720100", nbn: ["NHMSYS0000068402", "NHMSYS0020706253"]}
  Ironus ignavus: {rank: species, parent: Ironus, checked: EA, code: "10720101", maitland: "10720101", nbn: ["NHMSYS0000068668"]}
  Ironus tenuicaudatus: {rank: species, parent: Ironus, checked: EA, code: "10720102", maitland: "10720102", nbn: ["NHMSYS0000068670"]}
  Monhysterida: {rank: order, parent: Adenophorea, checked: EA, code: "10500000", maitland: "10500000", nbn: ["NBNSYS0000184316", "NHMSYS0021056819"]}
  Monhysteridae: {rank: family, parent: Monhysterida, checked: EA, code: "10510000", maitland: "10510000", nbn: ["NBNSYS0000184317", "NHMSYS0021056834"]}
  Monhystera: {rank: genus, parent: Monhysteridae, checked: EA, code: "10510100", maitland: "10510100", nbn: ["NHMSYS0000068414", "NHMSYS0020706269"]}
  Monhystera dispar: {rank: species, parent: Monhystera, checked: EA, code: "10510101", maitland: "10510101", nbn: ["NBNSYS0100013212", "NHMSYS0000068608"]}
  Monhystera dubius: {rank: species, parent: Monhystera, checked: EA, code: "10510102", maitland: "10510102", nbn: ["NBNSYS0100013213"]}
  Monhystera filiformis: {rank: species, parent: Monhystera, checked: EA, code: "10510103", maitland: "10510103", nbn: ["NBNSYS0100013214", "NHMSYS0000068609"]}
  Monhystera longicaudata: {rank: species, parent: Monhystera, checked: EA, code: "10510104", maitland: "10510104", nbn: ["NBNSYS0100013215", "NHMSYS0000068610"]}
  Monhystera paludicola: {rank: species, parent: Monhystera, checked: SEPA, code: "10510105", maitland: "10510105", nbn: ["NBNSYS0100013216", "NHMSYS0000068696"], synonyms: [Monhystera paludiccla]}
  Monhystera similis: {rank: species, parent: Monhystera, checked: EA, code: "10510106", maitland: "10510106", nbn: ["NBNSYS0100013217", "NHMSYS0000068611"]}
  Monhystera simplex: {rank: species, parent: Monhystera, checked: EA, code: "10510107", maitland: "10510107", nbn: ["NBNSYS0100013218", "NHMSYS0000068612"]}
  Monhystera stagnalis: {rank: species, parent: Monhystera, checked: EA, code: "10510108", maitland: "10510108", nbn: ["NHMSYS0000068697"]}
  Monhystera villosa: {rank: species, parent: Monhystera, checked: EA, code: "10510109", maitland: "10510109", nbn: ["NBNSYS0100013219", "NHMSYS0000068631"]}
  Monhystera vulgaris: {rank: species, parent: Monhystera, checked: EA, code: "10510111", maitland: "10510111", nbn: ["NBNSYS0100013220", "NHMSYS0000068613"]}
  Prismatolaimus: {rank: genus, parent: Monhysteridae, checked: EA, code: "10510200", maitland: "10510200", nbn: ["NHMSYS0000068445", "NHMSYS0020706294"]}
  Prismatolaimus dolichurus: {rank: species, parent: Prismatolaimus, checked: EA, code: "10510201", maitland: "10510201", nbn: ["NHMSYS0000068773"]}
  Prismatolaimus intermedius: {rank: species, parent: Prismatolaimus, checked: EA, code: "10510202", maitland: "10510202", nbn: ["NHMSYS0000068774"]}
  Chromadorida: {rank: order, parent: Adenophorea, checked: EA, code: "10600000", maitland: "10600000", nbn: ["NHMSYS0000841325"]}
  Chromadoridae: {rank: family, parent: Chromadorida, checked: EA, code: "10610000", maitland: "10610000", nbn: ["NBNSYS0000180465", "NHMSYS0021056696"]}
  Chromadorita: {rank: genus, parent: Chromadoridae, checked: EA, code: "10610100", maitland: "10610100", nbn: ["NBNSYS0000180471"]}
  Chromadorita bioculata: {rank: species, parent: Chromadorita, checked: EA, code: "10610101", maitland: "10610101", nbn: ["NBNSYS0100010099", "NHMSYS0000068540"]}
  Chromadorita leuckarti: {rank: species, parent: Chromadorita, checked: EA, code: "10610102", maitland: "10610102", nbn: ["NHMSYS0000068541"]}
  Cyatholaimidae: {rank: family, parent: Chromadorida, checked: EA, code: "10620000", maitland: "10620000", nbn: ["NBNSYS0000180956", "NHMSYS0021056733"]}
  Achromadora: {rank: genus, parent: Cyatholaimidae, checked: EA, code: "10620100", maitland: "10620100", nbn: ["NHMSYS0000068317", "NHMSYS0020706178"]}
  Achromadora ruricola: {rank: species, parent: Achromadora, checked: EA, code: "10620101", maitland: "10620101", nbn: ["NBNSYS0100009212"]}
  Achromadora terricola: {rank: species, parent: Achromadora, checked: EA, code: "10620102", maitland: "10620102", nbn: ["NBNSYS0100009213"]}
  Ethmolaimus: {rank: genus, parent: Cyatholaimidae, checked: EA, code: "10620200", maitland: "10620200", nbn: ["NHMSYS0000068381", "NHMSYS0020706234"]}
  Ethmolaimus pratensis: {rank: species, parent: Ethmolaimus, checked: EA, code: "10620201", maitland: "10620201", nbn: ["NHMSYS0000068597"]}
  Tylenchida: {rank: order, parent: Nematoda, checked: EA, code: "10100000", maitland: "10100000", nbn: ["NHMSYS0000068261"]}
  Tylenchidae: {rank: family, parent: Tylenchida, checked: EA, code: "10110000", maitland: "10110000", nbn: ["NHMSYS0000068311"]}
  Tylenchus: {rank: genus, parent: Tylenchidae, checked: EA, code: "10110100", maitland: "10110100", nbn: ["NHMSYS0000068473", "NHMSYS0020706322"]}
  Tylenchus agricola: {rank: species, parent: Tylenchus, checked: EA, code: "10110101", maitland: "10110101", nbn: ["NBNSYS0100016385"]}
  Tylenchus bryophilus: {rank: species, parent: Tylenchus, checked: EA, code: "10110102", maitland: "10110102", nbn: ["NBNSYS0100016386", "NHMSYS0000068685"]}
  Tylenchus davainei: {rank: species, parent: Tylenchus, checked: EA, code: "10110103", maitland: "10110103", nbn: ["NHMSYS0000068834"]}
  Tylenchus filiformis: {rank: species, parent: Tylenchus, checked: EA, code: "10110104", maitland: "10110104", nbn: ["NBNSYS0100016387"]}
  Aphelenchoididae: {rank: family, parent: Tylenchida, checked: EA, code: "10120000", maitland: "10120000", nbn: ["NHMSYS0000068268"]}
  Aphelenchoides: {rank: genus, parent: Aphelenchoididae, checked: EA, code: "10120100", maitland: "10120100", nbn: ["NHMSYS0000068329", "NHMSYS0020706191"]}
  Aphelenchoides parietinus: {rank: species, parent: Aphelenchoides, checked: EA, code: "10120101", maitland: "10120101", nbn: ["NHMSYS0000068509"]}
  Aphelenchoides saprophilus: {rank: species, parent: Aphelenchoides, checked: EA, code: "10120102", maitland: "10120102", nbn: ["NHMSYS0000068512"]}
  Rhabditida: {rank: order, parent: Nematoda, checked: EA, code: "10200000", maitland: "10200000", nbn: ["NBNSYS0000160880", "NHMSYS0021056954"]}
  Diplogasteridae: {rank: family, parent: Rhabditida, checked: EA, code: "10210000", maitland: "10210000", nbn: ["NHMSYS0000068282"]}
  Diplogaster: {rank: genus, parent: Diplogasteridae, checked: EA, code: "10210100", maitland: "10210100", nbn: ["NHMSYS0000068366", "NHMSYS0020706222"]}
  Diplogaster rivalis: {rank: species, parent: Diplogaster, checked: EA, code: "10210101", maitland: "10210101", nbn: ["NHMSYS0000068577"]}
  Monochoides: {rank: genus, parent: Diplogasteridae, checked: EA, code: "10210200", maitland: "10210200", nbn: ["NBNSYS0100013221"]}
  Monochoides fictor: {rank: species, parent: Monochoides, checked: EA, code: "10210201", maitland: "10210201", nbn: ["NBNSYS0100013222", "NHMSYS0000068617"]}
  Panagrolaimidae: {rank: family, parent: Rhabditida, checked: EA, code: "10220000", maitland: "10220000", nbn: ["NHMSYS0000068299"]}
  Panagrolaimus: {rank: genus, parent: Panagrolaimidae, checked: EA, code: "10220100", maitland: "10220100", nbn: ["NHMSYS0000068428", "NHMSYS0020706281"]}
  Panagrolaimus rigidus: {rank: species, parent: Panagrolaimus, checked: EA, code: "10220101", maitland: "10220101", nbn: ["NHMSYS0000068726"]}
  Panagrolaimus salinus: {rank: species, parent: Panagrolaimus, checked: EA, code: "10220102", maitland: "10220102", nbn: ["NBNSYS0100014149"]}
  Cephalobidae: {rank: family, parent: Rhabditida, checked: EA, code: "10230000", maitland: "10230000", nbn: ["NHMSYS0000068277"]}
  Cephalobus: {rank: genus, parent: Cephalobidae, checked: EA, code: "10230100", maitland: "10230100", nbn: ["NHMSYS0000068347", "NHMSYS0020706205"]}
  Cephalobus persegnis: {rank: species, parent: Cephalobus, checked: EA, code: "10230101", maitland: "10230101", nbn: ["NHMSYS0000068534"]}
  Eucephalobus: {rank: genus, parent: Cephalobidae, checked: EA, code: "10230200", maitland: "10230200", nbn: ["NHMSYS0000068382", "NHMSYS0020706235"]}
  Eucephalobus elongatus: {rank: species, parent: Eucephalobus, checked: EA, code: "10230201", maitland: "10230201", nbn: ["NBNSYS0100011724"]}
  Teratocephalida: {rank: order, parent: Nematoda, checked: EA, code: "10300000", maitland: "10300000", nbn: ["NBNSYS0100016116"]}
  Teratocephalidae: {rank: family, parent: Teratocephalida, checked: EA, code: "10310000", maitland: "10310000", nbn: ["NHMSYS0000068307"]}
  Teratocephalus: {rank: genus, parent: Teratocephalidae, checked: EA, code: "10310100", maitland: "10310100", nbn: ["NHMSYS0000068463", "NHMSYS0020706312"]}
  Teratocephalus terrestris: {rank: species, parent: Teratocephalus, checked: EA, code: "10310101", maitland: "10310101", nbn: ["NHMSYS0000068813"]}
  Euteratocephalus: {rank: genus, parent: Teratocephalidae, checked: EA, code: "10310200", maitland: "10310200", nbn: ["NHMSYS0000068385", "NHMSYS0020706238"]}
  Euteratocephalus crassidens: {rank: species, parent: Euteratocephalus, checked: EA, code: "10310201", maitland: "10310201", nbn: ["NHMSYS0000068614"]}
  Euteratocephalus palustris: {rank: species, parent: Euteratocephalus, checked: EA, code: "10310202", maitland: "10310202", nbn: ["NHMSYS0000068615"]}
  Araeolaimida: {rank: order, parent: Nematoda, checked: EA, code: "10400000", maitland: "10400000", nbn: ["NHMSYS0000842244"]}
  Plectidae: {rank: family, parent: Araeolaimida, checked: EA, code: "10410000", maitland: "10410000", nbn: ["NHMSYS0000068301"]}
  Plectus: {rank: genus, parent: Plectidae, checked: EA, code: "10410100", maitland: "10410100", nbn: ["NHMSYS0000068441", "NHMSYS0020706290"]}
  Plectus cirratus: {rank: species, parent: Plectus, checked: EA, code: "10410101", maitland: "10410101", nbn: ["NHMSYS0000068751"]}
  Plectus granulosus: {rank: species, parent: Plectus, checked: EA, code: "10410102", maitland: "10410102", nbn: ["NBNSYS0100014644", "NHMSYS0000068493"]}
  Plectus longicaudatus: {rank: species, parent: Plectus, checked: EA, code: "10410103", maitland: "10410103", nbn: ["NHMSYS0000068754"]}
  Plectus parietinus: {rank: species, parent: Plectus, checked: EA, code: "10410104", maitland: "10410104", nbn: ["NHMSYS0000068756"]}
  Plectus parvus: {rank: species, parent: Plectus, checked: EA, code: "10410105", maitland: "10410105", nbn: ["NHMSYS0000068757"]}
  Plectus rhizophilus: {rank: species, parent: Plectus, checked: EA, code: "10410106", maitland: "10410106", nbn: ["NHMSYS0000068759"]}
  Plectus tenuis: {rank: species, parent: Plectus, checked: EA, code: "10410107", maitland: "10410107", nbn: ["NHMSYS0000068760"]}
  Camacolaimidae: {rank: family, parent: Araeolaimida, checked: EA, code: "10420000", maitland: "10420000", nbn: ["NBNSYS0100009839", "NHMSYS0021056862"]}
  Aphanolaimus: {rank: genus, parent: Camacolaimidae, checked: EA, code: "10420100", maitland: "10420100", nbn: ["NHMSYS0000068328", "NHMSYS0020706190"]}
  Aphanolaimus aquaticus: {rank: species, parent: Aphanolaimus, checked: EA, code: "10420101", maitland: "10420101", nbn: ["NHMSYS0000068502"]}
  Aphanolaimus attentus: {rank: species, parent: Aphanolaimus, checked: EA, code: "10420102", maitland: "10420102", nbn: ["NHMSYS0000068503"]}
  Tripylidae: {rank: family, parent: Nematoda, checked: EA, code: "10710000", maitland: "10710000", nbn: ["NHMSYS0000068310"]}
  Tripyla: {rank: genus, parent: Tripylidae, checked: EA, code: "10710100", maitland: "10710100", nbn: ["NHMSYS0000068467", "NHMSYS0020706317"]}
  Tripyla affinis: {rank: species, parent: Tripyla, checked: EA, code: "10710101", maitland: "10710101", nbn: ["NHMSYS0000068824"]}
  Tripyla filicaudata: {rank: species, parent: Tripyla, checked: EA, code: "10710102", maitland: "10710102", nbn: ["NHMSYS0000068825"]}
  Tripyla glomerans: {rank: species, parent: Tripyla, checked: EA, code: "10710103", maitland: "10710103", nbn: ["NHMSYS0000068826"]}
  Tripyla setifera: {rank: species, parent: Tripyla, checked: EA, code: "10710104", maitland: "10710104", nbn: ["NBNSYS0100016355"]}
  Tobrilus: {rank: genus, parent: Tripylidae, checked: EA, code: "10710200", maitland: "10710200", nbn: ["NHMSYS0000068465", "NHMSYS0020706315"]}
  Tobrilus gracilis: {rank: species, parent: Tobrilus, checked: EA, code: "10710201", maitland: "10710201", nbn: ["NHMSYS0000068815"]}
  Tobrilus pellucidus: {rank: species, parent: Tobrilus, checked: EA, code: "10710202", maitland: "10710202", nbn: ["NBNSYS0100016220", "NHMSYS0000068804"]}
  Acanthocephala: {rank: phylum, parent: Animalia, code: "13000000", maitland: "13000000", nbn: ["NBNSYS0100016571"]}
  Palaeacanthocephala: {rank: class, parent: Acanthocephala, checked: EA, nbn: ["NHMSYS0021164157"]}
  Echinorhynchida: {rank: order, parent: Palaeacanthocephala, checked: EA, nbn: ["NHMSYS0021164162"]}
  Pomphorhynchidae: {rank: family, parent: Echinorhynchida, checked: EA, nbn: ["NHMSYS0021164167"]}
  Pomphorhynchus: {rank: genus, parent: Pomphorhynchidae, checked: EA, nbn: ["NHMSYS0021164172"]}
  Pomphorhynchus laevis: {rank: species, parent: Pomphorhynchus, checked: EA, nbn: ["NHMSYS0021164177"]}
  Bryozoa: {rank: phylum, parent: Animalia, checked: EA, code: "14000000", maitland: "14000000", nbn: ["NBNSYS0100011485", "NBNSYS0000174220"], synonyms: [Ectoprocta, Polyzoa]}
  Phylactolaemata: {rank: class, parent: Bryozoa, checked: EA, code: "14100000", maitland: "14100000", nbn: ["NBNSYS0000160699"]}
  Cristatellidae: {rank: family, parent: Phylactolaemata, checked: EA, code: "14140000", maitland: "14140000", nbn: ["NBNSYS0000159770"]}
  Cristatella: {rank: genus, parent: Cristatellidae, checked: EA, code: "14140100", maitland: "14140100", nbn: ["NBNSYS0000132024", "NHMSYS0001739348"]}
  Cristatella mucedo: {rank: species, parent: Cristatella, checked: EA, code: "14140101", maitland: "14140101", nbn: ["NBNSYS0000022309"]}
  Fredericellidae: {rank: family, parent: Phylactolaemata, checked: EA, code: "14110000", maitland: "14110000", nbn: ["NBNSYS0000160029"]}
  Fredericella: {rank: genus, parent: Fredericellidae, checked: EA, code: "14110100", maitland: "14110100", nbn: ["NBNSYS0000133269", "NHMSYS0001739353"]}
  Fredericella sultana: {rank: species, parent: Fredericella, checked: EA, code: "14110101", maitland: "14110101", nbn: ["NBNSYS0000022301", "NHMSYS0000333481"]}
  Lophopodidae: {rank: family, parent: Phylactolaemata, checked: EA, code: "14130000", maitland: "14130000", nbn: ["NBNSYS0100012844"]}
  Lophopus: {rank: genus, parent: Lophopodidae, checked: EA, code: "14130100", maitland: "14130100", nbn: ["NBNSYS0000134724", "NHMSYS0001739368"]}
  Lophopus crystallinus: {rank: species, parent: Lophopus, checked: EA, code: "14130101", maitland: "14130101", nbn: ["NBNSYS0000022308"]}
  Plumatellidae: {rank: family, parent: Phylactolaemata, checked: EA, code: "14120000", maitland: "14120000", nbn: ["NBNSYS0000160750"]}
  Plumatella: {rank: genus, parent: Plumatellidae, checked: EA, code: "14120200", maitland: "14120200", nbn: ["NBNSYS0000136733", "NHMSYS0001739383"]}
  Plumatella emarginata: {rank: species, parent: Plumatella, checked: EA, code: "14120202", maitland: "14120202", nbn: ["NBNSYS0000022305", "NHMSYS0021053105"]}
  Plumatella fruticosa: {rank: species, parent: Plumatella, checked: EA, code: "14120203", maitland: "14120203", nbn: ["NBNSYS0000022302"]}
  Plumatella fungosa: {rank: species, parent: Plumatella, checked: EA, code: "14120204", maitland: "14120204", nbn: ["NBNSYS0000022304"]}
  Plumatella repens: {rank: species, parent: Plumatella, checked: EA, code: "14120205", maitland: "14120205", nbn: ["NBNSYS0000022303"]}
  Plumatella coralloides: {rank: species, parent: Plumatella, checked: EA, code: "14120201", maitland: "14120201", nbn: ["NBNSYS0000022306"]}
  Hyalinella: {rank: genus, parent: Plumatellidae, checked: EA, code: "14120100", maitland: "14120100", nbn: ["NBNSYS0000133919", "NHMSYS0001739358"]}
  Hyalinella punctata: {rank: species, parent: Hyalinella, checked: EA, code: "14120101", maitland: "14120101", nbn: ["NBNSYS0000022307"]}
  Gymnolaemata: {rank: class, parent: Bryozoa, checked: EA, code: "14200000", maitland: "14200000", nbn: ["NBNSYS0000160097", "NHMSYS0021052982"]}
  Ctenostomatida: {rank: order, parent: Gymnolaemata, checked: EA, nbn: ["NBNSYS0000159786", "NHMSYS0021053074"]}
  Arachnidiidae: {rank: family, parent: Ctenostomatida, checked: EA, nbn: ["NBNSYS0000159412", "NHMSYS0021053078"], synonyms: [Arachnididae]}
  Paludicellidae: {rank: family, parent: Ctenostomatida, checked: EA, code: "14210000", maitland: "14210000", nbn: ["NBNSYS0000160618", "NHMSYS0021053093"]}
  Paludicella: {rank: genus, parent: Paludicellidae, checked: EA, code: "14210100", maitland: "14210100", nbn: ["NBNSYS0000136028", "NHMSYS0001739378"]}
  Paludicella articulata: {rank: species, parent: Paludicella, checked: EA, code: "14210101", maitland: "14210101", nbn: ["NBNSYS0000022317"]}
  Nolellidae: {rank: family, parent: Ctenostomatida, code: "14220000", maitland: "14220000", nbn: ["NBNSYS0100013949"], synonyms: [Noellidae]}
  Victorellidae: {rank: family, parent: Ctenostomatida, checked: EA, nbn: ["NBNSYS0000161248", "NHMSYS0021053102"]}
  Victorella: {rank: genus, parent: Victorellidae, checked: EA, code: "14220100", maitland: "14220100", nbn: ["NBNSYS0000188560", "NHMSYS0021053103"]}
  Victorella pavida: {rank: species, parent: Victorella, checked: EA, code: "14220101", maitland: "14220101", nbn: ["NBNSYS0000022319", "NHMSYS0021053104"]}
  Tardigrada: {rank: phylum, parent: Animalia, code: "23000000", maitland: "23000000", nbn: ["NHMSYS0000841062"]}
  Heterotardigrada: {rank: class, parent: Tardigrada, checked: EA, code: "23100000", maitland: "23100000", nbn: ["NBNSYS0000160157"]}
  Echiniscidae: {rank: family, parent: Heterotardigrada, checked: EA, code: "23110000", maitland: "23110000", nbn: ["NBNSYS0000159897"]}
  Echiniscus: {rank: genus, parent: Echiniscidae, checked: EA, code: "23110100", maitland: "23110100", nbn: ["NBNSYS0000132698", "NBNSYS0100011469", "NBNSYS0100011470", "NBNSYS0100011468", "NHMSYS0020706932"]}
  Echiniscus granulatus: {rank: species, parent: Echiniscus, checked: EA, code: "23110111", maitland: "23110111", nbn: ["NBNSYS0100011471", "NHMSYS0020752572"]}
  Echiniscus mediantus: {rank: species, parent: Echiniscus, checked: EA, code: "23110112", maitland: "23110112", nbn: ["NBNSYS0100011472", "NHMSYS0020752573"]}
  Echiniscus oihonnae: {rank: species, parent: Echiniscus, checked: EA, code: "23110113", maitland: "23110113", nbn: ["NBNSYS0100011473", "NHMSYS0020979099"]}
  Echiniscus quadrispinosus: {rank: species, parent: Echiniscus, checked: EA, code: "23110114", maitland: "23110114", nbn: ["NHMSYS0020752575"]}
  Echiniscus reticulatus: {rank: species, parent: Echiniscus, checked: EA, code: "23110115", maitland: "23110115", nbn: ["NBNSYS0100011476", "NHMSYS0020752576"]}
  Echiniscus spitsbergensis: {rank: species, parent: Echiniscus, checked: EA, code: "23110116", maitland: "23110116", nbn: ["NBNSYS0100011477", "NHMSYS0020752588"]}
  Echiniscus testudo: {rank: species, parent: Echiniscus, checked: EA, code: "23110117", maitland: "23110117", nbn: ["NHMSYS0020752577"]}
  Echiniscus tympanista: {rank: species, parent: Echiniscus, checked: EA, code: "23110118", maitland: "23110118", nbn: ["NBNSYS0000033064"]}
  Echiniscus viridis: {rank: species, parent: Echiniscus, checked: EA, code: "23110119", maitland: "23110119", nbn: ["NBNSYS0000033065"]}
  Echiniscus wendti: {rank: species, parent: Echiniscus, checked: EA, code: "2311011A", maitland: "23110121", nbn: ["NBNSYS0100011479", "NHMSYS0020752578"]}
  Echiniscus gladiator: {rank: species, parent: Echiniscus, checked: EA, code: "23110131", maitland: "23110131", nbn: ["NBNSYS0000033066", "NHMSYS0020752579"]}
  Echiniscus parvulus: {rank: species, parent: Echiniscus, checked: EA, code: "23110141", maitland: "23110141", nbn: ["NBNSYS0100011474", "NHMSYS0020752569"]}
  Eutardigrada: {rank: class, parent: Tardigrada, checked: EA, code: "23200000", maitland: "23200000", nbn: ["NBNSYS0000160002", "NHMSYS0021057529"]}
  Macrobiotidae: {rank: family, parent: Eutardigrada, checked: EA, code: "23210000", maitland: "23210000", nbn: ["NBNSYS0000160363"]}
  Macrobiotus: {rank: genus, parent: Macrobiotidae, checked: EA, code: "23210100", maitland: "23210100", nbn: ["NBNSYS0000183853", "NHMSYS0021057535"]}
  Macrobiotus ambiguus: {rank: species, parent: Macrobiotus, checked: EA, code: "23210101", maitland: "23210101", nbn: ["NBNSYS0100012888", "NHMSYS0020752570"]}
  Macrobiotus areolatus: {rank: species, parent: Macrobiotus, checked: EA, code: "23210102", maitland: "23210102", nbn: ["NBNSYS0100012889", "NHMSYS0020979065"]}
  Macrobiotus dispar: {rank: species, parent: Macrobiotus, checked: EA, code: "23210103", maitland: "23210103", nbn: ["NBNSYS0100012890", "NBNSYS0000181098"]}
  Macrobiotus echinogenitus: {rank: species, parent: Macrobiotus, checked: EA, code: "23210104", maitland: "23210104", nbn: ["NBNSYS0100012891", "NHMSYS0020752582"]}
  Macrobiotus hastatus: {rank: species, parent: Macrobiotus, checked: EA, code: "23210105", maitland: "23210105", nbn: ["NBNSYS0100012892", "NHMSYS0020752585"]}
  Macrobiotus hufelandii: {rank: species, parent: Macrobiotus, checked: EA, code: "23210106", maitland: "23210106", nbn: ["NBNSYS0100012893", "NBNSYS0000183854"]}
  Macrobiotus intermedius: {rank: species, parent: Macrobiotus, checked: EA, code: "23210107", maitland: "23210107", nbn: ["NBNSYS0100012894", "NHMSYS0020752584"]}
  Macrobiotus macronyx: {rank: species, parent: Macrobiotus, checked: EA, code: "23210108", maitland: "23210108", nbn: ["NBNSYS0100012895", "NHMSYS0020752571"]}
  Macrobiotus occidentalis: {rank: species, parent: Macrobiotus, checked: EA, code: "23210109", maitland: "23210109", nbn: ["NBNSYS0100012896", "NHMSYS0020752583"]}
  Macrobiotus pullari: {rank: species, parent: Macrobiotus, checked: EA, code: "23210111", maitland: "23210111", nbn: ["NBNSYS0100012897", "NHMSYS0020752586"]}
  Macrobiotus richtersi: {rank: species, parent: Macrobiotus, checked: EA, code: "23210112", maitland: "23210112", nbn: ["NBNSYS0100012898"]}
  Hypsibius: {rank: genus, parent: Macrobiotidae, checked: EA, code: "23210200", maitland: "23210200", nbn: ["NBNSYS0000182978", "NBNSYS0100012566", "NBNSYS0100012564", "NBNSYS0100012567", "NBNSYS0100012565", "NHMSYS0021057530"]}
  Hypsibius arcticus: {rank: species, parent: Hypsibius, checked: EA, code: "23210211", maitland: "23210211", nbn: ["NBNSYS0100012570", "NHMSYS0020752580"]}
  Hypsibius dujardini: {rank: species, parent: Hypsibius, checked: EA, code: "23210212", maitland: "23210212", nbn: ["NBNSYS0000182979"]}
  Hypsibius oberhaeuseri: {rank: species, parent: Hypsibius, checked: EA, code: "23210213", maitland: "23210213", nbn: ["NBNSYS0000182980", "NHMSYS0020752587"]}
  Hypsibius ornatus: {rank: species, parent: Hypsibius, checked: EA, code: "23210221", maitland: "23210221", nbn: ["NBNSYS0100012575", "NHMSYS0020784763"]}
  Hypsibius annulatus: {rank: species, parent: Hypsibius, checked: EA, code: "23210231", maitland: "23210231", nbn: ["NBNSYS0100012569", "NHMSYS0020784739"]}
  Hypsibius augusti: {rank: species, parent: Hypsibius, checked: EA, code: "23210232", maitland: "23210232", nbn: ["NBNSYS0100012571", "NHMSYS0020784745"]}
  Hypsibius papillifer: {rank: species, parent: Hypsibius, checked: EA, code: "23210233", maitland: "23210233", nbn: ["NBNSYS0100012576", "NHMSYS0020784769"]}
  Hypsibius prosostomus: {rank: species, parent: Hypsibius, checked: EA, code: "23210234", maitland: "23210234", nbn: ["NBNSYS0100012577", "NBNSYS0000183085"]}
  Hypsibius sattleri: {rank: species, parent: Hypsibius, checked: EA, code: "23210235", maitland: "23210235", nbn: ["NBNSYS0100012578", "NHMSYS0020784775"]}
  Hypsibius schaudinni: {rank: species, parent: Hypsibius, checked: EA, code: "23210236", maitland: "23210236", nbn: ["NBNSYS0100012579", "NHMSYS0020784781"]}
  Hypsibius tetradactyloides: {rank: species, parent: Hypsibius, checked: EA, code: "23210237", maitland: "23210237", nbn: ["NBNSYS0100012582", "NHMSYS0020784799"]}
  Hypsibius tuberculatus: {rank: species, parent: Hypsibius, checked: EA, code: "23210238", maitland: "23210238", nbn: ["NBNSYS0100012583", "NHMSYS0020784805"]}
  Hypsibius angustatus: {rank: species, parent: Hypsibius, checked: EA, code: "23210251", maitland: "23210251", nbn: ["NBNSYS0100012568", "NHMSYS0020784733"]}
  Hypsibius bullatus: {rank: species, parent: Hypsibius, checked: EA, code: "23210252", maitland: "23210252", nbn: ["NBNSYS0100012572", "NHMSYS0020784751"]}
  Hypsibius chilenensis: {rank: species, parent: Hypsibius, checked: EA, code: "23210253", maitland: "23210253", nbn: ["NBNSYS0100012573", "NHMSYS0020784757"]}
  Hypsibius oculatus: {rank: species, parent: Hypsibius, checked: EA, code: "23210254", maitland: "23210254", nbn: ["NBNSYS0100012574", "NHMSYS0020784839"]}
  Hypsibius scoticus: {rank: species, parent: Hypsibius, checked: EA, code: "23210255", maitland: "23210255", nbn: ["NBNSYS0100012580", "NHMSYS0020784787"]}
  Hypsibius spitzbergensis: {rank: species, parent: Hypsibius, checked: EA, code: "23210256", maitland: "23210256", nbn: ["NBNSYS0100012581", "NHMSYS0020784793"]}
  Milnesiidae: {rank: family, parent: Eutardigrada, checked: EA, code: "23220000", maitland: "23220000", nbn: ["NBNSYS0000160430"]}
  Milnesium: {rank: genus, parent: Milnesiidae, checked: EA, code: "23220100", maitland: "23220100", nbn: ["NBNSYS0000135207", "NHMSYS0020706933"]}
  Milnesium tardigradum: {rank: species, parent: Milnesium, checked: EA, code: "23220101", maitland: "23220101", nbn: ["NBNSYS0000033067"]}
  Gastrotricha: {rank: phylum, parent: Animalia, code: "11000000", maitland: "11000000", nbn: ["NHMSYS0000841343", "NHMSYS0021054389"]}
  Chaetonotida: {rank: order, parent: Gastrotricha, maitland: "11100000", nbn: ["NBNSYS0100009963"], synonyms: [Chaetonotidea]}
  Chaetonotidae: {rank: family, parent: Chaetonotida, checked: EA, code: "11110000", maitland: "11110000", nbn: ["NBNSYS0000180320"]}
  Chaetonotus: {rank: genus, parent: Chaetonotidae, checked: EA, code: "11110100", maitland: "11110100", nbn: ["NBNSYS0000180321"]}
  Chaetonotus maximus: {rank: species, parent: Chaetonotus, checked: EA, code: "11110101", maitland: "11110101", nbn: ["NBNSYS0000180331", "NHMSYS0021054400"]}
  Chaetonotus schultzei: {rank: species, parent: Chaetonotus, checked: EA, code: "11110102", maitland: "11110102", nbn: ["NBNSYS0100009964", "NHMSYS0001700111"]}
  Chaetonotus simrothi: {rank: species, parent: Chaetonotus, checked: EA, code: "11110103", maitland: "11110103", nbn: ["NBNSYS0100009965", "NHMSYS0001700075"]}
  Chaetonotus slackiae: {rank: species, parent: Chaetonotus, checked: EA, code: "11110104", maitland: "11110104", nbn: ["NBNSYS0100009966", "NHMSYS0001700073"]}
  Chaetonotus zelinkai: {rank: species, parent: Chaetonotus, checked: EA, code: "11110105", maitland: "11110105", nbn: ["NBNSYS0100009967", "NHMSYS0001700150"]}
  Heterolepidoderma: {rank: genus, parent: Chaetonotidae, checked: EA, code: "11110200", maitland: "11110200", nbn: ["NBNSYS0000182761", "NHMSYS0001700135"]}
  Heterolepidoderma marinum: {rank: species, parent: Heterolepidoderma, checked: EA, code: "11110201", maitland: "11110201", nbn: ["NBNSYS0000182768"]}
  Polymerurus: {rank: genus, parent: Chaetonotidae, checked: EA, code: "11110300", maitland: "11110300", nbn: ["NBNSYS0100014726", "NHMSYS0001700163"]}
  Polymerurus longicaudatus: {rank: species, parent: Polymerurus, checked: EA, code: "11110301", maitland: "11110301", nbn: ["NBNSYS0100014727", "NHMSYS0001700164"]}
  Dichaeturidae: {rank: family, parent: Chaetonotida, checked: EA, code: "11120000", maitland: "11120000", nbn: ["NBNSYS0100011319"]}
  Dichaetura: {rank: genus, parent: Dichaeturidae, checked: EA, code: "11120100", maitland: "11120100", nbn: ["NBNSYS0100011317", "NHMSYS0001700129"]}
  Dichaetura piscator: {rank: species, parent: Dichaetura, checked: EA, code: "11120101", maitland: "11120101", nbn: ["NBNSYS0100011318", "NHMSYS0001700131"]}
  Neogosseidae: {rank: family, parent: Chaetonotida, checked: EA, code: "11130000", maitland: "11130000", nbn: ["NBNSYS0100013716"]}
  Neogossea: {rank: genus, parent: Neogosseidae, checked: EA, code: "11130100", maitland: "11130100", nbn: ["NBNSYS0100013714", "NHMSYS0001700156"]}
  Neogossea antennigera: {rank: species, parent: Neogossea, checked: EA, code: "11130101", maitland: "11130101", nbn: ["NBNSYS0100013715", "NHMSYS0001700157"]}
  Dasyditidae: {rank: family, parent: Chaetonotida, checked: EA, code: "11140000", maitland: "11140000", nbn: ["NBNSYS0100011225", "NHMSYS0001700128"]}
  Dasydites: {rank: genus, parent: Dasyditidae, checked: EA, code: "11140100", maitland: "11140100", nbn: ["NBNSYS0100011223"]}
  Dasydites goniathrix: {rank: species, parent: Dasydites, checked: EA, code: "11140101", maitland: "11140101", nbn: ["NBNSYS0100011224", "NHMSYS0001700125"]}
  Setopus: {rank: genus, parent: Dasyditidae, checked: EA, code: "11140200", maitland: "11140200", nbn: ["NBNSYS0100015225"]}
  Setopus bisetosus: {rank: species, parent: Setopus, checked: EA, code: "11140201", maitland: "11140201", nbn: ["NBNSYS0100015226", "NHMSYS0001700127"]}
  Stylochaeta: {rank: genus, parent: Dasyditidae, checked: EA, code: "11140300", maitland: "11140300", nbn: ["NHMSYS0001700170"]}
  Stylochaeta fusiformis: {rank: species, parent: Stylochaeta, checked: EA, code: "11140301", maitland: "11140301", nbn: ["NBNSYS0100015939", "NHMSYS0001700171"]}
  Entoprocta: {rank: phylum, parent: Animalia, code: "15000000", maitland: "15000000", nbn: ["NBNSYS0100011552"], synonyms: [Endoprocta]}
