import type { GameEvent } from '../../sim/events.ts';
import { clamp } from '../../sim/math/scalar.ts';
import type { Triple } from '../../sim/math/vector.ts';
import type { Snapshot } from '../../sim/types.ts';
import type { PlayerWarning } from '../../sim/world/events.ts';
import type { PlayerStatus } from '../../sim/world/snapshot.ts';
import { GunType } from '../../sim/world/types.ts';
import { ownSeat } from '../own-seat.ts';
import { POD_NEWS_SOUNDS } from './pod-sounds.ts';

/** A call for one sound. With neither an object nor a position it is heard from nowhere. */
export interface Cue {
  name: string;
  object?: number;
  position?: Readonly<Triple>;
  direction?: Readonly<Triple>;
  volume?: number;
  rate?: number;
  /** It takes a voice whatever else is playing, and keeps it. */
  guaranteed?: boolean;
}

/** The number of each gun type's sound, from type 1 up to the capital guns. */
const GUN_SOUNDS = [1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 1, 3, 3];
const MISSILE_SOUNDS = 10;
/** A ship of this radius or more goes up with a capital ship's blast. */
const CAPITAL_RADIUS = 4000;
/** The original plays each explosion at 18050 to 25050 Hz, so that no two sound alike. */
const EXPLOSION_RATE = { lowest: 18_050 / 22_050, range: 7000 / 22_050 };
/** Improvement: shots and hits vary a little too, or a long burst drills. */
const SHOT_RATE_RANGE = 0.08;
/** A weapon's script may ask for any pitch, and at none its sound would never end. */
const SCRIPTED_RATE = { lowest: 0.25, highest: 4 };
const OTHERS_GUN_VOLUME = 0.7;
const MISSILE_BLAST_VOLUME = 0.6;
/** A ping is a switch's chime, a fifth higher. */
const PING_RATE = 1.5;
const FEW_COUNTERMEASURES = 3;

const WARNING_SOUNDS: Partial<Record<PlayerWarning, string>> = {
  'armour-low': 'BETTY_ARMOUR_FAILING',
  'no-missiles': 'BETTY_MISSILES_GONE',
  'no-countermeasures': 'BETTY_COUNTERMEASURES_GONE',
  'torpedo-inbound': 'TORPEDO_ALARM',
  'ion-cannon': 'TORPEDO_ALARM',
  'no-lock': 'HUD_REFUSE',
  'no-fuel': 'HUD_REFUSE',
  'no-rounds': 'HUD_REFUSE',
};

const numbered = (stem: string, number: number): string => stem + String(number).padStart(2, '0');
const explosionRate = (): number => EXPLOSION_RATE.lowest + EXPLOSION_RATE.range * Math.random();
const shotRate = (): number => 1 + SHOT_RATE_RANGE * (Math.random() - 0.5);

