# It looks and sounds like the Laser Cannon, and fires faster.
like: laser-cannon
reloadSeconds: 0.12
shotEnergy: 2
