import { randomInt } from 'node:crypto';
import { basename } from 'node:path';
import type { Library } from '../../assets/library/library.ts';
import { memo } from '../../assets/library/memo.ts';
import { weaponScriptReader } from '../../assets/library/weapons.ts';
import type { Ending, Report } from '../../sim/types.ts';
import { crewed } from '../network/crew.ts';
import { offerOf } from '../network/offer.ts';
import type { Debriefing, Notify, Opening, RunStart } from '../protocol.ts';
import type { CampaignFlight } from './campaign-flight.ts';
import type { Checkpoint } from './checkpoint.ts';
import { describeFailure } from './explain.ts';
import { HostedRun, type Hosting } from './hosted-run.ts';
import { type LoadedGame, launch, modsOfGame, planRun, type RunChoices, SEED_COUNT } from './launch.ts';
import { LiveRun, type RunSaver } from './live-run.ts';
import { type LogEntry, withEntry } from './pilots.ts';
import type { Profile } from './profile.ts';
import { whatModsItLacks } from './recorded-mods.ts';
import { headerOf } from './recorder.ts';
import { installDigest, type RecordingBlock } from './recording.ts';
import { RecordingWriter } from './recording-file.ts';
import type { Run, RunListener } from './run.ts';
import { watchScripts } from './script-watcher.ts';
import { watchSortie } from './sortie-watcher.ts';
import type { Warn } from './stored-file.ts';
import { WatchedRun } from './watched-run.ts';

export interface RunManagerHooks {
  notify: Notify;
  warn: Warn;
  /** Logs a failure, and puts it in the player's words. */
  explain(error: unknown): string;
  rosterChanged(): void;
}

/** All that it takes to start a live run. */
interface Flight {
  library: Library;
  launched: LoadedGame;
  nameOrFile: string;
  campaign?: CampaignFlight;
}

/** Starts and clears away runs, one at a time, and enters each in the pilot's log. */
export class RunManager {
  current: Run | null = null;
  /** While this is set, the guests fly whatever the player does. */
  hosting: Hosting | null = null;
  /** The run that has ended, until the player leaves its debriefing. */
  private debriefed: Opening | null = null;
  private checkpoint: { flight: Flight; reached: Checkpoint } | null = null;
  /** Each stops the watch on some of the run's files. */
  private readonly watches: (() => void)[] = [];
  readonly listener: RunListener;

  constructor(
    private readonly profile: Profile,
    private readonly hooks: RunManagerHooks,
  ) {
    this.listener = {
      notify: hooks.notify,
      failed: (error) => {
        this.clear();
        hooks.notify('stopped', hooks.explain(error));
      },
    };
  }

  /** Null unless the player is at the controls. A key let go just after the end is no error. */
  get live(): LiveRun | null {
    return this.current instanceof LiveRun ? this.current : null;
  }

  get watched(): WatchedRun {
    if (this.current instanceof WatchedRun) return this.current;
    throw new Error('No recording is playing.');
  }

  /** What a new window finds: the run under way, which is paused for it, or the last one's debriefing. */
  reopen(): Opening | null {
    const run = this.current;
    run?.pause(true);
    return run ? { kind: 'resume', start: run.start() } : this.debriefed;
  }

  fly(
    library: Library,
    nameOrFile: string,
    choices: Partial<RunChoices>,
    campaign?: CampaignFlight,
  ): RunStart {
    const { difficulty, loadouts, playedFates } = this.profile.settings.value;
    const seed = choices.seed ?? randomInt(SEED_COUNT);
    const fitted = choices.ship === undefined ? undefined : loadouts[choices.ship];
    const fate = choices.fate ?? (playedFates && !this.hosting ? 'played' : undefined);
    const own = { difficulty, loadouts: fitted && [fitted], ...choices, seed, fate };
    const plan = planRun(
      library,
      nameOrFile,
      this.hosting ? crewed(this.hosting.game, nameOrFile, own) : own,
    );
    const launched = launch(library, plan);
    if (campaign?.title) launched.sortie = { ...launched.sortie, title: campaign.title };
    return this.takeOff({ library, launched, nameOrFile, campaign });
  }

