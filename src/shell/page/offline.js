// The page's side of offline play: it says what to keep, and the service worker fetches and keeps it.

import { inLanes } from "../common/download.js";
import { ask, registered, tryAgainLater } from "./registration.js";
import { watchForUpdates } from "./updates.js";

/** @type {Language | undefined} */
let wordsLanguage;
let wantsMeanings = false;
/** Addresses that this page has fetched, perhaps before a service worker was there to see. */
const used = new Set();

/** The groups of files to keep, the most needed first. */
function wantedGroups() {
  const groups = ["core", `${wordsLanguage}`];
  if (navigator.connection?.saveData) return groups;
  return [...groups, `${wordsLanguage}-later`, ...(wantsMeanings ? [`${wordsLanguage}-meanings`] : [])];
}

function keep() {
  registered()
    .then((registration) => {
      watchForUpdates(registration);
      return ask(registration.active, { kind: "keep", build: BUILD.id, groups: wantedGroups(), used: [...used] });
    })
    .catch(tryAgainLater);
}

/** @param {PerformanceObserverEntryList} entries */
function noteUsed(entries) {
  const unseen = /** @type {PerformanceResourceTiming[]} */ (entries.getEntries()).filter(
    (entry) => !entry.workerStart && !used.has(entry.name),
  );
  for (const entry of unseen) used.add(entry.name);
  if (unseen.length > 0) keep();
}

/** @type {Shell["keepOffline"]} */
export function keepOffline(language) {
  if (!wordsLanguage) {
    new PerformanceObserver(noteUsed).observe({ type: "resource", buffered: true });
    addEventListener("online", keep);
  }
  wordsLanguage = language;
  keep();
}

/** Keeps the meanings of the daily words too. */
export function keepMeanings() {
  if (wantsMeanings) return;
  wantsMeanings = true;
  keep();
}

/** @param {{ size: number }[]} files */
function totalSize(files) {
  return files.reduce((sum, file) => sum + file.size, 0);
}

/** @type {Shell["missingBytes"]} */
export async function missingBytes() {
  try {
    return totalSize(await ask((await registered()).active, { kind: "missing" }));
  } catch {
    return -1;
  }
}

/** @type {Shell["downloadAll"]} */
export async function downloadAll(onProgress) {
  const registration = await registered();
  const files = await ask(registration.active, { kind: "missing" });
  const total = totalSize(files);
  let done = 0;
  await inLanes(files, async ({ path, size }) => {
    await ask(registration.active, { kind: "download", path });
    done += size;
    onProgress(Math.floor((100 * done) / total));
  });
}
