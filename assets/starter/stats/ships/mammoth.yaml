speedMetresPerSecond: 20
inertia: 0.97
pitchRadiansPerSecond: 0.15
pitchInertia: 0.92
yawRadiansPerSecond: 0.1275
yawInertia: 0.92
rollRadiansPerSecond: 0.27
rollInertia: 0.92
afterburnerSeconds: 0
shieldPower: 100
shieldRechargeSeconds: 60
armourClass: 2 # A token: a large ship's armour is in its parts.
gunEnergy: 1000
gunRechargeSeconds: 7
rounds: 0
