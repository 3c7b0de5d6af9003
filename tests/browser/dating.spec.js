import { readFileSync } from "node:fs";
import { parse } from "smol-toml";
import { BlindDate, Dating, pickCharacters, skipTo } from "./support/dating.js";
import { literal, phrase, wording } from "./support/phrases.js";
import { NAMES } from "./support/room.js";
import { listen, names, sounding, speaking } from "./support/sounds.js";
import { expect, test } from "./support/test.js";

const anaFirst = (room) => () => room.tap("choose", literal("Ana"));

test("a party of six reaches the album, at seven taps a pitch", async ({ room, page }) => {
  const game = await Dating.deal(room, NAMES.slice(0, 6));
  const [taps, afterEachPitch] = [await room.countTaps(), []];
  room.onScreen = async (screen) => screen === "pitch" && afterEachPitch.push(await taps());
  const hearts = await game.playOut({ guessers: 3, questions: true });
  expect(afterEachPitch.slice(0, 6)).toEqual([7, 14, 21, 28, 35, 42]);
  expect(await taps()).toBeLessThanOrEqual(340);
  expect(await game.scores()).toEqual(hearts);
  await expect(room.title).toHaveText("Flo wins");
  const names = (await page.locator(".photograph .name").allTextContents()).flatMap((two) =>
    two.split(" and ")
  );
  expect([new Set(names).size, names.filter((name) => NAMES.includes(name))]).toEqual([12, []]);
  await room.tap("rematch");
  await expect(room.front).toContainText("Round 1 of 6");
});

test("a family of seven plays the short evening, and meets nothing romantic", async ({
  room,
  page,
  site,
}) => {
  const romantic = parse(readFileSync("tests/fixtures/inputs/romantic-words.toml", "utf8")).en.split(/\s+/);
  const pattern = new RegExp(
    `\\b(${romantic.join("|")})\\b|art/(heart|bistro|hand|phones|podium|blind-date)\\.svg`,
    "gi"
  );
  const found = () =>
    page
      .evaluate(() =>
        [
          document.title,
          document.querySelector("#app").innerText,
          ...[...document.querySelectorAll("#app img")].map((image) => image.src),
        ].join(" ")
      )
      .then((text) => text.match(pattern) ?? []);
  const game = await Dating.deal(room, NAMES.slice(0, 7), async () => {
    expect(await found()).toContain("suitor");
    await room.toggle("family_occasion");
    await expect(room.front.getByRole("button", { name: /^Family/ })).toContainText(
      /three rivals.*About 35\smin/
    );
  });
  const requestsAtTheDeal = site.requested.length;
  room.onScreen = async (screen) => expect(await found(), screen).toEqual([]);
  for (const dialog of ["rules", "how_to_play"]) {
    await room.tap("menu", dialog);
    await room.onScreen(dialog);
    await room.tap("close");
  }
  const stars = await game.playOut({ ballotage: true, questions: true });
  expect(await game.scores()).toEqual(stars);
  expect(game.pitches).toEqual(new Map(NAMES.slice(0, 7).map((name) => [name, 3])));
  expect(site.requested.slice(requestsAtTheDeal).filter((path) => /heart|bistro\.svg/.test(path))).toEqual(
    []
  );
  await room.open("#/evening");
  await room.tap("recap");
  await expect(room.front.locator(".photograph")).toHaveCount(7);
  await room.onScreen("recap");
});

test("the album is one picture, saved in one tap with no network", async ({ room, page, context }) => {
  await Dating.at(room, "5-podium", 5);
  await expect(room.button("save_the_picture")).toBeEnabled();
  await context.setOffline(true);
  const png = await room.download("save_the_picture");
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    "PNG",
    1600,
    2438,
  ]);
  const loads = (faces) =>
    Promise.all(
      faces.map((face) =>
        Object.assign(new Image(), { src: face.style.backgroundImage.slice(5, -2) }).decode()
      )
    );
  expect(await page.locator(".sitter").evaluateAll(loads)).toHaveLength(10);
});

