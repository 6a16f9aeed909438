# yaml-language-server: $schema=../../rules.schema.json
# The cover sheet of this rulebook. The rules are in the numbered files beside it.
format: 1
name: indices
version: "2007"
title: Diversity and acidification indices
status: released
description: >-
  The indices that section 4 of the WFD60 report reviews, where their figures are known, and
  WFD-AWIC. They need no chemistry, and decide no class. Raddum's scores are from Norway and AWIC's
  from rivers, so none is a standard for British lakes.
changes: The first version, named for the year of the report.

reports: [shannon, hill_n1, margalef, raddum_1, awic_family, wfd_awic]

precision: 6

sources:
  wfd60_review: >-
    Monteith, D. and Simpson, G. L. (2007) Macroinvertebrate classification diagnostic tool
    development. SNIFFER project WFD60, final report.
  sepa_dictionary: >-
    Scottish Environment Protection Agency, taxon dictionary of the R package
    aquaMetrics/macroinvertebrateMetrics.
