import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { Fatal, quickGame } from "./support/fatal.js";
import { drawnPortraits } from "./support/portraits.js";
import { expect, test } from "./support/test.js";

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

test("an installed app on an iPad whose wake lock does nothing plays a silent video instead", async ({
  room,
  page,
  context,
}) => {
  await context.addInitScript(() => {
    Object.assign(navigator, { standalone: true });
    Object.defineProperty(window, "Iterator", { value: undefined });
  });
  const isPlaying = (video) => !video.paused && video.currentTime > 0 && !video.muted && !video.loop;
  await quickGame(room);
  await expect.poll(() => page.locator("video").evaluate(isPlaying)).toBe(true);
  await room.tap("menu", "home");
  await expect(page.locator("video")).toHaveCount(0);
});

test("the site has the licences of what it ships", async ({ room, page }) => {
  await room.open("#/settings");
  const link = (name) => page.getByRole("link", { name }).getAttribute("href");
  const notices = await (await page.request.get(room.site.url + (await link(room.text("licences"))))).text();
  for (const part of [/^leptos \d/m, /^calamine \d/m, /Permission is hereby granted/, /Apache License/])
    expect(notices).toMatch(part);
  expect(await link("CC BY 4.0")).toBe("https://creativecommons.org/licenses/by/4.0/");
});

test("the site's programs name no folder of the machine that built them", () => {
  const programs = readdirSync("dist", { recursive: true }).filter((file) => file.endsWith(".wasm"));
  const namesAFolder = (file) =>
    [process.cwd(), homedir()].some((folder) => readFileSync(`dist/${file}`).includes(`${folder}/`));
  expect(programs).not.toEqual([]);
  expect(programs.filter(namesAFolder)).toEqual([]);
});

test.describe("somebody else's error", () => {
  test.use({ expectedErrors: /theirs/ });

  test("does no harm while the app loads, or later", async ({ room, page, site }) => {
    const throwTheirs = () =>
      page.evaluate(() => {
        [new Error("theirs"), new WebAssembly.RuntimeError("theirs")].forEach(reportError);
        Promise.reject(new Error("theirs"));
      });
    await page.route("**/*.wasm", (route) => throwTheirs().then(() => route.continue()));
    await page.goto(`${site.url}#/dating`);
    await expect(room.title).toHaveText("Speed Dating");
    await throwTheirs();
    await room.enter(["Ana"]);
    await expect(page.locator(".people .name")).toHaveText(["Ana"]);
  });
});

test("a download of the app that hangs says so, and the app still starts if it ends", async ({
  room,
  page,
  site,
}) => {
  let arrive;
  const arrived = new Promise((settle) => (arrive = settle));
  await page.route("**/*.wasm", (route) => arrived.then(() => route.continue()));
  await page.goto(`${site.url}#/dating`, { waitUntil: "commit" });
  await expect(page.getByText(room.text("loading"))).toBeVisible();
  await room.wait(31_000);
  await expect(page.getByText(room.text("still_downloading"))).toBeVisible();
  arrive();
  await expect(room.title).toHaveText("Speed Dating");
});

test("cards that never arrive are given up, and can be asked for again", async ({ room, page, site }) => {
  site.hanging = /cards\.tsv/;
  await page.goto(`${site.url}#/cards`);
  await page.locator("html[data-page]").waitFor();
  await page.clock.runFor(16_000);
  await expect(page.getByText(room.text("part_missing"))).toBeVisible();
  site.hanging = null;
  await room.tap("try_again");
  await expect(room.title).toHaveText("Cards");
});

test("locking the tablet pauses the discussion", async ({ room, page }) => {
  const game = await Fatal.dealt(room, 5);
  await room.stopTime();
  await game.hosted(game.holding("Guest")[0]);
  await room.tap("go_on");
  await room.setHidden(true);
  await room.wait(600_000);
  await room.setHidden(false);
  await expect(page.getByRole("timer")).toHaveText("2:00");
  await expect(room.button("resume")).toBeVisible();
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

  for (const missing of [/\.wasm$/, /rendez-vous\.js$/, /\.css$/]) {
    test(`a failed download of ${missing} says so, and can be tried again`, async ({ room, page, site }) => {
      site.missing = missing;
      await page.goto(`${site.url}#/dating`);
      await expect(page.getByText("could not be downloaded")).toBeVisible();
      site.missing = null;
      await room.button("resume_button").click();
      await expect(room.title).toHaveText("Speed Dating");
    });
  }

  for (const feature of ["HTMLDialogElement", ":has", "container-type", "round("]) {
    test(`a browser without ${feature} is told that it is too old`, async ({ room, page, context }) => {
      await context.addInitScript((lacking) => {
        delete window[lacking];
        CSS.supports = (condition) => !condition.includes(lacking);
      }, feature);
      await page.goto(room.site.url);
      await expect(page.getByText("This browser is too old")).toBeVisible();
      await expect(page.getByRole("link")).toHaveCount(0);
    });
  }
});

test.describe("when the cards cannot be fetched", () => {
  test.use({ expectedErrors: /404/ });

  test("Speed Dating says so and waits, and Fatal Rendez Vous plays on", async ({ room, page, site }) => {
    site.missing = /cards\.tsv/;
    await quickGame(room);
    await expect(room.title).toHaveText("Pass to Seat 1");
    await room.open("#/dating");
    await room.tap("deal", "deal_anyway");
    await expect(page.getByText(room.text("part_missing"))).toBeVisible();
    site.missing = null;
    await room.tap("try_again", "i_am");
    await expect(page.locator(".hand .trait-text")).toHaveText(Array(12).fill(/\w/));
  });
});

test.describe("when a later part of the app cannot be fetched", () => {
  test.use({ expectedErrors: /404|status code|TimeoutError|abort/i });

  test("a game's rules say so, and it plays on", async ({ room, site }) => {
    site.missing = /fatal\.md/;
    await room.open("#/fatal");
    await room.toggle("by_the_book");
    await room.tap("numbered_seats", "deal");
    await expect(room.title).toHaveText("Pass to Seat 1");
    await room.tap("menu", "rules");
    await expect(room.front.getByText(room.text("part_missing"))).toBeVisible();
    site.missing = null;
    await room.tap("try_again");
    await expect(room.front.locator("details").first()).toBeVisible();
  });

  for (const failure of ["missing", "hanging"]) {
    test(`the deal is kept while its screens are ${failure}, and they can be asked for again`, async ({
      room,
      page,
      site,
    }) => {
      site[failure] = /split_fatal/;
      await quickGame(room);
      await room.wait(61_000);
      await expect(page.getByText(room.text("part_missing"))).toBeVisible();
      site[failure] = null;
      await room.tap("try_again");
      await expect(room.title).toHaveText("Pass to Seat 1");
    });
  }

  test("Settings says so, and can be asked for again", async ({ room, page, site }) => {
    site.missing = /split_pages/;
    await room.open("#/settings");
    await expect(page.getByText(room.text("part_missing"))).toBeVisible();
    site.missing = null;
    await room.tap("try_again");
    await expect(room.title).toHaveText("Settings");
  });

  test("portraits that failed are fetched again by the next screen", async ({ room, page, site }) => {
    site.missing = /portraits/;
    await room.open("#/fatal");
    await room.tap("numbered_seats");
    await expect(page.locator(".person")).toHaveCount(6);
    expect(await page.evaluate(drawnPortraits)).toEqual([]);
    site.missing = null;
    await room.tap("deal");
    await expect.poll(() => page.evaluate(drawnPortraits)).toHaveLength(6);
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
