import { ParticlePool } from './effects/particles.ts';
import { Sprites } from './effects/sprites.ts';
import { Fleet } from './ships/fleet.ts';
import { Scope } from './stage/scope.ts';
import type { Stage } from './stage/stage.ts';

/** What a view draws with. Disposing of `scope` frees it all. */
export interface SceneTools {
  stage: Stage;
  scope: Scope;
  sprites: Sprites;
  particles: ParticlePool;
  fleet: Fleet;
}

export function createSceneTools(stage: Stage): SceneTools {
  const scope = new Scope(stage);
  const sprites = new Sprites(scope);
  return {
    stage,
    scope,
    sprites,
    particles: new ParticlePool(stage, sprites),
    fleet: new Fleet(scope, sprites),
  };
}
