title: The Far Gate
tagline: Home is on the other side, and so far everybody is here.
briefing:
  - The Far Gate is open, and Varga has got there first. His flagship, the Courtesy, lies across the lane. The Halcyon has {hull} parts in a hundred of her hull, and each torpedo will take ten.
  - if: { Is: { battery-silenced: true } }
    text: The battery on the moon is silent, thanks to you.
    else: The battery on the moon is still firing. Its torpedoes will come from the left, all the way in.
  - if: { Is: { varga: { atLeast: 60 } } }
    text: He has had time to bring up everything that he owns.
  - if: { Is: { varga: { atMost: 35 } } }
    text: You have cost him so much that he cannot fill his own picket.
  - if: { Is: { fuel: { atMost: 24 } } }
    text: The tanks are nearly dry. She cannot go round him, and she will be slow at the end.
  - Take her through the picket to the Threshold. Then break the Courtesy, or lame her and go round. Then run. Varga can shut the gate from where he sits, and he knows what we stop for.
debriefing:
  won: The far side of the gate is very quiet. Somebody's navigation beacon is asking, in our own language, who we are.
  lost:
    - if: { Is: { seconds-left: 0 } }
      text: The gate shut with the Halcyon still short of it. It made no noise at all.
  rescued: You saw the end of it from Goodnight's hold.
  captured: You saw the end of it through a collector's porthole.
  killed: You did not see the end of it.
  destroyed: You did not see the end of it.
  always:
    - if: { Is: { unled: false, hull: 0 } }
      text: The Halcyon broke in two, within sight of the gate.
    - if: { Is: { unled: true, home: true } }
      text: The way was open by then. The Strays closed up, and took her through without you.
    - if: { Is: { unled: true, home: false, hull: { atLeast: 1 } } }
      text: With nobody to lead the wing, Sandoval could not force the lane. He turned her away while she could still turn.
    - if: { Is: { unled: true, hull: 0 } }
      text: With nobody to lead the wing, she had too little hull left even to turn away.
    - if: { Destroyed: { flight: flagship } }
      text: Varga was the last to leave the Courtesy. None of his ships stopped for the pod.
    - if: { Is: { fetched: true } }
      text: With the gate closing, the Halcyon stopped for one pod. It is in the log, in Sandoval's own hand.
    - if: { Is: { left: true } }
      text: There was one more out there. Wren still has the bearing.
sky:
  nebula: 0
  sun: [0.2, -0.4, 0.9]
  planet: { kind: moon, toward: [-1, 0.25, 0.5], degrees: 30 }

variables:
  battery-silenced: false
  shrike-aboard: false
  # What is to be done about the flagship: break or pass.
  plan: none
  seconds-left: 290
  waiting: false
  fetched: false
  left: false
  # The leader's sortie ended before the Halcyon's did.
  unled: false

