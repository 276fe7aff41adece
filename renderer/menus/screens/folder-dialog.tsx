import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { FolderListing } from '../../../electron/protocol.ts';
import { useApp } from '../../app.ts';
import { Button } from '../widgets/fields.tsx';
import { Dialog } from '../widgets/menu.tsx';

/** The browser's picker, with folders that the host lists. */
export function FolderDialog({ done }: { done(path: string | null): unknown }): JSX.Element | null {
  const { link } = useApp();
  const [listing, setListing] = useState<FolderListing | null>(null);
  const [typed, setTyped] = useState<string | null>(null);
  useEffect(() => void link.ask('listFolder', null).then(setListing), [link]);
  if (!listing) return null;

  const enter = async (folder: string): Promise<void> => {
    setListing(await link.ask('listFolder', folder));
    setTyped(null);
  };
  const { parent, entries } = listing;
  // Windows' "Copy as path" wraps a path in quotes.
  const path = typed?.trim().replace(/^"(.*)"$/, '$1') ?? listing.path;
  return (
    <Dialog key={listing.path} title="Where is StarLancer?">
      <input
        type="text"
        aria-label="Path"
        value={typed ?? listing.path}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key === 'Enter') void enter(path);
        }}
      />
      <nav class="scroll folders">
        {parent !== null && (
          <Button kind="row" first onPress={() => enter(parent)}>
            Up one folder
          </Button>
        )}
        {entries.map(({ name, path: entry, kind }) => (
          <Button key={name} kind="row" onPress={() => (kind === 'folder' ? enter(entry) : done(entry))}>
            {kind === 'folder' ? `${name}/` : name}
          </Button>
        ))}
      </nav>
      <footer>
        <Button back onPress={() => done(null)}>
          Cancel
        </Button>
        <Button kind="primary" onPress={() => done(path)}>
          Look here
        </Button>
      </footer>
    </Dialog>
  );
}
