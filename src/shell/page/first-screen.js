// The screen that stands in for the app while the wasm is on its way.

/**
 * @param {Language} _language
 * @returns {() => string} ends the first screen, and returns the letters typed on it
 */
export function showFirstScreen(_language) {
  return () => "";
}
