title: Dead Weight
tagline: Three transports, and one of them is lame. The convoy goes at her pace.
briefing:
  - We fired first at Candle, and Varga has made the harbour answer for it. Three transports got out, with Quill and everybody who could run. They are ours to look after now.
  - Take them to the Halcyon, which has gone ahead to the jump. The Tallow and the Wick are sound. The Marigold has one engine and three hundred people, and the others will keep to her speed unless you say otherwise. Two of the three must arrive.
  - One torpedo sinks a transport. And a cruiser has left Candle behind you, which is slow, but not as slow as the Marigold.
  - if: { Is: { varga: { atLeast: 58 } } }
    text: Varga is strong enough to send her with a full deck of fighters.
debriefing:
  won:
    - if: { Objective: { all: done } }
      text: All three came in. The Marigold's engine stopped for good a ship's length from the Halcyon, and she was pulled the rest of the way by hand lines.
      else: Two transports came in. Quill stood at the ramp and counted them off, and then went on standing there.
  lost: Too little of Candle got to the jump. Quill has not said that it was our doing. Quill has not said anything.
  rescued: Mother picked you out of the convoy's wake.
  captured: The cruiser's collector was gathering stragglers, and you were one.
  killed: Your pod was lost behind the convoy.
  destroyed: You would not give up a lame ship either.
  always:
    - if: { Is: { left: true } }
      text: The Marigold's three hundred are alive, and on their way to the Tithe. Her master thanked you for telling him yourself.
    - if: { Objective: { lame: done } }
      text: The cruiser Audit is still where you left her, waiting for a tow.
sky:
  nebula: 0
  sun: [-0.8, -0.3, -0.5]
  planet: { kind: ocean, toward: [0.2, 0.25, -1], degrees: 30 }

variables: { left: false }

