format: 1
title: Mites and spiders
credit: >-
  `checked` names the agency whose dictionary has this name, within a taxon that holds it here too.
  Other names and places, and the ranks, are model-compiled. Names, synonyms and NBN keys draw on
  the Environment Agency's dictionary and data (Open Government Licence 3.0). Names, synonyms and
  codes draw on SEPA's dictionary (MIT) and aquaMetrics/rict (MIT or GPL-3). See docs/sources.md.
taxa:
  Acari: {rank: subclass, parent: Arachnida, nbn: ["NHMSYS0020954796", "NHMSYS0020190005", "NHMSYS0021049470"], synonyms: [Acarina]}
  Trombidiformes: {rank: order, parent: Acari}
  Hydracarina: {rank: suborder, parent: Trombidiformes, code: "24000000", maitland: "24000000", nbn: ["NBNSYS0100012475"], synonyms: [Hydrachnidia, Hydrachnellae, Hydrachnidiae, Hydrachnida]}
  Hydrovolzioidea: {rank: superfamily, parent: Hydracarina, checked: EA, code: "24100000", maitland: "24100000", nbn: ["NBNSYS0100012529"]}
  Hydrovolziidae: {rank: family, parent: Hydrovolzioidea, checked: EA, code: "24110000", maitland: "24110000", nbn: ["NBNSYS0000160192"], synonyms: [Hydrovolzidae]}
  Hydrovolzia: {rank: genus, parent: Hydrovolziidae, checked: EA, code: "24110100", maitland: "24110100", nbn: ["NBNSYS0000133980", "NHMSYS0020703458"]}
  Hydrovolzia placophora: {rank: species, parent: Hydrovolzia, checked: EA, code: "24110101", maitland: "24110101", nbn: ["NBNSYS0000033015", "NHMSYS0020703459"]}
  Hydrachnoidea: {rank: superfamily, parent: Hydracarina, checked: EA, code: "24200000", maitland: "24200000", nbn: ["NBNSYS0100012502"]}
  Hydrachnidae: {rank: family, parent: Hydrachnoidea, checked: EA, code: "24210000", maitland: "24210000", nbn: ["NBNSYS0100012501"]}
  Hydrachna: {rank: genus, parent: Hydrachnidae, checked: EA, code: "24210100", maitland: "24210100", nbn: ["NBNSYS0100012476", "NBNSYS0100012478", "NBNSYS0100012477", "NBNSYS0100012479", "NHMSYS0021310321"]}
  Hydrachna ferox: {rank: species, parent: Hydrachna, checked: EA, code: "24210101", maitland: "24210101", nbn: ["NBNSYS0100012485"]}
  Hydrachna placida: {rank: species, parent: Hydrachna, checked: EA, code: "24210102", maitland: "24210102", nbn: ["NBNSYS0100012493"]}
  Hydrachna punctata: {rank: species, parent: Hydrachna, checked: EA, code: "24210103", maitland: "24210103", nbn: ["NBNSYS0100012495"]}
  Hydrachna sparsa: {rank: species, parent: Hydrachna, checked: EA, code: "24210104", maitland: "24210104", nbn: ["NBNSYS0100012497"]}
  Hydrachna spinifera: {rank: species, parent: Hydrachna, checked: EA, code: "24210105", maitland: "24210105", nbn: ["NBNSYS0100012498"]}
  Hydrachna varia: {rank: species, parent: Hydrachna, checked: EA, code: "24210106", maitland: "24210106", nbn: ["NBNSYS0100012499"]}
  Hydrachna cruenta: {rank: species, parent: Hydrachna, checked: EA, code: "24210111", maitland: "24210111", nbn: ["NBNSYS0100012483"]}
  Hydrachna skorikowi: {rank: species, parent: Hydrachna, checked: EA, code: "24210112", maitland: "24210112", nbn: ["NBNSYS0100012496"]}
  Hydrachna conjecta: {rank: species, parent: Hydrachna, checked: EA, code: "24210121", maitland: "24210121", nbn: ["NBNSYS0100012482"]}
  Hydrachna distincta: {rank: species, parent: Hydrachna, checked: EA, code: "24210122", maitland: "24210122", nbn: ["NBNSYS0100012484"]}
  Hydrachna georgei: {rank: species, parent: Hydrachna, checked: EA, code: "24210123", maitland: "24210123", nbn: ["NBNSYS0100012487"]}
  Hydrachna globosa: {rank: species, parent: Hydrachna, checked: EA, code: "24210124", maitland: "24210124", nbn: ["NBNSYS0100012488"]}
  Hydrachna bivirgulata: {rank: species, parent: Hydrachna, checked: EA, code: "24210131", maitland: "24210131", nbn: ["NBNSYS0100012480"]}
  Hydrachna comosa: {rank: species, parent: Hydrachna, checked: EA, code: "24210132", maitland: "24210132", nbn: ["NBNSYS0100012481"]}
  Hydrachna geographica: {rank: species, parent: Hydrachna, checked: EA, code: "24210133", maitland: "24210133", nbn: ["NBNSYS0100012486"]}
  Hydrachna halberti: {rank: species, parent: Hydrachna, checked: EA, code: "24210134", maitland: "24210134", nbn: ["NBNSYS0100012489"]}
  Hydrachna incisa: {rank: species, parent: Hydrachna, checked: EA, code: "24210135", maitland: "24210135", nbn: ["NBNSYS0100012490"]}
  Hydrachna leegei: {rank: species, parent: Hydrachna, checked: EA, code: "24210136", maitland: "24210136", nbn: ["NBNSYS0100012491"]}
  Hydrachna levis: {rank: species, parent: Hydrachna, checked: EA, code: "24210137", maitland: "24210137", nbn: ["NBNSYS0100012492"]}
  Hydrachna processifera: {rank: species, parent: Hydrachna, checked: EA, code: "24210138", maitland: "24210138", nbn: ["NBNSYS0100012494"]}
  Hydrachna williamsoni: {rank: species, parent: Hydrachna, checked: EA, code: "24210139", maitland: "24210139", nbn: ["NBNSYS0100012500"]}
  Eylaoidea: {rank: superfamily, parent: Hydracarina, checked: EA, code: "24300000", maitland: "24300000", nbn: ["NBNSYS0100011943"]}
  Limnocharidae: {rank: family, parent: Eylaoidea, checked: EA, code: "24310000", maitland: "24310000", nbn: ["NBNSYS0100012814"]}
  Limnochares: {rank: genus, parent: Limnocharidae, checked: EA, code: "24310100", maitland: "24310100", nbn: ["NBNSYS0100012812", "NHMSYS0020930757"]}
  Limnochares aquatica: {rank: species, parent: Limnochares, checked: EA, code: "24310101", maitland: "24310101"}
  Eylaidae: {rank: family, parent: Eylaoidea, checked: EA, code: "24320000", maitland: "24320000", nbn: ["NBNSYS0100011921"]}
  Eylais: {rank: genus, parent: Eylaidae, checked: EA, code: "24320100", maitland: "24320100", nbn: ["NBNSYS0100011922", "NHMSYS0020930691"]}
  Eylais bicornuta: {rank: species, parent: Eylais, checked: EA, code: "24320101", maitland: "24320101", nbn: ["NBNSYS0100011923"]}
  Eylais bisinuosa: {rank: species, parent: Eylais, checked: EA, code: "24320102", maitland: "24320102", nbn: ["NBNSYS0100011924"]}
  Eylais celtica: {rank: species, parent: Eylais, checked: EA, code: "24320103", maitland: "24320103", nbn: ["NBNSYS0100011925"]}
  Eylais coccinea: {rank: species, parent: Eylais, checked: EA, code: "24320104", maitland: "24320104", nbn: ["NBNSYS0100011926"]}
  Eylais discreta: {rank: species, parent: Eylais, checked: EA, code: "24320105", maitland: "24320105", nbn: ["NBNSYS0100011927"]}
  Eylais dividua: {rank: species, parent: Eylais, maitland: "24320106", nbn: ["NBNSYS0100011928"], synonyms: [Eylais dividuus]}
  Eylais extendens: {rank: species, parent: Eylais, checked: EA, code: "24320107", maitland: "24320107", nbn: ["NBNSYS0100011929"]}
  Eylais gigas: {rank: species, parent: Eylais, checked: EA, code: "24320108", maitland: "24320108", nbn: ["NBNSYS0100011930"]}
  Eylais hamata: {rank: species, parent: Eylais, checked: EA, code: "24320109", maitland: "24320109", nbn: ["NBNSYS0100011931"]}
  Eylais infundibulifera: {rank: species, parent: Eylais, checked: EA, code: "24320111", maitland: "24320111", nbn: ["NBNSYS0100011932"]}
  Eylais insularis: {rank: species, parent: Eylais, checked: EA, code: "24320112", maitland: "24320112", nbn: ["NBNSYS0100011933"]}
  Eylais koenikei: {rank: species, parent: Eylais, checked: EA, code: "24320113", maitland: "24320113", nbn: ["NBNSYS0100011934"]}
  Eylais meridionalis: {rank: species, parent: Eylais, checked: EA, code: "24320114", maitland: "24320114", nbn: ["NBNSYS0100011935"]}
  Eylais mulleri: {rank: species, parent: Eylais, checked: EA, code: "24320115", maitland: "24320115", nbn: ["NBNSYS0100011936"]}
  Eylais neglecta: {rank: species, parent: Eylais, checked: EA, code: "24320116", maitland: "24320116", nbn: ["NBNSYS0100011937"]}
  Eylais relicta: {rank: species, parent: Eylais, checked: EA, code: "24320117", maitland: "24320117", nbn: ["NBNSYS0100011938"]}
  Eylais rimosa: {rank: species, parent: Eylais, checked: EA, code: "24320118", maitland: "24320118", nbn: ["NBNSYS0100011939"]}
  Eylais symmetrica: {rank: species, parent: Eylais, checked: EA, code: "24320119", maitland: "24320119", nbn: ["NBNSYS0100011940"]}
  Eylais tantilla: {rank: species, parent: Eylais, checked: EA, code: "24320121", maitland: "24320121", nbn: ["NBNSYS0100011941"]}
  Eylais wilsoni: {rank: species, parent: Eylais, checked: EA, code: "24320122", maitland: "24320122", nbn: ["NBNSYS0100011942"]}
  Piersigiidae: {rank: family, parent: Eylaoidea, checked: EA, code: "24330000", maitland: "24330000", nbn: ["NBNSYS0100014358"], synonyms: [Piersigidae]}
  Piersigia: {rank: genus, parent: Piersigiidae, checked: EA, code: "24330100", maitland: "24330100", nbn: ["NHMSYS0020930824"]}
  Piersigia intermedia: {rank: species, parent: Piersigia, checked: EA, code: "24330101", maitland: "24330101", nbn: ["NBNSYS0100014356"]}
  Piersigia koenikei: {rank: species, parent: Piersigia, checked: EA, code: "24330102", maitland: "24330102", nbn: ["NBNSYS0100014357"]}
  Hydryphantoidea: {rank: superfamily, parent: Hydracarina, checked: EA, code: "24400000", maitland: "24400000", nbn: ["NBNSYS0100012547"]}
  Hydryphantidae: {rank: family, parent: Hydryphantoidea, checked: EA, code: "24410000", maitland: "24410000", nbn: ["NBNSYS0000160195"]}
  Hydryphantes: {rank: genus, parent: Hydryphantidae, checked: EA, code: "24410100", maitland: "24410100", nbn: ["NBNSYS0100012537", "NBNSYS0100012538", "NBNSYS0100012539", "NHMSYS0021310266"]}
  Hydryphantes bayeri: {rank: species, parent: Hydryphantes, checked: EA, code: "24410111", maitland: "24410111", nbn: ["NBNSYS0100012540"]}
  Hydryphantes crassipalpis: {rank: species, parent: Hydryphantes, checked: EA, code: "24410112", maitland: "24410112", nbn: ["NBNSYS0100012541"]}
  Hydryphantes dispar: {rank: species, parent: Hydryphantes, checked: EA, code: "24410113", maitland: "24410113", nbn: ["NBNSYS0100012542"]}
  Hydryphantes frici: {rank: species, parent: Hydryphantes, checked: EA, code: "24410114", maitland: "24410114", nbn: ["NBNSYS0100012544"]}
  Hydryphantes placationis: {rank: species, parent: Hydryphantes, maitland: "24410115", nbn: ["NBNSYS0100012545"], synonyms: [Hydryphantes placaticnis]}
  Hydryphantes ruber: {rank: species, parent: Hydryphantes, checked: EA, code: "24410116", maitland: "24410116", nbn: ["NBNSYS0100012546"]}
  Hydryphantes flexuosus: {rank: species, parent: Hydryphantes, checked: EA, code: "24410121", maitland: "24410121", nbn: ["NBNSYS0100012543"]}
  Protzia: {rank: genus, parent: Hydryphantidae, checked: EA, code: "24411300", maitland: "24411300", nbn: ["NBNSYS0100014817", "NBNSYS0100014819", "NBNSYS0100014818", "NHMSYS0020930850"]}
  Protzia eximia: {rank: species, parent: Protzia, checked: EA, maitland: "24411311", nbn: ["NBNSYS0100014820"]}
  Protzia rotunda: {rank: species, parent: Protzia, checked: EA, code: "24411321", maitland: "24411321", nbn: ["NBNSYS0100014821"]}
  Trichothyas: {rank: genus, parent: Hydryphantidae, checked: EA, code: "24410200", maitland: "24410200", nbn: ["NBNSYS0100016345", "NBNSYS0100016346", "NHMSYS0020930908"]}
  Trichothyas petrophila: {rank: species, parent: Trichothyas, checked: EA, code: "24410221", maitland: "24410221", nbn: ["NBNSYS0100016347"]}
  Panisellus: {rank: genus, parent: Hydryphantidae, checked: EA, code: "24410300", maitland: "24410300", nbn: ["NBNSYS0000136045", "NHMSYS0020703483"]}
  Panisellus thienemanni: {rank: species, parent: Panisellus, checked: EA, code: "24410301", maitland: "24410301", nbn: ["NBNSYS0000033016", "NHMSYS0020703484"]}
  Vietsia: {rank: genus, parent: Hydryphantidae, checked: EA, code: "24410400", maitland: "24410400", nbn: ["NBNSYS0100016472", "NHMSYS0020930915"]}
  Vietsia scutata: {rank: species, parent: Vietsia, checked: EA, code: "24410401", maitland: "24410401", nbn: ["NBNSYS0100016473"]}
  Thyopsis: {rank: genus, parent: Hydryphantidae, checked: EA, code: "24410500", maitland: "24410500", nbn: ["NBNSYS0100016206", "NHMSYS0020930905"]}
  Thyopsis cancellata: {rank: species, parent: Thyopsis, checked: EA, code: "24410501", maitland: "24410501", nbn: ["NBNSYS0100016207"]}
  Panisus: {rank: genus, parent: Hydryphantidae, checked: EA, code: "24410600", maitland: "24410600", nbn: ["NBNSYS0100014155", "NHMSYS0020930805"]}
  Panisus michaeli: {rank: species, parent: Panisus, checked: EA, code: "24410601", maitland: "24410601", nbn: ["NBNSYS0100014156"]}
  Panisus torrenticolus: {rank: species, parent: Panisus, checked: EA, code: "24410602", maitland: "24410602", nbn: ["NBNSYS0100014157"]}
  Panisopsis: {rank: genus, parent: Hydryphantidae, checked: EA, code: "24410700", maitland: "24410700", nbn: ["NBNSYS0100014152", "NBNSYS0100014153", "NHMSYS0021310026"]}
  Panisopsis vigilans: {rank: species, parent: Panisopsis, checked: EA, code: "24410711", maitland: "24410711", nbn: ["NBNSYS0100014154"]}
  Thyasella: {rank: genus, parent: Hydryphantidae, checked: EA, code: "24410800", maitland: "24410800", nbn: ["NBNSYS0000138435", "NBNSYS0100016205", "NHMSYS0020703504"]}
  Thyasella mandibularis: {rank: species, parent: Thyasella, checked: EA, code: "24410811", maitland: "24410811", nbn: ["NBNSYS0000033017", "NHMSYS0020703505"]}
  Thyas: {rank: genus, parent: Hydryphantidae, checked: EA, code: "24410900", maitland: "24410900", nbn: ["NBNSYS0100016199", "NHMSYS0021310111"]}
  Thyas barbigera: {rank: species, parent: Thyas, checked: EA, code: "24410901", maitland: "24410901", nbn: ["NBNSYS0100016200"]}
  Thyas dirempta: {rank: species, parent: Thyas, checked: EA, code: "24410902", maitland: "24410902", nbn: ["NBNSYS0100016201"]}
  Thyas extendens: {rank: species, parent: Thyas, checked: EA, code: "24410903", maitland: "24410903", nbn: ["NBNSYS0100016202"]}
  Thyas pachystoma: {rank: species, parent: Thyas, checked: EA, code: "24410904", maitland: "24410904", nbn: ["NBNSYS0100016203"]}
  Thyas rivalis: {rank: species, parent: Thyas, checked: EA, code: "24410905", maitland: "24410905", nbn: ["NBNSYS0100016204"]}
  Zschokkea: {rank: genus, parent: Hydryphantidae, checked: EA, code: "24411000", maitland: "24411000", nbn: ["NBNSYS0100016550", "NHMSYS0020930921"]}
  Zschokkea oblonga: {rank: species, parent: Zschokkea, checked: EA, code: "24411001", maitland: "24411001", nbn: ["NBNSYS0100016551"]}
  Parathyas: {rank: genus, parent: Hydryphantidae, checked: EA, code: "24411100", maitland: "24411100", nbn: ["NBNSYS0100014183", "NHMSYS0020930814"]}
  Parathyas thoracata: {rank: species, parent: Parathyas, checked: EA, code: "24411101", maitland: "24411101", nbn: ["NBNSYS0100014184"]}
  Euthyas: {rank: genus, parent: Hydryphantidae, checked: EA, code: "24411200", maitland: "24411200", nbn: ["NBNSYS0100011917", "NHMSYS0020930689"]}
  Euthyas truncata: {rank: species, parent: Euthyas, checked: EA, code: "24411201", maitland: "24411201", nbn: ["NBNSYS0100011918"]}
  Wandesia: {rank: genus, parent: Hydryphantidae, checked: EA, code: "24411400", maitland: "24411400", nbn: ["NBNSYS0000138885", "NBNSYS0100016480", "NHMSYS0020703517"]}
  Wandesia racovitzai: {rank: species, parent: Wandesia, checked: EA, code: "24411411", maitland: "24411411", nbn: ["NBNSYS0000033018", "NHMSYS0020703518"]}
  Pseudohydryphantes: {rank: genus, parent: Hydryphantidae, checked: EA, code: "24411500", maitland: "24411500", nbn: ["NBNSYS0100014887", "NHMSYS0021310151"]}
  Pseudohydryphantes parvulus: {rank: species, parent: Pseudohydryphantes, checked: EA, code: "24411501", maitland: "24411501", nbn: ["NBNSYS0100014888"]}
  Hydrodromidae: {rank: family, parent: Hydryphantoidea, checked: EA, code: "24420000", maitland: "24420000", nbn: ["NBNSYS0100012523"]}
  Hydrodroma: {rank: genus, parent: Hydrodromidae, checked: EA, code: "24420100", maitland: "24420100", nbn: ["NBNSYS0100012521", "NHMSYS0020930728"]}
  Hydrodroma despiciens: {rank: species, parent: Hydrodroma, checked: EA, code: "24420101", maitland: "24420101", nbn: ["NBNSYS0100012522"]}
  Lebertioidea: {rank: superfamily, parent: Hydracarina, checked: EA, code: "24500000", maitland: "24500000", nbn: ["NBNSYS0100012726"]}
  Sperchontidae: {rank: family, parent: Lebertioidea, code: "24510000", maitland: "24510000", nbn: ["NBNSYS0100015297"], synonyms: [Sperchonidae]}
  Sperchon: {rank: genus, parent: Sperchontidae, checked: EA, code: "24510200", maitland: "24510200", nbn: ["NBNSYS0100015283", "NHMSYS0020930883"]}
  Sperchon brevirostris: {rank: species, parent: Sperchon, checked: EA, code: "24510221", maitland: "24510201", nbn: ["NBNSYS0100015284"]}
  Sperchon clupeifer: {rank: species, parent: Sperchon, checked: EA, code: "24510231", maitland: "24510202", nbn: ["NBNSYS0100015285"]}
  Sperchon denticulatus: {rank: species, parent: Sperchon, checked: EA, code: "24510232", maitland: "24510203", nbn: ["NBNSYS0100015286"]}
  Sperchon glandulosus: {rank: species, parent: Sperchon, checked: EA, code: "24510222", maitland: "24510204", nbn: ["NBNSYS0100015287"]}
  Sperchon hispidus: {rank: species, parent: Sperchon, checked: EA, code: "24510224", maitland: "24510206", nbn: ["NBNSYS0100015289"]}
  Sperchon longirostris: {rank: species, parent: Sperchon, checked: EA, code: "24510225", maitland: "24510207", nbn: ["NBNSYS0100015290"]}
  Sperchon longissimus: {rank: species, parent: Sperchon, checked: EA, code: "24510226", maitland: "24510208", nbn: ["NBNSYS0100015291"]}
  Sperchon ornatus: {rank: species, parent: Sperchon, checked: EA, code: "24510233", maitland: "24510209", nbn: ["NBNSYS0100015292"]}
  Sperchon papillosus: {rank: species, parent: Sperchon, checked: EA, code: "24510241", maitland: "24510211", nbn: ["NBNSYS0100015293"]}
  Sperchon setiger: {rank: species, parent: Sperchon, checked: EA, code: "24510234", maitland: "24510212", nbn: ["NBNSYS0100015294"]}
  Sperchon squamosus: {rank: species, parent: Sperchon, checked: EA, code: "24510227", maitland: "24510213", nbn: ["NBNSYS0100015295"]}
  Sperchon thienemanni: {rank: species, parent: Sperchon, checked: EA, code: "24510228", maitland: "24510214", nbn: ["NBNSYS0100015296"]}
  Sperchon hibernicus group: {rank: species group, parent: Sperchon, checked: SEPA}
  Sperchon hibernicus: {rank: species, parent: Sperchon hibernicus group, checked: EA, code: "24510223", maitland: "24510205", nbn: ["NBNSYS0100015288"]}
  Sperchonopsis: {rank: genus, parent: Sperchontidae, checked: EA, code: "24510100", maitland: "24510100", nbn: ["NBNSYS0100015298", "NHMSYS0020930884"]}
  Sperchonopsis verrucosa: {rank: species, parent: Sperchonopsis, checked: EA, code: "24510101", maitland: "24510101", nbn: ["NBNSYS0100015299"]}
  Teutoniidae: {rank: family, parent: Lebertioidea, checked: EA, code: "24520000", maitland: "24520000", nbn: ["NBNSYS0100016169"], synonyms: [Teutonidae]}
  Teutonia: {rank: genus, parent: Teutoniidae, checked: EA, code: "24520100", maitland: "24520100", nbn: ["NBNSYS0100016166", "NBNSYS0100016167", "NHMSYS0020930900"]}
  Teutonia cometes: {rank: species, parent: Teutonia, checked: EA, code: "24520111", maitland: "24520111", nbn: ["NBNSYS0100016168"]}
  Anisitsiellidae: {rank: family, parent: Lebertioidea, checked: EA, code: "24530000", maitland: "24530000", nbn: ["NBNSYS0100009405"]}
  Bandakia: {rank: genus, parent: Anisitsiellidae, checked: EA, code: "24530100", maitland: "24530100", nbn: ["NBNSYS0100009649", "NHMSYS0020930621"]}
  Bandakia concreta: {rank: species, parent: Bandakia, checked: EA, code: "24530101", maitland: "24530101", nbn: ["NBNSYS0100009650"]}
  Nilotonia: {rank: genus, parent: Anisitsiellidae, checked: EA, code: "24530200", maitland: "24530200", nbn: ["NBNSYS0100013753", "NBNSYS0100013754", "NHMSYS0020930794"]}
  Nilotonia harrisi: {rank: species, parent: Nilotonia, checked: EA, code: "24530221", maitland: "24530221", nbn: ["NBNSYS0100013755"]}
  Lebertiidae: {rank: family, parent: Lebertioidea, checked: EA, code: "24540000", maitland: "24540000", nbn: ["NBNSYS0100012725"], synonyms: [Lebertidae]}
  Lebertia: {rank: genus, parent: Lebertiidae, checked: EA, code: "24540100", maitland: "24540100", nbn: ["NBNSYS0100012681", "NBNSYS0100012683", "NBNSYS0100012685", "NBNSYS0100012686", "NBNSYS0100012682", "NBNSYS0100012684", "NHMSYS0021310281"]}
  Lebertia africana: {rank: species, parent: Lebertia, checked: EA, code: "24540111", maitland: "24540111", nbn: ["NBNSYS0100012687"]}
  Lebertia areolata: {rank: species, parent: Lebertia, checked: EA, code: "24540112", maitland: "24540112", nbn: ["NBNSYS0100012688"]}
  Lebertia brunnea: {rank: species, parent: Lebertia, checked: EA, code: "24540113", maitland: "24540113", nbn: ["NBNSYS0100012689"]}
  Lebertia castalia: {rank: species, parent: Lebertia, checked: EA, code: "24540114", maitland: "24540114", nbn: ["NBNSYS0100012690"]}
  Lebertia cognata: {rank: species, parent: Lebertia, checked: EA, code: "24540115", maitland: "24540115", nbn: ["NBNSYS0100012691"]}
  Lebertia compacta: {rank: species, parent: Lebertia, checked: EA, code: "24540116", maitland: "24540116", nbn: ["NBNSYS0100012692"]}
  Lebertia dalmatica: {rank: species, parent: Lebertia, checked: EA, code: "24540117", maitland: "24540117", nbn: ["NBNSYS0100012695"]}
  Lebertia fimbriata: {rank: species, parent: Lebertia, checked: EA, code: "24540118", maitland: "24540118", nbn: ["NBNSYS0100012698"]}
  Lebertia flumenia: {rank: species, parent: Lebertia, checked: EA, code: "24540119", maitland: "24540119", nbn: ["NBNSYS0100012699"]}
  Lebertia hirtipalpis: {rank: species, parent: Lebertia, checked: EA, code: "2454011A", maitland: "24540121", nbn: ["NBNSYS0100012703"]}
  Lebertia laticoxalis: {rank: species, parent: Lebertia, checked: EA, code: "2454011B", maitland: "24540122", nbn: ["NBNSYS0100012706"]}
  Lebertia maglioi: {rank: species, parent: Lebertia, checked: EA, code: "2454011C", maitland: "24540123", nbn: ["NBNSYS0100012707"]}
  Lebertia minuta: {rank: species, parent: Lebertia, checked: EA, code: "2454011D", maitland: "24540124", nbn: ["NBNSYS0100012708"]}
  Lebertia rufipes: {rank: species, parent: Lebertia, checked: EA, code: "2454011E", maitland: "24540125", nbn: ["NBNSYS0100012717"]}
  Lebertia sparsicapillata: {rank: species, parent: Lebertia, checked: EA, code: "2454011F", maitland: "24540126", nbn: ["NBNSYS0100012720"]}
  Lebertia tenuipalpis: {rank: species, parent: Lebertia, checked: EA, code: "2454011G", maitland: "24540127", nbn: ["NBNSYS0100012722"]}
  Lebertia tenuistriata: {rank: species, parent: Lebertia, checked: EA, code: "2454011H", maitland: "24540128", nbn: ["NBNSYS0100012723"]}
  Lebertia crassipalpis: {rank: species, parent: Lebertia, checked: EA, code: "24540141", maitland: "24540141", nbn: ["NBNSYS0100012693"]}
  Lebertia curvipalpis: {rank: species, parent: Lebertia, checked: EA, code: "24540142", maitland: "24540142", nbn: ["NBNSYS0100012694"]}
  Lebertia hibernica: {rank: species, parent: Lebertia, checked: EA, maitland: "24540143", nbn: ["NBNSYS0100012702"]}
  Lebertia inaequalis: {rank: species, parent: Lebertia, checked: EA, code: "24540144", maitland: "24540144", nbn: ["NBNSYS0100012704"]}
  Lebertia insignis: {rank: species, parent: Lebertia, checked: EA, code: "24540145", maitland: "24540145", nbn: ["NBNSYS0100012705"]}
  Lebertia minuticornis: {rank: species, parent: Lebertia, checked: EA, code: "24540146", maitland: "24540146", nbn: ["NBNSYS0100012709"]}
  Lebertia pachypalpis: {rank: species, parent: Lebertia, checked: EA, maitland: "24540147", nbn: ["NBNSYS0100012713"]}
  Lebertia plauta: {rank: species, parent: Lebertia, checked: EA, code: "24540148", maitland: "24540148", nbn: ["NBNSYS0100012714"]}
  Lebertia porosa: {rank: species, parent: Lebertia, checked: EA, code: "24540149", maitland: "24540149", nbn: ["NBNSYS0100012715"]}
  Lebertia rotunda: {rank: species, parent: Lebertia, checked: EA, maitland: "24540151", nbn: ["NBNSYS0100012716"]}
  Lebertia valenciana: {rank: species, parent: Lebertia, checked: EA, maitland: "24540152", nbn: ["NBNSYS0100012724"]}
  Lebertia glabra: {rank: species, parent: Lebertia, checked: EA, code: "24540161", maitland: "24540161", nbn: ["NBNSYS0100012700"]}
  Lebertia mollis: {rank: species, parent: Lebertia, checked: EA, code: "24540162", maitland: "24540162", nbn: ["NBNSYS0100012710"]}
  Lebertia salebrosa: {rank: species, parent: Lebertia, checked: EA, code: "24540163", maitland: "24540163", nbn: ["NBNSYS0100012718"]}
  Lebertia dubia: {rank: species, parent: Lebertia, checked: EA, code: "24540171", maitland: "24540171", nbn: ["NBNSYS0100012697"]}
  Lebertia novipalpis: {rank: species, parent: Lebertia, checked: EA, code: "24540172", maitland: "24540172", nbn: ["NBNSYS0100012711"]}
  Lebertia sefvei: {rank: species, parent: Lebertia, checked: EA, code: "24540173", maitland: "24540173", nbn: ["NBNSYS0100012719"]}
  Lebertia stigmatifera: {rank: species, parent: Lebertia, checked: EA, code: "24540174", maitland: "24540174", nbn: ["NBNSYS0100012721"]}
  Lebertia densa: {rank: species, parent: Lebertia, checked: EA, code: "24540181", maitland: "24540181", nbn: ["NBNSYS0100012696"]}
  Lebertia halberti: {rank: species, parent: Lebertia, checked: EA, code: "24540182", maitland: "24540182", nbn: ["NBNSYS0100012701"]}
  Lebertia oudemansi: {rank: species, parent: Lebertia, checked: EA, code: "24540183", maitland: "24540183", nbn: ["NBNSYS0100012712"]}
  Oxidae: {rank: family, parent: Lebertioidea, checked: EA, code: "24550000", maitland: "24550000", nbn: ["NBNSYS0100014128"]}
  Oxus: {rank: genus, parent: Oxidae, checked: EA, code: "24550200", maitland: "24550200", nbn: ["NBNSYS0100014129", "NBNSYS0100014131", "NBNSYS0100014130", "NHMSYS0020930801"]}
  Oxus nodigerus: {rank: species, parent: Oxus, checked: EA, code: "24550211", maitland: "24550211", nbn: ["NBNSYS0100014132"]}
  Oxus ovalis: {rank: species, parent: Oxus, checked: EA, code: "24550212", maitland: "24550212", nbn: ["NBNSYS0100014133"]}
  Oxus strigatus: {rank: species, parent: Oxus, checked: EA, code: "24550213", maitland: "24550213", nbn: ["NBNSYS0100014135"]}
  Oxus setosus: {rank: species, parent: Oxus, checked: EA, code: "24550221", maitland: "24550221", nbn: ["NBNSYS0100014134"]}
  Frontipoda: {rank: genus, parent: Oxidae, checked: EA, code: "24550100", maitland: "24550100", nbn: ["NBNSYS0100012047", "NHMSYS0020930700"]}
  Frontipoda carpenteri: {rank: species, parent: Frontipoda, checked: EA, code: "24550101", maitland: "24550101", nbn: ["NBNSYS0100012048"]}
  Frontipoda musculus: {rank: species, parent: Frontipoda, checked: EA, code: "24550102", maitland: "24550102", nbn: ["NBNSYS0100012049"]}
  Torrenticolidae: {rank: family, parent: Lebertioidea, checked: EA, code: "24560000", maitland: "24560000", nbn: ["NBNSYS0000161174"]}
  Torrenticola: {rank: genus, parent: Torrenticolidae, checked: EA, code: "24560100", maitland: "24560100", nbn: ["NBNSYS0000138499", "NBNSYS0100016229", "NBNSYS0100016228", "NHMSYS0020703509"]}
  Torrenticola amplexa: {rank: species, parent: Torrenticola, checked: EA, code: "24560111", maitland: "24560111", nbn: ["NBNSYS0100016230"]}
  Torrenticola andrei: {rank: species, parent: Torrenticola, checked: EA, code: "24560112", maitland: "24560112", nbn: ["NBNSYS0000033019"]}
  Torrenticola anomala: {rank: species, parent: Torrenticola, checked: EA, code: "24560113", maitland: "24560113", nbn: ["NBNSYS0100016231"]}
  Torrenticola brevirostris: {rank: species, parent: Torrenticola, checked: EA, code: "24560114", maitland: "24560114", nbn: ["NBNSYS0000033020", "NHMSYS0020703511"]}
  Torrenticola elliptica: {rank: species, parent: Torrenticola, checked: EA, code: "24560115", maitland: "24560115", nbn: ["NBNSYS0100016232"]}
  Torrenticola halberti: {rank: species, parent: Torrenticola, checked: EA, code: "24560116", maitland: "24560116", nbn: ["NBNSYS0100016233"]}
  Torrenticola maglioi: {rank: species, parent: Torrenticola, checked: EA, code: "24560117", maitland: "24560117", nbn: ["NBNSYS0100016234"]}
  Torrenticola parvipalpis: {rank: species, parent: Torrenticola, checked: EA, code: "24560118", maitland: "24560118", nbn: ["NBNSYS0100016235"]}
  Torrenticola robusta: {rank: species, parent: Torrenticola, checked: EA, code: "24560119", maitland: "24560119", nbn: ["NBNSYS0100016236"]}
  Torrenticola thori: {rank: species, parent: Torrenticola, checked: EA, code: "2456011A", maitland: "24560121", nbn: ["NBNSYS0000033021"]}
  Torrenticola madritensis: {rank: species, parent: Torrenticola, checked: EA, code: "24560131", maitland: "24560131", nbn: ["NBNSYS0000033022", "NHMSYS0020703512"]}
  Hygrobatoidea: {rank: superfamily, parent: Hydracarina, checked: EA, code: "24600000", maitland: "24600000", nbn: ["NBNSYS0100012560"]}
  Limnesiidae: {rank: family, parent: Hygrobatoidea, checked: EA, code: "24610000", nbn: ["NBNSYS0100012806"], synonyms: [Limnesidae]}
  Limnesia: {rank: genus, parent: Limnesiidae, checked: EA, code: "24610100", maitland: "24610100", nbn: ["NBNSYS0100012799", "NBNSYS0100012800", "NHMSYS0021310271"]}
  Limnesia connata: {rank: species, parent: Limnesia, checked: EA, code: "24610111", maitland: "24610111", nbn: ["NBNSYS0100012801"]}
  Limnesia fulgida: {rank: species, parent: Limnesia, checked: EA, code: "24610112", maitland: "24610112", nbn: ["NBNSYS0100012802"]}
  Limnesia koenikei: {rank: species, parent: Limnesia, checked: EA, code: "24610113", maitland: "24610113", nbn: ["NBNSYS0100012803"]}
  Limnesia maculata: {rank: species, parent: Limnesia, checked: EA, code: "24610114", maitland: "24610114", nbn: ["NBNSYS0100012804"]}
  Limnesia undulata: {rank: species, parent: Limnesia, checked: EA, code: "24610115", maitland: "24610115", nbn: ["NBNSYS0100012805"]}
  Hygrobatidae: {rank: family, parent: Hygrobatoidea, checked: EA, code: "24620000", maitland: "24620000", nbn: ["NBNSYS0000160196"]}
  Atractides: {rank: genus, parent: Hygrobatidae, checked: EA, code: "24620200", maitland: "24620200", nbn: ["NBNSYS0000130675", "NBNSYS0100009572", "NBNSYS0100009573", "NHMSYS0021310241"]}
  Atractides denticulatus: {rank: species, parent: Atractides, checked: EA, code: "24620211", maitland: "24620211", nbn: ["NBNSYS0000033025", "NHMSYS0020703410"]}
  Atractides elongatus: {rank: species, parent: Atractides, checked: EA, code: "24620212", maitland: "24620212", nbn: ["NBNSYS0000033026", "NHMSYS0020703411"]}
  Atractides gibberipalpis: {rank: species, parent: Atractides, checked: EA, code: "24620213", maitland: "24620213", nbn: ["NBNSYS0100009574"]}
  Atractides latipalpis: {rank: species, parent: Atractides, checked: EA, code: "24620214", maitland: "24620214", nbn: ["NBNSYS0000033027", "NHMSYS0020703412"]}
  Atractides longipes: {rank: species, parent: Atractides, checked: EA, code: "24620215", maitland: "24620215", nbn: ["NBNSYS0100009575"]}
  Atractides magnirostris: {rank: species, parent: Atractides, checked: EA, code: "24620216", maitland: "24620216", nbn: ["NBNSYS0000033028"]}
  Atractides nodipalpis: {rank: species, parent: Atractides, checked: EA, code: "24620217", maitland: "24620217", nbn: ["NBNSYS0000100073", "NHMSYS0020703413"]}
  Atractides pachydermis: {rank: species, parent: Atractides, checked: EA, code: "24620218", maitland: "24620218", nbn: ["NBNSYS0000033030", "NHMSYS0020703416"]}
  Atractides pavesii: {rank: species, parent: Atractides, checked: EA, code: "24620219", maitland: "24620219", nbn: ["NBNSYS0000033031", "NHMSYS0020703417"], synonyms: [Atractides pavesi]}
  Atractides spinipes: {rank: species, parent: Atractides, checked: EA, code: "2462021A", maitland: "24620221", nbn: ["NBNSYS0100009576"]}
  Atractides tener: {rank: species, parent: Atractides, checked: EA, code: "2462021B", maitland: "24620222", nbn: ["NBNSYS0100009577"]}
  Atractides octoporus: {rank: species, parent: Atractides, checked: EA, code: "24620231", maitland: "24620231", nbn: ["NBNSYS0000033032", "NHMSYS0020703415"]}
  Hygrobates: {rank: genus, parent: Hygrobatidae, checked: EA, code: "24620100", maitland: "24620100", nbn: ["NBNSYS0000133981", "NBNSYS0100012552", "NBNSYS0100012553", "NHMSYS0021310306"]}
  Hygrobates calliger: {rank: species, parent: Hygrobates, checked: EA, code: "24620111", maitland: "24620111", nbn: ["NBNSYS0100012554"]}
  Hygrobates fluviatilis: {rank: species, parent: Hygrobates, checked: EA, code: "24620112", maitland: "24620112", nbn: ["NBNSYS0100012555"]}
  Hygrobates foreli: {rank: species, parent: Hygrobates, checked: EA, code: "24620113", maitland: "24620113", nbn: ["NBNSYS0100012556"]}
  Hygrobates longipalpis: {rank: species, parent: Hygrobates, checked: EA, code: "24620114", maitland: "24620114", nbn: ["NBNSYS0100012557"]}
  Hygrobates longiporus: {rank: species, parent: Hygrobates, checked: EA, code: "24620115", maitland: "24620115", nbn: ["NBNSYS0000033023", "NHMSYS0020703461"]}
  Hygrobates nigromaculatus: {rank: species, parent: Hygrobates, checked: EA, code: "24620116", maitland: "24620116", nbn: ["NBNSYS0100012558"]}
  Hygrobates trigonicus: {rank: species, parent: Hygrobates, checked: EA, code: "24620117", maitland: "24620117", nbn: ["NBNSYS0100012559"]}
  Hygrobates norvegicus: {rank: species, parent: Hygrobates, checked: EA, code: "24620131", maitland: "24620131", nbn: ["NBNSYS0000033024", "NHMSYS0020703462"]}
  Unionicolidae: {rank: family, parent: Hygrobatoidea, checked: EA, code: "24630000", maitland: "24630000", nbn: ["NBNSYS0100016440"]}
  Neumania: {rank: genus, parent: Unionicolidae, checked: EA, code: "24630200", maitland: "24630200", nbn: ["NBNSYS0100013744", "NBNSYS0100013745", "NBNSYS0100013746", "NHMSYS0020930793"]}
  Neumania callosa: {rank: species, parent: Neumania, checked: EA, code: "24630211", maitland: "24630211", nbn: ["NBNSYS0100013747"]}
  Neumania deltoides: {rank: species, parent: Neumania, checked: EA, code: "24630212", maitland: "24630212", nbn: ["NBNSYS0100013748"]}
  Neumania limosa: {rank: species, parent: Neumania, checked: EA, code: "24630213", maitland: "24630213", nbn: ["NBNSYS0100013749"]}
  Neumania spinipes: {rank: species, parent: Neumania, checked: EA, code: "24630214", maitland: "24630214", nbn: ["NBNSYS0100013751"]}
  Neumania vernalis: {rank: species, parent: Neumania, checked: EA, code: "24630215", maitland: "24630215", nbn: ["NBNSYS0100013752"]}
  Neumania papillosa: {rank: species, parent: Neumania, checked: EA, code: "24630221", maitland: "24630221", nbn: ["NBNSYS0100013750"]}
  Unionicola: {rank: genus, parent: Unionicolidae, checked: EA, code: "24630100", maitland: "24630100", nbn: ["NBNSYS0100016428", "NBNSYS0100016431", "NBNSYS0100016430", "NBNSYS0100016429", "NHMSYS0020930912"]}
  Unionicola crassipes: {rank: species, parent: Unionicola, checked: EA, code: "24630111", maitland: "24630111", nbn: ["NBNSYS0100016434"]}
  Unionicola gracilipalpis: {rank: species, parent: Unionicola, checked: EA, code: "24630112", maitland: "24630112", nbn: ["NBNSYS0100016436"]}
  Unionicola minor: {rank: species, parent: Unionicola, checked: EA, code: "24630113", maitland: "24630113", nbn: ["NBNSYS0100016438"]}
  Unionicola aculeata: {rank: species, parent: Unionicola, checked: EA, code: "24630121", maitland: "24630121", nbn: ["NBNSYS0100016432"]}
  Unionicola bonzi: {rank: species, parent: Unionicola, checked: EA, code: "24630122", maitland: "24630122", nbn: ["NBNSYS0100016433"]}
  Unionicola figuralis: {rank: species, parent: Unionicola, checked: EA, code: "24630123", maitland: "24630123", nbn: ["NBNSYS0100016435"]}
  Unionicola intermedia: {rank: species, parent: Unionicola, checked: EA, code: "24630124", maitland: "24630124", nbn: ["NBNSYS0100016437"]}
  Unionicola ypsilophora: {rank: species, parent: Unionicola, checked: EA, code: "24630131", maitland: "24630131", nbn: ["NBNSYS0100016439"]}
  Feltriidae: {rank: family, parent: Hygrobatoidea, checked: EA, code: "24640000", maitland: "24640000", nbn: ["NBNSYS0000160016"], synonyms: [Feltridae]}
  Feltria: {rank: genus, parent: Feltriidae, checked: EA, code: "24640100", maitland: "24640100", nbn: ["NBNSYS0000133211", "NBNSYS0100011967", "NBNSYS0100011966", "NHMSYS0020703446"]}
  Feltria cornuta: {rank: species, parent: Feltria, checked: EA, code: "24640111", maitland: "24640111", nbn: ["NBNSYS0000033033", "NHMSYS0020703447"]}
  Feltria denticulata: {rank: species, parent: Feltria, checked: EA, code: "24640112", maitland: "24640112", nbn: ["NBNSYS0000033034", "NHMSYS0020703448"]}
  Feltria minuta: {rank: species, parent: Feltria, checked: EA, code: "24640113", maitland: "24640113", nbn: ["NBNSYS0000033035", "NHMSYS0020703449"]}
  Feltria rouxi: {rank: species, parent: Feltria, checked: EA, code: "24640114", maitland: "24640114", nbn: ["NBNSYS0000033036", "NHMSYS0020703451"]}
  Feltria subterranea: {rank: species, parent: Feltria, checked: EA, code: "24640115", maitland: "24640115", nbn: ["NBNSYS0000033037", "NHMSYS0020703452"]}
  Feltria motasi: {rank: species, parent: Feltria, checked: EA, code: "24640121", maitland: "24640121", nbn: ["NBNSYS0000033038", "NHMSYS0020703450"]}
  Pionidae: {rank: family, parent: Hygrobatoidea, checked: EA, code: "24650000", maitland: "24650000", nbn: ["NBNSYS0000160720"]}
  Forelia: {rank: genus, parent: Pionidae, checked: EA, code: "24650900", maitland: "24650900", nbn: ["NBNSYS0100011993", "NBNSYS0100011994", "NHMSYS0021310331"]}
  Forelia brevipes: {rank: species, parent: Forelia, checked: EA, code: "24650911", maitland: "24650911", nbn: ["NBNSYS0100011995"]}
  Forelia liliacea: {rank: species, parent: Forelia, checked: EA, code: "24650912", maitland: "24650912", nbn: ["NBNSYS0100011996"]}
  Forelia variegator: {rank: species, parent: Forelia, checked: EA, code: "24650913", maitland: "24650913", nbn: ["NBNSYS0100011997"]}
  Piona: {rank: genus, parent: Pionidae, checked: EA, code: "24650200", maitland: "24650200", nbn: ["NBNSYS0100014547", "NHMSYS0021310051"]}
  Piona affinis: {rank: species, parent: Piona, checked: EA, code: "24650231", maitland: "24650201", nbn: ["NBNSYS0100014548"]}
  Piona alata: {rank: species, parent: Piona, checked: EA, code: "24650232", maitland: "24650202", nbn: ["NBNSYS0100014549"]}
  Piona alpicola: {rank: species, parent: Piona, checked: EA, code: "24650233", maitland: "24650203", nbn: ["NBNSYS0100014550"]}
  Piona ambigua: {rank: species, parent: Piona, checked: EA, code: "24650234", maitland: "24650204", nbn: ["NBNSYS0100014551"]}
  Piona carnea: {rank: species, parent: Piona, checked: EA, code: "24650235", maitland: "24650205", nbn: ["NBNSYS0100014552"]}
  Piona clavicornis: {rank: species, parent: Piona, checked: EA, code: "24650241", maitland: "24650206", nbn: ["NBNSYS0100014553"]}
  Piona coccinea: {rank: species, parent: Piona, checked: EA, code: "24650236", maitland: "24650207", nbn: ["NBNSYS0100014554"]}
  Piona conglobata: {rank: species, parent: Piona, checked: EA, code: "24650242", maitland: "24650208", nbn: ["NBNSYS0100014555"]}
  Piona discrepans: {rank: species, parent: Piona, checked: EA, code: "24650251", maitland: "24650209", nbn: ["NBNSYS0100014556"]}
  Piona disparilis: {rank: species, parent: Piona, checked: EA, code: "24650237", maitland: "24650211", nbn: ["NBNSYS0100014557"]}
  Piona fallax: {rank: species, parent: Piona, checked: EA, code: "24650238", maitland: "24650212", nbn: ["NBNSYS0100014558"]}
  Piona longipalpis: {rank: species, parent: Piona, checked: EA, code: "24650239", maitland: "24650213", nbn: ["NBNSYS0100014559"]}
  Piona neumani: {rank: species, parent: Piona, checked: EA, code: "24650252", maitland: "24650214", nbn: ["NBNSYS0100014560"]}
  Piona nodata: {rank: species, parent: Piona, checked: EA, code: "2465023A", maitland: "24650215", nbn: ["NBNSYS0100014561"]}
  Piona obturbans: {rank: species, parent: Piona, checked: EA, code: "2465023B", maitland: "24650216", nbn: ["NBNSYS0100014562"]}
  Piona paucipora: {rank: species, parent: Piona, checked: EA, code: "24650253", maitland: "24650217", nbn: ["NBNSYS0100014563"]}
  Piona pusilla: {rank: species, parent: Piona, checked: EA, code: "2465023C", maitland: "24650218", nbn: ["NBNSYS0100014564"]}
  Piona tuberifera: {rank: species, parent: Piona, checked: EA, code: "2465023D", maitland: "24650219", nbn: ["NBNSYS0100014565"]}
  Piona variabilis: {rank: species, parent: Piona, checked: EA, code: "24650254", maitland: "24650221", nbn: ["NBNSYS0100014566"]}
  Tiphys: {rank: genus, parent: Pionidae, checked: EA, code: "24650600", maitland: "24650600", nbn: ["NBNSYS0000138470", "NBNSYS0100016210", "NBNSYS0100016209", "NBNSYS0100016208", "NHMSYS0021310106"]}
  Tiphys bullatus: {rank: species, parent: Tiphys, checked: EA, code: "24650611", maitland: "24650611", nbn: ["NBNSYS0100016211"]}
  Tiphys lapponicus: {rank: species, parent: Tiphys, checked: EA, code: "24650612", maitland: "24650612", nbn: ["NBNSYS0100016213"]}
  Tiphys latipes: {rank: species, parent: Tiphys, checked: EA, code: "24650613", maitland: "24650613", nbn: ["NBNSYS0100016214"]}
  Tiphys ornatus: {rank: species, parent: Tiphys, checked: EA, code: "24650614", maitland: "24650614", nbn: ["NBNSYS0100016215"]}
  Tiphys scaurus: {rank: species, parent: Tiphys, checked: EA, code: "24650615", maitland: "24650615", nbn: ["NBNSYS0000033041", "NHMSYS0020703508"]}
  Tiphys torris: {rank: species, parent: Tiphys, checked: EA, code: "24650616", maitland: "24650616", nbn: ["NBNSYS0100016216"]}
  Tiphys ensifer: {rank: species, parent: Tiphys, checked: EA, code: "24650621", maitland: "24650621", nbn: ["NBNSYS0100016212"]}
  Tiphys pistillifer: {rank: species, parent: Tiphys, checked: EA, code: "24650631", maitland: "24650631", nbn: ["NBNSYS0000033042", "NHMSYS0020703507"]}
  Huitfeldtia: {rank: genus, parent: Pionidae, checked: EA, code: "24650100", maitland: "24650100", nbn: ["NBNSYS0000133911", "NHMSYS0020703453"]}
  Huitfeldtia rectipes: {rank: species, parent: Huitfeldtia, checked: EA, code: "24650101", maitland: "24650101", nbn: ["NBNSYS0000033039", "NHMSYS0020703454"]}
  Nautarachna: {rank: genus, parent: Pionidae, checked: EA, code: "24650300", maitland: "24650300", nbn: ["NBNSYS0000135478", "NBNSYS0100013298", "NBNSYS0100013299", "NHMSYS0020703479"]}
  Nautarachna crassa: {rank: species, parent: Nautarachna, checked: EA, code: "24650311", maitland: "24650311", nbn: ["NBNSYS0100013300", "NBNSYS0000033040", "NHMSYS0020703480"], synonyms: [Nautarachna karamani]}
  Wettina: {rank: genus, parent: Pionidae, checked: EA, code: "24650400", maitland: "24650400", nbn: ["NBNSYS0100016488", "NHMSYS0020930917"]}
  Wettina podagrica: {rank: species, parent: Wettina, checked: EA, code: "24650401", maitland: "24650401", nbn: ["NBNSYS0100016489"]}
  Hydrochoreutes: {rank: genus, parent: Pionidae, checked: EA, code: "24650500", maitland: "24650500", nbn: ["NBNSYS0100012505", "NHMSYS0021310316"]}
  Hydrochoreutes krameri: {rank: species, parent: Hydrochoreutes, checked: EA, code: "24650501", maitland: "24650501", nbn: ["NBNSYS0100012506"]}
  Hydrochoreutes ungulatus: {rank: species, parent: Hydrochoreutes, checked: EA, code: "24650502", maitland: "24650502", nbn: ["NBNSYS0100012507"]}
  Pionopsis: {rank: genus, parent: Pionidae, checked: EA, code: "24650700", maitland: "24650700", nbn: ["NBNSYS0100014575", "NBNSYS0100014576", "NHMSYS0020930828"]}
  Pionopsis lutescens: {rank: species, parent: Pionopsis, checked: EA, code: "24650711", maitland: "24650711", nbn: ["NBNSYS0100014577"]}
  Pionacercus: {rank: genus, parent: Pionidae, checked: EA, code: "24650800", maitland: "24650800", nbn: ["NBNSYS0100014567", "NBNSYS0100014569", "NBNSYS0100014568", "NHMSYS0020930827"]}
  Pionacercus leuckarti: {rank: species, parent: Pionacercus, checked: EA, code: "24650811", maitland: "24650811", nbn: ["NBNSYS0100014570"]}
  Pionacercus norvegicus: {rank: species, parent: Pionacercus, checked: EA, code: "24650812", maitland: "24650812", nbn: ["NBNSYS0100014571"]}
  Pionacercus pyriformis: {rank: species, parent: Pionacercus, checked: EA, code: "24650813", maitland: "24650813", nbn: ["NBNSYS0100014572"]}
  Pionacercus uncinatus: {rank: species, parent: Pionacercus, checked: EA, code: "24650814", maitland: "24650814", nbn: ["NBNSYS0100014573"]}
  Pionacercus vatrax: {rank: species, parent: Pionacercus, checked: EA, code: "24650821", maitland: "24650821", nbn: ["NBNSYS0100014574"]}
  Pseudofeltria: {rank: genus, parent: Pionidae, checked: EA, code: "24651000", maitland: "24651000", nbn: ["NBNSYS0000137008", "NHMSYS0020703498"]}
  Pseudofeltria scourfieldi: {rank: species, parent: Pseudofeltria, checked: EA, code: "24651001", maitland: "24651001", nbn: ["NBNSYS0000033043", "NHMSYS0020703499"]}
  Aturidae: {rank: family, parent: Hygrobatoidea, checked: EA, code: "24660000", maitland: "24660000", nbn: ["NBNSYS0000159468"]}
  Aturus: {rank: genus, parent: Aturidae, checked: EA, code: "24660700", maitland: "24660700", nbn: ["NBNSYS0000130694", "NHMSYS0020703418"]}
  Aturus brachypus: {rank: species, parent: Aturus, checked: EA, code: "24660701", maitland: "24660701", nbn: ["NBNSYS0000033047", "NHMSYS0020703419"]}
  Aturus crinitus: {rank: species, parent: Aturus, checked: EA, code: "24660702", maitland: "24660702", nbn: ["NBNSYS0000033048", "NHMSYS0020703420"]}
  Aturus intermedius: {rank: species, parent: Aturus, checked: EA, code: "24660703", maitland: "24660703", nbn: ["NBNSYS0000033049", "NHMSYS0020703421"]}
  Aturus scaber: {rank: species, parent: Aturus, checked: EA, code: "24660704", maitland: "24660704", nbn: ["NBNSYS0100009593"]}
  Brachypoda: {rank: genus, parent: Aturidae, checked: EA, code: "24660400", maitland: "24660400", nbn: ["NBNSYS0100009707", "NBNSYS0100009708", "NBNSYS0100009709", "NHMSYS0020930633"]}
  Brachypoda versicolor: {rank: species, parent: Brachypoda, checked: EA, code: "24660411", maitland: "24660411", nbn: ["NBNSYS0100009711", "NHMSYS0020926651"]}
  Brachypoda celeripes: {rank: species, parent: Brachypoda, checked: EA, code: "24660421", maitland: "24660421", nbn: ["NBNSYS0100009710"]}
  Barbaxonella: {rank: genus, parent: Aturidae, checked: EA, code: "24660100", maitland: "24660100", nbn: ["NBNSYS0000130776", "NHMSYS0020703422"]}
  Barbaxonella angulata: {rank: species, parent: Barbaxonella, checked: EA, code: "24660101", maitland: "24660101", nbn: ["NBNSYS0000033044", "NHMSYS0020703423"]}
  Albaxona: {rank: genus, parent: Aturidae, checked: EA, code: "24660200", maitland: "24660200", nbn: ["NBNSYS0000130081", "NBNSYS0100009292", "NHMSYS0020703407"]}
  Albaxona lundbladi: {rank: species, parent: Albaxona, checked: EA, code: "24660221", maitland: "24660221", nbn: ["NBNSYS0000033045", "NHMSYS0020703408"]}
  Axonopsis: {rank: genus, parent: Aturidae, checked: EA, code: "24660300", maitland: "24660300", nbn: ["NBNSYS0100009636", "NBNSYS0100009637", "NBNSYS0100009638", "NHMSYS0020930619"]}
  Axonopsis complanata: {rank: species, parent: Axonopsis, checked: EA, code: "24660311", maitland: "24660311", nbn: ["NBNSYS0100009639"]}
  Axonopsis romijni: {rank: species, parent: Axonopsis, checked: EA, code: "24660321", maitland: "24660321", nbn: ["NBNSYS0100009640"]}
  Ljania: {rank: genus, parent: Aturidae, checked: EA, code: "24660500", maitland: "24660500", nbn: ["NBNSYS0100012830", "NHMSYS0020930762"]}
  Ljania bipapillata: {rank: species, parent: Ljania, checked: EA, code: "24660501", maitland: "24660501", nbn: ["NBNSYS0100012831"]}
  Lethaxona: {rank: genus, parent: Aturidae, checked: EA, code: "24660600", maitland: "24660600", nbn: ["NBNSYS0000134525", "NBNSYS0100012796", "NHMSYS0020703467"]}
  Lethaxona cavifrons: {rank: species, parent: Lethaxona, checked: EA, code: "24660611", maitland: "24660611", nbn: ["NBNSYS0000033046", "NHMSYS0020703468"]}
  Kongsbergia: {rank: genus, parent: Aturidae, checked: EA, code: "24660800", maitland: "24660800", nbn: ["NBNSYS0000134253", "NBNSYS0100012651", "NHMSYS0020703463"]}
  Kongsbergia clypeata: {rank: species, parent: Kongsbergia, checked: EA, code: "24660811", maitland: "24660811", nbn: ["NBNSYS0000033050", "NHMSYS0020703464"]}
  Kongsbergia largaiollii: {rank: species, parent: Kongsbergia, checked: EA, code: "24660812", maitland: "24660812", nbn: ["NBNSYS0000033051", "NHMSYS0020703465"], synonyms: [Kongsbergia largaiolli]}
  Kongsbergia materna: {rank: species, parent: Kongsbergia, checked: EA, code: "24660813", maitland: "24660813", nbn: ["NBNSYS0100012652"]}
  Kongsbergia vietsi: {rank: species, parent: Kongsbergia, checked: EA, code: "24660814", maitland: "24660814", nbn: ["NBNSYS0000033052", "NHMSYS0020703466"]}
  Albia: {rank: genus, parent: Aturidae, checked: EA, code: "24660900", maitland: "24660900", nbn: ["NBNSYS0100009295", "NHMSYS0021310276"]}
  Albia stationis: {rank: species, parent: Albia, checked: EA, code: "24660901", maitland: "24660901", nbn: ["NBNSYS0100009296"]}
  Arrenuroidea: {rank: superfamily, parent: Hydracarina, checked: EA, code: "24700000", maitland: "24700000", nbn: ["NBNSYS0100009464"]}
  Mideidae: {rank: family, parent: Arrenuroidea, checked: EA, code: "24710000", maitland: "24710000", nbn: ["NBNSYS0000160426"]}
  Midea: {rank: genus, parent: Mideidae, checked: EA, code: "24710100", maitland: "24710100", nbn: ["NBNSYS0000135194", "NHMSYS0020703472"]}
  Midea orbiculata: {rank: species, parent: Midea, checked: EA, code: "24710101", maitland: "24710101", nbn: ["NBNSYS0000033053", "NHMSYS0020703473"]}
  Mideopsidae: {rank: family, parent: Arrenuroidea, checked: EA, code: "24730000", maitland: "24730000", nbn: ["NBNSYS0000160427"]}
  Mideopsis: {rank: genus, parent: Mideopsidae, checked: EA, code: "24730100", maitland: "24730100", nbn: ["NBNSYS0000135195", "NBNSYS0100013185", "NBNSYS0100013186", "NHMSYS0021310041"]}
  Mideopsis crassipes: {rank: species, parent: Mideopsis, checked: EA, code: "24730111", maitland: "24730111", nbn: ["NBNSYS0100013187"]}
  Mideopsis orbicularis: {rank: species, parent: Mideopsis, checked: EA, code: "24730112", maitland: "24730112", nbn: ["NBNSYS0100013188"]}
  Mideopsis willmanni: {rank: species, parent: Mideopsis, checked: EA, code: "24730121", maitland: "24730121", nbn: ["NBNSYS0000033055", "NHMSYS0020703475"]}
  Arrenuridae: {rank: family, parent: Arrenuroidea, checked: EA, code: "24770000", maitland: "24770000", nbn: ["NBNSYS0100009463"]}
  Arrenurus: {rank: genus, parent: Arrenuridae, checked: EA, code: "24770100", maitland: "24770100", nbn: ["NBNSYS0100009465", "NBNSYS0100009466", "NBNSYS0100009467", "NBNSYS0100009469", "NBNSYS0100009468", "NHMSYS0021310246"]}
  Arrenurus luteus: {rank: species, parent: Arrenurus, checked: EA, code: "24770101", maitland: "24770101", nbn: ["NBNSYS0100009501"]}
  Arrenurus mollis: {rank: species, parent: Arrenurus, checked: EA, code: "24770102", maitland: "24770102", nbn: ["NBNSYS0100009505"]}
  Arrenurus abbreviator: {rank: species, parent: Arrenurus, checked: EA, code: "24770111", maitland: "24770111", nbn: ["NBNSYS0100009470"]}
  Arrenurus affinis: {rank: species, parent: Arrenurus, checked: EA, code: "24770112", maitland: "24770112", nbn: ["NBNSYS0100009472"]}
  Arrenurus albator: {rank: species, parent: Arrenurus, checked: EA, code: "24770113", maitland: "24770113", nbn: ["NBNSYS0100009473"]}
  Arrenurus batillifer: {rank: species, parent: Arrenurus, checked: EA, code: "24770114", maitland: "24770114", nbn: ["NBNSYS0100009474"]}
  Arrenurus bicuspidator: {rank: species, parent: Arrenurus, checked: EA, code: "24770115", maitland: "24770115", nbn: ["NBNSYS0100009475"]}
  Arrenurus bruzelii: {rank: species, parent: Arrenurus, checked: EA, code: "24770116", maitland: "24770116", nbn: ["NBNSYS0100009480"], synonyms: [Arrenurus bruzeli]}
  Arrenurus claviger: {rank: species, parent: Arrenurus, checked: EA, code: "24770117", maitland: "24770117", nbn: ["NBNSYS0100009482"]}
  Arrenurus compactus: {rank: species, parent: Arrenurus, checked: EA, code: "24770118", maitland: "24770118", nbn: ["NBNSYS0100009483"]}
  Arrenurus crassicaudatus: {rank: species, parent: Arrenurus, checked: EA, code: "24770119", maitland: "24770119", nbn: ["NBNSYS0100009484"]}
  Arrenurus crenatus: {rank: species, parent: Arrenurus, checked: EA, code: "2477011A", maitland: "24770121", nbn: ["NBNSYS0100009485"]}
  Arrenurus cuspidifer: {rank: species, parent: Arrenurus, checked: EA, code: "2477011B", maitland: "24770122", nbn: ["NBNSYS0100009487"]}
  Arrenurus fimbriatus: {rank: species, parent: Arrenurus, checked: EA, code: "2477011C", maitland: "24770123", nbn: ["NBNSYS0100009490"]}
  Arrenurus latus: {rank: species, parent: Arrenurus, checked: EA, code: "2477011D", maitland: "24770124", nbn: ["NBNSYS0100009498"]}
  Arrenurus leuckarti: {rank: species, parent: Arrenurus, checked: EA, code: "2477011E", maitland: "24770125", nbn: ["NBNSYS0100009499"]}
  Arrenurus maculator: {rank: species, parent: Arrenurus, checked: EA, code: "2477011F", maitland: "24770126", nbn: ["NBNSYS0100009502"]}
  Arrenurus neumani: {rank: species, parent: Arrenurus, checked: EA, code: "2477011G", maitland: "24770127", nbn: ["NBNSYS0100009507"]}
  Arrenurus nobilis: {rank: species, parent: Arrenurus, checked: EA, code: "2477011H", maitland: "24770128", nbn: ["NBNSYS0100009508"]}
  Arrenurus ornatus: {rank: species, parent: Arrenurus, checked: EA, code: "2477011J", maitland: "24770129", nbn: ["NBNSYS0100009512"]}
  Arrenurus robustus: {rank: species, parent: Arrenurus, checked: EA, code: "2477011K", maitland: "24770131", nbn: ["NBNSYS0100009515"]}
  Arrenurus tricuspidator: {rank: species, parent: Arrenurus, checked: EA, code: "2477011L", maitland: "24770132", nbn: ["NBNSYS0100009522"]}
  Arrenurus virens: {rank: species, parent: Arrenurus, checked: EA, code: "2477011M", maitland: "24770133", nbn: ["NBNSYS0100009524"]}
  Arrenurus adnatus: {rank: species, parent: Arrenurus, checked: EA, code: "24770141", maitland: "24770141", nbn: ["NBNSYS0100009471"]}
  Arrenurus buccinator: {rank: species, parent: Arrenurus, checked: EA, code: "24770142", maitland: "24770142", nbn: ["NBNSYS0100009481"]}
  Arrenurus curtus: {rank: species, parent: Arrenurus, checked: EA, code: "24770103", maitland: "24770143", nbn: ["NBNSYS0100009486"]}
  Arrenurus cylindratus: {rank: species, parent: Arrenurus, checked: EA, code: "24770144", maitland: "24770144", nbn: ["NBNSYS0100009488"]}
  Arrenurus geminus: {rank: species, parent: Arrenurus, maitland: "24770145", nbn: ["NBNSYS0100009489"], synonyms: [Arrenurus eugeminus]}
  Arrenurus globator: {rank: species, parent: Arrenurus, checked: EA, code: "24770146", maitland: "24770146", nbn: ["NBNSYS0100009493"]}
  Arrenurus stjoerdalensis: {rank: species, parent: Arrenurus, maitland: "24770147", nbn: ["NBNSYS0100009495"], synonyms: [Arrenurus insperatus]}
  Arrenurus mediorotundatus: {rank: species, parent: Arrenurus, checked: EA, code: "24770148", maitland: "24770148", nbn: ["NBNSYS0100009503"]}
  Arrenurus membranator: {rank: species, parent: Arrenurus, checked: EA, code: "24770149", maitland: "24770149", nbn: ["NBNSYS0100009504"]}
  Arrenurus muelleri: {rank: species, parent: Arrenurus, maitland: "24770151", nbn: ["NBNSYS0100009506"], synonyms: [Arrenurus mulleri]}
  Arrenurus pyriformis: {rank: species, parent: Arrenurus, checked: EA, code: "2477014B", maitland: "24770152", nbn: ["NBNSYS0100009514"]}
  Arrenurus scourfieldi: {rank: species, parent: Arrenurus, checked: EA, code: "2477014C", maitland: "24770153", nbn: ["NBNSYS0100009516"]}
  Arrenurus securiformis: {rank: species, parent: Arrenurus, checked: EA, code: "2477014D", maitland: "24770154", nbn: ["NBNSYS0100009518"]}
  Arrenurus soari: {rank: species, parent: Arrenurus, checked: EA, code: "2477014E", maitland: "24770156", nbn: ["NBNSYS0100009520"]}
  Arrenurus zachariae: {rank: species, parent: Arrenurus, checked: EA, code: "2477014F", maitland: "24770157", nbn: ["NBNSYS0100009525"]}
  Arrenurus fontinalis: {rank: species, parent: Arrenurus, checked: EA, code: "24770161", maitland: "24770161", nbn: ["NBNSYS0100009491"]}
  Arrenurus knauthei: {rank: species, parent: Arrenurus, checked: EA, code: "24770162", maitland: "24770162", nbn: ["NBNSYS0100009497"]}
  Arrenurus nodosus: {rank: species, parent: Arrenurus, checked: EA, code: "24770163", maitland: "24770163", nbn: ["NBNSYS0100009509"]}
  Arrenurus stecki: {rank: species, parent: Arrenurus, checked: EA, code: "24770164", maitland: "24770164", nbn: ["NBNSYS0100009521"]}
  Arrenurus truncatellus: {rank: species, parent: Arrenurus, checked: EA, code: "24770165", maitland: "24770165", nbn: ["NBNSYS0100009523"]}
  Arrenurus bifidicodulus: {rank: species, parent: Arrenurus, checked: EA, code: "24770171", maitland: "24770171", nbn: ["NBNSYS0100009476"]}
  Arrenurus bipapillosus: {rank: species, parent: Arrenurus, checked: EA, code: "24770172", maitland: "24770172", nbn: ["NBNSYS0100009477"]}
  Arrenurus biscissus: {rank: species, parent: Arrenurus, checked: EA, code: "24770173", maitland: "24770173", nbn: ["NBNSYS0100009478"]}
  Arrenurus britannorum: {rank: species, parent: Arrenurus, checked: EA, code: "24770174", maitland: "24770174", nbn: ["NBNSYS0100009479"]}
  Arrenurus forpicatus: {rank: species, parent: Arrenurus, checked: EA, code: "24770175", maitland: "24770175", nbn: ["NBNSYS0100009492"]}
  Arrenurus inexploratus: {rank: species, parent: Arrenurus, checked: EA, code: "24770176", maitland: "24770176", nbn: ["NBNSYS0100009494"]}
  Arrenurus integrator: {rank: species, parent: Arrenurus, checked: EA, code: "24770177", maitland: "24770177", nbn: ["NBNSYS0100009496"]}
  Arrenurus longiusculus: {rank: species, parent: Arrenurus, checked: EA, code: "24770178", maitland: "24770178", nbn: ["NBNSYS0100009500"]}
  Arrenurus novus: {rank: species, parent: Arrenurus, checked: EA, code: "24770179", maitland: "24770179", nbn: ["NBNSYS0100009510"]}
  Arrenurus octagonus: {rank: species, parent: Arrenurus, checked: EA, code: "2477017A", maitland: "24770181", nbn: ["NBNSYS0100009511"]}
  Arrenurus perforatus: {rank: species, parent: Arrenurus, checked: EA, code: "2477017B", maitland: "24770182", nbn: ["NBNSYS0100009513"]}
  Arrenurus sculptus: {rank: species, parent: Arrenurus, checked: EA, code: "2477017C", maitland: "24770183", nbn: ["NBNSYS0100009517"]}
  Arrenurus sinuator: {rank: species, parent: Arrenurus, checked: EA, code: "2477017D", maitland: "24770184", nbn: ["NBNSYS0100009519"]}
  Momoniidae: {rank: family, parent: Arrenuroidea, checked: EA, code: "24720000", maitland: "24720000", nbn: ["NBNSYS0000160445"], synonyms: [Momonidae]}
  Momonia: {rank: genus, parent: Momoniidae, checked: EA, code: "24720100", maitland: "24720100", nbn: ["NBNSYS0100013209", "NBNSYS0100013210", "NHMSYS0020930780"]}
  Momonia falcipalpis: {rank: species, parent: Momonia, checked: EA, code: "24720111", maitland: "24720111", nbn: ["NBNSYS0100013211"]}
  Stygomomonia: {rank: genus, parent: Momoniidae, checked: EA, code: "24720200", maitland: "24720200", nbn: ["NBNSYS0000138102", "NHMSYS0020703502"]}
  Stygomomonia latipes: {rank: species, parent: Stygomomonia, checked: EA, code: "24720211", maitland: "24720211", nbn: ["NBNSYS0000033054", "NHMSYS0020703503"]}
  Neoacaridae: {rank: family, parent: Arrenuroidea, checked: EA, code: "24740000", maitland: "24740000", nbn: ["NBNSYS0000160511"]}
  Neoacarus: {rank: genus, parent: Neoacaridae, checked: EA, code: "24740100", maitland: "24740100", nbn: ["NBNSYS0000135526", "NHMSYS0020703481"]}
  Neoacarus hibernicus: {rank: species, parent: Neoacarus, checked: EA, code: "24740101", maitland: "24740101", nbn: ["NBNSYS0000033056", "NHMSYS0020703482"]}
  Athienemanniidae: {rank: family, parent: Arrenuroidea, checked: EA, code: "24750000", maitland: "24750000", nbn: ["NBNSYS0000159464", "NHMSYS0021284919"], synonyms: [Athienemannidae]}
  Chelomideopsis: {rank: genus, parent: Athienemanniidae, checked: EA, code: "24750100", maitland: "24750100", nbn: ["NBNSYS0000131526", "NHMSYS0020703429"]}
  Chelomideopsis annemiae: {rank: species, parent: Chelomideopsis, checked: EA, code: "24750101", maitland: "24750101", nbn: ["NBNSYS0000033057", "NHMSYS0020703430"]}
  Mundamella: {rank: genus, parent: Athienemanniidae, checked: EA, code: "24750200", maitland: "24750200", nbn: ["NBNSYS0000135341", "NHMSYS0021310066"]}
  Mundamella germanica: {rank: species, parent: Mundamella, checked: EA, code: "24750201", maitland: "24750201", nbn: ["NBNSYS0000033058", "NHMSYS0020703478"]}
  Hungarohydracaridae: {rank: family, parent: Arrenuroidea, checked: EA, code: "24760000", maitland: "24760000", nbn: ["NBNSYS0000160181"]}
  Hungarohydracarus: {rank: genus, parent: Hungarohydracaridae, checked: EA, code: "24760100", maitland: "24760100", nbn: ["NBNSYS0000133914", "NHMSYS0020703455"]}
  Hungarohydracarus subterraneus: {rank: species, parent: Hungarohydracarus, checked: EA, code: "24760101", maitland: "24760101", nbn: ["NBNSYS0000100132", "NHMSYS0020703456"]}
  Halacaridae: {rank: family, parent: Hydracarina, checked: EA, code: "24810000", maitland: "24800000", nbn: ["NBNSYS0000160107", "NBNSYS0000160320", "NHMSYS0021049473"], synonyms: [Limnohalacaridae]}
  Porohalacarus: {rank: genus, parent: Halacaridae, maitland: "24810100", nbn: ["NHMSYS0020930839"], synonyms: [Porochalacarus]}
  Porohalacarus alpinus: {rank: species, parent: Porohalacarus, maitland: "24810101", nbn: ["NHMSYS0020926643"], synonyms: [Porochalacarus alpinus]}
  Lobohalacarus: {rank: genus, parent: Halacaridae, checked: EA, code: "24810200", maitland: "24810200", nbn: ["NBNSYS0000134691", "NHMSYS0020703469"]}
  Lobohalacarus gallicus: {rank: species, parent: Lobohalacarus, checked: EA, code: "24810201", maitland: "24810201", nbn: ["NBNSYS0100012835"]}
  Lobohalacarus weberi: {rank: species, parent: Lobohalacarus, checked: EA, code: "24810202", maitland: "24810202", nbn: ["NBNSYS0000100146", "NHMSYS0020703470"]}
  Limnohalacarus: {rank: genus, parent: Halacaridae, checked: EA, code: "24810300", maitland: "24810300", nbn: ["NBNSYS0100012818", "NHMSYS0020930758"]}
  Limnohalacarus wackeri: {rank: species, parent: Limnohalacarus, checked: EA, code: "24810301", maitland: "24810301", nbn: ["NBNSYS0100012819"]}
  Soldanellonyx: {rank: genus, parent: Halacaridae, checked: EA, code: "24810400", maitland: "24810400", nbn: ["NBNSYS0100015268", "NHMSYS0020930879"]}
  Soldanellonyx chappuisi: {rank: species, parent: Soldanellonyx, checked: EA, code: "24810401", maitland: "24810401", nbn: ["NBNSYS0100015269"]}
  Soldanellonyx monardi: {rank: species, parent: Soldanellonyx, checked: EA, code: "24810402", maitland: "24810402", nbn: ["NBNSYS0100015270"]}
  Soldanellonyx visurgis: {rank: species, parent: Soldanellonyx, checked: SEPA, code: "24810403", maitland: "24810403"}
  Parasoldanellonyx: {rank: genus, parent: Halacaridae, checked: EA, code: "24810500", maitland: "24810500", nbn: ["NBNSYS0000136130", "NHMSYS0021310016"]}
  Parasoldanellonyx parviscutatus: {rank: species, parent: Parasoldanellonyx, checked: EA, code: "24810501", maitland: "24810501", nbn: ["NBNSYS0000033061", "NHMSYS0020703486"]}
  Porolohmannella: {rank: genus, parent: Halacaridae, checked: EA, code: "24810600", maitland: "24810600", nbn: ["NBNSYS0000136851", "NHMSYS0021310156"]}
  Porolohmannella violacea: {rank: species, parent: Porolohmannella, checked: EA, code: "24810601", maitland: "24810601", nbn: ["NBNSYS0000033062", "NHMSYS0020703497"]}
  Sarcoptiformes: {rank: order, parent: Acari}
  Oribatida: {rank: suborder, parent: Sarcoptiformes, code: "25000000", maitland: "25000000", nbn: ["NBNSYS0100014071"], synonyms: [Oribatei, Cryptostigmata]}
  Hydrozetoidea: {rank: superfamily, parent: Oribatida, checked: EA, code: "25200000", maitland: "25200000", nbn: ["NBNSYS0100012534", "NHMSYS0000865060"]}
  Hydrozetidae: {rank: family, parent: Hydrozetoidea, checked: EA, code: "25210000", maitland: "25210000", nbn: ["NBNSYS0100012533", "NHMSYS0000865059"]}
  Hydrozetes: {rank: genus, parent: Hydrozetidae, checked: EA, code: "25210100", maitland: "25210100", nbn: ["NBNSYS0100012530", "NHMSYS0000865056"]}
  Hydrozetes lacustris: {rank: species, parent: Hydrozetes, checked: EA, code: "25210101", maitland: "25210101", nbn: ["NBNSYS0100012531", "NHMSYS0000865057"]}
  Hydrozetes lemnae: {rank: species, parent: Hydrozetes, checked: EA, code: "25210102", maitland: "25210102", nbn: ["NBNSYS0100012532", "NHMSYS0000865058"]}
  Limnozetidae: {rank: family, parent: Oribatida}
  Limnozetes: {rank: genus, parent: Limnozetidae}
  Liacaroidea: {rank: superfamily, parent: Oribatida, checked: EA, code: "25100000", maitland: "25100000", nbn: ["NBNSYS0100012797"]}
  Astegistidae: {rank: family, parent: Liacaroidea, checked: EA, code: "25110000", maitland: "25110000", nbn: ["NBNSYS0100009561", "NHMSYS0000864860"]}
  Astegistes: {rank: genus, parent: Astegistidae, checked: EA, code: "25110100", maitland: "25110100", nbn: ["NBNSYS0100009559", "NHMSYS0000864858"]}
  Astegistes pilosus: {rank: species, parent: Astegistes, checked: EA, code: "25110101", maitland: "25110101", nbn: ["NBNSYS0100009560", "NHMSYS0000864859"]}
  Ceratozetoidea: {rank: superfamily, parent: Oribatida, checked: EA, code: "25300000", maitland: "25300000", nbn: ["NBNSYS0100009947", "NHMSYS0000864927"]}
  Ceratozetidae: {rank: family, parent: Ceratozetoidea, checked: EA, code: "25310000", maitland: "25310000", nbn: ["NBNSYS0100009946", "NHMSYS0000864926"]}
  Ceratozetes: {rank: genus, parent: Ceratozetidae, checked: EA, code: "25310100", maitland: "25310100", nbn: ["NBNSYS0100009944", "NHMSYS0000864921"]}
  Ceratozetes furcatus: {rank: species, parent: Ceratozetes, checked: EA, code: "25310101", maitland: "25310101", nbn: ["NBNSYS0100009945"]}
  Araneae: {rank: order, parent: Arachnida, code: "26000000", maitland: "26000000", nbn: ["NBNSYS0000159415"], synonyms: [Araneida]}
  Dictynidae: {rank: family, parent: Araneae}
  Argyroneta: {rank: genus, parent: Dictynidae, code: "26010100", maitland: "26010100", nbn: ["NBNSYS0000130529", "NHMSYS0020706350"], synonyms: [Argyronetidae]}
  Argyroneta aquatica: {rank: species, parent: Argyroneta, checked: EA, code: "26010101", maitland: "26010101", nbn: ["NBNSYS0000008833"]}
  Pisauridae: {rank: family, parent: Araneae, checked: EA, nbn: ["NBNSYS0000160723"]}
  Dolomedes: {rank: genus, parent: Pisauridae, checked: EA, nbn: ["NBNSYS0000132588", "NHMSYS0020706384"]}
  Dolomedes fimbriatus: {rank: species, parent: Dolomedes}
  Dolomedes plantarius: {rank: species, parent: Dolomedes, checked: EA, nbn: ["NBNSYS0000008832"]}
  Lycosidae: {rank: family, parent: Araneae}
  Pirata: {rank: genus, parent: Lycosidae}
