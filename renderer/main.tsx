import '@fontsource/oxanium/latin-500.css';
import '@fontsource/oxanium/latin-700.css';
import './menus/styles/base.css';
import './menus/styles/widgets.css';
import './menus/styles/screens.css';
import './menus/styles/flight.css';
import './menus/styles/authoring.css';
import './menus/styles/campaign.css';
import './menus/styles/squadron.css';
import './menus/styles/briefing-map.css';
import './menus/styles/network.css';
import './menus/styles/mods.css';
import { render } from 'preact';
import { App, AppContext } from './app.ts';
import type { Overrides } from './input/bindings.ts';
import { keepKeysFromBrowser } from './input/browser-keys.ts';
import { listenForFullScreenKeys } from './input/full-screen.ts';
import { readKeyboardLayout } from './input/labels.ts';
import { watchLastDevice } from './input/last-device.ts';
import { connect } from './link.ts';
import { Menus } from './menus/menus.tsx';
import { installDroppedZips } from './menus/mods/installing.ts';
import { steerMenus } from './menus/navigation.ts';
import { Disconnected } from './menus/screens/disconnected.tsx';
import { network } from './network-state.ts';

declare global {
  interface Window {
    /** For the developer tools' console, the end-to-end tests and the benches. */
    app?: App;
  }
}

const LOG_LINE_MAX_LENGTH = 4000;
const root = document.getElementById('menus') as HTMLElement;

const link = await connect(() => {
  window.app?.runner.unload();
  render(<Disconnected />, root);
});
await readKeyboardLayout();
const { state, opening, warnings, network: game } = await link.ask('hello');
network.value = game;
const app = new App(link, state);
window.app = app;

// A request that the host refuses, or a fault in the page, reaches the player and the log from here.
function report(trouble: unknown): void {
  const known = app.warnings.value.length;
  app.warn(trouble);
  if (app.warnings.value.length === known) return;
  void link.ask(
    'log',
    String(trouble instanceof Error ? trouble.stack : trouble).slice(0, LOG_LINE_MAX_LENGTH),
  );
}
addEventListener('error', ({ error, message }) => report(error ?? message));
addEventListener('unhandledrejection', ({ reason }) => report(reason));
addEventListener('focus', () => void readKeyboardLayout());
// Outside the screen that takes one, a dropped file would replace the game in a browser.
for (const type of ['dragover', 'drop']) addEventListener(type, (event) => event.preventDefault());
installDroppedZips(app);

for (const warning of warnings) app.warn(warning);
steerMenus((kind) => app.engines.value?.audio.blip(kind));
watchLastDevice();
const bindings = (): Overrides => app.state.value.settings.bindings;
listenForFullScreenKeys(bindings, () => app.toggleFullScreen());
keepKeysFromBrowser(() => ({ bindings: bindings(), inFlight: app.runner.info !== null }));
app.open(opening);
render(
  <AppContext.Provider value={app}>
    <Menus />
  </AppContext.Provider>,
  root,
);
// The engines take most of a second to load, so the menu is painted first.
requestAnimationFrame(() => setTimeout(() => void app.ready()));
