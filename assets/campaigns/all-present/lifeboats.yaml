title: Lifeboats
tagline: Twelve boats, and one nanny ship.
briefing:
  - The liner Marigold left Candle behind us, with everyone who did not care to wait for Varga. She has no guns, she is falling back, and his fighters have found her.
  - if: { Is: { truce: false } }
    text: She is no relation to the lame transport. Half of Candle's ships are named Marigold, after its founder's wife.
  - Clear them off, and bring her up to the Halcyon. If it comes to boats, Mother will take them aboard Goodnight one at a time, and you will tell her where to start. A collector gives up once it has lost a quarter of its hull.
  - She carries twelve boats. Mother has done the sum, and does not want to discuss it. And Shrike has been heard on the channel, humming.
debriefing:
  won:
    - "{saved} boats of twelve came aboard. The people in them keep asking which deck the others are on."
  lost:
    - if: { Is: { holed: true } }
      text: Goodnight came home holed, and could not go out again. She had brought {saved} of the twelve boats.
      else: Mother brought in {saved} of the twelve boats. She has asked for the passenger list, and will not give it back.
  rescued: Goodnight had to make room for you. Nobody in her hold has mentioned it.
  captured: The collector that has you had come for somebody else.
  killed: Your pod was one more among the Marigold's boats.
  destroyed: You were lost with the Marigold.
  always:
    - if: { ObjectScooped: { flight: goodnight, pod: sick-bay, count: 3 } }
      text: The liner's surgeon came out of the third boat with her sleeves already rolled.
    - if: { ObjectScooped: { flight: goodnight, pod: engine-room } }
      text: The liner's engineers looked at the Halcyon's frames, said nothing, and went to find a welder.
    - if: { Is: { taken: { atLeast: 1 } } }
      text: The collectors took {taken}. They will be on the Tithe by morning.
    - if: { Is: { driven-off: true } }
      text: Shrike left with holes in his ship. It was a Naginata, and it used to be one of ours.
sky:
  nebula: 5
  sun: [-0.6, -0.5, 0.4]
  planet: { kind: gas, toward: [0.7, 0.3, 1], degrees: 46 }

variables:
  saved: 0
  taken: 0
  # The string of boats that Mother is working on.
  string: none
  holed: false
  driven-off: false

