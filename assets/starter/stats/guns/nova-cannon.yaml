name: Nova Cannon
speedMetresPerSecond: 600
flightSeconds: 1.5
reloadSeconds: 3
shieldDamage: 160
hullDamage: 160
shotEnergy: 0
