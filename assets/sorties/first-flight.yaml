title: First Flight
tagline: Learn to fly, to shoot, and to leave.
order: 1
practice: true
briefing: |
  Welcome to the Reliant. Your instructor will talk you through the throttle, the stick and the guns, and then let a captured Sabre off its leash.
  Your trainer is the oldest airframe on the ship, and the deck crew have asked us not to bring it back. The last lesson is the ejection. Moose, in the back seat, has done it four times.
debriefing:
  rescued: You flew, you fought and you got out in time. That is the whole trade. You are on the roster from tomorrow.
  destroyed: When the cockpit turns red you have four seconds, six at best. The ship can be replaced. Fly it again, and pull the handle.
  lost: The Reliant is one of ours. Fly it again, and shoot what the instructor points at.
sky:
  nebula: 2
  sun: [0.8, -0.45, -0.3]
  planet: { kind: ocean, toward: [0.35, 0.45, 1], degrees: 62 }

lines:
  first_welcome:
    { speaker: instructor, text: "Good morning, cadet. Open the throttle, and let's see you move." }
  first_steer: { speaker: instructor, text: "Good. Now steer for the marker. Small movements." }
  first_burn: { speaker: instructor, text: "The next one is a long way off. Light the afterburner." }
  first_guns: { speaker: instructor, text: "Three hulks ahead. Pick one, close in, and shoot it." }
  first_hit: { speaker: instructor, text: "That's the way. Two more." }
  first_live:
    {
      speaker: instructor,
      text: "This one moves, and it shoots back. Aim at the lead marker, not at the ship.",
    }
  first_done: { speaker: instructor, text: "Nicely done. One lesson left, and I am sorry about this." }
  first_smell: { speaker: moose, text: "Do you smell something burning?" }
  first_hold: { speaker: instructor, text: "Cease fire! That is our carrier!" }

space:
  odds: [100, 0, 0]
  flights:
    carrier: { type: reliant, callsigns: [Reliant], at: [-42000, 9000, 52000], facing: [0.35, 0, 1] }
    hulks:
      type: kamov
      count: 3
      side: hostile
      callsigns: [Hulk 1, Hulk 2, Hulk 3]
      at: [95000, -12000, 275000]
      facing: [1, 0, 0.3]
      scatter: 14000
      armour: 0.25
      late: true
      order: { hold: true }
    sparring:
      type: sabre
      callsigns: [Captured Sabre]
      pilot: 1
      from: player
      at: [10000, -8000, 70000]
      facing: [0, 0, -1]
      late: true
      order: { attack: player }
  objectives:
    markers: { text: Fly through both markers }
    hulks: { text: Destroy the three hulks, late: true }
    sabre: { text: Shoot down the Sabre, late: true }
    eject: { text: Eject and be picked up, late: true }
  triggers:
    - do:
        - DisableEject: true
        - SetInvulnerability: { flight: player, on: true }
        - Say: first_welcome
        - Hint: "Hold {accelerate} to open the throttle, and {decelerate} to close it."
    - name: moving
      when: { Time: 1, Pressed: [accelerate, thrust, full-throttle, throttle, afterburner] }
      do:
        - Say: first_steer
        - Hint: "Steer with {pitch} and {yaw}, and roll with {roll}. Fly to the marker."
        - SetWaypoint: { label: Marker 1, at: [25000, -15000, 80000] }
    - name: marker
      after: moving
      when: { Distance: { to: [25000, -15000, 80000], within: 12000 } }
      do:
        - Say: first_burn
        - Hint: "Hold {afterburner} for twice the speed. It burns fuel."
        - SetWaypoint: { label: Marker 2, at: [80000, -10000, 210000] }
    - name: range
      after: marker
      when: { Distance: { to: [80000, -10000, 210000], within: 16000 } }
      do:
        - SetWaypoint: null
        - SetObjective: { markers: done, hulks: open }
        - CreateFlightGroup: hulks
        - Say: first_guns
        - Hint: "{nearest-enemy} picks the nearest enemy, and {fire} fires. Slow down to stay on it."
    - when: { Destroyed: { flight: hulks, count: 1 } }
      do:
        - Say: first_hit
        - Hint: "Keep a target ahead until the lock closes, and {launch-missile} launches a missile."
    - name: live
      when: { Destroyed: { flight: hulks } }
      do:
        - SetObjective: { hulks: done, sabre: open }
        - CreateFlightGroup: sparring
        - Say: first_live
        - Hint: "Shoot at the lead marker. {match-speed} matches your target's speed."
    - name: passed
      when: { Destroyed: { flight: sparring } }
      do:
        - SetObjective: { sabre: done }
        - Hint: null
        - Say: first_done
        - Say: first_smell
    - name: doomed
      after: passed
      when: { Time: 8 }
      do:
        - SetObjective: { eject: open }
        - DisableEject: false
        - SetInvulnerability: { flight: player, on: false }
        - DestroyFlightGroup: player
        - Hint: "Press {eject} to eject. Now!"
    - when: { Fate: rescued }
      do:
        - SetObjective: { eject: done }
    - when: { Damaged: { flight: carrier, below: 0.9 } }
      unless: passed
      do:
        - Say: first_hold
        - EndMission: lost
