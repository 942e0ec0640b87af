// Starts the page: downloads the app, shows a first screen meanwhile, and gives the app `window.pecinhasShell`.

import { showFirstScreen } from "./first-screen.js";
import { applyUpdate, downloadAll, keepOffline, missingBytes, onUpdate } from "./offline.js";
import { applyPreferences } from "./preferences.js";

/** Asks for the app's script and its wasm side by side, and compiles the wasm as it arrives. */
function downloadApp() {
  const folder = `./code/${BUILD.id}`;
  const wasm = fetch(`${folder}/app_bg.wasm`).then(async (response) =>
    // Streaming needs this exact type, which not every host sends.
    response.headers.get("Content-Type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer()),
  );
  return Promise.all([import(`${folder}/app.js`), wasm]);
}

async function boot() {
  // The downloads go first: the first look at a full localStorage blocks until all of it is loaded.
  const download = downloadApp().catch((error) => fail("download", error));
  const language = applyPreferences();
  await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

  const endFirstScreen = showFirstScreen(language);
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

  const app = await download;
  if (app) await app[0].default({ module_or_path: app[1] });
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
