import { hold, settle, sweep, swell, wobble } from './curves.ts';
import { looped, once, type Recipe } from './mastering.ts';
import { layer, type Signal } from './signal.ts';
import { chime, clang, crack, crackle, fm, noise, rumble, saw, sine, struck, thump } from './sources.ts';

/** Two drones that beat slowly against each other, the exhaust's rush, and a turbine above them. */
function engine(hertz: number, rush: number, turbineHertz: number): Recipe {
  return () =>
    looped(0.6, (seconds) =>
      layer(
        layer(saw(seconds, hertz), saw(seconds, hertz + 0.5).gain(0.4))
          .lowpass(hertz * 5)
          .gain(0.5),
        noise(seconds, hertz)
          .lowpass(rush)
          .lowpass(rush * 2)
          .withPeak(1),
        noise(seconds, 3).bandpass(turbineHertz, 14).gain(0.9),
        sine(seconds, turbineHertz).gain(wobble(0.014, 0.006, 1.5)),
      ),
    );
}

/** Something large goes by: loudest and falling fastest in pitch at `closest` seconds. */
function flyby(hertz: number, closest: number, seconds: number): Signal {
  const doppler = (base: number) => (t: number) => base * (1 - 0.3 * Math.tanh((t - closest) * 5));
  return layer(
    saw(seconds, doppler(hertz))
      .lowpass(doppler(hertz * 7), 1.5)
      .gain(0.4),
    noise(seconds)
      .bandpass(doppler(hertz * 8), 1.4)
      .gain(2),
    noise(seconds, 2).lowpass(220).gain(3),
  )
    .gain(swell(closest, seconds))
    .gain(swell(closest, seconds));
}

/** A bolt slides home in a large hull. */
export function clunk(hertz: number): Signal {
  return layer(thump(hertz / 2, 0.06), clang(hertz, 0.08).gain(0.5), crack(1500, 0.008).gain(0.5));
}

function motor(seconds: number, from: number, to: number): Signal {
  return layer(
    saw(seconds, sweep(from, to, seconds))
      .lowpass(900, 2)
      .gain(wobble(0.5, 0.12, 17)),
    saw(seconds, sweep(from * 6.1, to * 6.1, seconds))
      .bandpass(1400, 2)
      .gain(0.2),
    noise(seconds, 4).lowpass(260).gain(2),
  ).gain(hold(0.25, 0.3, seconds));
}

function vent(halfLife: number): Signal {
  return struck(
    halfLife,
    (seconds) => noise(seconds, 6).bandpass(settle(4200, 1800, halfLife * 2), 0.8),
    0.03,
  );
}

/** `size` 1 is a nanny ship's bay. */
function doorOpens(size: number): Signal {
  return layer(
    clunk(150 / size),
    vent(0.16).gain(0.7).after(0.08),
    motor(1.5, 62 / size, 84 / size)
      .gain(0.6)
      .after(0.15),
    clunk(190 / size)
      .gain(0.45)
      .after(1.55),
  ).reverb(0.9, 0.22, 1.3);
}

function doorCloses(size: number): Signal {
  return layer(
    motor(1.4, 84 / size, 60 / size).gain(0.6),
    clunk(115 / size)
      .gain(1.2)
      .after(1.25),
    clunk(240 / size)
      .gain(0.4)
      .after(1.45),
    vent(0.1).gain(0.4).after(1.5),
  ).reverb(0.9, 0.22, 1.3);
}

function spool(seconds: number, from: number, to: number): Signal {
  return layer(
    fm(seconds, sweep(from, to, seconds), 1.01, 1.5).gain(0.5),
    noise(seconds)
      .bandpass(sweep(from * 4, to * 4, seconds), 3)
      .gain(2),
  ).gain(swell(seconds * 0.9, seconds));
}

function jumpOut(hertz: number): Signal {
  const bang = layer(thump(hertz / 2, 0.14), rumble(5000, 250, 0.14));
  return layer(spool(0.9, hertz, hertz * 12).gain(0.6), bang.after(0.85)).reverb(0.9, 0.25);
}

function jumpIn(hertz: number): Signal {
  return layer(
    thump(hertz / 2, 0.14),
    rumble(5000, 250, 0.12),
    spool(1.2, hertz, hertz * 12)
      .reversed()
      .gain(0.5),
  ).reverb(0.9, 0.25);
}

/** A chord whose notes drift against each other. */
export function field(seconds: number, hertz: number): Signal {
  return layer(
    sine(seconds, hertz / 2).gain(0.7),
    fm(seconds, hertz, 2, wobble(1, 0.6, 3)).gain(0.6),
    sine(seconds, hertz * 1.5 + 1).gain(wobble(0.25, 0.15, 6)),
    noise(seconds)
      .bandpass(wobble(hertz * 14, hertz * 5, 1), 9)
      .gain(1.2),
  );
}

