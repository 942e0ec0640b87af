// Mosaico's engine: natively, and then in a Chromium worker. Chromium's throttle doesn't slow workers, so each time is
// the shortest of several at full speed, and is multiplied for the slow phone.

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.js";
import { CPU_SLOWDOWN, quantile } from "./support/phone.js";

const ROOT = resolve(import.meta.dirname, "..");
const LEXICONS = process.env.MOSAICO_LEXICONS ?? "data/lexicon";
const GAMES = { easy: 4, medium: 4, hard: 4, master: 2 };

const read = (/** @type {string} */ path, /** @type {BufferEncoding} */ as = "utf8") => readFile(resolve(ROOT, path), as);
const verdict = (/** @type {boolean} */ holds) => (holds ? "holds" : "MISSED");

/** @param {string} command */
function run(command) {
  const [program, ...words] = command.split(" ");
  execFileSync(program, words, { cwd: ROOT, stdio: "inherit" });
}

/**
 * Runs in a new worker, after the module's script.
 * @param {{ language: string, files: string[], positions: string, games: Record<string, number> }} job
 */
async function measure({ language, files, positions, games }) {
  const bindings = (0, eval)("wasm_bindgen");
  const [wasm, ...lexicons] = files.map((file) => Uint8Array.from(atob(file), (c) => c.charCodeAt(0)));
  const shortest = (/** @type {number} */ runs, /** @type {() => any} */ work) => {
    const found = { time: Infinity, result: /** @type {any} */ (undefined) };
    for (let count = 0; count < runs; count++) {
      const started = performance.now();
      found.result = work();
      found.time = Math.min(found.time, performance.now() - started);
    }
    return found;
  };

  const started = performance.now();
  const { memory } = await bindings({ module_or_path: wasm });
  const bench = bindings.Bench.open(language, ...lexicons, positions);
  bench.choose("hard");
  const first = performance.now() - started;
  if (Object.keys(games).length === 0) return { first };

  const [all, best] = [shortest(40, () => bench.all()), shortest(40, () => bench.best())];
  /** @type {Record<string, number[]>} */
  const moves = {};
  for (const [level, count] of Object.entries(games)) {
    moves[level] = [];
    for (let seed = 1; seed <= count; seed++) {
      bench.deal(seed);
      for (let move; (move = shortest(2, () => bench.choose(level))).result; moves[level].push(move.time)) {
        if (!bench.play(move.result)) throw new Error(`${level} made an illegal move: ${move.result}`);
      }
    }
  }
  return { first, rest: { all, best, moves, megabytes: memory.buffer.byteLength / 1e6 } };
}

/**
 * A new browser has no compiled wasm in its cache.
 * @param {Parameters<typeof measure>[0]} job
 * @returns {ReturnType<typeof measure>}
 */
async function inNewWorker(job) {
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage();
    const script = await read("target/bench/mosaico_bench.js");
    const start = (/** @type {string} */ text) => void Object.assign(self, { worker: new Worker(URL.createObjectURL(new Blob([text]))) });
    const [worker] = await Promise.all([page.waitForEvent("worker"), page.evaluate(start, script)]);
    return await worker.evaluate(measure, job);
  } finally {
    await browser.close();
  }
}

/** @param {string} language */
async function report(language) {
  const lexicons = ["familiar", "blocked", "all"].map((name) => `${LEXICONS}/${language}-${name}.fst`);
  const files = await Promise.all(["target/bench/mosaico_bench_bg.wasm", ...lexicons].map((path) => read(path, "base64")));
  const positions = await read(`target/bench/mosaico-${language}-positions.txt`);
  const [moveCount, topScores, nativeAll, nativeBest] = (await read(`target/bench/mosaico-${language}-native.txt`)).split(" ").map(Number);
  const runs = [];
  for (const games of [GAMES, {}, {}, {}, {}]) runs.push(await inNewWorker({ language, files, positions, games }));
  const { rest } = runs[0];
  if (rest?.all.result !== moveCount || rest.best.result !== topScores) throw new Error("the wasm finds other moves");

  console.log(`Mosaico in Chromium, ${language}`);
  for (const [name, { time }, native] of /** @type {const} */ ([["all moves", rest.all, nativeAll], ["the best alone", rest.best, nativeBest]])) {
    const mean = (1000 * time) / positions.trim().split("\n").length;
    console.log(`  ${name}: ${mean.toFixed(0)} µs, ${(mean / native).toFixed(2)} times native (2: ${verdict(mean <= 2 * native)})`);
  }
  console.log(`  memory after every game below: ${rest.megabytes.toFixed(0)} MB (100: ${verdict(rest.megabytes < 100)})`);
  const first = CPU_SLOWDOWN * Math.min(...runs.map((run) => run.first));
  console.log(`  on a CPU ${CPU_SLOWDOWN} times slower, from the data to a first move: ${first.toFixed(0)} ms (1000: ${verdict(first < 1000)})`);
  for (const [level, times] of Object.entries(rest.moves)) {
    const [median, worst] = [0.5, 1].map((fraction) => Math.round(CPU_SLOWDOWN * quantile(times, fraction)));
    const target = level === "master" ? 3000 : 100;
    console.log(`    ${times.length} moves of ${level}: median ${median} ms, worst ${worst} ms (${target}: ${verdict(worst <= target)})`);
  }
}

run("cargo run --release --quiet --package xtask -- mosaico bench");
run("cargo build --quiet --profile worker --target wasm32-unknown-unknown --package mosaico-bench");
run("wasm-bindgen target/wasm32-unknown-unknown/worker/mosaico_bench.wasm --target no-modules --no-typescript --out-dir target/bench");
for (const language of ["pt", "en"]) await report(language);
