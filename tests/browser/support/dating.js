// Plays Speed Dating. It remembers each hand, to check that no unplayed card is ever in the page.
import { expect } from "@playwright/test";

export class Dating {
  hands = new Map();
  seen = new Set();

  constructor(room, names) {
    this.room = room;
    this.names = names;
  }

  static async deal(room, names, choose = async () => {}) {
    await room.open("#/dating");
    await room.enter(names);
    await choose();
    await room.onScreen("dating-setup");
    await room.tap("deal");
    return new Dating(room, names);
  }

  async inPublic(name, options) {
    await this.room.inPublic(name, options);
    const page = await this.room.page.locator("#app").textContent();
    expect([...this.hands.values()].flat().filter((card) => page.includes(card))).toEqual([]);
  }

  /** Picks the first cards of a pile. */
  async pick(count, pile = 0) {
    const { room } = this;
    await this.inPublic("hand-cover");
    const player = await room.holder();
    await room.tap("i_am");
    const cards = room.page.locator(".hand").nth(pile).getByRole("button");
    const hand = await room.page.locator(".hand .trait-text").allTextContents();
    const picked = (await cards.locator(".trait-text").allTextContents()).slice(0, count);
    hand.forEach((card) => this.seen.add(card));
    if (count === 3) {
      expect(hand).toHaveLength(12);
      this.hands.set(player, hand);
    }
    for (let at = 0; at < count; at++) await room.press(cards.nth(at));
    await room.inPrivate(count === 3 ? "hand" : "fourth-card");
    await room.tap("put_hand_away");
    return { player, picked };
  }

  async pitch({ player, picked }) {
    const { room } = this;
    await this.inPublic("pitch-begins");
    for (const card of picked) {
      await room.tap(picked.length === 1 ? "confess" : "lay_trait");
      await expect(room.page.locator(".pitch .trait-text").last()).toHaveText(card);
      this.hands.set(
        player,
        this.hands.get(player).filter((held) => held !== card)
      );
      await this.inPublic(card === picked.at(-1) ? "pitch" : "pitch-goes-on", { sameScreen: true });
    }
    await room.tap("end_pitch");
    return player;
  }

  /** Up to the line-up. Returns the rivals in the order they spoke. */
  async speeches() {
    const suitor = await this.pitch(await this.pick(3));
    const rivals = this.names.filter((name) => name !== suitor).reverse();
    for (const [at, rival] of rivals.entries()) {
      if (at < rivals.length - 1) {
        await this.inPublic("floor");
        await this.room.pick([rival]);
      }
      expect(await this.pitch(await this.pick(3, 1))).toBe(rival);
    }
    await this.inPublic("lineup");
    return rivals;
  }

  async ballotage(finalists) {
    const { room } = this;
    await room.tap("torn_between_two");
    await room.pick(finalists);
    await room.onScreen("ballotage");
    await room.tap("confirm");
    for (let turn = 0; turn < 3; turn++) await this.pitch(await this.pick(1));
    await expect(room.button("torn_between_two")).toBeHidden();
  }

  async choose(winner, right = []) {
    const { room } = this;
    await this.inPublic("choosing");
    await room.pick([winner]);
    await room.pick(right, room.group("who_guessed_right"));
    await room.tap("confirm");
    await this.inPublic("scores");
    await room.press(room.page.locator(".actions .primary"));
  }

  /** The first to speak is chosen, and with `guessing` saw it coming. Returns everyone's hearts. */
  async playOut({ guessing = true, ballotage = false } = {}) {
    const { room } = this;
    const hearts = new Map(this.names.map((name) => [name, 0]));
    for (let round = 0; round < this.names.length; round++) {
      const [first, second] = await this.speeches();
      if (ballotage && round === 0) await this.ballotage([first, second]);
      await room.tap("mind_made_up");
      if (!guessing) await expect(room.group("who_guessed_right")).toBeHidden();
      await this.choose(first, guessing ? [first] : []);
      hearts.set(first, hearts.get(first) + (guessing ? 2 : 1));
    }
    await room.inPublic("podium");
    const rows = await room.page
      .locator(".rows li")
      .evaluateAll((items) =>
        items.map((item) => [item.firstElementChild.textContent, parseInt(item.lastElementChild.textContent)])
      );
    expect(new Map(rows)).toEqual(hearts);
    await expect(room.page.locator(".couple")).toHaveCount(this.names.length);
  }
}
