// Stored data that is damaged or shared between tabs, and backups.
import { readFile } from "node:fs/promises";
import { quickGame } from "./support/fatal.js";
import { Room } from "./support/room.js";
import { breakStores, inDatabase } from "./support/stores.js";
import { expect, test } from "./support/test.js";

const fixture = (name) => readFile(`tests/fixtures/v1/${name}.json`, "utf8");
const downloaded = async (room, key) => String(await room.download(key));

for (const [save, cause] of [
  ['{"version":1,"data":{"Fatal":', "the data is damaged"],
  ['{"version":99,"data":"from the future"}', "a newer version"],
]) {
  test(`a save is kept and downloadable when it is unreadable: ${cause}`, async ({ room }) => {
    await quickGame(room);
    await room.store("game", save);
    await room.reload();
    await expect(room.front).toContainText(cause);
    expect(await downloaded(room, "download_it")).toBe(save);
    await room.open("#/fatal");
    await room.tap("deal");
    await expect(room.title).toHaveText("Pass to Seat 1");
    await room.open("#/settings");
    await room.reload();
    expect(await downloaded(room, "download_kept")).toBe(save);
  });
}

test("a second tab cannot write until it takes over, and then the first cannot", async ({
  room,
  context,
  site,
}) => {
  await quickGame(room);
  const second = new Room(await context.newPage(), site);
  await second.open();
  await expect(second.title).toHaveText("Open in another tab");
  await room.wait();
  await room.tap("show_without_holding", "seen_my_card");
  await Promise.all([second.page.waitForEvent("load"), second.button("take_over").click()]);
  await expect(second.title).toHaveText("Pass to Seat 2");
  await expect(room.title).toHaveText("Open in another tab");
});

test("a backup restores everything, a bad one nothing, and erasing spares other sites", async ({
  room,
  page,
}) => {
  const good = await fixture("backup");
  const upload = (text) => room.upload("backup.json", Buffer.from(text));
  await room.open("#/settings");
  await upload(good);
  await room.wait();
  await room.tap("restore", "done");
  await room.reload();
  for (const [bad, cause] of [
    ["pile,text", "not a Rendez-Vous backup"],
    [good.slice(0, 900), "cut off"],
  ]) {
    await upload(bad);
    await expect(page.getByRole("alert").filter({ hasText: cause })).toBeVisible();
  }
  await room.uploadHuge("backup.json", 100_000_001);
  await expect(page.getByRole("alert").filter({ hasText: "limit of 100 MB" })).toBeVisible();
  const asVersion4 = good
    .replaceAll('"version":1', '"version":4')
    .replace('"english_voice":false', '"voice":null');
  const expected = JSON.parse(asVersion4);
  const [, evening] = expected.data.find(([key]) => key === "evening");
  evening.data = { games: evening.data, dropped: 0 };
  // What was at its default now follows the occasion, and the switch that was on is kept.
  const [, { data: settings }] = expected.data.find(([key]) => key === "settings");
  const { one_assassin, personas, ...options } = settings.fatal;
  expect([one_assassin, personas]).toEqual([false, true]);
  Object.assign(settings, { pace: null, fatal: { ...options, host: "Tablet", switches: { personas } } });
  expect(JSON.parse(await downloaded(room, "back_up"))).toMatchObject(expected);

  await room.open("#/evening");
  await room.press(room.button("recap").last());
  await expect(room.front).toContainText("The evening’s couples");
  await room.tap("close", "clear_evening", "confirm");
  await expect(room.front).toContainText("Finish a game");
  await room.open("#/game");
  await expect(room.button("i_am")).toBeVisible();

  await page.evaluate(() => localStorage.setItem("another-site", "theirs"));
  await room.open("#/settings");
  await room.tap("erase", "confirm");
  await expect.poll(async () => Object.keys(await inDatabase(page))).toEqual(["save"]);
  expect(await page.evaluate(() => Object.keys(localStorage).sort())).toEqual([
    "another-site",
    "rendez-vous:save",
  ]);
});

test("a tab that takes over from one that could not save is warned, before and after", async ({
  room,
  page,
  context,
  site,
}) => {
  await quickGame(room);
  const second = new Room(await context.newPage(), site);
  await second.open();
  await expect(second.front).not.toContainText("could not save");
  await page.evaluate(breakStores, { local: "full", database: "full" });
  await room.wait();
  await room.tap("show_without_holding", "seen_my_card");
  await expect(second.front).toContainText("The other tab could not save its last steps");
  await Promise.all([second.page.waitForEvent("load"), second.button("take_over").click()]);
  await expect(second.title).toHaveText("Pass to Seat 1");
  await expect(second.front).toContainText("The last steps could not be saved");
});

test("a restore that has no room says so, and leaves what was stored", async ({ room, page }) => {
  await quickGame(room);
  await room.open("#/settings");
  await page.evaluate(breakStores, { local: "full", database: "full" });
  await room.upload("backup.json", Buffer.from(await fixture("backup")));
  await room.button("restore").waitFor();
  await room.wait();
  await room.tap("restore", "done");
  await expect(room.front.getByText(room.text("storage_full"))).toBeVisible();
  await room.open("#/game");
  await room.reload();
  await expect(room.title).toHaveText("Pass to Seat 1");
});

test("the evening says which games it dropped", async ({ room }) => {
  const games = JSON.parse(await fixture("evening")).data;
  await room.open("#/evening");
  await room.store("evening", JSON.stringify({ version: 2, data: { games, dropped: 3 } }));
  await room.reload();
  await expect(room.front).toContainText(
    /5\. Fatal Rendez Vous.*4\. Speed Dating.*Games 1 to 3 were dropped/
  );
});

test("persistent storage is asked for with the first save, and an installed iPad app shares its files", async ({
  room,
  page,
  context,
}) => {
  await context.addInitScript(() => {
    window.asked = [];
    StorageManager.prototype.persist = async () => window.asked.push("persist");
    const share = async ({ files: [file] }) => window.asked.push(`${file.name} ${file.type}`);
    Object.assign(navigator, { standalone: true, canShare: () => true, share });
  });
  await room.open("#/cards");
  expect(await page.evaluate(() => window.asked)).toEqual([]);
  await room.tap("write_a_card");
  await room.type("card_text_label", "I yodel.");
  await room.tap("save", "export");
  await room.open("#/settings");
  await room.tap("back_up");
  const expected = ["persist", "rendez-vous-cards.csv text/csv", "rendez-vous-backup.json application/json"];
  expect(await page.evaluate(() => window.asked)).toEqual(expected);
});
