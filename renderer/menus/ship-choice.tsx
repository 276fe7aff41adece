import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PlayerShip } from '../../assets/media/types.ts';
import type { ShipStats } from '../../sim/world/types.ts';
import { useApp } from '../app.ts';
import { Button, Ratings } from './widgets/fields.tsx';

const RATINGS: Record<string, (stats: ShipStats) => number> = {
  Speed: ({ maxSpeed }) => maxSpeed,
  Agility: ({ pitchRate, yawRate }) => pitchRate + yawRate,
  Shields: ({ shieldPower }) => shieldPower,
  Armour: ({ armourClass }) => armourClass,
};

interface ShipChoiceProps {
  offered: PlayerShip[];
  ship: PlayerShip;
  choose(type: number): void;
}

/** Those of these types that the game's data holds, and the one last chosen. Null if there are none. */
export function useShipChoice(types: readonly number[]): ShipChoiceProps | null {
  const app = useApp();
  const fleet = app.catalogue.value?.playerShips ?? [];
  const [chosen, setChosen] = useState(app.state.value.settings.ship);
  const offered = types.flatMap((type) => fleet.filter((one) => one.type === type));
  const ship = offered.find(({ type }) => type === chosen) ?? offered.at(0);
  const choose = (type: number): void => {
    setChosen(type);
    app.changeSettings({ ship: type });
  };
  return ship ? { offered, ship, choose } : null;
}

export function ShipChoice({ offered, ship, choose }: ShipChoiceProps): JSX.Element {
  // Rated only among those on offer, a lone ship would be the best at everything.
  const fleet = useApp().catalogue.value?.playerShips ?? offered;
  return (
    <aside class="ship-choice">
      <div class="choices">
        {offered.map(({ type, name }) => (
          <Button key={type} kind="small" selected={type === ship.type} onPress={() => choose(type)}>
            {name}
          </Button>
        ))}
      </div>
      <Ratings ratings={RATINGS} of={ship.stats} among={fleet.map(({ stats }) => stats)} />
    </aside>
  );
}
