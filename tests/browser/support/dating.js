// Plays Speed Dating. It remembers each hand, to check that no unplayed card is ever in the page.
import { expect } from "@playwright/test";
import { phrase } from "./phrases.js";
import { NAMES } from "./room.js";
import { stepNamed, stepsOf } from "./saves.js";

/** Taps the characters that these people play. */
export async function pickCharacters(room, players) {
  const tiles = room.front.locator(".names").first();
  for (const player of players) await room.press(tiles.getByText(room.text(phrase("played_by", { player }))));
}

/** On the tablet, behind its cover. */
export class Dating {
  static way = null;
  hands = new Map();
  seen = new Set();
  /** How often each player has been a rival. */
  pitches = new Map();

  constructor(room, names) {
    this.room = room;
    this.names = names;
    this.faceUp = room.page.locator(".pitch .trait-text");
  }

  /** `people` is a number or the names. `options` are the game's, and `cards` a `library`, both as stored. */
  static steps(people, options = {}, cards = undefined) {
    const names = Array.isArray(people) ? people : NAMES.slice(0, people);
    return stepsOf("dating", names, { settings: { dating: options }, cards });
  }

  /** Starts at a step of the game that `steps` gives. */
  static async at(room, name, people, ...game) {
    await room.load(stepNamed(name, this.steps(people, ...game)));
    return new this(room, Array.isArray(people) ? people : NAMES.slice(0, people));
  }

  /** `options` are the keys of switches under More options. */
  static async deal(room, names, choose = async () => {}, options = []) {
    await room.open("#/dating");
    await room.enter(names);
    if (this.way) await room.toggle(this.way);
    if (options.length) {
      await room.tap("more_options");
      for (const option of options) await room.toggle(option);
      await room.onScreen("dating-options");
      await room.tap("close");
    }
    await choose();
    await room.onScreen("dating-setup");
    await room.tap("deal");
    return new this(room, names);
  }

  async inPublic(name, options) {
    await this.room.inPublic(name, options);
    const page = await this.room.page.locator("#app").textContent();
    expect([...this.hands.values()].flat().filter((card) => page.includes(card))).toEqual([]);
  }

  /** Picks the first cards of a pile. Whoever was called by their own tap finds their hand open. */
  async pick(count, pile = 0) {
    const { room } = this;
    if (!(await room.page.locator(".private").isVisible())) {
      await this.inPublic("hand-cover");
      await room.tap("i_am");
    }
    const player = (await room.title.textContent()).match(room.text("hand_of"))[1];
    const cards = room.page.locator(".hand").nth(pile).locator(".pick");
    const hand = await room.page.locator(".hand .trait-text").allTextContents();
    const picked = (await cards.locator(".trait-text").allTextContents()).slice(0, count);
    hand.forEach((card) => this.seen.add(card));
    if (count === 3) {
      expect(hand).toHaveLength(12);
      this.hands.set(player, hand);
    }
    for (let at = 0; at < Math.min(count, 2); at++) await room.press(cards.nth(at));
    await room.inPrivate(count === 3 ? "hand" : "fourth-card");
    if (count === 3) await room.press(cards.nth(2));
    if (await room.button("put_hand_away").isVisible()) await room.tap("put_hand_away");
    return { player, picked };
  }

  /** Checks that a card has just turned over. */
  async shown(player, card, screen, options) {
    await expect(this.faceUp.last()).toHaveText(card);
    this.hands.set(
      player,
      (this.hands.get(player) ?? []).filter((held) => held !== card)
    );
    await this.inPublic(screen, options);
  }

  /** Names the character by the last name on offer, and turns its cards. */
  async pitch({ player, picked }) {
    const { room } = this;
    const isConfession = picked.length === 1;
    if (!isConfession) await this.inPublic("naming");
    for (const [at, card] of picked.entries()) {
      const name = room.group("offered_names").getByRole("button").last();
      await room.tap(isConfession ? "confess" : at === 0 ? name : "lay_trait");
      const screen = isConfession ? "confession" : ["pitch-begins", "pitch-goes-on", "pitch"][at];
      await this.shown(player, card, screen, { sameScreen: true });
    }
    return player;
  }

  /** One player's turn, up to their last card. Returns their name. */
  async speak(count, pile) {
    return this.pitch(await this.pick(count, pile));
  }

  async beginRound() {}

  async call(rival) {
    await this.room.pick([rival]);
  }

  /** Up to the line-up. Returns the rivals in the order they spoke. */
  async speeches() {
    await this.beginRound();
    await this.speak(3, 0);
    const waiting = await this.room.group("who_is_inspired").locator(".name").allTextContents();
    const rivals = this.names.filter((name) => waiting.includes(name)).reverse();
    for (const rival of rivals) {
      await this.call(rival);
      expect(await this.speak(3, 1)).toBe(rival);
      this.pitches.set(rival, (this.pitches.get(rival) ?? 0) + 1);
    }
    await this.room.tap("end_pitch");
    await this.inPublic("lineup");
    return rivals;
  }

