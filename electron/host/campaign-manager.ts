import { z } from 'zod';
import { campaignsIn } from '../../assets/campaign/campaigns.ts';
import type {
  Campaign,
  CampaignDebriefing,
  CampaignListing,
  CampaignStep,
} from '../../assets/campaign/types.ts';
import type { Library } from '../../assets/library/library.ts';
import { isCampaignEnd } from '../../sim/campaign/types.ts';
import type { Report } from '../../sim/types.ts';
import type { RunStart } from '../protocol.ts';
import { assignedChoices } from './campaign-flight.ts';
import { type CampaignSave, freeSaveId, withoutSave, withSave } from './campaign-saves.ts';
import { isFlownInCopy, viewOf } from './campaign-view.ts';
import { firstIssue } from './explain.ts';
import type { RunChoices } from './launch.ts';
import { currentPilot } from './pilots.ts';
import type { Profile } from './profile.ts';
import type { RunManager } from './run-manager.ts';

/** Begins, shows and flies the player's campaigns with one library, and saves each as its missions end. */
export class CampaignManager {
  readonly offered: readonly Campaign[];

  constructor(
    private readonly library: Library,
    private readonly profile: Profile,
    private readonly runs: RunManager,
  ) {
    this.offered = campaignsIn(library);
  }

  list(): CampaignListing[] {
    return this.offered.map((campaign) => {
      const { name, title, importer } = campaign;
      const words = campaign.readWords();
      const saves = this.savesOf(campaign).map((save) => viewOf(campaign, words, save));
      return { name, title, saves, importable: importer?.list() ?? [] };
    });
  }

  /** This and `import` give the new save's ID. */
  begin(name: string): number {
    const { callSign } = currentPilot(this.profile.roster.value);
    return this.add(name, callSign, this.named(name).rules.begin(callSign));
  }

  import(name: string, file: string): number {
    const imported = this.named(name).importer?.read(file);
    if (!imported) throw new Error('That campaign has no saved games to import.');
    return this.add(name, imported.callSign, imported.progress);
  }

  delete(id: number): void {
    this.profile.campaigns.save(withoutSave(this.profile.campaigns.value, id));
  }

  fly({ save: id, step }: CampaignStep, ship: number | undefined, flags: Partial<RunChoices>): RunStart {
    const { campaigns, settings } = this.profile;
    const saved = this.offered.flatMap((each) => this.savesOf(each)).find((each) => each.id === id);
    if (!saved) throw new Error('There is no such saved campaign.');
    const { rules, readWords } = this.named(saved.campaign);
    const progress = saved.steps.at(step);
    const assignment = progress !== undefined && rules.next(progress);
    if (!assignment || isCampaignEnd(assignment)) throw new Error('The campaign has no such mission to fly.');

    const copied = isFlownInCopy(saved, step);
    const upToHere = {
      ...saved,
      id: copied ? freeSaveId(campaigns.value) : id,
      steps: saved.steps.slice(0, step + 1),
    };
    const words = readWords();
    const settle = (report: Report): CampaignDebriefing => {
      const after = rules.after(progress, report);
      if (after === null) return { result: null, record: words.record(progress), ending: null };
      campaigns.save(withSave(campaigns.value, { ...upToHere, steps: [...upToHere.steps, after] }));
      return {
        result: words.results(after).at(-1) ?? null,
        record: words.record(after),
        ending: words.ending(after),
      };
    };
    const start = this.runs.fly(
      this.library,
      assignment.sortie,
      { ...flags, ...assignedChoices(this.library, assignment, ship, settings.value.loadouts) },
      { title: words.briefing(progress).title, at: { save: upToHere.id, step }, settle },
    );
    // Only now, so that a mission which cannot be loaded leaves no copy behind.
    if (copied) campaigns.save(withSave(campaigns.value, upToHere));
    return start;
  }

  private named(name: string): Campaign {
    const campaign = this.offered.find((each) => each.name === name);
    if (!campaign) throw new Error('The game data in use has no such campaign.');
    return campaign;
  }

  /** One that the campaign cannot read is left out with a warning, and stays in the file. */
  private savesOf({ name, rules }: Campaign): CampaignSave[] {
    const { path, value } = this.profile.campaigns;
    const readable = z.object({ steps: z.array(rules.schema) });
    return value.saves.flatMap((save) => {
      if (save.campaign !== name) return [];
      const { data, error } = readable.safeParse(save);
      if (data) return [{ ...save, ...data }];
      this.library.warn(
        `${path}: ${save.callSign}'s campaign cannot be read (${firstIssue(error)}). It is left as it is.`,
      );
      return [];
    });
  }

  private add(campaign: string, callSign: string, progress: unknown): number {
    const { campaigns } = this.profile;
    const id = freeSaveId(campaigns.value);
    campaigns.save(withSave(campaigns.value, { id, campaign, callSign, steps: [progress] }));
    return id;
  }
}
