// Nothing is lost: reloads, two tabs, and storage that is blocked, full, damaged or from another version.

import { readFileSync } from "node:fs";
import {
  alert, board, button, expect, expectDraft, expectRow, expectStats, fillStorage, giveUp, link, open, play, record,
  status, store, stored, test,
} from "./support/palpite.js";

const NOT_SAVING = "Seus jogos não estão sendo salvos";

async function secondTab(page, address) {
  const tab = await page.context().newPage();
  await open(tab, address);
  return tab;
}

test.describe("saving @desktop", () => {
  test("each guess is stored at once, with its puzzle, and is there after a reload", async ({ page }) => {
    await open(page, "#/palpite");
    await play(page, "podia", "licao");
    expect(await stored(page, "g:")).toEqual({ "g:palpite:pt:10": "1|pedir|counted normal|podia lição|1796914800||d" });
    await page.reload();
    await expectRow(page, 1, "PODIA", "P_DI_");
    await expectRow(page, 2, "LIÇÃO", "_i___");
    await play(page, "pedir");
    await page.reload();
    await expect(status(page)).toContainText("Resposta correta");
  });

  test("the released sample of storage opens, and is left as it is", async ({ page }) => {
    const sample = readFileSync(new URL("../data/saves/store-1.txt", import.meta.url), "utf8");
    const entries = Object.fromEntries(sample.trim().split("\n").map((line) => line.split("\t")));
    await store(page, entries);
    await open(page, "#/palpite/2026-12-01");
    await expectRow(page, 2, "FARÃO", "FARAO");
    await expect(page.getByText("Difícil", { exact: true })).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await open(page, "#/palpite/quadra/2026-12-03?palavras=en");
    await expectRow(board(page, 3), 2, "PLANT", "PLANT");
    await open(page, "#/palpite/estatisticas?jogo=palpite-friend");
    await expectStats(page, { games: 1, wins: 1, streak: 1, best: 1 });
    await expect(alert(page)).toHaveCount(0);
    expect(await stored(page)).toMatchObject(entries);
  });

  for (const [name, userAgent, asks, warns] of [
    ["Chrome is asked to keep the games", "Mozilla/5.0 (Linux; Android 10) Chrome/120.0 Mobile Safari/537.36", 1, 0],
    ["Firefox, which would prompt, is not asked", "Mozilla/5.0 (X11; Linux) Gecko/20100101 Firefox/128.0", 0, 0],
    ["Safari players hear that it clears sites", "Mozilla/5.0 (iPhone) Version/17.0 Mobile/15E148 Safari/604.1", 1, 1],
  ]) {
    test(name, async ({ otherDevice }) => {
      const page = await otherDevice({ userAgent });
      await page.addInitScript(() => {
        window.asked = 0;
        navigator.storage.persist = async () => ++window.asked > 0;
      });
      const warning = page.getByText(/O Safari apaga .* Tela de Início/);
      await open(page);
      await expect(warning, "before there is anything to lose").toHaveCount(0);
      await link(page, "Palpite").click();
      await play(page, "termo", "pedir");
      expect(await page.evaluate(() => window.asked)).toBe(asks);
      await link(page, "Pecinhas: início").click();
      await expect(link(page, "Créditos")).toBeVisible();
      await expect(warning).toHaveCount(warns);
      await link(page, "Ajustes").click();
      await expect(button(page, "Exportar")).toBeVisible();
      await expect(warning).toHaveCount(warns);
    });
  }
});

test("Safari on a Mac is told of the Dock, and not to tap Share @desktop", async ({ otherDevice }) => {
  const page = await otherDevice({ userAgent: "Mozilla/5.0 (Macintosh) Version/17.0 Safari/605.1.15" });
  await open(page, "#/ajustes");
  await expect(page.getByText(/O Safari apaga/)).toContainText("Adicionar ao Dock");
});

