title: Lifeguard
tagline: Five pods in open space, and two ships racing to collect them.
order: 4
briefing: |
  Five of your wing flew into an ambush and are limping home. Their ships will not make it. Their pilots still can.
  The nanny ship Goodnight is on her way, and so is the Antanov. A pod belongs to whichever ship claims it first, and the Antanov keeps its claim only for as long as it lives.
  Keep the fighters off the nanny ship and make the Antanov pay for every stop. Mind your fire: the enemy cannot harm a pod, but you can.
debriefing:
  won: Goodnight is home with our pilots wrapped in blankets. They have all promised you a drink, and some of them will remember.
  lost: Too many of our pilots will be waking up in the Antanov's hold, or not at all. There are letters to write.
  rescued: You went out to collect pods and became one. Goodnight found room for you.
  captured: The Antanov had room for one more.
  killed: The enemy stopped collecting pods and started shooting them. Yours was first.
  destroyed: Five pilots showed you how to eject today. You should have been watching.
sky:
  nebula: 1
  sun: [-0.5, -0.6, -0.5]
  planet: { kind: desert, toward: [0.1, 0.75, 1], degrees: 70 }

lines:
  lifeguard_start:
    { speaker: bandit, text: "Glad you came. We have five ships here and not one good engine." }
  lifeguard_nanny:
    { speaker: nanny, text: "Goodnight here. Doors ready, kettle on. Keep them off me while I work." }
  lifeguard_antanov: { speaker: control, text: "The Antanov is here, and it is going for the pods. Stop it." }
  lifeguard_one: { speaker: nanny, text: "One aboard, cold and cross. Going for the next." }
  lifeguard_taken: { speaker: enemy, text: "We have one of your pilots. There is room for more." }
  lifeguard_more: { speaker: viper, text: "More Sabres, heading for the nanny ship." }
  lifeguard_hurt: { speaker: nanny, text: "I am taking fire, and I cannot dodge with the doors open!" }
  lifeguard_sunk: { speaker: control, text: "The Antanov is breaking up. The pods are ours." }
  lifeguard_won: { speaker: nanny, text: "That is everyone I can reach. Closing up and going home." }
  lifeguard_lost: { speaker: control, text: "There is nothing more you can do there. Come home, Alpha." }

space:
  odds: [55, 40, 5]
  flights:
    wing: { type: predator, wing: true, callsigns: [Viper], at: [4000, 500, -2500] }
    leader:
      {
        type: predator,
        wing: true,
        ejects: true,
        armour: 0.2,
        callsigns: [Bandit],
        at: [-3000, -1500, 26000],
        facing: [-0.3, 0, -1],
        order: { hold: true },
      }
    second:
      {
        type: grendel,
        wing: true,
        ejects: true,
        armour: 0.2,
        callsigns: [Diceman],
        at: [14000, 5000, 52000],
        facing: [0.2, 0, -1],
        order: { hold: true },
      }
    stragglers:
      type: naginata
      count: 3
      ejects: true
      armour: 0.2
      callsigns: [Tinker, Magpie, Latch]
      at: [0, 0, 100000]
      facing: [0, 0, -1]
      scatter: 32000
      order: { hold: true }
    nanny: { type: nanny, callsigns: [Goodnight], at: [-16000, 3000, -14000], facing: [0.3, 0, 1] }
    antanov:
      type: antanov
      at: [30000, -10000, 220000]
      facing: [0, 0, -1]
      late: true
      order: { scoop: anyone }
    hunters:
      type: sabre
      count: 2
      pilot: 1
      at: [20000, -14000, 150000]
      facing: [0, 0, -1]
      order: { attack: player }
    raiders:
      type: sabre
      count: 2
      from: nanny
      at: [-90000, -30000, 70000]
      facing: [9, 3, -7]
      late: true
      order: { attack: nanny }
  objectives:
    pilots: { text: Bring home at least three of the five pilots }
    nanny: { text: Keep the nanny ship alive }
    antanov: { text: Destroy the Antanov, late: true }
  triggers:
    - when: { Time: 0.5 }
      do:
        - Say: lifeguard_start
    - when: { Time: 3 }
      do:
        - DestroyFlightGroup: leader
    - when: { Time: 6 }
      do:
        - DestroyFlightGroup: second
        - SetAI: { flight: nanny, order: { scoop: anyone } }
    - when: { Time: 9 }
      do:
        - DestroyFlightGroup: stragglers
        - Say: lifeguard_nanny
    - when: { Time: 15 }
      do:
        - CreateFlightGroup: antanov
        - SetObjective: { antanov: open }
        - Say: lifeguard_antanov
    - when: { Time: 45 }
      do:
        - CreateFlightGroup: raiders
        - Say: lifeguard_more
    - when: { ObjectScooped: { flight: nanny } }
      do:
        - Say: lifeguard_one
    - when: { ObjectScooped: { flight: antanov } }
      do:
        - Say: lifeguard_taken
    - when: { Damaged: { flight: nanny, below: 0.6 } }
      do:
        - Say: lifeguard_hurt
    - when: { Destroyed: { flight: antanov } }
      do:
        - SetObjective: { antanov: done }
        - SetRescueProbabilities: [90, 0, 10]
        - Say: lifeguard_sunk
    - name: enough
      when: { ObjectScooped: { flight: nanny, count: 3 } }
      do:
        - SetObjective: { pilots: done }
    - name: sunk
      when: { Destroyed: { flight: nanny } }
      do:
        - SetObjective: { nanny: failed, pilots: failed }
        - Say: lifeguard_lost
        - EndMission: lost
    - after: enough
      unless: sunk
      when: { Gone: [leader, second, stragglers] }
      do:
        - SetObjective: { nanny: done }
        - Say: lifeguard_won
        - EndMission: won
    - unless: [enough, sunk]
      when: { Gone: [leader, second, stragglers] }
      do:
        - SetObjective: { pilots: failed }
        - Say: lifeguard_lost
        - EndMission: lost
