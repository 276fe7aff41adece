import type { JSX } from 'preact';
import { useApp } from '../../app.ts';
import { lastDevice } from '../../input/last-device.ts';
import { promptLabels } from '../../input/prompts.ts';

const MOST_PROBLEMS_SHOWN = 5;

/** Tells an author that the sortie's file has changed, and what is wrong with it. */
export function SavedSortieNotice({ paused }: { paused?: boolean }): JSX.Element | null {
  const { runner, state } = useApp();
  const saved = runner.savedSortie.value;
  if (!saved) return null;
  const { file, flyable, problems } = saved;
  const [key] = promptLabels('restart-saved', state.value.settings, lastDevice.value);
  const offer = paused ? (
    'Start again flies it as it is now.'
  ) : (
    <>
      <kbd>{key}</kbd> starts again with it.
    </>
  );
  return (
    <div class="saved-sortie" role="status">
      <p class={flyable ? 'good' : 'bad'}>
        {flyable ? (
          <>
            {file} was saved. {offer}
          </>
        ) : (
          `${file} has faults, so this flight goes on as it was.`
        )}
      </p>
      {problems.slice(0, MOST_PROBLEMS_SHOWN).map((problem) => (
        <p key={problem}>{problem}</p>
      ))}
      {problems.length > MOST_PROBLEMS_SHOWN && <p>mayday check lists all {problems.length}.</p>}
    </div>
  );
}
