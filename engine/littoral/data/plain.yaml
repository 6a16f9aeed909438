# The words that survey files use. Case, spaces and punctuation never matter.
# To add your own, write a file with any of these keys and give it to --layout.
format: 1

# What each column may be headed. The headings of determinands are in the rulebook.
# For a lake or a site the ids are listed first, because an id outranks a name.
headings:
  lake: [lake id, lake code, water body id, WBID, water body code, lake no, lake number, lake ref,
         water body no, water body number, water body ref, UK lakes id, WFD id, WFD water body id,
         loch id, loch code, loch no, loch number, lough id, lough code, llyn id, llyn code, lake key,
         WFD code, EU code, EU_CD, MS_CD, water body EU code,
         lake, water body, loch, lough, llyn, lochan, tarn, reservoir, lake name, water body name,
         loch name, lough name, llyn name, tarn name]
  site: [site id, site code, site no, site number, site ref, site, station, station code,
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
          no of individuals, individuals, number found, no found, number, quantity, "n"]
  count_kind: [organism quantity type]
  occurrence: [occurrence status, presence, presence absence]
  determinand: [determinand, determinand name, determinant, parameter, parameter name, analyte,
                variable]
  result: [result, value, result value, concentration, measurement]
  unit: [unit, units, result unit, unit of measure, UoM]
  qualifier: [qualifier, qual, result qualifier, sign, operator, less than, flag]
  limit: [detection limit, limit of detection, LOD, LOQ, MDL, reporting limit,
          method detection limit, limit of quantification, limit of quantitation,
          quantification limit, quantitation limit, limit of reporting, minimum reporting value,
          detection limit value, LOD value, DL, RL, LOR, MRL, MRV, PQL]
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

# In place of a result, where the limit itself is in another column, or beside the word.
below_limit: ["<", "<LOD", "<LOQ", "<DL", "<MDL", "<RL", "<LOR", "<MRL", "<MRV", "<PQL",
              "<detection limit", BDL, BLD, BLQ, BQL, below detection, below detection limit,
              below limit of detection, below LOD, below LOQ, below reporting limit,
              ND, N.D., N/D, not detected, non-detect, non-detected, none detected, undetected,
              U, UJ]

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

# ---- Columns that qualify a row ----

yes_words: ["yes", "y", "true", "t", "1", "x", "✓", "✔"]
no_words: ["no", "n", "false", "f", "0"]
# Any of these turns a heading round, as in "Do not use".
negations: ["not", "dont", "non"]

# Under a heading with one of these words, a yes leaves the row out.
leave_out_headings: [exclude, excluded, exclusion, reject, rejected, omit, omitted, ignore, discard,
                     discarded, delete, deleted, remove, removed, void, invalid, superseded,
                     withdrawn, blank, drop, bad]
# Under these, a no does.
keep_headings: [use, used, usable, include, included, keep, valid, accept, accepted, approved, ok,
                pass, passed, report, reportable]
# Under these, a yes means "<". Under the next, a no does.
below_headings: [below, less than, censored, BDL, nondetect, ND]
detected_headings: [detected, detect]
# All of those are obeyed only if the rest of the heading is made of these. Otherwise littoral asks.
flag_fillers: [a, the, this, is, do, to, be, in, for, from, of, y, n, yes, "no", t, row, record, sample,
               visit, result, results, value, data, analysis, classification, assessment, return,
               WFD, QC, QA, AQC, lab, laboratory, field, trip, flag, LOD, LOQ, limit, detection]
# But it does not ask about these, which have everyday meanings too, as in "Boat used".
everyday_words: [use, used, keep, ok, pass, passed, blank, drop, bad, report, below, less than, ND,
                 detected, detect]
# Under these a yes is always a question, and under the next a no is.
doubted_if_yes: [dead, suspect, outlier, contaminated]
doubted_if_no: [validated, verified, authorised, authorized, confirmed, alive, live]

# Under a heading with one of these, every word must be understood, or littoral asks.
status_headings: [QC, QA, AQC, QAQC, flag, flags, qualifier, qual, validation, validity,
                  verification, result status, sample status, record status, data status,
                  approval status, data quality, result quality, sample quality, quality code,
                  remark code]
# Unless it has one of these too, as in "QC date".
bookkeeping: [date, time, batch, run, officer, analyst, by, name, initials, id, number, ref, level]
# Under these, a word is never obeyed without asking, since it may be part of a sentence.
note_headings: [note, notes, comment, comments, remark, remarks, description]

