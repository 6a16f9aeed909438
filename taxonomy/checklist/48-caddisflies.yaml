format: 1
title: Caddisflies
credit: >-
  Names and hierarchy are model-compiled. Furse codes, Maitland codes and NBN keys are from
  aquaMetrics/rict (MIT or GPL-3) and SEPA's taxon dictionary in
  aquaMetrics/macroinvertebrateMetrics (MIT, Scottish Environment Protection Agency). Further NBN
  keys are from Environment Agency data in APEM-LTD/hetoolkit (Open Government Licence 3.0).
taxa:
  Trichoptera: {rank: order, parent: Insecta, code: "48000000", maitland: "48000000", nbn: ["NBNSYS0000040167"]}
  Rhyacophilidae (including Glossosomatidae): {rank: family group, parent: Trichoptera, code: "481Z0000", maitland: "481Z0000", synonyms: [Rhyacophilidae/Glossosomatidae, "Rhyacophilidae #"]}
  Rhyacophilidae: {rank: family, parent: Rhyacophilidae (including Glossosomatidae), code: "48110000", maitland: "48110000", nbn: ["NBNSYS0000042331"]}
  Rhyacophila: {rank: genus, parent: Rhyacophilidae, code: "48110100", maitland: "48110100", nbn: ["NBNSYS0000042330"]}
  Rhyacophila munda: {rank: species, parent: Rhyacophila, code: "48110102", maitland: "48110102", nbn: ["NBNSYS0000008340"]}
  Rhyacophila obliterata: {rank: species, parent: Rhyacophila, code: "48110103", maitland: "48110103", nbn: ["NBNSYS0000008341"]}
  Rhyacophila dorsalis/fasciata: {rank: species group, parent: Rhyacophila, nbn: ["NHMSYS0021130743", "NHMSYS0021484783"], synonyms: [Rhyacophila dorsalis/septentrionis]}
  Rhyacophila dorsalis: {rank: species, parent: Rhyacophila dorsalis/fasciata, code: "48110101", maitland: "48110101", nbn: ["NBNSYS0000008339"]}
  Rhyacophila fasciata: {rank: species, parent: Rhyacophila dorsalis/fasciata, code: "48110104", maitland: "48110104", nbn: ["NBNSYS0000008342", "NBNSYS0000155925"], synonyms: [Rhyacophila septentrionis]}
  Glossosomatidae: {rank: family, parent: Rhyacophilidae (including Glossosomatidae), code: "48120000", maitland: "48120000", nbn: ["NBNSYS0000160068"]}
  Agapetus: {rank: genus, parent: Glossosomatidae, code: "48120200", maitland: "48120200", nbn: ["NBNSYS0000037044"]}
  Agapetus delicatulus: {rank: species, parent: Agapetus, code: "48120201", maitland: "48120201", nbn: ["NBNSYS0000008346"]}
  Agapetus fuscipes: {rank: species, parent: Agapetus, code: "48120202", maitland: "48120202", nbn: ["NBNSYS0000008347"]}
  Agapetus ochripes: {rank: species, parent: Agapetus, code: "48120203", maitland: "48120203", nbn: ["NBNSYS0000008348"]}
  Synagapetus: {rank: genus, parent: Glossosomatidae, code: "48120300", maitland: "48120300", nbn: ["NHMSYS0021008764"]}
  Synagapetus dubitans: {rank: species, parent: Synagapetus, code: "48120301", maitland: "48120301", nbn: ["NHMSYS0021008770"]}
  Glossosoma: {rank: genus, parent: Glossosomatidae, code: "48120100", maitland: "48120100", nbn: ["NBNSYS0000042268"]}
  Glossosoma boltoni: {rank: species, parent: Glossosoma, code: "48120101", maitland: "48120101", nbn: ["NBNSYS0000008343"]}
  Glossosoma conformis: {rank: species, parent: Glossosoma, code: "48120102", maitland: "48120102", nbn: ["NBNSYS0000008344"], synonyms: [Glossosoma conforme]}
  Glossosoma intermedium: {rank: species, parent: Glossosoma, code: "48120103", maitland: "48120103", nbn: ["NBNSYS0000008345"]}
  Hydroptilidae: {rank: family, parent: Trichoptera, code: "48130000", maitland: "48130000", nbn: ["NBNSYS0000042282"]}
  Agraylea: {rank: genus, parent: Hydroptilidae, code: "48130100", maitland: "48130100", nbn: ["NBNSYS0000130047"]}
  Agraylea multipunctata: {rank: species, parent: Agraylea, code: "48130101", maitland: "48130101", nbn: ["NBNSYS0000008349"]}
  Agraylea sexmaculata: {rank: species, parent: Agraylea, code: "48130102", maitland: "48130102", nbn: ["NBNSYS0000008350"]}
  Allotrichia: {rank: genus, parent: Hydroptilidae, code: "48130200", maitland: "48130200", nbn: ["NBNSYS0000130122"]}
  Allotrichia pallicornis: {rank: species, parent: Allotrichia, code: "48130201", maitland: "48130201", nbn: ["NBNSYS0000008351"]}
  Hydroptila: {rank: genus, parent: Hydroptilidae, code: "48130300", maitland: "48130300", nbn: ["NBNSYS0000042281"]}
  Hydroptila angulata: {rank: species, parent: Hydroptila, code: "48130301", maitland: "48130301", nbn: ["NBNSYS0000008352"]}
  Hydroptila cornuta: {rank: species, parent: Hydroptila, code: "48130302", maitland: "48130302", nbn: ["NBNSYS0000008353"]}
  Hydroptila forcipata: {rank: species, parent: Hydroptila, code: "48130303", maitland: "48130303", nbn: ["NBNSYS0000008354"]}
  Hydroptila lotensis: {rank: species, parent: Hydroptila, code: "48130304", maitland: "48130304", nbn: ["NBNSYS0000008355"]}
  Hydroptila martini: {rank: species, parent: Hydroptila, code: "48130305", maitland: "48130305", nbn: ["NBNSYS0000008356"]}
  Hydroptila occulta: {rank: species, parent: Hydroptila, code: "48130306", maitland: "48130306", nbn: ["NBNSYS0000008357"]}
  Hydroptila pulchricornis: {rank: species, parent: Hydroptila, code: "48130307", maitland: "48130307", nbn: ["NBNSYS0000008358"]}
  Hydroptila simulans: {rank: species, parent: Hydroptila, code: "48130308", maitland: "48130308", nbn: ["NBNSYS0000008359"]}
  Hydroptila sparsa: {rank: species, parent: Hydroptila, code: "48130309", maitland: "48130309", nbn: ["NBNSYS0000008360"]}
  Hydroptila sylvestris: {rank: species, parent: Hydroptila, code: "48130311", maitland: "48130311", nbn: ["NBNSYS0000008361"]}
  Hydroptila tigurina: {rank: species, parent: Hydroptila, code: "48130312", maitland: "48130312", nbn: ["NBNSYS0000008362"]}
  Hydroptila tineoides: {rank: species, parent: Hydroptila, code: "48130313", maitland: "48130313", nbn: ["NBNSYS0000008363"]}
  Hydroptila valesiaca: {rank: species, parent: Hydroptila, code: "48130314", maitland: "48130314", nbn: ["NBNSYS0000008364"]}
  Hydroptila vectis: {rank: species, parent: Hydroptila, code: "48130315", maitland: "48130315", nbn: ["NBNSYS0000008365"]}
  Ithytrichia: {rank: genus, parent: Hydroptilidae, code: "48130600", maitland: "48130600", nbn: ["NBNSYS0000134173"]}
  Ithytrichia clavata: {rank: species, parent: Ithytrichia, code: "48130601", maitland: "48130601", nbn: ["NBNSYS0000008375"]}
  Ithytrichia lamellaris: {rank: species, parent: Ithytrichia, code: "48130602", maitland: "48130602", nbn: ["NBNSYS0000008376"]}
  Orthotrichia: {rank: genus, parent: Hydroptilidae, code: "48130700", maitland: "48130700", nbn: ["NBNSYS0000135914"]}
  Orthotrichia angustella: {rank: species, parent: Orthotrichia, code: "48130701", maitland: "48130701", nbn: ["NBNSYS0000008377"]}
  Orthotrichia costalis: {rank: species, parent: Orthotrichia, code: "48130702", maitland: "48130702", nbn: ["NBNSYS0000008378"]}
  Orthotrichia tragetti: {rank: species, parent: Orthotrichia, code: "48130703", maitland: "48130703", nbn: ["NBNSYS0000008379"]}
  Oxyethira: {rank: genus, parent: Hydroptilidae, code: "48130400", maitland: "48130400", nbn: ["NBNSYS0000042308"]}
  Oxyethira distinctella: {rank: species, parent: Oxyethira, code: "48130401", maitland: "48130401", nbn: ["NBNSYS0000008366"]}
  Oxyethira falcata: {rank: species, parent: Oxyethira, code: "48130402", maitland: "48130402", nbn: ["NBNSYS0000008367"]}
  Oxyethira flavicornis: {rank: species, parent: Oxyethira, code: "48130403", maitland: "48130403", nbn: ["NBNSYS0000008368"]}
  Oxyethira frici: {rank: species, parent: Oxyethira, code: "48130404", maitland: "48130404", nbn: ["NBNSYS0000008369"]}
  Oxyethira mirabilis: {rank: species, parent: Oxyethira, code: "48130405", maitland: "48130405", nbn: ["NBNSYS0000008370"]}
  Oxyethira sagittifera: {rank: species, parent: Oxyethira, code: "48130406", maitland: "48130406", nbn: ["NBNSYS0000008371"]}
  Oxyethira simplex: {rank: species, parent: Oxyethira, code: "48130407", maitland: "48130407", nbn: ["NBNSYS0000008372"]}
  Oxyethira tristella: {rank: species, parent: Oxyethira, code: "48130408", maitland: "48130408", nbn: ["NBNSYS0000008373"]}
  Tricholeiochiton: {rank: genus, parent: Hydroptilidae, code: "48130500", maitland: "48130500", nbn: ["NBNSYS0000138589"]}
  Tricholeiochiton fagesii: {rank: species, parent: Tricholeiochiton, code: "48130501", maitland: "48130501", nbn: ["NBNSYS0000008374"]}
  Philopotamidae: {rank: family, parent: Trichoptera, code: "48210000", maitland: "48210000", nbn: ["NBNSYS0000160680"]}
  Chimarra: {rank: genus, parent: Philopotamidae, code: "48210300", maitland: "48210300", nbn: ["NBNSYS0000131547"]}
  Chimarra marginata: {rank: species, parent: Chimarra, code: "48210301", maitland: "48210301", nbn: ["NBNSYS0000008384"]}
  Philopotamus: {rank: genus, parent: Philopotamidae, code: "48210100", maitland: "48210100", nbn: ["NBNSYS0000136409"]}
  Philopotamus montanus: {rank: species, parent: Philopotamus, code: "48210101", maitland: "48210101", nbn: ["NBNSYS0000008380"]}
  Wormaldia: {rank: genus, parent: Philopotamidae, code: "48210200", maitland: "48210200", nbn: ["NBNSYS0000138908"]}
  Wormaldia mediana: {rank: species, parent: Wormaldia, code: "48210201", maitland: "48210201", nbn: ["NBNSYS0000008381"]}
  Wormaldia occipitalis: {rank: species, parent: Wormaldia, code: "48210202", maitland: "48210202", nbn: ["NBNSYS0000008382"]}
  Wormaldia subnigra: {rank: species, parent: Wormaldia, code: "48210203", maitland: "48210203", nbn: ["NBNSYS0000008383"]}
  Psychomyiidae (including Ecnomidae): {rank: family group, parent: Trichoptera, code: "482Z0000", maitland: "482Z0000", synonyms: [Psychomyiidae/Ecnomidae]}
  Psychomyiidae: {rank: family, parent: Psychomyiidae (including Ecnomidae), code: "48220000", maitland: "48220000", nbn: ["NBNSYS0000042326"]}
  Lype: {rank: genus, parent: Psychomyiidae, code: "48220100", maitland: "48220100", nbn: ["NBNSYS0000042295", "NHMSYS0021165393"], synonyms: [Lype phaeopa/reducta]}
  Lype phaeopa: {rank: species, parent: Lype, code: "48220101", maitland: "48220101", nbn: ["NBNSYS0000008385"]}
  Lype reducta: {rank: species, parent: Lype, code: "48220102", maitland: "48220102", nbn: ["NBNSYS0000008386"]}
  Psychomyia: {rank: genus group, parent: Psychomyiidae, code: "48220300", maitland: "48220300", nbn: ["NBNSYS0000042325"]}
  Psychomyia pusilla: {rank: species, parent: Psychomyia, code: "48220301", maitland: "48220301", nbn: ["NBNSYS0000008388"]}
  Metalype: {rank: genus, parent: Psychomyia, code: "48220200", maitland: "48220200", nbn: ["NBNSYS0000135087"]}
  Metalype fragilis: {rank: species, parent: Metalype, code: "48220201", maitland: "48220201", nbn: ["NBNSYS0000008387"], synonyms: [Psychomyia fragilis]}
  Tinodes: {rank: genus, parent: Psychomyiidae, code: "48220400", maitland: "48220400", nbn: ["NBNSYS0000138467"]}
  Tinodes assimilis: {rank: species, parent: Tinodes, code: "48220401", maitland: "48220401", nbn: ["NBNSYS0000008389"]}
  Tinodes dives: {rank: species, parent: Tinodes, code: "48220402", maitland: "48220402", nbn: ["NBNSYS0000008390"]}
  Tinodes maclachlani: {rank: species, parent: Tinodes, code: "48220403", maitland: "48220403", nbn: ["NBNSYS0000008391"]}
  Tinodes maculicornis: {rank: species, parent: Tinodes, code: "48220404", maitland: "48220404", nbn: ["NBNSYS0000008392"]}
  Tinodes pallidulus: {rank: species, parent: Tinodes, code: "48220405", maitland: "48220405", nbn: ["NBNSYS0000008393"]}
  Tinodes rostocki: {rank: species, parent: Tinodes, code: "48220406", maitland: "48220406", nbn: ["NBNSYS0000008394"]}
  Tinodes unicolor: {rank: species, parent: Tinodes, code: "48220407", maitland: "48220407", nbn: ["NBNSYS0000008395"]}
  Tinodes waeneri: {rank: species, parent: Tinodes, code: "48220408", maitland: "48220408", nbn: ["NBNSYS0000008396"]}
  Ecnomidae: {rank: family, parent: Psychomyiidae (including Ecnomidae), code: "48230000", maitland: "48230000", nbn: ["NBNSYS0000159907"]}
  Ecnomus: {rank: genus, parent: Ecnomidae, code: "48230100", maitland: "48230100", nbn: ["NBNSYS0000132708"]}
  Ecnomus tenellus: {rank: species, parent: Ecnomus, code: "48230101", maitland: "48230101", nbn: ["NBNSYS0000008397"]}
  Polycentropodidae: {rank: family, parent: Trichoptera, code: "48240000", maitland: "48240000", nbn: ["NBNSYS0100014707", "NBNSYS0100014714"], synonyms: [Polycentropidae]}
  Cyrnus: {rank: genus, parent: Polycentropodidae, code: "48240100", maitland: "48240100", nbn: ["NBNSYS0000132198"]}
  Cyrnus flavidus: {rank: species, parent: Cyrnus, code: "48240101", maitland: "48240101", nbn: ["NBNSYS0000008399"]}
  Cyrnus insolutus: {rank: species, parent: Cyrnus, code: "48240102", maitland: "48240102", nbn: ["NBNSYS0000008400"]}
  Cyrnus trimaculatus: {rank: species, parent: Cyrnus, code: "48240103", maitland: "48240103", nbn: ["NBNSYS0000008401"]}
  Holocentropus: {rank: genus, parent: Polycentropodidae, code: "48240200", maitland: "48240200", nbn: ["NBNSYS0000133862"]}
  Holocentropus dubius: {rank: species, parent: Holocentropus, code: "48240201", maitland: "48240201", nbn: ["NBNSYS0000008402"]}
  Holocentropus picicornis: {rank: species, parent: Holocentropus, code: "48240202", maitland: "48240202", nbn: ["NBNSYS0000008403"]}
  Holocentropus stagnalis: {rank: species, parent: Holocentropus, code: "48240203", maitland: "48240203", nbn: ["NBNSYS0000008404"]}
  Neureclipsis: {rank: genus, parent: Polycentropodidae, code: "48240300", maitland: "48240300", nbn: ["NBNSYS0000135591"]}
  Neureclipsis bimaculata: {rank: species, parent: Neureclipsis, code: "48240301", maitland: "48240301", nbn: ["NBNSYS0000008405"]}
  Plectrocnemia: {rank: genus, parent: Polycentropodidae, code: "48240400", maitland: "48240400", nbn: ["NBNSYS0000042317"]}
  Plectrocnemia brevis: {rank: species, parent: Plectrocnemia, code: "48240401", maitland: "48240401", nbn: ["NBNSYS0000008406"]}
  Plectrocnemia conspersa: {rank: species, parent: Plectrocnemia, code: "48240402", maitland: "48240402", nbn: ["NBNSYS0000008407"]}
  Plectrocnemia geniculata: {rank: species, parent: Plectrocnemia, code: "48240403", maitland: "48240403", nbn: ["NBNSYS0000008408"]}
  Polycentropus: {rank: genus, parent: Polycentropodidae, code: "48240500", maitland: "48240500", nbn: ["NBNSYS0000042320"]}
  Polycentropus flavomaculatus: {rank: species, parent: Polycentropus, code: "48240501", maitland: "48240501", nbn: ["NBNSYS0000008409"]}
  Polycentropus irroratus: {rank: species, parent: Polycentropus, code: "48240502", maitland: "48240502", nbn: ["NBNSYS0000008410"], synonyms: [Polycentropus multiguttatus]}
  Polycentropus kingi: {rank: species, parent: Polycentropus, code: "48240503", maitland: "48240503", nbn: ["NBNSYS0000008411"]}
  Hydropsychidae: {rank: family, parent: Trichoptera, code: "48250000", maitland: "48250000", nbn: ["NBNSYS0000042280"]}
  Cheumatopsyche: {rank: genus, parent: Hydropsychidae, code: "48250100", maitland: "48250100", nbn: ["NBNSYS0000131538"]}
  Cheumatopsyche lepida: {rank: species, parent: Cheumatopsyche, code: "48250101", maitland: "48250101", nbn: ["NBNSYS0000008412"]}
  Diplectrona: {rank: genus, parent: Hydropsychidae, code: "48250300", maitland: "48250300", nbn: ["NBNSYS0000132508"]}
  Diplectrona felix: {rank: species, parent: Diplectrona, code: "48250301", maitland: "48250301", nbn: ["NBNSYS0000008422"]}
  Hydropsyche: {rank: genus, parent: Hydropsychidae, code: "48250200", maitland: "48250200", nbn: ["NBNSYS0000042279"]}
  Hydropsyche angustipennis: {rank: species, parent: Hydropsyche, code: "48250201", maitland: "48250201", nbn: ["NBNSYS0000008413"]}
  Hydropsyche bulgaromanorum: {rank: species, parent: Hydropsyche, code: "48250202", maitland: "48250202", nbn: ["NBNSYS0000008414"]}
  Hydropsyche contubernalis: {rank: species, parent: Hydropsyche, code: "48250203", maitland: "48250203", nbn: ["NBNSYS0000008415"]}
  Hydropsyche exocellata: {rank: species, parent: Hydropsyche, code: "48250204", maitland: "48250204", nbn: ["NBNSYS0000008416"]}
  Hydropsyche fulvipes: {rank: species, parent: Hydropsyche, code: "48250205", maitland: "48250205", nbn: ["NBNSYS0000008417"]}
  Hydropsyche instabilis: {rank: species, parent: Hydropsyche, code: "48250206", maitland: "48250206", nbn: ["NBNSYS0000008418"]}
  Hydropsyche pellucidula: {rank: species, parent: Hydropsyche, code: "48250207", maitland: "48250207", nbn: ["NBNSYS0000008419"]}
  Hydropsyche saxonica: {rank: species, parent: Hydropsyche, code: "48250208", maitland: "48250208", nbn: ["NBNSYS0000008420"]}
  Hydropsyche siltalai: {rank: species, parent: Hydropsyche, code: "48250209", maitland: "48250209", nbn: ["NBNSYS0000008421"]}
  Phryganeidae: {rank: family, parent: Trichoptera, code: "48310000", maitland: "48310000", nbn: ["NBNSYS0000160695"]}
  Agrypnia: {rank: genus group, parent: Phryganeidae, code: "48310100", maitland: "48310100", nbn: ["NBNSYS0000130064"], synonyms: [Agrypnia group]}
  Agrypnia pagetana: {rank: species, parent: Agrypnia, code: "48310103", maitland: "48310103", nbn: ["NBNSYS0000008425"]}
  Agrypnia picta: {rank: species, parent: Agrypnia, code: "48310104", maitland: "48310104", nbn: ["NBNSYS0000008426"]}
  Agrypnia obsoleta group: {rank: species group, parent: Agrypnia, code: "4831010Z", maitland: "4831010Z", synonyms: [Agrypnia obsoleta/varia, Agrypnia varia/obsoleta]}
  Agrypnia obsoleta: {rank: species, parent: Agrypnia obsoleta group, code: "48310102", maitland: "48310102", nbn: ["NBNSYS0000008424"], synonyms: [Phryganea obsoleta]}
  Agrypnia varia: {rank: species, parent: Agrypnia obsoleta group, code: "48310105", maitland: "48310105", nbn: ["NBNSYS0000008427"], synonyms: [Phryganea varia]}
  Agrypnetes: {rank: genus, parent: Agrypnia, code: "48310700", maitland: "48310700", nbn: ["NHMSYS0021008782"]}
  Agrypnetes crassicornis: {rank: species, parent: Agrypnetes, code: "48310701", maitland: "48310701", nbn: ["NHMSYS0021008788"], synonyms: [Agrypnia crassicornis]}
  Hagenella: {rank: genus, parent: Phryganeidae, code: "48310300", maitland: "48310300", nbn: ["NBNSYS0000133585"]}
  Hagenella clathrata: {rank: species, parent: Hagenella, code: "48310301", maitland: "48310301", nbn: ["NBNSYS0000008428"]}
  Oligotricha: {rank: genus, parent: Phryganeidae, code: "48310400", maitland: "48310400", nbn: ["NBNSYS0000135771"]}
  Oligotricha striata: {rank: species, parent: Oligotricha, code: "48310401", maitland: "48310401", nbn: ["NBNSYS0000008429"], synonyms: [Oligotricha ruficrus]}
  Phryganea: {rank: genus, parent: Phryganeidae, code: "48310500", maitland: "48310500", nbn: ["NBNSYS0000039909"]}
  Phryganea bipunctata: {rank: species, parent: Phryganea, code: "48310501", maitland: "48310501", nbn: ["NBNSYS0000008430"]}
  Phryganea grandis: {rank: species, parent: Phryganea, code: "48310502", maitland: "48310502", nbn: ["NBNSYS0000008431"]}
  Trichostegia: {rank: genus, parent: Phryganeidae, code: "48310600", maitland: "48310600", nbn: ["NBNSYS0000138626"]}
  Trichostegia minor: {rank: species, parent: Trichostegia, code: "48310601", maitland: "48310601", nbn: ["NBNSYS0000008432"]}
  Brachycentridae: {rank: family, parent: Trichoptera, code: "48320000", maitland: "48320000", nbn: ["NBNSYS0000159525"]}
  Brachycentrus: {rank: genus, parent: Brachycentridae, code: "48320100", maitland: "48320100", nbn: ["NBNSYS0000130971"]}
  Brachycentrus subnubilus: {rank: species, parent: Brachycentrus, code: "48320101", maitland: "48320101", nbn: ["NBNSYS0000008433"]}
  Lepidostomatidae: {rank: family, parent: Trichoptera, code: "48330000", maitland: "48330000", nbn: ["NBNSYS0000042287"]}
  Crunoecia: {rank: genus, parent: Lepidostomatidae, code: "48330100", maitland: "48330100", nbn: ["NBNSYS0000132046"]}
  Crunoecia irrorata: {rank: species, parent: Crunoecia, code: "48330101", maitland: "48330101", nbn: ["NBNSYS0000008434"]}
  Lepidostoma: {rank: genus, parent: Lepidostomatidae, code: "48330300", maitland: "48330300", nbn: ["NBNSYS0000134448"]}
  Lepidostoma hirtum: {rank: species, parent: Lepidostoma, code: "48330301", maitland: "48330301", nbn: ["NBNSYS0000008436"]}
  Lasiocephala: {rank: subgenus, parent: Lepidostoma, code: "48330200", maitland: "48330200", nbn: ["NBNSYS0000134364"]}
  Lepidostoma basale: {rank: species, parent: Lasiocephala, code: "48330201", maitland: "48330201", nbn: ["NBNSYS0000008435"], synonyms: [Lasiocephala basalis]}
  Limnephilidae (including Apataniidae): {rank: family group, parent: Trichoptera, code: "483Z0000", maitland: "483Z0000", synonyms: [Limnephilidae/Apataniidae]}
  Apataniidae: {rank: family, parent: Limnephilidae (including Apataniidae), code: "483B0000", maitland: "483B0000"}
  Apatania: {rank: genus, parent: Apataniidae, code: "483B0100", maitland: "48340200", nbn: ["NBNSYS0000130364"]}
  Apatania auricula: {rank: species, parent: Apatania, code: "483B0101", maitland: "48340201", nbn: ["NBNSYS0000008438"]}
  Apatania muliebris: {rank: species, parent: Apatania, code: "483B0102", maitland: "48340202", nbn: ["NBNSYS0000008439", "NBNSYS0000008440"], synonyms: [Apatania nielseni]}
  Apatania wallengreni: {rank: species, parent: Apatania, code: "483B0104", maitland: "48340204", nbn: ["NBNSYS0000008441"]}
  Limnephilidae: {rank: family, parent: Limnephilidae (including Apataniidae), code: "48340000", maitland: "48340000", nbn: ["NBNSYS0000042292"]}
  Ironoquia: {rank: genus, parent: Limnephilidae, code: "48340100", maitland: "48340100", nbn: ["NBNSYS0000134133"]}
  Ironoquia dubia: {rank: species, parent: Ironoquia, code: "48340101", maitland: "48340101", nbn: ["NBNSYS0000008437"]}
  Drusus: {rank: genus, parent: Limnephilidae, code: "48340300", maitland: "48340300", nbn: ["NBNSYS0000132636"]}
  Drusus annulatus: {rank: species, parent: Drusus, code: "48340301", maitland: "48340301", nbn: ["NBNSYS0000008442"]}
  Ecclisopteryx: {rank: genus, parent: Limnephilidae, code: "48340400", maitland: "48340400", nbn: ["NBNSYS0000132692"]}
  Ecclisopteryx dalecarlica: {rank: species, parent: Ecclisopteryx}
  Ecclisopteryx guttulata: {rank: species, parent: Ecclisopteryx, code: "48340401", maitland: "48340401", nbn: ["NBNSYS0000008443"]}
  Potamophylax group: {rank: genus group, parent: Limnephilidae, code: "48340X00", maitland: "48341X00"}
  Allogamus: {rank: genus, parent: Potamophylax group, code: "48340500", maitland: "48340500", nbn: ["NBNSYS0000130116"]}
  Allogamus auricollis: {rank: species, parent: Allogamus, code: "48340501", maitland: "48340501", nbn: ["NBNSYS0000008444"]}
  Chaetopteryx: {rank: genus, parent: Potamophylax group, code: "48341300", maitland: "48341300", nbn: ["NBNSYS0000131480"]}
  Chaetopteryx villosa: {rank: species, parent: Chaetopteryx, code: "48341301", maitland: "48341301", nbn: ["NBNSYS0000008461"]}
  Potamophylax: {rank: genus, parent: Potamophylax group, code: "48341100", maitland: "48341100", nbn: ["NBNSYS0000042321"]}
  Potamophylax rotundipennis: {rank: species, parent: Potamophylax, code: "48341103", maitland: "48341103", nbn: ["NBNSYS0000008458"]}
  Potamophylax cingulatus group: {rank: species group, parent: Potamophylax, code: "4834110Z", maitland: "48341191", synonyms: [Potamophylax cingulatus/latipennis, Potamophylax latipennis/cingulatus]}
  Potamophylax cingulatus: {rank: species, parent: Potamophylax cingulatus group, code: "48341101", maitland: "48341101", nbn: ["NBNSYS0000008456"]}
  Potamophylax latipennis: {rank: species, parent: Potamophylax cingulatus group, code: "48341102", maitland: "48341102", nbn: ["NBNSYS0000008457"]}
  Enoicyla: {rank: genus, parent: Limnephilidae}
  Enoicyla pusilla: {rank: species, parent: Enoicyla}
  Halesus: {rank: genus, parent: Limnephilidae, code: "48340600", maitland: "48340600", nbn: ["NBNSYS0000042270"], synonyms: [Halesus radiatus/digitatus]}
  Halesus digitatus: {rank: species, parent: Halesus, code: "48340601", maitland: "48340601", nbn: ["NBNSYS0000008446"]}
  Halesus radiatus: {rank: species, parent: Halesus, code: "48340602", maitland: "48340602", nbn: ["NBNSYS0000008447"]}
  Hydatophylax: {rank: genus, parent: Limnephilidae, code: "48340700", maitland: "48340700", nbn: ["NBNSYS0000133933"]}
  Hydatophylax infumatus: {rank: species, parent: Hydatophylax, code: "48340701", maitland: "48340701", nbn: ["NBNSYS0000008448"]}
  Melampophylax: {rank: genus, parent: Limnephilidae, code: "48340800", maitland: "48340800", nbn: ["NBNSYS0000134963"]}
  Melampophylax mucoreus: {rank: species, parent: Melampophylax, code: "48340801", maitland: "48340801", nbn: ["NBNSYS0000008449"]}
  Mesophylax: {rank: genus, parent: Limnephilidae, code: "48340900", maitland: "48340900", nbn: ["NBNSYS0000135068"]}
  Mesophylax aspersus: {rank: species, parent: Mesophylax, code: "48340901", maitland: "48340901", nbn: ["NBNSYS0000008450"]}
  Mesophylax impunctatus: {rank: species, parent: Mesophylax, code: "48340902", maitland: "48340902", nbn: ["NBNSYS0000008451"]}
  Micropterna group: {rank: genus group, parent: Limnephilidae, code: "48340W00", maitland: "48341W00", synonyms: [Micropterna/Stenophylax, Stenophylax/Micropterna]}
  Micropterna: {rank: genus, parent: Micropterna group, code: "48341000", maitland: "48341000", nbn: ["NBNSYS0000135174"]}
  Micropterna lateralis: {rank: species, parent: Micropterna, code: "48341001", maitland: "48341001", nbn: ["NBNSYS0000008454"], synonyms: [Stenophylax lateralis]}
  Micropterna sequax: {rank: species, parent: Micropterna, code: "48341002", maitland: "48341002", nbn: ["NBNSYS0000008455"], synonyms: [Stenophylax sequax]}
  Stenophylax: {rank: genus, parent: Micropterna group, code: "48341200", maitland: "48341200", nbn: ["NBNSYS0000042344"]}
  Stenophylax permistus: {rank: species, parent: Stenophylax, code: "48341201", maitland: "48341201", nbn: ["NBNSYS0000008459"]}
  Stenophylax vibex: {rank: species, parent: Stenophylax, code: "48341202", maitland: "48341202", nbn: ["NBNSYS0000008460"]}
  Anabolia: {rank: genus, parent: Limnephilidae, code: "48341400", maitland: "48341400", nbn: ["NBNSYS0000130205"]}
  Anabolia nervosa: {rank: species, parent: Anabolia, code: "48341401", maitland: "48341401", nbn: ["NBNSYS0000008462"]}
  Phacopteryx: {rank: subgenus, parent: Anabolia, maitland: "48341900", nbn: ["NBNSYS0000136326"]}
  Anabolia brevipennis: {rank: species, parent: Phacopteryx, code: "48341402", maitland: "48341402", nbn: ["NBNSYS0000008496", "NHMSYS0020785001"], synonyms: [Phacopteryx brevipennis]}
  Glyphotaelius: {rank: genus, parent: Limnephilidae, code: "48341500", maitland: "48341500", nbn: ["NBNSYS0000133425"]}
  Glyphotaelius pellucidus: {rank: species, parent: Glyphotaelius, code: "48341501", maitland: "48341501", nbn: ["NBNSYS0000008463"]}
  Grammotaulius: {rank: genus, parent: Limnephilidae, code: "48341600", maitland: "48341600", nbn: ["NBNSYS0000133482"]}
  Grammotaulius nigropunctatus: {rank: species, parent: Grammotaulius, code: "48341601", maitland: "48341601", nbn: ["NBNSYS0000008464"], synonyms: [Grammotaulius atomarius]}
  Grammotaulius nitidus: {rank: species, parent: Grammotaulius, code: "48341602", maitland: "48341602", nbn: ["NBNSYS0000008465"]}
  Limnephilus: {rank: genus, parent: Limnephilidae, code: "48341700", maitland: "48341700", nbn: ["NBNSYS0000134593"]}
  Limnephilus auricula: {rank: species, parent: Limnephilus, code: "48341702", maitland: "48341702", nbn: ["NBNSYS0000008467"]}
  Limnephilus binotatus: {rank: species, parent: Limnephilus, code: "48341703", maitland: "48341703", nbn: ["NBNSYS0000008468"]}
  Limnephilus bipunctatus: {rank: species, parent: Limnephilus, code: "48341704", maitland: "48341704", nbn: ["NBNSYS0000008469"]}
  Limnephilus borealis: {rank: species, parent: Limnephilus, code: "48341705", maitland: "48341705", nbn: ["NBNSYS0000008470"]}
  Limnephilus centralis: {rank: species, parent: Limnephilus, code: "48341706", maitland: "48341706", nbn: ["NBNSYS0000008471"]}
  Limnephilus coenosus: {rank: species, parent: Limnephilus, code: "48341707", maitland: "48341707", nbn: ["NBNSYS0000008472"]}
  Limnephilus decipiens: {rank: species, parent: Limnephilus, code: "48341708", maitland: "48341708", nbn: ["NBNSYS0000008473"]}
  Limnephilus elegans: {rank: species, parent: Limnephilus, code: "48341709", maitland: "48341709", nbn: ["NBNSYS0000008474"]}
  Limnephilus extricatus: {rank: species, parent: Limnephilus, code: "48341711", maitland: "48341711", nbn: ["NBNSYS0000008475"]}
  Limnephilus fuscicornis: {rank: species, parent: Limnephilus, code: "48341713", maitland: "48341713", nbn: ["NBNSYS0000008477"]}
  Limnephilus fuscinervis: {rank: species, parent: Limnephilus, code: "48341714", maitland: "48341714", nbn: ["NBNSYS0000008478"]}
  Limnephilus griseus: {rank: species, parent: Limnephilus, code: "48341715", maitland: "48341715", nbn: ["NBNSYS0000008479"]}
  Limnephilus hirsutus: {rank: species, parent: Limnephilus, code: "48341716", maitland: "48341716", nbn: ["NBNSYS0000008480"]}
  Limnephilus ignavus: {rank: species, parent: Limnephilus, code: "48341717", maitland: "48341717", nbn: ["NBNSYS0000008481"]}
  Limnephilus lunatus: {rank: species, parent: Limnephilus, code: "48341719", maitland: "48341719", nbn: ["NBNSYS0000008483"]}
  Limnephilus luridus: {rank: species, parent: Limnephilus, code: "48341721", maitland: "48341721", nbn: ["NBNSYS0000008484"]}
  Limnephilus nigriceps: {rank: species, parent: Limnephilus, code: "48341723", maitland: "48341723", nbn: ["NBNSYS0000008486"]}
  Limnephilus pati: {rank: species, parent: Limnephilus, code: "48341724", maitland: "48341724", nbn: ["NBNSYS0000008487"]}
  Limnephilus politus: {rank: species, parent: Limnephilus, code: "48341725", maitland: "48341725", nbn: ["NBNSYS0000008488"]}
  Limnephilus rhombicus: {rank: species, parent: Limnephilus, code: "48341726", maitland: "48341726", nbn: ["NBNSYS0000008489"]}
  Limnephilus sparsus: {rank: species, parent: Limnephilus, code: "48341727", maitland: "48341727", nbn: ["NBNSYS0000008490"]}
  Limnephilus stigma: {rank: species, parent: Limnephilus, code: "48341728", maitland: "48341728", nbn: ["NBNSYS0000008491"]}
  Limnephilus subcentralis: {rank: species, parent: Limnephilus, code: "48341729", maitland: "48341729", nbn: ["NBNSYS0000008492"]}
  Limnephilus tauricus: {rank: species, parent: Limnephilus, code: "48341731", maitland: "48341731", nbn: ["NBNSYS0000008493"]}
  Limnephilus vittatus: {rank: species, parent: Limnephilus, code: "48341732", maitland: "48341732", nbn: ["NBNSYS0000008494"]}
  Limnephilus affinis group: {rank: species group, parent: Limnephilus, code: "4834170Z", maitland: "48341791", synonyms: [Limnephilus affinis/incisus]}
  Limnephilus affinis: {rank: species, parent: Limnephilus affinis group, code: "48341701", maitland: "48341701", nbn: ["NBNSYS0000008466"]}
  Limnephilus incisus: {rank: species, parent: Limnephilus affinis group, code: "48341718", maitland: "48341718", nbn: ["NBNSYS0000008482"], synonyms: [Colpotaulius incisus]}
  Limnephilus flavicornis group: {rank: species group, parent: Limnephilus, code: "4834170Y", maitland: "48341790", synonyms: [Limnephilus flavicornis/marmoratus]}
  Limnephilus flavicornis: {rank: species, parent: Limnephilus flavicornis group, code: "48341712", maitland: "48341712", nbn: ["NBNSYS0000008476"]}
  Limnephilus marmoratus: {rank: species, parent: Limnephilus flavicornis group, code: "48341722", maitland: "48341722", nbn: ["NBNSYS0000008485"]}
  Nemotaulius: {rank: genus, parent: Limnephilidae, code: "48341800", maitland: "48341800", nbn: ["NBNSYS0000135521"]}
  Nemotaulius punctatolineatus: {rank: species, parent: Nemotaulius, code: "48341801", maitland: "48341801", nbn: ["NBNSYS0000008495"]}
  Rhadicoleptus: {rank: genus, parent: Limnephilidae, code: "48342000", maitland: "48342000", nbn: ["NBNSYS0000137289"]}
  Rhadicoleptus alpestris: {rank: species, parent: Rhadicoleptus, code: "48342001", maitland: "48342001", nbn: ["NBNSYS0000008497"]}
  Goeridae: {rank: family, parent: Trichoptera, code: "48350000", maitland: "48350000", nbn: ["NBNSYS0000042269"]}
  Goera: {rank: genus, parent: Goeridae, code: "48350100", maitland: "48350100", nbn: ["NBNSYS0000133446"]}
  Goera pilosa: {rank: species, parent: Goera, code: "48350101", maitland: "48350101", nbn: ["NBNSYS0000008498"]}
  Silo: {rank: genus, parent: Goeridae, code: "48350200", maitland: "48350200", nbn: ["NBNSYS0000042338"]}
  Silo nigricornis: {rank: species, parent: Silo, code: "48350201", maitland: "48350201", nbn: ["NBNSYS0000008499"]}
  Silo pallipes: {rank: species, parent: Silo, code: "48350202", maitland: "48350202", nbn: ["NBNSYS0000008500"]}
  Beraeidae: {rank: family, parent: Trichoptera, code: "48360000", maitland: "48360000", nbn: ["NBNSYS0000159496"]}
  Beraea: {rank: genus, parent: Beraeidae, code: "48360100", maitland: "48360100", nbn: ["NBNSYS0000130834"]}
  Beraea maurus: {rank: species, parent: Beraea, code: "48360101", maitland: "48360101", nbn: ["NBNSYS0000008501"]}
  Beraea pullata: {rank: species, parent: Beraea, code: "48360102", maitland: "48360102", nbn: ["NBNSYS0000008502"]}
  Beraeodes: {rank: genus, parent: Beraeidae, code: "48360200", maitland: "48360200", nbn: ["NBNSYS0000130835"]}
  Beraeodes minutus: {rank: species, parent: Beraeodes, code: "48360201", maitland: "48360201", nbn: ["NBNSYS0000008503"]}
  Ernodes: {rank: genus, parent: Beraeidae, code: "48360300", maitland: "48360300", nbn: ["NBNSYS0000132981"]}
  Ernodes articularis: {rank: species, parent: Ernodes, code: "48360301", maitland: "48360301", nbn: ["NBNSYS0000008504"]}
  Sericostomatidae: {rank: family, parent: Trichoptera, code: "48370000", maitland: "48370000", nbn: ["NBNSYS0000042336"]}
  Notidobia: {rank: genus, parent: Sericostomatidae, code: "48370100", maitland: "48370100", nbn: ["NBNSYS0000135644"]}
  Notidobia ciliaris: {rank: species, parent: Notidobia, code: "48370101", maitland: "48370101", nbn: ["NBNSYS0000008505"]}
  Sericostoma: {rank: genus, parent: Sericostomatidae, code: "48370200", maitland: "48370200", nbn: ["NBNSYS0000137724"]}
  Sericostoma personatum: {rank: species, parent: Sericostoma, code: "48370201", maitland: "48370201", nbn: ["NBNSYS0000008506"]}
  Odontoceridae: {rank: family, parent: Trichoptera, code: "48380000", maitland: "48380000", nbn: ["NBNSYS0000160553"]}
  Odontocerum: {rank: genus, parent: Odontoceridae, code: "48380100", maitland: "48380100", nbn: ["NBNSYS0000042303"]}
  Odontocerum albicorne: {rank: species, parent: Odontocerum, code: "48380101", maitland: "48380101", nbn: ["NBNSYS0000008507"]}
  Molannidae: {rank: family, parent: Trichoptera, code: "48390000", maitland: "48390000", nbn: ["NBNSYS0000160441"]}
  Molanna: {rank: genus, parent: Molannidae, code: "48390100", maitland: "48390100", nbn: ["NBNSYS0000135263"]}
  Molanna albicans: {rank: species, parent: Molanna, code: "48390102", maitland: "48390102", nbn: ["NBNSYS0000151777"], synonyms: [Molanna palpata]}
  Molanna angustata: {rank: species, parent: Molanna, code: "48390101", maitland: "48390101", nbn: ["NBNSYS0000008509"]}
  Leptoceridae: {rank: family, parent: Trichoptera, code: "483A0000", maitland: "48410000", nbn: ["NBNSYS0000042288"]}
  Adicella: {rank: genus, parent: Leptoceridae, code: "483A0500", maitland: "48410500", nbn: ["NBNSYS0000139366"]}
  Adicella filicornis: {rank: species, parent: Adicella, code: "483A0501", maitland: "48410501", nbn: ["NBNSYS0000008528"]}
  Adicella reducta: {rank: species, parent: Adicella, code: "483A0502", maitland: "48410502", nbn: ["NBNSYS0000008529"]}
  Athripsodes: {rank: genus, parent: Leptoceridae, code: "483A0100", maitland: "48410100", nbn: ["NBNSYS0000042245"]}
  Athripsodes albifrons: {rank: species, parent: Athripsodes, code: "483A0101", maitland: "48410101", nbn: ["NBNSYS0000008510"]}
  Athripsodes aterrimus: {rank: species, parent: Athripsodes, code: "483A0102", maitland: "48410102", nbn: ["NBNSYS0000008512"]}
  Athripsodes bilineatus: {rank: species, parent: Athripsodes, code: "483A0103", maitland: "48410103", nbn: ["NBNSYS0000008513"]}
  Athripsodes cinereus: {rank: species, parent: Athripsodes, code: "483A0104", maitland: "48410104", nbn: ["NBNSYS0000008514"]}
  Athripsodes commutatus: {rank: species, parent: Athripsodes, code: "483A0105", maitland: "48410105", nbn: ["NBNSYS0000008515"]}
  Ceraclea: {rank: genus, parent: Leptoceridae, code: "483A0200", maitland: "48410200", nbn: ["NBNSYS0000042251"]}
  Ceraclea albimacula: {rank: species, parent: Ceraclea, code: "483A0201", maitland: "48410201", nbn: ["NBNSYS0000008516"], synonyms: [Ceraclea alboguttata]}
  Ceraclea annulicornis: {rank: species, parent: Ceraclea, code: "483A0202", maitland: "48410202", nbn: ["NBNSYS0000008517"], synonyms: [Athripsodes annulicornis]}
  Ceraclea dissimilis: {rank: species, parent: Ceraclea, code: "483A0203", maitland: "48410203", nbn: ["NBNSYS0000008518"], synonyms: [Athripsodes dissimilis]}
  Ceraclea fulva: {rank: species, parent: Ceraclea, code: "483A0204", maitland: "48410204", nbn: ["NBNSYS0000008519"], synonyms: [Athripsodes fulvus]}
  Ceraclea nigronervosa: {rank: species, parent: Ceraclea, code: "483A0205", maitland: "48410205", nbn: ["NBNSYS0000008520"], synonyms: [Athripsodes nigronervosus]}
  Ceraclea senilis: {rank: species, parent: Ceraclea, code: "483A0206", maitland: "48410206", nbn: ["NBNSYS0000008521"], synonyms: [Athripsodes senilis]}
  Erotesis: {rank: genus, parent: Leptoceridae, code: "483A0600", maitland: "48410600", nbn: ["NBNSYS0000132988"]}
  Erotesis baltica: {rank: species, parent: Erotesis, code: "483A0601", maitland: "48410601", nbn: ["NBNSYS0000008530"]}
  Leptocerus: {rank: genus, parent: Leptoceridae, code: "483A0300", maitland: "48410300", nbn: ["NBNSYS0000134472"]}
  Leptocerus interruptus: {rank: species, parent: Leptocerus, code: "483A0301", maitland: "48410301", nbn: ["NBNSYS0000008522"]}
  Leptocerus lusitanicus: {rank: species, parent: Leptocerus, code: "483A0302", maitland: "48410302", nbn: ["NBNSYS0000008523"]}
  Leptocerus tineiformis: {rank: species, parent: Leptocerus, code: "483A0303", maitland: "48410303", nbn: ["NBNSYS0000008524"]}
  Mystacides: {rank: genus, parent: Leptoceridae, code: "483A0400", maitland: "48410400", nbn: ["NBNSYS0000135434"]}
  Mystacides azurea: {rank: species, parent: Mystacides, code: "483A0401", maitland: "48410401", nbn: ["NBNSYS0000008525"], synonyms: [Mystacides azureus]}
  Mystacides longicornis/nigra: {rank: species group, parent: Mystacides, synonyms: [Mystacides nigra/longicornis]}
  Mystacides longicornis: {rank: species, parent: Mystacides longicornis/nigra, code: "483A0402", maitland: "48410402", nbn: ["NBNSYS0000008526"]}
  Mystacides nigra: {rank: species, parent: Mystacides longicornis/nigra, code: "483A0403", maitland: "48410403", nbn: ["NBNSYS0000008527"], synonyms: [Mystacides niger]}
  Oecetis: {rank: genus, parent: Leptoceridae, code: "483A0900", maitland: "48410900", nbn: ["NBNSYS0000042304"]}
  Oecetis furva: {rank: species, parent: Oecetis, code: "483A0901", maitland: "48410901", nbn: ["NBNSYS0000008535"]}
  Oecetis lacustris: {rank: species, parent: Oecetis, code: "483A0902", maitland: "48410902", nbn: ["NBNSYS0000008536"]}
  Oecetis notata: {rank: species, parent: Oecetis, code: "483A0903", maitland: "48410903", nbn: ["NBNSYS0000008537"]}
  Oecetis ochracea: {rank: species, parent: Oecetis, code: "483A0904", maitland: "48410904", nbn: ["NBNSYS0000008538"]}
  Oecetis testacea: {rank: species, parent: Oecetis, code: "483A0905", maitland: "48410905", nbn: ["NBNSYS0000008539"]}
  Setodes: {rank: genus, parent: Leptoceridae, code: "483A1000", maitland: "48411000", nbn: ["NBNSYS0000137743"]}
  Setodes argentipunctellus: {rank: species, parent: Setodes, code: "483A1001", maitland: "48411001", nbn: ["NBNSYS0000008540"]}
  Setodes punctatus: {rank: species, parent: Setodes, code: "483A1002", maitland: "48411002", nbn: ["NBNSYS0000008541"]}
  Triaenodes: {rank: genus group, parent: Leptoceridae, code: "483A0700", maitland: "48410700", nbn: ["NBNSYS0000138554"], synonyms: [Triaenodes group]}
  Triaenodes bicolor: {rank: species, parent: Triaenodes, code: "483A0701", maitland: "48410701", nbn: ["NBNSYS0000008531"]}
  Ylodes: {rank: genus, parent: Triaenodes, code: "483A0800", maitland: "48410800", nbn: ["NBNSYS0000138978"]}
  Ylodes conspersus: {rank: species, parent: Ylodes, code: "483A0801", maitland: "48410801", nbn: ["NBNSYS0000008532"], synonyms: [Triaenodes conspersus]}
  Ylodes reuteri: {rank: species, parent: Ylodes, code: "483A0802", maitland: "48410802", nbn: ["NBNSYS0000008533"], synonyms: [Triaenodes reuteri]}
  Ylodes simulans: {rank: species, parent: Ylodes, code: "483A0803", maitland: "48410803", nbn: ["NBNSYS0000008534"], synonyms: [Triaenodes simulans]}
