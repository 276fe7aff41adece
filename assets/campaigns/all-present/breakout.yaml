title: Breakout
tagline: A courier has three stops to make. You have three chances.
briefing:
  - "{stranded} is aboard a courier, bound for the Tithe. It is too small to jump there at once, and must stop at three relays to charge its drive. After the third, we shall not see it again."
  - Follow it from relay to relay, and shoot off both of its engines. Damage that you do at one stop is still there at the next. Once the power fails the cell will open, and there is a captured fighter in the hold. Mother will take it from there.
  - if: { Is: { flown-before: 0 } }
    text: Each stop is better guarded than the last. Leave the hull alone, since our pilot is inside it.
    else: We have done this to them before, so the courier has a better escort. Leave the hull alone, since our pilot is inside it.
debriefing:
  won:
    - if: { Is: { holed: true } }
      text: You broke the courier in half with {stranded} inside it, and were lucky. Mother has described the luck at some length.
      else: "{stranded} came out of the hold in a stolen fighter with no fuel in it, and calls this an escape."
    - if: { Is: { stop: 3 } }
      text: It was the last relay. Wren had already taken the cap off her pen.
  lost:
    - if: { Pilots: { flight: prisoner, are: dead } }
      text: "{stranded} was free for a minute or two, and died in the pod."
    - if: { Pilots: { flight: prisoner, are: captured } }
      text: "{stranded} got out, and a collector was nearer than we were."
    - if: { not: { Fired: out } }
      text: The courier made its last jump with {stranded} aboard. It had only two engines, and they were all that mattered.
  rescued: Mother brought you home. She points out that she had gone for somebody else.
  captured: They came for one prisoner's sake, and have another.
  killed: Your pod was lost among the relays.
  destroyed: You stayed with the ship, a long way from anyone who could have helped.
sky:
  nebula: 4
  sun: [-0.6, -0.5, -0.4]
  planet: { kind: gas, toward: [0.7, 0.2, 1], degrees: 34 }

variables: { stop: 1, holed: false, trick: ambush }

