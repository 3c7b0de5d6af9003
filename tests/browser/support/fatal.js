// Plays Fatal Rendez Vous. It learns the roles by looking at the cards.
import { expect } from "@playwright/test";
import { phrase, wording } from "./phrases.js";
import { NAMES, SURPRISE_MS } from "./room.js";
import { stepNamed, stepsOf } from "./saves.js";
import { ROLES } from "./secrets.js";

/** The keys that add these cards to the deck. */
export const adding = (...roles) => [
  "more_options",
  ...roles.map((role) => phrase("one_more", { role: wording(`${role.toLowerCase()}.name`, "en") })),
  "close",
];
export const EVERYTHING = ["more_options", "everything", "close"];
export const BY_BALLOT = ["more_options", "secret_ballots", "close"];
export const ALL_SPECIALS =
  "Cardiaque Cardiaque Insomniaque Insomniaque Vampire Vampire Vamp Alchimiste Myope".split(" ");
/** Longer than the body is shown. */
const MOMENT_MS = 4500;

export class Fatal {
  roles = new Map();
  dead = [];
  jailed = [];
  /** The keys that lead from the discussion to the vote. */
  voteKeys = ["vote_by_pointing"];

  constructor(room) {
    this.room = room;
  }

  /**
   * `people` is a number or the names. `options` are the game's, as stored. Unless they say otherwise the game
   * is by the book, and the first person is any butler.
   */
  static steps(people, options = {}, seed = 1) {
    const names = Array.isArray(people) ? people : NAMES.slice(0, people);
    const fatal = { occasion: "ByTheBook", host: "Butler", butler: 1, ...options };
    return stepsOf("fatal", names, { settings: { fatal }, seed });
  }

  /** Starts at a step of the game that `steps` gives. */
  static async at(room, name, ...game) {
    const step = stepNamed(name, this.steps(...game));
    await room.load(step);
    return Object.assign(new this(room), step.known, { roles: new Map(step.known?.roles) });
  }

  /** Starts when everyone has seen their card. */
  static dealt(room, ...game) {
    return this.at(room, "1-murder", ...game);
  }

  /** By the book unless another occasion's key is given. The first of ten or more is the butler, if there is one. */
  static async deal(
    room,
    names,
    choose = async () => {},
    { occasion = "by_the_book", hasButler = names.length >= 10 } = {}
  ) {
    await room.open("#/fatal");
    await room.enter(names);
    await room.toggle(occasion);
    if (hasButler) {
      await room.tap("more_options", room.group("who_hosts").getByRole("button").first());
      await room.onScreen("choose-butler");
      await room.pick([names[0]]);
      await room.tap("close");
    }
    await choose();
    await room.onScreen("fatal-setup");
    await room.tap("deal");
    const game = new this(room);
    await game.seeCards();
    return game;
  }

  /** A card as saves name it, from its name on the screen. */
  roleCalled(name) {
    const id = ROLES.find((role) => wording(`${role}.name`, this.room.lang) === name);
    return id ? id[0].toUpperCase() + id.slice(1) : "Own";
  }

  async look() {
    const { room } = this;
    return room.hold("hold_to_see_card", async () => {
      const role = await room.front.locator(".role-name").textContent();
      await room.onScreen("card");
      return this.roleCalled(role);
    });
  }

  async seeCards() {
    const { room } = this;
    do {
      await room.inPublic("deal");
      this.roles.set(await room.holder(), await this.look());
      await room.expectNoSecret();
      await room.tap("seen_my_card");
    } while (await room.button("hold_to_see_card").isVisible());
  }

  get living() {
    return [...this.roles.keys()].filter((name) => !this.dead.includes(name));
  }

  holding(role) {
    return this.living.filter((name) => this.roles.get(name) === role);
  }

  free(role) {
    return this.holding(role).filter((name) => !this.jailed.includes(name));
  }

