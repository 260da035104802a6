module.exports = {
  workers: 1,
  reporter: "dot",
  timeout: 0,
  use: { launchOptions: { executablePath: "/usr/bin/chromium" } },
};
