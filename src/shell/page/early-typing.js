// Lets a first screen with a row and a keyboard take a word before the app has arrived.

import { firstGuessPlayer } from "./first-guess.js";

/** @type {Record<Language, string>} */
const ARRIVING = { pt: "Só um instante: o jogo está chegando.", en: "One moment: the game is on its way." };

/**
 * @param {Element} row
 * @param {string} letters
 */
function drawDraft(row, letters) {
  [...row.children].forEach((cell, index) => {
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
 * @param {Visit} visit
 * @returns {() => string} stops, and returns the letters, followed by a line break if they were sent
 */
export function takeTyping(app, visit) {
  // Typing goes on for a moment after the app has drawn, and must touch nothing of the app's.
  let row = /** @type {Element} */ (app.querySelector(".guess"));
  const keys = [...app.querySelectorAll(".key")];
  const status = Object.assign(document.createElement("p"), { className: "arriving" });
  status.setAttribute("role", "status");
  document.body.append(status);
  let letters = "";
  let isSent = false;
  /** @type {Awaited<ReturnType<typeof firstGuessPlayer>> | undefined} */
  let play;

  const update = () => {
    const next = isSent && play?.(row, letters);
    if (next) [row, letters, isSent] = [next, "", false];
    drawDraft(row, letters);
    status.textContent = isSent ? ARRIVING[visit.language] : "";
  };
  firstGuessPlayer(app, visit).then((player) => {
    play = player;
    update();
  });

  /** @param {string} key */
  const press = (key) => {
    const letter = key.normalize("NFD").match(/^([a-z])\p{M}*$/iu)?.[1];
    if (key === "Enter") isSent = letters !== "";
    else if (key === "Backspace") [letters, isSent] = [letters.slice(0, -1), false];
    else if (!letter) return false;
    else if (letters.length < row.children.length) [letters, isSent] = [letters + letter.toUpperCase(), false];
    update();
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
    if (!(button instanceof HTMLElement && keys.includes(button))) return;
    press(keyOf(button));
    // A tapped key keeps no focus, so that a physical Enter still sends the word.
    if (event.detail > 0) button.blur();
  };

  const listening = new AbortController();
  addEventListener("keydown", onKey, { signal: listening.signal });
  addEventListener("click", onClick, { signal: listening.signal });
  return () => {
    listening.abort();
    status.remove();
    return isSent ? `${letters}\n` : letters;
  };
}
