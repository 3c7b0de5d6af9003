import { readFileSync } from "node:fs";
import { literal, phrase } from "./support/phrases.js";
import { NAMES } from "./support/room.js";
import { expect, test } from "./support/test.js";

const input = (name) => readFileSync(`tests/fixtures/inputs/rosters/${name}.txt`, "utf8");
const people = (room) => room.page.locator(".people .name");
const edit = (name) => phrase("edit_person", { name });

test("a paste is shown first, and is corrected, added and undone by keyboard", async ({ room, page }) => {
  room.keyboard = true;
  await room.open("#/fatal");
  await room.type("names_label", input("chat-list"));
  await expect(page.getByLabel("Name 3")).toHaveAccessibleDescription("Not coming");
  expect(await room.stored("roster")).toBeNull();
  await room.tap(literal("Include Bo"));
  await room.type(literal("Name 4"), "Diane");
  await room.tap("add_people_other");
  await expect(people(room)).toHaveText(["Ana", "Diane"]);

  await room.type("names_label", input("surname-first"));
  await expect(page.getByLabel("Name 1")).toHaveValue("Marie Dupont");
  await room.tap("split_by_lines", "add_people_other");
  await expect(people(room)).toHaveText(["Ana", "Diane", "Dupont Marie", "Verlot Ana", "Dupont Bo"]);
  await room.tap("take_back");
  await expect(people(room)).toHaveText(["Ana", "Diane"]);
});

test("a removal and a cleared list are undone", async ({ room }) => {
  await room.open("#/dating");
  await room.enter(NAMES.slice(0, 3));
  await room.tap(edit("Bo"), "remove");
  await expect(people(room)).toHaveText(["Ana", "Cy"]);
  await room.tap("take_back", "clear_list");
  await expect(people(room)).toHaveText([]);
  await room.tap("take_back");
  await room.reload();
  await expect(people(room)).toHaveText(["Ana", "Bo", "Cy"]);
});

test("a name listed twice stops the deal once, and a list past the limit is refused at once", async ({
  room,
}) => {
  await room.open("#/dating");
  const field = await room.type("names_label", Array.from({ length: 101 }, (_, at) => `P${at}`).join());
  await expect(field).toHaveAccessibleDescription(/This list is too long: it can have 100 people/);
  await room.type("names_label", input("invisible"));
  await room.tap("deal");
  await expect(field).toHaveAccessibleDescription(
    "Ana is already on the list. Add an initial to tell them apart."
  );
  await expect(people(room)).toHaveText(["Ana", "Bo", "Cy"]);
  await room.tap("deal");
  await expect(room.title).toHaveText(room.text("pass_to"));
});

test("a correction outlives Move down and Close, and reaches the running game", async ({ room }) => {
  await room.open("#/fatal");
  await room.tap("numbered_seats", "deal", "show_without_holding", "seen_my_card");
  await room.open("#/fatal");
  await room.tap(edit("Seat 2"));
  await room.type("name", "Bo");
  await room.tap("move_later", "close", "resume_game");
  await expect(room.title).toHaveText("Pass to Bo");
  await room.reload();
  await expect(room.title).toHaveText("Pass to Bo");
});

test("a guess is said to be one, ticks nobody, and is accepted in one tap", async ({ room }) => {
  await room.open("#/fatal");
  const field = await room.type("names_label", "7701,Ana Verlot,Di Verlot\n7702,Bo Quennel,Ed Quennel");
  await expect(room.front.getByText(room.text("some_are_guesses"))).toBeVisible();
  await field.press("Enter");
  await expect(field).toHaveAccessibleDescription(room.text("tick_someone"));
  await room.tap("tick_the_guesses", "add_people_other");
  await expect(people(room)).toHaveText(["Ana Verlot", "Bo Quennel"]);
});

test("a flag counts as one character, and a right-to-left name leaves its sentence in order", async ({
  room,
}) => {
  await room.open("#/fatal");
  await room.enter(["דנה", `${"a".repeat(23)}🇫🇷`, "Ana 1\ufe0f\u20e3", "Bo", "Cy"]);
  await expect(people(room)).toHaveText(["דנה", `${"a".repeat(23)}🇫🇷`, "Ana 1\ufe0f\u20e3", "Bo", "Cy"]);
  await room.tap("deal");
  await expect(room.title).toHaveText("Pass to \u2068דנה\u2069");
});
