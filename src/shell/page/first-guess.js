// Gives a newcomer her first clue before the app has arrived. The small program `first_guess` plays and saves the
// guess, and the app then opens as it does on any game in progress.

import { compile } from "../common/download.js";
import { CODE, getFile, importScript } from "./files.js";
import { isNewDevice } from "./visit.js";

/** @typedef {(typed: string, visit: Visit) => string | undefined} Play see `first_guess` for what it returns */

/** @type {Map<Language, Promise<Play | undefined>>} By the language of the words. */
const players = new Map();

/**
 * @param {Promise<Uint8Array>[]} lists the dictionary and the schedule
 * @returns {Promise<Play>}
 */
async function download(lists) {
  const [wasm, script, dictionary, schedule] = await Promise.all([
    getFile(`${CODE}/first_guess_bg.wasm`, compile),
    importScript("first_guess.js"),
    ...lists,
  ]);
  await script.default({ module_or_path: wasm });
  const text = new TextDecoder().decode(schedule);
  return (typed, { language, wordsLanguage }) => script.play(typed, language, wordsLanguage, dictionary, text);
}

/**
 * Downloads the program if this visit has a use for it. It never rejects: the app can play the guess too.
 * @param {Visit} visit
 * @param {Promise<Uint8Array>[]} lists
 */
export function beginFirstGuess({ path, wordsLanguage }, lists) {
  const appIsAtHand = navigator.serviceWorker?.controller ?? document.querySelector("#app[data-drawn]");
  if (path !== START.firstGuess || appIsAtHand || !isNewDevice()) return undefined;
  if (!players.has(wordsLanguage)) players.set(wordsLanguage, download(lists).catch(() => undefined));
  return players.get(wordsLanguage);
}

/**
 * Turns the row's tiles over and colours the keys, as the app would, and opens the next row.
 * @param {HTMLElement} app
 * @param {Element} row
 * @param {string[][]} letters
 */
function drawClue(app, row, letters) {
  const next = /** @type {Element} */ (row.cloneNode(true));
  next.setAttribute("aria-label", `${row.getAttribute("aria-label")}`.replace("1", "2"));
  row.after(next);
  row.setAttribute("data-motion", "turn");
  app.querySelector(".to-come .guess")?.remove();
  app.querySelector(".bar label")?.remove();

  letters.forEach(([face, look, label, keyLook, keyLabel], index) => {
    const cell = row.children[index];
    const tile = cell.children[0];
    const key = [...app.querySelectorAll(".key")].find(({ textContent }) => textContent === keyLabel[0]);
    tile.textContent = face;
    tile.setAttribute("data-look", look);
    cell.setAttribute("aria-label", label);
    key?.setAttribute("data-look", keyLook);
    key?.setAttribute("aria-label", keyLabel);
  });
  app.querySelector(".status .unseen")?.replaceChildren(letters.map(([, , label]) => `${label}. `).join(""));
  return next;
}

/**
 * Resolves, once the program is here, to a function that plays the row's word, and gives the next row if it could.
 * @param {HTMLElement} app
 * @param {Visit} visit
 */
export async function firstGuessPlayer(app, visit) {
  const play = await players.get(visit.wordsLanguage);
  return (/** @type {Element} */ row, /** @type {string} */ typed) => {
    // The app may have taken the page over, or another tab may have played.
    const lines = row.isConnected && isNewDevice() && play?.(typed, visit);
    return lines ? drawClue(app, row, lines.trimEnd().split("\n").map((line) => line.split("\t"))) : undefined;
  };
}
