// The static screen that the page shows until the app arrives.

import { appStarted, expect } from "./test.js";

/** Opens an address with the wasm held back, and returns a function that lets the app start. */
export async function openFirstScreen(page, site, address) {
  const release = site.delay(/app_bg\.wasm/);
  await page.goto(`./${address}`);
  await expect(page.getByRole("banner")).toBeVisible();
  return () => {
    release();
    return appStarted(page);
  };
}

/** Each element's place, words and destination. The caption names the day, which only the app knows. */
export function layout(page, part) {
  return page.locator(`${part}, ${part} :not(.caption, option)`).evaluateAll((elements) =>
    elements.map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const text = [...element.childNodes].map((node) => node.nodeValue ?? "").join("");
      const attributes = ["aria-label", "aria-current", "data-look", "href"].map((name) => element.getAttribute(name));
      return [element.localName, ...[x, y, width, height].map(Math.round), text, ...attributes].join(" ").trim();
    }),
  );
}
