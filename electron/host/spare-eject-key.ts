import { z } from 'zod';
import { type Binding, settingsSchema } from '../settings.ts';
import { isFunctionKey } from '../types.ts';

const SPARE_KEY = { kind: 'key', code: 'KeyJ' } as const satisfies Binding;
const withBindings = z.looseObject({ bindings: settingsSchema.shape.bindings });

/**
 * Settings 1 to 2. Importing StarLancer's keys used to leave EJECT on F12 alone, which needs Fn on most
 * laptops. It gets its other default key back, unless the player has a use for that.
 */
export function withSpareEjectKey(older: unknown): unknown {
  const stored = withBindings.safeParse(older).data;
  if (!stored) return older;
  const { bindings } = stored;
  const keys = (bindings.eject ?? []).filter((binding) => binding.kind === 'key');
  const needsFn = keys.length > 0 && keys.every(({ code }) => isFunctionKey(code));
  const taken = Object.values(bindings)
    .flat()
    .some((binding) => binding.kind === 'key' && binding.code === SPARE_KEY.code);
  if (!needsFn || taken) return older;
  return { ...stored, bindings: { ...bindings, eject: [...bindings.eject, SPARE_KEY] } };
}
