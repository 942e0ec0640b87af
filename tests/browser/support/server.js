// A static host on a free loopback port, which a test can make misbehave.

import { once } from "node:events";
import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const DIST = process.env.PECINHAS_DIST ?? fileURLToPath(new URL("../../../dist", import.meta.url));

/** Whether the app is split and optimised, which the quick build is not. */
export function isRelease() {
  return readdirSync(DIST, { recursive: true, encoding: "utf8" }).some((path) => path.includes("part_"));
}

/** @type {Record<string, string>} */
const COMPRESSED_TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
};

/** @typedef {{ status: number, headers: Record<string, string>, body: Buffer, stalls?: boolean }} Reply */
/** @typedef {(reply: Reply) => Reply | null | Promise<Reply | null>} Interceptor null drops the connection */

/** @type {Map<string, Promise<Reply>>} */
const replies = new Map();

/** @param {string} file */
async function readReply(file) {
  const type = COMPRESSED_TYPES[extname(file)];
  const body = await readFile(file).catch(() => null);
  /** @type {Record<string, string>} */
  const headers = { "Content-Type": type ?? (file.endsWith(".png") ? "image/png" : "application/octet-stream") };
  if (!body) return { status: 404, headers: {}, body: Buffer.from("Not found") };
  // Only a quick build has code this large, and packing it would slow every run.
  if (!type || body.length > 1_000_000) return { status: 200, headers, body };
  return { status: 200, headers: { ...headers, "Content-Encoding": "gzip" }, body: gzipSync(body) };
}

/**
 * What a host sends for a file. Each is compressed once, however many tests ask.
 * @param {string} file
 */
export function replyFor(file) {
  const reply = replies.get(file) ?? readReply(file);
  replies.set(file, reply);
  return reply;
}

export class Site {
  /** The site's address, ending in a slash. */
  url = "";
  /** While false, every connection is dropped. Unlike the browser's offline switch, this reaches workers too. */
  online = true;
  /** Without it nothing is in the HTTP cache, so what works offline is the service worker's doing. */
  cacheControl = "no-store";
  /** @type {{ path: string, status: number, bytes: number }[]} What has been sent, with paths inside the site. */
  served = [];
  /** @type {string[]} The path of each request, answered or not. */
  asked = [];
  /** Whether `/games` is answered as `/games/` is, with no redirect. */
  ignoresFinalSlash = false;
  /** @type {Set<{ pattern: RegExp, interceptor: Interceptor }>} */
  #rules = new Set();
  #server = createServer((request, response) => this.#answer(request, response));

  /**
   * @param {string} folder may be changed later, to deploy another build
   * @param {string} base
   */
  constructor(folder = DIST, base = "/") {
    this.folder = folder;
    this.base = base;
  }

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.#server.address());
    this.url = `http://127.0.0.1:${port}${this.base}`;
    return this;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /**
   * Changes the replies for matching paths, until the returned function is called.
   * @param {RegExp} pattern
   * @param {Interceptor} interceptor
   */
  intercept(pattern, interceptor) {
    const rule = { pattern, interceptor };
    this.#rules.add(rule);
    return () => void this.#rules.delete(rule);
  }

  /**
   * Fails the matching downloads, until the returned function is called.
   * @param {RegExp} pattern
   */
  fail(pattern) {
    return this.intercept(pattern, () => null);
  }

  /**
   * Keeps the matching downloads waiting, until the returned function is called.
   * @param {RegExp} pattern
   */
  delay(pattern) {
    let release = () => {};
    const released = new Promise((resolve) => (release = () => resolve(null)));
    this.intercept(pattern, (reply) => released.then(() => reply));
    return release;
  }

  /**
   * Makes the matching downloads stop for good, until the returned function is called. Those begun by then never end.
   * @param {RegExp} pattern
   * @param {"at once" | "halfway"} when
   */
  stall(pattern, when) {
    return this.intercept(pattern, (reply) => (when === "halfway" ? { ...reply, stalls: true } : new Promise(() => {})));
  }

  /**
   * @param {import("node:http").IncomingMessage} request
   * @param {import("node:http").ServerResponse} response
   */
  async #answer(request, response) {
    let { pathname } = new URL(request.url ?? "/", this.url);
    if (this.ignoresFinalSlash && `${pathname}/` === this.base) pathname = this.base;
    if (!pathname.startsWith(this.base)) return void response.writeHead(404).end();
    const path = pathname.slice(this.base.length).replace(/(^|\/)$/, "$1index.html");
    this.asked.push(path);

    /** @type {Reply | null} */
    let reply = await replyFor(join(this.folder, path));
    for (const { pattern, interceptor } of [...this.#rules]) {
      if (reply && pattern.test(path)) reply = await interceptor(reply);
    }
    if (!reply || !this.online) return void response.destroy();
    this.served.push({ path, status: reply.status, bytes: reply.body.length });
    const headers = { "Cache-Control": this.cacheControl, "Content-Length": reply.body.length, ...reply.headers };
    response.writeHead(reply.status, headers);
    if (reply.stalls) response.write(reply.body.subarray(0, reply.body.length >> 1));
    else response.end(reply.body);
  }
}
