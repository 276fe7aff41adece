title: Footprints
tagline: The pod is empty. Somebody has walked away from it.
briefing:
  - if: { Is: { flown-before: 0 } }
    text: "{stranded} is down on a moon, and has stopped answering. There is an old mining pad where Mother can land, but she cannot search a moon from it."
    else: "{stranded} is down on a moon. The Directorate has seen us do this once, and has left more crawlers about."
  - The deck crew has found you a fighter that will not be missed. Take it to the drop point, and eject. Your pod has a sound gimbal, a good still and a carbine. Start at the empty pod, and follow whatever you find.
  - A pod seats one, so {stranded} will have to reach the pad by land, with you overhead. They have trackers out, who can read the ground as well as you can.
debriefing:
  rescued:
    - if: { Primaries: done }
      text: "{stranded} drove up Goodnight's ramp without slowing, and Mother has kept the truck. Wren called the name, and it was answered."
    - if: { Is: { wrecked: true } }
      text: The truck was wrecked short of the pad. {stranded} got clear, and has gone to ground again.
    - if: { Is: { wrecked: false }, not: { Primaries: done } }
      text: You came up without {stranded}. There are two sets of tracks on that moon now.
  won: "{stranded} is aboard, and you are not. Mother says that this is not how subtraction works."
  lost: Mother had to lift with nobody. Now there are two of you down there.
  captured: The trackers were following {stranded}, and were pleased to find you.
  killed: Your pod was lost on the moon, beside somebody else's footprints.
  destroyed: The fighter was meant to be thrown away. You were not.
sky:
  nebula: 1
  sun: [0.7, -0.3, 0.4]
  planet: { kind: moon, toward: [0.1, 0.75, 0.75], degrees: 95 }

variables: { hide: quarry, wrecked: false }

space:
  player: { jumpIn: true }
  points:
    drop-point: [0, 90000, 300000]
  flights:
    lookout:
      {
        type: sabre,
        count: 2,
        pilot: rookie,
        at: [20000, 20000, 110000],
        facing: [0, 0, -1],
        order: { attack: player },
      }
  objectives:
    trail: { text: "Find {stranded}" }
    pilot:
      text: "See {stranded} to the pad"
      late: true
      done:
        { any: [{ TeamAt: { team: Ore truck, site: ramp } }, { TeamAt: { team: Survey truck, site: ramp } }] }
      failed: { any: [{ TeamDestroyed: Ore truck }, { TeamDestroyed: Survey truck }] }
    home: { text: Land on the pad yourself, kind: secondary, late: true, done: { Fate: rescued } }
  triggers:
    - name: above
      do:
        - Roll: { hide: [quarry, mast] }
        - Talk: { control: Two lookouts between you and the moon. Do not let them watch you drop. }
        - WaitFor: { any: [{ Destroyed: { flight: lookout } }, { Time: 70 }] }
        - SetWaypoint: { label: Drop point, at: drop-point }
        - WaitFor: { any: [{ Distance: { to: drop-point, within: 40000 } }, { Time: 40 }] }
        - SetWaypoint: null
        - Hint: Press {eject} now. The ship scuttles itself in ten seconds.
        - Talk: { control: This is the place. Ten seconds. Out you go. }
        - Wait: 7
        - DestroyFlightGroup: player

    # The trail.
    - name: search
      when: { OnMoon: 0 }
      do:
        - Stop: above
        - Hint: null
        - SetGroundGoal: { label: Empty pod, site: empty-pod }
        - Checkpoint: The fall
        - if: { Destroyed: { flight: lookout } }
          do:
            - Talk: { control: Nobody saw that. Set down by the pod and look. }
          else:
            - CreateTeam: Pointer
            - Talk: { control: A lookout saw your chute. They are sending a crawler. }
        - WaitFor: { SetDown: empty-pod }
        - Talk:
            - control: Hatch open, rations gone. One set of boots, going along the ridge.
            - nanny: We tell them to stay with the pod. We have it on a poster.
        - SetGroundGoal: { label: Footprints, site: cairn }
        - WaitFor: { OverSite: cairn }
        - Talk: { control: "They stop here, at a heap of stones. Set down and look." }
        - WaitFor: { SetDown: cairn }
        - if: { Is: { hide: quarry } }
          do:
            - SetGroundGoal: { label: Quarry, site: quarry }
            - Talk: { control: An arrow is scratched on the top one. The quarry. }
          else:
            - SetGroundGoal: { label: Mast, site: mast }
            - Talk: { control: An arrow is scratched on the top one. The survey mast. }
        - Talk: { control: There are wheel marks over the boots. You are not the first. }
        - WaitFor: { any: [{ Is: { hide: quarry }, SetDown: quarry }, { Is: { hide: mast }, SetDown: mast }] }

        # The drive.
        - SetObjective: { trail: done, pilot: open }
        - if: { Is: { hide: quarry } }
          do:
            - CreateTeam: Ore truck
          else:
            - CreateTeam: Survey truck
        - CreateTeam: Beaters
        - SetGroundGoal: { label: Beater, destroy: [Beaters] }
        - Checkpoint: The truck
        - Talk:
            - stranded: Here. Found wheels.
            - enemy: The other one has led us straight to it. Stop that truck.
            - control: They were waiting for you to do the finding. Keep them off the truck.
        - WaitFor: { any: [{ TeamDestroyed: Beaters }, { Time: 35 }] }
        - CreateTeam: Roadblock
        - if: { Is: { flown-before: { atLeast: 1 } } }
          do:
            - CreateTeam: Backstop
            - Talk: { varga: "The same pad as last time, Captain. I do admire a habit." }
        - SetGroundGoal: { label: Crawler, destroy: [Beaters, Roadblock, Backstop] }
        - Talk: { control: Crawlers on the road ahead. Get there before the truck does. }
        - WaitFor:
            {
              TeamDestroyed: [Beaters, Roadblock],
              any: [{ Is: { flown-before: 0 } }, { TeamDestroyed: Backstop }],
            }
        - SetGroundGoal: { label: Wait for the truck, site: road-end }
        - Talk: { nanny: The road is clear. Is that how they taught you to drive? }
    - when:
        { any: [{ TeamAt: { team: Ore truck, site: ford } }, { TeamAt: { team: Survey truck, site: ford } }] }
      do:
        - Stop: search
        - CreateTeam: Diggers
        - SetGroundGoal: { label: Crawler, destroy: [Beaters, Roadblock, Backstop, Diggers] }
        - Talk: { control: "Two more, out of the ground behind the truck." }
        - WaitFor: { TeamDestroyed: [Beaters, Roadblock, Diggers] }
        - if: { Objective: { pilot: open } }
          do:
            - SetGroundGoal: { label: Wait for the truck, site: road-end }
    - name: aboard
      when: { Objective: { pilot: done } }
      do:
        - Talk:
            - nanny: One aboard, and half the moon on my clean deck. Now you, Lead.
            - stranded: You came back.
    - when: { Objective: { pilot: failed } }
      do:
        - Set: { wrecked: true }
        - Talk:
            - control: The truck is gone. I have one suit, running for the rocks.
            - captain: Come up, Lead. We cannot find them twice in one day.
    - when: { any: [{ Objective: { pilot: done } }, { Objective: { pilot: failed } }] }
      do:
        - Stop: search
        - SetObjective: { home: open }
        - SetGroundGoal: null
    - when: { OnMoon: 330 }
      unless: safe
      do:
        - Talk: { nanny: "One more minute, and then I must lift." }
    - name: safe
      when: { Outcome: [rescued, captured, killed, destroyed] }
      do: []
    # The second limit is for a pilot who stops the moon's time by aiming.
    - when: { OnMoon: 0, any: [{ OnMoon: 390 }, { Time: 1500 }] }
      unless: safe
      do:
        - if: { Primaries: done }
          do:
            - LeaveOnMoon: won
          else:
            - LeaveOnMoon: lost
        - Talk: { nanny: Lifting. Stay with the pod. I mean it. }

