import { EVERYTHING, Fatal, adding } from "./support/fatal.js";
import { literal } from "./support/phrases.js";
import { NAMES } from "./support/room.js";
import { expect, test } from "./support/test.js";

test("five at the table: the guests win, and a rematch is one tap", async ({ room, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const game = await Fatal.deal(room, NAMES.slice(0, 5));
  await game.guestsWinAtTheTable();
  await room.tap("rematch");
  await expect(room.title).toHaveText("Pass to Ana");
});

test.describe("in French", () => {
  test.use({ locale: "fr-FR" });

  test("five at the table: the guests win", async ({ room }) => {
    await (await Fatal.deal(room, NAMES.slice(0, 5))).guestsWinAtTheTable();
  });
});

test("nine at the table: a double tie, and the Assassins win", async ({ room }) => {
  const game = await Fatal.dealt(room, 9);
  const [first, a, b, c] = game.holding("Guest");
  await game.hosted(first);
  await game.discuss(first);
  await room.tap("count_hands");
  await room.pick([a, a, b, b, c, c, game.holding("Assassin")[0]]);
  await room.tap("confirm");
  await expect(room.front).toContainText("Hands counted: 7. There should be 8.");
  await room.tap("use_this_count");
  await expect(room.front).toContainText(`${a}, ${b} and ${c} are tied for one place`);
  await expect(room.button("count_hands")).toHaveAttribute("aria-pressed", "true");
  await room.tap("tied");
  await game.point([a, b]);
  await room.tap("confirm");
  await expect(room.group("suspects").locator(".name")).toHaveText([a, b]);
  await game.youngest([b]);

  while (game.holding("Guest").length > 1) {
    const [victim, scapegoat] = game.holding("Guest");
    await game.hosted(victim);
    await game.discuss(victim);
    await game.condemn([scapegoat]);
  }
  await game.hosted(game.holding("Guest")[0]);
  await game.expectWinner("assassins_win");
});

test("ten in the mansion, reloaded after every step: the guests win", async ({ room }) => {
  room.reloading = true;
  const game = await Fatal.deal(room, NAMES.slice(0, 10));
  expect([...game.roles.keys()]).toEqual(NAMES.slice(1, 10));
  const [first, second, a, b] = game.holding("Guest");
  await game.butlerNight(first);
  await game.discuss(first);
  await game.condemn([a, b]);
  const winker = await room.hold("hold_to_see_winker", () => room.page.locator(".held-secret").textContent());
  expect(winker).toBe(`${game.holding("Assassin")[1]} must wink today.`);
  await game.butlerDay(second);
  await expect(room.front).toContainText(`Out of prison: ${a} and ${b}.`);
  await game.discuss(second);
  await game.condemn(game.holding("Assassin"));
  await game.expectWinner("guests_win");
});

test("34 in the mansion: the Assassins last the weekend", async ({ room }) => {
  const game = await Fatal.at(room, "4-murder", 34);
  for (const turn of [4, 5]) {
    const [victim, innocent] = game.free("Guest");
    await (turn % 2 ? game.butlerNight(victim) : game.butlerDay(victim));
    await game.discuss(victim);
    await game.condemn([innocent, game.holding("Assassin")[turn % 2]]);
  }
  await game.expectWinner("assassins_win");
});

test("14 with a butler and all nine special cards", async ({ room }) => {
  const game = await Fatal.deal(room, NAMES.slice(0, 14), () => room.tap(...EVERYTHING));
  const one = (role) => game.free(role)[0];
  const count = room.page.locator(".cue");
  const cell = game.holding("Guest");
  expect(cell).toHaveLength(2);
  const finishTurn = async (died) => {
    await game.discuss(died);
    await game.condemn(cell);
  };

  const [cardiaque, myope, vamp] = [one("Cardiaque"), one("Myope"), one("Vamp")];
  await room.stopTime();
  await game.strike(cardiaque);
  await expect(count).toHaveText("5");
  await room.tap("wake_the_room");
  await finishTurn(cardiaque);

  const charmed = one("Insomniaque");
  await game.butlerDay(myope, charmed);
  await expect(room.title).toHaveText("Nobody died");
  await finishTurn();

  const [striker, vampire] = [one("Assassin"), one("Vampire")];
  await game.strike(vampire);
  await expect(room.front).toContainText("A swap, so no count");
  await room.tap("wake_the_room");
  game.swap(striker, vampire);
  await finishTurn(striker);

  await game.butlerDay(vamp);
  await finishTurn(vamp);

  const alchimiste = one("Alchimiste");
  await game.strike(alchimiste);
  await expect(count).toHaveText("10");
  await room.tap("wake_the_room");
  await expect(room.title).toHaveText(`${alchimiste} comes back to life`);
  await game.discuss();
  await game.condemn(game.holding("Assassin"));
  await game.expectWinner("guests_win");

  await room.tap("story_of_weekend", "next");
  for (const told of [
    `${cardiaque} died at the hands of ${striker}`,
    `${vamp}, the Charmer, won over ${charmed}`,
    `${vampire} became an Assassin`,
    `${vamp} died`,
    "the two Assassins, cuffed together",
  ]) {
    await expect(room.front).toContainText(told);
    await room.tap("next");
  }
});

test("12 with the tablet as butler, two Vampires and secret ballots", async ({ room }) => {
  const game = await Fatal.dealt(room, 12, { host: "Tablet", specials: ["Vampire", "Vampire"] });
  game.voteKeys = ["vote_by_ballot", "end_the_discussion"];
  const [victim, ...guests] = game.holding("Guest");
  const finishTurn = async (died, suspects) => {
    await game.discuss(died);
    // The next vote is by ballot too, unless the room says otherwise.
    game.voteKeys = ["end_the_discussion"];
    await game.ballots(suspects);
    await game.sentence(suspects);
  };
  const swap = async () => {
    const [striker] = game.free("Assassin");
    await game.hosted(striker, { swappedWith: game.free("Vampire")[0] });
    return striker;
  };
  await finishTurn(await swap(), guests.slice(0, 2));
  await game.hosted(victim, { day: true });
  await finishTurn(victim, guests.slice(2, 4));
  await finishTurn(await swap(), game.holding("Assassin"));
  await game.expectWinner("guests_win");
});

test("seven at the table with the night cards", async ({ room }) => {
  const game = await Fatal.deal(room, NAMES.slice(0, 7), async () => {
    await room.tap("more_options");
    await expect(room.front.getByText(room.text("needs_daytime"))).toHaveCount(2);
    await room.tap("close", ...adding("Cardiaque", "Insomniaque", "Vampire", "Alchimiste"));
  });
  const [[alchimiste], [striker, partner], [vampire]] = ["Alchimiste", "Assassin", "Vampire"].map((role) =>
    game.holding(role)
  );
  await game.hosted(alchimiste);
  await expect(room.title).toHaveText(`${alchimiste} comes back to life`);
  await game.discuss();
  await game.condemn([partner]);
  await game.hosted(striker, { swappedWith: vampire });
  await game.discuss(striker);
  await game.condemn([vampire]);
  await game.expectWinner("guests_win");
});

test("an Assassin who goes home ends the mansion game, and the next deal leaves them out", async ({
  room,
}) => {
  const game = await Fatal.dealt(room, 11);
  const [assassin] = game.holding("Assassin");
  await room.tap("menu", "someone_goes_home", literal(assassin), "confirm");
  await expect(room.title).toHaveText("The game cannot go on");
  await room.tap("deal_again");
  await expect(room.front).toContainText("Card 1 of 9");
});

test("the discussion timer pauses, stretches, warns, and calls the vote", async ({ room }) => {
  await Fatal.at(room, "1-discovery", 6);
  await room.tap("go_on", "pause");
  const left = await room.seconds();
  await room.wait(600_000);
  await room.reload();
  expect(await room.seconds()).toBe(left);
  await room.tap("add_seconds", "resume");
  await room.wait((left + 15) * 1000);
  await expect(room.front).toContainText("Your time is nearly up.");
  await room.wait(20_000);
  await expect(room.title).toHaveText("The vote");
});
