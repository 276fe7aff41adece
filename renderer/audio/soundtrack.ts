import type { Catalogue } from '../../assets/media/types.ts';
import type { Settings } from '../../electron/protocol.ts';
import type { GameEvent } from '../../sim/events.ts';
import { approach, lerp } from '../../sim/math/scalar.ts';
import type { ChosenMusic, SpokenLine } from '../../sim/mission/snapshot.ts';
import { fliesPod } from '../../sim/mission/snapshot.ts';
import type { Snapshot } from '../../sim/types.ts';
import { assetUrl } from '../assets.ts';
import type { Frame } from '../presenter.ts';
import { type Cue, cuesFor, switchCues } from './cues.ts';
import { Flybys } from './flybys.ts';
import { loopsFor } from './loops.ts';
import { Mixer } from './mixer.ts';
import { chosenPiece, Moods, scriptedMusic } from './moods.ts';
import type { MusicPlayer } from './music-player.ts';
import type { Channel, Output, SoundLevels } from './output.ts';
import { beaconPings } from './pod-sounds.ts';
import { radioSetOf } from './radio-sets.ts';
import { isVoiced, speakerOf } from './voices.ts';

/** Effects are recorded loud. This leaves room for several at once, and for the radio above them. */
const EFFECTS_LEVEL = 0.7;
/** What is left of the effects and the music while someone speaks. */
const DUCKED = { effects: 0.5, music: 0.35 };
const DUCK_PER_TICK = 1 / 15;
const UNDUCK_PER_TICK = 1 / 70;
const END_FADE_MILLISECONDS = 250;

/** All that is heard of one unbroken stretch of a flight. */
export class Soundtrack {
  private readonly mixer: Mixer;
  private readonly flybys = new Flybys();
  private readonly moods = new Moods();
  /** Events wait for their frame, since only then is it known where the camera stands. */
  private events: GameEvent[] = [];
  private heard: Snapshot | null = null;
  private speech: Channel | null = null;
  private ducking = 0;
  private over = false;

  constructor(
    private readonly output: Output,
    private readonly musicPlayer: MusicPlayer,
    private readonly catalogue: Catalogue,
    private readonly music: ChosenMusic | undefined,
  ) {
    this.mixer = new Mixer(output, catalogue.sounds);
  }

  present(event: GameEvent): void {
    if (event.event === 'end') {
      this.stop();
      this.musicPlayer.play(null);
    } else if (!this.over) {
      this.events.push(event);
    }
  }

  draw(frame: Frame, settings: Settings): void {
    if (this.over) return;
    const { current } = frame;
    const voice = { volume: settings.speechVolume, pan: 0, rate: 1 };
    const spoken = this.events.findLast((event) => event.event === 'speak');
    if (spoken) {
      this.speech?.stop();
      this.speech = this.startLine(spoken, voice);
    }
    this.speech?.set(voice);

    const speaking = this.speech !== null && !this.speech.ended && settings.speechVolume > 0;
    const pace = (speaking ? DUCK_PER_TICK : UNDUCK_PER_TICK) * frame.elapsedTicks;
    this.ducking = approach(this.ducking, speaking ? 1 : 0, pace);

    this.mixer.update(frame, this.takeCues(frame), loopsFor(current, this.catalogue.engines), {
      effects: settings.effectsVolume * EFFECTS_LEVEL * lerp(1, DUCKED.effects, this.ducking),
      speech: settings.speechVolume,
    });
    this.musicPlayer.setVolume(settings.musicVolume * lerp(1, DUCKED.music, this.ducking));
    this.playMusic(current);
  }

  setPaused(paused: boolean): void {
    this.mixer.setPaused(paused);
    this.speech?.setPaused(paused);
  }

  stop(): void {
    this.over = true;
    this.mixer.stop(END_FADE_MILLISECONDS);
    this.speech?.stop(END_FADE_MILLISECONDS);
  }

  private playMusic(snapshot: Snapshot): void {
    const { pieces } = this.catalogue;
    const scripted = scriptedMusic(snapshot, pieces);
    if (scripted) {
      this.musicPlayer.playScripted(scripted);
      return;
    }
    const mood = this.moods.of(snapshot);
    const isInPod = snapshot.mission.stage === 'space' && fliesPod(snapshot.mission);
    this.musicPlayer.play(mood, chosenPiece(this.music, mood, isInPod, pieces));
  }

  /** An install's and a mod's lines have the sound of the radio in them already. */
  private startLine(spoken: SpokenLine, voice: SoundLevels): Channel | null {
    const { catalogue, output } = this;
    if (!isVoiced(spoken, catalogue)) return null;
    const url = assetUrl('speech', spoken.line);
    if (catalogue.otherLines.includes(spoken.line.toLowerCase())) return output.start(url, voice);
    return output.startRadio(
      url,
      radioSetOf(speakerOf(spoken, catalogue) ?? '', spoken.hostile ?? false),
      voice,
    );
  }

  private takeCues(frame: Frame): Cue[] {
    const { current } = frame;
    const cues = this.events.flatMap((event) => cuesFor(event, current));
    this.events = [];
    if (current === this.heard) return cues;
    const [before, after] = [this.heard?.space?.player, current.space?.player];
    if (this.heard) cues.push(...beaconPings(this.heard, current));
    this.heard = current;
    if (before && after && !current.mission.view.locked && !fliesPod(current.mission))
      cues.push(...switchCues(before, after));
    return [...cues, ...this.flybys.cues(frame)];
  }
}
