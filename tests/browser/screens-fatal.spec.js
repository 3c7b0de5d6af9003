// The screens of Fatal Rendez Vous, one saved step after another, in French and with long names.
import { audit, auditDialog, auditScreen, inLongLanguages } from "./support/audit.js";
import { ALL_SPECIALS, Fatal } from "./support/fatal.js";
import { bothWaysUp, checkSteps, expectInView, outOfView } from "./support/in-view.js";
import { literal, phrase } from "./support/phrases.js";
import { LONG_NAMES, NAMES } from "./support/room.js";
import { expect, test } from "./support/test.js";

const ORDINARY_NAMES =
  `Charlotte Mohammed Anne-Sophie Guillaume Ana Christophe Margaret Jean-Pierre Wolfgang Bo
  Alexandra Maximilien Emma Geneviève Thomas Oumar Isabelle William Yasmine Bernadette`.split(/\s+/);
const LONGEST_OWN_CARD = {
  name: "Commissaire Mouchard",
  words:
    "Vous devez commencer chaque accusation par un compliment, et finir chacune de vos phrases en murmurant « évidemment ».",
};
const FULL_HOUSE = { occasion: "Party", specials: ["Own", ...ALL_SPECIALS], own_card: LONGEST_OWN_CARD };
const LARGEST = [LONG_NAMES, FULL_HOUSE];
const TABLE = [LONG_NAMES.slice(0, 5), { occasion: "Family", voting: "SecretBallots" }];

test.use({ locale: "fr-FR", withPseudo: true });

/** The first night, the first day, and the last turn with all its history. */
const isOfNote = ({ turn, screen }) =>
  turn <= 1 || ([2, 5].includes(turn) && !/run-off|plea|youngest|ghost|early-ballot$/.test(screen));

/** A held card would close as the window changes size, so it is shown the other way. */
async function checkCard(room, name, isAudited) {
  await room.tap("show_without_holding");
  if (!isAudited) return expectInView(room, `${name}-card`);
  await inLongLanguages(room, async () => {
    await expectInView(room, `${name}-card-${room.lang}`);
    await audit(room, `${name}-card`);
  });
}

for (const [game, [names, options, isAudited]] of Object.entries({
  "mansion-33": [...LARGEST, true],
  "mansion-20": [ORDINARY_NAMES, { ...FULL_HOUSE, host: "Tablet" }],
  "mansion-12": [LONG_NAMES.slice(0, 12), { ...FULL_HOUSE, host: "Tablet" }],
  table: [...TABLE, true],
})) {
  test(`every step of ${game} is in view${isAudited ? ", well laid out and accessible" : ""}`, async ({
    room,
  }) => {
    const after = ({ screen }) => screen === "deal" && checkCard(room, game, isAudited);
    await checkSteps(room, game, Fatal.steps(names, options).filter(isOfNote), { isAudited, after });
  });
}

test("the mansion's dialogs", async ({ room }) => {
  const player = literal(LONG_NAMES[1]);
  await Fatal.at(room, "0-setup", ...LARGEST);
  await auditDialog(room, "mansion-more-options", "more_options");
  await auditDialog(room, "mansion-edit-person", phrase("edit_person", { name: LONG_NAMES[0] }));
  await auditDialog(room, "mansion-choose-butler", "more_options", "butler_is");
  await auditDialog(room, "mansion-own-card", "more_options", "edit");
  await Fatal.at(room, "1-murder", ...LARGEST);
  await auditDialog(room, "mansion-lesson", "how_to_play");
  await auditDialog(room, "mansion-practice", "practice_night");
  await auditDialog(room, "mansion-menu", "menu");
  await auditDialog(room, "mansion-sound", "menu", "sound_and_pace");
  await auditDialog(room, "mansion-butler-list", "menu", "butler_view", "show_without_holding");
  await auditDialog(room, "mansion-second-look", "menu", "look_again", player, "show_without_holding");
  await auditDialog(room, "mansion-going-home", "menu", "someone_goes_home", player);
  await inLongLanguages(room, async () => {
    await room.tap("menu", "rules");
    await room.press(room.front.locator("summary").nth(2));
    await audit(room, "mansion-rules");
    await room.tap("close");
  });
  await Fatal.at(room, "2-murder", ...LARGEST);
  await auditDialog(room, "mansion-board", "board");
  await auditDialog(room, "mansion-new-butler", "menu", "change_the_butler");
  await auditDialog(room, "mansion-arrival", "menu", "someone_arrives");
  await Fatal.at(room, "5-ending", ...LARGEST);
  await auditDialog(room, "mansion-story", "story_of_weekend", "next");
});

for (const [name, step, game] of [
  ["mansion-33", "5-sentence", LARGEST],
  ["table", "1-sentence", TABLE],
]) {
  test(`every scene of the finale of ${name} is in view, well laid out and accessible`, async ({ room }) => {
    await Fatal.at(room, step, ...game);
    await room.press(room.page.locator("#app .primary"));
    for (let scene = 0; await room.button("next").isVisible(); scene++) {
      // A dialog pauses the finale, which would otherwise go on during the checks.
      await room.tap("menu", "close");
      await expectInView(room, `${name}-finale-${scene}`);
      await audit(room, `${name}-finale-${scene}`);
      await room.tap("resume", "next");
    }
    await expect(room.front.getByRole("img")).toBeVisible();
    await expectInView(room, `${name}-front-page`);
  });
}

test("a night at the table as it is narrated, paused and cut short", async ({ room }) => {
  const game = await Fatal.at(room, "1-murder", ...TABLE);
  await game.begin();
  await inLongLanguages(room, async () => {
    // The list of languages pauses the night.
    if (await room.button("resume").isVisible()) await room.tap("resume");
    await game.until(room.page.locator(".stage .spoken"), 500);
    await audit(room, "table-narration");
  });
  await game.until(room.button("tap_after_shout"), 2000);
  await room.tap("pause");
  await auditScreen(room, "table-paused-count");
  await room.tap("start_over");
  await auditScreen(room, "table-cut-short");
});

test("a board of 20 sets ordinary names at 24 px or more, and on a phone scrolls clear of its bar", async ({
  room,
  page,
}) => {
  await Fatal.at(room, "1-discussion", ORDINARY_NAMES, { host: "Tablet" });
  await bothWaysUp(room, async () => {
    const sizes = await page
      .locator(".tile .name")
      .evaluateAll((names) => names.map((name) => parseFloat(getComputedStyle(name).fontSize)));
    expect([sizes.length, sizes.filter((size) => size < 24)]).toEqual([20, []]);
  });
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(page.locator("html")).toHaveAttribute("data-more");
  await expect(page.locator(".actions")).toBeInViewport({ ratio: 0.99 });
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expect(page.locator("html")).not.toHaveAttribute("data-more");
  const [face, bar] = await Promise.all(
    [".tile", ".actions"].map((selector) => page.locator(selector).last().boundingBox())
  );
  expect(face.y + face.height).toBeLessThanOrEqual(bar.y);
});

test("the check notices what a phone has to scroll to, and the phone shows that there is more", async ({
  room,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await room.open("#/fatal");
  await room.enter(NAMES.slice(0, 20));
  expect(await page.evaluate(outOfView)).toContain(NAMES[19]);
  const cue = () => page.locator(".actions").evaluate((bar) => getComputedStyle(bar, "::before").content);
  await expect.poll(cue).toBe('""');
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expect.poll(cue).toBe("none");
});
