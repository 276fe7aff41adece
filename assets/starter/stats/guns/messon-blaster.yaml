name: Messon Blaster
speedMetresPerSecond: 450
flightSeconds: 1
reloadSeconds: 0.16
shieldDamage: 6
hullDamage: 8
shotEnergy: 2
