// What the measurements of speed have in common.
import { chromium } from "@playwright/test";
import { launchOptions } from "../browser/support/chromium.js";
import { Room } from "../browser/support/room.js";
import { prepare } from "../browser/support/test.js";

const RUNS = 5;
/** For a figure whose runs differ by more than it differs from its target. */
export const MANY_RUNS = 11;

/** `v8Flags` are for its JavaScript engine. */
export const launch = (v8Flags = []) =>
  chromium.launch({
    ...launchOptions,
    args: [...(launchOptions.args ?? []), `--js-flags=${v8Flags.join(" ")}`],
  });

export const browser = await launch();

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

const newContext = ({ inBrowser = browser, ...options } = {}) =>
  inBrowser.newContext({ viewport: { width: 820, height: 1180 }, locale: "en-GB", ...options });

export async function slowTablet(context) {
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

/**
 * For each site, the median of each figure that `measure` gives. The sites take turns, so that a slow
 * spell of the machine falls on all of them. `options` gives those of a site's browser context.
 */
export async function medians(sites, measure, options = () => ({}), runCount = RUNS) {
  const results = [];
  for (const site of sites) results.push({ site, options: await options(site), runs: [] });
  for (let run = 0; run < runCount; run++) {
    for (const { site, options, runs } of results) {
      const context = await newContext(options);
      runs.push(await measure(context, site));
      await context.close();
    }
  }
  const median = (runs, at) =>
    percentile(
      runs.map((figures) => figures[at]),
      0.5
    );
  return results.map(({ runs }) => runs[0].map((_, at) => median(runs, at)));
}

/** Prints a line for each site, which `describe` words from its figures. */
export function report(title, sites, figures, describe) {
  console.log(`\n${title}`);
  sites.forEach((site, at) => console.log(`  ${site.root}: ${describe(figures[at])}`));
}

/** Plays with a steered clock, and gives what the app stored. */
export async function storedAfter(site, play) {
  const context = await newContext();
  await prepare(context);
  await play(new Room(await context.newPage(), site));
  const storageState = await context.storageState();
  await context.close();
  return { storageState };
}
