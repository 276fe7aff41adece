import { PLAIN_PART } from '../../assets/formats/shp-types.ts';
import type { Action } from '../../sim/actions.ts';
import { applyInputs } from '../../sim/controls.ts';
import { DataError } from '../../sim/data-error.ts';
import { Random } from '../../sim/math/random.ts';
import { PLAYER_CONTROL } from '../../sim/orders/player-control.ts';
import { newOrder, pushOrder } from '../../sim/orders/stack.ts';
import { ORDER_KINDS } from '../../sim/orders/table.ts';
import { answerPlainly, stepSpace } from '../../sim/space/step.ts';
import { spaceSnapshotTaker } from '../../sim/space/take-snapshot.ts';
import type { Difficulty } from '../../sim/types.ts';
import type { SpaceEvent } from '../../sim/world/events.ts';
import {
  type Attachment,
  AttachmentKind,
  type PartData,
  PointListKind,
  type ReadonlyTriple,
  TrackMode,
} from '../../sim/world/model-types.ts';
import { createSeat } from '../../sim/world/seat.ts';
import type { SpaceObject } from '../../sim/world/space-object.ts';
import type { SpawnOptions } from '../../sim/world/spawn.ts';
import { spawnObject } from '../../sim/world/spawn.ts';
import {
  type GameData,
  MissileType,
  ShipClass,
  type ShipData,
  type ShipStats,
  Side,
  Subsystem,
} from '../../sim/world/types.ts';
import type { OrderKind, WorldHost } from '../../sim/world/world.ts';
import { World } from '../../sim/world/world.ts';
import { createWorldState } from '../../sim/world/world-state.ts';

/** A few ships made of boxes, under the original's type numbers. */
export const TYPE = { fighter: 0, nanny: 0x18, sabre: 0x2b, kamov: 0x2d, antanov: 0x46, rock: 0x79 } as const;

const UNTURNED = [1, 0, 0, 0, 1, 0, 0, 0, 1];
/** Its Z axis points up. */
const UPWARD = [1, 0, 0, 0, 0, -1, 0, 1, 0];
const BOX_FACES = [
  0, 1, 3, 0, 3, 2, 4, 7, 5, 4, 6, 7, 0, 5, 1, 0, 4, 5, 2, 3, 7, 2, 7, 6, 0, 2, 6, 0, 6, 4, 1, 7, 3, 1, 5, 7,
];

export function boxPart(
  name: string,
  origin: ReadonlyTriple,
  halfSize: ReadonlyTriple,
  more: Partial<PartData> = {},
): PartData {
  const corners = Array.from({ length: 8 }, (_, corner) =>
    halfSize.map((half, axis) => (corner & (1 << axis) ? half : -half)),
  );
  const faces = Array.from({ length: 12 }, (_, face) => face);
  return {
    ...PLAIN_PART,
    mounting: 0,
    mountingAxes: UNTURNED,
    restPose: { angles: [0, 0, 0], offset: [0, 0, 0] },
    name,
    subsystem: Subsystem.hull,
    parent: -1,
    origin,
    mount: [0, 0, 0],
    axes: UNTURNED,
    lockedAxes: [false, false, false],
    damagedModel: false,
    volume: 8 * halfSize[0] * halfSize[1] * halfSize[2],
    density: 1,
    firstMoment: [0, 0, 0],
    vertices: Float32Array.from(corners.flat()),
    triangles: Uint32Array.from(BOX_FACES),
    collisionTree: [{ axes: UNTURNED, halfSize, centre: [0, 0, 0], children: [-1, -1], faces }],
    attachments: [],
    tracks: [],
    pointLists: [],
    ...more,
  };
}

export function attachment(
  kind: number,
  position: ReadonlyTriple,
  more: Partial<Attachment> = {},
): Attachment {
  return { kind, position, axes: UNTURNED, id: 0, laterTierIds: [0, 0, 0, 0], gunType: 1, ...more };
}

