// The files kept for offline play. Each build has a cache of its own, which only ever receives that build's exact files.

import { download, inLanes } from "../common/download.js";

/** The site's folder. Other sites, and other copies of this one, may share the origin. */
export const ROOT = new URL("./", location.href).href;
export const PAGE = "index.html";
const CACHE_PREFIX = `pecinhas:${ROOT}:`;
const CACHE = CACHE_PREFIX + BUILD.id;

/** @type {Map<SiteFile, Promise<unknown>>} Files on their way to the cache, so that none is fetched twice at once. */
const keeping = new Map();
/** @type {Map<SiteFile, Response>} Those that no page asked for, once the host has begun to send them. */
const arriving = new Map();

/**
 * Rules out a captive portal's page, a truncated file and a file of another build.
 * @param {SiteFile} file
 * @param {ArrayBuffer} bytes
 */
async function isGenuine(file, bytes) {
  if (file.path === PAGE) {
    const html = new TextDecoder().decode(bytes);
    return html.includes(BUILD.id) && html.includes("</html>");
  }
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0"))
    .join("")
    .startsWith(file.hash);
}

/**
 * Resolves to whether the response was the file, and is now kept.
 * @param {SiteFile} file
 * @param {Response | undefined} response
 */
async function keepIfGenuine(file, response) {
  if (!response?.ok) return false;
  const bytes = await response.arrayBuffer();
  if (!(await isGenuine(file, bytes))) return false;
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  await (await caches.open(CACHE)).put(ROOT + file.path, new Response(bytes, { headers }));
  return true;
}

/** @param {SiteFile} file */
function cached(file) {
  return caches.match(ROOT + file.path, { cacheName: CACHE }).catch(() => undefined);
}

/**
 * Tries the cheapest source first: another build's cache, the HTTP cache, then the host itself.
 * @param {SiteFile} file
 */
async function fetchAndKeep(file) {
  const address = ROOT + file.path;
  if ((await cached(file)) || (await keepIfGenuine(file, await caches.match(address)))) return;
  for (const cache of /** @type {const} */ (["default", "reload"])) {
    const response = await download(file.path === PAGE && cache === "default" ? ROOT : address, cache);
    arriving.set(file, response.clone());
    if (await keepIfGenuine(file, response).finally(() => arriving.delete(file))) return;
  }
  throw new Error(`The host did not send ${file.path}`);
}

/**
 * @param {SiteFile} file
 * @param {Promise<unknown>} work
 */
function noteKeeping(file, work) {
  const noted = work.finally(() => keeping.delete(file));
  keeping.set(file, noted);
  return noted;
}

/**
 * Answers a page. What is not kept yet is passed on as it arrives, so the page sees its progress, and is
 * checked on the side. Nothing here waits for a request that the host has not begun to answer.
 * @param {SiteFile} file
 * @param {FetchEvent} event
 */
export async function serve(file, event) {
  const { request } = event;
  const kept = await cached(file);
  if (kept) return kept;
  const underWay = request.cache === "reload" ? undefined : arriving.get(file);
  if (underWay && file.path !== PAGE) return underWay.clone();

  const arrival = file.path === PAGE ? fetch(request) : download(request.url, request.cache);
  const work = arrival.then((response) => keepIfGenuine(file, response.clone()));
  // A full disk costs offline play, but not the file.
  event.waitUntil(noteKeeping(file, work).catch(() => {}));
  return arrival;
}

/**
 * Keeps `files`, in their order, and rejects unless that is all of them.
 * @param {SiteFile[]} files
 */
export function hold(files) {
  return inLanes([...new Set(files)], async (file) => {
    while (keeping.has(file)) await keeping.get(file)?.catch(() => {});
    await noteKeeping(file, fetchAndKeep(file));
  });
}

/** @param {string} cacheName */
async function pathsIn(cacheName) {
  const requests = await (await caches.open(cacheName)).keys();
  return requests.map((request) => request.url.slice(ROOT.length));
}

export async function missing() {
  const held = new Set(await pathsIn(CACHE));
  return FILES.filter((file) => !held.has(file.path));
}

async function otherCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
}

/**
 * A file's name in every build: its path without the build's id or the content's checksum.
 * @param {string} path
 */
function lastingName(path) {
  return path.replace(/^code\/\w+\//, "code/").replace(/\.\w+\.bin$/, "");
}

/** This build's version of each file that other builds keep, so that an update loses nothing of offline play. */
export async function inherited() {
  const paths = await Promise.all((await otherCaches()).map(pathsIn));
  const names = new Set(paths.flat().map(lastingName));
  return FILES.filter((file) => names.has(lastingName(file.path)));
}

export async function dropOtherBuilds() {
  await Promise.all((await otherCaches()).map((name) => caches.delete(name)));
}
