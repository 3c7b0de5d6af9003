// A seeded monkey, as in tests/rules/monkey.rs but through the screens.
// MONKEY_STEPS sets a longer run for each game, and MONKEY_SEED another one.
import { readdirSync, readFileSync } from "node:fs";
import { BY_BALLOT } from "./support/fatal.js";
import { literal } from "./support/phrases.js";
import { NAMES } from "./support/room.js";
import { secretsIn } from "./support/secrets.js";
import { expect, seeded, test } from "./support/test.js";

const STEPS = Number(process.env.MONKEY_STEPS ?? 150);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
/** Past its steps, the monkey has this many more to reach an ending. */
const GRACE = 3000;

/** Runs in the page: says what is showing, and chooses something to hit, mostly what leads on. */
function survey(roll) {
  const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const weight = (control) => {
    if (control.matches("[aria-disabled=true], :disabled, .language") || !control.checkVisibility()) return 0;
    if (/Erase|Download|Restore|Export|file|Give up|Deal a new/.test(control.textContent)) return 0;
    if (control.matches("dialog .primary")) return 3;
    if (control.matches(".primary, .notice .button, .dialog-close")) return 40;
    if (control.matches(".bar *, .queue *")) return 0.25;
    return control.matches(".hold-pad, .tile, .pick, .rack *") ? 4 : 1;
  };
  const controls = [...front.querySelectorAll("button, a")].filter(weight);
  let left = roll * controls.reduce((sum, control) => sum + weight(control), 0);
  const target = controls.find((control) => (left -= weight(control)) < 0);
  target?.scrollIntoView({ block: "center" });
  const box = target?.getBoundingClientRect();
  return {
    at: box && [box.x + box.width / 2, box.y + box.height / 2],
    isPad: target?.matches(".hold-pad"),
    fault: document.documentElement.dataset.fault,
    uncovered: [...document.querySelectorAll(".private, .hold + button")].some(
      (part) => part.matches(".private") || part.textContent === "Hide"
    ),
    over: !!document.querySelector(".finale, .front-page, main .podium"),
  };
}

test.use({ seed: SEED });

const GAMES = {
  "the table, for a family": [
    "fatal",
    6,
    ["more_options", "spicy", "close", ...BY_BALLOT],
    ["family_occasion"],
  ],
  "the mansion by the book": [
    "fatal",
    10,
    ["more_options", "everything", "choose_butler", literal("Ana"), "close"],
    ["by_the_book"],
  ],
  "the mansion at a party": ["fatal", 10, []],
  "Speed Dating": ["dating", 3, []],
  "Speed Dating on phones": ["dating", 3, [], ["on_our_phones"]],
  "a blind date": ["dating", 3, [], ["blind_date"]],
};

for (const [name, [route, people, choices, switches = []]] of Object.entries(GAMES)) {
  test(`a monkey reaches the end of ${name}`, async ({ room, page }) => {
    test.setTimeout(900_000 + STEPS * 500);
    const random = seeded(SEED);
    await room.open();
    await room.open(`#/${route}`);
    await room.enter(NAMES.slice(0, people));
    for (const key of switches) await room.toggle(key);
    await room.tap(...choices, "deal");

    let [steps, endings, wasOver] = [0, 0, false];
    for (; steps < STEPS || (!endings && steps < STEPS + GRACE); steps++) {
      const { at, isPad, fault, uncovered, over } = await page.evaluate(survey, random());
      const leaks = uncovered ? [] : await secretsIn(page);
      if (fault || leaks.length || !at)
        throw new Error(`step ${steps}: ${JSON.stringify({ fault, leaks, deadEnd: !at })}`);
      endings += Number(over && !wasOver);
      wasOver = over;
      const roll = random();
      if (roll < 0.01) {
        await room.reload();
        await room.expectNoSecret();
      } else if (roll < 0.02) {
        await page.goBack();
        if (!page.url().startsWith(room.site.url)) await room.open();
        await room.expectNoSecret();
        await room.open("#/game");
      } else if (roll < 0.03) {
        const { width, height } = page.viewportSize();
        await page.setViewportSize({ width: height, height: width });
        await page.evaluate(() => screen.orientation.dispatchEvent(new Event("change")));
        await room.expectNoSecret();
      } else if (roll < 0.12) {
        await page.mouse.dblclick(...at);
      } else if (roll < 0.2 || isPad) {
        await page.mouse.move(...at);
        await page.mouse.down();
        await room.wait();
        await page.mouse.up();
        if (isPad) await expect(page.locator(".hold .role-text")).toHaveCount(0);
      } else {
        await page.mouse.click(...at);
      }
      await room.wait(random() < 0.2 ? 50_000 : 400);
    }
    console.log(`${name}: ${steps} steps, ${endings} endings`);
    expect(endings).toBeGreaterThan(0);
  });
}

/** Runs in the page: anything to hit outside a game, short of leaving the page or saving a file. */
function surveyPage(roll) {
  const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector("#app main");
  const controls = [
    ...front.querySelectorAll("button:not([aria-disabled=true]), select, input[type=text], textarea"),
  ].filter(
    (control) =>
      control.checkVisibility() && !/Deal|Export|file|Photo|Practice|How to play/.test(control.textContent)
  );
  const few = controls.filter(
    (control) => !control.closest(".library, .ticks, .people, .understood, .game-options")
  );
  const pool = roll < 0.7 ? few : controls;
  return pool[Math.floor(((roll * 1000) % 1) * pool.length)];
}

test("a monkey pastes, imports, corrects and undoes, and all that it stored still opens", async ({
  room,
  page,
}) => {
  test.setTimeout(900_000 + STEPS * 500);
  const random = seeded(SEED);
  const anyOf = (items) => items[Math.floor(random() * items.length)];
  const inputs = (folder) => {
    const path = `tests/fixtures/inputs/${folder}`;
    return readdirSync(path).map((name) => readFileSync(`${path}/${name}`));
  };
  const [cards, rosters, seen] = [inputs("cards"), inputs("rosters"), new Set()];
  for (let step = 0; step < 3 * STEPS; step++) {
    const isAtCards = step % 150 >= 60;
    if ([0, 60].includes(step % 150)) {
      await room.open(isAtCards ? "#/cards" : anyOf(["#/fatal", "#/dating"]));
      await room.reload();
      await expect(page.getByText("Could not open")).toHaveCount(0);
    }
    if ([0, 30].includes(step % 150) && !(await page.locator("dialog[open]").count()))
      await room.type("names_label", String(anyOf(rosters)));
    const control = (await page.evaluateHandle(surveyPage, random())).asElement();
    const kind = await control.evaluate((element) => element.localName);
    if (await page.locator("input[type=file]").count()) {
      await room.upload("cards", anyOf(cards));
      await page.locator(".sheet").waitFor();
    } else if (kind === "button") {
      await control.evaluate((button) => button.click());
    } else if (kind === "select") {
      await control.selectOption({
        index: Math.floor(random() * (await control.evaluate((list) => list.length))),
      });
      await expect(page.locator("dialog [aria-busy=true]")).toHaveCount(0);
    } else {
      await control.fill(
        random() < 0.6 && kind === "textarea" && !isAtCards ? String(anyOf(rosters)) : anyOf(["", ...NAMES])
      );
    }
    await room.wait();
    for (const part of await page
      .locator(".understood, .sheet, html[data-fault]")
      .evaluateAll((all) => all.map((one) => one.className)))
      seen.add(part);
  }
  expect([...seen].sort()).toEqual(["sheet", "understood"]);
});
