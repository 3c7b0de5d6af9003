// One game of each kind in WebKitGTK, over plain WebDriver and in real time. Run by `scripts/test-webkit`.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { serve } from "../browser/support/server.js";
import { seedChance } from "../browser/support/test.js";

const PORT = 4455;
let driver, site;
let session = "";

async function send(method, path, body) {
  const response = await fetch(`http://127.0.0.1:${PORT}/session${session}${path}`, {
    method,
    body: JSON.stringify(body),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
  return value;
}

async function patiently(attempt, seconds = 15) {
  for (const deadline = Date.now() + seconds * 1000; ; await sleep(250)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

const find = (xpath, seconds) =>
  patiently(() => send("POST", "/element", { using: "xpath", value: xpath }), seconds);
const at = (element) => `/element/${Object.values(element)[0]}`;
const read = async (xpath) => send("GET", `${at(await find(xpath))}/text`);
const button = (words) => `//button[contains(., "${words}")]`;
const mouse = (...actions) =>
  send("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });

async function click(xpath, seconds) {
  const element = await find(xpath, seconds);
  await send("POST", "/execute/sync", {
    script: "arguments[0].scrollIntoView({ block: 'center' })",
    args: [element],
  });
  await sleep(500);
  await send("POST", `${at(element)}/click`, {});
}

async function tap(...labels) {
  for (const words of labels) await click(button(words));
}

async function open(hash) {
  await send("POST", "/url", { url: site.url + hash });
  await send("POST", "/execute/sync", { script: `(${seedChance})(1)`, args: [] });
}

before(async () => {
  site = await serve();
  driver = spawn("WebKitWebDriver", [`--port=${PORT}`], { stdio: "ignore" });
  const { sessionId, capabilities } = await patiently(() => send("POST", "", { capabilities: {} }));
  session = `/${sessionId}`;
  console.log(`${capabilities.browserName} ${capabilities.browserVersion}`);
});

after(async () => {
  await send("DELETE", "").finally(() => driver.kill());
  site.stop();
});

test("Speed Dating for three", async () => {
  await open("#/dating");
  await send("POST", `${at(await find("//textarea"))}/value`, { text: "Ana, Bo, Cy" });
  await tap("Deal the cards");
  for (let round = 0; round < 3; round++) {
    for (let speaker = 0; speaker < 3; speaker++) {
      await tap("I am ");
      for (const card of [1, 2, 3]) await click(`(//button[@class='pick'])[${card}]`);
      await tap(
        "Play my choice",
        "Reveal a card",
        "Reveal a card",
        speaker < 2 ? "Next: " : "I have finished"
      );
    }
    await tap("has decided");
    const isAnaARival = (await read("//*[contains(@class, 'names')]")).includes("Ana");
    await click(`//button[@class='tile'][contains(., '${isAnaARival ? "Ana" : "Bo"}')]`);
    await tap("Confirm", round < 2 ? "Next suitor" : "To the podium");
  }
  assert.equal(await read("//div[@id='app']//h1[contains(., 'win')]"), "Ana wins");
});

test("Fatal Rendez Vous for six, with the narrator", async () => {
  await open("#/fatal");
  await tap("numbered seats", "One Assassin only", "Deal the cards");
  const players = {};
  for (let seat = 0; seat < 6; seat++) {
    await sleep(500);
    const name = (await read("//div[@id='app']//h1")).replace("Pass to ", "");
    await mouse(
      { type: "pointerMove", origin: await find(button("Hold the card")), x: 0, y: 0 },
      { type: "pointerDown", button: 0 }
    );
    players[await read("//p[@class='role-name']")] = name;
    await mouse({ type: "pointerUp", button: 0 });
    await sleep(100);
    assert.doesNotMatch(await send("GET", "/source"), /class="role-name"/);
    await tap("I have seen my card");
  }
  await tap("Check the sound", "Begin the night");
  await find(button("Replay the night"), 120);
  const drawn = "return document.querySelector('.tile use').getBBox().width";
  assert.ok((await send("POST", "/execute/sync", { script: drawn, args: [] })) >= 100, "a portrait is drawn");
  await tap(players.Guest, "Yes, that is the victim", "Vote by pointing");
  await sleep(8000);
  await tap(players.Assassin, "Confirm");
  assert.equal(await read("//div[@id='app']//h1[contains(., 'win')]"), "The guests win");
});
