speedMetresPerSecond: 22.5
inertia: 0.97
pitchRadiansPerSecond: 0.2
pitchInertia: 0.92
yawRadiansPerSecond: 0.17
yawInertia: 0.92
rollRadiansPerSecond: 0.36
rollInertia: 0.92
afterburnerSeconds: 0
shieldPower: 90
shieldRechargeSeconds: 60
armourClass: 2 # A token: a large ship's armour is in its parts.
gunEnergy: 1000
gunRechargeSeconds: 7
rounds: 0
