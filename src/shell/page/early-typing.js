// Lets today's Palpite take a first guess before the app has arrived. The app checks and plays it.

const WORD_LENGTH = 5;

/**
 * @param {HTMLElement} app
 * @param {string} letters
 */
function drawDraft(app, letters) {
  app.querySelectorAll(".guess > button").forEach((cell, index) => {
    const tile = /** @type {HTMLElement} */ (cell.firstElementChild);
    tile.textContent = letters.charAt(index);
    tile.dataset.look = index < letters.length ? "typed" : "open";
    if (index === letters.length) cell.setAttribute("aria-current", "true");
    else cell.removeAttribute("aria-current");
  });
}

/**
 * The `key` of the keyboard event that an on-screen key stands for.
 * @param {HTMLElement} button
 */
function keyOf(button) {
  return { enter: "Enter", wide: "Backspace" }[button.dataset.look ?? ""] ?? button.textContent ?? "";
}

/**
 * @param {HTMLElement} app
 * @returns {() => string} stops, and returns the letters, followed by a line break if they were sent
 */
export function takeTyping(app) {
  let letters = "";
  let isSent = false;

  /** @param {string} key */
  const press = (key) => {
    const letter = key.normalize("NFD").match(/^([a-z])\p{M}*$/iu)?.[1];
    if (key === "Enter") isSent = letters !== "";
    else if (key === "Backspace") [letters, isSent] = [letters.slice(0, -1), false];
    else if (!letter) return false;
    else if (letters.length < WORD_LENGTH) [letters, isSent] = [letters + letter.toUpperCase(), false];
    drawDraft(app, letters);
    return true;
  };

  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    const pressesControl = event.key === "Enter" && /** @type {Element} */ (event.target).matches("a, button");
    if (!isShortcut && !pressesControl && press(event.key)) event.preventDefault();
  };

  /** @param {MouseEvent} event */
  const onClick = (event) => {
    const button = /** @type {Element} */ (event.target).closest(".key");
    if (!(button instanceof HTMLElement)) return;
    press(keyOf(button));
    // A tapped key keeps no focus, so that a physical Enter still sends the word.
    if (event.detail > 0) button.blur();
  };

  const listening = new AbortController();
  addEventListener("keydown", onKey, { signal: listening.signal });
  addEventListener("click", onClick, { signal: listening.signal });
  return () => {
    listening.abort();
    return isSent ? `${letters}\n` : letters;
  };
}
