title: Behind the Lines
tagline: One corvette, a long way from home. Nobody is coming for your pod.
order: 5
briefing: |
  The corvette Kurgan is lying up in an asteroid field with her engines in pieces. She will never be this easy to find again. You and Diceman will go in through the rocks, destroy her, and run for the jump point.
  Her patrol is two Sabres. When she calls for help there will be more, and you are not expected to beat them. Save your afterburner for the way out.
  No nanny ship can follow you in. Eject near the corvette, and you have one chance in ten of seeing home. Every second toward the jump point improves it.
debriefing:
  won: The Kurgan is scrap, and you are home to talk about it. They will be guarding their repair yards now, with ships they needed elsewhere.
  lost: The Kurgan got her engines lit and left. She will be back on the convoy lanes within the week.
  rescued: A nanny ship's captain crossed the line against orders to fetch you. She is being court-martialled, and says it was worth it.
  captured: You knew the odds. The Antanov's crew are polite, and very curious about how you found the place.
  killed: They were in no mood to take prisoners.
  destroyed: With those odds, nobody blames you for staying with the ship.
sky:
  nebula: 3
  sun: [0.3, -0.25, 1]
  planet: { kind: moon, toward: [-1, 0.2, 0.55], degrees: 30 }

lines:
  raid_start: { speaker: diceman, text: "Ten to one against, if we have to walk home. I have taken worse." }
  raid_seen:
    { speaker: enemy, text: "Intruders in the field! Patrol, intercept. Engine room, I need power now!" }
  raid_hurry: { speaker: moose, text: "Her engines are warming up. Thirty seconds, no more." }
  raid_kill: { speaker: diceman, text: "There she goes! Now run, and don't look back." }
  raid_chase: { speaker: moose, text: "Fighters between us and the door. Go through them." }
  raid_close:
    { speaker: control, text: "We have your beacon, Alpha. A nanny ship could reach you from here." }
  raid_gone: { speaker: moose, text: "She jumped. All this way for nothing." }
  raid_won: { speaker: control, text: "Jump confirmed. Welcome back. We had not set places for you." }

space:
  odds: [10, 55, 35]
  flights:
    wing: { type: grendel, wing: true, callsigns: [Diceman], at: [4000, 500, -2500] }
    rocks: { type: asteroid, count: 40, at: [0, 0, 130000], scatter: 110000 }
    corvette:
      {
        type: kurgan,
        callsigns: [Kurgan],
        at: [15000, -6000, 200000],
        facing: [1, 0, 0.4],
        order: { hold: true },
      }
    patrol: { type: sabre, count: 2, at: [-15000, -18000, 190000], facing: [0, 0, -1], order: { hold: true } }
    relief:
      type: sabre
      count: 2
      at: [90000, -20000, 300000]
      facing: [-1, 0, -1]
      late: true
      order: { attack: anyone }
    blockers:
      type: lagg
      count: 3
      pilot: 2
      at: [-170000, -30000, 20000]
      facing: [1, 0, 1]
      late: true
      order: { attack: player }
  objectives:
    corvette: { text: Destroy the Kurgan before she jumps }
    escape: { text: Reach the jump point }
  triggers:
    - when: { Time: 1 }
      do:
        - Say: raid_start
    - name: alarm
      when: { Distance: { to: corvette, within: 90000 } }
      do:
        - SetAI: { flight: patrol, order: { attack: anyone } }
        - Say: raid_seen
    - after: alarm
      when: { Time: 35 }
      do:
        - CreateFlightGroup: relief
    - name: sunk
      when: { Destroyed: { flight: corvette } }
      do:
        - SetObjective: { corvette: done }
        - SetWaypoint: { label: Jump point, at: [-260000, -40000, -80000] }
        - SetRescueProbabilities: [15, 35, 50]
        - CreateFlightGroup: blockers
        - Say: raid_kill
        - Say: raid_chase
    - after: alarm
      unless: sunk
      when: { Time: 90 }
      do:
        - Say: raid_hurry
    - after: alarm
      unless: sunk
      when: { Time: 120 }
      do:
        - RemoveFlightGroup: corvette
        - SetObjective: { corvette: failed }
        - Say: raid_gone
        - EndMission: lost
    - after: sunk
      when: { Distance: { to: [-260000, -40000, -80000], within: 130000 } }
      do:
        - SetRescueProbabilities: [45, 30, 25]
        - Say: raid_close
    - after: sunk
      when: { Distance: { to: [-260000, -40000, -80000], within: 15000 } }
      do:
        - SetWaypoint: null
        - SetObjective: { escape: done }
        - Say: raid_won
        - EndMission: won
