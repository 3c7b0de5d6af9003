// Fatal Rendez Vous: what spares the room a wait, and what it is told when something changes.
import { Fatal } from "./support/fatal.js";
import { literal, phrase } from "./support/phrases.js";
import { drawnPortraits } from "./support/portraits.js";
import { NAMES, SURPRISE_MS } from "./support/room.js";
import { listen, speaking } from "./support/sounds.js";
import { expect, test } from "./support/test.js";

const tile = (room, name) => room.front.locator(".tile", { has: room.page.getByText(name, { exact: true }) });

const leaves = (room, name) => room.tap("menu", "someone_goes_home", literal(name), "confirm");

test("a human butler is chosen under More options, and asked for again if they are away", async ({
  room,
}) => {
  await room.open("#/fatal");
  await room.enter(NAMES.slice(0, 11));
  await expect(room.front).toContainText("The tablet hosts, so everyone plays.");
  await room.tap("more_options", "choose_butler");
  await room.pick(["Cy"]);
  await room.tap("close", phrase("edit_person", { name: "Cy" }), "move_earlier", "close", "more_options");
  await expect(room.button(phrase("butler_is", { name: "Cy" }))).toBeVisible();
  await room.tap("close", literal("Cy"), "deal");
  await expect(room.front.getByRole("heading", { name: room.text("who_hosts") })).toBeVisible();
  expect(await room.stored("game")).toBe(null);
});

test("a portrait changes at a tap, and is kept in the roster and the game", async ({ room, page }) => {
  await room.open("#/fatal");
  await room.enter(NAMES.slice(0, 5));
  const anasPortrait = async () => {
    await expect.poll(() => page.evaluate(drawnPortraits)).toHaveLength(5);
    return (await page.evaluate(drawnPortraits))[0];
  };
  const before = await anasPortrait();
  await room.tap(phrase("change_portrait", { name: "Ana" }));
  await room.reload();
  const after = await anasPortrait();
  await room.tap("deal");
  await expect(tile(room, "Ana")).toBeVisible();
  expect([after === before, await anasPortrait()]).toEqual([false, after]);
  await room.open("#/fatal");
  await room.tap(phrase("change_portrait", { name: "Ana" }), "resume_game");
  await expect(tile(room, "Ana")).toBeVisible();
  expect([before, after]).not.toContain(await anasPortrait());
});

test("anyone can step up for their card, and can read it without holding it", async ({ room, page }) => {
  await room.open("#/fatal");
  await room.enter(NAMES.slice(0, 5));
  await room.tap("deal", literal("Di"));
  await room.reload();
  await expect(room.title).toHaveText("Pass to Di");
  const held = await room.hold("hold_to_see_card", () => page.locator(".role-text").textContent());
  await room.tap("show_without_holding");
  await expect(page.locator(".role-text")).toHaveText(held);
  await room.tap(literal("Bo"));
  await room.expectNoSecret();
  await expect(room.front).toContainText(/Pass to Bo.*Card 2 of 5/);
  await expect(tile(room, "Di")).toBeDisabled();
});

test("by the book, a mansion turn takes seven taps, from Begin to the next Begin", async ({ room, page }) => {
  const game = await Fatal.dealt(room, 10, { host: "Tablet" });
  await room.tap("check_sound");
  await page.evaluate(() => addEventListener("pointerdown", () => (window.taps = (window.taps ?? 0) + 1)));
  const [victim, a, b] = game.holding("Guest");
  await game.hosted(victim);
  await game.discuss(victim);
  game.moveOn = async () => expect(await page.evaluate(() => window.taps)).toBe(7);
  await game.condemn([a, b]);
  await room.tap("begin_day");
  await expect(page.locator(".stage")).toHaveText(room.text("Walk"));
});

