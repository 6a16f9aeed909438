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

  darwin_core:
    title: Darwin Core occurrences
    holds: invertebrates
    recognise_by: [scientificName, eventDate]
    columns:
      lake: [lake, waterBody]
      site: [locationID, locality, site]
      date: [eventDate]
      sample: [eventID]
      replicate: [replicate]
      taxon: [scientificName]
      count: [individualCount, organismQuantity, count]
      count_kind: [organismQuantityType]
      occurrence: [occurrenceStatus]
