import type { ShpModel } from '../formats/shp-types.ts';
import type { Picture } from '../media/types.ts';
import type { Family } from './catalogue.ts';
import { modelOf } from './kit/model-writer.ts';
import { Atlas } from './paint/atlas.ts';
import { paint } from './paint/painter.ts';

/** No texture of the original's starts so, and so an install's never covers one of ours. */
const TEXTURE_PREFIX = 'mayday_';

export interface BuiltFamily {
  /** By file name. */
  models: Map<string, ShpModel>;
  textures: Map<string, Picture>;
}

/** Lays a family out in one atlas, paints that, and makes the records of its models. */
export function buildFamily(name: string, family: Family): BuiltFamily {
  const [first] = Object.values(family);
  const shape = first.parts.flatMap((part) => part.shape);
  const atlas = new Atlas(shape, first.atlas);
  const { colour, glow } = paint(shape, atlas, first.isInterior ? 1 : 2);
  const texture = TEXTURE_PREFIX + name;
  const textures = new Map([[texture, colour]]);
  if (glow) textures.set(`l${texture}`, glow);
  const coating = { texture, atlas, isLightMapped: glow !== undefined };
  const models = Object.entries(family).map(
    ([file, blueprint]) => [`${file}.shp`, modelOf(blueprint, coating)] as const,
  );
  return { models: new Map(models), textures };
}
