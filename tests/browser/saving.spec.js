// Whatever happens to the browser or to one of its stores, the last step is found again.
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "./support/chromium.js";
import { skipTo } from "./support/dating.js";
import { Fatal, quickGame } from "./support/fatal.js";
import { literal, phrase } from "./support/phrases.js";
import { NAMES } from "./support/room.js";
import { breakStores, inDatabase } from "./support/stores.js";
import { expect, test } from "./support/test.js";

const finishCard = (room) => room.tap("show_without_holding", "seen_my_card");
/** A reload takes a person longer than a write takes the database. */
const isInDatabase = (room, key, words) =>
  expect.poll(async () => (await inDatabase(room.page))[key]).toContain(words);

test("all that the screen has shown for two seconds outlives the browser's processes", async ({ site }) => {
  const start = async () => {
    const options = { ...launchOptions, locale: "en-GB", serviceWorkers: "block" };
    const context = await chromium.launchPersistentContext(test.info().outputPath("profile"), options);
    await context.pages()[0].goto(`${site.url}#/fatal`);
    return [context, context.pages()[0], context.pages()[0].locator("#names")];
  };
  const [killed, , field] = await start();
  for (const name of NAMES.slice(0, 12)) {
    await field.fill(name);
    await field.press("Enter");
    await sleep(1000);
  }
  await field.fill("Half a na");
  await sleep(2000);
  const { processInfo } = await (
    await killed.browser().newBrowserCDPSession()
  ).send("SystemInfo.getProcessInfo");
  const gone = killed.waitForEvent("close");
  for (const { id } of processInfo) process.kill(id, "SIGKILL");
  await gone;

  const [context, page, reopened] = await start();
  await expect(page.locator(".people .name")).toHaveText(NAMES.slice(0, 12));
  await expect(reopened).toHaveValue("Half a na");
  await context.close();
});

for (const store of ["local", "database"]) {
  test(`with the ${store} store blocked, both games play to the end and are kept`, async ({
    room,
    context,
  }) => {
    await context.addInitScript(breakStores, { [store]: "blocked" });
    // Dealt by hand, since a saved step is loaded through the local store.
    await (await Fatal.deal(room, NAMES.slice(0, 5))).guestsWinAtTheTable();
    await room.open("#/dating");
    await room.tap(literal("Di"), literal("Ed"), "deal");
    await skipTo(room, ".podium");
    await expect(room.front).not.toContainText("Not saved");
    await room.open("#/evening");
    await room.reload();
    await expect(room.button("recap")).toHaveCount(2);
  });

  for (const how of ["full", "dead"]) {
    test(`with the ${store} store ${how} in mid-game, a reload finds the last step`, async ({
      room,
      page,
    }) => {
      await quickGame(room);
      await page.evaluate(breakStores, { [store]: how });
      await finishCard(room);
      await expect(room.front).not.toContainText("Not saved");
      if (store === "local") await isInDatabase(room, "game", "CardSeen");
      await room.reload();
      await expect(room.title).toHaveText("Pass to Seat 2");
      await expect(room.front).not.toContainText("could not be saved");
    });
  }
}

test("a database that never opens holds the app up for five seconds at most", async ({
  room,
  page,
  context,
}) => {
  await quickGame(room);
  await context.addInitScript(breakStores, { database: "hanging" });
  await page.reload();
  await expect(room.title).toHaveText("Pass to Seat 1");
});

for (const [how, message] of Object.entries({ full: "storage_full", dead: "storage_broken" })) {
  test(`with both stores ${how} the host is told so, until the game is saved`, async ({ room, page }) => {
    await quickGame(room);
    await page.evaluate(breakStores, { local: how, database: how });
    await finishCard(room);
    await expect(room.front.getByText(room.text(message))).toBeVisible();
    await page.evaluate(() => window.mendStores());
    await room.wait(1000);
    await expect(room.front).not.toContainText("Not saved");
    await room.reload();
    await expect(room.title).toHaveText("Pass to Seat 2");
    await expect(room.front).not.toContainText("could not be saved");
  });
}

test("with both stores blocked, play goes on under a warning", async ({ room, context }) => {
  await context.addInitScript(breakStores, { local: "blocked", database: "blocked" });
  await quickGame(room);
  await finishCard(room);
  await expect(room.title).toHaveText("Pass to Seat 2");
  await expect(room.front.getByText(room.text("storage_blocked"))).toBeVisible();
});

/** Deals, and ends the game as both Assassins go home. */
async function shortestGame(room, names) {
  const game = await Fatal.dealt(room, names);
  const [first, second] = game.holding("Assassin");
  await room.tap("menu", "someone_goes_home", literal(first), "confirm", "understood");
  await room.tap("menu", "someone_goes_home", literal(second), "confirm");
  return game;
}

test("with room for a game but not for the evening, a finished game is not lost", async ({
  room,
  page,
  context,
}) => {
  await context.addInitScript(breakStores, { database: "blocked" });
  await shortestGame(room, NAMES.slice(0, 7));
  await page.evaluate(() => {
    for (let size = 2 ** 23, key = 0; size >= 1;) {
      try {
        localStorage.setItem(`${key++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await room.tap("rematch");
  await room.open("#/evening");
  await room.reload();
  await expect(room.button("recap")).toHaveCount(1);
});

test("whoever went home is not dealt into a game started from Home, unless that was undone", async ({
  room,
  page,
}) => {
  const [first] = (await shortestGame(room, NAMES.slice(0, 7))).holding("Assassin");
  await room.tap("undo", "undo_anyway", "menu", "home");
  await room.open("#/fatal");
  await expect(page.locator(".chip[aria-pressed=false] .name")).toHaveText([first]);
});

test("a corrected name reaches the games from before the list was pasted again", async ({ room, page }) => {
  await shortestGame(room, ["Ana", "Bo", "Cy", "Di", "Nde"]);
  await room.open("#/fatal");
  await room.tap("clear_list");
  await room.enter(["Ana", "Bo", "Cy", "Di", "Nde"]);
  await room.tap(phrase("edit_person", { name: "Nde" }));
  await room.type("name", "Ned");
  await room.tap("save");
  await room.open("#/evening");
  await expect(page.locator(".rows").first()).toContainText("Ned");
});
