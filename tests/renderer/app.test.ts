// The window's flights, against a real host and with presenters that show nothing.
import { expect, onTestFinished, test, vi } from 'vitest';
import { App } from '../../renderer/app.ts';
import { startEngines } from '../../renderer/engines.ts';
import { Link } from '../../renderer/link.ts';
import { network } from '../../renderer/network-state.ts';
import { ownSeat } from '../../renderer/own-seat.ts';
import { startHost } from '../support/host.ts';
import { describeShared, STANDIN_DIR } from '../support/shared.ts';

vi.mock('../../renderer/engines.ts', () => ({ startEngines: vi.fn() }));

const presenter = () => ({
  load: vi.fn(async () => {}),
  present: vi.fn(),
  draw: vi.fn(),
  applySettings: vi.fn(),
  unload: vi.fn(),
});

async function openApp(flags = {}) {
  const { host } = startHost(flags);
  const page = new EventTarget();
  const globals = {
    window: globalThis,
    addEventListener: page.addEventListener.bind(page),
    document: Object.assign(new EventTarget(), { hidden: false, pointerLockElement: null }),
    navigator: { getGamepads: () => [] },
    requestAnimationFrame: () => 0,
    cancelAnimationFrame: () => {},
    fetch: (path) => host.respond(new Request(`mayday://game/${path}`)),
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  const engines = { scene: presenter(), hud: presenter(), audio: presenter() };
  startEngines.mockReturnValue(engines);

  const link = new Link((message) => connection.receive(message));
  const connection = host.connect((message) => link.receive(message));
  const app = new App(link, (await link.ask('hello')).state);
  onTestFinished(() => {
    app.runner.unload();
    network.value = null;
    vi.unstubAllGlobals();
  });
  const phase = () => app.runner.status.value.phase;
  const loaded = () => vi.waitUntil(() => ['flying', 'paused'].includes(phase()), 20_000);
  return { app, host, page, phase, loaded, ...engines };
}

test('a second press on Launch starts no second flight', async () => {
  const { app, scene, phase, loaded } = await openApp();
  app.fly('drill');
  app.fly('drill');
  await loaded();
  expect(phase()).toBe('flying');
  expect(scene.load).toHaveBeenCalledOnce();
});

test('the pause menu does nothing more once Start again has been pressed', async () => {
  const { app, host, scene, loaded } = await openApp();
  app.fly('drill');
  await loaded();
  app.runner.pause(true);
  app.flyAgain();
  const pause = vi.spyOn(host.runs.current, 'pause');
  app.resume();
  app.leaveFlight();
  expect(pause).not.toHaveBeenCalled();
  await vi.waitUntil(() => scene.load.mock.calls.length === 2, 20_000);
  await loaded();
});

test('a sortie that loads while the player is in another window waits, paused', async () => {
  const { app, page, scene, phase, loaded } = await openApp();
  scene.load.mockImplementation(async () => page.dispatchEvent(new Event('blur')));
  app.fly('drill');
  await loaded();
  expect(phase()).toBe('paused');
});

test('a cancelled loading goes back to the sorties, leaves nothing loaded, and lets the next one fly', async () => {
  const { app, host, scene, phase, loaded } = await openApp();
  let finish = null;
  scene.load.mockImplementationOnce(
    () =>
      new Promise((resolve) => {
        finish = resolve;
      }),
  );
  app.fly('drill');
  await vi.waitUntil(() => finish, 20_000);
  app.leaveFlight();
  expect([phase(), app.screens.value.at(-1)]).toEqual(['none', 'sorties']);
  await vi.waitUntil(() => host.runs.current === null);
  app.fly('skirmish');
  finish();
  await loaded();
  expect(app.runner.info.sortie).toBe('skirmish');
  expect(scene.unload).toHaveBeenCalledOnce();
  expect(scene.unload.mock.invocationCallOrder[0]).toBeLessThan(scene.load.mock.invocationCallOrder[1]);
});

test('a window that opens on a debriefing shows it, and starts nothing', async () => {
  const { app, phase } = await openApp();
  const start = await app.link.ask('fly', { sortie: 'drill' });
  const debriefing = { report: { ending: 'rescued' } };
  app.open({ kind: 'debriefing', start, debriefing });
  await vi.waitUntil(() => phase() === 'ended', 20_000);
  expect(app.runner.status.value.debriefing).toBe(debriefing);
});

async function joinGame() {
  const hosting = startHost({ listen: '127.0.0.1' });
  await hosting.ask('hostGame', { port: 0, listed: false });
  const opened = await openApp();
  await opened.app.link.ask('joinGame', hosting.host.network.state.invitations[0]);
  return { ...opened, hosting };
}

test("a guest's flight starts behind another window, and goes on under its menu", async () => {
  const { app, hosting, page, scene, phase, loaded } = await joinGame();
  expect(app.screens.value).toEqual(['lobby']);
  scene.load.mockImplementation(async () => page.dispatchEvent(new Event('blur')));
  await hosting.ask('fly', { sortie: 'skirmish' });
  await loaded();
  page.dispatchEvent(new Event('blur'));
  expect([phase(), ownSeat()]).toEqual(['flying', 1]);
  app.runner.pause(true);
  expect([phase(), app.runner.frames.paused, app.mayRestart]).toEqual(['paused', false, false]);
  app.leaveFlight();
  expect(app.screens.value).toEqual(['lobby']);
});

test('a guest follows a host who starts again, and when removed is told so, over the main menu', async () => {
  const { app, hosting, phase, loaded } = await joinGame();
  await hosting.ask('fly', { sortie: 'drill' });
  await loaded();
  const asked = vi.spyOn(app.link, 'ask');
  await hosting.ask('fly', { sortie: 'drill' });
  await vi.waitUntil(() => asked.mock.calls.some(([request]) => request === 'pause'), 20_000);
  expect([asked.mock.calls, app.warnings.value]).toEqual([[['pause', false]], []]);
  await hosting.ask('removePlayer', 1);
  await vi.waitUntil(() => app.disconnection.value, 20_000);
  expect([phase(), app.screens.value, network.value]).toEqual(['none', ['main'], null]);
});

describeShared('with the stand-in', () => {
  test('the sound hears of a change from an install that only the command line named', async () => {
    const { app, audio } = await openApp({ game: STANDIN_DIR });
    await app.ready();
    await app.link.ask('useInstall', null);
    await app.ready();
    expect(startEngines.mock.lastCall[0].gameDir).toContain('install');
    expect(audio.applySettings.mock.lastCall[0].gameDir).toBeNull();
  });
});
