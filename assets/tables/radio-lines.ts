import type { RadioLine, Speaker } from './sound-types.ts';

/** Who speaks on the radio. A sortie's own lines name their speaker by these keys. */
export const SPEAKERS = {
  pilot: { name: 'You', side: 'friendly' },
  moose: { name: 'Moose', side: 'friendly', face: '45Tigers_Moose' },
  bandit: { name: 'Bandit', side: 'friendly', face: '45TigersWL_Bandit', dyingFace: '45TigersWL_Bandit_d' },
  diceman: {
    name: 'Diceman',
    side: 'friendly',
    face: '45TigersWL_Diceman',
    dyingFace: '45TigersWL_Diceman_D',
  },
  viper: { name: 'Viper', side: 'friendly', face: '45VolntrWL_Viper', dyingFace: '45VolntrWL_Viper_D' },
  control: { name: 'Flight Control', side: 'friendly', face: 'Rel_Brdge_Off' },
  instructor: { name: 'Instructor', side: 'friendly', face: 'VirtFlt_Ins' },
  nanny: { name: 'Nanny', side: 'friendly', face: 'Nanny_Ldr' },
  convoy: { name: 'Convoy', side: 'friendly', face: 'Mammoth_Plt_01' },
  rescue: { name: 'Rescue Team', side: 'friendly', face: 'Marine_Leader' },
  enemy: { name: 'Enemy', side: 'hostile', face: 'Sabre_Plt', dyingFace: 'Sabre_Plt_D' },
} satisfies Record<string, Speaker>;

export type SpeakerKey = keyof typeof SPEAKERS;

const GOING_DOWN = 'is going down';

/** Lines that share a meaning, numbered as the original numbers them: `stem_001` and on. */
function series(
  speaker: SpeakerKey,
  stem: string,
  meaning: string,
  takes: readonly string[],
  first = 1,
  digits = 3,
): Record<string, RadioLine> {
  return Object.fromEntries(
    takes.map((words, take) => [
      `${stem}_${String(first + take).padStart(digits, '0')}`,
      { speaker, words, meaning, dying: meaning === GOING_DOWN },
    ]),
  );
}

/** What a wingman says, in this order. Each is one line of the original's, after the pilot's voice. */
const WINGMAN_LINES = [
  { stem: 'ejt', number: 1, meaning: 'is ejecting' },
  { stem: 'res', number: 1, meaning: "reports a wingman's pod" },
  { stem: 'dth', number: 1, meaning: GOING_DOWN },
  { stem: '_amt', number: 9, meaning: 'will attack your target' },
  { stem: '_amt', number: 5, meaning: 'is too busy to attack' },
  { stem: '_bkoff', number: 7, meaning: 'is backing off' },
  { stem: '_bkoff', number: 1, meaning: 'cannot back off' },
  { stem: '_hlpme', number: 7, meaning: 'is coming to help' },
  { stem: '_hlpme', number: 1, meaning: 'is too busy to help' },
  { stem: '_status', number: 1, meaning: 'is badly damaged' },
  { stem: '_status', number: 8, meaning: 'has some damage' },
  { stem: '_status', number: 19, meaning: 'is in good shape' },
  { stem: '_cmon', number: 1, meaning: 'answers your scolding' },
  { stem: '_iou', number: 1, meaning: 'answers your praise' },
] as const;

function wingman(speaker: SpeakerKey, voice: string, words: readonly string[]): Record<string, RadioLine> {
  return Object.assign(
    {},
    ...WINGMAN_LINES.map(({ stem, number, meaning }, index) =>
      series(speaker, voice + stem, meaning, [words[index]], number),
    ),
  );
}

