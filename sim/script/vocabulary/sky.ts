import type { Subject } from './types.ts';

/** The nebula and what drifts in front of it. */
export const SKY: Subject = {
  commands: {
    SetEnvironmentFX: { missing: 'Not built yet.' },
    SetEnvironmentFXNebula: { missing: 'Not built yet.' },
    UpdateEnvironmentFXState: { missing: 'Not built yet.' },
  },
};
