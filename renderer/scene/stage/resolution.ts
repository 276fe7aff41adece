/** Shares of the window's full resolution. Steps are few because each change reallocates the buffers. */
const SCALES = [1, 0.85, 0.7, 0.6, 0.5];
const WINDOW_MS = 1000;
/** Under 45 frames a second is slow, and a 60 Hz display that misses no frame is fast. */
const SLOW_FRAME_MS = 22;
const FAST_FRAME_MS = 17.5;
/** A longer gap is a pause or a hidden window, and says nothing about the graphics card. */
const STALL_MS = 500;
const FIRST_PATIENCE_WINDOWS = 3;

/** Lowers the resolution while frames are slow, and tries a higher one less often each time that fails. */
export class DynamicResolution {
  private step = 0;
  private frames = 0;
  private elapsedMs = 0;
  private fastWindows = 0;
  private patienceWindows = FIRST_PATIENCE_WINDOWS;
  private onTrial = false;

  get scale(): number {
    return SCALES[this.step];
  }

  addFrame(frameMs: number): void {
    if (frameMs > STALL_MS) return;
    this.frames++;
    this.elapsedMs += frameMs;
    if (this.elapsedMs < WINDOW_MS) return;
    this.judge(this.elapsedMs / this.frames);
    this.frames = 0;
    this.elapsedMs = 0;
  }

  private judge(meanMs: number): void {
    this.fastWindows = meanMs < FAST_FRAME_MS ? this.fastWindows + 1 : 0;
    const failedTrial = this.onTrial && meanMs > SLOW_FRAME_MS;
    this.onTrial = false;
    if (failedTrial) this.patienceWindows *= 2;
    if (meanMs > SLOW_FRAME_MS) {
      this.step = Math.min(this.step + 1, SCALES.length - 1);
    } else if (this.step > 0 && this.fastWindows >= this.patienceWindows) {
      this.step--;
      this.fastWindows = 0;
      this.onTrial = true;
    }
  }
}
