title: Kestrel Trial
briefing: Two hotheads are coming straight at you. Shoot them down.
debriefing:
  won: The Kestrel will do.
space:
  ships: [kestrel]
  flights:
    hotheads: { type: sabre, count: 2, pilot: hothead, at: [0, 0, 60000], facing: [0, 0, -1] }
  objectives:
    clear: { text: Shoot down both Sabres }
  triggers:
    - when: { Destroyed: { flight: hotheads } }
      do:
        - SetObjective: { clear: done }
        - EndMission: won
