/** Runs in the page: notes each sound that is scheduled, with the file it came from. */
export function listen() {
  const files = new WeakMap();
  const wrap = (prototype, method, after) => {
    const original = prototype[method];
    prototype[method] = function (...values) {
      return after.call(this, original.apply(this, values), ...values);
    };
  };
  const named = (promise, file) => promise.then((value) => (files.set(value, file), value));
  wrap(Response.prototype, "arrayBuffer", function (bytes) {
    return named(bytes, this.url.match(/(?:voice\/(?<voice>[\w-]+)|sound)\/(?<name>\w+)\.mp3/)?.groups);
  });
  wrap(ArrayBuffer.prototype, "slice", function (copy) {
    return (files.set(copy, files.get(this)), copy);
  });
  wrap(BaseAudioContext.prototype, "decodeAudioData", (clip, bytes) => named(clip, files.get(bytes)));
  window.sounds = [];
  const schedule = function (_, start) {
    const [end, asked] = [start + this.buffer.duration, this.context.currentTime];
    this.entry = { ...files.get(this.buffer), asked, start, end, loop: this.loop };
    this.entry.isResampled = this.buffer.sampleRate !== this.context.sampleRate;
    window.sounds.push(this.entry);
  };
  wrap(AudioScheduledSourceNode.prototype, "start", schedule);
  wrap(AudioBufferSourceNode.prototype, "start", schedule);
  wrap(AudioScheduledSourceNode.prototype, "stop", function (_, end) {
    // A sound that is dropped takes a tenth of a second to fade.
    const isDropped = !end || end < this.context.currentTime + 0.15;
    Object.assign(this.entry, isDropped ? { silenced: true } : { end });
  });
}

/** Everything scheduled since the page opened. A line has a `voice`. */
export const scheduled = (page) => page.evaluate(() => window.sounds);
export const sounding = async (page) => (await scheduled(page)).filter((sound) => !sound.silenced);
export const speaking = async (page) => (await sounding(page)).filter((sound) => sound.voice);
export const names = (sounds) => sounds.map((sound) => sound.name);

/** Runs in the page: the app plays into a recording, timed by the steered clock, not into the speakers. */
export function record(seconds) {
  window.AudioContext = function () {
    const [context, opened] = [new OfflineAudioContext(1, seconds * 48_000, 48_000), performance.now()];
    Object.defineProperty(context, "currentTime", { get: () => (performance.now() - opened) / 1000 });
    context.resume = async () => {};
    window.render = async () => (await context.startRendering()).getChannelData(0);
    return context;
  };
}

/** Runs in the page: no sound is decoded or rendered, and each clip is as long as its file says. */
export function skipAudio() {
  window.AudioContext = function () {
    return Object.assign(new OfflineAudioContext(1, 1, 48_000), {
      resume: async () => {},
      close: async () => {},
    });
  };
  BaseAudioContext.prototype.decodeAudioData = async function ({ byteLength }) {
    // At 48 kbit/s, half a sample for each byte is 3,000 a second, the lowest rate allowed.
    return this.createBuffer(1, byteLength / 2, 3000);
  };
}
