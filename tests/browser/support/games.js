// The shortest play of each game, for tests that are about how the site arrives rather than about the games.

import { expect } from "./test.js";

/** Changes the screen as a link does, without loading the page again. */
export async function goTo(page, route) {
  await page.evaluate(async (hash) => {
    if (location.hash === hash) return;
    location.hash = hash;
    await new Promise((resolve) => addEventListener("hashchange", resolve));
  }, route);
}

/** Plurals are accepted as guesses and are never the answer, so these work on any day. */
export const ANY_GUESS = { pt: "aulas", en: "jumps" };

/** The tiles of Palpite's first row that have been given a clue. */
export function firstClue(page) {
  return page.getByRole("group", { name: /^(Palpite|Guess) 1$/ }).getByRole("button", { name: /^\p{L}, /u });
}

/** Opens a board of Palpite, and sends a guess once its part has arrived. */
export async function guessAt(page, route, word) {
  await goTo(page, route);
  await expect(page.getByRole("group", { name: /^(Teclado|Keyboard)$/ })).toBeVisible();
  await page.keyboard.type(`${word}\n`);
}

export async function playPalpite(page, language = "pt") {
  await guessAt(page, "#/palpite", ANY_GUESS[language]);
  await expect(firstClue(page)).toHaveCount(5);
}

/** Uses each file that a first visit keeps: the schedules, the everyday words and the finder. */
export async function playEveryGame(page, language = "pt") {
  const status = page.getByRole("status");
  const press = (name) => page.getByRole("button", { name }).click();
  await playPalpite(page, language);

  await goTo(page, "#/monta");
  await press(/^(Dica|Hint)$/);
  await expect(status).toContainText(/A palavra da meta tem|The goal's word has/);

  await goTo(page, "#/monta/resolver");
  await page.getByLabel(/Letras disponíveis|Available letters/).fill("yoqueiji");
  await expect(status).toContainText(/QUEIJO, .* 25 /);

  await goTo(page, "#/duelo/partida");
  await press(/^(Começar|Start)$/);
  await press(/^(Passar|Pass)$/);
  await press(/^(Passar a vez|Pass the turn)$/);
  await expect(status).toContainText(/Bigode: \p{Lu}{2,}/u);
}

/** The names of the files kept for offline play, without their folders and checksums. */
export function keptFiles(page) {
  return page.evaluate(async () => {
    const folder = new URL("./", location.href).href;
    const names = [];
    for (const name of await caches.keys()) {
      const urls = (await (await caches.open(name)).keys()).map((request) => request.url);
      for (const url of urls.filter((url) => url.startsWith(folder))) {
        names.push(url.replace(/.*\//, "").replace(/\.\w+\.bin$/, ""));
      }
    }
    return names;
  });
}

/** Waits for the caching that follows a first visit. */
export async function keptOffline(page, language) {
  const words = ["5", "answers-5", "familiar", "blocked", "palpite", "monta"].map((list) => `${language}-${list}`);
  const files = ["index.html", "app_bg.wasm", "finder_worker_bg.wasm", ...words];
  await expect.poll(() => keptFiles(page)).toEqual(expect.arrayContaining(files));
}
