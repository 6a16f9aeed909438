format: 1
title: Snails and limpets
credit: >-
  `checked` names the agency whose dictionary has this name, within a taxon that holds it here too.
  Other names and places, and the ranks, are model-compiled. Names, synonyms and NBN keys draw on
  the Environment Agency's dictionary and data (Open Government Licence 3.0). Names, synonyms and
  codes draw on SEPA's dictionary (MIT) and aquaMetrics/rict (MIT or GPL-3). See docs/sources.md.
taxa:
  Gastropoda: {rank: class, parent: Mollusca, checked: EA, code: "16000000", maitland: "16000000", nbn: ["NBNSYS0000160044", "NHMSYS0001702014"]}
  Prosobranchia: {rank: subclass, parent: Gastropoda, checked: EA, code: "16100000", maitland: "16100000", nbn: ["NBNSYS0000160798", "NHMSYS0021056400"]}
  Archaeogastropoda: {rank: order, parent: Prosobranchia, checked: EA, nbn: ["NBNSYS0000159419", "NHMSYS0021056401"]}
  Neritidae: {rank: family, parent: Archaeogastropoda, checked: EA, code: "16110000", maitland: "16110000", nbn: ["NBNSYS0000160519", "NHMSYS0020528231"]}
  Theodoxus: {rank: genus, parent: Neritidae, checked: EA, code: "16110100", maitland: "16110100", nbn: ["NBNSYS0000188527"]}
  Theodoxus fluviatilis: {rank: species, parent: Theodoxus, checked: EA, code: "16110101", maitland: "16110101", nbn: ["NBNSYS0000006601"]}
  Mesogastropoda: {rank: order, parent: Prosobranchia, checked: EA, nbn: ["NBNSYS0000160408", "NHMSYS0021056402"]}
  Viviparidae: {rank: family, parent: Mesogastropoda, checked: EA, code: "16120000", maitland: "16120000", nbn: ["NBNSYS0000161255", "NHMSYS0021055419"]}
  Viviparus: {rank: genus, parent: Viviparidae, checked: EA, code: "16120100", maitland: "16120100", nbn: ["NBNSYS0000138868", "NHMSYS0001702285"]}
  Viviparus contectus: {rank: species, parent: Viviparus, checked: EA, code: "16120101", maitland: "16120101", nbn: ["NBNSYS0000006603", "NHMSYS0021055421"], synonyms: [Viviparus fasciatus]}
  Viviparus viviparus: {rank: species, parent: Viviparus, checked: EA, code: "16120102", maitland: "16120102", nbn: ["NBNSYS0000006602", "NHMSYS0001702286"]}
  Valvatidae: {rank: family, parent: Mesogastropoda, checked: EA, code: "16130000", maitland: "16130000", nbn: ["NBNSYS0000042348", "NHMSYS0021055989"]}
  Valvata: {rank: genus, parent: Valvatidae, checked: EA, code: "16130100", maitland: "16130100", nbn: ["NBNSYS0000138818", "NHMSYS0021055990"]}
  Valvata cristata: {rank: species, parent: Valvata, checked: EA, code: "16130111", maitland: "16130101", nbn: ["NBNSYS0000006604", "NHMSYS0021055991"]}
  Valvata macrostoma: {rank: species, parent: Valvata, checked: EA, code: "16130121", maitland: "16130102", nbn: ["NBNSYS0000006605", "NHMSYS0021055992"]}
  Valvata piscinalis: {rank: species, parent: Valvata, checked: EA, code: "16130131", maitland: "16130103", nbn: ["NBNSYS0000006606", "NHMSYS0021055993"]}
  Hydrobiidae (including Bithyniidae): {rank: family group, parent: Mesogastropoda, code: "161Z0000", maitland: "161Z0000", synonyms: [Hydrobiidae/Bithyniidae, "Hydrobiidae #"]}
  Hydrobiidae: {rank: family, parent: Hydrobiidae (including Bithyniidae), checked: EA, code: "16140000", maitland: "16140000", nbn: ["NBNSYS0000042277", "NHMSYS0020528196"], synonyms: [Hydrobidae]}
  Tateinae: {rank: subfamily, parent: Hydrobiidae, synonyms: [Tateidae]}
  Potamopyrgus: {rank: genus, parent: Tateinae, checked: EA, code: "16140300", maitland: "16140300", nbn: ["NBNSYS0000188529"]}
  Potamopyrgus antipodarum: {rank: species, parent: Potamopyrgus, checked: EA, code: "16140301", maitland: "16140301", nbn: ["NBNSYS0000006613", "NBNSYS0000186011", "NHMSYS0021055602"], synonyms: [Potamopyrgus jenkinsi, Hydrobia jenkinsi, Potamopyrgus jenkinsii, Hydrobia jenkinsii]}
  Hydrobia: {rank: genus group, parent: Hydrobiidae, checked: EA, code: "16140100", maitland: "16140100", nbn: ["NBNSYS0000188528"]}
  Hydrobia acuta: {rank: species, parent: Hydrobia, checked: SEPA, code: "16140111", maitland: "16140111", nbn: ["NBNSYS0000006610", "NHMSYS0021055596"], synonyms: [Hydrobia neglecta]}
  Ecrobia: {rank: genus, parent: Hydrobia, code: "16140800", maitland: "16140800", nbn: ["NBNSYS0000188235", "NHMSYS0021055592"], synonyms: [Ventrosia]}
  Ecrobia ventrosa: {rank: species, parent: Ecrobia, code: "16140801", maitland: "16140103", nbn: ["NBNSYS0000173243", "NBNSYS0000178615", "NHMSYS0021055595"], synonyms: [Hydrobia ventrosa, Ventrosia ventrosa]}
  Peringia: {rank: genus, parent: Hydrobia, checked: EA, code: "16140700", maitland: "16140700", nbn: ["NHMSYS0001702152"]}
  Peringia ulvae: {rank: species, parent: Peringia, checked: EA, code: "16140701", maitland: "16140102", nbn: ["NBNSYS0000006611", "NHMSYS0001702153"], synonyms: [Hydrobia ulvae]}
  Mercuria: {rank: genus, parent: Hydrobiidae, checked: EA, code: "16140500", maitland: "16140500", nbn: ["NHMSYS0000079108", "NBNSYS0000136978", "NHMSYS0020745410"], synonyms: [Pseudamnicola]}
  Mercuria anatina: {rank: species, parent: Mercuria, checked: SEPA, code: "16140501", maitland: "16140501", nbn: ["NHMSYS0020755137", "NBNSYS0000006612"], synonyms: [Pseudamnicola confusa, Mercuria confusa, Mercuria similis]}
  Marstoniopsis: {rank: genus, parent: Hydrobiidae, checked: EA, code: "16140400", maitland: "16140400", nbn: ["NBNSYS0000134896", "NHMSYS0001702092"]}
  Marstoniopsis insubrica: {rank: species, parent: Marstoniopsis, checked: EA, code: "16140401", maitland: "16140401", nbn: ["NBNSYS0000006614", "NHMSYS0001702093"], synonyms: [Marstoniopsis scholtzi, Marstoniopsis scholtzii]}
  Heleobia: {rank: genus, parent: Hydrobiidae, checked: SEPA, code: "16140600", maitland: "16140600"}
  Heleobia stagnorum: {rank: species, parent: Heleobia, checked: SEPA, code: "16140601", maitland: "16140601"}
  Bithyniidae: {rank: family, parent: Hydrobiidae (including Bithyniidae), checked: EA, code: "16160000", maitland: "16160000", nbn: ["NBNSYS0100001902", "NBNSYS0100002009", "NHMSYS0021055579"], synonyms: [Bithynidae]}
  Bithynia: {rank: genus, parent: Bithyniidae, checked: EA, code: "16160100", maitland: "16160100", nbn: ["NBNSYS0000130878", "NHMSYS0001701928"]}
  Bithynia leachii: {rank: species, parent: Bithynia, checked: EA, code: "16160121", maitland: "16160101", nbn: ["NBNSYS0000006616"], synonyms: [Bithynia leachi]}
  Bithynia tentaculata: {rank: species, parent: Bithynia, checked: EA, code: "16160111", maitland: "16160102", nbn: ["NBNSYS0000006615", "NHMSYS0021055580"]}
  Assimineidae: {rank: family, parent: Mesogastropoda, checked: EA, code: "16170000", maitland: "16170000", nbn: ["NBNSYS0000159452", "NHMSYS0021055574"]}
  Assiminea: {rank: genus, parent: Assimineidae, checked: EA, code: "16170100", maitland: "16170100", nbn: ["NBNSYS0000188531"]}
  Assiminea grayana: {rank: species, parent: Assiminea, checked: EA, code: "16170101", maitland: "16170101", nbn: ["NBNSYS0000006617"]}
  Pulmonata: {rank: subclass, parent: Gastropoda}
  Basommatophora: {rank: order, parent: Pulmonata, checked: EA, nbn: ["NBNSYS0100001912", "NBNSYS0100009459"], synonyms: [Hygrophila, Aquatic pulmonata]}
  Physidae: {rank: family, parent: Basommatophora, checked: EA, code: "16210000", maitland: "16210000", nbn: ["NBNSYS0000160706", "NHMSYS0001702162"]}
  Aplexa: {rank: genus, parent: Physidae, checked: EA, code: "16210100", maitland: "16210100", nbn: ["NBNSYS0000130414", "NHMSYS0020528100"]}
  Aplexa hypnorum: {rank: species, parent: Aplexa, checked: EA, code: "16210101", maitland: "16210101", nbn: ["NBNSYS0000006624", "NHMSYS0001701890"]}
  Physa: {rank: genus group, parent: Physidae, checked: EA, code: "16210200", maitland: "16210200", nbn: ["NBNSYS0000136512", "NHMSYS0001702156"]}
  Physa fontinalis: {rank: species, parent: Physa, checked: EA, code: "16210202", maitland: "16210202", nbn: ["NBNSYS0000006625", "NHMSYS0001702157"]}
  Physella: {rank: genus, parent: Physa, checked: EA, code: "16210300", maitland: "16210300", nbn: ["NHMSYS0001702158", "NHMSYS0020528256"]}
  Physella gyrina: {rank: species, parent: Physella, checked: EA, code: "16210311", maitland: "16210203", nbn: ["NBNSYS0000006628", "NHMSYS0001702160"], synonyms: [Physa gyrina]}
  Physella acuta group: {rank: species group, parent: Physella, maitland: "1621020Z", synonyms: [Physa acuta group]}
  Physella acuta: {rank: species, parent: Physella acuta group, checked: EA, code: "16210321", nbn: ["NBNSYS0000006626", "NBNSYS0000006627", "NHMSYS0001702159"], synonyms: [Physa acuta, Physella heterostropha, Physa heterostropha, Haitia acuta]}
  Lymnaeidae: {rank: family, parent: Basommatophora, code: "16220000", maitland: "16220000", nbn: ["NBNSYS0100003744", "NBNSYS0100003851", "NHMSYS0001702083"], synonyms: [Limnaeidae, Lymnaidae, Lymneidae]}
  Lymnaea: {rank: genus group, parent: Lymnaeidae, checked: EA, code: "16220100", maitland: "16220100", nbn: ["NBNSYS0000050905", "NHMSYS0001702076"], synonyms: [Lymnaea group, Limnaea]}
  Lymnaea stagnalis: {rank: species, parent: Lymnaea, checked: EA, code: "16220105", maitland: "16220105", nbn: ["NBNSYS0000006633", "NHMSYS0021056362"], synonyms: [Limnaea stagnalis]}
  Galba: {rank: genus, parent: Lymnaea, checked: EA, code: "16220300", maitland: "16220300", nbn: ["NHMSYS0001702011"]}
  Galba truncatula: {rank: species, parent: Galba, checked: EA, code: "16220301", maitland: "16220106", nbn: ["NBNSYS0000006630", "NHMSYS0000343159", "NHMSYS0001702012", "NHMSYS0020528171"], synonyms: [Lymnaea truncatula, Limnaea truncatula]}
  Omphiscola: {rank: genus, parent: Lymnaea, checked: EA, code: "16220500", maitland: "16220500", nbn: ["NHMSYS0020528235", "NHMSYS0001702123"]}
  Omphiscola glabra: {rank: species, parent: Omphiscola, checked: EA, code: "16220501", maitland: "16220501", nbn: ["NHMSYS0000343155", "NHMSYS0020528236", "NHMSYS0001702124", "NBNSYS0000006631"], synonyms: [Lymnaea glabra]}
  Radix: {rank: genus, parent: Lymnaea, checked: EA, code: "16220600", maitland: "16220600", nbn: ["NHMSYS0001702199"]}
  Radix auricularia: {rank: species, parent: Radix, checked: EA, code: "16220601", maitland: "16220101", nbn: ["NBNSYS0000006634", "NHMSYS0001702200"], synonyms: [Lymnaea auricularia]}
  Ampullaceana: {rank: subgenus, parent: Radix}
  Radix balthica: {rank: species, parent: Ampullaceana, checked: EA, code: "16220602", maitland: "16220104", nbn: ["NBNSYS0000006635", "NHMSYS0001702201", "NHMSYS0021342749", "NHMSYS0001702203"], synonyms: [Lymnaea peregra, Radix peregra, Radix ovata, Lymnaea ovata, Ampullaceana balthica, Limnaea peregra, Lymnaea pereger, Limnaea pereger]}
  Stagnicola: {rank: genus, parent: Lymnaea, checked: EA, code: "16220400", maitland: "16220400", nbn: ["BMSSYS0000017839", "NHMSYS0021056363"]}
  Stagnicola palustris group: {rank: species group, parent: Stagnicola, nbn: ["NHMSYS0021233289"], synonyms: [Stagnicola palustris/fuscus/corvus, Stagnicola palustris/fuscus, Lymnaea palustris group]}
  Stagnicola palustris: {rank: species, parent: Stagnicola palustris group, checked: EA, code: "16220401", maitland: "16220103", nbn: ["NBNSYS0000006632", "NHMSYS0021056364", "NHMSYS0021233320"], synonyms: [Lymnaea palustris, Limnaea palustris]}
  Stagnicola fuscus: {rank: species, parent: Stagnicola palustris group, checked: EA, code: "16220402", maitland: "16220402", nbn: ["NHMSYS0021233277", "NHMSYS0021006646"], synonyms: [Lymnaea fusca]}
  Stagnicola corvus: {rank: species, parent: Stagnicola palustris group, checked: EA, nbn: ["NHMSYS0021233283"]}
  Stagnicola catascopium: {rank: species, parent: Stagnicola, checked: SEPA, code: "16220403", maitland: "16220403"}
  Myxas: {rank: genus, parent: Lymnaeidae, checked: EA, code: "16220200", maitland: "16220200", nbn: ["NBNSYS0000135441", "NHMSYS0001702115"]}
  Myxas glutinosa: {rank: species, parent: Myxas, checked: EA, code: "16220201", maitland: "16220201", nbn: ["NBNSYS0000006636", "NHMSYS0020528230"], synonyms: [Lymnaea glutinosa]}
  Planorbidae: {rank: family, parent: Basommatophora, checked: EA, code: "162X0000", maitland: "16230000", nbn: ["NBNSYS0000050415", "NHMSYS0001702169"], synonyms: [Planorbidae (excluding Ancylus group)]}
  Planorbis: {rank: genus group, parent: Planorbidae, checked: EA, code: "16230100", maitland: "16230100", nbn: ["NBNSYS0000042316", "NHMSYS0020528264"], synonyms: [Planorbis group]}
  Planorbis carinatus: {rank: species, parent: Planorbis, checked: EA, code: "16230111", maitland: "16230101", nbn: ["NBNSYS0000006638", "NHMSYS0020528265"]}
  Planorbis planorbis: {rank: species, parent: Planorbis, checked: EA, code: "16230112", maitland: "16230102", nbn: ["NBNSYS0000006637", "NHMSYS0001702171"]}
  Anisus: {rank: genus, parent: Planorbis, checked: EA, code: "16230200", maitland: "16230200", nbn: ["NBNSYS0000130284", "NHMSYS0020528097"]}
  Anisus leucostoma: {rank: species, parent: Anisus, checked: EA, code: "16230211", maitland: "16230201", nbn: ["NBNSYS0000006639", "NHMSYS0001701879"], synonyms: [Planorbis leucostoma, Anisus leucostomus]}
  Anisus spirorbis: {rank: species, parent: Anisus, checked: EA, code: "16230212", maitland: "16230212", nbn: ["NHMSYS0001703745", "NBNSYS0000141826"], synonyms: [Planorbis spirorbis]}
  Anisus vortex: {rank: species, parent: Anisus, checked: EA, code: "16230221", maitland: "16230202", nbn: ["NBNSYS0000006640", "NHMSYS0001701882"], synonyms: [Planorbis vortex]}
  Anisus vorticulus: {rank: species, parent: Anisus, checked: EA, code: "16230222", maitland: "16230203", nbn: ["NBNSYS0000006641", "NHMSYS0001701883"], synonyms: [Planorbis vorticulus]}
  Bathyomphalus: {rank: genus, parent: Planorbis, checked: EA, code: "16230300", maitland: "16230300", nbn: ["NBNSYS0000130799", "NHMSYS0001701926"]}
  Bathyomphalus contortus: {rank: species, parent: Bathyomphalus, checked: EA, code: "16230301", maitland: "16230301", nbn: ["NBNSYS0000006642", "NHMSYS0001701927"], synonyms: [Planorbis contortus]}
  Gyraulus: {rank: genus, parent: Planorbis, checked: EA, code: "16230400", maitland: "16230400", nbn: ["NBNSYS0000133553"]}
  Gyraulus acronicus: {rank: species, parent: Gyraulus, checked: EA, code: "16230411", maitland: "16230401", nbn: ["NBNSYS0000006644", "NHMSYS0020528176"], synonyms: [Planorbis acronicus]}
  Gyraulus albus: {rank: species, parent: Gyraulus, checked: EA, code: "16230412", maitland: "16230402", nbn: ["NBNSYS0000006645", "NBNSYS0100004740", "NHMSYS0020528177"], synonyms: [Planorbis albus]}
  Gyraulus laevis: {rank: species, parent: Gyraulus, checked: EA, code: "16230421", maitland: "16230403", nbn: ["NBNSYS0000006643", "NHMSYS0001702026"], synonyms: [Planorbis laevis]}
  Armiger: {rank: subgenus, parent: Gyraulus, checked: EA, code: "16230430", maitland: "16230430", nbn: ["NHMSYS0020528175", "NBNSYS0000130543"]}
  Gyraulus crista: {rank: species, parent: Armiger, checked: EA, code: "16230431", maitland: "16230501", nbn: ["NBNSYS0000006646", "NBNSYS0100004744", "NHMSYS0001702020", "NBNSYS0100003316"], synonyms: [Armiger crista, Planorbis crista, Gyraulus cristus]}
  Planorbarius: {rank: genus, parent: Planorbis, checked: EA, code: "16230800", maitland: "16230800", nbn: ["NBNSYS0000136631", "NHMSYS0001702165"]}
  Planorbarius corneus: {rank: species, parent: Planorbarius, checked: EA, code: "16230801", maitland: "16230801", nbn: ["NBNSYS0000006649", "NHMSYS0001702166"], synonyms: [Planorbis corneus]}
  Hippeutis: {rank: genus, parent: Planorbidae, checked: EA, code: "16230600", maitland: "16230600", nbn: ["NBNSYS0000133837", "NHMSYS0001702043"]}
  Hippeutis complanatus: {rank: species, parent: Hippeutis, checked: EA, code: "16230601", maitland: "16230601", nbn: ["NBNSYS0000006647", "NBNSYS0100005482", "NHMSYS0001702044"], synonyms: [Segmentina complanata, Planorbis complanatus, Hippeutis complanata]}
  Segmentina: {rank: genus, parent: Planorbidae, checked: EA, code: "16230700", maitland: "16230700", nbn: ["NBNSYS0000137682", "NHMSYS0001702207"]}
  Segmentina nitida: {rank: species, parent: Segmentina, checked: EA, code: "16230701", maitland: "16230701", nbn: ["NBNSYS0000006648", "NHMSYS0020528277"]}
  Menetus: {rank: genus, parent: Planorbidae, checked: EA, code: "16230900", maitland: "16230900", nbn: ["NBNSYS0000135038", "NHMSYS0001702096"]}
  Menetus dilatatus: {rank: species, parent: Menetus, checked: EA, code: "16230911", maitland: "16230901", nbn: ["NBNSYS0000006650", "NHMSYS0020528222"]}
  Ancylidae (including Acroloxidae): {rank: family group, parent: Basommatophora, code: "162Z0000", maitland: "162Z0000", synonyms: [Ancylus group (including Acroloxidae), Ancylidae/Acroloxidae, "Ancylidae #"]}
  Ancylidae: {rank: family, parent: Ancylidae (including Acroloxidae), checked: EA, code: "162Y0000", maitland: "16240000", nbn: ["NBNSYS0000040187"], synonyms: [Ancylus group]}
  Ancylus: {rank: genus, parent: Ancylidae, checked: EA, code: "16231100", maitland: "16240100", nbn: ["NBNSYS0000130244", "NHMSYS0020528095"]}
  Ancylus fluviatilis: {rank: species, parent: Ancylus, checked: EA, code: "16231101", maitland: "16240101", nbn: ["NBNSYS0000006651", "NHMSYS0020528096"], synonyms: [Ancylastrum fluviatile]}
  Ferrissia: {rank: genus, parent: Ancylidae, checked: EA, code: "16231200", maitland: "16240200", nbn: ["NHMSYS0000078932", "NHMSYS0001702007"]}
  Ferrissia californica: {rank: species, parent: Ferrissia, code: "16231211", nbn: ["NBNSYS0100003189", "NHMSYS0020475528", "NHMSYS0020528168"], synonyms: [Ferrissia wautieri, Ferrissia clessiniana, Ferrissia fragilis, Ferrissia wautierii]}
  Acroloxidae: {rank: family, parent: Ancylidae (including Acroloxidae), checked: EA, code: "16250000", maitland: "16250000", nbn: ["NBNSYS0100009214", "NHMSYS0001701869"]}
  Acroloxus: {rank: genus, parent: Acroloxidae, checked: EA, code: "16250100", maitland: "16250100", nbn: ["NBNSYS0000139326", "NHMSYS0021056356"]}
  Acroloxus lacustris: {rank: species, parent: Acroloxus, checked: EA, code: "16250101", maitland: "16250101", nbn: ["NBNSYS0000006652", "NHMSYS0001701871"], synonyms: [Ancylus lacustris]}
  Stylommatophora: {rank: order, parent: Pulmonata, checked: EA, nbn: ["NBNSYS0000161071"]}
  Semi-aquatic pulmonata: {rank: family group, parent: Stylommatophora, checked: EA, nbn: ["NBNSYS0100015217"]}
  Succineidae: {rank: family, parent: Semi-aquatic pulmonata, checked: EA, code: "16320000", maitland: "16320000", nbn: ["NBNSYS0000161073", "NHMSYS0001702224"]}
  Succinea: {rank: genus, parent: Succineidae, checked: EA, code: "16320200", maitland: "16320200", nbn: ["NBNSYS0000138114", "NHMSYS0001702221"]}
  Succinea putris: {rank: species, parent: Succinea, checked: EA, code: "16320201", maitland: "16320201", nbn: ["NBNSYS0000006655", "NHMSYS0001702223"]}
  Oxyloma: {rank: genus, parent: Succineidae, checked: EA, code: "16320300", maitland: "16320300", nbn: ["NBNSYS0000135968", "NHMSYS0001702141"]}
  Oxyloma elegans: {rank: species, parent: Oxyloma, code: "16320311", maitland: "16320301", nbn: ["NHMSYS0000343170", "NHMSYS0001702143"], synonyms: [Oxyloma pfeifferi, Oxyloma pfeifferii]}
  Oxyloma sarsii: {rank: species, parent: Oxyloma, maitland: "16320302", nbn: ["NBNSYS0000006657", "NHMSYS0020528247"], synonyms: [Oxyloma sarsi]}
  Quickella: {rank: genus, parent: Succineidae, checked: SEPA, code: "16320400", maitland: "16320400", nbn: ["NHMSYS0000079898"], synonyms: [Catinella]}
  Quickella arenaria: {rank: species, parent: Quickella, checked: SEPA, code: "16320401", maitland: "16320401", nbn: ["NBNSYS0000006653", "NHMSYS0001702198"], synonyms: [Catinella arenaria]}
  Succinella: {rank: genus, parent: Succineidae, checked: SEPA, code: "16320500", maitland: "16320500"}
  Succinella oblonga: {rank: species, parent: Succinella, checked: SEPA, code: "16320501", maitland: "16320501"}
  Gastrodontidae: {rank: family, parent: Semi-aquatic pulmonata}
  Zonitoides: {rank: genus, parent: Gastrodontidae, code: "16350100", maitland: "16350100", nbn: ["NBNSYS0000139017", "NHMSYS0001702289"]}
  Zonitoides nitidus: {rank: species, parent: Zonitoides, checked: EA, code: "16350111", maitland: "16350101", nbn: ["NBNSYS0000006720", "NHMSYS0020528328"]}
  Vertiginidae: {rank: family, parent: Stylommatophora, checked: EA, code: "16330000", maitland: "16330000", nbn: ["NBNSYS0000161246", "NHMSYS0001702266"]}
  Columella: {rank: genus, parent: Vertiginidae, checked: EA, code: "16330100", maitland: "16330100", nbn: ["NBNSYS0000131845", "NHMSYS0001701976"]}
  Columella edentula: {rank: species, parent: Columella, checked: EA, code: "16330101", maitland: "16330101", nbn: ["NBNSYS0100002543"]}
  Vertigo: {rank: genus, parent: Vertiginidae, checked: EA, code: "16330200", maitland: "16330200", nbn: ["NBNSYS0000138840", "NHMSYS0020528313"]}
  Vertigo angustior: {rank: species, parent: Vertigo, checked: EA, code: "16330211", maitland: "16330201", nbn: ["NBNSYS0000006675", "NHMSYS0001702280"]}
  Vertigo antivertigo: {rank: species, parent: Vertigo, checked: EA, code: "16330221", maitland: "16330202", nbn: ["NBNSYS0000006668", "NHMSYS0001702270"]}
  Vertigo geyeri: {rank: species, parent: Vertigo, checked: EA, code: "16330222", maitland: "16330203", nbn: ["NBNSYS0000006674", "NHMSYS0001702272"]}
  Vertigo lilljeborgi: {rank: species, parent: Vertigo, checked: EA, code: "16330223", maitland: "16330204", nbn: ["NBNSYS0000006672", "NHMSYS0001702273"]}
  Vertigo moulinsiana: {rank: species, parent: Vertigo, checked: EA, code: "16330224", maitland: "16330205", nbn: ["NBNSYS0000006671", "NHMSYS0001702275"]}
  Vertigo pygmaea: {rank: species, parent: Vertigo, checked: EA, code: "16330225", maitland: "16330206", nbn: ["NBNSYS0000006670", "NHMSYS0001702277"]}
  Vertigo substriata: {rank: species, parent: Vertigo, checked: EA, code: "16330226", maitland: "16330207", nbn: ["NBNSYS0000006669", "NHMSYS0001702278"]}
  Vertigo genesii: {rank: species, parent: Vertigo, checked: SEPA, code: "16330227", maitland: "16330208", synonyms: [Vertigo genesi]}
  Pupillidae: {rank: family, parent: Stylommatophora, checked: EA, code: "16340000", maitland: "16340000", nbn: ["NBNSYS0000160851", "NHMSYS0001702193"]}
  Leiostyla: {rank: genus, parent: Pupillidae, checked: EA, code: "16340100", maitland: "16340100", nbn: ["NBNSYS0000134423", "NHMSYS0001702063"]}
  Leiostyla anglica: {rank: species, parent: Leiostyla, checked: EA, code: "16340101", maitland: "16340101", nbn: ["NBNSYS0000006680", "NHMSYS0020528204"]}
  Zonitidae: {rank: family, parent: Stylommatophora, checked: EA, code: "16350000", maitland: "16350000", nbn: ["NBNSYS0000161281", "NHMSYS0001702288"]}
  Euconulidae: {rank: family, parent: Stylommatophora, checked: EA, code: "16360000", maitland: "16360000", nbn: ["NBNSYS0000159983", "NHMSYS0020528163"]}
  Euconulus: {rank: genus, parent: Euconulidae, checked: EA, code: "16360100", maitland: "16360100", nbn: ["NBNSYS0000133038", "NHMSYS0001702003"]}
  Euconulus fulvus: {rank: species, parent: Euconulus, checked: EA, code: "16360101", maitland: "16360101", nbn: ["NBNSYS0100003088", "NHMSYS0020528165"]}
  Clausiliidae: {rank: family, parent: Stylommatophora, maitland: "16370000", nbn: ["NBNSYS0100010181", "NHMSYS0001701962"], synonyms: [Clausilidae]}
  Balea: {rank: genus, parent: Clausiliidae, checked: SEPA, code: "16370100", maitland: "16370100", nbn: ["NBNSYS0100012661", "NHMSYS0020706147"], synonyms: [Lacinaria]}
  Balea biplicata: {rank: species, parent: Balea, checked: SEPA, code: "16370111", maitland: "16370111", nbn: ["NBNSYS0100012662", "NHMSYS0001701922"], synonyms: [Lacinaria biplicata]}
  Helicidae: {rank: family, parent: Stylommatophora, checked: EA, code: "16380000", maitland: "16380000", nbn: ["NBNSYS0000160134", "NHMSYS0001702031"]}
  Hygromiidae: {rank: family, parent: Stylommatophora, synonyms: [Hygromidae]}
  Trochulus: {rank: genus, parent: Hygromiidae, code: "16380100", maitland: "16380100", nbn: ["NHMSYS0000079911", "NHMSYS0001702240"], synonyms: [Trichia]}
  Trochulus hispidus: {rank: species, parent: Trochulus, code: "16380101", maitland: "16380101", nbn: ["NBNSYS0000006767", "NHMSYS0001702242"], synonyms: [Trichia hispida]}
  Archaeopulmonata: {rank: order, parent: Pulmonata, checked: EA, nbn: ["NHMSYS0000065738"]}
  Ellobiidae: {rank: family, parent: Archaeopulmonata, checked: EA, code: "16310000", maitland: "16310000", nbn: ["NBNSYS0000159921", "NBNSYS0100011491", "NHMSYS0020528162"], synonyms: [Elobiidae, Ellobidae, Elobidae]}
  Carychium: {rank: genus, parent: Ellobiidae, checked: EA, maitland: "16310100", nbn: ["NBNSYS0000131290", "NHMSYS0020528128"]}
  Carychium minimum: {rank: species, parent: Carychium, checked: EA, maitland: "16310101", nbn: ["NBNSYS0100002204", "NHMSYS0020528130"]}
  Ovatella: {rank: genus, parent: Ellobiidae, checked: EA, code: "16310200", maitland: "16310200", nbn: ["NBNSYS0000188523"]}
  Ovatella myosotis: {rank: species, parent: Ovatella, checked: EA, code: "16310201", maitland: "16310201", nbn: ["NBNSYS0000006622", "NHMSYS0001702112"]}
  Leucophytia: {rank: genus, parent: Ellobiidae, checked: EA, code: "16310300", maitland: "16310300", nbn: ["NBNSYS0000134545", "NBNSYS0000179600"]}
  Leucophytia bidentata: {rank: species, parent: Leucophytia, checked: EA, code: "16310301", maitland: "16310301", nbn: ["NBNSYS0000006623", "NBNSYS0000174048"]}
