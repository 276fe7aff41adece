# Wrecks, flak shells and the hangar have these stats too.
speedMetresPerSecond: 0.25
inertia: 0.92
pitchRadiansPerSecond: 0.05
pitchInertia: 0.95
yawRadiansPerSecond: 0.0425
yawInertia: 0.95
rollRadiansPerSecond: 0.09
rollInertia: 0.95
afterburnerSeconds: 0
shieldPower: 0
shieldRechargeSeconds: 60
armourClass: 5000
gunEnergy: 1000
gunRechargeSeconds: 7
rounds: 0