/** The original's lines that the game uses, by name, each with words of our own for the starter set. */
export const ORIGINAL_LINES: Readonly<Record<string, RadioLine>> = {
  ...series('moose', 'ejt', 'tells you to eject', [
    "She's breaking up! Punch out!",
    'Eject! Eject! Eject!',
    'The hull is gone. Pull the handle!',
    "We've lost her. Get out, now!",
    'Reactor is running away! Eject!',
    'Forget the ship, save yourself!',
    'Fire in the spine! Bail out!',
    'Nothing left to fly. Hit the button!',
  ]),
  ...series(
    'moose',
    'ejt',
    'calls for a pickup',
    [
      'Mayday, mayday. Pod is clear, beacon is on. Come and get us.',
      'Mayday, mayday. We are adrift in the pod. Anyone listening?',
    ],
    15,
  ),
  ...series('moose', 'nanpkup', 'sees a nanny ship coming', [
    "That's a nanny ship! Sit tight, we are going home.",
    'Friendly lights, dead ahead. I never saw anything so pretty.',
  ]),
  ...series('moose', 'antpkup', 'sees the enemy coming to take you', [
    "That's the Antanov. Name and number, nothing else.",
    'Wrong side found us first. Our war is over.',
  ]),
  ...series('moose', 'ejtkll', 'sees that the pod is lost', [
    'Oh, no. Not like this. Not like this!',
    "We're not going to make it. Good flying with you.",
  ]),
  ...series('moose', 'plck', 'warns of a missile', [
    'Missile on us! Break!',
    'Incoming! Drop a decoy!',
    "They've launched. Turn hard!",
  ]),
  moo_icw001: {
    speaker: 'moose',
    words: 'That cannon is charging on us! Get out of its line!',
    meaning: 'warns of an ion cannon',
    dying: false,
  },
  ...series('moose', 'plyrkl', 'cheers your kill', [
    'Scratch one.',
    'Good shooting!',
    "He won't be back.",
    'Clean kill. Who is next?',
  ]),
  ...series('moose', 'enmejt', 'remarks on the pod you shot', ['That was a pod. He was out of the fight.']),
  ...series('moose', 'npcdth', 'mourns a wingman', [
    "No pod. I don't see a pod.",
    'We just lost one of ours.',
  ]),
  ...series('moose', 'trpkl', 'cheers a torpedo shot down', [
    'Torpedo down!',
    "That one won't be arriving.",
    'Got it. The bridge owes us a drink.',
  ]),
  ...series('moose', 'ff', 'warns that you hit a friend', [
    "Check your fire! That's one of ours.",
    'Wrong target! Ease off the trigger.',
    'You are hitting our own side. Stop it.',
  ]),
  ...series(
    'moose',
    'ff',
    'says that you are sent home for killing a friend',
    [
      "You killed one of ours. They're calling us home.",
      'What have you done? Guns safe. We are ordered to land.',
    ],
    13,
  ),
  ...series('moose', 'jmp', 'says that the jump is ready', [
    'Jump is plotted. Ready when you are.',
    'The drive is charged. Take us out.',
  ]),
  ...series('moose', 'moolnd', 'reminds you to land', [
    'We are done out here. Ask for the deck.',
    'Call the carrier, will you? I want my supper.',
  ]),
  ...series('control', 'relbdg', 'clears you to launch', [
    'Tube is clear. You are go for launch.',
    'Clamps coming off. Good hunting.',
    'Launching now. Bring it back in one piece.',
  ]),
  ...series('control', 'rel_lnd', 'clears you to land after a success', [
    'Cleared to land on tube one. Fine work out there.',
    'The door is open. Welcome home.',
  ]),
  ...series(
    'control',
    'rel_lnd',
    'clears you to land after a partial success',
    ['Cleared to land. That could have gone better.'],
    10,
  ),
  ...series(
    'control',
    'rel_lnd',
    'clears you to land after a failure',
    ['Cleared to land. The captain wants a word.'],
    17,
  ),
  ...series(
    'control',
    'rel_lnd_den',
    'refuses to let you land',
    ['Negative. You still have work to do.', 'Landing refused. Get back to your wing.'],
    1,
    2,
  ),
  ...series('pilot', 'mphud', 'gives the wing an order', [
    'Attack my target.',
    'Back off. This one is mine.',
    'I need help here!',
  ]),
  ...series('pilot', 'mphud', 'asks to land', ['Control, request permission to land.'], 12),
  ...series('pilot', 'mphud', "asks for a wingman's status", ['How are you holding up?'], 4),
  ...series('pilot', 'mphud', 'scolds a wingman', ['Wake up out there, and fly!'], 5),
  ...series('pilot', 'mphud', 'praises a wingman', ['Good flying. Thank you.'], 6),
  ...series('pilot', 'mphud', 'taunts an enemy', ['Over here. Or do you only fight freighters?'], 7),
  ...series('pilot', 'mphud', 'asks for backup', ['Control, we need more ships out here.'], 13),
  ...series('control', 'rel_reqbk', 'sends backup', ['Copy. Help is on its way.']),
  ...series('control', 'rel_reqbk', 'has no backup to send', ['Negative. We have nobody to send.'], 8),
  ...series('enemy', 'rus_res', 'answers your taunt', ['You will regret that.', 'Very well. You first.']),
  ...wingman('bandit', 'ban', [
    "I'm finished here. Punching out!",
    'I have a pod beacon. Somebody call the nanny.',
    "I can't get out!",
    'Copy. Going for your target.',
    'Negative, my hands are full.',
    "Breaking off. He's all yours.",
    "Can't leave this one yet.",
    "Hold on, I'm coming to you.",
    "I'm pinned down. Keep turning!",
    "Bad. She won't take another pass.",
    'A few holes, but I can fight.',
    'All green here.',
    'I heard you. Watch your own tail.',
    'Just doing the job.',
  ]),
  ...wingman('diceman', 'dic', [
    'Out of luck. Ejecting!',
    'Pod in the open. Keep them off it.',
    'The handle is stuck!',
    "Your target? I'll take that bet.",
    'Not now, I have my own problems.',
    'Fine. I fold.',
    "No way, I'm committed.",
    'On my way. Stay alive.',
    "Sorry, I can't get to you.",
    "I'm down to my last chip.",
    'Lost a little, still at the table.',
    'Never better.',
    'You want to come and do it yourself?',
    "I'll put it on your tab.",
  ]),
  ...wingman('viper', 'vip', [
    'Controls are dead. Leaving the ship!',
    'Beacon is strong. Our pilot is alive.',
    "Too late, I'm burning!",
    'Engaging your target.',
    'Unable. I am engaged.',
    'Disengaging.',
    'Negative, I have the shot.',
    'I see him. Clearing your tail.',
    'Unable to assist. Evade.',
    'Armour is critical.',
    'Moderate damage. Still effective.',
    'All systems nominal.',
    'Understood. Correcting.',
    'Acknowledged. Stay sharp.',
  ]),
  ...series('enemy', 'rustnt', 'taunts you', [
    'You fly like a freighter.',
    'Is your pod comfortable? You will need it.',
    'Hold still. This will be quick.',
  ]),
  ...series('enemy', 'rusdth', GOING_DOWN, ['No! Not like this!', 'I am hit! I am hit!']),
};

