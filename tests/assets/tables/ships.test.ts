import { describe, expect, it } from 'vitest';
import { paletteOf } from '../../../assets/tables/pictures.ts';
import { PLAYER_TYPES, SHIP_TYPES } from '../../../assets/tables/ships.ts';
import { ShipClass, Side } from '../../../sim/world/types.ts';

describe("the original's tables", () => {
  it("name the ejection's ships", () => {
    const models = [0, 0x18, 0x2b, 0x2d, 0x46].map((type) => SHIP_TYPES.get(type).model);
    expect(models).toEqual(['uslf_prd.shp', 'nanny.shp', 'rus_sabre.shp', 'rus_kamov.shp', 'antanov.shp']);
    expect(SHIP_TYPES.get(0x18)).toMatchObject({
      class: ShipClass.support,
      side: Side.friendly,
      turnsFlat: false,
    });
    expect(SHIP_TYPES.get(0x46)).toMatchObject({
      class: ShipClass.support,
      side: Side.hostile,
      turnsFlat: true,
    });
  });

  it('give a model to all but 13 of the 256 types', () => {
    const without = Array.from({ length: 256 }, (_, type) => type).filter((type) => !SHIP_TYPES.has(type));
    expect(without).toEqual([0x0e, 0x10, 0x15, 0x1b, 0x22, 0x23, 0x24, 0x26, 0x2f, 0x33, 0x39, 0xc0, 0xc1]);
  });

  it('give each player ship a cockpit of its own, which its twin shares', () => {
    expect(new Set(PLAYER_TYPES.map((type) => SHIP_TYPES.get(type).cockpit)).size).toBe(13);
    expect(SHIP_TYPES.get(0xf6)).toMatchObject({ model: 't_german_grendal.shp', cockpit: 'gre2_frm.shp' });
    expect(SHIP_TYPES.get(0x2b).cockpit).toBeUndefined();
  });

  it("colour the loadout screen's textures from its own palette", () => {
    const palettes = ['gyank_2', 'plate-nw', 'yank_2', 'rock'].map((name) =>
      paletteOf(name, (other) => other === 'yank_2'),
    );
    expect(palettes).toEqual(['palette3.tga', 'palette3.tga', 'palette.tga', 'palette.tga']);
  });
});
