format: 1
title: Vertebrates and rotifers that turn up in nets
credit: >-
  `checked` names the agency whose dictionary has this name, within a taxon that holds it here too.
  Other names and places, and the ranks, are model-compiled. Names, synonyms and NBN keys draw on
  the Environment Agency's dictionary and data (Open Government Licence 3.0). Names, synonyms and
  codes draw on SEPA's dictionary (MIT) and aquaMetrics/rict (MIT or GPL-3). See docs/sources.md.
taxa:
  Rotifera: {rank: phylum, parent: Animalia, code: "12000000", maitland: "12000000", nbn: ["NHMSYS0000841387"]}
  Bdelloidea: {rank: class, parent: Rotifera, checked: EA, code: "12100000", maitland: "12100000", nbn: ["NHMSYS0000842245", "NBNSYS0000179743"]}
  Habrotrochidae: {rank: family, parent: Bdelloidea, checked: EA, code: "12110000", maitland: "12110000", nbn: ["NBNSYS0100012355"]}
  Otostephanus: {rank: genus, parent: Habrotrochidae, checked: EA, code: "12110100", maitland: "12110100", nbn: ["NBNSYS0100014125", "NHMSYS0020930799"]}
  Otostephanus torquatus: {rank: species, parent: Otostephanus, checked: EA, code: "12110101", maitland: "12110101", nbn: ["NBNSYS0100014126", "NHMSYS0020927665"]}
  Scepanotrocha: {rank: genus, parent: Habrotrochidae, checked: EA, code: "12110200", maitland: "12110200", nbn: ["NBNSYS0100015145", "NHMSYS0020930871"]}
  Scepanotrocha corniculata: {rank: species, parent: Scepanotrocha, checked: EA, code: "12110201", maitland: "12110201", nbn: ["NBNSYS0100015146"]}
  Scepanotrocha rubra: {rank: species, parent: Scepanotrocha, checked: EA, code: "12110202", maitland: "12110202", nbn: ["NBNSYS0100015147"]}
  Habrotrocha: {rank: genus, parent: Habrotrochidae, checked: EA, code: "12110300", maitland: "12110300", nbn: ["NBNSYS0100012321", "NHMSYS0020930709"]}
  Habrotrocha angusticollis: {rank: species, parent: Habrotrocha, checked: EA, code: "12110301", maitland: "12110301", nbn: ["NBNSYS0100012322"]}
  Habrotrocha annulata: {rank: species, parent: Habrotrocha, checked: EA, code: "12110302", maitland: "12110302", nbn: ["NBNSYS0100012323"]}
  Habrotrocha appendiculata: {rank: species, parent: Habrotrocha, checked: EA, code: "12110303", maitland: "12110303", nbn: ["NBNSYS0100012324"]}
  Habrotrocha aspera: {rank: species, parent: Habrotrocha, checked: EA, code: "12110304", maitland: "12110304", nbn: ["NBNSYS0100012325"]}
  Habrotrocha bidens: {rank: species, parent: Habrotrocha, checked: EA, code: "12110305", maitland: "12110305", nbn: ["NBNSYS0100012326"]}
  Habrotrocha collaris: {rank: species, parent: Habrotrocha, checked: EA, code: "12110306", maitland: "12110306", nbn: ["NBNSYS0100012327"]}
  Habrotrocha constricta: {rank: species, parent: Habrotrocha, checked: EA, code: "12110307", maitland: "12110307", nbn: ["NBNSYS0100012328"]}
  Habrotrocha crenata: {rank: species, parent: Habrotrocha, checked: EA, code: "12110308", maitland: "12110308", nbn: ["NBNSYS0100012329"]}
  Habrotrocha elegans: {rank: species, parent: Habrotrocha, checked: EA, code: "12110309", maitland: "12110309", nbn: ["NBNSYS0100012330"]}
  Habrotrocha eremita: {rank: species, parent: Habrotrocha, checked: EA, code: "12110311", maitland: "12110311", nbn: ["NBNSYS0100012331"]}
  Habrotrocha flava: {rank: species, parent: Habrotrocha, checked: EA, code: "12110312", maitland: "12110312", nbn: ["NBNSYS0100012332"]}
  Habrotrocha flaviformis: {rank: species, parent: Habrotrocha, checked: EA, code: "12110313", maitland: "12110313", nbn: ["NBNSYS0100012333"]}
  Habrotrocha fusca: {rank: species, parent: Habrotrocha, checked: EA, code: "12110314", maitland: "12110314", nbn: ["NBNSYS0100012334"]}
  Habrotrocha insignis: {rank: species, parent: Habrotrocha, checked: EA, code: "12110315", maitland: "12110315", nbn: ["NBNSYS0100012335"]}
  Habrotrocha lata: {rank: species, parent: Habrotrocha, checked: EA, code: "12110316", maitland: "12110316", nbn: ["NBNSYS0100012336"]}
  Habrotrocha leitgebi: {rank: species, parent: Habrotrocha, checked: SEPA, code: "12110317", maitland: "12110317", nbn: ["NBNSYS0100012337"], synonyms: [Habrotrocha leitgebii]}
  Habrotrocha ligula: {rank: species, parent: Habrotrocha, checked: EA, code: "12110318", maitland: "12110318", nbn: ["NBNSYS0100012338"]}
  Habrotrocha longiceps: {rank: species, parent: Habrotrocha, checked: EA, code: "12110319", maitland: "12110319", nbn: ["NBNSYS0100012339"]}
  Habrotrocha longula: {rank: species, parent: Habrotrocha, checked: EA, code: "12110321", maitland: "12110321", nbn: ["NBNSYS0100012340"]}
  Habrotrocha microcephala: {rank: species, parent: Habrotrocha, checked: EA, code: "12110322", maitland: "12110322", nbn: ["NBNSYS0100012341"]}
  Habrotrocha minuta: {rank: species, parent: Habrotrocha, checked: EA, code: "12110323", maitland: "12110323", nbn: ["NBNSYS0100012342"]}
  Habrotrocha munda: {rank: species, parent: Habrotrocha, checked: EA, code: "12110324", maitland: "12110324", nbn: ["NBNSYS0100012343"]}
  Habrotrocha pavida: {rank: species, parent: Habrotrocha, checked: EA, code: "12110325", maitland: "12110325", nbn: ["NBNSYS0100012344"]}
  Habrotrocha pulchra: {rank: species, parent: Habrotrocha, checked: EA, code: "12110326", maitland: "12110326", nbn: ["NBNSYS0100012345"]}
  Habrotrocha pusilla: {rank: species, parent: Habrotrocha, checked: EA, code: "12110327", maitland: "12110327", nbn: ["NBNSYS0100012346"]}
  Habrotrocha reclusa: {rank: species, parent: Habrotrocha, checked: EA, code: "12110328", maitland: "12110328", nbn: ["NBNSYS0100012347"]}
  Habrotrocha roeperi: {rank: species, parent: Habrotrocha, checked: EA, code: "12110329", maitland: "12110329", nbn: ["NBNSYS0100012348"]}
  Habrotrocha spicula: {rank: species, parent: Habrotrocha, checked: EA, code: "12110331", maitland: "12110331", nbn: ["NBNSYS0100012349"]}
  Habrotrocha sylvestris: {rank: species, parent: Habrotrocha, checked: EA, code: "12110332", maitland: "12110332", nbn: ["NBNSYS0100012350"]}
  Habrotrocha thermalis: {rank: species, parent: Habrotrocha, checked: EA, code: "12110333", maitland: "12110333", nbn: ["NBNSYS0100012351"]}
  Habrotrocha tridens: {rank: species, parent: Habrotrocha, checked: EA, code: "12110334", maitland: "12110334", nbn: ["NBNSYS0100012352"]}
  Habrotrocha tripus: {rank: species, parent: Habrotrocha, checked: EA, code: "12110335", maitland: "12110335", nbn: ["NBNSYS0100012353"]}
  Habrotrocha visa: {rank: species, parent: Habrotrocha, checked: EA, code: "12110336", maitland: "12110336", nbn: ["NBNSYS0100012354"]}
  Adinetidae: {rank: family, parent: Bdelloidea, checked: EA, code: "12120000", maitland: "12120000", nbn: ["NBNSYS0100009275"]}
  Adineta: {rank: genus, parent: Adinetidae, checked: EA, code: "12120100", maitland: "12120100", nbn: ["NBNSYS0100009269", "NHMSYS0020930597"]}
  Adineta barbata: {rank: species, parent: Adineta, checked: EA, code: "12120101", maitland: "12120101", nbn: ["NBNSYS0100009270"]}
  Adineta gracilis: {rank: species, parent: Adineta, checked: EA, code: "12120102", maitland: "12120102", nbn: ["NBNSYS0100009271"]}
  Adineta oculata: {rank: species, parent: Adineta, checked: EA, code: "12120103", maitland: "12120103", nbn: ["NBNSYS0100009272"]}
  Adineta tuberculosa: {rank: species, parent: Adineta, checked: EA, code: "12120104", maitland: "12120104", nbn: ["NBNSYS0100009273"]}
  Adineta vaga: {rank: species, parent: Adineta, checked: EA, code: "12120105", maitland: "12120105"}
  Bradyscela: {rank: genus, parent: Adinetidae, checked: EA, code: "12120200", maitland: "12120200", nbn: ["NBNSYS0100009734", "NHMSYS0020930635"]}
  Bradyscela clauda: {rank: species, parent: Bradyscela, checked: EA, code: "12120201", maitland: "12120201", nbn: ["NBNSYS0100009735"]}
  Philodinidae: {rank: family, parent: Bdelloidea, checked: EA, code: "12130000", maitland: "12130000", nbn: ["NBNSYS0000185601", "NHMSYS0021057434"]}
  Mniobia: {rank: genus, parent: Philodinidae, checked: EA, code: "12130100", maitland: "12130100", nbn: ["NBNSYS0100013198", "NHMSYS0020930778"]}
  Mniobia armata: {rank: species, parent: Mniobia, checked: EA, code: "12130101", maitland: "12130101", nbn: ["NBNSYS0100013199"]}
  Mniobia circinata: {rank: species, parent: Mniobia, checked: EA, code: "12130102", maitland: "12130102", nbn: ["NBNSYS0100013200"]}
  Mniobia incrassata: {rank: species, parent: Mniobia, checked: EA, code: "12130103", maitland: "12130103", nbn: ["NBNSYS0100013201"]}
  Mniobia magna: {rank: species, parent: Mniobia, checked: EA, code: "12130104", maitland: "12130104", nbn: ["NBNSYS0100013202"]}
  Mniobia russeola: {rank: species, parent: Mniobia, checked: EA, code: "12130105", maitland: "12130105", nbn: ["NBNSYS0100013203"]}
  Mniobia scarlatina: {rank: species, parent: Mniobia, checked: EA, code: "12130106", maitland: "12130106", nbn: ["NBNSYS0100013204"]}
  Mniobia symbiotica: {rank: species, parent: Mniobia, checked: EA, code: "12130107", maitland: "12130107", nbn: ["NBNSYS0100013205"]}
  Mniobia tetraodon: {rank: species, parent: Mniobia, checked: EA, code: "12130108", maitland: "12130108", nbn: ["NBNSYS0100013206"]}
  Ceratotrocha: {rank: genus, parent: Philodinidae, checked: EA, code: "12130200", maitland: "12130200", nbn: ["NBNSYS0100009942", "NHMSYS0020930650"]}
  Ceratotrocha cornigera: {rank: species, parent: Ceratotrocha, checked: EA, code: "12130201", maitland: "12130201", nbn: ["NBNSYS0100009943"]}
  Rotaria: {rank: genus, parent: Philodinidae, checked: EA, code: "12130300", maitland: "12130300", nbn: ["NBNSYS0100015058", "NHMSYS0020930868"]}
  Rotaria citrina: {rank: species, parent: Rotaria, checked: EA, code: "12130301", maitland: "12130301", nbn: ["NBNSYS0100015059"]}
  Rotaria curtipes: {rank: species, parent: Rotaria, checked: EA, code: "12130302", maitland: "12130302", nbn: ["NBNSYS0100015060"]}
  Rotaria elongata: {rank: species, parent: Rotaria, checked: EA, code: "12130303", maitland: "12130303", nbn: ["NBNSYS0100015061"]}
  Rotaria haptica: {rank: species, parent: Rotaria, checked: EA, code: "12130304", maitland: "12130304", nbn: ["NBNSYS0100015062"]}
  Rotaria macroceros: {rank: species, parent: Rotaria, checked: EA, code: "12130305", maitland: "12130305", nbn: ["NBNSYS0100015063"]}
  Rotaria macrura: {rank: species, parent: Rotaria, checked: EA, code: "12130306", maitland: "12130306", nbn: ["NBNSYS0100015064"]}
  Rotaria magna-calcarata: {rank: species, parent: Rotaria, checked: SEPA, nbn: ["NBNSYS0100015065"], synonyms: [Rotaria magnacalcarata]}
  Rotaria mento: {rank: species, parent: Rotaria, checked: EA, code: "12130308", maitland: "12130308", nbn: ["NBNSYS0100015066"]}
  Rotaria murrayi: {rank: species, parent: Rotaria, checked: EA, code: "12130309", maitland: "12130309", nbn: ["NBNSYS0100015067"]}
  Rotaria neptunia: {rank: species, parent: Rotaria, checked: EA, code: "12130311", maitland: "12130311", nbn: ["NBNSYS0100015068"]}
  Rotaria neptunoida: {rank: species, parent: Rotaria, checked: EA, code: "12130312", maitland: "12130312", nbn: ["NBNSYS0100015069"]}
  Rotaria quadrioculata: {rank: species, parent: Rotaria, checked: EA, code: "12130313", maitland: "12130313", nbn: ["NBNSYS0100015070"]}
  Rotaria rotatoria: {rank: species, parent: Rotaria, checked: EA, code: "12130314", maitland: "12130314", nbn: ["NBNSYS0100015071"]}
  Rotaria socialis: {rank: species, parent: Rotaria, checked: EA, code: "12130315", maitland: "12130315", nbn: ["NBNSYS0100015072"]}
  Rotaria sordida: {rank: species, parent: Rotaria, checked: EA, code: "12130316", maitland: "12130316", nbn: ["NBNSYS0100015073"]}
  Rotaria spicata: {rank: species, parent: Rotaria, checked: EA, code: "12130317", maitland: "12130317", nbn: ["NBNSYS0100015074"]}
  Rotaria tardigrada: {rank: species, parent: Rotaria, checked: EA, code: "12130318", maitland: "12130318", nbn: ["NBNSYS0100015075"]}
  Rotaria trisecata: {rank: species, parent: Rotaria, checked: EA, code: "12130319", maitland: "12130319", nbn: ["NBNSYS0100015076"]}
  Macrotrachela: {rank: genus, parent: Philodinidae, checked: EA, code: "12130400", maitland: "12130400", nbn: ["NBNSYS0100012912", "NHMSYS0020930768"]}
  Macrotrachela aculeata: {rank: species, parent: Macrotrachela, checked: EA, code: "12130401", maitland: "12130401", nbn: ["NBNSYS0100012913"]}
  Macrotrachela angusta: {rank: species, parent: Macrotrachela, checked: EA, code: "12130402", maitland: "12130402", nbn: ["NBNSYS0100012914"]}
  Macrotrachela asperula: {rank: species, parent: Macrotrachela, checked: EA, code: "12130403", maitland: "12130403", nbn: ["NBNSYS0100012915"]}
  Macrotrachela bilfingeri: {rank: species, parent: Macrotrachela, checked: EA, code: "12130404", maitland: "12130404", nbn: ["NBNSYS0100012916"]}
  Macrotrachela bullata: {rank: species, parent: Macrotrachela, checked: EA, code: "12130405", maitland: "12130405", nbn: ["NBNSYS0100012917"]}
  Macrotrachela concinna: {rank: species, parent: Macrotrachela, checked: EA, code: "12130406", maitland: "12130406", nbn: ["NBNSYS0100012918"]}
  Macrotrachela crucicornis: {rank: species, parent: Macrotrachela, checked: EA, code: "12130407", maitland: "12130407", nbn: ["NBNSYS0100012919"]}
  Macrotrachela decora: {rank: species, parent: Macrotrachela, checked: EA, code: "12130408", maitland: "12130408", nbn: ["NBNSYS0100012920"]}
  Macrotrachela ehrenbergi: {rank: species, parent: Macrotrachela, checked: SEPA, code: "12130409", maitland: "12130409", nbn: ["NBNSYS0100012921"], synonyms: [Macrotrachela ehrenbergii]}
  Macrotrachela fungicola: {rank: species, parent: Macrotrachela, checked: EA, code: "12130411", maitland: "12130411", nbn: ["NBNSYS0100012922"]}
  Macrotrachela habita: {rank: species, parent: Macrotrachela, checked: EA, code: "12130412", maitland: "12130412", nbn: ["NBNSYS0100012923"]}
  Macrotrachela multispinosa: {rank: species, parent: Macrotrachela, checked: EA, code: "12130413", maitland: "12130413", nbn: ["NBNSYS0100012924"]}
  Macrotrachela muricata: {rank: species, parent: Macrotrachela, checked: EA, code: "12130414", maitland: "12130414", nbn: ["NBNSYS0100012925"]}
  Macrotrachela musculosa: {rank: species, parent: Macrotrachela, checked: EA, code: "12130415", maitland: "12130415", nbn: ["NBNSYS0100012926"]}
  Macrotrachela nana: {rank: species, parent: Macrotrachela, checked: EA, code: "12130416", maitland: "12130416", nbn: ["NBNSYS0100012927"]}
  Macrotrachela natans: {rank: species, parent: Macrotrachela, checked: EA, code: "12130417", maitland: "12130417", nbn: ["NBNSYS0100012928"]}
  Macrotrachela ornata: {rank: species, parent: Macrotrachela, checked: EA, code: "12130418", maitland: "12130418", nbn: ["NBNSYS0100012929"]}
  Macrotrachela papillosa: {rank: species, parent: Macrotrachela, checked: EA, code: "12130419", maitland: "12130419", nbn: ["NBNSYS0100012930"]}
  Macrotrachela plicata: {rank: species, parent: Macrotrachela, checked: EA, code: "12130421", maitland: "12130421", nbn: ["NBNSYS0100012931"]}
  Macrotrachela quadricornifera: {rank: species, parent: Macrotrachela, checked: EA, code: "12130422", maitland: "12130422", nbn: ["NBNSYS0100012932"]}
  Macrotrachela vesicularis: {rank: species, parent: Macrotrachela, checked: EA, code: "12130423", maitland: "12130423", nbn: ["NBNSYS0100012933"]}
  Embata: {rank: genus, parent: Philodinidae, checked: EA, code: "12130500", maitland: "12130500", nbn: ["NBNSYS0100011494", "NHMSYS0020930682"]}
  Embata commensalis: {rank: species, parent: Embata, checked: EA, code: "12130501", maitland: "12130501", nbn: ["NBNSYS0100011495"]}
  Embata hamata: {rank: species, parent: Embata, checked: EA, code: "12130502", maitland: "12130502", nbn: ["NBNSYS0100011496"]}
  Embata laticeps: {rank: species, parent: Embata, checked: EA, code: "12130503", maitland: "12130503", nbn: ["NBNSYS0100011497"]}
  Embata laticornis: {rank: species, parent: Embata, checked: EA, code: "12130504", maitland: "12130504", nbn: ["NBNSYS0100011498"]}
  Embata parasitica: {rank: species, parent: Embata, checked: EA, code: "12130505", maitland: "12130505", nbn: ["NBNSYS0100011499"]}
  Philodina: {rank: genus, parent: Philodinidae, checked: EA, code: "12130600", maitland: "12130600", nbn: ["NBNSYS0100014308", "NHMSYS0020930822"]}
  Philodina acuticornis: {rank: species, parent: Philodina, checked: EA, code: "12130601", maitland: "12130601", nbn: ["NBNSYS0100014309"]}
  Philodina brevipes: {rank: species, parent: Philodina, checked: EA, code: "12130602", maitland: "12130602", nbn: ["NBNSYS0100014310"]}
  Philodina citrina: {rank: species, parent: Philodina, checked: EA, code: "12130603", maitland: "12130603", nbn: ["NBNSYS0100014311"]}
  Philodina convergens: {rank: species, parent: Philodina, checked: EA, code: "12130604", maitland: "12130604", nbn: ["NBNSYS0100014312"]}
  Philodina erythrophthalma: {rank: species, parent: Philodina, checked: EA, code: "12130605", maitland: "12130605", nbn: ["NBNSYS0100014313"]}
  Philodina flaviceps: {rank: species, parent: Philodina, checked: EA, code: "12130606", maitland: "12130606", nbn: ["NBNSYS0100014314"]}
  Philodina megalotrocha: {rank: species, parent: Philodina, checked: EA, code: "12130607", maitland: "12130607", nbn: ["NBNSYS0100014315"]}
  Philodina nemoralis: {rank: species, parent: Philodina, checked: EA, code: "12130608", maitland: "12130608", nbn: ["NBNSYS0100014316"]}
  Philodina plena: {rank: species, parent: Philodina, checked: EA, code: "12130609", maitland: "12130609", nbn: ["NBNSYS0100014317"]}
  Philodina roseola: {rank: species, parent: Philodina, checked: EA, code: "12130611", maitland: "12130611", nbn: ["NBNSYS0100014318"]}
  Philodina rugosa: {rank: species, parent: Philodina, checked: EA, code: "12130612", maitland: "12130612", nbn: ["NBNSYS0100014319"]}
  Philodina vorax: {rank: species, parent: Philodina, checked: EA, code: "12130613", maitland: "12130613", nbn: ["NBNSYS0100014320"]}
  Dissotrocha: {rank: genus, parent: Philodinidae, checked: EA, code: "12130700", maitland: "12130700", nbn: ["NBNSYS0100011431", "NHMSYS0020930673"]}
  Dissotrocha aculeata: {rank: species, parent: Dissotrocha, checked: EA, code: "12130701", maitland: "12130701", nbn: ["NBNSYS0100011432"]}
  Dissotrocha macrostyla: {rank: species, parent: Dissotrocha, checked: EA, code: "12130702", maitland: "12130702", nbn: ["NBNSYS0100011433"]}
  Dissotrocha spinosa: {rank: species, parent: Dissotrocha, checked: EA, code: "12130703", maitland: "12130703", nbn: ["NBNSYS0100011434"]}
  Pleuretra: {rank: genus, parent: Philodinidae, checked: EA, code: "12130800", maitland: "12130800", nbn: ["NBNSYS0100014648", "NHMSYS0020930833"]}
  Pleuretra alpium: {rank: species, parent: Pleuretra, checked: EA, code: "12130801", maitland: "12130801", nbn: ["NBNSYS0100014649"]}
  Pleuretra brycei: {rank: species, parent: Pleuretra, checked: EA, code: "12130802", maitland: "12130802", nbn: ["NBNSYS0100014650"]}
  Pleuretra humerosa: {rank: species, parent: Pleuretra, checked: EA, code: "12130803", maitland: "12130803", nbn: ["NBNSYS0100014651"]}
  Philodinavidae: {rank: family, parent: Bdelloidea, checked: EA, code: "12140000", maitland: "12140000", nbn: ["NBNSYS0100014321"]}
  Philodinavus: {rank: genus, parent: Philodinavidae, checked: EA, code: "12140100", maitland: "12140100", nbn: ["NBNSYS0100014322", "NHMSYS0020930823"]}
  Philodinavus paradoxus: {rank: species, parent: Philodinavus, checked: EA, code: "12140101", maitland: "12140101", nbn: ["NBNSYS0100014323"]}
  Henoceros: {rank: genus, parent: Philodinavidae, checked: EA, code: "12140200", maitland: "12140200", nbn: ["NBNSYS0100012425", "NHMSYS0020930718"]}
  Henoceros falcatus: {rank: species, parent: Henoceros, checked: EA, code: "12140201", maitland: "12140201", nbn: ["NBNSYS0100012426"]}
  Ploimida: {rank: order, parent: Rotifera, checked: EA, code: "12400000", maitland: "12400000", nbn: ["NBNSYS0100014704"]}
  Microcodinidae: {rank: family, parent: Ploimida, checked: EA, code: "124J0000", maitland: "12590000", nbn: ["NBNSYS0100013133", "NHMSYS0020959483"]}
  Microcodon: {rank: genus, parent: Microcodinidae, checked: SEPA, code: "124J0100", maitland: "12590100", nbn: ["NBNSYS0000033263"], synonyms: [Microdon]}
  Microcodon clavus: {rank: species, parent: Microcodon, checked: EA, code: "124J0101", maitland: "12590101", nbn: ["NBNSYS0100013134"]}
  Lindiidae: {rank: family, parent: Ploimida, checked: EA, code: "124A0000", maitland: "12510000", nbn: ["NBNSYS0000183607", "NHMSYS0021057471"]}
  Lindia: {rank: genus, parent: Lindiidae, checked: EA, code: "124A0100", maitland: "12510100", nbn: ["NBNSYS0000183605"]}
  Lindia janickii: {rank: species, parent: Lindia, checked: EA, code: "124A0101", maitland: "12510101", nbn: ["NBNSYS0100012825"]}
  Lindia torulosa: {rank: species, parent: Lindia, checked: EA, code: "124A0102", maitland: "12510102", nbn: ["NBNSYS0100012826"]}
  Notommatidae: {rank: family, parent: Ploimida, checked: EA, code: "124B0000", maitland: "12520000", nbn: ["NBNSYS0100013995"]}
  Tetrasiphon: {rank: genus, parent: Notommatidae, checked: EA, code: "124B0100", maitland: "12520100", nbn: ["NBNSYS0100016154", "NHMSYS0020930899"]}
  Tetrasiphon hydrocora: {rank: species, parent: Tetrasiphon, checked: EA, code: "124B0101", maitland: "12520101", nbn: ["NBNSYS0100016155"]}
  Enteroplea: {rank: genus, parent: Notommatidae, checked: EA, code: "124B0200", maitland: "12520200", nbn: ["NBNSYS0100011553", "NHMSYS0020930683"]}
  Enteroplea lacustris: {rank: species, parent: Enteroplea, checked: EA, code: "124B0201", maitland: "12520201", nbn: ["NBNSYS0100011554"]}
  Scaridium: {rank: genus, parent: Notommatidae, checked: EA, code: "124B0300", maitland: "12520300", nbn: ["NBNSYS0100015093", "NHMSYS0020930870"]}
  Scaridium longicaudum: {rank: species, parent: Scaridium, checked: EA, code: "124B0301", maitland: "12520301", nbn: ["NBNSYS0100015094"]}
  Monommata: {rank: genus, parent: Notommatidae, checked: EA, code: "124B0400", maitland: "12520400", nbn: ["NBNSYS0100013232", "NHMSYS0020930781"]}
  Monommata actices: {rank: species, parent: Monommata, checked: EA, code: "124B0401", maitland: "12520401", nbn: ["NBNSYS0100013233"]}
  Monommata aequalis: {rank: species, parent: Monommata, checked: EA, code: "124B0402", maitland: "12520402", nbn: ["NBNSYS0100013234"]}
  Monommata astia: {rank: species, parent: Monommata, checked: EA, code: "124B0403", maitland: "12520403", nbn: ["NBNSYS0100013235"]}
  Monommata grandis: {rank: species, parent: Monommata, checked: EA, code: "124B0404", maitland: "12520404", nbn: ["NBNSYS0100013236"]}
  Monommata longiseta: {rank: species, parent: Monommata, checked: EA, code: "124B0405", maitland: "12520405", nbn: ["NBNSYS0100013237"]}
  Dorystoma: {rank: genus, parent: Notommatidae, checked: EA, code: "124B0500", maitland: "12520500", nbn: ["NBNSYS0100011454", "NHMSYS0020930677"]}
  Dorystoma caudata: {rank: species, parent: Dorystoma, checked: EA, code: "124B0501", maitland: "12520501", nbn: ["NBNSYS0100011455"]}
  Itura: {rank: genus, parent: Notommatidae, checked: EA, code: "124B0600", maitland: "12520600", nbn: ["NBNSYS0100012591", "NHMSYS0020930739"]}
  Itura aurita: {rank: species, parent: Itura, checked: EA, code: "124B0601", maitland: "12520601", nbn: ["NBNSYS0100012592"]}
  Itura viridis: {rank: species, parent: Itura, checked: EA, code: "124B0602", maitland: "12520602", nbn: ["NBNSYS0100012593"]}
  Taphrocampa: {rank: genus, parent: Notommatidae, checked: EA, code: "124B0700", maitland: "12520700", nbn: ["NBNSYS0100016101", "NHMSYS0020930897"]}
  Taphrocampa annulosa: {rank: species, parent: Taphrocampa, checked: EA, code: "124B0701", maitland: "12520701", nbn: ["NBNSYS0100016102"]}
  Taphrocampa clavigera: {rank: species, parent: Taphrocampa, checked: EA, code: "124B0702", maitland: "12520702", nbn: ["NBNSYS0100016103"]}
  Taphrocampa selenura: {rank: species, parent: Taphrocampa, checked: EA, code: "124B0703", maitland: "12520703", nbn: ["NBNSYS0100016104"]}
  Eothinia: {rank: genus, parent: Notommatidae, checked: EA, code: "124B0800", maitland: "12520800", nbn: ["NBNSYS0100011568", "NHMSYS0020930685"]}
  Eothinia elongata: {rank: species, parent: Eothinia, checked: EA, code: "124B0801", maitland: "12520801", nbn: ["NBNSYS0100011569"]}
  Eosphora: {rank: genus, parent: Notommatidae, checked: EA, code: "124B0900", maitland: "12520900", nbn: ["NBNSYS0100011565", "NHMSYS0020930684"]}
  Eosphora ehrenbergi: {rank: species, parent: Eosphora, checked: EA, code: "124B0901", maitland: "12520901", nbn: ["NBNSYS0100011566"]}
  Eosphora najas: {rank: species, parent: Eosphora, checked: EA, code: "124B0902", maitland: "12520902", nbn: ["NBNSYS0100011567"]}
  Resticula: {rank: genus, parent: Notommatidae, checked: EA, code: "124B1000", maitland: "12521000", nbn: ["NBNSYS0100014985", "NHMSYS0020930863"]}
  Resticula melandocus: {rank: species, parent: Resticula, checked: EA, code: "124B1001", maitland: "12521001", nbn: ["NBNSYS0100014986"]}
  Notommata: {rank: genus, parent: Notommatidae, checked: EA, code: "124B1100", maitland: "12521100", nbn: ["NBNSYS0100013980", "NHMSYS0020930796"]}
  Notommata allantois: {rank: species, parent: Notommata, checked: EA, code: "124B1101", maitland: "12521101", nbn: ["NBNSYS0100013981"]}
  Notommata aurita: {rank: species, parent: Notommata, checked: EA, code: "124B1102", maitland: "12521102", nbn: ["NBNSYS0100013982"]}
  Notommata brachyota: {rank: species, parent: Notommata, checked: EA, code: "124B1103", maitland: "12521103", nbn: ["NBNSYS0100013983"]}
  Notommata cerberus: {rank: species, parent: Notommata, checked: EA, code: "124B1104", maitland: "12521104", nbn: ["NBNSYS0100013984"]}
  Notommata collaris: {rank: species, parent: Notommata, checked: EA, code: "124B1105", maitland: "12521105", nbn: ["NBNSYS0100013985"]}
  Notommata contorta: {rank: species, parent: Notommata, checked: EA, code: "124B1106", maitland: "12521106", nbn: ["NBNSYS0100013986"]}
  Notommata copeus: {rank: species, parent: Notommata, checked: EA, code: "124B1107", maitland: "12521107", nbn: ["NBNSYS0100013987"]}
  Notommata cyrtopus: {rank: species, parent: Notommata, checked: EA, code: "124B1108", maitland: "12521108", nbn: ["NBNSYS0100013988"]}
  Notommata groenlandica: {rank: species, parent: Notommata, checked: EA, code: "124B1109", maitland: "12521109", nbn: ["NBNSYS0100013989"]}
  Notommata pachyura: {rank: species, parent: Notommata, checked: EA, code: "124B1111", maitland: "12521111", nbn: ["NBNSYS0100013990"]}
  Notommata pseudocerberus: {rank: species, parent: Notommata, checked: EA, code: "124B1112", maitland: "12521112", nbn: ["NBNSYS0100013991"]}
  Notommata saccigera: {rank: species, parent: Notommata, checked: EA, code: "124B1113", maitland: "12521113", nbn: ["NBNSYS0100013992"]}
  Notommata silpha: {rank: species, parent: Notommata, checked: EA, code: "124B1114", maitland: "12521114", nbn: ["NBNSYS0100013993"]}
  Notommata tripus: {rank: species, parent: Notommata, checked: EA, code: "124B1115", maitland: "12521115", nbn: ["NBNSYS0100013994"]}
  Pleurotrocha: {rank: genus, parent: Notommatidae, checked: EA, code: "124B1200", maitland: "12521200", nbn: ["NBNSYS0100014693", "NHMSYS0020930834"]}
  Pleurotrocha constricta: {rank: species, parent: Pleurotrocha, checked: EA, code: "124B1201", maitland: "12521201", nbn: ["NBNSYS0100014694"]}
  Pleurotrocha petromycon: {rank: species, parent: Pleurotrocha, checked: SEPA, code: "124B1202", maitland: "12521202", nbn: ["NBNSYS0100014695"], synonyms: [Pleurotrocha petromyzon]}
  Metadiaschiza: {rank: genus, parent: Notommatidae, checked: EA, code: "124B1300", maitland: "12521300", nbn: ["NBNSYS0100013077"]}
  Metadiaschiza trigona: {rank: species, parent: Metadiaschiza, checked: EA, code: "124B1301", maitland: "12521301", nbn: ["NBNSYS0100013078", "NHMSYS0021108607"]}
  Cephalodella: {rank: genus, parent: Notommatidae, checked: EA, code: "124B1400", maitland: "12521400", nbn: ["NBNSYS0100009915"]}
  Cephalodella auriculata: {rank: species, parent: Cephalodella, checked: EA, code: "124B1401", maitland: "12521401", nbn: ["NBNSYS0100009916"]}
  Cephalodella biungulata: {rank: species, parent: Cephalodella, checked: EA, code: "124B1402", maitland: "12521402", nbn: ["NBNSYS0100009917"]}
  Cephalodella catellina: {rank: species, parent: Cephalodella, checked: EA, code: "124B1403", maitland: "12521403", nbn: ["NBNSYS0100009918"]}
  Cephalodella crassipes: {rank: species, parent: Cephalodella, checked: EA, code: "124B1404", maitland: "12521404", nbn: ["NBNSYS0100009919"]}
  Cephalodella derbyi: {rank: species, parent: Cephalodella, checked: EA, code: "124B1405", maitland: "12521405", nbn: ["NBNSYS0100009920"]}
  Cephalodella eva: {rank: species, parent: Cephalodella, checked: EA, code: "124B1406", maitland: "12521406", nbn: ["NBNSYS0100009921"]}
  Cephalodella exigua: {rank: species, parent: Cephalodella, checked: EA, code: "124B1407", maitland: "12521407", nbn: ["NBNSYS0100009922"]}
  Cephalodella forficata: {rank: species, parent: Cephalodella, checked: EA, code: "124B1408", maitland: "12521408", nbn: ["NBNSYS0100009923"]}
  Cephalodella forficula: {rank: species, parent: Cephalodella, checked: EA, code: "124B1409", maitland: "12521409", nbn: ["NBNSYS0100009924"]}
  Cephalodella gibba: {rank: species, parent: Cephalodella, checked: EA, code: "124B1411", maitland: "12521411", nbn: ["NBNSYS0100009925"]}
  Cephalodella globata: {rank: species, parent: Cephalodella, checked: EA, code: "124B1412", maitland: "12521412", nbn: ["NBNSYS0100009926"]}
  Cephalodella gracilis: {rank: species, parent: Cephalodella, checked: EA, code: "124B1413", maitland: "12521413", nbn: ["NBNSYS0100009927"]}
  Cephalodella hoodi: {rank: species, parent: Cephalodella, checked: SEPA, code: "124B1414", maitland: "12521414", nbn: ["NBNSYS0100009928"], synonyms: [Cephalodella hoodii]}
  Cephalodella megalocephala: {rank: species, parent: Cephalodella, checked: EA, code: "124B1415", maitland: "12521415", nbn: ["NBNSYS0100009929"]}
  Cephalodella obvia: {rank: species, parent: Cephalodella, checked: EA, code: "124B1416", maitland: "12521416", nbn: ["NBNSYS0100009930"]}
  Cephalodella sterea: {rank: species, parent: Cephalodella, checked: EA, code: "124B1417", maitland: "12521417", nbn: ["NBNSYS0100009931"]}
  Cephalodella strigosa: {rank: species, parent: Cephalodella, checked: EA, code: "124B1418", maitland: "12521418", nbn: ["NBNSYS0100009932"]}
  Cephalodella tenuior: {rank: species, parent: Cephalodella, checked: EA, code: "124B1419", maitland: "12521419", nbn: ["NBNSYS0100009933"]}
  Cephalodella tenuiseta: {rank: species, parent: Cephalodella, checked: EA, code: "124B1421", maitland: "12521421", nbn: ["NBNSYS0100009934"]}
  Cephalodella ventripes: {rank: species, parent: Cephalodella, checked: EA, code: "124B1422", maitland: "12521422", nbn: ["NBNSYS0100009935"]}
  Trichocercidae: {rank: family, parent: Ploimida, checked: EA, code: "124C0000", maitland: "12540000", nbn: ["NBNSYS0000187961", "NHMSYS0021057480"]}
  Trichocerca: {rank: genus, parent: Trichocercidae, checked: EA, code: "124C0100", maitland: "12540100", nbn: ["NBNSYS0000187958", "NBNSYS0100016307", "NBNSYS0100016308", "NBNSYS0100016309"]}
  Trichocerca bidens: {rank: species, parent: Trichocerca, checked: EA, code: "124C0111", maitland: "12540111", nbn: ["NBNSYS0100016311"]}
  Trichocerca similis: {rank: species, parent: Trichocerca, checked: EA, code: "124C011C", maitland: "12540123", nbn: ["NBNSYS0100016312", "NBNSYS0100016330"], synonyms: [Trichocerca birostris]}
  Trichocerca brachyura: {rank: species, parent: Trichocerca, checked: EA, code: "124C0113", maitland: "12540113", nbn: ["NBNSYS0100016313"]}
  Trichocerca cavia: {rank: species, parent: Trichocerca, checked: EA, code: "124C0114", maitland: "12540114", nbn: ["NBNSYS0100016315"]}
  Trichocerca collaris: {rank: species, parent: Trichocerca, checked: EA, code: "124C0115", maitland: "12540115", nbn: ["NBNSYS0100016316"]}
  Trichocerca dixon-nuttalli: {rank: species, parent: Trichocerca, checked: SEPA, nbn: ["NBNSYS0100016318", "NBNSYS0100016321"], synonyms: [Trichocerca dixonnuttalli, Trichocerca inermis]}
  Trichocerca intermedia: {rank: species, parent: Trichocerca, checked: EA, code: "124C0118", maitland: "12540118", nbn: ["NBNSYS0100016322"]}
  Trichocerca porcellus: {rank: species, parent: Trichocerca, checked: EA, code: "124C011A", maitland: "12540121", nbn: ["NBNSYS0100016327"]}
  Trichocerca rousseleti: {rank: species, parent: Trichocerca, checked: EA, code: "124C011B", maitland: "12540122", nbn: ["NBNSYS0100016329"]}
  Trichocerca sulcata: {rank: species, parent: Trichocerca, checked: EA, code: "124C011D", maitland: "12540124", nbn: ["NBNSYS0100016332"]}
  Trichocerca tenuior: {rank: species, parent: Trichocerca, checked: EA, code: "124C011E", maitland: "12540125", nbn: ["NBNSYS0100016333"]}
  Trichocerca tigris: {rank: species, parent: Trichocerca, checked: EA, code: "124C011F", maitland: "12540126", nbn: ["NBNSYS0100016334"]}
  Trichocerca weberi: {rank: species, parent: Trichocerca, checked: EA, code: "124C011G", maitland: "12540127", nbn: ["NBNSYS0100016335"]}
  Trichocerca bicristata: {rank: species, parent: Trichocerca, checked: EA, code: "124C0141", maitland: "12540141", nbn: ["NBNSYS0100016310"]}
  Trichocerca capucina: {rank: species, parent: Trichocerca, checked: EA, code: "124C0142", maitland: "12540142", nbn: ["NBNSYS0100016314"]}
  Trichocerca cylindrica: {rank: species, parent: Trichocerca, checked: EA, code: "124C0143", maitland: "12540143", nbn: ["NBNSYS0100016317"]}
  Trichocerca elongata: {rank: species, parent: Trichocerca, checked: EA, code: "124C0144", maitland: "12540144", nbn: ["NBNSYS0100016319"]}
  Trichocerca iernis: {rank: species, parent: Trichocerca, checked: EA, code: "124C0145", maitland: "12540145", nbn: ["NBNSYS0100016320"]}
  Trichocerca jenningsi: {rank: species, parent: Trichocerca, checked: EA, code: "124C0146", maitland: "12540146", nbn: ["NBNSYS0100016323", "NHMSYS0021108620"]}
  Trichocerca longiseta: {rank: species, parent: Trichocerca, checked: EA, code: "124C0147", maitland: "12540147", nbn: ["NBNSYS0100016324"]}
  Trichocerca lophoessa: {rank: species, parent: Trichocerca, checked: EA, code: "124C0148", maitland: "12540148", nbn: ["NBNSYS0100016325"]}
  Trichocerca macera: {rank: species, parent: Trichocerca, checked: EA, code: "124C0149", maitland: "12540149", nbn: ["NBNSYS0100016326"]}
  Trichocerca marina: {rank: species, parent: Trichocerca, checked: EA, code: "124C014A", maitland: "12540151", nbn: ["NBNSYS0000187959"]}
  Trichocerca pusilla: {rank: species, parent: Trichocerca, checked: EA, code: "124C014B", maitland: "12540152", nbn: ["NBNSYS0000187960"]}
  Trichocerca rattus: {rank: species, parent: Trichocerca, checked: EA, code: "124C014C", maitland: "12540153", nbn: ["NBNSYS0100016328"]}
  Trichocerca stylata: {rank: species, parent: Trichocerca, checked: EA, code: "124C014D", maitland: "12540154", nbn: ["NBNSYS0100016331"]}
  Ascomorphella: {rank: genus, parent: Trichocercidae, checked: EA, code: "124C0400", maitland: "12540400", nbn: ["NBNSYS0100009545", "NHMSYS0020930609"]}
  Ascomorphella volvocicola: {rank: species, parent: Ascomorphella, checked: EA, code: "124C0401", maitland: "12540401", nbn: ["NBNSYS0100009546"]}
  Elosa: {rank: genus, parent: Trichocercidae, checked: EA, code: "124C0500", maitland: "12540500", nbn: ["NBNSYS0100011492", "NHMSYS0020930681"]}
  Elosa woralli: {rank: species, parent: Elosa, checked: SEPA, code: "124C0501", maitland: "12540501", nbn: ["NBNSYS0100011493", "NHMSYS0021125534"], synonyms: [Elosa worallii]}
  Gastropodidae: {rank: family, parent: Ploimida, checked: EA, code: "124D0000", maitland: "12550000", nbn: ["NBNSYS0000182205", "NHMSYS0021057465"]}
  Gastropus: {rank: genus, parent: Gastropodidae, checked: EA, code: "124D0100", maitland: "12550100", nbn: ["NBNSYS0100012065", "NHMSYS0020930702"]}
  Gastropus hyptopus: {rank: species, parent: Gastropus, checked: EA, code: "124D0101", maitland: "12550101", nbn: ["NBNSYS0100012066"]}
  Gastropus minor: {rank: species, parent: Gastropus, checked: EA, code: "124D0102", maitland: "12550102", nbn: ["NBNSYS0100012067"]}
  Gastropus stylifer: {rank: species, parent: Gastropus, checked: EA, code: "124D0103", maitland: "12550103", nbn: ["NBNSYS0100012068"]}
  Ascomorpha: {rank: genus, parent: Gastropodidae, checked: EA, code: "124D0300", maitland: "12550300", nbn: ["NBNSYS0000179450"]}
  Ascomorpha ecaudis: {rank: species, parent: Ascomorpha, checked: EA, code: "124D0301", maitland: "12550301", nbn: ["NBNSYS0100009543"]}
  Ascomorpha ovalis: {rank: species, parent: Ascomorpha, checked: EA, code: "124D0302", maitland: "12550302", nbn: ["NBNSYS0000179452", "NHMSYS0021108621"]}
  Ascomorpha saltans: {rank: species, parent: Ascomorpha, checked: EA, code: "124D0303", maitland: "12550303", nbn: ["NBNSYS0100009544"]}
  Synchaetidae: {rank: family, parent: Ploimida, checked: EA, code: "124F0000", maitland: "12560000", nbn: ["NBNSYS0000187529", "NHMSYS0021057478"]}
  Synchaeta: {rank: genus, parent: Synchaetidae, checked: EA, code: "124F0100", maitland: "12560100", nbn: ["NBNSYS0000187513"]}
  Synchaeta baltica: {rank: species, parent: Synchaeta, checked: EA, code: "124F0101", maitland: "12560101", nbn: ["NBNSYS0000187515"]}
  Synchaeta bicornis: {rank: species, parent: Synchaeta, checked: EA, code: "124F0102", maitland: "12560102", nbn: ["NBNSYS0000187516"]}
  Synchaeta calva: {rank: species, parent: Synchaeta, checked: EA, code: "124F0103", maitland: "12560103", nbn: ["NBNSYS0100016031"]}
  Synchaeta cecilia: {rank: species, parent: Synchaeta, checked: EA, code: "124F0104", maitland: "12560104", nbn: ["NBNSYS0000187517"]}
  Synchaeta grandis: {rank: species, parent: Synchaeta, checked: EA, code: "124F0105", maitland: "12560105", nbn: ["NBNSYS0100016032"]}
  Synchaeta grimpei: {rank: species, parent: Synchaeta, checked: EA, code: "124F0106", maitland: "12560106", nbn: ["NBNSYS0000187519"]}
  Synchaeta gyrina: {rank: species, parent: Synchaeta, checked: EA, code: "124F0107", maitland: "12560107", nbn: ["NBNSYS0000187520"]}
  Synchaeta litoralis: {rank: species, parent: Synchaeta, checked: EA, code: "124F0108", maitland: "12560108", nbn: ["NBNSYS0100016033", "NBNSYS0000187521"]}
  Synchaeta longipes: {rank: species, parent: Synchaeta, checked: EA, code: "124F0109", maitland: "12560109", nbn: ["NBNSYS0000187522"]}
  Synchaeta oblonga: {rank: species, parent: Synchaeta, checked: EA, code: "124F0111", maitland: "12560111", nbn: ["NBNSYS0100016034"]}
  Synchaeta pectinata: {rank: species, parent: Synchaeta, checked: EA, code: "124F0112", maitland: "12560112", nbn: ["NBNSYS0000187524"]}
  Synchaeta stylata: {rank: species, parent: Synchaeta, checked: EA, code: "124F0113", maitland: "12560113", nbn: ["NBNSYS0000187525"]}
  Synchaeta tavina: {rank: species, parent: Synchaeta, checked: EA, code: "124F0114", maitland: "12560114", nbn: ["NBNSYS0000187526"]}
  Synchaeta tremula: {rank: species, parent: Synchaeta, checked: EA, code: "124F0115", maitland: "12560115", nbn: ["NBNSYS0100016035"]}
  Synchaeta triophthalma: {rank: species, parent: Synchaeta, checked: EA, code: "124F0116", maitland: "12560116", nbn: ["NBNSYS0000187527"]}
  Synchaeta vorax: {rank: species, parent: Synchaeta, checked: EA, code: "124F0117", maitland: "12560117", nbn: ["NBNSYS0000187528"]}
  Polyarthra: {rank: genus, parent: Synchaetidae, checked: EA, code: "124F0200", maitland: "12560200", nbn: ["NBNSYS0000185856"]}
  Polyarthra dolichoptera: {rank: species, parent: Polyarthra, checked: EA, code: "124F0201", maitland: "12560201", nbn: ["NBNSYS0000185857"]}
  Polyarthra euryptera: {rank: species, parent: Polyarthra, checked: EA, code: "124F0202", maitland: "12560202", nbn: ["NBNSYS0100014710"]}
  Polyarthra major: {rank: species, parent: Polyarthra, checked: EA, code: "124F0203", maitland: "12560203", nbn: ["NBNSYS0100014711"]}
  Polyarthra minor: {rank: species, parent: Polyarthra, checked: EA, code: "124F0204", maitland: "12560204", nbn: ["NBNSYS0100014712"]}
  Polyarthra remata: {rank: species, parent: Polyarthra, checked: EA, code: "124F0205", maitland: "12560205", nbn: ["NBNSYS0000185858"]}
  Polyarthra vulgaris: {rank: species, parent: Polyarthra, checked: EA, code: "124F0206", maitland: "12560206", nbn: ["NBNSYS0000185859"]}
  Ploesoma: {rank: genus, parent: Synchaetidae, checked: EA, code: "124F0300", maitland: "12560300", nbn: ["NBNSYS0100014697", "NBNSYS0100014698", "NBNSYS0100014699", "NHMSYS0020930835"]}
  Ploesoma hudsoni: {rank: species, parent: Ploesoma, checked: EA, code: "124F0311", maitland: "12560311", nbn: ["NBNSYS0100014700"]}
  Ploesoma lenticulare: {rank: species, parent: Ploesoma, checked: EA, code: "124F0321", maitland: "12560321", nbn: ["NBNSYS0100014701"]}
  Ploesoma triacanthum: {rank: species, parent: Ploesoma, checked: EA, code: "124F0322", maitland: "12560322", nbn: ["NBNSYS0100014702"]}
  Ploesoma truncatum: {rank: species, parent: Ploesoma, checked: EA, code: "124F0323", maitland: "12560323", nbn: ["NBNSYS0100014703"]}
  Asplanchnidae: {rank: family, parent: Ploimida, checked: EA, code: "124G0000", maitland: "12570000", nbn: ["NBNSYS0000179482", "NHMSYS0021057447"]}
  Harringia: {rank: genus, parent: Asplanchnidae, checked: EA, code: "124G0100", maitland: "12570100", nbn: ["NBNSYS0100012404", "NHMSYS0020930714"]}
  Harringia eupoda: {rank: species, parent: Harringia, checked: EA, code: "124G0101", maitland: "12570101", nbn: ["NBNSYS0100012405"]}
  Asplanchnopus: {rank: genus, parent: Asplanchnidae, checked: EA, code: "124G0200", maitland: "12570200", nbn: ["NBNSYS0100009556", "NHMSYS0020930611"]}
  Asplanchnopus multiceps: {rank: species, parent: Asplanchnopus, checked: EA, code: "124G0201", maitland: "12570201", nbn: ["NBNSYS0100009557"]}
  Asplanchna: {rank: genus, parent: Asplanchnidae, checked: EA, code: "124G0300", maitland: "12570300", nbn: ["NBNSYS0000179479", "NBNSYS0100009550", "NBNSYS0100009551"]}
  Asplanchna herricki: {rank: species, parent: Asplanchna, checked: EA, code: "124G0311", maitland: "12570311", nbn: ["NBNSYS0100009553"]}
  Asplanchna priodonta: {rank: species, parent: Asplanchna, checked: EA, code: "124G0312", maitland: "12570312", nbn: ["NBNSYS0000179481"]}
  Asplanchna brightwelli: {rank: species, parent: Asplanchna, checked: SEPA, code: "124G0321", maitland: "12570321", nbn: ["NBNSYS0000179480"], synonyms: [Asplanchna brightwellii]}
  Asplanchna girodi: {rank: species, parent: Asplanchna, checked: EA, code: "124G0322", maitland: "12570322", nbn: ["NBNSYS0100009552"]}
  Asplanchna intermedia: {rank: species, parent: Asplanchna, checked: EA, code: "124G0323", maitland: "12570323", nbn: ["NBNSYS0100009554"]}
  Asplanchna sieboldi: {rank: species, parent: Asplanchna, checked: SEPA, code: "124G0324", maitland: "12570324", nbn: ["NBNSYS0100009555"], synonyms: [Asplanchna sieboldii]}
  Dicranophoridae: {rank: family, parent: Ploimida, checked: EA, code: "124H0000", maitland: "12580000", nbn: ["NBNSYS0100011332", "NHMSYS0021057452"]}
  Dicranophorus: {rank: genus, parent: Dicranophoridae, checked: EA, code: "124H0100", maitland: "12580100", nbn: ["NBNSYS0100011333", "NHMSYS0020930667"]}
  Dicranophorus aquilus: {rank: species, parent: Dicranophorus, checked: EA, code: "124H0101", maitland: "12580101", nbn: ["NBNSYS0100011334", "NHMSYS0021108610"]}
  Dicranophorus aspondus: {rank: species, parent: Dicranophorus, checked: EA, code: "124H0102", maitland: "12580102", nbn: ["NBNSYS0100011335"]}
  Dicranophorus caudatus: {rank: species, parent: Dicranophorus, checked: EA, code: "124H0103", maitland: "12580103", nbn: ["NBNSYS0100011336", "NHMSYS0021119743"]}
  Dicranophorus forcipatus: {rank: species, parent: Dicranophorus, checked: EA, code: "124H0104", maitland: "12580104", nbn: ["NBNSYS0100011337"]}
  Dicranophorus grandis: {rank: species, parent: Dicranophorus, checked: EA, code: "124H0105", maitland: "12580105", nbn: ["NBNSYS0100011338"]}
  Dicranophorus hercules: {rank: species, parent: Dicranophorus, checked: EA, code: "124H0106", maitland: "12580106", nbn: ["NBNSYS0100011339"]}
  Dicranophorus lutkeni: {rank: species, parent: Dicranophorus, checked: SEPA, code: "124H0107", maitland: "12580107", nbn: ["NBNSYS0100011340"], synonyms: [Dicranophorus luetkeni]}
  Dicranophorus permollis: {rank: species, parent: Dicranophorus, checked: EA, code: "124H0108", maitland: "12580108", nbn: ["NBNSYS0100011341", "NHMSYS0021108611"]}
  Dicranophorus rosa: {rank: species, parent: Dicranophorus, checked: EA, code: "124H0109", maitland: "12580109", nbn: ["NBNSYS0100011342"]}
  Dicranophorus rostratus: {rank: species, parent: Dicranophorus, checked: EA, code: "124H0111", maitland: "12580111", nbn: ["NBNSYS0100011343"]}
  Dicranophorus uncinatus: {rank: species, parent: Dicranophorus, checked: EA, code: "124H0112", maitland: "12580112", nbn: ["NBNSYS0100011344", "NHMSYS0021108612"]}
  Aspelta: {rank: genus, parent: Dicranophoridae, checked: EA, code: "124H0200", maitland: "12580200", nbn: ["NBNSYS0100009547", "NHMSYS0020930610"]}
  Aspelta circinator: {rank: species, parent: Aspelta, checked: EA, code: "124H0201", maitland: "12580201", nbn: ["NBNSYS0100009548"]}
  Aspelta clydona: {rank: species, parent: Aspelta, checked: EA, code: "124H0202", maitland: "12580202", nbn: ["NBNSYS0100009549"]}
  Paradicranophorus: {rank: genus, parent: Dicranophoridae, checked: EA, code: "124H0300", maitland: "12580300", nbn: ["NBNSYS0100014172", "NHMSYS0020930810"]}
  Paradicranophorus hudsoni: {rank: species, parent: Paradicranophorus, checked: EA, code: "124H0301", maitland: "12580301"}
  Wierzejskiella: {rank: genus, parent: Dicranophoridae, checked: EA, code: "124H0400", maitland: "12580400", nbn: ["NBNSYS0100016493", "NHMSYS0020930918"]}
  Wierzejskiella elongata: {rank: species, parent: Wierzejskiella, checked: EA, code: "124H0401", maitland: "12580401", nbn: ["NBNSYS0100016494", "NHMSYS0021108623"]}
  Wierzejskiella ricciae: {rank: species, parent: Wierzejskiella, checked: EA, code: "124H0402", maitland: "12580402", nbn: ["NBNSYS0100016495"]}
  Encentrum: {rank: genus, parent: Dicranophoridae, checked: EA, code: "124H0500", maitland: "12580500", nbn: ["NBNSYS0000181610", "NBNSYS0100011503", "NBNSYS0100011504"]}
  Encentrum felis: {rank: species, parent: Encentrum, checked: EA, code: "124H0511", maitland: "12580511", nbn: ["NBNSYS0100011505"]}
  Encentrum grande: {rank: species, parent: Encentrum, checked: EA, code: "124H0512", maitland: "12580512", nbn: ["NBNSYS0100011506"]}
  Encentrum marinum: {rank: species, parent: Encentrum, checked: EA, code: "124H0513", maitland: "12580513", nbn: ["NBNSYS0000181617"]}
  Encentrum mustela: {rank: species, parent: Encentrum, checked: EA, code: "124H0514", maitland: "12580514", nbn: ["NBNSYS0100011507"]}
  Encentrum rousseleti: {rank: species, parent: Encentrum, checked: EA, code: "124H0515", maitland: "12580515", nbn: ["NBNSYS0100011509"]}
  Encentrum voigti: {rank: species, parent: Encentrum, checked: EA, code: "124H0516", maitland: "12580516", nbn: ["NBNSYS0100011511"]}
  Encentrum plicatum: {rank: species, parent: Encentrum, checked: EA, code: "124H0521", maitland: "12580521", nbn: ["NBNSYS0100011508", "NHMSYS0021108615"]}
  Encentrum saundersiae: {rank: species, parent: Encentrum, checked: EA, code: "124H0522", maitland: "12580522", nbn: ["NBNSYS0100011510"]}
  Erignatha: {rank: genus, parent: Dicranophoridae, checked: EA, code: "124H0700", maitland: "12580700", nbn: ["NBNSYS0100011632", "NHMSYS0020930687"]}
  Erignatha clastopis: {rank: species, parent: Erignatha, checked: EA, code: "124H0701", maitland: "12580701", nbn: ["NBNSYS0100011633"]}
  Albertia: {rank: genus, parent: Dicranophoridae, checked: EA, code: "124H0800", maitland: "12580800", nbn: ["NBNSYS0100009293", "NHMSYS0020930579"]}
  Albertia naidis: {rank: species, parent: Albertia, checked: EA, code: "124H0801", maitland: "12580801", nbn: ["NBNSYS0100009294"]}
  Flosculariacea: {rank: order, parent: Rotifera, checked: EA, code: "12200000", maitland: "12200000", nbn: ["NBNSYS0100011976"]}
  Testudinellidae: {rank: family, parent: Flosculariacea, checked: EA, code: "12210000", maitland: "12210000", nbn: ["NBNSYS0000187650", "NHMSYS0021057441"]}
  Testudinella: {rank: genus, parent: Testudinellidae, checked: EA, code: "12210100", maitland: "12210100", nbn: ["NBNSYS0000187647"]}
  Testudinella caeca: {rank: species, parent: Testudinella, checked: EA, code: "12210101", maitland: "12210101", nbn: ["NBNSYS0100016117"]}
  Testudinella clypeata: {rank: species, parent: Testudinella, checked: EA, code: "12210102", maitland: "12210102", nbn: ["NBNSYS0000187648"]}
  Testudinella elliptica: {rank: species, parent: Testudinella, checked: EA, code: "12210103", maitland: "12210103", nbn: ["NBNSYS0100016118"]}
  Testudinella incisa: {rank: species, parent: Testudinella, checked: EA, code: "12210104", maitland: "12210104", nbn: ["NBNSYS0100016119"]}
  Testudinella mucronata: {rank: species, parent: Testudinella, checked: EA, code: "12210105", maitland: "12210105", nbn: ["NBNSYS0100016120"]}
  Testudinella parva: {rank: species, parent: Testudinella, checked: EA, code: "12210106", maitland: "12210106", nbn: ["NBNSYS0100016121"]}
  Testudinella patina: {rank: species, parent: Testudinella, checked: EA, code: "12210107", maitland: "12210107", nbn: ["NBNSYS0000187649"]}
  Testudinella reflexa: {rank: species, parent: Testudinella, checked: EA, code: "12210108", maitland: "12210108", nbn: ["NBNSYS0100016122"]}
  Testudinella truncata: {rank: species, parent: Testudinella, checked: EA, code: "12210109", maitland: "12210109", nbn: ["NBNSYS0100016123"]}
  Pompholyx: {rank: genus, parent: Testudinellidae, checked: EA, code: "12210200", maitland: "12210200", nbn: ["NBNSYS0000185921", "NHMSYS0021057442"]}
  Pompholyx complanata: {rank: species, parent: Pompholyx, checked: EA, code: "12210201", maitland: "12210201", nbn: ["NBNSYS0100014742"]}
  Pompholyx sulcata: {rank: species, parent: Pompholyx, checked: EA, code: "12210202", maitland: "12210202", nbn: ["NBNSYS0000185922", "NHMSYS0021057443"]}
  Flosculariidae: {rank: family, parent: Flosculariacea, checked: EA, code: "12220000", maitland: "12220000", nbn: ["NBNSYS0100011977"]}
  Beauchampia: {rank: genus, parent: Flosculariidae, checked: EA, code: "12220100", maitland: "12220100", nbn: ["NBNSYS0100009661", "NHMSYS0020930624"]}
  Beauchampia crucigera: {rank: species, parent: Beauchampia, checked: EA, code: "12220101", maitland: "12220101", nbn: ["NBNSYS0100009662"]}
  Limnias: {rank: genus, parent: Flosculariidae, checked: EA, code: "12220200", maitland: "12220200", nbn: ["NBNSYS0100012807", "NHMSYS0020930756"]}
  Limnias ceratophylli: {rank: species, parent: Limnias, checked: EA, code: "12220201", maitland: "12220201", nbn: ["NBNSYS0100012808"]}
  Limnias melicerta: {rank: species, parent: Limnias, checked: EA, code: "12220203", maitland: "12220203", synonyms: [Limnias cornuella]}
  Limnias myriophylli: {rank: species, parent: Limnias, checked: EA, code: "12220204", maitland: "12220204", nbn: ["NBNSYS0100012811"]}
  Floscularia: {rank: genus, parent: Flosculariidae, checked: EA, code: "12220300", maitland: "12220300", nbn: ["NBNSYS0100011972", "NHMSYS0020930696"]}
  Floscularia janus: {rank: species, parent: Floscularia, checked: EA, code: "12220301", maitland: "12220301", nbn: ["NBNSYS0100011973"]}
  Floscularia ringens: {rank: species, parent: Floscularia, checked: EA, code: "12220303", maitland: "12220303", nbn: ["NBNSYS0100011975"]}
  Ptygura: {rank: genus, parent: Flosculariidae, checked: EA, code: "12220400", maitland: "12220400", nbn: ["NBNSYS0100014924", "NHMSYS0020930861"]}
  Ptygura melicerta: {rank: species, parent: Ptygura, checked: EA, code: "12220409", maitland: "12220409", nbn: ["NBNSYS0100011974", "NBNSYS0100014933"], synonyms: [Floscularia melicerta]}
  Ptygura beauchampi: {rank: species, parent: Ptygura, checked: EA, code: "12220401", maitland: "12220401", nbn: ["NBNSYS0100014925"]}
  Ptygura brachiata: {rank: species, parent: Ptygura, checked: EA, code: "12220402", maitland: "12220402", nbn: ["NBNSYS0100014926"]}
  Ptygura brevis: {rank: species, parent: Ptygura, checked: EA, code: "12220403", maitland: "12220403", nbn: ["NBNSYS0100014927"]}
  Ptygura cephaloceras: {rank: species, parent: Ptygura, checked: EA, code: "12220404", maitland: "12220404", nbn: ["NBNSYS0100014928", "NHMSYS0021108618"]}
  Ptygura crystallina: {rank: species, parent: Ptygura, checked: EA, code: "12220405", maitland: "12220405", nbn: ["NBNSYS0100014929"]}
  Ptygura furcillata: {rank: species, parent: Ptygura, checked: EA, code: "12220406", maitland: "12220406", nbn: ["NBNSYS0100014930"]}
  Ptygura intermedia: {rank: species, parent: Ptygura, checked: EA, code: "12220407", maitland: "12220407", nbn: ["NBNSYS0100014931"]}
  Ptygura longicornis: {rank: species, parent: Ptygura, checked: EA, code: "12220408", maitland: "12220408", nbn: ["NBNSYS0100014932"]}
  Ptygura pilula: {rank: species, parent: Ptygura, checked: EA, code: "12220411", maitland: "12220411", nbn: ["NBNSYS0100014934"]}
  Ptygura rotifer: {rank: species, parent: Ptygura, checked: EA, code: "12220412", maitland: "12220412", nbn: ["NBNSYS0100014935"]}
  Ptygura tridorsicornis: {rank: species, parent: Ptygura, checked: EA, code: "12220413", maitland: "12220413", nbn: ["NBNSYS0100014936"]}
  Ptygura velata: {rank: species, parent: Ptygura, checked: EA, code: "12220414", maitland: "12220414", nbn: ["NBNSYS0100014937"]}
  Sinantherina: {rank: genus, parent: Flosculariidae, checked: EA, code: "12220500", maitland: "12220500", nbn: ["NBNSYS0100015248", "NHMSYS0020930877"]}
  Sinantherina socialis: {rank: species, parent: Sinantherina, checked: EA, code: "12220501", maitland: "12220501", nbn: ["NBNSYS0100015249"]}
  Lacinularia: {rank: genus, parent: Flosculariidae, checked: EA, code: "12220600", maitland: "12220600", nbn: ["NBNSYS0100012663", "NHMSYS0020930744"]}
  Lacinularia flosculosa: {rank: species, parent: Lacinularia, checked: EA, code: "12220601", maitland: "12220601", nbn: ["NBNSYS0100012664"]}
  Conochilidae: {rank: family, parent: Flosculariacea, checked: EA, code: "12230000", maitland: "12230000", nbn: ["NBNSYS0000180726"]}
  Conochilus: {rank: genus, parent: Conochilidae, checked: EA, code: "12230100", maitland: "12230100", nbn: ["NBNSYS0000180727"]}
  Conochilus hippocrepis: {rank: species, parent: Conochilus, checked: EA, code: "12230101", maitland: "12230101", nbn: ["NBNSYS0100010442"]}
  Conochilus unicornis: {rank: species, parent: Conochilus, checked: EA, code: "12230102", maitland: "12230102", nbn: ["NBNSYS0000180728"]}
  Conochiloides: {rank: genus, parent: Conochilidae, checked: EA, code: "12230200", maitland: "12230200", nbn: ["NBNSYS0100010439", "NHMSYS0020930658"]}
  Conochiloides dossuarius: {rank: species, parent: Conochiloides, checked: EA, code: "12230201", maitland: "12230201", nbn: ["NBNSYS0100010440", "NHMSYS0021108608"]}
  Conochiloides natans: {rank: species, parent: Conochiloides, checked: EA, code: "12230202", maitland: "12230202", nbn: ["NBNSYS0100010441", "NHMSYS0021108609"]}
  Hexarthridae: {rank: family, parent: Flosculariacea, checked: EA, code: "12240000", maitland: "12240000", nbn: ["NBNSYS0100012438", "NHMSYS0021057440"]}
  Hexarthra: {rank: genus, parent: Hexarthridae, checked: EA, code: "12240100", maitland: "12240100", nbn: ["NBNSYS0000182818"]}
  Hexarthra mira: {rank: species, parent: Hexarthra, checked: EA, code: "12240101", maitland: "12240101", nbn: ["NBNSYS0000182821"]}
  Filiniidae: {rank: family, parent: Flosculariacea, checked: EA, code: "12250000", maitland: "12250000", nbn: ["NBNSYS0100011968", "NHMSYS0021057444"]}
  Filinia: {rank: genus, parent: Filiniidae, checked: EA, code: "12250100", maitland: "12250100", nbn: ["NBNSYS0000182079"]}
  Filinia cornuta: {rank: species, parent: Filinia, checked: EA, code: "12250101", maitland: "12250101", nbn: ["NBNSYS0000182081"]}
  Filinia longiseta: {rank: species, parent: Filinia, checked: EA, code: "12250102", maitland: "12250102", nbn: ["NBNSYS0000182082"]}
  Filinia terminalis: {rank: species, parent: Filinia, checked: EA, code: "12250103", maitland: "12250103", nbn: ["NBNSYS0000182083"]}
  Collothecacea: {rank: order, parent: Rotifera, checked: EA, code: "12300000", maitland: "12300000", nbn: ["NBNSYS0100010422"]}
  Collothecidae: {rank: family, parent: Collothecacea, checked: EA, code: "12310000", maitland: "12310000", nbn: ["NBNSYS0000180666"]}
  Collotheca: {rank: genus, parent: Collothecidae, checked: EA, code: "12310100", maitland: "12310100", nbn: ["NBNSYS0000180662"]}
  Collotheca ambigua: {rank: species, parent: Collotheca, checked: EA, code: "12310101", maitland: "12310101", nbn: ["NBNSYS0100010397"]}
  Collotheca annulata: {rank: species, parent: Collotheca, checked: EA, code: "12310102", maitland: "12310102", nbn: ["NBNSYS0100010398"]}
  Collotheca calva: {rank: species, parent: Collotheca, checked: EA, code: "12310103", maitland: "12310103", nbn: ["NBNSYS0100010399"]}
  Collotheca campanulata: {rank: species, parent: Collotheca, checked: EA, code: "12310104", maitland: "12310104", nbn: ["NBNSYS0100010400"]}
  Collotheca coronetta: {rank: species, parent: Collotheca, checked: EA, code: "12310105", maitland: "12310105", nbn: ["NBNSYS0100010401"]}
  Collotheca crateriformis: {rank: species, parent: Collotheca, checked: EA, code: "12310106", maitland: "12310106", nbn: ["NBNSYS0100010402"]}
  Collotheca cucullata: {rank: species, parent: Collotheca, checked: EA, code: "12310107", maitland: "12310107", nbn: ["NBNSYS0100010403"]}
  Collotheca edentata: {rank: species, parent: Collotheca, checked: EA, code: "12310108", maitland: "12310108", nbn: ["NBNSYS0100010404"]}
  Collotheca gossei: {rank: species, parent: Collotheca, checked: SEPA, code: "12310109", maitland: "12310109", nbn: ["NBNSYS0100010405"], synonyms: [Collotheca gosseii]}
  Collotheca heptabrachiata: {rank: species, parent: Collotheca, checked: EA, code: "12310111", maitland: "12310111", nbn: ["NBNSYS0100010406"]}
  Collotheca hoodi: {rank: species, parent: Collotheca, checked: SEPA, code: "12310112", maitland: "12310112", nbn: ["NBNSYS0100010407"], synonyms: [Collotheca hoodii]}
  Collotheca libera: {rank: species, parent: Collotheca, checked: EA, code: "12310113", maitland: "12310113", nbn: ["NBNSYS0100010408"]}
  Collotheca minuta: {rank: species, parent: Collotheca, checked: EA, code: "12310114", maitland: "12310114", nbn: ["NBNSYS0100010409"]}
  Collotheca ornata: {rank: species, parent: Collotheca, checked: EA, code: "12310118", maitland: "12310118", nbn: ["NBNSYS0100010410", "NBNSYS0100010412"], synonyms: [Collotheca mira]}
  Collotheca moseli: {rank: species, parent: Collotheca, checked: SEPA, code: "12310116", maitland: "12310116", nbn: ["NBNSYS0100010411"], synonyms: [Collotheca moselii]}
  Collotheca mutabilis: {rank: species, parent: Collotheca, checked: EA, code: "12310117", maitland: "12310117", nbn: ["NBNSYS0000180663"]}
  Collotheca pelagica: {rank: species, parent: Collotheca, checked: EA, code: "12310119", maitland: "12310119", nbn: ["NBNSYS0000180664"]}
  Collotheca quadrilobata: {rank: species, parent: Collotheca, checked: EA, code: "12310121", maitland: "12310121", nbn: ["NBNSYS0100010413"]}
  Collotheca quadrinodosa: {rank: species, parent: Collotheca, checked: EA, code: "12310122", maitland: "12310122", nbn: ["NBNSYS0100010414"]}
  Collotheca sessilis: {rank: species, parent: Collotheca, checked: EA, code: "12310123", maitland: "12310123", nbn: ["NBNSYS0100010415"]}
  Collotheca spinata: {rank: species, parent: Collotheca, checked: EA, code: "12310124", maitland: "12310124", nbn: ["NBNSYS0100010416"]}
  Collotheca stephanochaeta: {rank: species, parent: Collotheca, checked: EA, code: "12310125", maitland: "12310125", nbn: ["NBNSYS0100010417"]}
  Collotheca tenuilobata: {rank: species, parent: Collotheca, checked: EA, code: "12310126", maitland: "12310126", nbn: ["NBNSYS0100010418"]}
  Collotheca torquilobata: {rank: species, parent: Collotheca, checked: EA, code: "12310127", maitland: "12310127", nbn: ["NBNSYS0100010419"]}
  Collotheca trifidlobata: {rank: species, parent: Collotheca, checked: EA, code: "12310128", maitland: "12310128", nbn: ["NBNSYS0100010420"]}
  Collotheca trilobata: {rank: species, parent: Collotheca, checked: EA, code: "12310129", maitland: "12310129", nbn: ["NBNSYS0100010421"]}
  Stephanoceros: {rank: genus, parent: Collothecidae, checked: EA, code: "12310200", maitland: "12310200", nbn: ["NBNSYS0100015858", "NHMSYS0020930891"]}
  Stephanoceros fimbriatus: {rank: species, parent: Stephanoceros, checked: EA, code: "12310201", maitland: "12310201", nbn: ["NBNSYS0100015859"]}
  Atrochidae: {rank: family, parent: Collothecacea, checked: EA, code: "12320000", maitland: "12320000", nbn: ["NBNSYS0100009580"]}
  Cupelopagis: {rank: genus, parent: Atrochidae, checked: EA, code: "12320100", maitland: "12320100", nbn: ["NBNSYS0100010981", "NHMSYS0020930660"]}
  Cupelopagis vorax: {rank: species, parent: Cupelopagis, checked: EA, code: "12320101", maitland: "12320101", nbn: ["NBNSYS0100010982"]}
  Atrochus: {rank: genus, parent: Atrochidae, checked: EA, code: "12320200", maitland: "12320200", nbn: ["NBNSYS0100009581", "NHMSYS0020930614"]}
  Atrochus tentaculatus: {rank: species, parent: Atrochus, checked: EA, code: "12320201", maitland: "12320201", nbn: ["NBNSYS0100009582"]}
  Epiphanidae: {rank: family, parent: Rotifera, checked: EA, code: "12410000", maitland: "12410000", nbn: ["NBNSYS0100011584"]}
  Proalides: {rank: genus, parent: Epiphanidae, checked: EA, code: "12410100", maitland: "12410100", nbn: ["NBNSYS0100014787", "NHMSYS0020930843"]}
  Proalides tentaculatus: {rank: species, parent: Proalides, checked: EA, code: "12410101", maitland: "12410101", nbn: ["NBNSYS0100014788"]}
  Epiphanes: {rank: genus, parent: Epiphanidae, checked: EA, code: "12410200", maitland: "12410200", nbn: ["NBNSYS0100011580", "NHMSYS0020930686"]}
  Epiphanes brachionus: {rank: species, parent: Epiphanes, checked: EA, code: "12410201", maitland: "12410201", nbn: ["NBNSYS0100011581"]}
  Epiphanes clavatula: {rank: species, parent: Epiphanes, checked: EA, code: "12410202", maitland: "12410202", nbn: ["NBNSYS0100011582", "NHMSYS0021125544"]}
  Epiphanes senta: {rank: species, parent: Epiphanes, checked: EA, code: "12410203", maitland: "12410203", nbn: ["NBNSYS0100011583"]}
  Cyrtonia: {rank: genus, parent: Epiphanidae, checked: EA, code: "12410300", maitland: "12410300", nbn: ["NBNSYS0100011205", "NHMSYS0020930661"]}
  Cyrtonia tuba: {rank: species, parent: Cyrtonia, checked: EA, code: "12410301", maitland: "12410301", nbn: ["NBNSYS0100011206"]}
  Rhinoglena: {rank: genus, parent: Epiphanidae, checked: EA, code: "12410400", maitland: "12410400", nbn: ["NBNSYS0100014994", "NHMSYS0020930864"]}
  Rhinoglena frontalis: {rank: species, parent: Rhinoglena, checked: EA, code: "12410401", maitland: "12410401", nbn: ["NBNSYS0100014995", "NHMSYS0021125568"]}
  Micrococides: {rank: genus, parent: Epiphanidae, checked: EA, code: "12410500", maitland: "12410500", nbn: ["NBNSYS0100013130", "NHMSYS0020930776"]}
  Micrococides chlaena: {rank: species, parent: Micrococides, checked: EA, code: "12410501", maitland: "12410501", nbn: ["NBNSYS0100013131", "NHMSYS0020927657"]}
  Micrococides robustus: {rank: species, parent: Micrococides, checked: EA, code: "12410502", maitland: "12410502", nbn: ["NBNSYS0100013132", "NHMSYS0021119802"]}
  Brachionidae: {rank: family, parent: Rotifera, checked: EA, code: "12420000", maitland: "12420000", nbn: ["NBNSYS0000179865", "NHMSYS0021057449"]}
  Platyias: {rank: genus, parent: Brachionidae, checked: EA, code: "12420100", maitland: "12420100", nbn: ["NBNSYS0100014631", "NHMSYS0020930832"]}
  Platyias quadricornis: {rank: species, parent: Platyias, checked: EA, code: "12420101", maitland: "12420101", nbn: ["NBNSYS0100014632"]}
  Brachionus: {rank: genus, parent: Brachionidae, checked: EA, code: "12420200", maitland: "12420200", nbn: ["NBNSYS0100009699", "NHMSYS0020930632"]}
  Brachionus angularis: {rank: species, parent: Brachionus, checked: EA, code: "12420201", maitland: "12420201", nbn: ["NBNSYS0100009700"]}
  Brachionus calyciflorus: {rank: species, parent: Brachionus, checked: EA, code: "12420202", maitland: "12420202", nbn: ["NBNSYS0100009701"]}
  Brachionus leydigi: {rank: species, parent: Brachionus, checked: SEPA, code: "12420203", maitland: "12420203", nbn: ["NBNSYS0100009702"], synonyms: [Brachionus leydigii]}
  Brachionus patulus: {rank: species, parent: Brachionus, checked: EA, code: "12420204", maitland: "12420204", nbn: ["NBNSYS0100009703", "NHMSYS0021108616"]}
  Brachionus plicatilis: {rank: species, parent: Brachionus, checked: EA, code: "12420205", maitland: "12420205", nbn: ["NBNSYS0100009704"]}
  Brachionus quadridentatus: {rank: species, parent: Brachionus, checked: EA, code: "12420206", maitland: "12420206", nbn: ["NBNSYS0100009705"]}
  Brachionus urceolaris: {rank: species, parent: Brachionus, checked: EA, code: "12420207", maitland: "12420207", nbn: ["NBNSYS0100009706"]}
  Keratella: {rank: genus, parent: Brachionidae, checked: EA, code: "12420300", maitland: "12420300", nbn: ["NBNSYS0000183146"]}
  Keratella cochlearis: {rank: species, parent: Keratella, checked: EA, code: "12420301", maitland: "12420301", nbn: ["NBNSYS0000183147"]}
  Keratella cruciformis: {rank: species, parent: Keratella, checked: EA, code: "12420302", maitland: "12420302", nbn: ["NBNSYS0000183148"]}
  Keratella irregularis: {rank: species, parent: Keratella, checked: EA, code: "12420303", maitland: "12420303", nbn: ["NBNSYS0100012615"]}
  Keratella quadrata: {rank: species, parent: Keratella, checked: EA, code: "12420304", maitland: "12420304", nbn: ["NBNSYS0000183149"]}
  Keratella serrulata: {rank: species, parent: Keratella, checked: EA, code: "12420305", maitland: "12420305", nbn: ["NBNSYS0100012616"]}
  Keratella testudo: {rank: species, parent: Keratella, checked: EA, code: "12420306", maitland: "12420306", nbn: ["NBNSYS0100012617"]}
  Keratella ticinensis: {rank: species, parent: Keratella, checked: EA, code: "12420307", maitland: "12420307", nbn: ["NBNSYS0100012618"]}
  Keratella valga: {rank: species, parent: Keratella, checked: EA, code: "12420308", maitland: "12420308", nbn: ["NBNSYS0100012619"]}
  Notholca: {rank: genus, parent: Brachionidae, checked: EA, code: "12420400", maitland: "12420400", nbn: ["NBNSYS0000184707"]}
  Notholca acuminata: {rank: species, parent: Notholca, checked: EA, code: "12420401", maitland: "12420401", nbn: ["NBNSYS0000184708"]}
  Notholca bipalium: {rank: species, parent: Notholca, checked: EA, code: "12420402", maitland: "12420402", nbn: ["NBNSYS0100013973"]}
  Notholca cinetura: {rank: species, parent: Notholca, checked: EA, code: "12420403", maitland: "12420403", nbn: ["NBNSYS0100013974"]}
  Notholca foliacea: {rank: species, parent: Notholca, checked: EA, code: "12420404", maitland: "12420404", nbn: ["NBNSYS0100013975"]}
  Notholca labis: {rank: species, parent: Notholca, checked: EA, code: "12420405", maitland: "12420405", nbn: ["NBNSYS0000184709"]}
  Notholca squamula: {rank: species, parent: Notholca, checked: EA, code: "12420406", maitland: "12420406", nbn: ["NBNSYS0100013976"]}
  Notholca striata: {rank: species, parent: Notholca, checked: EA, code: "12420407", maitland: "12420407", nbn: ["NBNSYS0000184710"]}
  Kellicottia: {rank: genus, parent: Brachionidae, checked: EA, code: "12420600", maitland: "12420600", nbn: ["NBNSYS0000183141"]}
  Kellicottia longispina: {rank: species, parent: Kellicottia, checked: EA, code: "12420601", maitland: "12420601", nbn: ["NBNSYS0000183142", "NHMSYS0021057450"]}
  Anuraeopsis: {rank: genus, parent: Brachionidae, checked: EA, code: "12420700", maitland: "12420700", nbn: ["NBNSYS0100009425", "NHMSYS0020930602"]}
  Anuraeopsis fissa: {rank: species, parent: Anuraeopsis, checked: EA, code: "12420701", maitland: "12420701", nbn: ["NBNSYS0100009426"]}
  Euchlanidae: {rank: family, parent: Rotifera, checked: EA, code: "12430000", maitland: "12430000", nbn: ["NBNSYS0100011725", "NHMSYS0021057462"]}
  Beauchampiella: {rank: genus, parent: Euchlanidae, checked: EA, code: "12430100", maitland: "12430100", nbn: ["NBNSYS0100009663", "NHMSYS0020930625"]}
  Beauchampiella eudactylota: {rank: species, parent: Beauchampiella, checked: EA, code: "12430101", maitland: "12430101", nbn: ["NBNSYS0100009664"]}
  Euchlanis: {rank: genus, parent: Euchlanidae, checked: EA, code: "12430200", maitland: "12430200", nbn: ["NBNSYS0000181876", "NHMSYS0021057463"]}
  Euchlanis deflexa: {rank: species, parent: Euchlanis, checked: EA, code: "12430201", maitland: "12430201", nbn: ["NBNSYS0100011726"]}
  Euchlanis dilatata: {rank: species, parent: Euchlanis, checked: EA, code: "12430202", maitland: "12430202", nbn: ["NBNSYS0100011727", "NHMSYS0021057464"]}
  Euchlanis incisa: {rank: species, parent: Euchlanis, checked: EA, code: "12430203", maitland: "12430203", nbn: ["NBNSYS0100011728"]}
  Euchlanis lyra: {rank: species, parent: Euchlanis, checked: EA, code: "12430204", maitland: "12430204", nbn: ["NBNSYS0100011729"]}
  Euchlanis meneta: {rank: species, parent: Euchlanis, checked: EA, code: "12430205", maitland: "12430205", nbn: ["NBNSYS0100011730"]}
  Euchlanis oropha: {rank: species, parent: Euchlanis, checked: EA, code: "12430206", maitland: "12430206", nbn: ["NBNSYS0100011731", "NBNSYS0100011732"], synonyms: [Euchlanis parva]}
  Euchlanis pyriformis: {rank: species, parent: Euchlanis, checked: EA, code: "12430208", maitland: "12430208", nbn: ["NBNSYS0100011733"]}
  Euchlanis triquetra: {rank: species, parent: Euchlanis, checked: EA, code: "12430209", maitland: "12430209", nbn: ["NBNSYS0100011734"]}
  Diplois: {rank: genus, parent: Euchlanidae, checked: EA, code: "12430300", maitland: "12430300", nbn: ["NBNSYS0100011392", "NHMSYS0020930672"]}
  Diplois daviesiae: {rank: species, parent: Diplois, checked: EA, code: "12430301", maitland: "12430301", nbn: ["NBNSYS0100011393"]}
  Tripleuchlanis: {rank: genus, parent: Euchlanidae, checked: EA, code: "12430400", maitland: "12430400", nbn: ["NBNSYS0100016353", "NHMSYS0020930910"]}
  Tripleuchlanis plicata: {rank: species, parent: Tripleuchlanis, checked: EA, code: "12430401", maitland: "12430401", nbn: ["NBNSYS0100016354"]}
  Dipleuchlanis: {rank: genus, parent: Euchlanidae, checked: EA, code: "12430500", maitland: "12430500", nbn: ["NBNSYS0100011388", "NHMSYS0020930670"]}
  Dipleuchlanis propatula: {rank: species, parent: Dipleuchlanis, checked: EA, code: "12430501", maitland: "12430501", nbn: ["NBNSYS0100011389"]}
  Mytilinidae: {rank: family, parent: Rotifera, checked: EA, code: "12440000", maitland: "12440000"}
  Mytilina: {rank: genus, parent: Mytilinidae, checked: EA, code: "12440100", maitland: "12440100", nbn: ["NBNSYS0100013277", "NHMSYS0020930785"]}
  Mytilina compressa: {rank: species, parent: Mytilina, checked: EA, code: "12440101", maitland: "12440101", nbn: ["NBNSYS0100013278"]}
  Mytilina crassipes: {rank: species, parent: Mytilina, checked: EA, code: "12440102", maitland: "12440102", nbn: ["NBNSYS0100013279"]}
  Mytilina mucronata: {rank: species, parent: Mytilina, checked: EA, code: "12440103", maitland: "12440103", nbn: ["NBNSYS0100013280"]}
  Mytilina mutica: {rank: species, parent: Mytilina, checked: EA, code: "12440104", maitland: "12440104", nbn: ["NBNSYS0100013281"]}
  Mytilina trigona: {rank: species, parent: Mytilina, checked: EA, code: "12440105", maitland: "12440105"}
  Mytilina unguipes: {rank: species, parent: Mytilina, checked: EA, code: "12440106", maitland: "12440106", nbn: ["NBNSYS0100013283"]}
  Mytilina ventralis: {rank: species, parent: Mytilina, checked: EA, code: "12440107", maitland: "12440107"}
  Lophocharis: {rank: genus, parent: Mytilinidae, checked: EA, code: "12440200", maitland: "12440200", nbn: ["NBNSYS0100012841", "NHMSYS0020930763"]}
  Lophocharis oxysternon: {rank: species, parent: Lophocharis, checked: EA, code: "12440201", maitland: "12440201", nbn: ["NBNSYS0100012842"]}
  Lophocharis salpina: {rank: species, parent: Lophocharis, checked: EA, code: "12440202", maitland: "12440202", nbn: ["NBNSYS0100012843"]}
  Trichotridae: {rank: family, parent: Rotifera, checked: EA, code: "12450000", maitland: "12450000", nbn: ["NBNSYS0100016352", "NHMSYS0020959488"]}
  Wolga: {rank: genus, parent: Trichotridae, checked: EA, code: "12450100", maitland: "12450100", nbn: ["NBNSYS0100016496", "NHMSYS0020930919"]}
  Wolga spinifera: {rank: species, parent: Wolga, checked: EA, code: "12450101", maitland: "12450101", nbn: ["NBNSYS0100016497"]}
  Trichotria: {rank: genus, parent: Trichotridae, checked: EA, code: "12450200", maitland: "12450200", nbn: ["NBNSYS0100016348", "NHMSYS0020930909"]}
  Trichotria pocillum: {rank: species, parent: Trichotria, checked: EA, code: "12450201", maitland: "12450201", nbn: ["NBNSYS0100016349"]}
  Trichotria tetractis: {rank: species, parent: Trichotria, checked: EA, code: "12450202", maitland: "12450202", nbn: ["NBNSYS0100016350"]}
  Trichotria truncata: {rank: species, parent: Trichotria, checked: EA, code: "12450203", maitland: "12450203", nbn: ["NBNSYS0100016351"]}
  Macrochaetus: {rank: genus, parent: Trichotridae, checked: EA, code: "12450300", maitland: "12450300", nbn: ["NBNSYS0100012899", "NHMSYS0020930766"]}
  Macrochaetus collinsi: {rank: species, parent: Macrochaetus, checked: SEPA, code: "12450301", maitland: "12450301", nbn: ["NBNSYS0100012900"], synonyms: [Macrochaetus collinsii]}
  Macrochaetus subquadratus: {rank: species, parent: Macrochaetus, checked: EA, code: "12450302", maitland: "12450302", nbn: ["NBNSYS0100012901"]}
  Colurellidae: {rank: family, parent: Rotifera, checked: EA, code: "12460000", maitland: "12460000", nbn: ["NBNSYS0100010430", "NHMSYS0021057468"]}
  Colurella: {rank: genus, parent: Colurellidae, checked: EA, code: "12460100", maitland: "12460100", nbn: ["NBNSYS0000180676"]}
  Colurella adriatica: {rank: species, parent: Colurella, checked: EA, code: "12460101", maitland: "12460101", nbn: ["NBNSYS0100010424"]}
  Colurella colurus: {rank: species, parent: Colurella, checked: EA, code: "12460102", maitland: "12460102", nbn: ["NBNSYS0000180677"]}
  Colurella dicentra: {rank: species, parent: Colurella, checked: EA, code: "12460103", maitland: "12460103", nbn: ["NBNSYS0000180678"]}
  Colurella hindenburgi: {rank: species, parent: Colurella, checked: EA, code: "12460104", maitland: "12460104", nbn: ["NBNSYS0100010425"]}
  Colurella obtusa: {rank: species, parent: Colurella, checked: EA, code: "12460105", maitland: "12460105", nbn: ["NBNSYS0100010426"]}
  Colurella sinistra: {rank: species, parent: Colurella, checked: EA, code: "12460106", maitland: "12460106", nbn: ["NBNSYS0100010427"]}
  Colurella tessellata: {rank: species, parent: Colurella, checked: SEPA, code: "12460107", maitland: "12460107", nbn: ["NBNSYS0100010428"], synonyms: [Colurella tesselata]}
  Colurella uncinata: {rank: species, parent: Colurella, checked: EA, code: "12460108", maitland: "12460108", nbn: ["NBNSYS0100010429"]}
  Paracolurella: {rank: genus, parent: Colurellidae, checked: EA, code: "12460200", maitland: "12460200", nbn: ["NBNSYS0100014162", "NHMSYS0020930808"]}
  Paracolurella pertyi: {rank: species, parent: Paracolurella, checked: EA, code: "12460201", maitland: "12460201", nbn: ["NBNSYS0100014163", "NHMSYS0021108614"]}
  Squatinella: {rank: genus, parent: Colurellidae, checked: EA, code: "12460300", maitland: "12460300", nbn: ["NBNSYS0100015423", "NHMSYS0020930888"]}
  Squatinella bifurca: {rank: species, parent: Squatinella, checked: EA, code: "12460301", maitland: "12460301", nbn: ["NBNSYS0100015424", "NHMSYS0021108622"]}
  Squatinella leydigi: {rank: species, parent: Squatinella, checked: SEPA, code: "12460302", maitland: "12460302", nbn: ["NBNSYS0100015425"], synonyms: [Squatinella leydigii]}
  Squatinella longispinata: {rank: species, parent: Squatinella, checked: EA, code: "12460303", maitland: "12460303", nbn: ["NBNSYS0100015426"]}
  Squatinella microdactyla: {rank: species, parent: Squatinella, checked: EA, code: "12460304", maitland: "12460304", nbn: ["NBNSYS0100015427"]}
  Squatinella mutica: {rank: species, parent: Squatinella, checked: EA, code: "12460305", maitland: "12460305", nbn: ["NBNSYS0100015428", "NHMSYS0021108619"]}
  Squatinella rostrum: {rank: species, parent: Squatinella, checked: EA, code: "12460306", maitland: "12460306", nbn: ["NBNSYS0100015429"]}
  Lepadella: {rank: genus, parent: Colurellidae, checked: EA, code: "12460400", maitland: "12460400", nbn: ["NBNSYS0000183343", "NBNSYS0100012769", "NBNSYS0100012768", "NHMSYS0021057469"]}
  Lepadella acuminata: {rank: species, parent: Lepadella, checked: EA, code: "12460411", maitland: "12460411", nbn: ["NBNSYS0100012770"]}
  Lepadella cristata: {rank: species, parent: Lepadella, checked: EA, code: "12460412", maitland: "12460412", nbn: ["NBNSYS0100012771"]}
  Lepadella minuta: {rank: species, parent: Lepadella, checked: EA, code: "12460413", maitland: "12460413", nbn: ["NBNSYS0100012773"]}
  Lepadella ovalis: {rank: species, parent: Lepadella, checked: EA, code: "12460414", maitland: "12460414", nbn: ["NBNSYS0100012774"]}
  Lepadella patella: {rank: species, parent: Lepadella, checked: EA, code: "12460415", maitland: "12460415", nbn: ["NBNSYS0100012775"]}
  Lepadella pterygoides: {rank: species, parent: Lepadella, checked: SEPA, code: "12460416", maitland: "12460416", nbn: ["NBNSYS0100012776"], synonyms: [Lepadella pterygoida]}
  Lepadella rhomboides: {rank: species, parent: Lepadella, checked: EA, code: "12460417", maitland: "12460417", nbn: ["NBNSYS0100012777"]}
  Lepadella triptera: {rank: species, parent: Lepadella, checked: EA, code: "12460418", maitland: "12460418", nbn: ["NBNSYS0100012778"]}
  Lepadella ehrenbergi: {rank: species, parent: Lepadella, checked: SEPA, code: "12460431", maitland: "12460431", nbn: ["NBNSYS0100012772"], synonyms: [Lepadella ehrenbergii]}
  Lecanidae: {rank: family, parent: Rotifera, checked: EA, code: "12470000", maitland: "12470000", nbn: ["NBNSYS0000183329", "NHMSYS0021057467"]}
  Lecane: {rank: genus, parent: Lecanidae, checked: EA, code: "12470100", maitland: "12470100", nbn: ["NBNSYS0100012727", "NBNSYS0100012729", "NBNSYS0100012728", "NBNSYS0100012730", "NHMSYS0020930748"]}
  Lecane aquila: {rank: species, parent: Lecane, checked: EA, code: "12470111", maitland: "12470111", nbn: ["NBNSYS0100012733", "NHMSYS0021109102"]}
  Lecane brachydactyla: {rank: species, parent: Lecane, checked: EA, code: "12470112", maitland: "12470112", nbn: ["NBNSYS0100012736", "NHMSYS0021108613"]}
  Lecane clara: {rank: species, parent: Lecane, checked: EA, code: "12470113", maitland: "12470113", nbn: ["NBNSYS0100012738"]}
  Lecane flexilis: {rank: species, parent: Lecane, checked: EA, code: "12470114", maitland: "12470114", nbn: ["NBNSYS0100012741"]}
  Lecane hornemanni: {rank: species, parent: Lecane, checked: EA, code: "12470115", maitland: "12470115", nbn: ["NBNSYS0100012745"]}
  Lecane inermis: {rank: species, parent: Lecane, checked: EA, code: "12470116", maitland: "12470116", nbn: ["NBNSYS0100012746"]}
  Lecane levistyla: {rank: species, parent: Lecane, checked: EA, code: "12470117", maitland: "12470117", nbn: ["NBNSYS0100012747"]}
  Lecane ligona: {rank: species, parent: Lecane, checked: EA, code: "12470118", maitland: "12470118", nbn: ["NBNSYS0100012748"]}
  Lecane ludwigi: {rank: species, parent: Lecane, checked: EA, code: "12470119", maitland: "12470119", nbn: ["NBNSYS0100012749", "NHMSYS0021125556"]}
  Lecane luna: {rank: species, parent: Lecane, checked: EA, code: "1247011A", maitland: "12470121", nbn: ["NBNSYS0100012750"]}
  Lecane pumila: {rank: species, parent: Lecane, checked: EA, code: "1247011B", maitland: "12470122", nbn: ["NBNSYS0100012752"]}
  Lecane signifera: {rank: species, parent: Lecane, checked: EA, code: "1247011C", maitland: "12470123", nbn: ["NBNSYS0100012754"]}
  Lecane stichaea: {rank: species, parent: Lecane, checked: EA, code: "1247011D", maitland: "12470124", nbn: ["NBNSYS0100012756"]}
  Lecane stokesi: {rank: species, parent: Lecane, checked: SEPA, code: "1247011E", maitland: "12470125", nbn: ["NBNSYS0100012757"], synonyms: [Lecane stokesii]}
  Lecane sulcata: {rank: species, parent: Lecane, checked: EA, code: "1247011F", maitland: "12470126", nbn: ["NBNSYS0100012759"]}
  Lecane ungulata: {rank: species, parent: Lecane, checked: EA, code: "1247011G", maitland: "12470127", nbn: ["NBNSYS0100012760"]}
  Lecane agilis: {rank: species, parent: Lecane, checked: EA, code: "12470141", maitland: "12470141", nbn: ["NBNSYS0100012732"]}
  Lecane acus: {rank: species, parent: Lecane, checked: EA, code: "12470151", maitland: "12470151", nbn: ["NBNSYS0100012731"]}
  Lecane arcuata: {rank: species, parent: Lecane, checked: EA, code: "12470152", maitland: "12470152", nbn: ["NBNSYS0100012734"]}
  Lecane bifurca: {rank: species, parent: Lecane, checked: EA, code: "12470153", maitland: "12470153", nbn: ["NBNSYS0100012735"]}
  Lecane bulla: {rank: species, parent: Lecane, checked: EA, code: "12470154", maitland: "12470154", nbn: ["NBNSYS0100012737"]}
  Lecane closterocerca: {rank: species, parent: Lecane, checked: EA, code: "12470155", maitland: "12470155", nbn: ["NBNSYS0100012739"]}
  Lecane cornuta: {rank: species, parent: Lecane, checked: EA, code: "12470156", maitland: "12470156", nbn: ["NBNSYS0100012740"]}
  Lecane furcata: {rank: species, parent: Lecane, checked: EA, code: "12470157", maitland: "12470157", nbn: ["NBNSYS0100012742"]}
  Lecane galeata: {rank: species, parent: Lecane, checked: EA, code: "12470158", maitland: "12470158", nbn: ["NBNSYS0100012743"]}
  Lecane hamata: {rank: species, parent: Lecane, checked: EA, code: "12470159", maitland: "12470159", nbn: ["NBNSYS0100012744"]}
  Lecane lunaris: {rank: species, parent: Lecane, checked: EA, code: "1247015A", maitland: "12470161", nbn: ["NBNSYS0100012751"]}
  Lecane quadridentata: {rank: species, parent: Lecane, checked: EA, code: "1247015B", maitland: "12470162", nbn: ["NBNSYS0100012753"]}
  Lecane stenroosi: {rank: species, parent: Lecane, checked: EA, code: "1247015C", maitland: "12470163", nbn: ["NBNSYS0100012755"]}
  Lecane subulata: {rank: species, parent: Lecane, checked: EA, code: "1247015D", maitland: "12470164", nbn: ["NBNSYS0100012758"]}
  Proalidae: {rank: family, parent: Rotifera, checked: EA, code: "12480000", maitland: "12480000", nbn: ["NBNSYS0100014786", "NHMSYS0021057474"]}
  Bryceella: {rank: genus, parent: Proalidae, checked: EA, code: "12480100", maitland: "12480100", nbn: ["NBNSYS0100009743", "NHMSYS0020930638"]}
  Bryceella stylata: {rank: species, parent: Bryceella, checked: EA, code: "12480101", maitland: "12480101", nbn: ["NBNSYS0100009744"]}
  Bryceella tenella: {rank: species, parent: Bryceella, checked: EA, code: "12480102", maitland: "12480102", nbn: ["NBNSYS0100009745"]}
  Proalinopsis: {rank: genus, parent: Proalidae, checked: EA, code: "12480200", maitland: "12480200", nbn: ["NBNSYS0100014789", "NHMSYS0020930844"]}
  Proalinopsis caudatus: {rank: species, parent: Proalinopsis, checked: EA, code: "12480201", maitland: "12480201"}
  Proalinopsis squamipes: {rank: species, parent: Proalinopsis, checked: EA, code: "12480202", maitland: "12480202", nbn: ["NBNSYS0100014791"]}
  Proalinopsis staurus: {rank: species, parent: Proalinopsis, checked: EA, code: "12480203", maitland: "12480203", nbn: ["NBNSYS0100014792"]}
  Proales: {rank: genus, parent: Proalidae, checked: EA, code: "12480300", maitland: "12480300", nbn: ["NBNSYS0000186038"]}
  Proales daphnicola: {rank: species, parent: Proales, checked: EA, code: "12480301", maitland: "12480301", nbn: ["NBNSYS0100014773", "NHMSYS0021125562"]}
  Proales decipiens: {rank: species, parent: Proales, checked: EA, code: "12480302", maitland: "12480302", nbn: ["NBNSYS0100014774"]}
  Proales doliaris: {rank: species, parent: Proales, checked: EA, code: "12480303", maitland: "12480303", nbn: ["NBNSYS0100014775"]}
  Proales fallaciosa: {rank: species, parent: Proales, checked: EA, code: "12480304", maitland: "12480304", nbn: ["NBNSYS0100014776"]}
  Proales giganthea: {rank: species, parent: Proales, checked: SEPA, code: "12480305", maitland: "12480305", nbn: ["NBNSYS0100014777"], synonyms: [Proales gigantea]}
  Proales globulifera: {rank: species, parent: Proales, checked: EA, code: "12480306", maitland: "12480306", nbn: ["NBNSYS0100014778"]}
  Proales micropus: {rank: species, parent: Proales, checked: EA, code: "12480307", maitland: "12480307", nbn: ["NBNSYS0100014779"]}
  Proales minima: {rank: species, parent: Proales, checked: EA, code: "12480308", maitland: "12480308", nbn: ["NBNSYS0100014780"]}
  Proales parasita: {rank: species, parent: Proales, checked: EA, code: "12480309", maitland: "12480309", nbn: ["NBNSYS0100014781"]}
  Proales reinhardti: {rank: species, parent: Proales, checked: EA, code: "12480311", maitland: "12480311", nbn: ["NBNSYS0000186042"]}
  Proales similis: {rank: species, parent: Proales, checked: EA, code: "12480312", maitland: "12480312", nbn: ["NBNSYS0100014782"]}
  Proales sordida: {rank: species, parent: Proales, checked: EA, code: "12480313", maitland: "12480313", nbn: ["NBNSYS0100014783"]}
  Proales theodora: {rank: species, parent: Proales, checked: EA, code: "12480314", maitland: "12480314", nbn: ["NBNSYS0100014784"]}
  Proales wernecki: {rank: species, parent: Proales, checked: SEPA, code: "12480315", maitland: "12480315", nbn: ["NBNSYS0100014785", "NHMSYS0021108617"], synonyms: [Proales werneckii]}
  Chordata: {rank: phylum, parent: Animalia}
  Vertebrata: {rank: subphylum, parent: Chordata}
  Pisces: {rank: superclass, parent: Vertebrata, checked: EA, nbn: ["NBNSYS0000160724"]}
  Petromyzontidae: {rank: family, parent: Pisces}
  Lampetra: {rank: genus, parent: Petromyzontidae}
  Lampetra fluviatilis: {rank: species, parent: Lampetra}
  Lampetra planeri: {rank: species, parent: Lampetra}
  Petromyzon: {rank: genus, parent: Petromyzontidae}
  Petromyzon marinus: {rank: species, parent: Petromyzon}
  Anguillidae: {rank: family, parent: Pisces}
  Anguilla: {rank: genus, parent: Anguillidae}
  Anguilla anguilla: {rank: species, parent: Anguilla}
  Salmonidae: {rank: family, parent: Pisces}
  Oncorhynchus: {rank: genus, parent: Salmonidae}
  Oncorhynchus mykiss: {rank: species, parent: Oncorhynchus}
  Salmo: {rank: genus, parent: Salmonidae}
  Salmo salar: {rank: species, parent: Salmo}
  Salmo trutta: {rank: species, parent: Salmo}
  Salvelinus: {rank: genus, parent: Salmonidae}
  Salvelinus alpinus: {rank: species, parent: Salvelinus}
  Thymallus: {rank: genus, parent: Salmonidae}
  Thymallus thymallus: {rank: species, parent: Thymallus}
  Esocidae: {rank: family, parent: Pisces}
  Esox: {rank: genus, parent: Esocidae}
  Esox lucius: {rank: species, parent: Esox}
  Cyprinidae: {rank: family, parent: Pisces}
  Abramis: {rank: genus, parent: Cyprinidae}
  Abramis brama: {rank: species, parent: Abramis}
  Cyprinus: {rank: genus, parent: Cyprinidae}
  Cyprinus carpio: {rank: species, parent: Cyprinus}
  Gobio: {rank: genus, parent: Cyprinidae}
  Gobio gobio: {rank: species, parent: Gobio}
  Leuciscus: {rank: genus, parent: Cyprinidae}
  Leuciscus leuciscus: {rank: species, parent: Leuciscus}
  Phoxinus: {rank: genus, parent: Cyprinidae}
  Phoxinus phoxinus: {rank: species, parent: Phoxinus}
  Rutilus: {rank: genus, parent: Cyprinidae}
  Rutilus rutilus: {rank: species, parent: Rutilus}
  Scardinius: {rank: genus, parent: Cyprinidae}
  Scardinius erythrophthalmus: {rank: species, parent: Scardinius}
  Squalius: {rank: genus, parent: Cyprinidae}
  Squalius cephalus: {rank: species, parent: Squalius, synonyms: [Leuciscus cephalus]}
  Tinca: {rank: genus, parent: Cyprinidae}
  Tinca tinca: {rank: species, parent: Tinca}
  Cobitidae: {rank: family, parent: Pisces}
  Cobitis: {rank: genus, parent: Cobitidae}
  Cobitis taenia: {rank: species, parent: Cobitis}
  Nemacheilidae: {rank: family, parent: Pisces}
  Barbatula: {rank: genus, parent: Nemacheilidae}
  Barbatula barbatula: {rank: species, parent: Barbatula, synonyms: [Noemacheilus barbatulus, Nemacheilus barbatulus]}
  Gasterosteidae: {rank: family, parent: Pisces}
  Gasterosteus: {rank: genus, parent: Gasterosteidae}
  Gasterosteus aculeatus: {rank: species, parent: Gasterosteus, nbn: ["NBNSYS0000188612"]}
  Pungitius: {rank: genus, parent: Gasterosteidae}
  Pungitius pungitius: {rank: species, parent: Pungitius}
  Cottidae: {rank: family, parent: Pisces}
  Cottus: {rank: genus, parent: Cottidae}
  Cottus gobio: {rank: species, parent: Cottus, nbn: ["NBNSYS0000005049"]}
  Cottus perifretum: {rank: species, parent: Cottus}
  Percidae: {rank: family, parent: Pisces}
  Gymnocephalus: {rank: genus, parent: Percidae}
  Gymnocephalus cernua: {rank: species, parent: Gymnocephalus, synonyms: [Gymnocephalus cernuus]}
  Perca: {rank: genus, parent: Percidae}
  Perca fluviatilis: {rank: species, parent: Perca}
  Pleuronectidae: {rank: family, parent: Pisces}
  Platichthys: {rank: genus, parent: Pleuronectidae}
  Platichthys flesus: {rank: species, parent: Platichthys}
  Amphibia: {rank: class, parent: Vertebrata}
  Caudata: {rank: order, parent: Amphibia, synonyms: [Urodela]}
  Salamandridae: {rank: family, parent: Caudata}
  Triturus: {rank: genus group, parent: Salamandridae}
  Triturus cristatus: {rank: species, parent: Triturus}
  Ichthyosaura: {rank: genus, parent: Triturus}
  Ichthyosaura alpestris: {rank: species, parent: Ichthyosaura, synonyms: [Triturus alpestris]}
  Lissotriton: {rank: genus, parent: Triturus}
  Lissotriton helveticus: {rank: species, parent: Lissotriton, synonyms: [Triturus helveticus]}
  Lissotriton vulgaris: {rank: species, parent: Lissotriton, synonyms: [Triturus vulgaris]}
  Anura: {rank: order, parent: Amphibia, nbn: ["NHMSYS0000842271", "NHMSYS0000375308"]}
  Bufonidae: {rank: family, parent: Anura}
  Bufo: {rank: genus group, parent: Bufonidae}
  Bufo bufo: {rank: species, parent: Bufo}
  Epidalea: {rank: genus, parent: Bufo}
  Epidalea calamita: {rank: species, parent: Epidalea, synonyms: [Bufo calamita]}
  Ranidae: {rank: family, parent: Anura}
  Rana: {rank: genus, parent: Ranidae}
  Rana temporaria: {rank: species, parent: Rana}
  Pelophylax: {rank: genus, parent: Ranidae}
