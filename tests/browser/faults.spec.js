import { readFile } from "node:fs/promises";
import { Fatal } from "./support/fatal.js";
import { NAMES, Room } from "./support/room.js";
import { expect, test } from "./support/test.js";

test.use({ serviceWorkers: "allow" });

const fixture = (name) => readFile(`tests/fixtures/v1/${name}.json`, "utf8");
const store = (room, key, text) =>
  room.page.evaluate(([name, value]) => localStorage.setItem(name, value), [key, text]);

async function downloaded(room, key) {
  const [download] = await Promise.all([room.page.waitForEvent("download"), room.tap(key)]);
  return readFile(await download.path(), "utf8");
}

async function quickGame(room) {
  await room.open("#/fatal");
  await room.tap("numbered_seats", "deal");
}

test("the screen is kept awake during a game, and again after a lock", async ({ room, page }) => {
  const held = () => page.evaluate(() => window.wakeLocks.filter((lock) => !lock.released).length);
  await quickGame(room);
  await expect.poll(held).toBe(1);
  await page.evaluate(() => window.wakeLocks.forEach((lock) => lock.release()));
  await room.setHidden(false);
  await expect.poll(held).toBe(1);
  await room.tap("menu", "home");
  await expect.poll(held).toBe(0);
});

test("without a wake lock or a service worker, the game plays with a hint", async ({ room, context }) => {
  await context.addInitScript(() =>
    ["wakeLock", "serviceWorker"].forEach((api) => delete Navigator.prototype[api])
  );
  await quickGame(room);
  await expect(room.front).toContainText("Set Auto-Lock to Never");
  await room.tap("understood", "menu", "home");
  await expect(room.front).toContainText("Offline play needs an https address");
});

test("locking the tablet pauses the discussion", async ({ room, page }) => {
  const game = await Fatal.deal(room, NAMES.slice(0, 5));
  await room.stopTime();
  await game.hosted(game.holding("Guest")[0]);
  await room.tap("go_on");
  await room.setHidden(true);
  await room.wait(600_000);
  await room.setHidden(false);
  await expect(page.getByRole("timer")).toHaveText("2:00");
  await expect(room.button("resume")).toBeVisible();
});

