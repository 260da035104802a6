export default {
  testMatch: "*.spec.ts",
  fullyParallel: true,
  workers: 2,
  // The system's Chromium, so that Playwright need not download its own.
  use: { launchOptions: { executablePath: "/usr/bin/chromium" } },
};
