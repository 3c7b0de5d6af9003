// Screens that are no tablet: televisions, small phones either way up, and large text.
// SCREENSHOTS names a folder for a picture of each screen at each size.
import { Dating } from "./support/dating.js";
import { ALL_SPECIALS, Fatal } from "./support/fatal.js";
import { outOfView, unplayable } from "./support/in-view.js";
import { photograph } from "./support/likenesses.js";
import { literal } from "./support/phrases.js";
import { LONG_NAMES, NAMES } from "./support/room.js";
import { stepNamed } from "./support/saves.js";
import { expect, test } from "./support/test.js";

test.use({ locale: "fr-FR" });

const SIDEWAYS = { width: 667, height: 375 };
const NARROW = { width: 320, height: 568 };
/** A card and the words above it are taller than this screen, so the card is scrolled to. */
const LARGE_TEXT_PHONE = { width: 390, height: 760, text: 200 };
const SMALL = [
  SIDEWAYS,
  NARROW,
  // A tablet at 200% zoom, and then with 200% text.
  { width: 590, height: 410 },
  { width: 410, height: 590 },
  { width: 1180, height: 820, text: 200 },
  { width: 820, height: 1180, text: 200 },
  LARGE_TEXT_PHONE,
];
const TELEVISIONS = [720, 1080, 2160].map((height) => ({ width: (height * 16) / 9, height }));

const MANSION = [LONG_NAMES, { occasion: "Party", specials: ALL_SPECIALS }];
const TABLE = [LONG_NAMES.slice(0, 5), { occasion: "Family", voting: "SecretBallots" }];
const TWENTY = [LONG_NAMES.slice(0, 20), { occasion: "Party", host: "Tablet" }];
const bistro = (way) => [
  LONG_NAMES.slice(0, 10),
  { variant: { way, pitch_seconds: 90, secret_guesses: way === "Tablet" }, short_evening: false },
];

const sessions = new WeakMap();

/** The text's size is the browser's own setting, which media queries in em follow and a style would not move. */
async function resize(page, { width, height, text = 100 }) {
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
  const fontSizes = { standard: 0.16 * text, fixed: 0.13 * text };
  await sessions.get(page).send("Page.setFontSizes", { fontSizes });
  await page.setViewportSize({ width, height });
  await page.evaluate(() => document.fonts.ready);
}

/** It polls, since the cue for more below comes a frame after a change. */
async function expectPlayable(page, name, size) {
  const where = `${name}-${size.width}x${size.height}-${size.text ?? 100}`;
  const faults = () => page.evaluate(unplayable, { mayScrollToCard: size === LARGE_TEXT_PHONE });
  await page.evaluate(() => document.querySelectorAll("html, dialog").forEach((box) => box.scrollTo(0, 0)));
  await expect
    .configure({ soft: true })
    .poll(faults, { message: where, intervals: [20], timeout: 3000 })
    .toEqual([]);
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/any-screen/${where}.png` });
}

async function expectPlayableWhenSmall({ page }, name) {
  for (const size of SMALL) {
    await resize(page, size);
    await expectPlayable(page, name, size);
  }
  await resize(page, SIDEWAYS);
}

/** Opens each step that is named, and then any cover or card on it. */
async function atEach(room, steps, names, look) {
  for (const name of names.split(/\s+/)) {
    await room.load(stepNamed(name, steps));
    await room.page.getByText(room.text("picture_on_its_way")).waitFor({ state: "hidden" });
    await room.changeLanguage("fr");
    await look(room, name);
    const opener = room.button("i_am").or(room.button("show_without_holding"));
    if (!(await opener.isVisible())) continue;
    await room.press(opener);
    await look(room, `${name}-open`);
  }
}

for (const [game, [steps, names]] of Object.entries({
  "mansion-33": [
    () => Fatal.steps(...MANSION),
    `0-setup 1-deal 1-murder 1-butler-night 1-discovery 1-testimony 1-early-ballots 1-question 1-ballot
    1-vote 1-plea 1-counting 1-sentence 1-verdict 2-murder 2-butler-day 5-ending`,
  ],
  table: [() => Fatal.steps(...TABLE), "1-deal 1-murder 1-naming 1-victim 1-run-off"],
  "dating-Tablet": [
    () => Dating.steps(...bistro("Tablet")),
    `0-setup 1-suitor-0-cards 1-rival-naming 1-rival-3-cards 1-lineup 1-guess 1-choosing 1-match
    2-ballotage 2-rival-3-cards-of-4-choosing 10-podium`,
  ],
  "dating-Phones": [() => Dating.steps(...bistro("Phones")), "1-code 1-rival-0-cards 1-rival-1-cards"],
})) {
  test(`${game} can be played on each small screen`, async ({ room }) => {
    await atEach(room, steps(), names, (room, name) => expectPlayableWhenSmall(room, `${game}-${name}`));
  });
}

test("the dialogs, the pages and the night's tap are in reach on each small screen", async ({ room }) => {
  await Fatal.at(room, "2-murder", ...MANSION);
  await room.changeLanguage("fr");
  for (const keys of [
    ["menu"],
    ["board"],
    ["menu", "how_to_play"],
    ["menu", "look_again", literal(LONG_NAMES[1]), "show_without_holding"],
  ]) {
    await room.tap(...keys);
    await expectPlayableWhenSmall(room, `dialog-${keys[1] ?? keys[0]}`);
    while (await room.button("close").isVisible()) await room.tap("close");
  }
  await Dating.at(room, "1-rival-1-cards", ...bistro("Phones"));
  await room.changeLanguage("fr");
  await room.tap("discards");
  await expectPlayableWhenSmall(room, "dialog-discards");
  for (const page of ["", "settings"]) {
    await room.open(`#/${page}`);
    await expectPlayableWhenSmall(room, `page-${page || "home"}`);
  }
  const game = await Fatal.at(room, "1-murder", ...TABLE);
  await game.begin();
  await game.until(room.button("tap_after_shout"), 2000);
  await expectPlayableWhenSmall(room, "night");
});

