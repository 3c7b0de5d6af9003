import { skipTo } from "./support/dating.js";
import { Fatal } from "./support/fatal.js";
import { showHand } from "./support/hand-link.js";
import { isNextRelease, makeNextRelease } from "./support/next-release.js";
import { literal, phrase } from "./support/phrases.js";
import { arePortraitsMade, drawnPortraits } from "./support/portraits.js";
import { NAMES } from "./support/room.js";
import { listen, names, speaking } from "./support/sounds.js";
import { expect, test } from "./support/test.js";

test.use({ serviceWorkers: "allow" });

const nextRelease = () => makeNextRelease(test.info().outputPath("site"));
const coldStart = async (room, hash) => {
  await room.page.goto("about:blank");
  await room.open(hash);
};

async function install(room) {
  await room.open();
  await expect(room.front).toContainText("Ready to play with no network.");
}

/** Has the browser look for a new version, and gives the state that its download ends in. */
const checkForUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting;
    while (worker.state === "installing") await new Promise((changed) => (worker.onstatechange = changed));
    return worker.state;
  });

test("after one visit, both games play and a link shows its hand, with the server stopped", async ({
  room,
  page,
  site,
  context,
}) => {
  await install(room);
  site.stop();
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await coldStart(room);
  await (await Fatal.deal(room, NAMES.slice(0, 5))).guestsWinAtTheTable();
  await expect(page.getByRole("img", { name: /^The Evening Lantern/ })).toHaveJSProperty(
    "naturalWidth",
    1200
  );
  await room.tap("board");
  expect(new Set(await page.evaluate(drawnPortraits, ".tile .portrait")).size).toBe(5);
  const fonts = await page.evaluate(() => [...document.fonts].map((font) => font.status));
  expect(fonts).toEqual(["loaded", "loaded", "loaded"]);
  await coldStart(room, "#/dating");
  await room.tap(literal("Di"), literal("Ed"), "deal");
  await skipTo(room, ".podium");
  await room.open("#/evening");
  await expect(room.button("recap")).toHaveCount(2);
  await page.goto("about:blank");
  await showHand(page, site);
  await expect(page.locator(".held")).toHaveCount(12);
});

test.describe("in French", () => {
  test.use({ locale: "fr-FR", realAudio: true, expectedErrors: /ERR_CONNECTION_REFUSED/ });

  const voices = async (page) => [...new Set((await speaking(page)).map((line) => line.voice))];
  const ready = (room) => expect(room.page.getByText(room.text("offline_ready"))).toBeVisible();
  const choose = (room, voice) => room.press(room.group("voice").getByText(voice));

  test.beforeEach(async ({ context }) => {
    await context.addInitScript(listen);
    await context.addInitScript(() => {
      window.synthesised = [];
      SpeechSynthesis.prototype.speak = ({ text }) => window.synthesised.push(text);
    });
  });

  test("a night plays from recordings with the server stopped, and another voice is said to be missing", async ({
    room,
    page,
    site,
    context,
  }) => {
    await room.open();
    await ready(room);
    site.stop();
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    await coldStart(room, "#/settings");
    await choose(room, "English");
    await expect(room.front).toContainText("La voix « English » n’est pas sur cet appareil");
    await expect(page.getByText(room.text("offline_ready"))).toBeHidden();
    await room.tap("check_sound");
    await expect.poll(() => voices(page)).toEqual(["fr"]);
    await room.tap(phrase("use_voice", { voice: "Français" }));
    await ready(room);

    const game = await Fatal.deal(room, NAMES.slice(0, 5));
    await game.begin();
    await expect.poll(async () => names(await speaking(page))).toContain("AssassinsWake");
    expect(await voices(page)).toEqual(["fr"]);
    await game.until(room.button("nobody"), 5000);
    expect(await page.evaluate(() => window.synthesised)).toEqual([]);
  });

  test("another voice is fetched when it is chosen, and kept", async ({ room, page, site, context }) => {
    const isKept = (file) => page.evaluate(async (path) => !!(await caches.match(path)), file);
    await room.open("#/settings");
    await ready(room);
    expect([await isKept("voice/fr/Top.mp3"), await isKept("voice/en/Top.mp3")]).toEqual([true, false]);
    await choose(room, "English");
    await ready(room);
    await choose(room, "Français");
    site.stop();
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    await coldStart(room, "#/settings");
    await choose(room, "English");
    await ready(room);
    await room.tap("check_sound");
    await expect.poll(() => voices(page)).toEqual(["en"]);
  });
});

