// The screens of Speed Dating, one saved step after another, in French and with the longest cards and names.
import { readFileSync } from "node:fs";
import { auditDialog, auditScreen } from "./support/audit.js";
import { Dating, library, ownCards } from "./support/dating.js";
import { checkSteps } from "./support/in-view.js";
import { Phone, scan } from "./support/phones.js";
import { literal, wording } from "./support/phrases.js";
import { LONG_NAMES } from "./support/room.js";
import { stepNamed } from "./support/saves.js";
import { expect, test } from "./support/test.js";

test.use({ locale: "fr-FR", withPseudo: true });

const rows = (path) =>
  readFileSync(path, "utf8")
    .split("\n")
    .slice(1, -1)
    .map((row) => row.split("\t"));

/** Hides all but the cards with the most to read, small print included. */
function longestOnly(players) {
  const isFamily = new Set(
    rows("src/games/dating/cards/cards.tsv").flatMap(([id, kind]) => (/family|wild/.test(kind) ? id : []))
  );
  const hasPlaces = new Map(rows("src/games/dating/cards/cards.tsv").map(([id, , quebec]) => [id, !!quebec]));
  const length = ([id, text]) => text.length + (hasPlaces.get(id) ? wording("places", "fr").length : 0);
  const cards = rows("locales/fr/cards.tsv")
    .filter(([id]) => !isFamily.has(id))
    .sort((one, other) => length(other) - length(one));
  const shorter = (series) => cards.filter(([id]) => id.startsWith(series)).slice(6 * players);
  return { hidden: [...shorter("w"), ...shorter("m")].map(([id]) => id) };
}

const LONGEST_OWN =
  "Je collectionne méthodiquement les télécommandes, les mouchoirs brodés et les recommandations de mes anciennes belles-mères, ma chère";

const gameOf = (players, way) => {
  const hasOwnCards = way === "Phones";
  const own = ownCards(players, (number) => `${LONGEST_OWN} n°${number}.`);
  const variant = { way, pitch_seconds: 90, secret_guesses: way === "Tablet" };
  const options = { variant, short_evening: false, cheeky: !hasOwnCards, own_cards_only: hasOwnCards };
  return [LONG_NAMES.slice(0, players), options, library(hasOwnCards ? { own } : longestOnly(players))];
};

/** The first round, then a second for its new cards and its ballotage. Two cards show nothing that one and three do not. */
const isOfNote = ({ turn, screen }, way) =>
  (turn <= 1 && !screen.includes("2-cards")) ||
  (turn === 2 && /ballotage|of-4|finalists/.test(screen)) ||
  (turn === 2 && way === "Tablet" && screen === "suitor-0-cards") ||
  (screen === "podium" && way !== "Phones");

for (const players of [3, 6, 10]) {
  for (const way of ["Tablet", "Phones", "BlindDate"]) {
    const isAudited = players === 3 && way === "Tablet";
    test(`every step of ${players} players, ${way}, is in view${isAudited ? ", well laid out and accessible" : ""}`, async ({
      room,
      page,
    }) => {
      const [names, ...rest] = gameOf(players, way);
      const after = async ({ screen }) => {
        if (screen !== "lineup") return;
        await expect(page.locator("main .trait")).toHaveCount(3 * players);
        for (const name of names) await expect(page.locator("main .note", { hasText: name })).toHaveCount(1);
      };
      const steps = Dating.steps(names, ...rest).filter((step) => isOfNote(step, way));
      await checkSteps(room, `dating-${way}-${players}`, steps, { isAudited, after });
    });
  }
}

test("the bistro's dialogs", async ({ room }) => {
  const game = gameOf(4, "Tablet");
  await Dating.at(room, "0-setup", ...game);
  await auditDialog(room, "dating-options", "more_options");
  await Dating.at(room, "1-match", ...game);
  await auditDialog(room, "dating-lesson", "menu", "how_to_play");
  await auditDialog(room, "dating-sound", "menu", "sound");
  await auditDialog(room, "dating-joining", "menu", "someone_joins");
  await auditDialog(room, "dating-standings", "scores");
});

