import { Fatal } from "./support/fatal.js";
import { bothWaysUp, inspect, outOfView } from "./support/in-view.js";
import { literal } from "./support/phrases.js";
import { LONG_NAMES, NAMES } from "./support/room.js";
import { THOROUGH, expect, test } from "./support/test.js";

const ORDINARY_NAMES =
  `Charlotte Mohammed Anne-Sophie Guillaume Ana Christophe Margaret Jean-Pierre Wolfgang Bo
  Alexandra Maximilien Emma Geneviève Thomas Oumar Isabelle William Yasmine Bernadette`.split(/\s+/);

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
    test.skip(players !== 12 && !THOROUGH, "the tour has the largest room");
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
