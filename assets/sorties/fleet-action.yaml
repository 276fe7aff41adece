title: Fleet Action
tagline: Open a cruiser up for the bombers. Then get home before theirs do.
order: 6
briefing: |
  The cruiser Badanov is one jump out, with nothing but her own fighters for company. Your guns will not scratch her hull. Torpedoes will, if the bombers live to launch them.
  Shoot off her shield generator, on her back toward the stern. Then take six of her turrets, and Hammer flight will do the rest. Keep turning under her guns: they hit whatever flies straight. You have four minutes before her drive is charged.
  This leaves the Reliant with no cover. Keep some missiles for the way home.
debriefing:
  won:
    - One cruiser in two pieces, and a deck to come home to.
    - if: { Pilots: { flight: hammer, are: flying } }
      text: Hammer flight is claiming the kill, and buying your drinks.
  lost: We have the worst of the trade, and the fleet is falling back.
  rescued: You spent the rest of it in a nanny ship's sick bay.
  captured:
    - if: { Fired: sunk }
      text: The Antanov got to you first. Her captain had friends aboard the Badanov.
      else: The Antanov got to you first.
  killed: There was too much going on for anyone to reach one small pod.
  destroyed: You stayed with the ship when you could have left it.
  always:
    - if: { Fired: sunk, not: { Outcome: won } }
      text: The Badanov is in two pieces.
    - if: { Fired: escaped }
      text: The Badanov jumped away, and will be repaired.
    - if: { Fired: homeless }
      text: The Reliant is lost.
sky:
  nebula: 1
  sun: [-0.7, -0.6, -0.35]
  planet: { kind: gas, toward: [0.75, 0.3, 1], degrees: 50 }

lines:
  fleet_out: { speaker: control, text: "Alpha, you are clear of the ship. Jump when ready." }
  fleet_sighted:
    { speaker: bandit, text: "There she is. Shield generator first. It is on her back, toward the stern." }
  fleet_alarm: { speaker: enemy, text: "Fighters only? Gun crews, enjoy yourselves." }
  fleet_shields: { speaker: moose, text: "Her shields are down! Now the turrets. Six will open a lane." }
  fleet_half: { speaker: moose, text: "That is three turrets gone. Keep at them." }
  fleet_hurry: { speaker: moose, text: "Her jump drive is charging. We have one minute." }
  fleet_hammer: { speaker: diceman, text: "Hammer flight, jumping in. Keep their fighters off my tail." }
  fleet_scramble: { speaker: moose, text: "She is launching fighters. They want the bombers." }
  fleet_struck: { speaker: moose, text: "That is a hit! Two more like it will break her back." }
  fleet_sunk: { speaker: moose, text: "She is going up! Stay well clear, and enjoy the view." }
  fleet_escaped: { speaker: moose, text: "She has jumped. That was our one chance at her." }
  fleet_recall: { speaker: control, text: "Alpha, we have bombers closing on the Reliant. Jump home, now!" }
  fleet_home:
    { speaker: control, text: "Bombers, dead ahead of you. Four torpedoes will finish us, so stop them." }
  fleet_second: { speaker: control, text: "Second group, low on the other side. They have an escort." }
  fleet_hit: { speaker: control, text: "Torpedo hit! We have fires on three decks." }
  fleet_last: { speaker: control, text: "The hull is giving way. We cannot take another!" }
  fleet_lost: { speaker: moose, text: "The Reliant is breaking up. We have nowhere to land." }
  fleet_clear:
    { speaker: control, text: "Our scopes are clear. Thank you, Alpha. Call in when you want to land." }

