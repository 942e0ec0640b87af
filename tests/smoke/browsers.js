// The system's Firefox and WebKit, driven through WebDriver. Playwright drives only its own builds of them.

import { Builder } from "selenium-webdriver";
import { findProgram } from "../browser/support/chromium.js";
import { freePort, startServer } from "../browser/support/programs.js";

const BROWSERS = {
  Firefox: (port) => ({
    command: ["geckodriver", ["--port", String(port), "--websocket-port", "0"]],
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": { binary: findProgram("firefox", "firefox-esr"), args: ["-headless"] },
    },
  }),
  // WebKitGTK has no headless mode.
  WebKit: (port) => ({
    command: ["xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`]],
    capabilities: { browserName: "MiniBrowser" },
  }),
};

export const BROWSER_NAMES = Object.keys(BROWSERS);

/** Returns the browser's driver, and a function that closes it. */
export async function launch(name) {
  const port = await freePort();
  const { command, capabilities } = BROWSERS[name](port);
  const stopServer = await startServer(port, ...command);
  try {
    const driver = await new Builder().usingServer(`http://127.0.0.1:${port}`).withCapabilities(capabilities).build();
    return { driver, close: () => driver.quit().finally(stopServer) };
  } catch (error) {
    await stopServer();
    throw error;
  }
}
