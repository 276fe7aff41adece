title: The Tithe
tagline: Everybody who was ever taken is in one ship.
briefing:
  - if: { Is: { oksa-aboard: true } }
    text: Oksa has drawn it from memory. The Tithe is one of our own transports with the doors reversed, and tonight she is off by herself, taking on water.
    else: The collector's charts were right. The Tithe is one of our own transports with the doors reversed, and tonight she is off by herself, taking on water.
  - Silence her patrol, shoot off both her engines before she can jump, and then sink her guard. Goodnight will put a boarding party on her, and you will keep the sky clear while they open the cells.
  - The cells are against the hull, and her fuel tanks are against the cells. Pick out an engine, and hit nothing else.
  - if: { Is: { away: 0 } }
    text: None of the Strays is aboard her. Sandoval was asked whether that made a difference, and said that he did not follow the question.
debriefing:
  won:
    - if: { Is: { everyone: true } }
      text: It took the Halcyon's whole crew to carry them across. The Tithe is adrift behind us with every door open.
      else: Goodnight brought away sixty, and she is built for twenty. The rest stood back from the hatch to let it close.
  lost:
    - if: { Is: { escaped: true } }
      text: The Tithe jumped. Varga will not leave her alone again.
    - if: { Destroyed: { flight: tithe } }
      text: The Tithe broke up with most of her doors still shut.
    - if: { Is: { holed: true } }
      text: Goodnight was holed, and had to cast off. The boarding party could hear them through the next door.
  rescued: You watched the rest from Goodnight's hold, which was meant for other people.
  captured: You have found out where the collectors go.
  killed: Your pod was lost within sight of the Tithe. They saw it from the cells.
  destroyed: You were lost within sight of the Tithe. They saw it from the cells.
  always:
    - if: { Is: { breached: true } }
      text: Our own fire opened a row of cells to space. Wren has not said whose.
    - if: { Is: { latch-flies: true }, Fired: boarded }
      text: Latch flew the length of her, slowly, counting windows. He stopped at the ninth.
sky:
  nebula: 1
  sun: [0.5, -0.3, 0.8]
  planet: { kind: ice, toward: [-0.6, 0.5, 1], degrees: 64 }

variables:
  escaped: false
  breached: false
  holed: false
  # The whole ship is to be emptied, and not only the pilots' deck.
  everyone: false
  decks: 0

