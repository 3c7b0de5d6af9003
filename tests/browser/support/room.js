// The people round the tablet. They use the visible controls, and nothing else.
import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { label } from "./phrases.js";
import { secretsIn } from "./secrets.js";

export const NAMES =
  "Ana Bo Cy Di Ed Flo Gus Hal Ida Jo Kit Lou Max Ned Oz Pia Quin Rae Sam Tess Uma Vic Wes Xan Yan Zoe Abe Bea Cal Dot Eli Fay Gil Hux".split(
    " "
  );
export const LONG_NAMES = NAMES.map((name) => `${name}-Wilhelmine de Montmorency`.slice(0, 24).trim());

/** How long a screen that came by itself ignores taps. */
export const SURPRISE_MS = 1000;

/** Runs in the page. The number makes this a later save than any in IndexedDB. */
function storeTexts({ texts, replacesAll }) {
  const last = JSON.parse(localStorage.getItem("rendez-vous:save"))?.number ?? 0;
  const save = JSON.stringify({ number: Math.max(last, Date.now()) + 1000 });
  if (replacesAll) localStorage.clear();
  for (const [key, text] of Object.entries({ ...texts, save })) {
    if (text === null) localStorage.removeItem(`rendez-vous:${key}`);
    else localStorage.setItem(`rendez-vous:${key}`, text);
  }
}

export class Room {
  lang = "en";
  keyboard = false;
  reloading = false;

