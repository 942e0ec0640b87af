import AxeBuilder from "@axe-core/playwright";
import { NETWORK_ERROR, expect, open, test } from "./support/test.js";

const ID = "palpite-free:pt:1700000000000";

/** Saves a finished game, and opens its review. */
async function openReview(page, secret, guesses, { mode = "normal", search = "" } = {}) {
  const record = `1|${secret}|counted ${mode}|${guesses}|1700000000|1700000100|a`;
  await page.addInitScript(([key, value]) => localStorage.setItem(key, value), [`pecinhas:g:${ID}`, record]);
  await open(page, `${search}#/palpite/revisao/${ID}`);
}

const turn = (page, number) => page.getByRole("region", { name: `Palpite ${number}` });
const row = (page, number) => page.getByRole("group", { name: `Palpite ${number}` });
const ownGame = (page) => page.getByRole("region", { name: "O jogo do treinador" });
const suggestions = (page) => page.getByRole("region", { name: "Melhores palpites" }).getByRole("listitem");
const openRows = (page, rows) => open(page, `#/palpite/ajuda?linhas=${rows}`);

/** A card's figures, by name. */
async function figures(card) {
  await expect(card.getByRole("term").first()).toBeVisible();
  const [names, values] = await Promise.all(["term", "definition"].map((role) => card.getByRole(role).allTextContents()));
  return Object.fromEntries(names.map((name, index) => [name, Number(values[index])]));
}

/** Types a row and taps each tile until it has the mark of its digit. */
async function copyRow(page, number, word, digits) {
  await page.getByRole("textbox", { name: `Palpite ${number}` }).fill(word);
  await page.keyboard.press("Enter");
  for (const [place, digit] of [...digits].entries()) {
    const tile = row(page, number).getByRole("button").nth(place);
    const wanted = ["não tem", "em outro lugar", "no lugar"][digit];
    while (!(await tile.getAttribute("aria-label")).endsWith(wanted)) await tile.click();
  }
}

