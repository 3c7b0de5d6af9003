// Speed and memory once the app has loaded.
import { Fatal } from "../browser/support/fatal.js";
import { NAMES, Room } from "../browser/support/room.js";
import { prepare } from "../browser/support/test.js";
import { launch, MANY_RUNS, medians, percentile, report, slowTablet, storedAfter } from "./measure.js";
import { noteTaps, noteTicks, noteWasmMemory } from "./probes.js";

const BEFORE_THE_HANDS = ["Continue", "Board", "Close", "Vote by pointing", "Count hands"];
const AFTER_THE_HANDS = ["Confirm", "Hear the verdict"];

/** Of the largest game, up to its last body. */
export async function playToTheLastTurn(room) {
  const game = await Fatal.deal(room, NAMES);
  for (let turn = 1; turn <= 5; turn++) {
    const [victim, ...suspects] = game.free("Guest");
    await (turn % 2 ? game.butlerNight(victim) : game.butlerDay(victim));
    if (turn < 5) await game.discuss(victim).then(() => game.condemn(suspects.slice(0, 2)));
  }
}

/** `stock` adds to what the device holds before each run. */
export async function taps(sites, stock = async () => {}) {
  const measure = async (context, site) => {
    await stock(context, site);
    const page = await slowTablet(context);
    await page.addInitScript(noteTaps);
    await page.goto(site.url);
    await page.evaluate(() => navigator.serviceWorker.ready);
    const tap = async (control) => {
      await control.click();
      await page.waitForTimeout(120);
    };
    const button = (name) => tap(page.getByRole("button", { name, exact: true }));
    for (const name of BEFORE_THE_HANDS) await button(name);
    // 28 are left alive, with two hands each.
    for (let hand = 0; hand < 56; hand++)
      await tap(page.locator(".tile").nth(hand % 3 ? hand % 2 : 2 + (hand % 26)));
    for (const name of AFTER_THE_HANDS) await button(name);
    const delays = await page.evaluate(() => window.tapDelays);
    const onHands = delays.slice(5, -2);
    const others = [...delays.slice(0, 5), ...delays.slice(-2)];
    return [percentile(delays, 0.95), percentile(delays, 0.5), percentile(onHands, 0.95), ...others];
  };
  const figures = await medians(sites, measure, (site) => storedAfter(site, playToTheLastTurn), MANY_RUNS);
  report("Tap to paint", sites, figures, (times) => {
    const [all, typical, hands, ...others] = times.map((ms) => ms.toFixed(0));
    const buttons = [...BEFORE_THE_HANDS, ...AFTER_THE_HANDS].map((name, at) => `${name} ${others[at]}`);
    return `95th percentile ${all} ms, median ${typical} (names alone ${hands}; ${buttons.join(", ")})`;
  });
}

/** The longest that the page is busy with a paste that was made to be slow, at half the limit and at the limit. */
export async function pastes(sites) {
  const awkward = ["(", "<", '"a', "é,", "a@b.c> <", "Ana: Bo, Cy\n", "a\t", " + ", "20:14 "];
  const measure = async (context, site) => {
    const page = await slowTablet(context);
    await page.goto(`${site.url}#/fatal`);
    const paste = (field, text) => {
      const start = performance.now();
      Object.assign(field, { value: text }).dispatchEvent(new Event("input", { bubbles: true }));
      return performance.now() - start;
    };
    const worst = [];
    for (const length of [9500, 19_000]) {
      const times = [];
      for (const piece of awkward)
        times.push(await page.locator("#names").evaluate(paste, "".padEnd(length, piece)));
      worst.push(Math.max(...times), times[0]);
    }
    return worst;
  };
  report("The slowest paste", sites, await medians(sites, measure), (times) => {
    const [half, , whole, brackets] = times.map((ms) => ms.toFixed(0));
    return `${half} ms for 9,500 characters, ${whole} for 19,000 (${brackets} for brackets)`;
  });
}

export async function cues(sites) {
  const deal = (room) => Fatal.deal(room, NAMES.slice(0, 10), undefined, { hasButler: false });
  const firstNight = async (site) => ({ ...(await storedAfter(site, deal)), bypassCSP: true });
  const measure = async (context, site) => {
    const page = await slowTablet(context);
    await page.addInitScript(noteTicks);
    await page.goto(site.url);
    await page.evaluate(() => navigator.serviceWorker.ready);
    await page.getByRole("button", { name: "Check the sound" }).click();
    await page.waitForTimeout(3000);
    await page.getByRole("button", { name: "Begin the night" }).click();
    await page.waitForFunction(() => window.ticks.heard.length === 11, null, {
      timeout: 180_000,
      polling: 2000,
    });
    const { due, heard } = await page.evaluate(() => window.ticks);
    return [1000 * Math.max(...due.map((time, at) => Math.abs(heard[at] - time)))];
  };
  const figures = await medians(sites, measure, firstNight);
  report("The worst cue of a night", sites, figures, ([ms]) => `${ms.toFixed(2)} ms from its due time`);
}

/** Each run takes a minute, and they differ little. */
const MEMORY_RUNS = 3;

export async function memory(sites) {
  const measure = async (context, site) => {
    await prepare(context);
    await context.addInitScript(noteWasmMemory);
    const room = new Room(await context.newPage(), site);
    const devtools = await context.newCDPSession(room.page);
    const sizes = [];
    for (let played = 1, game = await Fatal.deal(room, NAMES.slice(0, 5)); played <= 20; played++) {
      await game.guestsWinAtTheTable();
      if (played === 2 || played === 20) {
        for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
        const { usedSize } = await devtools.send("Runtime.getHeapUsage");
        sizes.push(usedSize, await room.page.evaluate(() => window.wasmMemory.buffer.byteLength));
      }
      await room.tap("rematch");
      game = new Fatal(room);
      await game.seeCards();
    }
    return sizes;
  };
  const describe = (sizes) => {
    const [heap, wasm, laterHeap, laterWasm] = sizes.map((bytes) => bytes / 1e6);
    const growth = 100 * ((laterHeap + laterWasm) / (heap + wasm) - 1);
    const sum = (js, rust) => `${js.toFixed(2)} MB of JS + ${rust.toFixed(2)} MB of wasm`;
    return `${sum(heap, wasm)} after 2 games, ${sum(laterHeap, laterWasm)} after 20 (+${growth.toFixed(1)}%)`;
  };
  report("Memory", sites, await medians(sites, measure, undefined, MEMORY_RUNS), describe);
  // Playwright's own scripts run in the page, and the machine code that V8 makes of them is in the heap.
  const inBrowser = await launch(["--no-sparkplug", "--no-maglev", "--no-turbofan"]);
  report(
    "Memory, with no JS compiled",
    sites,
    await medians(sites, measure, () => ({ inBrowser }), MEMORY_RUNS),
    describe
  );
  await inBrowser.close();
}
