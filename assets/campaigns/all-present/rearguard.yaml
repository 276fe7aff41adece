title: Rearguard
tagline: Nine minutes, and three places to spend them.
briefing:
  - The Halcyon's drive has cracked a ring, one jump short of the Far Gate. The engineers have it in pieces on the deck, and they want nine minutes. Varga is about two away.
  - There are three lines between him and the ship, each with an old gun platform on it. Hold each for as long as you dare, and then fall back, and Mother's crew will mend and rearm you on the way. Every wave at a line is worse than the last. Leave a line, and it is gone.
  - Whatever time you do not buy out there, you will spend beside the Halcyon, with torpedoes coming in. Her own guns run off the same ring, and she can stand three hits.
debriefing:
  won:
    - if: { Is: { struck: 0 } }
      text: The drive caught at the second try. The engineers would like it known that they were not hurried.
      else: The drive caught at the second try, with the deck still ringing. The engineers did not look up.
  lost: Sandoval jumped with the ring half seated. It worked, and it burned a week's fuel in four seconds.
  rescued: You heard the rest of it from the sick bay, through the hull.
  captured: You were taken at the line. The Halcyon could not move to follow.
  killed: Your pod was lost at the line.
  destroyed: You held for one wave too many.
  always:
    - if: { Is: { turned: { atLeast: 1 } } }
      text: "Waves turned back at the lines: {turned}. Wren has the figure on a card, and keeps looking at it."
sky:
  nebula: 3
  sun: [-0.2, -0.6, -0.8]
  planet: { kind: moon, toward: [1, 0.2, -0.4], degrees: 18 }

variables:
  drive: 0
  # Waves beaten at the lines.
  turned: 0
  struck: 0
  holding: true

