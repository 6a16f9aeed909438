# The lakes, their data and the Order are invented.
format: 1
invertebrates: invertebrates
chemistry: chemistry
libraries: rules
jurisdiction: Scotland
