format: 1
name: lakes
version: next
title: Trial
status: draft
builds_on: [lakes@2020]
in_force: {from: 2029-12-31}  # <- 1: overlap those of lakes@2020, in force 2020-01-01 to 2029-12-31 | End lakes@2020 before 2029-12-31
