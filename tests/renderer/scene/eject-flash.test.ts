import { expect, test } from 'vitest';
import { ParticlePool } from '../../../renderer/scene/effects/particles.ts';
import { Bodies } from '../../../renderer/scene/space/bodies.ts';
import { SpaceEffects } from '../../../renderer/scene/space/effects.ts';
import { Shake } from '../../../renderer/scene/space/shake.ts';
import { SceneCamera } from '../../../renderer/scene/stage/camera.ts';
import { testGame } from '../../support/game.ts';
import { frameOf } from '../../support/presenting.ts';

test("the ejection's 100 puffs keep abreast of a ship at speed, and grow to 100 across", () => {
  const { game, step, press, trace } = testGame();
  step([{ action: 'throttle', value: 1 }]);
  for (let tick = 0; tick < 400; tick++) step();
  const [, , speedPerMove] = game.snapshot().space.objects.velocity;
  press('eject');
  for (let tick = 0; tick < 4; tick++) step();
  const flash = trace.find(({ event }) => event === 'eject-flash');

  const stage = { camera: new SceneCamera(), quality: { original: true, particleShare: 1 } };
  const puffs = [];
  const particles = new ParticlePool(stage, {
    add: ({ position, radius }) => puffs.push({ ...position, radius }),
  });
  const scope = { material() {}, batch() {} };
  const frame = frameOf(game.snapshot());
  const { space } = frame.current;
  new SpaceEffects({ stage, particles, scope }, null, new Shake()).present(
    flash,
    frame,
    new Bodies(space, space, 1),
  );
  stage.tick = flash.tick + 48;
  particles.draw();

  const travelled = puffs.reduce((sum, { z }) => sum + z, 0) / puffs.length - flash.position[2];
  expect(puffs).toHaveLength(100);
  expect(travelled / (12 * speedPerMove)).toBeCloseTo(1, 1);
  expect(Math.max(...puffs.map(({ radius }) => radius))).toSatisfy((radius) => radius > 45 && radius <= 50);
});
