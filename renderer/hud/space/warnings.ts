import type { GameEvent } from '../../../sim/events.ts';
import type { EjectRefusal, PassageRefusal } from '../../../sim/mission/events.ts';
import { fliesPod } from '../../../sim/mission/snapshot.ts';
import type { PlayerWarning, WingCommand } from '../../../sim/world/events.ts';
import type { PlayerStatus, WingmanStatus } from '../../../sim/world/snapshot.ts';
import { LEAST_NOVA_CHARGE } from '../../../sim/world/types.ts';
import { ownSeat } from '../../own-seat.ts';
import type { LoadedFlight } from '../../presenter.ts';
import { FadingLines } from '../fading-lines.ts';
import type { Instrument } from '../instrument.ts';
import { type Pen, TextSize } from '../pen.ts';
import { rangeText } from './contacts.ts';

const ABOVE_RETICLE = 128;
const BELOW_RETICLE = 112;
const CRITICAL_ARMOUR = 0.25;

const WARNING_TEXTS: Partial<Record<PlayerWarning, string>> = {
  'friendly-fire': 'You are hitting a friend',
  'ion-cannon': 'An ion cannon has locked on you',
  'no-lock': 'No lock',
  'no-missiles': 'No missiles left',
  'no-countermeasures': 'No countermeasures left',
  'no-fuel': 'No afterburner fuel',
  'no-rounds': 'No rounds left',
};

const REFUSAL_TEXTS: Record<EjectRefusal, string> = {
  'mission-over': 'No need to eject: the sortie is over',
  // A pilot who is out already has no display, so this is seen only in a disrupted ship.
  'not-flying': 'Cannot eject until the power is back',
  multiplayer: 'No ejecting: the host has chosen rolled fates',
  kamov: 'The Kamov has no pod',
  'no-cockpit': 'This ship has no pod',
  disabled: 'Ejection is locked out',
};

const PASSAGE_TEXTS: Record<PassageRefusal, string> = {
  'no-jump': 'No jump is plotted',
  'no-carrier': 'No carrier to land on',
  'not-cleared': 'Landing refused: the sortie is not over',
  busy: 'Not while the ship is out of your hands',
};

/** The radio may be too busy for a reply, so the display always gives one. */
const WING_TEXTS: Record<WingCommand, { obeyed: string; refused: string }> = {
  'attack-my-target': { obeyed: 'attacking your target', refused: 'no enemy targeted' },
  'back-off': { obeyed: 'backing off', refused: 'cannot back off now' },
  'help-me': { obeyed: 'coming to help', refused: 'nobody is attacking you' },
  'cover-pod': { obeyed: 'covering the pod', refused: 'no pod to cover' },
};

/** The dangers of the moment above the reticle, the eject marker over all, and passing news below it. */
export function createWarnings(flight: LoadedFlight): Instrument {
  const notices = new FadingLines(2);
  return {
    present(event, { current }) {
      // The kill feed tells of a deathmatch's kills, and among other players a call to the wing is a ping.
      const { deathmatch, seats } = current.mission;
      const wing = current.space?.player?.wing ?? [];
      if (event.event === 'kill' ? deathmatch : event.event === 'wing-command' && seats && wing.length === 0)
        return;
      const text = noticeFor(event, wing, flight);
      if (text) notices.add(text, event.tick);
    },
    draw(pen, { current, tick }) {
      const player = current.space?.player;
      if (!player) return;
      const { centreX, centreY } = pen.layout;
      if (current.mission.ejectMarker) drawEjectMarker(pen, tick, flight.keyLabel('eject'));
      else if (!fliesPod(current.mission)) drawDangers(pen, tick, player, flight);
      notices.each(tick, (text, alpha, row) => {
        const style = { align: 'center', size: 12, colour: pen.palette.bright, shadow: true } as const;
        pen.faded(alpha, () => pen.label(text, centreX, centreY + BELOW_RETICLE - row * 16, style));
      });
    },
  };
}

