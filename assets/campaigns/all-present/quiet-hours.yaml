title: Quiet Hours
tagline: Go and listen to Varga's fleet, and do not be heard.
briefing:
  - The Halcyon is hiding in the Sable Ring, and Varga has anchored on the other side of it. If we knew where his ships lie, we could hurt him. If he sees you, he will know where to look for us.
  - Take an interceptor through the rocks, alone. Cloak to pass the patrols. At each of three hides, sit still and let the recorder read a ship. It cannot hear through the cloak, and the cloak lasts thirty seconds, so read between the patrols. Do not fire.
  - A patrol that has you in plain sight for long enough will raise the alarm. Wren needs all three readings, even so. Your wing will wait at the edge of the ring, in case you come out running.
  - if: { Is: { varga: { atLeast: 60 } } }
    text: The picket at Orrin told Varga a good deal about us, and his patrols are already jumpy.
debriefing:
  won:
    - if: { Is: { seen: true } }
      text: Wren has her readings, and Varga has the bearing that you left on. Sandoval has ordered everybody to sleep in their suits.
      else: Nobody saw you. Wren has played the recording four times, and has drawn a ring round the tender.
  lost: You came back without the readings, and with half of Varga's fighters behind you.
  rescued: Mother fetched you out of the rocks with all her lamps on. There was no hiding after that.
  captured: Varga has you, and the recorder, and a fair idea where you came from.
  killed: Your pod was lost in the Sable Ring.
  destroyed: The interceptor is thin. Wren had said so.
  always:
    - if: { Objective: { signals: done } }
      text: You also have an hour of the flagship's signals. Wren can read his orders until he changes the cipher.
    - if: { Fired: shot }
      text: The order was not to fire. Sandoval has not mentioned it, at some length.
    - if: { Is: { seen: false, glimpses: { atLeast: 4 } } }
      text: One of their pilots reported a ghost in the rocks, and has been told to get more sleep.
sky:
  nebula: 5
  sun: [-0.4, -0.3, 0.85]
  planet: { kind: gas, toward: [0.9, 0.25, 0.3], degrees: 70 }

variables: { glimpses: 0, read: 0, readings: 0, listening: false, deeper: false, stubborn: false }

