import type { WingCommand } from '../world/events.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { areEnemies, isActive } from '../world/space-object.ts';
import { ShipClass } from '../world/types.ts';
import type { World } from '../world/world.ts';
import { findObject, isLarge } from '../world/world.ts';
import type { ReportedEvent } from './events.ts';
import { takes } from './lines.ts';
import type { Mission } from './mission.ts';
import { flyingShip, isInPlay, tell } from './mission.ts';
import type { MissionSeat } from './mission-state.ts';
import { remarkOnPod } from './pods/remarks.ts';
import { isRadioBusy } from './radio.ts';
import { hearForSquadron } from './squadron-remarks.ts';
import { enemyLine, inEveryVoice, memberSays, wingmanSays } from './voices.ts';

type WingCommandEvent = Extract<ReportedEvent, { event: 'wing-command' }>;

const WINGMAN = { ejecting: 'ejt_001', podSeen: 'res_001', dying: 'dth_001' };
const REPLIES: Record<WingCommand, { asking: string; obeying: string; busy: string }> = {
  'attack-my-target': { asking: 'mphud_001', obeying: '_amt_009', busy: '_amt_005' },
  'back-off': { asking: 'mphud_002', obeying: '_bkoff_007', busy: '_bkoff_001' },
  'help-me': { asking: 'mphud_003', obeying: '_hlpme_007', busy: '_hlpme_001' },
  'cover-pod': { asking: 'pod_cover_001', obeying: '_hlpme_007', busy: '_hlpme_001' },
};

/** Each is said by our side or theirs, only on a free radio, and at most once in `everyTicks`. */
const CHATTER = {
  missile: { ours: takes('plck', 1, 3), theirs: [], everyTicks: 1000 },
  kill: { ours: takes('plyrkl', 1, 4), theirs: takes('rusdth', 1, 2), everyTicks: 600 },
  torpedo: { ours: takes('torpedo_inbound', 1, 2), theirs: [], everyTicks: 3000 },
  torpedoKill: { ours: takes('trpkl', 1, 3), theirs: [], everyTicks: 600 },
  podShot: { ours: takes('enmejt', 1), theirs: [], everyTicks: 0 },
  taunt: { ours: [], theirs: takes('rustnt', 1, 3), everyTicks: 2000 },
};
const ION_CANNON_WARNING = 'moo_icw001';
const MOURNING = takes('npcdth', 1, 2);
/** How long after a wingman ejects another reports the pod. */
const POD_REPORT_TICKS = 1000;

export const REMARK_LINES: readonly string[] = [
  ...Object.values(CHATTER).flatMap(({ ours, theirs }) => [...ours, ...theirs]),
  ...MOURNING,
  ION_CANNON_WARNING,
  ...Object.values(REPLIES).map(({ asking }) => asking),
  ...inEveryVoice([
    ...Object.values(WINGMAN),
    ...Object.values(REPLIES).flatMap(({ obeying, busy }) => [obeying, busy]),
  ]),
];

/** A computer pilot's ship, or pod, has begun to explode. */
export function remarkOnLoss(mission: Mission, ship: SpaceObject): void {
  const { world } = mission;
  for (const seat of mission.seats) {
    if (ship.status.pod && ship.defences.lastAttacker === seat.ship) chatter(mission, seat, 'podShot');
    if (!ship.crew.wingman || ship.status.pod || !mayRemark(mission, seat)) continue;
    wingmanSays(mission, seat, ship, WINGMAN.dying);
    const friend = flyingWingmen(world).find((other) => other !== ship);
    if (!friend || !memberSays(mission, seat, friend, 'loss'))
      tell(mission, seat, { line: world.looks.pick(MOURNING) });
  }
}

/** What the pilots say of their own accord, about this tick's events. */
export function makeRemarks(mission: Mission): void {
  const { world, state } = mission;
  for (const event of state.events) hear(mission, event);
  if (!state.podToReport || mission.tick < state.podToReport.at) return;
  const pod = findObject(world, state.podToReport.pod);
  const reporter = pod?.status.pod && !pod.status.hidden && flyingWingmen(world).at(-1);
  for (const seat of mission.seats) {
    if (reporter && mayRemark(mission, seat)) wingmanSays(mission, seat, reporter, WINGMAN.podSeen);
  }
  state.podToReport = null;
}

