// The slow phone on which the browser benchmarks run: 1.6 Mbit/s, a 150 ms round trip, and a CPU slowed 4 times.

import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/browser/support/chromium.js";
import { Site } from "../../tests/browser/support/server.js";

const NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
export const CPU_SLOWDOWN = 4;

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {<T>(visit: (page: Page) => Promise<T>) => Promise<T>} OnPhone runs `visit` with empty caches and storage */

/** @type {WeakMap<Page, import("@playwright/test").CDPSession>} */
const sessions = new WeakMap();

/**
 * Each page has one session, because every session sets its own rate again after a navigation.
 * @param {Page} page
 * @param {number} rate
 */
export async function slowDown(page, rate) {
  await sessions.get(page)?.send("Emulation.setCPUThrottlingRate", { rate });
}

/** @param {import("@playwright/test").BrowserContext} context */
export async function slowTab(context) {
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  sessions.set(page, devtools);
  await slowDown(page, CPU_SLOWDOWN);
  return page;
}

/**
 * Serves the release build and starts a browser, for the length of `measure`.
 * @param {(onPhone: OnPhone, site: Site) => Promise<void>} measure
 */
export async function benchmark(measure) {
  const site = await new Site().start();
  // What GitHub Pages sends.
  site.cacheControl = "max-age=600";
  const browser = await chromium.launch(launchOptions);

  /** @type {OnPhone} */
  const onPhone = async (visit) => {
    const screen = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
    const context = await browser.newContext({ ...screen, baseURL: site.url, locale: "pt-BR" });
    try {
      return await visit(await slowTab(context));
    } finally {
      await context.close();
    }
  };

  try {
    await measure(onPhone, site);
  } finally {
    await browser.close();
    site.stop();
  }
}

/**
 * @param {number[]} values
 * @param {number} fraction 0.5 for the median, 1 for the greatest
 */
export function quantile(values, fraction) {
  return [...values].sort((a, b) => a - b)[Math.round(fraction * (values.length - 1))];
}
