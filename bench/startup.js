// How long a first visit to today's Palpite takes on the slow phone, beside a page with one button.

import { benchmark, quantile } from "./support/phone.js";

const RUNS = 7;
const ONE_BUTTON = `<!doctype html><meta name="viewport" content="width=device-width"><button>Play</button>`;

/**
 * Runs in the page. It types a guess as soon as there is a board, and notes when each stage has been painted.
 * @param {Record<string, string>} stages a selector for each
 */
function watchStages(stages) {
  const pending = new Map(Object.entries(stages));
  let hasTyped = false;
  new MutationObserver(() => {
    if (!hasTyped && document.querySelector(".keyboard")) {
      hasTyped = true;
      setTimeout(() => {
        for (const key of [..."aulas", "Enter"]) {
          document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        }
      });
    }
    for (const [stage, selector] of pending) {
      if (!document.querySelector(selector)) continue;
      pending.delete(stage);
      requestAnimationFrame(() => setTimeout(() => performance.mark(stage)));
    }
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} address
 * @param {Record<string, string>} stages
 */
async function timeStages(page, address, stages) {
  await page.addInitScript(watchStages, stages);
  await page.goto(address);
  const names = Object.keys(stages);
  const haveCome = (/** @type {string[]} */ all) => all.every((name) => performance.getEntriesByName(name).length > 0);
  await page.waitForFunction(haveCome, names, { polling: 200 });
  return page.evaluate((all) => all.map((name) => ({ name, ms: performance.getEntriesByName(name)[0].startTime })), names);
}

const APP = "#app:not([aria-busy]) .keyboard";

await benchmark(async (onPhone, site) => {
  site.intercept(/^button$/, () => ({ status: 200, headers: { "Content-Type": "text/html" }, body: Buffer.from(ONE_BUTTON) }));

  /** @type {Record<string, number[]>} */
  const times = {};
  const note = (/** @type {{ name: string, ms: number }[]} */ stages) => {
    for (const { name, ms } of stages) (times[name] ??= []).push(ms);
  };
  let bytes = 0;
  for (let run = 0; run < RUNS; run++) {
    note(await onPhone((page) => timeStages(page, "button", { "a page with one button": "button" })));
    await onPhone(async (page) => {
      note(
        await timeStages(page, "./#/palpite", {
          "the board shows a typed letter": ".tile[data-look=typed]",
          "the app has taken over": APP,
          "the first guess has its clue": ".guess[data-motion]",
        }),
      );
      bytes = await page.evaluate(() =>
        /** @type {PerformanceResourceTiming[]} */ (performance.getEntries())
          .filter(({ entryType, name }) => entryType === "navigation" || /\/app(\.js|_bg\.wasm)$/.test(name))
          .reduce((sum, entry) => sum + entry.encodedBodySize, 0),
      );
      await page.evaluate(() => navigator.serviceWorker.ready);
      await page.goto("about:blank");
      note(await timeStages(page, "./#/palpite", { "a later visit: the app has taken over": APP }));
    });
  }

  const button = quantile(times["a page with one button"], 0.5);
  console.log(`The page and the app are ${(bytes / 1000).toFixed(1)} kB gzipped. Milliseconds, over ${RUNS} runs:`);
  const row = (/** @type {number[]} */ values) => {
    const [least, median, most] = [0, 0.5, 1].map((fraction) => Math.round(quantile(values, fraction)));
    return { median, least, most, "× button": Number((median / button).toFixed(1)) };
  };
  console.table(Object.fromEntries(Object.entries(times).map(([name, values]) => [name, row(values)])));
});
