import { DataError } from '../../sim/data-error.ts';
import { shipType } from '../../sim/mission/schema/values.ts';
import { findAll } from '../../sim/mission/schema/walk.ts';
import { sortieFields } from '../../sim/mission/sortie.ts';
import { attempt } from '../library/memo.ts';
import type { SortieCheck } from './types.ts';

/** Of the ships on offer only the first is needed, since the menu leaves out those that the data lacks. */
export const shipWithoutModel: SortieCheck = ({ sortie, data }) =>
  findAll(sortieFields, sortie, shipType)
    .filter(({ path: [, part, place] }) => part !== 'ships' || place === 0)
    .flatMap(({ value, path }) => {
      const ship = attempt(() => data.ship(value));
      return ship instanceof DataError ? { path, message: ship.message } : [];
    });
