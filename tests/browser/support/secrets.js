// Looks through a page for the words and the art of anything secret.
import { readFileSync } from "node:fs";
import { folderOf, label, wording } from "./phrases.js";

export const ROLES = "guest assassin cardiaque insomniaque vampire vamp alchimiste myope".split(" ");
const INSTRUCTIONS =
  `guests_win_table guests_win_mansion assassins_win_table assassins_win_mansion count_is_aloud
  count_is_silent count_is_short show_fangs strike_table strike_mansion if_winked_at ignore_the_wink give_the_wink`
    .split(/\s+/)
    .concat(ROLES.map((role) => `${role}.power`));
/** Said only behind a cover. */
const PRIVATE_PHRASES = `must_wink either_may_wink others_are_guests who_struck_whom who_was_winked_at
  who_got_the_kiss shout_at_zero swap_no_count did_you_fall ballot_of hand_of for_your_eyes under_the_charm no_fangs the_assassins_are`.split(
  /\s+/
);
/** Screens on which the room sees every card of the deck, and those on which it sees one. */
const SHOWS_THE_DECK =
  "fatal how_to_play story_of_weekend board guests_win assassins_win nobody_wins every_card the_honours".split(
    " "
  );
const SHOWS_ONE_CARD = ["was_an_assassin", "was_no_assassin", "comes_back", "left"];

const decks = {};
const cardsOf = (lang) =>
  (decks[lang] ??= readFileSync(`${folderOf(lang)}/cards.tsv`, "utf8")
    .trim()
    .split("\n")
    .slice(1)
    .map((row) => row.split("\t")));

/** Runs in the page. Hidden text and attributes count too. */
function contents() {
  // The board notes a card that the room has seen. The native test of secrecy checks which those are.
  const elements = [...document.querySelectorAll("#app :not(.tile:not(.private *) .note)")];
  const texts = elements.flatMap((element) => [
    [...element.childNodes].map((node) => (node instanceof Text ? node.data : "")).join(""),
    ...[...element.attributes].map((attribute) => attribute.value),
  ]);
  let saved = null;
  try {
    saved = JSON.parse(localStorage.getItem("rendez-vous:game")).data;
  } catch {
    // No game, or no storage.
  }
  return {
    lang: document.documentElement.lang,
    texts: [...new Set(texts)],
    titles: [...document.querySelectorAll("#app h1, dialog[open] h2")].map((title) => title.textContent),
    dating: location.hash === "#/game" && saved?.Dating,
  };
}

/** The cards that have left the piles on a blind date. */
function turnedUp({ setup, log }) {
  const piles = { Women: [...setup.piles[0]], Men: [...setup.piles[1]] };
  let pile;
  const draws = log.filter((action) => action.Turn || action === "Refuse");
  return draws.map((action) => piles[(pile = action.Turn?.from.Pile ?? pile)].shift());
}

function unplayedCards({ setup, log }, lang) {
  // The log does not name these cards, so `Dating` looks for those that it saw in the hands.
  if (setup.variant.way === "Phones" || log.some((action) => action.Surprise)) return [];
  const picked = log.flatMap((action) => action.Pick?.cards ?? action.AddFourthCard ?? []);
  const played = setup.variant.way === "BlindDate" ? turnedUp({ setup, log }) : picked;
  const cards = [...cardsOf(lang), ...setup.own_cards.map(({ id, text }) => [id, text])];
  return cards.filter(([id]) => !played.includes(id)).map(([, text]) => text);
}

/** Each secret in the page, as "kind: what". */
export async function secretsIn(page) {
  const { lang, texts, titles, dating } = await page.evaluate(contents);
  const says = (key, among = texts) => {
    const pattern = label(key, lang);
    return among.some((text) => pattern.test(text));
  };
  const holds = (words) => texts.some((text) => text.includes(words));

  const drawn = ROLES.filter(
    (role) =>
      holds(`art/${role}.svg`) || ["", "-table"].some((form) => holds(`art/gesture-${role}${form}.svg`))
  );
  const named = ROLES.filter((role) => says(`${role}.name`));
  const rolesAreLawful =
    SHOWS_THE_DECK.some((key) => says(key, titles)) ||
    (SHOWS_ONE_CARD.some((key) => says(key, titles)) && new Set([...drawn, ...named]).size <= 1);
  const found = {
    art: rolesAreLawful ? [] : drawn,
    role: rolesAreLawful ? [] : named,
    instructions: INSTRUCTIONS.filter((key) => holds(wording(key, lang))),
    phrase: PRIVATE_PHRASES.filter((key) => says(key)),
    card: dating ? unplayedCards(dating, lang).filter(holds) : [],
  };
  return Object.entries(found).flatMap(([kind, secrets]) => secrets.map((secret) => `${kind}: ${secret}`));
}
