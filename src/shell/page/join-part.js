// Ends the app's script: joins to the app one of the parts that the post-build step split from its wasm.

/** @type {Map<string, Promise<unknown>>} */
const sharedPieces = new Map();

/**
 * A part's file also holds, as custom sections, the pieces that it shares with other parts. So a screen
 * costs one request, and a piece that two files hold is still started only once.
 * @param {string} name
 * @param {string[]} pieces
 * @param {WebAssembly.Imports} imports
 */
export async function joinPart(name, pieces, imports) {
  const part = /** @type {WebAssembly.Module} */ (await window.pecinhasShell.loadPart(name));
  for (const piece of pieces.filter((piece) => !sharedPieces.has(piece))) {
    sharedPieces.set(piece, WebAssembly.instantiate(WebAssembly.Module.customSections(part, piece)[0], imports));
  }
  await Promise.all(pieces.map((piece) => sharedPieces.get(piece)));
  await WebAssembly.instantiate(part, imports);
}
