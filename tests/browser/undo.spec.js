import { Dating } from "./support/dating.js";
import { ALL_SPECIALS, Fatal } from "./support/fatal.js";
import { literal } from "./support/phrases.js";
import { NAMES } from "./support/room.js";
import { expect, test } from "./support/test.js";

const entered = (room) => room.front.locator(":is(.tile, .pick)[aria-pressed=true]");

test("22 hands come back from Confirm, even after a reload, and go one at a time", async ({ room }) => {
  const [a, b, c] = (await Fatal.at(room, "1-vote", 13)).holding("Guest");
  await room.tap("count_hands");
  await room.pick([...Array(10).fill(a), ...Array(10).fill(b), c, c]);
  await room.tap("confirm");
  await room.reload();
  await room.tap("undo");
  await expect(room.front).toContainText("22 of 22");
  await room.tap("undo");
  await expect(entered(room)).toHaveText([`${a}10`, `${b}10`, `${c}1`]);
});

test("a butler corrects a wrong strike without leaving the night", async ({ room }) => {
  const game = await Fatal.dealt(room, 10);
  const [[striker], [wrong, right]] = [game.holding("Assassin"), game.holding("Guest")];
  await game.strike(wrong);
  await room.tap("undo");
  expect((await entered(room).allTextContents()).toSorted()).toEqual(
    [`${striker}Assassinstrikes`, `${wrong}victim`].toSorted()
  );
  await room.tap("undo");
  await expect(entered(room)).toHaveText([`${striker}Assassinstrikes`]);
  await room.pick([right]);
  await room.tap("start_the_count", "wake_the_room");
  await expect(room.title).toHaveText(`${right} has been murdered`);
});

test("a butler's wink and kiss come back behind the cover", async ({ room }) => {
  const game = await Fatal.at(room, "2-murder", 14, { specials: ALL_SPECIALS });
  const [[second], [kissed]] = [game.holding("Cardiaque"), game.holding("Insomniaque")];
  await game.butlerDay(second, kissed);
  await room.tap("undo", "undo_anyway");
  await room.expectNoSecret();
  await room.tap("i_am");
  expect((await entered(room).allTextContents()).toSorted()).toEqual(
    [`${second}Weak Heartwink`, `${kissed}Insomniackiss`].toSorted()
  );
});

test("a ballot comes back only behind its cover, and a closed cover is cleared in one tap", async ({
  room,
}) => {
  const game = await Fatal.at(room, "1-discussion", 5);
  await room.tap("vote_by_ballot", "end_the_discussion");
  const [voter, suspect] = game.living;
  await room.tap("i_am", literal(suspect), "cast_ballot", "undo", "undo_anyway");
  expect(await room.holder()).toBe(voter);
  await room.expectNoSecret();
  await room.tap("i_am");
  await expect(entered(room)).toHaveText([`${suspect}1`]);
  await room.reload();
  await room.tap("undo");
  await expect(room.front.getByText(room.text("covered_entry_cleared"))).toBeVisible();
  await room.tap("i_am");
  await expect(entered(room)).toHaveCount(0);
});

test("a character's name comes back to its field, and then its cards to the hand", async ({ room, page }) => {
  await Dating.deal(room, NAMES.slice(0, 3));
  await room.tap("i_am");
  const hand = await page.locator(".hand .trait-text").allTextContents();
  const picked = page.locator(".pick[aria-pressed=true] .trait-text");
  for (const at of [2, 0, 1]) await room.press(page.locator(".pick").nth(at));
  await room.type("own_name", "Zelda");
  await room.tap("begin_as", "undo", "undo_anyway");
  await expect(page.getByRole("textbox")).toHaveValue("Zelda");
  await room.tap("undo", "undo", "undo_anyway", "i_am");
  await expect(picked).toHaveText(hand.slice(0, 3));
  await room.tap("undo");
  await expect(picked).toHaveText([hand[0], hand[2]]);
});
