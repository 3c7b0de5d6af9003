import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browser/support/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  timeout: 600_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    launchOptions,
    actionTimeout: 20_000,
    locale: "en-GB",
    viewport: { width: 820, height: 1180 },
    // Making an offline copy slows every test, so only those that are about it ask for one.
    serviceWorkers: "block",
  },
});
