import { Dating } from "./support/dating.js";
import { EVERYTHING, Fatal, adding } from "./support/fatal.js";
import { literal } from "./support/phrases.js";
import { arePortraitsMade, drawnPortraits } from "./support/portraits.js";
import { NAMES, Room, SURPRISE_MS } from "./support/room.js";
import { secretsIn } from "./support/secrets.js";
import { expect, prepare, test } from "./support/test.js";

const DISTURBANCES = {
  "locking the tablet": (room) => room.setHidden(true).then(() => room.setHidden(false)),
  "switching app": (room) => room.page.evaluate(() => dispatchEvent(new Event("blur"))),
  rotation: (room) => room.page.evaluate(() => screen.orientation.dispatchEvent(new Event("change"))),
  Back: (room) => room.page.goBack().then(() => room.page.goForward()),
  // A busy page hears of both steps only when its address is the game's again.
  "Back and Forward at once": (room) =>
    room.page.evaluate(() => ["#/", "#/game"].forEach((hash) => (location.hash = hash))),
  "a reload": (room) => room.reload(),
  "a spell without a touch": (room) => room.wait(61_000),
};

test.describe("the search for secrets finds", () => {
  const kinds = async (room) => new Set((await secretsIn(room.page)).map((secret) => secret.split(":")[0]));

  test("the name, words and art of every role under an open cover", async ({ room }) => {
    const found = new Set();
    room.onScreen = async (name) => {
      if (name !== "card") return;
      expect(await kinds(room)).toEqual(new Set(["art", "role", "instructions"]));
      found.add((await secretsIn(room.page))[0]);
    };
    await Fatal.deal(room, NAMES.slice(0, 13), () => room.tap(...EVERYTHING));
    expect(found.size).toBe(8);
  });

  test("the butler's notes", async ({ room }) => {
    const game = await Fatal.dealt(room, 10);
    await room.tap("menu", "butler_view", "show_without_holding");
    expect(await secretsIn(room.page)).toEqual(["role: assassin", "phrase: others_are_guests"]);
    await room.tap("close");
    await game.strike(game.holding("Guest")[0]);
    expect(await secretsIn(room.page)).toEqual(["phrase: shout_at_zero"]);
  });

  test("every card of an open hand, and one that is merely hidden", async ({ room, page }) => {
    await Dating.deal(room, NAMES.slice(0, 3));
    await room.tap("i_am");
    const cards = (await secretsIn(page)).filter((secret) => secret.startsWith("card: "));
    expect(cards).toHaveLength(12);
    await room.reload();
    await page.locator("#app main").evaluate((main, card) => {
      main.append(Object.assign(document.createElement("i"), { hidden: true, title: card }));
    }, cards[0]);
    expect(await secretsIn(page)).toEqual([cards[0]]);
  });
});

test("a phrase key that names nothing is an error, not a label that is never there", ({ room }) => {
  expect(() => room.button("no_such_phrase")).toThrow('0 phrases have the key "no_such_phrase"');
});

test("a hand goes back under its cover whatever disturbs it", async ({ room, page }) => {
  await Dating.deal(room, NAMES.slice(0, 3));
  const hands = new Set();
  for (const [name, disturb] of Object.entries(DISTURBANCES)) {
    await room.tap("i_am");
    hands.add(await page.locator(".hand").first().textContent());
    await disturb(room);
    await expect(room.button("i_am"), name).toBeVisible();
    await room.expectNoSecret();
    await room.wait(SURPRISE_MS);
  }
  expect(hands.size).toBe(1);
});

test("a role shows only while held, and a double tap opens nothing", async ({ room, page }) => {
  await room.open("#/fatal");
  await room.tap("numbered_seats", "deal");
  await room.stopTime();
  await room.button("hold_to_see_card").dblclick();
  await room.wait();
  await room.expectNoSecret();
  await expect(room.button("look_first")).toBeDisabled();
  await room.hold("hold_to_see_card", async () => {
    await expect(page.locator(".role-text")).toBeVisible();
    await room.setHidden(true);
    await room.expectNoSecret();
  });
  await room.setHidden(false);
  const pad = await room.button("hold_to_see_card").boundingBox();
  await room.button("seen_my_card").click();
  await page.mouse.move(pad.x + pad.width / 2, pad.y + pad.height / 2);
  await page.mouse.down();
  await room.wait();
  await expect(room.title).toHaveText("Pass to Seat 2");
  await room.expectNoSecret();
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("a hold works with a thumb resting on the screen, and ends when its own finger lifts", async ({
    room,
    page,
    context,
  }) => {
    await room.open("#/fatal");
    await room.tap("numbered_seats", "deal");
    const devtools = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    const [thumb, finger] = [
      { id: 1, x: 3, y: 600 },
      { id: 2, x: 410, y: 400 },
    ];
    await touch("touchStart", thumb);
    await touch("touchStart", thumb, finger);
    await expect(page.locator(".role-text")).toBeVisible();
    await touch("touchEnd", finger);
    await room.expectNoSecret();
  });
});

