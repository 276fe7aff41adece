import type { ComponentChildren, JSX } from 'preact';

interface ButtonProps {
  onPress(): unknown;
  kind?: 'primary' | 'row' | 'small';
  /** Takes the focus as the menu opens. */
  first?: boolean;
  /** What Escape presses. */
  back?: boolean;
  selected?: boolean;
  label?: string;
  onFocus?(): void;
  onHover?(): void;
  children: ComponentChildren;
}

export function Button({
  onPress,
  kind,
  first,
  back,
  selected,
  label,
  onFocus,
  onHover,
  children,
}: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={kind}
      aria-label={label}
      aria-current={selected}
      data-first={first || undefined}
      data-back={back || undefined}
      onClick={() => onPress()}
      onFocus={onFocus}
      onPointerMove={onHover}
    >
      {children}
    </button>
  );
}

interface FieldProps<T> {
  label: string;
  value: T;
  onChange(value: T): void;
}

export function Switch({ label, value, onChange }: FieldProps<boolean>): JSX.Element {
  return (
    <button type="button" class="field" role="switch" aria-checked={value} onClick={() => onChange(!value)}>
      <span>{label}</span>
      <span class="switch" />
    </button>
  );
}

export function Choice<T extends string>({
  label,
  value,
  options,
  onChange,
}: FieldProps<T> & { options: readonly T[] }): JSX.Element {
  return (
    <div class="field">
      <span>{label}</span>
      <span class="choices">
        {options.map((option) => (
          <Button
            key={option}
            kind="small"
            label={`${label}: ${option}`}
            selected={option === value}
            onPress={() => onChange(option)}
          >
            {option}
          </Button>
        ))}
      </span>
    </div>
  );
}

interface SliderProps extends FieldProps<number> {
  range?: { min: number; max: number };
  step?: number;
  format?(value: number): string;
}

const percent = (share: number): string => `${Math.round(share * 100)} %`;

export function Slider({
  label,
  value,
  onChange,
  range = { min: 0, max: 1 },
  step = 0.05,
  format = percent,
}: SliderProps): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="range"
        {...range}
        step={step}
        value={value}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <output>{format(value)}</output>
    </label>
  );
}

export function Meter({ share, label }: { share: number; label: string }): JSX.Element {
  return <progress aria-label={label} value={share} />;
}

interface RatingsProps<Stats> {
  ratings: Record<string, (stats: Stats) => number>;
  of: Stats;
  among: readonly Stats[];
}

/** A meter for each rating, full for the best of those compared. */
export function Ratings<Stats>({ ratings, of, among }: RatingsProps<Stats>): JSX.Element {
  return (
    <>
      {Object.entries(ratings).map(([label, rate]) => (
        <div key={label} class="rating">
          {label}
          <Meter label={label} share={rate(of) / Math.max(...among.map(rate)) || 0} />
        </div>
      ))}
    </>
  );
}

/** A row of big numbers, each over its name. */
export function Figures({ figures }: { figures: Record<string, string | number> }): JSX.Element {
  return (
    <dl class="figures">
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Text too long for the screen. It takes the focus, so that arrows and pads can scroll it. */
export function Reading({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must be reachable by keyboard
    <section class="scroll reading" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
