import type { JSX } from 'preact';
import type { ReadyRoom } from '../../../assets/campaign/squadron-types.ts';
import { useApp } from '../../app.ts';
import { CampaignScreen } from '../campaign/campaign.tsx';
import type { Briefed } from '../campaign/campaign-state.ts';
import { Paragraphs } from '../campaign/parts.tsx';
import { useLobbyMission } from '../network/lobby-mission.ts';
import { Button, Reading } from '../widgets/fields.tsx';
import { Screen } from '../widgets/menu.tsx';
import { objectiveWords, paragraphsOf } from '../words.ts';
import { Face } from './face.tsx';
import { BriefingMap } from './map.tsx';
import { useShipName, VoyageLine } from './parts.tsx';

export function SquadronBriefingScreen(): JSX.Element {
  const { briefed, current } = useApp().campaign;
  const room = current?.squadron;
  return briefed && room ? <Briefing briefed={briefed} room={room} /> : <CampaignScreen />;
}

function Briefing({ briefed, room }: { briefed: Briefed; room: ReadyRoom }): JSX.Element {
  const app = useApp();
  const shipName = useShipName();
  const { briefing: orders, ...at } = briefed;
  useLobbyMission(at);
  const { title, tagline, briefing, objectives, missiles, hasSpace, map } = orders;
  const { ship, wing } = at.deployment;
  const flyers = room.pilots.flatMap((pilot) => {
    const type = pilot.duty === 'leads' ? ship : wing.find((each) => each.pilot === pilot.id)?.ship;
    return type === undefined ? [] : [{ ...pilot, type }];
  });
  const launch = (): void => app.flyCampaign(at, ship);
  return (
    <Screen
      title="Briefing"
      class="wide squadron"
      actions={
        <>
          {hasSpace && (
            <Button onPress={() => app.showLoadout({ title, ships: [ship], missiles, launch })}>
              Loadout
            </Button>
          )}
          <Button kind="primary" first onPress={launch}>
            Launch
          </Button>
        </>
      }
    >
      <VoyageLine {...room.voyage} />
      <Reading label="Orders">
        <h2>{title}</h2>
        <p class="tagline">{tagline}</p>
        <Paragraphs of={paragraphsOf(briefing)} />
        <ul class="objectives">
          {objectives.map(({ text, kind }) => (
            <li key={text}>{objectiveWords(text, kind)}</li>
          ))}
        </ul>
      </Reading>
      <aside class="plot">
        <BriefingMap marks={map} />
        <ul class="flyers" aria-label="Who flies">
          {flyers.map(({ id, callSign, face, type }) => (
            <li key={id}>
              <Face face={face} />
              <span class="who">
                <b>{callSign}</b>
                {hasSpace && <small>{shipName(type)}</small>}
              </span>
            </li>
          ))}
        </ul>
      </aside>
    </Screen>
  );
}