export const FIGHTER_STATS: ShipStats = {
  maxSpeed: 320,
  inertia: 0.9,
  yawRate: 0.08,
  yawInertia: 0.9,
  pitchRate: 0.09,
  pitchInertia: 0.9,
  rollRate: 0.15,
  rollInertia: 0.9,
  shieldPower: 10,
  armourClass: 10,
  afterburnerSeconds: 100,
  shieldRechargeSeconds: 10,
  gunEnergy: 150,
  gunRechargeSeconds: 10,
  rounds: 1000,
};

/** A body with two guns and a rack of Raptors, and a cockpit that ejects upward. */
export function fighter(type: number, side: Side, fittings?: Attachment[]): ShipData {
  const attachments = fittings ?? [
    attachment(AttachmentKind.muzzle, [-200, 0, 500]),
    attachment(AttachmentKind.muzzle, [200, 0, 500]),
    attachment(AttachmentKind.hardpoint, [0, 120, 0], { id: MissileType.raptor }),
  ];
  const parts = [
    boxPart('Body', [0, 0, 0], [400, 100, 550], { attachments }),
    boxPart('Cockpit', [0, -180, 200], [100, 80, 180], {
      subsystem: Subsystem.cockpit,
      parent: 0,
      attachments: [attachment(AttachmentKind.ejectPoint, [0, 80, 0], { axes: UPWARD })],
    }),
  ];
  return {
    type,
    name: `Fighter ${type}`,
    class: ShipClass.fighter,
    side,
    targetable: true,
    turnsFlat: false,
    stats: FIGHTER_STATS,
    model: { hasComponents: false, canCloak: true, parts },
  };
}

/** A large hull with tractor points and two doors that slide apart. */
export function tender(type: number, side: Side, name: string, fittings: Attachment[] = []): ShipData {
  const doorPoint = { kind: PointListKind.door, points: [[0, 0, 0]] as ReadonlyTriple[] };
  const tractors = {
    kind: PointListKind.tractor,
    points: [
      [-900, 0, 3000],
      [900, 0, 3000],
    ] as ReadonlyTriple[],
  };
  const door = (doorName: string, x: number) =>
    boxPart(doorName, [x, 0, 3050], [500, 500, 50], {
      parent: 0,
      pointLists: [doorPoint],
      tracks: [
        {
          name: 'opendoor',
          length: 100,
          mode: TrackMode.once,
          keyframes: [{ time: 100, angles: [0, 0, 0], offset: [2 * x, 0, 0] }],
        },
      ],
    });
  const body = boxPart(name, [0, 0, 0], [1500, 800, 3000], {
    pointLists: [doorPoint, tractors],
    attachments: fittings,
  });
  return {
    type,
    name,
    class: ShipClass.support,
    side,
    targetable: true,
    turnsFlat: true,
    stats: {
      ...FIGHTER_STATS,
      maxSpeed: 160,
      yawRate: 0.03,
      pitchRate: 0.03,
      rollRate: 0.04,
      armourClass: 60,
    },
    model: {
      hasComponents: true,
      canCloak: false,
      parts: [body, door('nan_door3', -500), door('Door', 500)],
    },
  };
}

