// The pages around the games: their layout and their accessibility.
import { audit, auditDialog, auditScreen, faultsOf } from "./support/audit.js";
import { Fatal } from "./support/fatal.js";
import { PSEUDO } from "./support/pseudo-language.js";
import { LONG_NAMES } from "./support/room.js";
import { expect, test } from "./support/test.js";

test.use({ withPseudo: true });

test("the audit notices a small button, an overlap and a picture with no description", async ({
  room,
  page,
}) => {
  await room.open("#/settings");
  await page.locator("#app main").evaluate((main) => {
    const [first, second] = main.querySelectorAll("button");
    Object.assign(first.style, { minHeight: 0, height: "20px" });
    Object.assign(second.style, { position: "absolute", inset: 0 });
    main.append(document.createElement("img"));
  });
  const faults = (await faultsOf(room, "broken-on-purpose")).join("\n");
  for (const kind of ["phone: too small", "phone: overlap", "image-alt"]) expect(faults).toContain(kind);
});

test("every page, new and after a game", async ({ room }) => {
  for (const page of ["", "fatal", "dating", "evening", "settings", "cards"]) {
    await room.open(`#/${page}`);
    await auditScreen(room, `page-${page || "home"}`);
  }
  await auditDialog(room, "page-write-card", "write_a_card");
  await Fatal.at(room, "2-ending", LONG_NAMES.slice(0, 5));
  await room.open("#/evening");
  await auditScreen(room, "page-evening-played");
});

for (const locale of ["fr-FR", PSEUDO]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("an import, a paste, and what is shown when something goes wrong", async ({ room, context }) => {
      await room.open("#/cards");
      await room.tap("import");
      await audit(room, "page-import");
      const cards =
        "Nos cartes\npile;texte;coquin;auteur\nfemmes;Je repasse mes chaussettes, puis mon chat.;non;Ana\n";
      await room.upload(
        "cards.csv",
        Buffer.from(`${cards}chats;Je ronronne.\nhommes;Je dors en chapeau.;oui;Bo`)
      );
      await room.button("add_these_cards").waitFor();
      await audit(room, "page-preview");
      await room.wait();
      await room.tap("add_these_cards");
      await audit(room, "page-imported");
      await room.tap("remove_several", "tick_all");
      await audit(room, "page-remove-cards");
      await room.tap("close");
      await room.open("#/fatal");
      const guests = LONG_NAMES.slice(3, 31).map((name) => `- ${name}`);
      await room.type(
        "names_label",
        ["Samedi soir :", "- Ana et Bo (+1)", "- Cy ❌", `- ${LONG_NAMES[0]}cy`, ...guests].join("\n")
      );
      await audit(room, "page-paste");
      await room.tap("add_people_other");
      await audit(room, "page-pasted");
      await room.store("game", "{");
      await room.open("#/");
      await room.reload();
      await audit(room, "page-damaged");
      const second = await context.newPage();
      await second.goto(room.site.url);
      await room.press(room.button("take_over", second));
      await room.button("take_over").waitFor();
      await audit(room, "page-other-tab");
      await room.page.evaluate(() => dispatchEvent(new Event("rendez-vous:panic")));
      await audit(room, "page-fault");
    });
  });
}
