// Photos and recorded names, with Chromium's fake camera and microphone and a face that we drew.
import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { audit } from "./support/audit.js";
import { launchOptions } from "./support/chromium.js";
import { Dating } from "./support/dating.js";
import { Fatal } from "./support/fatal.js";
import { expectInView } from "./support/in-view.js";
import { countPhotos, giveEveryoneLikenesses, hum, photograph, withExif } from "./support/likenesses.js";
import { phrase } from "./support/phrases.js";
import { LONG_NAMES, NAMES } from "./support/room.js";
import { listen, names, scheduled } from "./support/sounds.js";
import { breakStores, inBulk } from "./support/stores.js";
import { expect, test } from "./support/test.js";

const FIVE = NAMES.slice(0, 5);
// A file for each process, since every worker loads this one.
const MICROPHONE = resolve(`target/tmp/microphone-${process.env.TEST_PARALLEL_INDEX ?? "main"}.wav`);
mkdirSync("target/tmp", { recursive: true });
writeFileSync(MICROPHONE, hum(6, [0.9, 1.5]));

const FAKE_DEVICES = [
  "--use-fake-device-for-media-stream",
  "--use-fake-ui-for-media-stream",
  `--use-file-for-fake-audio-capture=${MICROPHONE}`,
];
test.use({ launchOptions: { ...launchOptions, args: [...launchOptions.args, ...FAKE_DEVICES] } });

/** Runs in the page: keeps each track and each audio context, and notes any context that a track was open beside. */
function watchDevices() {
  [window.tracks, window.contexts] = [[], []];
  const { getUserMedia } = MediaDevices.prototype;
  MediaDevices.prototype.getUserMedia = async function (wanted) {
    const stream = await getUserMedia.call(this, wanted);
    window.tracks.push(...stream.getTracks());
    window.contexts.forEach((context) => (context.metTheMicrophone ||= !context.isClosed));
    return stream;
  };
  window.AudioContext = class extends AudioContext {
    metTheMicrophone = window.tracks.some((track) => track.readyState === "live");
    number = window.contexts.push(this);
    close() {
      this.isClosed = true;
      return super.close();
    }
  };
}

const trackStates = (page) => page.evaluate(() => window.tracks.map((track) => track.readyState));
const keptFiles = async (page) => Object.keys(await inBulk(page));
const photos = (page) => page.evaluate(countPhotos);
const alert = (room) => room.front.getByRole("alert").filter({ hasText: /./ });

async function openEditor(room, people = FIVE) {
  await Fatal.at(room, "0-setup", people);
  await room.tap(phrase("edit_person", { name: people[0] }), "photo_and_voice");
  await room.button("choose_a_photo").waitFor();
}

async function keep(room) {
  const before = (await inBulk(room.page))["photo.1"];
  await room.tap("keep_photo");
  await expect.poll(async () => (await inBulk(room.page))["photo.1"]).not.toBe(before);
  return Buffer.from((await inBulk(room.page))["photo.1"], "base64");
}

/** The size of a picture, and how light it is at each point of a 12 by 12 grid. */
const lights = (page, jpeg) =>
  page.evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(12, 12).getContext("2d");
      context.imageSmoothingQuality = "high";
      context.drawImage(picture, 0, 0, 12, 12);
      const reds = [...context.getImageData(0, 0, 12, 12).data].filter((_, at) => at % 4 === 0);
      return { size: [picture.width, picture.height], reds };
    },
    [...jpeg]
  );

const difference = (one, other) =>
  one.reds.reduce((sum, red, at) => sum + Math.abs(red - other.reds[at]), 0) / one.reds.length;

