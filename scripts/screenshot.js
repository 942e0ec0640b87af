// Takes a picture of one screen of the site in dist/, and prints its console errors.
//
//   node scripts/screenshot.js FILE.png '#/palpite' [--size 360x640] [--dark] [--type 'termo\n'] [--click NAME]...

import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.js";
import { Site } from "../tests/browser/support/server.js";

const { values, positionals, tokens } = parseArgs({
  allowPositionals: true,
  tokens: true,
  options: {
    size: { type: "string", default: "360x640" },
    dark: { type: "boolean" },
    type: { type: "string", multiple: true },
    click: { type: "string", multiple: true },
  },
});
const [path, address = ""] = positionals;
const [width, height] = values.size.split("x").map(Number);
const isPhone = Math.min(width, height) < 500;

const site = await new Site().start();
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({
    viewport: { width, height },
    isMobile: isPhone,
    hasTouch: isPhone,
    locale: "pt-BR",
    colorScheme: values.dark ? "dark" : "light",
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  page.on("console", (message) => message.type() === "error" && console.error(message.text()));
  page.on("pageerror", (error) => console.error(error));
  await page.goto(site.url + address, { waitUntil: "networkidle" });
  await page.waitForSelector("#app:not([aria-busy]), .problem");
  for (const token of tokens) {
    if (token.kind !== "option" || !token.value || token.name === "size") continue;
    const { name, value } = token;
    const named = (/** @type {"button" | "link"} */ role) => page.getByRole(role, { name: value });
    if (name === "type") await page.keyboard.type(value.replaceAll("\\n", "\n"));
    else await named("button").or(named("link")).first().click();
    // Long enough for a reply to be drawn, and for new controls to take a tap.
    await page.waitForTimeout(600);
  }
  await page.screenshot({ path });
} finally {
  await browser.close();
  site.stop();
}
