format: 1
title: Ribbon worms, hairworms, nematodes, bryozoans and other minor phyla
credit: >-
  Names and hierarchy are model-compiled. Furse codes, Maitland codes and NBN keys are from
  aquaMetrics/rict (MIT or GPL-3) and SEPA's taxon dictionary in
  aquaMetrics/macroinvertebrateMetrics (MIT, Scottish Environment Protection Agency). Further NBN
  keys are from Environment Agency data in APEM-LTD/hetoolkit (Open Government Licence 3.0).
taxa:
  Nemertea: {rank: phylum, parent: Animalia, code: "08000000", maitland: "08000000", nbn: ["NHMSYS0000842082"], synonyms: [Nemertini]}
  Tetrastemmatidae: {rank: family, parent: Nemertea, code: "08110000", maitland: "08110000", nbn: ["NBNSYS0000187698"]}
  Prostoma: {rank: genus, parent: Tetrastemmatidae, code: "08110100", maitland: "08110100", nbn: ["NBNSYS0000136925"]}
  Prostoma graecense: {rank: species, parent: Prostoma, code: "08110101", maitland: "08110101", nbn: ["NBNSYS0000022299"]}
  Prostoma jenningsi: {rank: species, parent: Prostoma, code: "08110102", maitland: "08110102", nbn: ["NBNSYS0000022300"]}
  Nematomorpha: {rank: phylum, parent: Animalia, code: "09000000", maitland: "09000000", nbn: ["NHMSYS0000841368"]}
  Gordioidea: {rank: order, parent: Nematomorpha, code: "09100000", maitland: "09100000", nbn: ["NBNSYS0000160080"]}
  Gordiidae: {rank: family, parent: Gordioidea, code: "09110000", maitland: "09110000", nbn: ["NBNSYS0100012266"]}
  Gordius: {rank: genus, parent: Gordiidae, code: "09110100", maitland: "09110100", nbn: ["NBNSYS0000133470"]}
  Chordodidae: {rank: family, parent: Gordioidea, code: "09120000", maitland: "09120000", nbn: ["NBNSYS0000159680"]}
  Gordionus: {rank: genus, parent: Chordodidae, code: "09120200", maitland: "09120200", nbn: ["NHMSYS0020787113"]}
  Parachordodes: {rank: genus, parent: Chordodidae, code: "09120100", maitland: "09120100", nbn: ["NBNSYS0000136065"]}
  Nematoda: {rank: phylum, parent: Animalia, code: "10000000", maitland: "10000000", nbn: ["NBNSYS0000160506", "NHMSYS0000841367"]}
  Mermithidae: {rank: family, parent: Nematoda}
  Dorylaimidae: {rank: family, parent: Nematoda, code: "10810000", maitland: "10810000", nbn: ["NHMSYS0000068284"]}
  Acanthocephala: {rank: phylum, parent: Animalia, code: "13000000", maitland: "13000000", nbn: ["NBNSYS0100016571"]}
  Pomphorhynchidae: {rank: family, parent: Acanthocephala}
  Pomphorhynchus: {rank: genus, parent: Pomphorhynchidae}
  Pomphorhynchus laevis: {rank: species, parent: Pomphorhynchus, nbn: ["NHMSYS0021164177"]}
  Bryozoa: {rank: phylum, parent: Animalia, code: "14000000", maitland: "14000000", nbn: ["NBNSYS0100011478", "NBNSYS0100011485"], synonyms: [Ectoprocta, Polyzoa]}
  Phylactolaemata: {rank: class, parent: Bryozoa, code: "14100000", maitland: "14100000", nbn: ["NBNSYS0000160699"]}
  Cristatellidae: {rank: family, parent: Phylactolaemata, code: "14140000", maitland: "14140000", nbn: ["NBNSYS0000159770"]}
  Cristatella: {rank: genus, parent: Cristatellidae, code: "14140100", maitland: "14140100", nbn: ["NBNSYS0000132024"]}
  Cristatella mucedo: {rank: species, parent: Cristatella, code: "14140101", maitland: "14140101", nbn: ["NBNSYS0000022309"]}
  Fredericellidae: {rank: family, parent: Phylactolaemata, code: "14110000", maitland: "14110000", nbn: ["NBNSYS0000160029"]}
  Fredericella: {rank: genus, parent: Fredericellidae, code: "14110100", maitland: "14110100", nbn: ["NBNSYS0000133269"]}
  Fredericella sultana: {rank: species, parent: Fredericella, code: "14110101", maitland: "14110101", nbn: ["NBNSYS0000022301"]}
  Lophopodidae: {rank: family, parent: Phylactolaemata, code: "14130000", maitland: "14130000", nbn: ["NBNSYS0100012844"]}
  Lophopus: {rank: genus, parent: Lophopodidae, code: "14130100", maitland: "14130100", nbn: ["NBNSYS0000134724"]}
  Lophopus crystallinus: {rank: species, parent: Lophopus, code: "14130101", maitland: "14130101", nbn: ["NBNSYS0000022308"]}
  Plumatellidae: {rank: family, parent: Phylactolaemata, code: "14120000", maitland: "14120000", nbn: ["NBNSYS0000160750"]}
  Plumatella: {rank: genus, parent: Plumatellidae, code: "14120200", maitland: "14120200", nbn: ["NBNSYS0000136733"]}
  Plumatella emarginata: {rank: species, parent: Plumatella, code: "14120202", maitland: "14120202", nbn: ["NBNSYS0000022305"]}
  Plumatella fruticosa: {rank: species, parent: Plumatella, code: "14120203", maitland: "14120203", nbn: ["NBNSYS0000022302"]}
  Plumatella fungosa: {rank: species, parent: Plumatella, code: "14120204", maitland: "14120204", nbn: ["NBNSYS0000022304"]}
  Plumatella repens: {rank: species, parent: Plumatella, code: "14120205", maitland: "14120205", nbn: ["NBNSYS0000022303"]}
  Gymnolaemata: {rank: class, parent: Bryozoa, code: "14200000", maitland: "14200000", nbn: ["NBNSYS0000160097"]}
  Arachnidiidae: {rank: family, parent: Gymnolaemata, nbn: ["NBNSYS0000159412"]}
  Paludicellidae: {rank: family, parent: Gymnolaemata, code: "14210000", maitland: "14210000", nbn: ["NBNSYS0000160618"]}
  Paludicella: {rank: genus, parent: Paludicellidae, code: "14210100", maitland: "14210100", nbn: ["NBNSYS0000136028"]}
  Paludicella articulata: {rank: species, parent: Paludicella, code: "14210101", maitland: "14210101", nbn: ["NBNSYS0000022317"]}
  Tardigrada: {rank: phylum, parent: Animalia, code: "23000000", maitland: "23000000", nbn: ["NHMSYS0000841062"]}
