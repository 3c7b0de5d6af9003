import { readFileSync } from "node:fs";

/** A real link that an earlier release handed out. */
const LINK = readFileSync("tests/fixtures/v2/hand-link.txt", "utf8").trim();

/** Opens that link, takes its first hand, and waits until the page has fetched all that it wants. */
export async function showHand(page, site) {
  await page.goto(site.url + LINK.slice(LINK.indexOf("#")));
  await page.locator(".tile").first().click();
  await page.locator(".trait").first().waitFor();
  await page.evaluate(() => document.fonts.ready);
  await page.waitForLoadState("networkidle");
}
