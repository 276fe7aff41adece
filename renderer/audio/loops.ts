import type { EngineSound } from '../../assets/tables/sound-types.ts';
import { clamp, lerp } from '../../sim/math/scalar.ts';
import { fliesPod } from '../../sim/mission/snapshot.ts';
import type { Snapshot } from '../../sim/types.ts';
import { SnapshotFlag } from '../../sim/world/snapshot.ts';
import { baseType, FIRST_TWIN } from '../../sim/world/types.ts';
import { ownSeat } from '../own-seat.ts';
import { rowOf } from '../whereabouts.ts';
import type { Cue } from './cues.ts';
import { podAlarms, podThruster } from './pod-sounds.ts';

/** The engine tables' rates are against this, and their volumes against `LOUDEST`. */
const OWN_RATE_HERTZ = 22_050;
const LOUDEST = 127;
/** The original's afterburner at its full, and its rate in reverse. */
const BURNER = { volume: 70 / LOUDEST, rate: 18_300 / OWN_RATE_HERTZ, reverseRate: 7000 / OWN_RATE_HERTZ };
const THRUSTER = { thrust: { volume: 0.7, rate: 1 }, hover: { volume: 0.35, rate: 0.8 } };
/** The rush of air tells a pilot their speed. That is in tiles a frame. */
const WIND = { fullSpeed: 1, volume: 0.45, slowestRate: 0.7, fastestRate: 1.4 };
const TRACTOR_VOLUME = 0.4;
/** The missile alarm climbs by this much as the missile closes from this distance. */
const MISSILE_ALARM = { rise: 0.3, distance: 40_000 };

/** The sounds that should be repeating at this moment. */
export function loopsFor(now: Snapshot, engines: readonly EngineSound[]): Cue[] {
  return [
    ...alarmsFor(now),
    ...engineLoops(now, engines),
    ...tractorLoops(now),
    ...podLoops(now),
    ...podThruster(now.mission),
  ];
}

/** One alarm at a time, the gravest, and the seeker's tone beside it. */
export function alarmsFor({ mission, space }: Snapshot): Cue[] {
  const player = space?.player;
  if (!player || mission.view.locked || mission.stage !== 'space') return [];
  if (fliesPod(mission)) return podAlarms(mission);
  if (mission.ejectMarker) return [{ name: 'EJECT_ALARM' }];
  const alarms: Cue[] = [];
  if (player.incomingMissile) {
    const nearness = clamp(1 - player.incomingMissile.distance / MISSILE_ALARM.distance, 0, 1);
    alarms.push({ name: 'MISSILE_ALARM', rate: 1 + MISSILE_ALARM.rise * nearness });
  } else if (player.enemyLock) {
    alarms.push({ name: 'ENEMY_LOCK', volume: 60 / LOUDEST });
  }
  if (player.lock) alarms.push({ name: player.lock < 1 ? 'LOCK_SEEKING' : 'LOCK_HELD' });
  return alarms;
}

function engineLoops({ space }: Snapshot, engines: readonly EngineSound[]): Cue[] {
  const row = space ? rowOf(space.objects, ownSeat()) : -1;
  if (!space || row < 0) return [];
  const { flags, throttle: throttles, type } = space.objects;
  if (flags[row] & (SnapshotFlag.pod | SnapshotFlag.unpowered | SnapshotFlag.exploding)) return [];
  const engine = engines[Math.min(baseType(type[row]) % FIRST_TWIN, engines.length - 1)];
  const throttle = Math.min(Math.abs(throttles[row]), 1);
  const loops: Cue[] = [
    {
      name: engine.sound,
      object: ownSeat(),
      volume: (engine.volume + engine.volumeByThrottle * throttle) / LOUDEST,
      rate: (engine.rate + engine.rateByThrottle * throttle) / OWN_RATE_HERTZ,
    },
  ];
  const reversing = throttles[row] < 0;
  if (reversing || flags[row] & SnapshotFlag.afterburner) {
    const rate = reversing ? BURNER.reverseRate : BURNER.rate;
    loops.push({ name: 'BURNER01', object: ownSeat(), volume: BURNER.volume, rate });
  }
  return loops;
}

/** Improvement: the beams hum round the player's pod. The original's are silent. */
function tractorLoops({ mission }: Snapshot): Cue[] {
  const tractor = mission.tractors.find(({ pod }) => pod === ownSeat());
  return tractor ? [{ name: 'TRACTOR_HUM', volume: TRACTOR_VOLUME * tractor.bubble.brightness }] : [];
}

function podLoops({ surface, mission }: Snapshot): Cue[] {
  if (!surface?.pod.alive || mission.view.locked) return [];
  const { burn, velocity } = surface.pod;
  const pace = Math.min(Math.hypot(...velocity) / WIND.fullSpeed, 1);
  const wind = {
    name: 'WIND',
    volume: WIND.volume * pace,
    rate: lerp(WIND.slowestRate, WIND.fastestRate, pace),
  };
  return burn === 'none' ? [wind] : [wind, { name: 'THRUSTER', ...THRUSTER[burn] }];
}
