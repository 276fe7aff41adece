title: Cold Harbour
tagline: The base has been dead for nine years. Most of it.
briefing:
  - The Halcyon has {fuel} parts of fuel in a hundred, and four jumps to make. Cold Harbour, on the moon Pell, was abandoned with its tanks full. Mother will set a lighter down on its pad, and somebody has to start the pump and open the valves.
  - The Directorate keeps a picket over Pell, and a relief on call. Clear them out, so that Mother can get down. Then fly low over the base and tell us what is left of it.
  - The survey says that the base's gun was spiked. The survey is nine years old. If you lose the ship, eject, and the pod will fall to the moon, where it can hop from place to place.
debriefing:
  rescued:
    - if: { Primaries: done }
      text: You rode up on the lighter, sitting on the fuel. Mother has looked at what you did to the pod, and wants to know who raised you.
      else: You reached the pad with the work not done. Mother lifted with what she had, and did not say a word about it, which was worse.
  won: The lighter went up full, and without you. Mother waited four minutes longer than she was told to.
  lost: The lighter had to lift. You watched it go from the ground, and turned the pod's heater down.
  captured: Their rover pulled up beside the pod, and the driver knocked before he cut it open.
  killed: Your pod was lost at Cold Harbour. It is on the survey now.
  destroyed: You stayed with the ship, over a moon that would have taken the pod.
  always:
    - if: { Is: { tanks: 3 } }
      text: All three tanks were drained. The purser has worked out what that would have cost, and had to sit down.
    - if: { Is: { tanks: { atLeast: 1, atMost: 2 } } }
      text: Of the three tanks, we drained {tanks}.
    - if: { Pilots: { flight: wing, are: adrift } }
      text: A pod from your wing fell to Pell, a long way from the pad.
sky:
  nebula: 3
  sun: [0.8, -0.5, -0.1]
  planet: { kind: moon, toward: [0.1, 0.7, 0.8], degrees: 90 }

# `turned` is how far the wheel at the present site has gone, in hundredths.
variables: { turned: 0, tanks: 0 }

