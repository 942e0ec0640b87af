// The code that comes after the app: its parts, with their style sheets, and its workers.

import { compile } from "../common/download.js";
import { CODE, getFile } from "./files.js";
import { lookForNewVersion } from "./updates.js";

/** @type {Map<string, Promise<WebAssembly.Module | undefined>>} */
const parts = new Map();
const appliedSheets = new Set();

/** @param {string} name */
async function getSheet(name) {
  return { name, css: await getFile(`${CODE}/${name}.css`, (response) => response.text()) };
}

/** @param {string} name */
async function getPart(name) {
  const [code, sheets] = await Promise.all([
    BUILD.isSplit ? getFile(`${CODE}/part_${name}.wasm`, compile) : undefined,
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
  const worker = new Worker(`${CODE}/${name}_worker.js`);
  worker.addEventListener("error", lookForNewVersion);
  return worker;
}
