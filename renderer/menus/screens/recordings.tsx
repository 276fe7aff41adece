import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { RecordingSummary } from '../../../electron/protocol.ts';
import { RECORDINGS_BUDGET_MEGABYTES } from '../../../electron/types.ts';
import { useApp } from '../../app.ts';
import { Button } from '../widgets/fields.tsx';
import { Dialog, Screen } from '../widgets/menu.tsx';
import { clockTime, dateAndTime, ENDING_WORDS } from '../words.ts';

const BYTES_PER_MEGABYTE = 1_000_000;

export function RecordingsScreen(): JSX.Element {
  const app = useApp();
  const [recordings, setRecordings] = useState<RecordingSummary[] | null>(null);
  const [doomed, setDoomed] = useState<RecordingSummary | null>(null);
  useEffect(() => void app.link.ask('listRecordings').then(setRecordings), [app]);

  const remove = async ({ id }: RecordingSummary): Promise<void> => {
    setDoomed(null);
    await app.link.ask('deleteRecording', id);
    setRecordings(await app.link.ask('listRecordings'));
  };
  const toggleMark = async ({ id, keeping }: RecordingSummary): Promise<void> => {
    await app.link.ask('markRecording', { id, marked: keeping === 'unmarked' });
    setRecordings(await app.link.ask('listRecordings'));
  };
  const usedBytes = recordings?.reduce((sum, { bytes }) => sum + bytes, 0) ?? 0;
  const budget = (
    <p class="quiet budget">
      Recordings take {Math.ceil(usedBytes / BYTES_PER_MEGABYTE)} of {RECORDINGS_BUDGET_MEGABYTES} MB. Beyond
      that, the oldest are deleted to make room. Mark one to keep it.
    </p>
  );
  return (
    // The key opens the screen afresh once the list is in, which puts the focus on its first line.
    <Screen key={recordings === null} title="Recordings" class="wide" actions={budget}>
      <div class="scroll list">
        {recordings?.length === 0 && <p class="quiet">Every sortie you fly is recorded here.</p>}
        {recordings?.map((recording) => {
          const { id, title, ending, ticks, savedAtMs, ejected, keeping } = recording;
          return (
            <div key={id} class="line">
              <Button kind="row" onPress={() => app.watch(id)}>
                <span class="cell">{title}</span>
                <span class={`cell ${ending ? ENDING_WORDS[ending].tone : 'quiet'}`}>
                  {ending ? ENDING_WORDS[ending].title : 'Left early'}
                </span>
                <span class="cell quiet">
                  {clockTime(ticks)}
                  {ejected && ' · ejected'}
                </span>
                <span class="cell quiet">{dateAndTime(savedAtMs)}</span>
              </Button>
              {keeping === 'always' ? (
                <span class="keeping quiet">Always kept</span>
              ) : (
                <span class="keeping">
                  <Button kind="small" selected={keeping === 'marked'} onPress={() => toggleMark(recording)}>
                    {keeping === 'marked' ? 'Marked' : 'Mark'}
                  </Button>
                </span>
              )}
              <Button kind="small" onPress={() => setDoomed(recording)}>
                Delete
              </Button>
            </div>
          );
        })}
      </div>
      {doomed && (
        <Dialog title="Delete this recording?">
          <p>
            {doomed.title}, {dateAndTime(doomed.savedAtMs)}. It cannot be brought back.
          </p>
          <footer>
            <Button back onPress={() => setDoomed(null)}>
              Keep it
            </Button>
            <Button onPress={() => remove(doomed)}>Delete</Button>
          </footer>
        </Dialog>
      )}
    </Screen>
  );
}
