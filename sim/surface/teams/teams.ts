import type { Hasher } from '../../math/hash.ts';
import { TICKS_PER_MOVE, TICKS_PER_SECOND } from '../../math/time.ts';
import { type Vec3, vec3 } from '../../math/vector.ts';
import { nearestTo, tileDistance } from '../enumerators/geometry.ts';
import type { SurfaceSystem } from '../system.ts';
import type { Tile } from '../types.ts';
import { type Field, localTile } from './field.ts';
import { type Body, House } from './house.ts';
import { Routes } from './routes.ts';
import type { TeamsSnapshot } from './snapshot.ts';
import type { SearchPlan, TeamPlan } from './sortie.ts';
import { formationPlace, Team } from './team.ts';
import type { TeamSearch, TeamSide } from './types.ts';
import { Unit } from './unit.ts';
import { Vision } from './vision.ts';

/** A unit looks around on each new tile. This often it watches for the pod, and looks if it stands still. */
const TURNS_PER_LOOK = 12;
const TURNS_PER_POD_LOOK = 4;
/** A team that has lost sight of the pod for this long reports its next sighting afresh. */
const SIGHTING_TICKS = 10 * TICKS_PER_SECOND;
const BULLET_STRENGTH = 10;
const UNIT_HEIGHT_TILES = 1;
const WRECK_CLUSTERS = 10;

/** The houses on the surface, and their teams. */
export class Teams implements SurfaceSystem {
  readonly houses: ReadonlyMap<string, House>;
  readonly teams: readonly Team[];
  /** The living. */
  units: Unit[] = [];
  /** Enemy units that the player has destroyed. */
  kills = 0;
  readonly routes: Routes;
  readonly vision: Vision;
  readonly pod: Body;

  constructor(
    readonly field: Field,
    plan: SearchPlan,
  ) {
    const { map } = field;
    this.pod = {
      id: 0,
      kind: 'pod',
      get tile(): Tile {
        return localTile(map.playable, field.pod.tile);
      },
      get isExposed(): boolean {
        return field.pod.alive;
      },
    };
    this.routes = new Routes(map, map.playable);
    this.vision = new Vision(field, this.pod);
    this.houses = new Map(
      Object.entries(plan.houses).map(([name, side]) => [name, new House(name, side, map.playable)]),
    );
    this.teams = [...this.houses.values()].flatMap((house) =>
      plan.teams.filter((team) => team.house === house.name).map((team) => this.muster(team, house)),
    );
    this.vision.place(this.units);
    for (const unit of this.units) this.vision.lookFrom(unit);
  }

  get isCleared(): boolean {
    return this.units.every((unit) => unit.house.side !== 'enemy');
  }

  local(tile: Tile): Tile {
    return localTile(this.field.map.playable, tile);
  }

  /** A turn comes as often as things move in space. */
  tick(): void {
    const { clock } = this.field;
    if (clock % TICKS_PER_MOVE !== 0) return;
    const turn = clock / TICKS_PER_MOVE;
    for (const house of this.houses.values()) house.forgetLostContacts(clock);
    for (const team of this.teams) {
      team.takeTurn();
      for (const unit of team.members) {
        const before = unit.tile;
        unit.travel(TICKS_PER_MOVE);
        if (!unit.isExposed) continue;
        const isDue = (turn + unit.id) % TURNS_PER_LOOK === 0;
        if (unit.tile !== before || (isDue && !unit.isMoving)) this.vision.lookFrom(unit);
        if (isDue && this.vision.watchForPod(unit)) this.sightPod(team);
      }
    }
    this.vision.place(this.units);
    if (turn % TURNS_PER_POD_LOOK === 0) this.vision.lookFromPod();
  }

  /** Each team that seeks the pod, and is within `radius` of a sound, breaks off its script and goes to it. */
  hear(tile: Tile, radius: number): void {
    const source = this.local(tile);
    for (const team of this.teams) {
      const hears = team.members.some((unit) => tileDistance(unit.tile, source) <= radius);
      if (hears && team.plan.seeksPod) team.detour = source;
    }
  }

  /** The side of the nearest seeker within `reach` of a tile. */
  sideWithin(tile: Tile, reach: number): TeamSide | undefined {
    const place = this.local(tile);
    const seekers = this.teams.flatMap((team) => (team.plan.seeksPod ? team.members : []));
    const nearest = nearestTo(
      place,
      seekers.filter((unit) => unit.isExposed),
    );
    return nearest && tileDistance(nearest.tile, place) <= reach ? nearest.house.side : undefined;
  }

  /** Those alive and above ground on a tile. */
  unitsAt(tile: Tile): Unit[] {
    return this.vision.unitsAt(...this.local(tile))?.filter((unit) => unit.isExposed) ?? [];
  }

  hurt(unit: Unit, strength: number, byPlayer = false): void {
    unit.health = Math.max(0, unit.health - strength);
    if (unit.health > 0) return;
    const { field } = this;
    const { id, kind, house, tile } = unit;
    if (byPlayer && house.side === 'enemy') this.kills++;
    this.units = this.units.filter((other) => other !== unit);
    for (const team of this.teams) team.lose(unit);
    field.explode(vec3(unit.x, field.map.altitude(...tile) - UNIT_HEIGHT_TILES / 2, unit.y), WRECK_CLUSTERS);
    field.emit({ event: 'unit-destroyed', unit: id, kind, side: house.side, tile });
  }

  stopsBullet({ x, y, z }: Readonly<Vec3>): boolean {
    const tile: Tile = [Math.floor(x), Math.floor(z)];
    const [unit] = this.unitsAt(tile);
    if (!unit || y < this.field.map.altitude(...tile) - UNIT_HEIGHT_TILES) return false;
    this.hurt(unit, BULLET_STRENGTH, true);
    return true;
  }

  searches(): TeamSearch[] {
    return this.teams.map(({ plan, house, trail, searchedCells, members }) => ({
      team: plan.name,
      house: house.name,
      side: house.side,
      trail: [...trail, ...members.slice(0, 1).map((unit) => unit.tile)],
      cells: [...searchedCells],
    }));
  }

  snapshot(): TeamsSnapshot {
    const { area, explored } = this.vision.playerShroud;
    const units = this.teams.flatMap(({ plan, house, members }) =>
      members.map(({ id, kind, x, y, heading, health, fullHealth, seen, tunnelExit }) => ({
        id,
        team: plan.name,
        kind,
        side: house.side,
        x,
        y,
        heading,
        health: health / fullHealth,
        seen,
        underground: tunnelExit !== null,
      })),
    );
    return { units, area: { ...area }, explored: explored.slice() };
  }

  hashInto(hasher: Hasher): void {
    for (const part of [...this.houses.values(), ...this.teams]) part.hashInto(hasher);
  }

  private muster(plan: TeamPlan, house: House): Team {
    const { routes } = this;
    const start = routes.nearest(this.local(plan.at));
    const members = plan.members.map((member, index) => {
      const tile = member.at
        ? routes.nearest(this.local(member.at))
        : routes.nearest(formationPlace(start, index), routes.regionOf(...start));
      return new Unit(this.units.length + index + 1, member, house, tile, routes);
    });
    this.units.push(...members);
    return new Team(plan, house, members, this);
  }

  private sightPod(team: Team): void {
    if (!team.plan.seeksPod) return;
    const { tile } = this.pod;
    const { clock } = this.field;
    const isNews = clock - team.sawPodAt > SIGHTING_TICKS;
    team.sawPodAt = clock;
    team.detour = tile;
    if (isNews) this.field.emit({ event: 'pod-sighted', team: team.plan.name, side: team.house.side, tile });
  }
}
