// Finds the browser. Run as a script, it prints the path or fails.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";

/** @param {string[]} names */
export function findProgram(...names) {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

// The headless shell is the same engine without the browser's own windows, which double a test's time and blur a benchmark's.
const executablePath =
  process.env.CHROMIUM ??
  findProgram("chromium-headless-shell", "google-chrome", "chromium") ??
  [chromium.executablePath(), "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"].find(existsSync);

export const launchOptions = {
  executablePath,
  // `home.test` is this machine under a name that browsers don't trust, like a server on a home network.
  args: ["--disable-gpu", "--disable-quic", "--no-proxy-server", "--host-resolver-rules=MAP home.test 127.0.0.1"],
};

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  if (executablePath) console.log(executablePath);
  else process.exitCode = 1;
}
