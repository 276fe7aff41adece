import { beeps, hold, settle, sweep, swell, wobble } from './curves.ts';
import { once, type Recipe } from './mastering.ts';
import { layer, type Signal } from './signal.ts';
import { clang, crack, crackle, fm, noise, rumble, saw, sine, struck, thump } from './sources.ts';

/** An energy bolt: a falling tone, roughened by a second at `ratio` times its pitch, over a kick. */
export function bolt(from: number, to: number, halfLife: number, ratio: number): Signal {
  const pitch = settle(from, to, halfLife * 0.7);
  return layer(
    struck(halfLife, (seconds) => fm(seconds, pitch, ratio, settle(2.2, 0.4, halfLife))),
    struck(halfLife, (seconds) => noise(seconds).bandpass(settle(from * 2, to * 2, halfLife), 3)).gain(1.6),
    thump(to / 2.5, halfLife * 0.8).gain(0.8),
    crack(3500, 0.005).gain(0.5),
  )
    .drive(1.3)
    .reverb(0.35, 0.16);
}

/** A shell: a crack, a kick and the breech ringing. */
export function cannon(hertz: number, halfLife: number): Signal {
  return layer(
    crack(hertz * 24, halfLife / 4),
    rumble(3200, hertz * 3, halfLife, 1),
    thump(hertz, halfLife),
    clang(hertz * 7, halfLife * 0.7).gain(0.2),
  )
    .drive(1.8)
    .reverb(0.4, 0.14);
}

/** `size` 1 is a fighter. A larger blast is lower and longer. */
export function blast(size: number, take: number): Signal {
  const debris = struck(0.24 * size, (seconds) => crackle(seconds, 70, take).bandpass(1700, 0.6), 0.12);
  return layer(
    crack(1900, 0.02, take).gain(0.8),
    rumble(4500, 150 / Math.sqrt(size), 0.24 * size, take + 1),
    rumble(1400, 110, 0.2 * size, take + 2)
      .gain(0.6)
      .after(0.11 * size),
    thump(46 / size ** 0.3, 0.17 * size),
    debris.gain(0.9),
  )
    .drive(1.7)
    .lowpass(settle(9000, 1500, 0.35 * size))
    .reverb(0.9 * Math.sqrt(size), 0.2, 1.4);
}

/** A latch lets go, the motor lights, and its roar falls away ahead. */
function launch(pitch: number): Recipe {
  return () =>
    once(
      0.7,
      layer(
        clang(210 * pitch, 0.03).gain(0.4),
        thump(70 * pitch, 0.05).gain(0.7),
        struck(0.17, (seconds) => noise(seconds).bandpass(settle(2600 * pitch, 450, 0.25), 1.3), 0.08).gain(
          2.6,
        ),
        struck(0.2, (seconds) => crackle(seconds, 400, 3).lowpass(900 * pitch), 0.05).gain(2),
      ).drive(1.3),
    );
}

function hullHit(hertz: number): Signal {
  return layer(
    crack(2400, 0.012),
    clang(hertz, 0.07).gain(0.7),
    thump(hertz / 3, 0.05),
    struck(0.06, (seconds) => crackle(seconds, 160, 2).highpass(2000), 0.02).gain(0.6),
  ).drive(1.6);
}

/** Girders bend: low tones that sag and judder, ringing through a large hull. */
function groan(seconds: number): Signal {
  const girder = (hertz: number, judderHertz: number): Signal =>
    saw(seconds, sweep(hertz, hertz * 0.6, seconds))
      .bandpass(sweep(hertz * 7, hertz * 4, seconds), 6)
      .gain(wobble(0.6, 0.4, judderHertz));
  return layer(girder(58, 7), girder(83, 11).gain(0.7), noise(seconds).lowpass(120).gain(2))
    .gain(swell(seconds * 0.4, seconds))
    .reverb(1.2, 0.35, 1.6);
}

/** A full charge takes this long with the power shared evenly. */
const NOVA_CHARGE_SECONDS = 4;

function novaCharge(seconds: number): Signal {
  return layer(
    fm(seconds, sweep(110, 880, seconds), 2.005, sweep(0.6, 2.4, seconds)),
    noise(seconds)
      .bandpass(sweep(500, 5000, seconds), 8)
      .gain(2),
  ).gain(swell(seconds - 0.2, seconds));
}

