// Fatal Rendez Vous: the occasions, the host by day, and the ending.
import { Fatal } from "./support/fatal.js";
import { literal, phrase } from "./support/phrases.js";
import { arePortraitsMade, drawnPortraits } from "./support/portraits.js";
import { NAMES, SURPRISE_MS } from "./support/room.js";
import { expect, test } from "./support/test.js";

const PARTY = { occasion: "Party", host: "Tablet" };
const occasions = (room) => room.group("the_occasion").getByRole("button");
const shows = (room, key) => room.front.getByText(room.text(key));

test("each occasion says what it adds, how long it takes and the guests' odds", async ({ room }) => {
  await room.open("#/fatal");
  await room.enter(NAMES.slice(0, 20));
  await expect(occasions(room)).toHaveText([
    /^Party It has a witness, characters, ghosts, the butler’s questions and pleas\. About 24 min.*win 44%/,
    /^Family It has all of that\. It is slower, in gentler words\. Ana looks after the tablet\. About 26 min.*win 44%/,
    /^By the book The printed rules, and nothing more\. About 24 min.*win 4%/,
  ]);
  await expect(occasions(room).first()).toHaveAttribute("aria-pressed", "true");
  await expect(room.front.locator(".occasion-panel button")).toHaveCount(3);
  await room.tap("more_options");
  await room.toggle("the_witness");
  await room.tap("close");
  await room.reload();
  await expect(occasions(room).first()).toHaveText(/It has characters.*win 4%/);
});

test("a party: the witness, a question, the count to point, pleas, and a finale that runs by itself", async ({
  room,
  page,
}) => {
  const game = await Fatal.deal(room, NAMES.slice(0, 10), undefined, {
    occasion: "party_occasion",
    hasButler: false,
  });
  const [[victim, innocent], assassins] = [game.holding("Guest"), game.holding("Assassin")];
  await game.hosted(victim);
  await game.findBody(victim);
  await expect(page.locator(".holder")).toContainText(
    "It is Friday night. One of you is gone. You have five votes"
  );
  await game.until(shows(room, "question_for"), 2000);
  const question = await page.locator(".question-words").textContent();
  await room.tap("another_question");
  await expect(page.locator(".question-words")).not.toHaveText(question);

  await game.until(shows(room, "most_votes"), 10_000);
  await room.stopTime();
  await room.tap("count_to_point");
  for (const signal of ["3", "2", "1", "Top!"])
    await game.until(page.locator(".flash", { hasText: signal }), 250);
  await page.clock.resume();
  await room.tap("tied");
  await game.point([...assassins, innocent]);
  await room.tap("confirm");
  await expect(room.title).toHaveText(`${assassins[0]}, say why it is not you`);
  await room.tap("next_plea");
  await game.until(room.button("most_votes"), 3000);
  await room.wait(SURPRISE_MS);
  await game.point(assassins);
  await room.tap("hear_the_verdict");

  for (const title of ["guests_win", "every_card", "friday_night", "the_honours"])
    await game.until(room.title.filter({ hasText: room.text(title) }), 1000);
  await game.until(
    page.getByRole("img", { name: new RegExp(`Game up for ${assassins.join(" and ")}`) }),
    1000
  );
});

test("a family: one Assassin, gentler words, one keeper, and a rematch with one more card", async ({
  room,
  page,
}) => {
  const game = await Fatal.deal(room, NAMES.slice(0, 6), undefined, { occasion: "family_occasion" });
  const [victim] = game.holding("Guest");
  await game.hosted(victim);
  await expect(room.title).toContainText(`The Assassins have caught ${victim}`);
  await expect(page.locator(".holder")).toContainText("Ana");
  await game.discuss(victim);
  await game.condemn(game.holding("Assassin"));
  await game.expectWinner("guests_win");
  await room.tap("rematch_with");
  await game.until(shows(room, "RuleAlchimiste"), 500);
  const rematch = new Fatal(room);
  await rematch.seeCards();
  expect(rematch.holding("Alchimiste")).toHaveLength(1);
});

