import { readFileSync } from "node:fs";
import { BlindDate, Dating, ownCards, skipTo, stockLibrary } from "./support/dating.js";
import { inspect } from "./support/in-view.js";
import { ByNumber } from "./support/phones.js";
import { phrase, wording } from "./support/phrases.js";
import { LONG_NAMES } from "./support/room.js";
import { THOROUGH, expect, test } from "./support/test.js";

test.use({ locale: "fr-FR", reducedMotion: "reduce" });

const rows = (path) =>
  readFileSync(path, "utf8")
    .split("\n")
    .slice(1, -1)
    .map((row) => row.split("\t"));

/** Hides all but the cards with the most to read, small print included. */
function longestOnly(players) {
  const hasPlaces = new Map(rows("src/dating/cards.tsv").map(([id, , quebec]) => [id, !!quebec]));
  const length = ([id, text]) => text.length + (hasPlaces.get(id) ? wording("places", "fr").length : 0);
  const cards = rows("locales/fr/cards.tsv").sort((one, other) => length(other) - length(one));
  const shorter = (series) => cards.filter(([id]) => id.startsWith(series)).slice(6 * players);
  return { hidden: [...shorter("w"), ...shorter("m")].map(([id]) => id) };
}

const LONGEST_OWN =
  "Je collectionne méthodiquement les télécommandes, les mouchoirs brodés et les recommandations de mes anciennes belles-mères, ma chère";

for (const players of [3, 6, 10]) {
  for (const [way, Game] of Object.entries({ tablet: Dating, phones: ByNumber, blind: BlindDate })) {
    test(`${players} players, ${way}, with the longest cards and names`, async ({ room, page }) => {
      test.skip((players < 10 || way !== "tablet") && !THOROUGH, "ten hands on the tablet are the tightest");
      const hasOwnCards = way === "phones";
      const own = ownCards(players, (number) => `${LONGEST_OWN} n°${number}.`);
      await stockLibrary(room, hasOwnCards ? { own } : longestOnly(players));
      const state = inspect(room, `dating-${way}-${players}`);
      const options = [hasOwnCards ? "own_cards_only" : "cheeky_too", phrase("seconds", { seconds: 90 })];
      if (way === "tablet") options.push("secret_guesses");
      const game = await Game.deal(room, LONG_NAMES.slice(0, players), undefined, options);
      // The suitor's screens, and then a rival's, which also show the suitor.
      await game.beginRound();
      const suitor = await game.speak(3, 0);
      const rivals = game.names.filter((name) => name !== suitor);
      state.turn = 2;
      await game.call(rivals[0]);
      await game.speak(3, 1);
      await skipTo(room, ".lineup, .spotlight");
      game.hands.clear();
      await room.onScreen("lineup");
      await expect(page.locator("main .trait")).toHaveCount(players <= 6 ? 3 * players : 6);
      expect(new Set(await page.locator("main .name").allTextContents())).toEqual(new Set(game.names));

      await room.tap("mind_made_up");
      if (way === "tablet") {
        await room.tap("i_am");
        await room.pick([rivals[0]]);
        await room.onScreen("guess");
        await skipTo(room, ".countdown");
      }
      await game.choose(rivals[0], way === "tablet" ? [] : rivals);

      // A second round, for its new cards and a ballotage.
      state.turn = 3;
      if (way === "tablet") await game.pick(3);
      await skipTo(room, ".lineup, .spotlight");
      game.hands.clear();
      await game.ballotage((await page.locator("main .name").allTextContents()).slice(1, 3));
      if (way !== "blind") return;
      await skipTo(room, ".album");
      await room.onScreen("album");
    });
  }
}
