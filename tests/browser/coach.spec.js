import AxeBuilder from "@axe-core/playwright";
import { giveUp } from "./support/palpite.js";
import { NETWORK_ERROR, expect, open, test } from "./support/test.js";

/** Saves a finished free game, and opens its review. */
async function openReview(page, secrets, guesses, { mode = "normal", search = "" } = {}) {
  const boards = secrets.split(" ").length;
  const id = `palpite-free${boards > 1 ? `-${boards}` : ""}:pt:1700000000000`;
  const record = `1|${secrets}|counted ${mode}|${guesses}|1700000000|1700000100|a`;
  await page.addInitScript(([key, value]) => localStorage.setItem(key, value), [`pecinhas:g:${id}`, record]);
  await open(page, `${search}#/palpite/revisao/${id}`);
}

const turn = (page, number) => page.getByRole("region", { name: `Palpite ${number}` });
const row = (page, number) => page.getByRole("group", { name: `Palpite ${number}` });
const ownGame = (page) => page.getByRole("region", { name: "O jogo do treinador" });
const suggestions = (page) => page.getByRole("region", { name: "Melhores palpites" }).getByRole("listitem");
const possible = (page) => page.getByRole("region", { name: "Palavras possíveis" });
const openRows = (page, rows) => open(page, `#/palpite/ajuda?linhas=${rows}`);
const choose = (page, group, name) => page.getByRole("group", { name: group }).getByRole("radio", { name }).check();

async function copyRow(page, number, word, digits) {
  await page.getByRole("textbox", { name: `Palpite ${number}` }).fill(word);
  await page.keyboard.press("Enter");
  await mark(page, number, digits);
}

/** Taps each tile of a row until it has the mark of its digit. */
async function mark(page, number, digits) {
  for (const [place, digit] of [...digits].entries()) {
    const tile = row(page, number).getByRole("button").nth(place);
    const wanted = ["não tem", "em outro lugar", "no lugar"][digit];
    while (!(await tile.getAttribute("aria-label")).endsWith(wanted)) await tile.click();
  }
}

