// The first downloads: the app's script and wasm, and the part and words of the screen that was asked for.

import { compile, STALL_MILLIS } from "../common/download.js";
import { CODE, getFile, importScript } from "./files.js";
import { beginFirstGuess } from "./first-guess.js";
import { loadPart } from "./parts.js";
import { currentVisit } from "./visit.js";
import { beginWords } from "./words.js";

/** @param {string} path */
export function screenAt(path) {
  const [, part, lists = []] = START.screens.find(([pattern]) => new RegExp(`^${pattern}$`).test(path)) ?? [];
  return { part: part ?? undefined, lists };
}

/** The app would ask for the part, and only then for the words. */
async function beginScreen() {
  const visit = currentVisit();
  const { part, lists } = screenAt(visit.path);
  const words = lists.flatMap((list) => beginWords(`${visit.wordsLanguage}-${list}`) ?? []);
  // What gives a first clue goes ahead of the part, which is of no use until the wasm is here.
  await beginFirstGuess(visit, words);
  if (part) loadPart(part);
}

/** @returns {Promise<never>} */
function timeLimit() {
  return new Promise((_, reject) => setTimeout(reject, STALL_MILLIS, new Error("The app's script has stalled")));
}

/** Asks for all that the screen needs side by side, and resolves to a function that runs the app. */
export async function downloadApp() {
  const arrivingWasm = getFile(`${CODE}/app_bg.wasm`, compile);
  // An import shows no progress, so its time counts from the end of the wasm, which is far larger.
  const arrivingScript = Promise.race([importScript("app.js"), arrivingWasm.then(timeLimit)]);
  beginScreen();
  addEventListener("hashchange", beginScreen);
  const [wasm, script] = await Promise.all([arrivingWasm, arrivingScript]);
  return () => script.default({ module_or_path: wasm });
}
