format: 1
name: lakes
version: next
title: Trial
status: draft
builds_on: [lakes@2020]
juristiction: Wales  # <- 1: 'juristiction' is not a key that belongs here | Did you mean 'jurisdiction'?
