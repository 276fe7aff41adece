import { signal } from '@preact/signals';
import type { CampaignListing, CampaignMission, CampaignView } from '../../../assets/campaign/types.ts';
import type { Link } from '../../link.ts';

export type Orders = NonNullable<CampaignMission['orders']>;

/** What the campaign's screens show, and the player's place in it. */
export class CampaignState {
  readonly listings = signal<CampaignListing[]>([]);
  private readonly chosen = signal<number | null>(null);
  /** The step whose briefing was last opened. */
  step: number | null = null;

  constructor(private readonly link: Link) {}

  /** The one chosen, or else the one last played. */
  get current(): CampaignView | undefined {
    const saves = this.listings.value.flatMap(({ saves }) => saves);
    return saves.find(({ save }) => save === this.chosen.value) ?? saves.at(0);
  }

  /** Asks the host again, and turns to a saved campaign. */
  async open(save = this.chosen.value): Promise<void> {
    const listings = await this.link.ask('listCampaigns');
    this.step = null;
    this.chosen.value = save;
    this.listings.value = listings;
  }
}
