# The places that each jurisdiction covers. One that is not listed covers only itself. A longer
# name, such as "England and Wales", covers all that its parts do.
format: 1
covers:
  United Kingdom: [England, Northern Ireland, Scotland, Wales]
  UK: [England, Northern Ireland, Scotland, Wales]
  Great Britain: [England, Scotland, Wales]
  GB: [England, Scotland, Wales]
  England: [England]
  Northern Ireland: [Northern Ireland]
  N Ireland: [Northern Ireland]
  NI: [Northern Ireland]
  Scotland: [Scotland]
  Alba: [Scotland]
  Wales: [Wales]
  Cymru: [Wales]
