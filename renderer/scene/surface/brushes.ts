import type { SceneTools } from '../tools.ts';
import type { Marks } from './marks.ts';
import type { Props } from './props.ts';

/** What everything on the moon is drawn with. */
export interface Brushes {
  tools: SceneTools;
  props: Props;
  marks: Marks;
}
