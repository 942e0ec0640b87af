// Serves the site from the cache, and brings in new versions.
//
// A build installs wholly or not at all, then waits until a page lets it take over or every tab is closed.
// Code and word files have addresses that are never reused, so a tab of an older build goes on getting
// its own files. They are dropped when a page of this build finds itself the only one open.

import { dropOtherBuilds, hold, inherited, missing, PAGE, ROOT, serve } from "./store.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const filesByAddress = new Map(FILES.map((file) => [ROOT + file.path, file]));

/** @param {string} address */
function fileAt(address) {
  const [bare] = address.split(/[?#]/);
  return filesByAddress.get(bare === ROOT ? ROOT + PAGE : bare);
}

/** @param {string} name */
function group(name) {
  return FILES.filter((file) => file.group === name);
}

async function install() {
  await hold([...group("core"), ...(await inherited())]);
}

async function isOnlyTab() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  return tabs.filter((tab) => fileAt(tab.url)?.path === PAGE).length === 1;
}

/** @param {Question & { kind: "keep" }} question */
async function keep({ build, groups = [], used }) {
  // The page sees a worker's script being fetched, but not the wasm that the script asks for.
  const addresses = used.flatMap((address) => [address, address.replace(/\.js(\?.*)?$/, "_bg.wasm")]);
  const files = addresses.flatMap((address) => fileAt(address) ?? []);
  await hold([...files, ...groups.flatMap(group), ...(await inherited())]);

  const { installing, waiting } = worker.registration;
  if (build === BUILD.id && !installing && !waiting && (await isOnlyTab())) await dropOtherBuilds();
}

/** @param {Question} question */
async function answer(question) {
  switch (question.kind) {
    case "build":
      return BUILD.id;
    case "take-over":
      return worker.skipWaiting();
    case "missing":
      return missing();
    case "download":
      return hold(FILES.filter((file) => file.path === question.path));
    case "keep":
      return keep(question);
  }
}

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  const reply = answer(event.data).then(
    (answer) => ({ answer }),
    (error) => ({ error: String(error) }),
  );
  event.waitUntil(reply.then((message) => event.ports[0].postMessage(message)));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const file = fileAt(request.url);
  if (file) {
    event.respondWith(serve(file, event).catch(() => Response.error()));
  } else if (["code/", "words/"].some((folder) => request.url.startsWith(ROOT + folder))) {
    event.respondWith(caches.match(request.url).then((response) => response ?? fetch(request)));
  }
});
