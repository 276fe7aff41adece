import { addScaled, fromTriple, subtract, toTriple, type Vec3, vec3 } from '../math/vector.ts';
import { type Part, toModel } from '../world/parts.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { PointListKind } from '../world/types.ts';
import { ShipType } from './types.ts';

interface BayLayout {
  /** The names of the parts that hold the tractor points and the door point. */
  hull: string;
  doorway: string;
  /** How far out from the door point the pod comes to rest. */
  stowDistance: number;
  /** The doors' places among the model's parts. */
  doors: readonly number[];
}

const NANNY: BayLayout = { hull: 'Nanny', doorway: 'nan_door3', stowDistance: 3000, doors: [1] };
const ANTANOV: BayLayout = { hull: 'Antanov', doorway: 'Antanov', stowDistance: 3400, doors: [1, 2] };
const LAYOUTS: Partial<Record<number, BayLayout>> = { [ShipType.nanny]: NANNY, [ShipType.antanov]: ANTANOV };
const ANY_OTHER: BayLayout = { ...ANTANOV, doors: [] };

const BEAMS = 2;
const DOOR_TRACK = 'opendoor';
/** How far the track plays in a move. */
const DOOR_SPEED = 1;
/** The part that the doors are heard from, whatever the ship. */
const SOUNDING_PART = 1;
const ORIGIN = vec3();
const FORWARD = vec3(0, 0, 1);

/** The parts of a ship that Scoop Up works. */
export class ScoopBay {
  private readonly layout: BayLayout;
  private open = false;

  constructor(private readonly ship: SpaceObject) {
    this.layout = LAYOUTS[ship.type] ?? ANY_OTHER;
  }

  get stowDistance(): number {
    return this.layout.stowDistance;
  }

  /** Where the beams leave the hull, in the ship's frame. */
  beamPoints(): Vec3[] {
    const hull = this.ship.parts.named(this.layout.hull);
    if (!hull) return [];
    const points = pointsOf(hull, PointListKind.tractor).slice(0, BEAMS);
    return points.map((point) => subtract(point, toModel(point, hull, point), this.ship.centre));
  }

  /** The place `distance` out from the door point, along its part's Z axis. */
  outFromDoor(distance: number): Vec3 {
    const { ship } = this;
    const doorway = ship.parts.named(this.layout.doorway);
    const point = doorway && pointsOf(doorway, PointListKind.door).at(0);
    // Fix: a model with no door point takes the pod in at its nose, where the original's would wait for ever.
    if (!point) return ship.toWorld(vec3(), vec3(0, 0, distance));
    return ship.partPoint(point, doorway, addScaled(point, point, FORWARD, distance));
  }

  openDoors(): void {
    this.open = true;
    this.moveDoors('DOOROPEN', { from: 0, speed: DOOR_SPEED });
  }

  /** Doors that are shut already stay silent. */
  closeDoors(): void {
    if (this.open && this.ship.active) this.moveDoors('DOORCLOS', { speed: -DOOR_SPEED });
    this.open = false;
  }

  private moveDoors(sound: string, playback: { from?: number; speed: number }): void {
    const { ship } = this;
    const { parts } = ship;
    for (const door of parts.all.filter((_, index) => this.layout.doors.includes(index))) {
      parts.play(door, DOOR_TRACK, playback);
    }
    const source = parts.all.at(SOUNDING_PART);
    if (!source) return;
    ship.world.emit({
      event: 'sound',
      name: sound,
      object: ship.slot,
      position: toTriple(ship.partPoint(vec3(), source, ORIGIN)),
      direction: toTriple(ship.partDirection(vec3(), source, FORWARD)),
    });
  }
}

function pointsOf(part: Part, kind: number): Vec3[] {
  return (part.data.pointLists.find((list) => list.kind === kind)?.points ?? []).map(fromTriple);
}
