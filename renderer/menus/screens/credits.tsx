import type { JSX } from 'preact';
import { BESIDE_TEXT, useShipBackdrop } from '../backdrop.ts';
import { Reading } from '../widgets/fields.tsx';
import { Screen } from '../widgets/menu.tsx';

const CREDITS: Record<string, string> = {
  Mayday:
    'The code, ships, sounds and words were made for this game by AI models, and are free under the MIT licence. The voices are synthesised with RHVoice and Flite, from Carnegie Mellon University’s ARCTIC recordings.',
  StarLancer:
    'Warthog and Digital Anvil made it, and Microsoft published it in 2000. Mayday is not affiliated with them, and holds none of their data.',
  'Formats and rules':
    'OpenReliant and Starlancer-OSS worked them out and published them. Mayday could not read an install without their notes.',
  'The surface':
    "Flight follows David Braben's Lander, as Mark Moxon has documented it. Scripted weapons follow the design of Ecliptic, with Bob Nystrom's account of shadow casting. Search teams follow the manual of OpenTS.",
  'Built with':
    'Electron, Babylon.js, Howler, Preact, 7-Zip and the Oxanium typeface, among others. Their licences are in THIRD-PARTY.md, which comes with the game.',
};

export function CreditsScreen(): JSX.Element {
  useShipBackdrop(BESIDE_TEXT);
  return (
    <Screen title="Credits" class="credits">
      <Reading label="Credits">
        {Object.entries(CREDITS).map(([heading, text]) => (
          <section key={heading}>
            <h3>{heading}</h3>
            <p>{text}</p>
          </section>
        ))}
      </Reading>
    </Screen>
  );
}
