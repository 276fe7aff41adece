name: Neutron Particle Gun
speedMetresPerSecond: 325
flightSeconds: 1.2
reloadSeconds: 0.56
shieldDamage: 22
hullDamage: 34
shotEnergy: 11
