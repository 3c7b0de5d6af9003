// A screen that the host has said is mirrored to a television.
import { audit, auditDialog } from "./support/audit.js";
import { Dating } from "./support/dating.js";
import { ALL_SPECIALS, Fatal } from "./support/fatal.js";
import { NAMES } from "./support/room.js";
import { secretsIn } from "./support/secrets.js";
import { expect, test } from "./support/test.js";

test.use({ withPseudo: true });

const FIVE = NAMES.slice(0, 5);
const asking = (room) => room.page.getByRole("heading", { name: room.text("pause_mirroring") });

async function sayItIsMirrored(room) {
  await room.tap("on_a_television");
  await room.toggle("is_mirrored");
  await room.tap("done");
}

test("one pause lasts for the deal, unless the page is left, and its end is said", async ({ room, page }) => {
  await Fatal.at(room, "0-setup", FIVE);
  await auditDialog(room, "mirroring-choice", "on_a_television");
  await room.changeLanguage("en");
  await sayItIsMirrored(room);
  await room.tap("deal");
  await room.hold("hold_to_see_card", async () => {
    await expect(asking(room)).toBeVisible();
    await room.expectNoSecret();
  });
  await audit(room, "mirroring-pause");
  await room.wait();
  await room.tap("cancel", "show_without_holding");
  await room.expectNoSecret();
  await room.tap("mirroring_is_paused");
  await expect(room.button("look_first")).toBeVisible();
  await room.tap("show_without_holding");
  expect(await secretsIn(page)).not.toEqual([]);

  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await room.tap("show_without_holding", "mirroring_is_paused");
  for (let seen = 0; seen < FIVE.length; seen++) await room.tap("show_without_holding", "seen_my_card");
  await expect(page.getByText(room.text("may_mirror_again"))).toBeVisible();
  await room.tap("menu", "look_again");
  await room.pick(["Bo"]);
  await room.tap("show_without_holding");
  await expect(asking(room)).toBeVisible();
  await room.expectNoSecret();
});

test("Speed Dating is then dealt with no hands", async ({ room }) => {
  await Dating.at(room, "0-setup", FIVE);
  await sayItIsMirrored(room);
  await room.tap("deal");
  expect(JSON.parse(await room.stored("game")).data.Dating.setup.variant.way).toBe("BlindDate");
});

test("no cover of a game that was dealt before opens without a pause", async ({ room }) => {
  const fatal = Fatal.steps(NAMES.slice(0, 12), { specials: ALL_SPECIALS, voting: "SecretBallots" });
  const dating = Dating.steps(FIVE, { variant: { secret_guesses: true } });
  const before_mirroring = { host: "Tablet", voting: "Pointing", way: "Tablet", secret_guesses: false };
  const asked = new Set();
  for (const step of [...fatal, ...dating].filter(({ turn }) => turn === 1)) {
    const settings = JSON.parse(step.storage.settings);
    Object.assign(settings.data, { before_mirroring });
    await room.load({ ...step, storage: { ...step.storage, settings: JSON.stringify(settings) } });
    const opener = room.button("i_am").or(room.button("show_without_holding"));
    if (!(await opener.isVisible())) continue;
    await room.press(opener);
    await expect(asking(room), step.name).toBeVisible();
    await room.expectNoSecret();
    asked.add(step.screen);
  }
  expect([...asked]).toEqual(
    expect.arrayContaining(["deal", "butler-night", "ballot", "guess", "suitor-0-cards"])
  );
});
