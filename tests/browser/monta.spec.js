// The daily rack and free play. The rules, drafts and midnight are tested natively.

import { button, copied, expect, expectWord, link, open, rack, send, status, table, test, tile } from "./support/racks.js";
import { NETWORK_ERROR } from "./support/test.js";

const meter = (page) => page.getByRole("meter");
const ofLength = (page, letters) => page.getByRole("list", { name: `${letters} letras` }).getByRole("listitem");
const figure = (page, name) => page.getByRole("term").filter({ hasText: new RegExp(`^${name}$`) }).locator("+ dd");

async function stop(page) {
  await button(page, "Parar").click();
  await button(page, "Parar e ver as respostas").click();
}

test("a whole daily rack: the climb, the win, more words, the answers and a share without spoilers", async ({ page }) => {
  await open(page, "#/monta");
  await expect(page.getByText("Meta: 15")).toBeVisible();
  await expect(status(page)).toContainText("A 5ª letra conta em dobro");
  await expect(page.getByText(/^0 de \d+$/)).toBeVisible();
  expect((await table(page)).resting).toBe("BCELIEADV");

  await send(page, "vida");
  await expect(status(page)).toHaveText("VIDA: 9 pontos.");
  await send(page, "cabide");
  await expect(status(page)).toHaveText("CABIDE: 13 pontos. Sua melhor até agora!");
  await expect(page.getByText("Quase lá")).toBeVisible();

  await page.keyboard.type("decl");
  await link(page, "Como jogar").click();
  await expect(page.getByRole("img", { name: /^Q 13 ×2, U 1/ })).toBeVisible();
  await page.goBack();
  await expect(meter(page)).toHaveAttribute("aria-valuenow", "13");

  // Not the goal's own word: any word of that score wins.
  await send(page, "ive");
  await expect(status(page)).toContainText("DECLIVE: 15 pontos. Meta alcançada!");
  await expect(button(page, "Compartilhar")).toBeInViewport({ ratio: 1 });
  await expect(page.getByText("🔥 1 dia")).toBeVisible();

  await page.reload();
  await send(page, "de");
  await expect(ofLength(page, 2)).toHaveText(["DE 3"]);
  await expect(ofLength(page, 2)).toBeInViewport();
  await button(page, "CABIDE 13").click();
  await expect(page.getByRole("dialog", { name: "CABIDE" })).toBeVisible();
  await button(page, "Fechar").click();

  await stop(page);
  await expect(status(page)).toContainText(/Meta alcançada!.*15 de 15 pontos · 4 de \d+ palavras/);
  await expect(rack(page)).toBeHidden();
  const best = page.getByRole("list", { name: "As melhores palavras" }).getByRole("listitem");
  await expect(best.filter({ hasText: "você achou" }).first()).toHaveText(/^DECLIVE\s*você achou\s*15$/);
  await expect(ofLength(page, 5).filter({ hasText: "BALDE" })).toContainText("ficou de fora");

  const shared = await copied(page);
  expect(shared).toContain("Monta Palavras nº 4 (PT) Na mosca");
  expect(shared).toContain("\n🟦🟦⬜⬜⬜ 9\n🟦🟦🟦🟦⬜ 13\n🟦🟦🟦🟦🟦 15 🎯\n15 de 15 pontos");
  expect(shared).not.toMatch(/decibel|declive|cabide|vida/i);
});

