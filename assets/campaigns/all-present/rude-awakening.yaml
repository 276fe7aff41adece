title: Rude Awakening
tagline: They followed you home. The drive is cold, and the bombers come from every side.
briefing:
  - Varga has found us. The Halcyon is lying among the rocks with her drive cold, and it will take eight minutes to light. Most of her gun crews are carrying children away from the outer hull.
  - Launch, and stop the torpedoes. A bomber is easier to kill than what it carries, so meet them far out. When two raids come at once, say which one the wing should take. If a torpedo is launched, chase it. It is slower than you are.
  - Their aim is better than it should be, among so many rocks. The Halcyon can take four hits and still jump in one piece.
  - if: { Is: { hull: { atMost: 91 } } }
    text: She has not been mended since Orrin. The engineer counts that as the first of the four.
debriefing:
  won:
    - if: { Is: { hits: 0 } }
      text: Not one torpedo reached her. Some of the children slept through it.
      else: The Halcyon jumped with her frames ringing. The count of hits was {hits}, and the engineer has a name for each.
  lost: The Halcyon jumped on a half-lit drive, with the port side open to space.
  rescued: You saw the end of it through Goodnight's hatch.
  captured: A collector took you within sight of the deck.
  killed: Your pod was lost among the torpedoes.
  destroyed: You stayed with the ship, in sight of a deck that had another.
  always:
    - if: { Objective: { spotter: done } }
      text: The spotter had been lying in the rocks since you came home. It had followed you in.
    - if: { Fired: found, Flying: { flight: spotter } }
      text: The spotter watched us go, and will have noted which way.
sky:
  nebula: 5
  sun: [0.2, -0.6, 0.75]
  planet: { kind: gas, toward: [-0.6, 0.45, -0.7], degrees: 76 }

variables: { hits: 0, drive: 0, hunting: false }