/** Ours, for played fates, which the original lacks. */
// biome-ignore format: one line a line
const POD_LINES: Record<string, RadioLine> = {
  ...series('pilot', 'pod_cover', 'asks the wing to cover a pod', ['Wing, cover the pod.']),
  ...series('moose', 'pod_beacon', 'lights the beacon', ['Beacon is lit. Everybody can hear us now.']),
  ...series('moose', 'pod_dark', 'shuts the pod down', ['Going dark. Breathe slowly.']),
  ...series('moose', 'pod_hunted', 'warns of a hunter', ['A fighter is turning this way. He is after us.', 'Hunter coming in. We need cover.']),
  ...series('moose', 'pod_hit', 'reports a hit on the pod', ['We are hit! We are losing air.', 'That one came through!']),
  ...series('moose', 'pod_air', 'warns that the air is low', ['The air is nearly gone. It is now or never.']),
  ...series('moose', 'pod_captive', 'says that the enemy has the pod', ['They have us. Tell the wing to cripple this thing before it jumps.']),
  ...series('moose', 'pod_freed', 'says that the pod is free', ['We are out! We are out!']),
  ...series('nanny', 'pod_ferried', 'has your pod aboard', ['Got you. Hold on, I am taking you to the carrier.']),
  ...series('control', 'pod_home', 'offers a spare fighter', ['Welcome back. There is a fighter ready, if you want it.']),
  ...series('control', 'wingpod_hunted', 'warns that a pod is hunted', ['They are going after the pod. Get them off it.']),
  ...series('control', 'wingpod_air', 'warns that a pod is short of air', ['That pod is almost out of air.']),
  ...series('control', 'wingpod_captive', 'says that the enemy has a pod', ['They have our pilot aboard. Cripple that ship before it jumps.']),
  ...series('control', 'wingpod_freed', 'says that a pod is free', ['The pod is loose again. Stay with it.']),
  ...series('nanny', 'wingpod_ferried', 'has a pod aboard', ['One pilot aboard, and breathing.']),
  ...series('control', 'wingpod_relaunched', 'launches a rescued pilot', ['Your wingman is launching again.']),
  ...series('control', 'wingpod_captured', 'reports a pilot taken', ['They have jumped, and our pilot with them.']),
  ...series('control', 'wingpod_killed', 'reports a pod lost', ['We have lost the pod.']),
};

/** Every line that the rules say: the original's, and ours for what it leaves to each mission's script. */
export const RADIO_LINES: Readonly<Record<string, RadioLine>> = {
  ...ORIGINAL_LINES,
  ...POD_LINES,
  ...series('control', 'torpedo_inbound', 'warns of torpedoes', [
    'Torpedoes inbound! All fighters, shoot them down.',
    'Torpedo launch! It is tracking us.',
  ]),
};
