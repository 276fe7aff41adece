title: Skirmish
tagline: Your wing against three waves, each worse than the last.
order: 2
briefing: |
  The enemy is probing our picket line at the edge of the rings. You have Bandit, Diceman and Viper, and nobody else is close enough to help.
  Expect trainees first, sent to find us, then the regulars, then whoever is giving the orders. Tell your wing what to attack, and call them when you are in trouble.
  A nanny ship waits behind the line, but every wave pushes the fight farther from it. The later you eject, the worse your chances.
debriefing:
  won: Three waves came, and none went home. The line holds, and the drinks are on the nanny ship's crew.
  rescued: The line broke, but the nanny ship reached you first. There is another fighter waiting in the hangar.
  captured: The Antanov followed the waves in, and it did not leave empty. Your wing saw the doors close.
  killed: One of their pilots turned back for your pod. Your wing has his markings.
  destroyed: You stayed with the ship. Nobody needed you to.
sky:
  nebula: 5
  sun: [-0.7, -0.35, -0.4]
  planet: { kind: gas, toward: [0.6, 0.15, 1], degrees: 55 }

lines:
  skirmish_start:
    { speaker: control, text: "Alpha wing, three contacts ahead, closing. You are clear to engage." }
  skirmish_green: { speaker: diceman, text: "Look at that formation. First week on the job." }
  skirmish_second:
    { speaker: control, text: "Second wave, high on your right. These ones have done it before." }
  skirmish_breathe: { speaker: bandit, text: "Let your shields fill. That was not the last of them." }
  skirmish_third:
    { speaker: control, text: "Heavy fighters, with an ace leading. The nanny ship is pulling back." }
  skirmish_ace: { speaker: enemy, text: "You have cost me two flights. I have come to collect." }
  skirmish_won: { speaker: control, text: "The scope is clear. Well flown, Alpha. Come home." }

space:
  odds: [80, 15, 5]
  flights:
    wing:
      type: predator
      count: 3
      wing: true
      callsigns: [Bandit, Diceman, Viper]
      at: [4000, 500, -2500]
    rocks: { type: asteroid, count: 14, at: [0, 25000, 90000], scatter: 110000 }
    scouts:
      type: sabre
      count: 3
      pilot: 1
      at: [-10000, -6000, 130000]
      facing: [0, 0, -1]
      order: { attack: anyone }
    regulars:
      type: sabre
      count: 5
      from: player
      at: [80000, -50000, 70000]
      facing: [-8, 5, -7]
      late: true
      order: { attack: anyone }
    heavies:
      type: lagg
      count: 3
      from: player
      at: [-70000, 20000, 90000]
      facing: [7, -2, -9]
      late: true
      order: { attack: anyone }
    ace:
      type: sabre
      callsigns: [The Collector]
      pilot: 2
      from: player
      at: [-76000, 14000, 100000]
      facing: [7, -2, -9]
      late: true
      order: { attack: player }
  objectives:
    scouts: { text: Destroy the scouts }
    regulars: { text: Destroy the second wave, late: true }
    heavies: { text: Destroy the ace and his heavy fighters, late: true }
  triggers:
    - when: { Time: 1 }
      do:
        - Say: skirmish_start
        - Say: skirmish_green
        - Hint: "{attack-my-target} sends a wingman at your target. {help-me} calls one to you."
    - when: { Time: 10 }
      do:
        - Hint: null
    - name: first-down
      when: { Destroyed: { flight: scouts } }
      do:
        - SetObjective: { scouts: done }
    - after: first-down
      when: { Time: 5 }
      do:
        - CreateFlightGroup: regulars
        - SetObjective: { regulars: open }
        - SetRescueProbabilities: [60, 25, 15]
        - Say: skirmish_second
    - name: second-down
      when: { Destroyed: { flight: regulars } }
      do:
        - SetObjective: { regulars: done }
        - Say: skirmish_breathe
    - after: second-down
      when: { Time: 8 }
      do:
        - CreateFlightGroup: heavies
        - CreateFlightGroup: ace
        - SetObjective: { heavies: open }
        - SetRescueProbabilities: [40, 35, 25]
        - Say: skirmish_third
        - Say: skirmish_ace
    - when: { Destroyed: { flight: [heavies, ace] } }
      do:
        - SetObjective: { heavies: done }
        - Say: skirmish_won
        - EndMission: won
