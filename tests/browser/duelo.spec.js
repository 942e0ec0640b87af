// The quick duel, and matches against the computer or on one device.

import { readFileSync } from "node:fs";
import { TODAY, button, expect, expectTotals, expectWord, fold, link, onward, open, playTurn, rack, radio, round, send, status, storeMatch, table, test, tile } from "./support/racks.js";

const CLASSIC = JSON.parse(readFileSync(new URL("../data/classic.json", import.meta.url), "utf8"));
const VALUES = { monta: "Monta", pt: "Português", en: "Inglês" };
const VERDICTS = { "Player 1 wins!": "Jogador 1 venceu!", "Player 2 wins!": "Jogador 2 venceu!", "Tie!": "Empate!" };

const player = (page, number) => page.getByRole("textbox", { name: `Jogador ${number}` });
const after = (seconds) => new Date(TODAY.getTime() + seconds * 1000);

test.describe("the quick duel", () => {
  test.beforeEach(({ page }) => open(page, "#/duelo"));

  test("draws both words as tiles, with their totals and the verdict", async ({ page }) => {
    await player(page, 1).fill("COMPUTER");
    await expect(status(page)).toBeEmpty();
    await player(page, 2).fill("science");
    await expect(page.getByRole("img", { name: "C 3, O 1, M 3, P 3, U 1, T 1, E 1, R 1" })).toBeVisible();
    await expect(page.getByRole("img", { name: "S 1, C 3, I 1, E 1, N 1, C 3, E 1" })).toBeVisible();
    await expect(status(page)).toHaveText("Jogador 1 venceu!");
    await expect(status(page)).toBeInViewport();
  });

  test("gives every classic case its totals and its verdict", { tag: "@desktop" }, async ({ page }) => {
    for (const { words, values = "en", scores, output } of CLASSIC.duelo) {
      await radio(page, VALUES[values]).check();
      await player(page, 1).fill(words[0]);
      await player(page, 2).fill(words[1]);
      await player(page, 2).press("Enter");
      await expect(page.getByText(/^\d+ pontos?$/)).toHaveText(scores.map((score) => `${score} pontos`));
      await expect(status(page)).toHaveText(VERDICTS[output[0]]);
    }
  });

  test("keeps markup as tiles, and states its limit", { tag: "@phone" }, async ({ page }) => {
    await player(page, 1).fill("<b>👍🏽");
    await expect(page.getByRole("img", { name: "< 0, B 3, > 0, 👍🏽 0" })).toBeVisible();
    await player(page, 2).fill("a".repeat(1000));
    await expect(status(page)).toHaveText("Jogador 2 venceu!");
    await player(page, 2).press("a");
    await expect(status(page)).toHaveText("O limite é de 1.000 caracteres.");
    await expect(player(page, 2)).toHaveValue("a".repeat(1001));
  });
});

test("a whole match against the computer, which at its hardest plays the best word", async ({ page }) => {
  await open(page, "#/duelo/partida");
  await expect(radio(page, "Livre")).toBeChecked();
  await radio(page, "Difícil").check();
  await button(page, "Começar").click();

  const played = [];
  for (let number = 1; number <= 5; number++) {
    await expect(round(page, number)).toBeVisible();
    await expect(page.getByRole("timer")).toBeHidden();
    played.push(await playTurn(page));
    await expect(status(page)).toContainText("Computador: ");
    await expect(page.getByRole("img").last()).toBeInViewport({ ratio: 1 });
    await onward(page).click();
  }

  await expect(button(page, "Revanche")).toBeVisible();
  const rows = await page.getByRole("row").filter({ has: page.getByRole("cell") }).allInnerTexts();
  const cells = rows.map((row) => row.split("\t").map((cell) => cell.trim().split(" ")));
  expect(cells.map(([[word]]) => fold(word))).toEqual(played.map((word) => fold(word ?? "passou")));
  expect(cells.map((row) => row[1])).toEqual(cells.map((row) => row[2]));
  const [mine, its] = [0, 1].map((seat) => cells.reduce((sum, row) => sum + Number(row[seat][1] ?? 0), 0));
  await expectTotals(page, mine, its);
  await expect(status(page)).toHaveText(mine === its ? "Empate!" : mine > its ? "Você venceu!" : "Computador venceu!");

  await button(page, "Revanche").click();
  await expect(round(page, 1)).toBeVisible();
  await link(page, "Histórico").click();
  await expect(page.getByRole("listitem")).toHaveCount(2);
  await page.getByRole("link", { name: `Você ${mine} × ${its} Computador` }).click();
  await expectTotals(page, mine, its);
});

test("a whole match on one device keeps the first word hidden, and names as text", async ({ page }) => {
  const [first, second] = ["<b>Ana</b>", "{1} [a|b] 👍🏽"];
  await open(page, "#/duelo/partida");
  await radio(page, "A dois").check();
  await page.getByLabel("Nome do jogador 1").fill("a".repeat(21));
  await page.getByLabel("Nome do jogador 2").fill(second);
  await page.keyboard.press("Enter");
  await expect(status(page)).toHaveText("Um nome pode ter até 20 caracteres.");
  await page.getByLabel("Nome do jogador 1").fill(first);
  await page.keyboard.press("Enter");

  for (let number = 1; number <= 5; number++) {
    await expect(status(page)).toContainText(`Vez de ${first}.`);
    const { resting } = await table(page);
    await playTurn(page);
    await expect(status(page)).toHaveText(`Passe o aparelho para ${second}.`);
    await expect(rack(page)).toBeHidden();
    await expect(page.getByRole("img")).toHaveCount(0);
    if (number === 1) await expectTotals(page, 0, 0);
    await button(page, "Ver minhas peças").click();
    await expect(rack(page)).toBeVisible();
    expect(await table(page)).toEqual({ word: "", resting });
    await expect(page.getByRole("cell")).toHaveCount(3 * (number - 1));
    await button(page, "Passar").click();
    await expect(status(page)).toContainText(`${second}: passou`);
    await onward(page).click();
  }
  await expect(status(page)).toHaveText(`${first} venceu!`);
  await expect(page.getByRole("columnheader")).toHaveText([first, second, "Melhor palavra"]);

  await button(page, "Nova partida").click();
  await expect(page.getByLabel("Nome do jogador 2")).toHaveValue(second);
});

