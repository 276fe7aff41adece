import type { Kit } from '../kit.ts';
import type { Marks } from './marks.ts';
import type { Props } from './props.ts';

/** What everything on the moon is drawn with. */
export interface Brushes {
  kit: Kit;
  props: Props;
  marks: Marks;
}
