format: 1
title: Moths and wasps
credit: >-
  `checked` names the agency whose dictionary has this name, within a taxon that holds it here too.
  Other names and places, and the ranks, are model-compiled. Names, synonyms and NBN keys draw on
  the Environment Agency's dictionary and data (Open Government Licence 3.0). Names, synonyms and
  codes draw on SEPA's dictionary (MIT) and aquaMetrics/rict (MIT or GPL-3). See docs/sources.md.
taxa:
  Lepidoptera: {rank: order, parent: Insecta, nbn: ["NBNSYS0000037102", "NHMSYS0000841034"]}
  Pyraloidea: {rank: superfamily, parent: Lepidoptera, checked: EA, code: "49100000", maitland: "49100000", nbn: ["NBNSYS0100014941"]}
  Pyralidae: {rank: family, parent: Pyraloidea, checked: EA, code: "49110000", maitland: "49110000", nbn: ["NBNSYS0000160856", "NHMSYS0020959402"], synonyms: [Crambidae, Pyralidae/Crambidae]}
  Acentria: {rank: genus, parent: Pyralidae, checked: EA, code: "49110100", maitland: "49110100", nbn: ["NBNSYS0000139271", "NHMSYS0000516749"]}
  Acentria ephemerella: {rank: species, parent: Acentria, code: "49110101", maitland: "49110101", nbn: ["NBNSYS0000026855", "NHMSYS0021143779"], synonyms: [Acentria nivea]}
  Cataclysta: {rank: genus, parent: Pyralidae, checked: EA, code: "49110400", maitland: "49110400", nbn: ["NBNSYS0000131298", "NHMSYS0021143780"]}
  Cataclysta lemnata: {rank: species, parent: Cataclysta, checked: EA, code: "49110401", maitland: "49110401", nbn: ["NBNSYS0000026883", "NHMSYS0000501663"]}
  Nymphula: {rank: genus group, parent: Pyralidae, checked: EA, code: "49110200", maitland: "49110200", nbn: ["NBNSYS0000135680", "NHMSYS0000521938"], synonyms: [Nymphula group]}
  Nymphula nitidulata: {rank: species, parent: Nymphula, checked: EA, code: "49110202", nbn: ["NHMSYS0000503423", "NBNSYS0100014177"], synonyms: [Nymphula stagnata, Parapoynx stagnata]}
  Elophila: {rank: genus, parent: Nymphula, checked: EA, code: "49110500", maitland: "49110500", nbn: ["NHMSYS0000519628"]}
  Elophila nymphaeata: {rank: species, parent: Elophila, checked: EA, code: "49110501", maitland: "49110501", nbn: ["NBNSYS0000026870", "NHMSYS0000502346"], synonyms: [Nymphula nymphaeata]}
  Parapoynx: {rank: genus, parent: Pyralidae, checked: EA, code: "49110300", maitland: "49110300", nbn: ["NBNSYS0000136119", "NHMSYS0021143781"], synonyms: [Paraponyx]}
  Parapoynx stratiotata: {rank: species, parent: Parapoynx, checked: EA, code: "49110302", maitland: "49110302", nbn: ["NBNSYS0000026874", "NHMSYS0000503611"], synonyms: [Paraponyx stratiotata]}
  Hymenoptera: {rank: order, parent: Insecta, code: "44000000", maitland: "44000000", nbn: ["NBNSYS0000160201", "NHMSYS0000841349"]}
  Ichneumonoidea: {rank: superfamily, parent: Hymenoptera, checked: EA, code: "44100000", maitland: "44100000", nbn: ["NBNSYS0100003577"]}
  Ichneumonidae: {rank: family, parent: Ichneumonoidea, checked: EA, code: "44110000", maitland: "44110000", nbn: ["NBNSYS0000160220"]}
  Agriotypus: {rank: genus, parent: Ichneumonidae, checked: EA, code: "44110100", maitland: "44110100", nbn: ["NBNSYS0000130053", "NHMSYS0000897283"]}
  Agriotypus armatus: {rank: species, parent: Agriotypus, checked: EA, code: "44110101", maitland: "44110101", nbn: ["NBNSYS0000031285"]}
  Hemiteles: {rank: genus, parent: Ichneumonidae, checked: EA, code: "44110200", maitland: "44110200", nbn: ["NBNSYS0100012421", "NHMSYS0000899450"]}
  Hemiteles bipunctator: {rank: species, parent: Hemiteles, checked: SEPA, code: "44110202", maitland: "44110202"}
  Hemiteles maricesca: {rank: species, parent: Hemiteles, checked: SEPA, code: "44110203", maitland: "44110203"}
  Hemiteles rubropleuralis: {rank: species, parent: Hemiteles, checked: SEPA, code: "44110204", maitland: "44110204"}
  Hemiteles similis: {rank: species, parent: Hemiteles, checked: SEPA, code: "44110205", maitland: "44110205"}
  Bathythrix: {rank: genus, parent: Ichneumonidae, checked: EA, code: "44110500", maitland: "44110500", nbn: ["NBNSYS0100009654", "NHMSYS0000897843"]}
  Bathythrix argentata: {rank: species, parent: Bathythrix, checked: SEPA, code: "44110501", maitland: "44110501", nbn: ["NBNSYS0100012422", "NBNSYS0100009655", "NHMSYS0000897848"], synonyms: [Hemiteles argentatus, Bathythrix lacustris]}
  Gelis: {rank: genus, parent: Ichneumonidae, checked: EA, code: "44110300", maitland: "44110300", nbn: ["NBNSYS0100012069", "NHMSYS0000899141"]}
  Gelis cinctus: {rank: species, parent: Gelis, checked: EA, code: "44110301", maitland: "44110301", nbn: ["NBNSYS0100012070"]}
  Eriplanus: {rank: genus group, parent: Ichneumonidae, checked: EA, code: "44110400", maitland: "44110400", nbn: ["NBNSYS0100011635", "NHMSYS0000901800"]}
  Sulcarius: {rank: genus, parent: Eriplanus, checked: SEPA, code: "44110900", maitland: "44110900"}
  Sulcarius biannulatus: {rank: species, parent: Sulcarius, checked: SEPA, code: "44110901", maitland: "44110901", nbn: ["NBNSYS0100011636", "NHMSYS0000901632"], synonyms: [Eriplanus biannulatus]}
  Phygadeuon: {rank: genus, parent: Ichneumonidae, checked: EA, code: "44110600", maitland: "44110600", nbn: ["NBNSYS0100014346", "NHMSYS0000900926"]}
  Phygadeuon vexator: {rank: species, parent: Phygadeuon, checked: EA, code: "44110601", maitland: "44110601", nbn: ["NBNSYS0100014347", "NHMSYS0000900997"]}
  Rhembobius: {rank: genus, parent: Ichneumonidae, checked: EA, code: "44110700", maitland: "44110700", nbn: ["NBNSYS0100014991", "NHMSYS0000901312"]}
  Rhembobius perscrutator: {rank: species, parent: Rhembobius, checked: EA, code: "44110701", maitland: "44110701", nbn: ["NBNSYS0100014992", "NHMSYS0000901316"]}
  Scambus: {rank: genus group, parent: Ichneumonidae, checked: EA, code: "44110800", maitland: "44110800", nbn: ["NBNSYS0000137538", "NHMSYS0000901392"]}
  Endromopoda: {rank: genus, parent: Scambus, checked: SEPA, code: "44111000", maitland: "44111000"}
  Endromopoda arundinator: {rank: species, parent: Endromopoda, checked: SEPA, code: "44111001", maitland: "44111001", nbn: ["NBNSYS0100015091", "NBNSYS0000031024"], synonyms: [Scambus arundinator]}
  Braconidae: {rank: family, parent: Ichneumonoidea, checked: EA, code: "44120000", maitland: "44120000", nbn: ["NBNSYS0000159530"]}
  Microgaster: {rank: genus group, parent: Braconidae, checked: EA, code: "44120100", maitland: "44120100", nbn: ["NBNSYS0100013156", "NHMSYS0020930777"]}
  Hygroplitis: {rank: genus, parent: Microgaster, checked: SEPA, code: "44120900", maitland: "44120900"}
  Hygroplitis rugulosus: {rank: species, parent: Hygroplitis, checked: SEPA, code: "44120901", maitland: "44120901", nbn: ["NBNSYS0100013157", "NHMSYS0021228509"], synonyms: [Microgaster rugulosus]}
  Ademon: {rank: genus, parent: Braconidae, checked: EA, code: "44120200", maitland: "44120200", nbn: ["NBNSYS0100009267", "NHMSYS0020930596"]}
  Ademon decrescens: {rank: species, parent: Ademon, checked: EA, code: "44120201", maitland: "44120201", nbn: ["NBNSYS0100009268"]}
  Opius: {rank: genus, parent: Braconidae, checked: EA, maitland: "44120300", nbn: ["NBNSYS0100014068", "NHMSYS0020930798"]}
  Opius caesus: {rank: species, parent: Opius, checked: EA, maitland: "44120301", nbn: ["NBNSYS0100014069", "NHMSYS0021229253"]}
  Opius rudius: {rank: species, parent: Opius, checked: EA, maitland: "44120302", nbn: ["NBNSYS0100014070", "NHMSYS0021229031"]}
  Syncrasis: {rank: genus, parent: Braconidae, checked: EA, code: "44120400", maitland: "44120400", nbn: ["NBNSYS0100016036", "NHMSYS0020930895"]}
  Syncrasis fucicola: {rank: species, parent: Syncrasis, checked: EA, code: "44120401", maitland: "44120401", nbn: ["NBNSYS0100016037"]}
  Chaenusa: {rank: genus, parent: Braconidae, checked: EA, code: "44120500", maitland: "44120500", nbn: ["NBNSYS0100009951", "NHMSYS0020930651"]}
  Chaenusa conjungens: {rank: species, parent: Chaenusa, checked: EA, code: "44120501", maitland: "44120501", nbn: ["NBNSYS0100009952"], synonyms: [Chaenusa conjugens]}
  Chaenusa limoniadum: {rank: species, parent: Chaenusa, checked: EA, code: "44120502", maitland: "44120502", nbn: ["NBNSYS0100009953"]}
  Chaenusa naiadum: {rank: species, parent: Chaenusa, checked: EA, code: "44120503", maitland: "44120503", nbn: ["NBNSYS0100009954"]}
  Chaenusa nereidum: {rank: species, parent: Chaenusa, checked: EA, code: "44120504", maitland: "44120504", nbn: ["NBNSYS0100009955"]}
  Coelinius: {rank: genus, parent: Braconidae, checked: EA, code: "44120600", maitland: "44120600", nbn: ["NBNSYS0100010370", "NHMSYS0020930657"]}
  Coelinius podagrica: {rank: species, parent: Coelinius, maitland: "44120601", nbn: ["NBNSYS0100010371", "NHMSYS0021224944"], synonyms: [Coelinius podagricus]}
  Dacnusa: {rank: genus, parent: Braconidae, checked: EA, code: "44120700", maitland: "44120700", nbn: ["NBNSYS0000132221", "NHMSYS0020704972"]}
  Dacnusa discolor: {rank: species, parent: Dacnusa, checked: EA, code: "44120701", maitland: "44120701", nbn: ["NBNSYS0100011211"]}
  Dacnusa temula: {rank: species, parent: Dacnusa, checked: EA, code: "44120702", maitland: "44120702", nbn: ["NBNSYS0100011212"]}
  Chorebus: {rank: genus, parent: Braconidae, checked: EA, code: "44120800", maitland: "44120800", nbn: ["NBNSYS0100010094", "NHMSYS0020930654"]}
  Chorebus longicornis: {rank: species, parent: Chorebus, checked: SEPA, code: "44120801", maitland: "44120801", nbn: ["NBNSYS0100010095", "NHMSYS0021224548"], synonyms: [Chorebus affinis]}
  Chorebus striola: {rank: species, parent: Chorebus, checked: EA, code: "44120802", maitland: "44120802", nbn: ["NBNSYS0100010096"]}
  Chorebus uliginosus: {rank: species, parent: Chorebus, maitland: "44120803", nbn: ["NBNSYS0100010097", "NHMSYS0021224890"], synonyms: [Chorebus uliginosa]}
  Chalcidoidea: {rank: superfamily, parent: Hymenoptera, checked: EA, code: "44200000", maitland: "44200000", nbn: ["NHMSYS0000842144", "NBNSYS0100002295"]}
  Chalcididae: {rank: family, parent: Chalcidoidea, checked: EA, code: "44210000", maitland: "44210000", nbn: ["NBNSYS0000159650"]}
  Chalcis: {rank: genus, parent: Chalcididae, checked: EA, code: "44210100", maitland: "44210100", nbn: ["NBNSYS0000131490", "NHMSYS0020704933"]}
  Chalcis biguttata: {rank: species, parent: Chalcis, checked: EA, code: "44210101", maitland: "44210101", nbn: ["NBNSYS0000032042"]}
  Chalcis myrifex: {rank: species, parent: Chalcis, checked: EA, code: "44210102", maitland: "44210102", nbn: ["NBNSYS0000032043"]}
  Chalcis sispes: {rank: species, parent: Chalcis, checked: EA, code: "44210103", maitland: "44210103", nbn: ["NBNSYS0000032044", "NHMSYS0020704934"]}
  Pteromalidae: {rank: family, parent: Chalcidoidea, checked: EA, code: "44220000", maitland: "44220000", nbn: ["NBNSYS0000160838"]}
  Polycystus: {rank: genus group, parent: Pteromalidae, checked: EA, maitland: "44220100", nbn: ["NBNSYS0000136794", "NHMSYS0020930836"]}
  Cyrtogaster: {rank: genus, parent: Polycystus, checked: SEPA, code: "44220400", maitland: "44220400"}
  Cyrtogaster clavicornis: {rank: species, parent: Cyrtogaster, checked: SEPA, code: "44220401", maitland: "44220401", nbn: ["NBNSYS0000032289", "NHMSYS0021218742"], synonyms: [Polycystus clavicornis]}
  Gyrinophagus: {rank: genus, parent: Pteromalidae, checked: EA, code: "44220200", maitland: "44220200", nbn: ["NBNSYS0000133554", "NHMSYS0020705044"]}
  Gyrinophagus aper: {rank: species, parent: Gyrinophagus, checked: EA, code: "44220201", maitland: "44220201", nbn: ["NBNSYS0000032591"]}
  Urolepis: {rank: genus, parent: Pteromalidae, checked: EA, code: "44220300", maitland: "44220300", nbn: ["NBNSYS0000138792", "NHMSYS0020705480"]}
  Urolepis maritima: {rank: species, parent: Urolepis, checked: EA, code: "44220301", maitland: "44220301", nbn: ["NBNSYS0000032593"]}
  Eulophidae: {rank: family, parent: Chalcidoidea, checked: EA, code: "44230000", maitland: "44230000", nbn: ["NBNSYS0000159988"]}
  Mestocharis: {rank: genus, parent: Eulophidae, checked: EA, code: "44230100", maitland: "44230100", nbn: ["NBNSYS0100013075", "NHMSYS0020930772"]}
  Mestocharis bimacularis: {rank: species, parent: Mestocharis, checked: EA, code: "44230101", maitland: "44230101", nbn: ["NBNSYS0100013076"]}
  Mymaridae: {rank: family, parent: Chalcidoidea, checked: EA, code: "44240000", maitland: "44240000", nbn: ["NBNSYS0000160480"]}
  Caraphractus: {rank: genus, parent: Mymaridae, checked: EA, code: "44240100", maitland: "44240100", nbn: ["NBNSYS0000131256", "NHMSYS0020704926"]}
  Caraphractus cinctus: {rank: species, parent: Caraphractus, checked: EA, code: "44240101", maitland: "44240101", nbn: ["NBNSYS0000032662", "NHMSYS0020704927"]}
  Litus: {rank: genus, parent: Mymaridae, checked: EA, code: "44240200", maitland: "44240200", nbn: ["NBNSYS0100012828", "NHMSYS0020930761"]}
  Litus cynipseus: {rank: species, parent: Litus, checked: EA, code: "44240201", maitland: "44240201", nbn: ["NBNSYS0100012829"]}
  Anagrus: {rank: genus, parent: Mymaridae, checked: EA, code: "44240300", maitland: "44240300", nbn: ["NBNSYS0100009392", "NHMSYS0020930590"]}
  Anagrus incarnatus: {rank: species, parent: Anagrus, checked: EA, code: "44240301", maitland: "44240301", nbn: ["NBNSYS0100009393"]}
  Trichogrammatidae: {rank: family, parent: Chalcidoidea, checked: EA, code: "44250000", maitland: "44250000", nbn: ["NBNSYS0100005883"]}
  Prestwichia: {rank: genus, parent: Trichogrammatidae, checked: EA, code: "44250100", maitland: "44250100", nbn: ["NBNSYS0100014765", "NHMSYS0020930840"]}
  Prestwichia aquatica: {rank: species, parent: Prestwichia, checked: EA, code: "44250101", maitland: "44250101", nbn: ["NBNSYS0100014766"]}
  Proctotrupoidea: {rank: superfamily, parent: Hymenoptera, checked: EA, code: "44300000", maitland: "44300000", nbn: ["NBNSYS0100004882"]}
  Ceraphronidae: {rank: family, parent: Proctotrupoidea, checked: EA, code: "44310000", maitland: "44310000", nbn: ["NBNSYS0100002252"]}
  Lygocerus: {rank: genus group, parent: Ceraphronidae, checked: EA, maitland: "44310100", nbn: ["NBNSYS0100012862"]}
  Dendrocerus: {rank: genus, parent: Lygocerus, checked: SEPA, code: "44310200", maitland: "44310200"}
  Dendrocerus aphidum: {rank: species, parent: Dendrocerus, checked: SEPA, code: "44310201", maitland: "44310201", nbn: ["NBNSYS0100012863", "NHMSYS0020927328"], synonyms: [Lygocerus rufipes]}
  Diapriidae: {rank: family, parent: Proctotrupoidea, checked: EA, code: "44320000", maitland: "44320000", nbn: ["NBNSYS0000159846"]}
  Paramesius: {rank: genus, parent: Diapriidae, checked: EA, code: "44320100", maitland: "44320100", nbn: ["NBNSYS0000136104", "NHMSYS0020705148"]}
  Paramesius rufipes: {rank: species, parent: Paramesius, checked: EA, code: "44320101", maitland: "44320101", nbn: ["NBNSYS0000032864"]}
  Diapria: {rank: genus, parent: Diapriidae, checked: SEPA, code: "44320200", maitland: "44320200"}
  Diapria conica: {rank: species, parent: Diapria, checked: SEPA, code: "44320201", maitland: "44320201"}
  Scelionidae: {rank: family, parent: Proctotrupoidea, checked: EA, code: "44330000", maitland: "44330000"}
  Thoron: {rank: genus, parent: Scelionidae, checked: EA, code: "44330100", maitland: "44330100", nbn: ["NBNSYS0100016197", "NHMSYS0020930903"]}
  Thoron metallicus: {rank: species, parent: Thoron, checked: EA, code: "44330101", maitland: "44330101", nbn: ["NBNSYS0100016198"]}
  Cynipoidea: {rank: superfamily, parent: Hymenoptera, checked: EA, code: "44400000", maitland: "44400000", nbn: ["NHMSYS0000842147", "NBNSYS0100002715"]}
  Eucoilidae: {rank: family, parent: Cynipoidea, maitland: "44410000", nbn: ["NBNSYS0100011738"], synonyms: [Eucoilinidae]}
  Nedinoptera: {rank: genus group, parent: Eucoilidae, checked: EA, nbn: ["NBNSYS0100013654"]}
  Kleidotoma: {rank: genus, parent: Nedinoptera, checked: SEPA, code: "44410100", maitland: "44410100"}
  Kleidotoma halophila: {rank: species, parent: Kleidotoma, checked: SEPA, code: "44410101", maitland: "44410101", nbn: ["NBNSYS0100013655", "NBNSYS0000031987"], synonyms: [Nedinoptera halophila]}
  Kleidotoma subaptera: {rank: species, parent: Kleidotoma, checked: SEPA, code: "44410102", maitland: "44410102", nbn: ["NBNSYS0100013656", "NBNSYS0000031976"], synonyms: [Nedinoptera subaptera]}
