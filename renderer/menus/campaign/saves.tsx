import { Fragment, type JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { CampaignView } from '../../../assets/campaign/types.ts';
import { useApp } from '../../app.ts';
import { BESIDE_TEXT, useShipBackdrop } from '../backdrop.ts';
import { Button } from '../widgets/fields.tsx';
import { Dialog, Screen } from '../widgets/menu.tsx';
import { dateAndTime } from '../words.ts';

function labelOf({ callSign, ending, missions }: CampaignView): string {
  return `${callSign} · ${ending?.headline ?? missions.at(-1)?.title}`;
}

/** Begins, chooses, imports and deletes campaigns. */
export function CampaignSavesScreen(): JSX.Element {
  const app = useApp();
  const { campaign, link } = app;
  const [deleting, setDeleting] = useState<CampaignView | null>(null);
  const busy = useRef(false);
  useShipBackdrop(BESIDE_TEXT);

  /** A second press before the host has answered must not begin a second campaign. */
  const turnTo = async (find: () => number | Promise<number>): Promise<void> => {
    if (busy.current) return;
    busy.current = true;
    try {
      await app.showCampaign(await find());
    } finally {
      busy.current = false;
    }
  };
  const remove = async ({ save }: CampaignView): Promise<void> => {
    setDeleting(null);
    await link.ask('deleteCampaign', save);
    await campaign.open();
    // Back would otherwise lead to this same screen, which stands in while there is no campaign.
    if (!campaign.current) await app.showCampaign();
  };
  return (
    <Screen title="Campaigns" class="campaign-saves">
      <div class="scroll">
        {campaign.listings.value.map(({ name, title, tagline, saves, importable }) => (
          <Fragment key={name}>
            <h3>{title}</h3>
            {tagline && <p class="quiet">{tagline}</p>}
            <Button kind="row" onPress={() => turnTo(() => link.ask('beginCampaign', name))}>
              New campaign<small>saved after each mission</small>
            </Button>
            {saves.map((view) => (
              <div key={view.save} class="line">
                <Button
                  kind="row"
                  first={view === campaign.current}
                  selected={view === campaign.current}
                  onPress={() => turnTo(() => view.save)}
                >
                  {labelOf(view)}
                  <small>
                    {view.record.rank} · {dateAndTime(view.savedAt)}
                  </small>
                </Button>
                <Button kind="small" onPress={() => setDeleting(view)}>
                  Delete
                </Button>
              </div>
            ))}
            {importable.length > 0 && <h3>Import a saved game</h3>}
            {importable.map(({ file, ...game }) => (
              <Button
                key={file}
                kind="row"
                onPress={() => turnTo(() => link.ask('importCampaign', { campaign: name, file }))}
              >
                {game.callSign} · {game.name}
                <small>{file}</small>
              </Button>
            ))}
          </Fragment>
        ))}
      </div>
      {deleting && (
        <Dialog title={`Delete ${labelOf(deleting)}?`}>
          <p>The campaign cannot be brought back. The recordings stay.</p>
          <footer>
            <Button back onPress={() => setDeleting(null)}>
              Keep it
            </Button>
            <Button onPress={() => remove(deleting)}>Delete</Button>
          </footer>
        </Dialog>
      )}
    </Screen>
  );
}
