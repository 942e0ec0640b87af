// Starts the page: downloads the app, shows a first screen meanwhile, and gives the app `window.pecinhasShell`.

import { downloadApp } from "./downloads.js";
import { showFirstScreen } from "./first-screen.js";
import { applyUpdate, downloadAll, keepOffline, missingBytes, onUpdate } from "./offline.js";
import { applyPreferences, currentVisit, followTheme } from "./visit.js";

async function boot() {
  // The downloads go first: the first look at a full localStorage blocks until all of it is loaded.
  const download = downloadApp().catch((error) => fail("download", error));
  applyPreferences();
  followTheme();
  await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

  const endFirstScreen = showFirstScreen(currentVisit);
  window.pecinhasShell = {
    started() {
      performance.mark("app-started");
      return endFirstScreen();
    },
    keepOffline,
    missingBytes,
    downloadAll,
    onUpdate,
    applyUpdate,
    crashed: () => window.pecinhasShowProblem("crash"),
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
  window.pecinhasShowProblem(problem);
}

if (!window.pecinhasProblem) boot().catch((error) => fail("crash", error));
