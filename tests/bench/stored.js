// Starting and tapping on a device that holds a great deal, against one that holds nothing. Only this build.
import { giveEveryoneLikenesses } from "../browser/support/likenesses.js";
import { NAMES, Room } from "../browser/support/room.js";
import { historyOf } from "../browser/support/saves.js";
import { putInBulk } from "../browser/support/stores.js";
import { load } from "./loads.js";
import { MANY_RUNS, medians, report, storedAfter } from "./measure.js";
import { playToTheLastTurn, taps } from "./playing.js";

export async function stored([site]) {
  // A hundred evenings of ten games of twelve, the last of them still under way.
  const { data, bulk } = historyOf("fatal", NAMES.slice(0, 12), Array(100).fill(10));
  const stocks = {
    "nothing stored": async () => {},
    "1,000 games": async (room) => {
      await putInBulk(room.page, bulk);
      await room.store("evening", JSON.stringify(new Map(data).get("evening")));
    },
    "33 photos and voices": giveEveryoneLikenesses,
  };
  const devices = Object.keys(stocks).map((root) => ({ url: site.url, root }));
  const stock = async (context, device) => {
    const page = await context.newPage();
    await page.goto(`${device.url}#/`);
    await page.getByText("Ready to play with no network").waitFor();
    // Leave the app, which would take the new save for another tab's.
    await page.goto(`${device.url}licences.txt`);
    await stocks[device.root](new Room(page, device));
    await page.close();
  };
  const start = async (context, device) => {
    await stock(context, device);
    return load(context, device.url, "#app .primary");
  };
  const lastTurn = await storedAfter(site, playToTheLastTurn);
  const figures = await medians(devices, start, () => lastTurn, MANY_RUNS);
  report("Start from the offline copy", devices, figures, ([ms]) => `takes a tap at ${ms.toFixed(0)} ms`);
  await taps(devices, stock);
}