space:
  player: { launch: { from: halcyon } }
  points:
    picket-line: [20000, 10000, 260000]
    cold-harbour: [-30000, 130000, 620000]
  routes:
    patrol: [[-20000, 10000, 290000], [60000, 10000, 290000]]
  flights:
    halcyon: { type: reliant, at: [0, 0, 0] }
    wing: { squadron: true, launch: { from: halcyon } }
    picket:
      type: sabre
      waves: [3, 4, 4, 3]
      pilot: rookie
      from: picket-line
      at: [0, 0, 30000]
      facing: [0, 0, -1]
      order: { patrol: { route: patrol, throttle: 0.3, range: 120000 } }
    goodnight:
      {
        type: nanny,
        from: picket-line,
        at: [-20000, 0, -50000],
        late: true,
        jumpIn: true,
        order: { scoop: wing },
      }
    relief:
      type: lagg
      waves: [4, 4, 4]
      from: picket-line
      at: [90000, -30000, 90000]
      facing: [-1, 0, -1]
      late: true
      jumpIn: true
      order: { attack: goodnight }
  objectives:
    sky: { text: Clear the sky over Pell, kind: secondary, done: { Destroyed: { flight: [picket, relief] } } }
    pump: { text: Start the pump }
    valves: { text: "Open two of the tanks: {tanks} open", done: { Is: { tanks: { atLeast: 2 } } } }
    deep-tank: { text: Open the far tank as well, kind: secondary, late: true, done: { Is: { tanks: 3 } } }
    home:
      { text: Land on the pad before the lighter lifts, kind: secondary, late: true, done: { Fate: rescued } }
  triggers:
    - do:
        - SetInvulnerability: { flight: halcyon, on: true }

    # The picket, and then the relief.
    - name: above
      when: { any: [{ Launched: player }, { Time: 40 }] }
      do:
        - SetWaypoint: { label: Picket line, at: picket-line }
        - Talk:
            - control: Pell is ahead. Three on picket, and three more flights warming up.
            - harrow: A dead base full of fuel. What could be the matter with that?
        - WaitFor: { any: [{ Distance: { to: picket, within: 80000 } }, { Time: 50 }] }
        - SetWaypoint: null
        - WaitFor: { any: [{ Destroyed: { flight: picket } }, { Time: 150 }] }
        - Checkpoint: The relief
        - CreateFlightGroup: goodnight
        - SetInvulnerability: { flight: goodnight, on: true }
        - Talk: { nanny: "Goodnight here, towing a lighter. I handle like a wardrobe." }
        - CreateFlightGroup: relief
        - Talk: { control: The relief is early. They are going for Mother. }
        - WaitFor: { any: [{ Destroyed: { flight: [picket, relief] } }, { Time: 170 }] }

        # The gun.
        - Checkpoint: The low pass
        - SetWaypoint: { label: Cold Harbour, at: cold-harbour }
        - Talk: { captain: "Have a look at the base, Lead. Only a look." }
        - WaitFor: { any: [{ Distance: { to: cold-harbour, within: 70000 } }, { Time: 70 }] }
        - SetWaypoint: null
        - Hint: The gun has you. When it hits, or before, press {eject}.
        - Talk:
            - control: Something down there is warm. It is the gun. It has you.
            - control: You cannot outrun it, Lead. Put your hand on the handle.
        - Wait: 2
        - DestroyFlightGroup: player

    # The ground, however you came to it.
    - name: fallen
      when: { OnMoon: 0 }
      do:
        - Stop: above
        - RemoveFlightGroup: picket
        - RemoveFlightGroup: relief
        - if: { Objective: { sky: open } }
          do:
            - SetObjective: { sky: failed }
        - Hint: null
        - SetObjective: { home: open }
        - SetGroundGoal: { label: Pump house, site: pump-house }
        - Checkpoint: The fall
        - Talk:
            - control: I have your chute. You are falling almost on the pump house.
            - captain: Since you are there, Lead.
    - name: turning
      repeat: true
      when:
        Time: 1
        any:
          - { SetDown: pump-house, Objective: { pump: open } }
          - { SetDown: first-tank, Objective: { pump: done }, Is: { tanks: 0 } }
          - { SetDown: second-tank, Is: { tanks: 1 } }
          - { SetDown: far-tank, Is: { tanks: 2 } }
      do:
        - Add: { turned: 4 }
        - Hint: "Stay down while the pod's arm turns the wheel: {turned} %"
    - repeat: true
      when:
        {
          not:
            {
              any:
                [
                  { SetDown: pump-house },
                  { SetDown: first-tank },
                  { SetDown: second-tank },
                  { SetDown: far-tank },
                ],
            },
          OnMoon: 0,
        }
      do:
        - Hint: null
    - name: pumping
      when: { Is: { turned: 100 } }
      do:
        - Set: { turned: 0 }
        - Hint: null
        - SetObjective: { pump: done }
        - SetGroundGoal: { label: First tank, site: first-tank }
        - CreateTeam: Caretaker
        - Checkpoint: The pump
        - Talk:
            - nanny: I am on the pad, and the hose is twitching. Now the tanks.
            - enemy: Somebody has started our pump. Go and fetch them in.
            - control: The base has a garrison. They can take you only on the ground.
            - control: If they come close, lift off and lead them away. The wheel will wait.
    - name: opened
      repeat: 3
      when: { Is: { turned: 100 }, Objective: { pump: done } }
      do:
        - Set: { turned: 0 }
        - Add: { tanks: 1, fuel: 9 }
        - Hint: null
    - when: { Is: { tanks: 1 } }
      do:
        - SetGroundGoal: { label: Second tank, site: second-tank }
        - CreateTeam: Watchdog
        - CreateTeam: Porter
        - Talk:
            - nanny: That is one. It smells like a drain, but it burns.
            - {
                magpie: Forty thousand a tank. Take your time.,
                control: They can hear each valve. Two more teams are out.,
              }
    - when: { Is: { tanks: 1, turned: 60 } }
      chance: 0.4
      do:
        - Set: { turned: 0 }
        - Talk: { nanny: That wheel has slipped its thread. Start it again. And mind behind you. }
    - name: enough
      when: { Is: { tanks: 2 } }
      do:
        - SetObjective: { deep-tank: open }
        - CreateTeam: Bailiff
        - Checkpoint: The second tank
        - if: { not: { OnMoon: 230 } }
          do:
            - SetGroundGoal: { label: Far tank, site: far-tank }
            - Talk:
                - captain: That will do, Lead. The pad is there whenever you want it.
                - captain: I shall not mention the third tank.
          else:
            - SetGroundGoal: null
            - Talk: { captain: "That will do, Lead. There is no time for the third. Come home." }
    - when: { Is: { tanks: 3 } }
      do:
        - SetGroundGoal: null
        - Talk: { nanny: "Full to the lid, you greedy child. Now run." }
    - when: { OnMoon: 270 }
      unless: safe
      do:
        - if: { Primaries: done }
          do:
            - SetGroundGoal: null
        - Talk: { varga: "That gun cost me very little, Captain. How long will you wait for this one?" }
    - when: { OnMoon: 300 }
      unless: safe
      do:
        - Talk: { nanny: "Your air is low, and so is my patience. I lift in one minute." }
    - name: safe
      when: { Outcome: [rescued, captured, killed, destroyed] }
      do: []
    # The second limit is for a pilot who stops the moon's time by aiming.
    - when: { OnMoon: 0, any: [{ OnMoon: 360 }, { Time: 1800 }] }
      unless: safe
      do:
        - SetObjective: { home: failed }
        - if: { Primaries: done }
          do:
            - LeaveOnMoon: won
          else:
            - LeaveOnMoon: lost
        - Talk: { nanny: Lifting. Keep warm and keep hidden. We do come back. }

