import { ALLIANCE_CABIN, COALITION_CABIN } from './cockpit/cabins.ts';
import { interior } from './cockpit/interior.ts';
import type { Blueprint } from './kit/blueprint.ts';
import { rgb } from './paint/finish.ts';
import { antanov } from './ships/antanov.ts';
import { asteroids } from './ships/asteroids.ts';
import { grendel } from './ships/grendel.ts';
import { kamov } from './ships/kamov.ts';
import { kurgan } from './ships/kurgan.ts';
import { lagg } from './ships/lagg.ts';
import { mammoth } from './ships/mammoth.ts';
import { missile, missilePod } from './ships/missiles.ts';
import { naginata } from './ships/naginata.ts';
import { nanny } from './ships/nanny.ts';
import { predator } from './ships/predator.ts';
import { reliant } from './ships/reliant.ts';
import { sabre } from './ships/sabre.ts';

/** Models that share one texture, by the original's file names without `.shp`. The first owns the paint. */
export type Family = Record<string, Blueprint>;

const YELLOW = rgb(0xf0be28);
const BLUE = rgb(0x2a6fd6);
const RED = rgb(0xc8281e);
const GREEN = rgb(0x2f9e5a);

/** Every model of the starter set, by the name of its texture. */
export const CATALOGUE: Record<string, () => Family> = {
  predator: () => ({ uslf_prd: predator() }),
  naginata: () => ({ jlf_nagi: naginata() }),
  grendel: () => ({ german_grendal: grendel() }),
  sabre: () => ({ rus_sabre: sabre() }),
  lagg: () => ({ rus_lagg: lagg() }),
  kamov: () => ({ rus_kamov: kamov() }),
  nanny: () => ({ nanny: nanny() }),
  antanov: () => ({ antanov: antanov() }),
  reliant: () => ({ reliant: reliant() }),
  mammoth: () => ({ a_mammoth: mammoth() }),
  kurgan: () => ({ rus_kurgan: kurgan() }),
  rock: () => Object.fromEntries(asteroids().map((rock, index) => [`ast_${index + 1}`, rock])),
  cabin: () => {
    const cabin = interior(ALLIANCE_CABIN);
    return { preg_frm: cabin, nagg_frm: cabin, gre2_frm: cabin };
  },
  kamov_cabin: () => ({ kamg_frm: interior(COALITION_CABIN) }),
  screamer: () => ({ '01_screamer': missile(130, 7, YELLOW) }),
  screamer_pod: () => ({ '01_screamer_pod': missilePod(220, 32, YELLOW) }),
  raptor: () => ({ '02_raptor': missile(210, 10, BLUE) }),
  raptor_pod: () => ({ '02_raptor_pod': missilePod(240, 28, BLUE) }),
  jackhammer: () => ({ '04_jackhammer': missile(380, 21, RED) }),
  bandit: () => ({ '05_bandit': missile(290, 13, GREEN) }),
};
