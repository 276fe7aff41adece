title: The Boneyard
tagline: Something in the old fleet is still moving.
briefing:
  - Two fleets died here, forty years ago, and the Halcyon has to go between them at a walk. Shrike is in there, in a stolen Naginata. He cloaks, he picks his moment, and he goes home to be mended whenever he is scratched. She cannot cross until he is gone.
  - Three of the wrecks still have charge in their guns. Fly close to each while Wren wakes it. Then go out where he can see you, and bring him back past the turrets. Two doses of flak should finish his cloak.
  - He has lived here for a week, and has had the same idea.
debriefing:
  won:
    - if: { Is: { shrike-aboard: true } }
      text: Shrike is in the brig. He is about fifty, with a cold. He asked why you had done it, and Mother told him to wipe his feet.
    - if: { Is: { shot: true } }
      text: Shrike died in his pod. Wren has logged it, with the time and the range, and has not looked at you since.
    - if: { Is: { shrike-alive: true } }
      text: A collector has Shrike. They will give him another ship, and he knows your voice now.
    - if: { Is: { shrike-alive: false, shrike-aboard: false, shot: false } }
      text: Shrike did not live to be picked up. The Boneyard has one more wreck.
  lost: Shrike is still in there. The Halcyon crossed with every lamp lit and every gun manned, and he opened her up from bow to stern.
  rescued: Mother got to you before he did. She says that it was by about a coat of paint.
  captured: A collector has you. Shrike is said to be annoyed about it.
  killed: Shrike has added you to his count.
  destroyed: You did not see him. Nobody does.
  always:
    - if: { Is: { doses: { atLeast: 1 } } }
      text: The old guns have gone quiet again. Sandoval says that they were laid by people who would have liked this.
sky:
  nebula: 6
  sun: [-0.7, -0.2, 0.7]
  planet: { kind: moon, toward: [0.4, 0.3, 1], degrees: 36 }

variables:
  # How often the wrecks have caught him.
  doses: 0
  # He keeps away, makes his passes, or follows the player in plain sight.
  mood: away
  shot: false
  shrike-aboard: false

