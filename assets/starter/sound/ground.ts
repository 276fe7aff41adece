import { blast, bolt, cannon } from './combat.ts';
import { beeps, hold, settle, sweep, swell, wobble } from './curves.ts';
import { looped, once, type Recipe } from './mastering.ts';
import { clunk } from './ships.ts';
import { layer, type Signal } from './signal.ts';
import { chime, clang, crack, crackle, fm, noise, rumble, saw, sine, struck, thump } from './sources.ts';

function latch(hertz: number): Signal {
  return layer(crack(hertz * 2, 0.005), clang(hertz, 0.012).gain(0.6), thump(hertz / 5, 0.01).gain(0.5));
}

/** A slide is drawn back and let go. */
function rack(): Signal {
  return layer(
    latch(760),
    noise(0.12).bandpass(2300, 2).gain(swell(0.08, 0.12)).gain(0.6),
    latch(560).after(0.14),
  );
}

/** A bubble's note rises as it nears the surface. */
function bubble(hertz: number, index: number): Signal {
  return struck(0.018, (seconds) => sine(seconds, sweep(hertz, hertz * 2, seconds)))
    .gain(0.2)
    .after(0.07 + index * 0.055);
}

/** The pod on the surface, and what its weapons' scripts can play. */
export const GROUND = {
  THRUSTER: () =>
    looped(0.6, (seconds) =>
      layer(
        noise(seconds).lowpass(300).gain(4),
        noise(seconds, 3).bandpass(1700, 0.5).gain(0.5),
        crackle(seconds, 180, 5).lowpass(1400),
      ),
    ),
  WIND: () =>
    looped(0.5, (seconds) =>
      layer(
        noise(seconds, 1).bandpass(wobble(520, 70, 0.5), 1.6),
        noise(seconds, 6).bandpass(1250, 5).gain(0.4),
      ).lowpass(2200),
    ),
  TOUCHDOWN: () =>
    once(0.6, layer(clunk(170), struck(0.08, (seconds) => noise(seconds).bandpass(3000), 0.05).gain(0.5))),
  REFUEL: () =>
    once(
      0.25,
      layer(
        fm(0.5, sweep(260, 520, 0.5), 2, 0.6).gain(wobble(0.6, 0.4, 16)),
        noise(0.5).bandpass(900, 2),
      ).gain(swell(0.1, 0.5)),
    ),
  FUEL_LOW: () => once(0.3, fm(0.75, 620, 1, 0.9).gain(beeps(4, 0.55))),
  CRASH: () =>
    once(0.9, layer(blast(1.1, 8), clang(150, 0.14).gain(0.5), clang(410, 0.06).gain(0.25).after(0.4))),
  PICKUP: () => once(0.4, layer(latch(500).gain(0.5), chime([659, 988, 1319], 0.06, 0.06).after(0.04))),
  BEACON: () =>
    once(0.35, layer(chime([1480], 0, 0.09), chime([1480], 0, 0.09).gain(0.3).after(0.3)).reverb(1, 0.3)),
  RELOAD: () => once(0.45, layer(latch(420), rack().after(0.2))),
  CLICK: () => once(0.3, latch(1000)),
  POD_GUN: () => once(0.26, bolt(1500, 380, 0.016, 1.5)),
  SPLASH: () =>
    once(
      0.5,
      layer(
        thump(110, 0.03).gain(0.5),
        struck(0.1, (seconds) => noise(seconds).bandpass(settle(900, 3200, 0.06), 0.7), 0.02).gain(1.5),
        ...[520, 790, 430, 960, 660].map(bubble),
      ),
    ),
  BOOM: () => once(0.8, blast(0.75, 9)),
  THUD: () => once(0.5, layer(thump(70, 0.04), rumble(1300, 200, 0.05))),
  ROCK_FALL: () =>
    once(
      0.4,
      noise(1.8)
        .bandpass(sweep(2100, 520, 1.8), 12)
        .gain(swell(1.2, 1.8)),
    ),
  BUZZ: () =>
    once(
      0.45,
      layer(
        saw(0.45, wobble(118, 9, 47)).highpass(400),
        crackle(0.45, 420).highpass(2200).gain(1.6),
        sine(0.45, 118),
      )
        .drive(2)
        .lowpass(6000)
        .gain(hold(0.008, 0.15, 0.45)),
    ),
  ZAP: () => once(0.5, bolt(2900, 420, 0.04, 1)),
  STUTTER: () => once(0.55, bolt(760, 200, 0.028, 0.5)),
  BLAST: () => once(0.85, layer(cannon(62, 0.075), rack().gain(0.3).after(0.42))),
  THUMP: () =>
    once(
      0.7,
      layer(
        thump(90, 0.05),
        struck(0.05, (seconds) => noise(seconds).bandpass(sweep(260, 420, 0.2), 9)).gain(9),
      ),
    ),
  ROAR: () =>
    once(
      0.65,
      layer(
        noise(0.8)
          .lowpass(settle(2600, 600, 0.2))
          .gain(2),
        noise(0.8, 2).lowpass(160).gain(5),
        crackle(0.8, 110).highpass(1500),
      ).gain(swell(0.1, 0.8)),
    ),
  CLANG: () => once(0.65, layer(crack(2800, 0.006), clang(390, 0.11), thump(100, 0.03).gain(0.7))),
  SPLAT: () => once(0.45, layer(crack(1500, 0.014), thump(130, 0.02), rumble(3000, 600, 0.03).gain(0.5))),
} satisfies Record<string, Recipe>;
