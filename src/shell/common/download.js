// What the page and the workers share of downloading.

/** A download that gets no byte for this long has failed. A slow one may take as long as it needs. */
export const STALL_MILLIS = 20_000;

/** Downloads at once: enough to hide round trips, few enough for each to move steadily. */
const LANES = 3;

/**
 * `fetch`, with a time limit that also covers the response's body.
 * @param {string} address
 * @param {RequestCache} cache
 * @param {(bytesSoFar: number) => void} [onBytes]
 */
export async function download(address, cache, onBytes) {
  const stalled = new AbortController();
  const startTimer = () => setTimeout(() => stalled.abort(), STALL_MILLIS);
  let timer = startTimer();

  /** @param {Response} copy */
  const watch = async (copy) => {
    const reader = copy.body?.getReader();
    for (let bytes = 0, chunk; (chunk = (await reader?.read())?.value); ) {
      clearTimeout(timer);
      timer = startTimer();
      onBytes?.((bytes += chunk.length));
    }
  };

  const response = fetch(address, { cache, signal: stalled.signal });
  // The caller reads the same bytes, and so meets any failure itself.
  const stopTimer = () => clearTimeout(timer);
  response.then((arriving) => watch(arriving.clone())).then(stopTimer, stopTimer);
  return response;
}

/**
 * Compiles as the bytes arrive if the host names their type, which not every host does.
 * A browser keeps the optimised code only of what it compiles that way.
 * @param {Response} wasm
 */
export async function compile(wasm) {
  return wasm.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(wasm)
    : WebAssembly.compile(await wasm.arrayBuffer());
}

/**
 * Does the items in order, a few at a time. A failure ends its lane, so a dead network is not asked for
 * every item. It rejects only when all lanes have ended, so that no work follows the report.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => Promise<unknown>} work
 */
export async function inLanes(items, work) {
  const queue = items.values();
  const lane = async () => {
    for (const item of queue) await work(item);
  };
  const lanes = Array.from({ length: LANES }, lane);
  await Promise.allSettled(lanes);
  await Promise.all(lanes);
}
