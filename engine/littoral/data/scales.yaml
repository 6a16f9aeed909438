# Measures that run between two figures by definition. A value is taken to be one if its name, title
# or unit has one of the words. A draft's table or tree may not give it, or cut it at, any other.
scales:
  - {called: An EQR, words: [EQR, ecological quality ratio], lowest: 0, highest: 1}
  - {called: A probability, words: [probability], lowest: 0, highest: 1}