space:
  fate: played
  player: { launch: { from: halcyon } }
  points:
    liner-lane: [0, -12000, 230000]
  flights:
    halcyon: { type: reliant, at: [0, 0, 0], facing: [0, 0, -1] }
    wing: { squadron: true, launch: { from: halcyon } }
    goodnight: { type: nanny, at: [30000, 0, 30000], order: { hold: true } }
    marigold:
      type: mammoth
      callsigns: [Marigold]
      at: [0, 0, 330000]
      facing: [0, 0, -1]
      order: { fly: { to: [0, 0, 90000], throttle: 0.3 } }
    harriers:
      type: sabre
      waves: [3, 3, 3, 3]
      pilot: rookie
      pods: ignore
      from: marigold
      at: [30000, -20000, 70000]
      facing: [0, 0, -1]
      late: true
      jumpIn: true
      order: { attack: marigold }
    # The boats are neutral, so that Mother goes where she is told and not to the nearest.
    steerage:
      type: predator
      side: neutral
      ejects: true
      count: 6
      callsigns: [Steerage 1, Steerage 2, Steerage 3, Steerage 4, Steerage 5, Steerage 6]
      from: marigold
      at: [-70000, 0, 30000]
      scatter: 22000
      late: true
    sick-bay:
      type: predator
      side: neutral
      ejects: true
      count: 3
      callsigns: [Sick bay 1, Sick bay 2, Sick bay 3]
      from: marigold
      at: [65000, -15000, 10000]
      scatter: 22000
      late: true
    engine-room:
      type: predator
      side: neutral
      ejects: true
      count: 3
      callsigns: [Engine room 1, Engine room 2, Engine room 3]
      from: marigold
      at: [0, 20000, 90000]
      scatter: 22000
      late: true
    first-collector:
      type: antanov
      pods: ignore
      from: marigold
      at: [-130000, -20000, 110000]
      facing: [1, 0, -2]
      late: true
      jumpIn: true
      order: { scoop: steerage }
    second-collector:
      type: antanov
      pods: ignore
      from: marigold
      at: [70000, 20000, 180000]
      facing: [1, 0, -2]
      late: true
      jumpIn: true
      order: { scoop: engine-room }
    third-collector:
      type: antanov
      pods: ignore
      from: marigold
      at: [-120000, -30000, 110000]
      facing: [1, 0, -2]
      late: true
      jumpIn: true
      order: { scoop: anyone }
    guards:
      type: sabre
      count: 2
      pods: ignore
      from: goodnight
      at: [-40000, -20000, 90000]
      facing: [0, 0, -1]
      late: true
      jumpIn: true
      order: { attack: player }
    butcher:
      type: naginata
      side: hostile
      callsigns: [Shrike]
      pilot: ace
      pods: ignore
      from: goodnight
      at: [20000, -40000, 130000]
      facing: [0, 0, -1]
      late: true
      order: { hold: true }
    pursuit:
      type: lagg
      waves: [2, 3, 3]
      pilot: rookie
      pods: ignore
      from: goodnight
      at: [20000, -15000, 85000]
      facing: [0, 0, -1]
      late: true
      jumpIn: true
      order: { attack: goodnight }
  objectives:
    liner: { text: Clear the fighters off the Marigold, kind: secondary }
    boats:
      { text: "Bring in nine boats ({saved} aboard)", late: true, done: { Is: { saved: { atLeast: 9 } } } }
    mother: { text: See Goodnight home, late: true, failed: { Is: { holed: true } } }
    ace: { text: Drive Shrike off the boats, kind: secondary, late: true, done: { Is: { driven-off: true } } }
    eleven: { text: Bring in eleven boats, kind: hidden, done: { Is: { saved: 11 } } }
  triggers:
    - do:
        - SetInvulnerability: { flight: halcyon, on: true }
        - SetInvulnerability: { flight: goodnight, on: true }
        - SetInvulnerability: { flight: marigold, on: true }

    # The liner.
    - name: out
      when: { Launched: player }
      do:
        - SetWaypoint: { label: Marigold, at: liner-lane }
        - Talk:
            - convoy: Halcyon, this is Marigold. There are fighters behind us. Are they yours?
            - control: No, Marigold. Ours are the ones in front. Hold your course.
            - { magpie: "A liner. The spoons alone.", harrow: "All those windows. What could go wrong?" }
        - WaitFor: { any: [{ Distance: { to: marigold, within: 130000 } }, { Time: 40 }] }
    - name: harried
      after: out
      do:
        - CreateFlightGroup: harriers
        - SetAI: { flight: goodnight, order: { fly: { to: liner-lane, throttle: 0.5 } } }
        - SetWaypoint: { label: Marigold, at: marigold }
        - Talk: { control: Three Sabres on her stern. There will be more. }
        - WaitFor: { any: [{ Destroyed: { flight: harriers } }, { Time: 170 }] }
        - if: { Destroyed: { flight: harriers } }
          do:
            - SetObjective: { liner: done }
            - Talk: { convoy: "Thank you, Halcyon. The passengers would like to buy you all a drink." }
          else:
            - SetObjective: { liner: failed }
    - name: broken
      after: harried
      do:
        - Talk:
            - shrike: I left something in her hold at Candle. It should be about now.
            - convoy: Fire on four decks. Boats away. Get the boats away!
        - SetInvulnerability: { flight: marigold, on: false }
        - DestroyFlightGroup: marigold
        - Wait: 5
        - CreateFlightGroup: steerage
        - CreateFlightGroup: sick-bay
        - CreateFlightGroup: engine-room
        - DestroyFlightGroup: steerage
        - DestroyFlightGroup: sick-bay
        - DestroyFlightGroup: engine-room
        - SetObjective: { boats: open, mother: open }
        - SetWaypoint: { label: Boats, at: liner-lane }
        - Repair: player
        - Repair: wing
        - Checkpoint: The boats
        - Talk:
            - control: Three strings. Steerage has six boats, and the collectors will go there first.
            - control: The sick bay has three, with two minutes of air. The engine room has three.
            - nanny: I have one door and one pair of hands. Which first, Lead?

    # The boats. Mother asks again each time that a string is empty.
    - name: triage
      after: broken
      do:
        - &choose
          Ask:
            within: 15
            replies:
              - text: Steerage. There are more of them.
                if: { not: { Gone: steerage } }
                do:
                  - Set: { string: steerage }
                  - SetAI: { flight: goodnight, order: { scoop: steerage } }
              - text: The sick bay. They cannot wait.
                if: { not: { Gone: sick-bay } }
                do:
                  - Set: { string: sick-bay }
                  - SetAI: { flight: goodnight, order: { scoop: sick-bay } }
              - text: The engine room. We need welders.
                if: { not: { Gone: engine-room } }
                do:
                  - Set: { string: engine-room }
                  - SetAI: { flight: goodnight, order: { scoop: engine-room } }
        - &emptied
          WaitFor:
            any:
              - { Is: { string: steerage }, Gone: steerage }
              - { Is: { string: sick-bay }, Gone: sick-bay }
              - { Is: { string: engine-room }, Gone: engine-room }
        - Talk: { nanny: That string is empty. Where now? Quickly. }
        - *choose
        - *emptied
        - Talk: { nanny: They are standing in the corridors. Is there anybody left? }
        - *choose
    - when: { ObjectScooped: { flight: goodnight, pod: [steerage, sick-bay, engine-room] } }
      repeat: true
      do:
        - Add: { saved: 1, refugees: 30 }
    - when: { ObjectScooped: { flight: goodnight, pod: engine-room } }
      repeat: true
      do:
        - Add: { hull: 4 }
    - when: { Is: { saved: 1 } }
      do:
        - Talk: { nanny: Thirty in a boat built for twelve. And not one of you in sensible shoes. }
    - when:
        ObjectScooped:
          {
            flight: [first-collector, second-collector, third-collector],
            pod: [steerage, sick-bay, engine-room],
          }
      repeat: true
      do:
        - Add: { taken: 1 }
    - when: { Is: { taken: 1 } }
      do:
        - Talk:
            {
              latch: They have one.,
              tinder: One boat taken. Count the rest.,
              control: A collector has a boat.,
            }
    - name: no-air
      after: broken
      do:
        - Wait: 105
        - if: { not: { Gone: sick-bay } }
          do:
            - Talk: { control: The sick bay has thirty seconds of air. }
        - Wait: 30
        - if: { not: { Gone: sick-bay } }
          do:
            - RemoveFlightGroup: sick-bay
            - Talk: { control: The sick bay has stopped calling. }

    # The collectors, and Shrike between them.
    - name: raiders
      after: broken
      do:
        - CreateFlightGroup: first-collector
        - CreateFlightGroup: guards
        - SetWaypoint: { label: Collector, at: first-collector }
        - Hint: A quarter of its hull turns a collector back. {attack-my-target} puts your wing on it.
        - Wait: 45
        - Hint: null
        - CreateFlightGroup: second-collector
        - SendWave: guards
        - SetWaypoint: { label: Collector, at: second-collector }
        - Talk: { control: "A second collector, making for the engine room." }
        - Wait: 45
        - CreateFlightGroup: butcher
        - SetInvulnerability: { flight: butcher, on: true }
        - SetObjective: { ace: open }
        - SetWaypoint: { label: Shrike, at: butcher }
        - Talk:
            - shrike: The Commodore counts the ones that he takes. I count the others.
            - control: That is Shrike. He is going for the boats. Hit him and he will break off.
        - Wait: 40
        - CreateFlightGroup: third-collector
        - SendWave: guards
        - SetWaypoint: { label: Collector, at: third-collector }
        - Talk: { varga: "Leave the rest to me, Halcyon. They will be fed. You cannot promise as much." }
        - Wait: 45
        - SendWave: guards
        - SetWaypoint: { label: Goodnight, at: goodnight }
        - Talk: { control: His fleet is coming up. One more minute of boats. }
    - name: shooting
      when: { Flying: { flight: butcher }, Time: 22 }
      repeat: true
      unless: stung
      do:
        - if: { not: { Gone: steerage } }
          do:
            - SetAI: { flight: butcher, order: { EjectFighterAttack: steerage } }
          else:
            - SetAI: { flight: butcher, order: { EjectFighterAttack: engine-room } }
    - name: stung
      when: { Event: { name: ShotAt, flight: butcher, count: 12 } }
      do:
        - Set: { driven-off: true }
        - JumpOut: { flight: butcher }
        - Talk:
            - shrike: You scratched it. I shall look for you in the Boneyard.
            - juno: He ran. That is half a point.
    - when: { Damaged: { flight: first-collector, below: 0.75 } }
      do:
        - JumpOut: { flight: first-collector }
        - Talk: { control: That collector has had enough. }
    - when: { Damaged: { flight: second-collector, below: 0.75 } }
      do:
        - JumpOut: { flight: second-collector }
    - when: { Damaged: { flight: third-collector, below: 0.75 } }
      do:
        - JumpOut: { flight: third-collector }

    # Home, with a full hold.
    - name: laden
      after: broken
      when: { any: [{ Gone: [steerage, sick-bay, engine-room] }, { Time: 262 }, { Is: { holed: true } }] }
      do:
        - Stop: [triage, raiders, shooting]
        - JumpOut: { flight: butcher }
        - JumpOut: { flight: first-collector }
        - JumpOut: { flight: second-collector }
        - JumpOut: { flight: third-collector }
        - SetAI: { flight: goodnight, order: { fly: { to: [20000, 0, 35000], throttle: 0.3 } } }
        - SetWaypoint: { label: Goodnight, at: goodnight }
        - Checkpoint: The run home
        - Talk:
            - control: No more boats that we can reach. Bring her in, Lead.
            - nanny: I am three times over my weight. Do not ask me to dodge.
        - CreateFlightGroup: pursuit
        - Talk:
            - control: Heavy fighters. They want Goodnight.
            - deacon: They have seen what she is carrying, and they are coming anyway.
        - WaitFor:
            any:
              - Distance: { flight: goodnight, to: halcyon, within: 55000 }
              - Destroyed: { flight: pursuit }
              - Time: 150
    - name: hurt
      when: { Damaged: { flight: goodnight, below: 0.3 } }
      unless: in
      do:
        - Set: { holed: true }
        - SetTargetable: { flight: goodnight, on: false }
        - Talk: { nanny: I am holed. I am shutting the door and going home. }
    - name: in
      after: laden
      do:
        - JumpOut: { flight: pursuit }
        - JumpOut: { flight: guards }
        - JumpOut: { flight: harriers }
        - SetWaypoint: { label: Halcyon, at: halcyon }
        - if: { Is: { holed: false } }
          do:
            - SetObjective: { mother: done }
        - WaitFor: { any: [{ Pilots: { flight: [player, wing], are: adrift, atMost: 0 } }, { Time: 60 }] }
        - if: { Primaries: done }
          do:
            - Talk: { captain: "Find them blankets, Wren. Then get their names. All of them." }
            - EndMission: won
          else:
            - if: { Objective: { boats: open } }
              do:
                - SetObjective: { boats: failed }
            - Talk: { captain: "That is all there is, Strays. Come in." }
            - EndMission: lost
