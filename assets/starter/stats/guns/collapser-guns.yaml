name: Collapser Guns
speedMetresPerSecond: 350
flightSeconds: 1.1
reloadSeconds: 0.36
shieldDamage: 30
hullDamage: 18
shotEnergy: 0
