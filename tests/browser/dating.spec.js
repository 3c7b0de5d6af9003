import { BlindDate, Dating, skipTo } from "./support/dating.js";
import { literal, phrase, wording } from "./support/phrases.js";
import { NAMES } from "./support/room.js";
import { listen, names, sounding, speaking } from "./support/sounds.js";
import { expect, test } from "./support/test.js";

const anaFirst = (room) => () => room.tap("choose", literal("Ana"));

test("six players take at most 340 taps", async ({ room }) => {
  const game = await Dating.deal(room, NAMES.slice(0, 6));
  const taps = await room.countTaps();
  const hearts = await game.playOut({ guessers: 3 });
  expect(await taps()).toBeLessThanOrEqual(340);
  expect(await game.scores()).toEqual(hearts);
  await expect(room.title).toHaveText("Flo wins");
  await room.tap("rematch");
  await expect(room.front).toContainText("Round 1 of 6");
});

test("a blind date for six reaches the podium with no cover, in at most 220 taps", async ({ room, page }) => {
  const game = await BlindDate.deal(room, NAMES.slice(0, 6));
  const taps = await room.countTaps();
  game.refusals = 18;
  const hearts = await game.playOut({ guessers: 3 });
  expect(await taps()).toBeLessThanOrEqual(220);
  expect(await game.scores()).toEqual(hearts);
  expect(new Set(await page.locator(".album .epilogue").allTextContents()).size).toBe(6);
  await room.press(page.locator(".couple").first());
  await expect(room.front.locator(".trait")).toHaveCount(6);
});

test("a blind date has one refusal, and Undo turns the same cards again", async ({ room }) => {
  const game = await BlindDate.deal(room, NAMES.slice(0, 3));
  await room.type("first_name", "x".repeat(25));
  await room.tap("men");
  await expect(room.front.getByRole("alert")).toContainText("25 characters");
  await room.type("first_name", "Zelda");
  await room.reload();
  await room.tap("men");
  await expect(room.title).toContainText("as Zelda");
  const refused = await game.faceUp.textContent();
  await room.tap("refuse_card");
  const kept = await game.faceUp.textContent();
  expect(kept).not.toBe(refused);
  await expect(room.button("refusal_spent")).toBeDisabled();
  await room.tap("undo", "undo_anyway");
  await expect(game.faceUp).toHaveText(refused);
  await room.tap("refuse_card");
  await expect(game.faceUp).toHaveText(kept);
});

test("three with a ballotage, reloaded after every step of the first round", async ({ room }) => {
  room.reloading = true;
  const game = await Dating.deal(room, NAMES.slice(0, 3));
  const [chosen] = await game.playRound({ ballotage: true });
  expect((await game.scores()).get(chosen)).toBe(2);
  await skipTo(room, ".podium");
  await room.inPublic("podium");
});

test.describe("in French", () => {
  test.use({ locale: "fr-FR" });

  test("the faster variant", async ({ room, page }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    const game = await Dating.deal(room, NAMES.slice(0, 3), undefined, ["faster"]);
    await game.playOut({ guessers: 0 });
    await expect(room.title).toHaveText("Cy l’emporte");
    expect([...game.seen].filter((card) => /^I[ ’]/.test(card))).toEqual([]);
  });
});

test("rivals lock in first, guess in secret, and speak against a timer that rings", async ({
  room,
  page,
  context,
}) => {
  await context.addInitScript(listen);
  const options = ["lock_in", "secret_guesses", phrase("seconds", { seconds: 30 })];
  const game = await Dating.deal(room, NAMES.slice(0, 3), anaFirst(room), options);
  await game.pick(3);
  game.hands.delete("Ana");
  await room.wait(20_000);
  await room.tap("lay_trait");
  await expect(room.button("pause")).toBeVisible();
  expect(await speaking(page)).toEqual([]);
  await room.wait(11_000);
  await expect(room.front).toContainText("Time is up");
  await expect
    .poll(async () => names(await sounding(page)).sort())
    .toEqual(["Bistro", "TableBell", "TableBell", "TimeIsUp"]);
  await expect(room.button("pause").or(room.button("resume"))).toBeHidden();
  await room.tap("lay_trait", "end_pitch");
  const [bo, cy] = [await game.pick(3), await game.pick(3)];
  await room.pick(["Cy"]);
  await game.pitch(cy);
  await room.tap(phrase("next_speaker", { name: "Bo" }));
  await game.pitch(bo);
  await room.tap("end_pitch", "mind_made_up");
  for (const guess of ["Cy", "Bo"]) {
    await room.tap("i_am");
    await room.pick([guess]);
    await room.tap("confirm");
  }
  await room.pick(["Cy"]);
  await room.tap("confirm");
  await expect(page.locator(".scores li")).toHaveText([/Bo1\sheart\+1/, /Cy1\sheart\+1/, /Ana0\shearts$/]);
});