surface:
  playable: { x: -8, y: -68, width: 100, height: 88 }
  sites:
    pump-house: { at: [52, -42] }
    first-tank: { at: [62, -24] }
    second-tank: { at: [42, -10] }
    far-tank: { at: [48, 12] }
  objects:
    - { at: [56, -43], type: 8 }
    - { at: [56, -42], type: 8 }
    - { at: [56, -41], type: 8 }
    - { at: [52, -46], type: 8 }
    - { at: [66, -24], type: 5 }
    - { at: [66, -25], type: 9 }
    - { at: [38, -10], type: 5 }
    - { at: [38, -11], type: 9 }
    - { at: [48, 16], type: 5 }
    - { at: [49, 16], type: 9 }
  downed: { dropZones: [[38, -54]], fuel: 400, reserve: 700, stillRate: 30, maxTiltDegrees: 24 }
  armoury:
    carried: [cutter]
    reloads: 2
    crates:
      - { at: [57, -33], item: shotgun }
      - { at: [52, -18], fuel: 300 }
      - { at: [44, 2], reloads: 2 }
      - { at: [26, -2], fuel: 300 }
  search:
    houses: { garrison: enemy }
    teams:
      - name: Caretaker
        house: garrison
        late: true
        at: [36, -58]
        members: [{ kind: rover, speed: 1, health: 90 }]
        script: [[move, [52, -42]], [move, [62, -24]], [move, [42, -10]], goto-nearby-shroud, [jump, 4]]
      - name: Porter
        house: garrison
        late: true
        at: [20, -24]
        members: [{ kind: rover, speed: 0.6, health: 200 }, { kind: trooper, speed: 0.6 }]
        script: [[guard, 4], [move, [42, -10]], [move, [48, 12]], goto-nearby-shroud, [jump, 4]]
      - name: Watchdog
        house: garrison
        late: true
        at: [48, -14]
        seeksPod: false
        members: [{ kind: crawler, weapon: cutter, health: 30 }]
        script: [[patrol, [36, -4]], [patrol, [48, -16]], [jump, 1]]
      - name: Bailiff
        house: garrison
        late: true
        at: [76, 6]
        members: [{ kind: rover, speed: 0.8, health: 90 }]
        script: [[move, [48, 12]], [move, [24, -4]], goto-nearby-shroud, [jump, 3]]