space:
  fate: played
  player: { launch: { from: halcyon } }
  points:
    patrol-line: [-20000, -15000, 130000]
    watering-place: [0, -15000, 270000]
    her-jump-point: [260000, 0, 480000]
  flights:
    halcyon: { type: reliant, at: [0, 0, 0] }
    wing: { squadron: true, launch: { from: halcyon } }
    goodnight: { type: nanny, at: [30000, 0, 40000], order: { hold: true } }
    tithe: { type: mammoth, side: hostile, at: [0, 0, 340000], facing: [2, 0, 1], order: { hold: true } }
    guard:
      {
        type: kurgan,
        callsigns: [Turnkey],
        at: [-35000, 10000, 390000],
        facing: [2, 0, 1],
        order: { hold: true },
      }
    patrol:
      type: sabre
      waves: [3, 3, 2]
      pods: ignore
      from: patrol-line
      at: [30000, -10000, 60000]
      facing: [0, 0, -1]
      late: true
      jumpIn: true
      order: { attack: anyone }
    watch:
      type: sabre
      waves: [3, 2]
      waveGap: 12
      pods: ignore
      from: tithe
      at: [-20000, -20000, 20000]
      facing: [0, 0, -1]
      late: true
      order: { attack: anyone }
    relief:
      type: sabre
      waves: [3, 3, 4, 3]
      pilot: rookie
      pods: ignore
      from: tithe
      at: [60000, -30000, 80000]
      facing: [-1, 0, -1]
      late: true
      jumpIn: true
      order: { attack: goodnight }
    second-guard:
      type: kurgan
      callsigns: [Bailiff]
      from: tithe
      at: [40000, -10000, 150000]
      facing: [0, 0, -1]
      late: true
      jumpIn: true
      order: { attack: goodnight }
    bombers:
      type: kamov
      waves: [2, 3, 3]
      waveGap: 12
      torpedoes: 1
      pods: ignore
      from: tithe
      at: [-90000, -20000, 140000]
      facing: [1, 0, -1]
      late: true
      jumpIn: true
      order: { attack: tithe }
    chase:
      type: lagg
      waves: [2, 2, 3, 3]
      pods: ignore
      from: goodnight
      at: [30000, -20000, 70000]
      facing: [0, 0, -1]
      late: true
      jumpIn: true
      order: { attack: goodnight }
  objectives:
    engines:
      text: Shoot off the Tithe's engines
      failed: { any: [{ Destroyed: { flight: tithe } }, { Is: { escaped: true } }] }
      done: { ComponentsDestroyed: { flight: tithe, component: engine } }
    gently: { text: Spare her hull, kind: secondary, failed: { Is: { breached: true } } }
    guard: { text: Sink the Turnkey, kind: secondary, done: { Destroyed: { flight: guard } } }
    boarding:
      text: Cover the boarding
      late: true
      failed: { any: [{ Destroyed: { flight: tithe } }, { Is: { holed: true } }] }
    everyone:
      {
        text: "Empty the Tithe ({decks} of 4 decks)",
        kind: secondary,
        late: true,
        done: { Is: { decks: 4 } },
      }
  triggers:
    - do:
        - SetInvulnerability: { flight: halcyon, on: true }
        - SetInvulnerability: { flight: goodnight, on: true }
        - SetTargetable: { flight: goodnight, on: false }
        # So that the wing goes for her engines.
        - SetTargetable: [{ flight: tithe, component: hull }, false]

    # The chase.
    - name: running
      when: { Launched: player }
      do:
        - SetTargetable: [[tithe, guard], false]
        - SetWaypoint: { label: Patrol line, at: patrol-line }
        - Talk:
            - control: One hulk and one corvette, with a patrol between us and them.
            - {
                latch: That is her.,
                tinder: Engines only. Short bursts. Count them.,
                captain: "Gently, please.",
              }
        - CreateFlightGroup: patrol
        - SetWaypoint: { label: Patrol, at: patrol }
        - Talk: { control: I am jamming the patrol. I can keep it up for two minutes. }
        - WaitFor:
            any:
              - Destroyed: { flight: patrol }
              - Distance: { to: tithe, within: 110000 }
              - Time: 120
        - SetWaypoint: { label: Watering place, at: watering-place }
        - if: { Destroyed: { flight: patrol } }
          do:
            - Talk: { control: Not a word got out. She still has her hoses connected. }
            - WaitFor: { any: [{ Distance: { to: tithe, within: 110000 } }, { Time: 40 }] }
        - SetTargetable: [[tithe, guard], true]
        - SetAI: { flight: tithe, order: { fly: { to: her-jump-point } } }
        - SetAI: { flight: guard, order: { fly: { to: her-jump-point, throttle: 0.7 } } }
        - CreateFlightGroup: watch
        - SetWaypoint: { label: Engine, at: tithe, component: engine }
        - Hint: Target the Tithe, and pick out an engine with {next-component}. Come at it from astern.
        - Talk:
            - enemy: This is the warden. There are prisoners behind every plate of this ship.
            - control: She is running. Her drive needs two and a half minutes.
        - if: { Is: { oksa-aboard: true } }
          do:
            - Talk: { oksa: Her escort has one weak place. I have told it to run a drill. }
            - DestroyComponent: { flight: guard, component: shield-generator }
    - name: away
      after: running
      when: { Time: 145, Objective: { engines: open } }
      do:
        - Set: { escaped: true }
        - JumpOut: { flight: tithe }
        - Talk: { control: She is jumping. We were too slow. }
    - when: { Damaged: { flight: tithe, below: 0.55 } }
      unless: boarded
      do:
        - Set: { breached: true }
        - Talk: { nanny: That was the hull. There are people in the hull. }
    - name: stopped
      when: { Objective: { engines: done } }
      do:
        - SetHostile: [tithe, false]
        - SetInvulnerability: { flight: tithe, on: true }
        - SetTargetable: { flight: tithe, on: false }
        - SetAI: { flight: tithe, order: { hold: true } }
        - SetAI: { flight: guard, order: { attack: player } }
        - SetAI: { flight: goodnight, order: { fly: { to: watering-place, throttle: 0.6 } } }
        - SetWaypoint: { label: Turnkey, at: guard }
        - Hint: null
        - Talk:
            - control: She is dead in space. Cease fire on her. Now the corvette.
            - nanny: I am not going alongside with that thing shooting at me.
        - WaitFor: { any: [{ Destroyed: { flight: guard } }, { Time: 120 }] }
        - JumpOut: { flight: guard }

    # The boarding, and what it finds.
    - name: boarded
      after: stopped
      do:
        - if: { Objective: { gently: open } }
          do:
            - SetObjective: { gently: done }
        - Repair: goodnight
        - SetTargetable: { flight: goodnight, on: true }
        - SetObjective: { boarding: open }
        - Repair: player
        - Repair: wing
        - SetAI: { flight: goodnight, order: { Escort: tithe } }
        - SetWaypoint: { label: Goodnight, at: goodnight }
        - Checkpoint: The boarding
        - Talk: { nanny: "Going alongside. Boarding party, take your feet off the seats." }
        - CreateFlightGroup: relief
        - WaitFor: { any: [{ Distance: { flight: goodnight, to: tithe, within: 30000 } }, { Time: 45 }] }
        - Talk:
            - rescue: We are in. Cutting through to the pilots' deck.
            - control: Fighters, making for Goodnight. She cannot move while they are aboard.
        - Wait: 40
        - Talk:
            - rescue: First door open. They are asking what squadron.
            - {
                sprat: Can they see us? Should I wave?,
                harrow: "Tell them not to get their hopes up. It spoils it.",
              }
        - WaitFor: { any: [{ Destroyed: { flight: relief } }, { Time: 80 }] }
        - CreateFlightGroup: second-guard
        - SetWaypoint: { label: Bailiff, at: second-guard }
        - Talk:
            - control: Another corvette. Stop her before she reaches Goodnight.
            - rescue: Two more doors. The locks are on the outside, so that helps.
        - WaitFor: { any: [{ Destroyed: { flight: second-guard } }, { Time: 100 }] }
        - JumpOut: { flight: second-guard }
        - SetWaypoint: { label: Goodnight, at: goodnight }
        - Set: { decks: 1 }
        - Talk:
            - rescue: We have the pilots. Halcyon, there are three more decks. Miners, families. Six hundred.
            - nanny: I can take sixty, if nobody breathes.
            - captain: I could bring the Halcyon in. It will cost fuel, and Varga will see her. Lead?
    - name: decided
      after: boarded
      do:
        - Repair: goodnight
        - Repair: player
        - Repair: wing
        - Checkpoint: Six hundred
        - Ask:
            replies:
              - text: We came for the pilots. Cast off.
                do:
                  - SetAI: { flight: goodnight, order: { fly: { to: [30000, 0, 40000], throttle: 0.4 } } }
                  - CreateFlightGroup: chase
                  - Talk:
                      - rescue: Understood. Somebody else tell them, please.
                      - varga: "Only your own, Captain? I am almost disappointed."
                  - Talk: { control: Heavy fighters on Goodnight. See her home. }
                  - WaitFor: { any: [{ Destroyed: { flight: chase } }, { Time: 170 }] }
              - text: Bring her in. We take them all.
                do:
                  - Set: { everyone: true }
                  - Add: { fuel: -10 }
                  - SetObjective: { everyone: open }
                  # A jump would end the sortie of a leader who is on her deck.
                  - WaitFor: { any: [{ Flying: { flight: player }, Launched: player }, { Time: 90 }] }
                  - JumpOut:
                      { flight: halcyon, to: { from: tithe, at: [50000, 0, -40000], facing: [2, 0, 1] } }
                  - SetInvulnerability: { flight: tithe, on: false }
                  - SetTargetable: { flight: tithe, on: true }
                  - CreateFlightGroup: bombers
                  - Talk:
                      - captain: Yes. I had already started.
                      - varga: I cannot let you have them. I do hope that you understand.
                  - SetWaypoint: { label: Bombers, at: bombers }
                  - Hint: One torpedo will break the Tithe. {target-torpedo} targets the nearest.
                  - Talk: { control: Bombers. They are going for the Tithe. }
                  - &deck
                    if: { Objective: { boarding: open } }
                    do:
                      - Wait: 45
                      - Add: { decks: 1, refugees: 200 }
                  - Hint: null
                  - Talk: { rescue: Second deck is across. Some of them have to be carried. }
                  - SendWave: relief
                  - *deck
                  - Talk: { rescue: Third deck. One to go. }
                  - SendWave: relief
                  - *deck
                  - Talk: { rescue: That is the last. We brought the warden too. He asked. }
        - SetObjective: { boarding: done }
        - SetInvulnerability: { flight: tithe, on: true }
        - Talk:
            - control: I am calling the roll. It may take some time.
    - name: hurt
      when: { Damaged: { flight: goodnight, below: 0.15 }, Objective: { boarding: open } }
      do:
        - Set: { holed: true }
        - Talk: { nanny: I am holed. I cannot keep air in her. }
    - name: sunk
      when: { Destroyed: { flight: tithe } }
      do:
        - Talk: { control: "The Tithe is breaking up. Oh, no." }
    - name: over
      when: { any: [{ Objective: { boarding: done } }, { Primaries: failed }] }
      do:
        - if: { Primaries: failed }
          do:
            - Stop: [running, stopped, boarded, decided]
        - Hint: null
        - SetWaypoint: { label: Halcyon, at: halcyon }
        - JumpOut: { flight: patrol }
        - JumpOut: { flight: second-guard }
        - JumpOut: { flight: watch }
        - JumpOut: { flight: relief }
        - JumpOut: { flight: bombers }
        - JumpOut: { flight: chase }
        - JumpOut: { flight: guard }
        - WaitFor: { any: [{ Pilots: { flight: [player, wing], are: adrift, atMost: 0 } }, { Time: 60 }] }
        - if: { Primaries: done }
          do:
            - EndMission: won
          else:
            - Talk: { captain: "Come home, Strays. We shall go on calling them." }
            - EndMission: lost
