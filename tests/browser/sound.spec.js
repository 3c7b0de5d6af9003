import { readFileSync } from "node:fs";
import { Dating } from "./support/dating.js";
import { Fatal, adding } from "./support/fatal.js";
import { NAMES, SURPRISE_MS } from "./support/room.js";
import { listen, names, scheduled, sounding, speaking } from "./support/sounds.js";
import { expect, test } from "./support/test.js";

const COUNT = "Ten Nine Eight Seven Six Five Four Three Two One".split(" ");

test.use({ realAudio: true });
test.beforeEach(({ context }) => context.addInitScript(listen));

test("a night schedules the right sounds, in order, without overlap", async ({ room, page }) => {
  const game = await Fatal.dealt(room, 10, { host: "Tablet", specials: ["Alchimiste"] });
  await game.begin();
  await expect.poll(async () => names(await speaking(page))).toContain("OpenEyes");
  const [sounds, lines] = [await sounding(page), await speaking(page)];
  expect(lines.map((line) => line.name)).toEqual([
    expect.stringMatching(/^Opening/),
    ...["Walk", "Top", "CloseEyes", "AssassinsWake"],
    ...["Approach", "Strike", "VictimWaits", ...COUNT, "Zero", "OpenEyes"],
  ]);
  lines.slice(1).forEach((line, at) => expect(line.start, line.name).toBeGreaterThanOrEqual(lines[at].end));

  const startOf = (name) => lines.findLast((line) => line.name === name).start;
  expect(startOf("Zero") - startOf("Ten")).toBeCloseTo(10);
  const of = (...wanted) => sounds.filter((sound) => wanted.includes(sound.name));
  const beds = of("Waltz", "Rain", "Clock").flatMap(({ start, end }) => [start, end]);
  const edges = ["Walk", "Top", "CloseEyes", "OpenEyes", "CloseEyes", "Ten"].map(startOf);
  expect(beds).toEqual(edges.map((time) => expect.closeTo(time)));
  const ringing = of(...COUNT, "Zero", "Top");
  expect(of("Bell", "Tick").map((effect) => effect.start)).toEqual(ringing.map((line) => line.start));
  expect(of("Thunder")).toHaveLength(2);
  expect(names(sounds.filter((sound) => sound.isResampled))).toEqual([]);
  await game.until(page.getByText(room.text("waltz_plays")), 2000);
  await game.until(page.getByText(room.text("storm_blows")), 5000);
});

test("with a Cardiaque in the deck the victim counts in silence, and the room is told so", async ({
  room,
  page,
}) => {
  const game = await Fatal.dealt(room, 5, { specials: ["Cardiaque"] });
  await expect(room.front).toContainText("The victim counts in silence");
  await game.begin();
  await expect.poll(async () => names(await speaking(page))).toContain("OpenEyes");
  const lines = names(await speaking(page));
  expect(lines.slice(lines.indexOf("CountOnFingers"))).toEqual([
    "CountOnFingers",
    "AssassinsWake",
    "StrikeUnannounced",
    "OpenEyes",
  ]);
});

test("the rain goes on while a butler enters the strike", async ({ room, page }) => {
  const game = await Fatal.dealt(room, 10, { specials: ["Cardiaque"] });
  const rain = async () => (await sounding(page)).filter((sound) => sound.name === "Rain");
  await game.top();
  await room.tap("say_it");
  await expect.poll(rain).toHaveLength(1);
  await room.pick([game.holding("Assassin")[0], game.holding("Guest")[0]]);
  await room.tap("start_the_count");
  expect(await rain()).toHaveLength(1);
});

test("the audio context rests when nothing is to be heard, and is replaced after the background", async ({
  room,
  page,
  context,
}) => {
  await context.addInitScript(() => {
    window.asked = [];
    for (const method of ["resume", "suspend", "close"]) {
      const original = AudioContext.prototype[method];
      AudioContext.prototype[method] = function () {
        window.asked.push(method);
        return original.call(this);
      };
    }
  });
  const lastAsked = () => page.evaluate(() => window.asked.at(-1));
  await room.open("#/settings");
  await room.tap("check_sound");
  await expect.poll(async () => names(await speaking(page))).toContain("SoundCheck");
  expect(await lastAsked()).toBe("resume");
  await page.clock.runFor(15_000);
  expect(await lastAsked()).toBe("suspend");
  await room.setHidden(true);
  expect(await lastAsked()).toBe("close");
});

test("the rules are told through the deal, can be stopped, and are not told again at a rematch", async ({
  room,
  page,
}) => {
  const told = page.locator(".told");
  const rules = async () => names(await speaking(page)).filter((name) => name.startsWith("Rule"));
  await room.open("#/fatal");
  await room.enter(NAMES.slice(0, 5));
  await room.tap(...adding("Vampire"), "deal");
  await expect.poll(rules).toContain("RuleVampire");
  await expect(told).toContainText("Come for your card");
  const game = new Fatal(room);
  const card = await room.button("hold_to_see_card").boundingBox();
  await room.tap("stop_the_rules");
  expect([await rules(), await room.button("hold_to_see_card").boundingBox()]).toEqual([[], card]);

  await room.tap("hear_the_rules");
  await expect.poll(rules).toContain("RulesBegin");
  const before = await speaking(page);
  await game.seeCards();
  expect(await speaking(page)).toEqual(before);
  await game.begin();
  await expect(told).toBeHidden();
  await game.guestsWinAtTheTable();
  await room.tap("rematch");
  await expect(room.button("hear_the_rules")).toBeVisible();
  expect(await rules()).toEqual([]);
});

