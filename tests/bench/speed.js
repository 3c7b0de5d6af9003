// The figures of docs/performance.md. The arguments are one group of them, if not all, and other builds.
import { chromium } from "@playwright/test";
import { launchOptions } from "../browser/support/chromium.js";
import { Fatal } from "../browser/support/fatal.js";
import { NAMES, Room } from "../browser/support/room.js";
import { serve } from "../browser/support/server.js";
import { prepare } from "../browser/support/test.js";
import { buildsWith } from "./builds.js";
import { notePaint, noteTaps, noteTicks, noteWasmMemory } from "./probes.js";

const RUNS = 5;
const GROUPS = { loads, taps, pastes, cues, memory };
const given = process.argv.slice(2);
const groups = Object.hasOwn(GROUPS, given[0]) ? [given.shift()] : Object.keys(GROUPS);
const builds = buildsWith(given);
const browser = await chromium.launch(launchOptions);
const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
const newContext = (options) =>
  browser.newContext({ viewport: { width: 820, height: 1180 }, locale: "en-GB", ...options });

async function slowTablet(context) {
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: 200_000,
    uploadThroughput: 100_000,
  });
  return page;
}

/** The median of each figure that `measure` gives. */
async function median(measure, options) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const context = await newContext(options);
    runs.push(await measure(context));
    await context.close();
  }
  return runs[0].map((_, at) =>
    percentile(
      runs.map((figures) => figures[at]),
      0.5
    )
  );
}

/** Plays with a steered clock, and gives what the app stored. */
async function storedAfter(site, play) {
  const context = await newContext();
  await prepare(context);
  await play(new Room(await context.newPage(), site));
  const storageState = await context.storageState();
  await context.close();
  return { storageState };
}

/** Milliseconds until the last of the controls has taken a tap, each as soon as it is painted. */
async function load(context, url, ...controls) {
  const page = await slowTablet(context);
  await page.addInitScript(notePaint, controls);
  const devtools = await context.newCDPSession(page);
  const start = performance.now();
  await page.goto(url, { waitUntil: "commit" });
  let painted;
  for (const at of controls.keys()) {
    // Not through Playwright's locators, which load a large script of their own into the page.
    const request = { expression: `painted[${at}]`, awaitPromise: true, returnByValue: true };
    painted = (await devtools.send("Runtime.evaluate", request)).result.value;
    await page.mouse.click(painted.x, painted.y);
  }
  return [performance.now() - start, painted.time];
}

async function loads(site) {
  const bare = await serve("tests/bench/bare");
  const yardstick = await median((context) => load(context, bare.url, "button"));
  bare.stop();
  const report = (name, figures) => {
    const [reached, painted] = figures.map(
      (ms, at) => `${ms.toFixed(0)} ms (${(ms / yardstick[at]).toFixed(2)}×)`
    );
    console.log(`${name}: takes a tap at ${reached}, painted at ${painted}`);
  };
  report("Bare page", yardstick);
  report("Home screen", await median((context) => load(context, site.url, ".box")));
  report(
    "Playable game",
    await median((context) => load(context, site.url, '.box[href="#/fatal"]', "#app .primary"))
  );
  const offline = async (context) => {
    const [page, once] = [await context.newPage(), await serve(site.root)];
    await page.goto(once.url);
    await page.getByText("Ready to play with no network").waitFor();
    for (const name of [/Fatal/, /numbered seats/, /Deal the cards/])
      await page.getByText(name).first().click();
    await page.close();
    once.stop();
    return load(context, once.url, ".hold-pad");
  };
  report("Offline, to the resumed game", await median(offline));
}

async function taps(site) {
  const lastTurn = await storedAfter(site, async (room) => {
    const game = await Fatal.deal(room, NAMES);
    for (let turn = 1; turn <= 5; turn++) {
      const [victim, ...suspects] = game.free("Guest");
      await (turn % 2 ? game.butlerNight(victim) : game.butlerDay(victim));
      if (turn < 5) await game.discuss(victim).then(() => game.condemn(suspects.slice(0, 2)));
    }
  });
  const measure = async (context) => {
    const page = await slowTablet(context);
    await page.addInitScript(noteTaps);
    await page.goto(site.url);
    await page.evaluate(() => navigator.serviceWorker.ready);
    const tap = async (control) => {
      await control.click();
      await page.waitForTimeout(120);
    };
    const button = (name) => tap(page.getByRole("button", { name, exact: true }));
    for (const name of ["Continue", "Board", "Close", "Vote by pointing", "Count hands"]) await button(name);
    // 28 are left alive, with two hands each.
    for (let hand = 0; hand < 56; hand++)
      await tap(page.locator(".tile").nth(hand % 3 ? hand % 2 : 2 + (hand % 26)));
    for (const name of ["Confirm", "Hear the verdict"]) await button(name);
    const delays = await page.evaluate(() => window.tapDelays);
    const onHands = delays.slice(5, -2);
    return [
      percentile(delays, 0.95),
      percentile(onHands, 0.95),
      percentile(delays, 0.5),
      Math.max(...delays),
    ];
  };
  const [all, hands, typical, worst] = (await median(measure, lastTurn)).map((ms) => ms.toFixed(0));
  console.log(
    `Tap to paint, 95th percentile: ${all} ms (${hands} on names alone; median ${typical}, worst ${worst})`
  );
}

/** The longest that the page is busy with a paste that was made to be slow, at half the limit and at the limit. */
async function pastes(site) {
  const awkward = ["(", "<", '"a', "é,", "a@b.c> <", "Ana: Bo, Cy\n", "a\t", " + ", "20:14 "];
  const measure = async (context) => {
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
        times.push(await page.getByRole("textbox").first().evaluate(paste, "".padEnd(length, piece)));
      worst.push(Math.max(...times), times[0]);
    }
    return worst;
  };
  const [half, , whole, brackets] = (await median(measure)).map((ms) => ms.toFixed(0));
  console.log(
    `The slowest paste: ${half} ms for 9,500 characters, ${whole} for 19,000 (${brackets} for brackets)`
  );
}

async function cues(site) {
  const firstNight = await storedAfter(site, (room) =>
    Fatal.deal(room, NAMES.slice(0, 10), () => room.tap("tablet_butler"))
  );
  const measure = async (context) => {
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
  const [worst] = await median(measure, { ...firstNight, bypassCSP: true });
  console.log(`The worst cue of a night: ${worst.toFixed(2)} ms from its due time`);
}

async function memory(site) {
  const measure = async (context) => {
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
  const [heap, wasm, laterHeap, laterWasm] = (await median(measure)).map((bytes) => bytes / 1e6);
  const growth = 100 * ((laterHeap + laterWasm) / (heap + wasm) - 1);
  const sum = (js, rust) => `${js.toFixed(2)} MB of JS + ${rust.toFixed(2)} MB of wasm`;
  console.log(
    `Memory: ${sum(heap, wasm)} after 2 games, ${sum(laterHeap, laterWasm)} after 20 (+${growth.toFixed(1)}%)`
  );
}

for (const group of groups) {
  for (const build of builds) {
    const site = await serve(build);
    console.log(`\n${build}, ${group}`);
    await GROUPS[group](site);
    site.stop();
  }
}
await browser.close();