# A row that says one of these is left out.
rejected: [rejected, reject, excluded, exclude, not accepted, do not use, dont use, invalid, void,
           deleted, superseded, withdrawn, cancelled, discarded, discard, failed QC, QC fail,
           QC failed]
# So is one that says one of these, since it is no sample of the lake.
not_samples: [blank, BLK, field blank, lab blank, laboratory blank, trip blank, travel blank,
              filter blank, equipment blank, method blank, blank sample, spike, spiked,
              reference material, CRM, QC standard, calibration standard]
# A row that says one of these is a question.
doubtful: [suspect, suspicious, questionable, unreliable, contaminated, contamination, erroneous,
           mislabelled, wrong bottle, not valid, failed AQC, do not report, ignore, leaked,
           not approved, retest, wrong lake, wrong site, misidentified, empty shell, empty case,
           pore water]
# So is one that has only one of these in a cell.
doubtful_alone: [fail, failed, QC, AQC, FB, DI water, deionised water, distilled water, control,
                 dead, inflow]

# Only in a column of statuses or qualifiers: words that reject a row, pass it, or mean "<".
failed: [fail, failed, R]
sound: [final, accepted, accept, approved, authorised, authorized, published, valid,
        validated, verified, confirmed,
        checked, ok, pass, passed, good, normal, routine, complete, completed, reported, released, received,
        active, open, current, historical, preliminary, provisional, unconfirmed, unchecked,
        unverified, unreviewed, unvalidated, not verified, not reviewed, not checked, not confirmed,
        not yet verified, not yet reviewed, pending, awaiting verification, awaiting review,
        detected, present, actual, measured]
below_flags: [LT, less than, below, below limit]

# ---- Near misses ----

# A heading with one of these words is no slip for a determinand that the rules read.
other_determinands: [nitrite, NO2, NH4, NH3, ammonium, sulphide, sulfide, sulphite, sulfite,
                     chlorine, chlorate, chlorite, fluoride, cadmium, TOC, DIC, POC, TIC, DON, DOP,
                     DO, PO4, SO2, CO3, TON, hardness, ratio, non, marine, excess, xs, nm, nss,
                     sea salt, "*", "%", load, flux, LOD, LOQ, MDL, limit, SD, error, uncertainty,
                     method, flag, qualifier, date, temperature, sediment]

# In a list of counts, a column of numbers with one of these words in its heading is no count.
not_counts: [id, code, key, ref, row, line, record, index, sort, order, score, scores, rank, weight,
             length, size, mass, biomass, density, percent, "%", share, instar, stage, category,
             depth, temperature, distance, vial, tube, page]

# Two names that differ only in these words may be one lake.
lake_words: [lake, loch, lough, llyn, lochan, l, the, outflow, outlet, "*"]
# A column headed only with these, and those above, may hold the ids of lakes.
id_words: [id, code, key, ref, reference, uid, identifier, unique, water, body, waterbody, wb]
# A lake has only one of each of these, so a name that has two may be two lakes.
lake_facts: [region, catchment, country, county, district, river basin district]

# ---- When the data are questioned ----

# Two places further apart than this are not one lake.
longest_lake_km: 50
# A lake with so few records may be rows that have strayed from another.
few_records: 2
# A visit with so few taxa, beside one that has over three times as many, may have strayed.
few_taxa: 2
# Two visits to one lake are seldom closer than this.
same_week_days: 7
# Visits as far apart as this may still be one, if their kicks or taxa fit together.
same_season_days: 180
# So few days of water samples show no order.
few_days: 2
# Fewer days than this may be in order by chance.
days_in_order: 8
# A water sample that is out of order is still likely, if the lake has another within so many days.
isolated_days: 730
# A gap of more than this, in one lake's record, suggests a wrong century.
lifetime_years: 60
# Results in different units, or rounded differently, agree if they are within this share.
agree_within: 0.01
# Two samples can agree by chance in fewer taxa, or results, than this.
too_alike: 5

# ---- A project's data folders ----

# Files that are read. Any that is neither here nor in the next two lists is a question.
table_endings: [csv, tsv, txt, xlsx, xlsm, xlsb, xls, ods, parquet]
document_endings: [pdf, doc, docx, odt, rtf, md, ppt, pptx, msg, eml, jpg, jpeg, png, gif, tif,
                   tiff, bmp, heic, mp4, mov, lnk, url, ini, log, tmp, yaml, yml, py, r, bat, sh]
# A text file whose name starts with one of these holds no data.
document_names: [readme, read me, licence, license, thumbs]
