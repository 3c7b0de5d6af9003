// On a tablet, either way up, all that the next decision needs is in view and under no bar.
// A smaller screen may scroll, if it shows that it does and keeps the main button in view.
// SCREENSHOTS names a folder for a picture of each screen.
import { expect } from "@playwright/test";
import { audit, auditScreen } from "./audit.js";

const TABLET = { landscape: [1180, 820], portrait: [820, 1180] };

/** Runs in the page: whatever is cut off, covered, or too big for its tile. */
export function outOfView() {
  const needed =
    "#app :is(button, h1, .holder, .tile, .date, .testimony, .question-words, .role-text, .lead, .guide, [role=timer], .figure .name, .trait, .qr, .epilogue, .step)";
  const front = document.querySelector("dialog[open]") ?? document;
  const isHidden = (element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const cover = [top + 2, bottom - 2].map((y) => document.elementFromPoint((left + right) / 2, y));
    const bar = element.closest(".actions, header");
    const isClipped = element.closest(".people") && !cover.every((found) => found?.closest(".people"));
    return isClipped || cover.some((found) => !found || found.closest(".actions, header") !== bar);
  };
  const spills = (plate) => plate.offsetHeight > plate.closest(".tile, .chip").offsetHeight;
  const isCut = (words) => words.scrollWidth > words.clientWidth + 1;
  const isIllegible = (words) =>
    words.offsetHeight > words.parentElement.offsetHeight + 4 ||
    parseFloat(getComputedStyle(words).fontSize) < 11;
  const faults = [
    ...[...front.querySelectorAll(needed)].filter(
      (element) => element.checkVisibility() && isHidden(element)
    ),
    ...[...document.querySelectorAll(".nameplate, .chip .name")].filter(spills),
    ...[...document.querySelectorAll(".tile .note, .date-name, .listed-name")].filter(isCut),
    ...[...document.querySelectorAll(".trait-words")].filter(isIllegible),
  ].map((element) => element.textContent || element.value);
  const { scrollHeight, clientHeight } = document.documentElement;
  return scrollHeight > clientHeight ? [`scrolls by ${scrollHeight - clientHeight}`, ...faults] : faults;
}

export async function bothWaysUp(room, look) {
  for (const [way, [width, height]] of Object.entries(TABLET)) {
    await room.page.setViewportSize({ width, height });
    await look(way);
  }
}

export async function expectInView(room, name) {
  await room.page.evaluate(() => document.fonts.ready);
  await bothWaysUp(room, async (way) => {
    expect.soft(await room.page.evaluate(outOfView), `${name}, ${way}`).toEqual([]);
    if (process.env.SCREENSHOTS)
      await room.page.screenshot({ path: `${process.env.SCREENSHOTS}/in-view/${name}-${way}.png` });
  });
}

/**
 * Opens each saved step in turn, and any cover on it. With `isAudited`, the first step that shows each
 * screen is audited too. `after` is called at each step.
 */
export async function checkSteps(room, game, steps, { isAudited, after }) {
  const [lang, audited] = [room.lang, new Set()];
  for (const step of steps) {
    const isNew = isAudited && !audited.has(step.screen);
    const check = async (name) => {
      await room.changeLanguageInPlace(lang);
      await expectInView(room, name);
      if (!isNew) return;
      // The language cannot change under a dialog.
      const hasDialog = await room.button("close").isVisible();
      await (hasDialog ? audit(room, name) : auditScreen(room, name));
    };
    await room.load(step);
    await room.page.getByText(room.text("picture_on_its_way")).waitFor({ state: "hidden" });
    await room.expectNoSecret();
    if (await room.button("i_am").isVisible()) {
      await check(`${game}-${step.name}-cover`);
      await room.tap("i_am");
    }
    await check(`${game}-${step.name}`);
    audited.add(step.screen);
    await after(step);
  }
}

/**
 * Runs in the page: what keeps a screen from being played, at a size where it may scroll.
 * Each fault begins with its kind.
 */
export function unplayable({ mayScrollToCard = false } = {}) {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const front = dialog ?? document.documentElement;
  const shown = (selector) =>
    [...front.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const isUncovered = (element, y) => {
    const { left, right } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint((left + right) / 2, y));
  };
  const isInView = (element) => {
    const { top, bottom } = element.getBoundingClientRect();
    // The night's tap lies under the bars, by design.
    const ys = element.matches(".cut") ? [(top + bottom) / 2] : [top + 2, bottom - 2];
    return ys.every((y) => isUncovered(element, y));
  };
  const isSmall = (control) => Math.min(control.offsetWidth, control.offsetHeight) < 48;
  const isCut = (words) =>
    words.scrollWidth > words.clientWidth + 1 ||
    words.offsetHeight > (words.closest(".tile, .chip, .trait-box")?.offsetHeight ?? Infinity) + 1;
  const named = (kind) => (element) => `${kind}: ${element.textContent}`;
  const isSquashed = (portrait) => portrait.offsetWidth < 20;
  const faults = [
    ...shown(".face > .portrait")
      .filter(isSquashed)
      .map(() => "no portrait"),
    ...shown(`.primary, .cut${mayScrollToCard ? "" : ", .hold-pad"}`)
      .filter((button) => !isInView(button))
      .map(named("out of view")),
    ...shown("button, a.button").filter(isSmall).map(named("too small")),
    ...shown(".nameplate, .chip-name, .tile .note, .date-name, .trait-words, .button")
      .filter(isCut)
      .map(named("cut short")),
  ];
  if (front.scrollWidth > front.clientWidth) faults.push("scrolls sideways");

  const hasCue = (element) =>
    ["::before", "::after"].some((part) => getComputedStyle(element, part).backgroundImage.includes("conic"));
  const below = front.scrollHeight - front.scrollTop - front.clientHeight;
  if (below > 12 && ![front, ...shown("main"), ...front.querySelectorAll(".actions")].some(hasCue))
    faults.push("no cue");

  const top = shown("header, .dialog-head").at(-1)?.getBoundingClientRect().bottom ?? 0;
  const foot = shown(".actions").find((bar) => getComputedStyle(bar).position === "sticky");
  const bottom = Math.min(foot?.getBoundingClientRect().top ?? Infinity, innerHeight);
  if (below > 12 && bottom - top < 0.4 * innerHeight) faults.push("crowded out by the bars");
  return faults;
}