test.describe("two tabs @desktop", () => {
  test("take turns at one game, and keep what each is typing", async ({ page }) => {
    await open(page, "#/palpite");
    const tab = await secondTab(page, "#/palpite");
    await tab.keyboard.type("per");
    await play(page, "podia");
    await expectRow(tab, 1, "PODIA");
    await expectDraft(tab, "PER__");
    await play(tab, "da");
    await expectRow(page, 2, "PERDA");
    await play(page, "pedir");
    await expect(status(tab)).toContainText("Resposta correta");
  });

  test("a change of language reaches the other's played rows and keys", async ({ page }) => {
    await open(page, "#/palpite");
    await play(page, "podia");
    const tab = await secondTab(page, "#/ajustes");
    await tab.getByRole("group", { name: "Idioma da página" }).getByRole("radio", { name: "English" }).check();
    await expect(page.getByRole("group", { name: "Guess 1" })).toBeVisible();
    await expect(page.getByRole("group", { name: "Keyboard" })).toBeVisible();
  });

  test("a tab that slept through another's guesses adds to them", async ({ page }) => {
    await page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
    await open(page, "#/palpite");
    const tab = await secondTab(page, "#/palpite");
    await page.keyboard.type("pedir");
    await play(tab, "podia", "perda");
    await expect.poll(async () => (await stored(page))["g:palpite:pt:10"]).toContain("podia perda");
    await page.keyboard.press("Enter");
    await expectRow(page, 3, "PEDIR");
  });

  test("different games both survive, and home follows them", async ({ page }) => {
    await open(page, "#/palpite");
    const [double, home] = [await secondTab(page, "#/palpite/dupla"), await secondTab(page, "#/")];
    await play(double, "abate");
    await play(page, "pedir");
    await play(double, "nasal");
    await expect(home.getByRole("link", { name: /Palpite, vitória 1\/6/ })).toBeVisible();
    await expect(home.getByRole("link", { name: /Palpite Dupla, vitória 2\/7/ })).toBeVisible();
  });

  test("share one free game, and move to the next together", async ({ page }) => {
    await open(page, "#/palpite/livre");
    const tab = await secondTab(page, "#/palpite/livre");
    await play(page, "aulas");
    await expectRow(tab, 1, "AULAS");
    await giveUp(tab);
    await button(page, "Jogar de novo").click();
    await play(tab, "atire");
    await expectRow(page, 1, "ATIRE");
  });
});

test.describe("troubled storage @phone", () => {
  test("when it is blocked, the page says so, and games last as long as the page", async ({ page }) => {
    await page.addInitScript(() => {
      const get = () => {
        throw new DOMException("Access is denied", "SecurityError");
      };
      for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
    });
    await open(page, "#/palpite");
    await expect(alert(page)).toContainText(NOT_SAVING);
    await button(alert(page), "Fechar").click();
    await play(page, "podia");
    await link(page, "Livre").click();
    await expectDraft(page, "_____");
    await page.goBack();
    await expectRow(page, 1, "PODIA");
    await play(page, "pedir");
    await link(page, "Estatísticas").click();
    await expectStats(page, { games: 1, wins: 1, streak: 1, best: 1 });
  });

  test("when it is full, the game goes on, and is saved whole once there is room", async ({ page }) => {
    await open(page, "#/palpite");
    await play(page, "termo");
    await fillStorage(page);
    await play(page, "podia");
    await expect(alert(page)).toContainText(NOT_SAVING);
    await expectRow(page, 2, "PODIA");
    await page.evaluate(() => localStorage.removeItem("filler"));
    await play(page, "pedir");
    await page.reload();
    await expectRow(page, 3, "PEDIR");
  });

  test("damaged records are set aside and reported, and the others survive", async ({ page }) => {
    const damaged = ["1|pedir|counted normal|ter", record("capim", "toolong"), "\u0000{}"];
    await store(page, {
      "g:palpite:pt:10": damaged[0],
      "g:palpite:pt:9": record("lebre", "lebre"),
      "g:palpite:pt:8": damaged[1],
      "g:palpite:pt:7": damaged[2],
    });
    await open(page, "#/palpite");
    await expect(alert(page)).toContainText("Um jogo salvo estava danificado");
    await play(page, "pedir");
    await link(page, "Estatísticas").click();
    await expectStats(page, { games: 2, wins: 2, streak: 2, best: 2 });
    await open(page, "#/palpite/2026-12-08");
    await expectDraft(page, "_____");
    expect(Object.values(await stored(page, "damaged:")).sort()).toEqual(damaged.sort());
    await open(page, "?again#/palpite/estatisticas");
    await expect(alert(page)).toHaveCount(0);
  });

  test("nonsense in the settings and bookmarks is ignored", async ({ page }) => {
    const names = ["set:lang", "set:words", "set:theme", "set:length", "set:difficulty", "now:palpite-free:pt"];
    await store(page, Object.fromEntries([...names, "now:recent:pt:5"].map((name) => [name, "99 <b>"])));
    await open(page, "#/palpite/livre");
    await play(page, "aulas");
    await expectRow(page, 1, "AULAS");
  });

  test("a newer version's data is reported and left untouched, whatever is played", async ({ page }) => {
    const newer = { "g:palpite:pt:10": "2|pedir|something new", "g:xadrez:pt:1": "1|e4", "set:sound": "on" };
    await store(page, newer);
    await open(page, "#/palpite");
    await expect(alert(page)).toContainText("salvo por uma versão mais nova");
    await play(page, "termo", "pedir");
    await expect(status(page)).toContainText("Resposta correta");
    expect(await stored(page)).toMatchObject(newer);
  });
});
