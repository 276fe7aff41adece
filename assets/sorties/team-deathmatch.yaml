title: Team Deathmatch
tagline: Two wings, and a convoy's leavings to hide behind.
order: 9
practice: true
briefing: |
  Two teams, and the first to ten kills wins, or whichever leads after ten minutes. Lose a ship and you get another, near your own side.
  A ship is half a kill, and its pilot is the other half. A pod is fetched after eight seconds, so keep the enemy off your team-mates' pods, and go after theirs.
  Ping a target to call your team onto it. Destroying a team-mate costs what destroying an enemy earns.
debriefing:
  won: Your team flew as one, and theirs did not.
  lost: They picked you off one at a time. Stay together, and cover each other's pods.
sky:
  nebula: 4
  sun: [-0.6, -0.5, 0.4]
  planet: { kind: desert, toward: [0.4, 0.6, 1], degrees: 70 }

space:
  deathmatch: { teams: true, kills: 10, minutes: 10, seats: 6, radius: 100000 }
  flights:
    near-freighter:
      {
        type: mammoth,
        side: neutral,
        callsigns: [Derelict],
        armour: 0.4,
        at: [-26000, 4000, -12000],
        facing: [1, 0.3, 3],
        order: { hold: true },
      }
    far-freighter:
      {
        type: mammoth,
        side: neutral,
        callsigns: [Derelict],
        armour: 0.4,
        at: [26000, -4000, 12000],
        facing: [-2, 1, -3],
        order: { hold: true },
      }
    west-rocks: { type: asteroid, count: 14, at: [-45000, 0, 35000], scatter: 45000 }
    east-rocks: { type: asteroid, count: 14, at: [45000, 0, -35000], scatter: 45000 }
    far-rocks: { type: asteroid, count: 14, at: [0, 0, 0], scatter: 110000 }
  triggers:
    - do:
        - SetTargetable: { flight: near-freighter, on: false }
        - SetTargetable: { flight: far-freighter, on: false }
        - SetInvulnerability: { flight: near-freighter, on: true }
        - SetInvulnerability: { flight: far-freighter, on: true }
