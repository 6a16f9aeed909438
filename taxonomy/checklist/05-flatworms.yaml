format: 1
title: Flatworms
credit: >-
  Names and hierarchy are model-compiled. Furse codes, Maitland codes and NBN keys are from
  aquaMetrics/rict (MIT or GPL-3) and SEPA's taxon dictionary in
  aquaMetrics/macroinvertebrateMetrics (MIT, Scottish Environment Protection Agency). Further NBN
  keys are from Environment Agency data in APEM-LTD/hetoolkit (Open Government Licence 3.0).
taxa:
  Turbellaria: {rank: class, parent: Platyhelminthes}
  Microturbellaria: {rank: subclass, parent: Turbellaria, code: "04000000", maitland: "04000000", nbn: ["NBNSYS0100013184"]}
  Catenulidae: {rank: family, parent: Microturbellaria, code: "04110000", maitland: "04110000", nbn: ["NBNSYS0100009897"]}
  Stenostomidae: {rank: family, parent: Microturbellaria, code: "04120000", maitland: "04120000", nbn: ["NBNSYS0100015852"]}
  Microstomidae: {rank: family, parent: Microturbellaria, code: "04210000", maitland: "04210000", nbn: ["NBNSYS0100013178"]}
  Macrostomidae: {rank: family, parent: Microturbellaria, code: "04220000", maitland: "04220000", nbn: ["NBNSYS0100012907"]}
  Rhabdocoela: {rank: order, parent: Microturbellaria, code: "04300000", maitland: "04300000", nbn: ["NBNSYS0100013717"], synonyms: [Neorhabdocoela]}
  Dalyelliidae: {rank: family, parent: Rhabdocoela, code: "04310000", maitland: "04310000", nbn: ["NBNSYS0100011218"]}
  Typhloplanidae: {rank: family, parent: Rhabdocoela, code: "04320000", maitland: "04320000", nbn: ["NBNSYS0100016390"]}
  Mesostoma: {rank: genus, parent: Typhloplanidae, code: "04320700", maitland: "04320700", nbn: ["NBNSYS0100013052"]}
  Otomesostomidae: {rank: family, parent: Microturbellaria, code: "04620000", maitland: "04620000", nbn: ["NBNSYS0100014124"], synonyms: [Otomesostomatidae]}
  Otomesostoma: {rank: genus, parent: Otomesostomidae, code: "04620100", maitland: "04620100", nbn: ["NBNSYS0100014122"]}
  Otomesostoma auditivum: {rank: species, parent: Otomesostoma, code: "04620101", maitland: "04620101", nbn: ["NBNSYS0100014123"]}
  Tricladida: {rank: order, parent: Turbellaria, code: "05000000", maitland: "05000000", nbn: ["NBNSYS0000040181"]}
  Paludicola: {rank: suborder, parent: Tricladida, code: "05100000", maitland: "05100000", nbn: ["NBNSYS0100014148"]}
  Planariidae (including Dugesiidae): {rank: family group, parent: Paludicola, code: "051Z0000", maitland: "051Z0000", synonyms: [Planariidae/Dugesiidae, "Planariidae #"]}
  Planariidae: {rank: family, parent: Planariidae (including Dugesiidae), code: "05110000", maitland: "05110000", nbn: ["NBNSYS0000042315"]}
  Planaria: {rank: genus, parent: Planariidae, code: "05110100", maitland: "05110100", nbn: ["NBNSYS0000188432"]}
  Planaria torva: {rank: species, parent: Planaria, code: "05110101", maitland: "05110101", nbn: ["NBNSYS0000013180"]}
  Polycelis: {rank: genus, parent: Planariidae, code: "05110200", maitland: "05110200", nbn: ["NBNSYS0000188433"]}
  Polycelis felina: {rank: species, parent: Polycelis, code: "05110201", maitland: "05110201", nbn: ["NBNSYS0000013183"], synonyms: [Polycelis cornuta]}
  Polycelis nigra group: {rank: species group, parent: Polycelis, code: "0511020Z", maitland: "0511020Z", nbn: ["NHMSYS0000354832"], synonyms: [Polycelis nigra/tenuis, Polycelis nigra or tenuis]}
  Polycelis nigra: {rank: species, parent: Polycelis nigra group, code: "05110202", maitland: "05110202", nbn: ["NBNSYS0000013181"]}
  Polycelis tenuis: {rank: species, parent: Polycelis nigra group, code: "05110203", maitland: "05110203", nbn: ["NBNSYS0000013182"]}
  Phagocata: {rank: genus, parent: Planariidae, code: "05110300", maitland: "05110300", nbn: ["NBNSYS0000188434"]}
  Phagocata vitta: {rank: species, parent: Phagocata, code: "05110301", maitland: "05110301", nbn: ["NBNSYS0000013186"], synonyms: [Fonticola vitta]}
  Phagocata woodworthi: {rank: species, parent: Phagocata, code: "05110302", maitland: "05110302", nbn: ["NBNSYS0000013187"]}
  Crenobia: {rank: genus, parent: Planariidae, code: "05110400", maitland: "05110400", nbn: ["NBNSYS0000188435"]}
  Crenobia alpina: {rank: species, parent: Crenobia, code: "05110401", maitland: "05110401", nbn: ["NBNSYS0000013188"], synonyms: [Planaria alpina]}
  Dugesiidae: {rank: family, parent: Planariidae (including Dugesiidae), code: "05120000", maitland: "05120000", nbn: ["NBNSYS0000159893"]}
  Dugesia: {rank: genus group, parent: Dugesiidae, code: "05120100", maitland: "05120100", nbn: ["NBNSYS0000188430"]}
  Dugesia gonocephala: {rank: species, parent: Dugesia, code: "05120104", maitland: "05120104", nbn: ["NBNSYS0000181476"]}
  Girardia: {rank: genus, parent: Dugesia}
  Girardia tigrina: {rank: species, parent: Girardia, code: "05120103", maitland: "05120103", nbn: ["NBNSYS0000188431"], synonyms: [Dugesia tigrina]}
  Schmidtea: {rank: genus, parent: Dugesia}
  Dugesia polychroa group: {rank: species group, parent: Schmidtea, code: "0512010Z", maitland: "0512010Z", nbn: ["NHMSYS0000354829", "NHMSYS0021587055"], synonyms: [Schmidtea polychroa group, Dugesia lugubris/polychroa, Dugesia polychroa/lugubris, Dugesia lugubris or polychroa, Schmidtea lugubris/polychroa]}
  Schmidtea lugubris: {rank: species, parent: Dugesia polychroa group, code: "05120101", maitland: "05120101", nbn: ["NBNSYS0000013189"], synonyms: [Dugesia lugubris]}
  Schmidtea polychroa: {rank: species, parent: Dugesia polychroa group, code: "05120102", maitland: "05120102", nbn: ["NBNSYS0000013185"], synonyms: [Dugesia polychroa]}
  Dendrocoelidae: {rank: family, parent: Paludicola, code: "05130000", maitland: "05130000", nbn: ["NBNSYS0000042255"]}
  Bdellocephala: {rank: genus, parent: Dendrocoelidae, code: "05130100", maitland: "05130100", nbn: ["NBNSYS0000188437"]}
  Bdellocephala punctata: {rank: species, parent: Bdellocephala, code: "05130101", maitland: "05130101", nbn: ["NBNSYS0000013191"]}
  Dendrocoelum: {rank: genus, parent: Dendrocoelidae, code: "05130200", maitland: "05130200", nbn: ["NBNSYS0000188436"]}
  Dendrocoelum lacteum: {rank: species, parent: Dendrocoelum, code: "05130201", maitland: "05130201", nbn: ["NBNSYS0000013190"]}
