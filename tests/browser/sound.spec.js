import { Fatal, adding } from "./support/fatal.js";
import { NAMES } from "./support/room.js";
import { listen, sounding } from "./support/sounds.js";
import { expect, test } from "./support/test.js";

const COUNT = "Ten Nine Eight Seven Six Five Four Three Two One".split(" ");

test.beforeEach(({ context }) => context.addInitScript(listen));

test("a night schedules the right sounds, in order, without overlap", async ({ room, page }) => {
  const game = await Fatal.deal(room, NAMES.slice(0, 10), () =>
    room.tap("tablet_butler", ...adding("Vampire"))
  );
  await game.begin();
  await expect.poll(async () => (await sounding(page)).length).toBeGreaterThan(30);
  const sounds = await sounding(page);
  const lines = sounds.filter((sound) => sound.name);
  expect(lines.map((line) => line.name)).toEqual([
    expect.stringMatching(/^Opening/),
    ...["Walk", "Top", "CloseEyes", "VampireFangs", "AssassinsWatch", "AssassinsWake"],
    ...["Approach", "Strike", ...COUNT, "Zero", "OpenEyes"],
  ]);
  lines.slice(1).forEach((line, at) => expect(line.start, line.name).toBeGreaterThanOrEqual(lines[at].end));

  const startOf = (name) => lines.findLast((line) => line.name === name).start;
  expect(startOf("Zero") - startOf("Ten")).toBeCloseTo(10);
  const beds = sounds.filter((sound) => sound.loop).map(({ start, end }) => [start, end]);
  expect(beds).toEqual([["Walk", "Top"].map(startOf), ["CloseEyes", "OpenEyes"].map(startOf)]);
  const ringing = lines.filter((line) => [...COUNT, "Zero", "Top"].includes(line.name));
  const effects = sounds.filter((sound) => !sound.name && !sound.loop);
  expect(effects.map((effect) => effect.start)).toEqual(ringing.map((line) => line.start));
});

test("pause silences the night, and a tap after the shout cuts the count", async ({ room, page }) => {
  const game = await Fatal.deal(room, NAMES.slice(0, 5));
  await game.begin();
  await game.until(room.button("tap_after_shout"), 2000);
  await room.tap("pause", "brisk");
  expect(await sounding(page)).toEqual([]);
  await room.tap("resume");
  await expect.poll(async () => (await sounding(page))[0]?.name).toBe("StrikeSeated");
  await game.until(room.button("tap_after_shout"), 2000);
  await page.mouse.click(200, 400);
  await expect.poll(async () => (await sounding(page)).map((sound) => sound.name)).toEqual(["OpenEyes"]);
});

const INTERRUPTIONS = {
  "a locked screen": [(room) => room.setHidden(true), "cue_interrupted"],
  "a phone call": [
    (room) =>
      room.page.evaluate(() =>
        Object.defineProperty(AudioContext.prototype, "state", { get: () => "interrupted" })
      ),
    "sound_stopped",
  ],
  "a frozen audio clock": [
    (room) =>
      room.page.evaluate(() =>
        Object.defineProperty(AudioContext.prototype, "currentTime", { get: () => 1 })
      ),
    "sound_stopped",
  ],
};
for (const [name, [interrupt, message]] of Object.entries(INTERRUPTIONS)) {
  test(`${name} stops the night and says so`, async ({ room, page }) => {
    const game = await Fatal.deal(room, NAMES.slice(0, 5));
    await game.begin();
    await expect.poll(async () => (await sounding(page)).length).toBeGreaterThan(40);
    await interrupt(room);
    await game.until(page.getByText(room.text(message)), 1000);
    expect(await sounding(page)).toEqual([]);
    await expect(room.button("begin_night")).toBeVisible();
  });
}

test.describe("with a recording missing", () => {
  test.use({ expectedErrors: /404|incomplete build/ });

  test("the night does not start, unless it is muted on purpose", async ({ room, page, site }) => {
    site.missing = /Strike/;
    await (await Fatal.deal(room, NAMES.slice(0, 5))).begin();
    await expect(page.getByText(room.text("recordings_missing"))).toBeVisible();
    await room.wait();
    await room.tap("menu", "sound_and_pace");
    await room.toggle("mute");
    await room.tap("close", "begin_without_sound");
    await expect(page.locator(".stage .spoken")).toBeVisible();
  });
});

test.describe("in French", () => {
  test.use({ locale: "fr-FR" });

  /** Runs in the page: a device with one French voice. */
  function frenchVoice(localService) {
    window.spoken = [];
    speechSynthesis.getVoices = () => [{ lang: "fr-FR", localService, default: true }];
    speechSynthesis.speak = (utterance) => window.spoken.push(utterance.text.trim());
    Object.defineProperty(SpeechSynthesisUtterance.prototype, "voice", { set() {} });
  }

  test("the device's own voice speaks the night", async ({ room, page, context }) => {
    await context.addInitScript(frenchVoice, true);
    const game = await Fatal.deal(room, NAMES.slice(0, 5));
    await game.begin();
    await game.until(room.button("nobody"), 900);
    const spoken = (await page.evaluate(() => window.spoken)).join(" ");
    expect(spoken).toMatch(
      /Posez une main.*Assassins, ouvrez les yeux.*Tapez trois fois.*Tout le monde ouvre les yeux/
    );
    expect((await sounding(page)).filter((sound) => sound.name)).toEqual([]);
  });

  test("a voice that needs the network is not trusted, and the English one is offered", async ({
    room,
    page,
    context,
  }) => {
    await context.addInitScript(frenchVoice, false);
    const game = await Fatal.deal(room, NAMES.slice(0, 5), () =>
      expect(room.button("use_english_voice")).toBeVisible()
    );
    await expect(room.button("begin_night")).toBeDisabled();
    await game.begin();
    await expect
      .poll(async () => (await sounding(page)).map((sound) => sound.name))
      .toContain("AssassinsWake");
  });
});
