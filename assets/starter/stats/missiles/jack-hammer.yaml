name: Jack Hammer
speedMetresPerSecond: 105
turnRadiansPerSecond: 1.25
flightSeconds: 15
lockSeconds: 3
lockRangeMetres: 900
decoyPercent: 75
shieldDamage: 320
hullDamage: 320
componentDamage: 600