for (const how of ["a tap on the home screen", "the next cold start"]) {
  test(`an update waits out a game, and is applied by ${how}`, async ({ room, page, site }) => {
    await install(room);
    const game = await Fatal.deal(room, NAMES.slice(0, 5));
    Object.assign(site, { root: nextRelease(), requested: [] });
    expect(await checkForUpdate(page)).toBe("installed");
    const fetched = site.requested.filter((path) => path !== "sw.js");
    expect(fetched.sort(), "only what changed").toEqual([
      "index.html",
      "packs/app.json",
      "packs/voice/en.json",
      "voice/en/Zero.mp3",
    ]);
    await game.hosted(game.holding("Guest")[0]);
    await room.reload();
    expect(await isNextRelease(page)).toBe(false);
    await expect(room.button("apply_update")).toBeHidden();
    const saved = await room.stored("game");

    site.stop();
    if (how.includes("tap")) {
      await room.tap("menu", "home");
      await Promise.all([page.waitForEvent("load"), room.button("apply_update").click()]);
      await room.started();
      await room.tap("resume_game");
    } else {
      await expect
        .poll(() => coldStart(room).then(() => isNextRelease(page)), { intervals: [1000] })
        .toBe(true);
    }
    expect([await isNextRelease(page), await room.stored("game")]).toEqual([true, saved]);
    await expect(room.title).toHaveText(room.text("was_murdered"));
    await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(3);
    await room.open("#/settings");
    await expect(room.front).toContainText("Ready to play with no network.");
  });
}

test.describe("a half-finished download", () => {
  test.use({ expectedErrors: /404|incomplete|abort/ });

  test("leaves the old version working", async ({ room, page, site }) => {
    await install(room);
    Object.assign(site, { root: nextRelease(), missing: /Zero\.mp3/ });
    expect(await checkForUpdate(page)).toBe("redundant");
    site.stop();
    await coldStart(room);
    expect(await isNextRelease(page)).toBe(false);
    await expect(room.front).toContainText("Ready to play with no network.");
  });

  test("is reported on a first visit, and finished with the network", async ({ room, page, site }) => {
    site.missing = /Bell\.mp3/;
    await room.open();
    await expect(room.front).toContainText("The offline copy is not complete");
    site.missing = null;
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await expect(room.front).toContainText("Ready to play with no network.");
  });

  test("that hangs is given up, and reported", async ({ room, site }) => {
    site.hanging = /Bell\.mp3/;
    await room.open();
    await expect(room.front).toContainText("The offline copy is not complete", { timeout: 40_000 });
  });

  test("of the voice is not called ready, and is taken up again with the network", async ({
    room,
    page,
    site,
  }) => {
    site.missing = /Top\.mp3/;
    await room.open();
    await expect(room.front).toContainText("voice is not in the offline copy");
    site.missing = null;
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await expect(room.front).toContainText("Ready to play with no network.");
  });
});

test.describe("a copy that has been deleted", () => {
  test.use({ expectedErrors: /404/ });

  test("is not called ready, mends itself, and then reads a workbook with no network", async ({
    room,
    page,
    site,
  }) => {
    await install(room);
    await page.evaluate(async () =>
      caches.delete((await caches.keys()).find((name) => name.includes(":app:")))
    );
    site.missing = /180\.png/;
    await room.reload();
    await expect(room.front).toContainText("The offline copy is not complete");
    Object.assign(site, { missing: null, requested: [] });
    await room.wait(31_000);
    await expect(room.front).toContainText("Ready to play with no network.");
    expect(site.requested.filter((path) => path !== "sw.js")).toEqual(["icons/180.png"]);

    site.stop();
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await coldStart(room, "#/cards");
    await room.tap("import");
    await page.locator("input[type=file]").setInputFiles("tests/fixtures/inputs/cards/three-sheets.xlsx");
    await expect(room.front).toContainText(/Ready to add: 2\scards/);
  });
});

