# littoral keeps this list. It refuses to choose a version if one of these has gone.
format: 1
seals: {wfd60@2021: d339280805166f0a9e2b9f4a4e4c04d318d1350fc80cc05a46bfcb4af4da066e}
