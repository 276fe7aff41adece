import type { JSX } from 'preact';
import { MOD_ITEM_KINDS, type ModListing, type ModReport } from '../../../assets/library/mod-types.ts';
import { Reading } from '../widgets/fields.tsx';

/** A pack of voices has hundreds of lines, and the screen is no place to list them. */
const MOST_NAMES = 24;
const MOST_PROBLEMS = 50;

type Items = ModReport['items'];

/** `report` is null while the host reads the mod. */
export function ModDetails({ mod, report }: { mod: ModListing; report: ModReport | null }): JSX.Element {
  const { title, version, author, description, source, on } = mod;
  const { items = [], problems = [] } = report ?? {};
  const used = items.filter(({ beatenBy }) => beatenBy === undefined);
  const withEffect = (wanted: string): Items => used.filter(({ effect }) => effect === wanted);
  const winners = new Set(items.flatMap(({ beatenBy }) => beatenBy ?? []));
  const byline = [version && `Version ${version}`, author && `by ${author}`, !on && 'switched off'];
  return (
    <Reading label="About this mod">
      <h2>{title}</h2>
      <p class="tagline">{byline.filter(Boolean).join(' · ')}</p>
      {description && <p>{description}</p>}
      {problems.length > 0 && <h3>What is wrong</h3>}
      {problems.slice(0, MOST_PROBLEMS).map(({ fault, text }) => (
        <p key={text} class={`problem ${fault ? 'bad' : 'grim'}`}>
          {text}
        </p>
      ))}
      {problems.length > MOST_PROBLEMS && (
        <p class="quiet">And {problems.length - MOST_PROBLEMS} more, which mayday check lists.</p>
      )}
      <ItemTable heading="Adds" items={withEffect('adds')} />
      <ItemTable heading="Changes" items={withEffect('changes')} />
      <ItemTable heading="Replaces" items={withEffect('replaces')} />
      {[...winners].map((winner) => (
        <ItemTable
          key={winner}
          heading={`Loses to ${winner}`}
          items={items.filter(({ beatenBy }) => beatenBy === winner)}
        />
      ))}
      {report && items.length + problems.length === 0 && <p>It holds nothing that the game uses.</p>}
      <p class="quiet source">{report ? source : 'Reading it…'}</p>
    </Reading>
  );
}

function ItemTable({ heading, items }: { heading: string; items: Items }): JSX.Element | null {
  if (items.length === 0) return null;
  return (
    <>
      <h3>{heading}</h3>
      <table>
        <tbody>
          {MOD_ITEM_KINDS.map((wanted) => {
            const names = items.filter(({ kind }) => kind === wanted).map(({ name }) => name);
            return (
              names.length > 0 && (
                <tr key={wanted}>
                  <td class="quiet">{names.length > 1 && wanted !== 'music' ? `${wanted}s` : wanted}</td>
                  <td>
                    {names.slice(0, MOST_NAMES).join(', ')}
                    {names.length > MOST_NAMES && ` and ${names.length - MOST_NAMES} more`}
                  </td>
                </tr>
              )
            );
          })}
        </tbody>
      </table>
    </>
  );
}
