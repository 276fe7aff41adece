import type { JSX } from 'preact';
import type { Gauge, RollCall, Standing, Voyage } from '../../../assets/campaign/squadron-types.ts';
import { useApp } from '../../app.ts';
import { Meter } from '../widgets/fields.tsx';
import { Face } from './face.tsx';

export function useShipName(): (type: number) => string {
  const ships = useApp().catalogue.value?.ships;
  return (type) => ships?.[type]?.name ?? `Type ${type}`;
}

export function StandingText({ of }: { of: Standing }): JSX.Element {
  return <span class={of.tone ?? undefined}>{of.text}</span>;
}

/** The stops on the way, with those that are behind filled in. */
export function VoyageLine({ places, reached }: Voyage): JSX.Element {
  return (
    <ol class="voyage" aria-label="The way so far">
      {places.map((place, index) => (
        <li key={place} class={index < reached ? 'passed' : undefined} aria-current={index === reached}>
          {place}
        </li>
      ))}
    </ol>
  );
}

export function Gauges({ gauges }: { gauges: Gauge[] }): JSX.Element {
  return (
    <div class="gauges">
      {gauges.map(({ label, value, share, change, bad }) => (
        <div key={label} class={bad ? 'against' : undefined}>
          <span>{label}</span>
          <b>
            {change !== 0 && (
              <small class={change > 0 === bad ? 'bad' : 'good'}>
                {change > 0 ? '+' : '−'}
                {Math.abs(change)}
              </small>
            )}
            {value}
          </b>
          <Meter label={label} share={share} />
        </div>
      ))}
    </div>
  );
}

/** The names appear one by one, as they are called. */
export function RollCallList({ names, total }: RollCall): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must be reachable by keyboard
    <section class="scroll reading roll-call" aria-label="Roll call" tabIndex={0}>
      <h3>The roll is called</h3>
      <ul>
        {names.map(({ id, callSign, face, answer, note }, turn) => (
          <li key={id} class={answer.tone ? 'absent' : undefined} style={{ '--turn': turn }}>
            <Face face={face} />
            <b>{callSign}</b>
            <StandingText of={answer} />
            <small>{note}</small>
          </li>
        ))}
      </ul>
      <h2 style={{ '--turn': names.length }}>
        <StandingText of={total} />
      </h2>
    </section>
  );
}
