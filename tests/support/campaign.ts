import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { missionBytes } from './missions.ts';

const [MISSION_OVER, RATING] = [9, 14];
/** A new campaign sets it, and mission 1 clears it if the first raider dies. */
export const ACE_ALIVE = 30;

export const set = (variable, value) => `selectVariable ${variable} ${value} store `;
const finish = `1 Wait ${set(MISSION_OVER, 1)}`;

/** A mission that runs `code`, and is over a second after it. */
export const campaignMission = (code, source = {}) =>
  missionBytes({ ...source, parts: { start: `$Alpha CreateFlightGroup ${code} ${finish}` } });

/** Mission 14 is a full success if the ace died in mission 1, and otherwise a total failure. */
export function branchingMissions({ aceDies }) {
  return {
    'mission1.dte': campaignMission(`${set(RATING, 3)} ${aceDies ? set(ACE_ALIVE, 0) : ''}`),
    'mission6.dte': campaignMission(set(RATING, 4)),
    'mission14.dte': campaignMission(`${set(RATING, 4)} pushVariable ${ACE_ALIVE} jumpIfZero dead
      selectVariable ${RATING} 0 1 subtract store dead:`),
  };
}

/** Puts these files in a mod of the player's, and gives the player's folder. */
export function withMod(userData, files) {
  const mod = join(userData, 'mods', 'story');
  mkdirSync(mod, { recursive: true });
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(mod, name), bytes);
  return userData;
}
