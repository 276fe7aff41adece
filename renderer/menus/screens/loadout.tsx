import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ArmamentListing, Catalogue } from '../../../assets/media/types.ts';
import type { Settings } from '../../../electron/protocol.ts';
import {
  allowedRacks,
  hasRoomFor,
  RACK_TYPES,
  type RackTypes,
  withAdded,
} from '../../../sim/world/loadout-types.ts';
import { type LoadoutOffer, useApp } from '../../app.ts';
import { fetchAsset } from '../../assets.ts';
import { FROM_BELOW, useModelBackdrop } from '../backdrop.ts';
import { orbitPrompt, useOrbit } from '../orbit.ts';
import { ShipChoice, useShipChoice } from '../ship-choice.tsx';
import { Button } from '../widgets/fields.tsx';
import { Screen } from '../widgets/menu.tsx';
import { MissileChoice, rackLabel } from './missile-choice.tsx';

type Fitting = Settings['loadouts'][string];

/** The ship, racks and guns for the sortie that was chosen. */
export function LoadoutScreen(): JSX.Element | null {
  const offer = useApp().loadoutOffer;
  return offer && <Loadout {...offer} />;
}

function Loadout({ title, ships, missiles, launch }: LoadoutOffer): JSX.Element {
  const app = useApp();
  const catalogue = app.catalogue.value;
  const choice = useShipChoice(ships);
  const armament = useArmament(choice?.ship.type);
  useOrbit((yaw, pitch, zoom) => app.engines.value?.scene.hangar.orbit(yaw, pitch, zoom));
  const actions = (
    <>
      <Button kind="primary" onPress={() => launch(choice?.ship.type)}>
        Launch
      </Button>
      <span class="quiet">{orbitPrompt()}</span>
    </>
  );
  return (
    <Screen title={`Loadout: ${title}`} class="loadout" actions={actions}>
      {catalogue && choice && armament && (
        <Fittings
          key={choice.ship.type}
          {...{ catalogue, armament }}
          ship={choice.ship.type}
          missiles={missiles}
        />
      )}
      {choice && <ShipChoice {...choice} />}
    </Screen>
  );
}

function useArmament(ship: number | undefined): ArmamentListing | undefined {
  const [byShip, setByShip] = useState<Record<number, ArmamentListing>>({});
  useEffect(() => {
    if (ship === undefined) return;
    void fetchAsset<ArmamentListing>('armament', String(ship)).then((armament) =>
      setByShip((known) => ({ ...known, [ship]: armament })),
    );
  }, [ship]);
  return ship === undefined ? undefined : byShip[ship];
}

interface FittingsProps {
  catalogue: Catalogue;
  armament: ArmamentListing;
  ship: number;
  /** The missile types that may be chosen. */
  missiles: readonly number[];
}

function Fittings({ catalogue, armament, ship, missiles }: FittingsProps): JSX.Element {
  const known = Object.keys(catalogue.missiles).map(Number);
  const offered = withAdded(missiles, known);
  const app = useApp();
  const { loadouts } = app.state.value.settings;
  const [fitting, setFitting] = useState<Fitting>(loadouts[ship] ?? {});
  const [open, setOpen] = useState<{ rack: number; shown: number | null } | null>(null);
  const change = (changed: Fitting): void => {
    setFitting({ ...fitting, ...changed });
    app.changeSettings({ loadouts: { ...loadouts, [ship]: { ...fitting, ...changed } } });
  };
  const standard = armament.racks.map(({ missileType }) => missileType);
  const racks = [...allowedRacks(standard, fitting.racks, offered)];
  const shown: RackTypes = open ? racks.with(open.rack, open.shown) : racks;
  const exhibit = useModelBackdrop(catalogue.ships[ship].model, FROM_BELOW);
  useEffect(() => exhibit?.setRacks(shown));

  // Listed as they hang, from the left wing tip to the right.
  const order = [...standard.keys()].sort((a, b) => armament.racks[a].across - armament.racks[b].across);
  const titleOf = (rack: number): string => `Rack ${order.indexOf(rack) + 1}`;
  return (
    <>
      <nav class="scroll">
        <h3>Racks, left to right</h3>
        {order.map((rack) => (
          <Row key={rack} note={titleOf(rack)} onPress={() => setOpen({ rack, shown: racks[rack] })}>
            {rackLabel(catalogue.missiles, racks[rack])}
          </Row>
        ))}
        <div class="choices">
          <Button kind="small" onPress={() => change({ racks: undefined })}>
            Standard
          </Button>
          <Button kind="small" onPress={() => change({ racks: standard.map(() => null) })}>
            Remove all
          </Button>
        </div>
        <h3>Guns at the start</h3>
        {[undefined, ...armament.gunGroups.keys()].map((gunGroup) => (
          <Button
            key={gunGroup ?? 'all'}
            kind="row"
            selected={gunGroup === fitting.gunGroup}
            onPress={() => change({ gunGroup })}
          >
            {gunGroup === undefined ? 'All guns' : gunLabel(catalogue, armament.gunGroups[gunGroup])}
          </Button>
        ))}
      </nav>
      {open && (
        <MissileChoice
          title={titleOf(open.rack)}
          missiles={catalogue.missiles}
          types={withAdded(RACK_TYPES, known).filter(
            (type) => offered.includes(type) && hasRoomFor(racks.with(open.rack, null), type),
          )}
          current={racks[open.rack]}
          preview={(type) => setOpen({ ...open, shown: type })}
          choose={(type) => {
            if (type !== racks[open.rack]) change({ racks: racks.with(open.rack, type) });
            setOpen(null);
          }}
        />
      )}
    </>
  );
}

function gunLabel({ guns }: Catalogue, { gunType, barrels }: ArmamentListing['gunGroups'][number]): string {
  return `${guns[gunType].name} ×${barrels}`;
}

function Row({
  note,
  onPress,
  children,
}: {
  note: string;
  onPress(): void;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <Button kind="row" onPress={onPress}>
      {children}
      <small>{note}</small>
    </Button>
  );
}
