title: Roll Call
tagline: Eight names were called this morning, and seven answered.
briefing:
  - The front has collapsed, and the carrier Halcyon is on the wrong side of it. Home is six jumps away, up the route that pilots call the Ladder. She could leave Orrin now, but {stranded} has not come back from the yards. You lead her squadron, the Strays, and they do not leave until every name is answered.
  - Launch, and let the flight controller, Wren, talk you through the ship. Clear the enemy from the jump point, jump to the yards, and find him. Goodnight, our nanny ship, will follow to take his pod aboard. Her pilot is called Mother.
  - Commodore Varga hunts us for the Directorate. He collects pilots, so his ships will be looking too. And {stranded} will not want to eject.
debriefing:
  won:
    - if: { Is: { captive: true } }
      text: They had {stranded} aboard, and you made them give him back. He has not said anything about it. He has moved his chair next to yours.
      else: "{stranded} is aboard, wrapped in one of Mother's blankets and being told what she thinks of him."
  lost:
    - if: { Pilots: { flight: straggler, are: captured } }
      text: The collector jumped with {stranded} aboard. A collector must sit still before it jumps, and the loss of a quarter of its hull will stop it.
    - if: { Pilots: { flight: straggler, are: dead } }
      text: "{stranded} ejected because we asked him to, and died in the pod."
  rescued: You came home in Goodnight's hold. Mother says that the idea was to fetch a pilot, and not to supply one.
  captured: A collector has you. The Strays have somebody else to go back for.
  killed: Your pod was lost at Orrin.
  destroyed: When the cockpit turns red you have about four seconds. The ship is only a ship.
  always:
    - if: { Is: { sprat-flies: true }, Pilots: { flight: wing, are: flying, atLeast: 2 } }
      text: Sprat has now flown one sortie, and has told the deck crew about it twice.
sky:
  nebula: 2
  sun: [0.8, -0.45, -0.3]
  planet: { kind: desert, toward: [-0.5, 0.4, 1], degrees: 58 }

variables: { captive: false }

