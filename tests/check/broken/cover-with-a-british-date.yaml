format: 1
name: lakes
version: next
title: Trial
status: draft
builds_on: [lakes@2020]
in_force:
  from: 01/04/2031  # <- 3: '01/04/2031' is not a date | 2027-04-01
