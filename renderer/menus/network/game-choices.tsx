import type { JSX } from 'preact';
import { FEWEST_SEATS, type NetworkState } from '../../../electron/network/types.ts';
import { FATE_RULES, type FateRule } from '../../../sim/mission/types.ts';
import { MAX_SEATS } from '../../../sim/world/types.ts';
import { useApp } from '../../app.ts';
import { Button, Choice } from '../widgets/fields.tsx';

const SEAT_COUNTS = Array.from({ length: MAX_SEATS - FEWEST_SEATS + 1 }, (_, at) =>
  String(FEWEST_SEATS + at),
);

const FATE_WORDS: Record<FateRule | 'usual', string> = {
  usual: "Fates are played, except in StarLancer's own missions, where they are rolled.",
  rolled:
    'Fates are rolled, as in StarLancer: the eject key is refused, and the dice decide what becomes of a pod.',
  played: 'Fates are played: eject, be covered and picked up, and launch again.',
};

/** What is to be flown, and by which rules. Only the host can change them. */
export function GameChoicesPanel({ game: { role, lobby } }: { game: NetworkState }): JSX.Element {
  const app = useApp();
  const tagline = app.state.value.sorties.find(({ name }) => name === lobby.sortie)?.tagline;
  const fate = lobby.fate ?? 'usual';
  return (
    <>
      <h3>{lobby.underWay ? 'Under way' : lobby.campaign ? 'Campaign' : 'Sortie'}</h3>
      <h2>{lobby.title}</h2>
      <p class="tagline">{tagline}</p>
      {role === 'host' && (
        <>
          <div class="choices">
            <Button kind="small" onPress={() => app.show('sorties')}>
              Another sortie
            </Button>
            <Button kind="small" onPress={() => app.showCampaign()}>
              A campaign
            </Button>
          </div>
          <Choice
            label="Seats"
            value={String(lobby.seats)}
            options={SEAT_COUNTS}
            onChange={(seats) => app.link.ask('setUpGame', { seats: Number(seats) })}
          />
          <Choice
            label="Fates"
            value={fate}
            options={['usual', ...FATE_RULES]}
            onChange={(chosen) => app.link.ask('setUpGame', { fate: chosen === 'usual' ? null : chosen })}
          />
        </>
      )}
      <p class="quiet">{FATE_WORDS[fate]}</p>
    </>
  );
}
