import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CheckReport, Finding, ImportProgress } from '../../../assets/install/types.ts';
import { useApp } from '../../app.ts';
import { Button, Meter, Reading } from '../widgets/fields.tsx';
import { Dialog } from '../widgets/menu.tsx';

function toneOf({ status, required }: Finding): string {
  if (status === 'ok') return 'good';
  return required ? 'bad' : 'grim';
}

interface Props {
  report: CheckReport;
  /** With the report on a disc's new install, or with null to close. */
  replace(report: CheckReport | null): void;
}

/** What an install or disc holds and lacks, and the way to use it. */
export function FindingsDialog({ report, replace }: Props): JSX.Element {
  const { link } = useApp();
  const [progress, setProgress] = useState<ImportProgress | null>(null);

  const use = async (): Promise<void> => {
    await link.ask('useInstall', report.path);
    replace(null);
  };
  const importDisc = async (): Promise<void> => {
    link.on('importProgress', setProgress);
    setProgress({ step: 'Opening the disc', fraction: 0 });
    try {
      const install = await link.ask('importDiscs', [report.path]);
      if (install !== null) replace(await link.ask('checkPath', install));
    } finally {
      setProgress(null);
    }
  };

  if (progress) {
    return (
      <Dialog key="importing" title="Importing">
        <p>{progress.step}</p>
        <Meter label="Import" share={progress.fraction} />
        <footer>
          <Button back onPress={() => link.ask('cancelImport')}>
            Cancel
          </Button>
        </footer>
      </Dialog>
    );
  }
  return (
    <Dialog
      key={report.path}
      title={report.playable ? `This ${report.kind} can be played` : `This ${report.kind} cannot be played`}
    >
      <p class="quiet">{report.path}</p>
      <Reading label="Findings">
        <table>
          <tbody>
            {report.findings.map((finding) => (
              <tr key={finding.subject}>
                <td>{finding.subject}</td>
                <td class={toneOf(finding)}>{finding.status}</td>
                <td class="quiet">{finding.detail}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Reading>
      {report.playable && <p>The starter set fills in whatever is missing.</p>}
      <footer>
        <Button back first={!report.playable} onPress={() => replace(null)}>
          Back
        </Button>
        {report.playable && (
          <Button kind="primary" first onPress={report.kind === 'disc' ? importDisc : use}>
            {report.kind === 'disc' ? 'Import it' : 'Use it'}
          </Button>
        )}
      </footer>
    </Dialog>
  );
}
