import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type ModListing, type ModReport, titleAndVersion } from '../../../assets/library/mod-types.ts';
import { useApp } from '../../app.ts';
import { hangarShip } from '../screens/hangar.tsx';
import { Button, Meter, Reading } from '../widgets/fields.tsx';
import { Screen } from '../widgets/menu.tsx';
import { ModDetails } from './details.tsx';
import { chosenMod, installing, installZips } from './installing.ts';
import { useModWatch } from './watching.ts';

/** The host reads all of a mod to report on it, so not each one that the arrows pass over. */
const REPORT_AFTER_MS = 150;

export function ModsScreen(): JSX.Element {
  const app = useApp();
  const stamp = app.state.value.modStamps.all;
  const [mods, setMods] = useState<ModListing[] | null>(null);
  const unanswered = useRef(0);
  const picker = useRef<HTMLInputElement>(null);
  useModWatch('hidden');

  const relist = async (): Promise<void> => {
    const listed = await app.link.ask('listMods');
    // A list from before the player's last change would undo it on the screen.
    if (unanswered.current === 0) setMods(listed);
  };
  useEffect(() => void relist(), [stamp]);
  const arrange = async (wanted: ModListing[]): Promise<void> => {
    setMods(wanted);
    unanswered.current++;
    const ids = (some: ModListing[]): string[] => some.map(({ id }) => id);
    try {
      await app.link.ask('arrangeMods', { order: ids(wanted), off: ids(wanted.filter(({ on }) => !on)) });
    } finally {
      if (--unanswered.current === 0) await relist();
    }
  };

  const mod = mods?.find(({ id }) => id === chosenMod.value) ?? mods?.[0];
  const report = useReport(mod?.id, stamp);
  const showShips = (): void => {
    hangarShip.value = report?.ships[0] ?? null;
    app.show('hangar');
  };
  const actions = (
    <>
      <Button onPress={() => picker.current?.click()}>Install a zip</Button>
      <Button onPress={() => app.link.ask('openModFolder', mod?.id ?? null)}>
        {mod ? 'Open its folder' : 'Open the mods folder'}
      </Button>
      {report && report.ships.length > 0 && <Button onPress={showShips}>Hangar</Button>}
      {installing.value && (
        <Meter label={`Installing ${installing.value.name}`} share={installing.value.share} />
      )}
    </>
  );
  return (
    <>
      {/* The key opens the screen afresh once the list is in, which puts the focus on the chosen line. */}
      <Screen key={!mod} title="Mods" class="wide mods" actions={actions}>
        {mods && mod && <ModList mods={mods} chosen={mod} arrange={arrange} />}
        {mod && <ModDetails key={mod.id} mod={mod} report={report} />}
        {mods?.length === 0 && (
          <Reading label="About mods">
            <h2>You have no mods yet</h2>
            <p>A mod adds ships, sorties and weapons, or gives the game other pictures and sounds.</p>
            <p>Drop a mod's zip on this window to install it, or put its folder in the mods folder.</p>
          </Reading>
        )}
      </Screen>
      <input
        ref={picker}
        type="file"
        accept=".zip"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          void installZips(app, [...(currentTarget.files ?? [])]);
          currentTarget.value = '';
        }}
      />
    </>
  );
}

/** The last report on a mod stays up while the next is made. */
function useReport(id: string | undefined, stamp: string): ModReport | null {
  const app = useApp();
  const [known, setKnown] = useState<{ id: string; report: ModReport | null } | null>(null);
  useEffect(() => {
    if (id === undefined) return;
    const ask = async (): Promise<void> => setKnown({ id, report: await app.link.ask('reportOnMod', id) });
    const timer = setTimeout(ask, REPORT_AFTER_MS);
    return () => clearTimeout(timer);
  }, [app, id, stamp]);
  return known && known.id === id ? known.report : null;
}

interface ModListProps {
  mods: ModListing[];
  chosen: ModListing;
  arrange(wanted: ModListing[]): void;
}

function ModList({ mods, chosen, arrange }: ModListProps): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const pressed = useRef<Element | null>(null);
  // A line that moves in the page loses the focus, and the next press should move it again.
  useLayoutEffect(() => {
    if (pressed.current instanceof HTMLElement) pressed.current.focus();
    pressed.current = null;
    list.current?.querySelector('.row[aria-current="true"]')?.scrollIntoView({ block: 'nearest' });
  }, [mods]);
  const move = (from: number, to: number): void => {
    if (to < 0 || to >= mods.length) return;
    pressed.current = document.activeElement;
    arrange(mods.toSpliced(from, 1).toSpliced(to, 0, mods[from]));
  };
  return (
    <div ref={list} class="scroll mod-list">
      <p class="quiet">Where two mods have the same thing, the higher wins.</p>
      {mods.map((mod, at) => {
        const choose = (): void => {
          chosenMod.value = mod.id;
        };
        return (
          <div key={mod.id} class={mod.on ? 'line' : 'line off'} onFocusIn={choose}>
            <button
              type="button"
              class="mod-switch"
              role="switch"
              aria-checked={mod.on}
              aria-label={mod.title}
              data-first={mod === chosen || undefined}
              onClick={() => arrange(mods.with(at, { ...mod, on: !mod.on }))}
            >
              <span class="switch" />
            </button>
            <Button kind="row" selected={mod === chosen} onPress={choose}>
              {titleAndVersion(mod)}
              {mod.troubles.map((trouble) => (
                <small key={trouble}>{trouble}</small>
              ))}
            </Button>
            <Button kind="small" label={`Move ${mod.title} up`} onPress={() => move(at, at - 1)}>
              ▲
            </Button>
            <Button kind="small" label={`Move ${mod.title} down`} onPress={() => move(at, at + 1)}>
              ▼
            </Button>
          </div>
        );
      })}
    </div>
  );
}
