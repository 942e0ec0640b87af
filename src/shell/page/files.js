// Gets the site's files, and finds out when one is gone because the host has a newer version.

import { download } from "../common/download.js";
import { lookForNewVersion } from "./updates.js";

export const CODE = `./code/${BUILD.id}`;

/** A second try goes past the browser's cache, which may hold the damaged copy or be waiting for it. */
const failed = new Set();

/**
 * Passes a failure on only when it is known what to tell the player.
 * @param {unknown} error
 * @returns {Promise<never>}
 */
export async function failAfterLooking(error) {
  await lookForNewVersion();
  throw error;
}

/**
 * @template Result
 * @param {string} address
 * @param {(response: Response) => Promise<Result>} read rejects what is damaged
 * @param {(bytesSoFar: number) => void} [onBytes]
 */
export async function getFile(address, read, onBytes) {
  try {
    const response = await download(address, failed.has(address) ? "reload" : "default", onBytes);
    if (!response.ok) throw new Error(`The host answered ${response.status} for ${address}`);
    return await read(response);
  } catch (error) {
    failed.add(address);
    return failAfterLooking(error);
  }
}