surface:
  playable: { x: -8, y: -32, width: 100, height: 104 }
  sites:
    empty-pod: { at: [56, 38] }
    cairn: { at: [53, 19], radius: 4 }
    quarry: { at: [50, 8] }
    mast: { at: [74, 14] }
    ford: { at: [30, -4] }
    road-end: { at: [16, -2] }
    ramp: { at: [6, 3], radius: 5 }
  objects:
    - { at: [56, 42], type: 5 }
    - { at: [56, 22], type: 1 }
    - { at: [54, 8], type: 8 }
    - { at: [54, 9], type: 8 }
    - { at: [78, 14], type: 9 }
  downed:
    {
      dropZones: [[42, 62]],
      fuel: 700,
      leak: 0,
      reserve: 1000,
      stillRate: 80,
      maxTiltDegrees: 36,
      quietSeconds: 330,
    }
  armoury:
    carried: [laser_carbine]
    reloads: 8
    crates:
      - { at: [55, 28], item: pulse_rifle }
      - { at: [42, 4], fuel: 500 }
      - { at: [30, -4], fuel: 500 }
  search:
    houses: { strays: friend, trackers: enemy }
    teams:
      - name: Ore truck
        house: strays
        late: true
        at: [50, 4]
        seeksPod: false
        members: [{ kind: rover, speed: 0.35, health: 90 }]
        script: &drive [[move, [30, -4]], [move, [7, 2]]]
      - name: Survey truck
        house: strays
        late: true
        at: [70, 16]
        seeksPod: false
        members: [{ kind: rover, speed: 0.5, health: 76 }]
        script: *drive
      - name: Pointer
        house: trackers
        late: true
        at: [62, 16]
        seeksPod: false
        members: [{ kind: crawler, weapon: cutter }]
        script: [[patrol, [58, 26]], [patrol, [52, 12]], [jump, 1]]
      - name: Beaters
        house: trackers
        late: true
        at: [56, 24]
        seeksPod: false
        members: [{ kind: crawler, weapon: cutter }, { kind: crawler, weapon: cutter }]
        script: [[patrol, [48, 8]], [patrol, [30, -4]], [patrol, [12, 0]]]
      - name: Roadblock
        house: trackers
        late: true
        at: [26, -16]
        seeksPod: false
        members: [{ kind: crawler, weapon: cutter }, { kind: crawler, weapon: shotgun }]
        script: [[patrol, [30, -4]], [attack, rover], [jump, 1]]
      - name: Diggers
        house: trackers
        late: true
        at: [37, -6]
        seeksPod: false
        members: [{ kind: crawler, weapon: shotgun }, { kind: crawler, weapon: cutter }]
        script: [[attack, rover], [patrol, [22, -4]], [patrol, [12, 0]], [jump, 1]]
      - name: Backstop
        house: trackers
        late: true
        at: [14, -14]
        seeksPod: false
        members: [{ kind: crawler, weapon: cutter }]
        script: [[patrol, [18, -4]], [attack, rover], [jump, 1]]
