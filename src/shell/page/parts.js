// The code that comes after the app: its parts, with their style sheets, and its workers.

import { compile } from "../common/download.js";
import { CODE, getFile } from "./files.js";
import { lookForNewVersion } from "./updates.js";

/** @type {Map<string, Promise<WebAssembly.Module[]>>} */
const parts = new Map();
/** @type {Map<string, Promise<WebAssembly.Module>>} */
const pieces = new Map();
const appliedSheets = new Set();
/** @type {Map<string, number>} How many times each worker has been started since it last answered. */
const silentStarts = new Map();

/** @param {string} name */
async function getSheet(name) {
  return { name, css: await getFile(`${CODE}/${name}.css`, (response) => response.text()) };
}

/**
 * A part's file also holds, as custom sections, the pieces that it shares with other parts. So a screen
 * costs one request, and a piece that two files hold is still compiled only once.
 * @param {Response} response
 */
async function compilePart(response) {
  const own = await compile(response);
  const section = (/** @type {string} */ name) => WebAssembly.Module.customSections(own, name)[0];
  /** @type {string[]} */
  const names = JSON.parse(new TextDecoder().decode(section("pieces")));
  const shared = names.map((name) => {
    const piece = pieces.get(name) ?? WebAssembly.compile(section(name));
    pieces.set(name, piece);
    return piece;
  });
  return [...(await Promise.all(shared)), own];
}

/** @param {string} name */
async function getPart(name) {
  const [code, sheets] = await Promise.all([
    BUILD.isSplit ? getFile(`${CODE}/part_${name}.wasm`, compilePart) : [],
    Promise.all((START.styles[name] ?? []).filter((sheet) => !appliedSheets.has(sheet)).map(getSheet)),
  ]);
  // A part's rules must follow the page's own, which may still be on their way.
  if (document.readyState === "loading") await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  for (const { name, css } of sheets.filter((sheet) => !appliedSheets.has(sheet.name))) {
    appliedSheets.add(name);
    document.head.append(Object.assign(document.createElement("style"), { textContent: css }));
  }
  return code;
}

/** @type {Shell["loadPart"]} */
export function loadPart(name) {
  const part = parts.get(name) ?? getPart(name);
  parts.set(name, part);
  part.catch(() => parts.delete(name));
  return part;
}

/** @type {Shell["startWorker"]} */
export function startWorker(name) {
  const starts = silentStarts.get(name) ?? 0;
  silentStarts.set(name, starts + 1);
  // Only another address keeps the browser from waiting behind a request that has stalled.
  const worker = new Worker(`${CODE}/${name}_worker.js${starts > 0 ? `?try=${starts}` : ""}`);
  worker.addEventListener("message", () => silentStarts.delete(name));
  worker.addEventListener("error", lookForNewVersion);
  return worker;
}
