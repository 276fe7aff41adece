import type { WeaponMachine } from '../../weapons/machine/machine.ts';
import type { MachineState } from '../../weapons/machine/state.ts';
import type { Tile } from '../types.ts';
import type { ArmouryPlan, Crate } from './sortie.ts';

/** What a pod or a unit carries, and the action points that it has to spend. */
export interface ItemLoadout {
  /** The pod's or unit's id. */
  readonly actor: number;
  /** By their ids in the machine. */
  items: number[];
  /** An index into `items`. */
  selected: number;
  actionPoints: number;
}

/** The cursor that a pilot moves over the tiles that a script has offered. */
export interface Picker {
  readonly origin: Tile;
  readonly heading: number;
  readonly tiles: Tile[];
  readonly hostiles: Tile[];
  readonly reach: number;
  cursor: Tile;
  /** How long the stick has been pushed, or null until it has first been centred: it was flying the pod. */
  pushedTicks: number | null;
}

export interface PodLoadout extends ItemLoadout {
  readonly seat: number;
  reloads: number;
  picker: Picker | null;
}

/** Scripted items in play: the pods', the units', and the crates that hold more. */
export interface ArmouryState {
  readonly machine: MachineState;
  readonly pods: PodLoadout[];
  readonly units: ItemLoadout[];
  /** Those not yet opened. */
  crates: Crate[];
  /** The items that the rack has put out. */
  readonly racked: string[];
  /** Whether the compiler's warnings have been reported. */
  warned: boolean;
}

export interface Armoury {
  readonly state: ArmouryState;
  readonly plan: ArmouryPlan;
  /** It is replaced when the scripts change. */
  machine: WeaponMachine;
}
