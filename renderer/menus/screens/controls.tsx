import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Binding } from '../../../electron/protocol.ts';
import { DEAD_ZONE } from '../../../electron/types.ts';
import { useApp } from '../../app.ts';
import { bindingsOf, conflictsOf, type Overrides, overlap } from '../../input/bindings.ts';
import { captureBinding } from '../../input/capture.ts';
import { CONTROL_GROUPS, type Control } from '../../input/controls.ts';
import { type Device, pastDeadZone, readDevices } from '../../input/devices.ts';
import { bindingLabel, deviceLabel } from '../../input/labels.ts';
import { Button, Meter, Slider, Switch } from '../widgets/fields.tsx';
import { Dialog, NoFocus, Screen } from '../widgets/menu.tsx';
import { OriginalKeysOffer } from './original-keys.tsx';
import { useSettingField } from './settings.tsx';

const AXIS_VIEW_EVERY_MS = 50;

/** The binding being asked for, and the one that it will replace. */
interface Asking {
  control: Control;
  replacing: Binding | null;
}

export function ControlsScreen(): JSX.Element {
  const app = useApp();
  const { bindings } = app.state.value.settings;
  const field = useSettingField();
  const [asking, ask] = useState<Asking | null>(null);
  const [resetting, setResetting] = useState(false);
  const rebind = (control: Control, list: Binding[]): void =>
    app.changeSettings({ bindings: { ...bindings, [control.id]: list } });

  const answer = ({ control, replacing }: Asking, binding: Binding | null): void => {
    ask(null);
    if (!binding) return;
    const kept = bindingsOf(control, bindings).filter((own) => own === replacing || !overlap(own, binding));
    rebind(control, replacing ? kept.map((own) => (own === replacing ? binding : own)) : [...kept, binding]);
  };

  return (
    <Screen
      title="Controls"
      class="wide controls"
      actions={
        <>
          <OriginalKeysOffer />
          <Button onPress={() => setResetting(true)}>Restore defaults</Button>
        </>
      }
    >
      <div class="scroll list">
        {Object.entries(CONTROL_GROUPS).map(([group, controls]) => (
          <section key={group}>
            <h3>{group}</h3>
            {controls.map((control) => (
              <ControlRow
                key={control.id}
                control={control}
                overrides={bindings}
                ask={ask}
                rebind={(list) => rebind(control, list)}
              />
            ))}
          </section>
        ))}
      </div>
      <div class="scroll devices">
        <h3>Mouse</h3>
        <Switch label="Fly with the mouse" {...field('mouseFlight')} />
        <Switch label="Invert its pitch" {...field('invertMouse')} />
        <h3>Controllers</h3>
        <Slider label="Dead zone" range={DEAD_ZONE} step={0.02} {...field('deadZone')} />
        <LiveAxes deadZone={field('deadZone').value} />
      </div>
      {asking && <Prompt control={asking.control} done={(binding) => answer(asking, binding)} />}
      {resetting && (
        <Dialog title="Restore every default key?">
          <footer>
            <Button back onPress={() => setResetting(false)}>
              Keep mine
            </Button>
            <Button
              onPress={() => {
                setResetting(false);
                app.changeSettings({ bindings: {} });
              }}
            >
              Restore
            </Button>
          </footer>
        </Dialog>
      )}
    </Screen>
  );
}

interface RowProps {
  control: Control;
  overrides: Overrides;
  ask(asking: Asking): void;
  rebind(list: Binding[]): void;
}

function ControlRow({ control, overrides, ask, rebind }: RowProps): JSX.Element {
  const list = bindingsOf(control, overrides);
  const devices = readDevices();
  const clashes = list.flatMap((binding) =>
    conflictsOf(control, binding, overrides, devices).map(
      ({ label }) => `${bindingLabel(binding)} also works “${label}”.`,
    ),
  );
  return (
    <div class="binding-row">
      <span>{control.label}</span>
      <span class="choices">
        {[...list.entries()].map(([index, binding]) => (
          <span key={index} class="binding">
            <Button
              kind="small"
              label={`${control.label}: ${bindingLabel(binding)}`}
              onPress={() => ask({ control, replacing: binding })}
            >
              {bindingLabel(binding)}
            </Button>
            {binding.kind === 'axis' && (
              <Button
                kind="small"
                selected={binding.inverted}
                onPress={() => rebind(list.with(index, { ...binding, inverted: !binding.inverted }))}
              >
                Invert
              </Button>
            )}
            <Button
              kind="small"
              label={`Unbind ${bindingLabel(binding)} from ${control.label}`}
              onPress={() => rebind(list.toSpliced(index, 1))}
            >
              ×
            </Button>
          </span>
        ))}
        <Button
          kind="small"
          label={`Add to ${control.label}`}
          onPress={() => ask({ control, replacing: null })}
        >
          +
        </Button>
      </span>
      {clashes.length > 0 && <p class="grim">{clashes.join(' ')}</p>}
    </div>
  );
}

/** A player with only a pad cannot press Escape, so the prompt gives up by itself. */
const PROMPT_MS = 8000;

function Prompt({ control, done }: { control: Control; done(binding: Binding | null): void }): JSX.Element {
  useLayoutEffect(() => {
    const stop = captureBinding(control.analogue, done);
    const timer = setTimeout(() => done(null), PROMPT_MS);
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [control, done]);
  return (
    <Dialog title={control.label} listening>
      <p>
        {control.analogue ? 'Move the stick, lever or pedal.' : 'Press the key or button.'} Escape cancels,
        and so does waiting.
      </p>
      <NoFocus />
      <footer>
        <Button back onPress={() => done(null)}>
          Cancel
        </Button>
        {!control.analogue && (
          <Button onPress={() => done({ kind: 'mouse', button: 0 })}>Use the left mouse button</Button>
        )}
      </footer>
    </Dialog>
  );
}

function LiveAxes({ deadZone }: { deadZone: number }): JSX.Element {
  const [devices, setDevices] = useState<Device[]>([]);
  useEffect(() => {
    const timer = setInterval(() => setDevices(readDevices()), AXIS_VIEW_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  if (devices.length === 0)
    return <p class="quiet">Plug in a gamepad, stick or throttle, and press one of its buttons.</p>;
  return (
    <>
      {devices.map(({ name, axes, buttons }) => (
        <section key={name}>
          <p>{deviceLabel(name)}</p>
          {[...axes.entries()].map(([index, value]) => (
            <div key={index} class="rating">
              Axis {index + 1}
              <Meter
                label={`${deviceLabel(name)} axis ${index + 1}`}
                share={(pastDeadZone(value, deadZone) + 1) / 2}
              />
            </div>
          ))}
          <p class="quiet">
            Buttons down: {buttons.flatMap((down, index) => (down ? index + 1 : [])).join(', ') || 'none'}
          </p>
        </section>
      ))}
    </>
  );
}
