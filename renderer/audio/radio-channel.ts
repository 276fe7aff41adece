import type { Channel, SoundLevels } from './output.ts';
import { type RadioSet, transmit } from './radio-sets.ts';

/** Of a change of volume, about two thirds is made in this time. */
const RAMP_SECONDS = 0.006;
/** A radio carries nothing that this rate cannot. */
const SAMPLE_RATE = 22_050;
const TOP_HERTZ = 5200;
const STOP_MILLISECONDS = 40;

/** A line that is fetched and decoded as it is spoken, since a campaign has too many to keep. */
export class RadioChannel implements Channel {
  ended = false;
  private readonly source: AudioBufferSourceNode;
  private readonly gain: GainNode;
  private paused = false;

  constructor(
    url: string,
    radioSet: RadioSet,
    private volume: number,
    speakers: AudioNode,
  ) {
    this.source = new AudioBufferSourceNode(speakers.context);
    this.gain = new GainNode(speakers.context, { gain: volume });
    this.source
      .connect(new BiquadFilterNode(speakers.context, { type: 'highpass', frequency: radioSet.lowestHertz }))
      .connect(new BiquadFilterNode(speakers.context, { type: 'lowpass', frequency: TOP_HERTZ }))
      .connect(this.gain)
      .connect(speakers);
    this.source.onended = () => this.release();
    // The host reports a damaged line. Here it only means that the line is not heard.
    this.play(url, radioSet).catch(() => this.release());
  }

  set({ volume }: SoundLevels): void {
    if (volume === this.volume) return;
    this.volume = volume;
    this.rampVolume();
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    this.rampVolume();
    this.source.playbackRate.value = paused ? 0 : 1;
  }

  stop(fadeMilliseconds = STOP_MILLISECONDS): void {
    this.ended = true;
    this.rampVolume();
    setTimeout(() => this.source.buffer && this.source.stop(), fadeMilliseconds);
    this.source.playbackRate.value = 1;
  }

  private async play(url: string, radioSet: RadioSet): Promise<void> {
    const coded = await (await fetch(url)).arrayBuffer();
    const clean = await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(coded);
    if (this.ended) {
      this.release();
      return;
    }
    const samples = transmit(clean.getChannelData(0), SAMPLE_RATE, radioSet);
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
    buffer.getChannelData(0).set(samples);
    this.source.buffer = buffer;
    this.source.start();
  }

  private rampVolume(): void {
    const { gain, context } = this.gain;
    gain.setTargetAtTime(this.paused || this.ended ? 0 : this.volume, context.currentTime, RAMP_SECONDS);
  }

  private release(): void {
    this.ended = true;
    this.gain.disconnect();
  }
}
