# The words that files of chemistry use, under any rules. Case, spaces and punctuation never matter.
# To add your own, write a file with any of these keys and give it to --layout.
format: 1

# ---- Determinands ----

# More names for a heading that the rules have. Each must still state its unit, and any form.
# Many are labels of the Environment Agency's Water Quality Archive (Open Government Licence 3.0).
other_names:
  pH: [pH Inst unit]
  Conductivity: ["Conductivity : Grant YSI 3800", CondFldYSI38]
  Gran alkalinity: ["Alkalinity to pH 4.5 : Grans Plot", "Alkalinity to pH 4.5 : Gran Plot",
                    Alkalinity Grans plot, Alkalinity Gran plot, Grans plot alkalinity,
                    Gran plot alkalinity, Grans plot, Gran plot, Alkalinity by Gran titration,
                    Alkalinity Gran titration]
  DOC: [C - Org Filt]
  Calcium: [Total calcium, Calcium total, Total Ca, Ca total]
  Magnesium: [Total magnesium, Magnesium total, Total Mg, Mg total]
  Sodium: [Total sodium, Sodium total, Total Na, Na total]
  Potassium: [Total potassium, Potassium total, Total K, K total]
  Chloride: [Total chloride, Chloride total, "Chloride, GF/C Filtered", Chloride GFC]
  Sulphate: [Total sulphate, Sulphate total, Total sulfate, Sulfate total, SO4dis]

# Names that may or may not mean a heading that the rules have. Each is a question where it matters.
doubtful_names:
  DOC: ["Carbon, Organic, Filtered as C :- {TOC}"]

# Names of other things, under the reason that they are not used.
not_the_same:
  Alkalinity to a fixed end point, such as pH 4.5, is not Gran alkalinity.:
    [Alky pH 4.5, Alky pH8.3, AlklntyCaCO3, Alky Instrum, BAlky CaCO3, CAlky CaCO3, Bicarb HCO3,
     Bicarbonate as HCO3]
  Total organic carbon includes particles, so it is not dissolved organic carbon.:
    ["Carbon, Organic, Total as C :- {TOC}", C - Organic, Total organic carbon, TOC]
  Total oxidised nitrogen includes nitrite, so it is not nitrate.:
    ["Nitrogen, Total Oxidised as N", "Nitrogen, Total Oxidised, Filtered as N", N Oxidised,
     N Oxid Filt, Total oxidised nitrogen, TON]
  Active aluminium is not known to be the labile form.: ["Active Aluminium : Dissolved", Al Active]

# Where a determinand was measured. Its heading may have any of these words. "Instrumental" is
# taken for the field only so that it comes last.
laboratory_words: [lab, laboratory]
field_words: [in situ, insitu, field, fld, on site, instrumental, inst, probe, sonde, CondFldYSI38]

# Of a sample's results for one determinand, a filtered one is used first, then one with none of
# these words, then an unfiltered one, and last one from the field. They are never averaged.
filtered_words: [dissolved, filtered, filt, diss, dis, GFC, SO4dis]
unfiltered_words: [total, unfiltered]
# A long sheet may give those words in a column of their own.
fraction_headings: [fraction, sample fraction, result sample fraction, filtration,
                    total or dissolved, field or lab, lab or field]

# ---- What was sampled ----

material_headings: [material, sample material, sample material type, sampled material,
                    sampled material type, material type, material description, matrix,
                    sample matrix, matrix type, medium, media, sample medium, sample media,
                    sample type, type of sample, water type, matrix code, material code, medium code,
                    MATL_DESC, sample material code]
# A sample whose material has one of these is left out.
other_materials: [effluent, sewage, sewer, sludge, leachate, discharge, influent, waste, wastewater,
                  drainage, runoff, minewater, mine water, groundwater, ground water, borehole,
                  well water, porewater, pore water, interstitial, sediment, sediments, soil, peat,
                  mud, sea, seawater, marine, coastal, estuary, estuarine, saline, brackish, canal,
                  biota, tissue, fish, muscle, liver, whole animal, whole plant, mussel, air, gas,
                  rain, rainwater, precipitation, snow, deposition, drinking, potable, tap,
                  treated, calibration]
# But it is a question if it also has one of these, as "Lake water after rain" does.
lake_water: [lake, lakewater, loch, lough, llyn, lochan, tarn, mere, pond, reservoir, river, stream,
             burn, outflow, outlet, freshwater, fresh water, surfacewater, surface water, raw water,
             untreated, source, after, during, following, near]
# Unless one of these comes straight after that word or "water", as in "Lake sediment".
solids: [sediment, sediments, mud, biota, tissue]
# One whose material is made only of these words, or those of depth, is used. Any other is a question.
# 2AZZ is the Environment Agency's code for river water.
fresh_water: [water, waters, fresh, freshwater, surfacewater, lake, lakewater, loch, lough, llyn,
              lochan, tarn, pond, reservoir, river, stream, running, standing, outflow, outlet,
              2AZZ, aqueous, raw, natural, filtered, unfiltered, open, shore, edge, and, or,
              sample, routine, regular, normal, primary, original, monitoring, survey, field, lab,
              laboratory, chemistry, spot, grab, dip, discrete, composite, integrated, depth,
              duplicate, dup, replicate, rep, repeat, split]

# ---- Depth ----

# The column of a sample's depth is the first of these that a sheet has.
depth_headings: [sample depth, sampling depth, depth of sample, depth sampled, sample water depth,
                 depth2, depth to, depth]
# Failing that, it is one with the word "depth", and with none of these.
other_depths: [Secchi, disc, disk, photic, euphotic, thermocline, mixing, mixed, ice, snow,
               sediment, core, unit, units, flag, method, score]
# Nor any of these, unless it also says that it is `of_a_sample`.
doubtful_depths: [max, maximum, mean, average, avg, median, lake, loch, water, total, site, station,
                  bed]
of_a_sample: [sample depth, sampling depth, depth sampled, depth of sample, depth of water sample,
              depth below, depth from, depth in water column]
# Failing that, it is one of these, the site, the sample or the material, if it names a layer
# below the surface and also has one of the `sure_layers`. "Top" and "bottom" may be a lake's ends.
layer_headings: [layer, stratum, level, position, zone, horizon, sample position, sample level]
sure_layers: [surface, epilimnion, hypolimnion, epi, hypo, layer, stratum]
# There, "North bottom" is a depth beside "North surface". Any other name is a question, and so is
# one that ends in one of these.
place_words: [mid, middle, lower, deep]
# Any other column is a question if it differs within a lake's day, and either holds only depths or
# has one of these in its heading. One of the `other_depths` never is.
depth_words: [depth, depths, dpth, z, dyfnder, layer, stratum, below surface]

# Depths in words. The lower layers are in order, and count as deeper than any number.
surface_words: [surface, surf, subsurface, sub surface, near surface, below surface, top, upper,
                shallow, epilimnion, epilimnetic, epi, outflow, outlet]
lower_layers:
  mid-water: [middle, mid, midwater, metalimnion, thermocline]
  bottom: [bottom, deep, lower, hypolimnion, hypolimnetic, hypo, bed]
# The last word decides, passing over these. So "Mid loch surface" is at the surface.
layer_fillers: [water, waters, sample, layer, depth, m]
# With one of these, words for two layers are a question.
between_layers: [to, and, from, below, under]

# Down to this depth, samples from a lake's different sites are all surface water. It is our choice.
surface_metres: 1
