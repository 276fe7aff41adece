import { z } from 'zod';
import { campaignsIn } from '../../assets/campaign/campaigns.ts';
import type { SquadronBriefing } from '../../assets/campaign/squadron-types.ts';
import type { Campaign, CampaignListing, CampaignStep } from '../../assets/campaign/types.ts';
import type { Library } from '../../assets/library/library.ts';
import { type Assignment, isCampaignEnd } from '../../sim/campaign/types.ts';
import type { RunStart } from '../protocol.ts';
import { assignedChoices, type CampaignFlight } from './campaign-flight.ts';
import { type CampaignSave, freeSaveId, withoutSave, withSave } from './campaign-saves.ts';
import { isFlownInCopy, viewOf } from './campaign-view.ts';
import { firstIssue } from './explain.ts';
import type { RunChoices } from './launch.ts';
import { currentPilot } from './pilots.ts';
import type { Profile } from './profile.ts';
import type { RunManager } from './run-manager.ts';

const NO_SUCH_MISSION = 'The campaign has no such mission to fly.';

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
      const { name, title, tagline, importer } = campaign;
      const words = campaign.readWords();
      const saves = this.savesOf(campaign).map((save) => viewOf(campaign, words, save));
      return { name, title, tagline, saves, importable: importer?.list() ?? [] };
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

  /** Only for a campaign that has a squadron. */
  brief({ save, step, deployment }: Required<CampaignStep>): SquadronBriefing {
    const { saved, progress } = this.stepOf(save, step);
    const words = this.named(saved.campaign).readWords().squadron;
    if (!words) throw new Error('That campaign has no squadron.');
    return words.briefing(progress, deployment);
  }

  /** The title is in place of the sortie's own. */
  missionAt({ save, step, deployment }: CampaignStep): { assignment: Assignment; title?: string } {
    const { saved, progress } = this.stepOf(save, step);
    const { rules, readWords } = this.named(saved.campaign);
    const assignment = rules.next(progress, deployment);
    if (isCampaignEnd(assignment)) throw new Error(NO_SUCH_MISSION);
    return { assignment, title: rules.squadron ? undefined : readWords().briefing(progress).title };
  }

  fly(
    { save: id, step, deployment }: CampaignStep,
    ship: number | undefined,
    flags: Partial<RunChoices>,
  ): RunStart {
    const { campaigns, settings } = this.profile;
    const { saved, progress } = this.stepOf(id, step);
    const { rules, readWords } = this.named(saved.campaign);
    const { assignment, title } = this.missionAt({ save: id, step, deployment });
    const { squadron } = rules;
    const laterSteps = saved.steps.slice(step + 1);
    if (squadron && laterSteps.length > Number(squadron.mayRetry(saved.steps.at(-1))))
      throw new Error('That mission has been flown, and what happened in it stands.');

    const copied = isFlownInCopy(saved, step);
    const at = { save: copied ? freeSaveId(campaigns.value) : id, step, deployment };
    const stored = (): CampaignSave => campaigns.value.saves.find((each) => each.id === at.save) ?? saved;
    const store = (change: Partial<CampaignSave>): void =>
      campaigns.save(withSave(campaigns.value, { ...stored(), id: at.save, ...change }));
    const upToHere = saved.steps.slice(0, step + 1);
    const words = readWords();
    const flight: CampaignFlight = {
      title,
      at,
      // A squadron's last result is taken back at once. The original's stands until the pilot comes through.
      begun: () => {
        if (squadron) store({ steps: upToHere, launched: deployment && { step, deployment } });
      },
      watch: (report) => {
        const { deaths = [] } = stored();
        const fresh = (squadron?.deadIn(progress, report) ?? [])
          .filter((pilot) => !deaths.some((death) => death.step === step && death.pilot === pilot))
          .map((pilot) => ({ step, pilot }));
        if (fresh.length > 0) store({ deaths: [...deaths, ...fresh] });
      },
      settle: (report) => {
        const after = rules.after(progress, report, deployment);
        if (after === null) return { result: null, record: words.record(progress), ending: null };
        store({ steps: [...upToHere, after] });
        return {
          result: words.results(after).at(-1) ?? null,
          record: words.record(after),
          ending: words.ending(after),
          squadron: words.squadron?.debriefing(progress, after),
        };
      },
    };
    const choices = { ...flags, ...assignedChoices(this.library, assignment, ship, settings.value.loadouts) };
    const start = this.runs.fly(this.library, assignment.sortie, choices, flight);
    // Only now, so that a mission which cannot be loaded leaves no copy behind.
    if (copied) store({ steps: upToHere });
    return start;
  }

  private stepOf(id: number, step: number): { saved: CampaignSave; progress: unknown } {
    const saved = this.offered.flatMap((each) => this.savesOf(each)).find((each) => each.id === id);
    if (!saved) throw new Error('There is no such saved campaign.');
    if (step >= saved.steps.length) throw new Error(NO_SUCH_MISSION);
    return { saved, progress: saved.steps[step] };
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
