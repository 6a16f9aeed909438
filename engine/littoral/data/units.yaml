# Units, each with its size within its kind and the other ways to write it.
# Case, spaces and punctuation never matter, and µ may be written u.
format: 1
units:
  ng/l: {kind: mass, size: 0.001}
  µg/l: {kind: mass, size: 1, spellings: [ug l-1, ug per l, ug/litre, ug/dm3, mg/m3, ppb, mcg/l,
                                          microgram per litre, micrograms per litre]}
  mg/l: {kind: mass, size: 1000, spellings: [mg l-1, mg per l, mg/litre, mg/dm3, g/m3, ppm,
                                             milligram per litre, milligrams per litre]}
  µeq/l: {kind: charge, size: 1, spellings: [ueq l-1, ueq per l, ueq/litre, uekv/l, uequiv/l,
                                             umolc/l, meq/m3, microeq/l,
                                             microequivalents per litre]}
  meq/l: {kind: charge, size: 1000, spellings: [meq l-1, meq per l, meq/litre, mekv/l, mequiv/l,
                                                mmolc/l, mval/l, milliequivalents per litre]}
  µmol/l: {kind: amount, size: 1, spellings: [umol l-1, uM, micromol/l, micromoles per litre]}
  mmol/l: {kind: amount, size: 1000, spellings: [mmol l-1, mM, millimoles per litre]}
  µS/cm: {kind: conductivity, size: 1, spellings: [uS cm-1, umho/cm, umhos/cm, uS/cm at 25 C,
                                                   uS/cm at 20 C, microsiemens per centimetre]}
  mS/m: {kind: conductivity, size: 10, spellings: [mS m-1]}
  mS/cm: {kind: conductivity, size: 1000, spellings: [mS cm-1]}
  seconds: {kind: time, size: 1, spellings: [s, sec, secs, second]}
  minutes: {kind: time, size: 60, spellings: [min, mins, minute]}
  m: {kind: length, size: 1, spellings: [metre, metres, meters, m AOD, mAOD, m asl]}
  cm: {kind: length, size: 0.01}
  ft: {kind: length, size: 0.3048, spellings: [feet]}
  ha: {kind: area, size: 1, spellings: [hectare, hectares]}
  km2: {kind: area, size: 100, spellings: [sq km]}
  none: {kind: none, size: 1, spellings: [unit, units, pH, pH unit, pH units, no units, no unit,
                                          unitless, dimensionless, SU, std unit, std units,
                                          standard unit, standard units, standard pH units,
                                          pH scale, pH value]}
