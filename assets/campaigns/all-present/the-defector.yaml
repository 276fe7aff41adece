title: The Defector
tagline: Five enemy fighters, all alike. One of them wants to come in.
briefing:
  - One of Varga's pilots tried to warn us at Candle, and has now taken a Sabre and run. Her name is Oksa, and she has flown escort to the Tithe. She has done the one clever thing left to her, and joined the search for herself.
  - Five fighters are combing the slag field, and none of them knows which is the runaway. Neither do we. Fly close to each and hail it on the tight beam. The wrong ones will answer with guns. Do not shoot at one that has not answered.
  - Her ship has a scuttling charge, so it cannot come aboard. She will have to eject, and she has seen what Shrike does to pods.
  - if: { Is: { varga: { atLeast: 58 } } }
    text: Varga has fighters to spare, and will spend them on this.
debriefing:
  won:
    - Oksa is aboard. She stood to attention in the hangar until Mother told her to stop it.
    - if: { Is: { early: true } }
      text: She says that the wait in the pod was the longest of her life, and that she had not expected it to end.
      else: She flew the whole way with her hand on the handle. It had to be unbent.
  lost:
    - if: { Destroyed: { flight: oksa-ship, by: player } }
      text: One of the fighters that you shot down was hers. She had not fired.
    - if: { Pilots: { flight: oksa-ship, are: captured } }
      text: The Directorate has Oksa back. She will see the Tithe again, from the inside.
    - if: { Pilots: { flight: oksa-ship, are: dead } }
      text: Oksa is dead. Wren has written the name under the others, in pencil.
    - if: { Destroyed: { flight: goodnight } }
      text: Goodnight was wrecked on the way home. Mother got out. Her passenger did not.
    - if: { not: { Fired: found } }
      text: We never found out which one she was.
  rescued: Goodnight went out for one of theirs, and came back with one of ours.
  captured: Varga has lost a lieutenant and gained a squadron leader.
  killed: Your pod was lost in the slag field.
  destroyed: You had been telling somebody else to eject.
sky:
  nebula: 3
  sun: [0.7, -0.4, 0.5]
  planet: { kind: ocean, toward: [-0.6, 0.3, -0.8], degrees: 22 }

variables: { turn: 3, early: false }