  async begin(key = "begin_night") {
    const { room } = this;
    if (await room.button("repeat_line").isVisible()) return;
    await room.inPublic(key === "begin_night" ? "night" : "day");
    if (!(await room.button(key).isVisible())) await room.tap("check_sound");
    await room.tap(key);
  }

  /** Lets time run, in jumps, until something shows. */
  async until(locator, jump = 30_000) {
    await expect(async () => {
      await this.room.wait(jump);
      await expect(locator).toBeVisible({ timeout: 30 });
    }).toPass({ intervals: [0], timeout: 30_000 });
  }

  /** A night or a day with the tablet as host. */
  async hosted(victim, { day = false, swappedWith } = {}) {
    const { room } = this;
    await this.begin(day ? "begin_day" : "begin_night");
    await room.onScreen("narration");
    await this.until(room.button("nobody"));
    await room.wait(SURPRISE_MS);
    await this.name(victim, swappedWith);
  }

  async name(victim, swappedWith) {
    const { room } = this;
    await room.inPublic("naming");
    await room.pick([victim]);
    if (await room.button("yes_the_victim").isVisible()) {
      await room.inPublic("victim");
      return room.tap("yes_the_victim");
    }
    await room.inPublic("victim-cover");
    await room.tap("i_am");
    if (swappedWith) await room.pick([swappedWith]);
    else if (await room.button("nobody").isVisible()) await room.tap("nobody");
    await room.inPrivate("victim-confirms");
    await room.tap("yes_i_fell");
    if (swappedWith) this.swap(victim, swappedWith);
  }

  swap(striker, vampire) {
    this.roles.set(striker, "Vampire").set(vampire, "Assassin");
  }

  async top() {
    await this.room.inPublic("prompter");
    await this.room.tap("Top");
  }

  async strike(victim, striker = this.free("Assassin")[0]) {
    const { room } = this;
    await this.top();
    await room.pick([striker, victim]);
    await room.inPrivate("butler-night");
    await room.tap("start_the_count");
    await room.onScreen("butler-count");
  }

  async butlerNight(victim) {
    await this.strike(victim);
    await this.room.tap("wake_the_room");
  }

  async butlerDay(victim, kissed) {
    const { room } = this;
    await this.top();
    await this.top();
    await room.inPublic("turns");
    await room.tap("turns_are_over");
    await room.pick([victim]);
    await this.kiss(kissed);
    await room.inPrivate("butler-day");
    await room.tap("confirm");
  }

  /** With a Vamp in the deck, the question that follows. */
  async kiss(kissed) {
    const { room } = this;
    if (!(await room.button("on_to_the_kiss").isVisible())) return;
    await room.tap("on_to_the_kiss");
    await (kissed ? room.pick([kissed]) : room.tap("nobody"));
  }

  /** Lets a scene run its length, and taps if it does not lead on by itself. */
  async watch(name, key) {
    const { room } = this;
    await room.inPublic(name);
    await room.wait(MOMENT_MS);
    await room.wait(SURPRISE_MS);
    if (await room.button(key).isVisible()) await room.tap(key);
  }

  async findBody(died) {
    const { room } = this;
    if (died) {
      const news = ["was_murdered", "was_caught"].map((key) => room.text(key).source);
      await expect(room.title).toHaveText(new RegExp(news.join("|")));
      await expect(room.title).toContainText(died);
      this.dead.push(died);
    }
    await this.watch("discovery", "go_on");
    if (room.text("one_is_an_assassin").test(await room.title.textContent())) await this.hearWitness();
  }

  /** A human butler taps on. Otherwise the scene leads on by itself. */
  async hearWitness() {
    const { room } = this;
    await room.inPublic("testimony");
    if (!(await room.front.getByText(room.text("board_follows")).isVisible())) return room.tap("go_on");
    await this.until(room.button("add_seconds"), 2000);
    await room.wait(SURPRISE_MS);
  }