test("a game with the witness, a ghost, ballots out of order and a night paced by the dead", async ({
  room,
  page,
  context,
}) => {
  await context.addInitScript(listen);
  const game = await Fatal.deal(room, NAMES.slice(0, 10), undefined, {
    occasion: "party_occasion",
    hasButler: false,
  });
  const [[first, second, third, a, b], assassins] = [game.holding("Guest"), game.holding("Assassin")];
  await game.hosted(first);
  await game.findBody(first);
  const named = await page.locator(".tile.named .name").allTextContents();
  expect([named.length, named.some((name) => assassins.includes(name))]).toEqual([4, true]);
  const testimony = await page.locator(".testimony-words").textContent();

  await room.tap("guess_of", "i_am", ...assassins.map(literal));
  await room.wait(30_000);
  await room.inPrivate("ghost");
  await room.tap("seal_my_guess");
  await expect(room.button("guess_of")).toBeHidden();

  await room.tap("vote_by_ballot", "end_the_discussion");
  const voters = game.living.toReversed();
  await game.ballots([a, b], voters.slice(0, 2));
  await expect(room.front).toContainText("2 of 9 have voted.");
  await expect(room.front.locator(".tile:not([aria-disabled]) .name")).toHaveText(game.living.slice(0, -2));
  await game.ballots([a, b], voters.slice(2));
  await game.sentence([a, b]);

  await game.hosted(second, { day: true });
  await game.findBody(second);
  await expect(tile(room, a)).toContainText("votes: 8");
  await expect(tile(room, first)).toContainText("murdered");
  await expect(page.locator(".date").first().locator(".name")).toHaveText([`${a}, jailed`, `${b}, jailed`]);
  for (const name of named) await expect(tile(room, name).locator(".witnessed")).toContainText("1");
  await room.tap("vote_by_pointing");
  await game.condemn([a, third]);

  await expect(room.front).toContainText(`${second} touches the screen`);
  const nextSound = async () => (await speaking(page))[0]?.name;
  await game.until(room.button("strike_has_landed"), 2000);
  await room.tap("strike_has_landed");
  await room.wait(SURPRISE_MS);
  await expect.poll(nextSound).toBe("Ten");
  await room.tap("wake_at_the_shout");
  await game.until(room.button("nobody"), 1000);
  await room.wait(SURPRISE_MS);
  await game.name(b);
  await game.discuss(b);
  await game.condemn(assassins);
  await game.until(room.title.filter({ hasText: room.text("the_honours") }), 1000);
  const awards = [`Sharpest ghost${first}`, `Most suspected innocent${a}`];
  await expect(page.locator(".awards li")).toContainText(awards);
  await room.wait(SURPRISE_MS);
  await room.tap("to_the_front_page", "story_of_weekend", "next");
  await expect(room.front).toContainText(testimony);
  await room.open("#/evening");
  await expect(page.locator(".awards li")).toContainText(awards);
});

test("a night cut short says so after a reload, and can go on to naming the victim", async ({ room }) => {
  const game = await Fatal.dealt(room, 5);
  await expect(room.button("someone_fell")).toBeHidden();
  await game.begin();
  await expect(room.front.getByText(room.text("voice_on_its_way"))).toBeHidden();
  await room.reload();
  await expect(room.front.getByText(room.text("was_cut_short"))).toBeVisible();
  await room.tap("someone_fell");
  await expect(room.title).toHaveText("Who shouted?");
});

test("an Assassin confirmed as the victim in public is a broken rule, which the board keeps", async ({
  room,
}) => {
  const game = await Fatal.dealt(room, 5);
  const [assassin] = game.holding("Assassin");
  await game.hosted(assassin);
  await expect(room.title).toHaveText(`${assassin} cannot be the victim`);
  await expect(room.button("deal_again")).toBeVisible();
  await room.tap("replay_night", "board");
  await expect(room.front).toContainText(`${assassin} cannot be the victim`);
});

test("an Assassin who answers Nobody is told to name the Vampire", async ({ room }) => {
  const game = await Fatal.dealt(room, 5, { specials: ["Vampire"] });
  await game.hosted(game.holding("Assassin")[0]);
  await expect(room.front.getByRole("alert")).toContainText("Tap who showed you fangs");
});

