// How long the room waits in a six-player game of Speed Dating, in each way to play it.
import { chromium } from "@playwright/test";
import { launchOptions } from "../browser/support/chromium.js";
import { BlindDate, Dating } from "../browser/support/dating.js";
import { OnPhones } from "../browser/support/phones.js";
import { NAMES } from "../browser/support/room.js";
import { animationEnd, report, waiting } from "./evenings.js";

const PLAYERS = NAMES.slice(0, 6);
const GUESSERS = 2;
const REFUSALS = 12;
const MARKS_ON_A_PHONE = 3;

/** Counts what the room waits for, as the game reaches each screen. */
class Meter {
  counts = { seated: 0, scan: 0, newWord: 0, knownWord: 0 };
  idle = 0;
  known = new Set();

  constructor(game) {
    this.game = game;
  }

  async reach(screen) {
    const { game, counts } = this;
    if (screen === "hand-cover") counts.seated++;
    if (screen === "hand") {
      const cards = await game.room.page.locator(".hand .trait-text").allTextContents();
      this.add(this.read(await game.room.title.textContent(), cards));
    }
    // Everyone reads at once, so the room waits for whoever has the most to read.
    if (screen === "scanned") {
      const readings = [...game.hands].map(([player, cards]) => this.read(player, cards));
      this.add(readings.sort((one, other) => other.newWord - one.newWord)[0]);
      counts.scan++;
    }
    if (screen === "match") this.idle += await game.room.page.evaluate(animationEnd);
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
  await game.playOut({ guessers: GUESSERS });
  const tap = (await taps()) + MARKS_ON_A_PHONE * meter.counts.scan;
  return { ...waiting({ tap, ...meter.counts }, meter.idle), "on the tablet": await taps() };
}

const browser = await chromium.launch(launchOptions);
for (const [way, Game] of Object.entries({
  "on the tablet": Dating,
  "on phones": OnPhones,
  "on a blind date": BlindDate,
}))
  await report(browser, `6 ${way}`, (room) => measure(room, Game));
await browser.close();
