/**
 * Runs in the page before the game does. `window.strongest[hz]` becomes the loudest that each tone
 * in `window.tones` has stood over its neighbours, in decibels, at the speakers.
 */
export function installProbes() {
  window.tones = [];
  window.strongest = {};
  window.loudest = 0;
  const connect = AudioNode.prototype.connect;
  let analyser = null;
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode) {
      if (analyser?.context !== this.context)
        analyser = new AnalyserNode(this.context, { fftSize: 16384, smoothingTimeConstant: 0 });
      connect.call(this, analyser);
    }
    return connect.call(this, target, ...rest);
  };

  const NEIGHBOUR_HZ = 40;
  const AUDIBLE_DECIBELS = -80;
  setInterval(() => {
    if (!analyser) return;
    const wave = new Float32Array(analyser.fftSize);
    analyser.getFloatTimeDomainData(wave);
    window.loudest = wave.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), window.loudest);
    if (window.tones.length === 0) return;
    const spectrum = new Float32Array(analyser.frequencyBinCount);
    analyser.getFloatFrequencyData(spectrum);
    const level = (hz) => spectrum[Math.round((hz * analyser.fftSize) / analyser.context.sampleRate)];
    for (const hz of window.tones) {
      const prominence = level(hz) - Math.max(level(hz - NEIGHBOUR_HZ), level(hz + NEIGHBOUR_HZ));
      if (level(hz) > AUDIBLE_DECIBELS)
        window.strongest[hz] = Math.max(window.strongest[hz] ?? 0, prominence);
    }
  }, 50);
}