/** Four bolts fire in a ripple, the charge goes off, the cabin's air leaves, and the pod's rocket burns out. */
function ejection(): Signal {
  const bolts = [0, 0.035, 0.06, 0.1].map((delay, take) =>
    layer(crack(2600, 0.008, take), clang(520 + take * 90, 0.03).gain(0.5)).after(delay),
  );
  const rocket = layer(
    noise(1.7, 5).bandpass(sweep(1500, 420, 1.7), 0.9),
    crackle(1.7, 500).lowpass(700).gain(1.5),
  );
  return layer(
    ...bolts,
    layer(thump(50, 0.16).gain(1.3), rumble(5000, 170, 0.17), vent(0.2)).after(0.13),
    rocket.gain(swell(0.2, 1.7)).gain(1.3).after(0.18),
  )
    .drive(1.6)
    .reverb(0.8, 0.18);
}

export const SHIPS = {
  PSHIP01: engine(58, 380, 1180),
  PSHIP02: engine(74, 520, 1620),
  PSHIP03: engine(43, 260, 760),
  PSHIP04: engine(52, 340, 1040),
  PSHIP05: engine(66, 430, 1400),
  PSHIP06: engine(49, 400, 930),
  PSHIP07: engine(61, 300, 1290),
  PSHIP08: engine(46, 330, 1110),
  PSHIP09: engine(55, 470, 860),
  PSHIP10: engine(41, 290, 1350),
  PSHIP11: engine(70, 360, 1750),
  PSHIP12: engine(63, 560, 1500),
  BURNER01: () =>
    looped(0.75, (seconds) =>
      layer(
        noise(seconds).lowpass(240).gain(5),
        noise(seconds, 2)
          .bandpass(1100, 0.6)
          .gain(wobble(0.7, 0.12, 19)),
        crackle(seconds, 260, 4).lowpass(1900).gain(1.4),
      ).drive(1.3),
    ),
  PASS01: () => once(0.7, flyby(150, 0.45, 1.9)),
  PASS02: () => once(0.65, flyby(105, 0.5, 2)),
  SHIPPASS: () => once(0.7, flyby(48, 1.1, 3)),
  EJECT01: () => once(0.92, ejection()),
  ESCAPE: () => once(0.7, layer(clunk(200), flyby(130, 0.25, 1.4))),
  DOOROPEN: () => once(0.75, doorOpens(1)),
  DOORCLOS: () => once(0.8, doorCloses(1)),
  GATEOPEN: () => once(0.8, doorOpens(1.7)),
  GATECLOS: () => once(0.8, doorCloses(1.7)),
  LAUNCH_DOORS: () => once(0.8, layer(doorOpens(1.3), vent(0.35).gain(0.8).after(0.3))),
  LAUNCH_CLAMPS: () =>
    once(
      0.7,
      layer(clunk(220), motor(2.2, 105, 80).gain(0.5).after(0.1), clunk(140).after(2.2)).reverb(0.7, 0.25),
    ),
  DOCK: () => once(0.7, layer(clunk(130), clunk(210).gain(0.6).after(0.22), vent(0.1).gain(0.4).after(0.3))),
  UNDOCK: () => once(0.7, layer(vent(0.1).gain(0.5), clunk(180).after(0.25))),
  SHIPLAND: () => once(0.7, layer(spool(1, 70, 240).reversed().gain(0.5), clunk(110).after(0.7))),
  RIPGRAB: () => once(0.7, layer(motor(0.6, 110, 190).gain(0.5), clunk(170).after(0.5))),
  BIGON: () => once(0.75, layer(clunk(90), motor(2, 30, 66))),
  NANNY01: () => once(0.6, motor(1.2, 90, 120)),
  NANNY02: () => once(0.6, layer(clunk(260), vent(0.12).gain(0.6).after(0.1))),
  NANNY03: () => once(0.6, layer(clunk(160), chime([523, 784], 0.14, 0.1).gain(0.3).after(0.2))),
  TRACTOR: () => once(0.5, field(2, 110).gain(swell(0.4, 2))),
  CLOAK01: () =>
    once(
      0.5,
      layer(
        fm(1.1, sweep(1500, 170, 1.1), 1.007, 2.5).gain(wobble(0.4, 0.2, 13)),
        noise(1.1)
          .bandpass(sweep(6000, 500, 1.1), 6)
          .gain(2),
      )
        .gain(swell(0.2, 1.1))
        .reverb(0.7, 0.3),
    ),
  JUMPOUT: () => once(0.8, jumpOut(100)),
  JUMPIN: () => once(0.8, jumpIn(100)),
  WARPOUT: () => once(0.8, jumpOut(68)),
  WARPIN: () => once(0.8, jumpIn(68)),
  JUMPONLINE: () => once(0.5, spool(1.2, 80, 420)),
  WARPPROJECT: () => once(0.55, field(1.6, 73).gain(swell(1, 1.6))),
  DMSPAWN1: () => once(0.5, spool(0.5, 200, 1200)),
  DMSPAWN2: () => once(0.5, spool(0.5, 200, 1200).reversed()),
  DMDROP: () => once(0.4, chime([660, 440], 0.07, 0.05)),
  DMPICKUP: () => once(0.4, chime([440, 660], 0.07, 0.05)),
  MISSILESELECT: () => once(0.35, layer(motor(0.35, 220, 300), clang(700, 0.015).gain(0.6).after(0.2))),
} satisfies Record<string, Recipe>;
