import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Pilot } from '../../../electron/protocol.ts';
import { CALL_SIGN_MAX_LENGTH, hasCallSign } from '../../../electron/types.ts';
import { useApp } from '../../app.ts';
import { bestScores, totals, tourOf } from '../career.ts';
import { Button, Figures, Reading } from '../widgets/fields.tsx';
import { Dialog, Screen } from '../widgets/menu.tsx';
import { TextEntry } from '../widgets/text-entry.tsx';
import { clockTime, dateAndTime, ENDING_WORDS } from '../words.ts';

const ENTRIES_SHOWN = 200;
/** For a player with only a gamepad, who cannot type one. */
const SUGGESTED_CALL_SIGNS =
  'Kestrel Tinder Halo Magpie Flint Juniper Rook Sable Comet Wicket Ember Lark'.split(' ');

export function PilotsScreen(): JSX.Element {
  const app = useApp();
  const { pilots, current } = app.state.value.roster;
  const [asking, ask] = useState<'newPilot' | 'renamePilot' | null>(null);
  const [deleting, setDeleting] = useState(false);
  return (
    <Screen
      title="Pilot's log"
      class="wide"
      actions={
        <>
          <Button onPress={() => setDeleting(true)}>Delete pilot</Button>
          <Button onPress={() => ask('renamePilot')}>Change call sign</Button>
          <Button onPress={() => ask('newPilot')}>New pilot</Button>
        </>
      }
    >
      <nav class="scroll">
        {[...pilots.entries()].map(([index, { callSign, grounded }]) => (
          <Button
            key={index}
            kind="row"
            first={index === current}
            selected={index === current}
            onPress={() => app.link.ask('choosePilot', index)}
          >
            {callSign}
            {grounded && <span class="tag grim">grounded</span>}
          </Button>
        ))}
      </nav>
      <Career pilot={pilots[current]} />
      {asking && (
        <CallSignDialog
          initial={asking === 'renamePilot' ? pilots[current].callSign : ''}
          others={asking === 'renamePilot' ? pilots.toSpliced(current, 1) : pilots}
          done={(callSign) => {
            ask(null);
            if (callSign) void app.link.ask(asking, callSign);
          }}
        />
      )}
      {deleting && (
        <Dialog title={`Delete ${pilots[current].callSign}?`}>
          <p>The pilot's log cannot be brought back. The recordings stay.</p>
          <footer>
            <Button back onPress={() => setDeleting(false)}>
              Keep the pilot
            </Button>
            <Button
              onPress={() => {
                setDeleting(false);
                void app.link.ask('deletePilot', current);
              }}
            >
              Delete
            </Button>
          </footer>
        </Dialog>
      )}
    </Screen>
  );
}

function Career({ pilot: { callSign, grounded, log } }: { pilot: Pilot }): JSX.Element {
  const tour = tourOf(log);
  const best = [...bestScores(log).values()];
  return (
    <Reading label="Career">
      <h2>{callSign}</h2>
      <p class="tagline">
        {grounded
          ? 'Grounded after a third rescue. Your next sortie starts a new career.'
          : `This tour has ${tour.points} points, and the best had ${tour.best}. A rescue costs none, capture half, and death all.`}
      </p>
      <Figures figures={totals(log)} />
      {best.length > 0 && <h3>Best scores</h3>}
      <Figures figures={Object.fromEntries(best.map(({ title, score }) => [title, score]))} />
      <h3>Sorties</h3>
      {log.length === 0 && <p class="quiet">None flown yet.</p>}
      <table>
        <tbody>
          {log
            .slice(-ENTRIES_SHOWN)
            .toReversed()
            .map(({ flownAt, title, ending, ticks, kills, ejected }) => (
              <tr key={flownAt}>
                <td>{title}</td>
                <td class={ENDING_WORDS[ending].tone}>{ENDING_WORDS[ending].title}</td>
                <td>{ejected && 'Ejected'}</td>
                <td>{kills === 1 ? '1 kill' : `${kills} kills`}</td>
                <td>{clockTime(ticks)}</td>
                <td class="quiet">{dateAndTime(flownAt)}</td>
              </tr>
            ))}
        </tbody>
      </table>
    </Reading>
  );
}

function CallSignDialog({
  initial,
  others,
  done,
}: {
  initial: string;
  others: readonly Pilot[];
  done(callSign: string | null): void;
}): JSX.Element {
  const [text, setText] = useState(initial);
  const taken = hasCallSign(others, text.trim());
  const save = (): void => {
    if (!taken) done(text.trim());
  };
  const next = SUGGESTED_CALL_SIGNS[(SUGGESTED_CALL_SIGNS.indexOf(text) + 1) % SUGGESTED_CALL_SIGNS.length];
  return (
    <Dialog title="Call sign">
      <TextEntry
        label="Call sign"
        maxLength={CALL_SIGN_MAX_LENGTH}
        value={text}
        onChange={setText}
        onEnter={save}
      />
      {taken && (
        <p class="grim" role="status">
          Another pilot has that call sign.
        </p>
      )}
      <footer>
        <Button back onPress={() => done(null)}>
          Cancel
        </Button>
        <Button onPress={() => setText(next)}>Suggest one</Button>
        <Button kind="primary" onPress={save}>
          Save
        </Button>
      </footer>
    </Dialog>
  );
}
