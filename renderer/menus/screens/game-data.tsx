import type { JSX } from 'preact';
import { useCallback, useEffect, useState } from 'preact/hooks';
import { useApp } from '../../app.ts';
import { BESIDE_A_LIST, useShipBackdrop } from '../backdrop.ts';
import { isZipFile } from '../mods/installing.ts';
import { Button } from '../widgets/fields.tsx';
import { Menu } from '../widgets/menu.tsx';
import { FolderDialog } from './folder-dialog.tsx';
import { InstallDialog } from './install-dialog.tsx';
import { InstallSearch } from './install-search.tsx';
import { Title } from './main.tsx';
import { OriginalKeysOffer } from './original-keys.tsx';

/** The first screen a player sees, and where they change their mind later. */
export function GameDataScreen(): JSX.Element {
  const app = useApp();
  const { platform, gameDir, sorties, settings, importing, hasCampaign } = app.state.value;
  const firstRun = app.screens.value.length === 1;
  const [browsing, setBrowsing] = useState(false);
  const [chosen, choose] = useState(importing);
  useShipBackdrop(BESIDE_A_LIST);

  const moveOn = useCallback(
    (path: string | null): void => {
      if (path === null) void app.link.ask('dismissImport');
      choose(path);
    },
    [app],
  );
  const check = (path: string | null): void => {
    choose(path);
    setBrowsing(false);
  };
  const drop = ({ dataTransfer }: DragEvent): void => {
    const file = dataTransfer?.files[0];
    if (!file || isZipFile(file)) return;
    if (window.mayday) check(window.mayday.pathOf(file));
    else app.warn('A browser does not tell where a dropped folder is. Use "Find my StarLancer" instead.');
  };
  useEffect(() => {
    addEventListener('drop', drop);
    return () => removeEventListener('drop', drop);
  });

  const toMenu = (): void => {
    app.changeSettings({ firstRunDone: true });
    app.screens.value = ['main'];
  };
  const toCampaign = (): void => {
    toMenu();
    void app.showCampaign();
  };
  const toFirstSortie = (): void => {
    toMenu();
    app.fly(sorties[0].name);
  };
  const pick = async (what: 'folder' | 'disc'): Promise<void> => check(await app.link.ask('pickPath', what));

  return (
    <Menu class="screen front" label="Game data">
      <Title />
      <nav>
        <p class="front-note">
          {gameDir === null
            ? 'Mayday comes with its own ships and sounds. If you own StarLancer, it can play from that instead.'
            : `Playing from ${gameDir}`}
        </p>
        {firstRun && (
          <Button kind="row" onPress={hasCampaign ? toCampaign : toFirstSortie}>
            Play now
          </Button>
        )}
        {firstRun && !hasCampaign && (
          <Button kind="row" onPress={toCampaign}>
            Begin the campaign<small>its first mission teaches you to fly</small>
          </Button>
        )}
        <InstallSearch choose={check} />
        {platform === 'desktop' ? (
          <>
            <Button kind="row" onPress={() => pick('folder')}>
              Choose a StarLancer folder or disc<small>or drop it on this window</small>
            </Button>
            <Button kind="row" onPress={() => pick('disc')}>
              Choose a disc image<small>.iso, .cue, .mds, .ccd, .nrg or LANCER.CAB</small>
            </Button>
          </>
        ) : (
          <Button kind="row" onPress={() => setBrowsing(true)}>
            Find my StarLancer<small>a folder, a disc or a disc image</small>
          </Button>
        )}
        {(gameDir ?? settings.gameDir) !== null && (
          <Button kind="row" onPress={() => app.link.ask('useInstall', null)}>
            Use the starter set
            {gameDir === null && <small>and stop looking for {settings.gameDir}</small>}
          </Button>
        )}
        <OriginalKeysOffer />
        <Button kind="row" back onPress={toMenu}>
          Main menu
        </Button>
      </nav>
      {browsing && <FolderDialog done={check} />}
      {chosen !== null && <InstallDialog key={chosen} path={chosen} moveOn={moveOn} />}
    </Menu>
  );
}
