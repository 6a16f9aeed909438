# yaml-language-server: $schema=../../rules/rules.schema.json
format: 1
name: critical-loads
version: example
title: Critical load of acidity for Norwegian surface waters
status: draft
description: Norway's variant of the Steady State Water Chemistry model, as an example of a method.

reports: [critical_load, nitrate_flux]
precision: 6

sources:
  niva: >-
    Norwegian Institute for Water Research (NIVA), critical-load calculations in
    JamesSample/critical_loads_2 (MIT).
