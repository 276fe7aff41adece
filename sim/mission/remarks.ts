import type { GameEvent } from '../events.ts';
import { Random } from '../math/random.ts';
import type { WingCommand } from '../world/events.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { PLAYER_SLOT } from '../world/types.ts';
import { takes } from './lines.ts';
import type { Space } from './space.ts';

/** A wingman's lines are named after its voice. One with another call sign borrows one of these. */
const VOICES = new Map([
  ['Bandit', 'ban'],
  ['Diceman', 'dic'],
  ['Viper', 'vip'],
]);
const WINGMAN = { ejecting: 'ejt_001', podSeen: 'res_001', dying: 'dth_001' };
const REPLIES: Record<WingCommand, { obeying: string; busy: string }> = {
  'attack-my-target': { obeying: '_amt_009', busy: '_amt_005' },
  'back-off': { obeying: '_bkoff_007', busy: '_bkoff_001' },
  'help-me': { obeying: '_hlpme_007', busy: '_hlpme_001' },
};

/** Each is said by our side or theirs, only on a free radio, and at most once in `everyTicks`. */
const CHATTER = {
  missile: { ours: takes('plck', 1, 3), theirs: [], everyTicks: 1000 },
  kill: { ours: takes('plyrkl', 1, 4), theirs: takes('rusdth', 1, 2), everyTicks: 600 },
  podShot: { ours: takes('enmejt', 1), theirs: [], everyTicks: 0 },
  taunt: { ours: [], theirs: takes('rustnt', 1, 3), everyTicks: 2000 },
};
const MOURNING = takes('npcdth', 1, 2);
/** How long after a wingman ejects another reports the pod. */
const POD_REPORT_TICKS = 1000;

export const REMARK_LINES: readonly string[] = [
  ...Object.values(CHATTER).flatMap(({ ours, theirs }) => [...ours, ...theirs]),
  ...MOURNING,
  ...[...VOICES.values()].flatMap((voice) =>
    [WINGMAN, ...Object.values(REPLIES)].flatMap((lines) => Object.values(lines).map((line) => voice + line)),
  ),
];

/** What the pilots say of their own accord. It has its own generator, so talk never changes the fight. */
export class Remarks {
  private readonly random: Random;
  private readonly quietUntil = new Map<keyof typeof CHATTER, number>();
  private podToReport: { pod: SpaceObject; at: number } | null = null;

  constructor(private readonly space: Space) {
    this.random = new Random(space.setup.seed);
  }

  shipExploding(ship: SpaceObject): void {
    const { radio } = this.space.mission;
    if (ship.pod && ship.lastAttacker?.isPlayer) this.chatter('podShot');
    if (!ship.wingman || ship.pod || !this.mayTalk) return;
    this.wingmanSays(ship, WINGMAN.dying);
    radio.say({ line: this.random.pick(MOURNING) });
  }

  /** Last in each tick. */
  tick(): void {
    for (const event of this.space.mission.events) this.hear(event);
    if (!this.podToReport || this.space.mission.tick < this.podToReport.at) return;
    const reporter = this.wingmen().at(-1);
    if (reporter && !this.podToReport.pod.gone && this.mayTalk) this.wingmanSays(reporter, WINGMAN.podSeen);
    this.podToReport = null;
  }

  private hear(event: GameEvent): void {
    if (event.event === 'kill') this.chatter('kill');
    else if (event.event === 'warning' && event.warning === 'missile-incoming') this.chatter('missile');
    else if (event.event === 'wing-command') this.reply(event.command, event.obeyed);
    else if (event.event === 'ejected') this.pilotEjected(event.object);
    else if (event.event === 'hull-hit' && event.object === PLAYER_SLOT) this.playerStruck();
  }

  private get mayTalk(): boolean {
    return this.space.player.active && !this.space.mission.radio.busy;
  }

  private pilotEjected(slot: number): void {
    const pod = this.space.world.slots[slot];
    if (!pod?.wingman || !this.space.player.active) return;
    // Improvement: this waits its turn, where the original drops it if the radio is busy.
    this.wingmanSays(pod, WINGMAN.ejecting);
    this.podToReport = { pod, at: this.space.mission.tick + POD_REPORT_TICKS };
  }

  private playerStruck(): void {
    const { player } = this.space;
    if (player.lastAttacker?.isEnemyOf(player) && !player.lastAttacker.large) this.chatter('taunt');
  }

  private reply(command: WingCommand, obeyed: readonly number[]): void {
    const wingmen = this.wingmen();
    const obeying = wingmen.find((ship) => obeyed.includes(ship.slot));
    const speaker = obeying ?? wingmen.at(0);
    if (speaker && this.mayTalk) this.wingmanSays(speaker, REPLIES[command][obeying ? 'obeying' : 'busy']);
  }

  private wingmen(): SpaceObject[] {
    return this.space.world.objects().filter((ship) => ship.wingman && ship.active);
  }

  private wingmanSays(ship: SpaceObject, line: string): void {
    const voice = VOICES.get(ship.callsign) ?? [...VOICES.values()][ship.slot % VOICES.size];
    this.space.mission.radio.say({ line: voice + line, object: ship.slot });
  }

  private chatter(kind: keyof typeof CHATTER): void {
    const { tick, radio } = this.space.mission;
    if (!this.mayTalk || tick < (this.quietUntil.get(kind) ?? 0)) return;
    const { ours, theirs, everyTicks } = CHATTER[kind];
    // Practice targets have no enemy aboard to taunt or cry out.
    const lines = this.space.setup.sortie.practice ? ours : [...ours, ...theirs];
    if (lines.length === 0) return;
    this.quietUntil.set(kind, tick + everyTicks);
    radio.say({ line: this.random.pick(lines) });
  }
}
