import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Catalogue } from '../../../assets/media/types.ts';
import { FIRST_ADDED_TYPE } from '../../../sim/world/types.ts';
import { useApp } from '../../app.ts';
import type { Exhibit } from '../../scene/hangar/types.ts';
import { CENTRE_STAGE, useModelBackdrop } from '../backdrop.ts';
import { PointLegend, PointMarks, useMarkedPoints } from '../mods/marked-points.tsx';
import { useModWatch } from '../mods/watching.ts';
import { orbitPrompt, useOrbit } from '../orbit.ts';
import { Button, Switch } from '../widgets/fields.tsx';
import { Screen } from '../widgets/menu.tsx';

/** The type of ship that the hangar next opens on, with its points marked. The Mods screen sets it. */
export const hangarShip = signal<number | null>(null);

interface Row {
  /** Set for a ship that a mod adds or gives a glTF model. Several may share one model. */
  type?: number;
  name?: string;
  model: string;
}

type Contents = Pick<Catalogue, 'ships' | 'models'>;

/** The mods' ships come first, then the game's by type, and then the cockpits, missiles and other fittings. */
function rowsOf({ ships, models }: Contents): Row[] {
  const all = Object.entries(ships).map(([type, { name, model }]) => ({ type: Number(type), name, model }));
  const ofMods = all.filter(({ type, model }) => type >= FIRST_ADDED_TYPE || !model.endsWith('.shp'));
  const own = all.filter((ship) => !ofMods.includes(ship));
  const files = [...new Set([...own.map(({ model }) => model), ...models])].filter((file) =>
    models.includes(file),
  );
  return [
    ...ofMods.toSorted((a, b) => a.name.localeCompare(b.name)),
    ...files.map((model) => ({ name: own.find((ship) => ship.model === model)?.name, model })),
  ];
}

/** An edit may change a ship's type or its model. While its file has a fault, it has no row. */
function rowFor(
  { type, name, model }: Partial<Row>,
  rows: readonly Row[],
  { ships }: Contents,
): Row | undefined {
  const ofModel = (file?: string): Row | undefined =>
    rows.find((row) => row.type === undefined && row.model === file);
  if (type === undefined) return ofModel(model);
  return (
    rows.find((row) => row.type === type) ??
    ofModel(ships[type]?.model) ??
    rows.find((row) => row.type !== undefined && row.name === name)
  );
}

export function HangarScreen(): JSX.Element {
  const app = useApp();
  const catalogue: Contents = app.catalogue.value ?? { ships: {}, models: [] };
  const rows = rowsOf(catalogue);
  const [asked] = useState(hangarShip.peek());
  const [marked, setMarked] = useState(asked !== null);
  const [chosen, choose] = useState<Partial<Row> | null>(asked === null ? null : { type: asked });
  const row = chosen ? rowFor(chosen, rows, catalogue) : rows.at(0);
  const exhibit = useModelBackdrop(row?.model, CENTRE_STAGE);
  const points = useMarkedPoints(row?.model, marked ? exhibit : null);
  useEffect(() => {
    hangarShip.value = null;
    if (row) choose(row);
  }, [row?.type, row?.name, row?.model]);
  useModWatch('shown');
  useOrbit((yaw, pitch, zoom) => app.engines.value?.scene.hangar.orbit(yaw, pitch, zoom));
  return (
    <>
      {exhibit && <PointMarks points={points} exhibit={exhibit} />}
      <Screen title="Hangar" class="hangar" actions={<span class="quiet">{orbitPrompt()}</span>}>
        <nav class="scroll">
          {rows.map((each) => (
            <Button
              key={each.type ?? each.model}
              kind="row"
              first={each === row}
              selected={each === row}
              onPress={() => choose(each)}
            >
              {each.name}
              <small>{each.type === undefined ? each.model : 'from a mod'}</small>
            </Button>
          ))}
        </nav>
        {exhibit && (
          <aside class="scroll">
            <h3>Show</h3>
            <Switch label="Marked points" value={marked} onChange={setMarked} />
            {points.length > 0 && <PointLegend points={points} />}
            <Fittings key={row?.model} exhibit={exhibit} />
          </aside>
        )}
      </Screen>
    </>
  );
}

function Fittings({ exhibit }: { exhibit: Exhibit }): JSX.Element {
  return (
    <>
      {exhibit.hasDoors && <Toggle label="Open doors" on={false} set={exhibit.setDoorsOpen} />}
      {exhibit.hasCaps && <Toggle label="Caps" on={false} set={exhibit.setCapsShown} />}
      {[...exhibit.parts.entries()].map(([index, { name, shown }]) => (
        <Toggle key={index} label={name} on={shown} set={(on) => exhibit.setPartShown(index, on)} />
      ))}
    </>
  );
}

function Toggle({ label, on, set }: { label: string; on: boolean; set(on: boolean): void }): JSX.Element {
  const [value, setValue] = useState(on);
  const change = (wanted: boolean): void => {
    setValue(wanted);
    set(wanted);
  };
  return <Switch label={label} value={value} onChange={change} />;
}
