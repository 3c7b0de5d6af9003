// How long the room waits in evenings of Fatal Rendez Vous,
// played through the real screens of each build.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../browser/support/chromium.js";
import { BY_BALLOT, Fatal } from "../browser/support/fatal.js";
import { NAMES } from "../browser/support/room.js";
import { speaking } from "../browser/support/sounds.js";
import { animationEnd, report, secondsOf, waiting } from "./evenings.js";

const POINTED = {
  "6 at the table": { people: 6, host: "table" },
  "13 with a butler": { people: 13, host: "butler" },
  "20 with the tablet, pointing": { people: 20, host: "tablet" },
};
const OCCASIONS = { Party: "party_occasion", Family: "family_occasion", "By the book": "by_the_book" };
/** `talkSeconds` is the most of each discussion in which ballots are cast. */
const BALLOTS = {
  "cast during the discussion": Infinity,
  "cast during a discussion that is ended after two minutes": 120,
  "cast after the discussion": 0,
};
const EVENINGS = [
  ...Object.entries(POINTED).flatMap(([name, evening]) =>
    Object.entries(OCCASIONS).map(([title, occasion]) => [`${name}, ${title}`, { ...evening, occasion }])
  ),
  ...Object.entries(BALLOTS).map(([how, talkSeconds]) => [
    `20 with the tablet, Party, ballots ${how}`,
    { people: 20, host: "tablet", occasion: OCCASIONS.Party, ballots: true, talkSeconds },
  ]),
];
/** What must be read by whoever holds the tablet. Names and buttons are not counted. */
const PRIVATE_TEXT = {
  card: ".persona, .role-title, .role-text li",
  "victim-confirms": ".private :is(h1, .holder, .lead)",
  ballot: ".private :is(h1, .holder, .lead)",
};
const HAND_OFFS = ["deal", "victim-cover", "ballot-cover", "stepping-up"];
const ONLY_WATCHED = ["discovery", "sentence", "prison", "sacrifice", "ending"];
const STEP_MS = 250;

/** Counts what the room waits for, as the game reaches each screen. */
class Meter {
  handOffs = { seated: 0, standing: 0 };
  words = { newWord: 0, knownWord: 0 };
  idle = 0;
  /** The seconds of those counts that passed while the room was talking anyway. */
  overlapped = 0;
  cardWords = 0;
  /** What the host says at the start of the discussions, with their clock running. */
  openings = 0;
  known = new Set();

  constructor(room, root, host) {
    Object.assign(this, { room, host });
    const rows = readFileSync(`${root}/voice/en/clips.tsv`, "utf8").trim().split("\n");
    const [columns, ...cells] = rows.map((row) => row.split("\t"));
    this.clips = cells.map((row) => ({
      id: row[0],
      text: row[columns.indexOf("text")],
      seconds: row[1] / 1000,
    }));
  }

  async reach(screen) {
    const { room } = this;
    if (HAND_OFFS.includes(screen)) {
      // The mansion gets to its feet after the deal.
      this.handOffs[screen === "deal" || this.host === "table" ? "seated" : "standing"]++;
    }
    if (screen in PRIVATE_TEXT) {
      const text = (await room.page.locator(PRIVATE_TEXT[screen]).allTextContents()).join(" ");
      const reading = `${await room.title.textContent()} ${text}`;
      const count = text.trim().split(/\s+/).length;
      this.words[this.known.has(reading) ? "knownWord" : "newWord"] += count;
      if (screen === "card") this.cardWords += count;
      this.known.add(reading);
    }
    if (screen === "testimony") this.openings += total(this.clips.filter(({ id }) => id === "Witness"));
    if (screen === "discussion") this.openings += await this.opening();
    if (screen === "narration") this.idle += await this.idleInScript();
    if (screen === "prompter") this.idle += await this.beforeTheWalk();
    if (ONLY_WATCHED.includes(screen)) this.idle += await this.watched();
  }

  async counts() {
    return { tap: await this.taps(), ...this.handOffs, ...this.words };
  }

  /** Lets people vote one after another for as long as the talk lasts. Returns those who have not. */
  async voteWhileTalking(game, suspects, talkSeconds) {
    const [talk, start, voters] = [
      Math.min(talkSeconds, await this.room.seconds()),
      secondsOf(await this.counts()),
      game.living,
    ];
    let spent = 0;
    while (voters.length && spent < talk) {
      await game.earlyBallots(suspects, voters.splice(0, 1));
      spent = secondsOf(await this.counts()) - start;
    }
    this.overlapped += Math.min(spent, talk);
    return voters;
  }

  async opening() {
    const said = await this.room.page.locator(".holder").textContent();
    return total(this.clips.filter(({ text }) => text.includes(" ") && said.includes(text)));
  }

