/** The display is laid out in units of which a 1280 by 720 window has one to a pixel. */
const BASE_WIDTH = 1280;
const BASE_HEIGHT = 720;
/** The least room in which no two panels overlap. A larger display scale stops here. */
const LEAST_WIDTH = 960;
const LEAST_HEIGHT = 540;
/** On a screen wider than this, the panels stay where the eye can reach them. */
const WIDEST_ASPECT = 2.1;
const MARGIN = 20;

export interface Layout {
  readonly pixelsPerUnit: number;
  /** The whole window. */
  readonly width: number;
  readonly height: number;
  readonly centreX: number;
  readonly centreY: number;
  /** The edges against which panels stand. */
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

export function layoutFor(pixelsAcross: number, pixelsDown: number, displayScale: number): Layout {
  const pixelsPerUnit = Math.min(
    Math.min(pixelsAcross / BASE_WIDTH, pixelsDown / BASE_HEIGHT) * displayScale,
    pixelsAcross / LEAST_WIDTH,
    pixelsDown / LEAST_HEIGHT,
  );
  const width = pixelsAcross / pixelsPerUnit;
  const height = pixelsDown / pixelsPerUnit;
  const reach = Math.min(width, height * WIDEST_ASPECT) / 2 - MARGIN;
  return {
    pixelsPerUnit,
    width,
    height,
    centreX: width / 2,
    centreY: height / 2,
    left: width / 2 - reach,
    right: width / 2 + reach,
    top: MARGIN,
    bottom: height - MARGIN,
  };
}
