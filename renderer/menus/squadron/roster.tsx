import type { JSX } from 'preact';
import type { PilotCard } from '../../../assets/campaign/squadron-types.ts';
import type { Deployment } from '../../../sim/campaign/types.ts';
import { Button, Figures, Meter } from '../widgets/fields.tsx';
import { Face } from './face.tsx';
import { StandingText, useShipName } from './parts.tsx';

interface RosterProps {
  pilots: PilotCard[];
  deployment: Deployment;
  look(pilot: PilotCard): void;
  toggle(pilot: PilotCard): void;
  /** 0 is the leader's place. */
  changeShip(place: number): void;
}

/** A row for each pilot. Those who fly have their ship at the end of it. */
export function Roster({ pilots, deployment, look, toggle, changeShip }: RosterProps): JSX.Element {
  const shipName = useShipName();
  const flyers = [
    { pilot: pilots.find(({ duty }) => duty === 'leads')?.id, ship: deployment.ship },
    ...deployment.wing,
  ];
  return (
    <div class="scroll roster">
      <div class="heads" aria-hidden="true">
        {['Pilot', 'Skill', 'Fatigue', 'Wounds', 'Kills', 'Flies'].map((head) => (
          <span key={head}>{head}</span>
        ))}
      </div>
      {pilots.map((pilot) => {
        const { id, callSign, face, standing, duty, meters, wounds, kills } = pilot;
        const place = flyers.findIndex((each) => each.pilot === id);
        const isAboard = duty !== 'gone';
        return (
          <div key={id} class={`pilot ${duty}`}>
            <Button
              kind="row"
              label={`${callSign}: ${standing.text}`}
              selected={place >= 0}
              onFocus={() => look(pilot)}
              onHover={() => look(pilot)}
              onPress={() => toggle(pilot)}
            >
              <Face face={face} />
              <span class="who">
                <b>{callSign}</b>
                <small>
                  <StandingText of={standing} />
                </small>
              </span>
              <span>{isAboard && meters && <SkillMeter {...meters} />}</span>
              <span class="against">
                {isAboard && meters && <Meter label="Fatigue" share={meters.fatigue} />}
              </span>
              <span class="bad">{isAboard && '+'.repeat(wounds)}</span>
              <span>{kills}</span>
            </Button>
            {place >= 0 && (
              <Button
                kind="small"
                label={`${callSign}'s ship: ${shipName(flyers[place].ship)}`}
                onFocus={() => look(pilot)}
                onPress={() => changeShip(place)}
              >
                {shipName(flyers[place].ship)}
              </Button>
            )}
          </div>
        );
      })}
    </div>
  );
}

/** The part that fatigue and wounds take away is drawn faintly. */
function SkillMeter({ skill, form }: { skill: number; form: number }): JSX.Element {
  return (
    <span class="skill">
      <Meter label="Skill" share={skill} />
      <Meter label="Skill today" share={form} />
    </span>
  );
}

export function PilotDetail({ pilot }: { pilot: PilotCard }): JSX.Element {
  const { callSign, name, about, face, standing, duty, remark, sorties, kills } = pilot;
  return (
    <aside class={`pilot-detail ${duty}`} aria-label="Pilot">
      <Face face={face} />
      <h2>{callSign}</h2>
      {name && <p class="tagline">{name}</p>}
      {about && <p class="quiet">{about}</p>}
      {remark ? <blockquote>“{remark}”</blockquote> : <StandingText of={standing} />}
      <Figures figures={{ Sorties: sorties, Kills: kills }} />
    </aside>
  );
}
