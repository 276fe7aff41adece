import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Binding } from '../../../electron/protocol.ts';
import { useApp } from '../../app.ts';
import { withOriginalKeys } from '../../input/bindings.ts';
import { CONTROLS } from '../../input/controls.ts';
import { bindingLabel } from '../../input/labels.ts';
import { Button, Reading } from '../widgets/fields.tsx';
import { Dialog } from '../widgets/menu.tsx';

/** A button, where the install has keys of its own, that shows them and asks before taking them. */
export function OriginalKeysOffer(): JSX.Element | null {
  const app = useApp();
  const { gameDir, settings } = app.state.value;
  const [keys, setKeys] = useState<Record<string, Binding>>({});
  const [asking, setAsking] = useState(false);
  useEffect(() => {
    if (gameDir === null) setKeys({});
    else void app.link.ask('readOriginalKeys').then(setKeys);
  }, [app, gameDir]);

  const found = CONTROLS.flatMap(({ label, original = '' }) =>
    keys[original] ? [[label, bindingLabel(keys[original])]] : [],
  );
  if (found.length === 0) return null;
  const accept = (): void => {
    setAsking(false);
    app.changeSettings({ bindings: withOriginalKeys(settings.bindings, keys) });
  };
  return (
    <>
      <Button onPress={() => setAsking(true)}>Import StarLancer's keys</Button>
      {asking && (
        <Dialog title="Use the keys from starlancer.ini?">
          <Reading label="Keys">
            <table>
              <tbody>
                {found.map(([label, key]) => (
                  <tr key={label}>
                    <td>{label}</td>
                    <td>{key}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          </Reading>
          <footer>
            <Button back first onPress={() => setAsking(false)}>
              Keep mine
            </Button>
            <Button kind="primary" onPress={accept}>
              Use these
            </Button>
          </footer>
        </Dialog>
      )}
    </>
  );
}
