import type { JSX } from 'preact';
import type { CampaignDebriefing } from '../../../assets/campaign/types.ts';
import type { Debriefing, RunInfo } from '../../../electron/protocol.ts';
import { useApp } from '../../app.ts';
import { BackToCheckpoint } from '../flight/checkpoint.tsx';
import { ObjectiveList } from '../flight/objective-list.tsx';
import { WatchRecording } from '../flight/watch-recording.tsx';
import { Button, Figures, Reading } from '../widgets/fields.tsx';
import { Menu } from '../widgets/menu.tsx';
import { clockTime, wordsFor } from '../words.ts';
import { Honours, Paragraphs, RecordCard, ResultText } from './parts.tsx';

interface Props {
  info: RunInfo;
  debriefing: Debriefing;
  campaign: CampaignDebriefing;
}

export function CampaignDebriefingScreen({
  info,
  debriefing: { report, recording },
  campaign,
}: Props): JSX.Element {
  const app = useApp();
  const { result, record, ending } = campaign;
  const fate = wordsFor(report);
  const mustRetry = 'This flight does not count. The campaign stands as it did before it.';
  return (
    <Menu class="screen wide debriefing" label="Debriefing">
      <h1 class="screen-title">{info.title}</h1>
      <div class="body">
        <Reading label="Report">
          <ResultText
            result={
              result ?? {
                headline: fate.title,
                tone: fate.tone,
                paragraphs: [fate.line, mustRetry],
                speech: null,
              }
            }
          />
          {result && <Honours result={result} />}
          {ending && (
            <div class={ending.tone}>
              <Paragraphs of={ending.paragraphs} />
            </div>
          )}
          <ObjectiveList report={report} />
          <Figures figures={{ Time: clockTime(report.ticks), Kills: report.kills }} />
        </Reading>
        <RecordCard record={record} />
      </div>
      <footer>
        <Button
          back
          first={result !== null}
          kind={result ? 'primary' : undefined}
          onPress={() => app.leaveFlight()}
        >
          {result ? 'Continue' : 'Campaign'}
        </Button>
        <WatchRecording recording={recording} />
        <BackToCheckpoint />
        <Button first={result === null} kind={result ? undefined : 'primary'} onPress={() => app.flyAgain()}>
          Fly again
        </Button>
      </footer>
    </Menu>
  );
}