space:
  odds: [85, 10, 5]
  player: { launch: { from: carrier } }
  flights:
    carrier: { type: reliant, callsigns: [Reliant], at: [0, 0, 0] }
    wing: { type: predator, count: 2, wing: true, callsigns: [Bandit, Viper], launch: { from: carrier } }
    cruiser:
      type: badanov
      callsigns: [Badanov]
      at: [0, 0, 2000000]
      facing: [1, 0, 0.3]
      late: true
      order: { fly: { to: [900000, 0, 2270000], throttle: 0.3 } }
    patrol:
      type: sabre
      count: 2
      pilot: rookie
      from: cruiser
      at: [25000, -18000, -10000]
      facing: [0, 0, -1]
      late: true
      order: { attack: wing }
    hammer:
      type: hades
      count: 3
      callsigns: [Diceman, Hammer 2, Hammer 3]
      torpedoes: 4
      from: cruiser
      at: [20000, -25000, -105000]
      jumpIn: true
      late: true
      order: { attack: cruiser }
    scramble: { type: sabre, count: 3, launch: { from: cruiser }, late: true, order: { attack: hammer } }
    raiders-1:
      type: kamov
      count: 4
      at: [-60000, -20000, 135000]
      facing: [6, 2, -13]
      jumpIn: true
      late: true
      order: { attack: carrier }
    raiders-2:
      type: kamov
      count: 5
      at: [120000, 40000, 70000]
      facing: [-12, -4, -7]
      jumpIn: true
      late: true
      order: { attack: carrier }
    cover:
      type: sabre
      count: 2
      at: [112000, 30000, 65000]
      facing: [-12, -4, -7]
      jumpIn: true
      late: true
      order: { attack: anyone }
  objectives:
    generator: { text: Shoot off her shield generator }
    turrets: { text: Shoot off six of her turrets }
    cruiser: { text: Cover the bombers, late: true }
    carrier: { text: Keep torpedoes off the Reliant, late: true }
    land: { text: Land on the Reliant, late: true }
  triggers:
    - when: { Launched: wing }
      do:
        - Say: fleet_out
        - ReadyJump: { at: [-12000, -22000, 1905000], facing: [0.1, 0.2, 1] }
    - name: away
      when: { JumpedOut: player }
      do:
        - CreateFlightGroup: cruiser
    - name: there
      after: away
      when: { JumpedIn: player }
      do:
        - CreateFlightGroup: patrol
        - SetRescueProbabilities: [45, 35, 20]
        - SetWaypoint: { label: Generator, at: cruiser, component: shield-generator }
        - Checkpoint: The cruiser
        - Say: fleet_sighted
        - Say: fleet_alarm
        - Hint: "Target the cruiser with {target-ahead}, then pick out her generator with {next-component}."
    - after: there
      when: { Pressed: [next-component, previous-component] }
      unless: unshielded
      do:
        - Hint: "{attack-my-target} sends your wing after the same part."

    # The cruiser
    - name: unshielded
      when: { ComponentsDestroyed: { flight: cruiser, component: shield-generator } }
      do:
        - SetObjective: { generator: done }
        - Hint: null
    - name: disarmed
      when: { ComponentsDestroyed: { flight: cruiser, component: turret, count: 6 } }
      do:
        - SetObjective: { turrets: done }
    - name: at-the-guns
      after: unshielded
      unless: disarmed
      do:
        - SetWaypoint: { label: Turret, at: cruiser, component: turret }
        - Say: fleet_shields
    - after: at-the-guns
      unless: disarmed
      when: { ComponentsDestroyed: { flight: cruiser, component: turret, count: 3 } }
      do:
        - Say: fleet_half
    - name: open
      after: [unshielded, disarmed]
      unless: too-slow
      do:
        - SetObjective: { cruiser: open }
        - CreateFlightGroup: hammer
        - SetWaypoint: { label: Bombers, at: hammer }
        - Say: fleet_hammer
    - after: open
      when: { Time: 2 }
      do:
        - CreateFlightGroup: scramble
    - unless: sunk
      when: { Launched: scramble }
      do:
        - Say: fleet_scramble
    - unless: sunk
      when: { Torpedoed: { flight: cruiser } }
      do:
        - Say: fleet_struck
    - name: sunk
      when: { Destroyed: { flight: cruiser } }
      do:
        - SetObjective: { cruiser: done }
        - SetWaypoint: null
        - SetRescueProbabilities: [75, 15, 10]
        - JumpOut: { flight: hammer }
        - Say: fleet_sunk

    # She gets away if the wing is too slow, or if the bombers die or miss.
    - after: there
      unless: open
      when: { Time: 180 }
      do:
        - Say: fleet_hurry
    - name: too-slow
      after: there
      unless: open
      when: { Time: 240 }
      do:
        - JumpOut: { flight: cruiser }
    - name: no-bombers
      unless: sunk
      when: { Destroyed: { flight: hammer }, Torpedoes: { at: cruiser, inbound: false } }
      do:
        - JumpOut: { flight: cruiser }
    - after: open
      unless: [sunk, no-bombers]
      when: { Time: 90, Torpedoes: { at: cruiser, inbound: false } }
      do:
        - JumpOut: { flight: cruiser }
    - name: escaped
      when: { JumpedOut: cruiser }
      do:
        - SetObjective: { cruiser: failed }
        - SetWaypoint: null
        - Hint: null
        - Say: fleet_escaped
        - EndMission: lost

    # The carrier
    - name: recall
      after: sunk
      when: { Time: 12 }
      do:
        - SetObjective: { carrier: open }
        - Say: fleet_recall
        - ReadyJump: { from: carrier, at: [-14000, -14000, 20000], facing: [-4, -0.5, 11] }
    - name: home
      after: recall
      when: { JumpedIn: player }
      do:
        - RemoveFlightGroup: patrol
        - RemoveFlightGroup: scramble
        - CreateFlightGroup: raiders-1
        - SetRescueProbabilities: [85, 10, 5]
        - SetWaypoint: { label: Bombers, at: raiders-1 }
        - Say: fleet_home
        - Checkpoint: The Reliant
    - name: second
      after: home
      when: { Time: 30 }
      do:
        - CreateFlightGroup: raiders-2
        - CreateFlightGroup: cover
        - SetWaypoint: { label: Bombers, at: raiders-2 }
        - Say: fleet_second
    - when: { Torpedoed: { flight: carrier } }
      do:
        - Say: fleet_hit
    - unless: homeless
      when: { Torpedoed: { flight: carrier, count: 3 } }
      do:
        - Say: fleet_last
    - name: homeless
      when: { Destroyed: { flight: carrier } }
      do:
        - SetObjective: { carrier: failed }
        - Say: fleet_lost
    - after: homeless
      when: { Time: 5 }
      do:
        - EndMission: lost
    - name: safe
      after: second
      unless: homeless
      when:
        Destroyed: { flight: [raiders-1, raiders-2] }
        Torpedoes: { at: carrier, inbound: false }
      do:
        - SetObjective: { carrier: done, land: open }
        - JumpOut: { flight: cover }
        - SetWaypoint: { label: Reliant, at: carrier }
        - Say: fleet_clear
        - ClearToLand: { on: carrier }
    - after: safe
      when: { Landed: player }
      do:
        - SetObjective: { land: done }
