// The player's language and theme, applied before the first paint. The app makes the same choices once it runs.

/** @param {string} name */
function stored(name) {
  try {
    return localStorage.getItem(`pecinhas:set:${name}`);
  } catch {
    return null; // Storage is blocked.
  }
}

/** @returns {Language} */
function chooseLanguage() {
  const wishes = [
    new URLSearchParams(location.search).get("lang"),
    stored("lang"),
    ...navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]),
  ];
  return wishes.find((wish) => wish === "pt" || wish === "en") ?? "pt";
}

/** Sets the page's language and theme, and returns the language. */
export function applyPreferences() {
  const root = document.documentElement;
  const theme = stored("theme");
  if (theme === "light" || theme === "dark") root.dataset.theme = theme;
  const language = chooseLanguage();
  root.lang = language === "pt" ? "pt-BR" : "en";
  return language;
}
