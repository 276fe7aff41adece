import { randomInt } from 'node:crypto';
import type { Library } from '../../assets/library/library.ts';
import { weaponScriptReader } from '../../assets/library/weapons.ts';
import type { Notify, RunStart } from '../protocol.ts';
import { type Launch, launch, planRun, type RunChoices, SEED_COUNT } from './launch.ts';
import { LiveRun, type RunSaver } from './live-run.ts';
import { currentPilot, withEntry } from './pilots.ts';
import type { Profile } from './profile.ts';
import type { Run, RunListener } from './run.ts';
import { watchScripts } from './script-watcher.ts';
import type { Warn } from './stored-file.ts';
import { WatchedRun } from './watched-run.ts';

export interface RunManagerHooks {
  notify: Notify;
  warn: Warn;
  /** Logs a failure, and puts it in the player's words. */
  explain(error: unknown): string;
  rosterChanged(): void;
}

/** Starts and clears away runs, one at a time, and enters each in the pilot's log. */
export class RunManager {
  current: Run | null = null;
  private stopWatchingScripts: (() => void) | null = null;
  private readonly listener: RunListener;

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

  fly(library: Library, nameOrFile: string, choices: Partial<RunChoices>): RunStart {
    const { difficulty } = this.profile.settings.value;
    const seed = choices.seed ?? randomInt(SEED_COUNT);
    const launched = launch(library, planRun(library, nameOrFile, { difficulty, ...choices, seed }));
    const run = new LiveRun(this.listener, launched, nameOrFile, this.saverOf(launched));
    const start = this.put(run);
    if (launched.sortie.surface) {
      const read = weaponScriptReader(library);
      this.stopWatchingScripts = watchScripts(read, (scripts) => run.reloadWeapons(scripts), this.hooks.warn);
    }
    return start;
  }

  watch(library: Library, file: string): RunStart {
    return this.put(new WatchedRun(this.listener, library, file));
  }

  clear(): void {
    this.stopWatchingScripts?.();
    this.stopWatchingScripts = null;
    this.current?.close();
    this.current = null;
  }

  private put(run: Run): RunStart {
    this.clear();
    this.current = run;
    return run.start();
  }

  private saverOf({ game, sortie }: Launch): RunSaver {
    const { recordings, roster } = this.profile;
    const id = recordings.newId(sortie.name);
    const flownAt = new Date().toISOString();
    let recording: string | null = null;
    return {
      save: (flown) => {
        if (recordings.save(id, flown)) recording = id;
      },
      ended: () => {
        const report = game.report();
        const { ending, ticks, kills, score } = report;
        const { title, practice } = sortie;
        const facts = { ending, ticks, kills, score, ejected: game.ejectedAt !== null };
        roster.save(
          withEntry(roster.value, {
            flownAt,
            sortie: sortie.name,
            title,
            ...facts,
            practice,
            recording,
          }),
        );
        this.clear();
        this.hooks.rosterChanged();
        this.hooks.notify('ended', { report, recording, careerEnded: currentPilot(roster.value).grounded });
      },
    };
  }
}
