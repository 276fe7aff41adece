title: Dead Reckoning
tagline: The beacon speaks every quarter of a minute. In between, hold your heading.
briefing:
  - "{stranded} was left in a pod, and has drifted into the shoals beside the wreck of a fighter. The wreck's tanks have kept the pod in air. Its battery is nearly flat, and the beacon now gives only one short call in every quarter of a minute."
  - Wren will mark each call for as long as it lasts. Turn toward it, and hold that heading through the rocks. When you are close, the pilot will blow up the wreck to get clear, and Mother will jump to the flash.
  - if: { Is: { flown-before: 0 } }
    text: A collector is listening to the same beacon, and the longer you take, the nearer it will be. Rocks throw echoes, so do not trust the first thing that you hear.
    else: A collector is listening too, and the longer you take, the nearer it will be. Varga knows our beacons by now, and he has been seen buying some.
debriefing:
  won:
    - if: { Is: { beaten: true } }
      text: The collector found {stranded} first, and you found the collector. It comes to the same thing, with more dents.
      else: "{stranded} had been working the beacon by touching two wires together, and has been asked to stop doing it at table."
  lost:
    - if: { Pilots: { flight: castaway, are: captured } }
      text: The collector has {stranded}. At least we know that there is air aboard it.
    - if: { Pilots: { flight: castaway, are: dead } }
      text: "{stranded} had lasted two days in that pod, and had seen your lights."
    - if: { Pilots: { flight: castaway, are: [captured, dead], atMost: 0 } }
      text: The beacon did not call again. Wren listened for an hour after you had landed.
  rescued: You went to find a pod, and came home in one.
  captured: The collector had come for one pod, and was not particular which.
  killed: Your pod was lost in the shoals.
  destroyed: You were lost in the shoals, with the beacon still calling.
sky:
  nebula: 6
  sun: [0.3, -0.3, -0.9]
  planet: { kind: ice, toward: [-0.8, 0.3, 0.7], degrees: 26 }

variables: { listening: true, beaten: false, way: north }

