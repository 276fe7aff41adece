import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { type ScreenName, useApp } from '../app.ts';
import { network } from '../network-state.ts';
import { BriefingScreen } from './campaign/briefing.tsx';
import { CampaignLogScreen, CampaignScreen } from './campaign/campaign.tsx';
import { CampaignSavesScreen } from './campaign/saves.tsx';
import { FlightOverlay } from './flight/overlay.tsx';
import { ModsScreen } from './mods/mods.tsx';
import { ChatFeed } from './network/chat.tsx';
import { NetworkDialogs } from './network/dialogs.tsx';
import { HostScreen } from './network/host.tsx';
import { JoinScreen } from './network/join.tsx';
import { LobbyScreen } from './network/lobby.tsx';
import { NetworkNotice } from './network/notice.tsx';
import { ControlsScreen } from './screens/controls.tsx';
import { CreditsScreen } from './screens/credits.tsx';
import { GameDataScreen } from './screens/game-data.tsx';
import { HangarScreen } from './screens/hangar.tsx';
import { LoadoutScreen } from './screens/loadout.tsx';
import { MainScreen } from './screens/main.tsx';
import { PilotsScreen } from './screens/pilots.tsx';
import { RecordingsScreen } from './screens/recordings.tsx';
import { SettingsScreen } from './screens/settings.tsx';
import { SortiesScreen } from './screens/sorties.tsx';
import { SquadronBriefingScreen } from './squadron/briefing.tsx';
import { Button } from './widgets/fields.tsx';

const SCREENS: Record<ScreenName, () => JSX.Element | null> = {
  main: MainScreen,
  'game-data': GameDataScreen,
  campaign: CampaignScreen,
  'campaign-saves': CampaignSavesScreen,
  'campaign-log': CampaignLogScreen,
  briefing: BriefingScreen,
  'squadron-briefing': SquadronBriefingScreen,
  sorties: SortiesScreen,
  host: HostScreen,
  join: JoinScreen,
  lobby: LobbyScreen,
  loadout: LoadoutScreen,
  hangar: HangarScreen,
  mods: ModsScreen,
  recordings: RecordingsScreen,
  pilots: PilotsScreen,
  settings: SettingsScreen,
  controls: ControlsScreen,
  credits: CreditsScreen,
};

/** A warning stays up this long. The log keeps it for good. */
const WARNING_MS = 20_000;
const WARNINGS_SHOWN = 3;

export function Menus(): JSX.Element {
  const app = useApp();
  const name = app.screens.value.at(-1);
  const { settings } = app.state.value;
  const inMenus = app.runner.status.value.phase === 'none' && !app.runner.loader.busy.value;
  const engines = app.engines.value;
  const catalogue = app.catalogue.value;
  const music = app.screens.value.includes('campaign') ? app.campaign.current?.squadron?.music : undefined;

  useEffect(() => {
    document.documentElement.style.setProperty('--display-scale', String(settings.displayScale));
    document.documentElement.classList.toggle('colour-blind-safe', settings.colourBlindSafe);
  }, [settings]);
  useEffect(() => {
    if (inMenus && catalogue) engines?.audio.playMenuMusic(catalogue, music);
  }, [inMenus, engines, catalogue, music]);

  const Shown = name ? SCREENS[name] : FlightOverlay;
  return (
    <>
      <Shown />
      {network.value && <ChatFeed chat={network.value.chat} />}
      <NetworkNotice />
      <NetworkDialogs />
      <Warnings />
    </>
  );
}

function Warnings(): JSX.Element {
  const app = useApp();
  const warnings = app.warnings.value;
  useEffect(() => {
    if (warnings.length === 0) return;
    const timer = setTimeout(() => app.dismiss(warnings.slice(0, WARNINGS_SHOWN)), WARNING_MS);
    return () => clearTimeout(timer);
  }, [app, warnings]);
  return (
    <div class="warnings" role="alert">
      {warnings.slice(0, WARNINGS_SHOWN).map((warning) => (
        <p key={warning}>
          <span>{warning}</span>
          <Button kind="small" label="Dismiss" onPress={() => app.dismiss([warning])}>
            ×
          </Button>
        </p>
      ))}
    </div>
  );
}
