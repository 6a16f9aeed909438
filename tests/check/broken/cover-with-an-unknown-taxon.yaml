format: 1
name: lakes
version: next
title: Trial
status: draft
builds_on: [lakes@2020]
groups:
  mayflies:
    title: Mayflies
    taxa: [Ephemeropterra]  # <- 12: 'Ephemeropterra' is not in the checklist | Did you mean 'Ephemeroptera'?
