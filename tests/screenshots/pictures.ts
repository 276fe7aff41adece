// The pictures in docs/images. A moment is so many ticks after an event of the flight's trace, so
// it stays on its subject when the rules are tuned. A fight's seed is picked by eye, so look again then.

const first =
  (name, fields = {}) =>
  (trace) =>
    trace.find(
      (event) => event.event === name && Object.entries(fields).every(([key, is]) => event[key] === is),
    );

const scoopStage = (stage) => first('order', { order: 'scoop-up', stage });

/** `flags` are those of `mayday simulate`. Each moment is `[event, ticks after it]`. */
export const FLIGHTS = [
  {
    flags: '--sortie skirmish --autopilot --seed 329 --ticks 3000',
    pictures: { dogfight: [first('kill'), 36] },
  },
  {
    flags: '--sortie downed-pilot --seed 1 --ticks 20000',
    pictures: { 'red-cockpit': [first('order', { object: 0, order: 'eject-player' }), 30] },
  },
  { flags: '--sortie escort --seed 1 --eject-at 4', pictures: { ejection: [first('eject-flash'), 45] } },
  { flags: '--sortie drill --seed 1 --eject-at 100 --odds 1,0,0', pictures: { nanny: [scoopStage(4), 10] } },
  {
    flags: '--sortie skirmish --seed 1 --eject-at 100 --odds 0,1,0',
    pictures: { antanov: [scoopStage(4), 50] },
  },
  {
    flags: '--sortie drill --seed 1 --eject-at 100 --odds 0,0,1',
    pictures: { sabre: [first('explosion', { object: 0 }), 340] },
  },
  {
    flags: '--sortie lander --autopilot --seed 1 --ticks 2000',
    pictures: { lander: [first('object-destroyed', { type: 3 }), 24] },
  },
  {
    flags: '--sortie downed-pilot --autopilot --seed 3',
    pictures: {
      'downed-pilot': [first('set-down'), -520],
      'moon-pickup': [first('found'), 380],
    },
  },
];

/** The buttons that lead to each, from a new player's main menu, and what shows once it has loaded. */
export const SCREENS = {
  'ready-room': { buttons: ['Campaign', 'New campaign'], shows: '.pilot-detail canvas.face' },
  briefing: { buttons: ['Campaign', 'New campaign', 'Briefing'], shows: '.flyers canvas.face' },
};
