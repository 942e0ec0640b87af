// What the player sees when the games can't run. This is a script of its own, in ES5,
// because it has to work in the very browsers that can't parse the others.

/** @type {Record<Problem, [string, string]>} */
var PROBLEMS = {
  browser: [
    "Este navegador é antigo demais para os jogos, ou está com o WebAssembly desligado. Atualize-o, ou use o Chrome 111, o Firefox 121, o Safari 16.4 ou um mais novo.",
    "This browser is too old for the games, or has WebAssembly turned off. Update it, or use Chrome 111, Firefox 121, Safari 16.4 or newer.",
  ],
  download: [
    "Não deu para baixar os jogos. Confira a conexão e tente de novo.",
    "The games could not be downloaded. Check your connection and try again.",
  ],
  outdated: [
    "Saiu uma versão nova dos jogos. Recarregue para abrir.",
    "There is a new version of the games. Reload to open it.",
  ],
  crash: [
    "Algo deu errado no jogo. O que já estava salvo continua salvo: recarregue para seguir.",
    "Something went wrong in the game. What was saved is still saved: reload to carry on.",
  ],
};

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {string} text
 */
function append(parent, tag, text) {
  var element = parent.appendChild(document.createElement(tag));
  element.textContent = text;
  return element;
}

/** @type {Window["pecinhasShowProblem"]} */
function drawProblem(problem, reload) {
  var main = document.createElement("main");
  main.className = "problem";
  append(main, "h1", "Pecinhas");
  var message = append(main, "div", "");
  message.setAttribute("role", "alert");
  append(message, "p", PROBLEMS[problem][0]).lang = "pt-BR";
  append(message, "p", PROBLEMS[problem][1]).lang = "en";
  document.body.insertBefore(main, document.body.firstChild);
  if (problem === "browser") return;

  var button = append(main, "button", "Recarregar · ");
  append(button, "span", "Reload").lang = "en";
  button.onclick = function () {
    if (reload) reload();
    else location.reload();
  };
  button.focus();
}

/** @type {Window["pecinhasShowProblem"]} */
function showProblem(problem, reload) {
  // One failure often causes others, and the first is the one that explains.
  if (window.pecinhasProblem) return;
  window.pecinhasProblem = problem;
  if (document.readyState !== "loading") drawProblem(problem, reload);
  else document.addEventListener("DOMContentLoaded", drawProblem.bind(null, problem, reload));
}

function isSupported() {
  // A module with one function that returns a SIMD vector: `(func (result v128) (i8x16.splat (i32.const 0)))`.
  var simd = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];
  return (
    typeof WebAssembly === "object" &&
    WebAssembly.validate(new Uint8Array(simd)) &&
    typeof DecompressionStream === "function" &&
    typeof HTMLDialogElement === "function" &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("color", "color-mix(in srgb, red, blue)")
  );
}

window.pecinhasShowProblem = showProblem;
if (!isSupported()) showProblem("browser");