  /** Called with the name of each screen that is reached. */
  onScreen = async () => {};
  /** Readies the browser context of another device in the room. */
  watch = async () => {};

  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.front = page.locator(":is(dialog[open], body):not(:has(dialog[open]))");
    this.title = page.getByRole("heading", { level: 1 });
  }

  async open(hash = "") {
    await this.page.goto(this.site.url + hash);
    await this.started();
  }

  async started() {
    await this.page.locator("html[data-page]").waitFor();
    // A page may open in another language than the one before it.
    const loading = label("loading", await this.page.locator("html").getAttribute("lang"));
    await this.page.locator("#app").getByText(loading).waitFor({ state: "hidden" });
    await this.wait();
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  /** Opens a saved step in place of whatever is stored. */
  async load({ storage, hash }) {
    const script = await this.page.addInitScript(storeTexts, { texts: storage, replacesAll: true });
    if (this.page.url().startsWith(this.site.url)) {
      await this.page.evaluate((address) => history.replaceState(null, "", address), hash);
      await this.reload();
    } else {
      await this.open(hash);
    }
    await script.dispose();
    this.lang = await this.page.locator("html").getAttribute("lang");
  }

  async changeLanguage(lang) {
    if ((await this.page.evaluate(() => document.documentElement.lang)) !== lang) {
      await this.press(this.page.locator(".language"));
      await this.press(this.page.locator(`.language-name[lang=${lang}]`));
      await this.page.locator(".language-list").waitFor({ state: "detached" });
      await this.wait();
    }
    this.lang = lang;
  }

  /** The picker covers a secret, as any dialog does. This shows it again. */
  async changeLanguageInPlace(lang) {
    const opener = () => this.button("i_am").or(this.button("show_without_holding"));
    const wasOpen = !(await opener().isVisible());
    await this.changeLanguage(lang);
    if (wasOpen && (await opener().isVisible())) await this.press(opener());
  }

  /** By default, long enough that the next tap is not half of a double one. */
  async wait(ms = 400) {
    await this.page.clock.fastForward(ms);
  }

  /** From now on, time passes only in `wait`, so that a countdown can be read to the second. */
  async stopTime() {
    await this.page.clock.pauseAt((await this.page.evaluate(() => Date.now())) + 10_000);
  }

  text(key) {
    return label(key, this.lang);
  }

  button(key, within = this.front) {
    return within.getByRole("button", { name: this.text(key) });
  }

  group(key) {
    return this.front.getByRole("group", { name: this.text(key) });
  }

  async tabTo(control) {
    const target = await control.elementHandle();
    for (let tabs = 0; tabs < 150; tabs++) {
      if (
        await target.evaluate(
          (element) => element.closest("a, button, textarea, input, select") === document.activeElement
        )
      )
        return;
      await this.page.keyboard.press("Tab");
    }
    throw new Error(`Tab never reached ${control}`);
  }

  async press(control) {
    if (this.keyboard) {
      await this.tabTo(control);
      await this.page.keyboard.press("Enter");
    } else {
      await control.click();
    }
    await this.wait();
  }

  /** Each key names a button, or is a locator. */
  async tap(...keys) {
    for (const key of keys) await this.press(key.click ? key : this.button(key));
  }

  async toggle(key) {
    await this.press(this.front.getByRole("button").getByText(this.text(key)));
  }

  async pick(names, within = this.front.locator(".names").first()) {
    for (const name of names) await this.press(within.getByText(name, { exact: true }));
  }

  async type(key, text) {
    const field = this.front.getByLabel(this.text(key));
    if (this.keyboard) await this.tabTo(field);
    await field.fill(text);
    return field;
  }

  /** Chooses a file with the screen's one file button. */
  async upload(name, buffer) {
    await this.page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });
  }

  /** The same, for a file of zeros that is too large to send to the page. */
  async uploadHuge(name, bytes) {
    await this.page.locator("input[type=file]").evaluate(
      (input, [name, bytes]) => {
        const chosen = new DataTransfer();
        chosen.items.add(new File([new Uint8Array(bytes)], name));
        Object.assign(input, { files: chosen.files }).dispatchEvent(new Event("change", { bubbles: true }));
      },
      [name, bytes]
    );
  }

  /** The bytes that a button downloads. */
  async download(key) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.tap(key)]);
    return readFile(await download.path());
  }

  async enter(names) {
    await (await this.type("names_label", names.join("\n"))).press("Enter");
  }

  /** Holds a pad down for as long as `look` takes. */
  async hold(key, look) {
    const pad = this.button(key);
    const hand = this.keyboard ? this.page.keyboard : this.page.mouse;
    const which = this.keyboard ? "Space" : {};
    await (this.keyboard ? this.tabTo(pad) : pad.hover());
    await hand.down(which);
    await this.wait();
    const seen = await look();
    await hand.up(which);
    return seen;
  }

  /** Stands for the device being locked, or woken. */
  async setHidden(hidden) {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  async expectNoSecret() {
    await expect.poll(() => secretsIn(this.page), { timeout: 2000 }).toEqual([]);
  }

  /** A screen that the whole room may see. A new one takes the focus; the same one leaves it alone. */
  async inPublic(name, { sameScreen = false } = {}) {
    if (this.reloading) {
      const title = await this.title.textContent();
      await this.reload();
      await expect(this.title).toHaveText(title);
    }
    await this.expectNoSecret();
    if (this.keyboard && sameScreen) await expect(this.page.locator("#app main button:focus")).toBeVisible();
    else if (this.keyboard) await expect(this.title).toBeFocused();
    await this.onScreen(name);
  }

  /** A screen behind a cover. A reload must close it, and keep what was entered. */
  async inPrivate(name) {
    if (this.reloading) {
      const pressed = this.page.getByRole("button", { pressed: true });
      const entered = await pressed.allTextContents();
      await this.reload();
      await this.expectNoSecret();
      await this.tap("i_am");
      await expect(pressed).toHaveText(entered);
    }
    await this.onScreen(name);
  }

  /** Whose name the cover shows. */
  async holder() {
    await expect(this.title).toHaveText(this.text("pass_to"));
    return (await this.title.textContent()).match(this.text("pass_to"))[1];
  }

  /** The seconds on the clock. */
  async seconds() {
    const [minutes, seconds] = (await this.page.getByRole("timer").textContent()).split(":");
    return 60 * minutes + Number(seconds);
  }

  /** From now on, until the page is reloaded. Returns a way to read the count. */
  async countTaps() {
    await this.page.evaluate(() => {
      window.taps = 0;
      addEventListener("pointerdown", () => window.taps++);
    });
    return () => this.page.evaluate(() => window.taps);
  }

  /** Stores a text, or removes it for `null`. Reload to open it. */
  store(key, text) {
    return this.page.evaluate(storeTexts, { texts: { [key]: text } });
  }

  stored(key) {
    return this.page.evaluate((name) => localStorage.getItem(`rendez-vous:${name}`), key);
  }
}
