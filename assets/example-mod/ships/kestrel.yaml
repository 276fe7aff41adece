# The file's name is the ship's: a sortie says "type: kestrel", and "--ship kestrel" flies it.
# Whatever is not given here is the Predator's. "mayday schema ship" lists every field.
like: predator
speedMetresPerSecond: 85
armourClass: 15
guns: [needle, pulse-cannon]
missiles: [dart, screamer]
