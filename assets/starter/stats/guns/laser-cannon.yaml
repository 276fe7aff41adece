name: Laser Cannon
speedMetresPerSecond: 400
flightSeconds: 1.3
reloadSeconds: 0.2
shieldDamage: 8
hullDamage: 8
shotEnergy: 3
