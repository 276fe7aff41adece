import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type {
  Award,
  Briefing,
  MissionResult,
  Result,
  ServiceRecord,
} from '../../../assets/campaign/types.ts';
import { useApp } from '../../app.ts';
import { Figures, Meter } from '../widgets/fields.tsx';

/** Plays a line while its screen is up. */
export function useSpeech(line: string | null | undefined): void {
  const audio = useApp().engines.value?.audio;
  useEffect(() => (line ? audio?.speak(line) : undefined), [audio, line]);
}

export function Paragraphs({ of }: { of: string[] }): JSX.Element {
  return (
    <>
      {of.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
    </>
  );
}

export function ResultText({ result }: { result: Result }): JSX.Element {
  return (
    <>
      <h2 class={result.tone}>{result.headline}</h2>
      <Paragraphs of={result.paragraphs} />
    </>
  );
}

export function OrdersText({ title, tagline, notes, news }: Briefing): JSX.Element {
  return (
    <>
      <h2>{title}</h2>
      <p class="tagline">{tagline}</p>
      <ul class="objectives">
        {notes.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
      {news.map(({ headline, paragraphs }) => (
        <article key={headline}>
          <h3>{headline}</h3>
          <Paragraphs of={paragraphs} />
        </article>
      ))}
    </>
  );
}

/** What one mission brought the pilot. */
export function Honours({ result: { promotion, awards } }: { result: MissionResult }): JSX.Element {
  return (
    <ul class="honours">
      {promotion !== null && (
        <li>
          <span class="chevrons" />
          <span>
            <small>Promoted</small>
            {promotion}
          </span>
        </li>
      )}
      {awards.map((award) => (
        <li key={award.name}>
          <Decoration award={award} />
          <span>
            <small>Awarded</small>
            {award.name}
          </span>
        </li>
      ))}
    </ul>
  );
}

export function RecordCard({ callSign, record }: { callSign?: string; record: ServiceRecord }): JSX.Element {
  const { rank, nextRank, figures, awards } = record;
  return (
    <aside class="service-record" aria-label="Service record">
      <h3>{callSign ?? 'Service record'}</h3>
      <p class="rank">{rank}</p>
      {nextRank && (
        <div>
          <Meter label="Toward the next rank" share={nextRank.share} />
          <p class="quiet">{nextRank.text}</p>
        </div>
      )}
      <Figures figures={figures} />
      <div class="choices">
        {awards.map((award) => (
          <Decoration key={award.name} award={award} />
        ))}
      </div>
    </aside>
  );
}

/** The stylesheet gives each its own colours from its number. */
function Decoration({ award: { name, kind, number } }: { award: Award }): JSX.Element {
  return (
    <span
      class={`decoration ${kind}`}
      style={{ '--number': number }}
      role="img"
      aria-label={name}
      title={name}
    />
  );
}
