// What storage holds after ten years of every daily game in Portuguese, and a year of a full family table.

import { readFileSync } from "node:fs";

/** @typedef {[string, string][]} Entries */

export const DAYS = 3653;
/** Each daily Palpite, with the places at which its boards start in the schedule. */
const BOARDS = { palpite: [0], "palpite-2": [317, 797], "palpite-4": [151, 449, 641, 983] };
export const MODES = [...Object.keys(BOARDS), "monta", "duelo-daily"];
const PEOPLE = 50;
/** The words that a keen player collects from a day's rack. */
const COLLECTED = 20;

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

const [word, rack, match] = ["palpite", "monta", "duelo"].map((game) => schedule(`pt-${game}`));

/**
 * Each game of a day, in the order of MODES. Each Palpite is won on its last guess, and the match is a tie.
 * Saves are replayed without the dictionary, so any run of a rack's letters can stand for a lesser word.
 * @param {number} day
 * @returns {{ start: string, moves: string[], told: string[] }[]} `told` is what a link would carry
 */
function gamesOf(day) {
  const misses = [1, 2, 3, 4, 5].map((later) => word(day + later));
  const boards = Object.values(BOARDS).map((starts) => {
    const secrets = starts.map((start) => word(day + start));
    return { start: `1|${secrets.join(" ")}|counted normal`, moves: [...misses, ...secrets], told: [...misses, ...secrets] };
  });
  const [letters, , , best] = rack(day).split(" ");
  const runs = [3, 4, 5].flatMap((length) => Array.from({ length: 9 }, (_, at) => (letters + letters).slice(at, at + length)));
  const lesser = [...new Set(runs)].slice(0, COLLECTED - 1);
  const [racks, words] = [0, 1].map((side) => match(day).split(" ").filter((_, index) => index % 2 === side));
  return [
    ...boards,
    { start: `2|${rack(day)}|`, moves: [...lesser, best], told: [...lesser.slice(-3), best] },
    { start: `2|${racks.join(" ")}|daily 0  `, moves: [`${words.join(" ")}/${words.join(" ")}`], told: words },
  ];
}

/** @returns {Entries} */
export function tenYears() {
  return Array.from({ length: DAYS }, (_, index) => index + 1).flatMap((day) =>
    gamesOf(day).map(({ start, moves }, game) => {
      const started = noonOf(day) / 1000;
      const line = [start, moves.join(" "), started, started + 300, "d"].join("|");
      return /** @type {[string, string]} */ ([`pecinhas:g:${MODES[game]}:pt:${day}`, line]);
    }),
  );
}

/**
 * Fifty people who have sent every game of every day, up to `today`.
 * @param {number} today
 * @returns {Entries}
 */
export function fullTable(today) {
  const ids = Array.from({ length: PEOPLE }, (_, index) => (0xf0000000 + index).toString(16));
  const points = [5, 5, 5, 9, 7];
  /** @type {Entries} */
  const entries = [["pecinhas:notes:people", ids.map((id, index) => `${id} 1 name:Pessoa ${index}`).join("\n")]];
  for (let day = today - 366; day <= today; day++) {
    const date = new Date(noonOf(day)).toISOString().slice(0, 10);
    entries.push([`pecinhas:notes:results:pt:${date}`, ids.map((id) => `${id} ${points.join("")}`).join("\n")]);
    if (day < today - 31) continue;
    const moves = gamesOf(day).flatMap(({ told }, game) => ids.map((id) => `${id} ${game} ${points[game]} ${told.join(" ")}`));
    entries.push([`pecinhas:notes:moves:pt:${date}`, moves.join("\n")]);
  }
  return entries;
}
