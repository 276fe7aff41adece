import type { JSX } from 'preact';
import type { ReadyRoom } from '../../../assets/campaign/squadron-types.ts';
import type { Result } from '../../../assets/campaign/types.ts';
import { ResultText } from '../campaign/parts.tsx';
import { Reading } from '../widgets/fields.tsx';
import { Screen } from '../widgets/menu.tsx';
import { RollCallList, VoyageLine } from './parts.tsx';
import { SquadronLinks } from './ready-room.tsx';

export function EndingScreen({
  save,
  room,
  ending,
}: {
  save: number;
  room: ReadyRoom;
  ending: Result;
}): JSX.Element {
  return (
    <Screen title="The end" class="wide squadron ending" actions={<SquadronLinks save={save} room={room} />}>
      <VoyageLine {...room.voyage} />
      <Reading label="Ending">
        <ResultText result={ending} />
        {room.undone && <p class="quiet">{room.undone}</p>}
      </Reading>
      <RollCallList {...room.lastRollCall} />
    </Screen>
  );
}
