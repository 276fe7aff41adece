# It hangs in pods of three, as the Raptor does, and locks on sooner.
like: raptor
lockSeconds: 0.8
hullDamage: 90
