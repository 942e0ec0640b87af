// Gets the site's files, and finds out when one is gone because the host has a newer version.

import { download } from "../common/download.js";
import { lookForNewVersion } from "./updates.js";

export const CODE = `./code/${BUILD.id}`;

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
  const wasOffline = !navigator.onLine;
  try {
    const response = await download(address, failed.has(address) ? "reload" : "default", onBytes);
    if (!response.ok) throw new Error(`The host answered ${response.status} for ${address}`);
    return await read(response);
  } catch (error) {
    failed.add(address);
    await lookForNewVersion();
    // When the network returns, the app retries only what it knows to have failed.
    if (wasOffline && navigator.onLine) return getFile(address, read, onBytes);
    throw error;
  }
}
