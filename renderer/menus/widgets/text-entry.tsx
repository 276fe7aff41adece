import type { JSX } from 'preact';
import { lastDevice } from '../../input/last-device.ts';
import { Button } from './fields.tsx';

interface TextEntryProps {
  label: string;
  value: string;
  onChange(value: string): void;
  onEnter(): void;
  placeholder?: string;
  maxLength?: number;
  /** Takes the focus as the menu opens. */
  first?: boolean;
}

/** One line of text, which Enter hands in. */
export function TextEntry({ label, onChange, onEnter, first, ...field }: TextEntryProps): JSX.Element {
  return (
    <input
      type="text"
      aria-label={label}
      autocomplete="off"
      spellcheck={false}
      data-first={first || undefined}
      {...field}
      onInput={(event) => onChange(event.currentTarget.value)}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || event.repeat || event.isComposing) return;
        // Or it would go on to press whatever takes the focus next, or to launch a missile.
        event.preventDefault();
        onEnter();
      }}
    />
  );
}

interface KeypadProps extends Pick<TextEntryProps, 'value' | 'onChange'> {
  characters: string;
}

/** Keys on the screen, for a player who holds a pad or a stick. */
export function Keypad({ characters, value, onChange }: KeypadProps): JSX.Element | null {
  if (lastDevice.value === 'keyboard') return null;
  return (
    <div class="choices keypad">
      {[...characters].map((character) => (
        <Button key={character} kind="small" onPress={() => onChange(value + character)}>
          {character}
        </Button>
      ))}
      <Button kind="small" label="Delete" onPress={() => onChange(value.slice(0, -1))}>
        ←
      </Button>
    </div>
  );
}
