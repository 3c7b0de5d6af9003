import { Dating, ownCards, skipTo, stockLibrary } from "./support/dating.js";
import { bothWaysUp } from "./support/in-view.js";
import { literal, phrase } from "./support/phrases.js";
import { ByNumber, OnPhones, Phone, scan } from "./support/phones.js";
import { LONG_NAMES, NAMES } from "./support/room.js";
import { expect, test } from "./support/test.js";

const anaFirst = (room) => () => room.tap("choose", literal("Ana"));

test("three phones and one player on the cover, with a ballotage, discards and own cards", async ({
  room,
}) => {
  const markup = (number) =>
    `I shout <img src=x onerror=alert(${number})> & “${number}” at the ducks, every single morning.`;
  await stockLibrary(room, { own: ownCards(4, markup) });
  const names = ["Ana", "Bo", "<b>Cy</b>", "Di"];
  const game = await OnPhones.deal(room, names, anaFirst(room));
  game.onCover = ["Di"];
  const bosHands = [];
  game.afterPitch = async (player) => {
    if (player !== "Bo") return;
    const phone = game.phones.get("Bo");
    const marked = await phone.page.locator(".pick:has(.new) .number").allTextContents();
    bosHands.push({ cards: game.numbered.get("Bo"), marked: marked.map(Number) });
    if (bosHands.length > 1) return;
    await room.tap("discards", ...["1", "2", "12", "5"].map(literal));
    await expect(room.front.getByRole("alert")).toHaveText(room.text("three_discarded"));
    await room.tap(literal("2"), "close");
    await expect(room.button(phrase("numbers_discarded", { numbers: "1, 12" }))).toBeVisible();
  };
  const hearts = await game.playOut({ ballotage: true });
  expect(await game.scores()).toEqual(hearts);

  const [first, second] = bosHands;
  const changed = [...second.cards.keys()].filter(
    (number) => first.cards.get(number) !== second.cards.get(number)
  );
  expect([changed, second.marked]).toEqual(Array(2).fill([1, 7, 8, 9, 12]));
  expect(bosHands.flatMap(({ cards }) => [...cards.values()]).some((card) => card.includes("<img"))).toBe(
    true
  );
  for (const phone of game.phones.values())
    await expect(phone.page.locator("#app :is(img, b)")).toHaveCount(0);
});

test("six players take at most 220 taps on the tablet", async ({ room }) => {
  const game = await ByNumber.deal(room, NAMES.slice(0, 6));
  const taps = await room.countTaps();
  await game.playOut({ guessers: 3 });
  expect(await taps()).toBeLessThanOrEqual(220);
});

const WIDE_NAMES = NAMES.slice(0, 10).map((_, at) => `${at}`.padEnd(24, "長谷川"));
for (const [script, names] of Object.entries({ Latin: LONG_NAMES.slice(0, 10), Japanese: WIDE_NAMES })) {
  test(`one code for ten long ${script} names scans from a small picture, either way up`, async ({
    room,
  }) => {
    await OnPhones.deal(room, names);
    const links = [];
    await bothWaysUp(room, async () => links.push(await scan(room)));
    expect(links[1]).toBe(links[0]);
    expect(links[0].startsWith(`${room.site.url}#/hand/2/`)).toBe(true);
    const phone = await Phone.beside(room);
    await phone.follow(links[0]);
    await expect(phone.page.locator(".tile .name")).toHaveText(names);
  });
}

test("the longest own cards come in two codes a player", async ({ room }) => {
  await stockLibrary(room, { own: ownCards(3, (number) => `${number} `.padEnd(140, "I go on. ")) });
  await OnPhones.deal(room, NAMES.slice(0, 3), undefined, ["own_cards_only"]);
  const [phone, numbers] = [await Phone.beside(room), []];
  for (const number of [1, 2]) {
    await room.pick(["Bo"]);
    await expect(
      room.front.getByText(room.text(phrase("one_of_own_codes", { number, name: "Bo" })))
    ).toBeVisible();
    await phone.follow(await scan(room));
    if (number === 1) await phone.pick(["Bo"]);
    numbers.push(...(await phone.hand()).keys());
    await expect(phone.front.getByText(phone.text("part_of_hand"))).toBeVisible();
  }
  expect(numbers).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
});

test("a phone keeps its marks, shows the suitor's cards after a late scan, and leaves its own game alone", async ({
  room,
}) => {
  const game = await OnPhones.deal(room, NAMES.slice(0, 3), anaFirst(room));
  const phone = await Phone.beside(room);
  await Dating.deal(phone, NAMES.slice(10, 14));
  const saved = () => phone.page.evaluate(() => ({ ...localStorage, "rendez-vous:phone": null }));
  const before = await saved();

  // In the same tab, as some cameras do.
  await phone.page.goto(await scan(room));
  await expect(phone.title).toHaveText(phone.text("who_are_you"));
  await phone.wait();
  await phone.pick(["Bo"]);
  await phone.mark([9, 7, 12]);
  await phone.mark([2], ".discard");
  await room.tap("all_scanned", ...["1", "2", "3"].map(literal));
  const suitors = await game.faceUp.allTextContents();
  await room.tap("code");
  await phone.follow(await scan(room));
  await expect(phone.group("suitors_cards").locator(".trait-text")).toHaveText(suitors);
  await expect(phone.page.locator(".to-do p")).toHaveText([
    "At your turn, tap 9, 7, 12 on the tablet.",
    "To discard, tap “Discard…” on the tablet, then 2. If it asks for a fourth card, tap one of 8, 10, 11.",
  ]);
  await phone.tap("not_me");
  await phone.pick(["Cy"]);
  await expect(phone.page.locator(".held [aria-pressed=true]")).toHaveCount(0);

  expect(await saved()).toEqual(before);
  await phone.page.goto(`${room.site.url}#/game`);
  await expect(phone.title).toHaveText(phone.text("pass_to"));
});

