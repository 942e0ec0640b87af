// The release site's finder worker in Chromium, beside the same work done natively.
// `cargo xtask bench finder` must have run: it leaves its racks, results and time in target/bench.

import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.js";
import { DIST, Site } from "../tests/browser/support/server.js";

/** @type {{ racks: string[], playable: number[], runs: number, nativeMs: number }} */
const native = JSON.parse(await readFile(new URL("../target/bench/finder.json", import.meta.url), "utf8"));

/**
 * `Request::Query` in postcard's format. The zeros leave every option but blanks at its default.
 * @param {string} rack
 */
const query = (rack) => [2, rack.length, ...Buffer.from(rack), 1, ...Array(8).fill(0)];

/**
 * The number of playable words in a `Reply::Answer`, which follows up to three words.
 * @param {number[]} reply
 */
function playable(reply) {
  let at = 1;
  /** @returns {number} */
  const number = () => (reply[at] < 128 ? reply[at++] : reply[at++] - 128 + 128 * number());
  for (const flags of [2, 2, 3]) {
    if (number() === 0) continue;
    const length = number();
    at += length;
    number();
    at += flags;
  }
  return number();
}

/**
 * Runs in the page. Each time is from posting a query to receiving its answer.
 * @param {{ files: string[], queries: number[][], runs: number }} task
 */
async function ask({ files, queries, runs }) {
  const download = async (/** @type {string} */ file) => {
    const body = (await fetch(`words/${file}`)).body?.pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(body).arrayBuffer());
  };
  const lexicons = await Promise.all(files.map(download));
  const worker = new Worker(document.querySelector("meta[name=finder-worker]")?.getAttribute("content") ?? "");
  const timed = async (/** @type {number[]} */ query) => {
    const started = performance.now();
    worker.postMessage([new Uint8Array(query)]);
    /** @type {MessageEvent<Uint8Array[]>} */
    const { data } = await new Promise((resolve, reject) => {
      worker.onmessage = resolve;
      worker.onerror = reject;
      setTimeout(reject, 30_000, new Error("the worker did not answer; has its request changed?"));
    });
    return { time: performance.now() - started, reply: [...data[0].slice(0, 200)] };
  };

  // `Request::Dictionary`.
  worker.postMessage([new Uint8Array([1]), ...lexicons]);
  const cold = (await timed(queries[queries.length - 1])).time;
  const fastest = queries.map(() => ({ time: Infinity, reply: [0] }));
  for (let run = 0; run < runs; run++) {
    for (const [index, query] of queries.entries()) {
      const result = await timed(query);
      if (result.time < fastest[index].time) fastest[index] = result;
    }
  }
  return { cold, fastest };
}

const names = await readdir(join(DIST, "words"));
const files = ["all", "familiar", "blocked"].flatMap((tier) => names.filter((name) => name.startsWith(`pt-${tier}.`)));
const site = await new Site().start();
const browser = await chromium.launch(launchOptions);
try {
  // The service worker would download the whole site meanwhile.
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(site.url);
  const { cold, fastest } = await page.evaluate(ask, { files, queries: native.racks.map(query), runs: native.runs });
  const wrong = native.racks.find((_, index) => playable(fastest[index].reply) !== native.playable[index]);
  if (wrong) throw new Error(`the browser and the native run disagree on ${wrong}; is the site built from this code?`);

  const mean = fastest.reduce((sum, { time }) => sum + time, 0) / fastest.length;
  const ratio = mean / native.nativeMs;
  console.log(`The finder's whole answer, the mean of ${fastest.length} racks: ${mean.toFixed(1)} ms`);
  console.log(`  ${ratio.toFixed(2)} times the native ${native.nativeMs.toFixed(1)} ms (2: ${ratio <= 2 ? "holds" : "MISSED"})`);
  console.log(`  a new worker's first answer, with its start, the checksums and the index: ${cold.toFixed(0)} ms`);
} finally {
  await browser.close();
  site.stop();
}
