import { readFileSync } from "node:fs";
import { audit } from "./support/audit.js";
import { Dating } from "./support/dating.js";
import { literal, phrase } from "./support/phrases.js";
import { NAMES } from "./support/room.js";
import { expect, test } from "./support/test.js";

const input = (name) => readFileSync(`tests/fixtures/inputs/cards/${name}`);
const upload = (room, buffer) => room.upload("cards.csv", buffer);
const ownCards = async (room) => JSON.parse(await room.stored("cards")).data.own.map((card) => card.text);
const choose = (room, key, label) => room.front.getByLabel(room.text(key)).selectOption({ label });

async function expectReady(room, count) {
  await expect(room.front).toContainText(new RegExp(`Ready to add: ${count}\\scard`));
  await room.wait();
}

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
  await room.tap("edit", "remove");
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
  const exported = await room.download("export");
  expect(exported.toString("utf16le")).toContain('women\tmild\tyes\t"I yodel, but only in lifts."');

  await room.tap("edit", "men", "save");
  await expect(room.front).toContainText("Saved in the Men pile.");
  await expect(page.locator(".library .trait-text").first()).toHaveText("I yodel, but only in lifts.");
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

test("the guesses are changed by keyboard, the import is undone, and cards are removed in bulk", async ({
  room,
  page,
  site,
}) => {
  room.keyboard = true;
  await room.open("#/cards");
  await room.tap("import");
  expect(site.requested.filter((path) => path.startsWith("reader"))).toEqual([]);
  await upload(room, input("header-text-author.csv"));
  await expectReady(room, 2);
  expect(site.requested).toContain("reader_bg.wasm");
  await expect(page.getByRole("row").nth(2)).toHaveText("2I iron my socks.AnaWomen · Mild · cards");
  await room.tabTo(page.getByLabel("Column 2"));
  await page.keyboard.press("M");
  await expectReady(room, 4);
  await room.tap("more_rows", "add_these_cards");
  expect(await ownCards(room)).toEqual(["I fear geese.", "Bo"]);
  room.keyboard = false;
  await room.tap("take_back");
  expect(await ownCards(room)).toEqual([]);

  await room.tap("import");
  await upload(room, input("women-men-columns.csv"));
  await expectReady(room, 5);
  await room.tap(
    "add_these_cards",
    "remove_several",
    "tick_all",
    literal("I fear geese. Men"),
    "remove_ticked_other"
  );
  expect(await ownCards(room)).toEqual(["I fear geese."]);
  await room.tap("take_back");
  expect(await ownCards(room)).toHaveLength(5);
});

test("another sheet or another encoding can be chosen", async ({ room }) => {
  await room.open("#/cards");
  await room.tap("import");
  await upload(room, input("three-sheets.ods"));
  await expectReady(room, 2);
  await choose(room, "which_sheet", "Men");
  await expect(room.front).toContainText("I fear geese.Men · Mild");
  await room.tap("previous");
  await upload(room, Buffer.from("Je déteste Noël.", "utf16le"));
  await expect(room.front.getByRole("alert")).toContainText("choose its encoding");
  await choose(room, "encoding", "UTF-16LE");
  await expectReady(room, 1);
  await choose(room, phrase("column_number", { number: 1 }), "Ignore");
  await expect(room.front.locator(".actions").getByRole("alert")).toHaveText(
    "Say which column holds the text."
  );
  await expect(room.front).toContainText("Je déteste Noël.");
});

test("a paste outlives Escape and a reload, and a doubted line goes in only once ticked", async ({
  room,
  page,
}) => {
  const paste = "Our street, all of it\nI hum.\nI knit.\nOwner of nine cats";
  await room.open("#/cards");
  await room.tap("import");
  await room.type("paste_here", paste);
  await page.keyboard.press("Escape");
  await room.reload();
  await room.tap("import");
  await expect(page.getByLabel(room.text("paste_here"))).toHaveValue(paste);
  await room.tap("preview");
  await expectReady(room, 2);
  await room.press(page.getByRole("button", { name: /^Owner of nine cats/ }));
  await room.tap("add_these_cards", "import");
  expect(await ownCards(room)).toEqual(["I hum.", "I knit.", "Owner of nine cats"]);
  await expect(page.getByLabel(room.text("paste_here"))).toHaveValue("");
});

