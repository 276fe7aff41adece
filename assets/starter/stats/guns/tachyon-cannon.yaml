name: Tachyon Cannon
speedMetresPerSecond: 425
flightSeconds: 1.4
reloadSeconds: 0.24
shieldDamage: 16
hullDamage: 18
shotEnergy: 4
