import { readdirSync } from "node:fs";
import { join } from "node:path";
import { goTo, keptFiles } from "./support/games.js";
import { appStarted, button, expect, link, NETWORK_ERROR, open, play, test } from "./support/palpite.js";
import { DIST } from "./support/server.js";

const PIECE = /meanings-\d+\./;
const pieces = (site) => site.served.filter(({ path }) => PIECE.test(path));
const senses = (scope) => scope.getByRole("listitem");

test.describe("meanings", { tag: "@phone" }, () => {
  test("a form leads to its headword, for the price of one piece", async ({ page, site }) => {
    await open(page, "?lang=pt#/palavra/CORRERAM");
    await expect(page.getByRole("heading", { name: "CORRERAM, do verbo CORRER" })).toBeVisible();
    await expect(senses(page).first()).toContainText(/depressa|rápido/);
    await expect(link(page, "CORRER no Wikcionário")).toHaveAttribute("href", "https://pt.wiktionary.org/wiki/correr");
    await expect(page).toHaveTitle("Significado · Pecinhas");
    expect(pieces(site)).toHaveLength(1);
  });

  test("letters with several headwords show the commonest first", async ({ page }) => {
    await open(page, "?lang=pt#/palavra/forca");
    await expect(page.getByRole("heading", { level: 3 })).toHaveText(["FORÇA", "FORÇA, do verbo FORÇAR", "FORCA"]);
  });

  test("a link chooses the language of the word, and the page keeps its own", async ({ page }) => {
    await open(page, "?lang=pt#/palavra/mice?palavras=en");
    await expect(page.getByRole("heading", { name: "MICE, plural de MOUSE" })).toBeVisible();
  });

  test("a word that also names a screen is still a word", async ({ page }) => {
    await open(page, "?lang=pt#/palavra/arquivo");
    await expect(link(page, "ARQUIVO no Wikcionário")).toBeVisible();
    await goTo(page, "#/palavra/estatisticas");
    await expect(page.getByRole("heading", { name: "ESTATÍSTICAS, plural de ESTATÍSTICA" })).toBeVisible();
  });

  test("a word without a meaning says so, and what is no word has no page", async ({ page }) => {
    await open(page, `?lang=pt#/palavra/${"z".repeat(80)}`);
    await expect(page.getByText("Ainda não temos o significado desta palavra.")).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
    await goTo(page, "#/palavra/r2d2");
    await expect(page.getByRole("heading", { name: "Página não encontrada" })).toBeVisible();
  });

  test("a failed download can be tried again", async ({ page, site, expectErrors }) => {
    expectErrors(NETWORK_ERROR);
    const restore = site.fail(PIECE);
    await open(page, "?lang=pt#/palavra/panetone");
    await expect(page.getByRole("alert")).toContainText("Não deu para baixar o significado");
    restore();
    await button(page, "Tentar de novo").click();
    await expect(senses(page)).toContainText("Natal");
  });

  test("a finished game tells its secret's meaning, and a tap opens the sheet over it", async ({ page, site }) => {
    await open(page, "?lang=pt#/palpite");
    await play(page, "termo");
    expect(pieces(site)).toEqual([]);
    await play(page, "pedir");
    await expect(page.getByText(/^PEDIR: \p{L}+/u)).toBeVisible();

    await button(page, "PEDIR").click();
    const sheet = page.getByRole("dialog", { name: "PEDIR" });
    await expect(senses(sheet).first()).toBeVisible();
    await expect(link(sheet, "PEDIR no Wikcionário")).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(sheet).toBeHidden();
    await expect(page).toHaveURL(/#\/palpite$/);
  });

  test.describe("offline", () => {
    test.use({ serviceWorkers: "allow" });

    test("after one finished game, every answer has its meaning", async ({ page, context, site, expectErrors }) => {
      expectErrors(NETWORK_ERROR);
      const answersPieces = readdirSync(join(DIST, "words")).filter((name) => name.startsWith("pt-answer-meanings"));
      await open(page, "?lang=pt#/palpite");
      await play(page, "pedir");
      const kept = async () => (await keptFiles(page)).filter((name) => name.includes("-meanings-"));
      await expect.poll(kept, { timeout: 30_000 }).toHaveLength(answersPieces.length);

      site.online = false;
      await context.setOffline(true);
      await page.reload();
      await appStarted(page);
      await goTo(page, "#/palavra/zebra");
      await expect(senses(page).first()).toContainText("listra");
      await goTo(page, "#/palavra/superintendente");
      await expect(page.getByRole("alert")).toContainText("Não deu para baixar o significado");
    });
  });
});
