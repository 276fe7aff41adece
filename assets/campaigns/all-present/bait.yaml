title: Bait
tagline: Varga knows that we come for pods. We know that he does too.
briefing:
  - Varga leaves a collector near every fight, because sooner or later it gets a pilot. Its hold has other squadrons' people in it, and its charts know where the Tithe is. The deck crew have built you some fighters out of the Boneyard, so that nobody minds losing one.
  - Pick a fight with his patrol. Then send the wing to hide, run for the Snare as if you were hurt, and eject. When the collector comes, the wing cripples it. Mother will bring you in, and there is another ship waiting.
  - The charts can only be read from inside. A collector jumps twenty-five seconds after it shuts its door, so think about who is in your wing.
debriefing:
  won: The collector is tied up alongside. There were nineteen pilots in her hold, and a crew of six who have asked not to be sent back.
  lost:
    - if: { Is: { stage: refused } }
      text: The collector would not come for a pilot who still had a ship. Nobody blames you, and those who have been collected least of all.
    - if: { Destroyed: { flight: collector } }
      text: The collector broke up with her hold still locked. Wren has asked the Directorate for the names, and has had no answer.
    - if: { Is: { stage: missed } }
      text: The collector got away whole, and Varga has sent his compliments on the idea.
  rescued: You stayed aboard, and the end of it went on without you.
  captured: The trap worked, in that the collector came. It has jumped, and you are in it.
  killed: It was a good plan, and it needed somebody to sit in the pod.
  destroyed: The ship was meant to be lost. You were not.
  always:
    - if: { Is: { charts: true } }
      text: From inside her hold, the pod's radio heard her plot a jump. Wren now knows where the Tithe is.
    - if: { Is: { charts: false }, Fired: prize }
      text: Her master had time to burn his charts.
sky:
  nebula: 6
  sun: [0.3, -0.7, -0.6]
  planet: { kind: moon, toward: [-0.8, 0.2, 1], degrees: 24 }

variables:
  stage: fight
  # Whether the wing waits until the pod is inside.
  deep: false
  charts: false

