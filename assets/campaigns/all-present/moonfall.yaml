title: Moonfall
tagline: Nothing that flies can get near it. So do not fly.
briefing:
  - A battery on the Boneyard's moon covers the Far Gate, and it has begun ranging on the Halcyon. It shoots down anything with an engine. It ignores wreckage, of which the Boneyard drops a good deal.
  - Beat off the battery's fighters, and fly to the drop point. There you will eject, and fall as wreckage in a pod that the armourer has been at. Destroy the three rangefinders, and reach the old pad, where Mother can lift you off. Your wing holds the sky.
  - Every salvo costs us hull, so be quick. Whatever gets past your wing will land. And nobody has seen the battery itself, so the plan is partly a guess.
debriefing:
  rescued:
    - if: { Primaries: done }
      text: The battery is a hole with a ridge round it. The armourer has asked for her pod back, and been shown it.
      else: You came off the moon, and the battery is still on it. We shall meet it again at the Far Gate.
  won: The battery is silent. So is your channel, since Mother could not wait, but Wren is keeping it open.
  lost: The battery is still firing, and you are still on its moon, near enough to feel it through the floor.
  captured:
    - if: { Primaries: done }
      text: They took you, and asked what you had been doing at the vent. Then they found out.
      else: The battery's crew took you in. They had wondered about wreckage that steered.
  killed:
    - if: { Primaries: done }
      text: The charge was laid, and did not need you any more. The Halcyon saw the flash.
      else: Your pod was lost on the moon, and the battery logged it as wreckage.
  destroyed: You went down with the ship. The battery logged one engine, stopped.
  always:
    - if: { Is: { salvoes: { atLeast: 1 } } }
      text: "Salvoes that struck the Halcyon: {salvoes}."
    - if: { Objective: { witness: failed } }
      text: The corvette saw you fall, and sent a patrol to meet you.
    - if: { Is: { landed: true } }
      text: A troop boat got past the wing, and its rovers joined the hunt.
    - if: { Pilots: { flight: wing, are: adrift } }
      text: Not all of your wing stayed in the sky. There is another chute on that moon.
sky:
  nebula: 5
  sun: [-0.9, -0.4, 0.1]
  planet: { kind: moon, toward: [-0.2, 0.75, 0.7], degrees: 100 }

# `lowered` is how far down the vent the charge has gone, in hundredths.
variables: { salvoes: 0, lowered: 0, landed: false }

