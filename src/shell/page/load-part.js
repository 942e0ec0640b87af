// Ends the app's script: loads one of the parts that the post-build step split from its wasm.

/** @type {Map<string, Promise<unknown>>} */
const sharedPieces = new Map();

/**
 * A part's file also holds, as custom sections, the pieces that it shares with other parts. So a screen
 * costs one request, and a piece that two files hold is still started only once.
 * @param {URL} file
 * @param {string[]} pieces
 * @param {WebAssembly.Imports} imports
 */
export async function loadPart(file, pieces, imports) {
  const part = await WebAssembly.compile(await (await fetch(file)).arrayBuffer());
  for (const name of pieces.filter((piece) => !sharedPieces.has(piece))) {
    sharedPieces.set(name, WebAssembly.instantiate(WebAssembly.Module.customSections(part, name)[0], imports));
  }
  await Promise.all(pieces.map((name) => sharedPieces.get(name)));
  await WebAssembly.instantiate(part, imports);
}
