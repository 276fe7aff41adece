import type { Input } from '../actions.ts';
import { type Controls, controlValue, createControls } from '../controls.ts';
import type { Hasher } from '../math/hash.ts';
import type { Random } from '../math/random.ts';
import { set, toTriple, type Vec3 } from '../math/vector.ts';
import type { ScriptFile } from '../types.ts';
import { Armoury } from './armoury/armoury.ts';
import { autopilot } from './autopilot/index.ts';
import { workWeapons } from './autopilot/skirmish.ts';
import { Downed } from './downed.ts';
import { Engine, refuel } from './engine.ts';
import type { SurfaceEvent } from './events.ts';
import { Hazards } from './hazards.ts';
import { isOverPad } from './landscape.ts';
import { MoonMap } from './moon-map.ts';
import { Particles } from './particles.ts';
import { Pod } from './pod.ts';
import { Scoring } from './scoring.ts';
import type { SurfaceSnapshot } from './snapshot.ts';
import type { SurfacePlan } from './sortie.ts';
import { FULL_TILT, stabilise } from './stabiliser.ts';
import type { SurfaceContext, SurfaceSystem } from './system.ts';
import { takeSnapshot } from './take-snapshot.ts';
import { Teams } from './teams/teams.ts';
import { judgeContact } from './touchdown.ts';
import {
  FRAME_TICKS,
  FUEL_CAPACITY,
  type LossCause,
  lowFuel,
  NO_OBJECT,
  PAD_CENTRE,
  type SurfaceOutcome,
  type Tile,
} from './types.ts';

const POD_EXPLOSION_CLUSTERS = 82;
/** How long the wreckage flies before the next life, or the sortie's end. */
const LOSS_TICKS = 300;

/** What the surface needs of the game around it. */
export interface SurfaceHost {
  random: Random;
  /** Whether the pilot has ejected above the moon, rather than starting on its pad. */
  downed: boolean;
  weapons: readonly ScriptFile[];
  emit(event: SurfaceEvent): void;
  /** Speaks one of the sortie's radio lines, if it has one of that name. */
  say(line: string): void;
}

/** The moon and all that happens on it. */
export class Surface implements SurfaceContext {
  readonly random: Random;
  readonly map: MoonMap;
  readonly pod: Pod;
  readonly engine = new Engine();
  readonly scoring: Scoring;
  readonly particles: Particles;
  readonly hazards = new Hazards(this);
  readonly downed: Downed | null;
  readonly teams: Teams | null;
  readonly armoury: Armoury | null;
  readonly systems: SurfaceSystem[] = [];
  clock = 0;
  lives: number;
  outcome: SurfaceOutcome | undefined;
  private lostAt = 0;
  private controls = createControls();

  constructor(
    readonly plan: SurfacePlan,
    readonly host: SurfaceHost,
  ) {
    this.random = host.random;
    this.map = new MoonMap(plan.playable, plan.tunnels);
    this.map.scatterObjects(this.random);
    for (const { at, type } of plan.objects) this.map.setObject(...at, type || NO_OBJECT);
    this.particles = new Particles(this.random);
    this.scoring = new Scoring(plan.score);
    this.lives = host.downed ? 1 : plan.lives;
    this.pod = new Pod(plan.fuel);
    this.pod.place(PAD_CENTRE, PAD_CENTRE, 0);
    this.downed = host.downed ? new Downed(this, plan.downed) : null;
    const { search, armoury } = plan;
    this.teams = search ? new Teams(this, search) : null;
    this.armoury = armoury ? new Armoury(this, armoury, host.weapons, this.teams) : null;
    this.systems.push(...[this.teams, this.armoury, this.downed].filter((system) => system !== null));
  }

  get shots(): number {
    return this.hazards.shots + (this.armoury?.shots ?? 0);
  }

  /** For the pilot's log. A downed pilot's starting score only sets how often rocks fall. */
  get points(): number {
    const { score } = this.scoring;
    return this.downed ? Math.max(0, score - this.plan.score) : score;
  }

  get maxTilt(): number {
    return this.downed?.maxTilt ?? FULL_TILT;
  }

  /** Runs one tick. */
  step(controls: Controls): void {
    this.controls = controls;
    const holder = this.systems.find((system) => system.holdsTime);
    if (holder) {
      holder.tick(controls);
      return;
    }
    for (const system of this.systems) system.tick(controls);
    this.engine.listen(controls);
    if (this.pod.alive) {
      const stick = {
        pitch: controlValue(controls, 'pitch'),
        yaw: controlValue(controls, 'yaw'),
        roll: controlValue(controls, 'roll'),
      };
      stabilise(this.pod, stick, this.maxTilt);
    }
    if (this.clock % FRAME_TICKS === 0) this.runFrame();
    this.clock++;
  }