/** `ships` are added to the usual ones, or stand in for them. */
export function boxData(ships: ShipData[] = []): GameData {
  const rock: ShipData = {
    ...fighter(TYPE.rock, Side.neutral, []),
    class: ShipClass.capital,
    targetable: false,
    stats: { ...FIGHTER_STATS, maxSpeed: 0, shieldPower: 0, armourClass: 1000 },
    model: { hasComponents: false, canCloak: false, parts: [boxPart('Rock', [0, 0, 0], [3000, 3000, 3000])] },
  };
  const byType = new Map(
    [
      fighter(TYPE.fighter, Side.friendly),
      fighter(TYPE.sabre, Side.hostile),
      fighter(TYPE.kamov, Side.hostile),
      tender(TYPE.nanny, Side.friendly, 'Nanny'),
      tender(TYPE.antanov, Side.hostile, 'Antanov'),
      rock,
      ...ships,
    ].map((ship) => [ship.type, ship]),
  );
  const gun = {
    name: 'Gun',
    lifeTicks: 150,
    speed: 1500,
    shieldDamage: 12,
    hullDamage: 10,
    intervalTicks: 16,
    shotEnergy: 3,
  };
  const missile = {
    name: 'Missile',
    speed: 600,
    turnRate: 0.1,
    flightTicks: 1500,
    shieldDamage: 80,
    hullDamage: 80,
    componentDamage: 200,
    lockTicks: 200,
    decoyPercent: 50,
    lockRange: 80_000,
  };
  return {
    ship(type) {
      const ship = byType.get(type);
      if (!ship) throw new DataError('box ships', `there is no type ${type}`);
      return ship;
    },
    gun: () => gun,
    missile: () => missile,
    speechTicks: () => undefined,
    // Pilots 0, 1 and 2 are of those tiers, and any other is middling.
    pilot: (id) => ({ triggerTier: id, aimTier: id, steeringTier: id, skill: id }),
  };
}

export interface SpaceOptions {
  data?: GameData;
  seed?: number;
  difficulty?: Difficulty;
  seats?: number;
  /** Orders of the test's own. */
  kinds?: OrderKind[];
}

/** An empty world with no mission over it, with its events and the first seat's controls to hand. */
export function testSpace(options: SpaceOptions = {}) {
  const { data = boxData(), seed = 1, difficulty = 'medium', kinds = [] } = options;
  const seats = Array.from({ length: options.seats ?? 1 }, (_, number) => createSeat(number));
  const clock = { tick: 0 };
  const events: (SpaceEvent & { tick: number })[] = [];
  const inputs: { action: Action; value: number }[] = [];
  const host: WorldHost = {
    clock,
    data,
    difficulty,
    seats,
    random: new Random(seed),
    looks: new Random(seed),
    orderKinds: new Map([...ORDER_KINDS, ...kinds.map((kind) => [kind.name, kind] as const)]),
    emit: (event) => void events.push({ ...event, tick: clock.tick }),
  };
  const world = new World(host, createWorldState(seats.length));

  function answer(): void {
    for (const incident of world.incidents) answerPlainly(world, incident);
    world.incidents.length = 0;
  }

  function run(ticks: number): void {
    for (let tick = 0; tick < ticks; tick++) {
      applyInputs(seats[0].controls, inputs.splice(0));
      stepSpace(world);
      answer();
      clock.tick++;
    }
  }
  return {
    world,
    seat: seats[0],
    /** Answers the incidents so far, as the end of a tick would. */
    answer,
    snapshot: () => spaceSnapshotTaker(world)(seats[0]),
    events,
    run,
    /** Runs until `done`, and returns whether it came within `limit` ticks. */
    runUntil(done: () => boolean, limit: number): boolean {
      for (let tick = 0; tick < limit && !done(); tick++) run(1);
      return done();
    },
    /** Sets a control from the next tick on. */
    hold: (action: Action, value = 1): void => void inputs.push({ action, value }),
    /** Presses and releases a button, and runs that tick. */
    press(action: Action): void {
      inputs.push({ action, value: 1 }, { action, value: 0 });
      run(1);
    },
    eventsOf: <Name extends SpaceEvent['event']>(name: Name) =>
      events.filter(
        (event): event is Extract<SpaceEvent, { event: Name }> & { tick: number } => event.event === name,
      ),
  };
}

/** Brings an object into a world. A seat's ship is under Player Control. */
export function spawn(world: World, options: SpawnOptions): SpaceObject {
  const ship = spawnObject(world, options);
  if (options.seat !== undefined) pushOrder(world, ship, newOrder(PLAYER_CONTROL));
  return ship;
}
