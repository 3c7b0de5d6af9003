// On a tablet, either way up, all that the next decision needs is in view and under no bar.
// SCREENSHOTS names a folder for a picture of each screen.
import { expect } from "@playwright/test";

const TABLET = { landscape: [1180, 820], portrait: [820, 1180] };

/** Runs in the page: whatever is cut off, covered, or too big for its tile. */
export function outOfView() {
  const needed =
    "#app :is(button, h1, .holder, .tile, .date, .testimony, .lead, .guide, [role=timer], .figure .name, .trait, .qr, .epilogue, .step)";
  const front = document.querySelector("dialog[open]") ?? document;
  const isHidden = (element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const cover = [top + 2, bottom - 2].map((y) => document.elementFromPoint((left + right) / 2, y));
    const bar = element.closest(".actions, header");
    const isClipped = element.closest(".people") && !cover.every((found) => found?.closest(".people"));
    return isClipped || cover.some((found) => !found || found.closest(".actions, header") !== bar);
  };
  const spills = (plate) => plate.offsetHeight > plate.closest(".tile, .chip").offsetHeight;
  const isIllegible = (words) =>
    words.offsetHeight > words.parentElement.offsetHeight + 4 ||
    parseFloat(getComputedStyle(words).fontSize) < 11;
  const faults = [
    ...[...front.querySelectorAll(needed)].filter(
      (element) => element.checkVisibility() && isHidden(element)
    ),
    ...[...document.querySelectorAll(".nameplate, .chip .name")].filter(spills),
    ...[...document.querySelectorAll(".trait-words")].filter(isIllegible),
  ].map((element) => element.textContent);
  const { scrollHeight, clientHeight } = document.documentElement;
  return scrollHeight > clientHeight ? [`scrolls by ${scrollHeight - clientHeight}`, ...faults] : faults;
}

export async function bothWaysUp(room, look) {
  for (const [way, [width, height]] of Object.entries(TABLET)) {
    await room.page.setViewportSize({ width, height });
    await look(way);
  }
}

/** Checks each screen once for each value of `turn`, except 0. */
export function inspect(room, game) {
  const state = { seen: new Set(), turn: 1 };
  room.onScreen = async (screen) => {
    const name = `${state.turn}-${screen}`;
    if (!state.turn || state.seen.has(name) || /choose-butler|narration|dating-options|scanned/.test(name))
      return;
    state.seen.add(name);
    await room.page.evaluate(() => document.fonts.ready);
    await bothWaysUp(room, async (way) => {
      expect.soft(await room.page.evaluate(outOfView), `${name}, ${way}`).toEqual([]);
      if (process.env.SCREENSHOTS)
        await room.page.screenshot({ path: `${process.env.SCREENSHOTS}/in-view/${game}-${name}-${way}.png` });
    });
  };
  return state;
}
