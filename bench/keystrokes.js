// How long a keystroke takes to be painted on the slow phone, on every screen that takes letters.
// The browser's Event Timing measures it, from the key to the frame on screen, in steps of 8 ms and from 16 ms up.

import { benchmark, quantile } from "./support/phone.js";

/** @typedef {import("@playwright/test").Page} Page */

const FLOOR = 16;
const PAUSE = 150;
const ROUNDS = 3;

/** @type {(page: Page, label: string) => Promise<void>} */
const focus = (page, label) => page.getByLabel(label, { exact: true }).focus();

/** @param {Page} page */
async function rackLetters(page) {
  const tiles = page.getByRole("group", { name: "Suas peças" }).getByRole("button");
  await tiles.first().waitFor();
  return (await tiles.allTextContents()).join("").replace(/[^A-Z]/g, "").slice(0, 5).toLowerCase();
}

/** @type {(page: Page, words: string[]) => Promise<void>} */
async function guess(page, words) {
  for (const [row, word] of words.entries()) {
    await page.keyboard.type(`${word}\n`);
    await page.getByRole("group", { name: `Palpite ${row + 2}` }).first().waitFor();
  }
}

const PLURALS = ["aulas", "dedos", "bolos", "mesas", "fitas", "ruins", "pneus", "vezes"];

/** @type {[string, string, (page: Page) => Promise<string | void>][]} Each gets ready, and may choose the letters. */
const SCREENS = [
  ["Palpite, last row", "palpite", (page) => guess(page, PLURALS.slice(0, 5))],
  ["Four boards, last row", "palpite/quadra", (page) => guess(page, PLURALS)],
  ["A friend's secret", "palpite/amigo", (page) => focus(page, "Palavra secreta")],
  ["Help with a game", "palpite/ajuda", (page) => focus(page, "Palpite 1")],
  ["Today's rack", "monta", rackLetters],
  ["Best word", "monta/resolver", (page) => focus(page, "Letras disponíveis")],
  ["Quick duel", "duelo", (page) => focus(page, "Jogador 1")],
  ["A match", "duelo/partida", (page) => page.getByRole("button", { name: "Começar" }).click().then(() => rackLetters(page))],
  ["The board game", "mosaico", (page) => page.getByRole("button", { name: "Começar" }).click().then(() => rackLetters(page))],
  ["Best move, on the board", "mosaico/resolver", (page) => page.getByRole("gridcell", { name: /^H8,/ }).tap()],
  ["Best move, on the rack", "mosaico/resolver", (page) => page.getByRole("button", { name: /^Suas peças/ }).tap()],
  ["A name at the table", "turma", (page) => focus(page, "Seu nome")],
];

/**
 * Types and erases `letters`, and returns each keystroke's time.
 * @param {Page} page
 * @param {string} letters
 */
async function timeKeystrokes(page, letters) {
  const slowest = await page.evaluateHandle((durationThreshold) => {
    /** @type {Record<number, number>} */
    const byKeystroke = {};
    const options = { type: "event", durationThreshold };
    new PerformanceObserver((list) => {
      for (const { interactionId: id, duration } of /** @type {PerformanceEventTiming[]} */ (list.getEntries())) {
        if (id) byKeystroke[id] = Math.max(byKeystroke[id] ?? 0, duration);
      }
    }).observe(options);
    return byKeystroke;
  }, FLOOR);

  const keys = Array(ROUNDS).fill([...letters, ...Array(letters.length).fill("Backspace")]).flat();
  for (const key of keys) {
    await page.keyboard.press(key);
    await page.waitForTimeout(PAUSE);
  }
  const reported = Object.values(await slowest.jsonValue());
  return keys.map((_, index) => reported[index] ?? FLOOR);
}

await benchmark(async (onPhone) => {
  /** @type {Record<string, object>} */
  const table = {};
  for (const [name, route, getReady] of SCREENS) {
    const times = await onPhone(async (page) => {
      await page.goto(`./#/${route}`);
      await page.waitForSelector("#app:not([aria-busy]) > main");
      const letters = (await getReady(page)) ?? "quero";
      // The last clue turns over, and the offline copy is made.
      await page.waitForTimeout(2000);
      return timeKeystrokes(page, letters);
    });
    table[name] = { median: quantile(times, 0.5), "9 in 10": quantile(times, 0.9), worst: quantile(times, 1) };
  }
  console.log("Milliseconds from a keystroke to its paint:");
  console.table(table);
});