space:
  fate: played
  player: { jumpIn: true }
  points:
    first-relay: [0, 0, 190000]
    second-relay: [500000, 0, 900000]
    last-relay: [-100000, 0, 1700000]
  flights:
    wing: { squadron: true, at: [5000, 0, -4000], jumpIn: true }
    courier: { type: mammoth, side: hostile, callsigns: [Courier], from: first-relay, at: [0, 0, 0] }
    rearguard:
      type: sabre
      waves: [2, 3, 3, 3, 2]
      pilot: rookie
      at: [10000, -6000, 80000]
      facing: [0, 0, -1]
      order: { attack: anyone }
    escort:
      type: lagg
      waves: [2, 2, 2]
      pilot: rookie
      from: second-relay
      at: [0, -10000, -30000]
      facing: [0, 0, -1]
      late: true
      order: { attack: player }
    veterans:
      {
        type: sabre,
        count: 2,
        from: courier,
        at: [30000, -20000, 30000],
        late: true,
        jumpIn: true,
        order: { attack: player },
      }
    ambush:
      {
        type: sabre,
        count: 2,
        pilot: rookie,
        from: player,
        at: [0, -20000, -50000],
        late: true,
        jumpIn: true,
      }
    corvette:
      { type: kurgan, from: courier, at: [45000, 0, 30000], facing: [-1, 0, 0], late: true, jumpIn: true }
    last-guard:
      {
        type: lagg,
        waves: [3, 2],
        pilot: rookie,
        from: last-relay,
        at: [0, -10000, -30000],
        facing: [0, 0, -1],
        late: true,
      }
    prisoner:
      {
        squadron: stranded,
        armour: 0.1,
        from: courier,
        at: [0, -22000, 0],
        late: true,
        order: { hold: true },
      }
    goodnight: { type: nanny, from: prisoner, at: [-60000, -20000, -130000], late: true, jumpIn: true }
    collector:
      {
        type: antanov,
        from: prisoner,
        at: [25000, -15000, 35000],
        facing: [-5, 3, -7],
        late: true,
        jumpIn: true,
        order: { scoop: prisoner },
      }
    catchers:
      {
        type: sabre,
        count: 2,
        pilot: rookie,
        pods: ignore,
        from: prisoner,
        at: [30000, -30000, 60000],
        late: true,
        jumpIn: true,
        order: { attack: player },
      }
  objectives:
    engines:
      text: Shoot off the courier's two engines
      done: { ComponentsDestroyed: { flight: courier, component: engine } }
    pilot:
      text: Bring {stranded} home
      done: { Pilots: { flight: prisoner, are: rescued } }
      failed:
        { any: [{ Pod: { flight: prisoner, is: captured } }, { Pilots: { flight: prisoner, are: dead } }] }
    whole: { text: Leave its hull in one piece, kind: secondary, failed: { Is: { holed: true } } }
  triggers:
    - name: chase
      do:
        # The first relay: it is almost charged already.
        - Roll: { trick: [ambush, corvette] }
        - SetWaypoint: { label: Courier, at: courier, component: engine }
        - Talk:
            - control: There it is, and nearly charged. You will not get long.
            - {
                latch: Know that ship.,
                juno: Two engines. I shall take both.,
                captain: "The engines, Strays. Not the hull.",
              }
        - Wait: 14
        - JumpOut: { flight: courier, to: { from: second-relay, at: [0, 0, 0] } }
        - SetWaypoint: null
        - Talk: { control: It has jumped. Keep its rearguard busy while I read the wake. }
        - WaitFor: { any: [{ Destroyed: { flight: rearguard } }, { Time: 130 }] }
        - Checkpoint: The second relay
        - ReadyJump: { from: second-relay, at: [0, -5000, -110000] }
        - WaitFor: { any: [{ Distance: { to: second-relay, within: 200000 } }, { Time: 40 }] }
        - RemoveFlightGroup: rearguard

        # The second.
        - Set: { stop: 2 }
        - CreateFlightGroup: escort
        - SetWaypoint: { label: Engine, at: courier, component: engine }
        - Hint: Target the courier, and pick an engine with {next-component}. It jumps in a minute.
        - Talk:
            - control: One minute until it is charged.
            - enemy: We have a prisoner aboard. Think where you are shooting.
        - if: { Is: { flown-before: { atLeast: 1 } } }
          do:
            - CreateFlightGroup: veterans
            - Talk: { varga: "You did this last time, Captain. I have made one or two changes." }
        - Wait: 10
        - Hint: null
        - if: { Is: { trick: ambush } }
          do:
            - CreateFlightGroup: ambush
            - Talk: { control: Two behind you. They followed you through. }
          else:
            - CreateFlightGroup: corvette
            - Talk: { control: A corvette. Keep the courier between you and its guns. }
        - WaitFor: { Fired: bolts }
        - Talk: { captain: "One more relay, Strays. I have nothing to add to that." }
        - WaitFor: { any: [{ Destroyed: { flight: escort } }, { Time: 60 }] }
        - Checkpoint: The last relay
        - ReadyJump: { from: last-relay, at: [0, -5000, -110000] }
        - WaitFor: { any: [{ Distance: { to: last-relay, within: 200000 } }, { Time: 40 }] }

        # The last.
        - Set: { stop: 3 }
        - RemoveFlightGroup: escort
        - RemoveFlightGroup: ambush
        - RemoveFlightGroup: veterans
        - RemoveFlightGroup: corvette
        - CreateFlightGroup: last-guard
        - SetWaypoint: { label: Engine, at: courier, component: engine }
        - Talk: { control: Under a minute. The next stop is the Tithe. }
        - Wait: 29
        - Talk: { control: Fifteen seconds. }
        - Wait: 13
        - Stop: out
        - JumpOut: { flight: courier }
        - SetObjective: { engines: failed, pilot: failed }

    - name: bolts
      when:
        Is: { stop: 2 }
        any: [{ Fired: charged }, { ComponentsDestroyed: { flight: courier, component: engine, count: 1 } }]
      unless: out
      do:
        - SetInvulnerability: { flight: courier, on: true }
        - JumpOut: { flight: courier, to: { from: last-relay, at: [0, 0, 0] } }
        - SetWaypoint: null
        - if: { not: { Fired: charged } }
          do:
            - Talk:
                { control: "One engine gone. It is jumping on half a charge. It will be slow at the next." }
        - WaitFor: { Is: { stop: 3 } }
        - SetInvulnerability: { flight: courier, on: false }
    - name: second-stop
      when: { Is: { stop: 2 } }
      do: []
    - { name: charged, after: second-stop, when: { Time: 60 }, do: [] }

    # The breakout.
    - name: out
      when: { Objective: { engines: done } }
      do:
        - Stop: chase
        - ReadyJump: null
        - SetWaypoint: null
        - Hint: null
        - SetTargetable: { flight: courier, on: false }
        - if: { Destroyed: { flight: courier } }
          do:
            - Set: { holed: true }
            - Talk: { control: That was the hull. Wait. Something has come out of the hold. }
          else:
            - SetObjective: { whole: done }
            - Talk: { control: Its power has failed. I am hearing doors open. And some shouting. }
            - Wait: 6
        - CreateFlightGroup: prisoner
        - SetInvulnerability: { flight: prisoner, on: true }
        - Talk:
            - stranded: Out. No fuel.
            - nanny: Then leave it. It is not even yours. I am on my way.
        - Checkpoint: The pod
        - SetInvulnerability: { flight: prisoner, on: false }
        - DestroyFlightGroup: prisoner
        - CreateFlightGroup: collector
        - CreateFlightGroup: catchers
        - SetWaypoint: { label: Collector, at: collector }
        - Hint: Cripple the collector. {cover-pod} sends your wing to the pod.
        - Talk: { control: The courier called for a collector. It is nearer than Mother. }
        - Wait: 12
        - Hint: null
        - CreateFlightGroup: goodnight
        - Wait: 240
        - if: { Objective: { pilot: open } }
          do:
            - SetObjective: { pilot: failed }
    - when: { Objective: { pilot: done } }
      do:
        - EndMission: won
        - Talk:
            - nanny: They have not been feeding you. Sit there.
            - captain: "Thank you, Strays. Wren, you may rub that one out."
    - when: { Objective: { pilot: failed } }
      do:
        - EndMission: lost
        - Talk: { captain: Come home. The name stays on the roll. }
