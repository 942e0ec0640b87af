// Ends the script of each wasm worker: loads the wasm that lies beside it.

import { compile, download } from "../common/download.js";

/** @type {unknown[]} */
const early = [];

/** @param {MessageEvent} event */
function holdBack(event) {
  event.stopImmediatePropagation();
  early.push(event.data);
}

async function loadWasm() {
  // Messages sent before the wasm listens would be lost.
  addEventListener("message", holdBack);
  const response = await download(location.pathname.replace(/\.js$/, "_bg.wasm") + location.search, "default");
  await wasm_bindgen({ module_or_path: await compile(response) });
  removeEventListener("message", holdBack);
  for (const data of early.splice(0)) dispatchEvent(new MessageEvent("message", { data }));
}

// A rejected promise stays inside the worker, but a thrown error raises its `error` event in the page.
loadWasm().catch((error) =>
  setTimeout(() => {
    throw error;
  }),
);
