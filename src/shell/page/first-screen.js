// The screen that stands in for the app while the wasm is on its way. Its markup, in first-screens.html,
// is a copy of what the app draws for a new player.

import { takeTyping } from "./early-typing.js";

const TEMPLATES = "template[data-screen]";

/**
 * The copy of the screen itself if there is one, and otherwise the header of the screen's game or of home.
 * @param {HTMLElement} app
 * @param {Visit} visit
 */
function drawScreen(app, { language, path, hasPlayed }) {
  const templates = /** @type {NodeListOf<HTMLTemplateElement>} */ (document.querySelectorAll(TEMPLATES));
  const find = (/** @type {string} */ screen) =>
    [...templates].find((template) => template.lang === language && template.dataset.screen === screen);
  const template = find(path.split("/")[0]) ?? find("");
  if (!template) return;
  app.replaceChildren(template.content.cloneNode(true));
  // Saved games change what a screen shows, and a player who has some nearly always has the app in a cache.
  if (hasPlayed || template.dataset.screen !== path) app.querySelector("main")?.replaceChildren();
  for (const link of app.querySelectorAll("nav a")) {
    if (link.getAttribute("href") === `#/${path}`) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }
}

/**
 * Shows the first screen, and follows its links.
 * @param {() => Visit} currentVisit
 */
export function showFirstScreen(currentVisit) {
  const app = /** @type {HTMLElement} */ (document.getElementById("app"));
  let stopTyping = () => "";
  const draw = () => {
    stopTyping();
    const visit = currentVisit();
    drawScreen(app, visit);
    stopTyping = app.querySelector(".guess") ? takeTyping(app, visit) : () => "";
  };
  draw();
  app.setAttribute("aria-busy", "true");
  addEventListener("hashchange", draw);

  const takeEarlyLetters = () => {
    const letters = stopTyping();
    stopTyping = () => "";
    return letters;
  };
  const end = () => {
    removeEventListener("hashchange", draw);
    // The letters were meant for this screen alone.
    addEventListener("popstate", takeEarlyLetters, { once: true, capture: true });
    app.removeAttribute("aria-busy");
    for (const template of document.querySelectorAll(TEMPLATES)) template.remove();
  };
  return { end, takeEarlyLetters };
}
