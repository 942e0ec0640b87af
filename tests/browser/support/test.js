// The `test` that every browser test imports. Each test gets a host of its own for the build in dist/, and fails
// on any console error, uncaught exception or request to another origin, in any tab.
//
//   test("…", async ({ page, site, expectErrors }) => {
//     expectErrors(NETWORK_ERROR);
//     const restore = site.fail(/pt-5\./); // or site.delay(…), or site.online = false
//     await open(page, "#/palpite");
//   });

import { test as base, expect } from "@playwright/test";
import { DIST, Site } from "./server.js";

export { expect };

/** What the browser itself logs when a download fails. */
export const NETWORK_ERROR = /Failed to load resource|Failed to fetch|fetching the script|NetworkError|The host answered|aborted|has stalled|network error/;

/** Resolves once the wasm has replaced the static first screen. */
export async function appStarted(page) {
  await page.locator("#app:not([aria-busy]) > main").waitFor({ state: "attached" });
}

/** Opens an address such as `#/palpite` or `?lang=en#/duelo`, and waits for the app. */
export async function open(page, address = "") {
  await page.goto(`./${address}`);
  await appStarted(page);
}

export const test = base.extend({
  /** The folder of the host that holds the site: `test.use({ basePath: "/games/" })`. */
  basePath: ["/", { option: true }],

  site: async ({ basePath }, use) => {
    const site = await new Site(DIST, basePath).start();
    await use(site);
    site.stop();
  },

  baseURL: ({ site }, use) => use(site.url),

  /** Call it with a pattern to allow the console errors that a test provokes. */
  expectErrors: [
    async ({ context }, use) => {
      const allowed = [];
      const errors = [];
      const foreign = [];
      const origins = new Set();
      context.on("console", (message) => {
        if (message.type() === "error") errors.push(`${message.text()} ${message.location().url}`);
      });
      context.on("weberror", (error) => errors.push(String(error.error())));
      context.on("request", (request) => {
        const { origin, protocol } = new URL(request.url());
        // The first page opened names the origin, as some tests bring their own host.
        if (origins.size === 0 && request.isNavigationRequest()) origins.add(origin);
        if (protocol !== "data:" && !origins.has(origin)) foreign.push(request.url());
      });

      await use((pattern) => allowed.push(pattern));

      const unexpected = errors.filter((error) => !allowed.some((pattern) => pattern.test(error)));
      expect(unexpected, "console errors").toEqual([]);
      expect(foreign, "requests to another origin").toEqual([]);
    },
    { auto: true },
  ],
});
