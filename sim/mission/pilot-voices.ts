// The voice that the original gives each pilot of its table. A line's name begins with its voice's.

/** Pilots who fly for us, by their voice. Any other has none. */
// biome-ignore format: one voice a line
const PILOTS: Record<string, readonly number[]> = {
  ban: [0, 6, 172],
  dic: [1, 120],
  vip: [7],
  enq: [29],
  fre: [3, 5, 85, 113, 145],
  sil: [86, 102, 109],
  tak: [87, 139],
  jor: [88, 103, 138, 144, 159, 163, 166],
  vix: [89, 110, 142, 169],
  cut: [90, 104, 146, 160],
  cla: [91, 149, 150, 152],
  ski: [92, 157, 168],
  jui: [93, 115, 147, 156, 165],
  fac: [94, 143, 153, 158, 162],
  haw: [95],
  arr: [96, 141],
  ner: [97, 107, 111, 151, 164],
  rhi: [98, 105, 114],
  sta: [99, 112, 118],
  fla: [100, 117, 140],
  wor: [108, 154, 161, 170, 185],
  ego: [116, 119, 148, 155, 167],
};

/** These have more replies than the rest, which are numbered otherwise. */
const TALKATIVE = [0, 1, 6, 7, 29, 95, 120];

/** The rules ask for a reply by a talkative pilot's number. These are the others' that mean the same. */
const BRIEF_REPLIES: Partial<Record<string, string>> = {
  _amt_005: '_amt_001',
  _amt_009: '_amt_005',
  _bkoff_007: '_bkoff_005',
  _hlpme_007: '_hlpme_005',
  _status_008: '_status_005',
  _status_019: '_status_009',
};

/** The enemy's aces answer a taunt in their own voices. */
export const ACE_VOICES: Partial<Record<number, string>> = {
  10: 'hs',
  15: 'ip',
  16: 'np',
  50: 'cm',
  131: 'al',
  133: 'rd',
};

/** Who flies a ship that its mission gives no pilot. */
export const DEFAULT_PILOT = { hostile: 66, other: 0 };

export function wingmanLineOf(pilot: number, reply: string): string | undefined {
  const voice = Object.keys(PILOTS).find((each) => PILOTS[each].includes(pilot));
  return voice && voice + (TALKATIVE.includes(pilot) ? reply : (BRIEF_REPLIES[reply] ?? reply));
}
