import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { SortieSummary } from '../../../sim/mission/types.ts';
import type { Ending } from '../../../sim/types.ts';
import { useApp } from '../../app.ts';
import { network } from '../../network-state.ts';
import { BESIDE_TEXT, useShipBackdrop } from '../backdrop.ts';
import { bestScores, markFor } from '../career.ts';
import { focusPrimary } from '../navigation.ts';
import { ShipChoice, useShipChoice } from '../ship-choice.tsx';
import { Button, Reading } from '../widgets/fields.tsx';
import { Screen } from '../widgets/menu.tsx';
import { objectiveWords, paragraphsOf } from '../words.ts';

export function SortiesScreen(): JSX.Element {
  const app = useApp();
  const { sorties, roster } = app.state.value;
  const [name, setName] = useState(network.value?.lobby.sortie ?? app.lastChoice?.sortie);
  const { log } = roster.pilots[roster.current];
  const best = bestScores(log);
  // The player may have left the window to write or mend a sortie.
  useEffect(() => {
    const look = (): void => void app.link.ask('findSorties');
    look();
    addEventListener('focus', look);
    return () => removeEventListener('focus', look);
  }, [app]);

  const sortie = sorties.find((one) => one.name === name) ?? sorties[0];
  const choice = useShipChoice(sortie.ships);
  const ship = choice?.ship;
  useShipBackdrop(BESIDE_TEXT, ship?.type);

  const showLoadout = (): void => {
    app.lastChoice = { ...app.lastChoice, sortie: sortie.name };
    app.showLoadout({ ...sortie, launch: (type) => app.fly(sortie.name, type) });
  };
  const chooseForLobby = async (): Promise<void> => {
    await app.link.ask('setUpGame', { sortie: sortie.name });
    app.screens.value = ['lobby'];
  };
  return (
    <Screen
      title="Sorties"
      class="sorties"
      actions={
        network.value ? (
          <Button kind="primary" onPress={chooseForLobby}>
            Choose
          </Button>
        ) : (
          <>
            {ship && <Button onPress={showLoadout}>Loadout</Button>}
            <Button kind="primary" onPress={() => app.fly(sortie.name, ship?.type)}>
              Launch
            </Button>
          </>
        )
      }
    >
      <nav class="scroll">
        {sorties.map((one) => (
          <Button
            key={one.name}
            kind="row"
            first={one === sortie}
            selected={one === sortie}
            onFocus={() => setName(one.name)}
            onPress={() => {
              setName(one.name);
              focusPrimary();
            }}
          >
            {one.title}
            <Mark ending={markFor(one, log)} />
          </Button>
        ))}
      </nav>
      <Briefing sortie={sortie} best={best.get(sortie.name)?.score} />
      {choice && <ShipChoice {...choice} />}
    </Screen>
  );
}

function Mark({ ending }: { ending?: Ending }): JSX.Element | null {
  return ending ? <span class="tag good">{ending}</span> : null;
}

function Briefing({ sortie, best }: { sortie: SortieSummary; best?: number }): JSX.Element {
  return (
    <Reading label="Briefing">
      <h2>{sortie.title}</h2>
      <p class="tagline">{sortie.tagline}</p>
      {paragraphsOf(sortie.briefing).map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      <ul class="objectives">
        {sortie.objectives.map(({ text, kind }) => (
          <li key={text}>{objectiveWords(text, kind)}</li>
        ))}
      </ul>
      {best !== undefined && <p class="quiet">Your best score: {best}</p>}
    </Reading>
  );
}
