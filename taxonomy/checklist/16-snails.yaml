format: 1
title: Snails and limpets
credit: >-
  Names and hierarchy are model-compiled. Furse codes, Maitland codes and NBN keys are from
  aquaMetrics/rict (MIT or GPL-3) and SEPA's taxon dictionary in
  aquaMetrics/macroinvertebrateMetrics (MIT, Scottish Environment Protection Agency). Further NBN
  keys are from Environment Agency data in APEM-LTD/hetoolkit (Open Government Licence 3.0).
taxa:
  Gastropoda: {rank: class, parent: Mollusca, code: "16000000", maitland: "16000000", nbn: ["NBNSYS0000160044"]}
  Prosobranchia: {rank: subclass, parent: Gastropoda, code: "16100000", maitland: "16100000", nbn: ["NBNSYS0000160798"]}
  Neritidae: {rank: family, parent: Prosobranchia, code: "16110000", maitland: "16110000", nbn: ["NBNSYS0000160519"]}
  Theodoxus: {rank: genus, parent: Neritidae, code: "16110100", maitland: "16110100", nbn: ["NBNSYS0000188527"]}
  Theodoxus fluviatilis: {rank: species, parent: Theodoxus, code: "16110101", maitland: "16110101", nbn: ["NBNSYS0000006601"]}
  Viviparidae: {rank: family, parent: Prosobranchia, code: "16120000", maitland: "16120000", nbn: ["NBNSYS0000161255"]}
  Viviparus: {rank: genus, parent: Viviparidae, code: "16120100", maitland: "16120100", nbn: ["NBNSYS0000138868"]}
  Viviparus contectus: {rank: species, parent: Viviparus, code: "16120101", maitland: "16120101", nbn: ["NBNSYS0000006603"]}
  Viviparus viviparus: {rank: species, parent: Viviparus, code: "16120102", maitland: "16120102", nbn: ["NBNSYS0000006602"]}
  Valvatidae: {rank: family, parent: Prosobranchia, code: "16130000", maitland: "16130000", nbn: ["NBNSYS0000042348"]}
  Valvata: {rank: genus, parent: Valvatidae, code: "16130100", maitland: "16130100", nbn: ["NBNSYS0000138818"]}
  Valvata cristata: {rank: species, parent: Valvata, code: "16130111", maitland: "16130101", nbn: ["NBNSYS0000006604"]}
  Valvata macrostoma: {rank: species, parent: Valvata, code: "16130121", maitland: "16130102", nbn: ["NBNSYS0000006605"]}
  Valvata piscinalis: {rank: species, parent: Valvata, code: "16130131", maitland: "16130103", nbn: ["NBNSYS0000006606"]}
  Hydrobiidae (including Bithyniidae): {rank: family group, parent: Prosobranchia, code: "161Z0000", maitland: "161Z0000", synonyms: [Hydrobiidae/Bithyniidae, "Hydrobiidae #"]}
  Hydrobiidae: {rank: family, parent: Hydrobiidae (including Bithyniidae), code: "16140000", maitland: "16140000", nbn: ["NBNSYS0000042277"]}
  Tateinae: {rank: subfamily, parent: Hydrobiidae, synonyms: [Tateidae]}
  Potamopyrgus: {rank: genus, parent: Tateinae, code: "16140300", maitland: "16140300", nbn: ["NBNSYS0000188529"]}
  Potamopyrgus antipodarum: {rank: species, parent: Potamopyrgus, code: "16140301", maitland: "16140301", nbn: ["NBNSYS0000006613", "NBNSYS0000186011"], synonyms: [Potamopyrgus jenkinsi, Hydrobia jenkinsi]}
  Hydrobia: {rank: genus group, parent: Hydrobiidae, code: "16140100", maitland: "16140100", nbn: ["NBNSYS0000188528"]}
  Hydrobia acuta: {rank: species, parent: Hydrobia, code: "16140111", maitland: "16140111", nbn: ["NBNSYS0000006610"], synonyms: [Hydrobia neglecta]}
  Ecrobia: {rank: genus, parent: Hydrobia, code: "16140800", maitland: "16140800", nbn: ["NBNSYS0000188235"], synonyms: [Ventrosia]}
  Ecrobia ventrosa: {rank: species, parent: Ecrobia, code: "16140801", maitland: "16140103", nbn: ["NBNSYS0000173243"], synonyms: [Hydrobia ventrosa, Ventrosia ventrosa]}
  Peringia: {rank: genus, parent: Hydrobia, code: "16140700", maitland: "16140700", nbn: ["NHMSYS0001702152"]}
  Peringia ulvae: {rank: species, parent: Peringia, code: "16140701", maitland: "16140102", nbn: ["NBNSYS0000006611"], synonyms: [Hydrobia ulvae]}
  Mercuria: {rank: genus, parent: Hydrobiidae, code: "16140500", maitland: "16140500", nbn: ["NHMSYS0000079108"]}
  Mercuria anatina: {rank: species, parent: Mercuria, code: "16140501", maitland: "16140501", nbn: ["NHMSYS0020755137"]}
  Marstoniopsis: {rank: genus, parent: Hydrobiidae, code: "16140400", maitland: "16140400", nbn: ["NBNSYS0000134896"]}
  Marstoniopsis insubrica: {rank: species, parent: Marstoniopsis, code: "16140401", maitland: "16140401", nbn: ["NBNSYS0000006614"], synonyms: [Marstoniopsis scholtzi]}
  Bithyniidae: {rank: family, parent: Hydrobiidae (including Bithyniidae), code: "16160000", maitland: "16160000", nbn: ["NBNSYS0100001902", "NBNSYS0100002009"]}
  Bithynia: {rank: genus, parent: Bithyniidae, code: "16160100", maitland: "16160100", nbn: ["NBNSYS0000130878"]}
  Bithynia leachii: {rank: species, parent: Bithynia, code: "16160121", maitland: "16160101", nbn: ["NBNSYS0000006616"]}
  Bithynia tentaculata: {rank: species, parent: Bithynia, code: "16160111", maitland: "16160102", nbn: ["NBNSYS0000006615"]}
  Assimineidae: {rank: family, parent: Prosobranchia, code: "16170000", maitland: "16170000", nbn: ["NBNSYS0000159452"]}
  Assiminea: {rank: genus, parent: Assimineidae, code: "16170100", maitland: "16170100", nbn: ["NBNSYS0000188531"]}
  Assiminea grayana: {rank: species, parent: Assiminea, code: "16170101", maitland: "16170101", nbn: ["NBNSYS0000006617"]}
  Pulmonata: {rank: subclass, parent: Gastropoda}
  Basommatophora: {rank: order, parent: Pulmonata, synonyms: [Hygrophila]}
  Physidae: {rank: family, parent: Basommatophora, code: "16210000", maitland: "16210000", nbn: ["NBNSYS0000160706"]}
  Aplexa: {rank: genus, parent: Physidae, code: "16210100", maitland: "16210100", nbn: ["NBNSYS0000130414"]}
  Aplexa hypnorum: {rank: species, parent: Aplexa, code: "16210101", maitland: "16210101", nbn: ["NBNSYS0000006624"]}
  Physa: {rank: genus group, parent: Physidae, code: "16210200", maitland: "16210200", nbn: ["NBNSYS0000136512"]}
  Physa fontinalis: {rank: species, parent: Physa, code: "16210202", maitland: "16210202", nbn: ["NBNSYS0000006625"]}
  Physella: {rank: genus, parent: Physa, code: "16210300", maitland: "16210300", nbn: ["NHMSYS0001702158"]}
  Physella gyrina: {rank: species, parent: Physella, code: "16210311", maitland: "16210203", nbn: ["NBNSYS0000006628"], synonyms: [Physa gyrina]}
  Physella acuta group: {rank: species group, parent: Physella, maitland: "1621020Z", synonyms: [Physa acuta group]}
  Physella acuta: {rank: species, parent: Physella acuta group, code: "16210321", nbn: ["NBNSYS0000006626", "NBNSYS0000006627", "NHMSYS0001702159"], synonyms: [Physa acuta, Physella heterostropha, Physa heterostropha, Haitia acuta]}
  Lymnaeidae: {rank: family, parent: Basommatophora, code: "16220000", maitland: "16220000", nbn: ["NBNSYS0100003744", "NBNSYS0100003851"]}
  Lymnaea: {rank: genus group, parent: Lymnaeidae, code: "16220100", maitland: "16220100", nbn: ["NBNSYS0000050905"], synonyms: [Lymnaea group]}
  Lymnaea stagnalis: {rank: species, parent: Lymnaea, code: "16220105", maitland: "16220105", nbn: ["NBNSYS0000006633"]}
  Galba: {rank: genus, parent: Lymnaea, code: "16220300", maitland: "16220300", nbn: ["NHMSYS0001702011"]}
  Galba truncatula: {rank: species, parent: Galba, code: "16220301", maitland: "16220106", nbn: ["NBNSYS0000006630", "NHMSYS0000343159", "NHMSYS0001702012"], synonyms: [Lymnaea truncatula]}
  Omphiscola: {rank: genus, parent: Lymnaea, code: "16220500", maitland: "16220500", nbn: ["NHMSYS0020528235"]}
  Omphiscola glabra: {rank: species, parent: Omphiscola, code: "16220501", maitland: "16220501", nbn: ["NHMSYS0000343155", "NHMSYS0020528236"], synonyms: [Lymnaea glabra]}
  Radix: {rank: genus, parent: Lymnaea, code: "16220600", maitland: "16220600", nbn: ["NHMSYS0001702199"]}
  Radix auricularia: {rank: species, parent: Radix, code: "16220601", maitland: "16220101", nbn: ["NBNSYS0000006634", "NHMSYS0001702200"], synonyms: [Lymnaea auricularia]}
  Ampullaceana: {rank: subgenus, parent: Radix}
  Radix balthica: {rank: species, parent: Ampullaceana, code: "16220602", maitland: "16220104", nbn: ["NBNSYS0000006635", "NHMSYS0001702201", "NHMSYS0021342749"], synonyms: [Lymnaea peregra, Radix peregra, Radix ovata, Lymnaea ovata, Ampullaceana balthica]}
  Stagnicola: {rank: genus, parent: Lymnaea, code: "16220400", maitland: "16220400", nbn: ["BMSSYS0000017839"]}
  Stagnicola palustris group: {rank: species group, parent: Stagnicola, nbn: ["NHMSYS0021233289"], synonyms: [Stagnicola palustris/fuscus/corvus, Stagnicola palustris/fuscus, Lymnaea palustris group]}
  Stagnicola palustris: {rank: species, parent: Stagnicola palustris group, code: "16220401", maitland: "16220103", nbn: ["NBNSYS0000006632", "NHMSYS0021056364"], synonyms: [Lymnaea palustris]}
  Stagnicola fuscus: {rank: species, parent: Stagnicola palustris group, code: "16220402", maitland: "16220402", synonyms: [Lymnaea fusca]}
  Stagnicola corvus: {rank: species, parent: Stagnicola palustris group}
  Myxas: {rank: genus, parent: Lymnaeidae, code: "16220200", maitland: "16220200", nbn: ["NBNSYS0000135441"]}
  Myxas glutinosa: {rank: species, parent: Myxas, code: "16220201", maitland: "16220201", nbn: ["NBNSYS0000006636"], synonyms: [Lymnaea glutinosa]}
  Planorbidae: {rank: family, parent: Basommatophora, code: "162X0000", maitland: "16230000", nbn: ["NBNSYS0000050415"], synonyms: [Planorbidae (excluding Ancylus group)]}
  Planorbis: {rank: genus group, parent: Planorbidae, code: "16230100", maitland: "16230100", nbn: ["NBNSYS0000042316"], synonyms: [Planorbis group]}
  Planorbis carinatus: {rank: species, parent: Planorbis, code: "16230111", maitland: "16230101", nbn: ["NBNSYS0000006638"]}
  Planorbis planorbis: {rank: species, parent: Planorbis, code: "16230112", maitland: "16230102", nbn: ["NBNSYS0000006637"]}
  Anisus: {rank: genus, parent: Planorbis, code: "16230200", maitland: "16230200", nbn: ["NBNSYS0000130284"]}
  Anisus leucostoma: {rank: species, parent: Anisus, code: "16230211", maitland: "16230201", nbn: ["NBNSYS0000006639"], synonyms: [Planorbis leucostoma]}
  Anisus spirorbis: {rank: species, parent: Anisus, code: "16230212", maitland: "16230212", nbn: ["NHMSYS0001703745"], synonyms: [Planorbis spirorbis]}
  Anisus vortex: {rank: species, parent: Anisus, code: "16230221", maitland: "16230202", nbn: ["NBNSYS0000006640"], synonyms: [Planorbis vortex]}
  Anisus vorticulus: {rank: species, parent: Anisus, code: "16230222", maitland: "16230203", nbn: ["NBNSYS0000006641"], synonyms: [Planorbis vorticulus]}
  Bathyomphalus: {rank: genus, parent: Planorbis, code: "16230300", maitland: "16230300", nbn: ["NBNSYS0000130799"]}
  Bathyomphalus contortus: {rank: species, parent: Bathyomphalus, code: "16230301", maitland: "16230301", nbn: ["NBNSYS0000006642"], synonyms: [Planorbis contortus]}
  Gyraulus: {rank: genus, parent: Planorbis, code: "16230400", maitland: "16230400", nbn: ["NBNSYS0000133553"]}
  Gyraulus acronicus: {rank: species, parent: Gyraulus, code: "16230411", maitland: "16230401", nbn: ["NBNSYS0000006644"], synonyms: [Planorbis acronicus]}
  Gyraulus albus: {rank: species, parent: Gyraulus, code: "16230412", maitland: "16230402", nbn: ["NBNSYS0000006645"], synonyms: [Planorbis albus]}
  Gyraulus laevis: {rank: species, parent: Gyraulus, code: "16230421", maitland: "16230403", nbn: ["NBNSYS0000006643"], synonyms: [Planorbis laevis]}
  Armiger: {rank: subgenus, parent: Gyraulus, code: "16230430", maitland: "16230430", nbn: ["NHMSYS0020528175"]}
  Gyraulus crista: {rank: species, parent: Armiger, code: "16230431", maitland: "16230501", nbn: ["NBNSYS0000006646", "NBNSYS0100004744", "NHMSYS0001702020"], synonyms: [Armiger crista, Planorbis crista]}
  Planorbarius: {rank: genus, parent: Planorbis, code: "16230800", maitland: "16230800", nbn: ["NBNSYS0000136631"]}
  Planorbarius corneus: {rank: species, parent: Planorbarius, code: "16230801", maitland: "16230801", nbn: ["NBNSYS0000006649"], synonyms: [Planorbis corneus]}
  Hippeutis: {rank: genus, parent: Planorbidae, code: "16230600", maitland: "16230600", nbn: ["NBNSYS0000133837"]}
  Hippeutis complanatus: {rank: species, parent: Hippeutis, code: "16230601", maitland: "16230601", nbn: ["NBNSYS0000006647"], synonyms: [Segmentina complanata, Planorbis complanatus]}
  Segmentina: {rank: genus, parent: Planorbidae, code: "16230700", maitland: "16230700", nbn: ["NBNSYS0000137682"]}
  Segmentina nitida: {rank: species, parent: Segmentina, code: "16230701", maitland: "16230701", nbn: ["NBNSYS0000006648"]}
  Menetus: {rank: genus, parent: Planorbidae, code: "16230900", maitland: "16230900", nbn: ["NBNSYS0000135038"]}
  Menetus dilatatus: {rank: species, parent: Menetus, code: "16230911", maitland: "16230901", nbn: ["NBNSYS0000006650"]}
  Ancylidae (including Acroloxidae): {rank: family group, parent: Basommatophora, code: "162Z0000", maitland: "162Z0000", synonyms: [Ancylus group (including Acroloxidae), Ancylidae/Acroloxidae, "Ancylidae #"]}
  Ancylidae: {rank: family, parent: Ancylidae (including Acroloxidae), code: "162Y0000", maitland: "16240000", nbn: ["NBNSYS0000040187"], synonyms: [Ancylus group]}
  Ancylus: {rank: genus, parent: Ancylidae, code: "16231100", maitland: "16240100", nbn: ["NBNSYS0000130244"]}
  Ancylus fluviatilis: {rank: species, parent: Ancylus, code: "16231101", maitland: "16240101", nbn: ["NBNSYS0000006651"], synonyms: [Ancylastrum fluviatile]}
  Ferrissia: {rank: genus, parent: Ancylidae, code: "16231200", maitland: "16240200", nbn: ["NHMSYS0000078932"]}
  Ferrissia californica: {rank: species, parent: Ferrissia, code: "16231211", nbn: ["NBNSYS0100003189"], synonyms: [Ferrissia wautieri, Ferrissia clessiniana, Ferrissia fragilis]}
  Acroloxidae: {rank: family, parent: Ancylidae (including Acroloxidae), code: "16250000", maitland: "16250000", nbn: ["NBNSYS0100009207", "NBNSYS0100009214"]}
  Acroloxus: {rank: genus, parent: Acroloxidae, code: "16250100", maitland: "16250100", nbn: ["NBNSYS0000139326"]}
  Acroloxus lacustris: {rank: species, parent: Acroloxus, code: "16250101", maitland: "16250101", nbn: ["NBNSYS0000006652"], synonyms: [Ancylus lacustris]}
  Stylommatophora: {rank: order, parent: Pulmonata}
  Succineidae: {rank: family, parent: Stylommatophora, code: "16320000", maitland: "16320000", nbn: ["NBNSYS0000161073"]}
  Succinea: {rank: genus, parent: Succineidae, code: "16320200", maitland: "16320200", nbn: ["NBNSYS0000138114"]}
  Succinea putris: {rank: species, parent: Succinea, code: "16320201", maitland: "16320201", nbn: ["NBNSYS0000006655"]}
  Oxyloma: {rank: genus, parent: Succineidae, code: "16320300", maitland: "16320300", nbn: ["NBNSYS0000135968"]}
  Oxyloma elegans: {rank: species, parent: Oxyloma, code: "16320311", maitland: "16320301", nbn: ["NHMSYS0000343170"], synonyms: [Oxyloma pfeifferi]}
  Gastrodontidae: {rank: family, parent: Stylommatophora}
  Zonitoides: {rank: genus, parent: Gastrodontidae, code: "16350100", maitland: "16350100", nbn: ["NBNSYS0000139017"]}
  Zonitoides nitidus: {rank: species, parent: Zonitoides, code: "16350111", maitland: "16350101", nbn: ["NBNSYS0000006720"]}