test.describe("the review", () => {
  test("is one tap after a game, and nothing of the coach is fetched before", async ({ page, site }) => {
    await open(page, "#/palpite/livre");
    await page.keyboard.type("termo\n");
    await expect(row(page, 2)).toBeVisible();
    await page.getByRole("button", { name: "Desistir" }).click();
    const review = page.getByRole("link", { name: "Rever com o treinador" });
    await expect(review).toBeVisible();
    expect(site.served.filter(({ path }) => path.includes("coach"))).toEqual([]);
    await review.click();
    await expect(turn(page, 1)).toContainText("O treinador jogaria");
    await expect(ownGame(page).getByRole("img").last()).toHaveAccessibleName(/^\S+: (\S no lugar(, |$)){5}/);
  });

  test("shows the shrinking words, the choice, the luck and an ignored clue", async ({ page }) => {
    await openReview(page, "barco", "termo xampu marco barco");
    await expect(page.getByRole("status")).toContainText(/acert(ou|aram) em 4.*Suas escolhas valeram \d+ de 100/);
    const cards = await Promise.all([1, 2, 3, 4].map((number) => figures(turn(page, number))));
    expect(cards[0].Antes).toBeGreaterThan(1000);
    expect(cards.slice(1).map((card) => card.Antes)).toEqual(cards.slice(0, 3).map((card) => card.Depois));
    expect(cards[0].Escolha).toBeGreaterThan(cards[1].Escolha);
    expect(cards[0].Sorte).toBeGreaterThan(50);
    const chart = page.getByRole("table", { name: "Palavras possíveis" }).getByRole("cell");
    await expect(chart).toHaveText([cards[0].Antes, ...cards.map((card) => card.Depois)].map(String));
    await expect(turn(page, 2)).toContainText(/Uma pista ficou de lado.*a 3ª letra tem de ser R/);
    await expect(turn(page, 3)).toContainText(/Sobr(ou|aram) .*BARCO/);
  });

  test("doesn't blame a guess that fits the clues, and is only missing from our answers", async ({ page }) => {
    await openReview(page, "barco", "marco parco barco");
    await expect(turn(page, 2)).toContainText("PARCO não está entre as nossas respostas, mas combinava com todas as pistas.");
    expect((await figures(turn(page, 2))).Escolha).toBeGreaterThanOrEqual(70);
  });

  test("of a secret beyond our lists widens, and says so", async ({ page }) => {
    await openReview(page, "zurrar", "cartão murrar surrar zurrar");
    await expect(page.getByRole("main")).toContainText("vale o dicionário inteiro");
    await expect(turn(page, 4)).toContainText(/acertou|encontrou/);
    await expect(ownGame(page).getByRole("img").last()).toHaveAccessibleName(/^zurrar/);
  });

  test("keeps the game's mode, and speaks English", async ({ page }) => {
    await openReview(page, "barco", "termo curso barco", { mode: "hard", search: "?lang=en" });
    await expect(page.getByRole("region", { name: "Guess 2" })).toContainText(/would have played (..R.O|the same)/);
    await expect(page.getByRole("region", { name: "The coach's game" })).toContainText("Hard mode too");
  });

  test("of a game that isn't there says so", async ({ page }) => {
    await open(page, `#/palpite/revisao/${ID}`);
    await expect(page.getByRole("alert")).toContainText("Não há um jogo terminado");
  });

  test("shows progress, and leaving stops the worker", async ({ page, site }) => {
    site.delay(/pt-coach-5/);
    const started = page.waitForEvent("worker");
    await openReview(page, "barco", "termo barco");
    const stopped = (await started).waitForEvent("close");
    await expect(page.getByRole("progressbar")).toBeVisible();
    await expect(turn(page, 1).getByRole("img")).toBeVisible();
    await page.getByRole("link", { name: "Pecinhas: início" }).click();
    await stopped;
    expect(page.workers()).toEqual([]);
  });

  for (const [what, pattern] of [["words", /pt-coach-5/], ["code", /coach_worker_bg/]]) {
    test(`can be tried again when its ${what} fail to arrive`, async ({ page, site, expectErrors }) => {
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
  test("narrows the words row by row, and keeps them through a reload", async ({ page }) => {
    await open(page, "#/palpite/ajuda");
    await expect(suggestions(page)).toHaveCount(5);
    await copyRow(page, 1, " Termo ", "00202");
    await expect(page.getByRole("group").filter({ hasText: "Palavras possíveis" })).toContainText(/BARCO.*CURSO/);
    await copyRow(page, 2, "garço", "02222");
    await page.reload();
    await expect(page.getByRole("status")).toHaveText("1 palavra possível");
    await suggestions(page).getByRole("button", { name: /^BARCO/ }).click();
    await row(page, 3).getByRole("button", { name: "B, não tem" }).dblclick();
    await expect(page.getByRole("status")).toHaveText("Palavra descoberta!");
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

  test("names the clues that disagree, until a row is changed or removed", async ({ page }) => {
    await openRows(page, "termo20000-pilha00000-curso20000");
    const status = page.getByRole("status");
    await expect(status).toContainText("A 1ª letra é T no palpite 1, mas é C no palpite 3.");
    await expect(suggestions(page)).toHaveCount(0);
    await row(page, 3).getByRole("button", { name: "Mudar a palavra" }).click();
    await expect(page.getByRole("textbox", { name: "Palpite 3" })).toHaveValue("CURSO");
    await page.getByRole("textbox").fill("curta");
    await page.getByRole("button", { name: "Trocar" }).click();
    await expect(row(page, 3).getByRole("button", { name: "T, em outro lugar" })).toBeVisible();
    await row(page, 1).getByRole("button", { name: "Tirar a linha" }).click();
    await expect(status).not.toContainText("não batem");
    await expect(page).toHaveURL(/linhas=pilha00000\S+curta20010$/);
  });

  test("widens to common words, and only then downloads all of them", async ({ page, site }) => {
    await openRows(page, "gatas22202");
    await expect(page.getByRole("status")).toContainText("valem todas as palavras comuns");
    await expect(suggestions(page).first()).toContainText("GATOS");
    expect(site.served.filter(({ path }) => path.includes("pt-8."))).toEqual([]);
    await page.getByRole("button", { name: "Limpar" }).click();
    await copyRow(page, 1, "zurraste", "22222000");
    await expect(page.getByRole("status")).toContainText("vale o dicionário inteiro");
    await expect(suggestions(page).first()).toBeVisible();
    await page.getByRole("button", { name: "Limpar" }).click();
    await copyRow(page, 1, "zzqq", "2220");
    await expect(page.getByRole("status")).toContainText("Nenhuma palavra combina");
  });

  test("follows the language, the length and the mode", async ({ page }) => {
    await open(page, "#/palpite/ajuda");
    await page.getByLabel("Tamanho").selectOption("7 letras");
    await expect(suggestions(page).first()).toHaveText(/^\S{7} /);
    await page.getByLabel("Idioma das palavras").selectOption("English");
    await copyRow(page, 1, "sight", "02222");
    await expect(suggestions(page).first()).toContainText("Só testa letras");
    await expect(page.getByText("Comprovado")).toBeVisible();
    await page.getByLabel("Dificuldade").selectOption("Difícil");
    await expect(suggestions(page)).toHaveText(Array(5).fill(/^.IGHT /));
  });

  test("refuses a row with its reason", async ({ page }) => {
    await openRows(page, "termo00000");
    const refusals = { "": "Digite o seu palpite", casa: "tem 5 letras, e você digitou 4", ca5as: "“5” não é uma letra" };
    for (const [text, reason] of Object.entries(refusals)) {
      await page.getByRole("textbox").fill(text);
      await page.getByRole("button", { name: "Adicionar" }).click();
      await expect(page.getByRole("status")).toContainText(reason);
    }
    await expect(row(page, 2)).toHaveCount(0);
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
    await openRows(page, "carteira00201000");
    await check(suggestions(page).first());
  });
}