  private runFrame(): void {
    const { pod, hazards, scoring } = this;
    scoring.updateGravity();
    const fuelBefore = pod.fuel;
    const demand = this.engine.draw(pod);
    if (pod.alive) {
      pod.fly(demand, scoring.gravity);
      this.downed?.afterMove();
      this.meetGround();
    } else if (this.clock >= this.lostAt + LOSS_TICKS) {
      this.nextLife();
    }
    const warnAt = lowFuel(this.downed?.plan.reserve);
    if (fuelBefore >= warnAt && pod.fuel < warnAt) this.sound('FUEL_LOW', pod.position);
    if (pod.alive && demand.fire) hazards.fire();
    if (pod.alive) hazards.dropRocks();
    hazards.smokeWrecks(this.clock / FRAME_TICKS);
    this.particles.update(scoring.gravity, hazards);
    if (this.plan.clearToWin && this.teams?.isCleared) this.outcome ??= 'won';
  }

  private meetGround(): void {
    const { pod } = this;
    const contact = judgeContact(pod, this.map, this.downed !== null);
    if (contact === 'down') this.rest();
    else if (contact !== 'flying') this.loseLife(contact);
    else if (pod.grounded) {
      pod.grounded = false;
      this.emit({ event: 'took-off', tile: pod.tile });
    }
  }

  private rest(): void {
    const { pod } = this;
    const arriving = !pod.grounded;
    const onPad = isOverPad(pod.position.x, pod.position.z);
    pod.settle();
    const refuelling = onPad && refuel(pod);
    if (!arriving) return;
    this.emit(onPad ? { event: 'landed' } : { event: 'set-down', tile: pod.tile });
    this.sound('TOUCHDOWN', pod.position);
    if (refuelling) this.sound('REFUEL', pod.position);
    if (this.downed) this.downed.touchDown(onPad);
    else if (this.scoring.score >= (this.plan.winningScore ?? Number.POSITIVE_INFINITY)) this.outcome = 'won';
  }

  loseLife(cause: LossCause): void {
    const { pod } = this;
    if (!pod.alive || this.outcome) return;
    pod.alive = pod.grounded = false;
    pod.position.y = Math.min(pod.position.y, pod.restingY);
    set(pod.velocity, 0, 0, 0);
    set(pod.step, 0, 0, 0);
    this.lives--;
    this.lostAt = this.clock;
    this.explode(pod.position, POD_EXPLOSION_CLUSTERS);
    this.sound('CRASH', pod.position);
    this.emit({ event: 'life-lost', cause, lives: this.lives, tile: pod.tile });
    if (this.downed) this.outcome = 'killed';
  }

  private nextLife(): void {
    if (this.lives > 0) this.pod.place(PAD_CENTRE, PAD_CENTRE, 0);
    else this.outcome ??= 'lost';
  }

  addScore(points: number): void {
    this.scoring.score += points;
    this.emit({ event: 'score', score: this.scoring.score });
  }

  emit(event: SurfaceEvent): void {
    this.host.emit(event);
  }

  sound(name: string, at: Readonly<Vec3>): void {
    this.emit({ event: 'sound', name, position: toTriple(at) });
  }

  hurtPod(strength: number): void {
    this.pod.hull = Math.max(0, this.pod.hull - strength);
    if (this.pod.hull === 0) this.loseLife('shot');
  }

  addFuel(fuel: number): void {
    this.pod.fuel = Math.min(this.pod.fuel + fuel, FUEL_CAPACITY);
  }

  destroyObject(tile: Tile): void {
    this.hazards.destroy(tile, 'weapon');
  }

  explode(at: Readonly<Vec3>, clusters: number): void {
    this.particles.explode(at, clusters);
  }

  /** The changes that the computer would make to the controls. */
  autopilot(): Input[] {
    const { teams, armoury } = this;
    const changes = autopilot(this).filter(
      ({ action, value }) => controlValue(this.controls, action) !== value,
    );
    return teams && armoury ? [...changes, ...workWeapons(this, teams, armoury)] : changes;
  }

  reloadWeapons(scripts: readonly ScriptFile[]): void {
    this.armoury?.reloadScripts(scripts);
  }

  snapshot(): SurfaceSnapshot {
    return takeSnapshot(this);
  }

  hashInto(hasher: Hasher): void {
    hasher.numbers([this.clock, this.lives, this.lostAt, this.hazards.shots]).text(this.outcome ?? '');
    for (const part of [this.map, this.pod, this.engine, this.scoring, this.particles, ...this.systems]) {
      part.hashInto(hasher);
    }
  }
}
