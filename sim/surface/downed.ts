import type { Controls } from '../controls.ts';
import { wasPressed } from '../controls.ts';
import type { Hasher } from '../math/hash.ts';
import { TICKS_PER_SECOND } from '../math/time.ts';
import { atan2, HALF_TURN } from '../math/trig.ts';
import { nearestOpenLand } from './open-land.ts';
import type { DownedSnapshot, SearchReport } from './snapshot.ts';
import type { DownedPlan } from './sortie.ts';
import type { Surface } from './surface.ts';
import type { SurfaceSystem } from './system.ts';
import { localTile } from './teams/field.ts';
import { FRAME_TICKS, groundDistance, PAD_CENTRE, type Tile, wrappedDelta } from './types.ts';

/** In tiles a frame: a little over the landing speed, so the last of the fall is the pilot's to stop. */
const CHUTE_SINK = 0.14;
const DROP_SCATTER = 6;
const TICKS_PER_PING = 300;
/** A team has the pilot once one of it stands this near, in tiles, with the pod's feet this low. */
const TEAM_REACH = 1.5;
const TEAM_REACH_CLEARANCE = 1;
const TRAIL_SPACING = 2;

/** The rules that hold only for a pilot who has come down from space, and how the search ends. */
export class Downed implements SurfaceSystem {
  readonly maxTilt: number;
  chute = true;
  beacon = false;
  private nextPing = 0;
  private readonly said = new Set<string>();
  private readonly trail: Tile[];
  private readonly stops: Tile[] = [];

  constructor(
    private readonly surface: Surface,
    readonly plan: DownedPlan,
  ) {
    const { pod, map, random } = surface;
    const zone = random.pick(plan.dropZones);
    const [nearX, nearY] = zone.map((tiles) => tiles + Math.round(random.spread(DROP_SCATTER)));
    const [x, y] = nearestOpenLand(map, nearX, nearY) ?? zone;
    pod.place(x + 0.5, y + 0.5, plan.dropHeight);
    pod.heading = atan2(wrappedDelta(x, PAD_CENTRE), wrappedDelta(y, PAD_CENTRE));
    pod.velocity.y = CHUTE_SINK;
    pod.fuel = plan.fuel;
    this.maxTilt = (plan.maxTiltDegrees / 180) * HALF_TURN;
    this.trail = [this.here];
  }

  /** Until the beacon lights itself and stays lit, so that no pilot hides for ever. */
  get quietTicks(): number {
    return Math.max(0, this.plan.quietSeconds * TICKS_PER_SECOND - this.surface.clock);
  }

  /** Where it last stood, or where it first fell. */
  get lastStop(): Tile {
    return this.stops.at(-1) ?? this.trail[0];
  }

  private get here(): Tile {
    return localTile(this.surface.map.playable, this.surface.pod.tile);
  }

  tick(controls: Controls): void {
    const { pod, clock, outcome } = this.surface;
    if (outcome) return;
    if (clock === 0) this.sayOnce('downed_falling');
    if (this.quietTicks === 0) this.sayOnce('downed_air_low');
    if (this.quietTicks === 0 ? !this.beacon : wasPressed(controls, 'beacon')) this.switchBeacon();
    if (this.beacon && clock >= this.nextPing) this.ping();
    if (pod.grounded && pod.fuel < this.plan.reserve && clock % TICKS_PER_SECOND === 0) {
      pod.fuel = Math.min(pod.fuel + this.plan.stillRate, this.plan.reserve);
    }
    if (clock % FRAME_TICKS === 0) this.watchTeams();
  }

  /** The chute holds the first fall, and is cut away once the pod climbs or is down. Then the tank leaks. */
  afterMove(): void {
    const { pod } = this.surface;
    const { velocity } = pod;
    if (velocity.y < 0) this.chute = false;
    if (this.chute) velocity.y = Math.min(velocity.y, CHUTE_SINK);
    else if (!pod.grounded) pod.fuel = Math.max(0, pod.fuel - this.plan.leak);
  }

  touchDown(onPad: boolean): void {
    this.chute = false;
    this.stops.push(this.here);
    if (onPad) this.found('pad');
    else this.sayOnce('downed_set_down');
  }

  private watchTeams(): void {
    const { pod, teams } = this.surface;
    const { here, trail } = this;
    if (groundDistance(...here, ...trail[trail.length - 1]) >= TRAIL_SPACING) trail.push(here);
    for (const team of teams?.teams ?? []) {
      if (team.sawPodAt >= 0) this.sayOnce(`downed_seen_by_${team.house.side}`);
    }
    const side = pod.clearance < TEAM_REACH_CLEARANCE ? teams?.sideWithin(here, TEAM_REACH) : undefined;
    if (side) this.found(side);
  }

  private switchBeacon(): void {
    this.beacon = !this.beacon;
    this.nextPing = this.surface.clock;
    this.surface.emit({ event: 'beacon', lit: this.beacon, tile: this.here });
    if (this.quietTicks > 0) this.sayOnce('downed_beacon');
  }

  private ping(): void {
    const { surface } = this;
    this.nextPing += TICKS_PER_PING;
    surface.sound('BEACON', surface.pod.position);
    surface.teams?.hear(this.here, this.plan.beaconRange);
  }

  private found(by: 'pad' | 'friend' | 'enemy'): void {
    this.surface.emit({ event: 'found', by, tile: this.here });
    this.surface.outcome ??= by === 'enemy' ? 'captured' : 'rescued';
  }

  private sayOnce(line: string): void {
    if (this.said.has(line)) return;
    this.said.add(line);
    this.surface.host.say(line);
  }

  report(): SearchReport {
    const { map, teams } = this.surface;
    return {
      area: { ...map.playable },
      tunnels: map.tunnels,
      teams: teams?.searches() ?? [],
      pod: { trail: [...this.trail, this.here], stops: [...this.stops] },
    };
  }

  snapshot(): DownedSnapshot {
    return {
      chute: this.chute,
      beacon: this.beacon,
      quietTicks: this.quietTicks,
      reserve: this.plan.reserve,
    };
  }

  hashInto(hasher: Hasher): void {
    hasher.flag(this.chute).flag(this.beacon).number(this.nextPing);
  }
}
