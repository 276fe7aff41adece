// What the game keeps of a glTF material.

import type { Material, Texture, TextureInfo } from '@gltf-transform/core';
import type { EmissiveStrength, PBRSpecularGlossiness, Transform } from '@gltf-transform/extensions';
import { cos, sin } from '../../sim/math/trig.ts';
import { memo } from '../library/memo.ts';
import type { Finish } from '../media/mesh-types.ts';
import { shortName } from './node-names.ts';
import { pictureNameOf } from './pictures.ts';
import type { ScenePicture } from './scene-types.ts';

/** Brighter glows would white out the ship. */
const BRIGHTEST_GLOW = 2;

export interface Coat {
  finish: Finish;
  twoSided: boolean;
  /** Red, green, blue and alpha, in linear light. */
  colour: readonly number[];
  glow: readonly number[];
  /** Which of a mesh's sets of texture coordinates it uses, and two rows that move them. */
  uvSet: number;
  uvRows: readonly number[];
}

/** Returns what reads a material, and adds the pictures that it uses to `pictures`. */
export function coatReader(pictures: Record<string, ScenePicture>): (material: Material | null) => Coat {
  const nameOf = memo((texture: Texture | null | undefined): string | null => {
    const bytes = texture?.getImage();
    if (!texture || !bytes) return null;
    const name = pictureNameOf(bytes);
    pictures[name] = { label: shortName(`${texture.getName()}`) || 'without a name', bytes };
    return name;
  });

  return memo((material): Coat => {
    const older = material?.getExtension<PBRSpecularGlossiness>('KHR_materials_pbrSpecularGlossiness');
    const strength = material?.getExtension<EmissiveStrength>('KHR_materials_emissive_strength');
    const glow = (material?.getEmissiveFactor() ?? [0, 0, 0]).map((channel) =>
      Math.min(channel * (strength?.getEmissiveStrength() ?? 1), BRIGHTEST_GLOW),
    );
    const mode = material?.getAlphaMode();
    const isAdded = material?.getExtras().added === true;
    const colour = older?.getDiffuseFactor() ?? material?.getBaseColorFactor() ?? [1, 1, 1, 1];
    const info =
      (older ? older.getDiffuseTextureInfo() : material?.getBaseColorTextureInfo()) ??
      material?.getEmissiveTextureInfo();
    return {
      finish: {
        texture: nameOf(older ? older.getDiffuseTexture() : material?.getBaseColorTexture()),
        lightMap: glow.some((channel) => channel > 0) ? nameOf(material?.getEmissiveTexture()) : null,
        lit: !material?.getExtension('KHR_materials_unlit'),
        blend: isAdded ? 'added' : mode === 'BLEND' ? 'alpha' : 'opaque',
        lines: false,
        tinted: true,
        ...(mode === 'MASK' && { leastAlpha: Number(material?.getAlphaCutoff()) }),
      },
      twoSided: material?.getDoubleSided() ?? false,
      colour,
      glow,
      ...coordinatesOf(info),
    };
  });
}

function coordinatesOf(info: TextureInfo | null | undefined): Pick<Coat, 'uvSet' | 'uvRows'> {
  const transform = info?.getExtension<Transform>('KHR_texture_transform');
  const [across, down] = transform?.getScale() ?? [1, 1];
  const [u, v] = transform?.getOffset() ?? [0, 0];
  const radians = transform?.getRotation() ?? 0;
  return {
    uvSet: transform?.getTexCoord() ?? info?.getTexCoord() ?? 0,
    uvRows: [across * cos(radians), down * sin(radians), u, -across * sin(radians), down * cos(radians), v],
  };
}