test.describe("one rack", { tag: "@desktop" }, () => {
  test.beforeEach(({ page }) => open(page, "#/monta"));

  test("a refusal says why, and a rare word above the goal earns a star", async ({ page }) => {
    await send(page, "vlbd");
    await expect(status(page)).toHaveText("VLBD não está no dicionário.");
    await page.keyboard.press("Escape");
    await send(page, "cedivel");
    await expect(status(page)).toContainText("★ Você superou a meta com uma palavra rara!");
    await expect(ofLength(page, 7)).toContainText(["rara"]);
    expect(await copied(page)).toContain("⭐");
  });

  test("hints give the length, the meaning and then letters, and a double click takes one", async ({ page }) => {
    const meaningArrives = page.waitForResponse(/meanings/);
    await button(page, "Dica").dblclick();
    await expect(status(page)).toHaveText("A palavra da meta tem 7 letras.");
    await (await meaningArrives).finished();
    await button(page, "Dica").click();
    await expect(status(page)).toContainText(/som.*o que ela quer dizer/);
    await button(page, "Dica").click();
    await expect(page.getByRole("img", { name: "começa com D." })).toBeVisible();
    await send(page, "decibel");
    expect(await copied(page)).toMatch(/15 💡 🎯[^]*3 dicas/);
  });

  test("stopping short asks first, shows the answer and calls nobody a loser", async ({ page }) => {
    await send(page, "vida");
    await button(page, "Parar").click();
    await button(page, "Continuar jogando").click();
    await stop(page);
    await expect(status(page)).toContainText(/A meta era DECIBEL.*9 de 15 pontos/);
    expect(await copied(page)).toMatch(/Esquentando\n🟦🟦⬜⬜⬜ 9\n/);
    await link(page, "Dias anteriores").click();
    await expect(page.getByRole("link", { name: /^4 de dezembro/ })).not.toHaveAccessibleName(/derrota/);
  });
});

test.describe("on a phone", { tag: "@phone" }, () => {
  test("English words have their own rack and values", async ({ page }) => {
    await open(page, "?lang=en#/monta");
    await expect(page.getByText("Goal: 8")).toBeVisible();
    expect((await table(page)).resting).toBe("OLISEETAE");
    await send(page, "isolate");
    await expect(status(page)).toContainText("Goal reached!");
  });

  test("a word waits in view for the dictionary, through a reload and a retry", async ({ page, site, expectErrors }) => {
    expectErrors(NETWORK_ERROR);
    const restore = site.fail(/pt-short\./);
    await open(page, "#/monta");
    await send(page, "cavile");
    await expect(status(page)).toContainText("Para conferir CAVILE, falta chegar o dicionário completo.");
    await page.reload();
    await expect(page.getByText("Esperando o dicionário: CAVILE")).toBeVisible();
    await expect(page.getByRole("alert")).toContainText("Não deu para baixar");
    await tile(page, "B").tap();
    restore();
    await button(page, "Tentar de novo").click();
    await expect(ofLength(page, 6)).toContainText(["CAVILE 13"]);
    await expectWord(page, "B");
  });

  test("free play deals another rack before a first move, or after the end", async ({ page }) => {
    const resting = async () => (await table(page)).resting;
    await open(page, "#/monta/livre");
    await expect(rack(page)).toBeVisible();
    const first = await resting();
    await button(page, "Novas peças").click();
    await expect.poll(resting).not.toBe(first);
    await button(page, "Dica").click();
    await expect(button(page, "Novas peças")).toBeHidden();
    await stop(page);
    await expect(status(page)).toContainText("A meta era");
    await button(page, "Novas peças").click();
    await expect(rack(page)).toBeVisible();
  });

  test("the archive plays past racks, which count as games but not for the streak", async ({ page }) => {
    await open(page, "#/monta/2026-12-05");
    await expect(page.getByRole("alert")).toContainText("Esse dia ainda não chegou");
    await link(page, "Dias anteriores").click();
    await page.getByRole("link", { name: /^3 de dezembro/ }).click();
    await send(page, "apagar");
    await link(page, "Jogar o de hoje").click();
    await expect(page.getByText("Meta: 15")).toBeVisible();
    await button(page, "Dica").click();
    await send(page, "decibel");

    await link(page, "Estatísticas").click();
    for (const [name, value] of Object.entries({ Jogos: "2", Vitórias: "2", Sequência: "1" })) {
      await expect(figure(page, name)).toHaveText(value);
    }
    await expect(page.getByRole("row", { name: "1 1", exact: true })).toBeVisible();
  });
});