/** What an event sounds like. `now` is the snapshot that follows it. */
export function cuesFor(event: GameEvent, now: Snapshot): Cue[] {
  switch (event.event) {
    case 'sound': {
      const { pitch = 1, ...cue }: Cue & { pitch?: number } = event;
      return [{ ...cue, rate: clamp(pitch, SCRIPTED_RATE.lowest, SCRIPTED_RATE.highest) }];
    }
    case 'shot': {
      const { object, position, direction } = event;
      const name =
        event.gunType >= GunType.alliedCapitalGun
          ? 'CAPITAL_GUN'
          : numbered('GUN', GUN_SOUNDS[event.gunType - 1]);
      return [
        {
          name,
          object,
          position,
          direction,
          rate: shotRate(),
          volume: object === ownSeat() ? 1 : OTHERS_GUN_VOLUME,
        },
      ];
    }
    case 'flak-burst':
      return [{ name: 'FLAK01', position: event.position, rate: explosionRate() }];
    case 'capital-hit':
      return [{ name: 'EXPLOSION01', position: event.position, rate: explosionRate() }];
    case 'nova-beam':
      return [{ name: 'NOVA_BLAST', object: event.object }];
    case 'torpedo-launched':
      return [{ name: numbered('MISSILE', MISSILE_SOUNDS), object: event.torpedo, position: event.position }];
    case 'torpedo-hit':
      return [{ name: 'CAPEXP', position: event.position, rate: explosionRate() }];
    case 'shield-hit':
      return [{ name: 'SHIELD01', object: event.object, position: event.position, rate: shotRate() }];
    case 'hull-hit': {
      const name = event.object === ownSeat() ? 'PLAYERHIT' : 'ARMOUR01';
      return [{ name, object: event.object, position: event.position, rate: shotRate() }];
    }
    case 'collision':
      return [{ name: 'COLL02', position: event.position }];
    case 'explosion': {
      const name = event.radius >= CAPITAL_RADIUS ? 'CAPEXP' : 'EXPLOSION01';
      return [{ name, position: event.position, rate: explosionRate() }];
    }
    case 'parts-burst':
      return [{ name: 'EXPLOSION01', position: event.position, rate: explosionRate() }];
    case 'fireball':
      return [
        {
          name: 'EXPLOSION02',
          position: event.position,
          rate: explosionRate(),
          volume: MISSILE_BLAST_VOLUME,
        },
      ];
    case 'missile-launched': {
      const name = numbered('MISSILE', Math.min(event.type + 1, MISSILE_SOUNDS));
      return [{ name, object: event.object, position: event.position }];
    }
    case 'missile-exploded':
      return [
        {
          name: 'EXPLOSION02',
          position: event.position,
          rate: explosionRate(),
          volume: MISSILE_BLAST_VOLUME,
        },
      ];
    case 'countermeasure':
      if (event.object !== ownSeat()) return [];
      return now.space?.player?.countermeasures === FEW_COUNTERMEASURES
        ? [{ name: 'COUNTERMEASURE' }, { name: 'BETTY_COUNTERMEASURES_LOW' }]
        : [{ name: 'COUNTERMEASURE' }];
    case 'cloak': {
      const betty =
        event.object === ownSeat() ? (event.on ? 'BETTY_CLOAK_ON' : 'BETTY_CLOAK_OFF') : undefined;
      return [{ name: 'CLOAK01', object: event.object }, ...inCockpit(betty, now)];
    }
    case 'warning':
      return inCockpit(WARNING_SOUNDS[event.warning], now);
    case 'pod':
      return inCockpit(event.object === ownSeat() ? POD_NEWS_SOUNDS[event.news] : undefined, now);
    case 'target':
      return inCockpit(event.object === null ? undefined : 'HUD_KEY', now);
    case 'wing-command':
      // Among other players it is a ping too, so no wingman need obey.
      if (now.mission.seats && event.obeyed.length === 0) return [];
      return inCockpit(event.obeyed.length > 0 ? 'HUD_KEY' : 'HUD_REFUSE', now);
    case 'eject-refused':
    case 'passage-refused':
      return inCockpit('HUD_REFUSE', now);
    case 'ping':
      return inCockpit('HUD_ON', now).map((cue) => ({ ...cue, rate: PING_RATE }));
    case 'scored':
      return inCockpit(event.by === ownSeat() && event.kills > 0 ? 'OBJECTIVE' : undefined, now);
    case 'scanner-beep':
      return [{ name: 'SCANNER' }];
    case 'objective':
      return inCockpit({ open: 'HUD_OPEN', done: 'OBJECTIVE', failed: 'OBJECTIVE_FAILED' }[event.state], now);
    default:
      return [];
  }
}

/** The ship's own sounds fall silent in a cutaway. */
function inCockpit(name: string | undefined, { mission }: Snapshot): Cue[] {
  return name && !mission.view.locked ? [{ name }] : [];
}

/** The switches that report no event are heard as their lights change. */
export function switchCues(before: PlayerStatus, after: PlayerStatus): Cue[] {
  const chosen = ({ missiles }: PlayerStatus): number | undefined =>
    missiles.find(({ selected }) => selected)?.type;
  const cues: Cue[] = [];
  if (before.matchingSpeed !== after.matchingSpeed)
    cues.push({ name: after.matchingSpeed ? 'HUD_ON' : 'HUD_OFF' });
  if (before.power.guns !== after.power.guns || before.power.engines !== after.power.engines) {
    cues.push({ name: 'HUD_KEY' });
  }
  if (after.guns.some(({ selected }, group) => selected !== before.guns[group]?.selected))
    cues.push({ name: 'HUD_KEY' });
  if (!before.novaCharge && after.novaCharge) cues.push({ name: 'NOVA_CHARGE' });
  if (
    before.target?.slot === after.target?.slot &&
    before.target?.chosen?.number !== after.target?.chosen?.number
  ) {
    cues.push({ name: 'HUD_KEY' });
  }
  if (chosen(before) !== chosen(after)) cues.push({ name: 'MISSILESELECT' });
  return cues;
}
