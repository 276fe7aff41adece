import { signal } from '@preact/signals';
import type { SquadronBriefing } from '../../../assets/campaign/squadron-types.ts';
import type {
  CampaignListing,
  CampaignMission,
  CampaignStep,
  CampaignView,
} from '../../../assets/campaign/types.ts';
import type { Link } from '../../link.ts';

export type Orders = NonNullable<CampaignMission['orders']>;
export type Briefed = Required<CampaignStep> & { briefing: SquadronBriefing };

/** What the campaign's screens show, and the player's place in it. */
export class CampaignState {
  readonly listings = signal<CampaignListing[]>([]);
  private readonly chosen = signal<number | null>(null);
  /** The step whose briefing was last opened. */
  step: number | null = null;
  /** The same for a squadron, with who was picked to fly. */
  briefed: Briefed | null = null;

  constructor(private readonly link: Link) {}

  /** The one chosen, or else the one last played. */
  get current(): CampaignView | undefined {
    const saves = this.listings.value
      .flatMap(({ saves }) => saves)
      .sort((a, b) => b.savedAt.localeCompare(a.savedAt));
    return saves.find(({ save }) => save === this.chosen.value) ?? saves.at(0);
  }

  /** Asks the host again, and turns to a saved campaign. */
  async open(save = this.chosen.value): Promise<void> {
    const listings = await this.link.ask('listCampaigns');
    this.step = this.briefed = null;
    this.chosen.value = save;
    this.listings.value = listings;
  }

  async brief(at: Required<CampaignStep>): Promise<void> {
    this.briefed = { ...at, briefing: await this.link.ask('briefCampaign', at) };
  }
}
