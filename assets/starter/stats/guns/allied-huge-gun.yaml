name: Allied Huge Gun
speedMetresPerSecond: 175
flightSeconds: 5
reloadSeconds: 6
shieldDamage: 400
hullDamage: 400
shotEnergy: 0
