name: Proton Cannon
speedMetresPerSecond: 350
flightSeconds: 1.3
reloadSeconds: 0.4
shieldDamage: 20
hullDamage: 22
shotEnergy: 7
