import { loadSortie } from '../../assets/library/sorties.ts';
import { TICKS_PER_MOVE, TICKS_PER_SECOND } from '../../sim/math/time.ts';
import { vec3 } from '../../sim/math/vector.ts';
import { groundAltitude } from '../../sim/surface/landscape.ts';
import { throwExplosion } from '../../sim/surface/particles.ts';
import { MAX_PARTICLES } from '../../sim/surface/types.ts';
import { openGame } from '../support/browser.ts';
import { testGame } from '../support/game.ts';
import { bestCpuSeconds, report } from './bench.ts';

const GAME_SECONDS = 120;
/** Just above land, where every particle must be tested against the ground. */
const BLAST = vec3(64, groundAltitude(64, 32) - 0.5, 32);
const FRAMES = 60;

/** Times real time, with the snapshots that a window would be sent. */
function pace(full) {
  const seconds = bestCpuSeconds(() => {
    const { game } = testGame({ sortie: loadSortie('lander') });
    const { looks } = game.mission.moon.state;
    while (game.tick < GAME_SECONDS * TICKS_PER_SECOND) {
      while (full && looks.particles.length < MAX_PARTICLES) throwExplosion(looks, BLAST, 1);
      game.step([]);
      if (game.tick % TICKS_PER_MOVE === 0) game.snapshot();
    }
  });
  return Math.round(GAME_SECONDS / seconds);
}

const crowded = pace(true);
report({
  name: `the lander with all ${MAX_PARTICLES} particles in the air`,
  measured: `${crowded} times real time`,
  baseline: `${pace(false)} with none`,
  target: '100',
  met: crowded >= 100,
});

/** Runs in the page. */
async function mostDrawCalls(frames) {
  let most = 0;
  for (let frame = 0; frame < frames; frame++) {
    await new Promise(requestAnimationFrame);
    most = Math.max(most, window.app.engines.value.scene.counters().drawCalls);
  }
  return most;
}

/** Of whole frames, sky and effects included, while the pod climbs, turns and fires. */
async function drawCalls(quality) {
  const game = await openGame({
    args: ['--sortie', 'proving-ground', '--seed', 1],
    settings: { quality, firstRunDone: true },
    width: 320,
    height: 180,
    switches: ['--disable-gl-drawing-for-tests'],
  });
  try {
    await game.flying();
    for (const key of ['KeyS', 'Space', 'ArrowRight']) await game.page.keyboard.down(key);
    return await game.page.evaluate(mostDrawCalls, FRAMES);
  } finally {
    await game.close();
  }
}

const high = await drawCalls('high');
report({
  name: 'most draw calls in a whole frame on the surface, high preset',
  measured: high,
  baseline: `${await drawCalls('low')} on the low preset`,
  target: '40',
  met: high <= 40,
});
