// How long the room waits in a six-player game of Speed Dating, in each way to play it.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../browser/support/chromium.js";
import { BlindDate, Dating } from "../browser/support/dating.js";
import { OnPhones } from "../browser/support/phones.js";
import { NAMES } from "../browser/support/room.js";
import { animationEnd, report, secondsOf, waiting } from "./evenings.js";

const PLAYERS = NAMES.slice(0, 6);
const GUESSERS = 2;
const REFUSALS = 12;
const MARKS_ON_A_PHONE = 3;

/** A speaker goes on for this long after their third card, and the next may take the tablet and pick meanwhile. */
const TALKS_ON_SECONDS = 20;
/** Their own name, and three cards. */
const TAPS_TO_PICK = 4;
/** From the match's screen to the host's line, as in `script/narration.rs`. */
const BEFORE_THE_MATCH_LINE = 0.9;

const CLIPS = readFileSync("public/voice/en/clips.tsv", "utf8")
  .split("\n")
  .map((row) => row.split("\t"));
/** The seconds of the longest line whose name begins so. @param {string} start */
const longestLine = (start) =>
  Math.max(...CLIPS.filter(([id]) => id.startsWith(start)).map(([, ms]) => ms / 1000));

/** Counts what the room waits for, as the game reaches each screen. */
class Meter {
  counts = { seated: 0, scan: 0, newWord: 0, knownWord: 0 };
  /** Before the first count, the room waits to be told what to do. */
  idle = longestLine("ReadyToPoint");
  overlapped = 0;
  known = new Set();
  lastScreen = "";

  constructor(game) {
    this.game = game;
  }

  async reach(screen) {
    const { game, counts } = this;
    if (screen === "hand") {
      const cards = await game.room.page.locator(".hand .trait-text").allTextContents();
      const words = this.read(await game.room.title.textContent(), cards);
      this.add(words);
      counts.seated++;
      const picking = secondsOf({ seated: 1, tap: TAPS_TO_PICK, ...words });
      if (this.lastScreen === "pitch") this.overlapped += Math.min(picking, TALKS_ON_SECONDS);
    }
    // Everyone reads at once, so the room waits for whoever has the most to read.
    if (screen === "scanned") {
      const readings = [...game.hands].map(([player, cards]) => this.read(player, cards));
      this.add(readings.sort((one, other) => other.newWord - one.newWord)[0]);
      counts.scan++;
    }
    if (screen === "match") {
      const animation = await game.room.page.evaluate(animationEnd);
      this.idle += Math.max(animation, BEFORE_THE_MATCH_LINE + longestLine("Match"));
    }
    this.lastScreen = screen;
  }

  read(reader, cards) {
    const words = { newWord: 0, knownWord: 0 };
    for (const card of cards) {
      words[this.known.has(reader + card) ? "knownWord" : "newWord"] += card.split(/\s+/).length;
      this.known.add(reader + card);
    }
    return words;
  }

  add({ newWord, knownWord }) {
    this.counts.newWord += newWord;
    this.counts.knownWord += knownWord;
  }
}

async function measure(room, Game) {
  let taps;
  const game = await Game.deal(room, PLAYERS, async () => (taps = await room.countTaps()));
  const meter = new Meter(Object.assign(game, { refusals: REFUSALS }));
  room.onScreen = (screen) => meter.reach(screen);
  await game.playOut({ guessers: GUESSERS, questions: true });
  const tap = (await taps()) + MARKS_ON_A_PHONE * meter.counts.scan;
  const counts = { tap, ...meter.counts };
  return {
    ...waiting(counts, meter.idle, meter.overlapped),
    "minutes without the 20 s": waiting(counts, meter.idle).minutes,
    "on the tablet": await taps(),
  };
}

const browser = await chromium.launch(launchOptions);
for (const [way, Game] of Object.entries({
  "on the tablet": Dating,
  "on phones": OnPhones,
  "on a blind date": BlindDate,
}))
  await report(browser, `6 ${way}`, (room) => measure(room, Game));
await browser.close();
