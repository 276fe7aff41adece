import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { PlayerShip } from '../../../assets/media/types.ts';
import type { SortieSummary } from '../../../sim/mission/types.ts';
import type { Ending } from '../../../sim/types.ts';
import type { ShipStats } from '../../../sim/world/types.ts';
import { useApp } from '../../app.ts';
import { BESIDE_TEXT, useShipBackdrop } from '../backdrop.ts';
import { bestScores, markFor } from '../career.ts';
import { Button, Meter, Reading } from '../widgets/fields.tsx';
import { Screen } from '../widgets/menu.tsx';
import { paragraphsOf } from '../words.ts';

const RATINGS: Record<string, (stats: ShipStats) => number> = {
  Speed: ({ maxSpeed }) => maxSpeed,
  Agility: ({ pitchRate, yawRate }) => pitchRate + yawRate,
  Shields: ({ shieldPower }) => shieldPower,
  Armour: ({ armourClass }) => armourClass,
};

export function SortiesScreen(): JSX.Element {
  const app = useApp();
  const { sorties, roster } = app.state.value;
  const fleet = app.catalogue.value?.playerShips ?? [];
  const [name, setName] = useState(app.lastChoice?.sortie);
  const [shipType, setShipType] = useState(app.lastChoice?.ship);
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
  const offered = sortie.ships.flatMap((type) => fleet.filter((one) => one.type === type));
  const ship: PlayerShip | undefined = offered.find(({ type }) => type === shipType) ?? offered[0];
  useShipBackdrop(BESIDE_TEXT, ship?.type);

  const focusLaunch = (): void => document.querySelector<HTMLElement>('footer .primary')?.focus();
  return (
    <Screen
      title="Sorties"
      class="sorties"
      actions={
        <Button kind="primary" onPress={() => app.fly(sortie.name, ship?.type)}>
          Launch
        </Button>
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
              focusLaunch();
            }}
          >
            {one.title}
            <Mark ending={markFor(one, log)} />
          </Button>
        ))}
      </nav>
      <Briefing sortie={sortie} best={best.get(sortie.name)?.score} />
      {ship && <ShipChoice offered={offered} ship={ship} choose={setShipType} />}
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
        {sortie.objectives.map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
      {best !== undefined && <p class="quiet">Your best score: {best}</p>}
    </Reading>
  );
}

function ShipChoice({
  offered,
  ship,
  choose,
}: {
  offered: PlayerShip[];
  ship: PlayerShip;
  choose(type: number): void;
}): JSX.Element {
  return (
    <aside class="ship-choice">
      <div class="choices">
        {offered.map(({ type, name }) => (
          <Button key={type} kind="small" selected={type === ship.type} onPress={() => choose(type)}>
            {name}
          </Button>
        ))}
      </div>
      {Object.entries(RATINGS).map(([label, rate]) => (
        <div key={label} class="rating">
          {label}
          <Meter
            label={label}
            share={rate(ship.stats) / Math.max(...offered.map(({ stats }) => rate(stats))) || 0}
          />
        </div>
      ))}
    </aside>
  );
}
