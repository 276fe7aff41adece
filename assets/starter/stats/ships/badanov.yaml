speedMetresPerSecond: 13.75
inertia: 0.98
pitchRadiansPerSecond: 0.075
pitchInertia: 0.95
yawRadiansPerSecond: 0.06375
yawInertia: 0.95
rollRadiansPerSecond: 0.135
rollInertia: 0.95
afterburnerSeconds: 0
shieldPower: 600
shieldRechargeSeconds: 60
armourClass: 2 # A token: a large ship's armour is in its parts.
gunEnergy: 1000
gunRechargeSeconds: 7
rounds: 0