space:
  fate: played
  player: { launch: { from: halcyon } }
  points:
    ahead: [0, -20000, 190000]
    port: [-170000, 10000, 20000]
    starboard: [170000, -10000, -10000]
    astern: [20000, 30000, -170000]
    overhead: [30000, -160000, 40000]
  flights:
    halcyon: { type: reliant, at: [0, 0, 0] }
    goodnight: { type: nanny, at: [20000, 30000, -30000] }
    wing: { squadron: true, launch: { from: halcyon } }
    low-rocks: { type: 126, count: 12, at: [0, 130000, 0], scatter: 90000 }
    far-rocks: { type: asteroid, count: 10, at: [-200000, 60000, -230000], scatter: 60000 }
    first-raid:
      type: kamov
      count: 3
      torpedoes: 1
      pilot: rookie
      from: ahead
      at: [0, 0, 0]
      facing: [0, 0, -1]
      late: true
      jumpIn: true
      order: { attack: halcyon }
    port-raid:
      type: kamov
      count: 3
      torpedoes: 1
      pilot: rookie
      from: port
      at: [0, 0, 0]
      facing: [1, 0, 0]
      late: true
      jumpIn: true
      order: { attack: halcyon }
    starboard-raid:
      type: kamov
      count: 3
      torpedoes: 1
      pilot: rookie
      from: starboard
      at: [0, 0, 0]
      facing: [-1, 0, 0]
      late: true
      jumpIn: true
      order: { attack: halcyon }
    high-raid:
      type: kamov
      count: 4
      pilot: rookie
      from: overhead
      at: [0, 0, 0]
      facing: [-0.2, 1, -0.2]
      late: true
      jumpIn: true
      order: { attack: halcyon }
    guided:
      type: kamov
      count: 2
      torpedoes: 1
      pilot: rookie
      from: starboard
      at: [0, 30000, 80000]
      facing: [-1, 0, -0.4]
      late: true
      jumpIn: true
      order: { attack: halcyon }
    stern-raid:
      type: kamov
      count: 4
      pilot: rookie
      from: astern
      at: [0, 0, 0]
      facing: [0, 0, 1]
      late: true
      jumpIn: true
      order: { attack: halcyon }
    last-raid:
      type: kamov
      count: 3
      torpedoes: 1
      pilot: rookie
      from: port
      at: [0, -40000, 60000]
      facing: [1, 0, -0.3]
      late: true
      jumpIn: true
      order: { attack: halcyon }
    sweep:
      type: sabre
      waves: [3, 2]
      pilot: rookie
      pods: ignore
      from: overhead
      at: [0, 60000, 20000]
      facing: [0, 1, 0]
      late: true
      jumpIn: true
      order: { attack: anyone }
    minders:
      type: sabre
      count: 2
      pilot: rookie
      pods: ignore
      from: spotter
      at: [10000, -15000, 10000]
      facing: [1, 0, 1]
      late: true
      jumpIn: true
      order: { attack: anyone }
    escort:
      type: lagg
      count: 2
      pilot: rookie
      pods: ignore
      from: astern
      at: [0, -15000, 20000]
      facing: [0, 0, 1]
      late: true
      jumpIn: true
      order: { attack: anyone }
    spotter:
      {
        type: kurgan,
        callsigns: [Spotter],
        armour: 0.5,
        at: [-170000, -20000, -190000],
        facing: [1, 0, 1],
        late: true,
      }
    cruiser:
      {
        type: badanov,
        callsigns: [Audit],
        at: [40000, 0, 240000],
        facing: [-0.2, 0, -1],
        late: true,
        jumpIn: true,
      }
    deck-load:
      {
        type: kamov,
        count: 3,
        pilot: rookie,
        launch: { from: cruiser },
        late: true,
        order: { attack: halcyon },
      }
  objectives:
    hull:
      { text: "Keep torpedoes off the Halcyon (hits: {hits} of 4)", failed: { Is: { hits: { atLeast: 5 } } } }
    spotter: { text: Kill the spotter, kind: secondary, late: true, done: { Destroyed: { flight: spotter } } }
  triggers:
    # Scramble.
    - name: first
      do:
        - SetInvulnerability: { flight: halcyon, on: true }
        - SetInvulnerability: { flight: goodnight, on: true }
        - DisableGuns: [halcyon, true]
        - if: { Is: { hull: { atMost: 91 } } }
          do:
            - Set: { hits: 1 }
        - CreateFlightGroup: first-raid
        - SetWaypoint: { label: Bombers, at: first-raid }
        - Talk:
            - control: Scramble. Bombers ahead. This is not a drill, we do not have drills.
            - captain: Good morning, everybody. I am told that the drive needs eight minutes.
            - {
                sprat: I have one boot on. Does that matter?,
                harrow: I dreamed this. It went badly.,
                juno: Before breakfast. That counts double.,
              }
        - Hint: "{target-torpedo} targets a torpedo. Kill the bombers first, if you can."
        - WaitFor:
            {
              any:
                [
                  { Destroyed: { flight: first-raid }, Torpedoes: { at: halcyon, inbound: false } },
                  { Time: 60 },
                ],
            }
        - Hint: null
        - JumpOut: { flight: first-raid }
    - name: pincer
      after: first
      do:
        - SetWaypoint: { label: Station, at: [0, -35000, 0] }
        - Talk: { control: "Two raids forming, port and starboard. You cannot meet both. Split up." }
        - Ask:
            within: 10
            replies:
              - text: Wing to starboard. I have the port side.
                if: { Flying: { flight: wing } }
                do:
                  - CreateFlightGroup: starboard-raid
                  - SetAI: { flight: wing, order: { attack: starboard-raid } }
                  - Talk: { tinder: Starboard. Three of them. Going., wing1: Going right. }
              - text: We stay together. Halcyon, man your guns.
                do:
                  - CreateFlightGroup: starboard-raid
                  - DisableGuns: [halcyon, false]
                  - Add: { refugees: -20 }
                  - Talk: { captain: Then the outer berths must clear themselves. Not all of them will. }
        - CreateFlightGroup: port-raid
        - SetWaypoint: { label: Port raid, at: port-raid }
        - WaitFor:
            any:
              [
                {
                  Destroyed: { flight: [port-raid, starboard-raid] },
                  Torpedoes: { at: halcyon, inbound: false },
                },
                { Time: 70 },
              ]
        - DisableGuns: [halcyon, true]
        - JumpOut: { flight: port-raid }
        - JumpOut: { flight: starboard-raid }
        - SetAI: { flight: wing, order: { escort: player } }
    - name: above
      after: pincer
      do:
        - CreateFlightGroup: sweep
        - SetWaypoint: { label: Fighters, at: sweep }
        - Talk: { control: "Fighters, overhead. They are here to keep you busy." }
        - WaitFor: { any: [{ Destroyed: { flight: sweep } }, { Time: 45 }] }
        - CreateFlightGroup: high-raid
        - SetWaypoint: { label: Bombers, at: high-raid }
        - Talk: { control: "And that is what for. Four bombers, straight down." }
        - WaitFor:
            {
              any:
                [
                  { Destroyed: { flight: high-raid }, Torpedoes: { at: halcyon, inbound: false } },
                  { Time: 70 },
                ],
            }
        - JumpOut: { flight: high-raid }

    # Somebody is telling them where to jump.
    - name: found
      after: above
      do:
        - CreateFlightGroup: spotter
        - SetObjective: { spotter: open }
        - SetWaypoint: { label: Station, at: [0, -35000, 0] }
        - ReplenishWeapons: player
        - Checkpoint: The spotter
        - Talk:
            - nanny: Missiles and a patch, coming over. I was asleep too, you know.
            - control: Every raid has come in dead on us. There is a spotter in the rocks astern.
            - control: Kill it, and they lose us. But you would be a long way from the ship.
        - Ask:
            within: 12
            replies:
              - text: I am going for the spotter.
                do:
                  - Set: { hunting: true }
                  - SetWaypoint: { label: Spotter, at: spotter }
                  - CreateFlightGroup: minders
                  - DisableGuns: [halcyon, false]
                  - Talk: { captain: I shall put the cooks on the guns. Do not be long. }
              - text: I am staying with the ship.
                do:
                  - SetTargetable: { flight: spotter, on: false }
                  - Talk: { captain: Then they will keep coming. So be it. }
    - name: guiding
      after: found
      unless: [blind, heavy]
      repeat: 4
      when: { Time: 8 }
      do:
        - if: { Is: { hunting: true } }
          do:
            - Wait: 25
        - SendWave: guided
        - if: { Is: { hunting: false } }
          do:
            - SetWaypoint: { label: Bombers, at: guided }
        - Talk: { control: "Two more, starboard bow." }
        - Wait: 20
    - name: blind
      when: { Destroyed: { flight: spotter } }
      do:
        - Add: { varga: -3 }
        - SetWaypoint: { label: Halcyon, at: halcyon }
        - Talk: { control: The spotter is dead. I just heard a whole raid arrive in the wrong place. }
    - name: searching
      after: found
      unless: heavy
      repeat: true
      when:
        Time: 10
        Flying: { flight: [guided, sweep, minders], atMost: 0 }
        any: [{ Fired: blind }, { Is: { hunting: false } }]
      do:
        - SendWave: sweep
        - SetWaypoint: { label: Fighters, at: sweep }

    # Varga comes to see for himself.
    - name: heavy
      after: found
      when: { any: [{ Time: 140 }, { Fired: blind, Time: 115 }] }
      do:
        - JumpOut: { flight: guided }
        - DisableGuns: [halcyon, false]
        - CreateFlightGroup: cruiser
        - SetTargetable: { flight: cruiser, on: false }
        - CreateFlightGroup: stern-raid
        - CreateFlightGroup: escort
        - SetWaypoint: { label: Bombers, at: stern-raid }
        - Checkpoint: The cruiser
        - Hint: "Drive: {drive} of 100. Keep clear of the cruiser's guns, and take her bombers as they come."
        - Talk:
            - varga: Forgive the hour, Captain. Strike now, and everyone may go back to bed.
            - captain: We are up now, Commodore. It seems a pity to waste it.
            - control: Cruiser ahead, bombers astern. Our guns are manned. Three minutes on the drive.
    - after: heavy
      when: { Time: 25 }
      do:
        - if: { Flying: { flight: spotter } }
          do:
            - CreateFlightGroup: last-raid
            - SetWaypoint: { label: Bombers, at: last-raid }
            - Talk: { control: "The spotter has brought in one more raid, to port." }
    - name: launching
      after: heavy
      repeat: 5
      when: { Time: 12, Is: { drive: { atMost: 85 } } }
      do:
        - SendWave: deck-load
        - Wait: 8
        - SetWaypoint: { label: Bombers, at: deck-load }
        - Wait: 18
    - when: { Launched: deck-load }
      do:
        - Talk: { control: The cruiser is launching bombers. Three at a time. }
    - repeat: 100
      when: { Time: 2, Fired: heavy }
      do:
        - Add: { drive: 1 }
    - when: { Torpedoed: { flight: halcyon } }
      repeat: true
      do:
        - Add: { hits: 1 }
        - if: { Is: { hull: { atLeast: 20 }, hits: { atMost: 6 } } }
          do:
            - Add: { hull: -3 }
    - when: { Torpedoed: { flight: halcyon } }
      do:
        - Talk: { control: "Hit, frame forty. It was empty. We had just emptied it." }
    - when: { Is: { hits: { atLeast: 4 } } }
      do:
        - Talk: { captain: "The engineer would take it kindly if that were the last, Lead." }
    - when: { Is: { hits: { atLeast: 5 } } }
      do:
        - Talk: { control: The port side is open. There were people in there. }
    - name: lit
      when: { Is: { drive: 100 } }
      do:
        - WaitFor:
            {
              any:
                [
                  {
                    Torpedoes: { at: halcyon, inbound: false },
                    not: { Pilots: { flight: wing, are: adrift } },
                  },
                  { Time: 30 },
                ],
            }
        - JumpOut: { flight: deck-load }
        - SetWaypoint: { label: Halcyon, at: halcyon }
        - Hint: Press {land} to ask for the deck.
        - if: { Objective: { hull: open } }
          do:
            - SetObjective: { hull: done }
            - ClearToLand: { on: halcyon }
            - Talk: { captain: "The drive is lit. All aboard, Strays, and we shall find a quieter street." }
            - Wait: 90
            - EndMission: won
          else:
            - ClearToLand: { on: halcyon, outcome: lost }
            - Talk: { captain: It is lit enough. Get aboard. }
            - Wait: 90
            - EndMission: lost
