/** The names that the original gives its sky's pictures. */
export const SKY_PICTURES = {
  dome: 'starref12',
  stars: 'space',
  nebulae: ['neb01', 'neb02', 'neb03', 'neb04', 'neb05', 'neb06', 'neb07'],
  sunLayers: ['sunlayer1', 'sunlayer2', 'sunlayer3'],
  sunFlares: ['sunflare1', 'sunflare2', 'sunflare3', 'sunflare4'],
} as const;

export const FLIGHT_PALETTE = 'palette.tga';
const LOADOUT_PALETTE = 'palette3.tga';

/** The loadout screen's own textures, and its green and red copies of the ships', index another palette. */
export function paletteOf(texture: string, hasTexture: (name: string) => boolean): string {
  const isLoadout = /^([gr]missiles|plate-[ns][ew]|hologlow|hpoints)$/.test(texture);
  return isLoadout || (/^[gr]/.test(texture) && hasTexture(texture.slice(1)))
    ? LOADOUT_PALETTE
    : FLIGHT_PALETTE;
}
