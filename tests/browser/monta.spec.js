// The daily rack and free play.

import { button, copied, expect, expectWord, link, open, rack, radio, send, status, table, test, wordFrom } from "./support/racks.js";
import { NETWORK_ERROR } from "./support/test.js";

const meter = (page) => page.getByRole("meter");
const found = (page) => page.getByRole("group", { name: "Suas palavras" }).getByRole("listitem");
const figure = (page, name) => page.getByRole("term").filter({ hasText: new RegExp(`^${name}$`) }).locator("+ dd");

async function giveUp(page) {
  await button(page, "Desistir").click();
  await button(page, "Desistir e ver a resposta").click();
}

test("a whole daily rack: words, ranks, a reload, the win and a share without spoilers", async ({ page }) => {
  await open(page, "#/monta");
  await expect(page.getByText("Meta: 15")).toBeVisible();
  await expect(status(page)).toContainText("A 5ª letra conta em dobro");
  expect((await table(page)).resting).toBe("BCELIEADV");

  await send(page, "vida");
  await expect(status(page)).toHaveText("VIDA: 9 pontos. Sua melhor até agora!");
  await send(page, "debil");
  await expect(status(page)).toHaveText("DÉBIL: 9 pontos.");
  await send(page, "cabide");
  await expect(page.getByText("Quase lá")).toBeVisible();

  await page.reload();
  await expect(meter(page)).toHaveAttribute("aria-valuenow", "13");
  await expect(found(page)).toHaveText(["CABIDE 13", "VIDA 9", "DÉBIL 9"]);

  // Not the goal's own word: any word of that score wins.
  await send(page, "declive");
  await expect(status(page)).toContainText("Meta alcançada!");
  await expect(status(page)).toContainText("15 de 15 pontos · 4 palavras · 0 dicas");
  await expect(rack(page)).toBeHidden();
  await expect(button(page, "Compartilhar")).toBeInViewport({ ratio: 1 });
  await expect(page.getByText("1 dia seguido")).toBeVisible();
  const best = page.getByRole("listitem").filter({ has: page.getByRole("link") });
  await expect(best.nth(0)).toHaveText(/^DECIBEL\s*15$/);
  await expect(best.nth(1)).toHaveText(/^DECLIVE\s*você achou\s*15$/);

  await page.getByText("Ficaram de fora").click();
  const missed = page.getByRole("group").filter({ hasText: "Ficaram de fora" });
  await expect(missed.getByText("BALDE 9")).toBeVisible();
  await expect(missed.getByText("CABIDE")).toHaveCount(0);

  const shared = await copied(page);
  expect(shared).toMatch(/Monta Palavras nº 4[^]*🟦[^]*15 de 15 pontos[^]*#\/monta/);
  expect(shared).not.toMatch(/decibel|declive|cabide|vida/i);

  await page.reload();
  await expect(status(page)).toContainText("Meta alcançada!");
});

test.describe("words", { tag: "@desktop" }, () => {
  test.beforeEach(({ page }) => open(page, "#/monta"));

  test("a refusal says why, and costs nothing", async ({ page }) => {
    await send(page, "vida");
    const refusals = { v: "duas letras ou mais", vlbd: "VLBD não está no dicionário.", vida: "Você já montou VIDA." };
    for (const [word, why] of Object.entries(refusals)) {
      await send(page, word);
      await expect(status(page)).toContainText(why);
      await expectWord(page, word.toUpperCase());
      await page.keyboard.press("Escape");
    }
    await page.keyboard.type("z");
    await expect(status(page)).toHaveText("Falta a peça Z.");
    await page.keyboard.type("aa");
    await expect(status(page)).toHaveText("Falta outra peça A.");
    await expect(found(page)).toHaveText(["VIDA 9"]);
  });

  test("a rare word counts, and one that beats the goal earns a star", async ({ page }) => {
    await send(page, "cavile");
    await expect(found(page)).toHaveText(["CAVILE 13"]);
    await send(page, "cedivel");
    await expect(status(page)).toContainText("★ Você superou a meta");
    await expect(page.getByRole("button", { name: "CEDÍVEL", exact: true }).first()).toBeVisible();
    expect(await copied(page)).toContain("⭐");
  });

  test("hints give the length and then letters, never the whole word, and are counted", async ({ page }) => {
    await button(page, "Dica").click();
    await expect(status(page)).toHaveText("A melhor palavra tem 7 letras.");
    for (const start of ["D", "DE", "DEC", "DECI", "DECIB", "DECIBE"]) {
      await button(page, "Dica").click();
      await expect(status(page)).toContainText(`começa com ${start}.`);
    }
    await page.reload();
    await expect(page.getByRole("img", { name: "começa com DECIBE." })).toBeVisible();
    await button(page, "Dica").click();
    await expect(status(page)).toContainText("As dicas acabaram");
    await send(page, "decibel");
    await expect(status(page)).toContainText("1 palavra · 7 dicas");
  });

  test("giving up is confirmed, and shows the answer", async ({ page }) => {
    await send(page, "vida");
    await button(page, "Desistir").click();
    await button(page, "Continuar tentando").click();
    await expect(rack(page)).toBeVisible();
    await giveUp(page);
    await expect(status(page)).toContainText("A melhor era DECIBEL");
    await expect(status(page)).toContainText("9 de 15 pontos");
    expect(await copied(page)).not.toMatch(/decibel/i);
  });
});

test("English words have their own rack and values", { tag: "@phone" }, async ({ page }) => {
  await open(page, "?lang=en#/monta");
  await expect(page.getByText("Goal: 8")).toBeVisible();
  expect((await table(page)).resting).toBe("OLISEETAE");
  await send(page, "isolate");
  await expect(status(page)).toContainText("Goal reached!");
});

test.describe("before the full dictionary", { tag: "@phone" }, () => {
  test("a word is never called wrong: it waits, and play goes on", async ({ page, site }) => {
    const release = site.delay(/pt-short\./);
    await open(page, "#/monta");
    await send(page, "cavile");
    await expect(status(page)).toContainText("Para conferir CAVILE, falta chegar o dicionário completo.");
    await expect(page.getByRole("progressbar")).toBeVisible();
    await send(page, "vida");
    await expect(found(page)).toHaveText(["VIDA 9"]);
    await page.keyboard.type("bal");
    release();
    await expect(found(page)).toHaveText(["CAVILE 13", "VIDA 9"]);
    await expect(page.getByRole("progressbar")).toBeHidden();
    await expectWord(page, "BAL");
  });

  test("a failed download can be tried again, and then the waiting word is judged", async ({ page, site, expectErrors }) => {
    expectErrors(NETWORK_ERROR);
    const restore = site.fail(/pt-short\./);
    await open(page, "#/monta");
    await send(page, "vlbd");
    await expect(page.getByRole("alert")).toContainText("Não deu para baixar");
    await expect(status(page)).not.toContainText("não está no dicionário");
    restore();
    await button(page, "Tentar de novo").click();
    await expect(status(page)).toHaveText("VLBD não está no dicionário.");
  });

  test("without the familiar words there is a message and a retry", async ({ page, site, expectErrors }) => {
    expectErrors(NETWORK_ERROR);
    const restore = site.fail(/pt-familiar\./);
    await open(page, "#/monta");
    await expect(page.getByRole("alert")).toContainText("Não deu para baixar");
    restore();
    await button(page, "Tentar de novo").click();
    await expect(rack(page)).toBeVisible();
  });
});

test.describe("other days", { tag: "@phone" }, () => {
  test("free play keeps its rack until it ends, and then deals another", async ({ page }) => {
    await open(page, "#/monta/livre");
    await expect(rack(page)).toBeVisible();
    const { resting } = await table(page);
    expect(resting).toMatch(/^[A-Z]{9}$/);
    await button(page, "Dica").click();
    await page.reload();
    await expect(page.getByRole("img", { name: "A melhor palavra tem" })).toBeVisible();
    expect((await table(page)).resting).toBe(resting);

    await giveUp(page);
    await button(page, "Novas peças").click();
    await expect(meter(page)).toHaveAttribute("aria-valuenow", "0");
    const next = (await table(page)).resting;
    expect(next).not.toBe(resting);
    await send(page, wordFrom(next));
    await expect(meter(page)).not.toHaveAttribute("aria-valuenow", "0");
  });

  test("the archive plays past racks, which count as games but not for the streak", async ({ page }) => {
    await open(page, "#/monta");
    await link(page, "Dias anteriores").click();
    await expect(page.getByRole("link", { name: /^5 de dezembro/ })).toHaveCount(0);
    await page.getByRole("link", { name: /^2 de dezembro.*não jogado/ }).click();
    await giveUp(page);
    await expect(status(page)).toContainText("A melhor era AVESSO");
    await link(page, "Dias anteriores").click();
    await expect(page.getByRole("link", { name: /^2 de dezembro.*derrota/ })).toBeVisible();
    await page.getByRole("link", { name: /^3 de dezembro/ }).click();
    await send(page, "apagar");
    await link(page, "Jogar o de hoje").click();
    await button(page, "Dica").click();
    await send(page, "decibel");

    await link(page, "Estatísticas").click();
    for (const [name, value] of Object.entries({ Jogos: "3", Vitórias: "2", Sequência: "1" })) {
      await expect(figure(page, name)).toHaveText(value);
    }
    await expect(page.getByRole("row", { name: "1 1", exact: true })).toBeVisible();
    await radio(page, "English").check();
    await expect(figure(page, "Jogos")).toHaveText("0");
  });

  test("midnight brings the next rack, and a second win makes a streak of two", async ({ page, context }) => {
    await open(page, "#/monta");
    await send(page, "decibel");
    await expect(status(page)).toContainText("Meta alcançada!");
    await context.clock.setFixedTime(new Date("2026-12-05T00:01:00-03:00"));
    await expect(page.getByText("Meta: 12")).toBeVisible();
    await send(page, "esmolas");
    await expect(page.getByText("2 dias seguidos")).toBeVisible();
  });

  test("a day that has not come gives today's rack", async ({ page }) => {
    await open(page, "#/monta/2026-12-05");
    await expect(page.getByRole("alert")).toContainText("Esse dia ainda não chegou");
    await expect(page.getByText("Meta: 15")).toBeVisible();
  });
});
