import { beeps, hold, wobble } from './curves.ts';
import { looped, once, type Recipe } from './mastering.ts';
import { field } from './ships.ts';
import { layer } from './signal.ts';
import { chime, crack, crackle, fm, noise, saw, sine, struck, thump } from './sources.ts';

/** The klaxon climbs from one pitch to the other twice a second. Its mean is whole, so the loop joins. */
const klaxonHertz = (t: number): number => 620 - 220 * Math.cos(2 * Math.PI * 2 * t + 0.9);

/** Each alarm has a rhythm of its own, so that they can be told apart without looking. */
export const COCKPIT = {
  EJECT_ALARM: () =>
    looped(0.4, (seconds) =>
      layer(saw(seconds, klaxonHertz).lowpass(2400, 1.5), saw(seconds, 110).lowpass(700).gain(0.5)).gain(
        beeps(2, 0.72),
      ),
    ),
  MISSILE_ALARM: () =>
    looped(0.22, (seconds) => fm(seconds, wobble(1240, 140, 8), 1, 0.8).gain(beeps(8, 0.6))),
  ENEMY_LOCK: () => looped(0.3, (seconds) => fm(seconds, 740, 2, 0.7).gain(beeps(2, 0.3))),
  LOCK_SEEKING: () => looped(0.1, (seconds) => sine(seconds, 990).gain(beeps(6, 0.3))),
  LOCK_HELD: () => looped(0.07, (seconds) => fm(seconds, 1320, 0.5, 0.5).gain(wobble(0.8, 0.2, 24))),
  TRACTOR_HUM: () => looped(0.45, (seconds) => field(seconds, 110)),
  AIR_ALARM: () => looped(0.25, (seconds) => fm(seconds, 330, 1, 0.6).gain(beeps(1, 0.45))),
  /** The pod's fans and pumps running down. */
  POD_DARK: () =>
    once(
      0.45,
      layer(
        thump(90, 0.04),
        saw(1.2, (t) => 30 + 220 * (1.2 - t) ** 2)
          .lowpass(600)
          .gain(hold(0.01, 0.9, 1.2))
          .gain(0.6),
      ),
    ),
  POD_LEAK: () =>
    once(
      0.5,
      layer(
        crack(900, 0.02),
        noise(1.8)
          .highpass(2600)
          .gain(hold(0.02, 1.4, 1.8))
          .gain(0.5),
      ),
    ),
  COUNTERMEASURE: () =>
    once(
      0.55,
      layer(
        thump(120, 0.03),
        crack(1300, 0.01).gain(0.6),
        struck(
          0.1,
          (seconds) => layer(crackle(seconds, 300), noise(seconds, 1).gain(0.3)).bandpass(3600),
          0.04,
        ),
      ),
    ),
  OBJECTIVE: () => once(0.35, chime([587.3, 880, 1174.7], 0.1, 0.12).reverb(0.7, 0.2)),
  OBJECTIVE_FAILED: () => once(0.35, chime([440, 349.2, 277.2], 0.15, 0.13).reverb(0.7, 0.2)),
  SCANNER: () => once(0.3, chime([1568], 0, 0.025)),
  HUD_KEY: () => once(0.3, chime([1320], 0, 0.012)),
  HUD_OPEN: () => once(0.3, chime([880, 1320], 0.045, 0.018)),
  HUD_CLOSE: () => once(0.26, chime([1175, 784], 0.045, 0.018)),
  HUD_ON: () => once(0.34, chime([659, 880, 1320], 0.04, 0.03)),
  HUD_OFF: () => once(0.3, chime([988, 659, 494], 0.04, 0.03)),
  HUD_REFUSE: () =>
    once(
      0.3,
      saw(0.2, 175)
        .lowpass(1100)
        .gain(beeps(10, 0.7))
        .gain(hold(0.005, 0.02, 0.2)),
    ),
} satisfies Record<string, Recipe>;
