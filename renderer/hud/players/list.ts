import type { DeathmatchSnapshot } from '../../../sim/mission/deathmatch/snapshot.ts';
import type { SeatSnapshot } from '../../../sim/mission/snapshot.ts';
import { network } from '../../network-state.ts';
import { ownSeat } from '../../own-seat.ts';
import { seatName } from '../../seat-names.ts';
import type { Instrument } from '../instrument.ts';
import type { Pen } from '../pen.ts';
import { minutesAndSeconds } from '../pod/fates.ts';
import { drawSideMark } from '../space/contacts.ts';

const WIDTH = 232;
const ROW_HEIGHT = 15;
const PADDING = 10;
/** From the panel's left edge. Without scores, the last two stand this much farther right. */
const COLUMN = { name: 21, state: 98, delayEnd: 194, score: 28 };
const SLOW_DELAY_MS = 200;
const LAST_SECONDS = 30;

export const SEAT_STATE_WORDS: Record<SeatSnapshot['state'], string> = {
  flying: 'Flying',
  pod: 'In a pod',
  home: 'Home',
  rescued: 'Rescued',
  captured: 'Captured',
  killed: 'Dead',
};

/** Each seat's pilot, state and delay. In a deathmatch it is the scoreboard too, with the leader first. */
export function createPlayerList(): Instrument {
  return {
    draw(pen, { current: { mission } }) {
      const { seats, deathmatch, view } = mission;
      if (!seats) return;
      const { palette, layout } = pen;
      const height = (seats.length + 1) * ROW_HEIGHT + 14;
      const left = layout.right - WIDTH;
      const top = pen.stackAtRight(height) + view.bars * layout.height;
      pen.panel(left, top, WIDTH, height);
      if (deathmatch) drawHeading(pen, deathmatch, left, top + 13);
      else pen.label('Players', left + PADDING, top + 13);
      const rows = deathmatch?.pilots ?? seats.map((_, seat) => ({ seat, score: null }));
      for (const [row, { seat, score }] of rows.entries()) {
        const y = top + 15 + (row + 1) * ROW_HEIGHT;
        if (seat === ownSeat()) pen.box(left, y - 8, WIDTH, ROW_HEIGHT - 1, palette.faint);
        drawPlayer(pen, seat, seats[seat], left, y, score === null ? COLUMN.score : 0);
        if (score === null) continue;
        const style = { size: 12, bold: true, align: 'right', colour: palette.bright } as const;
        pen.text(String(score), layout.right - PADDING, y, style);
      }
    },
  };
}

function drawHeading(pen: Pen, match: DeathmatchSnapshot, left: number, y: number): void {
  const { palette, layout } = pen;
  const { pilots, teamScores, killLimit, secondsLeft, overtime } = match;
  const goal = overtime ? 'Overtime' : `First to ${killLimit}`;
  const ours = pilots.find(({ seat }) => seat === ownSeat())?.team;
  const [us, them] = ours === 0 ? (teamScores ?? []) : (teamScores?.toReversed() ?? []);
  pen.label(goal, left + PADDING, y, { colour: overtime ? palette.caution : palette.dim });
  if (teamScores) {
    const middle = left + WIDTH * 0.57;
    pen.text(String(us), middle - 7, y, { bold: true, align: 'right', colour: palette.friendly });
    pen.text(':', middle, y, { align: 'center' });
    pen.text(String(them), middle + 7, y, { bold: true, colour: palette.hostile });
  }
  const colour = secondsLeft <= LAST_SECONDS ? palette.caution : palette.bright;
  pen.text(minutesAndSeconds(secondsLeft), layout.right - PADDING, y, { bold: true, align: 'right', colour });
}

function drawPlayer(
  pen: Pen,
  seat: number,
  { state, vacant, side }: SeatSnapshot,
  left: number,
  y: number,
  spare: number,
): void {
  const { palette } = pen;
  drawSideMark(pen, side, left + PADDING + 2, y - 1, 2.6);
  const maxWidth = COLUMN.state + spare - COLUMN.name - 4;
  pen.text(seatName(seat, vacant), left + COLUMN.name, y, { size: 12, colour: palette.bright, maxWidth });
  const colour = state === 'pod' ? palette.caution : state === 'killed' ? palette.danger : palette.dim;
  pen.label(SEAT_STATE_WORDS[state], left + COLUMN.state + spare, y, { colour, maxWidth: 44 });
  const { text, poor } = linkOf(seat, vacant);
  pen.text(text, left + COLUMN.delayEnd + spare, y, {
    size: 10,
    align: 'right',
    colour: poor ? palette.caution : palette.dim,
    maxWidth: 48,
  });
}

function linkOf(seat: number, vacant: boolean): { text: string; poor: boolean } {
  const player = network.value?.lobby.players.find((each) => each.seat === seat);
  if (!player) return { text: vacant ? 'Computer' : '', poor: false };
  if (player.presence === 'away') return { text: 'Away', poor: true };
  if (vacant) return { text: 'Computer', poor: false };
  return { text: `${Math.round(player.delayMs)} ms`, poor: player.delayMs > SLOW_DELAY_MS };
}
