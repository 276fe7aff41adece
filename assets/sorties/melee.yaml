title: Melee
tagline: A battle with no end. See how long you last.
order: 6
briefing: |
  Two fleets have met, and neither admiral will be the first to leave. For every fighter that falls, another arrives.
  There is nothing to win here. Take as many with you as you can, and get out before the ship goes.
debriefing:
  rescued: The nanny ship plucked you out of the middle of it. The battle has not noticed that you left.
  captured: The Antanov is doing good business today.
  killed: With so many guns about, somebody was bound to find your pod.
  destroyed: Another fighter has already taken your place.
sky:
  nebula: 6
  sun: [1, -0.5, -0.2]
  planet: { kind: gas, toward: [-0.4, 0.5, 1], degrees: 48 }

space:
  odds: [50, 30, 20]
  melee:
    ships: 40
    friendly: [predator, naginata, grendel]
    hostile: [sabre, sabre, lagg]
