// Each fixture holds what a release stored in the middle of a step, and what its screen then showed.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "./support/test.js";

const fixtures = readdirSync("tests/fixtures", { recursive: true }).filter((path) =>
  /steps\/.*json$/.test(path)
);

for (const path of fixtures) {
  test(`${path} opens as it was left`, async ({ room, page }) => {
    const { storage, screen } = JSON.parse(readFileSync(`tests/fixtures/${path}`, "utf8"));
    await room.open("#/game");
    await page.evaluate((entries) => Object.assign(localStorage, entries), storage);
    await room.reload();
    await room.expectNoSecret();
    if (screen.covered) await room.tap("i_am");
    await expect(room.title).toHaveText(screen.title);
    // Later releases add a note under a name, and a badge for the wink or the kiss.
    const entries = (pressed) =>
      pressed.map((control) => {
        const copy = control.cloneNode(true);
        copy.querySelector(".note")?.remove();
        return copy.textContent.replace(/(wink|kiss)$/, "");
      });
    const pressed = await room.front
      .locator("[aria-pressed=true]:not(.option, .queue *)")
      .evaluateAll(entries);
    expect(pressed.toSorted()).toEqual(screen.pressed.toSorted());
    await expect(page.getByRole("timer")).toHaveText(screen.timer ? [screen.timer] : []);
    if (screen.typed) await expect(page.getByRole("textbox")).toHaveValue(screen.typed);
  });
}
