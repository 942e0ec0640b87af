// Whether ten years of daily games fit in storage, and what they cost on the slow phone, beside none.
// Both players have a full family table.

import assert from "node:assert/strict";
import { benchmark, quantile, slowTab } from "./support/phone.js";
import { DAYS, MODES, fullTable, noonOf, schedule, tenYears } from "./support/ten-years.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("@playwright/test").BrowserContext} Context */
/** @typedef {[string, string][]} Entries */

const RUNS = 5;
const REOPENINGS = 2;
const CHORES_MILLIS = 3000;
const TARGET = 1.2;
const TODAY = DAYS + 1;
const MISSES = ["aulas", "dedos", "bolos", "mesas", "fitas"];
const APP = "#app[data-drawn]";
/** Both players have played before, so that they get the same first screen and differ only in their games. */
const RETURNING = /** @type {Entries} */ ([["pecinhas:set:words", "pt"]]);

/**
 * Fills storage from a tab that is then closed, so that the next one has to load it.
 * @param {Context} context
 * @param {Entries} entries
 */
async function prepare(context, entries) {
  // Playwright's clock would replace the timers that do the measuring.
  await context.addInitScript((offset) => {
    const now = Date.now;
    Date.now = () => now() + offset;
  }, noonOf(TODAY) - Date.now());
  const tab = await context.newPage();
  await tab.goto("./manifest.json");
  await tab.evaluate((json) => {
    for (const [key, value] of JSON.parse(json)) localStorage.setItem(key, value);
  }, JSON.stringify(entries));
  await tab.close();
}

/**
 * The time from opening a screen until the app has painted `selector`. A letter is typed as soon as the app is there.
 * @param {Page} page
 * @param {string} route
 * @param {string} selector
 */
async function timeOpening(page, route, selector) {
  await page.addInitScript(([app, wanted]) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(`${app} > main`)) return;
      observer.disconnect();
      setTimeout(() => {
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "a", bubbles: true }));
        const markIfShown = () => document.querySelector(wanted) && performance.mark("shown");
        requestAnimationFrame(() => setTimeout(markIfShown));
      });
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true });
  }, [APP, selector]);
  await page.goto(`./#/${route}`);
  const shown = await page.waitForFunction(() => performance.getEntriesByName("shown")[0]?.startTime, null, { polling: 200 });
  return shown.jsonValue();
}

/**
 * The time from Enter until the guess's clue has been painted.
 * @param {Page} page
 * @param {string} word
 */
async function timeGuess(page, word) {
  await page.keyboard.press("Escape");
  await page.keyboard.type(word.normalize("NFD").replace(/\p{M}/gu, ""));
  await page.waitForTimeout(200);
  return page.evaluate(async () => {
    const revealed = () => document.querySelectorAll(".guess :is([data-look=absent], [data-look=elsewhere], [data-look=placed])").length;
    const [before, start] = [revealed(), performance.now()];
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    if (revealed() === before) throw new Error("The guess was not played");
    return performance.now() - start;
  });
}

/**
 * @param {Page} page
 * @param {Entries} entries
 * @param {(name: string, ms: number) => void} note
 */
async function visit(page, entries, note) {
  const context = page.context();
  /** @type {(name: string, route: string, selector: string) => Promise<void>} */
  const reopen = async (name, route, selector) => {
    await page.close();
    page = await slowTab(context);
    note(name, await timeOpening(page, route, selector));
  };
  await prepare(context, entries);
  note("opening to typing, cold", await timeOpening(page, "palpite", "[data-look=typed]"));
  // The words arrive, and the offline copy is made.
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.waitForTimeout(2000);
  for (const word of MISSES) note("a guess", await timeGuess(page, word));
  note("the winning guess", await timeGuess(page, schedule("pt-palpite")(TODAY)));

  await page.evaluate((key) => localStorage.removeItem(key), `pecinhas:g:palpite:pt:${TODAY}`);
  for (let count = 0; count < REOPENINGS; count++) await reopen("opening to typing, warm", "palpite", "[data-look=typed]");
  // The first visit counts the streaks and tidies the table, once it is drawn. Later ones find that noted.
  for (const visit of ["first", "later", "later", "later"]) {
    await reopen(`opening home, ${visit}`, "", ".home");
    if (visit === "first") await page.waitForTimeout(CHORES_MILLIS);
    await reopen(`opening the table, ${visit}`, "turma", ".standings");
    if (visit === "first") await page.waitForTimeout(CHORES_MILLIS);
  }
}

/**
 * Checks that the app reads every game, and prints how much of the browser's quota they take.
 * @param {Context} context
 * @param {Entries} entries
 */
async function checkFit(context, entries) {
  await prepare(context, entries);
  const page = await context.newPage();
  for (const mode of MODES) {
    await page.goto(`./?${mode}#/${mode.split("-")[0]}/estatisticas?jogo=${mode}`);
    await page.waitForSelector(`${APP} dd`);
    assert.equal(await page.getByRole("definition").first().textContent(), String(DAYS), `the games of ${mode}`);
  }
  const room = await page.evaluate(() => {
    let fitted = 0;
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("x", "x".repeat(fitted + size));
        fitted += size;
      } catch {
        // Too much: half of it may still fit.
      }
    }
    return fitted;
  });
  const used = entries.flat().join("").length;
  const share = Math.round((100 * used) / (used + room));
  const table = fullTable(TODAY).flat().join("").length;
  console.log(`Storage holds ${used} characters, ${table} of them the table's: ${share}% of the browser's quota.`);
}

await benchmark(async (onPhone) => {
  const newPlayer = [...RETURNING, ...fullTable(TODAY)];
  const histories = [newPlayer, [...newPlayer, ...tenYears()]];
  await onPhone((page) => checkFit(page.context(), histories[1]));

  /** @type {Record<string, number[][]>} */
  const times = {};
  for (let run = 0; run < RUNS; run++) {
    for (const [index, entries] of histories.entries()) {
      await onPhone((page) => visit(page, entries, (name, ms) => (times[name] ??= [[], []])[index].push(ms)));
    }
  }
  const row = (/** @type {number[][]} */ samples) => {
    const [empty, full] = samples.map((values) => quantile(values, 0.5));
    return { empty: Math.round(empty), "ten years": Math.round(full), ratio: Number((full / empty).toFixed(2)) };
  };
  console.log(`Median milliseconds, over ${RUNS} runs. The target is a ratio of ${TARGET}.`);
  console.table(Object.fromEntries(Object.entries(times).map(([name, samples]) => [name, row(samples)])));
});
