import type { Joined } from './schema/conditions.ts';

/** Works through `any`, `all` and `not`, and leaves each mapping's own tests to `test`. */
export function allHold<Own>(conditions: Joined<Own>, test: (own: Own) => boolean): boolean {
  const { any, all, not } = conditions;
  const holds = (inner: Joined<Own>): boolean => allHold<Own>(inner, test);
  return (
    test(conditions) && (any?.some(holds) ?? true) && (all?.every(holds) ?? true) && !(not && holds(not))
  );
}
