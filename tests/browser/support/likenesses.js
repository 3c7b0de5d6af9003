// Photos and voices that are nobody's: a drawn face, and a hummed note.
import { readFileSync } from "node:fs";
import { putInBulk } from "./stores.js";

const FACE = readFileSync("tests/fixtures/photos/face.svg", "utf8");
const RATE = 24_000;

/** The drawn face, which is pale at the top and dark at the foot, as a camera would store it. */
export async function photograph(
  page,
  { width = 1200, height = 1600, isSideways = false, type = "jpeg" } = {}
) {
  const address = await page.evaluate(
    async ([svg, width, height, isSideways, type]) => {
      const image = new Image();
      image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
      await image.decode();
      const canvas = document.createElement("canvas");
      [canvas.width, canvas.height] = isSideways ? [height, width] : [width, height];
      const context = canvas.getContext("2d");
      if (isSideways) context.setTransform(0, -1, 1, 0, 0, width);
      // It covers the picture, and keeps its shape.
      const scale = Math.max(width / 1200, height / 1600);
      context.drawImage(
        image,
        (width - 1200 * scale) / 2,
        (height - 1600 * scale) / 2,
        1200 * scale,
        1600 * scale
      );
      return canvas.toDataURL(`image/${type}`, 0.82);
    },
    [FACE, width, height, isSideways, type]
  );
  return Buffer.from(address.split(",")[1], "base64");
}

/** Says that the JPEG is to be turned a quarter clockwise, and adds a note such as a place. */
export function withExif(jpeg, note) {
  const orientation = Buffer.from(
    "4d4d002a00000008" + "0001" + "011200030000000100060000" + "00000000",
    "hex"
  );
  const body = Buffer.concat([Buffer.from("Exif\0\0"), orientation, Buffer.from(note)]);
  return Buffer.concat([
    jpeg.subarray(0, 2),
    Buffer.from([0xff, 0xe1, 0, body.length + 2]),
    body,
    jpeg.subarray(2),
  ]);
}

/** A WAV of this many seconds, with a wavering note in it between those times. */
export function hum(seconds, [from, to], level = 0.1) {
  const sample = (_, at) => {
    const time = at / RATE;
    const phase = 2 * Math.PI * 170 * time + 9 * Math.sin(20 * time);
    const note = [1, 2, 3, 4, 5, 7].reduce((sum, harmonic) => sum + Math.sin(harmonic * phase) / harmonic, 0);
    return time >= from && time < to ? 32_767 * level * note : 0;
  };
  const samples = Buffer.from(Int16Array.from({ length: seconds * RATE }, sample).buffer);
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const format = words(16, 0x1_0001, RATE, 2 * RATE, 0x10_0002);
  const parts = [
    "RIFF",
    words(36 + samples.length),
    "WAVEfmt ",
    format,
    "data",
    words(samples.length),
    samples,
  ];
  return Buffer.concat(parts.map((part) => Buffer.from(part)));
}

/** Gives everyone on the stored list a photo and a voice. Reload to open them. */
export async function giveEveryoneLikenesses(room) {
  const jpeg = await photograph(room.page, { width: 448, height: 448 });
  const roster = JSON.parse(await room.stored("roster"));
  const players = roster.data.people.map(({ player }) => player);
  roster.data.likenesses = players.map(({ id, name }) => ({
    id,
    name,
    photo: { taken_ms: 1, dress: { hat: id % 7, collar: id % 5 } },
    voice: { taken_ms: 1, length_ms: 700 },
  }));
  const files = players.flatMap(({ id }) => [
    [`photo.${id}`, jpeg.toString("base64")],
    [`voice.${id}`, hum(0.7, [0, 0.7]).toString("base64")],
  ]);
  await putInBulk(room.page, files);
  await room.store("roster", JSON.stringify(roster));
}

/** Runs in the page: how many portraits show a photo, which lies under a drawing, and how many do not. */
export function countPhotos() {
  const layers = [...document.querySelectorAll(".portrait")].map(
    (portrait) => portrait.style.backgroundImage.split("url(").length - 1
  );
  return {
    photos: layers.filter((count) => count === 2).length,
    others: layers.filter((count) => count < 2).length,
  };
}