test("the screens that only phones and blind dates have", async ({ room }) => {
  const names = LONG_NAMES.slice(0, 4);
  await Dating.at(room, "1-code", names, { variant: { way: "Phones" } });
  await auditScreen(room, "phones-code");
  await room.tap("all_scanned");
  await auditScreen(room, "phones-numbers");
  await room.tap(literal("2"), literal("5"), "discards", literal("8"), "close");
  await auditDialog(room, "phones-discards", "numbers_discarded");
  await auditDialog(room, "phones-late-code", "code");

  await room.tap("code");
  const [link, phone] = [await scan(room), await Phone.beside(room)];
  await phone.follow(link);
  await auditScreen(phone, "phones-who");
  await phone.pick([names[1]]);
  await phone.mark([1, 3, 4]);
  await phone.mark([2], ".discard");
  await auditScreen(phone, "phones-hand");
  await phone.follow(link.slice(0, -1));
  await auditScreen(phone, "phones-cut-off");

  await Dating.at(room, "1-suitor-0-cards", names, { variant: { way: "BlindDate" } });
  await auditScreen(room, "blind-piles");
  await room.tap("women");
  await auditScreen(room, "blind-pitch");
});

const AWKWARD = ["W", "m ", "長", "Щ", "👩‍🚀 ", "﷽", "—", "ஔ", "@%", "https://example.org/", "شش "];

test("no card's text spills or is cut, whatever it holds", async ({ room, page }) => {
  const longest = (number) =>
    [...`${number}`.padEnd(400, AWKWARD[number % AWKWARD.length])].slice(0, 130).join("");
  const steps = Dating.steps(
    10,
    { own_cards_only: true, short_evening: false },
    library({ own: ownCards(10, longest) })
  );
  const spills = (words) =>
    words
      .filter((one) => one.checkVisibility())
      .filter(
        (one) =>
          one.offsetHeight > one.parentElement.offsetHeight + 1 ||
          one.scrollWidth > one.parentElement.offsetWidth + 1
      )
      .map((one) => one.textContent);
  for (const name of ["1-rival-0-cards", "1-rival-3-cards", "1-lineup", "2-finalists", "10-podium"]) {
    await room.load(stepNamed(name, steps));
    if (await room.button("i_am").isVisible()) await room.tap("i_am");
    await page.evaluate(() => document.fonts.ready);
    for (const [width, height] of [
      [1180, 820],
      [820, 1180],
      [360, 640],
    ]) {
      await page.setViewportSize({ width, height });
      expect(await page.locator(".trait-words").count()).toBeGreaterThanOrEqual(6);
      expect.soft(await page.locator(".trait-words").evaluateAll(spills), `${name} at ${width}`).toEqual([]);
    }
  }
});

test("on a phone, a rival's tile holds the character's name and a long player's", async ({ room, page }) => {
  await Dating.at(room, "1-choosing", LONG_NAMES.slice(0, 4));
  await room.changeLanguage("fr");
  await page.setViewportSize({ width: 360, height: 640 });
  const fits = (plates) => plates.map((plate) => plate.offsetHeight <= plate.closest(".tile").offsetHeight);
  expect(await page.locator(".contenders .nameplate").evaluateAll(fits)).toEqual([true, true, true]);
});

test("the family's screens", async ({ room }) => {
  const steps = Dating.steps(LONG_NAMES.slice(0, 7), { occasion: "Family" });
  const names = ["0-setup", "1-suitor-0-cards", "1-question", "1-choosing", "1-match", "7-podium"];
  await checkSteps(
    room,
    "friends",
    names.map((name) => stepNamed(name, steps)),
    { isAudited: true, after: async () => {} }
  );
});
