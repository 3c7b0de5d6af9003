// Each game and each way to play, in WebKitGTK, the nearest thing to an iPad on Linux.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { countPhotos } from "../browser/support/likenesses.js";
import { decode } from "../browser/support/phones.js";
import { arePortraitsMade, drawnPortraits } from "../browser/support/portraits.js";
import { NAMES } from "../browser/support/room.js";
import { button, click, find, mouse, open, patiently, read, run, send, tap, type, visit } from "./driver.js";

const WINNER = "//div[@id='app']//h1[contains(., 'win')]";
const turnFirstCard = () => click("(//button[contains(@class, 'card-back')][not(@aria-disabled)])[1]");

async function playDating({
  way,
  isAnimated,
  beginRound = async () => {},
  turnCards,
  callNext = () => tap("Next: "),
}) {
  await open("#/dating", { isAnimated });
  await type("Ana, Bo and Cy");
  await tap(way, "Deal the cards");
  for (let round = 0; round < 3; round++) {
    await beginRound();
    for (let speaker = 0; speaker < 3; speaker++) {
      await turnCards(speaker);
      await (speaker < 2 ? callNext() : tap("I have finished"));
    }
    await tap("Ready to choose");
    const isAnaARival = !(
      await read("//*[@class='holder'][contains(., 'points at the chosen')][not(contains(., 'countdown'))]")
    ).startsWith("Ana");
    await click(`//button[normalize-space(@class)='tile'][contains(., 'by ${isAnaARival ? "Ana" : "Bo"}')]`);
    await tap("Confirm", round < 2 ? "Next suitor" : "See the album");
  }
  assert.equal(await read(WINNER), "Ana wins");
  await find(`${button("Save or share")}[not(@aria-disabled)]`);
  const spills =
    "return [...document.querySelectorAll('.trait-words')].map((words) => words.offsetHeight > words.parentElement.offsetHeight)";
  assert.deepEqual(await run(spills), Array(6).fill(false));
}

test("Speed Dating on the tablet", () =>
  playDating({
    way: "On this device",
    callNext: () => tap("Open my secret cards"),
    async turnCards(speaker) {
      if (speaker === 0) await tap("I am ");
      for (const card of [1, 2, 3]) await click(`(//button[@class='pick'])[${card}]`);
      await tap("Begin as", "Turn the next card", "Turn the next card");
    },
  }));

test("a blind date", () =>
  playDating({
    way: "Blind date",
    isAnimated: true,
    async turnCards() {
      await turnFirstCard();
      await tap("Turn the next card", "Refuse this card", "Turn the next card");
    },
  }));

test("Speed Dating on phones, and a phone's page from the code on the screen", async () => {
  let link;
  await playDating({
    way: "On our phones",
    async beginRound() {
      await find(button("We have our cards"));
      await sleep(1000);
      link = await decode(Buffer.from(await send("GET", "/screenshot"), "base64"));
      await tap("We have our cards");
    },
    async turnCards() {
      for (let turned = 0; turned < 3; turned++) await turnFirstCard();
    },
  });
  await visit(link);
  await tap("Bo");
  await find("//*[@class='trait-text']");
  assert.equal(await run("return document.querySelectorAll('.hand .trait-text').length"), 12);
});

/** Everyone holds their card. Returns their names by role. */
async function deal(seats) {
  const players = {};
  await tap("Deal the cards");
  for (let seat = 0; seat < seats; seat++) {
    await sleep(500);
    const name = (await read("//div[@id='app']//h1")).replace("Pass to ", "");
    await mouse(
      { type: "pointerMove", origin: await find(button("Hold the card")), x: 0, y: 0 },
      { type: "pointerDown", button: 0 }
    );
    (players[await read("//*[@class='role-name']")] ??= []).push(name);
    await mouse({ type: "pointerUp", button: 0 });
    await sleep(100);
    assert.doesNotMatch(await send("GET", "/source"), /class="role-name"/);
    await tap("I have seen my card");
  }
  return players;
}

async function murder(victim) {
  await tap("Check the sound", "Begin the ");
  await find(button("Replay the "), 180);
  await patiently(async () => assert.ok(await run(`return (${arePortraitsMade})()`)), 30);
  const portraits = await run(`return (${drawnPortraits})()`);
  assert.ok(new Set(portraits).size >= 3, "each portrait is drawn");
  await tap(victim, "Yes, that is the victim");
}

