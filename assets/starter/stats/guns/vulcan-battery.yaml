name: Vulcan Battery
speedMetresPerSecond: 425
flightSeconds: 1
reloadSeconds: 0.12
shieldDamage: 6
hullDamage: 12
shotEnergy: 0