space:
  fate: played
  player: { launch: { from: halcyon } }
  points:
    buoy: [25000, -15000, 110000]
    jump-point: [80000, -10000, 260000]
    yards: [200000, 0, 1100000]
  flights:
    halcyon: { type: reliant, at: [0, 0, 0] }
    # The wingmen whom the player chose, in the ships that they were given.
    wing: { squadron: true, launch: { from: halcyon } }
    mines:
      type: kamov
      count: 3
      typeName: Mine layer
      callsigns: [Mine layer 1, Mine layer 2, Mine layer 3]
      from: jump-point
      at: [12000, -2000, 60000]
      facing: [1, 0, 0.3]
      scatter: 14000
      armour: 0.25
      late: true
      order: { hold: true }
    scouts:
      type: sabre
      waves: [1, 2]
      pilot: rookie
      from: player
      at: [10000, -8000, 80000]
      facing: [0, 0, -1]
      late: true
      jumpIn: true
      order: { attack: player }
    slipway: { type: sherman, side: neutral, callsigns: [Slipway], from: yards, at: [70000, 20000, 90000] }
    # The pilot whom this mission may bring home.
    straggler:
      {
        squadron: stranded,
        armour: 0.15,
        from: yards,
        at: [0, 0, 0],
        facing: [-1, 0, -1],
        late: true,
        order: { hold: true },
      }
    pickets:
      type: sabre
      count: 3
      pilot: rookie
      pods: ignore
      from: yards
      at: [20000, -10000, 50000]
      facing: [0, 0, -1]
      late: true
      order: { attack: player }
    goodnight:
      { type: nanny, from: yards, at: [-50000, 0, -110000], facing: [5, 0, 11], late: true, jumpIn: true }
    collector:
      {
        type: antanov,
        from: yards,
        at: [90000, -20000, 150000],
        facing: [-9, 2, -15],
        late: true,
        jumpIn: true,
      }
    guard:
      type: lagg
      count: 2
      pilot: rookie
      pods: ignore
      from: yards
      at: [70000, -28000, 110000]
      facing: [-9, 2, -15]
      late: true
      jumpIn: true
      order: { attack: player }
  objectives:
    lane: { text: Clear the jump point }
    pilot:
      text: Bring {stranded} home
      done: { Pilots: { flight: straggler, are: rescued } }
      failed:
        { any: [{ Pod: { flight: straggler, is: captured } }, { Pilots: { flight: straggler, are: dead } }] }
    untouched:
      {
        text: Keep the collector from laying hands on him,
        kind: secondary,
        late: true,
        failed: { Is: { captive: true } },
      }
  triggers:
    # The way out: the ship, the guns and the wing.
    - do:
        - SetInvulnerability: { flight: player, on: true }
        - SetInvulnerability: { flight: wing, on: true }
        - DisableEject: true
    - name: out
      when: { Launched: player }
      do:
        - SetWaypoint: { label: Buoy, at: buoy }
        - Hint: Hold {accelerate} to open the throttle. Steer to the buoy with {pitch} and {yaw}, and roll with {roll}.
        - Talk:
            - control: Strays, this is Wren. That ship is new to you, Lead. Take it to the buoy.
            # Each of these is said only if that pilot flies.
            - sprat: Is it true that we always go back? Even for one?
            - tinder: One is the usual number. Close up.
    - name: buoy
      after: out
      when: { Distance: { to: buoy, within: 16000 } }
      do:
        - SetWaypoint: { label: Jump point, at: jump-point }
        - Hint: Hold {afterburner} for twice the speed. It burns fuel.
        - Talk:
            - control: Good. Now the jump point. Use the afterburner.
            - captain: Sandoval here. I can give you twenty minutes. After that I shall give you twenty more.
    - name: range
      after: buoy
      when: { Distance: { to: jump-point, within: 25000 } }
      do:
        - SetWaypoint: null
        - CreateFlightGroup: mines
        - Hint: "{nearest-enemy} picks the nearest enemy, and {fire} fires. Slow down with {decelerate} to stay on it."
        - Talk: { control: "Three mine layers in the lane, sitting still. Shoot them." }
    - when: { Destroyed: { flight: mines, count: 1 } }
      do:
        - Hint: Keep a target ahead until the lock closes, and {launch-missile} launches a missile.
    - name: live
      when: { Destroyed: { flight: mines } }
      do:
        - CreateFlightGroup: scouts
        - Hint: This one moves. Shoot at the marker ahead of it. {match-speed} matches its speed.
        - Talk: { control: That was noticed. One scout is jumping in. }
    - when: { Wave: { flight: scouts, number: 2 } }
      do:
        - Hint: Pick one with {nearest-enemy}, and send your wing at it with {attack-my-target}.
        # The first of these who is there speaks.
        - Talk:
            tinder: Two more. You have a wing, Lead. Use it.
            juno: Two more. Point at one, and watch.
            control: Two more. Give one to your wing.
    - name: clear
      when: { Destroyed: { flight: scouts } }
      do:
        - SetObjective: { lane: done }
        - Checkpoint: The jump to the yards
        - ReadyJump: { from: yards, at: [-10000, -5000, -70000] }
        - Hint: Press {jump} to jump. Your wing comes with you.

    # The yards: a pilot who will not get out.
    - name: arrived
      after: clear
      when: { JumpedIn: player }
      do:
        - CreateFlightGroup: straggler
        - CreateFlightGroup: pickets
        - SetInvulnerability: { flight: straggler, on: true }
        - SetTargetable: { flight: straggler, on: false }
        - Hint: Three fighters are circling him. If a missile comes for you, {countermeasure} drops a decoy.
        - Talk:
            - control: I have him. No engines, and his reactor is climbing.
            - stranded: Three here. Careful.
    - name: plea
      after: arrived
      when: { Destroyed: { flight: pickets } }
      do:
        - CreateFlightGroup: goodnight
        - SetWaypoint: { label: Pilot, at: straggler }
        - Hint: null
        - Talk:
            - nanny: Goodnight here. I cannot lift a whole fighter, young man. Out you get.
            - stranded: No pod.
            - control: He was in a pod when they took him last time, Lead. Say something.
        - Hint: Pick a reply by its number.
        - Ask:
            replies:
              - text: We are not leaving without you.
                do:
                  - Talk: { stranded: They said that. }
                  - Talk: { captain: "They were not us, Mister Brandt." }
              - text: Eject. That is an order.
                do:
                  - Talk: { stranded: Your word? }
                  - Talk: { captain: "You have it, and mine." }
        - Checkpoint: The pod
        - SetInvulnerability: { flight: straggler, on: false }
        - SetTargetable: { flight: straggler, on: true }
        - DestroyFlightGroup: straggler
    - name: race
      when: { Pod: { flight: straggler, is: adrift } }
      do:
        - SetObjective: { untouched: open }
        - CreateFlightGroup: collector
        - CreateFlightGroup: guard
        - DisableEject: false
        - SetWaypoint: { label: Collector, at: collector }
        - Hint: "{cover-pod} sends your wing to the pod. Shoot the collector: losing a quarter of its hull cripples it."
        - Talk:
            - control: Collector jumping in. It wants the pod.
            # Whoever is the first wingman still flying.
            - wing1: Say the word, Lead.
    - when: { Pod: { flight: straggler, is: captive } }
      do:
        - Set: { captive: true }

    # Home.
    - name: saved
      after: race
      when: { Objective: { pilot: done } }
      do:
        - if: { Is: { captive: false } }
          do:
            - SetObjective: { untouched: done }
        - SetWaypoint: null
        - Hint: Finish the fighters. If your own ship is ever lost, {eject} ejects, and we come back for you too.
        - Talk: { varga: "Halcyon, this is Commodore Varga. You stopped for one pilot. How interesting." }
        - WaitFor: { any: [{ Destroyed: { flight: guard } }, { Time: 60 }] }
    - name: too-late
      when: { Objective: { pilot: failed } }
      do:
        - SetWaypoint: null
        - Talk: { captain: "Come home, Strays. We shall go on calling him." }
    - name: leaving
      when: { any: [{ Fired: too-late }, { Fired: done-here }] }
      do:
        - JumpOut: { flight: goodnight }
        - ReadyJump: { from: halcyon, at: [0, -8000, 70000], facing: [0, 0, -1] }
        - Hint: Press {jump} to jump home.
    - name: done-here
      after: saved
      do: []
    - after: leaving
      when: { JumpedIn: player }
      do:
        - Hint: null
        - if: { Objective: { pilot: done } }
          do:
            - Talk:
                - control: Calling the last name again. Latch.
                - stranded: Yes.
                - control: All present.
            - ClearToLand: { on: halcyon }
          else:
            - ClearToLand: { on: halcyon, outcome: lost }
        - Hint: Once you have asked, the ship lands itself.
    - when: { Destroyed: { flight: halcyon } }
      do:
        - EndMission: lost