for (const [width, height, leastType] of [
  [390, 760, 16],
  [360, 640, 13],
]) {
  test(`a phone of ${width} by ${height} shows a whole pile at once, and tells a resting player so`, async ({
    room,
  }) => {
    await Dating.at(room, "1-code", 8, { variant: { way: "Phones" }, first_suitor: 1 });
    const phone = await Phone.beside(room);
    await phone.page.setViewportSize({ width, height });
    await phone.follow(await scan(room));
    await phone.pick(["Bo"]);
    await phone.mark([1, 2, 3]);
    await phone.mark([4], ".discard");
    for (const pile of ["men", "women"]) {
      await phone.tap(pile);
      await phone.page.evaluate(() => scrollTo(0, 0));
      const foot = await phone.page.locator(".actions").boundingBox();
      const cards = await phone.page
        .locator(".held:visible")
        .evaluateAll((cards) =>
          cards.map((card) => [
            card.getBoundingClientRect().bottom,
            parseFloat(getComputedStyle(card.querySelector(".trait-text")).fontSize),
          ])
        );
      expect(cards).toHaveLength(6);
      expect(cards.filter(([bottom, type]) => bottom > foot.y || type < leastType)).toEqual([]);
    }
    await phone.tap("not_me");
    await phone.pick(["Hal"]);
    await expect(phone.page.locator(".to-tap")).toHaveText(phone.text("resting"));
  });
}

test("a phone with its storage blocked shows a hand in the tablet's language", async ({ room }) => {
  await OnPhones.deal(room, NAMES.slice(0, 3));
  await room.changeLanguage("fr");
  const phone = Object.assign(await Phone.beside(room), { lang: "fr" });
  await phone.page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    })
  );
  await phone.follow(await scan(room));
  await phone.pick(["Cy"]);
  await phone.mark([1, 2, 3]);
  await expect(phone.page.locator(".to-tap")).toHaveText("À votre tour, touchez 1, 2, 3 sur la tablette.");
});

test("a link that is cut off, damaged or newer says which", async ({ room }) => {
  await OnPhones.deal(room, NAMES.slice(0, 3));
  const [link, phone] = [await scan(room), await Phone.beside(room)];
  const faults = {
    link_cut_off: link.slice(0, -20),
    link_damaged: link.slice(0, -20) + [...link.slice(-20)].reverse().join(""),
    link_newer: link.replace("#/hand/2/", "#/hand/3/"),
  };
  for (const [fault, mangled] of Object.entries(faults)) {
    await phone.follow(mangled);
    await expect(phone.title).toHaveText(phone.text(fault));
  }
  await phone.press(phone.page.locator("#app").getByRole("link", { name: "Home" }));
  await expect(phone.page.locator("html")).toHaveAttribute("data-page", "home");
});

test("whoever asked for the cover comes back to it, until they find their phone", async ({ room }) => {
  const game = await OnPhones.deal(room, NAMES.slice(0, 3), anaFirst(room));
  await room.tap("all_scanned", "no_phone");
  await room.reload();
  await game.pick(3);
  await expect(room.button("discards")).toBeHidden();
  await skipTo(room, ".match");
  await skipTo(room, ".dock .tile:not([aria-disabled])");
  await game.call("Ana");
  expect(await room.holder()).toBe("Ana");
  await room.tap("have_my_phone");
  await expect(room.group("cards_to_turn").getByRole("button", { disabled: false })).toHaveCount(12);
});

test("set-up says why phones cannot reach this address, and nothing of a public one", async ({
  room,
  page,
}) => {
  const notice = page.locator(".ways-panel .notice");
  await room.open("#/dating");
  await room.toggle("on_our_phones");
  await expect(page.locator(".ways-panel")).toContainText(/need a connection.*trusted/);
  await expect(notice).toHaveText(room.text(phrase("out_of_reach", { host: "127.0.0.1" })));

  // Answered from the test's own server: nothing leaves the machine.
  const elsewhere = await page.context().browser().newPage();
  await elsewhere.route("**", async (route) => {
    const response = await route.fetch({
      url: new URL(new URL(route.request().url()).pathname, room.site.url).href,
    });
    await route.fulfill({ response });
  });
  await elsewhere.goto(`https://party.example${new URL(room.site.url).pathname}#/dating`);
  await elsewhere.getByText(room.text("on_our_phones")).click();
  await expect(elsewhere.locator(".way[aria-pressed=true]")).toContainText("On our phones");
  await expect(elsewhere.locator(".ways-panel .notice")).toHaveCount(0);
  await elsewhere.unrouteAll({ behavior: "ignoreErrors" });
  await elsewhere.close();
});
