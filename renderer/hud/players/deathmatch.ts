import type { GameEvent } from '../../../sim/events.ts';
import type { MissionSnapshot } from '../../../sim/mission/snapshot.ts';
import { ownSeat } from '../../own-seat.ts';
import type { LoadedFlight } from '../../presenter.ts';
import { pilotInSlot } from '../../seat-names.ts';
import { FadingLines } from '../fading-lines.ts';
import type { Instrument } from '../instrument.ts';
import { type Pen, TextSize } from '../pen.ts';
import { drawRacePanel, RACE_PANEL } from '../pod/race.ts';

const FEED = { lines: 4, rowHeight: 15, width: 232, ticks: 600 };
const LOSS_WORDS = { ship: 'shot down', pilot: 'killed', pod: 'shot the pod of' };
const OWN_LOSS_WORDS = { ship: 'shot you down', pilot: 'killed you', pod: 'shot your pod' };

/** Who has just scored, under the scoreboard. */
export function createKillFeed(): Instrument {
  const feed = new FadingLines(FEED.lines, FEED.ticks);
  return {
    present(event, { current }) {
      const news = newsOf(event, current.mission);
      if (news) feed.add(news, event.tick);
    },
    draw(pen, { current: { mission }, tick }) {
      if (!mission.deathmatch) return;
      const { layout, palette } = pen;
      const top = pen.stackAtRight(FEED.lines * FEED.rowHeight) + mission.view.bars * layout.height;
      const style = {
        size: 12,
        align: 'right',
        colour: palette.bright,
        shadow: true,
        maxWidth: FEED.width,
      } as const;
      feed.each(tick, (text, alpha, row) =>
        pen.faded(alpha, () => pen.text(text, layout.right, top + (row + 0.5) * FEED.rowHeight, style)),
      );
    },
  };
}

function newsOf(event: GameEvent, mission: MissionSnapshot): string | undefined {
  if (event.event === 'pod-fetched') return `${pilotInSlot(mission, event.object)} got away`;
  if (event.event !== 'scored') return undefined;
  const [by, victim] = [event.by, event.victim].map((seat) => pilotInSlot(mission, seat));
  const { loss } = event;
  const done = event.victim === ownSeat() ? OWN_LOSS_WORDS[loss] : `${LOSS_WORDS[loss]} ${victim}`;
  const deed = `${by} ${event.by !== event.victim ? done : loss === 'ship' ? 'lost a ship' : 'died'}`;
  return `${deed}  ${event.kills > 0 ? '+' : ''}${event.kills}`;
}

/** The seconds until the pilot's pod is fetched, or until their ship is forfeit. */
export function createCountdown({ keyLabel }: LoadedFlight): Instrument {
  return {
    draw(pen, { current }) {
      const { fetchedIn, forfeitIn } = current.mission.deathmatch ?? {};
      const { friendly, danger } = pen.palette;
      if (fetchedIn !== undefined)
        drawNotice(
          pen,
          `Fetched in ${fetchedIn}`,
          `Steer, and hold ${keyLabel('accelerate')} to dodge`,
          friendly,
        );
      else if (forfeitIn !== undefined)
        drawNotice(pen, 'Return to the arena', `Your ship is forfeit in ${forfeitIn}`, danger);
    },
  };
}

function drawNotice(pen: Pen, title: string, line: string, colour: string): void {
  const { centreX } = pen.layout;
  const [, top] = drawRacePanel(pen, 2, colour);
  pen.text(title, centreX, top, { size: TextSize.figure, bold: true, align: 'center', colour });
  pen.text(line, centreX, top + RACE_PANEL.rowHeight, { align: 'center', colour: pen.palette.bright });
}
