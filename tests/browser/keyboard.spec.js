// With `keyboard` set, the room uses only Tab, Enter and Space, and expects each screen's heading to take the focus.
import { BlindDate, Dating } from "./support/dating.js";
import { Fatal } from "./support/fatal.js";
import { literal } from "./support/phrases.js";
import { OnPhones } from "./support/phones.js";
import { NAMES } from "./support/room.js";
import { expect, test } from "./support/test.js";

test.beforeEach(({ room }) => {
  room.keyboard = true;
});

test("Fatal Rendez Vous by keyboard alone", async ({ room }) => {
  await (await Fatal.deal(room, NAMES.slice(0, 5))).guestsWinAtTheTable();
});

test("Speed Dating by keyboard alone", async ({ room }) => {
  await (await Dating.deal(room, NAMES.slice(0, 3))).playRound({ ballotage: true });
  await room.inPublic("next-round");
  await Dating.at(room, "3-match", 3);
  await room.tap("to_the_podium");
  await room.inPublic("podium");
});

for (const Game of [BlindDate, OnPhones]) {
  test(`a round of ${Game.name} by keyboard alone`, async ({ room }) => {
    const game = await Game.deal(room, NAMES.slice(0, 3));
    await game.ballotage(await game.speeches());
  });
}

test("the focus survives a redraw, and comes back from a sheet", async ({ room, page }) => {
  await room.open("#/fatal");
  await room.enter(NAMES.slice(0, 3));
  await room.tap(literal("Bo"));
  await expect(room.button(literal("Bo away"))).toBeFocused();
  await room.tap("more_options");
  await expect(page.getByRole("heading", { name: "More options" })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(room.button("more_options")).toBeFocused();
});
