// The layout of each kind of screen in each language. The other screens-*.spec.js go through many more steps,
// in French, and audit them in the pseudo-language too.
import { layoutFaultsOf } from "./support/audit.js";
import { Dating } from "./support/dating.js";
import { ALL_SPECIALS, Fatal } from "./support/fatal.js";
import { expectInView } from "./support/in-view.js";
import { Phone, scan } from "./support/phones.js";
import { LANGUAGES } from "./support/phrases.js";
import { PSEUDO } from "./support/pseudo-language.js";
import { stepNamed } from "./support/saves.js";
import { expect, test } from "./support/test.js";

const NAMES =
  `Guadalupe Mohammed Anne-Sophie Gianfranco Ana Conceição Margaret Sebastián Wolfgang Bo Alessandra
  João Emma Geneviève`.split(/\s+/);

const GAMES = {
  mansion: [
    () => Fatal.steps(NAMES, { occasion: "Party", specials: ALL_SPECIALS }),
    `0-setup 1-deal 1-murder 1-butler-night 1-discovery 1-testimony 1-early-ballots 1-question 1-ballot 1-vote
    1-plea 1-counting 1-sentence 1-verdict 2-murder 2-butler-day 5-ending`,
  ],
  table: [() => Fatal.steps(NAMES.slice(0, 6), { occasion: "Family" }), "1-deal 1-murder 1-naming 1-victim"],
  dating: [
    () => Dating.steps(NAMES.slice(0, 6), { variant: { way: "Tablet", secret_guesses: true } }),
    `0-setup 1-suitor-0-cards 1-rival-naming 1-rival-3-cards 1-lineup 1-guess 1-choosing 1-match 2-ballotage
    6-podium`,
  ],
  phones: [() => Dating.steps(NAMES.slice(0, 6), { variant: { way: "Phones" } }), "1-code 1-rival-1-cards"],
};

async function expectLaidOut(room, name) {
  expect.soft(await layoutFaultsOf(room, name), name).toEqual([]);
}

for (const locale of [...LANGUAGES.filter((lang) => lang !== "fr"), PSEUDO]) {
  test.describe(locale, () => {
    test.use({ locale, withPseudo: locale === PSEUDO });

    test("each screen of a game is in view and well laid out", async ({ room }) => {
      const check = async (name) => {
        await expectInView(room, `${locale}-${name}`);
        await expectLaidOut(room, `languages-${name}`);
      };
      for (const [game, [play, names]] of Object.entries(GAMES)) {
        const steps = play();
        for (const name of names.split(/\s+/)) {
          await room.load(stepNamed(name, steps));
          await room.page.getByText(room.text("picture_on_its_way")).waitFor({ state: "hidden" });
          expect(room.lang).toBe(locale);
          const opener = room.button("i_am").or(room.button("show_without_holding"));
          if (await opener.isVisible()) await room.press(opener);
          await check(`${game}-${name}`);
        }
      }
    });

    test("the pages, the picker, the menu and a phone are well laid out", async ({ room }) => {
      for (const page of ["", "settings", "cards"]) {
        await room.open(`#/${page}`);
        await expectLaidOut(room, `languages-page-${page || "home"}`);
      }
      await Dating.at(room, "1-code", NAMES.slice(0, 4), { variant: { way: "Phones" } });
      const [link, phone] = [await scan(room), await Phone.beside(room)];
      for (const key of ["language_is", "menu"]) {
        await room.tap(key);
        await expectLaidOut(room, `languages-${key}`);
        await room.tap("close");
      }
      await phone.follow(link);
      await phone.pick([NAMES[1]]);
      await phone.mark([1, 3, 4]);
      await expectLaidOut(phone, "languages-phone");
    });
  });
}