test("the next player picks while the speaker talks on, and their hand shows to nobody else", async ({
  room,
  page,
}) => {
  const game = await Dating.at(room, "1-suitor-3-cards", 4, { first_suitor: 1 });
  const suitors = await game.faceUp.allTextContents();
  const reminders = page.locator(".reminders .trait-text");
  await expect(room.button("next_taps_name")).toBeDisabled();
  await game.call("Cy");
  game.hands.set("Cy", await page.locator(".hand .trait-text").allTextContents());
  expect(game.hands.get("Cy")).toHaveLength(12);
  await expect(reminders).toHaveText(suitors);

  await room.reload();
  await game.inPublic("cover");
  await expect(reminders).toHaveText(suitors);
  await room.tap("surprise_on_cover");
  await game.inPublic("naming");
  await expect(reminders).toHaveText(suitors);
  await room.tap("pick_again");
  await game.inPublic("cover");
  await room.tap("i_am");
  await expect(page.locator(".pick[aria-pressed=true]")).toHaveCount(3);
  await room.tap("surprise_me");
  await game.inPublic("naming");

  await room.type("own_name", "Zelda");
  for (let turned = 0; turned < 3; turned++) await room.press(page.locator(".pitch > .unturned").first());
  await expect(room.title).toHaveText("Zelda, played by Cy");
  expect(game.hands.get("Cy")).toEqual(expect.arrayContaining(await game.faceUp.allTextContents()));
  await game.call("Bo");
  await room.tap("undo");
  await room.expectNoSecret();
});

test("a blind date for six reaches the podium with no cover, in at most 220 taps", async ({ room, page }) => {
  const game = await BlindDate.deal(room, NAMES.slice(0, 6));
  const taps = await room.countTaps();
  game.refusals = 18;
  const hearts = await game.playOut({ guessers: 3 });
  expect(await taps()).toBeLessThanOrEqual(220);
  expect(await game.scores()).toEqual(hearts);
  const epilogues = new Set();
  for (const photograph of await page.locator(".photograph").all()) {
    await room.press(photograph);
    await expect(page.locator(".album .trait")).toHaveCount(6);
    epilogues.add(await page.locator(".epilogue").textContent());
  }
  expect(epilogues.size).toBe(6);
});

test("a blind date has one refusal, and Undo turns the same cards again", async ({ room }) => {
  const game = await BlindDate.deal(room, NAMES.slice(0, 3));
  await room.type("own_name", "x".repeat(25));
  await room.tap("men");
  await expect(room.front.getByRole("alert")).toContainText("25 characters");
  await room.type("own_name", "Zelda");
  await room.reload();
  await room.tap("men");
  await expect(room.title).toContainText("Zelda, played by");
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

test("three by the book with a ballotage, reloaded after every step of the first round", async ({ room }) => {
  room.reloading = true;
  const game = await Dating.deal(room, NAMES.slice(0, 3), () => room.toggle("by_the_book"));
  room.onScreen = () => expect(room.button("ask_a_question")).toBeHidden();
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
  await room.tap("begin_as");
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
    await pickCharacters(room, [guess]);
    await room.tap("confirm");
  }
  await pickCharacters(room, ["Cy"]);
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
  await tap(".pick", 2, 4);
  await room.tap("pick_again", "i_am");
  await tap(".pick", 5);
  await expect(room.front.getByText(room.text("three_picked"))).toBeVisible();
  await tap(".discard", 4, 8, 11, 9);
  await expect(room.front.getByText(room.text("three_discarded"))).toBeVisible();
  expect(await state()).toEqual([
    [0, 2],
    [4, 8, 11],
  ]);
  await expect(room.button("cards_missing_one")).toBeDisabled();
  await tap(".pick", 4);
  await room.tap("pick_again", "i_am");
  expect(await state()).toEqual([
    [0, 2, 4],
    [8, 11],
  ]);

  await room.tap("put_hand_away");
  await skipTo(room, ".match");
  await skipTo(room, ".pitch");
  await room.tap("begin_as", "lay_trait", "lay_trait");
  await game.call("Ana");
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
  await expect(page.locator(".countdown .spoken")).toHaveText(room.text("ReadyToPoint"));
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
  await room.tap("torn_between_two");
  await pickCharacters(room, ["Bo", "Cy"]);
  await room.tap("confirm");
  await leave("Bo", "ballotage_is_void");
  await room.tap("mind_made_up", "i_am");
  await pickCharacters(room, ["Di"]);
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

test("only the French cards give a place's like in other regions", async ({ room, page }) => {
  await room.open("#/cards");
  await expect(page.locator(".trait")).toHaveCount(30);
  const smallPrint = page.locator(".elsewhere").first();
  await expect(smallPrint).toBeHidden();
  await room.changeLanguage("fr");
  await expect(smallPrint).toHaveText(/Westmount.*Cologny.*Uccle/);
  await room.open("#/settings");
  await room.tap("belgium");
  await room.open("#/cards");
  await room.reload();
  await expect(smallPrint).toHaveText(room.text(phrase("in_belgium", { place: "Uccle" })));
  await room.changeLanguage("en");
  await expect(smallPrint).toBeHidden();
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
