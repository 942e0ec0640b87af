// The first downloads: the app's script and wasm, and the code and words of the screen that was asked for.

import { currentVisit } from "./visit.js";

const CODE = `./code/${BUILD.id}`;

/**
 * The part (as in src/web/parts.rs) and the word lists that a screen asks for at once. The first match counts.
 * @type {[RegExp, string, string[]][]}
 */
const NEEDS = [
  [/^(regras|ajustes|creditos)$|\/(arquivo|estatisticas)$/, "pages", []],
  [/^palpite\/(ajuda|revisao)/, "coach", []],
  [/^palpite\/(amigo|desafio)/, "friend", []],
  [/^palpite(\/dupla|\/quadra)?$/, "", ["5", "palpite"]],
  [/^(monta\/resolver|duelo)$/, "calculators", []],
  [/^monta\/livre$/, "monta", ["familiar"]],
  [/^monta/, "monta", ["familiar", "monta"]],
  [/^duelo/, "duelo", []],
];

/**
 * Words asked for any sooner would take bandwidth from the wasm. Asked for at this share of it,
 * they spend their round trip on its last bytes, and arrive while the app starts.
 */
const WORDS_START_AT = 0.8;

/** The addresses that the app will ask for as soon as it runs. */
function neededFiles() {
  const { path, wordsLanguage } = currentVisit();
  const [, part = "", lists = []] = NEEDS.find(([screens]) => screens.test(path)) ?? [];
  return {
    code: part && BUILD.isSplit ? [`${CODE}/part_${part}.wasm`] : [],
    words: lists.map((list) => START.words[`${wordsLanguage}-${list}`]),
  };
}

/** @param {string[]} addresses */
function preload(addresses) {
  // A service worker has them already.
  if (navigator.serviceWorker?.controller) return;
  for (const href of addresses) {
    const link = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href };
    document.head.append(Object.assign(document.createElement("link"), link));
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
  preload(neededFiles().words);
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

/** Asks for all the screen's code side by side, and resolves to a function that runs the app. */
export async function downloadApp() {
  const arriving = Promise.all([fetch(`${CODE}/app_bg.wasm`).then(compile), import(`${CODE}/app.js`)]);
  preload(neededFiles().code);
  const [wasm, script] = await arriving;
  return () => script.default({ module_or_path: wasm });
}
