import { ALLIANCE_CABIN, COALITION_CABIN } from './cockpit/cabins.ts';
import { interior } from './cockpit/interior.ts';
import type { Family } from './kit/blueprint.ts';
import { antanov } from './ships/antanov.ts';
import { asteroids } from './ships/asteroids.ts';
import { badanov } from './ships/badanov.ts';
import { grendel } from './ships/grendel.ts';
import { hades } from './ships/hades.ts';
import { hangar } from './ships/hangar.ts';
import { kamov } from './ships/kamov.ts';
import { kurgan } from './ships/kurgan.ts';
import { lagg } from './ships/lagg.ts';
import { mammoth } from './ships/mammoth.ts';
import { missiles, torpedoes } from './ships/missiles.ts';
import { naginata } from './ships/naginata.ts';
import { nanny } from './ships/nanny.ts';
import { phoenix } from './ships/phoenix.ts';
import { predator } from './ships/predator.ts';
import { reliant } from './ships/reliant.ts';
import { sabre } from './ships/sabre.ts';
import { station } from './ships/station.ts';
import { ALLIANCE_BATTERY, COALITION_BATTERY, turretModels } from './ships/turret-models.ts';

/** Every model of the starter set, by the name of its texture. */
export const CATALOGUE: Record<string, () => Family> = {
  predator: () => ({ uslf_prd: predator() }),
  naginata: () => ({ jlf_nagi: naginata() }),
  grendel: () => ({ german_grendal: grendel() }),
  phoenix: () => ({ uspf_phx: phoenix() }),
  hades: () => ({ ustb_hds: hades() }),
  sabre: () => ({ rus_sabre: sabre() }),
  lagg: () => ({ rus_lagg: lagg() }),
  kamov: () => ({ rus_kamov: kamov() }),
  nanny: () => ({ nanny: nanny() }),
  antanov: () => ({ antanov: antanov() }),
  reliant,
  hangar: () => ({ reliant_hang: hangar() }),
  badanov,
  mammoth,
  kurgan,
  station: () => ({ fort_sherman: station() }),
  alliance_turrets: () => turretModels(ALLIANCE_BATTERY),
  coalition_turrets: () => turretModels(COALITION_BATTERY),
  rock: () => Object.fromEntries(asteroids().map((rock, index) => [`ast_${index + 1}`, rock])),
  cabin: () => {
    const cabin = interior(ALLIANCE_CABIN);
    return { preg_frm: cabin, nagg_frm: cabin, gre2_frm: cabin, phe2_frm: cabin };
  },
  kamov_cabin: () => ({ kamg_frm: interior(COALITION_CABIN) }),
  missiles,
  torpedoes,
};
