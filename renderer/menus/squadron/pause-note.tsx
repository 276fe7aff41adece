import type { JSX } from 'preact';
import { useApp } from '../../app.ts';

/** Says what leaving a squadron's mission, or going back in it, would undo. */
export function SquadronPauseNote(): JSX.Element | null {
  const { info, frames, mission } = useApp().runner;
  if (!info?.campaign?.deployment) return null;
  const wing = frames?.frame.current.space?.player?.wing ?? [];
  const dead = wing.filter(({ state, pilot }) => state === 'lost' && (pilot ?? 'dead') === 'dead');
  const names = new Intl.ListFormat('en').format(dead.map(({ callsign }) => callsign));
  const leaving = mission.value?.outcome
    ? 'It counts, even if you leave now.'
    : 'If you leave, it is flown again from the start.';
  return (
    <p class={`pause-note ${names ? 'grim' : 'quiet'}`}>
      {leaving}
      {names && ` You have lost ${names}. A death that is undone stays on the campaign's record.`}
    </p>
  );
}