test("a file in Mac Roman is flagged, and read once that is chosen", async ({ room }) => {
  await room.open("#/cards");
  await room.tap("import");
  await upload(room, input("excel-mac.csv"));
  await expect(room.front.getByText(room.text("wrong_encoding"))).toBeVisible();
  await choose(room, "encoding", "Mac Roman (Excel on a Mac)");
  await expectReady(room, 2);
  await expect(room.front).toContainText("J’ai été élevée par des chèvres.");
});

test("a hidden built-in card goes out with the export, and comes back hidden", async ({ room }) => {
  await room.open("#/cards");
  const hidden = room.button("hidden").first();
  await room.press(hidden);
  const exported = await room.download("export");
  await room.press(hidden);
  await room.tap("import");
  await upload(room, exported);
  await expectReady(room, 0);
  await room.tap("add_these_cards");
  await expect(hidden).toHaveAttribute("aria-pressed", "true");
});

test.describe("when the reader cannot be fetched", () => {
  test.use({ expectedErrors: /404/ });

  test("the import says so, and keeps the paste for another try", async ({ room, site }) => {
    await room.open("#/cards");
    await room.tap("import");
    for (site.missing of [/reader-worker/, /reader_bg/]) {
      await room.type("paste_here", `I miss ${site.missing}.`);
      await room.tap("preview");
      await expect(room.front.getByRole("alert")).toContainText("could not be downloaded");
    }
    site.missing = null;
    await room.tap("preview");
    await expectReady(room, 1);
  });
});

test("a file becomes a pack, which is renamed, switched off, exported, removed and brought back", async ({
  room,
}) => {
  const setUpSays = async (words) => {
    await room.open("#/dating");
    await expect(room.front.getByRole("status").filter({ hasText: "3 rounds" })).toHaveText(words);
    await room.open("#/cards");
    await room.tap("packs");
  };
  await room.open("#/dating");
  await room.enter(NAMES.slice(0, 3));
  await room.open("#/cards");
  await room.tap("import");
  await room.upload("Office_party.txt", Buffer.from("I hum.\nI knit."));
  await expectReady(room, 2);
  await room.tap("add_these_cards");
  await setUpSays(/132 Women.*Also on: the pack “Office party”\./);

  await room.press(room.button("rename_pack", room.group(literal("Office party"))));
  await room.type("pack_name", "<b>Work</b>");
  await room.tap("save");
  await room.type("new_pack_name", "<B>work</B>");
  await room.tap("add_pack");
  await expect(room.front.getByRole("alert")).toHaveText(room.text("taken_pack_name"));
  await audit(room, "cards-packs");
  const pack = room.group(literal("<b>Work</b>"));
  await room.press(room.button("pack_is_on", pack));
  await room.tap("close");
  await setUpSays(/130 Women[^:]*$/);

  const exported = await room.download(room.button("export_pack", pack));
  await room.press(room.button("remove", pack));
  expect(await ownCards(room)).toEqual([]);
  await room.tap("take_back");
  expect(await ownCards(room)).toHaveLength(2);
  await room.press(room.button("remove", pack));
  await room.tap("close", "import");
  await upload(room, exported);
  await expectReady(room, 2);
  await room.tap("add_these_cards");
  await choose(room, "show_deck", "<b>Work</b>");
  await expect(room.page.locator(".library .trait-text")).toHaveText(["I knit.", "I hum."]);
});

test("a family finds its own deck on the page, and a card that it writes", async ({ room, page }) => {
  await room.open("#/dating");
  await room.toggle("family_occasion");
  await room.open("#/cards");
  await expect(page.locator(".card-kind")).toHaveText(Array(30).fill("Best Friends · Mild"));
  await room.tap("write_a_card");
  await room.type("card_text_label", "I hum.");
  await room.tap("save");
  await expect(page.locator(".library .trait-text")).toHaveText(["I hum."]);
});