  /** From the finale's second scene to the front page. The room need not wait for it. */
  async restOfTheFinale() {
    let seconds = 0;
    for (; await this.room.button("next").isVisible(); seconds += STEP_MS / 1000)
      await this.room.wait(STEP_MS);
    return seconds;
  }

  async linesShown() {
    const texts = await this.room.page.locator(".spoken li").allTextContents();
    return texts.map((text) => this.clips.find((clip) => clip.text === text));
  }

  /** A butler is taken to read at the recording's speed. */
  async beforeTheWalk() {
    const lines = await this.linesShown();
    return total(
      lines.slice(
        0,
        Math.max(
          0,
          lines.findIndex((line) => line.id === "Walk")
        )
      )
    );
  }

  /** What is said before the first instruction, and a count that opens the night. */
  async idleInScript() {
    let lines = [];
    while (!lines.some(({ name }) => /OpenEyes|VictimFalls|VictimShouts/.test(name))) {
      await this.room.wait(20);
      lines = await speaking(this.room.page);
    }
    const startOf = (pattern) => lines.find(({ name }) => pattern.test(name))?.start ?? 0;
    const opening = startOf(/^(Walk|CloseEyes)/) - startOf(/^(Opening|Night|Day|Walk)/);
    return opening + (startOf(/^Ten/) ? Math.max(0, startOf(/AssassinsWake/) - startOf(/^Ten/)) : 0);
  }

  /** With the pause that a hosting tablet leaves for the scene's own sound. */
  async spokenSeconds() {
    const [lines, page] = [await this.linesShown(), this.room.page];
    if (this.host === "butler" || lines.length === 0) return total(lines);
    let first;
    while (!first) first = (await speaking(page)).findLast(({ name }) => name === lines[0].id);
    return first.start - first.asked + total(lines);
  }

  /** The longest of a screen's lines, its animation, and the time that it takes to lead on by itself. */
  async watched() {
    const { room } = this;
    const spoken = await this.spokenSeconds();
    const [animated, title] = [await room.page.evaluate(animationEnd), await room.title.textContent()];
    let leadsOn = 0;
    for (let ms = 400 + STEP_MS; ms < 10_000 && !leadsOn; ms += STEP_MS) {
      await room.wait(STEP_MS);
      if ((await room.title.textContent()) !== title) leadsOn = ms / 1000;
    }
    return Math.max(spoken, leadsOn, animated);
  }
}

const total = (lines) => lines.reduce((sum, line) => sum + line.seconds, 0);

/** The table catches an Assassin at each vote. The mansion plays all five turns, and wins on the last. */
async function play(game, meter, { host, ballots, talkSeconds }) {
  const { room } = game;
  if (host === "table") {
    game.expectWinner = () => room.inPublic("ending");
    return game.guestsWinAtTheTable();
  }
  for (let turn = 1; turn <= 5; turn++) {
    const [[victim, ...innocents], day] = [game.free("Guest"), turn % 2 === 0];
    if (host === "tablet") await game.hosted(victim, { day });
    else await (day ? game.butlerDay(victim) : game.butlerNight(victim));
    const suspects = turn < 5 ? innocents.slice(0, 2) : game.holding("Assassin");
    if (ballots) {
      await game.findBody(victim);
      await room.inPublic("discussion");
      const late = await meter.voteWhileTalking(game, suspects, talkSeconds);
      await room.tap(late.length ? "end_the_discussion" : "count_the_ballots");
      await game.ballots(suspects, late);
    } else {
      await game.discuss(victim);
      await game.point(suspects);
    }
    await game.sentence(suspects);
  }
  await game.room.inPublic("ending");
}

async function measure(room, root, evening) {
  const meter = new Meter(room, root, evening.host);
  room.onScreen = (screen) => meter.reach(screen);
  await room.open("#/fatal");
  await room.stopTime();
  const choose = async () => {
    await room.tap(...(evening.ballots ? BY_BALLOT : []));
    meter.taps = await room.countTaps();
  };
  const { occasion, host } = evening;
  const game = await Fatal.deal(room, NAMES.slice(0, evening.people), choose, {
    occasion,
    hasButler: host === "butler",
  });
  await play(game, meter, evening);
  return {
    ...waiting(await meter.counts(), meter.idle, meter.overlapped),
    "words on cards": meter.cardWords,
    "overlapped s": Math.round(meter.overlapped),
    "openings s": Math.round(meter.openings),
    "rest of the finale s": Math.round(await meter.restOfTheFinale()),
  };
}

const browser = await chromium.launch(launchOptions);
for (const [name, evening] of EVENINGS)
  await report(browser, name, (room, root) => measure(room, root, evening));
await browser.close();
