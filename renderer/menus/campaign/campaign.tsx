import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CampaignView } from '../../../assets/campaign/types.ts';
import { useApp } from '../../app.ts';
import { BESIDE_TEXT, useShipBackdrop } from '../backdrop.ts';
import { focusPrimary } from '../navigation.ts';
import { EndingScreen } from '../squadron/ending.tsx';
import { ReadyRoomScreen } from '../squadron/ready-room.tsx';
import { Button, Figures, Reading } from '../widgets/fields.tsx';
import { Screen } from '../widgets/menu.tsx';
import { Honours, OrdersText, RecordCard, ResultText, useSpeech } from './parts.tsx';
import { CampaignSavesScreen } from './saves.tsx';

export function CampaignScreen(): JSX.Element {
  const view = useApp().campaign.current;
  if (!view) return <CampaignSavesScreen />;
  const { save, savedAt, squadron, ending } = view;
  // Its rows are another campaign's, or one more, once it has been saved again.
  const key = `${save} ${savedAt}`;
  if (!squadron) return <Missions key={key} view={view} />;
  if (ending) return <EndingScreen key={key} save={save} room={squadron} ending={ending} />;
  return <ReadyRoomScreen key={key} save={save} room={squadron} />;
}

/** A squadron's missions so far, which are only to be read. */
export function CampaignLogScreen(): JSX.Element {
  const view = useApp().campaign.current;
  if (!view) return <CampaignSavesScreen />;
  return (
    <Missions view={{ ...view, missions: view.missions.filter(({ result }) => result), ending: null }} />
  );
}

/** The missions flown so far, and then the next one or the campaign's ending. */
function Missions({ view }: { view: CampaignView }): JSX.Element {
  const app = useApp();
  const { missions, ending, callSign, record } = view;
  const rows = [
    ...missions.map(({ title, result }) => ({ title, tag: result?.headline ?? 'Next', tone: result?.tone })),
    ...(ending ? [{ title: 'The end', tag: ending.headline, tone: ending.tone }] : []),
  ];
  const briefed = missions.findIndex(({ orders }) => orders !== null && orders.step === app.campaign.step);
  const [row, setRow] = useState(briefed < 0 ? rows.length - 1 : briefed);
  const { result, orders } = missions.at(row) ?? {};
  const shownEnding = row === missions.length ? ending : null;
  useShipBackdrop(BESIDE_TEXT);
  useSpeech(shownEnding?.speech);

  const brief = (step: number | undefined): void => {
    if (step === undefined) return;
    app.campaign.step = step;
    app.show('briefing');
  };
  return (
    <Screen
      title={view.squadron ? 'Log' : 'Campaign'}
      class="campaign"
      actions={
        <>
          {!view.squadron && <Button onPress={() => app.show('campaign-saves')}>Saved campaigns</Button>}
          {orders && (
            <Button kind="primary" onPress={() => brief(orders.step)}>
              {result ? 'Fly it again' : 'Briefing'}
            </Button>
          )}
        </>
      }
    >
      <nav class="scroll timeline">
        {[...rows.entries()].map(([index, { title, tag, tone = '' }]) => (
          <div key={index} class={tone}>
            <Button
              kind="row"
              first={index === row}
              selected={index === row}
              onFocus={() => setRow(index)}
              onPress={() => {
                setRow(index);
                // A click on a flown mission is to read of it.
                if (!missions.at(index)?.result) brief(missions.at(index)?.orders?.step);
                else focusPrimary();
              }}
            >
              {title}
              <small>{tag}</small>
            </Button>
          </div>
        ))}
      </nav>
      <Reading key={row} label="Mission">
        {shownEnding && <ResultText result={shownEnding} />}
        {orders && !result && <OrdersText {...orders} news={[]} />}
        {result && (
          <>
            <ResultText result={result} />
            <Honours result={result} />
            <Figures figures={{ Kills: result.kills }} />
            {!orders && !view.squadron && (
              <p class="quiet">It was flown before the import, so it cannot be flown again.</p>
            )}
          </>
        )}
      </Reading>
      <RecordCard callSign={callSign} record={record} />
    </Screen>
  );
}
