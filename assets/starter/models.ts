import type { ShpModel } from '../formats/shp-types.ts';
import type { Picture } from '../media/types.ts';
import { type Family, listParts } from './kit/blueprint.ts';
import { modelOf } from './kit/model-writer.ts';
import { Atlas } from './paint/atlas.ts';
import { type Paintwork, paint } from './paint/painter.ts';
import { scorched } from './paint/scorching.ts';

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
  const listed = Object.values(family).map(listParts);
  const patches = new Set(listed.flat().flatMap((part) => part.shape));
  const atlas = new Atlas([...patches], first.atlas);
  // Caps and remains are buried while a ship is whole, but in the open when they are seen.
  const shading = listed.map((parts) =>
    parts.flatMap((part) => (part.isDamaged ? [] : part.shape.filter((patch) => !patch.isCap))),
  );
  const whole = paint(shading, atlas, first.isInterior ? 1 : 2);
  const texture = TEXTURE_PREFIX + name;
  const burntTexture = `${texture}_burnt`;
  const textures = new Map<string, Picture>();
  const keep = (as: string, { colour, glow }: Paintwork): void => {
    textures.set(as, colour);
    if (glow) textures.set(`l${as}`, glow);
  };
  keep(texture, whole);
  if ([...patches].some((patch) => patch.isBurnt)) keep(burntTexture, scorched(whole.colour));
  const coating = { texture, burntTexture, atlas, isLightMapped: whole.glow !== undefined };
  const models = Object.entries(family).map(
    ([file, blueprint]) => [`${file}.shp`, modelOf(blueprint, coating)] as const,
  );
  return { models: new Map(models), textures };
}
