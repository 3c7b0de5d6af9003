// Visits every screen, with long names, in both languages. Each is checked for its layout at three
// sizes, and by axe. `scripts/screenshots` also keeps a picture of each.
import AxeBuilder from "@axe-core/playwright";
import { Dating } from "./support/dating.js";
import { BY_BALLOT, Fatal } from "./support/fatal.js";
import { literal, phrase } from "./support/phrases.js";
import { OnPhones, Phone, scan } from "./support/phones.js";
import { LONG_NAMES } from "./support/room.js";
import { THOROUGH, expect, test } from "./support/test.js";

const SIZES = { phone: [360, 640], landscape: [1180, 820], portrait: [820, 1180] };
const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

/** Runs in the page. */
function layoutFaults() {
  const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.documentElement;
  const faults = front.scrollWidth > front.clientWidth ? ["scrolls sideways"] : [];
  const shown = (selector) =>
    [...front.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  for (const element of shown("button, a, h1, h2, p:not(.unseen), li, .trait, .role-card")) {
    const { width, height } = element.getBoundingClientRect();
    const isControl = element.matches("button, a");
    const spills = element.scrollWidth > width + 12 || element.scrollHeight > height * 1.15 + 12;
    if (spills) faults.push(`spills: ${element.textContent}`);
    if (isControl && Math.min(width, height) < 47.5) faults.push(`too small: ${element.textContent}`);
  }
  for (const element of shown("*")) {
    const { display, alignContent } = getComputedStyle(element);
    if (display === "block" && alignContent !== "normal")
      faults.push(`needs Safari 17.4: ${element.className}`);
  }
  // Bars that stay put lie over what scrolls, by design.
  const boxes = shown("button:not(.cut, .hold-pad), a, h1, h2, p:not(.flash), textarea").filter(
    (element) => !element.closest(".actions, .sheet-head, .hold-face")
  );
  boxes.forEach((one, at) => {
    const a = one.getBoundingClientRect();
    for (const other of boxes.slice(at + 1).filter((other) => !one.contains(other))) {
      const b = other.getBoundingClientRect();
      const overlap = Math.min(
        Math.min(a.right, b.right) - Math.max(a.left, b.left),
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top)
      );
      if (overlap > 2) faults.push(`overlap: ${one.textContent} / ${other.textContent}`);
    }
  });
  return faults;
}

function inspectEachScreen(room, tour) {
  const { page } = room;
  const seen = new Set();
  room.onScreen = async (name) => {
    if (seen.has(name)) return;
    seen.add(name);
    // After a reload, a staged moment waits for a tap.
    if (/discovery|sentence/.test(name)) await room.reload();
    await page.evaluate(() => document.fonts.ready);
    for (const [size, [width, height]] of Object.entries(SIZES)) {
      await page.setViewportSize({ width, height });
      expect.soft(await page.evaluate(layoutFaults), `${name}, ${size}`).toEqual([]);
      const folder = process.env.SCREENSHOTS;
      if (folder) await page.screenshot({ path: `${folder}/${room.lang}/${size}/${tour}-${name}.png` });
    }
    const doubled = await page.evaluate(() => {
      const root = document.documentElement;
      root.style.fontSize = "200%";
      const fits = root.scrollWidth <= root.clientWidth;
      root.style.fontSize = "";
      return fits;
    });
    expect.soft(doubled, `${name} at 200% text`).toBe(true);
    const { violations } = await new AxeBuilder({ page }).withTags(WCAG).setLegacyMode().analyze();
    expect
      .soft(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        name
      )
      .toEqual([]);
  };
}

/** Opens a sheet, inspects it and closes it. */
async function sheet(room, name, ...keys) {
  await room.tap(...keys);
  await room.onScreen(name);
  await room.tap("close");
}

