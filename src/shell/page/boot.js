// Starts the page: downloads the app, shows a first screen meanwhile, and gives the app `window.pecinhasShell`.

import { downloadApp, screenAt } from "./app.js";
import { showFirstScreen } from "./first-screen.js";
import { downloadAll, keepOffline, missingBytes } from "./offline.js";
import { loadPart, startWorker } from "./parts.js";
import { applyUpdate, isOutdated, onUpdate } from "./updates.js";
import { applyPreferences, currentVisit, followTheme } from "./visit.js";
import { words } from "./words.js";

/**
 * Some hosts answer `/games` as they do `/games/`, and every relative address would then miss the folder.
 * Going to the right address would loop on the hosts that redirect the other way.
 */
function addFinalSlash() {
  const { pathname, search, hash } = location;
  if (!/(\/|\/index|\.html?)$/.test(pathname)) history.replaceState(null, "", `${pathname}/${search}${hash}`);
}

async function boot() {
  addFinalSlash();
  // The downloads go first: the first look at a full localStorage blocks until all of it is loaded.
  const download = downloadApp().catch((error) => fail(isOutdated() ? "outdated" : "download", error));
  applyPreferences();
  followTheme();
  await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

  const firstScreen = showFirstScreen(currentVisit);
  window.pecinhasShell = {
    started() {
      performance.mark("app-started");
      if (currentVisit().path === "") START.firstParts.forEach(loadPart);
      firstScreen.end();
    },
    takeEarlyLetters: firstScreen.takeEarlyLetters,
    words,
    partOf: (path) => screenAt(path).part,
    loadPart,
    startWorker,
    keepOffline,
    missingBytes,
    downloadAll,
    onUpdate,
    isOutdated,
    applyUpdate,
    crashed: (message) => fail("crash", message),
  };

  const runApp = await download;
  await runApp?.();
}

/**
 * @param {Problem} problem
 * @param {unknown} error
 */
function fail(problem, error) {
  console.error(error);
  window.pecinhasShowProblem(problem, problem === "outdated" ? applyUpdate : undefined);
}

if (!window.pecinhasProblem) boot().catch((error) => fail("crash", error));
