title: The Toll
tagline: Three posts bar the jump, and each one costs something for as long as it lives.
briefing:
  - A picket line lies across Orrin's jump. It is three corvettes, moored as relay posts, and the Halcyon cannot pass while they can call for help. Wren has listened to them all night and given them names.
  - Whistle calls fighters. Lantern guides bombers to the Halcyon. Ledger only counts us, and tells Varga. Choose your order, and take each apart, first the generator that feeds its shield and guns, and then the hull. A post cannot fire while it is sending, so go in between its bursts. Then lead the Halcyon down the lane.
  - if: { Is: { varga: { atLeast: 55 } } }
    text: We were slow to leave the yards, and the picket has had time to send for more fighters.
  - She will have no power for her guns while her drive is charging. She can take three blows and still make a clean jump.
debriefing:
  won:
    - if: { Is: { blows: 0 } }
      text: The Halcyon went through without a mark. Sandoval has asked what the toll came to, so that he can decline to pay it.
      else: The Halcyon is through, and the damage parties have something to do.
  lost:
    - if: { Objective: { line: failed } }
      text: The posts were still calling when Sandoval ran out of time. He took her through the line as it stood.
      else: The Halcyon made the jump with fires on two decks, and came out of it a long way from where she had meant to.
  rescued: You made the jump in Goodnight's hold, facing backward.
  captured: A collector took you from under the picket's guns.
  killed: Your pod was lost on the picket line.
  destroyed: You stayed with the ship. Wren called you twice.
  always:
    - if: { Is: { reports: { atLeast: 3 } } }
      text: Ledger sent {reports} reports. Varga now knows how many we are, and which of us turns left.
    - if: { Is: { reports: { atMost: 1 } }, Destroyed: { flight: ledger } }
      text: Ledger hardly got a word out. Varga is guessing at our numbers, and guessing high.
    - if: { Fired: got-away }
      text: The last post got away with a recording of the Halcyon's drive. They will know her anywhere.
sky:
  nebula: 2
  sun: [0.8, -0.45, -0.3]
  planet: { kind: desert, toward: [0.4, 0.3, -1], degrees: 34 }

variables: { first: whistle, reports: 0, blows: 0 }

