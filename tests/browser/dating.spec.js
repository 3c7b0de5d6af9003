import { Dating } from "./support/dating.js";
import { literal, phrase } from "./support/phrases.js";
import { NAMES } from "./support/room.js";
import { expect, test } from "./support/test.js";

test("three players", async ({ room }) => {
  await (await Dating.deal(room, NAMES.slice(0, 3))).playOut();
  await expect(room.title).toHaveText("Cy wins");
  await room.tap("rematch");
  await expect(room.front).toContainText("Round 1 of 3");
});

test("five with a ballotage, reloaded after every step of the first round", async ({ room }) => {
  room.reloading = true;
  room.onScreen = async (name) => {
    if (name === "scores") room.reloading = false;
  };
  await (await Dating.deal(room, NAMES.slice(0, 5))).playOut({ ballotage: true });
  room.reloading = true;
  await room.inPublic("podium");
});

test.describe("in French", () => {
  test.use({ locale: "fr-FR" });

  test("the faster variant", async ({ room }) => {
    const game = await Dating.deal(room, NAMES.slice(0, 3), () => room.toggle("faster"));
    await game.playOut({ guessing: false });
    await expect(room.title).toHaveText("Cy l’emporte");
    expect([...game.seen].filter((card) => /^I[ ’]/.test(card))).toEqual([]);
  });
});

test("rivals lock in first, guess in secret, and speak against a timer", async ({ room }) => {
  const game = await Dating.deal(room, NAMES.slice(0, 3), async () => {
    await room.toggle("lock_in");
    await room.toggle("secret_guesses");
    await room.tap(phrase("seconds", { seconds: 30 }), "choose", literal("Ana"));
  });
  await game.pick(3);
  game.hands.delete("Ana");
  await room.tap("lay_trait");
  await room.wait(20_000);
  await room.tap("lay_trait");
  await room.wait(11_000);
  await expect(room.front).toContainText("Time is up");
  await room.tap("lay_trait", "end_pitch");
  const [bo, cy] = [await game.pick(3), await game.pick(3)];
  await room.pick(["Cy"]);
  await game.pitch(cy);
  await game.pitch(bo);
  await room.tap(
    "mind_made_up",
    "i_am",
    literal("Cy"),
    "confirm",
    "i_am",
    literal("Bo"),
    "confirm",
    literal("Cy"),
    "confirm"
  );
  await expect(room.page.locator(".rows li")).toHaveText([/Bo1/, /Cy1/, /Ana0/]);
});

test("a choice can change until it is confirmed, and marked discards leave the hand", async ({ room }) => {
  const game = await Dating.deal(room, NAMES.slice(0, 3), () => room.tap("choose", literal("Ana")));
  await room.tap("i_am");
  const cards = room.page.locator(".hand button");
  await room.press(cards.nth(7));
  await room.press(cards.nth(0));
  await expect(cards.nth(7)).toHaveAttribute("aria-pressed", "false");
  await room.press(cards.nth(0));
  await room.tap("mark_discards");
  await room.press(cards.nth(11));
  const discarded = await cards.nth(11).locator(".trait-text").textContent();
  await room.type("first_name", "Zelda");
  await room.reload();
  await game.speeches();
  await expect(room.front).toContainText("Ana as Zelda");
  await room.tap("mind_made_up");
  await game.choose("Bo");
  await game.speeches();
  expect(game.hands.get("Ana")).not.toContain(discarded);
});

test("a newcomer joins between rounds, and a suitor who leaves voids theirs", async ({ room }) => {
  await Dating.deal(room, NAMES.slice(0, 3), () => room.tap("choose", literal("Ana")));
  await room.tap("menu", "someone_joins");
  await room.type("name", "bo");
  await room.tap("add");
  await expect(room.front.getByRole("alert")).toContainText("already in this game");
  await room.type("name", "Di");
  await room.tap("add");
  await expect(room.front).toContainText("Round 1 of 4");
  await room.tap("menu", "someone_goes_home", literal("Ana"), "confirm");
  await expect(room.title).toHaveText(room.text("round_is_void"));
});
