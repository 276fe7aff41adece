title: Powder
tagline: All of Varga's fuel is in one hull, and its guard is asleep.
briefing:
  - Varga does not know that he has been read. His tender, the Largesse, lies at anchor with her gun crews in their bunks and her fighters parked beside her. Without her, a third of his ships stop.
  - Guns will not open her. Three torpedoes will, and we own six. Bring the three bombers of Match flight through the ring, and kill any picket before it gets home with the news. At the anchorage you will have about a minute of quiet. Spend it on the parked fighters, on her hangar doors, or on the turrets that would shoot the torpedoes down.
  - if: { Is: { varga: { atLeast: 56 } } }
    text: He has crews to spare, and keeps a better watch than we had hoped.
  - Whatever you leave will wake up. The bombers are slow, and will be no faster going home.
debriefing:
  won:
    - The Largesse burned for nine hours. The refugees took turns at the aft windows. A third of Varga's ships must now stay where they are.
  lost:
    - if: { Destroyed: { flight: tender } }
      text: The Largesse is gone, and so is every bomber that we had. Sandoval does not call it a trade.
      else: The Largesse is still at Varga's side, with a scorch mark and a story to tell.
  rescued: Mother came into the anchorage for you, and has a list of things to say about it.
  captured: They were awake enough to send a collector.
  killed: Your pod was lost in the anchorage.
  destroyed: You went up with less warning than the tender did.
  always:
    - if: { Objective: { lighter: done } }
      text: The lighter Thrift came in behind us, with forty yard hands and full tanks. Her master wants to know who to thank, and has been told to get in line for soup.
    - if: { Is: { waited: false }, Fired: hailed, Destroyed: { flight: lighter } }
      text: There were forty yard hands aboard the Thrift. Wren has asked for their names, and has not said why.
    - if: { Is: { waited: true }, Destroyed: { flight: lighter } }
      text: You held the strike for the Thrift, and she did not get home. It was still the right thing to have tried.
    - if: { Destroyed: { flight: match, count: 1 }, Flying: { flight: match } }
      text: Match flight was three yard pilots who had volunteered. Not all of them are back.
sky:
  nebula: 5
  sun: [0.5, -0.35, -0.8]
  planet: { kind: gas, toward: [-0.9, 0.3, 0.4], degrees: 70 }

variables: { quiet: 70, waited: false }

