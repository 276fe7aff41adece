import type { Mood } from '../../assets/tables/sound-types.ts';
import { distance, vec3 } from '../../sim/math/vector.ts';
import type { ChosenMusic, Music } from '../../sim/mission/snapshot.ts';
import type { Snapshot } from '../../sim/types.ts';
import { SnapshotFlag, type SpaceSnapshot } from '../../sim/world/snapshot.ts';
import { Side } from '../../sim/world/types.ts';
import { playerPosition, vectorAt } from '../whereabouts.ts';

const BATTLE_WITHIN = 70_000;
/** The battle's music plays on this long after the last enemy, so that a lull does not flip it. */
const LULL_TICKS = 1000;

const player = vec3();
const other = vec3();

/** Chooses the music by how the sortie stands. */
export class Moods {
  private battleUntil = 0;

  /** Null is silence, which is what a pilot who has just ejected hears, or runs dark. */
  of({ tick, mission, space }: Snapshot): Mood | null {
    const settled = mission.outcome ?? mission.fate;
    if (settled) return settled === 'won' || settled === 'rescued' ? 'victory' : 'defeat';
    if (mission.stage === 'surface') return 'patrol';
    if (mission.view.locked || mission.ejectMarker || mission.pod?.signal === 'dark') return null;
    if (space && enemyIsNear(space)) this.battleUntil = tick + LULL_TICKS;
    return tick < this.battleUntil ? 'battle' : 'patrol';
  }
}

/** The piece that a campaign or sortie has chosen for this mood, if the game's data holds it. */
export function chosenPiece(
  chosen: ChosenMusic | undefined,
  mood: Mood | null,
  isInPod: boolean,
  pieces: readonly string[],
): string | undefined {
  if (!chosen || mood === null || mood === 'victory' || mood === 'defeat') return undefined;
  const wanted = [isInPod ? chosen.pod : undefined, mood === 'battle' ? chosen.combat : chosen.calm];
  return wanted.map((piece) => piece?.toLowerCase()).find((piece) => piece && pieces.includes(piece));
}

/** A script's piece plays through its cutscenes, until the pilot must eject or the sortie is settled. */
export function scriptedMusic({ mission }: Snapshot, pieces: readonly string[]): Music | null {
  const { music, outcome, redCockpit } = mission;
  return music && pieces.includes(music.piece) && !outcome && !redCockpit ? music : null;
}

function enemyIsNear(space: SpaceSnapshot): boolean {
  const { objects, player: status } = space;
  if (!status || !playerPosition(player, space)) return false;
  for (let row = 0; row < objects.count; row++) {
    const fighting =
      (objects.flags[row] & (SnapshotFlag.targetable | SnapshotFlag.pod)) === SnapshotFlag.targetable;
    if (!fighting || objects.side[row] !== Side.hostile) continue;
    if (distance(vectorAt(other, objects.position, row), player) < BATTLE_WITHIN) return true;
  }
  return false;
}
