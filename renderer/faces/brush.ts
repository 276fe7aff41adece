/** A face is painted in a frame of this size, which is that of the original's films. */
export const FACE_FRAME = { width: 120, height: 100 };

export const INK = '#17131c';

/** Paints SVG path data, with x measured from the middle of the face. */
export class Brush {
  constructor(private readonly context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D) {}

  fill(path: string, colour: string, opacity = 1): void {
    this.faded(opacity, () => {
      this.context.fillStyle = colour;
      this.context.fill(new Path2D(path));
    });
  }

  line(path: string, colour: string, width: number, opacity = 1): void {
    this.faded(opacity, () => {
      Object.assign(this.context, {
        strokeStyle: colour,
        lineWidth: width,
        lineCap: 'round',
        lineJoin: 'round',
      });
      this.context.stroke(new Path2D(path));
    });
  }

  /** Paints only inside `path`. */
  within(path: string, paint: () => void): void {
    this.context.save();
    this.context.clip(new Path2D(path));
    paint();
    this.context.restore();
  }

  /** Paints the right half as given, and then its mirror image. `side` is 1 and then -1. */
  bothSides(paint: (side: number) => void): void {
    for (const side of [1, -1]) {
      this.context.save();
      this.context.scale(side, 1);
      paint(side);
      this.context.restore();
    }
  }

  /** Paints `factor` times as wide. */
  widened(factor: number, paint: () => void): void {
    this.context.save();
    this.context.scale(factor, 1);
    paint();
    this.context.restore();
  }

  private faded(opacity: number, paint: () => void): void {
    const { globalAlpha } = this.context;
    this.context.globalAlpha *= opacity;
    paint();
    this.context.globalAlpha = globalAlpha;
  }
}

export function oval(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y} a${across} ${down} 0 1 0 ${2 * across} 0 a${across} ${down} 0 1 0 ${-2 * across} 0 Z`;
}
