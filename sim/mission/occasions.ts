// The occasions on which the rules speak, by the names that a campaign gives its own lines for them.

import { takes } from './lines.ts';

/** What anybody but a wingman says, and the game's own lines for each. */
export const RADIO_OCCASIONS = {
  'eject-now': takes('ejt', 1, 8),
  mayday: takes('ejt', 15, 16),
  'you-rescued': takes('nanpkup', 1, 2),
  'you-captured': takes('antpkup', 1, 2),
  'you-killed': takes('ejtkll', 1, 2),
  missile: takes('plck', 1, 3),
  'ion-cannon': ['moo_icw001'],
  torpedo: takes('torpedo_inbound', 1, 2),
  kill: takes('plyrkl', 1, 4),
  'torpedo-kill': takes('trpkl', 1, 3),
  'pod-shot': takes('enmejt', 1),
  mourning: takes('npcdth', 1, 2),
  'friend-hit': takes('ff', 1, 3),
  'sent-home': takes('ff', 13, 14),
  launch: takes('relbdg', 1, 3),
  'jump-ready': takes('jmp', 1, 2),
  'come-home': takes('moolnd', 1, 2),
  'land-won': takes('rel_lnd', 1, 2),
  'land-lost': [...takes('rel_lnd', 10), ...takes('rel_lnd', 17)],
  'land-refused': ['rel_lnd_den_01', 'rel_lnd_den_02'],
  'backup-sent': takes('rel_reqbk', 1),
  'backup-refused': takes('rel_reqbk', 8),
  'enemy-taunt': takes('rustnt', 1, 3),
  'enemy-retort': takes('rus_res', 1, 2),
  'enemy-dying': takes('rusdth', 1, 2),
  'order-attack': takes('mphud', 1),
  'order-back-off': takes('mphud', 2),
  'order-help': takes('mphud', 3),
  'order-cover': takes('pod_cover', 1),
  'ask-status': takes('mphud', 4),
  scold: takes('mphud', 5),
  praise: takes('mphud', 6),
  taunt: takes('mphud', 7),
  'ask-to-land': takes('mphud', 12),
  'ask-for-backup': takes('mphud', 13),
  'your-pod-beacon': takes('pod_beacon', 1),
  'your-pod-dark': takes('pod_dark', 1),
  'your-pod-hunted': takes('pod_hunted', 1, 2),
  'your-pod-hit': takes('pod_hit', 1, 2),
  'your-pod-air-low': takes('pod_air', 1),
  'your-pod-captive': takes('pod_captive', 1),
  'your-pod-freed': takes('pod_freed', 1),
  'your-pod-ferried': takes('pod_ferried', 1),
  'your-pod-home': takes('pod_home', 1),
  'pod-hunted': takes('wingpod_hunted', 1),
  'pod-air-low': takes('wingpod_air', 1),
  'pod-captive': takes('wingpod_captive', 1),
  'pod-freed': takes('wingpod_freed', 1),
  'pod-ferried': takes('wingpod_ferried', 1),
  'pod-relaunched': takes('wingpod_relaunched', 1),
  'pod-captured': takes('wingpod_captured', 1),
  'pod-killed': takes('wingpod_killed', 1),
};
export type RadioOccasion = keyof typeof RADIO_OCCASIONS;
export const RADIO_OCCASION_NAMES = Object.keys(RADIO_OCCASIONS) as RadioOccasion[];

/** What a squadron's pilot says in flight, and how the names of the game's own lines for it end. */
export const PILOT_OCCASIONS = {
  launch: [],
  kill: [],
  hit: ['_status_001'],
  fine: ['_status_008', '_status_019'],
  obey: ['_amt_009', '_bkoff_007', '_hlpme_007'],
  busy: ['_amt_005', '_bkoff_001', '_hlpme_001'],
  scolded: ['_cmon_001'],
  praised: ['_iou_001'],
  eject: ['ejt_001'],
  'pod-seen': ['res_001'],
  rescued: [],
  loss: [],
  dying: ['dth_001'],
};
export type PilotOccasion = keyof typeof PILOT_OCCASIONS;
export const PILOT_OCCASION_NAMES = Object.keys(PILOT_OCCASIONS) as PilotOccasion[];

export function occasionOf<Occasion extends string>(
  occasions: Record<Occasion, string[]>,
  line: string,
): Occasion | undefined {
  return (Object.keys(occasions) as Occasion[]).find((occasion) => occasions[occasion].includes(line));
}