test("by the book: no house rule shows, and the verdict is the headline", async ({ room, page }) => {
  const game = await Fatal.deal(room, NAMES.slice(0, 10), undefined, { hasButler: false });
  const [[first, second, innocent], assassins] = [game.holding("Guest"), game.holding("Assassin")];
  await game.hosted(first);
  await game.findBody(first);
  await room.wait(70_000);
  await expect(page.locator(".butlers-question, .testimony, .ghostly")).toHaveCount(0);
  await room.tap("vote_by_pointing");
  await game.point([innocent, assassins[0]]);
  await room.tap("hear_the_verdict");
  await expect(room.title).toHaveText("Not the guilty pair");
  await game.moveOn();
  await game.hosted(second, { day: true });
  await game.discuss(second);
  await game.condemn(assassins);
  await game.expectWinner("guests_win");
});

test("a human butler is given the opening, the question and the count to say", async ({ room, page }) => {
  const game = await Fatal.at(room, "1-discovery", 12, { occasion: "Party" });
  await room.tap("go_on");
  await expect(room.front).toContainText("Butler, say: “A witness has come forward.");
  await room.tap("go_on");
  await expect(page.locator(".holder")).toHaveText(
    /^Butler, say: .*It is Friday night\. One of you is gone\./
  );
  await game.until(shows(room, "butler_asks"), 2000);
  await room.tap("vote_by_pointing");
  await expect(page.locator(".call-words")).toHaveText(/^Butler, say: .*Three\. Two\. One\. Top!”$/);
});

test("a human butler's large cue follows the order in which the lines are said", async ({ room, page }) => {
  const game = await Fatal.dealt(room, 12);
  await room.stopTime();
  await room.tap("Top");
  await expect(page.locator(".main")).toHaveText(room.text("CloseEyes"));
  await expect(page.locator(".highlighted .name")).toHaveText(game.holding("Assassin"));
  await room.wait(14_000);
  await expect(page.locator(".main")).toHaveText(room.text("AssassinsWake"));
});

test("one switch quietens the butler during a game", async ({ room, page }) => {
  await Fatal.at(room, "1-question", 7, PARTY);
  await expect(shows(room, "question_for")).toBeVisible();
  await room.tap("menu", "sound_and_pace");
  await room.toggle("butlers_questions");
  await room.tap("close");
  await expect(page.locator(".butlers-question")).toBeHidden();
});

test("ballots are cast during the discussion, and a changed one shows nothing of the first", async ({
  room,
  page,
}) => {
  const game = await Fatal.at(room, "1-discovery", 12, { host: "Tablet" });
  await room.stopTime();
  await room.tap("go_on", "vote_by_ballot");
  expect(await room.seconds()).toBe(150);
  const [a, b, c, d, ...others] = game.living;
  await game.earlyBallots([c, d], [a, b]);
  await expect(room.front).toContainText("2 of 11 have voted.");
  await room.expectNoSecret();
  await room.pick([a]);
  await expect(page.getByRole("button", { pressed: true })).toHaveCount(0);
  await room.tap("not_now");
  await game.earlyBallots([others[0], others[1]], game.living);
  await room.wait(200_000);
  await room.tap("count_the_ballots");
  await expect(room.title).toHaveText(`The vote falls on ${others[0]} and ${others[1]}`);
  await expect(page.locator(".totals")).not.toContainText(d);
});

