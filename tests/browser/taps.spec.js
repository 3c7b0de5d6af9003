// A tap does what was meant, and nothing that cannot be taken back happens without one.
import { Fatal } from "./support/fatal.js";
import { literal } from "./support/phrases.js";
import { SURPRISE_MS } from "./support/room.js";
import { expect, test } from "./support/test.js";

const entered = (room) => room.front.locator(".tile[aria-pressed=true]");
const middleOf = async (control) => {
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

async function bodyFound(room) {
  await Fatal.at(room, "1-victim", 7);
  await room.stopTime();
  await room.tap("yes_the_victim");
}

test("the card is not turned over until someone taps", async ({ room }) => {
  const game = await Fatal.at(room, "1-vote", 7);
  await game.point([game.holding("Guest")[0]]);
  await room.wait(600_000);
  await expect(room.button("turn_the_card")).toBeVisible();
  await room.tap("undo");
  await expect(room.title).toHaveText("The vote");
});

test("a screen that leads on by itself says so, and a tap meant for it does nothing on the next", async ({
  room,
  page,
}) => {
  await bodyFound(room);
  await expect(room.front.getByText(room.text("goes_on_in"))).toBeVisible();
  await room.wait(4000);
  await expect(room.front.getByText(room.text("vote_at_zero"))).toBeVisible();
  const vote = await middleOf(room.button("vote_by_pointing"));
  await room.wait(600);
  await page.mouse.click(vote.x, vote.y);
  await expect(room.title).toHaveText("Who did it?");
  await room.tap("menu", "close");
  await page.mouse.click(vote.x, vote.y);
  await expect(room.title).toHaveText("The vote");
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("a finger that came down as the screen changed does nothing when it lifts", async ({
    room,
    page,
    context,
  }) => {
    await bodyFound(room);
    const devtools = await context.newCDPSession(page);
    await room.wait(4000);
    const touchPoints = [await middleOf(room.button("vote_by_pointing"))];
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await room.wait(SURPRISE_MS);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await room.wait();
    await expect(room.title).toHaveText("Who did it?");
    await room.button("vote_by_pointing").tap();
    await expect(room.title).toHaveText("The vote");
  });
});

test("Menu and Undo answer while a night waits for the shout", async ({ room }) => {
  const game = await Fatal.dealt(room, 5);
  await room.stopTime();
  await game.begin();
  await game.until(room.button("tap_after_shout"), 2000);
  await room.button("undo").click({ trial: true });
  await room.tap("menu");
  await expect(room.button("look_again")).toBeVisible();
});

test("a butler's second tap corrects the wink, and a jailed Vamp is offered no kiss", async ({ room }) => {
  const game = await Fatal.at(room, "1-vote", 11, { specials: ["Vamp"] });
  const [[wrong, right, other], [vamp]] = [game.holding("Guest"), game.holding("Vamp")];
  const toTheNotes = () => room.tap("Top", "Top", "turns_are_over");

  await game.condemn([vamp, other]);
  await toTheNotes();
  await room.pick([wrong, right]);
  await expect(entered(room)).toHaveText([`${right}wink`]);
  await room.tap("start_over");
  await toTheNotes();
  await expect(entered(room)).toHaveCount(0);
  await room.tap(literal(right), "on_to_the_kiss");
  await expect(room.title).toHaveText("Who was kissed?");
  await expect(room.front.locator(".tile:not([aria-disabled])")).toHaveText(["Nobody"]);
  await room.tap("nobody", "confirm", "undo", "undo_anyway", "i_am");
  await expect(entered(room)).toHaveText(["Nobodykiss", `${right}wink`]);
});

test("a ghost who has watched a night gets no guess from Undo", async ({ room, page }) => {
  const game = await Fatal.at(room, "1-vote", 7, { switches: { ghosts: true } });
  const [scapegoat] = game.holding("Guest");
  await room.stopTime();
  await game.condemn([scapegoat]);
  await room.tap("undo");
  await expect(room.button("guess_of")).toHaveCount(2);
  await room.tap("begin_night");
  await game.until(page.getByText(room.text("AssassinsWake")), 2000);
  await room.reload();
  await room.tap("undo");
  await expect(room.title).toHaveText(room.text("was_no_assassin"));
  await expect(room.button("guess_of")).toHaveCount(0);
});
