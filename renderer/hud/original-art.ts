import type { DisplayArt, Picture, SpriteName } from '../../assets/media/types.ts';

/** A line of the install's font stands this tall for each unit of our text's size. */
const LINE_HEIGHT_PER_SIZE = 1.1;

type Context = CanvasRenderingContext2D;

/** An install's sprites and font, which the display uses with the original's look. */
export class OriginalArt {
  readonly hasFont: boolean;
  private readonly canvases = new Map<string, OffscreenCanvas>();

  constructor(private readonly art: DisplayArt) {
    this.hasFont = Object.keys(art.glyphs).length > 0;
  }

  sprite(name: SpriteName, frame: number): OffscreenCanvas | undefined {
    const picture = this.art.sprites[name]?.[frame];
    return picture && this.canvasOf(`${name} ${frame}`, picture);
  }

  /** A character that the font lacks is measured, and drawn, in the context's own. */
  measure(context: Context, text: string, size: number): number {
    return [...text].reduce((sum, character) => sum + this.widthOf(context, character, size), 0);
  }

  /** As `fillText`, in the context's colour and alignment. */
  write(context: Context, text: string, x: number, y: number, size: number, maxWidth = Infinity): void {
    const width = this.measure(context, text, size);
    const squeeze = Math.min(1, maxWidth / width);
    const { textAlign, fillStyle } = context;
    let left = x - width * squeeze * (textAlign === 'center' ? 0.5 : textAlign === 'right' ? 1 : 0);
    const height = size * LINE_HEIGHT_PER_SIZE;
    context.textAlign = 'left';
    for (const character of text) {
      const glyph = this.art.glyphs[character];
      const advance = this.widthOf(context, character, size) * squeeze;
      if (glyph) {
        const inked = this.canvasOf(`${character} ${fillStyle}`, glyph, fillStyle);
        context.drawImage(inked, left, y - height / 2, advance, height);
      } else context.fillText(character, left, y, advance);
      left += advance;
    }
    context.textAlign = textAlign;
  }

  private widthOf(context: Context, character: string, size: number): number {
    const glyph = this.art.glyphs[character];
    return glyph
      ? (glyph.width * size * LINE_HEIGHT_PER_SIZE) / glyph.height
      : context.measureText(character).width;
  }

  private canvasOf(
    key: string,
    { width, height, rgba }: Picture,
    ink?: Context['fillStyle'],
  ): OffscreenCanvas {
    const known = this.canvases.get(key);
    if (known) return known;
    const canvas = new OffscreenCanvas(width, height);
    const context = canvas.getContext('2d');
    context?.putImageData(new ImageData(new Uint8ClampedArray(rgba), width, height), 0, 0);
    if (context && ink) {
      context.globalCompositeOperation = 'source-in';
      context.fillStyle = ink;
      context.fillRect(0, 0, width, height);
    }
    this.canvases.set(key, canvas);
    return canvas;
  }
}
