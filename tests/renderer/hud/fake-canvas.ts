import { vi } from 'vitest';
import { createHud } from '../../../renderer/hud/index.ts';
import { paletteFor } from '../../../renderer/hud/palette.ts';
import { presenting, settingsWith } from '../../support/presenting.ts';

/** Oxanium's letters are about this wide for their height. */
const LETTER_WIDTH = 0.56;
/** A panel is the only shape with this many corners that is filled with glass. */
const PANEL_CORNERS = 5;
const SHARE_LEFT_OF_X = { left: 0, center: 0.5, right: 1 };

/** A canvas that keeps what the last frame wrote and where, the panels that it filled and the colours that it used. */
function fakeCanvas(clientWidth, clientHeight, glass) {
  const drawn = { texts: [], boxes: [], panels: [], colours: [], calls: 0 };
  const canvas = { clientWidth, clientHeight, getContext: () => context };
  let path = [];
  const textSize = () => Number(/(\d+)px/.exec(context.font)[1]);
  const methods = {
    canvas,
    clearRect: () => Object.assign(drawn, { texts: [], boxes: [], panels: [], colours: [], calls: 0 }),
    measureText: (text) => ({ width: text.length * LETTER_WIDTH * textSize() }),
    fillText(text, x, y) {
      const { width } = methods.measureText(text);
      const left = x - width * SHARE_LEFT_OF_X[context.textAlign];
      const half = textSize() / 2;
      drawn.texts.push(text);
      drawn.boxes.push({ text, left, right: left + width, top: y - half, bottom: y + half });
    },
    beginPath: () => (path = []),
    lineTo: (x, y) => path.push([x, y]),
    stroke: () => drawn.colours.push(context.strokeStyle),
    fill(ownPath) {
      drawn.colours.push(context.fillStyle);
      if (ownPath || context.fillStyle !== glass || path.length !== PANEL_CORNERS) return;
      drawn.panels.push({ left: path[0][0], top: path[0][1], right: path[1][0], bottom: path[4][1] });
    },
  };
  const context = new Proxy(methods, {
    get(target, name) {
      drawn.calls++;
      return target[name] ?? (() => {});
    },
  });
  return { canvas, drawn };
}

/** The display of a real game, drawn on a fake canvas. */
export async function watching(
  setup = {},
  changes = {},
  [width, height] = [1280, 720],
  catalogue = undefined,
) {
  vi.stubGlobal('devicePixelRatio', 1);
  vi.stubGlobal('document', { fonts: { load: async () => [] } });
  vi.stubGlobal('Path2D', class {});
  vi.stubGlobal(
    'ImageData',
    class {
      constructor(width, height) {
        this.data = new Uint8ClampedArray(width * height * 4);
      }
    },
  );
  vi.stubGlobal(
    'OffscreenCanvas',
    class {
      getContext = () => fakeCanvas(1, 1, '').canvas.getContext('2d');
    },
  );
  const settings = settingsWith(changes);
  const { canvas, drawn } = fakeCanvas(width, height, paletteFor(settings).glass);
  const hud = createHud(canvas, settings);
  return { hud, drawn, text: () => drawn.texts.join(' '), ...(await presenting(hud, setup, catalogue)) };
}
