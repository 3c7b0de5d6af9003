// Every test gets its own server, a clock and a shuffle that it steers, and fails on any console error.
import { test as base, expect } from "@playwright/test";
import { LANGUAGES } from "./phrases.js";
import { PSEUDO, PSEUDO_SITE } from "./pseudo-language.js";
import { Room } from "./room.js";
import { serve } from "./server.js";
import { skipAudio } from "./sounds.js";

/** Runs in the page. */
export function seedChance(seed) {
  let state = seed;
  crypto.getRandomValues = (bytes) => {
    for (let at = 0; at < bytes.length; at++) {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      bytes[at] = state >>> 24;
    }
    return bytes;
  };
}

/** A repeatable `Math.random`, for a test's own choices. */
export function seeded(seed) {
  let state = seed;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** Runs in the page: the audio clock follows the steered one, and the screen can be kept on. */
function steerDevice() {
  const clock = Object.getOwnPropertyDescriptor(BaseAudioContext.prototype, "currentTime");
  Object.defineProperty(BaseAudioContext.prototype, "currentTime", {
    ...clock,
    get: () => performance.now() / 1000,
  });
  // A real context takes real time to start, which a jump of the steered clock would not allow it.
  Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => "running" });
  window.wakeLocks = [];
  if (!window.WakeLock) return;
  WakeLock.prototype.request = async () => {
    const lock = { released: false, release: () => (lock.released = true) };
    window.wakeLocks.push(lock);
    return lock;
  };
}

export async function prepare(context, seed = 1) {
  await context.addInitScript(seedChance, seed);
  await context.clock.install();
  await context.addInitScript(steerDevice);
}

export const test = base.extend({
  /** Settles every shuffle. */
  seed: [1, { option: true }],

  /** Decoding and playing sound slows a test, so only those that are about it ask for it. */
  realAudio: [false, { option: true }],

  /** Console errors that the test provokes on purpose. */
  expectedErrors: [null, { option: true }],

  /** Serves the copy of the site that also has the pseudo-language. */
  withPseudo: [false, { option: true }],

  site: async ({ withPseudo }, use) => {
    const site = await serve(withPseudo ? PSEUDO_SITE : "dist");
    await use(site);
    site.stop();
  },

  room: async ({ page, context, site, locale, seed, expectedErrors, realAudio }, use) => {
    const faults = [];
    const room = new Room(page, site);
    const watched = [];
    room.lang = [...LANGUAGES, PSEUDO].includes(locale) ? locale : locale.slice(0, 2);
    room.watch = async (device) => {
      watched.push(device);
      device.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      device.on("weberror", (error) => faults.push(String(error.error())));
      device.on(
        "request",
        (request) => request.url().includes(new URL(site.url).origin) || faults.push(request.url())
      );
      await prepare(device, seed);
      if (!realAudio) await device.addInitScript(skipAudio);
    };
    await room.watch(context);
    await use(room);
    for (const phone of watched.slice(1)) await phone.close();
    expect(faults.filter((fault) => !expectedErrors?.test(fault))).toEqual([]);
  },
});

export { expect };