test("two different deals give the room the same pages", async ({ browser, site }) => {
  const games = [];
  for (const seed of [1, 2]) {
    const context = await browser.newContext();
    await prepare(context, seed);
    const room = new Room(await context.newPage(), site);
    const pages = [];
    room.onScreen = async (name) => {
      if (name === "card" || name === "narration") return;
      await expect.poll(() => room.page.evaluate(arePortraitsMade)).toBe(true);
      // A portrait's address is random, so its pixels are compared instead. Small ones become bitmaps in their own time.
      const html = (await room.page.locator("#app").innerHTML()).replaceAll(/blob:[^)]*/g, "");
      pages.push(
        html + (await room.page.evaluate(drawnPortraits, ":is(.tile, .figure, .carpet, .scene) .portrait"))
      );
    };
    const choose = () => room.tap(...adding("Vampire", "Cardiaque"));
    games.push({ pages, game: await Fatal.deal(room, NAMES.slice(0, 10), choose, { hasButler: false }) });
  }
  const [one, other] = games.map(({ game }) => game);
  const victim = one.holding("Guest").find((name) => other.roles.get(name) !== "Assassin");
  const guilty = one.holding("Assassin").find((name) => other.roles.get(name) !== "Assassin");
  const innocent = one.holding("Guest").findLast((name) => other.roles.get(name) !== "Assassin");
  for (const { game } of games) {
    await game.hosted(victim);
    await game.discuss(victim);
    game.moveOn = async () => {};
    await game.condemn([guilty, innocent]);
    await game.room.tap("board");
    await game.room.onScreen("board");
    await game.room.page.context().close();
  }
  // The clock and the spoken rules move on with the time that the test takes.
  const timeless = (html) => html.replace(/\d:\d\d/, "").replace(/(?<=class="told">).*?<\/div>/, "");
  const [first, second] = games.map(({ pages }) => pages.map(timeless));
  expect(first).toEqual(second);
});

test("every card gives the same light and has the same layout", async ({ room, page }) => {
  const [lights, layouts] = [new Map(), new Set()];
  room.onScreen = async (name) => {
    if (name !== "card") return;
    await page.locator(".card-art").evaluate((portrait) => portrait.decode());
    layouts.add(JSON.stringify(await page.locator(".card-art").boundingBox()));
    const light = await page.evaluate(
      async (png) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
        const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
        canvas.drawImage(image, 0, 0);
        const { data } = canvas.getImageData(0, 0, image.width, image.height);
        return data.reduce(
          (sum, value, at) => sum + [0.2126, 0.7152, 0.0722, 0][at % 4] * (value / 255) ** 2.2,
          0
        );
      },
      // The rest of the page is public, and changes with the holder.
      (await page.locator(".role-card").screenshot()).toString("base64")
    );
    lights.set(await page.locator(".role-name").textContent(), light);
  };
  await Fatal.deal(room, NAMES.slice(0, 13), () => room.tap(...EVERYTHING));
  expect([lights.size, layouts.size]).toEqual([8, 1]);
  expect(Math.max(...lights.values()) / Math.min(...lights.values())).toBeLessThan(1.06);
});

test("whoever steps up sees nothing of a ballot or a guess that someone else began", async ({ room }) => {
  const game = await Fatal.at(room, "1-discussion", 7, { switches: { ghosts: true } });
  const picked = room.front.locator(".private .tile[aria-pressed=true]");
  const [, second, third] = game.living;
  await room.tap("guess_of", "i_am", literal(third), "not_now", "guess_of", "i_am");
  await expect(picked).toHaveCount(0);
  await room.tap("not_now", "vote_by_ballot", "end_the_discussion", "i_am");
  await expect(picked).toHaveCount(0);
  await room.pick([third]);
  await expect(picked).toHaveCount(1);
  await room.reload();
  await room.pick([second]);
  await expect(room.title).toHaveText(`${second}, your ballot`);
  await expect(picked).toHaveCount(0);
});

test("a second look and an undo past a reveal are marked on the board", async ({ room }) => {
  const game = await Fatal.dealt(room, 7);
  await room.tap("menu", "look_again", literal("Cy"));
  expect(await game.look()).toBe(game.roles.get("Cy"));
  await room.tap("done");
  const [victim, scapegoat] = game.holding("Guest");
  await game.hosted(victim);
  await game.discuss(victim);
  await game.point([scapegoat]);
  await room.tap("undo", "confirm", "turn_the_card", "undo", "undo_anyway", "board");
  await expect(room.front.locator(".marks li")).toHaveText([
    /Cy looked at their card again/,
    /a reveal was undone/,
  ]);
});
