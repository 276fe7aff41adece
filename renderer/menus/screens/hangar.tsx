import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useApp } from '../../app.ts';
import type { Exhibit } from '../../scene/hangar/types.ts';
import { CENTRE_STAGE, useModelBackdrop } from '../backdrop.ts';
import { orbitPrompt, useOrbit } from '../orbit.ts';
import { Button, Switch } from '../widgets/fields.tsx';
import { Screen } from '../widgets/menu.tsx';

export function HangarScreen(): JSX.Element {
  const app = useApp();
  const catalogue = app.catalogue.value;
  const ships = Object.values(catalogue?.ships ?? {});
  const files = catalogue?.models ?? [];
  // Ships come first, by type, and then the cockpits, missiles and other fittings.
  const models = [...new Set([...ships.map(({ model }) => model), ...files])].filter((file) =>
    files.includes(file),
  );
  const [chosen, choose] = useState<string>();
  const model = chosen ?? models[0];
  const exhibit = useModelBackdrop(model, CENTRE_STAGE);
  useOrbit((yaw, pitch, zoom) => app.engines.value?.scene.hangar.orbit(yaw, pitch, zoom));
  return (
    <Screen title="Hangar" class="hangar" actions={<span class="quiet">{orbitPrompt()}</span>}>
      <nav class="scroll">
        {models.map((file) => (
          <Button key={file} kind="row" selected={file === model} onPress={() => choose(file)}>
            {ships.find((ship) => ship.model === file)?.name}
            <small>{file}</small>
          </Button>
        ))}
      </nav>
      {exhibit && <Fittings key={model} exhibit={exhibit} />}
    </Screen>
  );
}

function Fittings({ exhibit }: { exhibit: Exhibit }): JSX.Element {
  return (
    <aside class="scroll">
      <h3>Show</h3>
      {exhibit.hasDoors && <Toggle label="Open doors" on={false} set={exhibit.setDoorsOpen} />}
      {exhibit.hasCaps && <Toggle label="Caps" on={false} set={exhibit.setCapsShown} />}
      {[...exhibit.parts.entries()].map(([index, { name, shown }]) => (
        <Toggle key={index} label={name} on={shown} set={(on) => exhibit.setPartShown(index, on)} />
      ))}
    </aside>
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
