import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../widgets/fields.tsx';

/** The code, to be read out, and the whole invitation, to be copied. */
export function Invitation({ invitations, first }: { invitations: string[]; first: boolean }): JSX.Element {
  const [turns, setTurns] = useState(0);
  const [copied, setCopied] = useState<string | null>(null);
  const invitation = invitations[turns % invitations.length];
  const codeAt = invitation.lastIndexOf('/') + 1;
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(invitation);
    setCopied(invitation);
  };
  return (
    <>
      <h3>Invitation</h3>
      <p class="invitation">
        <span class="quiet">{invitation.slice(0, codeAt)}</span>
        <b>{invitation.slice(codeAt)}</b>
      </p>
      <div class="choices">
        <Button kind="small" label="Copy the invitation" first={first} onPress={copy}>
          {copied === invitation ? 'Copied' : 'Copy'}
        </Button>
        {invitations.length > 1 && (
          <Button kind="small" onPress={() => setTurns(turns + 1)}>
            Another address
          </Button>
        )}
      </div>
    </>
  );
}