test("the photo and voice dialog is in reach on each small screen", async ({ room, page }) => {
  await Fatal.at(room, "1-deal", ...TABLE);
  await room.tap("photo_and_voice");
  await room.button("choose_a_photo").waitFor();
  await expectPlayableWhenSmall(room, "likeness");
  await room.upload("face.jpg", await photograph(page));
  await room.button("keep_photo").waitFor();
  await expectPlayableWhenSmall(room, "likeness-framing");
});

/** A phone shows one pile at a time. */
class DatingByTabs extends Dating {
  async pick(count, pile) {
    const { room } = this;
    if (await room.button("i_am").isVisible()) {
      await this.inPublic("hand-cover");
      await room.tap("i_am");
    }
    await room.press(room.page.locator(".pile-tabs button").nth(pile));
    return super.pick(count, pile);
  }
}

for (const [name, size, play] of [
  [
    "Fatal Rendez Vous",
    SIDEWAYS,
    async (room) => (await Fatal.deal(room, LONG_NAMES.slice(0, 5))).guestsWinAtTheTable(),
  ],
  ["Speed Dating", NARROW, async (room) => (await DatingByTabs.deal(room, LONG_NAMES.slice(0, 3))).playOut()],
]) {
  test(`a whole game of ${name} at ${size.width} by ${size.height}`, async ({ room, page }) => {
    await resize(page, size);
    room.onScreen = (screen) => expectPlayable(page, `whole-${screen}`, size);
    await play(room);
  });
}

/** Runs in the page: how many are wholly above the bar at the foot. */
function countInView(selector) {
  const foot = document.querySelector(".actions").getBoundingClientRect().top;
  return [...document.querySelectorAll(selector)]
    .map((element) => element.getBoundingClientRect())
    .filter(({ height, bottom }) => height > 0 && bottom <= foot + 1).length;
}

test("a small phone shows half of a board of 20, a whole hand, and every number", async ({ room, page }) => {
  const inView = (selector) => page.evaluate(countInView, selector);
  await resize(page, NARROW);
  await Fatal.at(room, "1-discussion", ...TWENTY);
  await room.changeLanguage("fr");
  expect(await inView(".tile")).toBeGreaterThanOrEqual(10);
  expect(await inView(".tile"), "the count leaves out those below").toBeLessThan(20);

  await resize(page, { width: 360, height: 640 });
  for (const [way, step, selector, count] of [
    ["Tablet", "1-rival-0-cards", ".held", 6],
    ["Tablet", "1-rival-3-cards", ".pitch .trait", 3],
    ["Phones", "1-rival-2-cards", ".rack > button", 12],
  ]) {
    await Dating.at(room, step, ...bistro(way));
    await room.changeLanguage("fr");
    if (await room.button("i_am").isVisible()) await room.tap("i_am");
    expect(await inView(selector), step).toBe(count);
  }
});

