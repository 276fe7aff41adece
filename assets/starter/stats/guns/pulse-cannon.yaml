name: Pulse Cannon
speedMetresPerSecond: 375
flightSeconds: 1.2
reloadSeconds: 0.28
shieldDamage: 11
hullDamage: 8
shotEnergy: 4
