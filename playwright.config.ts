import { defineConfig } from "@playwright/test";
import { installed } from "./test/browser/installed.ts";

const executablePath = installed("CLEW_CHROMIUM", ["chromium", "chromium-browser", "google-chrome", "chrome.exe"]);

export default defineConfig({
  testDir: "test/browser",
  testMatch: "*.spec.ts",
  globalSetup: "./test/build-first.ts",
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Generous, since they only bound a failure: every test waits on conditions.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: { launchOptions: { executablePath }, viewport: { width: 1200, height: 800 } },
});