async function condemn(assassins) {
  await tap("Vote by pointing");
  await sleep(12_000);
  await tap(...assassins, assassins.length === 1 ? "Turn the card over" : "Hear the verdict");
  await find(WINNER, 40);
  assert.equal(await read(WINNER), "The guests win");
  await tap("Skip to the newspaper");
  await find("//div[@class='takeaway']/img", 60);
}

/** Runs in the page: chooses a plain grey photo with the file button. */
function choosePhoto(input) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 900, height: 1200 });
  Object.assign(canvas.getContext("2d"), { fillStyle: "grey" }).fillRect(0, 0, 900, 1200);
  canvas.toBlob((jpeg) => {
    const files = new DataTransfer();
    files.items.add(new File([jpeg], "photo.jpg"));
    Object.assign(input, { files: files.files }).dispatchEvent(new Event("change", { bubbles: true }));
  }, "image/jpeg");
}

test("a photo is framed, kept, and read back at the next start", async () => {
  await open("#/fatal");
  await tap("numbered seats", "…", "Photo and voice");
  await run(`(${choosePhoto})(arguments[0])`, await find("//input[@type='file'][not(@capture)]"));
  await tap("Make it larger", "Keep this photo", "Another hat");
  await patiently(async () =>
    assert.deepEqual(await run("return Object.keys(localStorage).filter((key) => /outbox/.test(key))"), [])
  );
  await send("POST", "/refresh", {});
  await patiently(async () =>
    assert.deepEqual(await run(`return (${countPhotos})()`), { photos: 1, others: 5 })
  );
});

test("Fatal Rendez Vous at the table, with the narrator, and then among the past evenings", async () => {
  await open("#/fatal", { isAnimated: true });
  await tap("numbered seats");
  const players = await deal(6);
  await murder(players.Guest[0]);
  await condemn(players.Assassin);
  await run("location.hash = '#/evening'");
  await tap("Start a new evening", "Past evenings", "Open", "Picture");
  await find("//dialog//div[@class='takeaway']/img", 60);
});

test("the mansion hosted by the tablet, with the witness and a ghost", async () => {
  await open("#/fatal");
  await type("Ana, Bob, Cyd, Dix, Eda, Flo, Gus, Hal, Ida, Jon");
  await tap("Add 10");
  const players = await deal(10);
  await murder(players.Guest[0]);
  await tap("Continue");
  await find("//h1[contains(text(), 'At least one of these')]", 30);
  await find("//*[contains(text(), 'The witness names')]", 60);
  await tap("guess as a ghost", "I am ", ...players.Assassin, "Seal my guess");
  await condemn(players.Assassin);
});

test("a crowd of faces takes its size from the grid, and each has its own portrait", async () => {
  await open("#/fatal");
  await type(NAMES.slice(0, 20).join(", "));
  await tap("Add 20", "Deal the cards");
  await find("//div[contains(@class, 'crowd')]");
  await patiently(async () => assert.ok(await run(`return (${arePortraitsMade})()`)), 30);
  const misfits = `return [...document.querySelectorAll(".crowd .face")]
    .map((face) => face.offsetHeight - face.parentElement.clientHeight)
    .filter((excess) => Math.abs(excess) > 1)`;
  assert.deepEqual(await run(misfits), []);
  assert.equal(new Set(await run(`return (${drawnPortraits})()`)).size, 20);
});

test("a workbook is read in the worker", async () => {
  await open("#/cards");
  await tap("Import");
  const choose = `const files = new DataTransfer();
    files.items.add(new File([Uint8Array.from(arguments[1])], "cards.xlsx"));
    Object.assign(arguments[0], { files: files.files }).dispatchEvent(new Event("change", { bubbles: true }));`;
  await run(choose, await find("//input[@type='file']"), [
    ...readFileSync("tests/fixtures/inputs/cards/three-sheets.xlsx"),
  ]);
  await tap("Add these cards");
  assert.equal(await read("//*[@class='trait-text']"), "Je dors en chapeau.");
});