test("with the rules and the effects turned off, only the night itself is heard", async ({ room, page }) => {
  await room.open("#/settings");
  await room.toggle("spoken_rules");
  await room.toggle("effects");
  const game = await Fatal.deal(room, NAMES.slice(0, 5));
  expect(await scheduled(page)).toEqual([]);
  await game.hosted(game.holding("Guest")[0]);
  await expect.poll(async () => names(await speaking(page))).toEqual(["BodyCarpet"]);
  const sounds = (await scheduled(page)).filter((sound) => !sound.voice && sound.name !== "Bell");
  expect(new Set(names(sounds))).toEqual(new Set(["Rain"]));
});

test("the bistro's music plays on from step to step, and only while the game is in sight", async ({
  room,
  page,
}) => {
  const music = async () => (await sounding(page)).filter((sound) => sound.name === "Bistro");
  await room.open("#/dating");
  await room.enter(NAMES.slice(0, 3));
  await room.tap("deal");
  await expect.poll(music).toHaveLength(1);
  const playing = await music();
  const game = new Dating(room, NAMES.slice(0, 3));
  const [rival] = await game.speeches();
  await room.tap("mind_made_up");
  await game.choose(rival);
  expect(await music()).toEqual(playing);
  const heard = names(await scheduled(page));
  expect(heard.filter((name) => name === "TableBell")).toHaveLength(3);
  expect(heard).toEqual(expect.arrayContaining(["CardTurn", "Flourish"]));

  await room.setHidden(true);
  await expect.poll(music).toEqual([]);
  await room.setHidden(false);
  await expect.poll(music).toHaveLength(1);
  await room.tap("menu", "home");
  expect(await music()).toEqual([]);
});

test("pause silences the night, and a tap after the shout cuts the count", async ({ room, page }) => {
  const game = await Fatal.dealt(room, 5);
  await game.begin();
  await game.until(room.button("tap_after_shout"), 2000);
  await room.tap("pause", "brisk");
  expect(await sounding(page)).toEqual([]);
  await room.tap("resume");
  await expect.poll(async () => (await speaking(page))[0]?.name).toBe("VictimWaits");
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
    const game = await Fatal.dealt(room, 5);
    await game.begin();
    await expect.poll(async () => (await sounding(page)).length).toBeGreaterThan(40);
    await interrupt(room);
    await game.until(page.getByText(room.text(message)), 1000);
    expect(await sounding(page)).toEqual([]);
    await expect(room.button("begin_night")).toBeVisible();
  });
}

test.describe("with a recording missing", () => {
  test.use({ expectedErrors: /404/ });

  test("the night does not start, unless it is muted on purpose", async ({ room, page, site }) => {
    site.missing = /Strike/;
    await (await Fatal.dealt(room, 5)).begin();
    await expect(page.getByText(room.text("recordings_missing"))).toBeVisible();
    await expect(room.front).not.toContainText("cut short");
    await room.wait(SURPRISE_MS);
    await room.tap("menu", "sound_and_pace");
    await room.toggle("mute");
    await room.tap("close", "begin_without_sound");
    await expect(page.locator(".stage .spoken")).toBeVisible();
  });

  for (const fault of ["missing", "hanging"]) {
    test(`a ${fault} effect does not stop the night`, async ({ room, page, site }) => {
      site[fault] = /Thunder/;
      await (await Fatal.dealt(room, 5)).begin();
      await expect(async () => {
        await page.clock.runFor(1000);
        expect(names(await sounding(page))).toEqual(expect.arrayContaining(["Rain", "OpenEyes"]));
      }).toPass({ timeout: 20_000 });
    });
  }

  test("a voice that never arrives is waited for in sight, and then given up", async ({
    room,
    page,
    site,
  }) => {
    site.hanging = /Strike/;
    await (await Fatal.dealt(room, 5)).begin();
    await expect(page.getByText(room.text("voice_on_its_way"))).toBeVisible();
    await page.clock.runFor(16_000);
    await expect(page.getByText(room.text("recordings_missing"))).toBeVisible();
  });
});

test.describe("in French", () => {
  test.use({ locale: "fr-FR" });

  test("the first release's choice of the English voice holds, and can be changed", async ({
    room,
    page,
  }) => {
    const settings = readFileSync("tests/fixtures/v1/settings.json", "utf8");
    const stored = JSON.parse(settings);
    Object.assign(stored.data, { english_voice: true, language: "fr" });
    await room.open();
    await room.store("settings", JSON.stringify(stored));
    await room.reload();
    await room.open("#/settings");
    const voices = async () => (await speaking(page)).map((line) => line.voice);
    await room.tap("check_sound");
    await expect.poll(voices).toEqual(["en", "en"]);
    await new Fatal(room).until(page.getByText(room.text("SoundCheck")), 300);
    await room.press(room.group("voice").getByText("Français"));
    await room.tap("check_sound");
    await expect.poll(voices).toEqual(["fr", "fr"]);
  });
});