export const COMBAT = {
  NOVA_CHARGE: () => once(0.45, novaCharge(NOVA_CHARGE_SECONDS)),
  NOVA_BLAST: () => once(0.9, layer(bolt(2400, 70, 0.2, 1.5), blast(0.8, 8).gain(0.7))),
  CAPITAL_GUN: () =>
    once(0.9, layer(cannon(34, 0.22), bolt(420, 55, 0.22, 2.01).gain(0.6)).reverb(1, 0.2, 1.6)),
  HULL_GROAN: () => once(0.75, groan(3.2)),
  TORPEDO_ALARM: () =>
    once(
      0.45,
      saw(1.8, (t) => 300 + 600 * (t % 0.6))
        .lowpass(1800, 2)
        .gain(beeps(1 / 0.6, 0.75)),
    ),
  GUN01: () => once(0.42, bolt(1900, 260, 0.04, 1.5)),
  GUN02: () => once(0.38, bolt(2700, 420, 0.03, 1.41)),
  GUN03: () => once(0.48, bolt(1300, 150, 0.06, 2.01)),
  GUN04: () => once(0.36, bolt(2200, 340, 0.024, 1.01)),
  GUN05: () => once(0.46, bolt(3100, 210, 0.055, 0.74)),
  GUN06: () => once(0.5, bolt(720, 130, 0.075, 3.02)),
  GUN07: () => once(0.48, cannon(70, 0.05)),
  GUN08: () => once(0.42, layer(cannon(105, 0.026), bolt(900, 190, 0.03, 0.5).gain(0.6))),
  GUN09: () => once(0.45, cannon(92, 0.03)),
  GUN10: () => once(0.7, layer(cannon(48, 0.12), bolt(600, 110, 0.12, 1.5).gain(0.5))),
  FLAK01: () => once(0.55, blast(0.35, 4)),
  EXPLOSION01: () => once(0.85, blast(1, 1)),
  EXPLOSION02: () => once(0.8, blast(0.7, 5)),
  CAPEXP: () =>
    once(0.9, layer(blast(1, 2).gain(0.6), blast(0.8, 7).gain(0.6).after(0.35), blast(2, 3).after(0.7))),
  UBEREXP: () => once(0.9, layer(rumble(3000, 200, 0.1).reversed().gain(0.5), blast(2.2, 6).after(0.8))),
  SHIELD01: () =>
    once(
      0.55,
      layer(
        struck(0.07, (seconds) => fm(seconds, settle(620, 240, 0.06), 1.48, wobble(2.2, 1.2, 42)), 0.004),
        struck(0.05, (seconds) => noise(seconds).bandpass(sweep(5200, 1500, 0.3), 4)).gain(2),
        thump(95, 0.04).gain(0.6),
      ).reverb(0.4, 0.2),
    ),
  ARMOUR01: () => once(0.6, hullHit(340)),
  PLAYERHIT: () => once(0.8, hullHit(170).reverb(0.3, 0.3, 0.4)),
  COLL02: () =>
    once(
      0.85,
      layer(
        hullHit(120),
        rumble(1500, 120, 0.13),
        struck(0.1, (seconds) => saw(seconds, wobble(310, 60, 23)).bandpass(1300, 5), 0.08).gain(0.8),
      ).reverb(0.5, 0.2),
    ),
  PLATEOFF: () => once(0.7, layer(hullHit(140), clang(230, 0.2).gain(0.4).after(0.09))),
  SHLDDOWN: () =>
    once(
      0.6,
      layer(
        fm(1.4, sweep(700, 55, 1.4), 1.5, 2).gain(swell(0.03, 1.4)),
        crackle(1.2, 90).highpass(1500).gain(swell(0.02, 1.2)),
      ),
    ),
  ICHARGE: () =>
    once(
      0.6,
      layer(
        saw(2.5, sweep(50, 400, 2.5)).lowpass(sweep(200, 4000, 2.5), 3),
        sine(2.5, sweep(400, 3200, 2.5)).gain(0.2),
      ).gain(swell(2.3, 2.5)),
    ),
  ILASER: () =>
    once(
      0.8,
      layer(saw(1.8, wobble(82, 3, 31)), saw(1.8, 123.5), noise(1.8).bandpass(2400, 2))
        .drive(2)
        .lowpass(3500)
        .gain(hold(0.02, 0.9, 1.8)),
    ),
  MISSILE01: launch(1.35),
  MISSILE02: launch(1.2),
  MISSILE03: launch(0.9),
  MISSILE04: launch(0.7),
  MISSILE05: launch(1),
  MISSILE06: launch(1.1),
  MISSILE07: launch(1.28),
  MISSILE08: launch(0.8),
  MISSILE09: launch(0.95),
  MISSILE10: launch(0.55),
} satisfies Record<string, Recipe>;
