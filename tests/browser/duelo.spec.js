// The quick duel, today's match, and matches against the computer or on one device.

import { readFileSync } from "node:fs";
import { button, copied, expect, expectTotals, expectWord, fold, link, onward, open, pass, playTurn, rack, radio, round, send, status, storeMatch, table, test, tile } from "./support/racks.js";

const CLASSIC = JSON.parse(readFileSync(new URL("../data/classic.json", import.meta.url), "utf8"));
const VALUES = { monta: "Monta", pt: "Português", en: "Inglês" };
const VERDICTS = { "Player 1 wins!": "Jogador 1 venceu!", "Player 2 wins!": "Jogador 2 venceu!", "Tie!": "Empate!" };

const player = (page, number) => page.getByRole("textbox", { name: `Jogador ${number}` });

test.describe("the quick duel", () => {
  test.beforeEach(({ page }) => open(page, "#/duelo"));

  test("draws both words as tiles, with their totals and the verdict", async ({ page }) => {
    await player(page, 1).fill("COMPUTER");
    await player(page, 1).press("Enter");
    await expect(player(page, 2)).toBeFocused();
    await expect(status(page)).toHaveText("");
    await page.keyboard.type("science");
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

test("today's match is the scheduled one, and its result spoils nothing", async ({ page }) => {
  const schedule = readFileSync(new URL("../../data/schedule/pt-duelo.txt", import.meta.url), "utf8");
  const rounds = schedule.split("\n")[3].match(/\S+ \S+/g).map((pair) => pair.split(" "));
  await open(page, "#/duelo/hoje");
  for (const [index, [tiles, word]] of rounds.entries()) {
    await expect(round(page, index + 1)).toBeVisible();
    expect((await table(page)).resting).toBe(tiles.toUpperCase());
    await (index === 1 ? pass(page) : send(page, fold(word)));
    await expect(status(page)).toContainText(`Seu Galo: ${word.toUpperCase()}, `);
    await onward(page).click();
  }
  await expect(status(page)).toContainText("Seu Galo venceu!");
  expect(await copied(page)).toMatch(/^Pecinhas · Duelo nº 4 \(PT\) \d+×\d+\n[🤝⭐]❌[🤝⭐]{3} contra Seu Galo 🐓\n\n\S+#\/duelo\/hoje\?palavras=pt$/u);

  await button(page, rounds[1][1].toUpperCase()).first().click();
  await expect(page.getByRole("dialog", { name: rounds[1][1].toUpperCase() })).toBeVisible();
});

test("a whole match against the computer, which anyone can then see", async ({ page, otherDevice }) => {
  await open(page, "#/duelo/partida");
  await radio(page, "Difícil Dona Coruja").check();
  await button(page, "Começar").click();
  for (let number = 1; number <= 5; number++) {
    await expect(round(page, number)).toBeVisible();
    await playTurn(page);
    await expect(status(page)).toContainText("Dona Coruja: ");
    await expect(page.getByRole("img").last()).toBeInViewport({ ratio: 1 });
    await onward(page).click();
  }

  await expect(status(page)).toContainText("Dona Coruja venceu!");
  const rows = await page.getByRole("row").filter({ has: page.getByRole("cell") }).allInnerTexts();
  const points = rows.map((row) => row.split("\t").map((cell) => Number(cell.match(/\d+/) ?? 0)));
  const [mine, its] = [0, 1].map((seat) => points.reduce((sum, row) => sum + row[seat], 0));
  await expectTotals(page, mine, its);

  const [message, address] = (await copied(page)).split("\n\n");
  expect(message).toBe(`Duelo: fiz ${mine} × ${its} contra Dona Coruja`);
  const friend = await otherDevice(address);
  await expect(status(friend)).toHaveText("Dona Coruja venceu!");
  await expectTotals(friend, mine, its);

  await button(page, "Revanche").click();
  await expect(round(page, 1)).toBeVisible();
  await link(page, "Histórico").click();
  await expect(page.getByRole("listitem")).toHaveCount(2);
  await page.getByRole("link", { name: `Você ${mine} × ${its} Dona Coruja` }).click();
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
    await expect(page.getByRole("cell", { name: /ª rodada/ })).toHaveCount(6 - number);
    await pass(page);
    await expect(status(page)).toContainText(`${second}: passou`);
    await onward(page).click();
  }
  await expect(status(page)).toHaveText(`${first} venceu!`);
  await expect(page.getByRole("columnheader")).toHaveText([first, second, "Dava para fazer"]);

  await button(page, "Nova partida").click();
  await expect(page.getByLabel("Nome do jogador 2")).toHaveValue(second);
});

test.describe("a turn", { tag: "@phone" }, () => {
  test("in the last round shows and scores the prize, doubled", async ({ page }) => {
    await open(page, await storeMatch(page, { opponent: "easy", racks: Array(5).fill("coracas?").join(" "), moves: "- - - -/cor cor cor cor" }));
    await expect(status(page)).toContainText("vale o dobro");
    await page.keyboard.type("caracois");
    await expect(page.getByText("38 pontos")).toBeVisible();
    await page.keyboard.press("Enter");
    await expect(status(page)).toContainText(/Você: CARACÓIS, 38 pontos.*(Na mosca|Que achado)/);
  });

  test("waits for the full dictionary to check a rare word", async ({ page, site }) => {
    const release = site.delay(/pt-short\./);
    await open(page, await storeMatch(page));
    await send(page, "crocas");
    await expect(status(page)).toContainText("Para conferir CROCAS, falta chegar o dicionário completo");
    release();
    await expect(status(page)).toContainText(/Você: CROCAS, 8 pontos/);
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

  test("takes no tile from the double tap that started it", async ({ page }) => {
    await open(page, "#/duelo/partida");
    await page.setViewportSize({ width: 375, height: 553 });
    // The words have arrived, so the rack comes between the two taps.
    await page.waitForLoadState("networkidle");
    const { width } = await button(page, "Começar").boundingBox();
    await button(page, "Começar").dblclick({ position: { x: width * 0.42, y: 20 }, delay: 40 });
    await expect(rack(page)).toBeVisible();
    expect((await table(page)).word).toBe("");
    await expect(page.getByRole("dialog")).toBeHidden();
  });

  test("is not passed by a double tap", async ({ page }) => {
    await open(page, await storeMatch(page));
    await button(page, "Passar").dblclick();
    await button(page, "Cancelar").click();
    await expect(rack(page)).toBeVisible();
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
  /** Tells the page that the screen went off or on, as a phone does. */
  const setHidden = (page, hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  const secondsLeft = async (page) => Number((await page.getByRole("timer").textContent()).split(":")[1]);

  test("waits for a phone that sleeps in mid-round, and gains nothing from a reload", async ({ page }) => {
    await open(page, await storeMatch(page, { clock: 60 }));
    await expect(rack(page)).toBeVisible();
    await page.keyboard.type("casa");
    await page.clock.runFor(10_000);
    await setHidden(page, true);
    const before = await secondsLeft(page);
    expect(before).toBeLessThanOrEqual(50);
    await page.clock.runFor(70_000);
    await page.clock.fastForward("30:00");
    expect(await secondsLeft(page)).toBeGreaterThanOrEqual(before - 1);

    await setHidden(page, false);
    await page.reload();
    await expectWord(page, "CASA");
    expect(await secondsLeft(page)).toBeLessThanOrEqual(before);
    await page.clock.runFor(50_000);
    await expect(status(page)).toContainText(/Você: CASA, 5 pontos.*O tempo acabou/);
  });

  test("closes the question about a blank when its round ends", async ({ page }) => {
    await open(page, await storeMatch(page, { opponent: "inviter", clock: 30 }));
    await tile(page, "Curinga").tap();
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.clock.runFor(30_000);
    await expect(page.getByRole("dialog")).toBeHidden();
    await onward(page).click();
    await expect(round(page, 2)).toBeVisible();
  });
});
