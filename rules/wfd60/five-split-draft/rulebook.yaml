# yaml-language-server: $schema=../../rules.schema.json
# The cover sheet of this rulebook. Everything but the tree comes from wfd60@2007.1.
format: 1
name: wfd60
version: five-split-draft
title: Acidification of UK lakes (SNIFFER WFD60), with a placeholder tree
status: draft
description: >-
  A scaffold for someone who holds WFD60's Figure 7.1 to correct. Everything below the root of its
  tree is a placeholder, so its biology class must not be used for decisions.
derived_from: wfd60@2007.1
changes: Adds placeholders for the four further splits that the report's summary names.

builds_on: [wfd60@2007.1]
