// Opens the built game as a player would: in Electron where its binary is installed, else in Chromium.
// It needs no test runner, so the benches and the screenshots use it too.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve as resolvePath } from 'node:path';
import { createInterface } from 'node:readline';
import { _electron, chromium } from 'playwright-core';
import { packagePath } from '../../assets/package-files.ts';
import { installProbes } from './probes.ts';

const CHROMIUM_NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const SWITCHES = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--autoplay-policy=no-user-gesture-required',
  '--disable-background-networking',
  '--disable-component-update',
];
const PATIENCE_MS = 90_000;

export const CHROMIUM =
  process.env.CHROMIUM ??
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => CHROMIUM_NAMES.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

/** Electron's package writes this file once it has its binary. */
export const IN_ELECTRON = existsSync(packagePath('node_modules/electron/path.txt'));

export function launchChromium(switches = []) {
  return chromium.launch({ executablePath: CHROMIUM, args: [...SWITCHES, ...switches] });
}

/** Starts `mayday play --browser`, and gives its URL once it listens. */
export async function startServer(args, cli = packagePath('dist/cli.js')) {
  const server = spawn(process.execPath, [cli, 'play', '--browser', '--no-open', ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  const [url] = await Promise.race([once(createInterface(server.stdout), 'line'), exited.then(() => [null])]);
  if (!url) throw new Error('mayday play did not start');
  const stop = (signal = 'SIGTERM') => {
    server.kill(signal);
    return exited;
  };
  return { url, stop };
}

async function pollInPage(condition, argument, patienceMs) {
  const deadline = performance.now() + patienceMs;
  while (!condition(argument)) {
    if (performance.now() > deadline) throw new Error(`This never came true: ${condition}`);
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

async function openInChromium(args, viewport, switches, cli, shared) {
  const [server, browser] = await Promise.all([startServer(args, cli), shared ?? launchChromium(switches)]);
  const page = await browser.newPage({ viewport });
  const close = () => (shared ? page : browser).close().then(() => server.stop());
  return { page, open: () => page.goto(server.url), close };
}

async function openInElectron(args, viewport, switches) {
  // On Windows, Playwright quotes each argument, and a folder's last backslash would escape the quote.
  const app = await _electron.launch({
    args: [resolvePath(packagePath('')), ...args, ...SWITCHES, ...switches],
  });
  const page = await app.firstWindow();
  await page.setViewportSize(viewport);
  const answerPicker = (path) =>
    app.evaluate(({ dialog }, chosen) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [chosen] });
    }, path);
  // The window opens by itself, so it is loaded again to take the probes.
  await page.waitForLoadState();
  return { page, answerPicker, open: () => page.reload(), close: () => app.close() };
}

/**
 * `args` are the flags of `mayday play`. Without `userData` the game gets a fresh folder, with
 * `settings` in it if given. `prepare(page)` runs before the page loads. `cli` names another copy
 * of the command, which is played in Chromium. `beside` is another open game, whose Chromium this one shares.
 */
export async function openGame({
  args = [],
  settings,
  userData,
  width = 640,
  height = 360,
  switches = [],
  prepare,
  cli,
  beside,
} = {}) {
  const folder = userData ?? mkdtempSync(join(tmpdir(), 'mayday-'));
  if (settings) writeFileSync(join(folder, 'settings.json'), JSON.stringify({ version: 1, ...settings }));
  const flags = ['--user-data', folder, ...args.map(String)];
  const { page, answerPicker, open, close } = await (IN_ELECTRON && !cli ? openInElectron : openInChromium)(
    flags,
    { width, height },
    switches,
    cli,
    beside?.page.context().browser(),
  );
  const errors = [];
  page.setDefaultTimeout(PATIENCE_MS);
  page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
  page.on('console', (message) => {
    // The page asks for optional assets, such as a speaker's face, and takes "no" for an answer.
    if (message.type() === 'error' && !message.text().includes('404')) errors.push(message.text());
  });
  await page.addInitScript(`globalThis.__name ??= (fn) => fn; (${installProbes})()`);
  await prepare?.(page);
  await open();

  // Playwright's own waitForFunction needs eval, which the page's CSP forbids.
  const until = (condition, argument) =>
    page.evaluate(`(${pollInPage})(${condition}, ${JSON.stringify(argument)}, ${PATIENCE_MS})`);
  const game = {
    page,
    errors,
    userData: folder,
    until,
    /** In Electron, gives the native picker's answer, since a test cannot reach its window. */
    answerPicker,
    /** 'flying', 'paused', 'ended' or 'none'. */
    phase: async (phase) => {
      await until((wanted) => window.app?.runner.status.value.phase === wanted, phase);
    },
    /** Waits for a fresh flight to have loaded and begun. */
    flying: async () => {
      await until(() => ['flying', 'paused'].includes(window.app?.runner.status.value.phase));
      if (IN_ELECTRON) await page.evaluate(() => window.app.runner.pause(false));
      await game.phase('flying');
    },
    /** Waits until the picture has reached this tick. */
    tick: (tick) => until((wanted) => window.app?.runner.frames?.frame.current.tick >= wanted, tick),
    /** The snapshot being drawn, through `pick`, which runs in the page. */
    read: (pick) => page.evaluate(`(${pick})(window.app.runner.frames.frame.current)`),
    /** Waits until `test`, which runs in the page, holds for the snapshot being drawn. */
    when: (test) =>
      until(`() => window.app?.runner.frames && (${test})(window.app.runner.frames.frame.current)`),
    /** Pauses as soon as `test` holds, and gives a screenshot without the menus. The flight then goes on. */
    snapWhen: async (test) => {
      // The picture lies between two snapshots, so it shows only what holds for both.
      const frozen = `() => {
        const { previous, current } = window.app.runner.frames.frame;
        return [previous, current].every(${test}) && !window.app.runner.pause(true);
      }`;
      await until(frozen);
      await page.evaluate(() => document.getElementById('menus').setAttribute('hidden', ''));
      const picture = await page.screenshot();
      await page.evaluate(() => {
        document.getElementById('menus').removeAttribute('hidden');
        window.app.runner.pause(false);
      });
      return picture;
    },
    /** Hides the menus, to leave only the picture and the display. */
    hideMenus: () => page.evaluate(() => document.getElementById('menus').setAttribute('hidden', '')),
    close: async () => {
      await close();
      if (!userData) rmSync(folder, { recursive: true, force: true });
    },
  };
  return game;
}

/** Opens a recording, paused at a tick. `seek` moves it to another. */
export async function openRecording(file, tick, { args = [], ...options } = {}) {
  const game = await openGame({ ...options, args: ['--watch', file, '--at', 0, ...args] });
  await game.phase('paused');
  await game.hideMenus();
  const seek = (to) => game.page.evaluate((wanted) => window.app.runner.seek(wanted), to);
  await seek(tick);
  return { ...game, seek };
}
