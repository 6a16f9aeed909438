format: 1
name: lakes
version: next
title: Trial
status: draft
builds_on: [lakes@2020]
in_force: {from: 2020-01-01}  # <- 1: overlap those of lakes@2020 | dates of its own
