import type { Binding, Settings } from '../../electron/protocol.ts';
import { bindingsOf, needsFn } from './bindings.ts';
import { CONTROLS } from './controls.ts';
import { bindingLabel } from './labels.ts';
import { type DeviceKind, deviceKindOf } from './last-device.ts';

const STEERED_BY_MOUSE = ['pitch', 'yaw'];

/**
 * What a prompt tells the player to press: the control's binding on the device in their hands, or else on
 * any other. A function key comes with the next key, since a laptop's needs Fn.
 */
export function promptLabels(
  id: string,
  { bindings, mouseFlight }: Pick<Settings, 'bindings' | 'mouseFlight'>,
  device: DeviceKind,
): string[] {
  // `pitch+` is one end of the axis `pitch`.
  const axis = id.replace(/[+-]$/, '');
  if (device === 'keyboard' && mouseFlight && STEERED_BY_MOUSE.includes(axis)) return ['Mouse'];
  const rank = (binding: Binding): number => {
    if (binding.kind === 'mouse' && !mouseFlight) return 4;
    if (deviceKindOf(binding) === device) return binding.kind === 'mouse' ? 0 : 1;
    return binding.kind === 'key' ? 2 : 3;
  };
  const [first, second] = CONTROLS.filter((control) => control.id === id || control.id === axis)
    .flatMap((control) => bindingsOf(control, bindings))
    .toSorted((a, b) => rank(a) - rank(b));
  if (!first) return ['(no key)'];
  const named = needsFn(first) && second?.kind === 'key' ? [first, second] : [first];
  // A prompt names a pad's stick without its direction, which the words round it give.
  return named.map((binding) => bindingLabel(binding).replace(/ [↔↕]$/, ''));
}
