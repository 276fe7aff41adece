title: Escort
tagline: Two slow transports, a long road, and bombers who know the timetable.
order: 3
briefing: |
  The transports Patience and Providence are carrying the Reliant's fuel and mail across the gap. They are slow, they are unarmed, and the enemy knows when they left.
  The Sabres are there to draw you off. The Kamov bombers do the damage, so kill those first, and never chase anything far from the convoy.
  One transport must reach the carrier. Two would be better.
debriefing:
  won: The convoy is under the Reliant's guns. The quartermaster has already complained about the scorch marks.
  lost: Both transports are gone, with a month of fuel. The Reliant will be flying short patrols until spring.
  rescued: The nanny ship brought you in. The convoy went on without you, and nobody will say yet how far it got.
  captured: The Antanov picked you out of the convoy's wake. They will want to know the next timetable.
  killed: A Sabre found your pod before the nanny ship did.
  destroyed: You went down with your ship, within sight of the convoy.
sky:
  nebula: 4
  sun: [0.9, -0.3, -0.25]
  planet: { kind: ice, toward: [-0.8, 0.35, 0.7], degrees: 44 }

lines:
  escort_start:
    { speaker: convoy, text: "Patience to escort. We are under way, at what we like to call full speed." }
  escort_first: { speaker: control, text: "Bombers on your left, with a fighter screen. Go for the Kamovs." }
  escort_second: { speaker: viper, text: "More of them, low on the right. They are ignoring us." }
  escort_third: { speaker: control, text: "Last group, coming from astern. Hold them for one more minute." }
  escort_hurt: { speaker: convoy, text: "We are holed and leaking! Get them off us!" }
  escort_one_lost: { speaker: convoy, text: "She's gone. It's only us now. Please stay close." }
  escort_lost: { speaker: control, text: "We have lost the convoy. Break off, Alpha." }
  escort_won: { speaker: convoy, text: "We see the Reliant's lights. Thank you, escort. Your mail is safe." }

space:
  odds: [70, 20, 10]
  player: { at: [2000, -9000, -22000] }
  flights:
    wing:
      type: predator
      count: 2
      wing: true
      callsigns: [Bandit, Viper]
      at: [6000, -8500, -24500]
    convoy:
      type: mammoth
      count: 2
      callsigns: [Patience, Providence]
      at: [-9000, 4000, 10000]
      order: { fly: { to: [0, 0, 420000] } }
    carrier: { type: reliant, callsigns: [Reliant], at: [45000, 5000, 430000], facing: [-0.3, 0, 1] }
    bombers-1:
      type: kamov
      count: 2
      from: convoy
      at: [-110000, -15000, 70000]
      facing: [11, 1, -7]
      late: true
      order: { attack: convoy }
    screen-1:
      type: sabre
      count: 2
      pilot: 1
      from: convoy
      at: [-105000, -22000, 66000]
      facing: [11, 1, -7]
      late: true
      order: { attack: anyone }
    bombers-2:
      type: kamov
      count: 3
      from: convoy
      at: [100000, 50000, 60000]
      facing: [-10, -5, -6]
      late: true
      order: { attack: convoy }
    bombers-3:
      type: kamov
      count: 3
      from: convoy
      at: [10000, -30000, -90000]
      late: true
      order: { attack: convoy }
    screen-3:
      type: sabre
      count: 2
      from: convoy
      at: [0, -36000, -85000]
      late: true
      order: { attack: anyone }
  objectives:
    arrive: { text: Bring a transport to the Reliant }
    both: { text: Lose neither transport }
  triggers:
    - when: { Time: 1 }
      do:
        - Say: escort_start
    - when: { Time: 10 }
      do:
        - CreateFlightGroup: bombers-1
        - CreateFlightGroup: screen-1
        - Say: escort_first
    - when: { Distance: { flight: convoy, to: carrier, within: 300000 } }
      do:
        - CreateFlightGroup: bombers-2
        - Say: escort_second
    - when: { Distance: { flight: convoy, to: carrier, within: 190000 } }
      do:
        - CreateFlightGroup: bombers-3
        - CreateFlightGroup: screen-3
        - SetRescueProbabilities: [90, 5, 5]
        - Say: escort_third
    - when: { Damaged: { flight: convoy, below: 0.5 } }
      do:
        - Say: escort_hurt
    - when: { Destroyed: { flight: convoy } }
      name: both-lost
      do:
        - SetObjective: { arrive: failed, both: failed }
        - Say: escort_lost
        - EndMission: lost
    - name: one-lost
      unless: both-lost
      when: { Destroyed: { flight: convoy, count: 1 } }
      do:
        - SetObjective: { both: failed }
        - Say: escort_one_lost
    - name: arrived
      unless: both-lost
      when: { Distance: { flight: convoy, to: carrier, within: 70000 } }
      do:
        - SetObjective: { arrive: done }
        - SetInvulnerability: { flight: convoy, on: true }
        - Say: escort_won
        - EndMission: won
    - after: arrived
      unless: one-lost
      do:
        - SetObjective: { both: done }
