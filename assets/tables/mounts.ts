/** The models that the original mounts on attachment points. */
import { ShpAttachmentKind } from '../formats/shp-types.ts';

function byId(stems: Record<number, string>): Record<number, string> {
  return Object.fromEntries(Object.entries(stems).map(([id, stem]) => [id, `${stem}.shp`]));
}

/** By missile type: one missile in flight. */
export const MISSILE_MODELS = byId([
  ...['01_screamer', '02_raptor', '03_havoc', '04_jackhammer', '05_bandit'],
  ...['06_vagabond', '07_solomon', '08_imp', '09_hawk'],
]);

/** By attachment kind, then id. */
export const MOUNTS: Readonly<Record<number, Record<number, string>>> = {
  // Four of the missiles hang in pods.
  [ShpAttachmentKind.missile]: {
    ...MISSILE_MODELS,
    ...byId({
      0: '01_screamer_pod',
      1: '02_raptor_pod',
      6: '07_solomon_pod',
      8: '09_hawk_pod',
      10: 'fuel_pod',
    }),
  },
  [ShpAttachmentKind.gun]: byId([
    ...['01_lasr_can', '02_gat_laser', '03_proton', '04_pulse_las', '05_tachyon_gun', '06_neutron_gun'],
    ...['07_mass_ion', '08_gat_plasma', '09_rus_btur', '10_rus_stur', '11_al_mtur', '12_light_gun'],
    ...['13_al_stur', '14_al_stur', 'al_mis_tur', 'coal_mis_tur', 'allied_cap_gun', 'col_cap_gun'],
    ...['gun_base', 'small gun_base'],
  ]),
  [ShpAttachmentKind.pod]: byId({ 0: '01_cargo_pod', 1: '02_rus_pod', 5: 'fuel_pod1' }),
};
