"""From files, however they were saved, to tables of text. Nothing here knows of lakes."""
