// Every `!Type:Field` of the language.

/** `Push` reads these. */
export const READABLE_FIELDS = [
  'selected',
  'owner',
  'Event',
  'Event:Object',
  'Event:Target',
  'Event:Actor',
  'Event:Position',
  'Player:Position',
  'Player:Facing',
  'Effect:Position',
  'Effect:TargetPosition',
  'Map',
  'Map:Occupant',
  'Map:Solid',
] as const;

/** `Store` writes these. */
export const WRITABLE_FIELDS = ['selected', 'Map', 'Effect:Position', 'Effect:TargetPosition'] as const;

/** `Push #` names these, as the arguments of operations. */
export const ARGUMENT_NAMES = [
  'Event:Object',
  'Event:Target',
  'Event:Position',
  'Effect:Position',
  'Effect:TargetPosition',
  'Anim:Position',
  'Anim:TargetPosition',
  'Anim:Facing',
  'Anim:Delay',
  'Anim:CompletionEventID',
  'Anim:Target',
  'Sound:Position',
  'Wait:WaitEventID',
  'Hit:Target',
  'Hit:Type',
  'Hit:Strength',
  'Area:Position',
  'Area:Radius',
  'Area:Octants',
  'Area:IncludeOrigin',
  'Area:EventID',
] as const;

export type ReadableField = (typeof READABLE_FIELDS)[number];
export type WritableField = (typeof WRITABLE_FIELDS)[number];
export type ArgumentName = (typeof ARGUMENT_NAMES)[number];
