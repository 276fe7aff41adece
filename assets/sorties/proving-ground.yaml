title: Proving ground
tagline: Every weapon in the armoury, and crawlers that carry the same
order: 70
briefing: |
  The crates on the pad hold one of everything. Fly low over them to take them aboard.
  Using a ranged weapon stops time and lights the tiles that you can see and reach. Pick one, whether or not anything stands there. Each use costs action points, which come back as you fly.
  Six crawlers hold the village beyond the ridge, and they shoot back. Buildings and ridges shelter both sides, and your own grenades do not know you.
  Destroy them all. The pad refuels you, and the crates on the way hold reloads and fuel.
debriefing:
  won: Six crawlers, six wrecks. The armourer would like her crates back, but she is impressed.
  lost: The crawlers keep the village. Stay on the move, since a shot lands where you were, and use the carbine's reach.
sky:
  nebula: 3
  sun: [-0.7, -0.5, -0.3]
  planet: { kind: gas, toward: [0.3, -0.2, 1], degrees: 22 }
surface:
  clearToWin: true
  fuel: 5120
  playable: { x: -16, y: -4, width: 32, height: 42 }
  objects:
    # The village: a wall with a gate in it, and houses behind.
    - { at: [-7, 20], type: 8 }
    - { at: [-6, 20], type: 8 }
    - { at: [-5, 20], type: 8 }
    - { at: [-1, 20], type: 8 }
    - { at: [0, 20], type: 8 }
    - { at: [1, 20], type: 8 }
    - { at: [-8, 25], type: 8 }
    - { at: [-7, 25], type: 8 }
    - { at: [-3, 26], type: 8 }
    - { at: [2, 24], type: 8 }
    - { at: [2, 25], type: 8 }
    - { at: [-4, 30], type: 8 }
    - { at: [3, 14], type: 8 }
    - { at: [4, 14], type: 8 }
  armoury:
    reloads: 3
    rack: { x: 2, y: 6, width: 4, height: 2 }
    crates:
      - { at: [1, 12], reloads: 2 }
      - { at: [-3, 18], fuel: 1500 }
      - { at: [4, 22], reloads: 3 }
      - { at: [-9, 28], fuel: 1500 }
  search:
    houses: { crawlers: enemy }
    teams:
      - name: picket
        house: crawlers
        at: [-1, 17]
        seeksPod: false
        members: [{ kind: crawler, weapon: cutter, health: 20 }]
        script: [[patrol, [5, 17]], [patrol, [-7, 17]], [jump, 1]]
      - name: gate
        house: crawlers
        at: [-3, 22]
        seeksPod: false
        members:
          - { kind: crawler, weapon: shotgun, standOff: 5 }
          - { kind: crawler, weapon: flamethrower, standOff: 3 }
        script: [[guard, 2], [attack, pod], [move, [-3, 22]], [jump, 1]]
      - name: rounds
        house: crawlers
        at: [4, 27]
        seeksPod: false
        members:
          - { kind: crawler, weapon: pulse_rifle, standOff: 6 }
          - { kind: crawler, weapon: laser_carbine, standOff: 7 }
        script: [[patrol, [-10, 29]], [guard, 3], [patrol, [4, 27]], [guard, 3], [jump, 1]]
      - name: battery
        house: crawlers
        at: [-6, 31]
        seeksPod: false
        members: [{ kind: crawler, weapon: grenade_launcher, standOff: 8, health: 60 }]
        script: [[guard, 60], [jump, 1]]