  /** From the announcement to the vote. */
  async discuss(died) {
    await this.findBody(died);
    if (this.living.length === 2) return;
    await this.room.inPublic("discussion");
    await this.room.tap(...this.voteKeys);
  }

  async point(chosen) {
    await this.room.inPublic("vote");
    await this.room.pick(chosen);
  }

  /** Everyone votes for the suspects, or for someone else in place of themselves. */
  async ballots(suspects, voters = this.living) {
    const { room } = this;
    for (const voter of voters) {
      await room.inPublic("ballot-cover");
      await ((await room.holder()) === voter ? room.tap("i_am") : room.pick([voter]));
      await this.cast(voter, suspects);
    }
  }

  /** The same, during the discussion. */
  async earlyBallots(suspects, voters = this.living) {
    for (const voter of voters) {
      await this.room.onScreen("stepping-up");
      await this.room.pick([voter]);
      await this.cast(voter, suspects);
    }
  }

  async cast(voter, suspects) {
    const { room } = this;
    await expect(room.title).toContainText(voter);
    const others = this.living.filter((name) => !suspects.includes(name));
    await room.pick([...suspects, ...others].filter((name) => name !== voter).slice(0, suspects.length));
    await this.kiss();
    await room.inPrivate("ballot");
    await room.tap("cast_ballot");
  }

  async sentence(chosen) {
    const { room } = this;
    for (const name of chosen) await expect(room.title).toContainText(name);
    await this.watch("sentence", chosen.length === 1 ? "turn_the_card" : "hear_the_verdict");
    if (chosen.length === 1) this.dead.push(...chosen);
    else this.jailed = chosen;
    if (await room.button("rematch").isVisible()) return;
    await room.inPublic(chosen.length === 1 ? "sacrifice" : "prison");
    if (chosen.length === 1) {
      const card = await room.page.locator(".role-name").textContent();
      expect(this.roleCalled(card)).toBe(this.roles.get(chosen[0]));
    }
    await this.moveOn();
  }

  /** From the verdict into the next turn. */
  async moveOn() {
    const { room } = this;
    await room.press(room.button("begin_night").or(room.button("begin_day")));
  }

  async condemn(chosen) {
    await this.point(chosen);
    await this.sentence(chosen);
  }

  /** Two nights at the table, and an Assassin voted out after each. */
  async guestsWinAtTheTable() {
    for (const assassin of this.holding("Assassin")) {
      const [victim] = this.holding("Guest");
      await this.hosted(victim);
      await this.discuss(victim);
      if (this.living.length > 2) await this.condemn([assassin]);
      else await this.youngest([assassin]);
    }
    await this.expectWinner("guests_win");
  }

  async youngest(names) {
    await this.room.inPublic("youngest");
    await this.room.pick(names);
    await this.room.tap("confirm");
    await this.sentence(names);
  }

  /** `title` is the key of the ending's title. */
  async expectWinner(title) {
    const { room } = this;
    await room.inPublic("ending");
    await expect(room.title).toHaveText(room.text(title));
    // A reload goes straight to the front page.
    if (room.reloading) return expect(room.button("story_of_weekend")).toBeVisible();
    await room.tap("next");
    await room.inPublic("every-card");
    const cards = await room.page.locator(".final").evaluateAll((finals) =>
      finals.map((final) =>
        [".name", ".note"].map((part) =>
          final
            .querySelector(part)
            .textContent.split(/, (?:then|puis) /)
            .at(-1)
        )
      )
    );
    expect(new Map(cards.map(([name, card]) => [name, this.roleCalled(card)]))).toEqual(this.roles);
    await room.tap("to_the_front_page");
    await expect(room.title).toHaveText(room.text(title));
  }
}

/** Six numbered seats, at the first card. */
export async function quickGame(room) {
  await room.open("#/fatal");
  await room.tap("numbered_seats", "deal");
}
