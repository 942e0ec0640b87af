// The coach in Chromium: a review on the slow phone, and its memory.

import { readFile } from "node:fs/promises";
import { CPU_SLOWDOWN, benchmark, quantile, slowDown } from "./support/phone.js";

/** @typedef {import("./support/phone.js").Page} Page */
/** @typedef {{ opened: number, shown: number[], tasks: number[] }} Timeline */

const GAMES = 12;
const ID = "palpite-free:LANGUAGE:1700000000000";

const read = (/** @type {string} */ path) => readFile(new URL(`../${path}`, import.meta.url), "utf8");
const verdict = (/** @type {boolean} */ holds) => (holds ? "holds" : "MISSED");

/** @param {Page} page */
async function openHome(page) {
  await page.goto("./");
  await page.waitForFunction(() => performance.getEntriesByName("app-started").length > 0);
}

/**
 * Games of six scattered familiar words, which leave the coach more to do than a person's.
 * @param {string} language
 * @param {number} length
 */
async function games(language, length) {
  const lines = (await read(`data/coach/${language}-coach-${length}.txt`)).split("\n");
  const [answers, familiar] = lines.map((line) => line.split(" ").slice(1));
  const pick = (/** @type {string[]} */ words, /** @type {number} */ index) => words[(index * 7919) % words.length];
  return Array.from({ length: GAMES }, (_, game) => {
    const guesses = Array.from({ length: 6 }, (_, row) => pick(familiar, 1 + game * 6 + row));
    return `1|${pick(answers, 1 + game)}|counted normal|${guesses.join(" ")}|1700000000|1700000100|a`;
  });
}

/**
 * Opens the review of a saved game from the home screen, with a new worker, and notes when things happen.
 * @param {Page} page
 * @param {string} language
 * @param {string} record
 * @returns {Promise<Timeline>}
 */
async function review(page, language, record) {
  await page.evaluate(() => (location.hash = "#/"));
  await page.locator(".review").waitFor({ state: "detached" });
  // Home is drawn, and the last worker is gone.
  await page.waitForTimeout(500);
  return page.evaluate(
    async ([id, record]) => {
      localStorage.setItem(`pecinhas:g:${id}`, record);
      /** @type {Timeline} */
      const timeline = { opened: performance.now(), shown: [], tasks: [] };
      const tasks = new PerformanceObserver((list) => timeline.tasks.push(...list.getEntries().map((task) => task.duration)));
      tasks.observe({ type: "longtask" });
      let changed = () => {};
      const changes = new MutationObserver(() => changed());
      changes.observe(document.body, { subtree: true, childList: true });
      const nextChange = () => new Promise((resolve) => (changed = () => resolve(null)));
      location.hash = `#/palpite/revisao/${id}`;
      for (const selector of [".turn .scores", ".review [role=status]:not(:empty)"]) {
        // Not by frames: the wait for the next one is the same on any CPU, and must not be multiplied.
        while (!document.querySelector(selector)?.getBoundingClientRect()) await nextChange();
        timeline.shown.push(performance.now());
      }
      await new Promise((resolve) => setTimeout(resolve, 100));
      tasks.disconnect();
      changes.disconnect();
      return timeline;
    },
    [ID.replace("LANGUAGE", language), record],
  );
}

/**
 * Chromium's throttle doesn't slow workers, so it serves only to show the long tasks. The times are taken at
 * full speed, and multiplied.
 * @param {Page} page
 * @param {string} language
 */
async function reviews(page, language) {
  const records = await games(language, 5);
  await openHome(page);
  await review(page, language, records[0]);
  const tasks = [];
  for (const record of records) tasks.push(...(await review(page, language, record)).tasks);
  await slowDown(page, 1);
  const timelines = [];
  for (const record of records) timelines.push(await review(page, language, record));
  console.log(`Reviews of ${GAMES} five-letter games in ${language}, already downloaded, on a CPU ${CPU_SLOWDOWN} times slower`);
  for (const [index, name, target] of /** @type {const} */ ([[0, "first row", 300], [1, "all", 1500]])) {
    const times = timelines.map(({ opened, shown }) => Math.round(CPU_SLOWDOWN * (shown[index] - opened)));
    const [median, worst] = [quantile(times, 0.5), quantile(times, 1)];
    console.log(`  ${name}: median ${median} ms, worst ${worst} ms (about ${target}: ${verdict(median <= 1.1 * target)})`);
  }
  console.log(`  main-thread tasks over 50 ms: ${tasks.map(Math.round).join(", ") || "none"} (${verdict(tasks.length === 0)})`);
}

/**
 * The size of the worker's wasm memory, which never shrinks, in MB.
 * @param {Page} page
 */
async function workerMegabytes(page) {
  return Number(await page.workers().at(-1)?.evaluate("wasm_bindgen.initSync().memory.buffer.byteLength")) / 1e6;
}

/**
 * After reviews, and after the assistant's heaviest work: a row that rules out nothing, and the whole dictionary.
 * @param {Page} page
 * @param {string} language
 * @param {number} length
 */
async function memory(page, language, length) {
  const sizes = [];
  for (const record of (await games(language, length)).slice(0, 3)) {
    await review(page, language, record);
    sizes.push(await workerMegabytes(page));
  }
  const only = (/** @type {string} */ letter, digits = "") => letter.repeat(length) + digits.padEnd(length, "0");
  for (const rows of [only("q"), `${only("z", "2")}-${only("q", "002")}`, `${only("a")}-${only("e")}-${only("o")}-${only("i")}`]) {
    await page.evaluate(() => (location.hash = "#/"));
    await page.locator(".assistant, .review").waitFor({ state: "detached" });
    await page.evaluate((hash) => (location.hash = hash), `#/palpite/ajuda?palavras=${language}&linhas=${rows}`);
    await page.locator(".assistant .status strong:not(:empty)").waitFor();
    sizes.push(await workerMegabytes(page));
  }
  return Math.max(...sizes);
}

await benchmark(async (onPhone) => {
  for (const language of ["pt", "en"]) await onPhone((page) => reviews(page, language));
  await onPhone(async (page) => {
    await slowDown(page, 1);
    await openHome(page);
    for (const language of ["pt", "en"]) {
      const sizes = [];
      for (const length of [4, 5, 6, 7, 8]) sizes.push(await memory(page, language, length));
      const listed = sizes.map((size) => size.toFixed(0)).join(", ");
      console.log(`The worker's memory in ${language}, 4 to 8 letters: ${listed} MB (100: ${verdict(Math.max(...sizes) < 100)})`);
    }
  });
});
