import type { OrderKind } from '../world/world.ts';
import { ABANDONED } from './abandoned.ts';
import { ABREAST } from './abreast.ts';
import { ATTACH } from './attach.ts';
import { AVOID_TARGET } from './avoid-target.ts';
import { BACK_UP } from './back-up.ts';
import { PROJECT_WARP } from './boridin.ts';
import { BREAK_UP } from './break-up.ts';
import { COVER_POD } from './cover-pod.ts';
import { DISRUPTED } from './disrupted.ts';
import { DOCK } from './dock.ts';
import { EJECT } from './eject.ts';
import { EJECT_FIGHTER_ATTACK } from './eject-fighter-attack.ts';
import { EJECT_PLAYER } from './eject-player.ts';
import { EJECT_SPIN } from './eject-spin.ts';
import { ESCORT } from './escort.ts';
import { EXPLODE } from './explode.ts';
import { FERRY } from './ferry.ts';
import { FETCH_POD } from './fetch-pod.ts';
import { FIGHT } from './fight.ts';
import { FIND_NEW_TARGET } from './find-new-target.ts';
import { FIND_SCOOP_UP } from './find-scoop-up.ts';
import { FIND_TARGET } from './find-target.ts';
import { FLY } from './fly.ts';
import { FLY_TO } from './fly-to.ts';
import { FOLLOW_PATH } from './follow-path.ts';
import { FORMATION } from './formation.ts';
import { GATE_COLLAPSE } from './gate-collapse.ts';
import { GATE_JUMP_IN, GATE_JUMP_OUT } from './gate-jump.ts';
import { GUARD_ROUTE } from './guard-route.ts';
import { HUGE_EXPLOSION } from './huge-explosion.ts';
import { HUNT_POD } from './hunt-pod.ts';
import { IDLE } from './idle.ts';
import { ION_CANNON_FIRE } from './ion-cannon-fire.ts';
import { ION_CANNON_SEARCH } from './ion-cannon-search.ts';
import { JUMP_IN } from './jump-in.ts';
import { JUMP_OUT } from './jump-out.ts';
import { LAND } from './land.ts';
import { LAUNCH } from './launch.ts';
import { LIGHT_UP } from './light-up.ts';
import { CLING } from './limpet.ts';
import { LIST } from './list.ts';
import { LOOSE_POD } from './loose-pod.ts';
import { MATCH_SPEED } from './match-speed.ts';
import { MILL } from './mill.ts';
import { PATROL } from './patrol.ts';
import { PILOTED } from './piloted.ts';
import { PLAYER_CONTROL } from './player-control.ts';
import { REGROUP } from './regroup.ts';
import { RIPPER_DROP } from './ripper-drop.ts';
import { RIPPER_FIT } from './ripper-fit.ts';
import { RIPPER_GRAB } from './ripper-grab.ts';
import { RUN_AWAY } from './run-away.ts';
import { SCOOP_UP } from './scoop-up.ts';
import { SPIN } from './spin.ts';
import { TORPEDO } from './torpedo.ts';
import { TORPEDO_RUN } from './torpedo-run.ts';
import { WANDER } from './wander.ts';
import { WARP_IN, WARP_OUT } from './warp.ts';
import { WARSHIP_ATTACK } from './warship-attack.ts';

const KINDS: readonly OrderKind[] = [
  ABANDONED,
  ABREAST,
  ATTACH,
  AVOID_TARGET,
  BACK_UP,
  BREAK_UP,
  COVER_POD,
  CLING,
  DISRUPTED,
  DOCK,
  EJECT,
  EJECT_FIGHTER_ATTACK,
  EJECT_PLAYER,
  EJECT_SPIN,
  LOOSE_POD,
  ESCORT,
  EXPLODE,
  FERRY,
  FETCH_POD,
  FIGHT,
  FIND_NEW_TARGET,
  FIND_SCOOP_UP,
  FIND_TARGET,
  FLY,
  FLY_TO,
  FOLLOW_PATH,
  FORMATION,
  HUGE_EXPLOSION,
  HUNT_POD,
  GUARD_ROUTE,
  GATE_COLLAPSE,
  GATE_JUMP_IN,
  GATE_JUMP_OUT,
  IDLE,
  ION_CANNON_FIRE,
  ION_CANNON_SEARCH,
  JUMP_IN,
  JUMP_OUT,
  LAND,
  LAUNCH,
  LIGHT_UP,
  LIST,
  MATCH_SPEED,
  MILL,
  PATROL,
  PILOTED,
  PLAYER_CONTROL,
  REGROUP,
  PROJECT_WARP,
  RIPPER_DROP,
  RIPPER_FIT,
  RIPPER_GRAB,
  RUN_AWAY,
  SCOOP_UP,
  SPIN,
  TORPEDO,
  TORPEDO_RUN,
  WANDER,
  WARP_IN,
  WARP_OUT,
  WARSHIP_ATTACK,
];

/** Every order's functions, by the name that its record has. */
export const ORDER_KINDS: ReadonlyMap<string, OrderKind> = new Map(KINDS.map((kind) => [kind.name, kind]));