test("the result of a counted vote appears once the bars have grown", async ({ room, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await Fatal.at(room, "1-sentence", 12);
  const timing = (element) => element.getAnimations()[0]?.effect.getComputedTiming();
  await room.tap("undo", "confirm", "use_this_count");
  const [title, bar] = await Promise.all(
    [room.title, page.locator(".totals > li").first()].map((part) => part.evaluate(timing))
  );
  expect(title.delay).toBeGreaterThanOrEqual(bar.endTime);
});

test("a face changes with what happens to its player", async ({ room, page }) => {
  const game = await Fatal.at(room, "1-naming", 7);
  const faces = async () => {
    await expect.poll(() => page.evaluate(arePortraitsMade)).toBe(true);
    return page.evaluate(drawnPortraits, ".tile .portrait");
  };
  const [before, [victim]] = [await faces(), game.holding("Guest")];
  const names = game.living;
  await game.name(victim);
  await game.findBody(victim);
  await expect
    .poll(async () => (await faces()).flatMap((face, at) => (face === before[at] ? [] : [names[at]])))
    .toEqual([victim]);
});

test("a card of your own is written, kept as text, and dealt", async ({ room, page }) => {
  const [name, words] = ["<b>Poet</b>", "You must accuse people in rhyme."];
  const write = async () => {
    await room.tap("more_options", "write_own_card");
    await room.type("own_card_name", name);
    await room.type("own_card_words", words.repeat(4));
    await room.tap("save");
    await expect(room.front).toContainText("This has 128 characters, and the card has room for 120.");
    await room.reload();
    await room.tap("more_options", "write_own_card");
    await expect(room.front.getByLabel(room.text("own_card_name"))).toHaveValue(name);
    await room.type("own_card_words", words);
    await room.tap("save", "close");
    await room.reload();
    await expect(room.front).toContainText(`Special cards: ${name}.`);
  };
  const cards = [];
  room.onScreen = async (screen) =>
    screen === "card" && cards.push(await page.locator(".role-name, .role-text").allTextContents());
  await Fatal.deal(room, NAMES.slice(0, 5), write);
  expect(cards.filter(([title, text]) => title === name && text.endsWith(words))).toHaveLength(1);
});

test("the front page is saved as a picture, or shared where the device can", async ({ room, page }) => {
  await Fatal.at(room, "5-ending", 34, { occasion: "Party" });
  await expect(page.getByRole("img", { name: /^The Evening Lantern\. Game up for/ })).toBeVisible();
  const png = await room.download("save_the_picture");
  expect([png.subarray(1, 4).toString(), png.readUInt32BE(16), png.length > 300_000]).toEqual([
    "PNG",
    1200,
    true,
  ]);
  await page.evaluate(() =>
    Object.assign(navigator, { canShare: () => true, share: async ({ files }) => (window.shared = files[0]) })
  );
  await room.tap("save_the_picture");
  expect(await page.evaluate(() => [window.shared.type, window.shared.size])).toEqual([
    "image/png",
    png.length,
  ]);
});

test("a butler hands over to a dead player, who then leaves the tablet to host", async ({ room }) => {
  const game = await Fatal.at(room, "2-murder", 12);
  const [dead] = game.dead;
  await room.tap("menu", "change_the_butler");
  await expect(room.front.locator(".tile .name")).toHaveText([dead]);
  await room.pick([dead]);
  await expect(room.front.locator(".holder")).toHaveText(`${dead}, the butler, holds the tablet.`);
  await room.tap("menu", "someone_goes_home", literal(dead), "confirm");
  await expect(shows(room, "tablet_hosts_now")).toBeVisible();
  await room.tap("understood");
  await expect(room.button("begin_day")).toBeVisible();
  await room.tap("board");
  await expect(room.front.locator(".tile.dead .note")).toHaveText("murdered");
  await expect(room.front).toContainText(`${dead} went home.`);
});

test("someone who arrives is dealt in at the next game", async ({ room }) => {
  await Fatal.at(room, "1-sentence", 6, PARTY);
  await room.tap("menu", "someone_arrives");
  await (await room.type(literal("Name"), "Zed")).press("Enter");
  await expect(room.front.getByText(room.text(phrase("joins_next_game", { name: "Zed" })))).toBeVisible();
  await room.wait();
  await room.tap("turn_the_card", "rematch");
  await expect(room.front).toContainText("Card 1 of 7");
});

test("an evening of this game alone shows no points", async ({ room, page }) => {
  await Fatal.at(room, "1-ending", 6, PARTY);
  await room.open("#/evening");
  await expect(room.front).toContainText("1 win in 1");
  await expect(page.locator(".rows li").first()).toHaveText(/in 1$/);
});

test("Enter in a box of the paste preview adds the list", async ({ room, page }) => {
  await room.open("#/fatal");
  await room.type("names_label", "Ana, Bo, Cy");
  await page.locator(".listed-name").last().fill("Cyd");
  await page.keyboard.press("Enter");
  await expect(page.locator(".people .name")).toHaveText(["Ana", "Bo", "Cyd"]);
});
