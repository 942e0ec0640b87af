// The release site's finder worker in Chromium, beside the same work done natively.
// `cargo xtask bench finder` must have run: it leaves its requests, replies and time in target/bench.

import { readFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.js";
import { Site } from "../tests/browser/support/server.js";

/** @type {{ exchanges: { rack: string, request: number[], reply: number[] }[], runs: number, nativeMs: number }} */
const native = JSON.parse(await readFile(new URL("../target/bench/finder.json", import.meta.url), "utf8"));

/**
 * Runs in the page. Each time is from posting a request to receiving its reply.
 * @param {{ requests: number[][], runs: number }} task
 */
async function ask({ requests, runs }) {
  const lexicons = await Promise.all(["all", "familiar", "blocked"].map((tier) => window.pecinhasShell.words(`pt-${tier}`, () => {})));
  const worker = window.pecinhasShell.startWorker("finder");
  const timed = async (/** @type {number[]} */ request, /** @type {Uint8Array[]} */ files) => {
    const started = performance.now();
    // A request's last byte says whether files come with it.
    worker.postMessage([new Uint8Array([...request, Math.sign(files.length)]), ...files]);
    /** @type {MessageEvent<Uint8Array[]>} */
    const { data } = await new Promise((resolve, reject) => {
      worker.onmessage = resolve;
      worker.onerror = reject;
      setTimeout(reject, 30_000, new Error("the worker did not answer; is the site built from this code?"));
    });
    return { time: performance.now() - started, reply: data[0].join() };
  };

  const cold = (await timed(requests[requests.length - 1], lexicons)).time;
  const fastest = requests.map(() => ({ time: Infinity, reply: "" }));
  for (let run = 0; run < runs; run++) {
    for (const [index, request] of requests.entries()) {
      const result = await timed(request, []);
      if (result.time < fastest[index].time) fastest[index] = result;
    }
  }
  return { cold, fastest };
}

const site = await new Site().start();
const browser = await chromium.launch(launchOptions);
try {
  // The service worker would download the whole site meanwhile.
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(site.url);
  const { cold, fastest } = await page.evaluate(ask, { requests: native.exchanges.map(({ request }) => request), runs: native.runs });
  const wrong = native.exchanges.find(({ reply }, index) => fastest[index].reply !== reply.join());
  if (wrong) throw new Error(`the browser and the native run disagree on ${wrong.rack}; is the site built from this code?`);

  const mean = fastest.reduce((sum, { time }) => sum + time, 0) / fastest.length;
  const ratio = mean / native.nativeMs;
  console.log(`The finder's whole answer, the mean of ${fastest.length} racks: ${mean.toFixed(1)} ms`);
  console.log(`  ${ratio.toFixed(2)} times the native ${native.nativeMs.toFixed(1)} ms (2: ${ratio <= 2 ? "holds" : "MISSED"})`);
  console.log(`  a new worker's first answer, with its start, the checksums and the index: ${cold.toFixed(0)} ms`);
} finally {
  await browser.close();
  site.stop();
}
