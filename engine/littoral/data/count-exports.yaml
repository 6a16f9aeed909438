# Exports of counts that are recognised by their headings. docs/input-files.md explains each key.
format: 1
layouts:
  sepa_ecology:
    title: SEPA ecology export
    holds: invertebrates
    recognise_by: [LOCATION_CODE, ANALYSIS_NAME, DETERMINAND, TAXON, RESULT]
    columns:
      site: [LOCATION_CODE]
      name: [LOCATION_DESCRIPTION]
      date: [DATE_TAKEN]
      sample: [SAMPLE_NUMBER]
      taxon: [TAXON]
      count: [RESULT]
    keep:
      - column: ANALYSIS_NAME
        values: [MIXTAX_TST, FW_TAX_ID]
        because: it is not an analysis of invertebrate counts
        only_the_first_found: the same visit was also identified to mixed taxon level
      - column: DETERMINAND
        values: [Taxon abundance]
        because: it is a score or a label, and not a count

  sepa_laboratory:
    title: SEPA laboratory export
    holds: invertebrates
    recognise_by: [SAMPLING_POINT, REPORTED_NAME, FORMATTED_ENTRY, TEST_NUMBER]
    columns:
      site: [SAMPLING_POINT]
      date: [SAMPLED_DATE]
      sample: [SAMPLE_NUMBER]
      taxon: [FORMATTED_ENTRY]
      count: [FORMATTED_ENTRY]
    keep:
      - column: ANALYSIS
        optional: true
        values: [MIXTAX_TST, LAB_INVERTS, FW_TAX_ID]
        giving_way: [FW_TAX_ID]
        because: it is not an analysis of invertebrate counts
        only_the_first_found: the same visit was also identified to mixed taxon level
    pair_rows:
      by: [TEST_NUMBER]
      column: REPORTED_NAME
      values:
        taxon: [Taxon name]
        count: [Abundance, Taxon abundance]

  environment_agency_invertebrates:
    title: Environment Agency invertebrate export
    holds: invertebrates
    recognise_by: [SAMPLE_ID, TAXON_NAME, TOTAL_ABUNDANCE, TAXON_TYPE]
    columns:
      site: [biol_site_id, SITE_ID]
      date: [SAMPLE_DATE, date]
      sample: [SAMPLE_ID]
      taxon: [TAXON_NAME]
      count: [TOTAL_ABUNDANCE]
    keep:
      - column: TAXON_TYPE
        except: [Macrophytes, Diatoms, Algae, Fish]
        because: it is a plant or a fish
    if_incomplete: >-
      This export keeps its dates in the agency's table of samples. Add a SAMPLE_DATE column,
      matching the two on SAMPLE_ID.

  # The terms themselves, as GBIF gives them, and the headings of the NBN Atlas.
  darwin_core:
    title: Darwin Core occurrences
    holds: invertebrates
    recognise_by:
      - [scientificName, scientificName processed]
      - [eventDate, eventDate processed, Start date]
    columns:
      lake: [lake, waterBody]
      site: [locationID, locality, site, verbatimLocality]
      date: [eventDate, eventDate processed, date, Start date]
      year: [year, year processed, Start date year]
      month: [month, month processed, Start date month]
      day: [day, day processed, Start date day]
      end_date: [eventDateEnd, eventDateEnd processed, End date]
      end_year: [endYear, endYear processed, End date year]
      end_month: [endMonth, endMonth processed, End date month]
      end_day: [endDay, endDay processed, End date day]
      sample: [eventID]
      replicate: [replicate]
      taxon: [scientificName, scientificName processed]
      identification: [identificationQualifier, Name qualifier]
      count: [individualCount, organismQuantity, count, Abundance]
      quantity: [organismQuantity, Abundance]
      count_kind: [organismQuantityType, Abundance scale]
      occurrence: [occurrenceStatus, occurrenceStatus processed]
      latitude: [decimalLatitude, decimalLatitude processed, Latitude (WGS84)]
      longitude: [decimalLongitude, decimalLongitude processed, Longitude (WGS84)]
      grid_reference: [gridReference, OSGR]
    # Words such as "invalid" in these are about a name, a map or a jar, and not about the record.
    ignore: [issue, issues, taxonomicStatus, nomenclaturalStatus, taxonRemarks, disposition,
             georeferenceVerificationStatus, georeferenceRemarks]
    keep:
      - column: kingdom
        optional: true
        except: [Plantae, Viridiplantae, Fungi, Chromista, Protozoa, Protista, Bacteria, Archaea,
                 Viruses]
        because: it is not an animal
      - column: phylum
        optional: true
        except: [Tracheophyta, Magnoliophyta, Pteridophyta, Bryophyta, Marchantiophyta, Charophyta,
                 Chlorophyta, Rhodophyta, Ochrophyta, Bacillariophyta, Cyanobacteria, Ascomycota,
                 Basidiomycota, Chordata]
        because: it is not an invertebrate
      - column: class
        optional: true
        except: [Magnoliopsida, Liliopsida, Pinopsida, Polypodiopsida, Lycopodiopsida,
                 Equisetopsida, Bryopsida, Sphagnopsida, Jungermanniopsida, Marchantiopsida,
                 Charophyceae, Chlorophyceae, Bacillariophyceae, Actinopterygii, Actinopteri,
                 Teleostei, Pisces, Petromyzonti, Cephalaspidomorphi, Amphibia, Reptilia, Squamata,
                 Aves, Mammalia]
        because: it is not an invertebrate
      - column: basisOfRecord
        optional: true
        except: [FossilSpecimen]
        because: it is a fossil

# These are read in a plain list of counts too.
headings:
  end_date: [end date, event date end]
  identification: [identification qualifier, name qualifier, taxon qualifier]

# What a verifier says of a record that is wrong.
failed: [incorrect, considered incorrect, unable to verify]
