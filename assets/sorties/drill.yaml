title: Ejection Drill
tagline: Empty space, a sound ship and a handle to pull. Even odds.
order: 0
restarts: true
briefing: |
  Nobody is out here, and nothing is wrong with your ship. Fly it for as long as you like, then eject.
  Three ships may hear your beacon: our nanny ship, their Antanov, or a Sabre with an itchy trigger. The odds are even, and the drill starts again when it is over.
debriefing:
  rescued: The nanny ship had you aboard in twenty seconds. It will not always be so close.
  captured: The Antanov heard you first. In a drill, they give you back.
  killed: The Sabre heard you first. In a drill, you get up again.
sky:
  nebula: 0
  planet: { kind: ocean, toward: [-0.55, 0.3, 1], degrees: 38 }

space:
  ships: [predator, naginata, grendel]
  odds: [1, 1, 1]
