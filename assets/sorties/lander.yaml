title: Lander
tagline: Fly the pod on its belly thruster, and bring it back in one piece
order: 60
briefing: |
  Every pilot in the squadron qualifies on the pod. You start on the pad with three of them.
  Thrust lifts you, and leaning takes you somewhere. Let go of the stick and the stabiliser leans against your drift. Your shadow lies straight below you, so watch it to judge your height.
  Shoot anything that stands on the range for 20 points. Each bullet costs one. From 800 points rocks begin to fall, and later on gravity grows.
  Only the pad is safe to land on, and it refuels you. Land there with 1500 points to qualify.
debriefing:
  won: Fifteen hundred points and a pod that can fly again. You are qualified, for what we hope you never need.
  lost: Three pods, three craters. Keep the speed gauge below its mark before your feet touch, and stay above the treetops.
sky:
  nebula: 2
  sun: [0.9, -0.42, -0.05]
  planet: { kind: gas, toward: [-0.35, -0.16, 1], degrees: 30 }
surface:
  winningScore: 1500
