// Playing Mosaico from a test.

import { button, expect, rack } from "./racks.js";

export const square = (page, name) => page.getByRole("gridcell", { name: new RegExp(`^${name},`) });
export const playButton = (page) => page.getByRole("button", { name: /^Jogar/ });
export const scores = (page) => page.getByRole("group", { name: "Placar" });
export const verdict = (page) => page.getByRole("heading", { name: /venceu|Empate/ });

/** The tiles that are laid and not sent, as in `H8, C`. */
export const expectLaid = (page, tiles) =>
  expect
    .poll(() => page.getByRole("gridcell", { name: /peça nova/ }).evaluateAll((cells) => cells.map((cell) => cell.ariaLabel.split(", ", 2).join(", "))))
    .toEqual(tiles);

/** By keyboard, which need not wait for a new button to take taps. */
export async function choose(page, option) {
  await button(page, "Mais opções").press("Enter");
  await page.getByRole("dialog").getByRole("button", { name: option, exact: true }).press("Enter");
}

/** Plays the hint, or passes if there is none. */
export async function playHint(page) {
  await choose(page, "Dica");
  const [sound, none] = [page.getByRole("button", { name: /^Jogar \+/ }), page.getByText("Não achei palavra conhecida")];
  await expect(sound.or(none)).toBeVisible();
  if (await sound.isVisible()) return sound.press("Enter");
  await choose(page, "Passar a vez");
  await page.getByRole("dialog", { name: "Passar a vez?" }).getByRole("button", { name: "Passar a vez" }).press("Enter");
}

/** The first player holds CASAL?R and the second MESTRIO. The bag is short, as a record allows. */
const BAG = "CASAL?RMESTRIOEDUOATINEPOSA";

/** Stores a game with known racks, in the format of `docs/saves.md`, and returns its address. */
export async function storeGame(page, { opponent = "easy", names = ["", ""], moves = "", serial = 7 } = {}) {
  const id = `mosaico:pt:${serial}`;
  const options = [opponent, 1, ...names.map(encodeURIComponent)].join(" ");
  const store = ([key, record]) => {
    if (location.protocol === "http:" && !localStorage.getItem(key)) localStorage.setItem(key, record);
  };
  const entry = [`pecinhas:g:${id}`, `1|mosaico ${BAG}|${options}|${moves}/|1796396400||a`];
  await page.context().addInitScript(store, entry);
  await page.evaluate(store, entry);
  return `#/mosaico/jogo/${id}`;
}

/** A part of the tour. */
export async function mosaico(tour) {
  const { page } = tour;
  const inDialog = (names) => page.getByRole("dialog").getByRole("button", { name: new RegExp(`^(${names})$`) }).press("Enter");
  const names = ["Maria Aparecida Lima", "WWWWWWWWWWWWWWWWWWWW"];
  await tour.open(await storeGame(page, { opponent: "local", names }));
  await expect(rack(page)).toBeVisible();
  await page.keyboard.type("casa");
  await tour.seeWith(tour.find("button", "CASA"), "a word that is laid");
  await tour.press("Mais opções|More options");
  await tour.seeWith(page.getByRole("dialog"), "options");
  await inDialog("Trocar peças|Exchange tiles");
  await tour.seeWith(tour.find("dialog", "Trocar|Exchange"), "exchange");
  await inDialog("Fechar|Close");
  await tour.press("Peças que faltam|Unseen tiles");
  await tour.seeWith(page.getByRole("dialog"), "unseen tiles");
  await inDialog("Fechar|Close");
  await tour.press("Jogar|Play");
  await tour.seeWith(tour.find("button", "Ver minhas|Show my"), "hand-over");
  await tour.press("Ver minhas|Show my");
  await tour.press("Mais opções|More options");
  await inDialog("Desistir|Give up");
  await expect(tour.find("dialog", "Desistir|Give up")).toBeVisible();
  await inDialog("Desistir|Give up");
  await tour.seeWith(tour.find("button", "Revanche|Rematch"), "game over");
  await tour.open("#/mosaico/historico");
  await tour.seeWith(page.getByRole("listitem"), "statistics");
  await tour.open("#/mosaico/regras");
  await tour.seeWith(page.getByRole("grid"), "rules");
  await tour.open("#/mosaico");
  await tour.find("radio", "Por link|By link").check();
  await tour.see("setup for a link");
  await tour.press("Começar|Start");
  await tour.press("Mais opções|More options");
  await inDialog("Passar a vez|Pass");
  await expect(tour.find("dialog", "Passar a vez|Pass")).toBeVisible();
  await inDialog("Passar a vez|Pass");
  await tour.seeWith(tour.find("button", "Enviar link|Send link"), "link to send");
  await tour.press("Copiar|Copy");
  await expect(tour.find("button", "Copiado|Copied")).toBeVisible();
  const sent = await page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => localStorage.clear());
  await tour.open(sent.slice(sent.indexOf("#/")));
  await tour.seeWith(tour.find("button", "Aceitar|Accept"), "invitation");
}
