import { audit } from "./support/audit.js";
import { literal, phrase } from "./support/phrases.js";
import { NAMES } from "./support/room.js";
import { expect, test } from "./support/test.js";

const people = (room) => room.page.locator(".people .name");

test("the first card is four taps away with six typed names, and three with a remembered roster", async ({
  room,
  page,
}) => {
  for (const typed of [NAMES.slice(0, 6), []]) {
    await room.open("#/");
    await room.store("game", null);
    await room.reload();
    await room.press(page.getByRole("link", { name: "Fatal Rendez Vous" }));
    if (typed.length) {
      await page.getByLabel(room.text("names_label")).click();
      await page.keyboard.type(typed.join("\n"));
    }
    await room.tap("deal");
    await expect(room.front).toContainText("Card 1 of 6");
    await room.hold("hold_to_see_card", () => expect(page.locator(".role-text")).toBeVisible());
  }
});

test("a faulty name gets its reason beside the field, and stays typed", async ({ room, page }) => {
  await room.open("#/fatal");
  const [field, long] = [page.getByLabel(room.text("names_label")), "x".repeat(25)];
  await field.press("Enter");
  await expect(field).toHaveAccessibleDescription("Type a name first.");
  await room.enter(["1. Zoé", "2. <b>李明</b>", "", "3. ZOE\u0301", long]);
  await expect(people(room)).toHaveText(["Zoé", "<b>李明</b>"]);
  await expect(field).toHaveValue(long);
  await expect(field).toHaveAccessibleDescription(/has 25 characters.*ZOÉ is already on the list/s);
  await expect(field).toBeFocused();
});

test("the roster is edited and remembered, and its size picks the game", async ({ room }) => {
  await room.open("#/fatal");
  await room.enter(NAMES.slice(0, 4));
  await room.tap("deal");
  await expect(room.front.getByRole("alert").last()).toHaveText(/Add 1\sperson: this game needs at least 5/);
  await room.tap(phrase("edit_person", { name: "Di" }), "move_earlier");
  await room.type("name", "Dido");
  await room.tap("save", phrase("edit_person", { name: "Ana" }), "remove", literal("Bo"), "numbered_seats");
  await room.reload();
  await expect(people(room)).toHaveText(["Bo", "Dido", "Cy", "Seat 1", "Seat 2", "Seat 3", "Seat 4"]);
  await expect(room.front).toContainText("6 people: the table game");
  await room.enter(NAMES.slice(4, 8));
  await expect(room.front).toContainText("10 people: the mansion game");
  await room.enter(NAMES.slice(8));
  await expect(room.front).toContainText(/2\speople too many/);
});

test("Back loses nothing, a new deal asks first, and the language changes mid-game", async ({
  room,
  page,
}) => {
  await room.open("#/fatal");
  await room.tap("numbered_seats", "deal");
  const saved = await room.stored("game");
  await page.goBack();
  await room.wait();
  await room.tap("deal", "cancel", "resume_game");
  await room.changeLanguage("fr");
  await expect(room.title).toHaveText("Passez la tablette à Seat 1");
  await room.open();
  await expect(room.title).toHaveText("Passez la tablette à Seat 1");
  expect(await room.stored("game")).toBe(saved);
});

test("braces and markup in a name stay text in a sentence", async ({ room }) => {
  await room.open("#/fatal");
  await room.enter(["{{ name }} <b>$t(x)"]);
  await room.enter(NAMES.slice(0, 4));
  await room.tap("deal");
  await expect(room.title).toHaveText("Pass to {{ name }} <b>$t(x)");
});

test.describe("before the app has arrived", () => {
  const earlyField = (room) => room.page.getByRole("textbox", { name: room.text("begin_the_list") });

  /** Holds the app back, and gives a way to let it through. */
  async function openSlowly({ page, site }, hash = "") {
    let release;
    const released = new Promise((settle) => (release = settle));
    await page.route("**/*.wasm", (route) => released.then(() => route.continue()));
    await page.goto(site.url + hash, { waitUntil: "commit" });
    return release;
  }

  test("a choice is honoured, and the guest list can be begun and typed on", async ({ room, page }) => {
    const release = await openSlowly(room);
    await page.getByRole("link", { name: "Speed Dating" }).click();
    await expect(page.getByText("Opening the box…")).toBeVisible();
    await audit(room, "early-list");
    await earlyField(room).fill("Ana\nBo\nC");
    await room.wait(31_000);
    await expect(page.getByText(room.text("still_downloading"))).toBeVisible();
    await expect(earlyField(room)).toBeFocused();
    await page.setViewportSize({ width: 360, height: 640 });
    await expect(room.button("resume_button")).toBeInViewport({ ratio: 1 });
    release();
    await expect(room.title).toHaveText("Speed Dating");
    await expect(page.locator("#names")).toBeFocused();
    await page.keyboard.type("y\n");
    await expect(page.locator(".people .name")).toHaveText(["Ana", "Bo", "Cy"]);
    await room.reload();
    await expect(page.locator("#names")).toHaveValue("");
  });

  test.describe("and then fails", () => {
    test.use({ expectedErrors: /404|WebAssembly/ });

    test("the names outlast the second try", async ({ room, page, site }) => {
      const release = await openSlowly(room, "#/fatal");
      await earlyField(room).fill("Ana\nBo");
      site.missing = /\.wasm$/;
      release();
      await expect(page.getByText("could not be downloaded")).toBeVisible();
      site.missing = null;
      await room.button("resume_button").click();
      await expect(page.locator("#names")).toHaveValue("Ana\nBo");
    });
  });

  test("a host who has a list is not shown an empty one", async ({ room, page }) => {
    await room.open("#/fatal");
    await room.enter(["Ana"]);
    await page.goto("about:blank");
    await openSlowly(room, "#/fatal");
    await expect(page.getByText("Opening the box…")).toBeVisible();
    await expect(page.getByRole("textbox")).toHaveCount(0);
  });
});
