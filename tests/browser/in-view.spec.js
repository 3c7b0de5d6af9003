// On a tablet, either way up, all that the next decision needs is in view and under no bar.
// SCREENSHOTS names a folder for a picture of each screen.
import { Fatal } from "./support/fatal.js";
import { literal } from "./support/phrases.js";
import { LONG_NAMES, NAMES } from "./support/room.js";
import { expect, test } from "./support/test.js";

const TABLET = { landscape: [1180, 820], portrait: [820, 1180] };
const ORDINARY_NAMES =
  `Charlotte Mohammed Anne-Sophie Guillaume Ana Christophe Margaret Jean-Pierre Wolfgang Bo
  Alexandra Maximilien Emma Geneviève Thomas Oumar Isabelle William Yasmine Bernadette`.split(/\s+/);

/** Runs in the page: whatever is cut off, covered, or too big for its tile. */
function outOfView() {
  const needed =
    "#app :is(button, h1, .holder, .tile, .date, .testimony, .lead, .guide, [role=timer], .figure .name)";
  const isHidden = (element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const cover = [top + 2, bottom - 2].map((y) => document.elementFromPoint((left + right) / 2, y));
    const bar = element.closest(".actions, header");
    const isClipped = element.closest(".people") && !cover.every((found) => found?.closest(".people"));
    return isClipped || cover.some((found) => !found || found.closest(".actions, header") !== bar);
  };
  const spills = (plate) => plate.offsetHeight > plate.closest(".tile, .chip").offsetHeight;
  const faults = [
    ...[...document.querySelectorAll(needed)].filter(
      (element) => element.checkVisibility() && isHidden(element)
    ),
    ...[...document.querySelectorAll(".nameplate, .chip .name")].filter(spills),
  ].map((element) => element.textContent);
  const { scrollHeight, clientHeight } = document.documentElement;
  return scrollHeight > clientHeight ? [`scrolls by ${scrollHeight - clientHeight}`, ...faults] : faults;
}

async function bothWaysUp(room, look) {
  for (const [way, [width, height]] of Object.entries(TABLET)) {
    await room.page.setViewportSize({ width, height });
    await look(way);
  }
}

/** Checks each screen once for each value of `turn`, except 0. */
function inspect(room, game) {
  const state = { seen: new Set(), turn: 1 };
  room.onScreen = async (screen) => {
    const name = `${state.turn}-${screen}`;
    if (!state.turn || state.seen.has(name) || /choose-butler|narration/.test(name)) return;
    state.seen.add(name);
    await room.page.evaluate(() => document.fonts.ready);
    await bothWaysUp(room, async (way) => {
      expect.soft(await room.page.evaluate(outOfView), `${name}, ${way}`).toEqual([]);
      if (process.env.SCREENSHOTS)
        await room.page.screenshot({ path: `${process.env.SCREENSHOTS}/in-view/${game}-${name}-${way}.png` });
    });
  };
  return state;
}

test.use({ locale: "fr-FR", reducedMotion: "reduce" });

async function countHands(room, suspects) {
  await room.tap("count_hands");
  for (const name of suspects) await room.tap(literal(name), literal("3"));
  await room.onScreen("counting");
  await room.tap("confirm", "use_this_count");
}

for (const [players, names, host] of [
  [12, LONG_NAMES.slice(0, 12), "tablet"],
  [20, ORDINARY_NAMES, "tablet"],
  [33, LONG_NAMES, "butler"],
]) {
  test(`a whole weekend with ${players} players`, async ({ room }) => {
    const state = inspect(room, players);
    await room.open("#/fatal");
    await room.stopTime();
    const game = await Fatal.deal(room, names, async () => {
      await room.tap(...(host === "tablet" ? ["tablet_butler"] : []), "everything");
      await room.toggle("the_witness");
      await room.tap("more_options");
      await room.toggle("ghosts_guesses");
      await room.tap("close");
    });
    for (let turn = 1; turn <= 5; turn++) {
      // The first night, the first day, and the last turn with all its history.
      state.turn = [1, 2, 5].includes(turn) ? turn : 0;
      const free = ["Guest", "Cardiaque", "Insomniaque", "Vamp"].flatMap((role) => game.free(role));
      const [victim, day] = [free[0], turn % 2 === 0];
      if (host === "tablet") await game.hosted(victim, { day });
      else await (day ? game.butlerDay(victim) : game.butlerNight(victim));
      game.voteKey = turn === 2 && players === 12 ? "vote_by_ballot" : "vote_by_pointing";
      await game.discuss(victim);
      const suspects = game.holding("Vampire");
      if (game.voteKey === "vote_by_ballot") await game.ballots(suspects);
      else {
        await room.onScreen("vote");
        await room.tap("vote_by_ballot");
        await room.onScreen("ballot-cover");
        await room.tap("i_am");
        await room.onScreen("ballot");
        await room.tap("undo");
        await countHands(room, suspects);
      }
      await game.sentence(suspects);
    }
    await game.expectWinner();
  });
}

test("a table of five", async ({ room }) => {
  inspect(room, 5);
  await room.open("#/fatal");
  await room.stopTime();
  await (await Fatal.deal(room, LONG_NAMES.slice(0, 5))).guestsWinAtTheTable();
});

test("a board of 20 sets ordinary names at 24 px or more, and on a phone scrolls clear of its bar", async ({
  room,
  page,
}) => {
  const game = await Fatal.deal(room, [...ORDINARY_NAMES], () => room.tap("tablet_butler"));
  const [victim] = game.holding("Guest");
  await game.hosted(victim);
  await game.findBody(victim);
  await bothWaysUp(room, async () => {
    const sizes = await page
      .locator(".tile .name")
      .evaluateAll((names) => names.map((name) => parseFloat(getComputedStyle(name).fontSize)));
    expect([sizes.length, sizes.filter((size) => size < 24)]).toEqual([20, []]);
  });
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(page.locator("html")).toHaveAttribute("data-more");
  await expect(page.locator(".actions")).toBeInViewport({ ratio: 0.99 });
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expect(page.locator("html")).not.toHaveAttribute("data-more");
  const [face, bar] = await Promise.all(
    [".tile", ".actions"].map((selector) => page.locator(selector).last().boundingBox())
  );
  expect(face.y + face.height).toBeLessThanOrEqual(bar.y);
});

test("the check notices what a phone has to scroll to, and the phone shows that there is more", async ({
  room,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await room.open("#/fatal");
  await room.enter(NAMES.slice(0, 20));
  expect(await page.evaluate(outOfView)).toContain(NAMES[19]);
  const cue = () => page.locator(".actions").evaluate((bar) => getComputedStyle(bar, "::before").content);
  await expect.poll(cue).toBe('""');
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expect.poll(cue).toBe("none");
});
