// Playing Palpite in a test: a fixed date, the board read as a screen reader reads it, and saved games.
// Labels are the Portuguese ones. English words are reached with `?palavras=en`.

import { test as base, expect } from "./test.js";

export { appStarted, expect, NETWORK_ERROR, open } from "./test.js";

/** Noon on puzzle 10. Its words are PEDIR; ABATE, NASAL; and LESMA, LAZER, SAMBA, NOIVO. The next day's is FALAR. */
const NOON = "2026-12-10T12:00:00-03:00";
/** Words of the dictionary that are no secret of puzzles 1 to 12. */
export const MISSES = ["termo", "porta", "nuvem", "tigre", "selva", "carro", "sonho", "mundo", "verde"];

const PREFIX = "pecinhas:";
const BLANK_PAGE = `<link rel="icon" href="data:,">`;

export const test = base.extend({
  /** The date stands still at this time, while timers run. */
  now: [NOON, { option: true }],
  // Offline play has tests of its own, and filling its cache would take most of these tests' time.
  serviceWorkers: "block",
  contextOptions: { reducedMotion: "reduce" },

  context: async ({ context, now }, use) => {
    await context.clock.setFixedTime(new Date(now));
    await use(context);
  },

  /** Opens a page in a profile that shares nothing with `page`: `await otherDevice({ timezoneId, now })`. */
  otherDevice: async ({ browser, now: sameTime }, use) => {
    const [contexts, errors] = [[], []];
    await use(async ({ now = sameTime, ...options } = {}) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(String(error.error())));
      await context.clock.setFixedTime(new Date(now));
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors, "console errors on another device").toEqual([]);
  },
});

export const setTime = (page, time) => page.context().clock.setFixedTime(new Date(time));

const named = (role) => (scope, name) => scope.getByRole(role, { name, exact: true });
export const [button, link, group, radio, select] = ["button", "link", "group", "radio", "combobox"].map(named);

export const status = (page) => page.getByRole("status");
export const alert = (page) => page.getByRole("alert");
export const keyboard = (page) => group(page, "Teclado");
export const key = (page, letter) => keyboard(page).getByRole("button", { name: new RegExp(`^${letter}(,|$)`) });
export const board = (page, number) => group(page, number ? `Palavra ${number}` : "Tabuleiro");
export const row = (scope, number) => group(scope, `Palpite ${number}`);
export const cell = (scope, number) => scope.getByRole("button", { name: `Letra ${number}:` });

const labels = (buttons) => buttons.evaluateAll((all) => all.map((each) => each.ariaLabel));
// By attribute, because working out the role of every tile of four boards, again and again, is slow.
const revealed = (page) => page.locator('[aria-label="Tabuleiro"] [aria-label*=", "]');

/** Asserts a played row's letters and, if given, its clue in the form `_a_AR`. */
export async function expectRow(scope, number, word, clue) {
  const mark = (sign) => (sign === "_" ? "não tem" : /[a-z]/.test(sign) ? "em outro lugar" : "no lugar");
  const tile = (face, at) => (clue ? `${face}, ${mark(clue[at])}` : expect.stringMatching(`^${face}, `));
  await expect.poll(() => labels(row(scope, number).getByRole("button"))).toEqual([...word].map(tile));
}

/** Asserts the row being typed, as in `__ICE`. */
export async function expectDraft(scope, letters) {
  const cells = scope.getByRole("button", { name: /^Letra \d+:/ });
  const read = async () => (await labels(cells)).map((label) => label.split(": ")[1].replace("vazia", "_")).join("");
  await expect.poll(read).toBe(letters);
}

/** Types a word and presses Enter, whatever comes of it. */
export async function send(page, word) {
  await page.keyboard.type(`${word}\n`);
}

/** Plays each word, and waits for its clue. */
export async function play(page, ...words) {
  await expect(keyboard(page)).toBeVisible();
  let before = await revealed(page).count();
  for (const word of words) {
    await send(page, word);
    const least = before;
    const count = async () => (before = await revealed(page).count());
    await expect.poll(count, { message: `${word} is played`, intervals: [25] }).toBeGreaterThan(least);
  }
}

export async function giveUp(page) {
  await button(page, "Desistir").click();
  await button(page, "Ver a resposta").click();
}

/** A record of docs/saves.md. Unless `finished` says otherwise, it is over if the moves end the game. */
export function record(secrets, moves, { difficulty = "normal", day = "d", finished = 1796112090 } = {}) {
  const [wanted, played] = [secrets.split(" "), moves.split(" ")];
  const won = wanted.every((secret) => played.includes(secret));
  const over = won || played.includes("!") || played.length === wanted.length + 5;
  return `1|${secrets}|counted ${difficulty}|${moves}|1796112000|${over ? finished : ""}|${day}`;
}

/** Writes entries to storage, before the app is opened. */
export async function store(page, entries) {
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: BLANK_PAGE }), { times: 1 });
  await page.goto("./blank");
  const prefixed = Object.entries(entries).map(([name, value]) => [PREFIX + name, value]);
  await page.evaluate((all) => all.forEach(([name, value]) => localStorage.setItem(name, value)), prefixed);
}

/** Fills the origin's storage, under the key `filler`, but for so many characters. */
export function fillStorage(page, { leaving = 0 } = {}) {
  return page.evaluate((room) => {
    let filler = "";
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Too much: half of it may still fit.
      }
    }
    localStorage.setItem("filler", filler.slice(room));
  }, leaving);
}

/** The entries in storage whose keys start so. */
export async function stored(page, start = "") {
  const all = await page.evaluate(() => Object.entries(localStorage));
  const wanted = all.filter(([name]) => name.startsWith(PREFIX + start));
  return Object.fromEntries(wanted.map(([name, value]) => [name.slice(PREFIX.length), value]));
}

/** Asserts the first four figures of the statistics on the screen. */
export async function expectStats(page, { games, wins, streak, best }) {
  const figures = () => page.getByRole("definition").allTextContents();
  await expect.poll(async () => (await figures()).slice(0, 4)).toEqual([games, wins, streak, best].map(String));
}

/** Presses Copy, and returns what the clipboard then holds. */
export async function copied(page) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Copiar").click();
  await expect(button(page, "Copiado")).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** How far the page can be scrolled, sideways and down. */
export function overflow(page) {
  return page.evaluate(() => {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
    return { x: scrollWidth - clientWidth, y: scrollHeight - clientHeight };
  });
}