test("the butler sees the cards where they tap, and can enter a Vampire who forgot", async ({ room }) => {
  const game = await Fatal.dealt(room, 10, { specials: ["Vampire", "Vamp"] });
  const [[vampire], [charmed, ...guests]] = [game.holding("Vampire"), game.holding("Guest")];
  await game.strike(vampire);
  await room.tap("no_fangs");
  await game.discuss(vampire);
  await game.condemn(guests.slice(0, 2));
  await game.butlerDay(guests[2], charmed);
  await game.discuss(guests[2]);
  await game.condemn(guests.slice(0, 2));
  await game.top();
  await expect(tile(room, charmed)).toContainText("Guest, charmed");
  await expect(tile(room, game.holding("Assassin")[0])).toContainText("Assassin");
  await room.tap("menu", "butler_view", "show_without_holding");
  await expect(room.front).toContainText(`${vampire}Vampiremurdered`);
});

test("totals are typed and corrected, an impossible one is named, and no tile moves", async ({
  room,
  page,
}) => {
  const game = await Fatal.at(room, "1-vote", 12);
  const [a, b, c] = game.holding("Guest");
  await room.tap("count_hands");
  const places = () =>
    page
      .locator(".tile")
      .evaluateAll((tiles) => tiles.map((one) => JSON.stringify(one.getBoundingClientRect())));
  const before = await places();
  const type = (name, total) => room.pick([name]).then(() => room.tap(literal(total)));
  await type(a, "9");
  await type(b, "5");
  await room.pick([a]);
  await expect(page.locator(".guide")).toHaveText(`${a} can have 9 votes at most. Type the right total.`);
  await expect(room.button("confirm")).toBeDisabled();
  expect(await places()).toEqual(before);
  await room.tap(literal("8"));
  await type(b, "6");
  await type(c, "6");
  await room.tap("confirm", "tied");
  await game.point([b, c]);
  await room.tap("confirm");
  await expect(room.front).toContainText(new RegExp(`Who is the youngest.*${a} is already chosen`));
});

test("a staged moment ends at a tap, and waits while an Undo is still free", async ({ room, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const game = await Fatal.at(room, "1-vote", 10);
  await room.stopTime();
  await game.point(game.holding("Assassin"));
  await room.tap("menu");
  await room.wait(60_000);
  await room.tap("close", "undo", "confirm", "hear_the_verdict");
  const starts = () =>
    page.evaluate(() =>
      document
        .getAnimations()
        .filter((one) => one.animationName === "unmask")
        .map((one) => one.effect.getTiming().delay)
    );
  expect(await starts()).toEqual([1000, 2600]);
  await page.locator(".figures").click();
  expect(await starts()).toEqual([]);
});

test("at the table a leaver's card is turned over, and a decided game can be skipped", async ({ room }) => {
  const game = await Fatal.at(room, "1-discussion", 5);
  const [leaver] = game.holding("Guest");
  await expect(room.button("skip_to_the_end")).toBeHidden();
  await leaves(room, leaver);
  await expect(room.front.locator(".role-name")).toHaveText("Guest");
  await room.tap("understood", "skip_to_the_end");
  await expect(room.title).toHaveText("The Assassins win");
});

test("the dead can leave, a restarted vote is said, and a rematch that would be another game stops at set-up", async ({
  room,
}) => {
  const game = await Fatal.at(room, "1-vote", 10, { host: "Tablet", specials: ["Vamp", "Myope"] });
  const [[victim], [leaver]] = [game.dead, game.holding("Guest")];
  await leaves(room, victim);
  await expect(room.front).toContainText("Anyone can hold this device.");
  await expect(room.front).not.toContainText("The vote starts again.");
  await room.tap("understood");
  await leaves(room, leaver);
  await expect(room.front).toContainText("The vote starts again.");
  await room.tap("understood");
  await game.condemn(game.holding("Assassin"));
  await room.tap("rematch");
  await expect(room.page.locator("header")).toContainText(
    /8 people: the table game.*left out: Charmer and Short-Sighted/
  );
});

test("one person can be put in charge of the tablet", async ({ room }) => {
  const game = await Fatal.deal(room, NAMES.slice(0, 5), async () => {
    await room.tap("more_options");
    await room.toggle("one_keeper");
    await room.tap(literal("Ed"), "close");
  });
  await game.hosted(game.holding("Guest").find((name) => name !== "Ed"));
  await expect(room.front).toContainText("Ed looks after the tablet.");
});
