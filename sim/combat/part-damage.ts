// What a blow does to a large ship's parts, and what losing one does to the ship.

import type { Vec3 } from '../math/vector.ts';
import { toTriple, vec3 } from '../math/vector.ts';
import { announce } from '../world/announcements.ts';
import { partPoint } from '../world/body.ts';
import { assemblyOf, kindOfPart, sphereOf } from '../world/layout.ts';
import type { ModelData, PartData } from '../world/model-types.ts';
import { carrierOf } from '../world/parts.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { Structure } from '../world/structure.ts';
import type { World } from '../world/world.ts';
import { designOf, ownParts, partsOf } from '../world/world.ts';

export type BlowKind = 'shot' | 'missile' | 'torpedo' | 'collision';

/** Armour of this much or more turns every blow lighter than the next figure. */
const HEAVY_ARMOUR = 2500;
const LIGHTEST_BLOW_ON_HEAVY_ARMOUR = 500;
/** A shield generator lets this share through of every blow lighter than the next figure. */
const SHIELDED_SHARE = 0.25;
const LIGHTEST_BLOW_THROUGH_SHIELDS = 1000;

export function isHeavy({ armour }: PartData): boolean {
  return armour >= HEAVY_ARMOUR;
}

/** How much of a blow a part's armour loses. */
export function wearOf(part: PartData, { shielded }: Structure, damage: number, kind: BlowKind): number {
  if (kind === 'collision') return 0;
  const breaches = damage >= LIGHTEST_BLOW_ON_HEAVY_ARMOUR && (kind === 'torpedo' || part.givesToMissiles);
  if (isHeavy(part) && !breaches) return 0;
  return shielded && damage < LIGHTEST_BLOW_THROUGH_SHIELDS ? damage * SHIELDED_SHARE : damage;
}

/** Leaves a ship this share of its armour: in each quadrant, and in each part of a large hull. */
export function setArmourShare(world: World, ship: SpaceObject, share: number): void {
  const { defences, structure } = ship;
  const { layout, model } = designOf(world, ship);
  defences.armour.fill(share * defences.fullArmour);
  if (structure)
    for (const part of layout.hullParts) structure.armour[part] = share * model.parts[part].armour;
}

/** Sets the quadrants by the weakest part of the hull, so that a ship's health is read alike whatever its size. */
export function assessHull(world: World, ship: SpaceObject, { armour }: Structure): void {
  const { layout, model } = designOf(world, ship);
  const shares = layout.hullParts.map((part) => armour[part] / model.parts[part].armour);
  if (shares.length > 0) ship.defences.armour.fill(Math.min(...shares) * ship.defences.fullArmour);
}

/** Destroys a part's assembly and all that it carries, and takes from the ship what they gave it. */
export function loseAssembly(world: World, ship: SpaceObject, part: number, leavesStump = true): void {
  const { structure, defences, slot } = ship;
  if (!structure) return;
  const { model } = designOf(world, ship);
  const lost = blowOff(world, ship, part, leavesStump);
  const engines = model.parts.filter((each) => !each.damagedModel && kindOfPart(each) === 'engine').length;
  for (const index of lost) {
    structure.armour[index] = 0;
    const kind = kindOfPart(model.parts[index]);
    if (kind === 'engine') defences.enginesLeft = (Math.round(defences.enginesLeft * engines) - 1) / engines;
    if (kind === 'shield-generator' && structure.shielded) {
      structure.shielded = false;
      world.emit({
        event: 'sound',
        name: 'SHLDDOWN',
        object: slot,
        position: toTriple(middleOf(world, ship, index)),
      });
    }
  }
  reportComponentsLost(world, ship, lost);
}

/** Posts the loss of each of these parts that is a component, once. */
export function reportComponentsLost(world: World, ship: SpaceObject, parts: readonly number[]): void {
  const { components } = designOf(world, ship).layout;
  for (const [component, state] of ship.structure?.components.entries() ?? []) {
    const { part, name } = components[component];
    if (state.lost || !parts.includes(part)) continue;
    state.lost = true;
    world.emit({ event: 'component-destroyed', object: ship.slot, component, name });
    announce(world, 'Destroyed', ship, ship.defences.lastAttacker, component);
  }
}

/** Bursts a part's assembly and all that it carries, and shows its damaged model. Returns the whole parts that went. */
export function blowOff(world: World, ship: SpaceObject, part: number, leavesStump: boolean): number[] {
  const { model } = designOf(world, ship);
  const parts = ownParts(world, ship);
  if (!parts[part].present) return [];
  const assembly = assemblyOf(model, part);
  const gone = [...parts.keys()].filter((index) => parts[index].present && hangsFrom(model, index, assembly));
  world.emit({
    event: 'parts-burst',
    object: ship.slot,
    parts: gone,
    position: toTriple(middleOf(world, ship, part)),
    radius: sphereOf(model.parts[part]).radius,
  });
  for (const index of gone) parts[index].present = false;
  for (const index of assembly) if (model.parts[index].damagedModel) parts[index].present = leavesStump;
  return gone.filter((index) => !model.parts[index].damagedModel);
}

function hangsFrom(model: ModelData, index: number, tops: readonly number[]): boolean {
  return index >= 0 && (tops.includes(index) || hangsFrom(model, carrierOf(model, index), tops));
}

function middleOf(world: World, ship: SpaceObject, part: number): Vec3 {
  const { middle } = sphereOf(designOf(world, ship).model.parts[part]);
  return partPoint(vec3(), ship.body, partsOf(world, ship)[part], middle);
}
