import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Catalogue } from '../../../assets/media/types.ts';
import { FUEL_POD_SECONDS, MOST_RACKS_OF, POD_CAPACITY } from '../../../sim/world/loadout-types.ts';
import { baseType, type MissileStats, MissileType } from '../../../sim/world/types.ts';
import { Button, Ratings } from '../widgets/fields.tsx';
import { Menu } from '../widgets/menu.tsx';

const RATINGS: Record<string, (stats: MissileStats) => number> = {
  Speed: ({ speed }) => speed,
  Agility: ({ turnRate }) => turnRate,
  Range: ({ speed, flightTicks }) => speed * flightTicks,
  Damage: ({ shieldDamage, hullDamage }) => shieldDamage + hullDamage,
};

const USES: Record<number, string> = {
  [MissileType.screamer]: 'Rockets that fly straight and need no lock.',
  [MissileType.raptor]: 'Light homing missiles, for fighters.',
  [MissileType.havoc]: 'Bursts near its target, and leaves the ships there adrift for a while.',
  [MissileType.jackHammer]: `A heavy warhead for large ships. A fighter can lift ${MOST_RACKS_OF[MissileType.jackHammer]}.`,
  [MissileType.bandit]: 'One homing missile, for fighters.',
  [MissileType.vagabond]: 'Holds its target even through a cloak.',
  [MissileType.solomon]: 'Each finds its own target, with no lock.',
  [MissileType.imp]: 'Bursts near its target, and strips the shields of the ships there.',
  [MissileType.hawk]: 'A pod of homing missiles.',
  [MissileType.fuelPod]: `${FUEL_POD_SECONDS} more seconds of afterburner.`,
};

/** Such as "Raptor ×3". */
export function rackLabel(missiles: Catalogue['missiles'], type: number | null): string {
  if (type === null) return 'Empty';
  const name = type === MissileType.fuelPod ? 'Fuel pod' : missiles[type].name;
  const capacity = POD_CAPACITY[baseType(type)];
  return capacity ? `${name} ×${capacity}` : name;
}

interface MissileChoiceProps {
  title: string;
  missiles: Catalogue['missiles'];
  types: readonly number[];
  current: number | null;
  /** The ship shows what has the focus or the pointer. */
  preview(type: number | null): void;
  choose(type: number | null): void;
}

/** What one rack may carry, with the figures of the one that is pointed at. */
export function MissileChoice({
  title,
  missiles,
  types,
  current,
  preview,
  choose,
}: MissileChoiceProps): JSX.Element {
  const [shown, setShown] = useState(current);
  const show = (type: number | null): void => {
    setShown(type);
    preview(type);
  };
  const armed = types.filter((type) => baseType(type) !== MissileType.fuelPod);
  return (
    <Menu class="screen loadout" label={title}>
      <h1 class="screen-title">{title}</h1>
      <div class="body">
        <nav class="scroll">
          {[...types, null].map((type) => (
            <Button
              key={type}
              kind="row"
              first={type === current}
              selected={type === current}
              onFocus={() => show(type)}
              onHover={() => show(type)}
              onPress={() => choose(type)}
            >
              {rackLabel(missiles, type)}
            </Button>
          ))}
        </nav>
        {shown !== null && (
          <aside class="ship-choice">
            <h3>{rackLabel(missiles, shown)}</h3>
            <p>{USES[baseType(shown)]}</p>
            {armed.includes(shown) && (
              <Ratings ratings={RATINGS} of={missiles[shown]} among={armed.map((type) => missiles[type])} />
            )}
          </aside>
        )}
      </div>
      <footer>
        <Button back onPress={() => choose(current)}>
          Back
        </Button>
      </footer>
    </Menu>
  );
}
