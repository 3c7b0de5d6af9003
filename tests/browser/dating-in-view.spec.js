import { readFileSync } from "node:fs";
import { BlindDate, Dating, ownCards, skipTo, stockLibrary } from "./support/dating.js";
import { inspect } from "./support/in-view.js";
import { phrase, wording } from "./support/phrases.js";
import { LONG_NAMES } from "./support/room.js";
import { expect, test } from "./support/test.js";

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

/** The numbers need no phone to tap them. */
class ByNumber extends Dating {
  static way = "on_our_phones";

  async speeches() {
    await this.room.onScreen("code");
    await this.room.tap("all_scanned");
    return super.speeches();
  }

  async speak(count, pile) {
    const { room } = this;
    const title = await room.title.textContent();
    const rank = pile ? "rival" : "suitor";
    await room.onScreen(count === 3 ? `${rank}-numbers` : "fourth-number");
    for (let turned = 0; turned < count; turned++)
      await room.press(room.page.locator(".rack button:not([aria-disabled])").nth(turned || !pile ? 0 : 6));
    await room.onScreen(count === 3 ? `${rank}-pitch` : "confession");
    return title.match(room.text("has_the_floor"))?.[1];
  }
}

for (const players of [3, 6, 10]) {
  for (const [way, Game] of Object.entries({ tablet: Dating, phones: ByNumber, blind: BlindDate })) {
    test(`${players} players, ${way}, with the longest cards and names`, async ({ room, page }) => {
      const hasOwnCards = way === "phones";
      const own = ownCards(players, (number) => `${LONGEST_OWN} n°${number}.`);
      await stockLibrary(room, hasOwnCards ? { own } : longestOnly(players));
      const state = inspect(room, `dating-${way}-${players}`);
      const options = [hasOwnCards ? "own_cards_only" : "cheeky_too", phrase("seconds", { seconds: 90 })];
      if (way === "tablet") options.push("secret_guesses");
      const game = await Game.deal(room, LONG_NAMES.slice(0, players), undefined, options);
      // The suitor's screens, and then a rival's, which also show the suitor.
      const call = game.call.bind(game);
      game.call = (rival) => ((state.turn = 2), call(rival));
      const rivals = await game.speeches();
      await expect(page.locator("main .trait")).toHaveCount(players <= 6 ? 3 * players : 6);
      for (const rival of rivals) await expect(page.getByText(rival, { exact: true }).first()).toBeVisible();
      if (way === "tablet") await game.ballotage(rivals.slice(0, 2));
      await room.tap("mind_made_up");
      for (let guess = 0; way === "tablet" && guess < rivals.length; guess++) {
        await room.tap("i_am");
        await room.pick([rivals[0]]);
        await room.onScreen("guess");
        await room.tap("confirm");
      }
      await game.choose(rivals[0], way === "tablet" ? [] : rivals);
      state.turn = 3;
      if (way === "tablet") {
        await game.pick(3);
        await skipTo(room, ".cover");
        await game.pick(3);
        return;
      }
      await skipTo(room, ".lineup, .spotlight");
      await game.ballotage(
        await page
          .locator("main .name")
          .evaluateAll((names) => names.slice(1, 3).map((name) => name.textContent))
      );
      if (way === "phones") return;
      await skipTo(room, ".album");
      await room.onScreen("album");
    });
  }
}