test("a sideways photo and a 50-megapixel one give the same small portrait, with no metadata", async ({
  room,
  page,
}) => {
  await openEditor(room);
  const framed = async (file, ...taps) => {
    await room.upload("photo", file);
    await room.tap(...taps);
    const kept = await keep(room);
    expect(kept.length).toBeLessThan(60_000);
    expect(kept.includes("Exif") || kept.includes("Privet Lane")).toBe(false);
    return lights(page, kept);
  };
  const upright = await framed(await photograph(page, { type: "png" }));
  expect(upright.size).toEqual([448, 448]);
  const sideways = await photograph(page, { isSideways: true });
  expect(difference(upright, await framed(withExif(sideways, "Privet Lane")))).toBeLessThan(3);
  expect(difference(upright, await framed(sideways)), "the comparison notices a turn").toBeGreaterThan(20);
  expect(difference(upright, await framed(sideways, "turn_photo"))).toBeLessThan(3);
  const huge = await photograph(page, { width: 6144, height: 8192, isSideways: true });
  expect(difference(upright, await framed(withExif(huge, "Privet Lane")))).toBeLessThan(3);
  expect(await keptFiles(page)).toEqual(["photo.1"]);
});

test("a file that is no picture, or is too large, is refused and costs nothing", async ({ room, page }) => {
  await openEditor(room);
  const jpeg = await photograph(page);
  await room.upload("face.jpg", jpeg);
  const kept = await keep(room);
  for (const bytes of [Buffer.from("%PDF-1.7"), Buffer.alloc(0), jpeg.subarray(0, 200)]) {
    await room.uploadHuge("film.jpg", 50_000_001);
    await expect(alert(room)).toContainText("limit of 50 MB");
    await room.upload("face.jpg", bytes);
    await expect(alert(room)).toHaveText(room.text("not_a_picture"));
  }
  expect((await inBulk(page))["photo.1"]).toBe(kept.toString("base64"));
});

test("one finger drags a photo, two zoom it, and the buttons do the same", async ({
  room,
  page,
  context,
}) => {
  await openEditor(room);
  const [jpeg, devtools] = [await photograph(page), await context.newCDPSession(page)];
  const framed = async (adjust) => {
    await room.upload("face.jpg", jpeg);
    await room.wait();
    await adjust(await page.locator(".window").boundingBox());
    return lights(page, await keep(room));
  };
  /** Each finger goes from one place to another, in shares of the frame. */
  const touch =
    (...fingers) =>
    async (box) => {
      const at = (step) =>
        fingers.map((path, id) => ({
          id,
          x: box.x + box.width * path[step][0],
          y: box.y + box.height * path[step][1],
        }));
      await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
      await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(1) });
      await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
  const untouched = await framed(() => {});
  const dragged = await framed(
    touch([
      [0.5, 0.6],
      [0.5, 0.48],
    ])
  );
  const pinched = await framed(
    touch(
      [
        [0.3, 0.5],
        [0.212, 0.5],
      ],
      [
        [0.7, 0.5],
        [0.788, 0.5],
      ]
    )
  );
  room.keyboard = true;
  expect(difference(dragged, await framed(() => room.tap("move_up", "move_up")))).toBeLessThan(5);
  expect(difference(pinched, await framed(() => room.tap("zoom_in", "zoom_in")))).toBeLessThan(5);
  expect(Math.min(difference(untouched, dragged), difference(untouched, pinched))).toBeGreaterThan(15);
});

test("a player takes a photo while the cards go round, and the camera is released", async ({
  room,
  page,
}) => {
  await page.addInitScript(watchDevices);
  await Fatal.at(room, "1-deal", FIVE);
  await room.tap("photo_and_voice", "take_a_photo");
  await room.button("take_the_photo").waitFor();
  expect(await trackStates(page)).toEqual(["live"]);
  await page.keyboard.press("Escape");
  await expect.poll(() => trackStates(page)).toEqual(["ended"]);
  await room.wait();
  await room.tap("photo_and_voice", "take_a_photo", "take_the_photo");
  expect(await trackStates(page)).toEqual(["ended", "ended"]);
  await keep(room);
  await room.tap("done");
  await room.expectNoSecret();
  await room.reload();
  await expect.poll(async () => (await photos(page)).photos).toBe(1);
});

