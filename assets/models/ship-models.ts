// The way in: the models that ship files name. From here on they are as any other model.

import { DataError } from '../../sim/data-error.ts';
import { baseType, MissileType } from '../../sim/world/types.ts';
import type { Definitions } from '../definitions/definitions.ts';
import type { Definition } from '../definitions/resolve.ts';
import { errorOf, faultOf, type Problem } from '../formats/problem.ts';
import { type ShpAttachment, ShpAttachmentKind, type ShpModel } from '../formats/shp-types.ts';
import type { Library } from '../library/library.ts';
import { attempt, memo } from '../library/memo.ts';
import { goingOnWithout } from '../library/words.ts';
import { mountModels } from '../media/mounting.ts';
import type { CompressedPicture } from '../media/types.ts';
import { SHIP_TYPES, type ShipType } from '../tables/ships.ts';
import { extractedModel } from './extracted-model.ts';
import { type Fitting, fitModel } from './fit-model.ts';
import { type Facing, guessFacing } from './frame.ts';
import { GLTF_FILE } from './gltf-file.ts';
import { loadScene } from './load-scene.ts';
import { fileWithin, modFolderOf, shpNameOf } from './mod-paths.ts';
import { openScenePicture } from './pictures.ts';
import type { ModelScene } from './scene-types.ts';
import { templateOf } from './template.ts';

const MODEL_NAME = /^ship-(\d+)$/;

/** The name that `Library.model` and the window know a ship's model by. */
export function modelNameOf({ ship }: Definitions, { type, model }: ShipType): string {
  return ship.byType.get(type)?.fields.model === undefined ? model : `ship-${type}`;
}

/** A fault in how a ship file names its model is placed at that line. */
export function faultOfModel({ givenBy: { model: namer } }: Definition<'ship'>, error: DataError): Problem {
  return namer?.file === error.place
    ? namer.locate({ path: ['model'], message: error.reason }, 'fault')
    : faultOf(error);
}

/** The rules drop a rack whose missile is not one of the game's, which is how OpenReliant numbers a mod's own. */
function withEveryRack(model: ShpModel): ShpModel {
  const kept = (attachment: ShpAttachment): ShpAttachment =>
    attachment.kind === ShpAttachmentKind.missile && attachment.id > MissileType.fuelPod
      ? { ...attachment, id: MissileType.screamer }
      : attachment;
  return {
    ...model,
    parts: model.parts.map((part) => ({ ...part, attachments: part.attachments.map(kept) })),
  };
}

export interface GltfModel {
  file: string;
  scene: ModelScene;
  model: ShpModel;
  facing: Facing;
  /** Whether the `.shp` file inside it gives its parts their rules. */
  isExtracted: boolean;
}

/** Holds each model until the library forgets its definitions. */
export class ShipModels {
  /** The glTF models that have been needed so far. */
  readonly everyRead: GltfModel[] = [];

  constructor(
    private readonly library: Library,
    private readonly definitions: Definitions,
  ) {}

  /** Undefined for a name that `modelNameOf` does not give. */
  named(name: string): ShpModel | undefined {
    const type = MODEL_NAME.exec(name)?.[1];
    return type === undefined ? undefined : this.ofType(Number(type));
  }

  /** A picture of a model that has been read. */
  picture(name: string): CompressedPicture | undefined {
    const read = this.everyRead.find(({ scene }) => name in scene.pictures);
    return read && openScenePicture(read.scene.pictures[name], read.file);
  }

  /** A broken model is passed over for that of the ship that it is like. */
  private ofType(type: number): ShpModel | undefined {
    const ship = this.definitions.ship.byType.get(type);
    if (!ship) return this.builtIn(type);
    const own = attempt(() => this.own(ship));
    if (!(own instanceof DataError)) return own?.model ?? this.likeModel(ship);
    this.library.warn(goingOnWithout(errorOf(faultOfModel(ship, own))));
    return this.likeModel(ship);
  }

  private builtIn(type: number): ShpModel | undefined {
    const file = SHIP_TYPES.get(baseType(type))?.model;
    return file === undefined ? undefined : this.library.model(file);
  }

  private likeOf({ fields }: Definition<'ship'>): Definition<'ship'> | undefined {
    const { byType, typesByName } = this.definitions.ship;
    return byType.get(typesByName.get(fields.like ?? '') ?? -1);
  }

  private likeModel(ship: Definition<'ship'>): ShpModel | undefined {
    return this.ofType(this.likeOf(ship)?.type ?? -1) ?? this.builtIn(ship.type);
  }

  /** What a ship's own file makes of a model, if it says anything of one. Throws a `DataError` for a broken one. */
  readonly own = memo((ship: Definition<'ship'>): GltfModel | { model: ShpModel } | undefined => {
    const { fields, givenBy } = ship;
    const from = givenBy.model?.file;
    const inherited = this.likeOf(ship)?.givenBy ?? {};
    const isOwn = (field: string): boolean => givenBy[field] !== inherited[field];
    if (fields.model === undefined || from === undefined || !['model', 'facing', 'lengthMetres'].some(isOwn))
      return undefined;
    if (!GLTF_FILE.test(fields.model)) return { model: this.shp(fields.model, from) };

    const like = this.likeModel(ship);
    if (!like)
      throw new DataError(from, 'the ship that it is like has no model to take its size and guns from');
    const mod = modFolderOf(from);
    // Which way another ship's model faces says nothing of this one.
    const facing = isOwn('facing') || !isOwn('model') ? fields.facing : undefined;
    return this.read(fileWithin(mod, from, fields.model), mod, like, { facing, length: fields.lengthMetres });
  });

  /** @param like The model that gives it its length, and the points that it does not mark. */
  read(file: string, mod: string, like: ShpModel, wanted: Partial<Fitting> = {}): GltfModel {
    const { options, mountedModel } = this.library;
    const scene = loadScene(file, mod, options.modelCacheDir);
    const { facing = guessFacing(scene), length } = wanted;
    const source = facing === '+z' && length === undefined ? scene.source : undefined;
    const model =
      source !== undefined
        ? extractedModel(scene, source, file)
        : fitModel(scene, templateOf(like, mountedModel, file), { facing, length }, file);
    // It must fit the limits with its turrets on, or the fault would show only as the flight begins.
    mountModels(model, mountedModel, file);
    const read = { file, scene, model, facing, isExtracted: source !== undefined };
    this.everyRead.push(read);
    return read;
  }

  private shp(file: string, from: string): ShpModel {
    const model = this.library.ownModel(shpNameOf(file))?.item;
    if (!model)
      throw new DataError(from, `it names ${file}, which is at the top of no mod and in no install`);
    return withEveryRack(model);
  }
}