test.describe("a turn", { tag: "@phone" }, () => {
  test("is not spent by a word that is not in the dictionary", async ({ page }) => {
    await open(page, await storeMatch(page));
    await send(page, "crcs");
    await expect(status(page)).toHaveText("CRCS não está no dicionário.");
    await page.keyboard.press("Escape");
    await send(page, "coracao");
    await expect(status(page)).toContainText("Você: CORAÇÃO, 8 pontos");
  });

  test("is not spent by a typed word that lacks a tile", async ({ page }) => {
    await open(page, await storeMatch(page, { moves: "casa/casa" }));
    await send(page, "casar");
    await expect(status(page)).toContainText("Falta a peça R");
    await expect(rack(page)).toBeVisible();
  });

  test("waits for the full dictionary to check a rare word", async ({ page, site }) => {
    const release = site.delay(/pt-short\./);
    await open(page, await storeMatch(page));
    await send(page, "crocas");
    await expect(status(page)).toContainText("Para conferir CROCAS, falta chegar o dicionário completo");
    release();
    await expect(status(page)).toContainText(/Você: COR[CÇ]AS, 8 pontos/);
  });

  test("survives a reload, and so does the hand-over", async ({ page }) => {
    await open(page, "#/duelo/partida");
    await radio(page, "A dois").check();
    await button(page, "Começar").click();
    await expect(rack(page)).toBeVisible();
    const before = await table(page);
    await page.reload();
    await expect(rack(page)).toBeVisible();
    expect(await table(page)).toEqual(before);
    await playTurn(page);
    await page.reload();
    await expect(status(page)).toHaveText("Passe o aparelho para Jogador 2.");
    await expect(rack(page)).toBeHidden();
  });

  for (const reducedMotion of ["no-preference", "reduce"]) {
    test(`sent with a double tap does not skip the reveal (motion: ${reducedMotion})`, async ({ page }) => {
      await page.emulateMedia({ reducedMotion });
      await open(page, await storeMatch(page));
      for (const face of "CASA") await tile(page, face).tap();
      await button(page, "Enviar").dblclick();
      await expect(status(page)).toContainText("Você: CASA, 5 pontos");
      await expect(round(page, 1)).toBeVisible();
    });
  }

  test("passed with a double tap does not pass the next one too", async ({ page }) => {
    await open(page, await storeMatch(page, { opponent: "inviter" }));
    await button(page, "Passar").dblclick();
    await expect(round(page, 2)).toBeVisible();
  });

  test("sent with Enter held down does not skip the reveal", async ({ page }) => {
    await open(page, await storeMatch(page));
    await expect(rack(page)).toBeVisible();
    await page.keyboard.type("casa");
    await page.keyboard.down("Enter");
    await expect(onward(page)).toBeFocused();
    await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    await expect(round(page, 1)).toBeVisible();
  });
});

test.describe("the clock", { tag: "@phone" }, () => {
  test("gains nothing from a reload, warns, and passes an empty turn", async ({ page, context }) => {
    await open(page, "#/duelo/partida");
    await radio(page, "30 s").check();
    await button(page, "Começar").click();
    await expect(page.getByRole("timer")).toHaveText("0:30");
    await context.clock.setFixedTime(after(12));
    await page.reload();
    await expect(page.getByRole("timer")).toHaveText("0:18");
    await context.clock.setFixedTime(after(20));
    await expect(status(page)).toHaveText("Faltam 10 segundos.");
    await context.clock.setFixedTime(after(30));
    await expect(status(page)).toContainText(/Você: passou.*O tempo acabou/);

    await context.clock.setFixedTime(after(100));
    await onward(page).click();
    await expect(page.getByRole("timer")).toHaveText("0:30");
  });

  test("takes the word on the table when time is up, and waits during a hand-over", async ({ page, context }) => {
    await open(page, await storeMatch(page, { opponent: "local", clock: 60, names: ["Ana", "Bia"] }));
    await expect(rack(page)).toBeVisible();
    await page.keyboard.type("casa");
    await expectWord(page, "CASA");
    await context.clock.setFixedTime(after(60));
    await expect(status(page)).toHaveText("O tempo acabou. Passe o aparelho para Bia.");
    await context.clock.setFixedTime(after(600));
    await button(page, "Ver minhas peças").click();
    await expect(page.getByRole("timer")).toHaveText("1:00");
    await button(page, "Passar").click();
    await expect(status(page)).toContainText("Ana: CASA, 5 pontos. Bia: passou");
  });

  test("closes the question about a blank when its round ends", async ({ page, context }) => {
    await open(page, await storeMatch(page, { opponent: "inviter", clock: 30 }));
    await tile(page, "Curinga").tap();
    await expect(page.getByRole("dialog")).toBeVisible();
    await context.clock.setFixedTime(after(30));
    await expect(round(page, 2)).toBeVisible();
    await expect(page.getByRole("dialog")).toBeHidden();
  });
});
