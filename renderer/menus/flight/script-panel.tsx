import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { ScriptStatus, TriggerStatus } from '../../../sim/script/sortie/status-types.ts';
import { useApp } from '../../app.ts';

const ASK_EVERY_MS = 250;
const MOST_TRIGGERS_SHOWN = 16;
const MOST_VARIABLES_SHOWN = 24;
/** What may happen next comes first, so that a long sortie's spent triggers are the ones left off. */
const STATES: TriggerStatus['state'][] = ['running', 'waiting', 'queued', 'over'];

/** For an author: the sortie's variables, and what each trigger waits for. */
export function ScriptPanel(): JSX.Element | null {
  const { link } = useApp();
  const status = useSignal<ScriptStatus | null>(null);
  useEffect(() => {
    const ask = async (): Promise<void> => {
      status.value = await link.ask('scriptStatus');
    };
    void ask();
    const timer = setInterval(ask, ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, [link, status]);

  if (!status.value) return null;
  const variables = Object.entries(status.value.variables);
  const triggers = status.value.triggers.toSorted(
    (a, b) => STATES.indexOf(a.state) - STATES.indexOf(b.state),
  );
  return (
    <aside class="script-panel" aria-label="Variables and triggers">
      <h3>Variables</h3>
      <p class="variables">
        {variables.slice(0, MOST_VARIABLES_SHOWN).map(([name, value]) => (
          <span key={name}>
            {name} <b>{JSON.stringify(value)}</b>
          </span>
        ))}
        <Rest count={variables.length} shown={MOST_VARIABLES_SHOWN} />
      </p>
      <h3>Triggers</h3>
      {triggers.slice(0, MOST_TRIGGERS_SHOWN).map(({ name, state, firings, detail }) => (
        <p key={name} class={`trigger ${state}`}>
          <b>
            {typeof name === 'number' ? `triggers[${name}]` : name}
            {firings > 1 && ` ×${firings}`}
          </b>
          <span>{state}</span>
          <span>{detail}</span>
        </p>
      ))}
      <Rest count={triggers.length} shown={MOST_TRIGGERS_SHOWN} />
    </aside>
  );
}

function Rest({ count, shown }: { count: number; shown: number }): JSX.Element | null {
  if (count === 0) return <span>None</span>;
  return count > shown ? <span>and {count - shown} more</span> : null;
}
