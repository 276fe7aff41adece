import { everyBinding, modifierOf, type Overrides, overlap } from './bindings.ts';

/** F11 and Alt+Enter, unless the player has bound them, or Alt by itself, to something else. */
export function togglesFullScreen(event: KeyboardEvent, bindings: Overrides): boolean {
  const { code } = event;
  const modifier = modifierOf(event);
  const altEnter = modifier === 'alt' && code.endsWith('Enter');
  if (!altEnter && (code !== 'F11' || modifier)) return false;
  return !everyBinding(bindings).some(
    (binding) =>
      overlap(binding, { kind: 'key', code, modifier }) ||
      (altEnter && binding.kind === 'key' && binding.code.startsWith('Alt')),
  );
}

export function listenForFullScreenKeys(bindings: () => Overrides, toggle: () => void): void {
  const onKey = (event: KeyboardEvent): void => {
    if (!togglesFullScreen(event, bindings())) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) toggle();
  };
  // On the way down, so that Alt+Enter neither launches a missile nor presses a button.
  document.addEventListener('keydown', onKey, { capture: true });
}

/** In a browser. Only a full-screen page may lock the keyboard, which gives it even Escape and Ctrl+W. */
export async function togglePageFullScreen(): Promise<void> {
  if (document.fullscreenElement) {
    await document.exitFullscreen();
    return;
  }
  await document.documentElement.requestFullscreen();
  // Without the lock, which a player may refuse, Escape leaves full screen as well as pausing.
  await navigator.keyboard?.lock().catch(() => undefined);
}
