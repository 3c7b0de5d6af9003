// Speed Dating on phones. Each phone is a browser of its own, and learns of the game only from a
// picture of the tablet.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { prepareZXingModule, readBarcodes } from "zxing-wasm/reader";
import { Dating } from "./dating.js";
import { literal } from "./phrases.js";
import { Room } from "./room.js";

// Left to itself, the decoder would download this file.
const decoder = readFileSync(new URL(import.meta.resolve("zxing-wasm/reader/zxing_reader.wasm")));
prepareZXingModule({ overrides: { wasmBinary: decoder } });

/** A phone across the table sees no more of the tablet than this. */
const PICTURE_WIDTH = 600;

/** Runs in the page. Both pictures are PNG files in base 64. */
async function shrink([png, width]) {
  const picture = await createImageBitmap(
    new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))])
  );
  const height = Math.round((picture.height * width) / picture.width);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high" }).drawImage(
    picture,
    0,
    0,
    width,
    height
  );
  return canvas.toDataURL().split(",")[1];
}

/** The address in the code that the tablet shows, or `undefined`. */
export async function scan(room) {
  const png = (await room.page.screenshot()).toString("base64");
  return decode(Buffer.from(await room.page.evaluate(shrink, [png, PICTURE_WIDTH]), "base64"));
}

export async function decode(picture) {
  const [code] = await readBarcodes(picture, { formats: ["QRCode"] });
  return code?.text;
}

export class Phone extends Room {
  static async beside(room) {
    const browser = room.page.context().browser();
    const context = await browser.newContext({ locale: "en-GB", viewport: { width: 390, height: 760 } });
    await room.watch(context);
    return Object.assign(new Phone(await context.newPage(), room.site), { lang: room.lang });
  }

  /** A camera opens each link afresh. */
  async follow(link) {
    await this.page.goto("about:blank");
    await this.page.goto(link);
    await this.started();
  }

  /** The cards, by their numbers. */
  async hand() {
    await this.page.locator(".hand").first().waitFor();
    const read = (cards) =>
      cards.map((card) => [
        Number(card.querySelector(".number").textContent),
        card.querySelector(".trait-text").textContent,
      ]);
    return new Map(await this.page.locator(".pick").evaluateAll(read));
  }

  async mark(numbers, button = ".pick") {
    for (const number of numbers) {
      const card = this.page.locator(".held", { has: this.page.getByText(String(number), { exact: true }) });
      if (!(await card.isVisible())) await this.tap(number <= 6 ? "women" : "men");
      await this.press(card.locator(button));
    }
  }
}

export class OnPhones extends Dating {
  static way = "on_our_phones";
  /** Those with no phone. */
  onCover = [];
  phones = new Map();
  /** Each player's cards by number, as their phone shows them. */
  numbered = new Map();
  /** Called with each player who has just turned their third card. */
  afterPitch = async () => {};
  piles = new Map();

  async beginRound() {
    const { room } = this;
    await this.inPublic("code");
    const hasOwnCodes = await room.group("whose_code").isVisible();
    let link = await scan(room);
    for (const name of this.names.filter((name) => !this.onCover.includes(name))) {
      if (hasOwnCodes) {
        await room.pick([name]);
        link = await scan(room);
      }
      await this.takeHand(name, link);
    }
    await room.onScreen("scanned");
    await room.tap("all_scanned");
  }

  /** A phone is asked its owner's name only once. */
  async takeHand(name, link) {
    const known = this.phones.get(name);
    const phone = known ?? (await Phone.beside(this.room));
    await phone.follow(link);
    if (!known) await phone.pick([name]);
    this.phones.set(name, phone);
    this.numbered.set(name, await phone.hand());
    this.hands.set(name, [...this.numbered.get(name).values()]);
    expect(this.hands.get(name)).toHaveLength(12);
  }

  async speak(count, pile) {
    const { room } = this;
    const title = await room.title.textContent();
    const player = this.names.find((name) => title.includes(name));
    if (this.onCover.includes(player)) {
      if (!room.text("pass_to").test(title)) await room.tap("no_phone");
      return super.speak(count, pile);
    }
    await this.inPublic(count === 3 ? "numbers" : "fourth-number");
    if (count === 3) this.piles.set(player, pile);
    const numbers = (count === 3 ? [3, 1, 2] : [4]).map((number) => number + 6 * this.piles.get(player));
    for (const number of numbers) {
      await room.tap(literal(String(number)));
      const screen = count === 1 ? "confession" : number === numbers.at(-1) ? "pitch" : "pitch-goes-on";
      await this.shown(player, this.numbered.get(player).get(number), screen, { sameScreen: true });
    }
    if (count === 3) await this.afterPitch(player);
    return player;
  }
}

/** The tablet's side alone: the numbers need no phone to tap them. */
export class ByNumber extends Dating {
  static way = "on_our_phones";

  async beginRound() {
    await this.room.onScreen("code");
    await this.room.tap("all_scanned");
  }

  async speak(count, pile) {
    const { room } = this;
    const title = await room.title.textContent();
    const rank = pile ? "rival" : "suitor";
    await room.onScreen(count === 3 ? `${rank}-numbers` : "fourth-number");
    for (let turned = 0; turned < count; turned++)
      await room.press(room.page.locator(".rack button:not([aria-disabled])").nth(turned || !pile ? 0 : 6));
    await room.onScreen(count === 3 ? `${rank}-pitch` : "confession");
    return title.match(room.text("has_the_floor"))?.[1];
  }
}
