name: Gattling Lasers
speedMetresPerSecond: 400
flightSeconds: 1.1
reloadSeconds: 0.12
shieldDamage: 6
hullDamage: 6
shotEnergy: 2
