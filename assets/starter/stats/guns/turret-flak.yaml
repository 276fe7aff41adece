name: Turret Flak
speedMetresPerSecond: 275
flightSeconds: 1.6
reloadSeconds: 0.8
shieldDamage: 12
hullDamage: 12
shotEnergy: 0