space:
  player: { launch: { from: halcyon } }
  points:
    high-guard: [-30000, 10000, 240000]
    drop-point: [20000, 110000, 520000]
  flights:
    halcyon: { type: reliant, at: [0, 0, 0] }
    wing: { squadron: true, launch: { from: halcyon } }
    wreckage: { type: asteroid, count: 10, from: drop-point, at: [0, 60000, 60000], scatter: 50000 }
    guard:
      type: lagg
      count: 5
      from: high-guard
      at: [0, 0, 30000]
      facing: [0, 0, -1]
      order: { hold: true }
    scramble:
      type: sabre
      waves: [3, 3, 3, 3, 3, 3]
      pilot: rookie
      from: high-guard
      at: [40000, 60000, 100000]
      facing: [-4, -6, -10]
      late: true
      order: { attack: anyone }
    sexton:
      {
        type: kurgan,
        callsigns: [Sexton],
        from: drop-point,
        at: [0, -20000, 20000],
        facing: [0, 0, -1],
        late: true,
        jumpIn: true,
      }
    mourners:
      {
        type: lagg,
        waves: [2, 2, 2],
        pilot: rookie,
        from: drop-point,
        at: [20000, -30000, -30000],
        facing: [0, 0, -1],
        late: true,
        jumpIn: true,
      }
    boat-guard:
      type: sabre
      count: 5
      pilot: rookie
      from: drop-point
      at: [70000, -20000, 30000]
      facing: [-1, 0, 0]
      late: true
      jumpIn: true
      order: { attack: wing }
  objectives:
    sky:
      {
        text: Beat off the battery's fighters,
        kind: secondary,
        done: { Destroyed: { flight: [guard, scramble] } },
      }
    witness:
      {
        text: Destroy the corvette before you drop,
        kind: secondary,
        late: true,
        done: { Destroyed: { flight: sexton } },
      }
    sights:
      {
        text: Destroy the three rangefinders,
        done: { TeamDestroyed: [South sight, West sight, Ridge sight] },
      }
    charge: { text: Lower a charge down the battery's vent, late: true, done: { Is: { lowered: 100 } } }
    home: { text: Reach the pad, kind: secondary, late: true, done: { Fate: rescued } }
  triggers:
    - do:
        - SetInvulnerability: { flight: halcyon, on: true }

    # The sky.
    - name: above
      when: { any: [{ Launched: player }, { Time: 40 }] }
      do:
        - SetWaypoint: { label: High guard, at: high-guard }
        - Talk:
            - control: Five on high guard. Stay above them, where the battery cannot reach.
            - sprat: You are going to crash on purpose? Is there a form for that?
        - WaitFor: { any: [{ Distance: { to: guard, within: 80000 } }, { Time: 50 }] }
        - SetWaypoint: null
        - SetAI: { flight: guard, order: { attack: anyone } }
        - WaitFor: { any: [{ Destroyed: { flight: guard, count: 4 } }, { Time: 90 }] }
        - CreateFlightGroup: scramble
        - Checkpoint: The scramble
        - Talk: { control: More are climbing from the moon. They are emptying the hangar. }
        - WaitFor: { any: [{ Destroyed: { flight: [guard, scramble] } }, { Time: 220 }] }
        - CreateFlightGroup: sexton
        - DestroyComponent: { flight: sexton, component: shield-generator }
        - CreateFlightGroup: mourners
        - SetObjective: { witness: open }
        - SetWaypoint: { label: Corvette, at: sexton }
        - Checkpoint: The corvette
        - Talk: { control: A corvette is on the drop point. It would notice wreckage that steers. }
        - WaitFor: { any: [{ Destroyed: { flight: [sexton, mourners] } }, { Time: 150 }] }
        - Checkpoint: The drop
        - SetWaypoint: { label: Drop point, at: drop-point }
        - Talk: { captain: "The drop point, Lead. Try to look like something that has been destroyed." }
        - WaitFor: { any: [{ Distance: { to: drop-point, within: 25000 } }, { Time: 60 }] }
        - SetWaypoint: null
        - Hint: Press {eject} now. The ship scuttles itself in ten seconds.
        - Talk: { control: Scuttling charge is armed. Ten seconds. Out you go. }
        - Wait: 7
        - DestroyFlightGroup: player

    # The rangefinders.
    - name: fallen
      when: { OnMoon: 0 }
      do:
        - Stop: above
        - RemoveFlightGroup: guard
        - RemoveFlightGroup: scramble
        - RemoveFlightGroup: mourners
        - if: { not: { Destroyed: { flight: sexton } } }
          do:
            - SetObjective: { witness: failed }
            - RemoveFlightGroup: sexton
            - CreateTeam: Patrol
        - SetAI: { flight: wing, order: { fly: { to: drop-point } } }
        - if: { Objective: { sky: open } }
          do:
            - SetObjective: { sky: failed }
        - Hint: null
        - SetGroundGoal: { label: Rangefinder, destroy: [South sight, West sight, Ridge sight] }
        - Checkpoint: The fall
        - Talk:
            - control: It has ignored you. Three rangefinders, each with a guard. Your carbine outranges them.
            - { tinder: We have the sky. Count to three and come back., juno: The sky is mine. Do the floor. }
    - name: salvo
      after: fallen
      repeat: 5
      when: { Time: 55, not: { Objective: { charge: done } } }
      do:
        - Add: { salvoes: 1 }
        - if: { Is: { hull: { atLeast: 15 } } }
          do:
            - Add: { hull: -2 }
        - if: { Is: { salvoes: 1 } }
          do:
            - Talk: { captain: That was the forward galley. Nobody liked it. Do carry on. }
        - if: { Is: { salvoes: 3 } }
          do:
            - Talk: { captain: "That one was nearer the refugees, Lead." }
    - name: boat
      when: { OnMoon: 60 }
      do:
        - CreateFlightGroup: boat-guard
        - SetAI: { flight: wing, order: { attack: boat-guard } }
        - Talk: { control: "A troop boat is coming, with five fighters. Strays, turn it back." }
        - WaitFor: { any: [{ Destroyed: { flight: boat-guard } }, { Time: 45 }] }
        - if: { Destroyed: { flight: boat-guard } }
          do:
            - Talk: { control: Its escort is gone. The boat is turning back. }
          else:
            - Set: { landed: true }
            - RemoveFlightGroup: boat-guard
            - CreateTeam: Marines
            - Talk: { control: The boat is down. Rovers. Do not let them find you on the ground. }

    # The battery.
    - name: blind
      when: { Objective: { sights: done } }
      do:
        - SetObjective: { charge: open }
        - CreateTeam: Vent guard
        - SetGroundGoal: { label: Vent guard, destroy: Vent guard }
        - Checkpoint: The vent
        - Talk:
            - control: That is three. It is still firing. It is still hitting.
            - varga: I have been giving it the range myself, Captain. I can see you quite well.
            - control: There is a vent over its magazine. Clear it, land, and lower a charge.
        - WaitFor: { any: [{ TeamDestroyed: Vent guard }, { SetDown: vent }] }
        - SetGroundGoal: { label: Vent, site: vent }
        - CreateTeam: Gun crew
    - after: fallen
      repeat: true
      when: { Time: 1, SetDown: vent, Objective: { charge: open } }
      do:
        - Add: { lowered: 4 }
        - Hint: "Stay down while the winch lowers the charge: {lowered} %"
    - repeat: true
      when: { OnMoon: 0, not: { SetDown: vent } }
      do:
        - Hint: null
    - name: laid
      when: { Objective: { charge: done } }
      do:
        - Hint: null
        - SetObjective: { home: open }
        - CreateTeam: Pad guard
        - SetGroundGoal: { label: Pad guard, destroy: Pad guard }
        - Checkpoint: The run for the pad
        - Talk: { nanny: It is lit. Get away from it. And there are soldiers on my pad. }
        - Wait: 20
        - Talk:
            - control: The battery has stopped. So has part of the ridge.
            - { harrow: It worked. I do not know what to say., captain: Thank you. It is very quiet up here. }
    - when: { TeamDestroyed: Pad guard }
      do:
        - SetGroundGoal: null
    - when: { OnMoon: 330 }
      unless: safe
      do:
        - Talk: { nanny: "Varga has ships coming. I can sit here for one more minute." }
    - name: safe
      when: { Outcome: [rescued, captured, killed, destroyed] }
      do: []
    # The second limit is for a pilot who stops the moon's time by aiming.
    - when: { OnMoon: 0, any: [{ OnMoon: 390 }, { Time: 1800 }] }
      unless: safe
      do:
        - SetObjective: { home: failed }
        - if: { Primaries: done }
          do:
            - LeaveOnMoon: won
          else:
            - LeaveOnMoon: lost
        - Talk: { captain: "We have to move, Lead. Lie low. Your name stays on the roll." }

surface:
  playable: { x: -68, y: -88, width: 92, height: 112 }
  sites:
    vent: { at: [-22, -14] }
  objects:
    # The battery: three barrels behind a wall.
    - { at: [-27, -15], type: 9 }
    - { at: [-27, -14], type: 10 }
    - { at: [-27, -13], type: 11 }
    - { at: [-26, -17], type: 8 }
    - { at: [-25, -18], type: 8 }
    - { at: [-24, -18], type: 8 }
    - { at: [-26, -11], type: 8 }
    - { at: [-25, -10], type: 8 }
  downed:
    {
      dropZones: [[-18, -78]],
      fuel: 700,
      leak: 0,
      reserve: 1000,
      stillRate: 60,
      maxTiltDegrees: 32,
      quietSeconds: 330,
    }
  armoury:
    carried: [laser_carbine, pulse_rifle]
    reloads: 16
    crates:
      - { at: [-10, -50], fuel: 400 }
      - { at: [-22, -44], item: grenade_launcher }
      - { at: [-32, -36], reloads: 3 }
      - { at: [-20, -26], fuel: 400 }
      - { at: [-16, -6], fuel: 400 }
  search:
    houses: { battery: enemy }
    teams:
      - name: South sight
        house: battery
        at: [-2, -42]
        seeksPod: false
        members:
          &post [{ kind: crawler, weapon: cutter, standOff: 5, health: 60 }, { kind: crawler, health: 90 }]
        script: &watch [[guard, 60], [jump, 1]]
      - { name: West sight, house: battery, at: [-54, -60], seeksPod: false, members: *post, script: *watch }
      - name: Ridge sight
        house: battery
        at: [-28, -30]
        seeksPod: false
        members: [{ kind: crawler, weapon: shotgun, standOff: 6, health: 60 }, { kind: crawler, health: 90 }]
        script: *watch
      - name: Patrol
        house: battery
        late: true
        at: [-16, -44]
        seeksPod: false
        members: [{ kind: crawler, weapon: cutter, standOff: 5 }]
        script: [[patrol, [-6, -50]], [patrol, [-26, -40]], [jump, 1]]
      - name: Vent guard
        house: battery
        late: true
        at: [-20, -8]
        seeksPod: false
        members:
          [{ kind: crawler, weapon: cutter, standOff: 5 }, { kind: crawler, weapon: cutter, standOff: 5 }]
        script: [[patrol, [-18, -16]], [patrol, [-22, -8]], [jump, 1]]
      - name: Pad guard
        house: battery
        late: true
        at: [-2, 16]
        members: [{ kind: rover, speed: 0.6, health: 80 }, trooper, trooper]
        script: [[patrol, [2, 10]], [patrol, [-2, 16]], [jump, 1]]
      - name: Gun crew
        house: battery
        late: true
        at: [-38, -20]
        members: [{ kind: trooper, speed: 0.5 }, { kind: trooper, speed: 0.5 }, { kind: trooper, speed: 0.5 }]
        script: [[move, [-22, -14]], goto-nearby-shroud, [jump, 2]]
      - name: Marines
        house: battery
        late: true
        at: [-6, -48]
        members: [{ kind: rover, speed: 0.8, health: 120 }, { kind: rover, speed: 0.8, health: 120 }]
        script: [[move, [-28, -34]], [move, [-22, -14]], goto-nearby-shroud, [jump, 3]]