space:
  fate: played
  player: { launch: { from: halcyon } }
  points:
    constance: [-50000, -24000, 170000]
    open-ground: [-150000, -30000, 230000]
    patience: [150000, -20000, 340000]
    the-gap: [260000, -30000, 280000]
    old-glory: [-20000, -26000, 470000]
    far-side: [-130000, -40000, 540000]
  flights:
    halcyon: { type: reliant, at: [0, 0, 0] }
    wing: { squadron: true, launch: { from: halcyon } }
    goodnight: { type: nanny, at: [30000, 20000, 290000], order: { hold: true } }
    first-wreck:
      type: sherman
      side: neutral
      callsigns: [Constance]
      armour: 0.3
      from: constance
      at: [0, 24000, 0]
    second-wreck:
      type: badanov
      side: neutral
      callsigns: [Patience]
      armour: 0.3
      from: patience
      at: [0, 24000, 0]
      facing: [1, 0.2, 0.4]
      torpedoes: 0
    third-wreck:
      type: sherman
      side: neutral
      callsigns: [Old Glory]
      armour: 0.3
      from: old-glory
      at: [0, 24000, 0]
      facing: [1, 0.3, 1]
    hulks:
      type: kurgan
      side: neutral
      callsigns: [Wreck, Wreck, Wreck, Wreck]
      armour: 0.3
      from: patience
      at: [-90000, 70000, 0]
      count: 4
      scatter: 60000
      facing: [1, 0.6, 0]
    hunter:
      type: naginata
      side: hostile
      callsigns: [Shrike]
      pilot: ace
      ejects: true
      pods: ignore
      from: open-ground
      at: [0, 0, 0]
      late: true
      order: { hold: true }
    hounds:
      type: sabre
      count: 3
      pilot: rookie
      pods: ignore
      from: player
      at: [-30000, -25000, 80000]
      facing: [0, 0, -1]
      late: true
      jumpIn: true
      order: { attack: anyone }
    mastiffs:
      type: lagg
      count: 3
      pilot: rookie
      pods: ignore
      from: player
      at: [50000, 30000, 70000]
      facing: [-1, 0, -1]
      late: true
      jumpIn: true
      order: { attack: anyone }
    breakers:
      type: kamov
      count: 2
      torpedoes: 1
      pods: ignore
      from: old-glory
      at: [110000, -20000, 150000]
      facing: [-1, 0, -1]
      late: true
      jumpIn: true
      order: { attack: third-wreck }
    collector:
      type: antanov
      pods: ignore
      from: hunter
      at: [-60000, -20000, 170000]
      facing: [1, 0, -3]
      late: true
      jumpIn: true
      order: { scoop: hunter }
  objectives:
    flak:
      {
        text: "Lure Shrike under the wrecks' guns ({doses} of 2)",
        kind: secondary,
        done: { Is: { doses: 2 } },
      }
    ace: { text: Shoot Shrike down, done: { Destroyed: { flight: hunter } } }
    mercy: { text: Bring Shrike in alive, kind: hidden, done: { Is: { shrike-aboard: true } } }
  triggers:
    - do:
        - SetInvulnerability: { flight: halcyon, on: true }
        - SetInvulnerability: { flight: goodnight, on: true }
        - SetTargetable: { flight: goodnight, on: false }
        - SetInvulnerability: [[first-wreck, third-wreck, hulks], 2]
        - DisableLights: [[first-wreck, second-wreck, third-wreck, hulks], true]
        - CreateFlightGroup: hunter
        - SetInvulnerability: { flight: hunter, on: true }
        - DisableMissiles: [hunter, true]
        - Cloak: [hunter, true]

    # One pass: in under the cloak, a few seconds of fire, and away to be mended.
    - name: pass
      when: { Is: { mood: passes }, Time: 14 }
      repeat: true
      do:
        - SetAI: { flight: hunter, order: { attack: player } }
        - Cloak: [hunter, true]
        - WaitFor: { any: [{ Distance: { to: hunter, within: 30000 } }, { Time: 15 }] }
        - Cloak: [hunter, false]
        - Wait: 6
        - if: { Is: { mood: passes } }
          do:
            - &vanish
              if: { Flying: { flight: hunter } }
              do:
                - SetAI: { flight: hunter, order: { RunAway: player } }
                - Cloak: [hunter, true]
                - Repair: hunter

    # The Constance: how it is meant to go.
    - name: first
      when: { Launched: player }
      do:
        - SetWaypoint: { label: Constance, at: constance }
        - Talk:
            - control: The first wreck is the Constance. Get close, and I will talk to her.
            - {
                sprat: Are there still people in them?,
                magpie: Forty years and nobody has stripped them. I could cry.,
              }
            - shrike: There you are. No, do not look round.
        - Set: { mood: passes }
        - WaitFor: { any: [{ Distance: { to: constance, within: 20000 } }, { Time: 60 }] }
        - SendWave: hounds
        - SetWaypoint: { label: Constance, at: first-wreck }
        - Talk: { control: She is answering. Slowly. Keep his hounds busy while she warms up. }
        - &hounded
          WaitFor: { any: [{ Flying: { flight: [hounds, mastiffs], atMost: 0 }, Time: 20 }, { Time: 70 }] }
        - SendWave: mastiffs
        - Talk:
            - control: Half charge. Heavy fighters, coming up through her ribs.
            - shrike: What are you doing to that poor ship?
        - *hounded
        - SetHostile: [first-wreck, false]
        - DisableLights: [first-wreck, false]
        - SetWaypoint: { label: Open ground, at: open-ground }
        - Talk: { control: She is awake. Go out to the open ground and look lost. }
        - WaitFor: { any: [{ Distance: { to: open-ground, within: 25000 } }, { Time: 45 }] }
        - &follow
          if: { Flying: { flight: player } }
          do:
            - Set: { mood: follows }
            - SetAI: { flight: hunter, order: { attack: player } }
            - Cloak: [hunter, false]
        - SetWaypoint: { label: Constance, at: constance }
        - Talk: { control: He is on you. Do not fight him. Run for the guns. }
        - WaitFor:
            { any: [{ Event: { name: ShotAt, flight: hunter, by: first-wreck, count: 3 } }, { Time: 45 }] }
        - if: { Event: { name: ShotAt, flight: hunter, by: first-wreck, count: 3 } }
          do:
            - Add: { doses: 1 }
            - Talk: { shrike: Oh. That is rude. That ship is dead. }
          else:
            - Talk: { control: He would not go near her. That was all the charge she had. }
        - Set: { mood: away }
        - *vanish
        - DisableGuns: [first-wreck, true]
        - DisableLights: [first-wreck, true]

    # The Patience: he got there first.
    - name: second
      after: first
      do:
        - Repair: player
        - Repair: wing
        - Checkpoint: The Patience
        - SetWaypoint: { label: Patience, at: patience }
        - Talk: { control: The Patience next. She was one of theirs. }
        - WaitFor: { any: [{ Distance: { to: patience, within: 140000 } }, { Time: 30 }] }
        - SendWave: hounds
        - Set: { mood: passes }
        - SetWaypoint: { label: Hounds, at: hounds }
        - Talk: { control: Three more in the way. They are not trying very hard. I do not like it. }
        - *hounded
        - Set: { mood: away }
        - *vanish
        - SetWaypoint: { label: Patience, at: patience }
        - WaitFor: { any: [{ Distance: { to: patience, within: 45000 } }, { Time: 60 }] }
        - SetHostile: [second-wreck, true]
        - DisableLights: [second-wreck, false]
        - DisableMissiles: [second-wreck, true]
        - SetWaypoint: { label: Radar, at: second-wreck, component: other }
        - Hint: Pick out her radar with {next-component}. Keep turning, and her turrets will miss.
        - Talk:
            - control: She is awake already. I did not do that. Break!
            - shrike: It was such a good idea. I had it on Tuesday.
            - control: He is steering her guns through the radar. Shoot it off and she is mine.
        - WaitFor:
            { any: [{ ComponentsDestroyed: { flight: second-wreck, component: other } }, { Time: 80 }] }
        - Hint: null
        - SetInvulnerability: { flight: second-wreck, on: true }
        - if: { ComponentsDestroyed: { flight: second-wreck, component: other } }
          do:
            - SetHostile: [second-wreck, false]
            - DisableGuns: [second-wreck, true]
            - SendWave: hounds
            - SendWave: mastiffs
            - SetWaypoint: { label: Hounds, at: hounds }
            - Talk: { control: She is changing her mind. Keep these six away from her until she has. }
            - *hounded
            - DisableGuns: [second-wreck, false]
            - SetWaypoint: { label: The gap, at: the-gap }
            - Talk: { control: I have her. He thinks that she is only dead. Go out to the gap and fetch him. }
            - WaitFor: { any: [{ Distance: { to: the-gap, within: 25000 } }, { Time: 45 }] }
            - *follow
            - SetWaypoint: { label: Patience, at: patience }
            - WaitFor:
                {
                  any:
                    [{ Event: { name: ShotAt, flight: hunter, by: second-wreck, count: 3 } }, { Time: 45 }],
                }
        - if: { Event: { name: ShotAt, flight: hunter, by: second-wreck, count: 3 } }
          do:
            - Add: { doses: 1 }
            - Talk: { shrike: That was mine. I had made that mine. }
          else:
            - Talk: { control: The Patience is flat. He got clear. }
        - Set: { mood: away }
        - *vanish
        - DisableGuns: [second-wreck, true]
        - DisableLights: [second-wreck, true]
        - SetHostile: [second-wreck, false]

    # The Old Glory: the last guns, and he knows it.
    - name: third
      after: second
      do:
        - Repair: player
        - Repair: wing
        - Checkpoint: The Old Glory
        - SetWaypoint: { label: Old Glory, at: old-glory }
        - Talk:
            - control: One wreck left, the Old Glory.
            - { tinder: One more. Stay in pairs., harrow: Third time unlucky. I have a feeling. }
        - WaitFor: { any: [{ Distance: { to: old-glory, within: 30000 } }, { Time: 60 }] }
        - SetHostile: [third-wreck, false]
        - DisableGuns: [third-wreck, true]
        - SendWave: hounds
        - CreateFlightGroup: breakers
        - Set: { mood: passes }
        - SetWaypoint: { label: Bombers, at: breakers }
        - Talk: { control: Bombers. He means to break her before she wakes. One torpedo will do it. }
        - Wait: 35
        - SendWave: breakers
        - Set: { mood: away }
        - *vanish
        - Talk: { control: Two more bombers. She needs another half minute. }
        - WaitFor:
            any:
              - {
                  Flying: { flight: [hounds, mastiffs, breakers], atMost: 0 },
                  Torpedoes: { at: third-wreck, inbound: false },
                }
              - Time: 80
        - if: { Torpedoed: { flight: third-wreck } }
          do:
            - Talk: { control: The Old Glory has stopped answering. }
          else:
            - DisableGuns: [third-wreck, false]
            - DisableLights: [third-wreck, false]
            - SetWaypoint: { label: Far side, at: far-side }
            - Talk: { control: "She is awake. Once more, Lead. Out, and back." }
            - WaitFor: { any: [{ Distance: { to: far-side, within: 25000 } }, { Time: 45 }] }
            - *follow
            - SetWaypoint: { label: Old Glory, at: old-glory }
            - WaitFor:
                {
                  any: [{ Event: { name: ShotAt, flight: hunter, by: third-wreck, count: 3 } }, { Time: 45 }],
                }
            - if: { Event: { name: ShotAt, flight: hunter, by: third-wreck, count: 3 } }
              do:
                - Add: { doses: 1 }
        - DisableGuns: [third-wreck, true]
    - name: duel
      after: third
      do:
        - SetWaypoint: { label: Shrike, at: hunter }
        - Repair: player
        - Repair: wing
        - Checkpoint: Shrike
        - if: { Is: { doses: { atLeast: 2 } } }
          do:
            - Stop: pass
            - Repair: hunter
            - SetAI: { flight: hunter, order: { attack: player } }
            - Cloak: [hunter, false]
            - DisableMissiles: [hunter, false]
            - SendWave: hounds
            - Talk:
                - control: His cloak is burning. He cannot hide and he cannot go home.
                - shrike: Well. I used to be good at this part too.
                - juno: Everybody stay out of it. No, all right. Everybody help.
          else:
            - Set: { mood: passes }
            - Talk: { control: He still has his cloak. You will have a few seconds on each pass. }
        - SetInvulnerability: { flight: hunter, on: false }
        - Wait: 100
        - JumpOut: { flight: hunter }
        - Talk: { shrike: This has been lovely. I have a carrier to see to. }
        - WaitFor: { any: [{ JumpedOut: hunter }, { Time: 20 }] }
        - SetObjective: { ace: failed }

    # His pod.
    - name: beaten
      when: { Destroyed: { flight: hunter } }
      do:
        - Stop: [duel, pass]
        - Set: { shrike-alive: false }
        - Wait: 4
        - SetWaypoint: { label: Shrike's pod, at: hunter }
        - Checkpoint: His pod
        - Talk:
            - control: He has ejected. The pod is in front of you, Lead.
            - shrike: Go on. It is very easy. They do not even move.
            - { latch: Not a pod., deacon: I have no advice. I only ask you to be slow about it. }
        - if: { not: { Gone: hunter } }
          do:
            - Hint: Pick a reply. Or you have guns.
            - Ask:
                replies:
                  - text: Mother, there is one more to fetch.
                    do:
                      - SetAI: { flight: goodnight, order: { scoop: hunter } }
                      - Talk: { nanny: "Him? Oh, very well. He can ride with the mops." }
                  - text: Let his own people come for him.
                    do:
                      - Talk: { shrike: They will. I am expensive. }
            - Hint: null
            - CreateFlightGroup: collector
            - SendWave: hounds
            - SetWaypoint: { label: Collector, at: collector }
            - Talk: { control: "A collector, with an escort. They want him back." }
        - WaitFor: { any: [{ Gone: hunter }, { Time: 100 }] }
        - if: { any: [{ ObjectScooped: { flight: collector, pod: hunter } }, { not: { Gone: hunter } }] }
          do:
            - Set: { shrike-alive: true }
        - JumpOut: { flight: collector }
        - WaitFor: { any: [{ Flying: { flight: hounds, atMost: 0 } }, { Time: 45 }] }
    - when: { ObjectScooped: { flight: goodnight, pod: hunter } }
      do:
        - Set: { shrike-aboard: true }
        - Talk: { nanny: Got him. He is smaller than I expected. }
    - after: third
      when: { Pilots: { flight: hunter, are: dead }, Ejected: { flight: hunter } }
      do:
        - Set: { shot: true }
    - name: over
      when: { any: [{ Fired: settled }, { Objective: { ace: failed } }] }
      do:
        - JumpOut: { flight: hounds }
        - JumpOut: { flight: mastiffs }
        - WaitFor: { any: [{ Pilots: { flight: [player, wing], are: adrift, atMost: 0 } }, { Time: 60 }] }
        - if: { Objective: { ace: done } }
          do:
            - Talk: { captain: "Ahead slow, Wren. And dip the lamps as we pass the Constance." }
            - EndMission: won
          else:
            - Talk: { captain: We shall have to cross with him in there. Come in. }
            - EndMission: lost
    - name: settled
      after: beaten
      do: []