test("with storage blocked, play goes on under a warning", async ({ room, context }) => {
  await context.addInitScript(() => {
    const get = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await (await Fatal.deal(room, NAMES.slice(0, 5))).guestsWinAtTheTable();
  await expect(room.front).toContainText("Not saved: this browser blocks storage");
});

test("with storage full, play goes on, and is saved once there is room", async ({ room, page }) => {
  await quickGame(room);
  await page.evaluate(() => {
    for (let size = 2 ** 23, key = 0; size >= 1;) {
      try {
        localStorage.setItem(`${key++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await room.tap("read_in_full", "seen_my_card");
  await expect(room.front).toContainText("Not saved: this browser’s storage is full");
  await page.evaluate(() => localStorage.removeItem("1"));
  await room.tap("read_in_full", "seen_my_card");
  await expect(room.front).not.toContainText("Not saved");
  await room.reload();
  await expect(room.title).toHaveText("Pass to Seat 3");
});

for (const [save, cause] of [
  ['{"version":1,"data":{"Fatal":', "the data is damaged"],
  ['{"version":99,"data":"from the future"}', "a newer version"],
]) {
  test(`a save is kept and downloadable when it is unreadable: ${cause}`, async ({ room }) => {
    await quickGame(room);
    await store(room, "rendez-vous:game", save);
    await room.reload();
    await expect(room.front).toContainText(cause);
    expect(await downloaded(room, "download_it")).toBe(save);
    await room.open("#/fatal");
    await room.tap("deal");
    await expect(room.title).toHaveText("Pass to Seat 1");
    await room.open("#/settings");
    await room.reload();
    expect(await downloaded(room, "download_kept")).toBe(save);
  });
}

test("a second tab cannot write until it takes over, and then the first cannot", async ({
  room,
  context,
  site,
}) => {
  await quickGame(room);
  const second = new Room(await context.newPage(), site);
  await second.open();
  await expect(second.title).toHaveText("Open in another tab");
  await room.wait();
  await room.tap("read_in_full", "seen_my_card");
  await Promise.all([second.page.waitForEvent("load"), second.button("take_over").click()]);
  await expect(second.title).toHaveText("Pass to Seat 2");
  await expect(room.title).toHaveText("Open in another tab");
});

test.describe("when the app cannot run", () => {
  test.use({ expectedErrors: /panicked|unreachable|404|fetch|WebAssembly|preload/i });

  test("a panic shows a plain message, and the game resumes", async ({ room, page }) => {
    await quickGame(room);
    await room.open("#/fatal");
    await page.evaluate(() => (crypto.getRandomValues = undefined));
    await room.button("deal").click();
    await room.wait();
    await room.button("deal_anyway").click();
    await expect(page.getByText("The app has stopped")).toBeVisible();
    await Promise.all([page.waitForEvent("load"), room.button("resume_button").click()]);
    await room.started();
    await room.tap("resume_game");
    await expect(room.title).toHaveText("Pass to Seat 1");
  });

  for (const missing of [/\.wasm$/, /^rendez.*\.js$/]) {
    test(`a failed download of ${missing} says so, and can be tried again`, async ({ room, page, site }) => {
      site.missing = missing;
      await page.goto(`${site.url}#/dating`);
      await expect(page.getByText("could not be downloaded")).toBeVisible();
      site.missing = null;
      await room.button("resume_button").click();
      await expect(room.title).toHaveText("Speed Dating");
    });
  }

  test("an old browser is told so", async ({ room, page, context }) => {
    await context.addInitScript(() => delete window.HTMLDialogElement);
    await page.goto(room.site.url);
    await expect(page.getByText("This browser is too old")).toBeVisible();
    await expect(page.getByRole("link")).toHaveCount(0);
  });
});

test("a backup restores everything, a bad one nothing, and erasing spares other sites", async ({
  room,
  page,
}) => {
  const good = await fixture("backup");
  const upload = (text) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name: "backup.json", mimeType: "text/plain", buffer: Buffer.from(text) });
  await room.open("#/settings");
  await upload(good);
  await room.wait();
  await room.tap("restore", "done");
  await room.reload();
  for (const [bad, cause] of [
    ["pile,text", "not a Rendez-Vous backup"],
    [good.slice(0, 900), "cut off"],
    [" ".repeat(5_000_001), "limit of 5 MB"],
  ]) {
    await upload(bad);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  const asVersion2 = good
    .replaceAll('"version":1', '"version":2')
    .replace('"english_voice":false', '"voice":null');
  expect(JSON.parse(await downloaded(room, "back_up"))).toMatchObject(JSON.parse(asVersion2));

  await room.open("#/evening");
  await room.press(room.button("recap").last());
  await expect(room.front).toContainText("The evening’s couples");
  await room.tap("close", "clear_evening", "confirm");
  await expect(room.front).toContainText("Finish a game");
  await room.open("#/game");
  await expect(room.button("i_am")).toBeVisible();

  await store(room, "another-site", "theirs");
  await room.open("#/settings");
  await room.tap("erase");
  await Promise.all([page.waitForEvent("load"), room.button("confirm").click()]);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["another-site"]);
});

test.describe("when the cards cannot be fetched", () => {
  test.use({ expectedErrors: /404/ });

  test("Speed Dating says so and waits, and Fatal Rendez Vous plays on", async ({ room, page, site }) => {
    site.missing = /cards\.tsv/;
    await quickGame(room);
    await expect(room.title).toHaveText("Pass to Seat 1");
    await room.tap("menu", "rules");
    await expect(room.front.getByText(room.text("texts_missing"))).toBeVisible();
    await room.open("#/dating");
    await room.tap("deal", "deal_anyway");
    await expect(page.getByText(room.text("texts_missing"))).toBeVisible();
    site.missing = null;
    await room.tap("try_again", "i_am");
    await expect(page.locator(".hand .trait-text")).toHaveText(Array(12).fill(/\w/));
  });
});

test.describe("the content security policy", () => {
  test.use({ expectedErrors: /Content Security Policy/ });

  test("allows our origin and our inline blocks, and no other script", async ({ room, page }) => {
    await room.open();
    const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
    expect(policy).toMatch(/^default-src 'self'; script-src 'self' 'wasm-unsafe-eval'( 'sha256-[^']+')+;/);
    await page.evaluate(() =>
      document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }))
    );
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
  });
});
