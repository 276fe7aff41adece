title: White Flag
tagline: An exchange of prisoners, with guns cold. Somebody will fire first.
briefing:
  - Candle Station takes no side and sells fuel to both. Varga has offered an exchange there, four of our people for four of his. The harbour master, Quill, will turn Candle's guns on whoever fires first.
  - if: { any: [{ Is: { captured: { atLeast: 1 } } }, { Is: { held: { atLeast: 1 } } }] }
    text: One of the four is a Stray. Fly the harbour lane, look over Varga's ships as the terms allow, and stay by the pods while Goodnight takes them in. Three must come home. Do not shoot.
    else: They are pilots from the Orrin yards. Fly the harbour lane, look over Varga's ships as the terms allow, and stay by the pods while Goodnight takes them in. Three must come home. Do not shoot.
  - Shrike is in the escort, and his work today is to make you fire. If you do, you get the first shot. Candle will pay for it.
debriefing:
  won:
    - if: { Pilots: { flight: [first, second, third, fourth], are: rescued, atLeast: 4 } }
      text: All four are aboard. They keep asking permission to open doors.
      else: Three of the four are aboard. They have asked Wren to add the other to her list.
  lost:
    - if: { Destroyed: { flight: goodnight } }
      text: Goodnight was wrecked with the prisoners in her. Mother was cut out of the wreck, and is building another from the spares.
      else: We went to Candle for four people, and have not enough of them to show.
  rescued: Goodnight brought back one more than the terms allowed.
  captured: Varga came to Candle with four prisoners, and has not left empty.
  killed: Your pod was lost in a neutral harbour.
  destroyed: You died under a flag of truce.
  always:
    - if: { Is: { truce: true } }
      text: The Directorate fired first, with the whole harbour watching. So were some of its own pilots.
      else: We fired first. Varga has declared Candle a party to the war, and everything in it that can fly is leaving with us.
sky:
  nebula: 3
  sun: [-0.6, -0.5, -0.6]
  planet: { kind: ocean, toward: [0.5, 0.5, 1], degrees: 46 }

variables: { told: false, covered: 0, looked: 0, ordered: false }

