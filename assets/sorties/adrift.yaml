title: Adrift
tagline: Lose your ship, stay alive in the pod, and come back in another.
order: 4.5
practice: true
briefing: |
  Your Predator's reactor is failing, a long way out from the Reliant. You are going to eject, and this time nobody rolls dice for you: the pod stays where it is, and so does the war.
  The nanny ship Goodnight will come for you, slowly if she has to search and fast if you light your beacon. The enemy can hear a beacon too.
  You have a little gas, two and a half minutes of air, and two wingmen. The Reliant has a spare fighter. Use all of them.
debriefing:
  won:
    - if: { Pod: { is: adrift, count: 2 } }
      text: You lost two fighters, and Diceman is home all the same. He says that he had it all under control.
      else: You have been fished out, and you have done the fishing. Diceman says that he had it all under control.
  lost:
    - if: { Pilots: { flight: diceman, are: captured } }
      text: Diceman is a prisoner. A captor has to sit still to jump, and the loss of a quarter of its hull, or of two engines, will stop it.
      else: Diceman died in his pod. It needs cover, and a nanny ship before the air runs out.
  rescued:
    - if: { Pod: { is: relaunched } }
      text: You are safe, but that was the last spare fighter.
      else: You are safe, and sat the rest out. There was a fighter waiting, if you want to try again.
  captured: The Antanov jumped with you aboard. Call your wing early, and they will cripple it before it can.
  killed: A pod takes three hits, and its air does not last. Call for cover, and when hunters come, run dark and move.
  destroyed: The pod only works if you are in it when it leaves.
sky:
  nebula: 3
  sun: [0.6, -0.5, -0.4]
  planet: { kind: ice, toward: [-0.6, 0.45, 0.8], degrees: 55 }

lines:
  adrift_start:
    { speaker: moose, text: "The reactor is going, and I cannot stop it. We will not get this ship home." }
  adrift_nanny:
    { speaker: nanny, text: "Goodnight here. I heard the mayday, but I cannot see you. Give me a light." }
  adrift_heard: { speaker: viper, text: "Sabres jumping in. They heard you too." }
  adrift_clear: { speaker: bandit, text: "That is the last of them. Light up and sit tight." }
  adrift_diceman:
    { speaker: diceman, text: "Diceman here, coming home the hard way. Somebody put the kettle on." }
  adrift_antanov:
    { speaker: control, text: "The Antanov is going for Diceman. Do not let it leave with him." }
  adrift_won: { speaker: nanny, text: "That makes two today. Please stop falling out of your ships." }
  adrift_lost: { speaker: control, text: "We have lost Diceman. Come home, Alpha." }

space:
  fate: played
  spares: 1
  player: { at: [0, 0, 0], facing: [0, 0, 1], armour: 0.3 }
  flights:
    reliant: { type: reliant, callsigns: [Reliant], at: [45000, 12000, 310000], facing: [-1, 0, 0] }
    nanny: { type: nanny, callsigns: [Goodnight], at: [5000, 0, 275000], facing: [0, 0, -1] }
    wing: { type: predator, count: 2, wing: true, callsigns: [Bandit, Viper], at: [5000, -800, -3000] }
    hunters:
      type: sabre
      count: 2
      pilot: rookie
      pods: hunt
      from: player
      at: [30000, -10000, 25000]
      facing: [-6, 2, -5]
      late: true
      jumpIn: true
    diceman:
      type: grendel
      callsigns: [Diceman]
      ejects: true
      armour: 0.2
      from: reliant
      at: [-110000, 10000, 30000]
      facing: [1, 0, 0]
      late: true
      order: { hold: true }
    antanov:
      type: antanov
      from: diceman
      at: [-38000, -5000, 24000]
      facing: [8, 1, -5]
      late: true
      jumpIn: true
    escort:
      type: lagg
      pilot: rookie
      pods: ignore
      from: diceman
      at: [-30000, -14000, 30000]
      facing: [8, 1, -5]
      late: true
      jumpIn: true
      order: { attack: player }
  objectives:
    survive: { text: Eject and be picked up }
    again: { text: Launch again in the spare fighter }
    diceman: { text: Bring Diceman home, late: true }
  triggers:
    - when: { Time: 0.5 }
      do:
        - Say: adrift_start
        - SetWaypoint: { label: Goodnight, at: nanny }
        - Hint: On the left are your chances if you eject now. Press {eject} before the reactor goes.
    - unless: out
      when: { Time: 16 }
      do:
        - DestroyFlightGroup: player
    - name: out
      when: { Pod: { is: adrift } }
      do:
        - SetWaypoint: null
        - SetAI: { flight: wing, order: { hold: true } }
        - Hint: Turn the pod with {yaw} and {pitch}, and push it with {thrust}. The gas does not come back.
    - after: out
      unless: [heard, aboard]
      when: { Time: 9 }
      do:
        - Say: adrift_nanny
        - Hint: Goodnight is searching, which is slow. Light the beacon with {beacon}, and watch her time fall.
    - name: lit
      unless: [impatient, aboard]
      when: { Pod: { is: beacon } }
      do: []
    - name: heard
      after: lit
      unless: aboard
      when: { Time: 2 }
      do: &hunters
        - CreateFlightGroup: hunters
        - Say: adrift_heard
        - Hint: Hunters! Call the wing with {cover-me}, and watch your chances. Or run dark with {run-dark}, and move.
    - name: impatient
      after: out
      unless: [lit, aboard]
      when: { Time: 25 }
      do: *hunters
    - unless: aboard
      when: { Destroyed: { flight: hunters } }
      do:
        - Say: adrift_clear
        - Hint: Light the beacon with {beacon} if it is off, and hold {hurry} to pass the time.
    - name: aboard
      when: { Pod: { is: ferried } }
      do:
        - SetObjective: { survive: done }
        - Hint: null
    - name: again
      when: { Pod: { is: relaunched }, Launched: player }
      do:
        - SetObjective: { again: done, diceman: open }
        - SetAI: { flight: wing, order: { escort: player } }
        - CreateFlightGroup: diceman
        - SetWaypoint: { label: Diceman, at: diceman }
        - Say: adrift_diceman
        - Checkpoint: The second launch
    - after: again
      when: { Time: 4 }
      do:
        - DestroyFlightGroup: diceman
        - CreateFlightGroup: antanov
        - CreateFlightGroup: escort
    - when: { Pod: { flight: diceman, is: adrift } }
      do:
        - SetWaypoint: { label: Antanov, at: antanov }
        - Say: adrift_antanov
        - Hint: Send the wing to his pod with {cover-pod}. A quarter of its hull, or two engines, will cripple the Antanov.
    - when: { Pod: { flight: diceman, is: freed } }
      do:
        - SetWaypoint: null
        - Hint: He is out. Keep the enemy off him until Goodnight comes.
    - when: { Pod: { flight: diceman, is: rescued } }
      do:
        - SetObjective: { diceman: done }
        - Say: adrift_won
        - EndMission: won
    - when: { Pod: { flight: diceman, is: captured } }
      do: &lost
        - SetObjective: { diceman: failed }
        - Say: adrift_lost
        - EndMission: lost
    - when: { Pod: { flight: diceman, is: killed } }
      do: *lost
