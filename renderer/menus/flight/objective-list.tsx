import type { JSX } from 'preact';
import type { Report } from '../../../sim/types.ts';
import { objectiveWords } from '../words.ts';

export function ObjectiveList({ report }: { report: Report }): JSX.Element {
  return (
    <ul class="objectives">
      {report.objectives.map(({ text, done, kind }) => (
        <li key={text} class={done ? 'done' : 'undone'}>
          {objectiveWords(text, kind)}
        </li>
      ))}
    </ul>
  );
}