space:
  fate: played
  player: { launch: { from: halcyon } }
  points:
    rendezvous: [-60000, 0, 400000]
  areas:
    slag-field: { at: [0, 0, 900000], radius: 220000 }
  routes:
    near-search: [[-120000, 0, 760000], [110000, -20000, 780000]]
    west-search: [[-170000, 20000, 850000], [-150000, -20000, 1050000]]
    far-search: [[-90000, -30000, 1090000], [120000, 10000, 1070000]]
    east-search: [[180000, 10000, 1020000], [170000, -20000, 820000]]
    inner-search: [[-50000, 30000, 880000], [60000, -30000, 980000]]
  flights:
    halcyon: { type: reliant, at: [0, 0, -170000], order: { fly: { to: rendezvous, throttle: 0.05 } } }
    wing: { squadron: true, launch: { from: halcyon } }
    goodnight: { type: nanny, from: rendezvous, at: [0, 0, 0] }
    slag: { type: 123, count: 24, from: slag-field, at: [0, 0, 0], scatter: 220000 }
    one:
      type: sabre
      side: neutral
      pods: ignore
      callsigns: [Searcher]
      from: near-search
      at: [0, 0, 0]
      scatter: 20000
      late: true
      order: { patrol: { route: near-search, throttle: 0.6, range: 1 } }
    two:
      type: sabre
      side: neutral
      pods: ignore
      callsigns: [Searcher]
      from: west-search
      at: [0, 0, 0]
      scatter: 20000
      late: true
      order: { patrol: { route: west-search, throttle: 0.6, range: 1 } }
    three:
      type: sabre
      side: neutral
      pods: ignore
      callsigns: [Searcher]
      from: far-search
      at: [0, 0, 0]
      scatter: 20000
      late: true
      order: { patrol: { route: far-search, throttle: 0.6, range: 1 } }
    four:
      type: sabre
      side: neutral
      pods: ignore
      callsigns: [Searcher]
      from: east-search
      at: [0, 0, 0]
      scatter: 20000
      late: true
      order: { patrol: { route: east-search, throttle: 0.6, range: 1 } }
    oksa-ship:
      type: sabre
      side: neutral
      pods: ignore
      callsigns: [Searcher]
      from: inner-search
      at: [0, 0, 0]
      scatter: 20000
      late: true
      order: { patrol: { route: inner-search, throttle: 0.6, range: 1 } }
      ejects: true
    chasers:
      type: sabre
      waves: [2, 3]
      pilot: rookie
      pods: ignore
      from: oksa-ship
      at: [30000, -20000, 90000]
      facing: [-3, 2, -9]
      late: true
      jumpIn: true
      order: { attack: anyone }
    collector:
      {
        type: antanov,
        from: oksa-ship,
        at: [60000, -20000, 220000],
        facing: [-1, 0, -4],
        late: true,
        jumpIn: true,
      }
    shrike:
      type: sabre
      pilot: ace
      pods: hunt
      callsigns: [Shrike]
      from: oksa-ship
      at: [-50000, -30000, 110000]
      facing: [5, 3, -11]
      late: true
      jumpIn: true
      order: { attack: player }
    silencers:
      type: lagg
      waves: [2, 3, 3, 2, 3, 3]
      waveGap: 8
      pilot: rookie
      pods: ignore
      from: goodnight
      at: [-80000, -20000, 30000]
      facing: [8, 2, -3]
      late: true
      jumpIn: true
      order: { attack: goodnight }
    last-word:
      type: kamov
      count: 4
      from: goodnight
      at: [90000, 20000, -85000]
      facing: [-1, 0, 1]
      late: true
      jumpIn: true
      order: { attack: goodnight }
  objectives:
    find: { text: Find Oksa by hailing, done: { Fired: found } }
    home:
      text: Bring her to the Halcyon
      failed:
        {
          any:
            [
              { Pod: { flight: oksa-ship, is: captured } },
              { Pilots: { flight: oksa-ship, are: dead } },
              { Destroyed: { flight: goodnight } },
            ],
        }
  triggers:
    # The search.
    - name: out
      when: { Launched: player }
      do:
        - SetInvulnerability: { flight: halcyon, on: true }
        - ReadyJump: { from: slag-field, at: [0, -10000, -240000] }
        - Talk: { captain: "She did us a kindness, Lead. I dislike owing the Directorate anything." }
    - name: search
      after: out
      when: { JumpedIn: player }
      do:
        - CreateFlightGroup: one
        - CreateFlightGroup: two
        - CreateFlightGroup: three
        - CreateFlightGroup: four
        - CreateFlightGroup: oksa-ship
        # She is the third, fourth or fifth to be marked, and changes places with that one.
        - Roll: { turn: [3, 4, 5] }
        - if: { Is: { turn: 3 } }
          do:
            - SetAI: { flight: oksa-ship, order: { patrol: { route: far-search, throttle: 0.6, range: 1 } } }
            - SetAI:
                { flight: three, order: &inner { patrol: { route: inner-search, throttle: 0.6, range: 1 } } }
        - if: { Is: { turn: 4 } }
          do:
            - SetAI: { flight: oksa-ship, order: { patrol: { route: east-search, throttle: 0.6, range: 1 } } }
            - SetAI: { flight: four, order: *inner }
        - SetWaypoint: { label: Hail, at: one }
        - Hint: Close to 9k of a searcher, and you hail it. Hold your fire until it answers.
        - Talk:
            - control: Five Sabres, all squawking the same code. They take you for more searchers.
            - {
                sprat: What if she is shy?,
                magpie: "Five shells, one pea. I used to run this game.",
                tinder: Nobody fires until Lead does.,
              }
        - WaitFor: { any: [{ Destroyed: { flight: one } }, { Time: 70 }] }
        - Hint: null
        - SetWaypoint: { label: Hail, at: two }
        - Talk: { varga: "Lieutenant Oksa, I am not angry. Waggle your wings, and we shall talk." }
        - WaitFor: { any: [{ Destroyed: { flight: two } }, { Time: 70 }] }
        - if: { Is: { turn: { atLeast: 4 } } }
          do:
            - SetWaypoint: { label: Hail, at: three }
            - WaitFor: { any: [{ Destroyed: { flight: three } }, { Time: 70 }] }
        - if: { Is: { turn: 5 } }
          do:
            - SetWaypoint: { label: Hail, at: four }
            - WaitFor: { any: [{ Destroyed: { flight: four } }, { Time: 70 }] }
        - SetWaypoint: { label: Hail, at: oksa-ship }
        - Talk: { control: They have started calling their own roll. She cannot last through that. }
        - Wait: 80
        - SetObjective: { find: failed, home: failed }
        - JumpOut: { flight: oksa-ship }
    - name: hail-one
      unless: unmasked-one
      when: { Distance: { to: one, within: 9000 } }
      do:
        - Talk: { enemy: "Oksa? Is that you? Wait. That is not one of ours." }
    - name: unmasked-one
      when:
        { any: [{ Fired: hail-one }, { Fired: found }, { Event: { name: ShotAt, flight: one, by: player } }] }
      do:
        - SetHostile: [one, true]
        - SetAI: { flight: one, order: { attack: anyone } }
    - name: hail-two
      unless: unmasked-two
      when: { Distance: { to: two, within: 9000 } }
      do:
        - Talk: { enemy: "Yes, it is me, the traitor. Come a little closer." }
    - name: unmasked-two
      when:
        { any: [{ Fired: hail-two }, { Fired: found }, { Event: { name: ShotAt, flight: two, by: player } }] }
      do:
        - SetHostile: [two, true]
        - SetAI: { flight: two, order: { attack: anyone } }
    - name: hail-three
      unless: unmasked-three
      when: { Distance: { to: three, within: 9000 } }
      do:
        - Talk: { enemy: "Get off this beam. Flight leader, they are in among us!" }
    - name: unmasked-three
      when:
        {
          any:
            [{ Fired: hail-three }, { Fired: found }, { Event: { name: ShotAt, flight: three, by: player } }],
        }
      do:
        - SetHostile: [three, true]
        - SetAI: { flight: three, order: { attack: anyone } }
    - name: hail-four
      unless: unmasked-four
      when: { Distance: { to: four, within: 9000 } }
      do:
        - Talk: { enemy: "I shared a cabin with her. You cannot have her." }
    - name: unmasked-four
      when:
        {
          any:
            [{ Fired: hail-four }, { Fired: found }, { Event: { name: ShotAt, flight: four, by: player } }],
        }
      do:
        - SetHostile: [four, true]
        - SetAI: { flight: four, order: { attack: anyone } }

    # She has to get out.
    - name: found
      unless: failed
      when:
        Flying: { flight: oksa-ship }
        any:
          [
            { Distance: { to: oksa-ship, within: 9000 } },
            { Event: { name: ShotAt, flight: oksa-ship, by: player } },
          ]
      do:
        - Stop: search
        - SetHostile: [oksa-ship, false]
        - DoNotDisturb: [oksa-ship, true]
        - SetInvulnerability: { flight: oksa-ship, on: true }
        - SetAI: { flight: oksa-ship, order: { fly: { to: rendezvous, throttle: 0.5 } } }
        - SetWaypoint: { label: Oksa, at: oksa-ship }
        - Hint: null
        - Checkpoint: Oksa
        - Talk:
            - oksa: Do not shoot. I am the one who counts ore barges. Did they hear that?
            - varga: There you are. I am arming your charge, Lieutenant. It takes about two minutes.
            - oksa: I have seen what is done to pods. I was made to hold the light.
            - control: Goodnight is a long way off. A pod is slow to reach, and her ship is a bomb.
        - Ask:
            replies:
              - text: Get out early. We will stand over your pod.
                do:
                  - Set: { early: true }
                  - Talk: { oksa: People say that. I suppose that I shall find out. }
                  - SetAI: { flight: goodnight, order: { fly: { to: slag-field } } }
                  - CreateFlightGroup: chasers
                  - Talk: { nanny: "Give me a head start, then. I am coming as fast as is decent." }
                  - WaitFor:
                      {
                        any:
                          [{ Distance: { flight: goodnight, to: oksa-ship, within: 230000 } }, { Time: 40 }],
                      }
              - text: Stay with the ship. Run for Goodnight.
                do:
                  - SetInvulnerability: { flight: oksa-ship, on: false }
                  - SetAI: { flight: oksa-ship, order: { fly: { to: rendezvous, throttle: 0.7 } } }
                  - CreateFlightGroup: chasers
                  - Talk: { oksa: Running. Keep them off me. I will not fire on them. }
                  - WaitFor:
                      any:
                        - Distance: { flight: goodnight, to: oksa-ship, within: 90000 }
                        - Destroyed: { flight: oksa-ship }
                        - Time: 100
                  - if: { Flying: { flight: oksa-ship } }
                    do:
                      - Talk:
                          {
                            nanny: "That is near enough, young lady. Pull the handle. I have done this before.",
                          }
        - SetInvulnerability: { flight: oksa-ship, on: false }
        - DoNotDisturb: [oksa-ship, false]
        - DestroyFlightGroup: oksa-ship
    - unless: found
      when: { Destroyed: { flight: oksa-ship } }
      do:
        - SetObjective: { find: failed, home: failed }
    - name: pod
      when: { Pod: { flight: oksa-ship, is: adrift } }
      do:
        - CreateFlightGroup: collector
        - CreateFlightGroup: shrike
        - SetInvulnerability: { flight: shrike, on: true }
        - SetWaypoint: { label: Shrike, at: shrike }
        - Hint: Stay on Shrike's tail, and he cannot hunt. {cover-pod} sends your wing to the pod.
        - Talk:
            - oksa: I am out. It is very quiet. Is somebody there?
            - shrike: Somebody is.
            - {
                latch: Here. Not leaving.,
                tinder: "We are here, Lieutenant. You are in the count.",
                control: "We are here, Lieutenant.",
              }
    - name: driven-off
      when: { any: [{ Damaged: { flight: shrike, below: 0.3 } }, { Fired: aboard }] }
      do:
        - JumpOut: { flight: shrike }
        - if: { not: { Fired: aboard } }
          do:
            - SetWaypoint: { label: Collector, at: collector }
        - Talk: { shrike: Keep her. She cries at night. }

    # She knows too much to be let go.
    - name: aboard
      unless: failed
      when: { Pilots: { flight: oksa-ship, are: rescued } }
      do:
        - JumpOut: { flight: collector }
        - SetAI: { flight: goodnight, order: { fly: { to: [0, -20000, -130000], throttle: 0.5 } } }
        - SetWaypoint: { label: Goodnight, at: goodnight }
        - Hint: null
        - ReplenishWeapons: player
        - Checkpoint: The way home
        - Talk:
            - nanny: Got her. Thin as a rake. Do they not feed you? Lead, take these missiles.
            - oksa: He will not let me land. I know where the Tithe will be.
        - CreateFlightGroup: silencers
        - if: { Is: { varga: { atLeast: 58 } } }
          do:
            - SendWave: chasers
        - Talk: { varga: I have never fired on a rescue ship. I find that it is quite easy to order. }
        - WaitFor: { any: [{ Distance: { flight: goodnight, to: halcyon, within: 240000 } }, { Time: 190 }] }
        - CreateFlightGroup: last-word
        - SetWaypoint: { label: Bombers, at: last-word }
        - Talk: { control: "Four bombers, ahead of Goodnight. One torpedo would do it." }
        - WaitFor: { any: [{ Distance: { flight: goodnight, to: halcyon, within: 60000 } }, { Time: 150 }] }
    - after: aboard
      unless: failed
      do:
        - SetObjective: { home: done }
        - SetInvulnerability: { flight: goodnight, on: true }
        - JumpOut: { flight: silencers }
        - Wait: 5
        - RemoveFlightGroup: silencers
        - SetWaypoint: { label: Halcyon, at: halcyon }
        - Hint: null
        - Talk:
            - oksa: They told us that you go back for people. It was meant as a criticism.
            - captain: It usually is. Welcome aboard, Lieutenant.
        - ClearToLand: { on: halcyon }
        - Wait: 90
        - EndMission: won
    - name: failed
      when: { Primaries: failed }
      do:
        - Stop: [search, found, aboard]
        - Hint: null
        - SetWaypoint: null
        - Talk: { captain: "We have lost her. Gather your own, Strays, and come home." }
        - WaitFor: { any: [{ not: { Pilots: { flight: wing, are: adrift } } }, { Time: 60 }] }
        - EndMission: lost
