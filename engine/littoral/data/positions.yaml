# How lakes' positions are read and checked. A position only puts a lake on the map, so one that is
# in doubt is listed in problems.csv and never costs a class. One that is shown to be a slip is left off.
format: 1

# What exports head these columns, besides the headings in plain.yaml.
headings:
  latitude: [Latitude (WGS84), WGS84 latitude, lat WGS84, decimalLatitude processed, lat dd,
             lat dd83, latitude (decimal degrees), latitude (degrees), site latitude]
  longitude: [Longitude (WGS84), WGS84 longitude, long WGS84, lon WGS84, decimalLongitude processed,
              lon dd, long dd, lon dd83, longitude (decimal degrees), longitude (degrees),
              site longitude]
  grid_reference: [OSGR, OS grid ref, NGR_10_FIG, Irish grid reference, Irish grid ref]
  easting: [easting (m), site easting]
  northing: [northing (m), site northing]

# A heading may say which grid its figures are on.
british:
  system: EPSG:27700
  easting: [BNG easting, easting (BNG), OS easting, OSGB easting, OSGB36 easting, easting (OSGB36),
            FULL_EASTING, samplingPoint.easting, sample.samplingPoint.easting]
  northing: [BNG northing, northing (BNG), OS northing, OSGB northing, OSGB36 northing,
             northing (OSGB36), FULL_NORTHING, samplingPoint.northing,
             sample.samplingPoint.northing]
  # So may a word in the lake's id, name or country.
  words: [llyn, llynnau, llynnoedd, Wales, Cymru, England, mere, loch, Scotland]
irish:
  system: EPSG:29903
  easting: [Irish grid easting, easting (Irish grid), Irish easting, IG easting]
  northing: [Irish grid northing, northing (Irish grid), Irish northing, IG northing]
  words: [lough, Ireland, NIEA]
country_headings: [country, region, area, state province, RBD]

# Every box here is a rough one, and model-compiled. Each is [west, south, east, north].
# In kilometres on the Irish Grid. On the British grid, the figures of Northern Ireland fall in north
# Wales, Cheshire and the sea, so there the figures alone cannot say which grid is meant.
ireland: [0, 0, 370, 470]
northern_ireland: [185, 305, 370, 456]
# The parts of that box that are open sea on the British grid.
irish_only: [[185, 335, 215, 456], [185, 400, 320, 456]]
# The rest of a file settles the grid if none of its points is on the other, and this share is on it.
share_that_settles: 0.2
# The 100 km squares of the British grid that hold any land, Ireland's included.
land: [HP, HT, HU, HW, HX, HY, HZ, NA, NB, NC, ND, NF, NG, NH, NJ, NK, NL, NM, NN, "NO", NR, NS, NT,
       NU, NV, NW, NX, NY, NZ, OV, SA, SB, SC, SD, SE, SH, SJ, SK, SM, SN, SO, SP, SR, SS, ST, SU, SV,
       SW, SX, SY, SZ, TA, TF, TG, TL, TM, TQ, TR, TV]
# An easting and northing are swapped if only then are they within this of the row's grid reference.
agree_within_km: 10

# In degrees: Britain and Ireland. A point that is here only when turned round was swapped.
home: [-11, 49, 2.2, 61.2]
# So was one further south than this, as a North American lake would be.
furthest_south: -60

# A lake is far from all the others if most are at home, it is not, and none is within this of it.
# It has lost its minus sign if that would bring it within this of another.
far_abroad_km: 150
most: 0.6
# Or, among at least so many lakes, if the nearest is further than this, and also so many times
# further than the usual lake is from the middle of them all.
fewest_lakes: 5
far_km: 400
times_the_spread: 5
