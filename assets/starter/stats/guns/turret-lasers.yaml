name: Turret Lasers
speedMetresPerSecond: 375
flightSeconds: 1.7
reloadSeconds: 0.6
shieldDamage: 22
hullDamage: 22
shotEnergy: 0