test.describe("the review", () => {
  test("is one tap after a game, and nothing of the coach is fetched before", async ({ page, site }) => {
    await open(page, "#/palpite/livre");
    await expect(row(page, 1)).toBeVisible();
    await page.keyboard.type("termo\n");
    await expect(row(page, 2)).toBeVisible();
    await giveUp(page);
    const review = page.getByRole("link", { name: "Rever com o treinador" });
    await expect(review).toBeVisible();
    expect(site.served.filter(({ path }) => path.includes("coach"))).toEqual([]);
    await review.click();
    await expect(ownGame(page).getByRole("img").first()).toBeVisible();
    await expect(turn(page, 1)).toContainText("O treinador jogaria");
  });

  test("leads with skill and luck to share, gives reasons, and goes back to an old game", async ({ page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await openReview(page, "barco", "termo xampu marco barco");
    await expect(page.getByRole("status")).toContainText(/acert(ou|aram) em 4/);
    const [skill, luck] = await page.getByRole("definition").allTextContents();
    await page.getByRole("button", { name: "Copiar" }).click();
    await expect(page.getByRole("button", { name: "Copiado" })).toBeVisible();
    const shared = await page.evaluate(() => navigator.clipboard.readText());
    expect(shared).toContain(`4/6\n🧠 Habilidade ${Number(skill)}\n🍀 Sorte ${Number(luck)}\n`);
    expect(shared).not.toMatch(/barco/i);

    const counts = await page.getByRole("table", { name: "Palavras possíveis" }).getByRole("cell").allTextContents();
    await expect(turn(page, 1)).toContainText(`de ${counts[0]} palavras, sobraram ${counts[1]}.`);
    await expect(turn(page, 2)).toContainText(/O treinador jogaria \S+, que .*a 3ª letra tem de ser R/);
    await turn(page, 3).getByRole("button", { name: "BARCO", exact: true }).click();
    await page.getByRole("dialog", { name: "BARCO" }).getByRole("button", { name: "Fechar" }).click();
    await page.getByRole("link", { name: "Voltar ao jogo" }).click();
    await expect(page.getByRole("main")).toContainText("Resposta correta");
  });

  test("takes four boards", async ({ page }) => {
    await openReview(page, "barco limão festa nuvem", "termo limão barco festa nuvem");
    await expect(page.getByRole("status")).toContainText(/acert(ou|aram) em 5/);
    await expect(turn(page, 1).getByRole("img", { name: /^palavras possíveis/ })).toHaveCount(4);
    await expect(turn(page, 4).getByRole("img", { name: /^(palavras possíveis|acertou)/ })).toHaveCount(2);
  });

  test("keeps the game's mode, and speaks English", async ({ page }) => {
    await openReview(page, "barco", "termo curso barco", { mode: "hard", search: "?lang=en" });
    await expect(page.getByRole("region", { name: "Guess 2" })).toContainText(/would have played (..R.O|the same)/);
    await expect(page.getByRole("region", { name: "The coach's game" })).toContainText("Hard mode too");
  });

  test("shows its rows while it waits, and leaving stops the worker", async ({ page, site }) => {
    const release = site.delay(/pt-coach-5/);
    await openReview(page, "barco", "termo barco");
    await expect(page.getByRole("progressbar")).toBeVisible();
    await expect(turn(page, 1).getByRole("img")).toBeVisible();
    const started = page.waitForEvent("worker");
    release();
    const stopped = (await started).waitForEvent("close");
    await page.getByRole("link", { name: "Pecinhas: início" }).click();
    await stopped;
    expect(page.workers()).toEqual([]);
  });

  for (const [what, pattern] of [["words and code", /pt-coach-5|coach_worker/], ["code", /coach_worker_bg/]]) {
    test(`takes one tap to try again when its ${what} cannot arrive`, async ({ page, site, expectErrors }) => {
      expectErrors(NETWORK_ERROR);
      const restore = site.fail(pattern);
      await openReview(page, "barco", "termo barco");
      await expect(page.getByRole("alert")).toContainText("Não deu para");
      restore();
      await page.getByRole("button", { name: "Tentar de novo" }).click();
      await expect(ownGame(page)).toBeVisible();
    });
  }
});

test.describe("the assistant", () => {
  test("narrows the words row by row, and keeps them through a reload and its own tab", async ({ page }) => {
    await open(page, "#/palpite/ajuda");
    await expect(suggestions(page)).toHaveCount(5);
    await copyRow(page, 1, " Termo ", "00202");
    await expect(possible(page)).toContainText(/Mais cotadas:.*BARCO.*CURSO.*Também servem:/);
    await page.getByRole("link", { name: "Treinador" }).click();
    await copyRow(page, 2, "março", "02222");
    await page.reload();
    await suggestions(page).getByRole("button", { name: /^BARCO/ }).click();
    await row(page, 3).getByRole("button", { name: "B, não tem" }).dblclick();
    await expect(page.getByRole("status")).toHaveText("Na mosca!");
  });

  test("takes a double tap on a suggestion for one", async ({ page }) => {
    await open(page, "#/palpite/ajuda");
    await suggestions(page).nth(2).dblclick({ delay: 60 });
    await expect(page.getByRole("textbox", { name: "Palpite 2" })).toBeVisible();
    await expect(page).toHaveURL(/linhas=[^-]+00000$/);
  });

  test("plays two boards to their end", async ({ page }) => {
    await open(page, "#/palpite/ajuda");
    await page.getByText("Português · 5 letras").click();
    await choose(page, "Palavras de uma vez", "2");
    await copyRow(page, 1, "barco", "22222");
    await choose(page, "Pistas de qual palavra?", "2ª");
    await mark(page, 1, "02222");
    await expect(page.getByRole("status")).toContainText(/Palavras possíveis: ✓\s·\s\d/);
    await expect(possible(page)).toContainText(/Palavra 2.*MAR[CÇ]O/);
    await copyRow(page, 2, "marco", "22222");
    await expect(page.getByRole("status")).toHaveText("Na mosca!");
  });

  test("works by keyboard alone", { tag: "@desktop" }, async ({ page }) => {
    await open(page, "#/palpite/ajuda");
    await expect(page.getByRole("textbox")).toBeVisible();
    await page.keyboard.type("casa\n");
    await expect(row(page, 1).getByRole("button", { name: "C, não tem" })).toBeFocused();
    for (const key of ["Space", "Space", "Tab", "Enter"]) await page.keyboard.press(key);
    await expect(page).toHaveURL(/linhas=casa2100/);
    await page.keyboard.type("cubo\n");
    await expect(row(page, 2).getByRole("button", { name: /^U, / })).toBeVisible();
  });

  test("gives the reason for a refused row and for clues that disagree", async ({ page }) => {
    await openRows(page, "termo20000-pilha00000-curso20000");
    const status = page.getByRole("status");
    await expect(status).toContainText("A 1ª letra é T no palpite 1, mas é C no palpite 3.");
    await row(page, 3).getByRole("button", { name: "Mudar a palavra" }).click();
    await expect(page.getByRole("textbox", { name: "Palpite 3" })).toHaveValue("CURSO");
    await page.getByRole("textbox").fill("ca5as");
    await page.getByRole("button", { name: "Trocar" }).click();
    await expect(status).toContainText("“5” não é uma letra");
    await row(page, 1).getByRole("button", { name: "Tirar a linha" }).dblclick({ delay: 60 });
    await expect(status).not.toContainText("não batem");
    await expect(page).toHaveURL(/linhas=pilha00000-curso20000$/);
  });

  test("downloads the whole dictionary only when no common word fits", async ({ page, site }) => {
    await openRows(page, "carteira00201000");
    await expect(suggestions(page).first()).toBeVisible();
    expect(site.served.filter(({ path }) => path.includes("pt-8."))).toEqual([]);
    await page.getByRole("button", { name: "Limpar" }).click();
    await copyRow(page, 1, "amasseiz", "22222220");
    await expect(page.getByRole("status")).toContainText("vale o dicionário inteiro");
    await expect(suggestions(page).first()).toContainText(/AM.SSEIS/);
  });

  test("follows the language, the length and the mode", async ({ page }) => {
    await open(page, "#/palpite/ajuda");
    await page.getByText("Português · 5 letras").click();
    await choose(page, "Letras", "7");
    await expect(suggestions(page).first()).toHaveText(/^\S{7} /);
    await choose(page, "Idioma das palavras", "English");
    await copyRow(page, 1, "sight", "02222");
    await expect(suggestions(page).first()).toContainText("Só testa letras");
    await expect(page.getByText("Pode confiar")).toBeVisible();
    await choose(page, "Dificuldade", "Difícil");
    await expect(suggestions(page)).toHaveText(Array(5).fill(/^.IGHT /));
  });
});

for (const colorScheme of ["light", "dark"]) {
  test(`both screens pass axe and fit 320 pixels, in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width: 320, height: 640 });
    const check = async (ready) => {
      await expect(ready).toBeVisible();
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    };
    await openReview(page, "mergulho", "carteira mensagem mergulho");
    await check(ownGame(page));
    await openReview(page, "mergulho carteira", "carteira mensagem mergulho");
    await page.reload();
    await check(ownGame(page));
    await open(page, "#/palpite/ajuda?tabuleiros=2&linhas=carteira0020100010000002");
    await check(suggestions(page).first());
  });
}
