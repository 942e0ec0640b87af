// Word data, by its stem.

import { getFile } from "./files.js";
import { keepMeanings } from "./offline.js";

const PERCENT_STEP = 5;

/** @type {Map<string, Promise<Uint8Array>>} Begun before the app could ask. */
const early = new Map();
/** @type {Map<string, (percent: number) => void>} */
const listeners = new Map();

/**
 * The files are gzipped, whether or not the host compresses. Unpacking fails on anything cut short
 * or damaged, and on a captive portal's page.
 * @param {Response} response
 */
async function unpack(response) {
  const unpacked = response.body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}

/** @param {string} stem */
function getWords(stem) {
  const [version, size] = START.words[stem] ?? [START.meanings, Infinity];
  let reported = 0;
  // Each report redraws the screen, so they come in steps.
  const report = (/** @type {number} */ bytes) => {
    const percent = PERCENT_STEP * Math.floor((100 * bytes) / size / PERCENT_STEP);
    if (percent > reported) listeners.get(stem)?.((reported = percent));
  };
  return getFile(`words/${stem}.${version}.bin`, unpack, report);
}

/**
 * Gives the download, unless the app has already asked for it.
 * @param {string} stem
 */
export function beginWords(stem) {
  if (early.has(stem) || listeners.has(stem)) return early.get(stem);
  const arriving = getWords(stem);
  // By the time the app asks, the network may be back.
  arriving.catch(() => early.delete(stem));
  early.set(stem, arriving);
  return arriving;
}

/** @type {Shell["words"]} */
export async function words(stem, onPercent) {
  listeners.set(stem, onPercent);
  const arriving = early.get(stem) ?? getWords(stem);
  early.delete(stem);
  // A finished game shows a meaning, and from then on the player will want them offline too.
  if (!(stem in START.words)) arriving.then(keepMeanings, () => {});
  return arriving.finally(() => listeners.set(stem, () => {}));
}
