import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Debriefing, RunInfo } from '../../../electron/protocol.ts';
import { useApp } from '../../app.ts';
import { isNetworkFlight, network } from '../../network-state.ts';
import { CampaignDebriefingScreen } from '../campaign/debriefing.tsx';
import { tourWords } from '../career.ts';
import { ChatPanel } from '../network/chat.tsx';
import { SquadronDebriefingScreen } from '../squadron/debriefing.tsx';
import { Button, Figures, Reading } from '../widgets/fields.tsx';
import { BackKey, Menu, NoFocus } from '../widgets/menu.tsx';
import { clockTime, paragraphsOf, wordsFor } from '../words.ts';
import { BackToCheckpoint } from './checkpoint.tsx';
import { ObjectiveList } from './objective-list.tsx';
import { PilotList } from './pilot-list.tsx';
import { SearchMap } from './search-map.tsx';
import { StandingsTable } from './standings.tsx';
import { WatchRecording } from './watch-recording.tsx';

const END_CARD_MS = 3500;

/** Names the fate, and then debriefs the pilot or, in a drill, starts again. */
export function EndOfFlight({ info, debriefing }: { info: RunInfo; debriefing: Debriefing }): JSX.Element {
  const app = useApp();
  const [debriefed, setDebriefed] = useState(false);
  useEffect(() => {
    if (debriefed) {
      app.runner.frames?.setPaused(true);
      return;
    }
    const timer = setTimeout(
      () => (info.restarts && app.mayRestart ? app.flyAgain() : setDebriefed(true)),
      END_CARD_MS,
    );
    return () => clearTimeout(timer);
  }, [app, info, debriefed]);

  // A campaign is the host's, and so are the choices that its debriefing offers.
  const campaign = app.mayRestart ? debriefing.campaign : undefined;
  if (debriefed && campaign?.squadron)
    return <SquadronDebriefingScreen {...{ info, debriefing, campaign }} squadron={campaign.squadron} />;
  if (debriefed && campaign) return <CampaignDebriefingScreen {...{ info, debriefing, campaign }} />;
  if (debriefed) return <DebriefingScreen info={info} debriefing={debriefing} />;
  const { title, line, tone } = wordsFor(debriefing.report);
  return (
    <Menu class="end-card" label="End card">
      <h1 class={tone}>{title}</h1>
      <p>{line}</p>
      <NoFocus />
      <Button kind="small" back onPress={() => setDebriefed(true)}>
        Debriefing <BackKey />
      </Button>
    </Menu>
  );
}

function DebriefingScreen({
  info,
  debriefing: { report, recording },
}: {
  info: RunInfo;
  debriefing: Debriefing;
}): JSX.Element {
  const app = useApp();
  const { title, line, tone } = wordsFor(report);
  const { pilots, current } = app.state.value.roster;
  const tour = tourWords(pilots[current].log);
  return (
    <Menu class="screen wide debriefing" label="Debriefing">
      <h1 class="screen-title">{info.title}</h1>
      <div class="body">
        <Reading label="Report">
          <h2 class={tone}>{title}</h2>
          {paragraphsOf(report.debriefing || line).map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
          <PilotList pilots={report.pilots} />
          {report.standings && <StandingsTable standings={report.standings} />}
          {tour && <p class={tone}>{tour}</p>}
          <ObjectiveList report={report} />
          <Figures figures={{ Time: clockTime(report.ticks), Kills: report.kills, Score: report.score }} />
        </Reading>
        {report.search && <SearchMap search={report.search} />}
        {network.value && <ChatPanel chat={network.value.chat} />}
      </div>
      <footer>
        <Button back first={!app.mayRestart} onPress={() => app.leaveFlight()}>
          {network.value ? 'Lobby' : isNetworkFlight(info) ? 'Main menu' : 'Sorties'}
        </Button>
        <WatchRecording recording={recording} />
        <BackToCheckpoint />
        {app.mayRestart ? (
          <Button kind="primary" first onPress={() => app.flyAgain()}>
            Fly again
          </Button>
        ) : (
          network.value && <span class="advice">The host chooses what is flown next.</span>
        )}
      </footer>
    </Menu>
  );
}
