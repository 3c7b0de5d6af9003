// Past evenings, each person's record, and storage that is nearly full.
import { audit, auditScreen } from "./support/audit.js";
import { Fatal } from "./support/fatal.js";
import { literal, phrase } from "./support/phrases.js";
import { LONG_NAMES, NAMES } from "./support/room.js";
import { historyOf } from "./support/saves.js";
import { breakStores, inBulk, putInBulk } from "./support/stores.js";
import { expect, test } from "./support/test.js";

const FIVE = NAMES.slice(0, 5);
const rows = (room) => room.page.locator(".long-list > li");

async function restore(room, backup) {
  await room.open("#/settings");
  await room.upload("backup.json", Buffer.from(JSON.stringify(backup)));
  await room.button("restore").waitFor();
  await room.wait();
  await room.tap("restore", "done");
  await room.open("#/evening");
}

test("a deal on another day starts a new evening, and the last can be reopened and deleted", async ({
  room,
  page,
}) => {
  await restore(room, historyOf("fatal", FIVE, [3, 25]));
  await expect(room.button("recap")).toHaveCount(25);
  await room.open("#/fatal");
  await room.tap("deal");
  await room.wait(2000);
  await expect.poll(async () => Object.keys(await inBulk(page)).length).toBe(4);
  await room.open("#/evening");
  await expect(room.front.getByText(room.text("no_games_yet"))).toBeVisible();
  await expect(page.getByText(room.text("storage_nearly_full"))).toBeHidden();
  await room.tap("past_evenings");
  await expect(rows(room)).toHaveText([/January 10, 2020.*25 games/, /January 3, 2020.*3 games/]);
  await room.press(room.button("open_evening").last());
  await room.press(room.button("recap").last());
  await expect(room.front.getByText(room.text("how_it_began"))).toBeVisible();
  await room.tap("close");
  await room.press(room.button("picture").last());
  await expect(room.front.getByRole("img")).toBeVisible();
  expect((await room.download("save_the_picture")).subarray(1, 4).toString()).toBe("PNG");
  await room.tap("close", "clear_evening", "confirm");
  await expect(rows(room)).toHaveText([/25 games/]);
  await expect.poll(async () => Object.keys(await inBulk(page)).length).toBe(2);
  await room.tap("records");
  await expect(rows(room)).toHaveText(FIVE.map(() => /in 25/));
});

test("two names are merged into one record, which a reload keeps, and are separated again", async ({
  room,
}) => {
  const backup = historyOf("dating", ["Ana", "Bo", "Ned"], [2]);
  backup.bulk = historyOf("dating", ["Ana", "Bo", "Nde"], [3, 0]).bulk.map(([key, text]) => [
    key,
    key.startsWith("summary") ? text.replace('"id":3', '"id":9') : text,
  ]);
  await restore(room, backup);
  await room.tap("records");
  await expect(rows(room)).toHaveCount(4);
  await room.tap(phrase("open_record", { name: "Ned" }));
  await expect(room.button(literal("Ana"))).toBeHidden();
  await room.tap(literal("Nde"));
  await expect(room.front.getByRole("listitem").first()).toHaveText("Games played5");
  await room.reload();
  await room.tap("records");
  await expect(rows(room)).toHaveText([/in 5/, /in 5/, /in 5/]);
  await room.tap(phrase("open_record", { name: "Ned" }), phrase("separate", { name: "Nde" }), "close");
  await expect(rows(room)).toHaveCount(4);
});

test("a start reads no past evening, and one that is damaged or out of reach is said to be", async ({
  room,
  page,
}) => {
  await restore(room, historyOf("fatal", FIVE, [1, 1, 1]));
  await expect.poll(async () => Object.keys(await inBulk(page)).length).toBe(4);
  await putInBulk(page, [[Object.keys(await inBulk(page))[0], "{"]]);
  await page.addInitScript(() => {
    const { objectStore } = IDBTransaction.prototype;
    window.storesOpened = new Set();
    IDBTransaction.prototype.objectStore = function (name) {
      window.storesOpened.add(name);
      return objectStore.call(this, name);
    };
  });
  await room.reload();
  const opened = () => page.evaluate(() => [...window.storesOpened]);
  expect(await opened()).toEqual(["texts"]);
  await page.evaluate(breakStores, { database: "dead" });
  await room.tap("past_evenings");
  await expect(room.front.getByText(room.text("past_out_of_reach"))).toBeVisible();
  await page.evaluate(() => window.mendStores());
  await room.tap("try_again");
  await room.press(room.button("open_evening").last());
  await expect(room.front.getByText(room.text("evening_damaged"))).toBeVisible();
  expect(await opened()).toEqual(["texts", "media"]);
});

test("storage that is nearly full is said between games, and still saves", async ({
  room,
  page,
  context,
  site,
}) => {
  const notice = page.getByText(room.text("storage_nearly_full"));
  const devtools = await context.newCDPSession(page);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(site.url).origin, quotaSize: 5e6 });
  await Fatal.at(room, "2-ending", FIVE);
  await room.tap("rematch");
  await room.wait(2000);
  await room.tap("photo_and_voice");
  await expect(room.front.getByText(room.text("no_room"))).toBeVisible();
  await expect(notice).toBeHidden();
  await room.tap("done");
  await room.open("#/evening");
  await expect(notice).toBeVisible();
  await room.tap("new_evening");
  await expect.poll(async () => Object.keys(await inBulk(page)).length).toBe(2);
});

test.describe("in French", () => {
  test.use({ locale: "fr-FR", withPseudo: true });

  test("the past evenings and the records are well laid out and accessible", async ({ room }) => {
    await restore(room, historyOf("dating", LONG_NAMES.slice(0, 6), [2, 1, 3, 1]));
    await room.tap("past_evenings");
    await rows(room).first().waitFor();
    await auditScreen(room, "evenings-past");
    await room.changeLanguage("fr");
    await room.press(room.button("open_evening").first());
    await room.button("recap").first().waitFor();
    await audit(room, "evenings-one");
    await room.press(room.button("picture").first());
    await room.front.getByRole("img").waitFor();
    await audit(room, "evenings-picture");
    await room.tap("close", "close", "records");
    await rows(room).first().waitFor();
    await auditScreen(room, "evenings-records");
    await room.changeLanguage("fr");
    await room.press(room.button("open_record").first());
    await audit(room, "evenings-record");
  });
});
