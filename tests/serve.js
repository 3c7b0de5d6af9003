// The README's way to run the app. Its debug build is not split, and Trunk adds a script to its page.
import { chromium } from "@playwright/test";
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { launchOptions } from "./browser/support/chromium.js";
import { NAMES, Room } from "./browser/support/room.js";

const PORT = "8431";

/** Trunk listens once its first build has ended, even one that failed. */
async function logUntilListening(server) {
  let log = "";
  for await (const line of createInterface(server.stdout)) {
    log += `${line}\n`;
    if (line.includes("server listening")) break;
  }
  server.stdout.resume();
  return log;
}

test("scripts/serve deals each game", async (t) => {
  const options = ["--port", PORT, "--dist", "target/served"];
  const server = spawn("scripts/serve", options, { stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => server.kill());
  const log = await logUntilListening(server);
  assert.match(log, /success/);

  const browser = await chromium.launch(launchOptions);
  t.after(() => browser.close());
  for (const game of ["fatal", "dating"]) {
    const page = await browser.newPage({ locale: "en-GB" });
    // A debug build is slow to start while the other tests run.
    page.setDefaultTimeout(120_000);
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    // This is how the page hears of a rebuild.
    const reloads = page.waitForEvent("websocket");
    const room = new Room(page, { url: `http://127.0.0.1:${PORT}/` });
    await room.open(`#/${game}`);
    assert.equal(new URL((await reloads).url()).port, PORT);
    await room.enter(NAMES.slice(0, 5));
    await room.tap("deal");
    await room.button("undo").waitFor();
    assert.deepEqual(errors, []);
  }
});
