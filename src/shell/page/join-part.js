// Ends the app's script: joins to the app one of the parts that the post-build step split from its wasm.

/** @type {Map<WebAssembly.Module, Promise<unknown>>} A module that two parts share starts only once. */
const joined = new Map();

/**
 * @param {string} name
 * @param {WebAssembly.Imports} imports
 */
export async function joinPart(name, imports) {
  const modules = await window.pecinhasShell.loadPart(name);
  for (const module of modules) {
    if (!joined.has(module)) joined.set(module, WebAssembly.instantiate(module, imports));
  }
  await Promise.all(modules.map((module) => joined.get(module)));
}
