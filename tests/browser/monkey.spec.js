// A seeded monkey. MONKEY_STEPS sets a longer run for each game, and MONKEY_SEED another one.
import { BY_BALLOT } from "./support/fatal.js";
import { literal } from "./support/phrases.js";
import { NAMES } from "./support/room.js";
import { secretsIn } from "./support/secrets.js";
import { THOROUGH, expect, seeded, test } from "./support/test.js";

const STEPS = Number(process.env.MONKEY_STEPS ?? (THOROUGH ? 400 : 150));
const SEED = Number(process.env.MONKEY_SEED ?? 1);
/** Past its steps, the monkey has this many more to reach an ending. */
const GRACE = 3000;

/** Runs in the page: says what is showing, and chooses something to hit, mostly what leads on. */
function survey(roll) {
  const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const weight = (control) => {
    if (control.matches("[aria-disabled=true], .language") || !control.checkVisibility()) return 0;
    if (/Erase|Download|Restore|Export|file|Give up|Deal a new/.test(control.textContent)) return 0;
    if (control.matches("dialog .primary")) return 3;
    if (control.matches(".primary, .notice .button, .sheet-head .button")) return 40;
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
    over: !!document.querySelector("main :is(.ending, .podium)"),
  };
}

test.use({ seed: SEED });

const GAMES = {
  "the table": ["fatal", 6, ["spicy", ...BY_BALLOT]],
  "the mansion": ["fatal", 10, ["everything", "choose_butler", literal("Ana")]],
  "Speed Dating": ["dating", 3, []],
  "Speed Dating on phones": ["dating", 3, [], "on_our_phones"],
  "a blind date": ["dating", 3, [], "blind_date"],
};

for (const [name, [route, people, choices, way]] of Object.entries(GAMES)) {
  test(`a monkey reaches the end of ${name}`, async ({ room, page }) => {
    test.setTimeout(900_000 + STEPS * 500);
    const random = seeded(SEED);
    await room.open();
    await room.open(`#/${route}`);
    await room.enter(NAMES.slice(0, people));
    if (way) await room.toggle(way);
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
