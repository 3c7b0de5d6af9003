// What makes the app slow, by counts: bytes on each way in, elements on a screen, and what a tap redraws.
// docs/performance.md has the times.
import { Fatal } from "./support/fatal.js";
import { showHand } from "./support/hand-link.js";
import { arePortraitsMade } from "./support/portraits.js";
import { NAMES } from "./support/room.js";
import { expect, test } from "./support/test.js";

const fetched = (site, pattern) => site.requested.filter((path) => pattern.test(path));
const OF_FATAL = /fatal|personas/;
const OF_DATING = /dating|cards|epilogues/;

test("the home screen needs one small file, and a game is fetched only when it is opened", async ({
  room,
  page,
  site,
}) => {
  const { responseBodySize } = await (await page.goto(site.url)).request().sizes();
  expect(responseBodySize).toBeLessThan(10_000);
  await room.started();
  await page.waitForLoadState("networkidle");
  expect(site.bytesSent).toBeLessThan(700_000);
  expect([OF_FATAL, OF_DATING, /portraits|phone|\.mp3/].flatMap((files) => fetched(site, files))).toEqual([]);

  await page.getByRole("link", { name: "Fatal" }).click();
  await room.wait();
  await room.tap("numbered_seats", "deal");
  await expect(room.title).toHaveText("Pass to Seat 1");
  expect(fetched(site, OF_FATAL)).toContain("locales/en/rules/fatal.md");
  expect(fetched(site, OF_DATING)).toEqual([]);

  await room.open("#/dating");
  await expect.poll(() => fetched(site, OF_DATING)).toContain("locales/en/cards.tsv");
});

test.describe("a guest's phone", () => {
  test.use({ serviceWorkers: "allow" });

  test("fetches at most 320 kB to show a hand, and nothing of the tablet's", async ({ room, page, site }) => {
    await showHand(page, site);
    await room.wait(60_000);
    expect(site.bytesSent).toBeLessThanOrEqual(320_000);
    expect(fetched(site, /\.wasm$/)).toEqual([expect.stringMatching(/phone_bg\.wasm$/)]);
    expect(fetched(site, /\.mp3$|sw\.js/)).toEqual([]);
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  });
});

/** Runs in the page. From now on, `redrawn` holds the tiles that are added, and those that are changed. */
function watchTiles() {
  window.redrawn = { added: new Set(), changed: new Set() };
  const note = ({ target, addedNodes }) => {
    const tile = (target instanceof Text ? target.parentElement : target)?.closest(".tile");
    const added = [...addedNodes].filter((node) => node instanceof Element);
    const tiles = added.flatMap((node) =>
      node.matches(".tile") ? node : [...node.querySelectorAll(".tile")]
    );
    if (tile) window.redrawn.changed.add(tile);
    tiles.forEach((tile) => window.redrawn.added.add(tile));
  };
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver((changes) => changes.forEach(note)).observe(document.body, everything);
}

/** How many tiles are added, and how many are changed, by what `act` does. */
async function tilesRedrawnBy(page, act) {
  await page.evaluate(() => (window.redrawn = { added: new Set(), changed: new Set() }));
  await act();
  return page.evaluate(() => ({ added: window.redrawn.added.size, changed: window.redrawn.changed.size }));
}

test("the largest board has few elements, and is drawn once for the discussion and the vote", async ({
  room,
  page,
}) => {
  const game = await Fatal.at(room, "5-discovery", NAMES);
  await page.evaluate(watchTiles);
  expect((await tilesRedrawnBy(page, () => room.tap("go_on"))).added).toBe(33);
  await expect.poll(() => page.evaluate(arePortraitsMade)).toBe(true);
  const counts = await page.evaluate(() => {
    const elements = [...document.querySelectorAll("#app *")];
    const images = [...document.querySelectorAll(".tile .portrait")].map(
      (face) => face.style.backgroundImage
    );
    return {
      elements: elements.length,
      containers: elements.filter((element) => getComputedStyle(element).containerType !== "normal").length,
      drawings: document.querySelectorAll("#app svg").length,
      images: new Set(images).size,
    };
  });
  expect(counts.elements).toBeLessThanOrEqual(350);
  expect(counts).toMatchObject({ containers: 1, drawings: 0, images: 33 });

  expect((await tilesRedrawnBy(page, () => room.tap("vote_by_pointing"))).added).toBe(0);
  await room.tap("count_hands");
  expect(await tilesRedrawnBy(page, () => room.pick([game.living[0]]))).toEqual({ added: 0, changed: 1 });
});

test("passing the tablet on during the deal changes two tiles", async ({ room, page }) => {
  const game = await Fatal.at(room, "1-deal", NAMES);
  await game.look();
  await expect.poll(() => page.evaluate(arePortraitsMade)).toBe(true);
  await page.evaluate(watchTiles);
  expect(await tilesRedrawnBy(page, () => room.tap("seen_my_card"))).toEqual({ added: 0, changed: 2 });
});
