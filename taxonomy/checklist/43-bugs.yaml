format: 1
title: Water bugs
credit: >-
  `checked` names the agency whose dictionary has this name, within a taxon that holds it here too.
  Other names and places, and the ranks, are model-compiled. Names, synonyms and NBN keys draw on
  the Environment Agency's dictionary and data (Open Government Licence 3.0). Names, synonyms and
  codes draw on SEPA's dictionary (MIT) and aquaMetrics/rict (MIT or GPL-3). See docs/sources.md.
taxa:
  Hemiptera: {rank: order, parent: Insecta, code: "43000000", maitland: "43000000", nbn: ["NBNSYS0000042273", "NHMSYS0000841076"]}
  Sternorrhyncha: {rank: suborder, parent: Hemiptera}
  Aphidoidea: {rank: superfamily, parent: Sternorrhyncha}
  Aphididae: {rank: family, parent: Aphidoidea, checked: EA, nbn: ["NBNSYS0000050022", "NHMSYS0000560321"], synonyms: [Aphida, Aphidae]}
  Heteroptera: {rank: suborder, parent: Hemiptera}
  Gerromorpha: {rank: infraorder, parent: Heteroptera}
  Hebroidea: {rank: superfamily, parent: Gerromorpha, checked: EA, code: "43100000", maitland: "43100000", nbn: ["NBNSYS0100012409", "NHMSYS0020307799"]}
  Mesoveliidae: {rank: family, parent: Hebroidea, checked: EA, code: "43110000", maitland: "43110000", nbn: ["NBNSYS0100013072"], synonyms: [Mesovelidae]}
  Mesovelia: {rank: genus, parent: Mesoveliidae, checked: EA, code: "43110100", maitland: "43110100", nbn: ["NBNSYS0000135074", "NHMSYS0020309440"]}
  Mesovelia furcata: {rank: species, parent: Mesovelia, checked: EA, code: "43110101", maitland: "43110101", nbn: ["NBNSYS0000010354", "NHMSYS0000527551"]}
  Hebridae: {rank: family, parent: Hebroidea, checked: EA, code: "43120000", maitland: "43120000", nbn: ["NBNSYS0000160130"]}
  Hebrus: {rank: genus, parent: Hebridae, checked: EA, code: "43120100", maitland: "43120100", nbn: ["NBNSYS0000133667", "NBNSYS0100012410", "NBNSYS0100012411", "NHMSYS0020309290", "NHMSYS0020309291", "NHMSYS0020309293"]}
  Hebrus pusillus: {rank: species, parent: Hebrus, checked: EA, code: "43120111", maitland: "43120111", nbn: ["NBNSYS0000010355", "NHMSYS0020309292"]}
  Hebrus ruficeps: {rank: species, parent: Hebrus, checked: EA, code: "43120121", maitland: "43120121", nbn: ["NBNSYS0000010356", "NHMSYS0020309294"]}
  Gerroidea: {rank: superfamily, parent: Gerromorpha, checked: EA, code: "43200000", maitland: "43200000", nbn: ["NBNSYS0100012086", "NHMSYS0020307798"]}
  Hydrometridae: {rank: family, parent: Gerroidea, checked: EA, code: "43210000", maitland: "43210000", nbn: ["NBNSYS0000160190"]}
  Hydrometra: {rank: genus, parent: Hydrometridae, checked: EA, code: "43210100", maitland: "43210100", nbn: ["NBNSYS0000041647", "NHMSYS0020309327"]}
  Hydrometra gracilenta: {rank: species, parent: Hydrometra, checked: EA, code: "43210101", maitland: "43210101", nbn: ["NBNSYS0000010357", "NHMSYS0000527547"]}
  Hydrometra stagnorum: {rank: species, parent: Hydrometra, checked: EA, code: "43210102", maitland: "43210102", nbn: ["NBNSYS0000010358", "NHMSYS0000527548"]}
  Veliidae: {rank: family, parent: Gerroidea, checked: EA, code: "43220000", maitland: "43220000", nbn: ["NBNSYS0000040171"], synonyms: [Velidae]}
  Microvelia: {rank: genus, parent: Veliidae, checked: EA, code: "43220200", maitland: "43220200", nbn: ["NBNSYS0000135192", "NHMSYS0020309462"]}
  Microvelia buenoi: {rank: species, parent: Microvelia, code: "43220203", maitland: "43220203", nbn: ["NBNSYS0000151698", "NHMSYS0020309464"], synonyms: [Microvelia umbricola]}
  Microvelia pygmaea: {rank: species, parent: Microvelia, checked: EA, code: "43220201", maitland: "43220201", nbn: ["NBNSYS0000010361", "NHMSYS0020309465"]}
  Microvelia reticulata: {rank: species, parent: Microvelia, checked: EA, code: "43220202", maitland: "43220202", nbn: ["NBNSYS0000010362", "NHMSYS0020309466"]}
  Velia: {rank: genus, parent: Veliidae, checked: EA, code: "43220100", maitland: "43220100", nbn: ["NBNSYS0000138826", "NBNSYS0100016469", "NHMSYS0020309934", "NHMSYS0020309935"]}
  Velia caprai: {rank: species, parent: Velia, checked: EA, code: "43220111", maitland: "43220111", nbn: ["NBNSYS0000010359", "NHMSYS0020309936"]}
  Velia saulii: {rank: species, parent: Velia, checked: EA, code: "43220112", maitland: "43220112", nbn: ["NBNSYS0000010360", "NHMSYS0020309937"], synonyms: [Velia sauli]}
  Gerridae: {rank: family, parent: Gerroidea, checked: EA, code: "43230000", maitland: "43230000", nbn: ["NBNSYS0000040170"]}
  Gerris: {rank: genus group, parent: Gerridae, checked: EA, code: "43230100", maitland: "43230100", nbn: ["NBNSYS0000039894", "NBNSYS0100012081", "NHMSYS0020309250", "NHMSYS0020309251"], synonyms: [Gerris group]}
  Gerris argentatus: {rank: species, parent: Gerris, checked: EA, code: "43230111", maitland: "43230111", nbn: ["NBNSYS0000010368", "NHMSYS0020309252"]}
  Gerris costae: {rank: species, parent: Gerris, code: "43230112", maitland: "43230112", nbn: ["NBNSYS0000010364", "NHMSYS0020309253"], synonyms: [Gerris costai]}
  Gerris gibbifer: {rank: species, parent: Gerris, checked: EA, code: "43230113", maitland: "43230113", nbn: ["NBNSYS0000010367", "NHMSYS0020309254"]}
  Gerris lacustris: {rank: species, parent: Gerris, checked: EA, code: "43230114", maitland: "43230114", nbn: ["NBNSYS0000010369", "NHMSYS0020309255"]}
  Gerris lateralis: {rank: species, parent: Gerris, checked: EA, code: "43230115", maitland: "43230115", nbn: ["NBNSYS0000010365", "NHMSYS0020309259"]}
  Gerris odontogaster: {rank: species, parent: Gerris, checked: EA, code: "43230116", maitland: "43230116", nbn: ["NBNSYS0000010370", "NHMSYS0020309256"]}
  Gerris thoracicus: {rank: species, parent: Gerris, checked: EA, code: "43230117", maitland: "43230117", nbn: ["NBNSYS0000010366", "NHMSYS0020309257"]}
  Aquarius: {rank: genus, parent: Gerris, checked: SEPA, code: "43230300", maitland: "43230300", nbn: ["NHMSYS0020308949", "NBNSYS0100012080"]}
  Aquarius najas: {rank: species, parent: Aquarius, checked: SEPA, code: "43230301", maitland: "43230121", nbn: ["NBNSYS0100012083", "NHMSYS0000527503"], synonyms: [Gerris najas]}
  Aquarius paludum: {rank: species, parent: Aquarius, checked: SEPA, code: "43230302", maitland: "43230302", nbn: ["NHMSYS0000527504", "NBNSYS0100012084"], synonyms: [Gerris paludum]}
  Limnoporus: {rank: genus, parent: Gerris, checked: SEPA, code: "43230200", maitland: "43230200", nbn: ["NHMSYS0020309364", "NBNSYS0100012082"]}
  Limnoporus rufoscutellatus: {rank: species, parent: Limnoporus, checked: SEPA, code: "43230201", maitland: "43230201", nbn: ["NHMSYS0000527550", "NBNSYS0100012085"], synonyms: [Gerris rufoscutellatus]}
  Leptopodomorpha: {rank: infraorder, parent: Heteroptera}
  Saldidae: {rank: family, parent: Leptopodomorpha}
  Nepomorpha: {rank: infraorder, parent: Heteroptera}
  Nepoidea: {rank: superfamily, parent: Nepomorpha, checked: EA, code: "43300000", maitland: "43300000", nbn: ["NBNSYS0100013729", "NHMSYS0020307801"]}
  Nepidae: {rank: family, parent: Nepoidea, checked: EA, code: "43310000", maitland: "43310000", nbn: ["NBNSYS0000160516"]}
  Nepa: {rank: genus, parent: Nepidae, checked: EA, code: "43310100", maitland: "43310100", nbn: ["NBNSYS0000135571", "NHMSYS0020309513"]}
  Nepa cinerea: {rank: species, parent: Nepa, checked: EA, code: "43310101", maitland: "43310101", nbn: ["NBNSYS0000010374", "NHMSYS0000527563"], synonyms: [Nepa rubra]}
  Ranatra: {rank: genus, parent: Nepidae, checked: EA, code: "43310200", maitland: "43310200", nbn: ["NBNSYS0000137249", "NHMSYS0020309756"]}
  Ranatra linearis: {rank: species, parent: Ranatra, checked: EA, code: "43310201", maitland: "43310201", nbn: ["NBNSYS0000010375", "NHMSYS0020309758"]}
  Naucoroidea: {rank: superfamily, parent: Nepomorpha, checked: EA, code: "43400000", maitland: "43400000", nbn: ["NBNSYS0100013297", "NHMSYS0020307800"]}
  Naucoridae (including Aphelocheiridae): {rank: family group, parent: Naucoroidea}
  Naucoridae: {rank: family, parent: Naucoridae (including Aphelocheiridae), checked: EA, code: "43410000", maitland: "43410000", nbn: ["NBNSYS0000160500"]}
  Ilyocoris: {rank: genus, parent: Naucoridae, checked: EA, code: "43410100", maitland: "43410100", nbn: ["NBNSYS0000134105", "NHMSYS0020309332"]}
  Ilyocoris cimicoides: {rank: species, parent: Ilyocoris, checked: EA, code: "43410101", maitland: "43410101", nbn: ["NBNSYS0000010376", "NHMSYS0000527549"], synonyms: [Naucoris cimicoides]}
  Naucoris: {rank: genus, parent: Naucoridae, checked: EA, code: "43410200", maitland: "43410200", nbn: ["NHMSYS0020063211"]}
  Naucoris maculatus: {rank: species, parent: Naucoris, checked: EA, code: "43410201", maitland: "43410201", nbn: ["NHMSYS0000583218"]}
  Aphelocheiridae: {rank: family, parent: Naucoridae (including Aphelocheiridae), checked: EA, code: "43420000", maitland: "43420000", nbn: ["NBNSYS0000159394"]}
  Aphelocheirus: {rank: genus, parent: Aphelocheiridae, checked: EA, code: "43420100", maitland: "43420100", nbn: ["NBNSYS0000130385", "NHMSYS0020308946"]}
  Aphelocheirus aestivalis: {rank: species, parent: Aphelocheirus, checked: EA, code: "43420101", maitland: "43420101", nbn: ["NBNSYS0000010377", "NHMSYS0020308948"], synonyms: [Aphelocheirus montandoni, Aphelocheirus montandonii]}
  Notonectoidea: {rank: superfamily, parent: Nepomorpha, checked: EA, code: "43500000", maitland: "43500000", nbn: ["NBNSYS0100013996", "NHMSYS0020307802"]}
  Notonectidae: {rank: family, parent: Notonectoidea, checked: EA, code: "43510000", maitland: "43510000", nbn: ["NBNSYS0000039904"]}
  Notonecta: {rank: genus, parent: Notonectidae, checked: EA, code: "43510100", maitland: "43510100", nbn: ["NBNSYS0000040177", "NHMSYS0020309521"]}
  Notonecta glauca: {rank: species, parent: Notonecta, checked: EA, code: "43510101", maitland: "43510101", nbn: ["NBNSYS0000010378", "NHMSYS0020309523"]}
  Notonecta maculata: {rank: species, parent: Notonecta, checked: EA, code: "43510102", maitland: "43510102", nbn: ["NBNSYS0000010381", "NHMSYS0020309524"]}
  Notonecta obliqua: {rank: species, parent: Notonecta, checked: EA, code: "43510103", maitland: "43510103", nbn: ["NBNSYS0000010380", "NHMSYS0020309525"]}
  Notonecta viridis: {rank: species, parent: Notonecta, checked: EA, code: "43510104", maitland: "43510104", nbn: ["NBNSYS0000152450", "NHMSYS0020309526"], synonyms: [Notonecta marmorea viridis]}
  Notonecta lutea: {rank: species, parent: Notonecta, checked: EA, nbn: ["NHMSYS0020063216"]}
  Pleidae: {rank: family, parent: Notonectoidea, checked: EA, code: "43520000", maitland: "43520000", nbn: ["NBNSYS0000160743"]}
  Plea: {rank: genus, parent: Pleidae, checked: EA, code: "43520100", maitland: "43520100", nbn: ["NBNSYS0000136685", "NHMSYS0020309689"]}
  Plea minutissima: {rank: species, parent: Plea, checked: EA, code: "43520101", maitland: "43520101", nbn: ["NBNSYS0000154197", "NHMSYS0000527574"], synonyms: [Plea leachi, Plea atomaria, Plea leachii]}
  Corixoidea: {rank: superfamily, parent: Nepomorpha, checked: EA, code: "43600000", maitland: "43600000", nbn: ["NBNSYS0100010444", "NHMSYS0020307797"]}
  Corixidae: {rank: family, parent: Corixoidea, checked: EA, code: "43610000", maitland: "43610000", nbn: ["NBNSYS0000040176"]}
  Micronectinae: {rank: subfamily, parent: Corixidae, synonyms: [Micronectidae]}
  Micronecta: {rank: genus, parent: Micronectinae, checked: EA, code: "43610100", maitland: "43610100", nbn: ["NBNSYS0000051126", "NBNSYS0100013161", "NBNSYS0100013162", "NHMSYS0020309452", "NHMSYS0020309453", "NHMSYS0020309455"]}
  Micronecta griseola: {rank: species, parent: Micronecta, checked: SEPA, code: "43610123", maitland: "43610123", nbn: ["NHMSYS0020309456"]}
  Micronecta minutissima: {rank: species, parent: Micronecta, checked: EA, code: "43610121", maitland: "43610121", nbn: ["NBNSYS0000010384", "NHMSYS0020309457"]}
  Micronecta poweri: {rank: species, parent: Micronecta, checked: EA, code: "43610122", maitland: "43610122", nbn: ["NBNSYS0000010385", "NHMSYS0020309458"], synonyms: [Micronecta powerii]}
  Micronecta scholtzi: {rank: species, parent: Micronecta, checked: EA, code: "43610111", maitland: "43610111", nbn: ["NBNSYS0000010383", "NHMSYS0020309454"], synonyms: [Micronecta scholtzii]}
  Cymatiainae: {rank: subfamily, parent: Corixidae}
  Cymatia: {rank: genus, parent: Cymatiainae, checked: EA, code: "43610300", maitland: "43610300", nbn: ["NBNSYS0000132169", "NHMSYS0020309125"]}
  Cymatia bonsdorffii: {rank: species, parent: Cymatia, code: "43610301", maitland: "43610301", nbn: ["NBNSYS0000010386", "NHMSYS0000527528"], synonyms: [Cymatia bonsdorffi]}
  Cymatia coleoptrata: {rank: species, parent: Cymatia, checked: EA, code: "43610302", maitland: "43610302", nbn: ["NBNSYS0000010387", "NHMSYS0000527529"]}
  Cymatia rogenhoferi: {rank: species, parent: Cymatia, checked: EA, code: "43610303", maitland: "43610303", nbn: ["NHMSYS0020063202"], synonyms: [Cymatia rogenhoferii]}
  Corixinae: {rank: subfamily, parent: Corixidae}
  Arctocorisa: {rank: genus, parent: Corixinae, checked: EA, code: "43610800", maitland: "43610800", nbn: ["NBNSYS0000130495", "NHMSYS0020308959"]}
  Arctocorisa carinata: {rank: species, parent: Arctocorisa, checked: EA, code: "43610801", maitland: "43610801", nbn: ["NBNSYS0000010400", "NHMSYS0000527505"]}
  Arctocorisa germari: {rank: species, parent: Arctocorisa, checked: EA, code: "43610802", maitland: "43610802", nbn: ["NBNSYS0000010401", "NHMSYS0000527506"], synonyms: [Arctocorisa germarii]}
  Callicorixa: {rank: genus, parent: Corixinae, checked: EA, code: "43610500", maitland: "43610500", nbn: ["NBNSYS0000131135", "NHMSYS0020309014"]}
  Callicorixa praeusta: {rank: species, parent: Callicorixa, checked: EA, code: "43610501", maitland: "43610501", nbn: ["NBNSYS0000010389", "NHMSYS0000527507"], synonyms: [Corixa praeusta]}
  Callicorixa wollastoni: {rank: species, parent: Callicorixa, checked: EA, code: "43610502", maitland: "43610502", nbn: ["NBNSYS0000010390", "NHMSYS0000527508"], synonyms: [Callicorixa wollastonii, Corixa wollastoni]}
  Corixa: {rank: genus, parent: Corixinae, checked: EA, code: "43610600", maitland: "43610600", nbn: ["NBNSYS0000050677", "NHMSYS0020309109"]}
  Corixa affinis: {rank: species, parent: Corixa, checked: EA, code: "43610601", maitland: "43610601", nbn: ["NBNSYS0000010394", "NHMSYS0000527509"]}
  Corixa dentipes: {rank: species, parent: Corixa, checked: EA, code: "43610602", maitland: "43610602", nbn: ["NBNSYS0000010391", "NHMSYS0000527514"]}
  Corixa iberica: {rank: species, parent: Corixa, checked: EA, code: "43610605", maitland: "43610605", nbn: ["NHMSYS0000527519", "NHMSYS0000524452"]}
  Corixa panzeri: {rank: species, parent: Corixa, checked: EA, code: "43610603", maitland: "43610603", nbn: ["NBNSYS0000010395", "NHMSYS0000527522"], synonyms: [Corixa panzerii]}
  Corixa punctata: {rank: species, parent: Corixa, checked: EA, code: "43610604", maitland: "43610604", nbn: ["NBNSYS0000010393", "NHMSYS0000527524"], synonyms: [Corixa geoffroyi, Corixa geoffroyii]}
  Glaenocorisa: {rank: genus, parent: Corixinae, checked: EA, code: "43610400", maitland: "43610400", nbn: ["NBNSYS0100012092", "NHMSYS0020309261"]}
  Glaenocorisa propinqua: {rank: species, parent: Glaenocorisa, checked: EA, code: "43610401", maitland: "43610401", nbn: ["NBNSYS0100012093", "NBNSYS0000147771"], synonyms: [Glaenocorisa cavifrons]}
  Hesperocorixa: {rank: genus, parent: Corixinae, checked: EA, code: "43610700", maitland: "43610700", nbn: ["NBNSYS0000133791", "NHMSYS0020309299"]}
  Hesperocorixa castanea: {rank: species, parent: Hesperocorixa, checked: EA, code: "43610701", maitland: "43610701", nbn: ["NBNSYS0000010398", "NHMSYS0000527543"], synonyms: [Corixa castanea]}
  Hesperocorixa linnaei: {rank: species, parent: Hesperocorixa, checked: EA, code: "43610702", maitland: "43610702", nbn: ["NBNSYS0000010396"], synonyms: [Hesperocorixa linnei, Corixa linnaei]}
  Hesperocorixa moesta: {rank: species, parent: Hesperocorixa, checked: EA, code: "43610703", maitland: "43610703", nbn: ["NBNSYS0000010399", "NHMSYS0000527545"]}
  Hesperocorixa sahlbergi: {rank: species, parent: Hesperocorixa, checked: EA, code: "43610704", maitland: "43610704", nbn: ["NBNSYS0000010397", "NHMSYS0000527546"], synonyms: [Corixa sahlbergi, Hesperocorixa sahlbergii, Corixa sahlbergii]}
  Sigara: {rank: genus group, parent: Corixinae, checked: EA, code: "43610900", maitland: "43610900", nbn: ["NBNSYS0000137760", "NBNSYS0100015238", "NBNSYS0100015239", "NBNSYS0100015235", "NBNSYS0100015236", "NBNSYS0100015233", "NHMSYS0020309818", "NHMSYS0020309828", "NHMSYS0020309831", "NHMSYS0020309839", "NHMSYS0020309822", "NHMSYS0020309824", "NHMSYS0020309819"], synonyms: [Sigara group]}
  Sigara distincta: {rank: species, parent: Sigara, checked: EA, code: "43610921", maitland: "43610921", nbn: ["NBNSYS0000010404", "NHMSYS0020309832"], synonyms: [Corixa distincta, Subsigara distincta]}
  Sigara falleni: {rank: species, parent: Sigara, checked: EA, code: "43610922", maitland: "43610922", nbn: ["NBNSYS0000010405", "NHMSYS0020309833"], synonyms: [Corixa falleni, Subsigara falleni, Sigara fallenii, Corixa fallenii, Subsigara fallenii]}
  Sigara fallenoidea: {rank: species, parent: Sigara, checked: EA, code: "43610923", maitland: "43610923", nbn: ["NBNSYS0000010406", "NHMSYS0020309834"]}
  Sigara fossarum: {rank: species, parent: Sigara, checked: EA, code: "43610924", maitland: "43610924", nbn: ["NBNSYS0000010407", "NHMSYS0020309835"], synonyms: [Subsigara fossarum]}
  Sigara iactans: {rank: species, parent: Sigara, checked: EA, code: "43610926", maitland: "43610926", nbn: ["NHMSYS0020309836", "NHMSYS0000719219"]}
  Sigara lateralis: {rank: species, parent: Sigara, checked: EA, code: "43610941", maitland: "43610941", nbn: ["NBNSYS0000010409", "NHMSYS0020309840"]}
  Sigara limitata: {rank: species, parent: Sigara, checked: EA, code: "43610971", maitland: "43610971", nbn: ["NBNSYS0000010412", "NHMSYS0020309825"]}
  Sigara longipalis: {rank: species, parent: Sigara, checked: EA, code: "43610927", maitland: "43610927", nbn: ["NHMSYS0020309837", "NHMSYS0020063226"]}
  Sigara nigrolineata: {rank: species, parent: Sigara, checked: EA, code: "43610951", maitland: "43610951", nbn: ["NBNSYS0000010410", "NHMSYS0020309823"]}
  Sigara scotti: {rank: species, parent: Sigara, checked: EA, code: "43610925", maitland: "43610925", nbn: ["NBNSYS0000010408", "NHMSYS0020309838"], synonyms: [Corixa scotti, Subsigara scotti, Sigara scottii, Corixa scottii, Subsigara scottii]}
  Sigara selecta: {rank: species, parent: Sigara, checked: EA, code: "43610981", maitland: "43610981", nbn: ["NBNSYS0000010415", "NHMSYS0020309820"]}
  Sigara semistriata: {rank: species, parent: Sigara, checked: EA, code: "43610972", maitland: "43610972", nbn: ["NBNSYS0000010413", "NHMSYS0020309826"]}
  Sigara stagnalis: {rank: species, parent: Sigara, checked: EA, code: "43610982", maitland: "43610982", nbn: ["NBNSYS0000010416", "NHMSYS0020309821"]}
  Sigara venusta: {rank: species, parent: Sigara, checked: EA, code: "43610973", maitland: "43610973", nbn: ["NBNSYS0000010414", "NHMSYS0020309827"]}
  Sigara dorsalis group: {rank: species group, parent: Sigara, code: "43610910", maitland: "43610910", nbn: ["NBNSYS0100015237"], synonyms: [Sigara dorsalis/striata]}
  Sigara dorsalis: {rank: species, parent: Sigara dorsalis group, checked: EA, code: "43610911", maitland: "43610911", nbn: ["NBNSYS0000010402", "NHMSYS0020309829"], synonyms: [Corixa dorsalis]}
  Sigara striata: {rank: species, parent: Sigara dorsalis group, checked: EA, code: "43610912", maitland: "43610912", nbn: ["NBNSYS0000010403", "NHMSYS0020309830"]}
  Paracorixa: {rank: genus, parent: Sigara, checked: EA, code: "43611100", nbn: ["NBNSYS0100015234", "NHMSYS0020309617"]}
  Paracorixa concinna: {rank: species, parent: Paracorixa, checked: EA, code: "43611101", maitland: "43611101", nbn: ["NBNSYS0000010411", "NHMSYS0000527571"], synonyms: [Sigara concinna]}
