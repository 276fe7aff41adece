import type { ObjectiveState } from '../../../sim/mission/snapshot.ts';
import { objectiveWords } from '../../menus/words.ts';
import type { Instrument } from '../instrument.ts';
import type { Pen } from '../pen.ts';
import { surfaceGoals } from '../surface/goals.ts';

const WIDTH = 232;
const TEXT_INSET = 27;
const LINE_HEIGHT = 15;
const GAP = 4;
const STYLE = { size: 12, maxWidth: WIDTH - TEXT_INSET - 10 };
/** A change shows the list for this long, even if the player has put it away. */
const NEWS_TICKS = 500;

export function createObjectives(): Instrument {
  let wanted = true;
  let newsUntil = 0;
  return {
    control(control) {
      if (control !== 'objectives') return;
      wanted = !wanted;
      newsUntil = 0;
    },
    present(event) {
      if (event.event === 'objective') newsUntil = event.tick + NEWS_TICKS;
    },
    draw(pen, { current, tick }) {
      const { objectives: listed, objectivesHeld } = current.mission;
      const objectives = listed.length === 0 && current.surface ? surfaceGoals(current.surface) : listed;
      const isNews = tick < newsUntil;
      if (objectives.length === 0 || !(wanted || isNews || objectivesHeld)) return;
      const { palette, layout } = pen;
      const left = layout.right - WIDTH;
      const entries = objectives.map(({ text, state, kind, current: isCurrent }) => ({
        state,
        isCurrent,
        rows: pen.wrap(objectiveWords(text, kind), STYLE.maxWidth, STYLE),
      }));
      const height = entries.reduce((sum, { rows }) => sum + rows.length * LINE_HEIGHT + GAP, 28);
      const top = pen.stackAtRight(height);
      pen.panel(left, top, WIDTH, height, palette.goal);
      pen.label('Objectives', left + 10, top + 13, { colour: isNews ? palette.goal : palette.dim });
      let y = top + 32;
      for (const { state, isCurrent, rows } of entries) {
        if (isCurrent) pen.arrow(left + 20, y - 1, 0, 9, palette.goal);
        else drawBullet(pen, state, left + 15, y - 1);
        for (const row of rows) {
          pen.text(row, left + TEXT_INSET, y, {
            ...STYLE,
            colour: isCurrent ? palette.goal : state === 'open' ? palette.bright : palette.dim,
          });
          y += LINE_HEIGHT;
        }
        y += GAP;
      }
    },
  };
}

function drawBullet(pen: Pen, state: ObjectiveState, x: number, y: number): void {
  const { palette } = pen;
  if (state === 'open') pen.outline([x, y + 4, x - 4.5, y - 3.5, x + 4.5, y - 3.5], palette.goal);
  else if (state === 'done') pen.line([x - 4, y, x - 1, y + 3.5, x + 5, y - 4], palette.friendly, 1.75);
  else for (const hand of [-4, 4]) pen.line([x - hand, y - 4, x + hand, y + 4], palette.danger, 1.75);
}