  async ballotage(finalists) {
    const { room } = this;
    await room.tap("torn_between_two");
    await pickCharacters(room, finalists);
    await room.onScreen("ballotage");
    await room.tap("confirm");
    for (let turn = 0; turn < 3; turn++) {
      await this.speak(1);
      await room.tap("end_pitch");
    }
    await expect(room.button("torn_between_two")).toBeHidden();
    await this.inPublic("finalists");
  }

  async choose(winner, right = []) {
    const { room } = this;
    await this.inPublic("choosing");
    await pickCharacters(room, [winner]);
    await room.pick(right, room.group("who_guessed_right"));
    await room.tap("confirm");
    await this.inPublic("match");
    await room.press(room.page.locator(".actions .primary"));
  }

  /** The first to speak is chosen, and the first `guessers` saw it coming. Returns the rivals in that order. */
  async playRound({ guessers = 1, ballotage = false, questions = false } = {}) {
    const rivals = await this.speeches();
    if (questions) {
      await this.room.tap("ask_a_question");
      await this.inPublic("question");
    }
    if (ballotage) await this.ballotage(rivals.slice(0, 2));
    await this.room.tap("mind_made_up");
    if (!guessers) await expect(this.room.group("who_guessed_right")).toBeHidden();
    await this.choose(rivals[0], rivals.slice(0, guessers));
    return rivals;
  }

  /** Every round, with any ballotage in the first. Returns the hearts that each player should have. */
  async playOut({ guessers = 1, ballotage = false, questions = false } = {}) {
    const { room } = this;
    const hearts = new Map(this.names.map((name) => [name, 0]));
    for (let round = 0; round < this.names.length; round++) {
      const rivals = await this.playRound({ guessers, ballotage: ballotage && round === 0, questions });
      for (const name of [rivals[0], ...rivals.slice(0, guessers)]) hearts.set(name, hearts.get(name) + 1);
    }
    await room.inPublic("podium");
    await expect(room.page.locator(".photograph")).toHaveCount(this.names.length);
    return hearts;
  }

  async scores() {
    await this.room.tap("scores");
    const rows = await this.room.front
      .locator(".rows li")
      .evaluateAll((items) =>
        items.map((item) => [item.firstElementChild.textContent, parseInt(item.lastElementChild.textContent)])
      );
    await this.room.tap("close");
    return new Map(rows);
  }
}

export class BlindDate extends Dating {
  static way = "blind_date";
  /** How many of the pitches to come refuse their second card. */
  refusals = 0;

  async speak(count, pile) {
    const { room } = this;
    await this.inPublic(count === 3 ? "piles" : "fourth-pile");
    const player = (await room.title.textContent()).match(room.text("has_the_floor"))?.[1];
    await (count === 3 ? room.tap(["women", "men"][pile]) : room.tap("confess"));
    if (count === 3) {
      await room.tap("lay_trait");
      if (this.refusals-- > 0) await room.tap("refuse_card");
      await this.inPublic("pitch-goes-on", { sameScreen: true });
      await room.tap("lay_trait");
    }
    await expect(this.faceUp).toHaveCount(count === 3 ? 3 : 4);
    await this.inPublic(count === 3 ? "pitch" : "confession", { sameScreen: true });
    return player;
  }
}

/** Runs in the page: plays on by the first thing that leads on, with no pause between taps. */
async function hurry(until) {
  for (let taps = 0; !document.querySelector(until); taps++) {
    if (taps > 2000) throw new Error(`never reached ${until}`);
    const offered = (selector) =>
      document.querySelector(`#app main ${selector}:not([aria-disabled], [aria-pressed=true])`);
    (
      offered(".primary") ??
      offered(".card-back:is(button)") ??
      offered(".pick") ??
      offered("button.tile")
    ).click();
    // The steered clock holds timers back, but not messages.
    await new Promise((drawn) => {
      addEventListener("message", drawn, { once: true });
      postMessage("", "/");
    });
  }
}

/** For the rounds that a test is not about. */
export async function skipTo(room, selector) {
  await room.page.evaluate(hurry, selector);
  await room.wait();
}

/** A library as it is stored. */
export function library({ own = [], hidden = [] }) {
  const cards = own.map(([pile, text], at) => ({
    id: `c${String(at + 1).padStart(3, "0")}`,
    pile,
    tone: "Mild",
    text,
  }));
  return { own: cards, last_number: cards.length, hidden, recent: [] };
}

/** Stores a library, as the Cards page would have. */
export async function stockLibrary(room, cards) {
  await room.load({ storage: { cards: JSON.stringify({ version: 2, data: library(cards) }) }, hash: "#/" });
}

/** Enough of the group's own cards for a game, each made from its number. */
export const ownCards = (players, write) =>
  ["Women", "Men"].flatMap((pile, half) =>
    Array.from({ length: 6 * players }, (_, at) => [pile, write(100 + 100 * half + at)])
  );