space:
  fate: played
  player: { at: [4000, -12000, -20000] }
  points:
    the-jump: [0, 0, 700000]
  routes:
    convoy-road: [[0, 0, 0], [0, 0, 700000]]
  flights:
    halcyon:
      {
        type: reliant,
        at: [70000, 10000, 470000],
        order: { fly: { to: [70000, 10000, 700000], throttle: 0.37 } },
      }
    goodnight:
      {
        type: nanny,
        at: [40000, 15000, 10000],
        order: { fly: { to: [40000, 15000, 660000], throttle: 0.17 } },
      }
    wing: { squadron: true, at: [9000, -12000, -24000] }
    convoy:
      type: mammoth
      count: 3
      names: [tallow, wick, marigold]
      callsigns: [Tallow, Wick, Marigold]
      at: [0, 0, 20000]
      order: { fly: { to: the-jump, throttle: 0.5 } }
    outriders:
      type: sabre
      waves: [2, 3, 3]
      pilot: rookie
      pods: ignore
      from: convoy
      at: [-30000, -20000, -110000]
      late: true
      jumpIn: true
      order: { attack: convoy }
    first-raid:
      type: kamov
      count: 2
      torpedoes: 1
      from: convoy
      at: [160000, 20000, -40000]
      facing: [-4, 0, 1]
      late: true
      jumpIn: true
      order: { attack: convoy }
    second-raid:
      type: kamov
      count: 3
      torpedoes: 1
      from: convoy
      at: [-140000, -40000, 60000]
      facing: [15, 4, -7]
      late: true
      jumpIn: true
      order: { attack: convoy }
    last-raid:
      type: kamov
      count: 4
      torpedoes: 1
      from: convoy
      at: [80000, -100000, -70000]
      facing: [-9, 11, 8]
      late: true
      jumpIn: true
      order: { attack: convoy }
    cruiser:
      type: badanov
      callsigns: [Audit]
      torpedoes: 0
      from: marigold
      at: [0, 0, -150000]
      late: true
      jumpIn: true
      order: { fly: { to: the-jump } }
    harriers:
      type: sabre
      waves: [2, 3, 3, 2, 3, 3, 2, 3]
      waveGap: 14
      pilot: rookie
      pods: ignore
      from: convoy
      at: [60000, -30000, -80000]
      facing: [-6, 3, 8]
      late: true
      jumpIn: true
      order: { attack: anyone }
  objectives:
    arrive:
      text: Bring two transports to the jump
      failed:
        {
          any:
            [
              { Destroyed: { flight: convoy, count: 2 } },
              { Is: { left: true }, Destroyed: { flight: [tallow, wick], count: 1 } },
            ],
        }
    all:
      {
        text: Bring all three,
        kind: secondary,
        failed: { any: [{ Is: { left: true } }, { Destroyed: { flight: convoy, count: 1 } }] },
      }
    lame:
      text: Shoot off two of the cruiser's engines
      kind: secondary
      late: true
      done: { ComponentsDestroyed: { flight: cruiser, component: engine, count: 2 } }
  triggers:
    # At her pace.
    - name: road
      do:
        - SetInvulnerability: { flight: halcyon, on: true }
        - SetInvulnerability: { flight: goodnight, on: true }
        - SetWaypoint: { label: Convoy, at: convoy }
        - Talk:
            - quill: Sixty years I kept that harbour out of it. You were there for ten minutes.
            - convoy: Marigold here. This is all that she has. We are sorry to be a nuisance.
            - {
                harrow: I have walked faster. To a funeral.,
                magpie: That engine was scrap when I sold it to them.,
                deacon: There is no hurry that we can do anything about.,
              }
        - CreateFlightGroup: outriders
        - Talk: { control: Fighters astern. They are going for the transports. }
        - WaitFor: { any: [{ Destroyed: { flight: outriders } }, { Time: 100 }] }
        - CreateFlightGroup: first-raid
        - SetWaypoint: { label: Bombers, at: first-raid }
        - Hint: "{target-torpedo} targets a torpedo."
        - Talk: { control: "Two bombers, to starboard. Meet them well out." }
        - WaitFor:
            {
              any:
                [
                  { Destroyed: { flight: first-raid }, Torpedoes: { at: convoy, inbound: false } },
                  { Time: 70 },
                ],
            }
        - Hint: null
        - SetWaypoint: { label: Convoy, at: convoy }

    # The cruiser, and the question.
    - name: question
      after: road
      unless: failed
      do:
        - CreateFlightGroup: cruiser
        - SetTargetable: { flight: cruiser, on: false }
        - ReplenishWeapons: player
        - Checkpoint: The cruiser
        - Talk:
            - control: Cruiser astern, and gaining. At this pace she has us in range in four minutes.
            - varga: I want only the slow one. Leave her, and her people will not be hurt.
        - if: { Flying: { flight: marigold } }
          do:
            - Talk: { convoy: "Marigold here. We have talked it over. We would understand." }
            - Ask:
                replies:
                  - text: Nobody is left. We will lame the cruiser.
                    do:
                      - SetObjective: { lame: open }
                      - SetTargetable: { flight: cruiser, on: true }
                      - SetWaypoint: { label: Engines, at: cruiser, component: engine }
                      - Hint: Come at her from astern, where few turrets bear. {next-component} picks out an engine.
                      - Talk:
                          - quill: That is the first sensible stupid thing you have done.
                          - control: Her generator shields the engines. Take that first, if they will not give.
                  - text: Marigold, stop engines. I am sorry.
                    if: { Flying: { flight: convoy, atLeast: 3 } }
                    do:
                      - Set: { left: true }
          else:
            - SetAI: { flight: convoy, order: &hurry { fly: { to: the-jump, throttle: 0.68 } } }
            - Talk: { quill: You have had the slow one. The rest of us can go faster now. }
    - name: given-up
      when: { Is: { left: true } }
      do:
        - SetAI: { flight: marigold, order: { hold: true } }
        - SetAI: { flight: tallow, order: *hurry }
        - SetAI: { flight: wick, order: { fly: { to: [25000, 0, 690000], throttle: 0.68 } } }
        - SetAI: { flight: cruiser, order: { Fly: marigold } }
        - SetTargetable: { flight: marigold, on: false }
        - SetInvulnerability: { flight: marigold, on: true }
        - DisableGuns: [cruiser, true]
        - SetWaypoint: { label: Convoy, at: convoy }
        - Add: { varga: 3 }
        - Talk:
            - convoy: Stopping. We shall put the children in the middle. Good luck, Tallow.
            - {
                latch: Not there. No.,
                tinder: Three hundred. I will remember the number.,
                quill: I knew every one of them.,
              }
            - varga: Thank you. I said nothing about the other two, of course.
    - name: lamed
      when: { Objective: { lame: done } }
      do:
        - SetAI: { flight: cruiser, order: { hold: true } }
        - SetTargetable: { flight: cruiser, on: false }
        - Add: { varga: -5 }
        - SetWaypoint: { label: Convoy, at: convoy }
        - Hint: null
        - Talk:
            - control: She is falling behind. Now he has a slow one too.
            - varga: I shall leave her, naturally. That is the difference between us.
    - name: overhauled
      unless: [lamed, given-up, arrived]
      when: { Objective: { lame: open }, Distance: { flight: cruiser, to: marigold, within: 70000 } }
      do:
        - SetObjective: { lame: failed }
        - Set: { left: true }
        - SetTargetable: { flight: cruiser, on: false }
        - Hint: null
        - Talk: { control: The cruiser has the Marigold under her guns. It is over for her. }

    # The rest of the road.
    - name: raids
      after: question
      unless: failed
      do:
        - WaitFor: { any: [{ not: { Objective: { lame: open } } }, { Time: 120 }] }
        - CreateFlightGroup: harriers
        - if: { Is: { varga: { atLeast: 58 } } }
          do:
            - SendWave: outriders
        - Talk: { control: "More fighters. Stay by the convoy, Lead." }
        - WaitFor: { any: [{ Distance: { flight: convoy, to: the-jump, within: 360000 } }, { Time: 90 }] }
        - CreateFlightGroup: second-raid
        - SetWaypoint: { label: Bombers, at: second-raid }
        - Talk: { control: "Three bombers, on the port bow." }
        - WaitFor: { any: [{ Destroyed: { flight: second-raid } }, { Time: 60 }] }
        - SetWaypoint: { label: Convoy, at: convoy }
        - Checkpoint: The last stretch
        - Talk: { captain: I can see your lights. The kettle is on. It is not a large kettle. }
        - WaitFor: { any: [{ Distance: { flight: convoy, to: the-jump, within: 140000 } }, { Time: 130 }] }
        - CreateFlightGroup: last-raid
        - SetWaypoint: { label: Bombers, at: last-raid }
        - Talk: { control: "Four more, high astern. That is all that he has in reach." }
        - WaitFor:
            {
              any:
                [
                  { Destroyed: { flight: last-raid }, Torpedoes: { at: convoy, inbound: false } },
                  { Time: 70 },
                ],
            }
        - SetWaypoint: { label: Convoy, at: convoy }
        - WaitFor: { any: [{ Distance: { flight: convoy, to: the-jump, within: 70000 } }, { Time: 60 }] }
    - when: { Destroyed: { flight: convoy, count: 1 } }
      do:
        - Talk: { quill: That was a street. I could tell you who lived at each door. }
    - name: arrived
      after: raids
      unless: failed
      do:
        - SetInvulnerability: { flight: convoy, on: true }
        - JumpOut: { flight: harriers }
        - Wait: 5
        - RemoveFlightGroup: harriers
        - SetObjective: { arrive: done }
        - Add: { refugees: 300 }
        - if: { Objective: { all: open } }
          do:
            - SetObjective: { all: done }
            - Add: { refugees: 300 }
        - SetWaypoint: { label: Halcyon, at: halcyon }
        - WaitFor: { any: [{ not: { Pilots: { flight: wing, are: adrift } } }, { Time: 60 }] }
        - Hint: null
        - Talk:
            - quill: Candle harbour, what is left of it, asking for a berth.
            - captain: Granted. We keep right, and nobody is charged.
        - ClearToLand: { on: halcyon }
        - Wait: 90
        - EndMission: won
    - name: failed
      when: { Primaries: failed }
      do:
        - Stop: [road, question, raids]
        - Hint: null
        - Talk: { captain: "That is not a convoy any more. Gather your own, Strays, and come in." }
        - WaitFor: { any: [{ not: { Pilots: { flight: wing, are: adrift } } }, { Time: 60 }] }
        - EndMission: lost
