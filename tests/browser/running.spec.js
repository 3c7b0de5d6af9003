// What is running goes on, whatever is drawn, opened or said around it.
import { Dating } from "./support/dating.js";
import { Fatal } from "./support/fatal.js";
import { literal, phrase } from "./support/phrases.js";
import { NAMES } from "./support/room.js";
import { arePortraitsMade } from "./support/portraits.js";
import { expect, test } from "./support/test.js";

/** Gives the game, with 1:30 on a running clock that moves only when the room waits. */
async function discussion(room) {
  const game = await Fatal.at(room, "1-discovery", 7);
  await room.stopTime();
  await room.tap("go_on");
  await room.wait(29_700);
  expect(await room.seconds()).toBe(90);
  return game;
}

test("a night goes on through a change of language, a pause and a sound check", async ({ room, page }) => {
  const game = await Fatal.dealt(room, 5);
  await room.stopTime();
  await game.begin();
  await game.until(page.getByText(room.text("AssassinsWake")), 2000);
  await room.changeLanguage("fr");
  await expect(page.locator(".stage")).toHaveText(room.text("AssassinsWake"));
  await room.tap("menu", "sound_and_pace", "check_sound", "close");
  await expect(page.locator(".stage")).toHaveText(room.text("AssassinsWake"));
  await room.tap("resume");
  await game.until(room.button("nobody"));
});

test("a departure leaves the discussion's clock where it was", async ({ room }) => {
  const game = await discussion(room);
  await room.tap("menu", "someone_goes_home", literal(game.holding("Guest")[0]), "confirm", "understood");
  expect(await room.seconds()).toBe(90);
  await room.wait(10_000);
  expect(await room.seconds()).toBe(80);
});

test("adding time leaves a paused clock paused", async ({ room }) => {
  await discussion(room);
  await room.tap("pause", "add_seconds");
  await room.wait(60_000);
  expect(await room.seconds()).toBe(120);
});

test("the clock waits for a dialog, and never closes it", async ({ room, page }) => {
  const game = await discussion(room);
  await room.tap("menu", "look_again", literal(game.living[0]));
  await room.wait(600_000);
  expect(await game.look()).toBe(game.roles.get(game.living[0]));
  await room.tap("done");
  expect(await room.seconds()).toBe(90);
  await room.wait(90_000);
  await expect(room.title).toHaveText("The vote");
  await expect(page.getByRole("timer")).toBeHidden();
});

test("an undo back into the discussion finds the time that was left", async ({ room }) => {
  await discussion(room);
  await room.tap("vote_by_pointing", "undo");
  await room.wait(60_000);
  expect(await room.seconds()).toBe(90);
});

test("the clock waits while the game is off screen", async ({ room }) => {
  await discussion(room);
  await room.tap("menu", "home");
  await room.wait(600_000);
  await room.tap("resume_game");
  expect(await room.seconds()).toBe(90);
});

test("the silent count goes on behind its cover", async ({ room, page }) => {
  const game = await Fatal.dealt(room, 10);
  await room.stopTime();
  await game.strike(game.holding("Guest")[0]);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await room.expectNoSecret();
  await room.wait(3500);
  await room.tap("i_am");
  await expect(page.locator(".cue")).toHaveText("6");
});

test("revealing a card leaves a paused pitch timer paused, and the other cards in place", async ({
  room,
  page,
}) => {
  const game = await Dating.deal(room, NAMES.slice(0, 3), undefined, [phrase("seconds", { seconds: 60 })]);
  await room.stopTime();
  await game.pick(3);
  await room.tap("begin_as");
  await room.wait(10_000);
  const first = await page.locator(".pitch .trait").first().elementHandle();
  await room.tap("pause", "lay_trait");
  await room.wait(20_000);
  expect([await room.seconds(), await first.evaluate((card) => card.isConnected)]).toEqual([50, true]);
});

test("the names on offer outlive a reload, and the suitor's picks a join", async ({ room, page }) => {
  await Dating.deal(room, NAMES.slice(0, 3));
  const [suggestion, picked] = [room.group("offered_names"), page.locator(".hand [aria-pressed=true]")];
  await room.tap("i_am");
  for (const at of [7, 9]) await room.press(page.locator(".pick").nth(at));
  const cards = await picked.allTextContents();
  expect(cards).toHaveLength(2);
  await room.tap("menu", "someone_joins");
  await room.type("name", "Di");
  await room.tap("add", "i_am");
  await expect(picked).toHaveText(cards);
  await room.press(page.locator(".pick").nth(8));
  const names = await suggestion.textContent();
  await room.reload();
  await expect(suggestion).toHaveText(names);
});

test("a tap on a name changes that tile and the count, and nothing else", async ({ room, page }) => {
  const game = await discussion(room);
  await room.tap("vote_by_pointing", "count_hands");
  await room.pick([game.living[0]]);
  await expect.poll(() => page.evaluate(arePortraitsMade)).toBe(true);
  await page.evaluate(() => {
    window.changed = new Set();
    const part = ({ target }) =>
      (target instanceof Text ? target.parentElement : target).closest(".tile, .guide, .keypad, main");
    const observer = new MutationObserver((changes) =>
      changes.forEach((change) => window.changed.add(part(change)))
    );
    observer.observe(document.querySelector("#app main"), {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
  });
  await room.pick([game.living[1]]);
  const changed = await page.evaluate(() => [...window.changed].map((element) => element.textContent));
  const [tapped] = game.living.slice(1);
  expect(changed.toSorted()).toEqual(
    [`${tapped}1`, `Total for ${tapped}0123456789`, "Hands counted: 2 of 6."].toSorted()
  );
});
