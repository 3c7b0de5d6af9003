// How long each way into the app takes, against a bare page, and how much a guest's phone fetches.
import { showHand } from "../browser/support/hand-link.js";
import { serve } from "../browser/support/server.js";
import { MANY_RUNS, medians, report, slowTablet } from "./measure.js";
import { notePaint } from "./probes.js";

const FATAL = '.box[href="#/fatal"]';
const DEAL = "#app .primary";

/** Milliseconds until the last of the controls has taken a tap, each as soon as it is painted. */
export async function load(context, url, ...controls) {
  const page = await slowTablet(context);
  await page.addInitScript(notePaint, controls);
  const devtools = await context.newCDPSession(page);
  const start = performance.now();
  await page.goto(url, { waitUntil: "commit" });
  let painted;
  for (const at of controls.keys()) {
    // Not through Playwright's locators, which load a large script of their own into the page.
    const request = { expression: `painted[${at}]`, awaitPromise: true, returnByValue: true };
    const { result, exceptionDetails } = await devtools.send("Runtime.evaluate", request);
    if (exceptionDetails) throw new Error(result.description);
    painted = result.value;
    await page.mouse.click(painted.x, painted.y);
  }
  return [performance.now() - start, painted.time];
}

async function resumeOffline(context, site) {
  const [page, once] = [await context.newPage(), await serve(site.root)];
  await page.goto(once.url);
  await page.getByText("Ready to play with no network").waitFor();
  for (const name of [/Fatal/, /numbered seats/, /Deal the cards/])
    await page.getByText(name).first().click();
  await page.locator(".hold-pad").waitFor();
  await page.close();
  once.stop();
  return load(context, once.url, ".hold-pad");
}

const coldLoad =
  (...controls) =>
  (context, site) =>
    load(context, site.url, ...controls);

// A screen takes no tap for a moment after it has changed.
const SEATS = "#app:not([data-settling]) .entry > .quiet";
const DEAL_TO_SEATS = "#app:has(.people li) .primary";

const LOADS = {
  "Cold load to the home screen": coldLoad(".box"),
  "Cold load to a field for the guest list": coldLoad(FATAL, ":is(#early-names, #names)"),
  "Cold load to a playable game": coldLoad(FATAL, DEAL),
  "Cold load to the first card, with numbered seats": coldLoad(FATAL, SEATS, DEAL_TO_SEATS, ".hold-pad"),
  "Offline start to the resumed game": resumeOffline,
};

export async function loads(builds) {
  const bare = await serve("tests/bench/bare");
  const sites = [bare, ...builds];
  for (const [title, measure] of Object.entries(LOADS)) {
    const measureAny = (context, site) =>
      site === bare ? load(context, bare.url, "button") : measure(context, site);
    const figures = await medians(sites, measureAny, undefined, MANY_RUNS);
    report(title, sites, figures, (times) => {
      const [reached, painted] = times.map(
        (ms, at) => `${ms.toFixed(0)} ms (${(ms / figures[0][at]).toFixed(2)}×)`
      );
      return `takes a tap at ${reached}, painted at ${painted}`;
    });
  }
  bare.stop();
}

export async function phone(sites) {
  const figures = await medians(sites, async (context, site) => {
    site.bytesSent = 0;
    await showHand(await context.newPage(), site);
    return [site.bytesSent];
  });
  report("All that a phone fetches to show a hand", sites, figures, ([bytes]) => `${bytes / 1000} kB`);
}
