import { openLibrary } from '../../assets/library/library.ts';
import { catalogueOf } from '../../assets/media/catalogue.ts';
import { DEFAULT_SETTINGS } from '../../electron/settings.ts';
import { mat3 } from '../../sim/math/matrix.ts';
import { TICKS_PER_MOVE } from '../../sim/math/time.ts';
import { vec3 } from '../../sim/math/vector.ts';
import { testGame } from './game.ts';
import { STARTER_DIR } from './shared.ts';

export const settingsWith = (changes = {}) => ({ ...DEFAULT_SETTINGS, ...changes });

export const installedCatalogue = (gameDir = undefined) =>
  catalogueOf(openLibrary({ starterDir: STARTER_DIR, gameDir, warn: () => {} }));

/** A frame of one snapshot, seen from the origin along +Z. */
export const frameOf = (snapshot, more = {}) => ({
  previous: snapshot,
  current: snapshot,
  blend: 1,
  tick: snapshot.tick,
  elapsedTicks: TICKS_PER_MOVE,
  viewpoint: { position: vec3(), orientation: mat3(), verticalFovRadians: Math.PI / 3, inCockpit: true },
  freeCamera: null,
  mouseStick: null,
  pointer: null,
  ...more,
});

/** Flies a real game for a presenter, with the camera in the player's seat. A key is called by its action. */
export async function presenting(
  presenter,
  setup = {},
  catalogue = installedCatalogue(),
  test = testGame(setup),
) {
  const { game, trace } = test;
  const flight = {
    catalogue,
    radioLines: game.radioLines,
    music: setup.sortie?.music,
    first: game.snapshot(),
    keyLabel: (control) => `<${control}>`,
  };
  await presenter.load(flight, () => {});
  let presented = 0;

  /** Draws the present moment, after `change` has had its way with the snapshot. */
  function draw(change = (_snapshot) => {}) {
    const frame = frameOf(game.snapshot());
    change(frame.current);
    const objects = frame.current.space?.objects;
    if (objects) {
      frame.viewpoint.position = vec3(...objects.position.subarray(0, 3));
      frame.viewpoint.orientation.set(objects.orientation.subarray(0, 9));
    }
    frame.viewpoint.inCockpit = !frame.current.mission.view.locked;
    for (const event of trace.slice(presented)) presenter.present(event, frame);
    presented = trace.length;
    presenter.draw(frame);
  }

  /** Runs the game and draws each move. */
  function fly(ticks) {
    for (let tick = 0; tick < ticks && !game.ending; tick++) {
      test.step();
      if (game.moved || game.ending) draw();
    }
  }
  return { ...test, flight, draw, fly };
}
