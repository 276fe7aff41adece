import type { Controls } from '../controls.ts';
import type { Random } from '../math/random.ts';
import { toTriple, type Vec3 } from '../math/vector.ts';
import type { ScriptFile } from '../weapons/types.ts';
import type { Armoury, ArmouryState } from './armoury/state.ts';
import type { PodEngine } from './engine.ts';
import type { SurfaceEvent } from './events.ts';
import type { MoonMap } from './moon-map.ts';
import type { Looks, Particle } from './particles.ts';
import { podTile, type SurfacePod } from './pod.ts';
import type { Scoring } from './scoring.ts';
import type { SurfacePlan } from './sortie.ts';
import { localTile } from './teams/field.ts';
import type { TeamsState } from './teams/state.ts';
import type { Teams } from './teams/view.ts';
import type { FlightAid, GroundGoal, SurfaceOutcome, Tile } from './types.ts';

/** What a pilot who has come down from space has besides. */
export interface DownedState {
  readonly arrivedAt: number;
  chute: boolean;
  beacon: boolean;
  nextPing: number;
  /** The radio lines that have been spoken. */
  readonly said: string[];
  readonly trail: Tile[];
  /** Where the pod has set down. */
  readonly stops: Tile[];
}

/** A seat on the moon. Its weapons are in the armoury's state. */
export interface PodPilot {
  readonly seat: number;
  readonly pod: SurfacePod;
  readonly engine: PodEngine;
  readonly scoring: Scoring;
  lives: number;
  /** When the last life was lost. */
  lostAt: number;
  /** Enemy units destroyed. */
  kills: number;
  outcome: SurfaceOutcome | null;
  downed: DownedState | null;
  aid?: FlightAid;
}

/** As much of a pilot as flying the pod needs. */
export interface Lander extends Pick<PodPilot, 'pod' | 'engine' | 'aid'> {
  readonly scoring: Pick<Scoring, 'gravity'>;
  readonly downed: Pick<DownedState, 'chute'> | null;
}

/** A bullet or a rock. It falls by its seat's gravity, and a bullet scores for that seat. */
export interface PodHazard extends Particle {
  readonly seat: number;
}

/** All that the moon's next tick depends on, as one tree of plain data. */
export interface MoonState {
  /** Ticks of the moon's own time, which waits while a lone pilot aims. */
  clock: number;
  /** What stands on each tile, row by row. */
  readonly objects: Uint8Array;
  /** In the order they arrived. */
  readonly pilots: PodPilot[];
  hazards: PodHazard[];
  bulletsFired: number;
  readonly looks: Looks;
  teams: TeamsState | null;
  armoury: ArmouryState | null;
  goal?: GroundGoal;
}

/** What the moon needs of the game around it. */
export interface MoonHost {
  readonly plan: SurfacePlan;
  readonly random: Random;
  /** Whether pilots eject above the moon, rather than starting on its pad. */
  readonly downed: boolean;
  /** How many the flight has, on the moon or not. */
  readonly seats: number;
  readonly weapons: readonly ScriptFile[];
  controlsOf(seat: number): Controls;
  emit(event: SurfaceEvent): void;
  /** Speaks one of the sortie's radio lines to a seat, if it has one of that name. */
  say(seat: number, line: string): void;
}

/** The working view over a state: its constants, and what can be rebuilt from it. */
export interface Moon {
  readonly state: MoonState;
  readonly host: MoonHost;
  readonly map: MoonMap;
  teams: Teams | null;
  armoury: Armoury | null;
}

export function findPodPilot({ state }: Moon, seat: number): PodPilot | undefined {
  return state.pilots.find((pilot) => pilot.seat === seat);
}

export function podPilot(moon: Moon, seat: number): PodPilot {
  const pilot = findPodPilot(moon, seat);
  if (!pilot) throw new Error(`seat ${seat} has no pod on the moon`);
  return pilot;
}

/** A pod that has been found waits for its pickup, and the moon goes on without it. */
export const isFound = ({ outcome }: PodPilot): boolean => outcome === 'rescued' || outcome === 'captured';
export const isAtLarge = (pilot: PodPilot): boolean => pilot.pod.alive && !isFound(pilot);

/** The pod's tile, as teams and weapons count tiles. */
export function localPodTile({ map }: Moon, { pod }: PodPilot): Tile {
  return localTile(map.playable, podTile(pod));
}

/** With a `seat`, only that pilot hears it. */
export function soundOnMoon({ host }: Moon, name: string, at: Readonly<Vec3>, seat?: number): void {
  host.emit({ event: 'sound', name, position: toTriple(at), ...(seat !== undefined && { seat }) });
}
