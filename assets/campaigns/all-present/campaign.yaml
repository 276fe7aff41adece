title: All Present
tagline: One old carrier, eight pilots and six jumps to home. Every name is called until it is answered.
places: [Orrin, The Sable Ring, Pell, Candle Station, The Boneyard, The Far Gate]
music: { calm: all-present-calm, combat: all-present-combat, pod: all-present-pod }

variables:
  hull: 100
  fuel: 60
  refugees: 1200
  # The strength of the pursuit.
  varga: 50
  seen: false
  truce: true
  tithe-known: false
  oksa-aboard: false
  shrike-alive: true
  # In the Halcyon's brig. He does not fly again, so shrike-alive is then false.
  shrike-aboard: false
  battery-silenced: false
  # Through the Far Gate.
  home: false

gauges:
  hull: { label: Halcyon's hull, most: 100 }
  fuel: { label: Fuel, most: 100 }
  refugees: { label: Refugees, most: 2000 }
  varga: { label: Varga's strength, most: 100, bad: true }

airframes:
  - { type: predator, count: 4 }
  - { type: naginata, count: 2 }
  - { type: grendel, count: 2 }

missions:
  - sortie: roll-call
    place: Orrin
    wingmen: 2
    with: [tinder, sprat]
    stranded: adrift
    won:
      - Airframes: { type: predator, count: 1 }
        text: The yard's last fighter came aboard with the refugees, still in primer. It is ours now.
    lost:
      - Add: { fuel: -10, varga: 5 }
        text: The Halcyon waited at Orrin for longer than she could afford, and Varga is nearer.
    always:
      - Free: { from: adrift }
        text: Mother went back alone, against orders, and found Latch herself. She is not speaking to anyone.
  - sortie: the-toll
    place: Orrin
    wingmen: 3
    won:
      - Airframes: { type: predator, count: 1 }
        text: The deck crew went over what was left of the picket, and have made a fighter out of it.
    lost:
      - Add: { fuel: -8, varga: 4 }
        text: It took a day's fuel to find the Ladder again.
  - sortie: quiet-hours
    place: The Sable Ring
    wingmen: 2
    lent: naginata
    lost:
      - Set: { seen: true }
        Add: { varga: 4 }
        text: Varga knows which side of the ring we are on, and we know nothing.
  - sortie: powder
    place: The Sable Ring
    if: { Is: { seen: false } }
    wingmen: 3
    lost:
      - Add: { varga: 5, fuel: -5 }
        text: We have shown ourselves, and Varga has doubled his watch.
  - sortie: rude-awakening
    place: The Sable Ring
    if: { Is: { seen: true } }
    wingmen: 4
    won:
      - Add: { varga: -8 }
        Airframes: { type: grendel, count: 1 }
        text: Varga has spent most of his bombers. The deck crew have spent the night among the pieces.
    lost:
      - Add: { refugees: -120, fuel: -6 }
        text: The refugees were berthed along the outer hull, because that was where there was room.
  - sortie: cold-harbour
    place: Pell
    wingmen: 3
    pods: down
    lost:
      - Add: { varga: 4 }
        text: We shall have to ask for fuel at Candle, and Varga knows it.
    always:
      - Airframes: { type: predator, count: 1 }
        text: Mother found a fighter in a shed beside the pad, and brought it up on the lighter.
  - sortie: white-flag
    place: Candle Station
    wingmen: 3
    won:
      - Free: { from: [captured, held], count: 1 }
        text: One of those whom Goodnight brought in was ours. Wren called the name twice, for the pleasure of it.
    lost:
      - Add: { varga: 5 }
        text: Varga has his own pilots back, and gave very little for them.
    always:
      - if: { Is: { truce: true } }
        Add: { fuel: 10 }
        Airframes: { type: predator, count: 1 }
        text: Quill has filled our tanks, and mislaid an impounded fighter on our deck. Candle remains strictly neutral.
  - sortie: the-defector
    place: Candle Station
    if: { Is: { truce: true } }
    wingmen: 3
    won:
      - Set: { oksa-aboard: true, tithe-known: true }
        Add: { varga: -5 }
        text: Oksa has drawn the Tithe's course on the ready room's table, from memory.
    lost:
      - Add: { fuel: -5 }
        text: Wherever the Tithe is, we shall have to learn it some other way.
  - sortie: dead-weight
    place: Candle Station
    if: { Is: { truce: false } }
    wingmen: 3
    won:
      - Add: { fuel: 10 }
        Airframes: { type: naginata, count: 1 }
        text: Candle's people have shared out their fuel, and handed over the harbour's one fighter.
    lost:
      - Add: { varga: 5, fuel: -5 }
        text: Candle was neutral for sixty years, until we called there.
  - sortie: lifeboats
    place: Candle Station
    won:
      - Add: { varga: -3 }
        text: The story of the boats has got into Varga's own fleet, where it is doing no good.
    lost:
      - Add: { fuel: -6, varga: 5 }
        text: The Halcyon searched the wreck for six more hours, and found luggage.
  - sortie: bait
    place: The Boneyard
    lent: predator
    won:
      - Free: { from: captured, count: 1 }
        text: One of the nineteen was a Stray, and had been telling the others that we would come.
      - Add: { varga: -8 }
        Airframes: { type: predator, count: 1 }
        text: One of the Boneyard fighters has refused to fall apart, and has been put on the books.
    lost:
      - Add: { varga: 6 }
        text: Varga's collectors go about in pairs now.
  - sortie: the-boneyard
    place: The Boneyard
    won:
      - Airframes: { type: grendel, count: 2 }
        Add: { fuel: 8 }
        text: With nobody hunting them, the deck crew had a day among the wrecks. They came back with fuel, and two fighters older than the captain.
    lost:
      - if: { Is: { hull: { atLeast: 26 } } }
        Add: { hull: -15 }
      - Airframes: { type: grendel, count: 1 }
        text: The deck crew got a line on one old fighter as we went by.
  - sortie: moonfall
    place: The Boneyard
    wingmen: 3
    pods: down
    won:
      - Set: { battery-silenced: true }
        text: The way to the Far Gate is out of the moon's reach.
    lost:
      - Add: { varga: 4 }
        text: The battery will have us in its sights all the way to the gate.
    always:
      - Airframes: { type: predator, count: 1 }
        text: The Boneyard owed us a fighter, and the deck crew went out and chose one.
  - sortie: the-tithe
    place: The Boneyard
    if: { Is: { tithe-known: true } }
    won:
      - Free: { from: [captured, held] }
        text: Wren called the names that she has been calling every day, and had to stop and start again.
      - Add: { varga: -10 }
        Airframes: { type: predator, count: 2 }
        text: There were two of our fighters in the Tithe's hold, with labels on.
    lost:
      - Add: { fuel: -6, varga: 8 }
        text: The detour has let Varga get to the gate with time to spare.
  - sortie: rearguard
    place: The Boneyard
    if: { Is: { tithe-known: false } }
    won:
      - Add: { varga: -12 }
        Airframes: { type: predator, count: 1 }
        text: Varga spent a squadron on those nine minutes. The engineers have made a fighter out of what was left over.
    lost:
      - Add: { fuel: -15 }
  # The sortie sets home or hull itself, however the leader's flight ends.
  - sortie: the-far-gate
    place: The Far Gate
    stranded: [captured, held, adrift, missing]
    mostStranded: 1

rescues:
  captured:
    sortie: breakout
    within: 3
    otherwise: held
    wingmen: 2
    always: &detour
      - Add: { fuel: -4, varga: 3 }
        text: The Halcyon lay still while you were out. Varga did not.
  adrift:
    sortie: dead-reckoning
    within: 1
    otherwise: missing
    wingmen: 1
    always: *detour
  down:
    sortie: footprints
    lent: predator
    pods: down
    within: 2
    otherwise: captured
    wingmen: 0
    always: *detour

endings:
  - name: no-answer
    title: No Answer
    tone: bad
    if: { any: [{ Is: { aboard: 0, home: false } }, { Is: { hull: 0 } }] }
    text:
      - if: { Is: { hull: { atLeast: 1 } } }
        text: There was nobody left to launch. Captain Sandoval put the refugees in the boats, turned the Halcyon across Varga's path, and asked for a cup of tea.
        else: The Halcyon had been holding together out of habit. In the end she was asked to once too often.
      - Commodore Varga picked up every boat. His report calls the pursuit a textbook case, and then, in a last paragraph that was struck out, wonders why he has never had a crew like that.
      - A listening post at home recorded a woman's voice on the squadron's channel. She was reading out eight names, and leaving a gap after each.
  - name: all-present
    title: All Present
    if: { Is: { home: true, away: 0, dead: { atMost: 1 } } }
    text:
      - The Halcyon came out of the Far Gate four months after she was struck from the list. The harbour asked her twice to repeat her name.
      - "{refugees} people walked down her ramp who had never been on her books."
      - if: { Is: { rescues: { atLeast: 1 } } }
        text: The board of inquiry asked why she had kept stopping. Sandoval said that she had not, in his view, been ready to leave.
        else: The board of inquiry asked how she had lost so few. Sandoval said that they had been counted often.
      - That evening the Strays met in the ready room, with nothing to be ready for. Wren called the roll anyway.
  - name: empty-chairs
    title: Empty Chairs
    tone: grim
    if: { Is: { home: true } }
    text:
      - The Halcyon came home with {refugees} refugees, and there was a band on the dock.
      - if: { Is: { away: { atLeast: 1 } } }
        text: Not everyone who is missing is dead. Sandoval has asked for a fast ship and been refused. He asks again on Mondays.
        else: Nobody was left behind who could have been brought. It is less comfort than you had expected.
      - The ready room still has eight chairs. A yard hand offered to take the spare ones away, and did not offer twice.
  - name: the-long-way
    title: The Long Way
    tone: grim
    text:
      - The Far Gate is shut, and the Halcyon is on this side of it.
      - There is another way home. It is eleven years long, and no enemy will trouble to follow. Sandoval put it to the {refugees} refugees, and they asked where they might plant things.
      - The hangar is a school now, in the mornings. The children have picked up a habit from the pilots, and will not begin until everybody has answered.

rollCall:
  aboard: "{pilot} answers."
  captured: "{pilot} is a prisoner. The name is called again."
  held: "{pilot} is on the Tithe. The name is called again."
  adrift: "{pilot} was left in a pod. The name is called again."
  down: "{pilot} is on a moon behind us. The name is called again."
  missing: "{pilot} was never found. The name is called again."
  dead: "{pilot} is not called. Wren leaves the gap."

second: tinder
roster:
  tinder:
    callSign: Tinder
    name: Ada Okonjo
    about: Your second. She lost a whole squadron once, and counts heads.
    skill: 70
    learns: 0.6
    tires: 0.8
    ejects: 0.95
    answer: Here.
    lines:
      launch:
        - Tinder is out. Close it up.
        - Out and clear. Counting.
      kill:
        - One down.
        - One fewer. Next.
      hit: Taking hits. Still in it.
      fine: Fit to fight.
      obey:
        - Copy. Moving.
        - On it. Ten seconds.
      busy: Not yet. One on my nose.
      scolded: Noted. Eyes front.
      praised: Thank me on the deck.
      eject: Ship is gone. Ejecting. Mark my position.
      pod-seen: One pod, one beacon. Nobody leaves.
      rescued: Aboard. Add me to the count.
      loss: That is one of ours. Keep flying.
      dying: Keep count for me.
    remarks:
      ready:
        - Everybody who goes out comes back. That is the whole briefing.
        - Check your seals. Then check the next pilot's.
      tired: Four hours of sleep in three days. I can do one more.
      wounded: Two ribs. I have others.
      waiting: The count is wrong. I will not get used to it.
      grieving: I had twelve once. I know how this goes. Fly anyway.
    rollCall:
      aboard: Tinder answers, and for once does not count the others.
      held: Tinder is on the Tithe, where she has the prisoners numbering off.
      dead: Tinder is not called. Everybody in the room has already counted.
  deacon:
    callSign: Deacon
    name: Tomas Reyl
    about: An instructor who left a seminary. The oldest of you, and he tires fast.
    skill: 64
    learns: 0.4
    tires: 1.6
    answer: Present, and grateful.
    lines:
      launch:
        - I am away, and in my proper place.
        - It is a fine morning, somewhere.
      kill:
        - I am afraid that one is finished.
        - He turned too early. They often do.
      hit: I regret to say that I am being hit.
      fine: I am quite well, thank you for asking.
      obey:
        - I shall see to it.
        - Certainly. I am on my way.
      busy: You must excuse me. I have company.
      scolded: That is fair, and I shall do better.
      praised: You are kind to say so.
      eject: I must leave the ship. Do come and find me.
      pod-seen: There is a pod, and I believe it is occupied.
      rescued: I am obliged to you, Mother.
      loss: Go gently, my friend. We shall say your name.
      dying: Ah. So that is the answer.
    remarks:
      ready:
        - I taught four hundred pilots to turn. I should like to see some of them grow old.
        - I left the seminary over a question. I no longer recall which side I took.
      tired: The spirit is willing. The rest of me would like a chair.
      wounded: The surgeon was a pupil of mine. I failed her, and she remembers.
      waiting: There is a story about ninety-nine sheep. I always thought it poor arithmetic, until now.
      grieving: I still know the words for this. They are not much help.
    rollCall:
      aboard: Deacon answers, and is asleep before the next name.
      held: Deacon is on the Tithe. He is said to be teaching the guards to read.
      dead: Deacon is not called. His reading glasses are still in the chart drawer.
  magpie:
    callSign: Magpie
    name: Sunniva Holt
    about: A salvager who can fly anything, and knows what it would fetch.
    skill: 52
    answer: Here, and worth it.
    lines:
      launch:
        - Magpie is out. The meter is running.
        - There goes two hundred in fuel.
      kill:
        - Nine thousand, as scrap.
        - Pity. That had a good engine.
      hit: That was the expensive side!
      fine: One careful owner. Hardly a mark.
      obey:
        - Sold.
        - I can do that. No charge.
      busy: I am with a customer.
      scolded: You get what you pay for.
      praised: I would rather have it in cash.
      eject: She is a total loss. Getting out!
      pod-seen: Pod out there. Contents valuable.
      rescued: What do I owe you? Do not say it.
      loss: No. No, I cannot put a price on that.
      dying: Should have sold her sooner.
    remarks:
      ready:
        - That ship is three other ships. I knew them all.
        - I could get forty for your boots. I am only saying.
      tired: I would give six hundred for a bed. Seven, with a door.
      wounded: They took out a piece of Sabre. I have asked for it back.
      waiting: First rule of salvage. If it is yours, you go and get it.
      grieving: I did the locker. It came to eleven and a half. That cannot be right.
    rollCall:
      aboard: Magpie answers, and hands Sandoval a bill. It is marked paid.
      held: Magpie is on the Tithe, which has begun to miss small parts.
      dead: Magpie is not called. Her ledger has a page for each of you, and nothing owing.
  latch:
    callSign: Latch
    name: Emeka Brandt
    about: He was a prisoner on the Tithe, and stays with a ship too long rather than eject.
    status: adrift
    skill: 58
    tires: 0.7
    ejects: 0.55
    answer: Yes.
    lines:
      launch:
        - Out.
        - Latch. Flying.
      kill:
        - Gone.
        - Next.
      hit: Hit. Staying.
      fine: Fine.
      obey:
        - Going.
        - Yes.
      busy: Busy.
      scolded: Heard.
      praised: All right.
      eject: Out. Come quickly.
      pod-seen: Pod. Hurry.
      rescued: You came.
      loss: Not again.
      dying: Better this way.
    remarks:
      ready:
        - Ready.
        - Door stays open.
      tired: Can fly.
      wounded: Had worse.
      waiting: Go back. Please.
      grieving: Not caged. Something.
    rollCall:
      aboard: Latch answers. Then he says, "I am glad to be here", which is six words.
      held: Latch is on the Tithe again. He knows how long the corridor is.
      dead: Latch is not called. Somebody has wedged his cabin door open.
  sprat:
    callSign: Sprat
    name: Wil Tanaka
    about: Nineteen, and a deck hand until last month. The worst of you, and the fastest learner.
    skill: 14
    learns: 2.6
    tires: 0.8
    answer: Here! Sorry. Here.
    lines:
      launch:
        - I am out! Is it meant to rattle like that?
        - Sprat here. Which side do you want me on?
      kill:
        - I got one! Did anybody see that?
        - Was that me? I think that was me!
      hit: There is a red light on. Is that bad? There are two now.
      fine: Good, I think. How would I tell?
      obey:
        - Yes! Going. Now? Going now.
        - Right away. That one? Right.
      busy: I would, but he will not leave me alone!
      scolded: Sorry. Which part? All of it?
      praised: Really? Could you tell Juno?
      eject: It is the yellow handle, right? Pulling it!
      pod-seen: I see the pod! Somebody is going, right?
      rescued: I am in! Is it always that dark out there?
      loss: They got out. They got out, right? Anyone?
      dying: Wait. What do I do now?
    remarks:
      ready:
        - I used to fuel that ship. Does it know, do you think?
        - Is it true that you can hear the shots? How, though?
      tired: I am fine. I was only resting my face on the table.
      wounded: Will it leave a scar? Could you ask them to leave one?
      waiting: We are going back, though. That is what we do. It is, isn't it?
      grieving: Who do I give the mug to? I do not know who to give it to.
    rollCall:
      aboard: Sprat answers. He has no questions.
      held: Sprat is on the Tithe. He will be twenty there.
      dead: Sprat is not called. The deck crew have put him back on their own list.
  juno:
    callSign: Juno
    name: Ines Calloway
    about: The ace, and she knows it.
    skill: 86
    learns: 0.8
    tires: 1.2
    ejects: 0.8
    answer: Obviously.
    lines:
      launch:
        - Juno is out. The score is nil all, for now.
        - I am up. Try to leave me some.
      kill:
        - Another for me. Who is second?
        - Mine. Write it down.
      hit: One point to them. They will not get two.
      fine: Untouched, and ahead.
      obey:
        - Watch closely.
        - Fine, but it counts as mine.
      busy: After this one. It is nearly mine.
      scolded: Check the board, and say that again.
      praised: I know.
      eject: Ejecting. This does not go on the board.
      pod-seen: Pod out. Whoever goes near it is my next.
      rescued: I was letting you feel useful.
      loss: I was too far. I was one second too far.
      dying: Still ahead, though.
    remarks:
      ready:
        - You are doing well. Second is a respectable place.
        - Leave me on the deck if you want to give them a chance.
      tired: Tired, I am only the best by a little.
      wounded: It was debris. Nobody hit me. Put that in the log.
      waiting: They have one of ours. I do not care to be behind.
      grieving: I have rubbed out the board. Do not make anything of it.
    rollCall:
      aboard: Juno answers. Asked for her final score, she gives the number who came home.
      held: Juno is on the Tithe, keeping score of something on the wall.
      dead: Juno is not called. Nobody has passed her on the board, and nobody is trying.
  harrow:
    callSign: Harrow
    name: Petra Lindqvist
    about: A bomber pilot. Steady, and expects the worst, cheerfully.
    skill: 44
    tires: 0.6
    ejects: 1
    answer: Still here, somehow.
    lines:
      launch:
        - Well, the tube worked. That is our luck spent.
        - Harrow is out. Lovely day to be outnumbered.
      kill:
        - Got him. He will have brothers.
        - That went well. How worrying.
      hit: There it is. I was starting to wonder.
      fine: Nothing has fallen off yet.
      obey:
        - Terrible idea. On my way.
        - Why not? Something has to get me.
      busy: Love to, but I am being murdered.
      scolded: Oh, it gets much worse than this.
      praised: Do not get used to it.
      eject: Told you so. Ejecting!
      pod-seen: There is the pod. Let us spoil the odds.
      rescued: Rescued. Now I suppose this one blows up.
      loss: I always say it. I never mean it.
      dying: Well. Right at last.
    remarks:
      ready:
        - I have read the plan, and packed for the pod.
        - Cheer up. It may all be over by lunch.
      tired: Dead on my feet. It is good practice.
      wounded: Only the one leg. I had allowed for both.
      waiting: It is certainly a trap. When do we leave?
      grieving: I had that one down to outlive us all. I hate being wrong in that direction.
    rollCall:
      aboard: Harrow answers, and admits that she has made no plans for this.
      held: Harrow is on the Tithe, which is just as she said it would be.
      dead: Harrow is not called. She left a note, dated the day that she joined. It says not to mind.

speakers:
  captain: { name: Captain Sandoval }
  control: { name: Wren }
  nanny: { name: Mother }
  quill: { name: Quill }
  oksa: { name: Oksa }
  convoy: { name: Transport }
  rescue: { name: Ground Team }
  varga: { name: Commodore Varga, hostile: true }
  shrike: { name: Shrike, hostile: true }
  enemy: { name: Directorate, hostile: true }

callsigns:
  halcyon: Halcyon
  goodnight: Goodnight
  tithe: Tithe

shipNames:
  - { type: reliant, name: Carrier }
  - { type: sherman, name: Station }
  - { type: mammoth, name: Transport }
  - { type: antanov, name: Collector }
  - { type: badanov, name: Cruiser }
  - { type: kurgan, name: Corvette }
  - { type: kamov, name: Torpedo bomber }

radio:
  eject-now:
    control:
      - Your ship is lost. Eject.
      - Eject, Lead. Now.
      - Reactor failing. Pull the handle.
  mayday:
    control:
      - Pod is clear. I have your position.
      - I have one pod. Stay on this channel.
  you-rescued:
    nanny:
      - Got you. Look at the state of you.
      - In you come. Wipe your feet.
  you-captured: { control: They have you. We will keep calling your name. }
  you-killed: { control: "Lead, answer. Lead, this is Halcyon. Answer." }
  missile:
    control:
      - Missile on you. Break.
      - Missile. Drop a decoy.
  ion-cannon: { control: That cannon is charging on you. Move. }
  torpedo:
    control:
      - Torpedo running. Shoot it down.
      - Torpedo in flight. It is tracking.
  kill:
    control:
      - Kill confirmed.
      - I have that one. Logged.
      - One fewer on my screen.
  torpedo-kill:
    control:
      - Torpedo down.
      - That torpedo is off my screen. Thank you.
  pod-shot: { control: That was a pod. I have to log that. }
  mourning: { control: I have lost a signal. There is no pod. }
  friend-hit:
    control:
      - Check your fire. That is ours.
      - You are hitting a friend. Stop.
  sent-home: { captain: That was one of ours. Make your guns safe and come in. }
  launch:
    control:
      - Tube is clear. Launching.
      - Clamps off. I am counting you out.
  jump-ready:
    control:
      - Your jump is plotted.
      - Jump is ready when you are.
  come-home: { control: The deck is waiting. Ask to land. }
  land-won:
    control:
      - Cleared to land. I am counting you in.
      - Cleared to land. The lights are on.
  land-lost: { control: Cleared to land. Just come in. }
  land-refused: { control: Not yet. You are still needed out there. }
  backup-sent: { control: Help is launching. }
  backup-refused: { control: There is nobody else. You are all of them. }
  enemy-taunt:
    enemy:
      - Eject. There is a bunk waiting for you.
      - You are a long way from home.
      - Your ship cannot wait for ever.
  enemy-retort: { enemy: As you wish. You first. }
  enemy-dying:
    enemy:
      - I am hit. Is anyone coming?
      - Flight leader, I am burning!
  order-attack: { pilot: Attack my target. }
  order-back-off: { pilot: Leave this one to me. }
  order-help: { pilot: I need help here. }
  order-cover: { pilot: Cover the pod. }
  ask-status: { pilot: How is your ship? }
  scold: { pilot: Wake up and fly. }
  praise: { pilot: Good flying. }
  taunt: { pilot: Over here. Try me. }
  ask-to-land: { pilot: "Halcyon, asking for the deck." }
  ask-for-backup: { pilot: "Halcyon, we need more ships." }
  your-pod-beacon: { control: I have your beacon. So do they. }
  your-pod-dark: { control: You have gone dark. Breathe slowly. }
  your-pod-hunted: { control: A fighter is turning toward your pod. }
  your-pod-hit: { control: Your pod is hit. You are losing air. }
  your-pod-air-low: { control: Thirty seconds of air. Keep still. }
  your-pod-captive: { control: "A collector has Lead. Strays, cripple it before it jumps." }
  your-pod-freed: { control: You are loose. I have you again. }
  your-pod-ferried: { nanny: Got you. Sit down and touch nothing. }
  your-pod-home: { control: "There is a fighter ready, if you want it." }
  pod-hunted: { control: They are going for the pod. Get them off it. }
  pod-air-low: { control: That pod has thirty seconds of air. }
  pod-captive: { control: A collector has our pilot. Cripple it before it jumps. }
  pod-freed: { control: The pod is loose. Stay with it. }
  pod-ferried:
    nanny:
      - One aboard, and frozen through.
      - Got one. No coat on, of course.
  pod-relaunched: { control: Your wingman is launching again. }
  pod-captured: { control: "The collector has jumped, with one of ours." }
  pod-killed: { control: The beacon has stopped. }
