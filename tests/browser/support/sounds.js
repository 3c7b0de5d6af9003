/** Runs in the page: notes each sound that is scheduled, with the file it came from. */
export function listen() {
  const names = new WeakMap();
  const wrap = (prototype, method, after) => {
    const original = prototype[method];
    prototype[method] = function (...values) {
      return after.call(this, original.apply(this, values), ...values);
    };
  };
  const named = (promise, name) => promise.then((value) => (names.set(value, name), value));
  wrap(Response.prototype, "arrayBuffer", function (bytes) {
    return named(bytes, this.url.match(/(\w+)\.mp3/)?.[1]);
  });
  wrap(BaseAudioContext.prototype, "decodeAudioData", (clip, bytes) => named(clip, names.get(bytes)));
  window.sounds = [];
  const schedule = function (_, start) {
    this.entry = { name: names.get(this.buffer), start, end: start + this.buffer.duration, loop: this.loop };
    window.sounds.push(this.entry);
  };
  wrap(AudioScheduledSourceNode.prototype, "start", schedule);
  wrap(AudioBufferSourceNode.prototype, "start", schedule);
  wrap(AudioScheduledSourceNode.prototype, "stop", function (_, end) {
    Object.assign(this.entry, end ? { end } : { silenced: true });
  });
}

export const sounding = (page) => page.evaluate(() => window.sounds.filter((sound) => !sound.silenced));
