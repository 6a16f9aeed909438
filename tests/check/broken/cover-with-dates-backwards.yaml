format: 1
name: lakes
version: next
title: Trial
status: draft
builds_on: [lakes@2020]
in_force:
  from: 2031-01-01
  until: 2030-01-01  # <- 3: ends before it starts | Correct one of the dates