/** The CSP allows no style sheet to be added, but one that is there can be changed. */
async function withRule(page, rule, look) {
  await page.evaluate((text) => document.styleSheets[0].insertRule(text), rule);
  await look();
  await page.evaluate(() => document.styleSheets[0].deleteRule(0));
}

test("the check notices each way in which a small screen can fail", async ({ room, page }) => {
  await resize(page, SIDEWAYS);
  await Fatal.at(room, "1-discussion", ...TWENTY);
  const faults = async () => (await page.evaluate(unplayable)).join("\n");
  for (const [fault, selector, style] of [
    ["out of view", ".actions", "position: static"],
    ["no cue", ".actions::before", "background: none"],
    ["scrolls sideways", ".tiles", "width: 120vw"],
    ["too small", ".bar", "--target: 20px"],
    ["cut short", ".tile .name", "font-size: 3rem"],
    ["no portrait", ".face", "--side: 0px"],
    ["crowded out", ".actions", "height: 60vh"],
  ]) {
    await expect.poll(faults).toBe("");
    await withRule(page, `${selector} { ${style} !important }`, () => expect.poll(faults).toContain(fault));
  }
  await room.tap("menu");
  await expect.poll(faults).toBe("");
  await withRule(page, "dialog::before { background: none !important }", () =>
    expect.poll(faults).toBe("no cue")
  );

  await resize(page, { width: 1180, height: 820, text: 200 });
  expect(await page.evaluate(() => matchMedia("(max-height: 30em)").matches), "large text is real").toBe(
    true
  );
});

/** Runs in the page: the size of the first of each, as a share of the screen's height. */
function shares() {
  const first = (selector) => [...document.querySelectorAll(selector)].find((one) => one.checkVisibility());
  const type = (element) => element && parseFloat(getComputedStyle(element).fontSize);
  const sizes = {
    name: type(first("main .name")),
    title: type(first("h1")),
    words: type(first("dialog p, main p:not(.unseen)")),
    card: type(first(".trait-words, .role-text")),
    portrait: first(".portrait")?.offsetHeight,
    button: first(".button")?.offsetHeight,
    dialog: first("dialog")?.offsetWidth,
  };
  return Object.entries(sizes).flatMap(([what, size]) => (size ? [[what, size / innerHeight]] : []));
}

/** Whatever takes under 85% of the share that it has at 720p. */
async function shrunkOnTelevisions(page) {
  const measured = [];
  for (const size of TELEVISIONS) {
    await resize(page, size);
    measured.push(new Map(await page.evaluate(shares)));
  }
  const [first, ...larger] = measured;
  return [...first.keys()].filter((what) => larger.some((one) => one.get(what) < 0.85 * first.get(what)));
}

test("a television shows each screen whole, and as large at 4K as at 720p", async ({ room, page }) => {
  const look = async (room, name) => {
    expect.soft(await shrunkOnTelevisions(page), name).toEqual([]);
    expect.soft(await page.evaluate(outOfView), name).toEqual([]);
    await resize(page, TELEVISIONS[0]);
  };
  await atEach(room, Fatal.steps(...MANSION), "0-setup 1-deal 1-verdict 5-discussion", look);
  await atEach(room, Dating.steps(...bistro("Tablet")), "1-rival-0-cards 1-lineup 10-podium", look);
  await room.tap("menu");
  expect(await shrunkOnTelevisions(page), "a dialog").toEqual([]);
  for (const name of ["", "evening", "settings"]) {
    await resize(page, TELEVISIONS[0]);
    await room.open(`#/${name}`);
    expect.soft(await shrunkOnTelevisions(page), `#/${name}`).toEqual([]);
  }
});

test("on a television a name is 4% of the height, and the check notices a cap", async ({ room, page }) => {
  await Fatal.at(room, "1-discussion", NAMES.slice(0, 20), { host: "Tablet" });
  for (const size of TELEVISIONS) {
    await resize(page, size);
    expect(new Map(await page.evaluate(shares)).get("name")).toBeGreaterThan(0.04);
  }
  await withRule(page, "html { font-size: 20px !important }", async () => {
    expect(await shrunkOnTelevisions(page)).toEqual(expect.arrayContaining(["name", "title", "button"]));
  });
});
