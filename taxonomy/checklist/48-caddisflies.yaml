format: 1
title: Caddisflies
credit: >-
  `checked` names the agency whose dictionary has this name, within a taxon that holds it here too.
  Other names and places, and the ranks, are model-compiled. Names, synonyms and NBN keys draw on
  the Environment Agency's dictionary and data (Open Government Licence 3.0). Names, synonyms and
  codes draw on SEPA's dictionary (MIT) and aquaMetrics/rict (MIT or GPL-3). See docs/sources.md.
taxa:
  Trichoptera: {rank: order, parent: Insecta, code: "48000000", maitland: "48000000", nbn: ["NBNSYS0000040167"]}
  Rhyacophiloidea: {rank: superfamily, parent: Trichoptera, checked: EA, code: "48100000", maitland: "48100000", nbn: ["NBNSYS0100015026"]}
  Rhyacophilidae (including Glossosomatidae): {rank: family group, parent: Rhyacophiloidea, code: "481Z0000", maitland: "481Z0000", synonyms: [Rhyacophilidae/Glossosomatidae, "Rhyacophilidae #"]}
  Rhyacophilidae: {rank: family, parent: Rhyacophilidae (including Glossosomatidae), checked: EA, code: "48110000", maitland: "48110000", nbn: ["NBNSYS0000042331"]}
  Rhyacophila: {rank: genus, parent: Rhyacophilidae, checked: EA, code: "48110100", maitland: "48110100", nbn: ["NBNSYS0000042330", "NHMSYS0020704833"]}
  Rhyacophila munda: {rank: species, parent: Rhyacophila, checked: EA, code: "48110102", maitland: "48110102", nbn: ["NBNSYS0000008340"]}
  Rhyacophila obliterata: {rank: species, parent: Rhyacophila, checked: EA, code: "48110103", maitland: "48110103", nbn: ["NBNSYS0000008341"]}
  Rhyacophila dorsalis/fasciata: {rank: species group, parent: Rhyacophila, checked: EA, nbn: ["NHMSYS0021130743", "NHMSYS0021484783"], synonyms: [Rhyacophila dorsalis/septentrionis]}
  Rhyacophila dorsalis: {rank: species, parent: Rhyacophila dorsalis/fasciata, checked: EA, code: "48110101", maitland: "48110101", nbn: ["NBNSYS0000008339"]}
  Rhyacophila fasciata: {rank: species, parent: Rhyacophila dorsalis/fasciata, checked: EA, code: "48110104", maitland: "48110104", nbn: ["NBNSYS0000008342", "NBNSYS0000155925"], synonyms: [Rhyacophila septentrionis]}
  Glossosomatidae: {rank: family, parent: Rhyacophilidae (including Glossosomatidae), checked: EA, code: "48120000", maitland: "48120000", nbn: ["NBNSYS0000160068"], synonyms: [Glossosomidae]}
  Agapetus: {rank: genus, parent: Glossosomatidae, checked: EA, code: "48120200", maitland: "48120200", nbn: ["NBNSYS0000037044", "NHMSYS0020704762"]}
  Agapetus delicatulus: {rank: species, parent: Agapetus, checked: EA, code: "48120201", maitland: "48120201", nbn: ["NBNSYS0000008346"]}
  Agapetus fuscipes: {rank: species, parent: Agapetus, checked: EA, code: "48120202", maitland: "48120202", nbn: ["NBNSYS0000008347"]}
  Agapetus ochripes: {rank: species, parent: Agapetus, checked: EA, code: "48120203", maitland: "48120203", nbn: ["NBNSYS0000008348"]}
  Synagapetus: {rank: genus, parent: Glossosomatidae, checked: EA, code: "48120300", maitland: "48120300", nbn: ["NHMSYS0021008764"]}
  Synagapetus dubitans: {rank: species, parent: Synagapetus, checked: EA, code: "48120301", maitland: "48120301", nbn: ["NHMSYS0021008770"]}
  Glossosoma: {rank: genus, parent: Glossosomatidae, checked: EA, code: "48120100", maitland: "48120100", nbn: ["NBNSYS0000042268", "NHMSYS0020704788"]}
  Glossosoma boltoni: {rank: species, parent: Glossosoma, checked: EA, code: "48120101", maitland: "48120101", nbn: ["NBNSYS0000008343"], synonyms: [Glossosoma boltonii]}
  Glossosoma conformis: {rank: species, parent: Glossosoma, checked: EA, code: "48120102", maitland: "48120102", nbn: ["NBNSYS0000008344"], synonyms: [Glossosoma conforme]}
  Glossosoma intermedium: {rank: species, parent: Glossosoma, checked: EA, code: "48120103", maitland: "48120103", nbn: ["NBNSYS0000008345"]}
  Hydroptilidae: {rank: family, parent: Rhyacophiloidea, checked: EA, code: "48130000", maitland: "48130000", nbn: ["NBNSYS0000042282"]}
  Agraylea: {rank: genus, parent: Hydroptilidae, checked: EA, code: "48130100", maitland: "48130100", nbn: ["NBNSYS0000130047", "NHMSYS0020704763"]}
  Agraylea multipunctata: {rank: species, parent: Agraylea, checked: EA, code: "48130101", maitland: "48130101", nbn: ["NBNSYS0000008349"]}
  Agraylea sexmaculata: {rank: species, parent: Agraylea, checked: EA, code: "48130102", maitland: "48130102", nbn: ["NBNSYS0000008350"]}
  Allotrichia: {rank: genus, parent: Hydroptilidae, checked: EA, code: "48130200", maitland: "48130200", nbn: ["NBNSYS0000130122", "NHMSYS0020790995"]}
  Allotrichia pallicornis: {rank: species, parent: Allotrichia, checked: EA, code: "48130201", maitland: "48130201", nbn: ["NBNSYS0000008351"]}
  Hydroptila: {rank: genus, parent: Hydroptilidae, checked: EA, code: "48130300", maitland: "48130300", nbn: ["NBNSYS0000042281", "NHMSYS0020704799"]}
  Hydroptila angulata: {rank: species, parent: Hydroptila, checked: EA, code: "48130301", maitland: "48130301", nbn: ["NBNSYS0000008352"]}
  Hydroptila cornuta: {rank: species, parent: Hydroptila, checked: EA, code: "48130302", maitland: "48130302", nbn: ["NBNSYS0000008353"]}
  Hydroptila forcipata: {rank: species, parent: Hydroptila, checked: EA, code: "48130303", maitland: "48130303", nbn: ["NBNSYS0000008354"]}
  Hydroptila lotensis: {rank: species, parent: Hydroptila, checked: EA, code: "48130304", maitland: "48130304", nbn: ["NBNSYS0000008355"]}
  Hydroptila martini: {rank: species, parent: Hydroptila, checked: EA, code: "48130305", maitland: "48130305", nbn: ["NBNSYS0000008356"], synonyms: [Hydroptila martinii]}
  Hydroptila occulta: {rank: species, parent: Hydroptila, checked: EA, code: "48130306", maitland: "48130306", nbn: ["NBNSYS0000008357"]}
  Hydroptila pulchricornis: {rank: species, parent: Hydroptila, checked: EA, code: "48130307", maitland: "48130307", nbn: ["NBNSYS0000008358"]}
  Hydroptila simulans: {rank: species, parent: Hydroptila, checked: EA, code: "48130308", maitland: "48130308", nbn: ["NBNSYS0000008359"]}
  Hydroptila sparsa: {rank: species, parent: Hydroptila, checked: EA, code: "48130309", maitland: "48130309", nbn: ["NBNSYS0000008360"]}
  Hydroptila sylvestris: {rank: species, parent: Hydroptila, checked: EA, code: "48130311", maitland: "48130311", nbn: ["NBNSYS0000008361"]}
  Hydroptila tigurina: {rank: species, parent: Hydroptila, checked: EA, code: "48130312", maitland: "48130312", nbn: ["NBNSYS0000008362"]}
  Hydroptila tineoides: {rank: species, parent: Hydroptila, checked: EA, code: "48130313", maitland: "48130313", nbn: ["NBNSYS0000008363"]}
  Hydroptila valesiaca: {rank: species, parent: Hydroptila, checked: EA, code: "48130314", maitland: "48130314", nbn: ["NBNSYS0000008364"]}
  Hydroptila vectis: {rank: species, parent: Hydroptila, checked: EA, code: "48130315", maitland: "48130315", nbn: ["NBNSYS0000008365"]}
  Ithytrichia: {rank: genus, parent: Hydroptilidae, checked: EA, code: "48130600", maitland: "48130600", nbn: ["NBNSYS0000134173", "NHMSYS0020704801"]}
  Ithytrichia clavata: {rank: species, parent: Ithytrichia, checked: EA, code: "48130601", maitland: "48130601", nbn: ["NBNSYS0000008375"]}
  Ithytrichia lamellaris: {rank: species, parent: Ithytrichia, checked: EA, code: "48130602", maitland: "48130602", nbn: ["NBNSYS0000008376"]}
  Orthotrichia: {rank: genus, parent: Hydroptilidae, checked: EA, code: "48130700", maitland: "48130700", nbn: ["NBNSYS0000135914", "NHMSYS0020704822"]}
  Orthotrichia angustella: {rank: species, parent: Orthotrichia, checked: EA, code: "48130701", maitland: "48130701", nbn: ["NBNSYS0000008377"]}
  Orthotrichia costalis: {rank: species, parent: Orthotrichia, checked: EA, code: "48130702", maitland: "48130702", nbn: ["NBNSYS0000008378"]}
  Orthotrichia tragetti: {rank: species, parent: Orthotrichia, checked: EA, code: "48130703", maitland: "48130703", nbn: ["NBNSYS0000008379"], synonyms: [Orthotrichia tragettii]}
  Oxyethira: {rank: genus, parent: Hydroptilidae, checked: EA, code: "48130400", maitland: "48130400", nbn: ["NBNSYS0000042308", "NHMSYS0020704823"]}
  Oxyethira distinctella: {rank: species, parent: Oxyethira, checked: EA, code: "48130401", maitland: "48130401", nbn: ["NBNSYS0000008366"]}
  Oxyethira falcata: {rank: species, parent: Oxyethira, checked: EA, code: "48130402", maitland: "48130402", nbn: ["NBNSYS0000008367"]}
  Oxyethira flavicornis: {rank: species, parent: Oxyethira, checked: EA, code: "48130403", maitland: "48130403", nbn: ["NBNSYS0000008368"]}
  Oxyethira frici: {rank: species, parent: Oxyethira, checked: EA, code: "48130404", maitland: "48130404", nbn: ["NBNSYS0000008369"], synonyms: [Oxyethira fricii]}
  Oxyethira mirabilis: {rank: species, parent: Oxyethira, checked: EA, code: "48130405", maitland: "48130405", nbn: ["NBNSYS0000008370"]}
  Oxyethira sagittifera: {rank: species, parent: Oxyethira, checked: EA, code: "48130406", maitland: "48130406", nbn: ["NBNSYS0000008371"]}
  Oxyethira simplex: {rank: species, parent: Oxyethira, checked: EA, code: "48130407", maitland: "48130407", nbn: ["NBNSYS0000008372"]}
  Oxyethira tristella: {rank: species, parent: Oxyethira, checked: EA, code: "48130408", maitland: "48130408", nbn: ["NBNSYS0000008373"]}
  Tricholeiochiton: {rank: genus, parent: Hydroptilidae, checked: EA, code: "48130500", maitland: "48130500", nbn: ["NBNSYS0000138589", "NHMSYS0020704841"]}
  Tricholeiochiton fagesii: {rank: species, parent: Tricholeiochiton, checked: EA, code: "48130501", maitland: "48130501", nbn: ["NBNSYS0000008374"], synonyms: [Tricholeiochiton fagesi]}
  Hydropsychoidea: {rank: superfamily, parent: Trichoptera, checked: EA, code: "48200000", maitland: "48200000", nbn: ["NBNSYS0100012526"]}
  Philopotamidae: {rank: family, parent: Hydropsychoidea, checked: EA, code: "48210000", maitland: "48210000", nbn: ["NBNSYS0000160680"]}
  Chimarra: {rank: genus, parent: Philopotamidae, checked: EA, code: "48210300", maitland: "48210300", nbn: ["NBNSYS0000131547", "NHMSYS0020704778"]}
  Chimarra marginata: {rank: species, parent: Chimarra, checked: EA, code: "48210301", maitland: "48210301", nbn: ["NBNSYS0000008384"]}
  Philopotamus: {rank: genus, parent: Philopotamidae, checked: EA, code: "48210100", maitland: "48210100", nbn: ["NBNSYS0000136409", "NHMSYS0020704825"]}
  Philopotamus montanus: {rank: species, parent: Philopotamus, checked: EA, code: "48210101", maitland: "48210101", nbn: ["NBNSYS0000008380"]}
  Wormaldia: {rank: genus, parent: Philopotamidae, checked: EA, code: "48210200", maitland: "48210200", nbn: ["NBNSYS0000138908", "NHMSYS0021239287", "NHMSYS0020704843"]}
  Wormaldia mediana: {rank: species, parent: Wormaldia, checked: EA, code: "48210201", maitland: "48210201", nbn: ["NBNSYS0000008381"]}
  Wormaldia occipitalis: {rank: species, parent: Wormaldia, checked: EA, code: "48210202", maitland: "48210202", nbn: ["NBNSYS0000008382"]}
  Wormaldia subnigra: {rank: species, parent: Wormaldia, checked: EA, code: "48210203", maitland: "48210203", nbn: ["NBNSYS0000008383"]}
  Psychomyiidae (including Ecnomidae): {rank: family group, parent: Hydropsychoidea, code: "482Z0000", maitland: "482Z0000", synonyms: [Psychomyiidae/Ecnomidae]}
  Psychomyiidae: {rank: family, parent: Psychomyiidae (including Ecnomidae), checked: EA, code: "48220000", maitland: "48220000", nbn: ["NBNSYS0000042326"], synonyms: [Psychomyidae]}
  Lype: {rank: genus, parent: Psychomyiidae, checked: EA, code: "48220100", maitland: "48220100", nbn: ["NBNSYS0000042295", "NHMSYS0021165393", "NHMSYS0020704809"], synonyms: [Lype phaeopa/reducta]}
  Lype phaeopa: {rank: species, parent: Lype, checked: EA, code: "48220101", maitland: "48220101", nbn: ["NBNSYS0000008385"]}
  Lype reducta: {rank: species, parent: Lype, checked: EA, code: "48220102", maitland: "48220102", nbn: ["NBNSYS0000008386"]}
  Psychomyia: {rank: genus group, parent: Psychomyiidae, checked: EA, code: "48220300", maitland: "48220300", nbn: ["NBNSYS0000042325", "NHMSYS0020704830"]}
  Psychomyia pusilla: {rank: species, parent: Psychomyia, checked: EA, code: "48220301", maitland: "48220301", nbn: ["NBNSYS0000008388", "NHMSYS0020704831"], synonyms: [Psychomyia pusillus]}
  Metalype: {rank: genus, parent: Psychomyia, checked: EA, code: "48220200", maitland: "48220200", nbn: ["NBNSYS0000135087", "NHMSYS0020704812"]}
  Metalype fragilis: {rank: species, parent: Metalype, checked: EA, code: "48220201", maitland: "48220201", nbn: ["NBNSYS0000008387", "NHMSYS0020547806"], synonyms: [Psychomyia fragilis, Metalype fragile]}
  Tinodes: {rank: genus, parent: Psychomyiidae, checked: EA, code: "48220400", maitland: "48220400", nbn: ["NBNSYS0000138467", "NHMSYS0020704839"]}
  Tinodes assimilis: {rank: species, parent: Tinodes, checked: EA, code: "48220401", maitland: "48220401", nbn: ["NBNSYS0000008389"]}
  Tinodes dives: {rank: species, parent: Tinodes, checked: EA, code: "48220402", maitland: "48220402", nbn: ["NBNSYS0000008390"]}
  Tinodes maclachlani: {rank: species, parent: Tinodes, checked: EA, code: "48220403", maitland: "48220403", nbn: ["NBNSYS0000008391"], synonyms: [Tinodes maclachlanii]}
  Tinodes maculicornis: {rank: species, parent: Tinodes, checked: EA, code: "48220404", maitland: "48220404", nbn: ["NBNSYS0000008392"]}
  Tinodes pallidulus: {rank: species, parent: Tinodes, checked: EA, code: "48220405", maitland: "48220405", nbn: ["NBNSYS0000008393"]}
  Tinodes rostocki: {rank: species, parent: Tinodes, checked: EA, code: "48220406", maitland: "48220406", nbn: ["NBNSYS0000008394"], synonyms: [Tinodes rostockii]}
  Tinodes unicolor: {rank: species, parent: Tinodes, checked: EA, code: "48220407", maitland: "48220407", nbn: ["NBNSYS0000008395"]}
  Tinodes waeneri: {rank: species, parent: Tinodes, checked: EA, code: "48220408", maitland: "48220408", nbn: ["NBNSYS0000008396"], synonyms: [Tinodes waenerii]}
  Ecnomidae: {rank: family, parent: Psychomyiidae (including Ecnomidae), checked: EA, code: "48230000", maitland: "48230000", nbn: ["NBNSYS0000159907"]}
  Ecnomus: {rank: genus, parent: Ecnomidae, checked: EA, code: "48230100", maitland: "48230100", nbn: ["NBNSYS0000132708", "NHMSYS0020704784"]}
  Ecnomus tenellus: {rank: species, parent: Ecnomus, checked: EA, code: "48230101", maitland: "48230101", nbn: ["NBNSYS0000008397"]}
  Polycentropodidae: {rank: family, parent: Hydropsychoidea, checked: EA, code: "48240000", maitland: "48240000", nbn: ["NBNSYS0100014714"], synonyms: [Polycentropidae]}
  Cyrnus: {rank: genus, parent: Polycentropodidae, checked: EA, code: "48240100", maitland: "48240100", nbn: ["NBNSYS0000132198", "NHMSYS0020704780"]}
  Cyrnus flavidus: {rank: species, parent: Cyrnus, checked: EA, code: "48240101", maitland: "48240101", nbn: ["NBNSYS0000008399"]}
  Cyrnus insolutus: {rank: species, parent: Cyrnus, checked: EA, code: "48240102", maitland: "48240102", nbn: ["NBNSYS0000008400"]}
  Cyrnus trimaculatus: {rank: species, parent: Cyrnus, checked: EA, code: "48240103", maitland: "48240103", nbn: ["NBNSYS0000008401"]}
  Holocentropus: {rank: genus, parent: Polycentropodidae, checked: EA, code: "48240200", maitland: "48240200", nbn: ["NBNSYS0000133862", "NHMSYS0020704796"]}
  Holocentropus dubius: {rank: species, parent: Holocentropus, checked: EA, code: "48240201", maitland: "48240201", nbn: ["NBNSYS0000008402"]}
  Holocentropus picicornis: {rank: species, parent: Holocentropus, checked: EA, code: "48240202", maitland: "48240202", nbn: ["NBNSYS0000008403"]}
  Holocentropus stagnalis: {rank: species, parent: Holocentropus, checked: EA, code: "48240203", maitland: "48240203", nbn: ["NBNSYS0000008404"]}
  Neureclipsis: {rank: genus, parent: Polycentropodidae, checked: EA, code: "48240300", maitland: "48240300", nbn: ["NBNSYS0000135591", "NHMSYS0020704817"]}
  Neureclipsis bimaculata: {rank: species, parent: Neureclipsis, checked: EA, code: "48240301", maitland: "48240301", nbn: ["NBNSYS0000008405"], synonyms: [Neureclipsis bimaculatus]}
  Plectrocnemia: {rank: genus, parent: Polycentropodidae, checked: EA, code: "48240400", maitland: "48240400", nbn: ["NBNSYS0000042317", "NHMSYS0020704827"]}
  Plectrocnemia brevis: {rank: species, parent: Plectrocnemia, checked: EA, code: "48240401", maitland: "48240401", nbn: ["NBNSYS0000008406"]}
  Plectrocnemia conspersa: {rank: species, parent: Plectrocnemia, checked: EA, code: "48240402", maitland: "48240402", nbn: ["NBNSYS0000008407"], synonyms: [Plectronemia conspersa]}
  Plectrocnemia geniculata: {rank: species, parent: Plectrocnemia, checked: EA, code: "48240403", maitland: "48240403", nbn: ["NBNSYS0000008408"]}
  Polycentropus: {rank: genus, parent: Polycentropodidae, checked: EA, code: "48240500", maitland: "48240500", nbn: ["NBNSYS0000042320", "NHMSYS0020704828"]}
  Polycentropus flavomaculatus: {rank: species, parent: Polycentropus, checked: EA, code: "48240501", maitland: "48240501", nbn: ["NBNSYS0000008409"], synonyms: [Polycentropus flavomaculata]}
  Polycentropus irroratus: {rank: species, parent: Polycentropus, checked: EA, code: "48240502", maitland: "48240502", nbn: ["NBNSYS0000008410"], synonyms: [Polycentropus multiguttatus]}
  Polycentropus kingi: {rank: species, parent: Polycentropus, checked: EA, code: "48240503", maitland: "48240503", nbn: ["NBNSYS0000008411"], synonyms: [Polycentropus kingii]}
  Hydropsychidae: {rank: family, parent: Hydropsychoidea, checked: EA, code: "48250000", maitland: "48250000", nbn: ["NBNSYS0000042280"]}
  Cheumatopsyche: {rank: genus, parent: Hydropsychidae, checked: EA, code: "48250100", maitland: "48250100", nbn: ["NBNSYS0000131538", "NHMSYS0020704777"]}
  Cheumatopsyche lepida: {rank: species, parent: Cheumatopsyche, checked: EA, code: "48250101", maitland: "48250101", nbn: ["NBNSYS0000008412"]}
  Diplectrona: {rank: genus, parent: Hydropsychidae, checked: EA, code: "48250300", maitland: "48250300", nbn: ["NBNSYS0000132508", "NHMSYS0020704781"]}
  Diplectrona felix: {rank: species, parent: Diplectrona, checked: EA, code: "48250301", maitland: "48250301", nbn: ["NBNSYS0000008422"]}
  Hydropsyche: {rank: genus, parent: Hydropsychidae, checked: EA, code: "48250200", maitland: "48250200", nbn: ["NBNSYS0000042279", "NHMSYS0020704798"]}
  Hydropsyche angustipennis: {rank: species, parent: Hydropsyche, checked: EA, code: "48250201", maitland: "48250201", nbn: ["NBNSYS0000008413"]}
  Hydropsyche bulgaromanorum: {rank: species, parent: Hydropsyche, checked: EA, code: "48250202", maitland: "48250202", nbn: ["NBNSYS0000008414"]}
  Hydropsyche contubernalis: {rank: species, parent: Hydropsyche, checked: EA, code: "48250203", maitland: "48250203", nbn: ["NBNSYS0000008415"]}
  Hydropsyche exocellata: {rank: species, parent: Hydropsyche, checked: EA, code: "48250204", maitland: "48250204", nbn: ["NBNSYS0000008416"]}
  Hydropsyche fulvipes: {rank: species, parent: Hydropsyche, checked: EA, code: "48250205", maitland: "48250205", nbn: ["NBNSYS0000008417"]}
  Hydropsyche instabilis: {rank: species, parent: Hydropsyche, checked: EA, code: "48250206", maitland: "48250206", nbn: ["NBNSYS0000008418"]}
  Hydropsyche pellucidula: {rank: species, parent: Hydropsyche, checked: EA, code: "48250207", maitland: "48250207", nbn: ["NBNSYS0000008419"]}
  Hydropsyche saxonica: {rank: species, parent: Hydropsyche, checked: EA, code: "48250208", maitland: "48250208", nbn: ["NBNSYS0000008420"]}
  Hydropsyche siltalai: {rank: species, parent: Hydropsyche, checked: EA, code: "48250209", maitland: "48250209", nbn: ["NBNSYS0000008421"]}
  Limnephiloidea: {rank: superfamily, parent: Trichoptera, checked: EA, code: "48300000", maitland: "48300000", nbn: ["NBNSYS0100012798"]}
  Phryganeidae: {rank: family, parent: Limnephiloidea, checked: EA, code: "48310000", maitland: "48310000", nbn: ["NBNSYS0000160695"], synonyms: [Phryganidae]}
  Agrypnia: {rank: genus group, parent: Phryganeidae, checked: EA, code: "48310100", maitland: "48310100", nbn: ["NBNSYS0000130064", "NHMSYS0020704764"], synonyms: [Agrypnia group]}
  Agrypnia pagetana: {rank: species, parent: Agrypnia, checked: EA, code: "48310103", maitland: "48310103", nbn: ["NBNSYS0000008425"]}
  Agrypnia picta: {rank: species, parent: Agrypnia, checked: EA, code: "48310104", maitland: "48310104", nbn: ["NBNSYS0000008426"]}
  Agrypnia obsoleta group: {rank: species group, parent: Agrypnia, checked: SEPA, code: "4831010Z", maitland: "4831010Z", synonyms: [Agrypnia obsoleta/varia, Agrypnia varia/obsoleta]}
  Agrypnia obsoleta: {rank: species, parent: Agrypnia obsoleta group, checked: EA, code: "48310102", maitland: "48310102", nbn: ["NBNSYS0000008424"], synonyms: [Phryganea obsoleta]}
  Agrypnia varia: {rank: species, parent: Agrypnia obsoleta group, checked: EA, code: "48310105", maitland: "48310105", nbn: ["NBNSYS0000008427", "NHMSYS0020704765"], synonyms: [Phryganea varia]}
  Agrypnetes: {rank: genus, parent: Agrypnia, checked: SEPA, code: "48310700", maitland: "48310700", nbn: ["NHMSYS0021008782"]}
  Agrypnetes crassicornis: {rank: species, parent: Agrypnetes, checked: SEPA, code: "48310701", maitland: "48310701", nbn: ["NHMSYS0021008788", "NBNSYS0000008423"], synonyms: [Agrypnia crassicornis]}
  Hagenella: {rank: genus, parent: Phryganeidae, checked: EA, code: "48310300", maitland: "48310300", nbn: ["NBNSYS0000133585", "NHMSYS0020704794"]}
  Hagenella clathrata: {rank: species, parent: Hagenella, checked: EA, code: "48310301", maitland: "48310301", nbn: ["NBNSYS0000008428"]}
  Oligotricha: {rank: genus, parent: Phryganeidae, checked: EA, code: "48310400", maitland: "48310400", nbn: ["NBNSYS0000135771", "NHMSYS0020704821"]}
  Oligotricha striata: {rank: species, parent: Oligotricha, checked: EA, code: "48310401", maitland: "48310401", nbn: ["NBNSYS0000008429"], synonyms: [Oligotricha ruficrus]}
  Phryganea: {rank: genus, parent: Phryganeidae, checked: EA, code: "48310500", maitland: "48310500", nbn: ["NBNSYS0000039909", "NHMSYS0020704826"]}
  Phryganea bipunctata: {rank: species, parent: Phryganea, checked: EA, code: "48310501", maitland: "48310501", nbn: ["NBNSYS0000008430"]}
  Phryganea grandis: {rank: species, parent: Phryganea, checked: EA, code: "48310502", maitland: "48310502", nbn: ["NBNSYS0000008431"]}
  Trichostegia: {rank: genus, parent: Phryganeidae, checked: EA, code: "48310600", maitland: "48310600", nbn: ["NBNSYS0000138626", "NHMSYS0020704842"]}
  Trichostegia minor: {rank: species, parent: Trichostegia, checked: EA, code: "48310601", maitland: "48310601", nbn: ["NBNSYS0000008432"]}
  Brachycentridae: {rank: family, parent: Limnephiloidea, checked: EA, code: "48320000", maitland: "48320000", nbn: ["NBNSYS0000159525"]}
  Brachycentrus: {rank: genus, parent: Brachycentridae, checked: EA, code: "48320100", maitland: "48320100", nbn: ["NBNSYS0000130971", "NHMSYS0020704773"]}
  Brachycentrus subnubilus: {rank: species, parent: Brachycentrus, checked: EA, code: "48320101", maitland: "48320101", nbn: ["NBNSYS0000008433"]}
  Lepidostomatidae: {rank: family, parent: Limnephiloidea, checked: EA, code: "48330000", maitland: "48330000", nbn: ["NBNSYS0000042287"], synonyms: [Lepidostomidae]}
  Crunoecia: {rank: genus, parent: Lepidostomatidae, checked: EA, code: "48330100", maitland: "48330100", nbn: ["NBNSYS0000132046", "NHMSYS0020704779"]}
  Crunoecia irrorata: {rank: species, parent: Crunoecia, checked: EA, code: "48330101", maitland: "48330101", nbn: ["NBNSYS0000008434"]}
  Lepidostoma: {rank: genus, parent: Lepidostomatidae, checked: EA, code: "48330300", maitland: "48330300", nbn: ["NBNSYS0000134448", "NHMSYS0020704803"]}
  Lepidostoma hirtum: {rank: species, parent: Lepidostoma, checked: EA, code: "48330301", maitland: "48330301", nbn: ["NBNSYS0000008436", "NHMSYS0020704804"], synonyms: [Lepidostoma hirta]}
  Lasiocephala: {rank: subgenus, parent: Lepidostoma, checked: EA, code: "48330200", maitland: "48330200", nbn: ["NBNSYS0000134364", "NHMSYS0020704802"]}
  Lepidostoma basale: {rank: species, parent: Lasiocephala, checked: EA, code: "48330201", maitland: "48330201", nbn: ["NBNSYS0000008435", "NHMSYS0021008795"], synonyms: [Lasiocephala basalis, Lepidostoma basalis]}
  Limnephilidae (including Apataniidae): {rank: family group, parent: Limnephiloidea, code: "483Z0000", maitland: "483Z0000", synonyms: [Limnephilidae/Apataniidae]}
  Apataniidae: {rank: family, parent: Limnephilidae (including Apataniidae), checked: EA, code: "483B0000", maitland: "483B0000", nbn: ["NHMSYS0020791002"], synonyms: [Apatanidae]}
  Apatania: {rank: genus, parent: Apataniidae, checked: EA, code: "483B0100", maitland: "48340200", nbn: ["NBNSYS0000130364", "NHMSYS0020704768"]}
  Apatania auricula: {rank: species, parent: Apatania, checked: EA, code: "483B0101", maitland: "48340201", nbn: ["NBNSYS0000008438"]}
  Apatania muliebris: {rank: species, parent: Apatania, checked: EA, code: "483B0102", maitland: "48340202", nbn: ["NBNSYS0000008439", "NBNSYS0000008440"], synonyms: [Apatania nielseni, Apatania nielsenii]}
  Apatania wallengreni: {rank: species, parent: Apatania, checked: EA, code: "483B0104", maitland: "48340204", nbn: ["NBNSYS0000008441"], synonyms: [Apatania wallengrenii]}
  Limnephilidae: {rank: family, parent: Limnephilidae (including Apataniidae), checked: EA, code: "48340000", maitland: "48340000", nbn: ["NBNSYS0000042292"]}
  Ironoquia: {rank: genus, parent: Limnephilidae, checked: EA, code: "48340100", maitland: "48340100", nbn: ["NBNSYS0000134133", "NHMSYS0020704800"]}
  Ironoquia dubia: {rank: species, parent: Ironoquia, checked: EA, code: "48340101", maitland: "48340101", nbn: ["NBNSYS0000008437"]}
  Drusus: {rank: genus, parent: Limnephilidae, checked: EA, code: "48340300", maitland: "48340300", nbn: ["NBNSYS0000132636", "NHMSYS0020704782"]}
  Drusus annulatus: {rank: species, parent: Drusus, checked: EA, code: "48340301", maitland: "48340301", nbn: ["NBNSYS0000008442"]}
  Ecclisopteryx: {rank: genus, parent: Limnephilidae, checked: EA, code: "48340400", maitland: "48340400", nbn: ["NBNSYS0000132692", "NHMSYS0020704783"]}
  Ecclisopteryx dalecarlica: {rank: species, parent: Ecclisopteryx, checked: EA, code: "48340401", maitland: "48340401", nbn: ["NBNSYS0000008443", "NHMSYS0021008755"], synonyms: [Ecclisopteryx guttulata]}
  Potamophylax group: {rank: genus group, parent: Limnephilidae, checked: SEPA, code: "48340X00", maitland: "48341X00"}
  Allogamus: {rank: genus, parent: Potamophylax group, checked: EA, code: "48340500", maitland: "48340500", nbn: ["NBNSYS0000130116", "NHMSYS0020704766"]}
  Allogamus auricollis: {rank: species, parent: Allogamus, checked: EA, code: "48340501", maitland: "48340501", nbn: ["NBNSYS0000008444"]}
  Chaetopteryx: {rank: genus, parent: Potamophylax group, checked: EA, code: "48341300", maitland: "48341300", nbn: ["NBNSYS0000131480", "NHMSYS0020704775"]}
  Chaetopteryx villosa: {rank: species, parent: Chaetopteryx, checked: EA, code: "48341301", maitland: "48341301", nbn: ["NBNSYS0000008461", "NHMSYS0020704776"]}
  Potamophylax: {rank: genus, parent: Potamophylax group, checked: EA, code: "48341100", maitland: "48341100", nbn: ["NBNSYS0000042321", "NHMSYS0020704829"]}
  Potamophylax rotundipennis: {rank: species, parent: Potamophylax, checked: EA, code: "48341103", maitland: "48341103", nbn: ["NBNSYS0000008458"], synonyms: [Stenophylax rotundipennis]}
  Potamophylax cingulatus group: {rank: species group, parent: Potamophylax, checked: SEPA, code: "4834110Z", maitland: "48341191", synonyms: [Potamophylax cingulatus/latipennis, Potamophylax latipennis/cingulatus]}
  Potamophylax cingulatus: {rank: species, parent: Potamophylax cingulatus group, checked: EA, code: "48341101", maitland: "48341101", nbn: ["NBNSYS0000008456"]}
  Potamophylax latipennis: {rank: species, parent: Potamophylax cingulatus group, checked: EA, code: "48341102", maitland: "48341102", nbn: ["NBNSYS0000008457"], synonyms: [Stenophylax stellatus, Potamophylax stellatus]}
  Potamophylax nigricornis: {rank: species, parent: Potamophylax, checked: EA, nbn: ["NHMSYS0021239378"]}
  Enoicyla: {rank: genus, parent: Limnephilidae}
  Enoicyla pusilla: {rank: species, parent: Enoicyla}
  Halesus: {rank: genus, parent: Limnephilidae, checked: EA, code: "48340600", maitland: "48340600", nbn: ["NBNSYS0000042270", "NHMSYS0020704795"], synonyms: [Halesus radiatus/digitatus]}
  Halesus digitatus: {rank: species, parent: Halesus, checked: EA, code: "48340601", maitland: "48340601", nbn: ["NBNSYS0000008446"]}
  Halesus radiatus: {rank: species, parent: Halesus, checked: EA, code: "48340602", maitland: "48340602", nbn: ["NBNSYS0000008447"]}
  Hydatophylax: {rank: genus, parent: Limnephilidae, checked: EA, code: "48340700", maitland: "48340700", nbn: ["NBNSYS0000133933", "NHMSYS0020704797"]}
  Hydatophylax infumatus: {rank: species, parent: Hydatophylax, checked: EA, code: "48340701", maitland: "48340701", nbn: ["NBNSYS0000008448"]}
  Melampophylax: {rank: genus, parent: Limnephilidae, checked: EA, code: "48340800", maitland: "48340800", nbn: ["NBNSYS0000134963", "NHMSYS0020704810"]}
  Melampophylax mucoreus: {rank: species, parent: Melampophylax, checked: EA, code: "48340801", maitland: "48340801", nbn: ["NBNSYS0000008449"]}
  Mesophylax: {rank: genus, parent: Limnephilidae, checked: EA, code: "48340900", maitland: "48340900", nbn: ["NBNSYS0000135068", "NHMSYS0020704811"]}
  Mesophylax aspersus: {rank: species, parent: Mesophylax, checked: EA, code: "48340901", maitland: "48340901", nbn: ["NBNSYS0000008450"]}
  Mesophylax impunctatus: {rank: species, parent: Mesophylax, checked: EA, code: "48340902", maitland: "48340902", nbn: ["NBNSYS0000008451"]}
  Micropterna group: {rank: genus group, parent: Limnephilidae, checked: SEPA, code: "48340W00", maitland: "48341W00", synonyms: [Micropterna/Stenophylax, Stenophylax/Micropterna]}
  Micropterna: {rank: genus, parent: Micropterna group, checked: EA, code: "48341000", maitland: "48341000", nbn: ["NBNSYS0000135174", "NHMSYS0020704813"]}
  Micropterna lateralis: {rank: species, parent: Micropterna, checked: EA, code: "48341001", maitland: "48341001", nbn: ["NBNSYS0000008454"], synonyms: [Stenophylax lateralis]}
  Micropterna sequax: {rank: species, parent: Micropterna, checked: EA, code: "48341002", maitland: "48341002", nbn: ["NBNSYS0000008455"], synonyms: [Stenophylax sequax]}
  Stenophylax: {rank: genus, parent: Micropterna group, checked: EA, code: "48341200", maitland: "48341200", nbn: ["NBNSYS0000042344", "NHMSYS0020704838"]}
  Stenophylax permistus: {rank: species, parent: Stenophylax, checked: EA, code: "48341201", maitland: "48341201", nbn: ["NBNSYS0000008459"]}
  Stenophylax vibex: {rank: species, parent: Stenophylax, checked: EA, code: "48341202", maitland: "48341202", nbn: ["NBNSYS0000008460"]}
  Anabolia: {rank: genus, parent: Limnephilidae, checked: EA, code: "48341400", maitland: "48341400", nbn: ["NBNSYS0000130205", "NHMSYS0020704767"]}
  Anabolia nervosa: {rank: species, parent: Anabolia, checked: EA, code: "48341401", maitland: "48341401", nbn: ["NBNSYS0000008462"]}
  Phacopteryx: {rank: subgenus, parent: Anabolia, checked: EA, maitland: "48341900", nbn: ["NBNSYS0000136326", "NHMSYS0020704824"]}
  Anabolia brevipennis: {rank: species, parent: Phacopteryx, checked: EA, code: "48341402", maitland: "48341402", nbn: ["NBNSYS0000008496", "NHMSYS0020785001"], synonyms: [Phacopteryx brevipennis]}
  Glyphotaelius: {rank: genus, parent: Limnephilidae, checked: EA, code: "48341500", maitland: "48341500", nbn: ["NBNSYS0000133425", "NHMSYS0020704789"]}
  Glyphotaelius pellucidus: {rank: species, parent: Glyphotaelius, checked: EA, code: "48341501", maitland: "48341501", nbn: ["NBNSYS0000008463"], synonyms: [Glyphotaelius pellucida]}
  Grammotaulius: {rank: genus, parent: Limnephilidae, checked: EA, code: "48341600", maitland: "48341600", nbn: ["NBNSYS0000133482", "NHMSYS0020704792"]}
  Grammotaulius nigropunctatus: {rank: species, parent: Grammotaulius, checked: EA, code: "48341601", maitland: "48341601", nbn: ["NBNSYS0000008464"], synonyms: [Grammotaulius atomarius]}
  Grammotaulius nitidus: {rank: species, parent: Grammotaulius, checked: EA, code: "48341602", maitland: "48341602", nbn: ["NBNSYS0000008465", "NHMSYS0020704793"]}
  Limnephilus: {rank: genus, parent: Limnephilidae, checked: EA, code: "48341700", maitland: "48341700", nbn: ["NBNSYS0000134593", "NHMSYS0020704806"]}
  Limnephilus auricula: {rank: species, parent: Limnephilus, checked: EA, code: "48341702", maitland: "48341702", nbn: ["NBNSYS0000008467"]}
  Limnephilus binotatus: {rank: species, parent: Limnephilus, checked: EA, code: "48341703", maitland: "48341703", nbn: ["NBNSYS0000008468"]}
  Limnephilus bipunctatus: {rank: species, parent: Limnephilus, checked: EA, code: "48341704", maitland: "48341704", nbn: ["NBNSYS0000008469"]}
  Limnephilus borealis: {rank: species, parent: Limnephilus, checked: EA, code: "48341705", maitland: "48341705", nbn: ["NBNSYS0000008470"]}
  Limnephilus centralis: {rank: species, parent: Limnephilus, checked: EA, code: "48341706", maitland: "48341706", nbn: ["NBNSYS0000008471"]}
  Limnephilus coenosus: {rank: species, parent: Limnephilus, checked: EA, code: "48341707", maitland: "48341707", nbn: ["NBNSYS0000008472"]}
  Limnephilus decipiens: {rank: species, parent: Limnephilus, checked: EA, code: "48341708", maitland: "48341708", nbn: ["NBNSYS0000008473"]}
  Limnephilus elegans: {rank: species, parent: Limnephilus, checked: EA, code: "48341709", maitland: "48341709", nbn: ["NBNSYS0000008474"]}
  Limnephilus extricatus: {rank: species, parent: Limnephilus, checked: EA, code: "48341711", maitland: "48341711", nbn: ["NBNSYS0000008475"]}
  Limnephilus fuscicornis: {rank: species, parent: Limnephilus, checked: EA, code: "48341713", maitland: "48341713", nbn: ["NBNSYS0000008477"]}
  Limnephilus fuscinervis: {rank: species, parent: Limnephilus, checked: EA, code: "48341714", maitland: "48341714", nbn: ["NBNSYS0000008478"]}
  Limnephilus griseus: {rank: species, parent: Limnephilus, checked: EA, code: "48341715", maitland: "48341715", nbn: ["NBNSYS0000008479"]}
  Limnephilus hirsutus: {rank: species, parent: Limnephilus, checked: EA, code: "48341716", maitland: "48341716", nbn: ["NBNSYS0000008480"]}
  Limnephilus ignavus: {rank: species, parent: Limnephilus, checked: EA, code: "48341717", maitland: "48341717", nbn: ["NBNSYS0000008481"]}
  Limnephilus lunatus: {rank: species, parent: Limnephilus, checked: EA, code: "48341719", maitland: "48341719", nbn: ["NBNSYS0000008483"]}
  Limnephilus luridus: {rank: species, parent: Limnephilus, checked: EA, code: "48341721", maitland: "48341721", nbn: ["NBNSYS0000008484"]}
  Limnephilus nigriceps: {rank: species, parent: Limnephilus, checked: EA, code: "48341723", maitland: "48341723", nbn: ["NBNSYS0000008486"]}
  Limnephilus pati: {rank: species, parent: Limnephilus, checked: EA, code: "48341724", maitland: "48341724", nbn: ["NBNSYS0000008487"], synonyms: [Limnephilus patii]}
  Limnephilus politus: {rank: species, parent: Limnephilus, checked: EA, code: "48341725", maitland: "48341725", nbn: ["NBNSYS0000008488"]}
  Limnephilus rhombicus: {rank: species, parent: Limnephilus, checked: EA, code: "48341726", maitland: "48341726", nbn: ["NBNSYS0000008489"]}
  Limnephilus sparsus: {rank: species, parent: Limnephilus, checked: EA, code: "48341727", maitland: "48341727", nbn: ["NBNSYS0000008490"]}
  Limnephilus stigma: {rank: species, parent: Limnephilus, checked: EA, code: "48341728", maitland: "48341728", nbn: ["NBNSYS0000008491"]}
  Limnephilus subcentralis: {rank: species, parent: Limnephilus, checked: EA, code: "48341729", maitland: "48341729", nbn: ["NBNSYS0000008492"]}
  Limnephilus tauricus: {rank: species, parent: Limnephilus, checked: EA, code: "48341731", maitland: "48341731", nbn: ["NBNSYS0000008493"]}
  Limnephilus vittatus: {rank: species, parent: Limnephilus, checked: EA, code: "48341732", maitland: "48341732", nbn: ["NBNSYS0000008494", "NHMSYS0020704808"]}
  Limnephilus affinis group: {rank: species group, parent: Limnephilus, checked: SEPA, code: "4834170Z", maitland: "48341791", synonyms: [Limnephilus affinis/incisus]}
  Limnephilus affinis: {rank: species, parent: Limnephilus affinis group, checked: EA, code: "48341701", maitland: "48341701", nbn: ["NBNSYS0000008466"]}
  Limnephilus incisus: {rank: species, parent: Limnephilus affinis group, checked: EA, code: "48341718", maitland: "48341718", nbn: ["NBNSYS0000008482"], synonyms: [Colpotaulius incisus]}
  Limnephilus flavicornis group: {rank: species group, parent: Limnephilus, checked: SEPA, code: "4834170Y", maitland: "48341790", synonyms: [Limnephilus flavicornis/marmoratus]}
  Limnephilus flavicornis: {rank: species, parent: Limnephilus flavicornis group, checked: EA, code: "48341712", maitland: "48341712", nbn: ["NBNSYS0000008476", "NHMSYS0020704807"]}
  Limnephilus marmoratus: {rank: species, parent: Limnephilus flavicornis group, checked: EA, code: "48341722", maitland: "48341722", nbn: ["NBNSYS0000008485"]}
  Nemotaulius: {rank: genus, parent: Limnephilidae, checked: EA, code: "48341800", maitland: "48341800", nbn: ["NBNSYS0000135521", "NHMSYS0020704816"]}
  Nemotaulius punctatolineatus: {rank: species, parent: Nemotaulius, checked: EA, code: "48341801", maitland: "48341801", nbn: ["NBNSYS0000008495"]}
  Rhadicoleptus: {rank: genus, parent: Limnephilidae, checked: EA, code: "48342000", maitland: "48342000", nbn: ["NBNSYS0000137289", "NHMSYS0020704832"]}
  Rhadicoleptus alpestris: {rank: species, parent: Rhadicoleptus, checked: EA, code: "48342001", maitland: "48342001", nbn: ["NBNSYS0000008497"]}
  Goeridae: {rank: family, parent: Limnephiloidea, checked: EA, code: "48350000", maitland: "48350000", nbn: ["NBNSYS0000042269"]}
  Goera: {rank: genus, parent: Goeridae, checked: EA, code: "48350100", maitland: "48350100", nbn: ["NBNSYS0000133446", "NHMSYS0020704790"]}
  Goera pilosa: {rank: species, parent: Goera, checked: EA, code: "48350101", maitland: "48350101", nbn: ["NBNSYS0000008498", "NHMSYS0020704791"]}
  Silo: {rank: genus, parent: Goeridae, checked: EA, code: "48350200", maitland: "48350200", nbn: ["NBNSYS0000042338", "NHMSYS0020704836"]}
  Silo nigricornis: {rank: species, parent: Silo, checked: EA, code: "48350201", maitland: "48350201", nbn: ["NBNSYS0000008499"]}
  Silo pallipes: {rank: species, parent: Silo, checked: EA, code: "48350202", maitland: "48350202", nbn: ["NBNSYS0000008500", "NHMSYS0020704837"]}
  Beraeidae: {rank: family, parent: Limnephiloidea, checked: EA, code: "48360000", maitland: "48360000", nbn: ["NBNSYS0000159496"], synonyms: [Beraidae]}
  Beraea: {rank: genus, parent: Beraeidae, checked: EA, code: "48360100", maitland: "48360100", nbn: ["NBNSYS0000130834", "NHMSYS0020704771"]}
  Beraea maurus: {rank: species, parent: Beraea, checked: EA, code: "48360101", maitland: "48360101", nbn: ["NBNSYS0000008501"]}
  Beraea pullata: {rank: species, parent: Beraea, checked: EA, code: "48360102", maitland: "48360102", nbn: ["NBNSYS0000008502"]}
  Beraeodes: {rank: genus, parent: Beraeidae, checked: EA, code: "48360200", maitland: "48360200", nbn: ["NBNSYS0000130835", "NHMSYS0020704772"]}
  Beraeodes minutus: {rank: species, parent: Beraeodes, checked: EA, code: "48360201", maitland: "48360201", nbn: ["NBNSYS0000008503"], synonyms: [Beraeodes minuta]}
  Ernodes: {rank: genus, parent: Beraeidae, checked: EA, code: "48360300", maitland: "48360300", nbn: ["NBNSYS0000132981", "NHMSYS0020704786"]}
  Ernodes articularis: {rank: species, parent: Ernodes, checked: EA, code: "48360301", maitland: "48360301", nbn: ["NBNSYS0000008504"], synonyms: [Ernodes articulata]}
  Sericostomatidae: {rank: family, parent: Limnephiloidea, checked: EA, code: "48370000", maitland: "48370000", nbn: ["NBNSYS0000042336"], synonyms: [Sericostomidae]}
  Notidobia: {rank: genus, parent: Sericostomatidae, checked: EA, code: "48370100", maitland: "48370100", nbn: ["NBNSYS0000135644", "NHMSYS0020704818"]}
  Notidobia ciliaris: {rank: species, parent: Notidobia, checked: EA, code: "48370101", maitland: "48370101", nbn: ["NBNSYS0000008505"]}
  Sericostoma: {rank: genus, parent: Sericostomatidae, checked: EA, code: "48370200", maitland: "48370200", nbn: ["NBNSYS0000137724", "NHMSYS0020704834"]}
  Sericostoma personatum: {rank: species, parent: Sericostoma, checked: EA, code: "48370201", maitland: "48370201", nbn: ["NBNSYS0000008506"], synonyms: [Sericostoma personata]}
  Odontoceridae: {rank: family, parent: Limnephiloidea, checked: EA, code: "48380000", maitland: "48380000", nbn: ["NBNSYS0000160553"], synonyms: [Odontoceratidae]}
  Odontocerum: {rank: genus, parent: Odontoceridae, checked: EA, code: "48380100", maitland: "48380100", nbn: ["NBNSYS0000042303", "NHMSYS0020704819"]}
  Odontocerum albicorne: {rank: species, parent: Odontocerum, checked: EA, code: "48380101", maitland: "48380101", nbn: ["NBNSYS0000008507"], synonyms: [Odontocerum albicornis]}
  Molannidae: {rank: family, parent: Limnephiloidea, checked: EA, code: "48390000", maitland: "48390000", nbn: ["NBNSYS0000160441"]}
  Molanna: {rank: genus, parent: Molannidae, checked: EA, code: "48390100", maitland: "48390100", nbn: ["NBNSYS0000135263", "NHMSYS0020704814"]}
  Molanna albicans: {rank: species, parent: Molanna, checked: EA, code: "48390102", maitland: "48390102", nbn: ["NBNSYS0000151777", "NBNSYS0000008508"], synonyms: [Molanna palpata]}
  Molanna angustata: {rank: species, parent: Molanna, checked: EA, code: "48390101", maitland: "48390101", nbn: ["NBNSYS0000008509"]}
  Leptoceridae: {rank: family, parent: Limnephiloidea, checked: EA, code: "483A0000", maitland: "48410000", nbn: ["NBNSYS0000042288"]}
  Adicella: {rank: genus, parent: Leptoceridae, checked: EA, code: "483A0500", maitland: "48410500", nbn: ["NBNSYS0000139366", "NHMSYS0020704761"]}
  Adicella filicornis: {rank: species, parent: Adicella, checked: EA, code: "483A0501", maitland: "48410501", nbn: ["NBNSYS0000008528"]}
  Adicella reducta: {rank: species, parent: Adicella, checked: EA, code: "483A0502", maitland: "48410502", nbn: ["NBNSYS0000008529"]}
  Athripsodes: {rank: genus, parent: Leptoceridae, checked: EA, code: "483A0100", maitland: "48410100", nbn: ["NBNSYS0000042245", "NHMSYS0020704769"]}
  Athripsodes albifrons: {rank: species, parent: Athripsodes, checked: EA, code: "483A0101", maitland: "48410101", nbn: ["NBNSYS0000008510"], synonyms: [Leptocerus albifrons]}
  Athripsodes aterrimus: {rank: species, parent: Athripsodes, checked: EA, code: "483A0102", maitland: "48410102", nbn: ["NBNSYS0000008512"], synonyms: [Leptocerus aterrimus]}
  Athripsodes bilineatus: {rank: species, parent: Athripsodes, checked: EA, code: "483A0103", maitland: "48410103", nbn: ["NBNSYS0000008513"]}
  Athripsodes cinereus: {rank: species, parent: Athripsodes, checked: EA, code: "483A0104", maitland: "48410104", nbn: ["NBNSYS0000008514"], synonyms: [Leptocerus cinereus]}
  Athripsodes commutatus: {rank: species, parent: Athripsodes, checked: EA, code: "483A0105", maitland: "48410105", nbn: ["NBNSYS0000008515"]}
  Ceraclea: {rank: genus, parent: Leptoceridae, checked: EA, code: "483A0200", maitland: "48410200", nbn: ["NBNSYS0000042251", "NHMSYS0020704774"]}
  Ceraclea albimacula: {rank: species, parent: Ceraclea, checked: EA, code: "483A0201", maitland: "48410201", nbn: ["NBNSYS0000008516"], synonyms: [Ceraclea alboguttata]}
  Ceraclea annulicornis: {rank: species, parent: Ceraclea, checked: EA, code: "483A0202", maitland: "48410202", nbn: ["NBNSYS0000008517"], synonyms: [Athripsodes annulicornis]}
  Ceraclea dissimilis: {rank: species, parent: Ceraclea, checked: EA, code: "483A0203", maitland: "48410203", nbn: ["NBNSYS0000008518"], synonyms: [Athripsodes dissimilis]}
  Ceraclea fulva: {rank: species, parent: Ceraclea, checked: EA, code: "483A0204", maitland: "48410204", nbn: ["NBNSYS0000008519"], synonyms: [Athripsodes fulvus, Leptocerus fulvus]}
  Ceraclea nigronervosa: {rank: species, parent: Ceraclea, checked: EA, code: "483A0205", maitland: "48410205", nbn: ["NBNSYS0000008520"], synonyms: [Athripsodes nigronervosus]}
  Ceraclea senilis: {rank: species, parent: Ceraclea, checked: EA, code: "483A0206", maitland: "48410206", nbn: ["NBNSYS0000008521"], synonyms: [Athripsodes senilis]}
  Erotesis: {rank: genus, parent: Leptoceridae, checked: EA, code: "483A0600", maitland: "48410600", nbn: ["NBNSYS0000132988", "NHMSYS0020704787"]}
  Erotesis baltica: {rank: species, parent: Erotesis, checked: EA, code: "483A0601", maitland: "48410601", nbn: ["NBNSYS0000008530"]}
  Leptocerus: {rank: genus, parent: Leptoceridae, checked: EA, code: "483A0300", maitland: "48410300", nbn: ["NBNSYS0000134472", "NHMSYS0020704805"]}
  Leptocerus interruptus: {rank: species, parent: Leptocerus, checked: EA, code: "483A0301", maitland: "48410301", nbn: ["NBNSYS0000008522", "NHMSYS0020442420"]}
  Leptocerus lusitanicus: {rank: species, parent: Leptocerus, checked: EA, code: "483A0302", maitland: "48410302", nbn: ["NBNSYS0000008523"]}
  Leptocerus tineiformis: {rank: species, parent: Leptocerus, checked: EA, code: "483A0303", maitland: "48410303", nbn: ["NBNSYS0000008524"]}
  Mystacides: {rank: genus, parent: Leptoceridae, checked: EA, code: "483A0400", maitland: "48410400", nbn: ["NBNSYS0000135434", "NHMSYS0020704815"]}
  Mystacides azurea: {rank: species, parent: Mystacides, checked: EA, code: "483A0401", maitland: "48410401", nbn: ["NBNSYS0000008525"], synonyms: [Mystacides azureus]}
  Mystacides longicornis/nigra: {rank: species group, parent: Mystacides, synonyms: [Mystacides nigra/longicornis]}
  Mystacides longicornis: {rank: species, parent: Mystacides longicornis/nigra, checked: EA, code: "483A0402", maitland: "48410402", nbn: ["NBNSYS0000008526"]}
  Mystacides nigra: {rank: species, parent: Mystacides longicornis/nigra, checked: EA, code: "483A0403", maitland: "48410403", nbn: ["NBNSYS0000008527"], synonyms: [Mystacides niger]}
  Oecetis: {rank: genus, parent: Leptoceridae, checked: EA, code: "483A0900", maitland: "48410900", nbn: ["NBNSYS0000042304", "NHMSYS0020704820"]}
  Oecetis furva: {rank: species, parent: Oecetis, checked: EA, code: "483A0901", maitland: "48410901", nbn: ["NBNSYS0000008535"]}
  Oecetis lacustris: {rank: species, parent: Oecetis, checked: EA, code: "483A0902", maitland: "48410902", nbn: ["NBNSYS0000008536"]}
  Oecetis notata: {rank: species, parent: Oecetis, checked: EA, code: "483A0903", maitland: "48410903", nbn: ["NBNSYS0000008537"]}
  Oecetis ochracea: {rank: species, parent: Oecetis, checked: EA, code: "483A0904", maitland: "48410904", nbn: ["NBNSYS0000008538"]}
  Oecetis testacea: {rank: species, parent: Oecetis, checked: EA, code: "483A0905", maitland: "48410905", nbn: ["NBNSYS0000008539"]}
  Setodes: {rank: genus, parent: Leptoceridae, checked: EA, code: "483A1000", maitland: "48411000", nbn: ["NBNSYS0000137743", "NHMSYS0020704835"]}
  Setodes argentipunctellus: {rank: species, parent: Setodes, checked: EA, code: "483A1001", maitland: "48411001", nbn: ["NBNSYS0000008540"]}
  Setodes punctatus: {rank: species, parent: Setodes, checked: EA, code: "483A1002", maitland: "48411002", nbn: ["NBNSYS0000008541"]}
  Triaenodes: {rank: genus group, parent: Leptoceridae, checked: EA, code: "483A0700", maitland: "48410700", nbn: ["NBNSYS0000138554", "NHMSYS0020704840"], synonyms: [Triaenodes group]}
  Triaenodes bicolor: {rank: species, parent: Triaenodes, checked: EA, code: "483A0701", maitland: "48410701", nbn: ["NBNSYS0000008531"]}
  Ylodes: {rank: genus, parent: Triaenodes, checked: EA, code: "483A0800", maitland: "48410800", nbn: ["NBNSYS0000138978", "NHMSYS0020704844"]}
  Ylodes conspersus: {rank: species, parent: Ylodes, checked: EA, code: "483A0801", maitland: "48410801", nbn: ["NBNSYS0000008532"], synonyms: [Triaenodes conspersus]}
  Ylodes reuteri: {rank: species, parent: Ylodes, checked: EA, code: "483A0802", maitland: "48410802", nbn: ["NBNSYS0000008533"], synonyms: [Triaenodes reuteri, Ylodes reuterii, Triaenodes reuterii]}
  Ylodes simulans: {rank: species, parent: Ylodes, checked: EA, code: "483A0803", maitland: "48410803", nbn: ["NBNSYS0000008534"], synonyms: [Triaenodes simulans]}
  Triaenodes ochreellus: {rank: species, parent: Triaenodes, checked: EA, nbn: ["NHMSYS0021160270"]}
