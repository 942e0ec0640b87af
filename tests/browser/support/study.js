// Mosaico's solver and review, from a test.

export const CASA = "15/15/15/15/15/15/15/6CAsA5/15/15/15/15/15/15/15";

export const solverAt = (position) => `#/mosaico/resolver?palavras=pt&posicao=${encodeURIComponent(position)}`;
export const moves = (page) => page.getByRole("list", { name: /^(Lances|Moves)$/ }).getByRole("button");

/** Stores a short game in which she began with SOL, when she had a word of seven letters, and later resigned. Gives its review's address. */
export async function storeResignedGame(page) {
  const puzzle = "mosaico ESMOLASDEVIRATAEIOUCRNTPAEOSRMLIAUOEDC";
  const record = ["1", puzzle, "easy 1  ", "8G:SOL G9:ER I9:EME 11H:D.U x/", 1, 2, "a"].join("|");
  await page.context().addInitScript((record) => {
    if (location.protocol === "http:") localStorage.setItem("pecinhas:g:mosaico:pt:1", record);
  }, record);
  return "#/mosaico/revisao/mosaico:pt:1";
}
