import { warnOnce } from '../../mission/mission.ts';
import { aimSky, showAskedSky } from '../../mission/sky.ts';
import { LAST_NEBULA } from '../../mission/types.ts';
import type { Subject } from './types.ts';

const ICE_FIELD = 0;

/** The nebula and what drifts in front of it. */
export const SKY: Subject = {
  commands: {
    SetEnvironmentFX: {
      does: 'Turns effect 0, the ice field, on or off at the next jump. The original draws no other effect either.',
      run({ state }, effect, on) {
        if (effect === ICE_FIELD) state.sky.asked.iceField = on;
      },
    },
    SetEnvironmentFXNebula: {
      does: `Picks the nebula, from 0 to ${LAST_NEBULA}, for the next jump.`,
      run(mission, nebula) {
        if (nebula < 0 || nebula > LAST_NEBULA) warnOnce(mission, `There is no nebula ${nebula}.`);
        else mission.state.sky.asked.nebula = nebula;
      },
    },
    UpdateEnvironmentFXState: {
      does: "Shows that nebula and that effect now, and aims the sun and the nebula by the mission's markers.",
      run(mission) {
        showAskedSky(mission);
        aimSky(mission);
      },
    },
  },
};