test("picks and discards are different taps, and next round only their places change", async ({
  room,
  page,
}) => {
  const game = await Dating.deal(room, NAMES.slice(0, 3), anaFirst(room));
  await room.tap("i_am");
  const held = page.locator(".held");
  const tap = async (button, ...places) => {
    for (const at of places) await room.press(held.nth(at).locator(button));
  };
  const placesWith = (selector) =>
    held.evaluateAll(
      (cards, part) => cards.flatMap((card, at) => (card.querySelector(part) ? [at] : [])),
      selector
    );
  const state = async () => [
    await placesWith(".pick[aria-pressed=true]"),
    await placesWith(".discard[aria-pressed=true]"),
  ];
  const before = await held.locator(".trait-text").allTextContents();
  expect(await placesWith(".new")).toEqual([]);

  await tap(".pick", 7, 0);
  await expect(room.front.getByText(room.text("changed_pile"))).toBeVisible();
  await tap(".pick", 2, 4, 5);
  await expect(room.front.getByText(room.text("three_picked"))).toBeVisible();
  await tap(".discard", 4, 8, 11, 9);
  await expect(room.front.getByText(room.text("three_discarded"))).toBeVisible();
  expect(await state()).toEqual([
    [0, 2],
    [4, 8, 11],
  ]);
  await expect(room.button("cards_missing_one")).toBeDisabled();
  await tap(".pick", 4);
  expect(await state()).toEqual([
    [0, 2, 4],
    [8, 11],
  ]);

  await room.tap("put_hand_away");
  await skipTo(room, ".match");
  await skipTo(room, ".pitch");
  await room.tap("lay_trait", "lay_trait");
  await game.call("Ana");
  await room.tap("i_am");
  const after = await held.locator(".trait-text").allTextContents();
  const changed = [...after.keys()].filter((at) => after[at] !== before[at]);
  expect([changed, await placesWith(".new")]).toEqual(Array(2).fill([0, 2, 4, 8, 11]));
});

test("the tiles stay put as the countdown ends", async ({ room, page }) => {
  await BlindDate.deal(room, NAMES.slice(0, 3));
  await skipTo(room, ".lineup");
  await room.stopTime();
  await room.tap("mind_made_up");
  const boxes = () =>
    page
      .locator("button.tile")
      .evaluateAll((tiles) => tiles.map((tile) => tile.getBoundingClientRect().toJSON()));
  await expect(page.locator(".cue")).toBeVisible();
  const during = await boxes();
  await expect(async () => {
    await room.wait(1000);
    await expect(page.locator(".countdown img")).toBeVisible({ timeout: 100 });
  }).toPass();
  expect([during.length, await boxes()]).toEqual([4, during]);
});

test("a departure says what it undoes, and the leaver is away at the next set-up", async ({ room }) => {
  await BlindDate.deal(room, NAMES.slice(0, 5), anaFirst(room), ["secret_guesses"]);
  const leave = async (name, upset) => {
    await room.tap("menu", "someone_goes_home", literal(name));
    await expect(room.front).toContainText(wording(upset, "en"));
    await room.tap("confirm");
    await expect(room.front.getByText(room.text(upset))).toBeVisible();
  };
  await skipTo(room, ".lineup");
  await room.tap("torn_between_two", literal("Bo"), literal("Cy"), "confirm");
  await leave("Bo", "ballotage_is_void");
  await room.tap("mind_made_up", "i_am");
  await room.pick(["Di"]);
  await room.tap("confirm");
  await leave("Ed", "guesses_restart");
  expect(await room.holder()).toBe("Cy");
  await leave("Di", "too_few_left");
  await expect(room.title).toHaveText(room.text("no_winner"));
  await room.tap("change_setup");
  await expect(room.page.locator(".chip[aria-pressed=true]")).toHaveText(["Ana", "Cy"]);
  await room.open("#/evening");
  await expect(room.front).toContainText(wording("no_winner", "en"));
  await expect(room.page.locator(".cameo")).toHaveCount(0);
});

test("small print follows the language until a region is chosen", async ({ room, page }) => {
  await room.open("#/cards");
  await expect(page.locator(".trait")).toHaveCount(30);
  const smallPrint = page.locator(".elsewhere").first();
  await expect(smallPrint).toBeHidden();
  await room.tap(literal("Français"));
  await expect(smallPrint).toHaveText(/Westmount.*Cologny.*Uccle/);
  await room.tap(literal("English"));
  await room.open("#/settings");
  await room.tap("belgium");
  await room.open("#/cards");
  await room.reload();
  await expect(smallPrint).toHaveText("In Belgium, say Uccle.");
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
