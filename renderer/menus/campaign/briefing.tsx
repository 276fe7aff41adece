import type { JSX } from 'preact';
import { useApp } from '../../app.ts';
import { BESIDE_TEXT, useShipBackdrop } from '../backdrop.ts';
import { useLobbyMission } from '../network/lobby-mission.ts';
import { ShipChoice, useShipChoice } from '../ship-choice.tsx';
import { Button, Reading } from '../widgets/fields.tsx';
import { Screen } from '../widgets/menu.tsx';
import { CampaignScreen } from './campaign.tsx';
import type { Orders } from './campaign-state.ts';
import { OrdersText, useSpeech } from './parts.tsx';

export function BriefingScreen(): JSX.Element {
  const { current, step } = useApp().campaign;
  const { orders, result } = current?.missions.find((mission) => mission.orders?.step === step) ?? {};
  if (!current || !orders) return <CampaignScreen />;
  return <Briefing save={current.save} orders={orders} wasFlown={Boolean(result)} />;
}

function Briefing({
  save,
  orders,
  wasFlown,
}: {
  save: number;
  orders: Orders;
  wasFlown: boolean;
}): JSX.Element {
  const app = useApp();
  const { title, ships, missiles, step, speech, flownInCopy } = orders;
  const choice = useShipChoice(ships);
  useShipBackdrop(BESIDE_TEXT, choice?.ship.type);
  useSpeech(speech);
  useLobbyMission({ save, step });
  const launch = (ship?: number): void => app.flyCampaign({ save, step }, ship);
  return (
    <Screen
      title="Briefing"
      class="briefing"
      actions={
        <>
          {choice && (
            <Button onPress={() => app.showLoadout({ title, ships, missiles, launch })}>Loadout</Button>
          )}
          <Button kind="primary" first onPress={() => launch(choice?.ship.type)}>
            Launch
          </Button>
        </>
      }
    >
      <Reading label="Orders">
        {wasFlown && (
          <p class="grim">
            {flownInCopy
              ? 'This goes on from here in a copy of the campaign. The one that you have stays as it is.'
              : 'If you come through, the new result takes the place of the last.'}
          </p>
        )}
        <OrdersText {...orders} />
      </Reading>
      {choice && <ShipChoice {...choice} />}
    </Screen>
  );
}
