// Each fixture holds what a release stored in the middle of a step, and what its screen then showed.
import { readdirSync, readFileSync } from "node:fs";
import { phrase } from "./support/phrases.js";
import { expect, seeded, test } from "./support/test.js";

const fixtures = readdirSync("tests/fixtures", { recursive: true }).filter((path) =>
  /steps\/.*json$/.test(path)
);

/** Runs in the page: what leads on, or else any name that could be right. Votes are pointed, which is quicker. */
function nextControl(roll) {
  const front = document.querySelector("dialog[open]") ?? document.querySelector("#app main");
  const controls = [
    ...front.querySelectorAll("button:not([aria-disabled=true], .option[aria-pressed=true])"),
  ];
  const saying = (words) => controls.find((control) => words.test(control.textContent));
  const isRefused = front.querySelector("[role=alert]")?.textContent;
  const needsStriker = /Who struck/.test(front.textContent) && !saying(/strikes$/);
  const names = controls.filter(
    (control) => control.matches(".tile") && /Assassin/.test(control.textContent) === needsStriker
  );
  return (
    saying(/^(Vote by pointing|Most votes)$/) ??
    (isRefused && roll < 0.3 ? saying(/mistake/) : null) ??
    controls.find((control) => control.matches(".primary") && !(isRefused && roll < 0.7)) ??
    saying(/without holding|Check the sound/) ??
    names[Math.floor(((roll * 1000) % 1) * names.length)]
  );
}

async function playToTheEnd(room) {
  const [ending, random] = [room.page.locator(".finale"), seeded(1)];
  for (let step = 0; step < 300 && !(await ending.isVisible()); step++) {
    const control = (await room.page.evaluateHandle(nextControl, random())).asElement();
    await (control ? room.press(control) : room.wait(30_000));
  }
  await expect(ending).toBeVisible();
}

/** Stores exactly what the release did, with no number on the save. */
async function open(room, storage) {
  await room.page.addInitScript(
    (entries) => localStorage.length || Object.assign(localStorage, entries),
    storage
  );
  await room.open("#/game");
}

/** Later releases reword one question, and put a character's name before its player's. */
async function titleToday(title, page) {
  const [, suitor] = title.match(/^Who will (Ana|Bo) choose\?$/) ?? [];
  const character = page.locator(".suitor", { hasText: `${suitor}, the suitor` }).locator(".name");
  if (suitor) return `Who will ${await character.first().textContent()} choose?`;
  return title
    .replace("was it you who fell", "who showed you fangs")
    .replace(/^(\w+) as (.+)/, "$2, played by $1");
}

/** English cards that have been reworded since, by their ids. */
const REWORDED = {
  m147: "I’m bidding to bring the Olympic Games to Guéret, mostly to my garden.",
  w097: "My perfume is petrol, dabbed behind the ears.",
  w048: "I did my humanitarian gap year in Saint-Tropez.",
};
const CARDS = new Map(
  readFileSync("locales/en/cards.tsv", "utf8")
    .split("\n")
    .map((row) => row.split("\t"))
);
const cardToday = (words) =>
  Object.entries(REWORDED).reduce(
    (now, [id, before]) => now.replace(before, CARDS.get(id)),
    words.replace(/In Quebec, .*\./, "")
  );

for (const path of fixtures) {
  const { storage, screen } = JSON.parse(readFileSync(`tests/fixtures/${path}`, "utf8"));
  const isFatal = storage["rendez-vous:game"].includes('{"Fatal":');
  // tests/rules/play_outs.rs plays out all the others, from each of their steps.
  const isPlayedOut = path === "v1/steps/butler-count.json";
  test(`${path} opens as it was left${isPlayedOut ? ", and plays to its end" : ""}`, async ({
    room,
    page,
  }) => {
    await open(room, storage);
    await room.expectNoSecret();
    if (screen.covered) await room.tap("i_am");
    await expect(room.title).toHaveText(await titleToday(screen.title, page));
    // Later releases add a note under a name, a badge for the wink or the kiss, and a button to discard. A
    // rival's tile now names the character, and the player in its note.
    const entries = (pressed) =>
      pressed.map((control) => {
        const copy = control.cloneNode(true);
        const player = copy.querySelector(".note")?.textContent.match(/^played by (.*)/)?.[1];
        copy.querySelector(".note")?.remove();
        return player ?? copy.textContent.replace(/(wink|kiss)$/, "").replace(/^Discard (.*)/, "$1discard");
      });
    // Nobody entered whose turn it is, in Fatal's queue, or that the music is on.
    const notEntered = isFatal ? ".option, .queue *" : ".option, .music";
    const pressed = await room.front.locator(`[aria-pressed=true]:not(${notEntered})`).evaluateAll(entries);
    expect(pressed.toSorted()).toEqual(screen.pressed.map(cardToday).toSorted());
    await expect(page.getByRole("timer")).toHaveText(screen.timer ? [screen.timer] : []);
    if (screen.typed && screen.covered) {
      // A name that was typed in the hand is now offered once the hand is played.
      await room.press(page.locator(".men.held:not(:has([aria-pressed=true])) .pick").first());
      await expect(room.button(phrase("begin_as", { name: screen.typed }))).toBeVisible();
    } else if (screen.typed) {
      await expect(page.getByRole("textbox")).toHaveValue(screen.typed);
    }
    if (isPlayedOut) await playToTheEnd(room);
  });
}
