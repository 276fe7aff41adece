import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ReadyRoom } from '../../../assets/campaign/squadron-types.ts';
import type { Deployment } from '../../../sim/campaign/types.ts';
import { useApp } from '../../app.ts';
import { BESIDE_TEXT, useShipBackdrop } from '../backdrop.ts';
import { Button } from '../widgets/fields.tsx';
import { Screen } from '../widgets/menu.tsx';
import { withNextShip, withPilotToggled } from './deploying.ts';
import { Gauges, StandingText, useShipName, VoyageLine } from './parts.tsx';
import { PilotDetail, Roster } from './roster.tsx';

/** Where the player picks the next mission, who flies it and in what. */
export function ReadyRoomScreen({ save, room }: { save: number; room: ReadyRoom }): JSX.Element {
  const app = useApp();
  const { pilots, tasks, step, undone } = room;
  const [deployment, setDeployment] = useState<Deployment>(
    app.campaign.briefed?.deployment ?? room.brokenOff ?? tasks[0].usual,
  );
  const [shown, setShown] = useState(pilots.find(({ remark }) => remark) ?? pilots[0]);
  const task = tasks.find(({ usual }) => usual.rescue === deployment.rescue) ?? tasks[0];
  const places = Math.min(task.wingmen, task.hangar.length - 1);
  useShipBackdrop(BESIDE_TEXT, deployment.ship);

  const brief = async (): Promise<void> => {
    await app.campaign.brief({ save, step, deployment });
    if (app.screens.value.at(-1) === 'campaign') app.show('squadron-briefing');
  };
  return (
    <Screen
      title="Ready room"
      class="wide squadron ready-room"
      actions={
        <>
          <SquadronLinks save={save} room={room} />
          <Button kind="primary" first onPress={brief}>
            Briefing
          </Button>
          <span class="advice">
            {places > 0
              ? `${deployment.wing.length} of ${places} wingmen. Pick a pilot to fly or rest, or a ship to change it.`
              : 'You fly this one alone.'}
          </span>
        </>
      }
    >
      <VoyageLine {...room.voyage} />
      <nav class="scroll">
        <h3>Fly next</h3>
        {tasks.map((each) => (
          <Button
            key={each.title}
            kind="row"
            selected={each === task}
            onPress={() => each !== task && setDeployment(each.usual)}
          >
            {each.title}
            <small>
              <StandingText of={each.note} />
            </small>
          </Button>
        ))}
        {tasks.length > 1 && <p class="quiet">Nobody rests during a rescue, and the war does not wait.</p>}
        <h3>The war</h3>
        <Gauges gauges={room.gauges} />
        <h3>Airframes</h3>
        <Airframes types={room.airframes} />
        {undone && <p class="grim">{undone}</p>}
      </nav>
      <Roster
        {...{ pilots, deployment }}
        look={setShown}
        toggle={({ id, duty }) => duty === 'fit' && setDeployment(withPilotToggled(task, deployment, id))}
        changeShip={(place) => setDeployment(withNextShip(task, deployment, place))}
      />
      <PilotDetail pilot={shown} />
    </Screen>
  );
}

function Airframes({ types }: { types: number[] }): JSX.Element {
  const shipName = useShipName();
  const counts = [...new Set(types)].map(
    (type) => `${types.filter((each) => each === type).length} ${shipName(type)}`,
  );
  return <p>{counts.join(', ')}</p>;
}

/** What the ready room and the ending both offer. */
export function SquadronLinks({
  save,
  room: { step, retry },
}: {
  save: number;
  room: ReadyRoom;
}): JSX.Element {
  const app = useApp();
  return (
    <>
      <Button onPress={() => app.show('campaign-saves')}>Saved campaigns</Button>
      {step > 0 && <Button onPress={() => app.show('campaign-log')}>Log</Button>}
      {retry && (
        <Button onPress={() => app.flyCampaign({ save, step: step - 1, deployment: retry.deployment })}>
          Undo {retry.callSign}'s death
        </Button>
      )}
    </>
  );
}