space:
  fate: played
  player: { launch: { from: halcyon } }
  points:
    outer-line: [0, -22000, 400000]
    middle-line: [50000, -22000, 265000]
    inner-line: [-20000, -22000, 130000]
    alongside: [0, -25000, 20000]
  flights:
    halcyon: { type: reliant, at: [0, 0, 0], facing: [0, 0, -1] }
    wing: { squadron: true, launch: { from: halcyon } }
    goodnight: { type: nanny, at: [40000, 10000, 190000], order: { hold: true } }
    outer-guns:
      type: kurgan
      side: friendly
      callsigns: [Outer guns]
      from: outer-line
      at: [0, 30000, -15000]
    middle-guns:
      type: kurgan
      side: friendly
      callsigns: [Middle guns]
      from: middle-line
      at: [0, 30000, -15000]
    inner-guns:
      type: kurgan
      side: friendly
      callsigns: [Inner guns]
      from: inner-line
      at: [0, 30000, -15000]
    scouts:
      type: sabre
      count: 3
      pilot: rookie
      pods: ignore
      from: player
      at: [-20000, -15000, 95000]
      facing: [0, 0, -1]
      late: true
      jumpIn: true
      order: { attack: anyone }
    regulars:
      type: sabre
      count: 4
      pilot: regular
      pods: ignore
      from: player
      at: [30000, -10000, 95000]
      facing: [0, 0, -1]
      late: true
      jumpIn: true
      order: { attack: anyone }
    heavies:
      type: lagg
      count: 4
      pilot: regular
      pods: ignore
      from: player
      at: [0, 20000, 90000]
      facing: [0, 0, -1]
      late: true
      jumpIn: true
      order: { attack: anyone }
    flankers:
      type: kamov
      count: 2
      pilot: rookie
      pods: ignore
      from: halcyon
      at: [230000, -20000, 300000]
      facing: [0, 0, -1]
      late: true
      jumpIn: true
      order: { attack: halcyon }
      torpedoes: 1
    bombers:
      type: kamov
      count: 3
      pilot: rookie
      pods: ignore
      from: halcyon
      at: [-70000, -30000, 115000]
      facing: [0, 0, -1]
      late: true
      jumpIn: true
      order: { attack: halcyon }
      torpedoes: 1
    stragglers:
      type: kamov
      count: 2
      torpedoes: 1
      pods: ignore
      from: halcyon
      at: [120000, 20000, -30000]
      facing: [-1, 0, 0]
      late: true
      jumpIn: true
      order: { attack: halcyon }
    cover:
      type: sabre
      count: 2
      pilot: rookie
      pods: ignore
      from: halcyon
      at: [-40000, -20000, 120000]
      facing: [0, 0, -1]
      late: true
      jumpIn: true
      order: { attack: anyone }
    flagship:
      {
        type: badanov,
        callsigns: [Courtesy],
        at: [0, 0, 640000],
        facing: [0, 0, -1],
        torpedoes: 0,
        late: true,
        jumpIn: true,
        order: { fly: { to: [0, 0, 200000], throttle: 0.5 } },
      }
  objectives:
    drive:
      {
        text: "Buy time for the drive ({drive} %)",
        done: { Is: { drive: 100 } },
        failed: { Is: { struck: { atLeast: 4 } } },
      }
    stubborn: { text: "Turn back six waves ({turned})", kind: secondary, done: { Is: { turned: 6 } } }
  triggers:
    - do:
        - SetInvulnerability: [[halcyon, goodnight, outer-guns, middle-guns, inner-guns], 2]
        - SetTargetable: [[goodnight, outer-guns, middle-guns, inner-guns], false]
        - DisableGuns: [halcyon, true]
        - DisableMissiles: [halcyon, true]
    - when: { Time: 27 }
      repeat: 20
      do:
        - Add: { drive: 5 }

    # Each line has three waves, and a choice after the first two.
    - name: outer
      when: { Launched: player }
      do:
        - SetWaypoint: { label: Outer line, at: outer-line }
        - Talk:
            - captain: I am told nine minutes. I have been told that before, about lunch.
            - control: Go to the outer line. Stay near its guns, and let them come to you.
            - {
                harrow: A last stand. I have always wanted to be in three.,
                deacon: We are to be a hedge. It is honest work.,
              }
        - WaitFor: { any: [{ Distance: { to: outer-line, within: 35000 } }, { Time: 60 }] }
        - CreateFlightGroup: flagship
        - SetTargetable: { flight: flagship, on: false }
        - Talk: { varga: "You have stopped, Halcyon, and there is no pod. Is something the matter?" }
        - &first-wave
          if: { Is: { holding: true } }
          do:
            - SendWave: scouts
            - SetWaypoint: { label: Wave, at: scouts }
            - &fought
              WaitFor: { any: [{ Flying: { flight: [scouts, regulars, heavies], atMost: 0 } }, { Time: 70 }] }
            - &tally
              if: { Flying: { flight: [scouts, regulars, heavies], atMost: 0 } }
              do:
                - Add: { turned: 1 }
              else:
                - Set: { holding: false }
                - Talk: { control: They are through the line. It is no use holding it. }
        - if: { Is: { holding: true } }
          do:
            - Talk: { control: "Four more behind those, and better. Hold, or fall back?" }
            - Ask:
                within: 10
                replies:
                  - text: We hold.
                  - { text: Falling back to the middle line., do: [{ Set: { holding: false } }] }
        - &second-wave
          if: { Is: { holding: true } }
          do:
            - SendWave: regulars
            - SetWaypoint: { label: Wave, at: regulars }
            - *fought
            - *tally
        - if: { Is: { holding: true } }
          do:
            - Talk: { control: Heavy fighters next. Look at your armour before you answer. }
            - Ask:
                within: 10
                replies:
                  - { text: That is enough here., do: [{ Set: { holding: false } }] }
                  - text: One more.
                else:
                  - Set: { holding: false }
        - &third-wave
          if: { Is: { holding: true } }
          do:
            - SendWave: heavies
            - SetWaypoint: { label: Wave, at: heavies }
            - *fought
            - *tally
        - SetWaypoint: { label: Middle line, at: middle-line }
        - Talk: { control: Back to the middle line. I am blowing the guns behind you. }
        - WaitFor: { any: [{ Distance: { to: middle-line, within: 35000 } }, { Time: 35 }] }
        - SetInvulnerability: { flight: outer-guns, on: false }
        - DestroyFlightGroup: outer-guns
    - name: middle
      after: outer
      do:
        - &mended
          if: { Flying: { flight: player } }
          do:
            - Repair: player
            - Repair: wing
        - Set: { holding: true }
        - Checkpoint: The middle line
        - Talk: { nanny: "Patched and loaded. That is tape, so do not pick at it." }
        - *first-wave
        - if: { Is: { holding: true } }
          do:
            - CreateFlightGroup: flankers
            - Talk:
                - control: Two bombers have gone round you. They are making for the Halcyon.
                - captain: You may keep the line or catch them, Lead. I shall not complain of either.
            - Ask:
                within: 10
                replies:
                  - text: Brace yourselves. We are staying.
                  - text: Leave the line. Get the bombers.
                    do:
                      - Set: { holding: false }
                      - SetWaypoint: { label: Bombers, at: flankers }
                      - WaitFor: { any: [{ Destroyed: { flight: flankers } }, { Time: 50 }] }
        - *second-wave
        - if: { Is: { holding: true } }
          do:
            - Talk:
                {
                  juno: I am only just warm.,
                  tinder: We can do four more. Just.,
                  control: Heavy fighters again.,
                }
            - Ask:
                within: 10
                replies:
                  - { text: Back to the inner line., do: [{ Set: { holding: false } }] }
                  - text: Let them come.
                else:
                  - Set: { holding: false }
        - *third-wave
        - SetWaypoint: { label: Inner line, at: inner-line }
        - Talk: { control: Inner line. There is nothing behind it but us. }
        - WaitFor: { any: [{ Distance: { to: inner-line, within: 35000 } }, { Time: 35 }] }
        - SetInvulnerability: { flight: middle-guns, on: false }
        - DestroyFlightGroup: middle-guns
    - name: inner
      after: middle
      do:
        - *mended
        - Set: { holding: true }
        - Checkpoint: The inner line
        - Talk: { varga: Your pilots are very tired. I have beds for all of them. }
        - *first-wave
        - if: { Is: { holding: true } }
          do:
            - Talk: { control: The bombers are waiting for you to leave. Can you stay? }
            - Ask:
                within: 10
                replies:
                  - text: We can stay.
                  - { text: No. We are coming in close., do: [{ Set: { holding: false } }] }
        - *second-wave
        - *third-wave

    # What is left of the nine minutes is spent beside her.
    - name: close
      after: inner
      do:
        - SetWaypoint: { label: Halcyon, at: alongside }
        - Talk: { control: "No more lines. Bombers first, Strays, and then torpedoes." }
        - WaitFor: { any: [{ Distance: { to: alongside, within: 50000 } }, { Time: 15 }] }
        - *mended
        - Checkpoint: Beside the Halcyon
        - Hint: "{target-torpedo} targets the nearest torpedo."
    - name: raid
      after: close
      when: { Time: 1 }
      repeat: true
      do:
        - SendWave: bombers
        - if: { Flying: { flight: cover, atMost: 1 } }
          do:
            - SendWave: cover
        - SetWaypoint: { label: Bombers, at: bombers }
        - Wait: 18
        - SendWave: stragglers
        - Wait: 28
    - name: hit
      when: { Torpedoed: { flight: halcyon } }
      repeat: true
      do:
        - Add: { struck: 1 }
        - if: { Is: { hull: { atLeast: 21 } } }
          do:
            - Add: { hull: -6 }
    - when: { Is: { struck: 1 } }
      do:
        - Talk: { captain: That was the laundry. Carry on. }
    - when: { Is: { struck: 3 } }
      do:
        - Talk: { captain: "One more of those, and I jump with whatever they have bolted on." }
    - when: { Is: { drive: 50 } }
      do:
        - Talk: { control: Half way. They have dropped something and found it again. }
    - when: { Is: { drive: 85 } }
      do:
        - Talk:
            - control: The ring is in. They are trying it. No. They are trying it again.
            - {
                sprat: Has anyone hit it? On the left? That is what we did.,
                magpie: I told them not to buy that ring.,
              }
    - name: over
      when: { not: { Objective: { drive: open } } }
      do:
        - Stop: [outer, middle, inner, close, raid, hit]
        - Hint: null
        - SetWaypoint: { label: Halcyon, at: alongside }
        - if: { Objective: { drive: done } }
          do:
            - Talk:
                - control: The drive is lit. Everybody in.
                - varga: Until the gate, then.
            - EndMission: won
          else:
            - Talk: { captain: That will have to do. Everybody in. Hold on to something. }
            - EndMission: lost