space:
  fate: played
  player: { launch: { from: halcyon } }
  points:
    picket-line: [0, -10000, 170000]
    orrin-jump: [0, 0, 680000]
  routes:
    the-lane: [[0, 0, 460000], [0, 0, 680000]]
  flights:
    halcyon: { type: reliant, at: [0, 0, 0], order: { fly: { to: picket-line, throttle: 0.3 } } }
    goodnight: { type: nanny, at: [-30000, 10000, 120000] }
    wing: { squadron: true, launch: { from: halcyon } }
    whistle:
      { type: kurgan, callsigns: [Whistle], armour: 0.6, at: [-230000, -20000, 360000], facing: [1, 0, -1] }
    lantern: { type: kurgan, callsigns: [Lantern], armour: 0.6, at: [0, 50000, 440000], facing: [1, 0, 0] }
    ledger:
      { type: kurgan, callsigns: [Ledger], armour: 0.6, at: [230000, -30000, 360000], facing: [-1, 0, -1] }
    sentries:
      type: sabre
      waves: [2, 3]
      pilot: rookie
      pods: ignore
      from: picket-line
      at: [20000, -10000, 90000]
      facing: [0, 0, -1]
      late: true
      order: { attack: anyone }
    called:
      type: sabre
      count: 2
      pilot: rookie
      pods: ignore
      from: player
      at: [-30000, -15000, 70000]
      facing: [3, 1, -7]
      late: true
      jumpIn: true
      order: { attack: anyone }
    guided:
      type: kamov
      torpedoes: 1
      from: lantern
      at: [0, -20000, -30000]
      facing: [0, 0, -1]
      late: true
      jumpIn: true
      order: { attack: halcyon }
    relief:
      type: lagg
      count: 2
      pilot: rookie
      pods: ignore
      from: player
      at: [40000, 10000, 70000]
      facing: [-4, -1, -7]
      late: true
      jumpIn: true
      order: { attack: anyone }
    near-mines:
      type: kamov
      count: 4
      typeName: Mine layer
      callsigns: [Mine layer, Mine layer, Mine layer, Mine layer]
      armour: 0.5
      at: [0, 0, 535000]
      facing: [1, 0, 0]
      scatter: 22000
      late: true
      order: { hold: true }
    middle-mines:
      type: kamov
      count: 4
      typeName: Mine layer
      callsigns: [Mine layer, Mine layer, Mine layer, Mine layer]
      armour: 0.5
      at: [0, 0, 595000]
      facing: [1, 0, 0]
      scatter: 22000
      late: true
      order: { hold: true }
    far-mines:
      type: kamov
      count: 4
      typeName: Mine layer
      callsigns: [Mine layer, Mine layer, Mine layer, Mine layer]
      armour: 0.5
      at: [0, 0, 655000]
      facing: [1, 0, 0]
      scatter: 22000
      late: true
      order: { hold: true }
    bailiffs:
      type: sabre
      waves: [2, 3, 3]
      waveGap: 12
      pilot: rookie
      pods: ignore
      from: halcyon
      at: [70000, -30000, 110000]
      facing: [-7, 3, -11]
      late: true
      jumpIn: true
      order: { attack: anyone }
    parting-shot:
      type: kamov
      count: 3
      from: halcyon
      at: [-110000, 20000, 90000]
      facing: [11, -2, -9]
      late: true
      jumpIn: true
      order: { attack: halcyon }
  objectives:
    line: { text: Silence the three relay posts }
    through:
      { text: "Take the Halcyon through (blows: {blows} of 3)", failed: { Is: { blows: { atLeast: 4 } } } }
    runner: { text: Stop the last post from getting away, kind: secondary, late: true }
  triggers:
    # The line.
    - name: out
      when: { Launched: player }
      do:
        - SetWaypoint: { label: Picket line, at: picket-line }
        - Talk:
            - control: Three posts, Lead. They are talking to each other about us.
            - enemy: Carrier, this lane is closed. Stop your engines and prepare a list of passengers.
            - captain: Tell him that we have lost the list.
            - {
                magpie: A toll road. I always wanted one.,
                sprat: Could we not just pay?,
                harrow: Only three. How kind.,
              }
    - do:
        - SetInvulnerability: { flight: halcyon, on: true }
        - SetInvulnerability: { flight: goodnight, on: true }
        - DisableGuns: [halcyon, true]
    - name: met
      when: { any: [{ Distance: { to: picket-line, within: 30000 } }, { Time: 60 }] }
      do:
        - CreateFlightGroup: sentries
        - SetWaypoint: { label: Sentries, at: sentries }
        - Talk: { control: "Sentries are coming out to meet you. Two, and three behind them." }
        - WaitFor: { any: [{ Destroyed: { flight: sentries } }, { Time: 90 }] }
    - name: chosen
      after: met
      do:
        - SetWaypoint: { label: Picket line, at: picket-line }
        - Checkpoint: The picket line
        - Talk: { control: "That woke them. Which post first, Lead?" }
        - Ask:
            replies:
              - text: Whistle. I want no more fighters.
                do:
                  - Talk: { captain: Then I shall expect bombers. Do not hurry on my account. }
              - text: Lantern. Keep the bombers off the ship.
                do:
                  - Set: { first: lantern }
                  - Talk: { captain: Thoughtful. You will have company while you work. }
              - text: Ledger. Varga learns nothing.
                do:
                  - Set: { first: ledger }
                  - Talk: { captain: The long view. I hope that we all live to enjoy it. }
        - Hint: Target a post, and pick out its generator with {next-component}. {attack-my-target} sends your wing at the same part.
    # The chosen post first, and then whichever is left.
    - name: point-the-way
      after: chosen
      unless: lane
      repeat: true
      when: { Time: 2 }
      do:
        - if: { Is: { first: ledger }, Flying: { flight: ledger } }
          do:
            - SetWaypoint: { label: Ledger, at: ledger }
          else:
            - if:
                {
                  Flying: { flight: whistle },
                  any: [{ Is: { first: whistle } }, { Destroyed: { flight: lantern } }],
                }
              do:
                - SetWaypoint: { label: Whistle, at: whistle }
              else:
                - if: { Flying: { flight: lantern } }
                  do:
                    - SetWaypoint: { label: Lantern, at: lantern }
                  else:
                    - SetWaypoint: { label: Ledger, at: ledger }

    # What each post does while it lives.
    - name: whistling
      after: chosen
      unless: [no-whistle, lane]
      repeat: true
      when: { Time: 25, Flying: { flight: [called, relief], atMost: 1 } }
      do:
        - SendWave: called
        - Wait: 20
    - when: { Wave: { flight: called, number: 1 } }
      do:
        - Talk: { control: Whistle has called two fighters. It will go on doing that. }
    - name: guiding
      after: chosen
      unless: [no-lantern, lane]
      repeat: 3
      when: { Time: 65 }
      do:
        - SendWave: guided
        - Talk: { control: "Lantern has a bomber on its way to us. Catch it, or we take the hit." }
    - name: counting
      after: chosen
      unless: [no-ledger, lane]
      repeat: 6
      when: { Time: 45 }
      do:
        - Add: { reports: 1, varga: 1 }
    - when: { Is: { reports: 2 } }
      do:
        - Talk: { control: "Ledger is reading Varga our call signs. It has mine right." }
    - name: transmitting
      after: chosen
      unless: bolts
      repeat: true
      when: { Time: 5 }
      do:
        - DisableGuns: [[whistle, lantern, ledger], true]
        - Wait: 10
        - if: { not: { Fired: whistle-dark } }
          do:
            - DisableGuns: [whistle, false]
        - if: { not: { Fired: lantern-dark } }
          do:
            - DisableGuns: [lantern, false]
        - if: { not: { Fired: ledger-dark } }
          do:
            - DisableGuns: [ledger, false]
    - name: whistle-dark
      when: { ComponentsDestroyed: { flight: whistle, component: shield-generator } }
      do:
        - DisableGuns: [whistle, true]
    - name: lantern-dark
      when: { ComponentsDestroyed: { flight: lantern, component: shield-generator } }
      do:
        - DisableGuns: [lantern, true]
    - name: ledger-dark
      when: { ComponentsDestroyed: { flight: ledger, component: shield-generator } }
      do:
        - DisableGuns: [ledger, true]
    - when: { any: [{ Fired: whistle-dark }, { Fired: lantern-dark }, { Fired: ledger-dark }] }
      do:
        - Hint: A post's guns die with its generator. Now the hull.
        - Talk: { tinder: Generator gone. Hull next., control: "Its shield is down, and its guns with it." }
        - Wait: 12
        - Hint: null
    - name: no-whistle
      when: { Destroyed: { flight: whistle } }
      do:
        - Talk: { control: Whistle is off the air. Nobody else is coming when it calls. }
    - name: no-lantern
      when: { Destroyed: { flight: lantern } }
      do:
        - Talk: { control: Lantern is out. Their bombers have lost us. }
    - name: no-ledger
      when: { Destroyed: { flight: ledger } }
      do:
        - Talk: { control: Ledger has stopped in the middle of a number. }
    - name: relieved
      when: { Destroyed: { flight: [whistle, lantern, ledger], count: 1 } }
      unless: lane
      do:
        - Wait: 10
        - CreateFlightGroup: relief
        - if: { Is: { varga: { atLeast: 55 } } }
          do:
            - SendWave: called
        - Talk: { control: Two heavy fighters. That is the morning relief. They are early. }

    # The last post does not wait its turn.
    - name: bolts
      unless: lane
      when: { Destroyed: { flight: [whistle, lantern, ledger], count: 2 } }
      do:
        - Stop: transmitting
        - SetObjective: { runner: open }
        - SetAI: { flight: whistle, order: &flee { fly: { to: orrin-jump } } }
        - SetAI: { flight: lantern, order: *flee }
        - SetAI: { flight: ledger, order: *flee }
        - DisableGuns: [[whistle, lantern, ledger], true]
        - Checkpoint: The last post
        - Talk:
            - varga: Picket, there is no need to die at your mooring. Bring me your recordings.
            - control: The last post is running, with all its power in the drive. Eighty seconds.
            - { juno: Nobody leaves before I have scored., deacon: I believe its engines are at the back. }
        - Hint: With two of its three engines gone, it cannot jump.
    - name: lamed
      after: bolts
      unless: [got-away, silenced]
      when:
        all:
          - ComponentsDestroyed: { flight: whistle, component: engine, count: 2 }
          - ComponentsDestroyed: { flight: lantern, component: engine, count: 2 }
          - ComponentsDestroyed: { flight: ledger, component: engine, count: 2 }
        Flying: { flight: [whistle, lantern, ledger] }
      do:
        - Hint: null
        - Talk: { control: It is going nowhere now. Finish it. }
    - name: got-away
      after: bolts
      unless: [lamed, silenced, forced]
      when: { Time: 80 }
      do:
        - SetObjective: { runner: failed, line: done }
        - Add: { varga: 4 }
        - JumpOut: { flight: whistle }
        - JumpOut: { flight: lantern }
        - JumpOut: { flight: ledger }
        - Talk: { control: "It has jumped, with all that it heard. The line is open, at least." }
    - name: silenced
      unless: [forced, got-away]
      when: { Destroyed: { flight: [whistle, lantern, ledger] } }
      do:
        - SetObjective: { line: done, runner: done }
    - name: forced
      after: chosen
      unless: [silenced, got-away]
      when: { Time: 390 }
      do:
        - SetObjective: { line: failed }
        - Talk: { captain: "We are out of morning, Strays. I am taking her through as it stands." }

    # The lane.
    - name: lane
      when: { any: [{ Fired: silenced }, { Fired: got-away }, { Fired: forced }] }
      do:
        - Hint: null
        - JumpOut: { flight: halcyon, to: { from: the-lane, at: [0, 0, 0] } }
        - SetAI: { flight: halcyon, order: { fly: { to: orrin-jump } } }
        - SetAI: { flight: goodnight, order: { fly: { to: [-40000, 10000, 560000] } } }
        - SetWaypoint: { label: Beside the lane, at: [60000, -50000, 490000] }
        - Talk: { captain: "Halcyon is moving up. She is slow to stop, so we shall not be stopping." }
        - WaitFor: { any: [{ JumpedIn: halcyon }, { Time: 25 }] }
        - CreateFlightGroup: near-mines
        - SetWaypoint: { label: Mine layers, at: near-mines }
        - ReplenishWeapons: player
        - Checkpoint: The lane
        - Talk:
            - nanny: I have sent over missiles and a patch. Try to make them last.
            - control: Mine layers in the lane, waking in three belts. Clear each before she reaches it.
    - name: second-belt
      after: lane
      when: { any: [{ Destroyed: { flight: near-mines } }, { Time: 60 }] }
      do:
        - CreateFlightGroup: bailiffs
        - Talk: { control: Fighters. They want you looking the other way. }
        - WaitFor: { any: [{ Time: 25 }, { Destroyed: { flight: bailiffs, count: 2 } }] }
        - CreateFlightGroup: middle-mines
        - SetWaypoint: { label: Mine layers, at: middle-mines }
        - Talk: { control: The second belt is awake. }
    - name: third-belt
      after: second-belt
      when: { Distance: { flight: halcyon, to: orrin-jump, within: 115000 } }
      do:
        - CreateFlightGroup: far-mines
        - SetWaypoint: { label: Mine layers, at: far-mines }
        - Talk: { control: "Last belt, right in the mouth of the jump." }
        - Wait: 25
        - CreateFlightGroup: parting-shot
        - Talk: { control: "Three bombers, to port. They found us without Lantern." }
    - when: { Distance: { flight: halcyon, to: near-mines, within: 16000 } }
      do:
        - DestroyFlightGroup: near-mines
        - Add: { blows: 1 }
    - when: { Distance: { flight: halcyon, to: middle-mines, within: 16000 } }
      do:
        - DestroyFlightGroup: middle-mines
        - Add: { blows: 1 }
    - when: { Distance: { flight: halcyon, to: far-mines, within: 16000 } }
      do:
        - DestroyFlightGroup: far-mines
        - Add: { blows: 1 }
    - when: { Torpedoed: { flight: halcyon } }
      repeat: true
      do:
        - Add: { blows: 1 }
    - when: { Is: { blows: { atLeast: 1 } } }
      do:
        - &dent { if: { Is: { hull: { atLeast: 20 } } }, do: [{ Add: { hull: -3 } }] }
        - Talk: { captain: That was the laundry. Carry on. }
    - when: { Is: { blows: { atLeast: 2 } } }
      do: [*dent]
    - when: { Is: { blows: { atLeast: 3 } } }
      do:
        - *dent
        - Talk: { control: That is three. One more and she cannot hold her course in the jump. }
    - name: mouth
      after: lane
      when:
        any:
          - Distance: { flight: halcyon, to: orrin-jump, within: 30000 }
          - Time: 230
          # With nothing left to fight or fetch, nobody waits for her to cover the last stretch.
          - Destroyed: { flight: [near-mines, middle-mines, far-mines, bailiffs, parting-shot] }
            Flying: { flight: [sentries, called, relief, guided], atMost: 0 }
            Pilots: { flight: [player, wing], are: [adrift, captured], atMost: 0 }
      do:
        - WaitFor:
            {
              any:
                [
                  {
                    Torpedoes: { at: halcyon, inbound: false },
                    not: { Pilots: { flight: wing, are: adrift } },
                  },
                  { Time: 45 },
                ],
            }
        - JumpOut: { flight: parting-shot }
        - JumpOut: { flight: called }
        - JumpOut: { flight: relief }
        - JumpOut: { flight: bailiffs }
        - Wait: 5
        - RemoveFlightGroup: bailiffs
        - SetWaypoint: { label: Halcyon, at: halcyon }
        - Hint: null
        - if: { Objective: { through: open } }
          do:
            - SetObjective: { through: done }
        - if: { Primaries: done }
          do:
            - Talk:
                - varga: That was a good picket, Captain. I shall put it on your account.
                - captain: Do. Come aboard, Strays. One rung down, and five to climb.
            - ClearToLand: { on: halcyon }
            - Wait: 90
            - EndMission: won
          else:
            - Talk: { captain: "Come aboard, Strays, and hold on to something. This will not be tidy." }
            - ClearToLand: { on: halcyon, outcome: lost }
            - Wait: 90
            - EndMission: lost
