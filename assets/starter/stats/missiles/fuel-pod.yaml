name: Fuel Pod
flightSeconds: 9
lockSeconds: 1.5
lockRangeMetres: 900
decoyPercent: 55
shieldDamage: 0
hullDamage: 0
componentDamage: 0
