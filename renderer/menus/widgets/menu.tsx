import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useApp } from '../../app.ts';
import { type DeviceKind, lastDevice } from '../../input/last-device.ts';
import { focusFirst } from '../navigation.ts';

interface MenuProps {
  class: string;
  label: string;
  /** Waiting for a key to bind, so arrows and Escape are not navigation. */
  listening?: boolean;
  children: ComponentChildren;
}

/** Takes the focus as it opens, and gives it back as it closes. */
export function Menu({ class: style, label, listening, children }: MenuProps): JSX.Element {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    if (element.current) focusFirst(element.current);
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return (
    <section ref={element} class={style} aria-label={label} data-menu={listening ? 'listening' : 'open'}>
      {children}
    </section>
  );
}

/** Takes the focus as its menu opens, so that a tap on the trigger presses no button. */
export function NoFocus(): JSX.Element {
  return <span class="no-focus" tabIndex={-1} data-first />;
}

const BACK_KEYS: Record<DeviceKind, string> = { keyboard: 'Esc', gamepad: 'Pad B', stick: 'button 2' };

/** Names what presses a menu's way back. */
export function BackKey(): JSX.Element {
  return <>({BACK_KEYS[lastDevice.value]})</>;
}

interface ScreenProps {
  title: string;
  class?: string;
  /** Buttons for the foot of the screen, after Back. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** A titled page with a way back. */
export function Screen({ title, class: style = '', actions, children }: ScreenProps): JSX.Element {
  const app = useApp();
  return (
    <Menu class={`screen ${style}`} label={title}>
      <h1 class="screen-title">{title}</h1>
      <div class="body">{children}</div>
      <footer>
        <button type="button" data-back onClick={() => app.back()}>
          Back
        </button>
        {actions}
      </footer>
    </Menu>
  );
}

export function Dialog({
  title,
  listening,
  children,
}: {
  title: string;
  listening?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="veil">
      <Menu class="dialog" label={title} listening={listening}>
        <h2>{title}</h2>
        {children}
      </Menu>
    </div>
  );
}
