import { signal } from '@preact/signals';
import type { Button, Input } from '../../sim/actions.ts';
import { REPLIES, tap } from '../../sim/actions.ts';
import type { QuestionSnapshot } from '../../sim/mission/snapshot.ts';
import type { PlayerStatus, ShipStatus } from '../../sim/world/snapshot.ts';
import { Side } from '../../sim/world/types.ts';
import { RADIO_ITEMS } from './controls.ts';
import { lastDevice } from './last-device.ts';

export type RadioControl =
  `radio-${(typeof RADIO_ITEMS)[number] | 'menu' | 'next' | 'previous' | 'choose' | 'back'}`;

/** The page of one ship is named by its slot. */
type PageName = 'top' | 'wing' | 'base' | 'everyone' | 'reply' | number;
/** It leads to another page, or says something. */
type Item = { label: string } & ({ page: PageName } | { says: Button });

export interface RadioPage {
  title: string;
  items: Item[];
}

const COMMANDS: Item[] = [
  { label: 'Attack my target', says: 'attack-my-target' },
  { label: 'Back off', says: 'back-off' },
  { label: 'Help me', says: 'help-me' },
];
const SMALL_TALK: Item[] = [
  { label: "What's your status?", says: 'ask-status' },
  { label: 'Get your act together', says: 'scold' },
  { label: 'Nice work', says: 'praise' },
];
const COVER: Item = { label: 'Cover the pod', says: 'cover-pod' };
const BASE: Item[] = [
  { label: 'Permission to land', says: 'land' },
  { label: 'Request backup', says: 'request-backup' },
  { label: 'Jump the wing', says: 'jump' },
];

export function isRadioControl(control: string): control is RadioControl {
  return control.startsWith('radio-');
}

const nameOf = ({ callsign, name }: ShipStatus): string => callsign || name;

/** The page as things stand, or null once whoever it was for is gone. */
function pageOf(name: PageName, { wing, target }: PlayerStatus): RadioPage | null {
  const flying = wing.filter(({ state }) => state === 'flying');
  const enemy = target?.side === Side.hostile ? target : null;
  if (name === 'top') {
    // Unlike the original's, these keep their numbers when one has nobody to call.
    const items: Item[] = [
      { label: enemy ? `Target: ${nameOf(enemy)}` : 'Target: no enemy', page: enemy?.slot ?? 'top' },
      flying.length > 0 ? { label: 'Wing', page: 'wing' } : { label: 'Wing: nobody', page: 'top' },
      { label: 'Base', page: 'base' },
    ];
    return { title: 'Radio', items };
  }
  if (name === 'base') return { title: 'Base', items: BASE };
  if (name === enemy?.slot) return { title: nameOf(enemy), items: [{ label: 'Taunt', says: 'taunt' }] };
  if (flying.length === 0) return null;
  if (name === 'everyone') return { title: 'The whole wing', items: [...COMMANDS, COVER] };
  if (name === 'wing') {
    const pilots = flying.map((wingman): Item => ({ label: nameOf(wingman), page: wingman.slot }));
    const items: Item[] = [{ label: 'The whole wing', page: 'everyone' }, ...pilots];
    return { title: 'Wing', items: items.slice(0, RADIO_ITEMS.length) };
  }
  const wingman = flying.find(({ slot }) => slot === name);
  return wingman ? { title: nameOf(wingman), items: [...COMMANDS, ...SMALL_TALK, COVER] } : null;
}

function replyPage({ replies }: QuestionSnapshot): RadioPage {
  return { title: 'Reply', items: replies.map((label, place) => ({ label, says: REPLIES[place] })) };
}

/** The pages of things to say. Only what is said in the end reaches the simulation. */
export class RadioMenu {
  /** Null while it is shut. `cursor` is the item that a pad would choose. */
  readonly shown = signal<(RadioPage & { cursor: number }) | null>(null);
  /** What a conversation waits to hear, until the player has picked a reply. */
  readonly question = signal<QuestionSnapshot | null>(null);
  private askedAt: number | undefined;
  /** The way back: the last is the page shown. */
  private path: PageName[] = [];
  private cursor = 0;
  private player: PlayerStatus | null = null;

  constructor(private readonly send: (inputs: Input[]) => void) {}

  /** Null while the player cannot talk, which shuts the menu. */
  follow(player: PlayerStatus | null): void {
    if (player === this.player) return;
    this.player = player;
    this.show();
  }

  /** A new question opens the menu, but not for a pad, whose buttons for it also launch missiles and decoys. */
  followQuestion(question: QuestionSnapshot | undefined): void {
    if (question?.startTick === this.askedAt) return;
    this.askedAt = question?.startTick;
    this.question.value = question ?? null;
    if (question && this.path.length === 0 && lastDevice.value === 'keyboard') this.turnTo(this.opening());
    this.show();
  }

  press(control: RadioControl): void {
    const items = this.shown.value?.items ?? [];
    if (control === 'radio-menu') this.turnTo(this.path.length > 0 ? [] : this.opening());
    else if (control === 'radio-back') this.turnTo(this.path.slice(0, -1));
    else if (control === 'radio-next') this.cursor = (this.cursor + 1) % items.length;
    else if (control === 'radio-previous') this.cursor = (this.cursor + items.length - 1) % items.length;
    else if (control === 'radio-choose') this.choose(items.at(this.cursor));
    else this.choose(items.at(RADIO_ITEMS.findIndex((number) => control === `radio-${number}`)));
    this.show();
  }

  setOpen(open: boolean): void {
    this.turnTo(open ? ['top'] : []);
    this.show();
  }

  private choose(item: Item | undefined): void {
    if (!item) return;
    if ('page' in item) {
      if (item.page !== 'top') this.turnTo([...this.path, item.page]);
      return;
    }
    const page = this.path.at(-1);
    const addressee: Input[] = typeof page === 'number' ? [{ action: 'radio-to', value: page }] : [];
    this.send([...addressee, ...tap(item.says)]);
    if (page === 'reply') this.question.value = null;
    this.turnTo([]);
  }

  private opening(): PageName[] {
    return this.question.value ? ['top', 'reply'] : ['top'];
  }

  /** A question can be answered even in a cutaway. */
  private pageNamed(name: PageName): RadioPage | null {
    const question = this.question.value;
    if (name === 'reply') return question && replyPage(question);
    const page = this.player && pageOf(name, this.player);
    if (name === 'top' && question) page?.items.push({ label: 'Reply', page: 'reply' });
    return page;
  }

  private turnTo(path: PageName[]): void {
    this.path = path;
    this.cursor = 0;
  }

  private show(): void {
    const name = this.path.at(-1);
    const page = name === undefined ? null : this.pageNamed(name);
    if (page) this.cursor = Math.min(this.cursor, page.items.length - 1);
    else this.turnTo([]);
    this.shown.value = page && { ...page, cursor: this.cursor };
  }
}
