import { readFile } from "node:fs/promises";
import { Dating } from "./support/dating.js";
import { literal } from "./support/phrases.js";
import { NAMES } from "./support/room.js";
import { expect, test } from "./support/test.js";

const upload = (room, buffer) =>
  room.page.locator("input[type=file]").setInputFiles({ name: "cards.csv", mimeType: "text/csv", buffer });

test("imported cards turn up in a hand, and later edits leave the game alone", async ({ room, page }) => {
  const rows = ["femmes", "hommes"].flatMap((pile) =>
    NAMES.slice(0, 18).map((name) => `${pile};"J’ai épousé ${name}; <i>${pile}</i>"`)
  );
  await room.open("#/cards");
  await room.tap("import");
  await upload(
    room,
    Buffer.from(`\ufeffPioche;Texte\r\n${rows.join("\r\n")}\r\nchats;Je ronronne.`, "utf16le")
  );
  await expect(room.front).toContainText(/Ready to add: 36\scards.*Line 38: The pile must be women or men/);
  await room.wait();
  await room.tap("add_these_cards");

  await Dating.deal(room, NAMES.slice(0, 3), undefined, ["own_cards_only"]);
  await room.tap("i_am");
  const hand = await page.locator(".hand .trait-text").allTextContents();
  expect(hand.filter((card) => /^J’ai épousé \w+; <i>/.test(card))).toHaveLength(12);

  await room.open("#/cards");
  await room.type("search", hand[0].replace("’ai épousé", "'AI EPOUSE"));
  await room.tap("edit", "remove", "remove");
  await room.open("#/game");
  await room.tap("i_am");
  await expect(page.locator(".hand .trait-text")).toHaveText(hand);
  await room.open("#/dating");
  await expect(room.front).toContainText("The Women pile is too small: it has 17 and needs 18.");
});

test("a card is written, hidden and exported", async ({ room, page }) => {
  await room.open("#/cards");
  await room.tap("write_a_card");
  await room.type("card_text_label", "x".repeat(141));
  await room.tap("save");
  await expect(room.front.getByRole("alert")).toHaveText("141 characters; a card can have 140.");
  await room.type("card_text_label", "I yodel, but only in lifts.");
  await room.tap("save");
  await room.press(room.button("hidden").first());
  await room.reload();
  await expect(room.button("hidden", room.group(literal("I yodel, but only in lifts.")))).toHaveAttribute(
    "aria-pressed",
    "true"
  );
  const [download] = await Promise.all([page.waitForEvent("download"), room.tap("export")]);
  expect(await readFile(await download.path(), "utf8")).toContain('women,mild,"I yodel, but only in lifts."');
});

test("an import past a limit is refused and changes nothing", async ({ room, page, context }) => {
  await room.open("#/cards");
  await room.tap("import");
  await upload(room, Buffer.alloc(1_000_001, "x"));
  await expect(room.front.getByRole("alert")).toContainText("over the limit of 1 MB");
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const lines = Array.from({ length: 2001 }, (_, at) => `I am ${at}.`).join("\n");
  await page.evaluate((text) => navigator.clipboard.writeText(text), lines);
  const field = await room.type("paste_here", "");
  await field.press("ControlOrMeta+V");
  await room.tap("preview");
  await expect(room.front.getByRole("alert")).toContainText("2000 cards of your own at most");
  await expect(field).toHaveValue(/I am 2000\.$/);
  expect(await room.stored("cards")).toBeNull();
});
