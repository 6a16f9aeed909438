# The words that survey files use. Case, spaces and punctuation never matter.
# To add your own, write a file with any of these keys and give it to --layout.
format: 1

# What each column may be headed. Where a file has several, the earliest in the list is used.
# The headings of determinands are in the rulebook.
headings:
  lake: [lake, lake id, lake code, water body id, WBID, water body, water body code, loch, lough,
         llyn, lochan, tarn, reservoir, lake name, water body name, loch name, lough name, llyn name,
         tarn name]
  site: [site, site id, site code, site no, site number, site ref, station, station code,
         station id, location code, location id, sampling point, sample point, location, site name,
         station name, location name]
  name: [name, lake name, water body name, loch name, site name, station name]
  date: [date, sample date, sampling date, date sampled, date taken, date collected,
         collection date, survey date, visit date, date time, sample date time, event date,
         date of sampling, date of sample, date of collection, sampled on]
  year: [year, sample year, sampling year]
  month: [month]
  day: [day]
  time: [time, sample time, sampling time]
  sample: [sample, sample id, sample number, sample no, sample code, sample ref, event id]
  replicate: [replicate, replicate no, replicate number, rep, kick, kick no, kick number,
              kick sample, subsample]
  taxon: [taxon, taxon name, scientific name, latin name, species name, species, taxa]
  furse_code: [Furse code, Furse, taxon code, CEH code]
  maitland_code: [Maitland code, Maitland]
  nbn_key: [NBN key, NBN code, TVK, taxon version key]
  count: [count, counts, individual count, abundance, total abundance, number of individuals,
          no of individuals, individuals, number, quantity, "n"]
  count_kind: [organism quantity type]
  occurrence: [occurrence status]
  determinand: [determinand, determinand name, determinant, parameter, parameter name, analyte,
                variable]
  result: [result, value, result value, concentration, measurement]
  unit: [unit, units, result unit, unit of measure, UoM]
  qualifier: [qualifier, qual, result qualifier, sign, operator, less than, flag]
  limit: [detection limit, limit of detection, LOD, LOQ, MDL, reporting limit]
  limit_unit: [detection limit unit, detection limit units, LOD unit, LOD units, LOQ unit,
               MDL unit, limit unit, limit units]
  latitude: [latitude, lat, decimal latitude]
  longitude: [longitude, lon, long, lng, decimal longitude]
  grid_reference: [grid reference, grid ref, NGR, national grid reference, OS grid reference]
  easting: [easting, eastings]
  northing: [northing, northings]

# Columns and rows that sit among the taxa of a count sheet, but are not taxa.
not_taxa: [notes, note, comments, comment, remarks, sampler, collector, surveyor, analyst,
           recorder, recorded by, identified by, method, season, region, area, country, catchment,
           altitude, elevation, depth, width, temperature, weather, id, authority, common name,
           phylum, class, order, family, genus, group, life stage, richness, taxon richness,
           number of taxa, no of taxa, NTAXA, BMWP, BMWP score, ASPT, WHPT, LIFE, AWIC, LAMM,
           do not include, do not use, not used, exclude]

# A row or column that starts with one of these sums up the others.
totals: [total, totals, subtotal, sub total, grand total, sum, mean, average]
# So does one that ends with one of these.
total_endings: [total, subtotal]

# In place of a lake. littoral asks for the lake itself.
ditto: [ditto, as above, same as above]

# In place of a taxon: the sample was searched and held nothing.
nothing_caught: [no animals found, no animals, no invertebrates, no invertebrates found, no taxa,
                 no taxa found, no taxa present, no macroinvertebrates, nothing found, none found,
                 none, nil, empty sample, no fauna, no specimens]

# In place of a taxon: there is no sample to count.
sample_lost: [sample lost, lost sample, lost, no sample, not sampled, sample not taken,
              not analysed, sample missing, sample destroyed]

# In place of a number. Unlike the words above, these must match sign for sign.
missing: ["NA", "N/A", "#N/A", "NaN", "null", "none", "-", "--", "–", "—", ".", "missing", "no data",
          "NS", "not measured", "not sampled", "NM", "<NA>", "NaT"]
missing_codes: [-99, -99.9, -99.99, -999, -999.9, -999.99, -9999, -99999, -999999, 9999, 99999,
                999999]
# These are real results too, so they count as missing only in a file that also has them in a
# column that cannot be negative.
doubtful_codes: [-9]

# In place of a result, where the limit itself is in another column.
below_limit: ["<", "<LOD", "<LOQ", "<DL", "<MDL", "BDL", "below detection"]

# In a sheet of samples against taxa, these mean that the taxon was not found.
absent: ["-", "--", ".", "–", "—"]

# What Darwin Core's occurrenceStatus says of a taxon that was not found.
not_found: [absent, not detected]

# Words of a determinand's heading that change nothing.
fillers: [dissolved, filtered, filt, diss, concentration, conc, in, mean, annual]

# Single words that a heading may use for the form that a result is expressed as.
forms:
  "N": [nitrogen]
  S: [sulphur, sulfur]

# What Darwin Core's organismQuantityType says when the quantity is a count.
individuals: [individuals, individual, individual count, count, number of individuals, specimens]