/** A held card would close as the window changes size, so it is shown the other way. */
async function showCards(room) {
  const inspect = room.onScreen;
  room.onScreen = async (name) => {
    if (name === "card") return;
    await inspect(name);
    if (name !== "deal" || room.showedCard) return;
    room.showedCard = true;
    await room.tap("read_in_full");
    await inspect("card");
    if (await room.button("hide").isVisible()) await room.tap("hide");
  };
}

for (const locale of ["en-GB", "fr-FR"]) {
  test.describe(locale, () => {
    test.use({ locale, reducedMotion: "reduce" });
    test.skip(locale === "en-GB" && !THOROUGH, "French is the longer");

    test("the mansion with a butler", async ({ room }) => {
      inspectEachScreen(room, "mansion");
      await showCards(room);
      const game = await Fatal.deal(room, LONG_NAMES, async () => {
        await room.tap("everything");
        await room.toggle("the_witness");
        await room.tap("more_options");
        await room.toggle("personas");
        await room.toggle("ghosts_guesses");
        await sheet(room, "more-options");
        await sheet(room, "edit-person", phrase("edit_person", { name: LONG_NAMES[0] }));
      });
      await sheet(room, "lesson", "how_to_play");
      await sheet(room, "practice", "practice_night");
      await sheet(room, "menu", "menu");
      await sheet(room, "sound", "menu", "sound_and_pace");
      await sheet(room, "butler-list", "menu", "butler_view", "show_without_holding");
      await sheet(room, "second-look", "menu", "look_again", literal(LONG_NAMES[1]), "read_in_full");
      await sheet(room, "going-home", "menu", "someone_goes_home", literal(LONG_NAMES[1]));
      await room.tap("close", "menu", "rules");
      await room.front.locator("summary").nth(2).click();
      await sheet(room, "rules");

      // An Alchimiste comes back, so that all 33 are in the vote.
      await game.butlerNight(game.holding("Alchimiste")[0]);
      await game.discuss();
      const [victim, a, b, c] = game.holding("Guest");
      await room.wait(20_000);
      await room.tap("count_hands");
      await room.pick([a, a, b, c]);
      await room.onScreen("counting");
      await room.tap("most_votes");
      await room.onScreen("vote");
      await room.pick([a]);
      await room.tap("tied");
      await game.point([b, c]);
      await room.onScreen("run-off");
      await room.tap("tied");
      await game.point([b, c]);
      await room.onScreen("youngest");
      await room.tap(literal(b), "confirm");
      await game.sentence([a, b]);
      await sheet(room, "board", "board");
      await room.onScreen("prompter-by-day");
      await game.butlerDay(victim);
      await game.findBody(victim);
      await room.onScreen("second-discussion");
      await room.tap("guess_of");
      await room.onScreen("ghost-cover");
      await room.tap("i_am");
      await room.pick(game.holding("Assassin"));
      await room.onScreen("ghost");
      await room.tap("seal_my_guess", "vote_by_pointing");
      await game.condemn(game.holding("Assassin"));
      await game.expectWinner("The guests win");
      await sheet(room, "story", "story_of_weekend", "next");
    });

    test("the table with secret ballots", async ({ room }) => {
      inspectEachScreen(room, "table");
      await showCards(room);
      const game = await Fatal.deal(room, LONG_NAMES.slice(0, 5), () => room.tap(...BY_BALLOT));
      const [first, second, third] = game.holding("Guest");
      game.voteKey = "vote_by_ballot";
      await game.begin();
      await game.until(room.button("tap_after_shout"), 2000);
      await room.tap("pause");
      await room.onScreen("paused-count");
      await room.tap("start_over");
      await room.onScreen("cut-short");
      await game.hosted(first);
      await game.discuss(first);
      await game.ballots([second]);
      await game.sentence([second]);
      await game.hosted(third);
      await game.expectWinner("The Assassins win");
      await room.open("#/evening");
      await room.onScreen("evening");
    });

    test("Speed Dating", async ({ room }) => {
      inspectEachScreen(room, "dating");
      const options = [phrase("seconds", { seconds: 90 }), "secret_guesses"];
      const game = await Dating.deal(room, LONG_NAMES.slice(0, 4), undefined, options);
      await sheet(room, "lesson", "menu", "how_to_play");
      await sheet(room, "sound", "menu", "sound");
      await sheet(room, "joining", "menu", "someone_joins");
      const rivals = await game.speeches();
      await game.ballotage(rivals.slice(0, 2));
      await room.tap("mind_made_up");
      for (let guess = 0; guess < rivals.length; guess++) {
        await room.tap("i_am");
        await room.pick([rivals[0]]);
        await room.onScreen("guess");
        await room.tap("confirm");
      }
      await game.choose(rivals[0]);
      await sheet(room, "standings", "scores");
      await room.tap("i_am");
      await room.press(room.page.locator(".discard").nth(1));
      await room.onScreen("second-hand");
      for (const leaver of rivals.slice(1))
        await room.tap("menu", "someone_goes_home", literal(leaver), "confirm");
      await room.onScreen("podium");
      await room.press(room.page.locator(".couple"));
      await room.onScreen("couple");
    });

    test("Speed Dating on phones, and a blind date", async ({ room }) => {
      inspectEachScreen(room, "phones");
      await OnPhones.deal(room, LONG_NAMES.slice(0, 4));
      await room.onScreen("code");
      await room.tap("all_scanned");
      await room.onScreen("numbers");
      await room.tap(literal("2"), literal("5"));
      await sheet(room, "discards", "discards", literal("8"));
      await room.tap("code");
      await room.onScreen("late-code");
      const [link, phone] = [await scan(room), await Phone.beside(room)];
      inspectEachScreen(phone, "phones");
      await phone.follow(link);
      await phone.onScreen("who");
      await phone.pick([LONG_NAMES[1]]);
      await phone.mark([1, 3, 4]);
      await phone.mark([2], ".discard");
      await phone.onScreen("hand");
      await phone.follow(link.slice(0, -1));
      await phone.onScreen("cut-off");
      await room.open("#/dating");
      await room.toggle("blind_date");
      await room.tap("deal", "deal_anyway");
      await room.onScreen("piles");
      await room.tap("women");
      await room.onScreen("blind-pitch");
    });

    test("the pages around the games", async ({ room, context }) => {
      inspectEachScreen(room, "page");
      for (const page of ["", "fatal", "dating", "evening", "settings", "cards"]) {
        await room.open(`#/${page}`);
        await room.onScreen(page || "home");
      }
      await sheet(room, "write-card", "write_a_card");
      await room.tap("import");
      await room.onScreen("import");
      const cards =
        "Nos cartes\npile;texte;coquin;auteur\nfemmes;Je repasse mes chaussettes, puis mon chat.;non;Ana\n";
      await room.upload(
        "cards.csv",
        Buffer.from(`${cards}chats;Je ronronne.\nhommes;Je dors en chapeau.;oui;Bo`)
      );
      await room.button("add_these_cards").waitFor();
      await room.onScreen("preview");
      await room.wait();
      await room.tap("add_these_cards");
      await room.onScreen("imported");
      await sheet(room, "remove-cards", "remove_several", "tick_all");
      await room.open("#/fatal");
      const guests = LONG_NAMES.slice(3, 31).map((name) => `- ${name}`);
      await room.type(
        "names_label",
        ["Samedi soir :", "- Ana et Bo (+1)", "- Cy ❌", `- ${LONG_NAMES[0]}cy`, ...guests].join("\n")
      );
      await room.onScreen("paste");
      await room.tap("add_people_other");
      await room.onScreen("pasted");
      await room.store("game", "{");
      await room.open("#/");
      await room.reload();
      await room.onScreen("damaged");
      const second = await context.newPage();
      await second.goto(room.site.url);
      await room.press(room.button("take_over", second));
      await room.button("take_over").waitFor();
      await room.onScreen("other-tab");
      await room.page.evaluate(() => dispatchEvent(new Event("rendez-vous:panic")));
      await room.onScreen("fault");
    });
  });
}
