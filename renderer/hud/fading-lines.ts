const SHOWN_TICKS = 300;
const FADE_TICKS = 50;

/** A few short lines that each show for a while and fade. */
export class FadingLines {
  private lines: { text: string; tick: number }[] = [];

  constructor(
    private readonly most: number,
    private readonly shownTicks = SHOWN_TICKS,
  ) {}

  /** A line that is already showing stays where it is, and starts its time again. */
  add(text: string, tick: number): void {
    const showing = this.lines.find((line) => line.text === text);
    if (showing) showing.tick = tick;
    else this.lines = [{ text, tick }, ...this.lines].slice(0, this.most);
  }

  /** Row 0 is the newest. */
  each(now: number, draw: (text: string, alpha: number, row: number) => void): void {
    this.lines = this.lines.filter(({ tick }) => now < tick + this.shownTicks);
    for (const [row, { text, tick }] of this.lines.entries()) {
      draw(text, Math.min((tick + this.shownTicks - now) / FADE_TICKS, 1), row);
    }
  }
}