space:
  fate: played
  ships: [naginata]
  player: { launch: { from: halcyon } }
  points:
    ring-edge: [40000, 0, 620000]
    the-gravel: [70000, 10000, 890000]
    the-narrows: [-70000, 0, 1130000]
    the-shelf: [60000, -20000, 1360000]
    the-chimney: [330000, 0, 1290000]
    back-door: [420000, -20000, 900000]
  secret: [under-the-flagship, edge-beat, outer-beat, inner-beat, flag-beat, back-beat, door-beat]
  areas:
    first-hide: { at: [-90000, 0, 1570000], radius: 25000 }
    second-hide: { at: [80000, 20000, 1720000], radius: 25000 }
    third-hide: { at: [290000, 0, 1640000], radius: 25000 }
    under-the-flagship: { at: [220000, -10000, 1840000], radius: 25000 }
  routes:
    edge-beat: [[-20000, 0, 780000], [140000, 0, 780000]]
    door-beat: [[370000, -10000, 1000000], [340000, 0, 1220000]]
    outer-beat: [[-130000, 0, 1030000], [60000, 0, 1030000]]
    inner-beat: [[90000, -10000, 1240000], [-90000, -10000, 1260000]]
    first-beat: [[-10000, -8000, 1470000], [-95000, -12000, 1575000], [-210000, 0, 1510000]]
    second-beat: [[190000, 10000, 1760000], [80000, 8000, 1720000], [-10000, 10000, 1790000]]
    third-beat: [[390000, 0, 1700000], [290000, -12000, 1640000], [330000, 0, 1520000]]
    back-beat: [[240000, 0, 1420000], [400000, 0, 1420000]]
    flag-beat: [[130000, -10000, 1800000], [220000, -20000, 1840000], [310000, -10000, 1800000]]
  flights:
    halcyon: { type: reliant, at: [0, 0, 0] }
    edge-rocks: { type: 123, count: 12, at: [50000, 0, 800000], scatter: 100000 }
    outer-rocks: { type: asteroid, count: 14, at: [-30000, 0, 1080000], scatter: 110000 }
    inner-rocks: { type: 124, count: 14, at: [20000, 0, 1380000], scatter: 130000 }
    first-rock: { type: 127, from: first-hide, at: [0, 24000, 18000] }
    second-rock: { type: 126, from: second-hide, at: [0, 24000, 18000] }
    third-rock: { type: 127, from: third-hide, at: [0, 24000, 18000] }
    back-rocks: { type: 125, count: 10, at: [320000, 0, 1380000], scatter: 110000 }
    screen:
      { type: kurgan, count: 3, from: first-hide, at: [-30000, -10000, 85000], facing: [1, 0, 0], late: true }
    cruiser:
      {
        type: badanov,
        callsigns: [Audit],
        from: second-hide,
        at: [0, -20000, 100000],
        facing: [1, 0, 0],
        late: true,
      }
    tender:
      {
        type: badanov,
        callsigns: [Largesse],
        from: third-hide,
        at: [70000, -20000, 80000],
        facing: [1, 0, 0],
        late: true,
      }
    flagship:
      {
        type: badanov,
        callsigns: [Flagship],
        from: under-the-flagship,
        at: [0, -65000, 30000],
        facing: [1, 0, 0],
        late: true,
      }
    # A range of 1 keeps a patrol on its beat until the alarm.
    outer-patrol:
      type: sabre
      pilot: rookie
      pods: ignore
      from: outer-beat
      at: [60000, 0, 0]
      scatter: 40000
      late: true
      order: { patrol: { route: outer-beat, throttle: 0.6, range: 1 } }
    inner-patrol:
      type: sabre
      pilot: rookie
      pods: ignore
      from: inner-beat
      at: [-60000, 0, 0]
      scatter: 40000
      late: true
      order: { patrol: { route: inner-beat, throttle: 0.6, range: 1 } }
    first-patrol:
      type: sabre
      pilot: rookie
      pods: ignore
      from: first-beat
      at: [0, 0, 0]
      scatter: 40000
      late: true
      order: { patrol: { route: first-beat, throttle: 0.8, range: 1 } }
    second-patrol:
      type: sabre
      pilot: rookie
      pods: ignore
      from: second-beat
      at: [0, 0, 0]
      scatter: 40000
      late: true
      order: { patrol: { route: second-beat, throttle: 0.8, range: 1 } }
    third-patrol:
      type: sabre
      pilot: rookie
      pods: ignore
      from: third-beat
      at: [0, 0, 0]
      scatter: 40000
      late: true
      order: { patrol: { route: third-beat, throttle: 0.8, range: 1 } }
    back-patrol:
      type: sabre
      pilot: rookie
      pods: ignore
      from: back-beat
      at: [60000, 0, 0]
      scatter: 40000
      late: true
      order: { patrol: { route: back-beat, throttle: 0.7, range: 1 } }
    edge-patrol:
      type: sabre
      pilot: rookie
      pods: ignore
      from: edge-beat
      at: [20000, 0, 0]
      scatter: 30000
      late: true
      order: { patrol: { route: edge-beat, throttle: 0.5, range: 1 } }
    door-patrol:
      type: sabre
      count: 3
      pilot: rookie
      pods: ignore
      from: door-beat
      at: [0, 0, 0]
      scatter: 45000
      late: true
      order: { patrol: { route: door-beat, throttle: 0.5, range: 1 } }
    shrike:
      type: sabre
      pilot: ace
      callsigns: [Shrike]
      pods: ignore
      from: third-hide
      at: [60000, -20000, 70000]
      facing: [-6, 2, -7]
      late: true
      order: { fly: { to: [290000, -14000, 1640000] } }
    hounds:
      type: sabre
      waves: [2, 2]
      pods: ignore
      from: back-door
      at: [30000, -20000, 80000]
      facing: [-3, 2, -8]
      late: true
      jumpIn: true
      order: { attack: anyone }
    wing: { squadron: true, from: back-door, at: [0, 0, -20000], late: true, jumpIn: true }
  objectives:
    survey: { text: "Read Varga's ships ({readings} of 3)", done: { Is: { readings: 3 } } }
    recorder: { text: Bring the recorder home }
    unseen:
      { text: "Stay unseen (glimpses: {glimpses} of 8)", kind: secondary, failed: { Is: { seen: true } } }
    signals: { text: Record the flagship's signals, kind: secondary, late: true }
  triggers:
    # The way in.
    - name: out
      when: { Launched: player }
      do:
        - Set: { seen: false }
        - if: { Is: { varga: { atLeast: 60 } } }
          do:
            - Set: { glimpses: 2 }
        - ReadyJump: { from: ring-edge, at: [0, 0, 0] }
        - Talk: { captain: "Nobody is to be brave tonight, Lead. I want a burglar." }
    - name: rocks
      after: out
      when: { JumpedIn: player }
      do:
        - CreateFlightGroup: edge-patrol
        - CreateFlightGroup: outer-patrol
        - CreateFlightGroup: inner-patrol
        - CreateFlightGroup: first-patrol
        - CreateFlightGroup: second-patrol
        - CreateFlightGroup: third-patrol
        - CreateFlightGroup: screen
        - CreateFlightGroup: cruiser
        - CreateFlightGroup: tender
        - CreateFlightGroup: flagship
        - DisableGuns: [[screen, cruiser, tender, flagship], true]
        - SetWaypoint: { label: The gravel, at: the-gravel }
        - Hint: "A patrol sees you within 30k. {cloak} cloaks, and takes a moment to work. {nearest-enemy} shows how near it is."
        - Talk:
            - control: I am on a tight beam, so do not answer. Three patrols between you and the fleet.
            - enemy: Outer beat, nothing. Rocks. The same rocks.
    - name: gravel
      after: rocks
      unless: leaving
      when: { Distance: { to: the-gravel, within: 25000 } }
      do:
        - SetWaypoint: { label: The narrows, at: the-narrows }
        - Hint: The cloak runs on your guns' charge. Drop it between patrols, and it fills in five seconds.
        - Talk: { control: One behind you. Let the cloak rest while you can. }
    - name: narrows
      after: gravel
      unless: leaving
      when: { Distance: { to: the-narrows, within: 25000 } }
      do:
        - SetWaypoint: { label: The shelf, at: the-shelf }
        - Talk: { enemy: "Inner beat, nothing. Who has my flask?" }
    - name: shelf
      after: narrows
      unless: leaving
      when: { Distance: { to: the-shelf, within: 25000 } }
      do:
        - SetWaypoint: { label: First hide, at: first-hide }
        - Hint: null
        - Checkpoint: The anchorage
        - Talk:
            - control: There they are. I had hoped for fewer.
            - control: Three hides, each behind a rock. Take them in order.

    # Being noticed. Each second in a patrol's sight is one glimpse.
    - name: glimpsed
      unless: alarm
      repeat: true
      when:
        Time: 1
        not: { Cloaked: player }
        any:
          - Distance: { to: edge-patrol, within: 30000 }
          - Distance: { to: door-patrol, within: 30000 }
          - Distance: { to: outer-patrol, within: 30000 }
          - Distance: { to: inner-patrol, within: 30000 }
          - Distance: { to: first-patrol, within: 30000 }
          - Distance: { to: second-patrol, within: 30000 }
          - Distance: { to: third-patrol, within: 30000 }
          - Distance: { to: back-patrol, within: 30000 }
          - Distance: { to: shrike, within: 30000 }
          - Distance: { to: screen, within: 30000 }
          - Distance: { to: cruiser, within: 30000 }
          - Distance: { to: tender, within: 30000 }
          - Distance: { to: flagship, within: 30000 }
      do:
        - Add: { glimpses: 1 }
    - unless: alarm
      when: { Fired: glimpsed }
      do:
        - Talk: { enemy: "Wait. Something moved, by the big rock." }
    - unless: alarm
      when: { Is: { glimpses: 5 } }
      do:
        - Talk: { control: They are comparing notes. Cloak sooner. }
    - name: shot
      when:
        Event:
          name: ShotAt
          flight:
            [
              edge-patrol,
              door-patrol,
              outer-patrol,
              inner-patrol,
              first-patrol,
              second-patrol,
              third-patrol,
              back-patrol,
              shrike,
              screen,
              cruiser,
              tender,
              flagship,
            ]
          by: player
      do: []

    # The hides. The recorder gains while the ship is in the right hide, and not cloaked.
    - name: recording
      repeat: true
      unless: leaving
      when:
        Time: 1
        Is: { listening: true }
        not: { Cloaked: player }
        any:
          - { Is: { readings: 0 }, Inside: { area: first-hide } }
          - { Is: { readings: 1 }, Inside: { area: second-hide } }
          - { Is: { readings: 2 }, Inside: { area: third-hide } }
          - { Is: { readings: 3 }, Inside: { area: under-the-flagship } }
      do:
        - Add: { read: 2 }
    - name: first
      after: rocks
      unless: leaving
      when: { Inside: { area: first-hide } }
      do:
        - Stop: [gravel, narrows, shelf]
        - SetWaypoint: { label: First hide, at: first-hide }
        - Set: { listening: true }
        - Hint: "Recorder: {read} of 100. Stay near the marker, uncloaked. Cloak when the patrol comes by."
        - Talk:
            - control: Recording. That patrol passes right over you, so watch it.
            - enemy: Screen to flag. The crews ask whether they may stand down.
            - varga: Let them sleep. She is an old ship, and she is not going far.
        - WaitFor: { Is: { read: { atLeast: 100 } } }
        - Set: { read: 0, readings: 1 }
        - SetWaypoint: { label: Second hide, at: second-hide }
        - Hint: "Recorder: {read} of 100."
        - Talk: { control: "Three corvettes, engines cold. Next." }
    - name: second
      after: first
      unless: leaving
      when: { Inside: { area: second-hide } }
      do:
        - Talk:
            - varga: She stopped at Orrin for one man. I have been thinking about that.
            - shrike: Then give me one man, and I will make her stop again.
            - varga: Alive, Lieutenant. It only works if they are alive.
        - WaitFor: { Is: { read: { atLeast: 100 } } }
        - Set: { read: 0, readings: 2 }
        - SetWaypoint: { label: Third hide, at: third-hide }
        - Checkpoint: The third hide
        - Talk: { control: A cruiser. The last one is fatter than the rest. I want to know why. }

    # Shrike has a feeling.
    - name: hunch
      after: second
      unless: [leaving, alarm]
      when: { Is: { read: { atLeast: 50 } } }
      do:
        - CreateFlightGroup: shrike
        - SetInvulnerability: { flight: shrike, on: true }
        - Roll: { stubborn: [false, true] }
        - Talk:
            - shrike: There is a warm patch behind that rock. I am going to go and sit on it.
            - control: That is Shrike. He can outwait your cloak. Slip away, and come back.
        - Wait: 14
        - if: { Is: { stubborn: true } }
          do:
            - Talk: { shrike: Breathe out. I know that you want to. }
            - Wait: 50
        - if: { Is: { seen: false } }
          do:
            - SetAI: { flight: shrike, order: { fly: { to: [520000, -20000, 1800000] } } }
            - Talk: { shrike: Only a rock. What a pity. }
    - name: third
      after: second
      unless: leaving
      when: { Is: { read: { atLeast: 100 } } }
      do:
        - Set: { read: 0, readings: 3, listening: false }
        - Hint: null
        - Talk: { control: "It is a tender. All his fuel, in one hull. Oh, that is careless." }
        - if: { Is: { seen: false } }
          do:
            - Talk: { control: "The flagship is signalling. From underneath her, I could take his cipher." }
            - Ask:
                replies:
                  - text: We have enough. I am coming home.
                  - text: One more. Give me the bearing.
                    do:
                      - Set: { deeper: true, listening: true }
                      - SetObjective: { signals: open }
                      - SetWaypoint: { label: Under the flagship, at: under-the-flagship }
                      - SetAI:
                          {
                            flight: second-patrol,
                            order: { patrol: { route: flag-beat, throttle: 0.8, range: 1 } },
                          }
                      - Hint: "Recorder: {read} of 100."
                      - Talk: { captain: I recall asking for a burglar. I did not mean a greedy one. }
                      - WaitFor: { any: [{ Is: { read: { atLeast: 100 } } }, { Is: { seen: true } }] }
                      - if: { Is: { seen: false } }
                        do:
                          - SetObjective: { signals: done }
                          - Add: { varga: -5 }
                          - Talk: { control: I have it. He says please to his gunners. }
                        else:
                          - SetObjective: { signals: failed }

    # The alarm.
    - name: alarm
      unless: clear
      when: { any: [{ Is: { glimpses: { atLeast: 8 } } }, { Fired: shot }, { Pod: { is: adrift } }] }
      do:
        - Set: { seen: true }
        - DisableGuns: [[screen, cruiser, tender, flagship], false]
        - SetAI: { flight: first-patrol, order: &chase { attack: player } }
        - SetAI: { flight: second-patrol, order: *chase }
        - SetAI: { flight: third-patrol, order: *chase }
        - SetAI: { flight: back-patrol, order: *chase }
        - SetAI: { flight: shrike, order: *chase }
        - Talk:
            - enemy: Contact in the rocks. One fighter. All beats, close on me.
            - varga: Do not crowd our guest. I should like to see which way home is.
        - if: { Is: { readings: { atMost: 2 } }, not: { Fired: leaving } }
          do:
            - Talk: { control: "The recorder still works, if you can stay alive beside it. Your choice." }
            - Ask:
                replies:
                  - text: I came for three. I am staying.
                  - text: It is no good. Plot me a way out.
                    do:
                      - if: { Objective: { survey: open } }
                        do:
                          - SetObjective: { survey: failed }
    - name: dawn
      after: rocks
      unless: leaving
      when: { Time: 540 }
      do:
        - if: { Objective: { survey: open } }
          do:
            - SetObjective: { survey: failed }
        - Talk: { control: Their morning watch is coming on. That is all the night there is. }

    # The way out.
    - name: finished
      after: third
      do: []
    - name: leaving
      when: { any: [{ Fired: finished }, { Objective: { survey: failed } }, { Fired: dawn }] }
      do:
        - Stop: [first, second, third]
        - CreateFlightGroup: back-patrol
        - SetWaypoint: { label: The chimney, at: the-chimney }
        - Hint: null
        - Checkpoint: The way out
        - Talk: { control: "Not the way you came. Down the chimney, and out by the back door." }
        - WaitFor: { any: [{ Distance: { to: the-chimney, within: 30000 } }, { Time: 120 }] }
        - CreateFlightGroup: door-patrol
        - SetWaypoint: { label: Back door, at: back-door }
        - Talk: { control: "Three more, abreast, coming toward you. Go through them or go round." }
        - WaitFor: { any: [{ Distance: { to: back-door, within: 30000 } }, { Time: 120 }] }
    - name: clear
      after: leaving
      do:
        - if: { Is: { seen: true } }
          do:
            - CreateFlightGroup: wing
            - CreateFlightGroup: hounds
            - JumpOut: { flight: shrike }
            - SetAI: { flight: door-patrol, order: *chase }
            - SetWaypoint: { label: Pursuit, at: hounds }
            - Talk:
                - control: Jump now, and they will follow you to our door. Turn and clear your tail.
                - {
                    tinder: We are here. Count off.,
                    juno: You brought me some. How thoughtful.,
                    wing1: "With you, Lead.",
                  }
            - WaitFor: { any: [{ Destroyed: { flight: hounds } }, { Time: 130 }] }
            - Talk: { control: That buys us a few hours. Not more. }
          else:
            - SetObjective: { unseen: done }
            - Talk: { enemy: "Back beat, nothing. Is it breakfast yet?" }
        - SetWaypoint: null
        - Hint: Press {jump} to jump home.
        - ReadyJump: { from: halcyon, at: [0, -8000, 70000], facing: [0, 0, -1] }
    - name: home
      after: clear
      when: { any: [{ JumpedIn: player }, { Time: 120 }] }
      do:
        - SetObjective: { recorder: done }
        - Hint: null
        - if: { Objective: { survey: done } }
          do:
            - Talk: { captain: Welcome back. Wren would like the recorder before she would like you. }
            - ClearToLand: { on: halcyon }
            - Wait: 90
            - EndMission: won
          else:
            - Talk: { captain: Come in. We shall find out what he has when he brings it. }
            - ClearToLand: { on: halcyon, outcome: lost }
            - Wait: 90
            - EndMission: lost
