name: Gattling Plasma Cannon
speedMetresPerSecond: 375
flightSeconds: 1
reloadSeconds: 0.12
shieldDamage: 9
hullDamage: 10
shotEnergy: 0