space:
  fate: played
  player: { launch: { from: halcyon } }
  points:
    harbour-mouth: [20000, -10000, 200000]
    exchange-dock: [0, 0, 480000]
    ore-heaps: [-230000, 30000, 560000]
  flights:
    halcyon: { type: reliant, at: [0, 0, 0] }
    wing: { squadron: true, launch: { from: halcyon } }
    goodnight: { type: nanny, at: [20000, 0, 40000], order: { fly: { to: [0, 0, 420000], throttle: 0.5 } } }
    candle:
      {
        type: sherman,
        side: neutral,
        callsigns: [Candle Station],
        from: exchange-dock,
        at: [55000, 15000, -20000],
      }
    heaps: { type: 125, count: 8, from: ore-heaps, at: [20000, 25000, -10000], scatter: 35000 }
    collector:
      {
        type: antanov,
        side: neutral,
        pods: ignore,
        callsigns: [Collector],
        from: exchange-dock,
        at: [0, 0, 90000],
        facing: [0, 0, -1],
      }
    corvette:
      {
        type: kurgan,
        side: neutral,
        callsigns: [Courtesy],
        from: exchange-dock,
        at: [170000, -30000, 130000],
        facing: [-1, 0, -1],
      }
    guard:
      type: sabre
      count: 3
      side: neutral
      pilot: rookie
      pods: ignore
      callsigns: [Honour guard, Honour guard, Honour guard]
      from: exchange-dock
      at: [-90000, -40000, 150000]
      facing: [1, 0, -1]
      order: { hold: true }
    shrike:
      type: sabre
      side: neutral
      pilot: ace
      pods: ignore
      callsigns: [Shrike]
      from: exchange-dock
      at: [20000, -20000, 110000]
      facing: [0, 0, -1]
      order: { hold: true }
    ambush:
      type: kamov
      count: 3
      side: neutral
      callsigns: [Ore barge, Ore barge, Ore barge]
      from: ore-heaps
      at: [-15000, -25000, 15000]
      facing: [1, 0, -0.4]
      late: true
      order: { hold: true }
    first:
      type: predator
      ejects: true
      armour: 0.1
      callsigns: [Prisoner 1]
      from: exchange-dock
      at: [-50000, 0, 40000]
      late: true
      order: { hold: true }
    second:
      type: predator
      ejects: true
      armour: 0.1
      callsigns: [Prisoner 2]
      from: exchange-dock
      at: [60000, -40000, 70000]
      late: true
      order: { hold: true }
    third:
      type: predator
      ejects: true
      armour: 0.1
      callsigns: [Prisoner 3]
      from: exchange-dock
      at: [-60000, 30000, -10000]
      late: true
      order: { hold: true }
    fourth:
      type: predator
      ejects: true
      armour: 0.1
      callsigns: [Prisoner 4]
      from: exchange-dock
      at: [20000, -50000, 80000]
      late: true
      order: { hold: true }
    hunters:
      type: sabre
      count: 2
      pods: hunt
      pilot: rookie
      from: exchange-dock
      at: [60000, -60000, 170000]
      facing: [0, 0, -1]
      late: true
      jumpIn: true
      order: { attack: anyone }
    second-string:
      type: kamov
      count: 2
      from: goodnight
      at: [-85000, 30000, -30000]
      facing: [8, -3, 3]
      late: true
      jumpIn: true
      order: { attack: goodnight }
    reserve:
      type: lagg
      waves: [2, 3, 3, 3, 2, 2]
      waveGap: 8
      pilot: rookie
      pods: ignore
      from: goodnight
      at: [70000, -30000, 60000]
      facing: [-7, 3, -6]
      late: true
      jumpIn: true
      order: { attack: goodnight }
  objectives:
    inspect: { text: "Look over Varga's ships ({looked} of 3)", kind: secondary, done: { Is: { looked: 3 } } }
    prisoners:
      text: Bring three of the four prisoners home
      failed:
        any:
          - Pilots: { flight: [first, second, third, fourth], are: [dead, captured], atLeast: 2 }
          - Destroyed: { flight: goodnight }
    cold: { text: Do not fire first, kind: secondary }
  triggers:
    # The harbour.
    - name: out
      when: { Launched: player }
      do:
        - Set: { truce: true }
        - SetInvulnerability: { flight: halcyon, on: true }
        - SetInvulnerability: { flight: shrike, on: true }
        - SetInvulnerability: { flight: candle, on: true }
        - SetWaypoint: { label: Harbour mouth, at: harbour-mouth }
        - Talk:
            - quill: Candle harbour. Guns cold, keep right, and the first to shoot is everybody's enemy.
            - {
                juno: A whole sortie at nil all. I may be ill.,
                tinder: Fingers off triggers. All of you.,
                control: "Guns cold, Lead.",
              }
        - WaitFor: { any: [{ Distance: { to: harbour-mouth, within: 25000 } }, { Time: 45 }] }
    - name: inspection
      after: out
      do:
        - SetWaypoint: { label: Inspect, at: corvette }
        - Hint: Fly close by each marked ship, to look it over. Do not fire.
        - Talk: { quill: Each side may look over the other. Look with your eyes. }
        - WaitFor: { any: [{ Distance: { to: corvette, within: 17000 } }, { Time: 70 }] }
        - if: { Distance: { to: corvette, within: 17000 } }
          do:
            - Add: { looked: 1 }
            - Talk: { varga: "My corvette, with her turrets capped. Do count them. I like to be checked." }
        - SetWaypoint: { label: Inspect, at: collector }
        - WaitFor: { any: [{ Distance: { to: collector, within: 15000 } }, { Time: 50 }] }
        - if: { Distance: { to: collector, within: 15000 } }
          do:
            - Add: { looked: 1 }
            - Talk:
                - control: Four heartbeats in the collector. They are real.
                - { latch: Know that ship., shrike: Which of you is the slow one? I like to know beforehand. }
        - SetWaypoint: { label: Inspect, at: guard }
        - WaitFor: { any: [{ Distance: { to: guard, within: 12000 } }, { Time: 50 }] }
        - if: { Distance: { to: guard, within: 12000 } }
          do:
            - Add: { looked: 1 }
            - Talk: { oksa: "Halcyon pilot. Do not answer. Candle has three more ore barges than it owns." }
        - Hint: null
        - CreateFlightGroup: ambush
        - if: { Is: { looked: 3 } }
          do:
            - SetWaypoint: { label: Ore heaps, at: ambush }
            - Talk: { control: "That came from one of theirs. Go and look, Lead. Casually." }
            - WaitFor: { any: [{ Distance: { to: ambush, within: 14000 } }, { Time: 50 }] }
        - if: { Distance: { to: ambush, within: 14000 } }
          do:
            - Talk: { control: Those are bombers under the sheeting. Their torpedoes are set for Goodnight. }
            - Ask:
                replies:
                  - text: Quill, you should see your ore barges.
                    do:
                      - Set: { told: true }
                      - Talk:
                          {
                            quill: "Parking is not shooting. But I shall have their clamps mislaid, for a while.",
                          }
                  - text: Say nothing. Let Varga think it is working.
                    do:
                      - Add: { varga: -3 }
                      - Talk: { control: Then I shall go on reading their channel. They are very free on it. }

    # The exchange. Shrike makes a pass at each pod, and turns away only for a ship beside it.
    - name: exchange
      after: inspection
      do:
        - SetWaypoint: { label: Exchange dock, at: exchange-dock }
        - Checkpoint: The exchange
        - Talk:
            - quill: Varga's four are ashore. Commodore, yours, if you please.
            - varga: I return them as I found them, each in a wreck. One at a time, I think.
            - nanny: All over the harbour, of course. Was he brought up in a barn?
        - CreateFlightGroup: first
        - DestroyFlightGroup: first
        - SetWaypoint: { label: First pod, at: [-50000, -5000, 520000] }
        - SetAI: { flight: shrike, order: { fly: { to: [-50000, -3000, 524000], throttle: 0.6 } } }
        - Hint: Be beside each pod when Shrike gets there, and he must turn away. Do not fire.
        - Talk: { shrike: I shall just have a look at that one. Looking is allowed. }
        - WaitFor:
            { any: [{ Distance: { flight: shrike, to: [-50000, 0, 520000], within: 9000 } }, { Time: 20 }] }
        - if: { Distance: { to: [-50000, 0, 520000], within: 22000 } }
          do:
            - Add: { covered: 1 }
            - Talk: { shrike: You are in my light. }
          else:
            - Talk: { nanny: He has scorched it. The child inside is screaming. }
        - WaitFor: { any: [{ Pilots: { flight: first, are: [rescued, dead] } }, { Time: 45 }] }
        - CreateFlightGroup: second
        - DestroyFlightGroup: second
        - SetWaypoint: { label: Second pod, at: [60000, -45000, 550000] }
        - SetAI: { flight: shrike, order: { fly: { to: [60000, -43000, 554000], throttle: 0.8 } } }
        - Talk: { shrike: "Race you." }
        - WaitFor:
            {
              any:
                [{ Distance: { flight: shrike, to: [60000, -40000, 550000], within: 9000 } }, { Time: 25 }],
            }
        - if: { Distance: { to: [60000, -40000, 550000], within: 22000 } }
          do:
            - Add: { covered: 1 }
          else:
            - Talk: { quill: That was careless flying. Careless is not against the rules. }
        - Talk: { shrike: "They knock, you know. When the air goes. I leave the channel open." }
        - Ask:
            within: 12
            replies:
              - text: Is that what you have instead of friends?
                do:
                  - Talk: { shrike: I shall remember the voice. }
              - text: Quill, I would like that in your log.
                do:
                  - Talk: { quill: It is in. I have underlined it. }
        - WaitFor: { any: [{ Pilots: { flight: second, are: [rescued, dead] } }, { Time: 45 }] }
        - CreateFlightGroup: third
        - DestroyFlightGroup: third
        - DisableEngines: [goodnight, true]
        - SetWaypoint: { label: Third pod, at: [-60000, 25000, 470000] }
        - SetAI: { flight: shrike, order: { fly: { to: [-60000, 27000, 478000] } } }
        - Talk: { quill: "Goodnight, all stop. There is a fighter loose across your bow." }
        - WaitFor:
            {
              any:
                [{ Distance: { flight: shrike, to: [-60000, 30000, 470000], within: 14000 } }, { Time: 30 }],
            }
        - if: { Distance: { to: [-60000, 30000, 470000], within: 22000 } }
          do:
            - Add: { covered: 1 }
        - Hint: null
        - Checkpoint: Shrike's lock
        - Talk:
            - control: Shrike has a lock on the third pod. His guns are warm.
            - {
                juno: I have him. One word and I have him.,
                tinder: "I have the shot, Lead. Your call.",
                captain: I cannot see it from here. You can.,
              }
        - Ask:
            within: 12
            replies:
              - text: Hold your fire. I am between him and the pod.
                do:
                  - Talk: { shrike: "Oh, very well. I shall do it myself." }
              - text: Strays, take him.
                do:
                  - Set: { ordered: true }

    # Somebody fires.
    - name: we-fire
      unless: they-fire
      when:
        any:
          - Is: { ordered: true }
          - Event: { name: ShotAt, flight: [shrike, guard, corvette, collector, ambush, candle], by: player }
            Pressed: [fire, launch-missile]
      do:
        - Set: { truce: false }
        - SetObjective: { cold: failed }
        - Stop: [inspection, exchange]
        - DisableGuns: [[shrike, guard], true]
        - Talk:
            - quill: That was the Halcyon's shot. You fools. Do you know what he will do to us?
            - varga: I am so sorry, Harbour Master. You did seem to be sheltering them.
        - Wait: 6
        - DisableGuns: [[shrike, guard], false]
    - name: they-fire
      after: exchange
      unless: we-fire
      do:
        - SetObjective: { cold: done }
        - SetHostile: [candle, false]
        - Fire: [shrike, 150]
        - if: { Is: { covered: { atMost: 1 } } }
          do:
            - SetAI: [third, Explode, true, null]
            - Talk: { control: The third pod is gone. You were not quite between them. }
        - Talk:
            - quill: The Directorate has fired in my harbour. All batteries, you know whom.
            - varga: That was not my order. I fear that it must now become my order.
    - name: battle
      when: { any: [{ Fired: we-fire }, { Fired: they-fire }] }
      do:
        - Hint: null
        - DisableEngines: [goodnight, false]
        - SetHostile: [[shrike, guard], true]
        - SetAI: { flight: shrike, order: { attack: player } }
        - SetAI: { flight: guard, order: { attack: anyone } }
        - JumpOut: { flight: collector }
        - JumpOut: { flight: corvette }
        - CreateFlightGroup: ambush
        - CreateFlightGroup: first
        - CreateFlightGroup: second
        - CreateFlightGroup: third
        - CreateFlightGroup: fourth
        - DestroyFlightGroup: first
        - DestroyFlightGroup: second
        - DestroyFlightGroup: third
        - DestroyFlightGroup: fourth
        - SetWaypoint: { label: Goodnight, at: goodnight }
        - Wait: 12
        - CreateFlightGroup: hunters
        - Hint: "{cover-pod} sends your wing to a pod."
        - Talk: { nanny: They have tipped out the rest and run. Keep them off me while I tidy up. }
        - WaitFor:
            {
              any:
                [{ not: { Pilots: { flight: [first, second, third, fourth], are: adrift } } }, { Time: 160 }],
            }
        - Hint: null
    - name: barges
      when: { Fired: battle }
      do:
        - Wait: 15
        - if: { Is: { told: true } }
          do:
            - Wait: 50
        - SetHostile: [ambush, true]
        - SetAI: { flight: ambush, order: { attack: goodnight } }
        - if: { Flying: { flight: ambush } }
          do:
            - SetWaypoint: { label: Bombers, at: ambush }
            - Talk: { control: Three bombers are leaving the ore heaps. One torpedo will finish Goodnight. }
            - WaitFor: { Destroyed: { flight: ambush } }
            - SetWaypoint: { label: Goodnight, at: goodnight }
    - when: { Fired: battle, any: [{ Damaged: { flight: shrike, below: 0.6 } }, { Fired: homeward }] }
      do:
        - JumpOut: { flight: shrike }
        - Talk: { shrike: Another time. You will all be in pods sooner or later. }

    # Out of the harbour.
    - name: homeward
      after: battle
      do:
        - SetAI: { flight: goodnight, order: { fly: { to: [20000, 0, 40000], throttle: 0.42 } } }
        - CreateFlightGroup: reserve
        - Checkpoint: The way out
        - Talk: { nanny: That is all there are. I am going home at a speed that suits the injured. }
        - WaitFor: { any: [{ Distance: { flight: goodnight, to: halcyon, within: 240000 } }, { Time: 130 }] }
        - CreateFlightGroup: second-string
        - if: { Is: { varga: { atLeast: 58 } } }
          do:
            - SendWave: reserve
        - Talk: { control: Two more bombers. He brought a great deal to a peaceful meeting. }
        - WaitFor:
            any:
              [
                { Distance: { flight: goodnight, to: halcyon, within: 90000 } },
                { Destroyed: { flight: goodnight } },
                { Time: 110 },
              ]
    - after: homeward
      do:
        - SetInvulnerability: { flight: goodnight, on: true }
        - JumpOut: { flight: reserve }
        - Wait: 5
        - RemoveFlightGroup: reserve
        - SetWaypoint: { label: Halcyon, at: halcyon }
        - Hint: Press {land} to ask for the deck.
        - if:
            {
              Objective: { prisoners: open },
              Pilots: { flight: [first, second, third, fourth], are: rescued, atLeast: 3 },
            }
          do:
            - SetObjective: { prisoners: done }
            - Talk: { captain: Goodnight is under our guns. That is the last time I accept an invitation. }
            - ClearToLand: { on: halcyon }
            - Wait: 90
            - EndMission: won
          else:
            - SetObjective: { prisoners: failed }
            - Talk: { captain: "Come in, Strays. There is nothing left there to be polite to." }
            - ClearToLand: { on: halcyon, outcome: lost }
            - Wait: 90
            - EndMission: lost
