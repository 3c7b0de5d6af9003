// Checks a screen's layout at three sizes and with large text, and runs axe on it.
// SCREENSHOTS names a folder for a picture at each size.
import { expect } from "@playwright/test";
import axe from "axe-core";
import { PSEUDO } from "./pseudo-language.js";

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
    (element) => !element.closest(".actions, .dialog-head, .hold-face")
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

/** Runs in the page. */
function scrollsSidewaysWithLargeText() {
  const root = document.documentElement;
  root.style.fontSize = "200%";
  const scrolls = root.scrollWidth > root.clientWidth;
  root.style.fontSize = "";
  return scrolls;
}

async function axeFaults(page) {
  if (!(await page.evaluate(() => window.axe?.version))) await page.evaluate(axe.source);
  return page.evaluate(async (runOnly) => {
    const { violations } = await window.axe.run({ runOnly, resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  }, WCAG);
}

/** What is wrong with the screen's layout, at each size. */
export async function layoutFaultsOf({ page, lang }, name) {
  const faults = [];
  await page.evaluate(() => document.fonts.ready);
  for (const [size, [width, height]] of Object.entries(SIZES)) {
    await page.setViewportSize({ width, height });
    faults.push(...(await page.evaluate(layoutFaults)).map((fault) => `${size}: ${fault}`));
    const folder = process.env.SCREENSHOTS;
    if (folder) await page.screenshot({ path: `${folder}/${lang}/${size}/${name}.png` });
  }
  if (await page.evaluate(scrollsSidewaysWithLargeText)) faults.push("scrolls sideways at 200% text");
  return faults;
}

/** All that is wrong with the screen as it stands. */
export const faultsOf = async (room, name) => [
  ...(await layoutFaultsOf(room, name)),
  ...(await axeFaults(room.page)),
];

export async function audit(room, name) {
  expect.soft(await faultsOf(room, name), `${name}, ${room.lang}`).toEqual([]);
}

/** Runs `look` in French and in the pseudo-language, beginning with the current one. languages.spec.js has the rest. */
export async function inLongLanguages(room, look) {
  for (const lang of room.lang === PSEUDO ? [PSEUDO, "fr"] : ["fr", PSEUDO]) {
    await room.changeLanguageInPlace(lang);
    await look();
  }
}

export const auditScreen = (room, name) => inLongLanguages(room, () => audit(room, name));

/** The keys open the dialog. The language cannot change under one, so it is opened for each. */
export const auditDialog = (room, name, ...keys) =>
  inLongLanguages(room, async () => {
    await room.tap(...keys);
    await audit(room, name);
    while (await room.button("close").isVisible()) await room.tap("close");
  });
