// The first downloads: the app's script and wasm, and the part and words of the screen that was asked for.

import { compile, STALL_MILLIS } from "../common/download.js";
import { CODE, failAfterLooking, getFile } from "./files.js";
import { loadPart } from "./parts.js";
import { currentVisit } from "./visit.js";
import { beginWords } from "./words.js";

/**
 * Words asked for any sooner would take bandwidth from the wasm. Asked for at this share of it,
 * they spend their round trip on its last bytes, and arrive while the app starts.
 */
const WORDS_START_AT = 0.8;

/** @param {string} path */
export function screenAt(path) {
  const [, part, lists = []] = START.screens.find(([pattern]) => new RegExp(`^${pattern}$`).test(path)) ?? [];
  return { part: part ?? undefined, lists };
}

function beginScreensWords() {
  const { path, wordsLanguage } = currentVisit();
  for (const list of screenAt(path).lists) beginWords(`${wordsLanguage}-${list}`);
}

/** @returns {Promise<never>} */
function timeLimit() {
  return new Promise((_, reject) => setTimeout(reject, STALL_MILLIS, new Error("The app's script has stalled")));
}

/** Asks for all the screen's code side by side, and resolves to a function that runs the app. */
export async function downloadApp() {
  let isNearEnd = false;
  const arrivingWasm = getFile(`${CODE}/app_bg.wasm`, compile, (bytes) => {
    if (isNearEnd || bytes < START.wasmBytes * WORDS_START_AT) return;
    isNearEnd = true;
    beginScreensWords();
  });
  // An import shows no progress, so its time counts from the end of the wasm, which is far larger.
  const arrivingScript = Promise.race([import(`${CODE}/app.js`).catch(failAfterLooking), arrivingWasm.then(timeLimit)]);
  const { part } = screenAt(currentVisit().path);
  if (part) loadPart(part);
  const [wasm, script] = await Promise.all([arrivingWasm, arrivingScript]);
  return () => script.default({ module_or_path: wasm });
}
