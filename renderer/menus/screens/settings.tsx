import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Settings } from '../../../electron/protocol.ts';
import { DISPLAY_SCALE, FIELD_OF_VIEW_DEGREES, QUALITIES } from '../../../electron/types.ts';
import { DIFFICULTIES } from '../../../sim/types.ts';
import { useApp } from '../../app.ts';
import { togglePageFullScreen } from '../../input/full-screen.ts';
import { Button, Choice, Slider, Switch } from '../widgets/fields.tsx';
import { Screen } from '../widgets/menu.tsx';

type Field = <Key extends keyof Settings>(
  key: Key,
) => { value: Settings[Key]; onChange(value: Settings[Key]): void };

/** Ties a field to a setting. */
export function useSettingField(): Field {
  const app = useApp();
  const { settings } = app.state.value;
  return (key) => ({ value: settings[key], onChange: (value) => app.changeSettings({ [key]: value }) });
}

export function SettingsScreen(): JSX.Element {
  const app = useApp();
  const field = useSettingField();
  return (
    <Screen
      title="Settings"
      class="wide"
      actions={<Button onPress={() => app.link.ask('openLog')}>Open the log file</Button>}
    >
      <div class="scroll">
        <h3>Picture</h3>
        {app.state.value.platform === 'desktop' ? (
          <Switch label="Full screen" {...field('fullScreen')} />
        ) : (
          <BrowserFullScreen />
        )}
        <Choice label="Quality" options={QUALITIES} {...field('quality')} />
        <Slider
          label="Field of view"
          range={FIELD_OF_VIEW_DEGREES}
          step={1}
          format={(degrees) => `${degrees}°`}
          {...field('fieldOfViewDegrees')}
        />
        <Slider label="Display scale" range={DISPLAY_SCALE} {...field('displayScale')} />
        <Switch label="The original's look" {...field('original')} />
        <h3>Next sortie</h3>
        <Choice label="Difficulty" options={DIFFICULTIES} {...field('difficulty')} />
        <Switch label="Stay in the battle after ejecting" {...field('playedFates')} />
      </div>
      <div class="scroll">
        <h3>Sound</h3>
        <Slider label="Everything" {...field('masterVolume')} />
        <Slider label="Effects" {...field('effectsVolume')} />
        <Slider label="Speech" {...field('speechVolume')} />
        <Slider label="Music" {...field('musicVolume')} />
        <h3>Access</h3>
        <Switch label="Subtitles" {...field('subtitles')} />
        <Switch label="Captions for warnings" {...field('captions')} />
        <Switch label="Colour-blind-safe markers" {...field('colourBlindSafe')} />
        <Switch label="Camera shake" {...field('shake')} />
        <Switch label="Flashes" {...field('flashes')} />
      </div>
    </Screen>
  );
}

/** A page may fill the screen only on a click or a key, so a browser cannot remember this one. */
function BrowserFullScreen(): JSX.Element {
  const [on, setOn] = useState(document.fullscreenElement !== null);
  useEffect(() => {
    const look = (): void => setOn(document.fullscreenElement !== null);
    document.addEventListener('fullscreenchange', look);
    return () => document.removeEventListener('fullscreenchange', look);
  }, []);
  return <Switch label="Full screen" value={on} onChange={togglePageFullScreen} />;
}
