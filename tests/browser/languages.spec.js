// Choosing a language, and what each one gets besides its words. screens-languages.spec.js has their layout.
import { readdirSync, readFileSync } from "node:fs";
import { Dating } from "./support/dating.js";
import { Fatal } from "./support/fatal.js";
import { Phone, scan } from "./support/phones.js";
import { LANGUAGES, literal, phrase, wording } from "./support/phrases.js";
import { PSEUDO } from "./support/pseudo-language.js";
import { NAMES } from "./support/room.js";
import { listen, speaking } from "./support/sounds.js";
import { expect, test } from "./support/test.js";

const shown = (page) => page.locator("html").getAttribute("lang");
const fetchedLanguages = (site) => [
  ...new Set(site.requested.flatMap((path) => path.match(/locales\/(.+?)\//)?.[1] ?? [])),
];
const cardsOf = (lang) =>
  new Map(
    readFileSync(`locales/${lang}/cards.tsv`, "utf8")
      .trim()
      .split("\n")
      .map((row) => row.split("\t"))
  );

test("the first choice follows the browser's list, and only that language is fetched", async ({
  room,
  page,
  site,
}) => {
  for (const [wanted, lang] of [
    [["es-MX", "en"], "es"],
    [["de-CH", "de", "it-CH", "fr"], "it"],
    [["pt-br"], "pt-BR"],
    [["pt-PT", "es"], "pt-BR"],
    [["fr-CA", "en-CA"], "fr"],
    [["ja", "est"], "en"],
  ]) {
    const list = await page.addInitScript(
      (value) => Object.defineProperty(navigator, "languages", { value }),
      wanted
    );
    await page.goto("about:blank");
    site.requested = [];
    await room.open("#/dating");
    await expect.poll(() => site.requested).toContain(`locales/${lang}/cards.tsv`);
    expect([await shown(page), fetchedLanguages(site)]).toEqual([lang, [lang]]);
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await list.dispose();
  }
});

test.describe("in Spanish", () => {
  test.use({ locale: "es-AR", expectedErrors: /404/ });

  test("the home screen has its words before the app has arrived", async ({ room, page, site }) => {
    site.hanging = /\.wasm$/;
    await page.goto(site.url, { waitUntil: "domcontentloaded" });
    await expect(page.getByText(room.text("tagline"))).toBeVisible();
  });

  test("a page that cannot get its phrases says so, in English if it must", async ({ page, site }) => {
    site.missing = /phrases\.tsv/;
    await page.goto(site.url);
    await expect(page.getByText(wording("not_downloaded", "es"))).toBeVisible();
    site.missing = /locales/;
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await page.reload();
    await expect(page.getByText(wording("not_downloaded", "en"))).toBeVisible();
  });

  test("the word for “and” suits the name after it", async ({ room }) => {
    await Fatal.at(
      room,
      "1-sentence",
      NAMES.slice(0, 12).map((name) => `In${name.toLowerCase()}`)
    );
    await expect(room.front).toContainText(/In\w+ e In\w+/);
  });
});

test("the picker names each language in itself, and the choice outlasts a reload", async ({ room, page }) => {
  await room.open();
  await room.tap("language_is");
  const names = ["English", "Español", "Français", "Italiano", "Português (Brasil)"];
  await expect(page.locator(".language-name")).toHaveText(names);
  await expect(room.front.getByRole("button", { pressed: true })).toHaveText("English");
  await room.tap(literal("Italiano"));
  room.lang = "it";
  await expect(room.button(phrase("language_is", { language: "Italiano" }))).toBeFocused();
  await expect(page.locator(".tagline")).toHaveText(room.text("tagline"));
  await room.reload();
  await expect(page.locator(".tagline")).toHaveText(room.text("tagline"));
});

test.describe("a language that cannot be fetched whole", () => {
  test.use({ expectedErrors: /404/ });

  test("is named, and changes nothing", async ({ room, page, site }) => {
    await Dating.at(room, "1-lineup", NAMES.slice(0, 4));
    const [cards, settings] = [await page.locator(".trait").allTextContents(), await room.stored("settings")];
    site.missing = /it\/cards\.tsv/;
    await room.tap("language_is", literal("Italiano"));
    await expect(room.front).toContainText("“Italiano” is not on this device yet.");
    expect([await shown(page), await room.stored("settings")]).toEqual(["en", settings]);
    await expect(page.locator(".trait")).toHaveText(cards);
    site.missing = null;
    await room.tap(literal("Italiano"));
    await expect(page.locator("html")).toHaveAttribute("lang", "it");
  });
});

test("a game goes through every language with the same cards", async ({ room, page }) => {
  await Dating.at(room, "1-lineup", NAMES.slice(0, 4));
  const [cards, saved] = [page.locator("main .trait-text"), await room.stored("game")];
  const ids = new Map([...cardsOf("en")].map(([id, text]) => [text, id]));
  const onTheTable = (await cards.allTextContents()).map((text) => ids.get(text));
  expect(onTheTable).toHaveLength(12);
  for (const lang of LANGUAGES) {
    await room.changeLanguage(lang);
    await expect(cards).toHaveText(onTheTable.map((id) => cardsOf(lang).get(id)));
  }
  expect(await room.stored("game")).toBe(saved);
});

test("a phone keeps a language of its own from one scan to the next, until it takes the tablet's", async ({
  room,
}) => {
  await Dating.at(room, "1-code", NAMES.slice(0, 4), { variant: { way: "Phones" } });
  const [link, phone] = [await scan(room), await Phone.beside(room)];
  const isIn = async (lang) => {
    const [hand, deck] = [[...(await phone.hand()).values()], [...cardsOf(lang).values()]];
    return hand.length === 12 && hand.every((card) => deck.includes(card));
  };
  await phone.follow(link);
  await phone.pick(["Bo"]);
  await phone.mark([2]);
  await phone.changeLanguage("pt-BR");
  expect([await isIn("pt-BR"), await isIn("en"), await shown(room.page)]).toEqual([true, false, "en"]);
  await expect(phone.page.locator(".held [aria-pressed=true]")).toHaveCount(1);
  await phone.follow(link);
  expect(await isIn("pt-BR")).toBe(true);
  await phone.changeLanguage("en");
  await room.changeLanguage("it");
  await phone.follow(await scan(room));
  expect(await isIn("it")).toBe(true);
});

test("a count takes the form of its language's rules", async ({ room, page }) => {
  await room.open("#/cards");
  await room.type("search", "zzzz");
  for (const [lang, form] of [
    ["en", "other"],
    ["fr", "one"],
    ["es", "other"],
    ["pt-BR", "zero"],
  ]) {
    await room.changeLanguage(lang);
    await expect(page.getByText(room.text(phrase(`card_count_${form}`, { count: 0 })))).toBeVisible();
  }
});

test("a name that looks like a phrase's slot stays as it is", async ({ room }) => {
  await Fatal.at(room, "1-deal", ["{{ name }}", ...NAMES.slice(0, 4)]);
  await expect(room.title).toHaveText("Pass to {{ name }}");
});

test("the fonts have every letter and punctuation mark of every language", async ({ room, page }) => {
  const files = readdirSync("locales", { recursive: true }).filter((file) => /\.(toml|tsv|md)$/.test(file));
  const texts = files
    .filter((file) => !/voice|words/.test(file))
    .map((file) => readFileSync(`locales/${file}`, "utf8"));
  const used = [...new Set(`${texts.join("")}${texts.join("").toUpperCase()}`.replace(/\s|\p{So}/gu, ""))];
  await room.open();
  // A character that a font lacks takes its width from whichever font comes next.
  const lacking = (characters) =>
    page.evaluate(async (characters) => {
      await Promise.all([...document.fonts].map((font) => font.load()));
      const canvas = document.createElement("canvas").getContext("2d");
      const width = (font, text) => Object.assign(canvas, { font }).measureText(text).width;
      const lacks = (text) => (font) => width(`${font}, serif`, text) !== width(`${font}, monospace`, text);
      return characters.filter((text) =>
        ["99px Marquee", "99px Atkinson", "bold 99px Atkinson"].some(lacks(text))
      );
    }, characters);
  expect(used).toEqual(expect.arrayContaining([..."¿¡ñãõçàù«“"]));
  expect(await lacking(used)).toEqual([]);
  expect(await lacking(["Ж"])).toEqual(["Ж"]);
});

test.describe("a language that is only files", () => {
  test.use({ withPseudo: true, realAudio: true });

  test("runs from right to left, and borrows a voice under its own captions", async ({
    room,
    page,
    context,
  }) => {
    await context.addInitScript(listen);
    await room.open("#/settings");
    await room.changeLanguage(PSEUDO);
    const [home, picker] = await Promise.all([
      room.button("home").boundingBox(),
      page.locator(".language").boundingBox(),
    ]);
    expect(picker.x).toBeLessThan(home.x);
    await expect(room.group("voice").getByRole("button", { pressed: true })).toHaveText("English");
    await expect(room.group("voice").getByRole("button")).toHaveCount(readdirSync("public/voice").length);
    await room.tap("check_sound");
    await expect.poll(async () => (await speaking(page)).map((line) => line.voice)).toEqual(["en", "en"]);
    await new Fatal(room).until(page.getByText(room.text("SoundCheck")), 300);
  });

  test("is 40% longer than English, and is not shipped", () => {
    const length = (lang) => wording("privacy", lang).replace(/\p{Cf}/gu, "").length;
    expect(length(PSEUDO) / length("en")).toBeGreaterThanOrEqual(1.4);
    expect(readdirSync("dist/locales")).toEqual(LANGUAGES);
    expect(readFileSync("dist/index.html", "utf8")).not.toContain(PSEUDO);
  });
});
