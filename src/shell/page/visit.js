// Who has come, and for which screen. The app makes the same choices once it runs.

/** @param {string} name */
function stored(name) {
  try {
    return localStorage.getItem(`pecinhas:set:${name}`);
  } catch {
    return null; // Storage is blocked.
  }
}

/** Whether storage works, and holds nothing of ours. */
export function isNewDevice() {
  try {
    // The first test spares a regular the listing of years of games.
    return stored("words") === null && !Object.keys(localStorage).some((key) => key.startsWith("pecinhas:"));
  } catch {
    return false;
  }
}

/** @param {(string | null)[]} wishes */
function firstLanguage(...wishes) {
  return wishes.find((wish) => wish === "pt" || wish === "en") ?? "pt";
}

/** @returns {Visit} */
export function currentVisit() {
  const [path, ...parameters] = location.hash.split(/[?&]/);
  const ofBrowser = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
  const language = firstLanguage(new URLSearchParams(location.search).get("lang"), stored("lang"), ...ofBrowser);
  return {
    path: path.replace(/^[#/]+|[/.,!;)]+$/g, ""),
    language,
    wordsLanguage: firstLanguage(new URLSearchParams(parameters.join("&")).get("palavras"), stored("words"), language),
    // A first game settles the language of the words.
    hasPlayed: stored("words") !== null,
  };
}

/** Sets the page's language, theme and palette before the first paint. */
export function applyPreferences() {
  const root = document.documentElement;
  const theme = stored("theme");
  if (theme === "light" || theme === "dark") root.dataset.theme = theme;
  root.dataset.palette = stored("palette") === "green" ? "green" : "azulejo";
  root.lang = currentVisit().language === "pt" ? "pt-BR" : "en";
}

/** Keeps the browser's own bars in the chosen theme. Without a choice they follow the system. */
export function followTheme() {
  const root = document.documentElement;
  const [light, dark] = document.querySelectorAll("meta[name=theme-color]");
  const follow = () => {
    for (const [theme, meta] of Object.entries({ light, dark })) {
      const ifChosen = root.dataset.theme === theme ? "all" : "not all";
      meta.setAttribute("media", root.dataset.theme ? ifChosen : `(prefers-color-scheme: ${theme})`);
    }
  };
  new MutationObserver(follow).observe(root, { attributeFilter: ["data-theme"] });
  follow();
}