function hear(mission: Mission, event: ReportedEvent): void {
  const { seats } = mission;
  hearForSquadron(mission, event);
  if (event.event === 'kill') {
    const isTorpedo = mission.world.data.ship(event.type).class === ShipClass.torpedo;
    const victim = mission.state.space.objects[event.object] ?? undefined;
    chatter(mission, seats[event.seat ?? 0], isTorpedo ? 'torpedoKill' : 'kill', victim);
  } else if (event.event === 'warning' && event.warning === 'torpedo-inbound') {
    chatter(mission, seats[event.seat ?? 0], 'torpedo');
  } else if (event.event === 'warning' && event.warning === 'missile-incoming') {
    chatter(mission, seats[event.seat ?? 0], 'missile');
  } else if (event.event === 'warning' && event.warning === 'ion-cannon') {
    tell(mission, seats[event.seat ?? 0], { line: ION_CANNON_WARNING });
  } else if (event.event === 'wing-command') reply(mission, event);
  else if (event.event === 'pod') remarkOnPod(mission, event.object, event.news);
  else if (event.event === 'ejected') pilotEjected(mission, event.object);
  else if (event.event === 'hull-hit' && event.object < seats.length) taunt(mission, seats[event.object]);
}

function mayTalk(mission: Mission, seat: MissionSeat): boolean {
  return isInPlay(mission, seat) && !isRadioBusy(seat.radio);
}

function mayRemark(mission: Mission, seat: MissionSeat): boolean {
  return !mission.state.silenced.remarks && mayTalk(mission, seat);
}

function pilotEjected(mission: Mission, slot: number): void {
  const pod = mission.state.space.objects[slot];
  if (!pod?.crew.wingman || mission.state.silenced.remarks) return;
  // Improvement: this waits its turn, where the original drops it if the radio is busy.
  for (const seat of mission.seats)
    if (isInPlay(mission, seat)) wingmanSays(mission, seat, pod, WINGMAN.ejecting);
  mission.state.podToReport = { pod: pod.id, at: mission.tick + POD_REPORT_TICKS };
}

function taunt(mission: Mission, seat: MissionSeat): void {
  const { world, state } = mission;
  if (state.silenced.taunts) return;
  const attacker = findObject(world, flyingShip(mission, seat)?.defences.lastAttacker ?? null);
  if (attacker && areEnemies(attacker, seat) && !isLarge(world, attacker))
    chatter(mission, seat, 'taunt', attacker);
}

/** The pilot gives the command aloud, and one wingman answers for all who were asked. */
function reply(mission: Mission, { command, obeyed, to, seat: number = 0 }: WingCommandEvent): void {
  const seat = mission.seats[number];
  const asked = flyingWingmen(mission.world).filter(({ slot }) => to === undefined || slot === to);
  const obeying = asked.find((ship) => obeyed.includes(ship.slot));
  const speaker = obeying ?? asked.at(0);
  if (!speaker || !mayTalk(mission, seat)) return;
  tell(mission, seat, { line: REPLIES[command].asking });
  wingmanSays(mission, seat, speaker, REPLIES[command][obeying ? 'obeying' : 'busy']);
}

function flyingWingmen(world: World): SpaceObject[] {
  const wing = world.state.wing.flatMap(({ id }) => findObject(world, id) ?? []);
  return wing.filter((ship) => isActive(ship) && !ship.status.disabled);
}

function chatter(mission: Mission, seat: MissionSeat, kind: keyof typeof CHATTER, enemy?: SpaceObject): void {
  const { tick } = mission;
  if (!mayRemark(mission, seat) || tick < (seat.remarksQuietUntil[kind] ?? 0)) return;
  const { ours, theirs, everyTicks } = CHATTER[kind];
  // Practice targets have no enemy aboard to taunt or cry out.
  const lines = mission.sortie.practice ? ours : [...ours, ...theirs];
  if (lines.length === 0) return;
  seat.remarksQuietUntil[kind] = tick + everyTicks;
  const line = mission.world.looks.pick(lines);
  tell(
    mission,
    seat,
    enemy && theirs.some((each) => each === line) ? enemyLine(mission, enemy, line) : { line },
  );
}
