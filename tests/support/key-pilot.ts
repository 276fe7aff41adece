// A pilot with a person's limits, for the proving ground. It sees only snapshots, looks up five times a
// second, and works keys that are either down or up. Whoever calls it makes its hands late.
import { enemiesToClear } from '../../renderer/hud/surface/goals.ts';
import { nextStep } from '../../renderer/hud/surface/next-step.ts';
import { wrapAngle } from '../../sim/math/trig.ts';
import { PAD_CENTRE, wrappedDelta } from '../../sim/surface/types.ts';

export const GLANCE_MS = 200;
export const REACTION_MS = 350;
const CLOSE_TILES = 4.5;
/** It passes over these, which need the pod right beside its enemy. */
const CLOSE_WEAPONS = ['flamethrower', 'breaching_hammer'];
/** A key is tapped for one glance, and then left until its effect has been seen. */
const GLANCES_PER_TAP = 4;

function steerTo({ position, heading }, x, z, stopAt, tapping) {
  const [east, north] = [wrappedDelta(position[0], x), wrappedDelta(position[2], z)];
  const turn = wrapAngle(Math.atan2(east, north) - heading);
  if (Math.hypot(east, north) < stopAt) return [];
  const turning = Math.abs(turn) > 1.3 || (Math.abs(turn) > 0.3 && tapping);
  return [...(turning ? [turn > 0 ? 'yaw+' : 'yaw-'] : []), ...(Math.abs(turn) < 0.7 ? ['pitch-'] : [])];
}

/** Returns what chooses the controls to hold at each glance. It does what the display's advice says. */
export function keyPilot() {
  let glances = 0;
  let missedAim = false;
  return (surface) => {
    const { pod, armoury, aid } = surface;
    const tapping = glances++ % GLANCES_PER_TAP === 0;
    const tap = (control) => (tapping ? [control] : []);
    const advice = nextStep(surface) ?? '';
    const says = (control) => advice.includes(`{${control}}`);
    if (armoury.aim) {
      missedAim = armoury.aim.hostiles.length === 0;
      return tap(missedAim ? 'cancel-aim' : 'use-weapon');
    }
    const [enemy] = enemiesToClear(surface);
    if (!pod.alive || !enemy || advice.startsWith('Refuelling') || aid === 'land') return [];
    if (!aid && says('hold-height')) return tap('hold-height');
    if (says('set-down')) return tap('set-down');

    const flyTo = (x, z, stopAt) => steerTo(pod, x, z, stopAt, tapping);
    if (advice.includes('pad')) return flyTo(PAD_CENTRE, PAD_CENTRE, 3);
    const crate = armoury.crates.find(({ kind }) => kind === 'weapon');
    if (advice.includes('crates')) return flyTo(crate.tile[0] + 0.5, crate.tile[1] + 0.5, 1);

    const closing = flyTo(enemy.x, enemy.y, CLOSE_TILES);
    if (!tapping) return closing;
    if (says('reload')) return [...closing, 'reload'];
    const wantsAnother =
      missedAim || advice.includes('empty') || CLOSE_WEAPONS.includes(armoury.items[armoury.selected].id);
    missedAim = false;
    if (wantsAnother) return [...closing, 'next-weapon'];
    return says('use-weapon') ? [...closing, 'use-weapon'] : closing;
  };
}
