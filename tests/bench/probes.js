// Each of these runs in the page, before the app.

/** `window.painted` gives, for each control, its place and the time of the first frame that holds it. */
export function notePaint(controls) {
  const watch = (control) => (done, fail) => {
    setTimeout(fail, 60_000, new Error(`${control} did not appear`));
    const look = () => {
      const box = document.querySelector(control)?.getBoundingClientRect();
      if (!box?.width) return requestAnimationFrame(look);
      setTimeout(() =>
        done({ time: performance.now(), x: box.x + box.width / 2, y: box.y + box.height / 2 })
      );
    };
    requestAnimationFrame(look);
  };
  window.painted = controls.map((control) => new Promise(watch(control)));
}

/** From each click to just after the next frame. */
export function noteTaps() {
  window.tapDelays = [];
  const afterFrame = ({ timeStamp }) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => window.tapDelays.push(performance.now() - timeStamp);
      port2.postMessage(null);
    });
  addEventListener("click", afterFrame, true);
}

/** When each tick of a count was due, and when the audio thread really played its first sample. */
export function noteTicks() {
  window.ticks = { due: [], heard: [] };
  const ear = `registerProcessor("ear", class extends AudioWorkletProcessor {
    last = -1;
    process([[samples]]) {
      const at = samples?.findIndex((sample) => Math.abs(sample) > 0.01) ?? -1;
      if (at >= 0 && currentTime - this.last > 0.5) this.port.postMessage((this.last = currentTime + at / sampleRate));
      return true;
    }
  })`;
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      this.audioWorklet
        .addModule(URL.createObjectURL(new Blob([ear], { type: "text/javascript" })))
        .then(() => {
          this.ear = new AudioWorkletNode(this, "ear");
          this.ear.port.onmessage = ({ data }) => window.ticks.heard.push(data);
          this.ear.connect(this.destination);
        });
    }
  };
  for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
    const { start } = prototype;
    prototype.start = function (when, offset) {
      if (this.buffer.duration < 0.2) {
        // An MP3 opens with a little silence, the same in every clip.
        const silence = this.buffer.getChannelData(0).findIndex((sample) => Math.abs(sample) > 0.01);
        window.ticks.due.push(when + silence / this.buffer.sampleRate);
        this.connect(this.context.ear);
      }
      start.call(this, when, offset);
    };
  }
}

export function noteWasmMemory() {
  for (const name of ["instantiate", "instantiateStreaming"]) {
    const instantiate = WebAssembly[name];
    WebAssembly[name] = async (...values) => {
      const result = await instantiate(...values);
      // Only the first part of a split app has a memory, which the others share.
      window.wasmMemory ??= (result.instance ?? result).exports.memory;
      return result;
    };
  }
}
