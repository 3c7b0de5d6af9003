import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browser/support/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  globalSetup: "./tests/browser/support/pseudo-language.js",
  fullyParallel: true,
  // One more than there are cores, since some tests wait in real time.
  workers: 3,
  timeout: 600_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    launchOptions,
    actionTimeout: 20_000,
    locale: "en-GB",
    // Drawing animations slows every test, so one whole game of each kind asks for them.
    reducedMotion: "reduce",
    viewport: { width: 820, height: 1180 },
    // Making an offline copy slows every test, so only those that are about it ask for one.
    serviceWorkers: "block",
  },
});
