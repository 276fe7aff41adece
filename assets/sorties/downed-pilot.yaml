title: Downed pilot
tagline: Eject over a moon, and find out who reaches you first
order: 80
briefing: |
  You are coming home alone with a holed ship, and six Sabres have found you above the moon. You will not beat them. Eject before the ship goes.
  Nobody rolls dice for you down there. The pod comes down far from our pad, with a bent gimbal and a leaking tank. It can set down softly on open land, where its still slowly makes fuel.
  Our teams will search for you, and so will theirs. Hop toward the pad, or lie low behind a ridge: a flying pod is seen from twice as far. Crates hold fuel and weapons. The beacon brings everyone, so look at the map before you light it.
  Reach the pad or one of our teams, and a nanny ship will lift you off.
debriefing:
  rescued: The nanny ship lifted you off the moon. The search teams would like it known that they walked.
  captured: Their team reached you first, and the Antanov came down for its prize.
  killed: The search was called off when the teams found what was left of the pod.
  destroyed: You stayed with the ship. There was a whole moon down there to fall on.
sky:
  nebula: 1
  sun: [-0.9, -0.4, 0.1]
  planet: { kind: ocean, toward: [0.1, 0.75, 0.75], degrees: 95 }

lines:
  downed_ambush: { speaker: moose, text: "Six Sabres, and we are already leaking. I do not like this one." }
  downed_moon:
    {
      speaker: control,
      text: "We cannot reach you, Alpha. There is a pad of ours on that moon. Eject while you can.",
    }
  downed_falling:
    { speaker: moose, text: "The chute will not do it alone. Hold hover from the treetops down." }
  downed_set_down:
    { speaker: rescue, text: "We saw you come down, but not where. We are on our way. So are they." }
  downed_beacon: { speaker: rescue, text: "We have your beacon. Remember that everyone else has it too." }
  downed_air_low:
    { speaker: moose, text: "The air is low, and that has tripped the beacon. I cannot turn it off." }
  downed_seen_by_friend:
    { speaker: rescue, text: "Eyes on the pod! Set down and stay put. We are coming to you." }
  downed_seen_by_enemy: { speaker: enemy, text: "There is the pod. Close in. They want the pilot alive." }

space:
  player: { armour: 0.7 }
  flights:
    ambush:
      {
        type: sabre,
        count: 3,
        pilot: 2,
        at: [8000, -5000, 45000],
        facing: [0, 0, -1],
        order: { attack: player },
      }
    closers: { type: sabre, count: 3, pilot: 2, at: [-70000, -20000, -150000], order: { attack: player } }
  objectives:
    home: { text: Reach the pad or a friendly team }
  triggers:
    - when: { Time: 1 }
      do:
        - Say: downed_ambush
    - when: { Time: 7 }
      do:
        - Say: downed_moon
    # However well the pilot fights, the ship does not last.
    - when: { Time: 50 }
      do:
        - DestroyFlightGroup: player
    - when: { Fate: rescued }
      do:
        - SetObjective: { home: done }

surface:
  # A little over the score at which rocks begin: one or two a minute.
  score: 835
  playable: { x: -16, y: -128, width: 144, height: 144 }
  downed:
    dropZones: [[118, -114], [104, -114], [120, -104]]
  tunnels:
    # Under the strait, and under the lake.
    - { from: [58, -70], to: [73, -88] }
    - { from: [36, -20], to: [52, -44] }
  armoury:
    carried: [cutter]
    crates:
      - { at: [110, -110], item: laser_carbine }
      - { at: [96, -104], fuel: 250 }
      - { at: [114, -92], item: shotgun }
      - { at: [92, -84], fuel: 250 }
      - { at: [84, -98], reloads: 2 }
      - { at: [78, -104], item: grenade_launcher }
      - { at: [54, -60], fuel: 250 }
      - { at: [62, -44], item: pulse_rifle }
      - { at: [44, -44], reloads: 2 }
      - { at: [30, -32], fuel: 200 }
  search:
    houses: { rescue: friend, marines: friend, coalition: enemy, drones: enemy }
    teams:
      # Ours. One team drives for the strait, one follows it and then strikes out, and one stays near home.
      - name: Lantern
        house: rescue
        at: [12, -6]
        members: [{ kind: rover, speed: 0.6 }, { kind: trooper, speed: 0.6 }]
        script: [[guard, 55], [move, [52, -58]], [move, [86, -96]], goto-nearby-shroud, [jump, 4]]
      - name: Terrier
        house: marines
        at: [8, -4]
        members: [{ kind: trooper, speed: 0.55 }, { kind: trooper, speed: 0.55 }]
        script:
          [
            [guard, 100],
            follow-friendlies,
            goto-nearby-shroud,
            [move, [58, -46]],
            goto-nearby-shroud,
            [jump, 5],
          ]
      - name: Harbour
        house: marines
        at: [16, -10]
        members: [{ kind: rover, speed: 0.8 }]
        script: [[guard, 30], goto-nearby-shroud, [jump, 2]]
      # Theirs. The first two sweep the drop zone, and the third waits on the road home.
      - name: Wolf
        house: coalition
        at: [118, -70]
        members: [{ kind: rover, speed: 1.1, health: 140 }, { kind: trooper, speed: 1 }]
        script: [[guard, 75], [move, [114, -112]], goto-nearby-shroud, [jump, 3]]
      - name: Jackal
        house: coalition
        at: [104, -62]
        members: [{ kind: rover, speed: 1.1, health: 140 }, { kind: trooper, speed: 1 }]
        script: [[guard, 138], [move, [92, -90]], goto-nearby-shroud, [jump, 3]]
      - name: Lynx
        house: coalition
        at: [68, -28]
        members: [{ kind: rover, speed: 1.1, health: 140 }]
        script: [[guard, 170], [move, [60, -48]], goto-nearby-shroud, [jump, 3]]
      # The crawlers take no prisoners.
      - name: Tick
        house: drones
        at: [108, -60]
        seeksPod: false
        members: [{ kind: crawler, weapon: laser_carbine, standOff: 6 }]
        script: [[guard, 150], follow-friendlies, goto-nearby-shroud, [attack, pod], [jump, 2]]
      - name: Flea
        house: drones
        at: [98, -66]
        seeksPod: false
        members: [{ kind: crawler, weapon: pulse_rifle, standOff: 6, health: 60 }]
        script: [[guard, 160], [patrol, [78, -96]], [guard, 8], [patrol, [90, -76]], [guard, 8], [jump, 2]]