test.describe("with sound", () => {
  test.use({ realAudio: true });

  test("a name is recorded in one press, played back, and said of the body on a new context", async ({
    room,
    page,
  }) => {
    await page.addInitScript(watchDevices);
    await page.addInitScript(listen);
    const game = await Fatal.at(room, "1-deal", FIVE);
    const victim = game.free("Guest")[0];
    if ((await room.holder()) !== victim) await room.pick([victim]);
    await room.tap("photo_and_voice", "record_name");
    await expect(room.front.getByText(room.text("say_your_name"))).toBeVisible();
    await expect(room.front.getByText(`The next turn goes to ${victim}.`)).toBeVisible();
    expect(await trackStates(page)).toEqual(["ended"]);
    const [wav] = Object.values(await inBulk(page)).map((text) => Buffer.from(text, "base64"));
    const seconds = (wav.length - 44) / 48_000;
    expect(seconds).toBeGreaterThan(0.4);
    expect(seconds).toBeLessThan(1);

    await room.tap("done");
    await game.seeCards();
    await game.hosted(victim);
    await expect.poll(async () => names(await scheduled(page))).toContain("NameLost");
    const sounds = await scheduled(page);
    const [line, name] = sounds.slice(names(sounds).indexOf("NameLost"));
    expect(name.end - name.start).toBeCloseTo(seconds, 2);
    expect(name.start).toBeCloseTo(line.end, 2);
    const contexts = await page.evaluate(() =>
      window.contexts.map((one) => [!!one.isClosed, one.metTheMicrophone])
    );
    expect(contexts).toEqual([
      [true, false],
      [false, false],
    ]);
  });

  test("closing the dialog releases the microphone at once, and keeps nothing", async ({ room, page }) => {
    await page.addInitScript(watchDevices);
    await openEditor(room);
    await room.tap("record_name");
    await expect.poll(() => trackStates(page)).toEqual(["live"]);
    await room.tap("done");
    expect(await trackStates(page)).toEqual(["ended"]);
    await room.wait(5000);
    expect(await keptFiles(page)).toEqual([]);
  });
});

test("a camera or a microphone that cannot be had gets its own message", async ({ room, page }) => {
  await openEditor(room);
  for (const [error, cause] of [
    ["NotAllowedError", "refused"],
    ["NotFoundError", "missing"],
    ["NotReadableError", "failed"],
  ]) {
    await page.evaluate((name) => {
      MediaDevices.prototype.getUserMedia = () => Promise.reject(new DOMException("", name));
    }, error);
    await room.tap("take_a_photo");
    await expect(alert(room)).toHaveText(room.text(`camera_${cause}`));
    await room.tap("record_name");
    await expect(alert(room).last()).toHaveText(room.text(`microphone_${cause}`));
  }
  // As on plain http.
  await page.evaluate(() => delete Navigator.prototype.mediaDevices);
  await room.tap("done", "photo_and_voice", "record_name");
  await expect(alert(room)).toHaveText(room.text("microphone_needs_https"));
  await expect(page.locator("input[capture=user]")).toBeAttached();
});

const pixelsOf = (picture) =>
  picture.evaluate(async (image) => {
    await image.decode();
    const context = new OffscreenCanvas(200, 200).getContext("2d");
    context.drawImage(image, 0, 0, 200, 200);
    return context.getImageData(0, 0, 200, 200).data.reduce((sum, value) => sum + value);
  });

