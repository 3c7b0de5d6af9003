// WebKitGTK over plain WebDriver, in real time.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { after, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { serve } from "../browser/support/server.js";
import { seedChance } from "../browser/support/test.js";

let driver, port, site;
let session = "";

export async function send(method, path, body) {
  const response = await fetch(`http://127.0.0.1:${port}/session${session}${path}`, {
    method,
    body: JSON.stringify(body),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
  return value;
}

export async function patiently(attempt, seconds = 15) {
  for (const deadline = Date.now() + seconds * 1000; ; await sleep(250)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export const find = (xpath, seconds) =>
  patiently(() => send("POST", "/element", { using: "xpath", value: xpath }), seconds).catch(async () => {
    throw new Error(`No ${xpath} in:\n${await run("return document.body.innerText")}`);
  });
export const at = (element) => `/element/${Object.values(element)[0]}`;
export const read = async (xpath) => send("GET", `${at(await find(xpath))}/text`);
export const button = (words) => `//button[contains(., "${words}")]`;
export const mouse = (...actions) =>
  send("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });

export const run = (script, ...args) => send("POST", "/execute/sync", { script, args });

export async function click(xpath, seconds) {
  const element = await find(xpath, seconds);
  await run("arguments[0].scrollIntoView({ block: 'center' })", element);
  await sleep(500);
  await find("//div[@id='app'][not(@data-settling or @data-changed-by-itself)]");
  await send("POST", `${at(element)}/click`, {});
}

export async function tap(...labels) {
  for (const words of labels) await click(button(words));
}

export async function visit(url) {
  await send("POST", "/url", { url: "about:blank" });
  await send("POST", "/url", { url });
}

/** Runs in the page. WebDriver cannot ask for reduced motion, so this turns on the page's rule for it. */
function reduceMotion() {
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  rules.find((rule) => rule.media?.mediaText.includes("prefers-reduced-motion")).media.mediaText = "all";
}

/** With nothing stored, and a known shuffle. Animations are slow to draw, so one game of each kind has them. */
export async function open(hash, { isAnimated = false } = {}) {
  await visit(site.url + "manifest.json");
  await send("POST", "/execute/async", {
    script: "localStorage.clear(); indexedDB.deleteDatabase('rendez-vous').onsuccess = () => arguments[0]()",
    args: [],
  });
  await visit(site.url + hash);
  await run(`(${seedChance})(1)`);
  if (!isAnimated) await run(`(${reduceMotion})()`);
}

export async function type(text) {
  await send("POST", `${at(await find("//div[@id='app']//textarea"))}/value`, { text });
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

before(async () => {
  [site, port] = [await serve(), await freePort()];
  // Xvfb has no GPU, and drawing through an emulated one takes more processor time.
  // WEBKIT_DISABLE_DMABUF_RENDERER would save more, but with it a screenshot sometimes never returns.
  const env = { ...process.env, WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1", LP_NUM_THREADS: "0" };
  driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
  const { sessionId, capabilities } = await patiently(() => send("POST", "", { capabilities: {} }));
  session = `/${sessionId}`;
  console.log(`${capabilities.browserName} ${capabilities.browserVersion}`);
});

after(async () => {
  await send("DELETE", "").finally(() => driver.kill());
  site.stop();
});
