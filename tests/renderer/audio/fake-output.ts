/** Loudspeakers that keep a list of what they were asked to play. A sound lasts until it is stopped. */
export function fakeOutput() {
  const loaded = new Set();
  const channels = [];
  const output = {
    loaded,
    channels,
    volume: 1,
    hasDevice: true,
    load: async (url) => void loaded.add(url),
    unload: (url) => void loaded.delete(url),
    setVolume(volume) {
      output.volume = volume;
    },
    start(url, tone) {
      if (!output.hasDevice) return null;
      const channel = {
        name: decodeURIComponent(url.split('/').at(-1)),
        wasLoaded: loaded.has(url),
        ...tone,
        ended: false,
        paused: false,
        set: (changed) => void Object.assign(channel, changed),
        setPaused: (paused) => void Object.assign(channel, { paused }),
        stop: () => void Object.assign(channel, { ended: true }),
      };
      channels.push(channel);
      return channel;
    },
    startRadio: (url, radioSet, tone) => output.start(url, { ...tone, radioSet, wasLoaded: true }),
    playing: (name = undefined) =>
      channels.filter((channel) => !channel.ended && (name === undefined || channel.name === name)),
    started: () => channels.map(({ name }) => name),
  };
  return output;
}
