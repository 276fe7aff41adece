import type { JSX } from 'preact';
import { useCallback, useEffect, useState } from 'preact/hooks';
import type { CheckReport, Finding, ImportProgress } from '../../../assets/install/types.ts';
import { useApp } from '../../app.ts';
import { Button, Meter, Reading } from '../widgets/fields.tsx';
import { Dialog } from '../widgets/menu.tsx';

const FAULTS_SHOWN = 5;

interface Props {
  path: string;
  /** To the install that a disc has become, or with null to close. */
  moveOn(path: string | null): void;
}

/** Looks at what the player pointed to, and offers the way to play from it. */
export function InstallDialog({ path, moveOn }: Props): JSX.Element {
  const app = useApp();
  const [found, setFound] = useState<CheckReport | 'disc' | null>(null);
  useEffect(() => {
    app.link.ask('checkPath', path).then(setFound, (trouble: unknown) => {
      app.warn(trouble);
      moveOn(null);
    });
  }, [app, path, moveOn]);

  if (found === 'disc') return <ImportDialog path={path} moveOn={moveOn} />;
  if (found) return <Findings report={found} close={() => moveOn(null)} />;
  return (
    <Dialog title="Reading every file">
      <p class="quiet">{path}</p>
      <footer>
        <Button back onPress={() => moveOn(null)}>
          Cancel
        </Button>
      </footer>
    </Dialog>
  );
}

function ImportDialog({ path, moveOn }: Props): JSX.Element {
  const { link, state } = useApp();
  const [progress, setProgress] = useState<ImportProgress | null>(null);
  const importDisc = useCallback(async (): Promise<void> => {
    link.on('importProgress', setProgress);
    setProgress({ step: 'Opening the disc', fraction: 0 });
    moveOn(await link.ask('importDisc', path).finally(() => setProgress(null)));
  }, [link, path, moveOn]);
  // A window that has loaded again rejoins the import that it began.
  useEffect(() => {
    if (state.peek().importing === path) void importDisc();
  }, [state, path, importDisc]);
  return (
    <Dialog key={progress === null} title={progress ? 'Importing' : 'This is a disc'}>
      <p class="quiet">{path}</p>
      <p>
        {progress?.step ??
          "Mayday can unpack it into its own folder. The original's installer is not needed."}
      </p>
      {progress && <Meter label="Import" share={progress.fraction} />}
      <footer>
        <Button back onPress={() => (progress ? link.ask('dismissImport') : moveOn(null))}>
          Cancel
        </Button>
        {!progress && (
          <Button kind="primary" first onPress={importDisc}>
            Import it
          </Button>
        )}
      </footer>
    </Dialog>
  );
}

function toneOf({ status, required }: Finding): string {
  if (status === 'ok') return 'good';
  return required ? 'bad' : 'grim';
}

function Findings({
  report: { path, playable, findings },
  close,
}: {
  report: CheckReport;
  close(): void;
}): JSX.Element {
  const { link } = useApp();
  return (
    <Dialog title={playable ? 'This install can be played' : 'This install cannot be played'}>
      <p class="quiet">{path}</p>
      <Reading label="Findings">
        <table class="findings">
          <tbody>
            {findings.map((finding) => (
              <tr key={finding.subject}>
                <td>{finding.subject}</td>
                <td class={toneOf(finding)}>{finding.status}</td>
                <td class="quiet">
                  {[finding.detail, ...finding.faults.slice(0, FAULTS_SHOWN)].map((line) => (
                    <p key={line}>{line}</p>
                  ))}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </Reading>
      {playable && <p>The starter set fills in whatever is missing.</p>}
      <footer>
        <Button back first={!playable} onPress={close}>
          Back
        </Button>
        {playable && (
          <Button kind="primary" first onPress={() => link.ask('useInstall', path).then(close)}>
            Use it
          </Button>
        )}
      </footer>
    </Dialog>
  );
}