space:
  fate: played
  player: { at: [6000, -7000, 4000] }
  points:
    anchorage: [0, 0, 800000]
    last-rock: [0, 0, 640000]
    way-home: [-780000, 0, 420000]
  routes:
    approach: [[0, 0, 20000], [-30000, 0, 330000], [0, 0, 640000]]
  flights:
    halcyon:
      {
        type: reliant,
        from: way-home,
        at: [-70000, 10000, -50000],
        facing: [1, 0, 0.3],
        order: { fly: { to: way-home, throttle: 0.1 } },
      }
    wing: { squadron: true, at: [11000, -7000, 0] }
    match:
      type: hades
      count: 3
      callsigns: [Match 1, Match 2, Match 3]
      at: [0, 0, 10000]
      order: { fly: { to: approach, throttle: 0.85 } }
    near-rocks: { type: asteroid, count: 10, at: [50000, 30000, 200000], scatter: 70000 }
    far-rocks: { type: 125, count: 10, at: [-80000, 40000, 480000], scatter: 70000 }
    cover: { type: 127, from: last-rock, at: [25000, 12000, 25000] }
    first-picket:
      type: sabre
      count: 2
      pilot: rookie
      pods: ignore
      callsigns: [Picket, Picket]
      from: match
      at: [90000, -20000, 90000]
      facing: [-1, 0, 0]
      late: true
      order: &run { fly: { to: anchorage, throttle: 0.9 } }
    second-picket:
      type: sabre
      count: 2
      pods: ignore
      callsigns: [Picket, Picket]
      from: match
      at: [-90000, 20000, 20000]
      facing: [1, 0, 0]
      late: true
      order: *run
    ring-guard:
      type: lagg
      waves: [2, 2, 2]
      pilot: rookie
      pods: ignore
      from: match
      at: [30000, -30000, 90000]
      facing: [0, 0, -1]
      late: true
      order: { attack: match }
    tender:
      {
        type: badanov,
        callsigns: [Largesse],
        torpedoes: 0,
        from: anchorage,
        at: [0, 0, 0],
        facing: [1, 0, 0],
        late: true,
      }
    lighter:
      {
        type: mammoth,
        side: neutral,
        callsigns: [Thrift],
        from: anchorage,
        at: [-8000, 0, 32000],
        facing: [-1, 0, 0],
        late: true,
      }
    near-row:
      type: sabre
      count: 4
      pilot: rookie
      pods: ignore
      from: anchorage
      at: [55000, -8000, -35000]
      facing: [1, 0, 0]
      late: true
      order: { hold: true }
    far-row:
      type: lagg
      count: 4
      pilot: rookie
      pods: ignore
      from: anchorage
      at: [60000, 8000, 50000]
      facing: [1, 0, 0]
      late: true
      order: { hold: true }
    hangar:
      {
        type: sabre,
        count: 3,
        pilot: rookie,
        pods: ignore,
        launch: { from: tender },
        late: true,
        order: { attack: anyone },
      }
    duty-flight:
      type: sabre
      waves: [2, 2]
      pilot: rookie
      pods: ignore
      from: last-rock
      at: [90000, -20000, 40000]
      facing: [-1, 0, 0]
      late: true
      jumpIn: true
      order: { attack: match }
    pursuit:
      type: sabre
      waves: [2, 3, 3, 3, 3, 2]
      waveGap: 8
      pilot: rookie
      pods: ignore
      from: match
      at: [80000, -20000, 50000]
      facing: [-8, 2, -5]
      late: true
      jumpIn: true
      order: { attack: match }
  objectives:
    tender: { text: Sink the Largesse, done: { Destroyed: { flight: tender } } }
    bombers: { text: Bring a bomber home, failed: { Destroyed: { flight: match } } }
    pickets:
      {
        text: Let no picket get home,
        kind: secondary,
        done: { Destroyed: { flight: [first-picket, second-picket] } },
      }
    lighter:
      { text: Bring the Thrift out, kind: secondary, late: true, failed: { Destroyed: { flight: lighter } } }
  triggers:
    # Through the ring.
    - name: start
      do:
        - SetInvulnerability: { flight: halcyon, on: true }
        - if: { Is: { varga: { atLeast: 56 } } }
          do:
            - Add: { quiet: -10 }
        - SetWaypoint: { label: Match flight, at: match }
        - Talk:
            - control: Match flight is three yard pilots and every torpedo we own. Stay near them.
            - {
                harrow: Bombers at last. Slow and full of explosives. I feel quite at home.,
                magpie: Six torpedoes. That is a house with a garden.,
                tinder: Three of them. I want three back.,
              }
        - CreateFlightGroup: first-picket
        - SetWaypoint: { label: Picket, at: first-picket }
        - Hint: Hold {afterburner} to catch them. Each pair that gets home costs twenty seconds of quiet.
        - Talk: { control: "Two pickets have seen you. The rocks block their radio, so they are running." }
        - WaitFor: { any: [{ Destroyed: { flight: first-picket } }, { Time: 50 }] }
        - Hint: null
        - CreateFlightGroup: second-picket
        - SetWaypoint: { label: Picket, at: second-picket }
        - Talk: { control: "Another pair, on the left. These are better." }
        - WaitFor: { any: [{ Destroyed: { flight: second-picket } }, { Time: 45 }] }
        - CreateFlightGroup: ring-guard
        - SetWaypoint: { label: Match flight, at: match }
        - Talk: { control: "Heavy fighters, in pairs. These are not running. They want the bombers." }
        - WaitFor: { any: [{ Destroyed: { flight: ring-guard } }, { Time: 110 }] }
    - when: { Distance: { flight: first-picket, to: anchorage, within: 50000 } }
      do:
        - RemoveFlightGroup: first-picket
        - &warned { Add: { quiet: -20 } }
        - SetObjective: { pickets: failed }
        - Talk: { enemy: "Largesse, picket. Wake somebody. Wake anybody." }
    - when: { Distance: { flight: second-picket, to: anchorage, within: 50000 } }
      do:
        - RemoveFlightGroup: second-picket
        - *warned
        - SetObjective: { pickets: failed }
        - Talk: { control: A picket got home. They are looking for their boots. }

    # The quiet minute. It starts with the first shot, or once the wing is close.
    - name: sighted
      when: { any: [{ Fired: through }, { Distance: { to: anchorage, within: 170000 } }] }
      do:
        - CreateFlightGroup: tender
        - CreateFlightGroup: lighter
        - CreateFlightGroup: near-row
        - CreateFlightGroup: far-row
        - DisableGuns: [[tender, near-row, far-row], true]
    - name: through
      after: start
      do:
        - SetWaypoint: { label: Parked fighters, at: near-row }
        - Checkpoint: The anchorage
        - Talk:
            - control: The bombers will wait at the last rock. Go in and spoil what you can.
            - {
                deacon: It seems unkind to wake them. I shall try not to.,
                juno: Do parked ones count? I am counting them.,
              }
    - name: inside
      after: sighted
      when:
        any:
          - Distance: { to: anchorage, within: 80000 }
          - Event: { name: ShotAt, flight: [tender, near-row, far-row] }
          - Time: 90
      do:
        - Hint: "Quiet: {quiet} seconds. Parked fighters, hangar doors or turrets. {next-component} picks out a part."
        - Talk: { enemy: "Who is that? You cannot fly there. People are sleeping." }
    - name: ticking
      after: inside
      unless: awake
      repeat: true
      when: { Time: 1 }
      do:
        - Add: { quiet: -1 }
    - after: through
      unless: awake
      when: { Destroyed: { flight: [near-row, far-row] } }
      do:
        - SetWaypoint: { label: Hangar doors, at: tender, component: door }
    - unless: awake
      when: { ComponentsDestroyed: { flight: tender, component: door } }
      do:
        - Talk: { control: Both doors are jammed. Whatever is in her stays in her. }
    - name: awake
      when: { Is: { quiet: { atMost: 0 } } }
      do:
        - Hint: null
        - DisableGuns: [[tender, near-row, far-row], false]
        - SetAI: { flight: near-row, order: { attack: anyone } }
        - SetAI: { flight: far-row, order: { attack: anyone } }
        - SetWaypoint: { label: Clear of her guns, at: last-rock }
        - SetTargetable: { flight: tender, on: false }
        - if: { not: { ComponentsDestroyed: { flight: tender, component: door } } }
          do:
            - CreateFlightGroup: hangar
        - Talk: { control: That is their alarm. Get out from under her guns. }
        - WaitFor: { any: [{ Distance: { to: last-rock, within: 60000 } }, { Time: 10 }] }

    # Somebody is moored in the way.
    - name: hailed
      after: [awake, through]
      do:
        - SetWaypoint: { label: Match flight, at: match }
        - if: { Flying: { flight: lighter } }
          do:
            - Talk:
                - convoy: "Halcyon's people? This is the lighter Thrift, out of Orrin. They took us for the pumps."
                - control: She is moored to the tender, Lead. Forty aboard. She needs a minute to get clear.
                - captain: It is a minute with their fighters awake. I shall back you either way.
            - Ask:
                replies:
                  - text: Match, hold. Thrift, cut your lines and run.
                    do:
                      - Set: { waited: true }
                      - SetObjective: { lighter: open }
                      - SetHostile: [lighter, false]
                      - SetTargetable: { flight: lighter, on: false }
                      - SetAI: { flight: lighter, order: { fly: { to: way-home } } }
                      - CreateFlightGroup: duty-flight
                      - Talk: { convoy: Cutting them now. We have had the axe ready for a week. }
                      - Wait: 50
                      - Talk: { control: Thrift is clear. }
                  - text: We cannot wait. Match, go in now.
                    do:
                      - Talk: { convoy: Understood. It was good to hear a friendly ship. }
    - name: strike
      after: hailed
      do:
        - SetTargetable: { flight: tender, on: true }
        - SetAI: { flight: match, order: { attack: tender } }
        - Checkpoint: The strike
        - Talk: { control: Match is running in. Keep the fighters off them. }
        - WaitFor: { any: [{ Destroyed: { flight: tender } }, { Time: 75 }] }
        - if: { Flying: { flight: tender } }
          do:
            - SetObjective: { tender: failed }
            - JumpOut: { flight: tender }
            - JumpOut: { flight: lighter }
            - Talk: { varga: A good idea. I shall have it myself one day. }
    - when: { Torpedoed: { flight: tender } }
      do:
        - Talk: { control: One hit. Two more. }
    - when: { Destroyed: { flight: tender } }
      do:
        - Add: { varga: -15 }
        - if: { Is: { waited: false } }
          do:
            - DestroyFlightGroup: lighter
        - Talk:
            - {
                sprat: Is it meant to be that bright?,
                magpie: That was nine million. I need to sit down.,
                control: I have lost the picture. It is all white.,
              }
            - varga: That was my fuel, Captain. You will forgive me if I now take an interest.

    # Home, slowly.
    - name: retreat
      after: strike
      do:
        - SetAI: { flight: match, order: { fly: { to: way-home, throttle: 0.85 } } }
        - SetWaypoint: { label: Match flight, at: match }
        - CreateFlightGroup: pursuit
        - Talk: { control: Match is turning for home. Everything that can fly is following. }
        - WaitFor:
            any:
              [
                { Distance: { flight: match, to: way-home, within: 40000 } },
                { Destroyed: { flight: match } },
                { Destroyed: { flight: pursuit } },
                { Time: 220 },
              ]
    - after: retreat
      do:
        - JumpOut: { flight: hangar }
        - JumpOut: { flight: near-row }
        - JumpOut: { flight: far-row }
        - JumpOut: { flight: pursuit }
        - Wait: 5
        - RemoveFlightGroup: pursuit
        - if: { Objective: { lighter: open }, Destroyed: { flight: tender } }
          do:
            - SetObjective: { lighter: done }
            - Add: { fuel: 12, refugees: 40 }
        - if: { Objective: { bombers: open } }
          do:
            - SetObjective: { bombers: done }
        - SetWaypoint: { label: Halcyon, at: halcyon }
        - WaitFor: { any: [{ not: { Pilots: { flight: wing, are: adrift } } }, { Time: 60 }] }
        - Hint: null
        - if: { Primaries: done }
          do:
            - Talk: { captain: They have turned back. They have to think about fuel now. Come in. }
            - ClearToLand: { on: halcyon }
            - Wait: 90
            - EndMission: won
          else:
            - Talk: { captain: "Come in, Strays. It was worth the trying." }
            - ClearToLand: { on: halcyon, outcome: lost }
            - Wait: 90
            - EndMission: lost
    - unless: strike
      when: { Destroyed: { flight: match } }
      do:
        - Talk: { captain: "That was the last bomber. There is nothing more to do there, Strays." }
        - EndMission: lost
