// A refusal is seen where the person is looking.
import { Fatal } from "./support/fatal.js";
import { literal } from "./support/phrases.js";
import { NAMES } from "./support/room.js";
import { expect, test } from "./support/test.js";

/** Whether the words are on screen, with nothing over them. */
const inSight = (words) =>
  words.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [y + 2, y + height - 2].every((at) =>
      element.contains(document.elementFromPoint(x + width / 2, at))
    );
  });

for (const game of ["fatal", "dating"]) {
  test.describe(`${game} on a phone`, () => {
    test.use({ viewport: { width: 360, height: 640 } });

    test("Deal brings a refused name's reason into sight", async ({ room, page }) => {
      await room.open(`#/${game}`);
      await room.enter(NAMES.slice(0, 6));
      await room.type("names_label", "ana");
      await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
      await room.tap("deal");
      expect(await inSight(page.getByText(room.text("taken_name")))).toBe(true);
    });

    test("Deal adds the names typed, and its reason stays for as long as it is true", async ({
      room,
      page,
    }) => {
      const reason = page.locator(".actions").getByRole("alert");
      await room.open(`#/${game}`);
      await room.type("names_label", "Ana, Bo");
      await room.tap("deal");
      await expect(reason).toContainText("this game needs at least");
      expect(await inSight(reason)).toBe(true);
      await room.changeLanguage("fr");
      await expect(reason).toContainText("il en faut au moins");
      await room.enter(NAMES.slice(2, 6));
      await expect(reason).toHaveText("");
    });
  });
}

test("a rematch that cannot be dealt says why", async ({ room }) => {
  const game = await Fatal.dealt(room, 5);
  const [first, second] = game.holding("Assassin").map(literal);
  await room.tap("menu", "someone_goes_home", first, "confirm", "understood");
  await room.tap("menu", "someone_goes_home", second, "confirm", "rematch");
  await expect(room.page.locator("header")).toContainText(/Add 2\speople/);
});

test("a tap that the rules refuse is told to the room", async ({ room }) => {
  await room.open("#/fatal");
  await room.tap("numbered_seats", "deal", "show_without_holding");
  // Both clicks land before the screen is drawn again, so the second is for a card already seen.
  await room.button("seen_my_card").evaluate((button) => [button.click(), button.click()]);
  await expect(room.title).toHaveText("Pass to Seat 2");
  await expect(room.front.getByText(room.text("refused"))).toBeVisible();
});

test.describe("in French", () => {
  test.use({ locale: "fr-FR" });

  test("Undo and Cancel are different words", async ({ room }) => {
    await room.open("#/fatal");
    await room.tap("numbered_seats", "deal", "show_without_holding", "seen_my_card", "undo");
    await expect(room.button("cancel")).toBeVisible();
    await expect(room.page.locator("button").getByText(room.text("cancel"))).toHaveCount(1);
  });
});