  /** From the run under way, or from the last one's debriefing. */
  goBackToCheckpoint(): RunStart {
    if (!this.checkpoint) throw new Error('There is no checkpoint to go back to.');
    const { flight, reached } = this.checkpoint;
    const start = this.takeOff(
      { ...flight, launched: { ...flight.launched, game: reached.game.copy() } },
      reached.blocks,
    );
    this.checkpoint = { flight, reached };
    return start;
  }

  watch(library: Library, file: string): RunStart {
    const recording = this.profile.recordings.open(file, library.options);
    const lack = whatModsItLacks(recording.header, library);
    if (lack) this.hooks.warn(`This recording ${lack}. Its ships may look wrong.`);
    else if (recording.header.install !== installDigest(library.gameDir)) {
      this.hooks.warn('This recording was made with other game data, so its ships may look wrong.');
    }
    return this.put(new WatchedRun(this.listener, recording));
  }

  put(run: Run): RunStart {
    this.clear();
    this.current = run;
    return run.start();
  }

  /** Clears the run away, and keeps its debriefing up until the player leaves it. */
  debrief(start: RunStart, debriefing: Debriefing): void {
    this.clear();
    this.debriefed = { kind: 'debriefing', start, debriefing };
    this.hooks.notify('ended', debriefing);
  }

  /** Enters a flight in the pilot's log. */
  log(
    report: Report,
    flight: Pick<LogEntry, 'flownAt' | 'sortie' | 'title' | 'practice' | 'recording'>,
  ): void {
    const { roster } = this.profile;
    const { ending, ticks, kills, score, ejectedAt } = report;
    roster.save(
      withEntry(roster.value, { ...flight, ending, ticks, kills, score, ejected: ejectedAt !== null }),
    );
    this.hooks.rosterChanged();
  }

  clear(): void {
    for (const stop of this.watches.splice(0)) stop();
    this.current?.close();
    this.current = null;
    this.debriefed = null;
    this.checkpoint = null;
  }

  private takeOff(flight: Flight, earlier: readonly RecordingBlock[] = []): RunStart {
    const { library, launched, nameOrFile, campaign } = flight;
    const origin = { sortie: nameOrFile, campaign: campaign?.at };
    const live = [this.listener, launched, origin, this.saverOf(flight), earlier] as const;
    const { hosting } = this;
    // The guests must hear that the last flight is over before they hear of this one.
    if (hosting) this.clear();
    const run = hosting ? new HostedRun(hosting, offerOf(library, launched), ...live) : new LiveRun(...live);
    const start = this.put(run);
    campaign?.begun();
    if (launched.sortie.surface) {
      const read = weaponScriptReader(library);
      this.watches.push(watchScripts(read, (scripts) => run.reloadWeapons(scripts), this.hooks.warn));
    }
    const flown = launched.plan.sortie;
    if ('text' in flown)
      this.watches.push(watchSortie(flight, flown, (saved) => run.announceSaved(saved), this.hooks.warn));
    return start;
  }

  private saverOf(flight: Flight): RunSaver {
    const { launched, library, campaign } = flight;
    const { game, sortie } = launched;
    const { recordings } = this.profile;
    const path = recordings.newPath(sortie.name);
    // A full disk fails every block, and is worth one warning.
    const warn = memo(this.hooks.warn);
    const writer = new RecordingWriter(
      path,
      headerOf(launched, library.gameDir, modsOfGame(library, launched)),
      warn,
    );
    const flownAt = new Date().toISOString();
    let recording: string | null = null;
    const enter = (ending: Ending): void => {
      const practice = sortie.practice || campaign !== undefined;
      this.log(
        { ...game.report(), ending },
        { flownAt, sortie: sortie.name, title: sortie.title, practice, recording },
      );
    };
    return {
      append: (block) => {
        try {
          writer.append(block);
          recording = basename(path);
        } catch (error) {
          warn(describeFailure(error));
        }
        campaign?.watch(game.report());
        if (block.closed) recordings.makeRoom(path);
      },
      checkpoint: (reached) => {
        this.checkpoint = { flight, reached };
      },
      left: (ending) => {
        campaign?.settle({ ...game.report(), ending });
        enter(ending);
      },
      ended: (start) => {
        const report = game.report();
        const settled = campaign?.settle(report);
        enter(report.ending);
        const { checkpoint } = this;
        this.debrief(start, { report, recording, campaign: settled });
        // What happened to a squadron stands, unless its leader died.
        if (settled?.squadron?.succession !== null) this.checkpoint = checkpoint;
      },
    };
  }
}
