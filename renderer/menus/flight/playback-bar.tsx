import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PLAYBACK_SPEEDS } from '../../../electron/types.ts';
import { clamp } from '../../../sim/math/scalar.ts';
import { TICKS_PER_SECOND } from '../../../sim/math/time.ts';
import { QUARTER_TURN } from '../../../sim/math/trig.ts';
import { useApp } from '../../app.ts';
import { orbitPrompt, useOrbit } from '../orbit.ts';
import { Button } from '../widgets/fields.tsx';
import { Menu } from '../widgets/menu.tsx';
import { clockTime } from '../words.ts';

const BEFORE_EJECTION_TICKS = 3 * TICKS_PER_SECOND;
/** The menus' clock runs in steps, so it may stop a little short of the last tick. */
const NEAR_END_TICKS = 20;
const ZOOM = { min: 0.4, max: 30 };
const STEEPEST_RADIANS = QUARTER_TURN * 0.98;

interface Props {
  ticks: number;
  ejectedAt: number | null;
  paused: boolean;
}

export function PlaybackBar({ ticks, ejectedAt, paused }: Props): JSX.Element {
  const app = useApp();
  const { runner } = app;
  const tick = runner.tick.value;
  const [speed, setSpeed] = useState(1);
  const [free, setFree] = useState(false);
  /** Where the slider is held, until the seek has landed. */
  const [sought, setSought] = useState<number | null>(null);

  const freeCamera = (on: boolean): void => {
    runner.freeCamera = on ? (runner.freeCamera ?? { yawRadians: 0, pitchRadians: 0, zoom: 1 }) : null;
    setFree(on);
  };
  useOrbit((yaw, pitch, zoom) => {
    freeCamera(true);
    const camera = runner.freeCamera;
    if (!camera) return;
    camera.yawRadians += yaw;
    camera.pitchRadians = clamp(camera.pitchRadians + pitch, -STEEPEST_RADIANS, STEEPEST_RADIANS);
    camera.zoom = clamp(camera.zoom * zoom, ZOOM.min, ZOOM.max);
  });

  // The slider stops only on whole seconds, so its last stop lies past the end and stands for it.
  const lastStop = Math.ceil(ticks / TICKS_PER_SECOND) * TICKS_PER_SECOND;
  const atEnd = ticks - tick < NEAR_END_TICKS;
  const shown = sought ?? (atEnd ? lastStop : tick);

  const seek = async (to: number): Promise<void> => {
    setSought(to);
    await runner.seek(to);
    setSought((latest) => (latest === to ? null : latest));
  };
  const playOrPause = async (): Promise<void> => {
    if (paused && atEnd) await seek(0);
    runner.pause(!paused);
  };

  return (
    <Menu class="playback" label="Recording">
      <div class="line">
        <output>{clockTime(Math.min(shown, ticks))}</output>
        <input
          type="range"
          aria-label="Time"
          max={lastStop}
          step={TICKS_PER_SECOND}
          value={shown}
          onInput={(event) => setSought(event.currentTarget.valueAsNumber)}
          onChange={(event) => seek(event.currentTarget.valueAsNumber)}
        />
        <output>{clockTime(ticks)}</output>
      </div>
      <div class="choices">
        <Button kind="small" back onPress={() => app.leaveFlight()}>
          Close
        </Button>
        <Button kind="small" first onPress={playOrPause}>
          {paused ? 'Play' : 'Pause'}
        </Button>
        {PLAYBACK_SPEEDS.map((one) => (
          <Button
            key={one}
            kind="small"
            selected={one === speed}
            onPress={() => {
              setSpeed(one);
              runner.setSpeed(one);
            }}
          >
            {one}×
          </Button>
        ))}
        {ejectedAt !== null && (
          <Button kind="small" onPress={() => seek(ejectedAt - BEFORE_EJECTION_TICKS)}>
            To the ejection
          </Button>
        )}
        <Button kind="small" selected={free} onPress={() => freeCamera(!free)}>
          Free camera
        </Button>
        {free && <span class="quiet">{orbitPrompt()}</span>}
      </div>
    </Menu>
  );
}