for (const [game, Game, people, ending, steps] of [
  [
    "mansion",
    Fatal,
    LONG_NAMES,
    "5-ending",
    ["1-deal", "1-discovery", "2-discussion", "2-sentence", "2-verdict"],
  ],
  ["bistro", Dating, FIVE, "5-podium", ["1-suitor-0-cards"]],
]) {
  test(`photos are on the screens of the ${game} and in its picture, until one tap removes them`, async ({
    room,
    page,
  }) => {
    const load = async (step) => {
      await Game.at(room, step, people);
      await giveEveryoneLikenesses(room);
      await room.reload();
    };
    for (const step of steps) {
      await load(step);
      await expect
        .poll(() => photos(page), step)
        .toEqual({ photos: await page.locator(".portrait").count(), others: 0 });
      expect((await photos(page)).photos).toBeGreaterThan(0);
      await expectInView(room, `photos-${game}-${step}`);
    }
    const picture = async () => {
      await room.open("#/evening");
      await room.tap("past_evenings", "open_evening", "picture");
      const pixels = await pixelsOf(room.front.getByRole("img"));
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: `${process.env.SCREENSHOTS}/picture-${game}-${pixels}.png` });
      await room.tap("close");
      return { pixels, ...(await photos(page)) };
    };
    await Game.at(room, ending, people);
    await room.open("#/evening");
    await room.tap("new_evening");
    const drawn = await picture();
    await giveEveryoneLikenesses(room);
    await room.reload();
    const photographed = await picture();
    expect([photographed.others, photographed.pixels === drawn.pixels]).toEqual([0, false]);
    await room.tap("close");
    await room.open("#/settings");
    await room.tap("remove_everyones");
    await expect
      .poll(async () => (await keptFiles(page)).filter((key) => /photo|voice/.test(key)))
      .toEqual([]);
    expect(await picture()).toEqual(drawn);
  });
}

test("photos and voices go into a backup and come back, and one person's can be removed alone", async ({
  room,
  page,
}) => {
  await Fatal.at(room, "0-setup", FIVE);
  await giveEveryoneLikenesses(room);
  await room.reload();
  await room.open("#/settings");
  const [files, backup] = [await inBulk(page), await room.download("back_up")];
  await room.tap(phrase("remove_photo_of", { name: "Bo" }), phrase("remove_voice_of", { name: "Cy" }));
  const missing = async (kept) => Object.keys(files).filter((key) => !kept.includes(key));
  await expect.poll(() => keptFiles(page).then(missing)).toEqual(["photo.2", "voice.3"]);
  await room.tap("erase", "confirm");
  await expect.poll(() => keptFiles(page)).toEqual([]);
  await room.open("#/settings");
  await room.upload("backup.json", backup);
  await room.button("restore").waitFor();
  await room.wait();
  await room.tap("restore", "done");
  await expect.poll(() => inBulk(page)).toEqual(files);
  await expect.poll(() => photos(page)).toEqual({ photos: 5, others: 0 });
});

test("a photo is kept without a database, and a drawn portrait stands in for one that is out of reach", async ({
  room,
  page,
}) => {
  await Fatal.at(room, "0-setup", FIVE);
  await giveEveryoneLikenesses(room);
  await page.addInitScript(breakStores, { database: "dead" });
  await room.reload();
  await expect.poll(() => photos(page)).toEqual({ photos: 0, others: 5 });
  await room.tap(phrase("edit_person", { name: "Ana" }), "photo_and_voice");
  await room.upload("face.jpg", await photograph(page));
  await room.tap("keep_photo");
  await room.button("another_hat").waitFor();
  await room.reload();
  await expect.poll(() => photos(page)).toEqual({ photos: 1, others: 4 });
  await room.open("#/settings");
  await room.download("back_up");
  await expect(alert(room)).toHaveText(room.text("backup_lacks_bulk"));
});

test.describe("in French", () => {
  test.use({ locale: "fr-FR" });

  test("each step of the editor is well laid out and accessible", async ({ room, page }) => {
    await openEditor(room, LONG_NAMES.slice(0, 5));
    await audit(room, "likeness-empty");
    await room.tap("take_a_photo");
    await room.button("take_the_photo").waitFor();
    await audit(room, "likeness-camera");
    await room.tap("cancel");
    await room.upload("face.jpg", await photograph(page));
    await room.button("keep_photo").waitFor();
    await audit(room, "likeness-framing");
    await keep(room);
    await giveEveryoneLikenesses(room);
    await room.reload();
    await room.tap(phrase("edit_person", { name: LONG_NAMES[0] }), "photo_and_voice");
    await room.button("listen").waitFor();
    await audit(room, "likeness-kept");
    await room.open("#/settings");
    await audit(room, "likeness-list");
  });
});
