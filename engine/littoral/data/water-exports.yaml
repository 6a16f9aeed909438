# Exports of chemistry that are recognised by their headings. docs/input-files.md explains each key.
format: 1
layouts:
  environment_agency_wims:
    title: Environment Agency chemistry export
    holds: chemistry
    recognise_by: [PTCODE, DETNAME, RESULT, UNIT_SHORT]
    columns:
      site: [PTCODE]
      name: [NAME]
      date: [Date]
      sample: [SAMPNO]
      determinand: [DETNAME]
      qualifier: [QUAL]
      result: [RESULT]
      unit: [UNIT_SHORT]
      material: [MATL_DESC]

  water_quality_archive:
    title: Environment Agency Water Quality Archive
    holds: chemistry
    recognise_by: [samplingPoint.notation, phenomenonTime, determinand.prefLabel]
    columns:
      site: [samplingPoint.notation]
      name: [samplingPoint.prefLabel]
      date: [phenomenonTime]
      determinand: [determinand.prefLabel]
      result: [result]
      unit: [unit]
      material: [sampleMaterialType]

  older_water_quality_archive:
    title: Environment Agency Water Quality Archive, older layout
    holds: chemistry
    recognise_by: [sample.samplingPoint.notation, sample.sampleDateTime, determinand.definition]
    columns:
      site: [sample.samplingPoint.notation]
      name: [sample.samplingPoint.label]
      date: [sample.sampleDateTime]
      determinand: [determinand.definition]
      qualifier: [resultQualifier.notation]
      result: [result]
      unit: [determinand.unit.label]
      material: [sample.sampledMaterialType.label]
