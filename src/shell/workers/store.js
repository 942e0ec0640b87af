// The files kept for offline play. Each build has a cache of its own, which only ever receives that build's exact files.

/** The site's folder. Other sites, and other copies of this one, may share the origin. */
export const ROOT = new URL("./", location.href).href;
export const PAGE = "index.html";
const CACHE_PREFIX = `pecinhas:${ROOT}:`;
const CACHE = CACHE_PREFIX + BUILD.id;

/** @type {Map<SiteFile, Promise<Response>>} */
const downloads = new Map();

/**
 * Rules out a captive portal's page, a truncated file and a file of another build.
 * @param {SiteFile} file
 * @param {ArrayBuffer} bytes
 */
async function isGenuine(file, bytes) {
  if (file.path === PAGE) {
    const html = new TextDecoder().decode(bytes);
    return html.includes(`code/${BUILD.id}/`) && html.includes("</html>");
  }
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0"))
    .join("")
    .startsWith(file.hash);
}

/**
 * Tries the cheapest source first: another build's cache, the HTTP cache, then the host itself.
 * @param {SiteFile} file
 */
async function fetchGenuine(file) {
  const address = ROOT + file.path;
  const sources = [
    () => caches.match(address).catch(() => undefined),
    () => fetch(file.path === PAGE ? ROOT : address),
    () => fetch(address, { cache: "reload" }),
  ];
  for (const source of sources) {
    const response = await source();
    if (!response?.ok) continue;
    const bytes = await response.arrayBuffer();
    if (await isGenuine(file, bytes)) {
      return new Response(bytes, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
    }
  }
  throw new Error(`The host did not send ${file.path}`);
}

/** @param {SiteFile} file */
function cached(file) {
  return caches.match(ROOT + file.path, { cacheName: CACHE }).catch(() => undefined);
}

/**
 * Fetches a file and tries to keep it. A full disk costs offline play, but not the file.
 * @param {SiteFile} file
 */
async function fetchAndCache(file) {
  const response = await fetchGenuine(file);
  await caches
    .open(CACHE)
    .then((cache) => cache.put(ROOT + file.path, response.clone()))
    .catch(() => {});
  return response;
}

/**
 * A file from the cache, or else from one download that every caller shares.
 * @param {SiteFile} file
 */
export async function load(file) {
  const response = await cached(file);
  if (response) return response;
  const download = downloads.get(file) ?? fetchAndCache(file).finally(() => downloads.delete(file));
  downloads.set(file, download);
  return (await download).clone();
}

/**
 * Keeps as many of `files` as it can, and rejects unless that is all of them.
 * @param {SiteFile[]} files
 */
export async function hold(files) {
  const wanted = async () => (await missing()).filter((file) => files.includes(file));
  await Promise.allSettled((await wanted()).map(load));
  const [lacking] = await wanted();
  if (lacking) throw new Error(`Could not keep ${lacking.path}`);
}

/** @param {string} cacheName */
async function pathsIn(cacheName) {
  const requests = await (await caches.open(cacheName)).keys();
  return requests.map((request) => request.url.slice(ROOT.length));
}

export async function missing() {
  const held = await pathsIn(CACHE);
  return FILES.filter((file) => !held.includes(file.path));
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
