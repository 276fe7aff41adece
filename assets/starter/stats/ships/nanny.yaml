# Fast enough to reach a pod, and draw it in, well inside the pickup's 12 seconds.
speedMetresPerSecond: 65
inertia: 0.9
pitchRadiansPerSecond: 0.5
pitchInertia: 0.85
yawRadiansPerSecond: 0.425
yawInertia: 0.85
rollRadiansPerSecond: 0.9
rollInertia: 0.85
afterburnerSeconds: 0
shieldPower: 120
shieldRechargeSeconds: 60
armourClass: 2 # A token: a large ship's armour is in its parts.
gunEnergy: 1000
gunRechargeSeconds: 7
rounds: 0
