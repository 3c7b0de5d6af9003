// What the two benchmarks of the room's time share. The method is in docs/performance.md.
import { Room } from "../browser/support/room.js";
import { serve } from "../browser/support/server.js";
import { listen } from "../browser/support/sounds.js";
import { prepare } from "../browser/support/test.js";
import { buildsWith } from "./builds.js";

const BUILDS = buildsWith(process.argv.slice(2));
const SECONDS = { tap: 1, seated: 4, standing: 8, scan: 10, newWord: 0.25, knownWord: 0.05 };

/** Gives `play` a tablet with a build on it. */
async function withTablet(browser, root, play) {
  const site = await serve(root);
  const context = await browser.newContext({ locale: "en-GB", viewport: { width: 820, height: 1180 } });
  await prepare(context);
  await context.addInitScript(listen);
  const result = await play(Object.assign(new Room(await context.newPage(), site), { watch: prepare }));
  await context.close();
  site.stop();
  return result;
}

/** From a count for some of the keys of `SECONDS`. */
export const secondsOf = (counts, seconds = SECONDS) =>
  Object.entries(counts).reduce((sum, [what, count]) => sum + count * seconds[what], 0);

/** One row of figures. `overlapped` is the seconds of the counts for which nobody waited. */
export function waiting(counts, idle, overlapped = 0) {
  const minutes = (seconds) => (secondsOf(counts, seconds) + idle - overlapped) / 60;
  return {
    taps: counts.tap,
    "hand-offs": counts.seated + (counts.standing ?? 0),
    "private words": counts.newWord + counts.knownWord,
    "idle s": Math.round(idle),
    minutes: Number(minutes(SECONDS).toFixed(2)),
    // How much of the overlap would be left with quicker reading is not known.
    "all words known": overlapped
      ? null
      : Number(minutes({ ...SECONDS, newWord: SECONDS.knownWord }).toFixed(2)),
  };
}

/** Prints a row for each build, from `measure(room, folder)`. */
export async function report(browser, evening, measure) {
  const onBuild = (root) => withTablet(browser, root, (room) => measure(room, root));
  const rows = await Promise.all(BUILDS.map(onBuild));
  console.log(evening);
  console.table(Object.fromEntries(BUILDS.map((root, at) => [root, rows[at]])));
}

/** Runs in the page: when its last animation ends, in seconds. */
export const animationEnd = () =>
  Math.max(
    0,
    ...document.getAnimations().map((animation) => animation.effect.getComputedTiming().endTime / 1000)
  );