test.describe("a second language", () => {
  test.use({ expectedErrors: /404|ERR_FAILED|ERR_CONNECTION_REFUSED/ });

  const keptOf = (page, kind) =>
    page.evaluate(
      async (kind) =>
        (await caches.keys()).flatMap((name) => name.match(`:${kind}/(.+?):`)?.[1] ?? []).sort(),
      kind
    );
  const option = (room, lang) =>
    room.page.locator(".language-option", { has: room.page.locator(`[lang=${lang}]`) });
  const cutTheNetwork = async ({ site, page }) => {
    site.stop();
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  };

  test("is fetched only once chosen, is said to be ready, and then plays with no network", async ({
    room,
    page,
    site,
  }) => {
    await install(room);
    await room.tap("language_is");
    await expect(option(room, "en")).toHaveText("EnglishReady with no network");
    await expect(option(room, "es")).toHaveText("Español");
    expect([await keptOf(page, "language"), await keptOf(page, "voice")]).toEqual([["en"], ["en"]]);
    expect(site.requested.filter((path) => /(locales|language|voice)\/(?!en\b)/.test(path))).toEqual([]);
    await room.tap("close");
    await room.changeLanguage("es");
    await expect(page.getByText(room.text("offline_ready"))).toBeVisible();
    expect([await keptOf(page, "language"), await keptOf(page, "voice")]).toEqual([
      ["en", "es"],
      ["en", "es"],
    ]);

    await cutTheNetwork(room);
    await coldStart(room);
    await expect(page.locator(".tagline")).toHaveText(room.text("tagline"));
    await room.open("#/cards");
    await expect(page.locator(".trait").first()).toBeVisible();
    await room.tap("language_is", option(room, "it"));
    await expect(
      room.front.getByText(room.text(phrase("language_missing", { language: "Italiano" })))
    ).toBeVisible();
    await room.tap("close");
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
    await room.changeLanguage("en");
    await expect(room.front).toContainText("I’m the voice of the self-checkout");
  });

  test("that is not on the device gives way to one that is, and stays the choice", async ({ room, page }) => {
    await install(room);
    await room.open("#/settings");
    await room.toggle("mute");
    const settings = JSON.parse(await room.stored("settings"));
    await room.store("settings", JSON.stringify({ ...settings, data: { ...settings.data, language: "it" } }));
    await cutTheNetwork(room);
    await coldStart(room);
    await expect(room.front).toContainText("“Italiano” is not on this device yet.");
    await expect(page.locator(".tagline")).toHaveText(room.text("tagline"));
    expect(JSON.parse(await room.stored("settings")).data.language).toBe("it");
  });

  for (const [release, files, kept] of [
    ["kept its texts beside the app", ["locales/it/cards.tsv"], ["it"]],
    ["had its languages compiled in", [], ["en", "fr"]],
  ]) {
    test(`comes with an update from a release that ${release}`, async ({ room, page, site }) => {
      await install(room);
      await page.evaluate(async (files) => {
        const names = await caches.keys();
        await caches.delete(names.find((name) => name.includes(":language/")));
        await (await caches.open(names.find((name) => name.includes(":app:")))).addAll(files);
      }, files);
      site.root = nextRelease();
      expect(await checkForUpdate(page)).toBe("installed");
      expect(await keptOf(page, "language")).toEqual(kept);
    });
  }
});

test("with the sound off no voice is fetched, and the home screen says so", async ({ room, site }) => {
  await room.open("#/settings");
  await room.toggle("mute");
  await room.open("#/");
  await room.changeLanguage("fr");
  await expect(room.front.getByText(room.text("offline_ready_muted"))).toBeVisible();
  expect(site.requested.filter((path) => path.startsWith("voice/fr"))).toEqual([]);
});

test("the app can be installed", async ({ room, page, context }) => {
  await install(room);
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const { src } of JSON.parse(data).icons)
    expect((await page.request.get(room.site.url + src)).ok()).toBe(true);
  await room.open("#/settings");
  await expect(room.front).toContainText("Add to Home Screen");
});

test.describe("when the offline copy comes in the middle of a game", () => {
  test.use({ expectedErrors: /404/ });

  test("no tap has to load the portraits again", async ({ room, page, site }) => {
    site.missing = /sw\.js/;
    await Fatal.at(room, "5-discovery", NAMES);
    await room.tap("go_on");
    await expect.poll(() => page.evaluate(arePortraitsMade)).toBe(true);
    await room.tap("vote_by_pointing");
    await expect.poll(() => site.requested).toContain("sw.js");
    site.missing = null;
    await room.wait(31_000);
    await page.waitForFunction(() => navigator.serviceWorker.controller);

    const devtools = await page.context().newCDPSession(page);
    const requests = [];
    devtools.on("Network.requestWillBeSent", (sent) => requests.push(sent));
    await devtools.send("Network.enable");
    await room.tap("undo", "undo");
    await expect(page.locator(".carpet .portrait")).toHaveCount(1);
    const byStyles = requests.filter(({ initiator }) => initiator.type !== "script");
    expect(byStyles.map(({ request }) => request.url).filter((url) => url.startsWith("blob:"))).toEqual([]);
  });
});