space:
  fate: played
  spares: 3
  player: { launch: { from: halcyon } }
  points:
    picket-line: [0, -20000, 170000]
    threshold: [0, 0, 325000]
    far-gate: [0, 0, 545000]
  flights:
    halcyon: { type: reliant, at: [0, 0, 0], order: { fly: { to: threshold } } }
    wing: { squadron: true, launch: { from: halcyon } }
    goodnight: { type: nanny, at: [30000, 0, -20000], order: { Escort: halcyon } }
    gatehouse: { type: sherman, side: neutral, callsigns: [Gatehouse], from: far-gate, at: [60000, 0, 10000] }
    picket:
      {
        type: kurgan,
        callsigns: [Punctual],
        from: picket-line,
        at: [-30000, 10000, 60000],
        facing: [0, 0, -1],
        order: { hold: true },
      }
    flagship:
      type: badanov
      callsigns: [Courtesy]
      torpedoes: 0
      at: [110000, 0, 455000]
      facing: [-1, 0, -0.2]
      order: { hold: true }
    screen:
      type: sabre
      waves: [3, 3]
      pilot: rookie
      pods: ignore
      from: halcyon
      at: [20000, -30000, 150000]
      facing: [0, 0, -1]
      late: true
      jumpIn: true
      order: { attack: anyone }
    reserve:
      type: lagg
      waves: [2]
      pilot: regular
      pods: ignore
      from: halcyon
      at: [-60000, -20000, 120000]
      facing: [0, 0, -1]
      late: true
      jumpIn: true
      order: { attack: anyone }
    bombers:
      type: kamov
      waves: [2]
      pilot: rookie
      pods: ignore
      from: halcyon
      at: [110000, -30000, 130000]
      facing: [0, 0, -1]
      late: true
      jumpIn: true
      order: { attack: halcyon }
      torpedoes: 1
    salvo:
      {
        type: 92,
        side: hostile,
        count: 2,
        from: halcyon,
        at: [-150000, 30000, 70000],
        facing: [2, 0, -1],
        late: true,
        order: { Torpedo: halcyon },
      }
    guard:
      {
        type: sabre,
        waves: [3, 2],
        waveGap: 25,
        pilot: rookie,
        pods: ignore,
        launch: { from: flagship },
        late: true,
        order: { attack: anyone },
      }
    hammer:
      type: hades
      count: 3
      callsigns: [Hammer 1, Hammer 2, Hammer 3]
      torpedoes: 3
      launch: { from: halcyon }
      late: true
      order: { attack: flagship }
    butcher:
      type: naginata
      waves: [1]
      pilot: ace
      pods: hunt
      from: halcyon
      at: [-50000, -30000, -140000]
      facing: [0, 0, 1]
      late: true
      jumpIn: true
      order: { attack: player }
      side: hostile
      callsigns: [Shrike]
    # The last pod is one of the Strays if Varga has any, and otherwise the Halcyon's own pathfinder.
    prisoner:
      squadron: stranded
      count: 1
      armour: 0.1
      from: halcyon
      at: [40000, -10000, -150000]
      late: true
      order: { hold: true }
    pathfinder:
      {
        type: predator,
        callsigns: [Pathfinder],
        ejects: true,
        armour: 0.1,
        from: halcyon,
        at: [40000, -10000, -150000],
        late: true,
        order: { hold: true },
      }
    collector:
      {
        type: antanov,
        from: halcyon,
        at: [70000, -20000, -290000],
        late: true,
        jumpIn: true,
        order: { hold: true },
      }
    last-wave:
      type: sabre
      waves: [3, 3]
      pilot: rookie
      pods: ignore
      from: halcyon
      at: [-40000, -20000, -110000]
      facing: [0, 0, 1]
      late: true
      jumpIn: true
      order: { attack: anyone }
      waveGap: 15
  objectives:
    alive: { text: "Keep the Halcyon alive (hull {hull})", failed: { Is: { hull: { atMost: 0 } } } }
    break:
      {
        text: Strip the Courtesy for the bombers,
        kind: secondary,
        late: true,
        done: { Destroyed: { flight: flagship } },
      }
    pass:
      text: Shoot off the Courtesy's engines
      kind: secondary
      late: true
      done: { ComponentsDestroyed: { flight: flagship, component: engine } }
    gate: { text: "Reach the gate ({seconds-left} s)", late: true }
    pod: { text: Bring in the last pod, kind: secondary, late: true, done: { Is: { fetched: true } } }
  triggers:
    - do:
        - SetInvulnerability: [[halcyon, goodnight], 2]
        - SetTargetable: [[goodnight, flagship], false]
        - DisableMissiles: [flagship, true]
        - SetAI: [far-gate, GateOpen, true, null]
        - if: { Is: { hull: { atMost: 50 } } }
          do:
            - DestroyComponent: { flight: halcyon, component: shield-generator }

    # The picket.
    - name: picket
      when: { Launched: player }
      do:
        - SetWaypoint: { label: Picket line, at: picket-line }
        - Talk:
            - captain: Sandoval here. That light is home. Kindly get us to it.
            - varga: Good morning, Halcyon. I have enjoyed this more than I ought.
            - { tinder: Same number out as in. That is all., juno: Last round. Double points. }
        - CreateFlightGroup: screen
        - SetWaypoint: { label: Picket, at: picket }
        - Talk: { control: "One corvette, and a screen. Clear them before we get there." }
        - Wait: 60
        - if: { Is: { varga: { atLeast: 36 } } }
          do:
            - SendWave: bombers
            - Talk: { control: Bombers on the right. }
        - Wait: 45
        - SendWave: screen
        - Wait: 35
        - SendWave: reserve
        - Talk: { control: "Heavy fighters, on the left." }
        - Wait: 40
        - SendWave: bombers
        - SendWave: screen
        - Talk:
            - control: Half way. More bombers, with an escort.
            - {
                sprat: Is that really it? It looks so small.,
                deacon: I had not expected to see it. Forgive me a moment.,
              }
        - Wait: 40
        - if: { Is: { varga: { atLeast: 60 } } }
          do:
            - SendWave: screen
            - SendWave: bombers
            - Talk: { control: He has reserves. We gave him time to fetch them. }
        - WaitFor:
            any:
              - {
                  Destroyed: { flight: [picket, screen] },
                  Distance: { flight: halcyon, to: threshold, within: 30000 },
                }
              - Time: 80
        - JumpOut: { flight: picket }
    - name: battery
      when: { Time: 140, Is: { battery-silenced: false } }
      repeat: true
      do:
        - SendWave: salvo
        - Talk: { control: "The moon is firing. Two torpedoes, from the left." }
    - when: { Time: 100, Is: { battery-silenced: true } }
      do:
        - Talk: { control: We are under the battery now. Nothing. Not a thing. }

    # The flagship.
    - name: flagship
      after: picket
      do:
        - Repair: player
        - Repair: wing
        - SetTargetable: { flight: flagship, on: true }
        - SetWaypoint: { label: Courtesy, at: flagship }
        - Checkpoint: The Courtesy
        - if: { Is: { shrike-aboard: true } }
          do:
            - Talk: { shrike: A word from the brig. Her shield has a back door. Call it rent. }
            - DestroyComponent: { flight: flagship, component: shield-generator }
        - if: { Is: { oksa-aboard: true } }
          do:
            - Talk: { oksa: I still know her hangar codes. There. Her fighters are locked in. }
          else:
            - CreateFlightGroup: guard
        - Talk: { captain: "I have three bombers left. Or I can go round, if she cannot follow. Lead?" }
        - Ask:
            replies:
              - text: We break her.
                do:
                  - Set: { plan: break }
                  - SetObjective: { break: open }
              - text: We lame her, and you go round.
                if: { Is: { fuel: { atLeast: 25 } } }
                do:
                  - Set: { plan: pass }
                  - SetObjective: { pass: open }
        - SetWaypoint: { label: Generator, at: flagship, component: shield-generator }
        - Talk: { control: Her shield generator first. You have four minutes or so before she has our range. }
    - name: stripping
      after: flagship
      when: { ComponentsDestroyed: { flight: flagship, component: shield-generator } }
      do:
        - Repair: wing
        - Checkpoint: Her shield is down
        - if: { Is: { plan: break } }
          do:
            - SetWaypoint: { label: Turret, at: flagship, component: turret }
            - Talk: { control: "Her shield is down. Take five turrets, and the bombers can get in." }
            - WaitFor: { ComponentsDestroyed: { flight: flagship, component: turret, count: 5 } }
            - CreateFlightGroup: hammer
            - SendWave: reserve
            - SetWaypoint: { label: Bombers, at: hammer }
            - Talk:
                - control: Hammer is launching. Keep them alive.
                - harrow: I trained those three. They will probably miss.
          else:
            - SetWaypoint: { label: Engine, at: flagship, component: engine }
            - SendWave: reserve
            - Talk: { control: Her shield is down. All three engines now. }
    - after: flagship
      when: { Time: 75 }
      unless: stripping
      do:
        - Talk: { captain: We have one large gun and one shell for it. Stand clear of her generator. }
        - Wait: 4
        - DestroyComponent: { flight: flagship, component: shield-generator }
    - after: flagship
      when: { Time: 110 }
      unless: closing
      do:
        - SendWave: bombers
        - Talk: { control: Bombers on us again. You cannot be everywhere. Choose. }
    - name: passed
      after: flagship
      when:
        any: [{ Objective: { break: done } }, { Objective: { pass: done } }, { Time: 270 }]
      do:
        - Stop: stripping
        - if: { Objective: { break: done } }
          do:
            - Add: { varga: -30 }
            - Talk: { varga: That was well done. I have just time to shut the gate. Forgive me. }
          else:
            - if: { Objective: { pass: done } }
              do:
                - Add: { fuel: -20, seconds-left: -15 }
                - Talk: { varga: "I cannot follow you, Captain. But I can shut the door." }
              else:
                - Add: { hull: -30, seconds-left: -75 }
                - Talk:
                    - control: She has our range. We are hit. We are hit all down the side.
                    - varga: I am shutting the gate now. Do stop, and nobody else need die.
            - DisableGuns: [flagship, true]
            - SetTargetable: { flight: flagship, on: false }
        - Land: { flight: hammer, on: halcyon }

    # The gate, and the pod.
    - name: closing
      after: passed
      do:
        - SetObjective: { gate: open }
        - &steam
          if: { Is: { fuel: { atLeast: 15 } } }
          do:
            - SetAI: { flight: halcyon, order: { fly: { to: [0, 0, 585000] } } }
          else:
            - SetAI: { flight: halcyon, order: { fly: { to: [0, 0, 585000], throttle: 0.88 } } }
        - Repair: player
        - Repair: wing
        - SetWaypoint: { label: Halcyon, at: halcyon }
        - Checkpoint: The gate is closing
        - Talk: { control: "The gate is closing. We need three and a half minutes. Watch the clock." }
        - CreateFlightGroup: last-wave
    - when: { Time: 1, Objective: { gate: open } }
      repeat: true
      do:
        - Add: { seconds-left: -1 }
    - name: last-pod
      after: closing
      when: { Time: 35 }
      do:
        - if: { Is: { stranded-count: { atLeast: 1 } } }
          do:
            - CreateFlightGroup: prisoner
            - SetTargetable: { flight: prisoner, on: false }
            - Talk:
                - varga: I have something of yours. I have left it behind you, in a ship that is about to burn.
                - control: It is one of the Strays. It is really one of ours.
          else:
            - CreateFlightGroup: pathfinder
            - SetTargetable: { flight: pathfinder, on: false }
            - Talk:
                - control: Our pathfinder is hit, well astern. She is a yard pilot. She is not even on the roll.
                - varga: One pod, Captain, against everybody aboard. I do want to know.
        - Talk: { captain: "If we stop, it will be close. I shall do as you say, Lead." }
        - Ask:
            within: 15
            replies:
              - text: Stop the ship. We go back.
                do:
                  - Set: { waiting: true }
                  - SetObjective: { pod: open }
                  - SetAI: { flight: halcyon, order: { hold: true } }
                  - DestroyFlightGroup: prisoner
                  - DestroyFlightGroup: pathfinder
                  - CreateFlightGroup: collector
                  - SetWaypoint: { label: Collector, at: collector }
                  - Talk:
                      - captain: All stop.
                      - nanny: I had already left.
                  - WaitFor:
                      any:
                        - Pilots: { flight: [prisoner, pathfinder], are: [rescued, dead] }
                        - Pod: { flight: prisoner, is: captured }
                        - Pod: { flight: pathfinder, is: captured }
                        - Time: 100
                  - Set: { waiting: false }
                  - *steam
                  - JumpOut: { flight: collector }
                  - SetWaypoint: { label: Halcyon, at: halcyon }
                  - if: { Pilots: { flight: [prisoner, pathfinder], are: rescued } }
                    do:
                      - Set: { fetched: true }
                      - Talk:
                          - nanny: Got you. Last as usual. Go, Imre.
                    else:
                      - SetObjective: { pod: failed }
                      - Set: { left: true }
                      - Talk: { captain: We tried. All ahead. }
              - text: Keep going. I am sorry.
                do:
                  - Set: { left: true }
                  - Talk:
                      - captain: So am I. Hold your course, Wren.
                      - varga: Ah. I had hoped that I was right about you.
        - SendWave: bombers
        - Talk: { control: Bombers ahead. These are the last that he has. }
    - name: grudge
      after: closing
      when: { Time: 55, Is: { shrike-alive: true } }
      do:
        - CreateFlightGroup: butcher
        - Talk: { shrike: Were you going to leave without saying goodbye? }
    - when: { Destroyed: { flight: butcher } }
      do:
        - Set: { shrike-alive: false }
    - when: { Is: { seconds-left: 30 } }
      unless: ending
      do:
        - Talk: { control: Thirty seconds. I can see the edges moving. }
    - name: hit
      when: { Torpedoed: { flight: halcyon } }
      repeat: true
      unless: ending
      do:
        - Add: { hull: -10 }
    - when: { Is: { hull: { atLeast: 1, atMost: 20 } } }
      unless: ending
      do:
        - Talk: { captain: She has two more of those in her at most. I would rather not find out. }

    # However it ends, it ends here.
    - name: ending
      when:
        any:
          - Is: { hull: { atMost: 0 } }
          - Distance: { flight: halcyon, to: far-gate, within: 25000 }
          - Is: { seconds-left: 0 }
          - Outcome: [lost, rescued, captured, killed, destroyed]
      do:
        - Stop: [picket, battery, flagship, stripping, passed, closing, last-pod, grudge]
        - SetWaypoint: null
        # Without a leader the wing can finish what is nearly done, and no more.
        - if: { Outcome: [lost, rescued, captured, killed, destroyed] }
          do:
            - Set: { unled: true }
            - if: { Fired: passed, Is: { hull: { atLeast: 21 } } }
              do:
                - Set: { home: true }
                - SetObjective: { alive: done, gate: done }
            - Add: { hull: -20 }
            - if: { Is: { hull: { atMost: 0 } } }
              do:
                - Set: { hull: 0 }
            - Stop: ending
        - if: { Is: { hull: { atMost: 0 } } }
          do:
            - Set: { hull: 0 }
            - SetObjective: { gate: failed }
            - SetInvulnerability: { flight: halcyon, on: false }
            - DestroyFlightGroup: halcyon
            - Talk: { control: "Strays, this is Wren. I am going to call the roll now. Tinder. Deacon." }
            - EndMission: lost
            - Stop: ending
        - if: { Is: { seconds-left: 0 } }
          do:
            - SetObjective: { gate: failed }
            - SetAI: [far-gate, GateClose, true, null]
            - SetAI: { flight: halcyon, order: { hold: true } }
            - Talk:
                - control: It is shut.
                - captain: Then we shall go the long way. Bring them in, Wren.
            - EndMission: lost
          else:
            - Set: { home: true }
            - SetObjective: { alive: done, gate: done }
            - SetWaypoint: { label: Far Gate, at: far-gate }
            - JumpOut: { flight: halcyon }
            - Talk: { control: "We are in the gate. Come through, Strays. I am counting you in." }
            - WaitFor: { any: [{ Distance: { to: far-gate, within: 25000 } }, { Time: 30 }] }
            - JumpOut: { flight: goodnight }
            - EndMission: won
