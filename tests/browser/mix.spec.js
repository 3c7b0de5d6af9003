// What comes out of the app's own mixer. With MIXES=folder, `scripts/listen` gets the recordings.
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { Fatal } from "./support/fatal.js";
import { NAMES, SURPRISE_MS } from "./support/room.js";
import { listen, names, record, scheduled, speaking } from "./support/sounds.js";
import { expect, test } from "./support/test.js";

const SECONDS = 200;
const startOf = (sounds) => (name) => sounds.find((sound) => sound.name === name).start;

test.use({ realAudio: true });
test.beforeEach(async ({ context }) => {
  await context.addInitScript(listen);
  await context.addInitScript(record, SECONDS);
});

/** Runs in the page: the samples as 32-bit floats, in base 64. */
const samplesAsText = () =>
  new Promise((read) => {
    const reader = new FileReader();
    reader.onload = () => read(reader.result.split(",")[1]);
    reader.readAsDataURL(new Blob([window.samples]));
  });

for (const locale of readdirSync("public/voice")) {
  test.describe(locale, () => {
    test.use({ locale });

    test("a night and its verdict, at full volume, stay under full scale", async ({ room, page }) => {
      await room.open("#/settings");
      await room.tap("louder");
      await room.toggle("spoken_rules");
      const game = await Fatal.deal(room, NAMES.slice(0, 10), undefined, { hasButler: false });
      const [victim, ...suspects] = game.holding("Guest").slice(0, 3);
      const hearOut = async (line) => {
        await expect.poll(async () => names(await speaking(page)).join()).toMatch(line);
        const last = (await speaking(page)).at(-1);
        await page.clock.runFor(Math.ceil(1000 * (last.end - last.asked)) + 1000);
      };
      await room.stopTime();
      await room.tap("check_sound");
      await hearOut(/SoundCheck/);
      await room.tap("begin_night");
      await hearOut(/OpenEyes/);
      await page.clock.runFor(SURPRISE_MS);
      await game.name(victim);
      await hearOut(/Body/);
      await page.clock.runFor(500);
      await hearOut(/Discuss/);
      await room.tap("vote_by_pointing");
      await hearOut(/Top/);
      await game.point(suspects);
      await page.clock.runFor(2700);
      await room.tap("hear_the_verdict");
      await hearOut(/WrongPair/);

      const sounds = await scheduled(page);
      expect(names(sounds).slice(-4)).toEqual(["Cuffs", "Roll", "CellDoor", "WrongPairCells"]);
      expect(sounds.at(-1).end).toBeLessThan(SECONDS);
      const peak = await page.evaluate(async () => {
        window.samples = await window.render();
        return window.samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
      });
      expect(peak).toBeGreaterThan(0.5);
      expect(peak).toBeLessThan(0.95);

      if (!process.env.MIXES) return;
      mkdirSync(process.env.MIXES, { recursive: true });
      const file = `${process.env.MIXES}/${room.lang}`;
      writeFileSync(`${file}.f32`, Buffer.from(await page.evaluate(samplesAsText), "base64"));
      writeFileSync(`${file}.json`, JSON.stringify(sounds));
    });
  });
}

test("the bistro's music dips under the voice, comes back, and follows its button", async ({
  room,
  page,
  context,
}) => {
  // With the music at a constant 1 and all else at 0, the recording is the music's gain.
  await context.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...values) {
      this.buffer.getChannelData(0).fill(Number(this.buffer.duration > 90));
      start.apply(this, values);
    };
  });
  await room.open("#/dating");
  await room.enter(NAMES.slice(0, 3));
  await room.stopTime();
  await room.tap("deal");
  await expect.poll(async () => names(await scheduled(page))).toContain("Bistro");
  await expect.poll(async () => names(await speaking(page))).toContain("RulePodium");
  const together = Math.max(...["Bistro", "WelcomeTable"].map(startOf(await scheduled(page))));
  // The second time, one script takes the place of another at the same instant.
  await room.tap("menu", "sound", "check_sound");
  await expect.poll(async () => names(await speaking(page))).toContain("SoundCheck");
  await room.tap("check_sound");
  await expect.poll(async () => names(await speaking(page))).toContain("SoundCheck");
  const [top, last] = await speaking(page);
  await page.clock.runFor(12_000);
  await room.tap("bistro_music");

  const gains = await page.evaluate(
    async (times) => {
      const samples = await window.render();
      return times.map((time) => Number(samples[Math.round(time * 48_000)].toFixed(2)));
    },
    [together + 0.3, top.end, last.end + 3, last.end + 10]
  );
  expect(gains).toEqual([0.36, 0.36, 0.9, 0]);
});