space:
  fate: played
  spares: 2
  player: { launch: { from: halcyon } }
  points:
    patrol-line: [-70000, -10000, 330000]
    hide: [112000, 0, 190000]
  areas:
    snare: { at: [80000, 0, 190000], radius: 22000 }
  flights:
    halcyon: { type: reliant, at: [0, 0, 0] }
    wing: { squadron: true, launch: { from: halcyon } }
    # Somebody has to spring the trap.
    volunteers:
      {
        type: predator,
        count: 2,
        wing: true,
        callsigns: [Deck 1, Deck 2],
        launch: { from: halcyon },
        late: true,
      }
    goodnight: { type: nanny, at: [60000, 10000, 90000], order: { hold: true } }
    hulk:
      {
        type: reliant,
        side: neutral,
        callsigns: [Wreck],
        armour: 0.1,
        at: [135000, 24000, 215000],
        facing: [1, 0.3, 1],
      }
    debris: { type: asteroid, count: 10, at: [200000, 0, 260000], scatter: 70000 }
    patrol:
      type: sabre
      waves: [3, 3, 3, 3, 3]
      pilot: rookie
      pods: ignore
      from: patrol-line
      at: [-20000, -10000, 60000]
      facing: [0, 0, -1]
      late: true
      jumpIn: true
      order: { attack: anyone }
    witnesses:
      type: sabre
      count: 2
      pods: ignore
      from: player
      at: [-30000, -10000, 45000]
      facing: [1, 0, -1]
      late: true
      jumpIn: true
      order: { attack: player }
    collector:
      type: antanov
      armour: 0.88
      from: player
      at: [-30000, -15000, 150000]
      facing: [1, 0, -4]
      late: true
      jumpIn: true
      order: { Fly: player }
    cleaners:
      type: sabre
      waves: [2, 3, 3, 3]
      pilot: rookie
      pods: ignore
      from: collector
      at: [-60000, -25000, 110000]
      facing: [1, 0, -2]
      late: true
      jumpIn: true
      order: { attack: collector }
    corvette:
      type: kurgan
      callsigns: [Discretion]
      from: collector
      at: [60000, -10000, 210000]
      facing: [-1, 0, -3]
      late: true
      jumpIn: true
      order: { attack: collector }
    screen:
      type: lagg
      waves: [2, 2]
      pilot: rookie
      pods: ignore
      from: corvette
      at: [12000, -14000, -10000]
      facing: [0, 0, -1]
      late: true
      jumpIn: true
      order: { attack: player }
  objectives:
    noticed: { text: Get the patrol's attention, kind: secondary }
    trap: { text: "Eject at the Snare, and cripple the collector" }
    chart:
      { text: Hear her plot a jump from inside, kind: secondary, late: true, done: { Is: { charts: true } } }
    prize: { text: Keep the collector alive, late: true, failed: { Destroyed: { flight: collector } } }
  triggers:
    - do:
        - SetInvulnerability: { flight: halcyon, on: true }
        - SetInvulnerability: { flight: goodnight, on: true }
        - SetTargetable: { flight: goodnight, on: false }
        - DisableLights: [hulk, true]
        - if: { Is: { wingmen: { atMost: 1 } } }
          do:
            - CreateFlightGroup: volunteers

    # The fight that is meant to be lost.
    - name: fight
      when: { Launched: player }
      do:
        - SetWaypoint: { label: Patrol line, at: patrol-line }
        - Talk:
            - captain: I have never before ordered a pilot to be shot down. I find that I dislike it.
            - magpie: That ship cost me nine washers, Lead. Do not get attached.
            - sprat: So we lose on purpose? How will they tell?
        - WaitFor: { any: [{ Distance: { to: patrol-line, within: 40000 } }, { Time: 60 }] }
        - CreateFlightGroup: patrol
        - SetWaypoint: { label: Patrol, at: patrol }
        - Talk: { control: There is the patrol. Hurt it until it calls for help. }
        - WaitFor: { any: [{ Destroyed: { flight: patrol } }, { Time: 190 }] }
        - SetObjective: { noticed: done }
        - Talk:
            - enemy: Patrol to Commodore. They are all here. Send the collector.
            - control: That will do. Wing, run away. Make it look natural.
            - { juno: I want it noted that I was winning., harrow: At last. Something that I trained for. }
    - name: run
      after: fight
      do:
        - &hide
          if: { Is: { stage: fight } }
          do:
            - Set: { stage: hidden }
            - DoNotDisturb: [[wing, volunteers], true]
            - SetAI: { flight: wing, order: { fly: { to: hide } } }
            - SetAI: { flight: volunteers, order: { fly: { to: hide } } }
            - SetTargetable: { flight: wing, on: false }
            - SetTargetable: { flight: volunteers, on: false }
        - CreateFlightGroup: witnesses
        - SetWaypoint: { label: The Snare, at: snare }
        - Checkpoint: The run to the Snare
        - Talk: { control: Two on your tail. Let them watch. Run for the Snare. }
        - WaitFor: { any: [{ Inside: { area: snare } }, { Time: 75 }] }
    - name: handle
      after: run
      do:
        - Talk:
            { latch: I could not., tinder: We have you in sight. Three breaths. Pull., control: "Now, Lead." }
        - Prompt: eject
    - name: refused
      after: run
      when: { Time: 75 }
      unless: adrift
      do:
        - Stop: handle
        - Set: { stage: refused }
        - Talk: { varga: "A pilot in trouble, circling one spot. No, Captain. I think not." }

    # The pod. Wherever it was ejected, the plan goes on.
    - name: adrift
      when: { Pod: { is: adrift } }
      unless: refused
      do:
        - Stop: [fight, run, handle]
        - *hide
        - DisableEngines: [goodnight, true]
        - SetWaypoint: null
        - JumpOut: { flight: patrol }
        - JumpOut: { flight: witnesses }
        - Hint: Let her find you. {beacon} lights your beacon.
        - Talk:
            - enemy: One pod, and his friends have run. All yours, collector.
            - nanny: I am sitting here with my engines off, looking at a pod. I hope you are all happy.
        - CreateFlightGroup: collector
        - SetInvulnerability: { flight: collector, on: true }
        - Talk: { control: "Here she comes. If you let her take you, I can read her charts. Your call." }
        - Ask:
            within: 12
            replies:
              - text: Hit her as soon as she stops.
                do:
                  - Talk: { captain: Thank you. I had hoped that you would say that. }
              - text: Wait until I am inside.
                do:
                  - Set: { deep: true }
                  - SetObjective: { chart: open }
                  - Talk: { captain: Twenty-five seconds. I shall be counting them too. }
    - name: sprung
      after: adrift
      when:
        any:
          - { Is: { deep: false }, Time: 6 }
          - Pod: { is: captive }
          - Time: 40
      do:
        - Hint: "{cover-me} keeps the wing on her."
        - DoNotDisturb: [[wing, volunteers], false]
        - SetTargetable: { flight: wing, on: true }
        - SetTargetable: { flight: volunteers, on: true }
        - SetAI: { flight: wing, order: { attack: collector } }
        - SetAI: { flight: volunteers, order: { attack: collector } }
        - DisableEngines: [goodnight, false]
        - Talk: { control: "Now, Strays. Now." }
        - WaitFor: { any: [{ Fired: prize }, { Time: 75 }] }
    - name: inside
      when: { Pod: { is: captive }, Is: { deep: true } }
      do:
        - Set: { charts: true, tithe-known: true }
        - Talk: { control: She is plotting. I have it. I have the Tithe. Get Lead out. }
    - name: missed
      after: sprung
      unless: prize
      do:
        - Set: { stage: missed }
        - JumpOut: { flight: collector }
        - Talk: { varga: "That was very nearly clever, Captain. Whose idea was it?" }

    # The prize, and what Varga does about his own people.
    - name: prize
      unless: missed
      when:
        any:
          - Damaged: { flight: collector, below: 0.75 }
          - ComponentsDestroyed: { flight: collector, component: engine, count: 2 }
      do:
        - SetHostile: [collector, false]
        - DoNotDisturb: [collector, true]
        - SetAI: { flight: collector, order: { hold: true } }
        - SetAI: { flight: wing, order: { escort: collector } }
        - SetAI: { flight: volunteers, order: { escort: collector } }
        - DisableEngines: [goodnight, false]
        - SetObjective: { trap: done, prize: open }
        - Hint: Mother takes you to the Halcyon, and {relaunch} launches you again.
        - Talk:
            - enemy: Cease fire. We have struck. There are nineteen of yours in the hold.
            - nanny: I am coming. Stay exactly where you are, you idiot.
            - enemy: Commodore, this is the collector. We are disabled. Is anyone coming?
            - varga: Somebody is coming, Master. I am sorry. You have seen my charts.
        - WaitFor: { any: [{ Pod: { is: relaunched } }, { Time: 80 }] }
    - name: cleaning
      after: prize
      do:
        - Hint: null
        - SetInvulnerability: { flight: collector, on: false }
        - CreateFlightGroup: cleaners
        - SetWaypoint: { label: Collector, at: collector }
        - Talk:
            - control: Fighters. They are firing on their own ship.
            - captain: Then she is one of ours. Keep them off her.
            - deacon: I believe that we have just been handed the moral advantage.
        - WaitFor: { any: [{ Flying: { flight: player } }, { Time: 20 }] }
        - Checkpoint: The prize
        - WaitFor: { any: [{ Destroyed: { flight: cleaners } }, { Time: 140 }] }
        - CreateFlightGroup: corvette
        - CreateFlightGroup: screen
        - SetAI: { flight: wing, order: { attack: anyone } }
        - SetWaypoint: { label: Corvette, at: corvette }
        - Hint: Shoot off her shield generator first. {next-component} picks it out.
        - Talk: { control: A corvette. Sink her before her guns are in range. }
        - WaitFor: { any: [{ Destroyed: { flight: corvette } }, { Time: 200 }] }
        - Hint: null
        - JumpOut: { flight: corvette }
        - SetWaypoint: { label: Collector, at: collector }
        - WaitFor: { any: [{ Destroyed: { flight: [cleaners, screen] } }, { Time: 60 }] }
        - SetObjective: { prize: done }
        - Talk:
            - enemy: Halcyon, why did you come back for us?
            - captain: Habit.
    - name: sunk
      when: { Objective: { prize: failed } }
      do:
        - Stop: cleaning
        - Talk: { control: The collector is gone. Twenty-five aboard. }
    - name: over
      when: { any: [{ Objective: { prize: done } }, { Fired: sunk }, { Fired: missed }, { Fired: refused }] }
      do:
        - Hint: null
        - SetWaypoint: { label: Halcyon, at: halcyon }
        - JumpOut: { flight: cleaners }
        - JumpOut: { flight: screen }
        - JumpOut: { flight: corvette }
        - WaitFor: { any: [{ Pilots: { flight: [player, wing], are: adrift, atMost: 0 } }, { Time: 60 }] }
        - if: { Primaries: done }
          do:
            - EndMission: won
          else:
            - EndMission: lost
