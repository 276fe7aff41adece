import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useApp } from '../../app.ts';
import type { ControlId } from '../../input/controls.ts';
import { lastDevice } from '../../input/last-device.ts';
import { promptLabels } from '../../input/prompts.ts';
import { isNetworkFlight } from '../../network-state.ts';

const SHOWN_MS = 14_000;
const STEERING: ControlId[] = ['pitch-', 'pitch+', 'yaw-', 'yaw+'];

const KEYS: Record<'space' | 'surface', Record<string, ControlId[]>> = {
  space: {
    Steer: STEERING,
    Roll: ['roll-', 'roll+'],
    Throttle: ['accelerate', 'decelerate'],
    Afterburner: ['afterburner'],
    Fire: ['fire'],
    Missile: ['launch-missile'],
    Target: ['nearest-enemy'],
    Radio: ['radio-menu'],
    'Look (hold)': ['look'],
    Eject: ['eject'],
    'These keys': ['keys'],
  },
  surface: {
    'Lean and turn': STEERING,
    Slide: ['roll-', 'roll+'],
    Thrust: ['thrust'],
    Hover: ['hover'],
    Fire: ['fire'],
    'Use weapon': ['use-weapon'],
    'These keys': ['keys'],
  },
};

const NETWORK_KEYS: Record<string, ControlId[]> = { Chat: ['chat'] };

/** The few keys that matter most. It shows as a flight starts and again on coming down to the surface. */
export function KeyCard(): JSX.Element | null {
  const { runner, state } = useApp();
  const shown = runner.keysShown.value;
  const mission = runner.mission.value;
  const stage = mission?.stage;

  useEffect(() => {
    if (stage) runner.keysShown.value = true;
  }, [runner, stage]);
  useEffect(() => {
    if (!shown) return;
    const timer = setTimeout(() => {
      runner.keysShown.value = false;
    }, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [runner, shown]);

  // A pod's display names its own keys.
  if (!shown || !stage || mission.view.locked || mission.pod) return null;
  const labelsOf = (controls: ControlId[]): string[] => [
    ...new Set(controls.flatMap((id) => promptLabels(id, state.value.settings, lastDevice.value))),
  ];
  const keys = { ...KEYS[stage], ...(isNetworkFlight(runner.info) && NETWORK_KEYS) };
  return (
    <dl class={mission.seats ? 'key-card beside-players' : 'key-card'} aria-label="Keys">
      {Object.entries(keys).map(([label, controls]) => (
        <div key={label} class={controls[0] === 'eject' ? 'bad' : undefined}>
          <dt>{label}</dt>
          <dd>
            {labelsOf(controls).map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
