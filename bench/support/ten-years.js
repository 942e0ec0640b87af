// What storage holds after ten years of every daily game in both languages, each won on its last guess.

import { readFileSync } from "node:fs";

export const DAYS = 3653;
export const LANGUAGES = ["pt", "en"];
/** Each daily Palpite, with the places at which its boards start in the schedule. */
const BOARDS = { palpite: [0], "palpite-2": [317, 797], "palpite-4": [151, 449, 641, 983] };
export const MODES = [...Object.keys(BOARDS), "monta"];

/**
 * Noon in UTC of a puzzle's date, in milliseconds.
 * @param {number} puzzle
 */
export const noonOf = (puzzle) => Date.UTC(2026, 11, puzzle, 12);

/**
 * @param {string} name such as `pt-palpite`
 * @returns {(puzzle: number) => string} a puzzle's line
 */
export function schedule(name) {
  const lines = readFileSync(new URL(`../../data/schedule/${name}.txt`, import.meta.url), "utf8").trim().split("\n");
  return (puzzle) => lines[(puzzle - 1) % lines.length];
}

/** @returns {[string, string][]} */
export function tenYears() {
  /** @type {[string, string][]} */
  const entries = [];
  for (const language of LANGUAGES) {
    const [word, rack] = [schedule(`${language}-palpite`), schedule(`${language}-monta`)];
    for (let day = 1; day <= DAYS; day++) {
      /** @type {(mode: string, puzzle: string, options: string, moves: string[]) => void} */
      const add = (mode, puzzle, options, moves) => {
        const started = noonOf(day) / 1000;
        const fields = [1, puzzle, options, moves.join(" "), started, started + 300, "d"];
        entries.push([`pecinhas:g:${mode}:${language}:${day}`, fields.join("|")]);
      };
      const misses = [1, 2, 3, 4, 5].map((later) => word(day + later));
      for (const [mode, starts] of Object.entries(BOARDS)) {
        const secrets = starts.map((start) => word(day + start));
        add(mode, secrets.join(" "), "counted normal", [...misses, ...secrets]);
      }
      // Saves are replayed without the dictionary, so the best word's beginnings can stand for lesser words.
      const best = rack(day).split(" ")[3];
      const lesser = Array.from({ length: best.length - 3 }, (_, index) => best.slice(0, index + 2));
      add("monta", rack(day), "", [...lesser, "?", "?", best]);
    }
  }
  return entries;
}