space:
  fate: played
  player: { jumpIn: true }
  points:
    last-fix: [0, 0, 170000]
    north-shoal: [-190000, -40000, 400000]
    south-shoal: [190000, 40000, 400000]
    deep-shoal: [0, -70000, 820000]
    # Where the beacon seems to be. The triggers move it.
    signal: [0, 0, 170000]
  secret: [signal]
  flights:
    wing: { squadron: true, at: [5000, 0, -4000], jumpIn: true }
    near-rocks: { type: asteroid, count: 16, at: [0, 0, 270000], scatter: 110000 }
    north-rocks: { type: 124, count: 12, at: [-110000, -40000, 480000], scatter: 90000 }
    south-rocks: { type: 125, count: 12, at: [110000, 20000, 480000], scatter: 90000 }
    scouts:
      {
        type: sabre,
        waves: [3, 2],
        pilot: rookie,
        from: signal,
        at: [20000, -10000, 50000],
        facing: [0, 0, -1],
        late: true,
      }
    trap:
      { type: lagg, waves: [2, 2, 2], from: signal, at: [0, -30000, 30000], facing: [0, 1, -1], late: true }
    second-trap: { type: sabre, from: signal, at: [0, 30000, -40000], late: true, jumpIn: true }
    deep-rocks: { type: 126, count: 12, at: [0, -50000, 660000], scatter: 90000 }
    castaway:
      { squadron: stranded, armour: 0.1, from: signal, at: [0, 0, 0], late: true, order: { hold: true } }
    goodnight: { type: nanny, from: signal, at: [-40000, -50000, -120000], late: true, jumpIn: true }
    collector:
      {
        type: antanov,
        from: signal,
        at: [20000, -20000, 45000],
        facing: [-3, 3, -7],
        late: true,
        jumpIn: true,
        order: { scoop: castaway },
      }
    catchers:
      {
        type: sabre,
        count: 2,
        pilot: rookie,
        pods: ignore,
        from: signal,
        at: [10000, -30000, 60000],
        late: true,
        jumpIn: true,
        order: { attack: player },
      }
  objectives:
    search: { text: Follow the beacon to its source }
    pilot:
      text: Bring {stranded} home
      done: { Pilots: { flight: castaway, are: rescued } }
      failed:
        { any: [{ Pod: { flight: castaway, is: captured } }, { Pilots: { flight: castaway, are: dead } }] }
    first: { text: Get there before the collector, kind: secondary, failed: { Is: { beaten: true } } }
  triggers:
    # Five seconds of beacon, and ten of silence.
    - name: calls
      repeat: true
      when: { Time: 1, Is: { listening: true } }
      do:
        - SetWaypoint: { label: Beacon, at: signal }
        - Wait: 5
        - SetWaypoint: null
        - Wait: 9
    - name: search
      do:
        - Roll: { way: [north, south] }
        - Hint: The beacon shows for five seconds at a time. Point at it, and hold your heading. {afterburner} saves time.
        - Talk:
            - control: There. That was it. Turn now, before it stops.
            - {
                deacon: We steer by what we last believed. I have done it for years.,
                sprat: What if we miss it? Do we just keep going?,
              }
        - WaitFor: { Distance: { to: signal, within: 35000 } }
        - Hint: null
        - Set: { listening: false }
        - CreateFlightGroup: scouts
        - Talk: { control: Only an echo off a rock. Their scouts are here too. They are jamming me. }
        - WaitFor: { any: [{ Destroyed: { flight: scouts } }, { Time: 70 }] }
        - if: { Is: { way: north } }
          do:
            - SnapToPoint: [signal, north-shoal]
          else:
            - SnapToPoint: [signal, south-shoal]
        - Set: { listening: true }
        - Checkpoint: The second bearing
        - Talk: { control: "A new bearing, and much stronger. Very regular." }

        # The decoy.
        - WaitFor: { Distance: { to: signal, within: 35000 } }
        - Set: { listening: false }
        - CreateFlightGroup: trap
        - Talk:
            - control: Too regular. That is a buoy. Break, Lead.
            - varga: Forgive me. I wished to know how far you would come.
        - if: { Is: { flown-before: { atLeast: 1 } } }
          do:
            - CreateFlightGroup: second-trap
            - Talk: { varga: And then whether you would come twice. }
        - WaitFor: { any: [{ Destroyed: { flight: trap } }, { Time: 90 }] }
        - SnapToPoint: [signal, deep-shoal]
        - Set: { listening: true }
        - Checkpoint: The true bearing
        - Talk:
            - control: Under the buoy there was another. Faint, and uneven. Somebody is doing that by hand.
            - captain: The collector has heard it too. Do not stop for anything.
        - WaitFor: { Distance: { to: signal, within: 45000 } }
    - when: { Time: 180 }
      unless: found
      do:
        - Talk: { control: The collector has stopped wandering. I give it one minute. }
    - name: outrun
      when: { Time: 240 }
      unless: found
      do:
        - Stop: search
        - SnapToPoint: [signal, deep-shoal]
        - Set: { beaten: true }

    # The pod.
    - { name: near, after: search, do: [] }
    - name: found
      when: { any: [{ Fired: near }, { Fired: outrun }] }
      do:
        - Stop: calls
        - Hint: null
        - SetObjective: { search: done }
        - CreateFlightGroup: castaway
        - SetInvulnerability: { flight: castaway, on: true }
        - SetWaypoint: { label: Pilot, at: castaway }
        - if: { Is: { beaten: true } }
          do:
            - Talk: { control: The collector has it. I am marking the place. Go. }
          else:
            - SetObjective: { first: done }
            - Talk:
                - stranded: Saw your lights.
                - nanny: Blow the wreck, dear, and I shall come to the flash. So will they.
        - Checkpoint: The pod
        - SetInvulnerability: { flight: castaway, on: false }
        - DestroyFlightGroup: castaway
        - CreateFlightGroup: collector
        - CreateFlightGroup: catchers
        - SetWaypoint: { label: Collector, at: collector }
        - Talk: { control: Collector. Cripple it. Mother has rocks to get round. }
        - Wait: 15
        - CreateFlightGroup: goodnight
        - Wait: 240
        - if: { Objective: { pilot: open } }
          do:
            - SetObjective: { pilot: failed }
    - when: { Objective: { pilot: done } }
      do:
        - EndMission: won
        - Talk:
            - nanny: You can let go of the wires now.
            - control: Beacon has stopped. I have never been glad to say that before.
    - when: { Objective: { pilot: failed } }
      do:
        - EndMission: lost
        - Talk: { captain: "That is all that we can do here. Come in, Strays." }
