// The first downloads: the app's script, its wasm, and the words of the screen that was asked for.

import { currentVisit } from "./visit.js";

/** @type {[RegExp, string[]][]} */
const FIRST_WORDS = [
  [/^palpite(\/dupla|\/quadra)?$/, ["5", "palpite"]],
  [/^monta$/, ["familiar", "monta"]],
];

/**
 * Words asked for any sooner would take bandwidth from the wasm. Asked for at this share of it,
 * they spend their round trip on its last bytes, and arrive while the app starts.
 */
const WORDS_START_AT = 0.8;

function preloadWords() {
  // A service worker has them already.
  if (navigator.serviceWorker?.controller) return;
  const { path, wordsLanguage } = currentVisit();
  for (const list of FIRST_WORDS.find(([screens]) => screens.test(path))?.[1] ?? []) {
    const href = START.words[`${wordsLanguage}-${list}`];
    const preload = { rel: "preload", as: "fetch", crossOrigin: "anonymous", fetchPriority: "low", href };
    document.head.append(Object.assign(document.createElement("link"), preload));
  }
}

/** @param {Response} wasm */
async function preloadWordsNearEndOf(wasm) {
  const reader = wasm.clone().body?.getReader();
  for (let bytes = 0; bytes < START.wasmBytes * WORDS_START_AT; ) {
    const chunk = await reader?.read();
    if (!chunk?.value) return;
    bytes += chunk.value.length;
  }
  preloadWords();
}

/** @param {Response} wasm */
async function compile(wasm) {
  // A failure is reported by the compilation, which reads the same bytes.
  preloadWordsNearEndOf(wasm).catch(() => {});
  // Compiling as it arrives needs this exact type, which not every host sends.
  return wasm.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(wasm)
    : WebAssembly.compile(await wasm.arrayBuffer());
}

/** Asks for the app's script and its wasm side by side, and resolves to a function that runs the app. */
export async function downloadApp() {
  const folder = `./code/${BUILD.id}`;
  const [wasm, script] = await Promise.all([fetch(`${folder}/app_bg.wasm`).then(compile), import(`${folder}/app.js`)]);
  return () => script.default({ module_or_path: wasm });
}
