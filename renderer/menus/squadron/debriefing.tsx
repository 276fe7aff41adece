import type { JSX } from 'preact';
import type { SquadronDebriefing } from '../../../assets/campaign/squadron-types.ts';
import type { CampaignDebriefing } from '../../../assets/campaign/types.ts';
import type { Debriefing, RunInfo } from '../../../electron/protocol.ts';
import { useApp } from '../../app.ts';
import { ResultText } from '../campaign/parts.tsx';
import { BackToCheckpoint } from '../flight/checkpoint.tsx';
import { ObjectiveList } from '../flight/objective-list.tsx';
import { Button, Figures, Reading } from '../widgets/fields.tsx';
import { Menu } from '../widgets/menu.tsx';
import { clockTime } from '../words.ts';
import { Gauges, RollCallList } from './parts.tsx';

interface Props {
  info: RunInfo;
  debriefing: Debriefing;
  campaign: CampaignDebriefing;
  squadron: SquadronDebriefing;
}

export function SquadronDebriefingScreen({
  info,
  debriefing: { report },
  campaign: { result },
  squadron,
}: Props): JSX.Element {
  const app = useApp();
  const { rollCall, gauges, airframesLost, succession } = squadron;
  return (
    <Menu class="screen wide squadron debriefing" label="Debriefing">
      <h1 class="screen-title">{info.title}</h1>
      <div class="body">
        <Reading label="Report">
          {result && <ResultText result={result} />}
          <ObjectiveList report={report} />
          <Figures
            figures={{ Time: clockTime(report.ticks), Kills: report.kills, 'Airframes lost': airframesLost }}
          />
          <Gauges gauges={gauges} />
        </Reading>
        <RollCallList {...rollCall} />
      </div>
      <footer>
        {succession === null ? (
          <Button kind="primary" back first onPress={() => app.leaveFlight()}>
            Continue
          </Button>
        ) : (
          <>
            <BackToCheckpoint />
            <Button onPress={() => app.flyAgain()}>Fly it from the start</Button>
            <Button onPress={() => app.leaveFlight()}>Accept it: {succession}</Button>
            <span class="advice">If you go back, the campaign's record will say so.</span>
          </>
        )}
      </footer>
    </Menu>
  );
}
