// What the name of a glTF node makes of it. `docs/models.md` lists the names.

import { type ShpAttachment, ShpAttachmentKind } from '../formats/shp-types.ts';
import type { Role } from './scene-types.ts';

/** By kind, the names without their underscores. OpenReliant's and `mayday extract`'s are among them. */
const MARKER_NAMES = {
  muzzle: ['muzzle', 'gunmuzzle'],
  engine: ['engine', 'engineglow'],
  rack: ['rack', 'missile'],
  turret: ['turret', 'gun'],
  cargo: ['pod'],
  light: ['light'],
  eye: ['eye'],
  eject: ['ejectpoint'],
  launch: ['launchpoint'],
  dock: ['dockpoint', 'dockingpoint'],
  cases: ['caseejector'],
  /** `mayday extract` gives this name to an attachment of a kind that the game does not know. */
  other: ['attachment'],
  tractor: ['tractorpoint'],
  jumpTrail: ['jumptrail'],
  jumpLight: ['jumplight'],
} as const;
export type MarkerKind = keyof typeof MARKER_NAMES;

const PIECE_NAMES = ['cockpit', 'turret', 'barrel', 'component', 'door'] as const;
/** A `wreck` is what `mayday extract` writes for a destroyed part. */
export type PieceKind = (typeof PIECE_NAMES)[number] | 'hull' | 'wreck';

const MARKER_KINDS = new Map(
  (Object.keys(MARKER_NAMES) as MarkerKind[]).flatMap((kind) =>
    MARKER_NAMES[kind].map((name): [string, MarkerKind] => [name, kind]),
  ),
);
/** Artists give these names to what should be seen, so on a mesh they need a colon and a number to make a marker. */
const EVERYDAY_NAMES = [
  'muzzle',
  'engine',
  'rack',
  'missile',
  'turret',
  'gun',
  'pod',
  'light',
  'eye',
  'attachment',
];
/** The `_2` or `-left` that people tell copies apart by, and all from a dot on, such as Blender's `.001`. */
const COPY_SUFFIX = /([_ -](\d+|l|r|left|right))*\s*(\..*)?$/;
const LONGEST_NAME = 63;

const ATTACHMENT_NAMES = new Map<number, string>(
  Object.entries(ShpAttachmentKind).map(([name, kind]) => [kind, name]),
);

/** What `mayday extract` calls an attachment's node. */
export function nodeNameOf({ kind, id, gunType }: ShpAttachment): string {
  return `${ATTACHMENT_NAMES.get(kind) ?? `attachment${kind}`}:${kind === ShpAttachmentKind.muzzle ? gunType : id}`;
}

export function shortName(name: string): string {
  return name.slice(0, LONGEST_NAME);
}

function wordsOf(name: string): string[] {
  return shortName(name)
    .toLowerCase()
    .split(':')
    .map((word) => word.trim().replace(COPY_SUFFIX, ''));
}

/** `isEmpty` says that the node has neither a mesh nor children. */
export function markerRoleOf(name: string, isEmpty: boolean): Role<MarkerKind> | undefined {
  const [first, ...details] = wordsOf(name);
  const word = first.replace(/[_ -]|\d+$/g, '');
  const kind = MARKER_KINDS.get(word);
  const isScenery =
    !isEmpty && EVERYDAY_NAMES.includes(word) && (!/^\d+$/.test(details[0]) || kind === 'turret');
  return kind && !isScenery ? { kind, details } : undefined;
}

export function pieceRoleOf(name: string): Role<PieceKind> | undefined {
  const [word, ...details] = wordsOf(name);
  const kind = word.endsWith(' dest')
    ? 'wreck'
    : word.endsWith(' cockpit')
      ? 'cockpit'
      : PIECE_NAMES.find((each) => each === word.replace(/\d+$/, ''));
  return kind && { kind, details };
}
