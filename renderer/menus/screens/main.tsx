import type { JSX } from 'preact';
import { version } from '../../../package.json';
import { type ScreenName, useApp } from '../../app.ts';
import { BESIDE_A_LIST, useShipBackdrop } from '../backdrop.ts';
import { Button } from '../widgets/fields.tsx';
import { Menu } from '../widgets/menu.tsx';

const ENTRIES: [ScreenName, string][] = [
  ['sorties', 'Fly'],
  ['host', 'Host'],
  ['join', 'Join'],
  ['recordings', 'Recordings'],
  ['hangar', 'Hangar'],
  ['pilots', "Pilot's log"],
  ['settings', 'Settings'],
  ['controls', 'Controls'],
  ['mods', 'Mods'],
  ['game-data', 'Game data'],
  ['credits', 'Credits'],
];

export function Title(): JSX.Element {
  return (
    <header class="title">
      <h1>Mayday</h1>
      <p>Know when to leave.</p>
    </header>
  );
}

export function MainScreen(): JSX.Element {
  const app = useApp();
  const { roster, gameDir } = app.state.value;
  useShipBackdrop(BESIDE_A_LIST);
  return (
    <Menu class="screen front main" label="Main menu">
      <Title />
      <nav>
        <Button kind="row" onPress={() => app.showCampaign()}>
          Campaign
        </Button>
        {ENTRIES.map(([screen, label]) => (
          <Button key={screen} kind="row" first={screen === app.cameFrom} onPress={() => app.show(screen)}>
            {label}
          </Button>
        ))}
        <Button kind="row" onPress={() => app.link.ask('quit')}>
          Quit
        </Button>
      </nav>
      <p class="quiet">
        {roster.pilots[roster.current].callSign} · {gameDir === null ? 'Starter set' : 'StarLancer data'} ·{' '}
        {version}
      </p>
    </Menu>
  );
}
