import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useApp } from '../../app.ts';
import { Button } from '../widgets/fields.tsx';

/** Looks only when asked, since looking in Documents or Desktop raises macOS's privacy prompts. */
export function InstallSearch({ choose }: { choose(path: string): void }): JSX.Element {
  const app = useApp();
  const [found, setFound] = useState<string[] | null>(null);
  const [searching, setSearching] = useState(false);
  const others = found?.filter((path) => path !== app.state.value.gameDir);

  const search = async (): Promise<void> => {
    if (searching) return;
    setSearching(true);
    setFound(await app.link.ask('findInstalls').finally(() => setSearching(false)));
  };
  const outcome = (): string => {
    if (searching) return 'looking…';
    if (!others) return 'in the usual places on this computer';
    if (others.length > 0) return `found ${others.length}`;
    return found?.length ? 'found only the one in use' : 'none is in the usual places';
  };

  return (
    <>
      <Button kind="row" onPress={search}>
        Search for StarLancer<small aria-live="polite">{outcome()}</small>
      </Button>
      {others?.map((path) => (
        <Button key={path} kind="row" onPress={() => choose(path)}>
          Use the StarLancer we found<small>{path}</small>
        </Button>
      ))}
    </>
  );
}