function noticeFor(
  event: GameEvent,
  wing: readonly WingmanStatus[],
  { catalogue, shipNames }: LoadedFlight,
): string | undefined {
  switch (event.event) {
    case 'warning':
      return WARNING_TEXTS[event.warning];
    case 'eject-refused':
      return REFUSAL_TEXTS[event.reason];
    case 'passage-refused':
      return PASSAGE_TEXTS[event.reason];
    case 'ping':
      return event.from === ownSeat() ? 'Ping sent' : undefined;
    case 'checkpoint':
      return `Checkpoint: ${event.label}`;
    case 'sent-home':
      return 'You destroyed a friend: return to base';
    case 'backup-requested':
      return event.granted ? 'Backup is on its way' : 'No backup to be had';
    case 'wing-command':
      if (!wing.some(({ state }) => state === 'flying')) return 'No wingman to answer';
      return `${wing.find(({ slot }) => slot === event.to)?.callsign || 'Wing'}: ${WING_TEXTS[event.command][event.obeyed.length > 0 ? 'obeyed' : 'refused']}`;
    case 'kill':
      return `${event.typeName ?? shipNames?.[event.type] ?? catalogue.ships[event.type]?.name ?? 'Target'} destroyed`;
    default:
      return undefined;
  }
}

function drawDangers(pen: Pen, tick: number, player: PlayerStatus, flight: LoadedFlight): void {
  const { palette, layout } = pen;
  const dangers: { text: string; colour: string; lit: boolean }[] = [];
  if (player.incomingMissile) {
    const text = `Missile ${rangeText(player.incomingMissile.distance)}  ·  ${flight.keyLabel('countermeasure')} to decoy`;
    dangers.push({ text, colour: palette.danger, lit: pen.lit(tick, 50) });
  } else if (player.enemyLock) {
    dangers.push({ text: 'Enemy lock', colour: palette.caution, lit: pen.lit(tick) });
  }
  if (player.inboundTorpedoes) {
    const { count, distance } = player.inboundTorpedoes;
    const text = `${count > 1 ? `${count} torpedoes` : 'Torpedo'} ${rangeText(distance)}  ·  ${flight.keyLabel('target-torpedo')} to target`;
    dangers.push({ text, colour: palette.caution, lit: pen.lit(tick) });
  }
  if (player.novaCharge) {
    const ready = player.novaCharge >= LEAST_NOVA_CHARGE;
    const text = `Nova ${Math.floor(100 * player.novaCharge)}%  ·  ${ready ? 'let go to fire' : 'keep holding'}`;
    dangers.push({ text, colour: ready ? palette.bright : palette.dim, lit: true });
  }
  if (Math.min(...player.armour) < CRITICAL_ARMOUR)
    dangers.push({ text: 'Armour critical', colour: palette.danger, lit: true });
  dangers.forEach(({ text, colour, lit }, row) => {
    const y = layout.centreY - ABOVE_RETICLE - row * 26;
    const style = { size: TextSize.body, bold: true, align: 'center', colour } as const;
    const reach = pen.measure(text.toUpperCase(), style) / 2 + 14;
    pen.box(layout.centreX - reach, y - 11, 2 * reach, 22, palette.glass);
    pen.faded(lit ? 1 : 0.5, () => {
      for (const edge of [-reach, reach - 3]) pen.box(layout.centreX + edge, y - 11, 3, 22, colour);
      pen.label(text, layout.centreX, y + 1, style);
    });
  });
}

/** It flashes between solid and outline, so that the key can be read throughout. */
function drawEjectMarker(pen: Pen, tick: number, key: string): void {
  const { palette, layout } = pen;
  const x = layout.centreX;
  const y = layout.centreY - ABOVE_RETICLE;
  const lit = pen.lit(tick);
  const plate = [x - 104, y, x - 88, y - 22, x + 88, y - 22, x + 104, y, x + 88, y + 22, x - 88, y + 22];
  const ink = lit ? palette.bright : palette.danger;
  if (lit) pen.sprite('eject', x, y - 48);
  pen.shape(plate, lit ? palette.danger : palette.shadow);
  pen.outline(plate, ink, 2);
  pen.text('EJECT', x, y + 2, { size: 30, bold: true, align: 'center', colour: ink });
  for (const side of [-70, 70]) {
    for (const rise of [-10, 1])
      pen.line([x + side - 9, y + rise + 9, x + side, y + rise, x + side + 9, y + rise + 9], ink, 3);
  }
  pen.text(`Press ${key}`, x, y + 38, {
    size: TextSize.figure,
    bold: true,
    align: 'center',
    colour: palette.bright,
    shadow: true,
  });
}
