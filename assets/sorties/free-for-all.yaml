title: Free-for-all
tagline: Every pilot for themselves, among the rocks round a dead freighter.
order: 8
practice: true
briefing: |
  Everyone out there is your enemy. The first to five kills wins, or whoever leads after eight minutes. Lose a ship and you get another.
  A ship is half a kill, and its pilot is the other half. Eject in time and stay alive for eight seconds, and you are fetched with that half. Their pods are worth the same to you.
  Rocks stop shots and missiles. Leave the arena for long and your ship is forfeit.
debriefing:
  won: Nobody will fly against you for money again.
  lost: Someone else is telling the story in the mess tonight. Eject sooner, and do not fly straight while you shoot.
sky:
  nebula: 2
  sun: [0.7, -0.4, -0.5]
  planet: { kind: ice, toward: [-0.5, 0.45, 1], degrees: 60 }

space:
  deathmatch: { kills: 5, minutes: 8, seats: 4, radius: 100000 }
  flights:
    freighter:
      {
        type: mammoth,
        side: neutral,
        callsigns: [Derelict],
        armour: 0.4,
        at: [0, 0, 0],
        facing: [3, 1, 2],
        order: { hold: true },
      }
    rocks: { type: asteroid, count: 30, at: [0, 0, 0], scatter: 70000 }
    far-rocks: { type: asteroid, count: 14, at: [0, 0, 0], scatter: 110000 }
  triggers:
    - do:
        - SetTargetable: { flight: freighter, on: false }
        - SetInvulnerability: { flight: freighter, on: true }
