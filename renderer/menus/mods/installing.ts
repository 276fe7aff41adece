import { signal } from '@preact/signals';
import { INSTALL_PIECE_BYTES } from '../../../electron/types.ts';
import type { App } from '../../app.ts';
import { network } from '../../network-state.ts';

/** The zip that is on its way to the host, and how much of it has gone. */
export const installing = signal<{ name: string; share: number } | null>(null);
/** The mod that the Mods screen has chosen. It outlives the screen, for the way back from the hangar. */
export const chosenMod = signal<string | null>(null);

export const isZipFile = (file: File): boolean => /\.zip$/i.test(file.name);

/** Each that fails is named, and does not stop the others. The Mods screen then shows the last. */
export async function installZips(app: App, zips: readonly File[]): Promise<void> {
  if (installing.value) return app.warn(`${installing.value.name} is still being installed.`);
  if (app.runner.info || network.value) return app.warn('Go back to the main menu to install a mod.');
  for (const zip of zips) await install(app, zip).catch((error: unknown) => app.warn(error));
  installing.value = null;
}

async function install(app: App, zip: File): Promise<void> {
  const { name, size } = zip;
  for (let offset = 0; ; offset += INSTALL_PIECE_BYTES) {
    installing.value = { name, share: offset / (size || 1) };
    const base64 = await base64Of(zip.slice(offset, offset + INSTALL_PIECE_BYTES), name);
    const installed = await app.link.ask('installMod', { name, size, offset, base64 });
    if (!installed) continue;
    chosenMod.value = installed.id;
    if (installed.replaced)
      app.warn(`${name} has replaced another. That one is kept as ${installed.replaced}.`);
    const screens = app.screens.value;
    // A screen that was open may be about a sortie or a ship that the mod has changed.
    if (!app.runner.info && !network.value && screens.at(-1) !== 'mods') app.screens.value = ['main', 'mods'];
    return;
  }
}

function base64Of(piece: Blob, name: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.split(',')[1] ?? '');
    reader.onerror = () => reject(new Error(`${name} could not be read.`));
    reader.readAsDataURL(piece);
  });
}

/** A zip that is dropped anywhere on the window is installed. */
export function installDroppedZips(app: App): void {
  addEventListener('drop', ({ dataTransfer }) => {
    const files = [...(dataTransfer?.files ?? [])];
    if (files.some(isZipFile)) void installZips(app, files.filter(isZipFile));
    else if (files.length > 0 && app.screens.value.at(-1) === 'mods')
      app.warn(`${files[0].name} is not a zip. Put a mod's folder or .hog in the mods folder yourself.`);
  });
}
