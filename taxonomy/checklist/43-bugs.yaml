format: 1
title: Water bugs
credit: >-
  Names and hierarchy are model-compiled. Furse codes, Maitland codes and NBN keys are from
  aquaMetrics/rict (MIT or GPL-3) and SEPA's taxon dictionary in
  aquaMetrics/macroinvertebrateMetrics (MIT, Scottish Environment Protection Agency). Further NBN
  keys are from Environment Agency data in APEM-LTD/hetoolkit (Open Government Licence 3.0).
taxa:
  Hemiptera: {rank: order, parent: Insecta, code: "43000000", maitland: "43000000", nbn: ["NBNSYS0000042273"]}
  Sternorrhyncha: {rank: suborder, parent: Hemiptera}
  Aphididae: {rank: family, parent: Sternorrhyncha, nbn: ["NBNSYS0000050022"]}
  Heteroptera: {rank: suborder, parent: Hemiptera}
  Gerromorpha: {rank: infraorder, parent: Heteroptera}
  Mesoveliidae: {rank: family, parent: Gerromorpha, code: "43110000", maitland: "43110000", nbn: ["NBNSYS0100013065", "NBNSYS0100013072"]}
  Mesovelia: {rank: genus, parent: Mesoveliidae, code: "43110100", maitland: "43110100", nbn: ["NBNSYS0000135074"]}
  Mesovelia furcata: {rank: species, parent: Mesovelia, code: "43110101", maitland: "43110101", nbn: ["NBNSYS0000010354"]}
  Hebridae: {rank: family, parent: Gerromorpha, code: "43120000", maitland: "43120000", nbn: ["NBNSYS0000160130"]}
  Hebrus: {rank: genus, parent: Hebridae, code: "43120100", maitland: "43120100", nbn: ["NBNSYS0000133667"]}
  Hebrus pusillus: {rank: species, parent: Hebrus, code: "43120111", maitland: "43120111", nbn: ["NBNSYS0000010355"]}
  Hebrus ruficeps: {rank: species, parent: Hebrus, code: "43120121", maitland: "43120121", nbn: ["NBNSYS0000010356"]}
  Hydrometridae: {rank: family, parent: Gerromorpha, code: "43210000", maitland: "43210000", nbn: ["NBNSYS0000160190"]}
  Hydrometra: {rank: genus, parent: Hydrometridae, code: "43210100", maitland: "43210100", nbn: ["NBNSYS0000041647"]}
  Hydrometra gracilenta: {rank: species, parent: Hydrometra, code: "43210101", maitland: "43210101", nbn: ["NBNSYS0000010357"]}
  Hydrometra stagnorum: {rank: species, parent: Hydrometra, code: "43210102", maitland: "43210102", nbn: ["NBNSYS0000010358"]}
  Veliidae: {rank: family, parent: Gerromorpha, code: "43220000", maitland: "43220000", nbn: ["NBNSYS0000040171"]}
  Microvelia: {rank: genus, parent: Veliidae, code: "43220200", maitland: "43220200", nbn: ["NBNSYS0000135192"]}
  Microvelia buenoi: {rank: species, parent: Microvelia, code: "43220203", maitland: "43220203", nbn: ["NBNSYS0000151698"], synonyms: [Microvelia umbricola]}
  Microvelia pygmaea: {rank: species, parent: Microvelia, code: "43220201", maitland: "43220201", nbn: ["NBNSYS0000010361"]}
  Microvelia reticulata: {rank: species, parent: Microvelia, code: "43220202", maitland: "43220202", nbn: ["NBNSYS0000010362"]}
  Velia: {rank: genus, parent: Veliidae, code: "43220100", maitland: "43220100", nbn: ["NBNSYS0000138826"]}
  Velia caprai: {rank: species, parent: Velia, code: "43220111", maitland: "43220111", nbn: ["NBNSYS0000010359"]}
  Velia saulii: {rank: species, parent: Velia, code: "43220112", maitland: "43220112", nbn: ["NBNSYS0000010360"]}
  Gerridae: {rank: family, parent: Gerromorpha, code: "43230000", maitland: "43230000", nbn: ["NBNSYS0000040170"]}
  Gerris: {rank: genus group, parent: Gerridae, code: "43230100", maitland: "43230100", nbn: ["NBNSYS0000039894"], synonyms: [Gerris group]}
  Gerris argentatus: {rank: species, parent: Gerris, code: "43230111", maitland: "43230111", nbn: ["NBNSYS0000010368"]}
  Gerris costae: {rank: species, parent: Gerris, code: "43230112", maitland: "43230112", nbn: ["NBNSYS0000010364"], synonyms: [Gerris costai]}
  Gerris gibbifer: {rank: species, parent: Gerris, code: "43230113", maitland: "43230113", nbn: ["NBNSYS0000010367"]}
  Gerris lacustris: {rank: species, parent: Gerris, code: "43230114", maitland: "43230114", nbn: ["NBNSYS0000010369"]}
  Gerris lateralis: {rank: species, parent: Gerris, code: "43230115", maitland: "43230115", nbn: ["NBNSYS0000010365"]}
  Gerris odontogaster: {rank: species, parent: Gerris, code: "43230116", maitland: "43230116", nbn: ["NBNSYS0000010370"]}
  Gerris thoracicus: {rank: species, parent: Gerris, code: "43230117", maitland: "43230117", nbn: ["NBNSYS0000010366"]}
  Aquarius: {rank: genus, parent: Gerris, code: "43230300", maitland: "43230300", nbn: ["NHMSYS0020308949"]}
  Aquarius najas: {rank: species, parent: Aquarius, code: "43230301", maitland: "43230121", nbn: ["NBNSYS0100012076", "NBNSYS0100012083", "NHMSYS0000527503"], synonyms: [Gerris najas]}
  Aquarius paludum: {rank: species, parent: Aquarius, code: "43230302", maitland: "43230302", nbn: ["NHMSYS0000527504"], synonyms: [Gerris paludum]}
  Limnoporus: {rank: genus, parent: Gerris, code: "43230200", maitland: "43230200", nbn: ["NHMSYS0020309364"]}
  Limnoporus rufoscutellatus: {rank: species, parent: Limnoporus, code: "43230201", maitland: "43230201", nbn: ["NHMSYS0000527550"], synonyms: [Gerris rufoscutellatus]}
  Leptopodomorpha: {rank: infraorder, parent: Heteroptera}
  Saldidae: {rank: family, parent: Leptopodomorpha}
  Nepomorpha: {rank: infraorder, parent: Heteroptera}
  Nepidae: {rank: family, parent: Nepomorpha, code: "43310000", maitland: "43310000", nbn: ["NBNSYS0000160516"]}
  Nepa: {rank: genus, parent: Nepidae, code: "43310100", maitland: "43310100", nbn: ["NBNSYS0000135571"]}
  Nepa cinerea: {rank: species, parent: Nepa, code: "43310101", maitland: "43310101", nbn: ["NBNSYS0000010374"]}
  Ranatra: {rank: genus, parent: Nepidae, code: "43310200", maitland: "43310200", nbn: ["NBNSYS0000137249"]}
  Ranatra linearis: {rank: species, parent: Ranatra, code: "43310201", maitland: "43310201", nbn: ["NBNSYS0000010375"]}
  Naucoridae (including Aphelocheiridae): {rank: family group, parent: Nepomorpha}
  Naucoridae: {rank: family, parent: Naucoridae (including Aphelocheiridae), code: "43410000", maitland: "43410000", nbn: ["NBNSYS0000160500"]}
  Ilyocoris: {rank: genus, parent: Naucoridae, code: "43410100", maitland: "43410100", nbn: ["NBNSYS0000134105"]}
  Ilyocoris cimicoides: {rank: species, parent: Ilyocoris, code: "43410101", maitland: "43410101", nbn: ["NBNSYS0000010376"], synonyms: [Naucoris cimicoides]}
  Naucoris: {rank: genus, parent: Naucoridae, code: "43410200", maitland: "43410200", nbn: ["NHMSYS0020063211"]}
  Naucoris maculatus: {rank: species, parent: Naucoris, code: "43410201", maitland: "43410201", nbn: ["NHMSYS0000583218"]}
  Aphelocheiridae: {rank: family, parent: Naucoridae (including Aphelocheiridae), code: "43420000", maitland: "43420000", nbn: ["NBNSYS0000159394"]}
  Aphelocheirus: {rank: genus, parent: Aphelocheiridae, code: "43420100", maitland: "43420100", nbn: ["NBNSYS0000130385"]}
  Aphelocheirus aestivalis: {rank: species, parent: Aphelocheirus, code: "43420101", maitland: "43420101", nbn: ["NBNSYS0000010377"], synonyms: [Aphelocheirus montandoni]}
  Notonectidae: {rank: family, parent: Nepomorpha, code: "43510000", maitland: "43510000", nbn: ["NBNSYS0000039904"]}
  Notonecta: {rank: genus, parent: Notonectidae, code: "43510100", maitland: "43510100", nbn: ["NBNSYS0000040177"]}
  Notonecta glauca: {rank: species, parent: Notonecta, code: "43510101", maitland: "43510101", nbn: ["NBNSYS0000010378"]}
  Notonecta maculata: {rank: species, parent: Notonecta, code: "43510102", maitland: "43510102", nbn: ["NBNSYS0000010381"]}
  Notonecta obliqua: {rank: species, parent: Notonecta, code: "43510103", maitland: "43510103", nbn: ["NBNSYS0000010380"]}
  Notonecta viridis: {rank: species, parent: Notonecta, code: "43510104", maitland: "43510104", nbn: ["NBNSYS0000152450"], synonyms: [Notonecta marmorea viridis]}
  Pleidae: {rank: family, parent: Nepomorpha, code: "43520000", maitland: "43520000", nbn: ["NBNSYS0000160743"]}
  Plea: {rank: genus, parent: Pleidae, code: "43520100", maitland: "43520100", nbn: ["NBNSYS0000136685"]}
  Plea minutissima: {rank: species, parent: Plea, code: "43520101", maitland: "43520101", nbn: ["NBNSYS0000154197"], synonyms: [Plea leachi]}
  Corixidae: {rank: family, parent: Nepomorpha, code: "43610000", maitland: "43610000", nbn: ["NBNSYS0000040176"]}
  Micronectinae: {rank: subfamily, parent: Corixidae, synonyms: [Micronectidae]}
  Micronecta: {rank: genus, parent: Micronectinae, code: "43610100", maitland: "43610100", nbn: ["NBNSYS0000051126"]}
  Micronecta griseola: {rank: species, parent: Micronecta, code: "43610123", maitland: "43610123", nbn: ["NHMSYS0020309456"]}
  Micronecta minutissima: {rank: species, parent: Micronecta, code: "43610121", maitland: "43610121", nbn: ["NBNSYS0000010384"]}
  Micronecta poweri: {rank: species, parent: Micronecta, code: "43610122", maitland: "43610122", nbn: ["NBNSYS0000010385"]}
  Micronecta scholtzi: {rank: species, parent: Micronecta, code: "43610111", maitland: "43610111", nbn: ["NBNSYS0000010383"]}
  Cymatiainae: {rank: subfamily, parent: Corixidae}
  Cymatia: {rank: genus, parent: Cymatiainae, code: "43610300", maitland: "43610300", nbn: ["NBNSYS0000132169"]}
  Cymatia bonsdorffii: {rank: species, parent: Cymatia, code: "43610301", maitland: "43610301", nbn: ["NBNSYS0000010386"], synonyms: [Cymatia bonsdorffi]}
  Cymatia coleoptrata: {rank: species, parent: Cymatia, code: "43610302", maitland: "43610302", nbn: ["NBNSYS0000010387"]}
  Cymatia rogenhoferi: {rank: species, parent: Cymatia, code: "43610303", maitland: "43610303", nbn: ["NHMSYS0020063202"]}
  Corixinae: {rank: subfamily, parent: Corixidae}
  Arctocorisa: {rank: genus, parent: Corixinae, code: "43610800", maitland: "43610800", nbn: ["NBNSYS0000130495"]}
  Arctocorisa carinata: {rank: species, parent: Arctocorisa, code: "43610801", maitland: "43610801", nbn: ["NBNSYS0000010400"]}
  Arctocorisa germari: {rank: species, parent: Arctocorisa, code: "43610802", maitland: "43610802", nbn: ["NBNSYS0000010401"]}
  Callicorixa: {rank: genus, parent: Corixinae, code: "43610500", maitland: "43610500", nbn: ["NBNSYS0000131135"]}
  Callicorixa praeusta: {rank: species, parent: Callicorixa, code: "43610501", maitland: "43610501", nbn: ["NBNSYS0000010389"]}
  Callicorixa wollastoni: {rank: species, parent: Callicorixa, code: "43610502", maitland: "43610502", nbn: ["NBNSYS0000010390"]}
  Corixa: {rank: genus, parent: Corixinae, code: "43610600", maitland: "43610600", nbn: ["NBNSYS0000050677"]}
  Corixa affinis: {rank: species, parent: Corixa, code: "43610601", maitland: "43610601", nbn: ["NBNSYS0000010394"]}
  Corixa dentipes: {rank: species, parent: Corixa, code: "43610602", maitland: "43610602", nbn: ["NBNSYS0000010391"]}
  Corixa iberica: {rank: species, parent: Corixa, code: "43610605", maitland: "43610605", nbn: ["NHMSYS0000527519"]}
  Corixa panzeri: {rank: species, parent: Corixa, code: "43610603", maitland: "43610603", nbn: ["NBNSYS0000010395"]}
  Corixa punctata: {rank: species, parent: Corixa, code: "43610604", maitland: "43610604", nbn: ["NBNSYS0000010393"]}
  Glaenocorisa: {rank: genus, parent: Corixinae, code: "43610400", maitland: "43610400", nbn: ["NBNSYS0100012092"]}
  Glaenocorisa propinqua: {rank: species, parent: Glaenocorisa, code: "43610401", maitland: "43610401", nbn: ["NBNSYS0100012093"]}
  Hesperocorixa: {rank: genus, parent: Corixinae, code: "43610700", maitland: "43610700", nbn: ["NBNSYS0000133791"]}
  Hesperocorixa castanea: {rank: species, parent: Hesperocorixa, code: "43610701", maitland: "43610701", nbn: ["NBNSYS0000010398"]}
  Hesperocorixa linnaei: {rank: species, parent: Hesperocorixa, code: "43610702", maitland: "43610702", nbn: ["NBNSYS0000010396"], synonyms: [Hesperocorixa linnei]}
  Hesperocorixa moesta: {rank: species, parent: Hesperocorixa, code: "43610703", maitland: "43610703", nbn: ["NBNSYS0000010399"]}
  Hesperocorixa sahlbergi: {rank: species, parent: Hesperocorixa, code: "43610704", maitland: "43610704", nbn: ["NBNSYS0000010397"]}
  Sigara: {rank: genus group, parent: Corixinae, code: "43610900", maitland: "43610900", nbn: ["NBNSYS0000137760"], synonyms: [Sigara group]}
  Sigara distincta: {rank: species, parent: Sigara, code: "43610921", maitland: "43610921", nbn: ["NBNSYS0000010404"]}
  Sigara falleni: {rank: species, parent: Sigara, code: "43610922", maitland: "43610922", nbn: ["NBNSYS0000010405"]}
  Sigara fallenoidea: {rank: species, parent: Sigara, code: "43610923", maitland: "43610923", nbn: ["NBNSYS0000010406"]}
  Sigara fossarum: {rank: species, parent: Sigara, code: "43610924", maitland: "43610924", nbn: ["NBNSYS0000010407"]}
  Sigara iactans: {rank: species, parent: Sigara, code: "43610926", maitland: "43610926", nbn: ["NHMSYS0020309836"]}
  Sigara lateralis: {rank: species, parent: Sigara, code: "43610941", maitland: "43610941", nbn: ["NBNSYS0000010409"]}
  Sigara limitata: {rank: species, parent: Sigara, code: "43610971", maitland: "43610971", nbn: ["NBNSYS0000010412"]}
  Sigara longipalis: {rank: species, parent: Sigara, code: "43610927", maitland: "43610927", nbn: ["NHMSYS0020309837"]}
  Sigara nigrolineata: {rank: species, parent: Sigara, code: "43610951", maitland: "43610951", nbn: ["NBNSYS0000010410"]}
  Sigara scotti: {rank: species, parent: Sigara, code: "43610925", maitland: "43610925", nbn: ["NBNSYS0000010408"]}
  Sigara selecta: {rank: species, parent: Sigara, code: "43610981", maitland: "43610981", nbn: ["NBNSYS0000010415"]}
  Sigara semistriata: {rank: species, parent: Sigara, code: "43610972", maitland: "43610972", nbn: ["NBNSYS0000010413"]}
  Sigara stagnalis: {rank: species, parent: Sigara, code: "43610982", maitland: "43610982", nbn: ["NBNSYS0000010416"]}
  Sigara venusta: {rank: species, parent: Sigara, code: "43610973", maitland: "43610973", nbn: ["NBNSYS0000010414"]}
  Sigara dorsalis group: {rank: species group, parent: Sigara, code: "43610910", maitland: "43610910", nbn: ["NBNSYS0100015230", "NBNSYS0100015237"], synonyms: [Sigara dorsalis/striata]}
  Sigara dorsalis: {rank: species, parent: Sigara dorsalis group, code: "43610911", maitland: "43610911", nbn: ["NBNSYS0000010402"]}
  Sigara striata: {rank: species, parent: Sigara dorsalis group, code: "43610912", maitland: "43610912", nbn: ["NBNSYS0000010403"]}
  Paracorixa: {rank: genus, parent: Sigara, code: "43611100", nbn: ["NBNSYS0100015234", "NHMSYS0020309617"]}
  Paracorixa concinna: {rank: species, parent: Paracorixa, code: "43611101", maitland: "43611101", nbn: ["NBNSYS0000010411", "NHMSYS0000527571"], synonyms: [Sigara concinna]}
