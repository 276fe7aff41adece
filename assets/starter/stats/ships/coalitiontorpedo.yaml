# Slower than any fighter, and down in a few hits.
speedMetresPerSecond: 35
inertia: 0.92
pitchRadiansPerSecond: 0.5
pitchInertia: 0.85
yawRadiansPerSecond: 0.425
yawInertia: 0.85
rollRadiansPerSecond: 0.9
rollInertia: 0.85
afterburnerSeconds: 0
shieldPower: 0
shieldRechargeSeconds: 60
armourClass: 5
gunEnergy: 1000
gunRechargeSeconds: 7
rounds: 0
