// How long today's Palpite takes to open on the slow phone, beside a page with one button.
// STARTUP_PEER may name a folder with a build of Wordle+ (GitHub MikhaD/wordle), to time it in the same run.

import { Site } from "../tests/browser/support/server.js";
import { benchmark, quantile } from "./support/phone.js";

const RUNS = 7;
const ONE_BUTTON = `<!doctype html><meta name="viewport" content="width=device-width"><button>Play</button>`;

/**
 * What to tap first, what to type, and a selector for each stage.
 * @typedef {{ tap?: string, keys?: string[], stages: Record<string, string> }} Script
 */

const CLUE = ".guess :is([data-look=absent], [data-look=elsewhere], [data-look=placed])";
/** @type {Script} */
const FIRST_VISIT = {
  keys: [..."aulas", "Enter"],
  stages: {
    "the board shows a typed letter": ".tile[data-look=typed]",
    "the app has taken over": "#app:not([aria-busy]) .keyboard",
    "the first guess has its clue": CLUE,
  },
};
/** @type {Script} Its help must be closed before it takes a letter. */
const PEER = {
  tap: ".overlay.visible",
  keys: [..."jumps", "Enter"],
  stages: { "the peer shows a typed letter": ".board .tile.value", "the peer's first clue": ".board-row.complete" },
};

/**
 * Runs in the page. It types as soon as there is a keyboard, and notes when each stage has been painted.
 * @param {Script} script
 */
function watchStages({ tap, keys = [], stages }) {
  const pending = new Map(Object.entries(stages));
  const type = async () => {
    if (tap) /** @type {HTMLElement | null} */ (document.querySelector(tap))?.click();
    for (const key of keys.splice(0)) {
      // A framework redraws between two events.
      await null;
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }
  };
  new MutationObserver(() => {
    if (keys.length > 0 && document.querySelector(".keyboard")) setTimeout(type);
    for (const [stage, selector] of pending) {
      if (!document.querySelector(selector)) continue;
      pending.delete(stage);
      requestAnimationFrame(() => setTimeout(() => performance.mark(stage)));
    }
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

/** @type {Record<string, number[]>} */
const times = {};

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} address
 * @param {Script} script
 */
async function timeStages(page, address, script) {
  const watching = await page.addInitScript(watchStages, script);
  await page.goto(address);
  const names = Object.keys(script.stages);
  const haveCome = (/** @type {string[]} */ all) => all.every((name) => performance.getEntriesByName(name).length > 0);
  await page.waitForFunction(haveCome, names, { polling: 200 });
  for (const name of names) {
    (times[name] ??= []).push(await page.evaluate((name) => performance.getEntriesByName(name)[0].startTime, name));
  }
  await watching.dispose();
}

const peer = process.env.STARTUP_PEER ? await new Site(process.env.STARTUP_PEER).start() : undefined;

await benchmark(async (onPhone, site) => {
  site.intercept(/^button$/, () => ({ status: 200, headers: { "Content-Type": "text/html" }, body: Buffer.from(ONE_BUTTON) }));
  for (let run = 0; run < RUNS; run++) {
    await onPhone((page) => timeStages(page, "button", { stages: { "a page with one button": "button" } }));
    if (peer) await onPhone((page) => timeStages(page, peer.url, PEER));
    await onPhone(async (page) => {
      await timeStages(page, "./#/palpite", FIRST_VISIT);
      // The offline copy is made.
      await page.evaluate(() => navigator.serviceWorker.ready);
      await page.waitForTimeout(2000);
      await page.goto("about:blank");
      await timeStages(page, "./#/palpite", { stages: { "a later visit shows the game in progress": CLUE } });
    });
  }
}).finally(() => peer?.stop());

const median = (/** @type {string} */ name) => quantile(times[name], 0.5);
const row = (/** @type {number[]} */ values) => {
  const [least, middle, most] = [0, 0.5, 1].map((fraction) => Math.round(quantile(values, fraction)));
  return { median: middle, least, most, "× button": Number((middle / median("a page with one button")).toFixed(1)) };
};
console.log(`Milliseconds, over ${RUNS} runs:`);
console.table(Object.fromEntries(Object.entries(times).map(([name, values]) => [name, row(values)])));
if (peer) {
  const ratio = median("the first guess has its clue") / median("the peer's first clue");
  console.log(`The first clue takes ${ratio.toFixed(2)} of the peer's time.`);
}
