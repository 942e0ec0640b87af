// The first downloads: the app's script and wasm, and the part and words of the screen that was asked for.

import { compile, STALL_MILLIS } from "../common/download.js";
import { CODE, getFile } from "./files.js";
import { loadPart } from "./parts.js";
import { lookForNewVersion } from "./updates.js";
import { currentVisit } from "./visit.js";
import { beginWords } from "./words.js";

/** @param {string} path */
export function screenAt(path) {
  const [, part, lists = []] = START.screens.find(([pattern]) => new RegExp(`^${pattern}$`).test(path)) ?? [];
  return { part: part ?? undefined, lists };
}

/** The app would ask for the part, and only then for the words. */
function beginScreen() {
  const { path, wordsLanguage } = currentVisit();
  const { part, lists } = screenAt(path);
  if (part) loadPart(part);
  for (const list of lists) beginWords(`${wordsLanguage}-${list}`);
}

/** @returns {Promise<never>} */
function timeLimit() {
  return new Promise((_, reject) => setTimeout(reject, STALL_MILLIS, new Error("The app's script has stalled")));
}

/** Asks for all that the screen needs side by side, and resolves to a function that runs the app. */
export async function downloadApp() {
  const arrivingWasm = getFile(`${CODE}/app_bg.wasm`, compile);
  // By itself, an import would resolve against the address that the page had before it got its final slash.
  const importing = import(new URL(`${CODE}/app.js`, location.href).href).catch(async (error) => {
    await lookForNewVersion();
    throw error;
  });
  // An import shows no progress, so its time counts from the end of the wasm, which is far larger.
  const arrivingScript = Promise.race([importing, arrivingWasm.then(timeLimit)]);
  beginScreen();
  addEventListener("hashchange", beginScreen);
  const [wasm, script] = await Promise.all([arrivingWasm, arrivingScript]);
  return () => script.default({ module_or_path: wasm });
}
