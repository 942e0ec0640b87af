// Mosaico's solver and review: their boards, their worker and their files.

import { readFileSync } from "node:fs";
import { square } from "./support/mosaico.js";
import { button, expect, link, open, radio, status, test } from "./support/racks.js";
import { CASA, moves, solverAt, storeResignedGame } from "./support/study.js";
import { NETWORK_ERROR } from "./support/test.js";

/** The worker builds its index of the whole dictionary first. */
const SEARCH = { timeout: 30_000 };

/** How much of the page is below the window. */
const overflow = (page) => page.evaluate(() => document.documentElement.scrollHeight - innerHeight);

async function tapKeys(page, names) {
  const keyboard = page.getByRole("group", { name: "Teclado" });
  for (const name of names) await keyboard.getByRole("button", { name, exact: true }).click();
}

test.describe("the solver", () => {
  test("a board is set by touch, and a move is shown, played and kept", async ({ page }) => {
    await page.setViewportSize({ width: 375, height: 553 });
    await open(page, "#/mosaico/resolver");
    await square(page, "G8").click();
    await tapKeys(page, ["C", "A", "Curinga", "S", "A"]);
    await expect(square(page, "I8")).toHaveAccessibleName("I8, S, curinga");
    await page.getByRole("button", { name: /^Suas peças/ }).click();
    await tapKeys(page, "LMX");
    expect(await overflow(page)).toBe(0);

    await button(page, "Lances").click();
    await page.getByLabel("Sem as raras").check();
    await moves(page).filter({ hasText: "CASAL" }).click(SEARCH);
    await expect(square(page, "K8")).toHaveAccessibleName("K8, L, peça nova");
    await button(page, "Jogar").click();
    await page.reload();
    await expect(square(page, "K8")).toHaveAccessibleName("K8, L");
    await expect(button(page, "Suas peças: M X")).toBeVisible();
  });

  test("a real keyboard sets the tiles, and edited rules are remembered", { tag: "@desktop" }, async ({ page }) => {
    await open(page, "#/mosaico/resolver");
    await expect(square(page, "H8")).toBeVisible();
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.type(" lu?z\nes\n");
    await expect(square(page, "H10")).toHaveAccessibleName("H10, Z, curinga");
    await expect(moves(page).filter({ hasText: "LUZES" })).toBeVisible(SEARCH);

    await button(page, "Casas, valores e bônus").click();
    await radio(page, "Tradicional").check();
    await page.getByLabel("S", { exact: true }).fill("90");
    await button(page, "Pronto").click();
    await page.goto("about:blank");
    await open(page, solverAt("15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 SOL"));
    await expect(square(page, "A1")).toHaveAccessibleName("A1, palavra em triplo");
    await expect(moves(page).first()).toContainText("186 pontos", SEARCH);
  });

  test("a pasted position has familiar moves before the dictionary arrives", async ({ page, site, expectErrors }) => {
    expectErrors(NETWORK_ERROR);
    const restore = site.fail(/pt-all\./);
    await open(page, "#/mosaico/resolver");
    for (const text of ["15/15 A", `${CASA} ATMOLIS`]) {
      await button(page, "Colar ou copiar a posição").click();
      await page.getByLabel(/^Posição em CGP/).fill(text);
      await button(page, "Usar esta posição").click();
      if (text === "15/15 A") await expect(status(page)).toContainText("Essa tem 2.");
    }
    await expect(moves(page).first()).toBeVisible(SEARCH);
    const rare = moves(page).filter({ hasText: "palavra rara" });
    await expect(rare).toHaveCount(0);
    restore();
    await button(page, "Tentar de novo").click();
    await expect(rare.first()).toBeAttached(SEARCH);
  });
});

test.describe("the review", () => {
  test("her costliest turn comes first, and the game is stepped through", async ({ page }) => {
    await page.setViewportSize({ width: 375, height: 553 });
    await open(page, await storeResignedGame(page));
    await expect(page.getByRole("img", { name: /^Placar, lance a lance\. Você: \d+, \d+\. Computador: / })).toBeVisible();
    await page.getByRole("button", { name: /em vez de SOL/ }).click(SEARCH);
    await expect(page.getByRole("gridcell", { name: /peça nova/ })).toHaveCount(7);
    await moves(page).first().click();
    await expect(square(page, "G8")).toHaveAccessibleName("G8, S, último lance");
    expect(await overflow(page)).toBe(0);

    await button(page, "Próximo lance").click();
    await page.keyboard.press("ArrowRight");
    await page.reload();
    await expect(page.getByRole("heading", { name: "Lance 3 · Você" })).toBeVisible();
    await link(page, "Ver todos os lances").click();
    await expect(button(page, "Suas peças: A A E E I M S")).toBeVisible();
    await expect(square(page, "G10")).toHaveAccessibleName("G10, R");
  });

  test("a game is saved as GCG and opened again, in Latin-1 too, and a bad file is explained", async ({ page }) => {
    await open(page, await storeResignedGame(page));
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Salvar em GCG").click()]);
    expect(download.suggestedFilename()).toBe("mosaico-2026-12-04.gcg");
    const record = readFileSync(await download.path(), "utf8").replace("Jogador 1", "Conceição");

    await link(page, "Abrir um arquivo GCG").click();
    const choose = (text) =>
      page.getByLabel("Abrir um arquivo GCG").setInputFiles({ name: "a.gcg", mimeType: "text/plain", buffer: Buffer.from(text, "latin1") });
    await choose(">ana: 8G AT +99 99");
    await expect(status(page)).toHaveText("Linha 1: o lance faz 4, mas o arquivo diz 99.");
    await choose(record.replaceAll("\n", "\r\n"));
    await expect(page.getByRole("button", { name: /^Conceição/ })).toHaveAttribute("aria-pressed", "true");
    await page.reload();
    await expect(page.getByRole("button", { name: /em vez de SOL/ })).toBeVisible(SEARCH);
  });
});
