// Gets the site's files, and finds out when one is gone because the host has a newer version.

import { download } from "../common/download.js";
import { lookForNewVersion } from "./updates.js";

export const CODE = `./code/${BUILD.id}`;

/** A browser says that it is online a moment before its requests get through. */
const SETTLING_MILLIS = 3000;
const PAUSE_MILLIS = 500;

let settledAt = 0;
addEventListener("online", () => (settledAt = performance.now() + SETTLING_MILLIS));

/** A second try goes past the browser's cache, which may hold the damaged copy or be waiting for it. */
const failed = new Set();

/**
 * @template Result
 * @param {string} address
 * @param {(response: Response) => Promise<Result>} read rejects what is damaged
 * @param {(bytesSoFar: number) => void} [onBytes]
 * @returns {Promise<Result>}
 */
export async function getFile(address, read, onBytes) {
  const began = performance.now();
  try {
    const response = await download(address, failed.has(address) ? "reload" : "default", onBytes);
    if (!response.ok) throw new Error(`The host answered ${response.status} for ${address}`);
    return await read(response);
  } catch (error) {
    failed.add(address);
    await lookForNewVersion();
    // When the network returns, the app retries only once, and only what it knows to have failed.
    if (began >= settledAt || !navigator.onLine) throw error;
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MILLIS));
    return getFile(address, read, onBytes);
  }
}

/** @param {string} name */
export async function importScript(name) {
  try {
    // By itself, an import would resolve against the address that the page had before it got its final slash.
    return await import(new URL(`${CODE}/${name}`, location.href).href);
  } catch (error) {
    await lookForNewVersion();
    throw error;
  }
}
