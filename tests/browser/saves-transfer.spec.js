// Export, import and erase.

import { readFileSync } from "node:fs";
import {
  button, expect, expectDraft, expectRow, fillStorage, link, open, play, record, status, store, stored, test,
} from "./support/palpite.js";

const SAMPLE = readFileSync(new URL("../data/saves/export-1.txt", import.meta.url), "utf8");

async function exported(page, label = "Exportar") {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  expect(download.suggestedFilename()).toBe("pecinhas-2026-12-10.txt");
  return readFileSync(await download.path(), "utf8");
}

async function expectImport(page, content, outcome) {
  await page.getByLabel("Importar").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(content) });
  await expect(status(page)).toContainText(outcome);
}

async function openSettings(page, entries) {
  await store(page, entries);
  await open(page, "#/ajustes");
}

test.describe("moving games @phone", () => {
  test("a new phone gets the old phone's streak and its unfinished games", async ({ page, otherDevice }) => {
    await store(page, { "g:palpite:pt:9": record("lebre", "lebre") });
    await open(page, "#/palpite");
    await play(page, "pedir");
    await link(page, "Livre").click();
    await play(page, "aulas");
    await link(page, "Ajustes").click();

    const phone = await otherDevice();
    await open(phone, "#/ajustes");
    await expectImport(phone, await exported(page), "3 jogos novos, 0 atualizados, 0 que você já tinha");
    await link(phone, "Pecinhas: início").click();
    await expect(phone.getByText("🔥 2 dias")).toBeVisible();
    await open(phone, "#/palpite/livre");
    await expectRow(phone, 1, "AULAS");
  });

  test("an unfinished free game on two boards is there to go on with", async ({ page, otherDevice }) => {
    await openSettings(page, { "g:palpite-free-2:pt:1796112000000": record("abate nasal", "aulas", { day: "a" }) });
    const phone = await otherDevice();
    await open(phone, "#/ajustes");
    await expectImport(phone, await exported(page), "1 jogo novo");
    await open(phone, "#/palpite/livre");
    await expect(phone.getByText("Palpite 2 de 7")).toBeVisible();
  });

  test("games go by the clipboard too, and a loss from elsewhere leaves a win and its streak", async ({ page, otherDevice }) => {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await openSettings(page, { "g:palpite:pt:9": record("lebre", "termo !", { finished: 1796112001 }) });
    await button(page, "Copiar").click();
    await expect(status(page)).toContainText("Jogos copiados");
    const copy = await page.evaluate(() => navigator.clipboard.readText());

    const phone = await otherDevice();
    await openSettings(phone, { "g:palpite:pt:9": record("lebre", "lebre"), "g:palpite:pt:10": record("pedir", "pedir") });
    await button(phone, "Colar").click();
    await phone.getByLabel("Cole aqui os jogos copiados").fill(`Guarda isso: ${copy}`);
    await button(phone, "Juntar aos meus").click();
    await expect(status(phone)).toContainText("0 jogos novos, 1 atualizado");
    expect(await exported(phone)).toContain("|termo !|");
    await link(phone, "Pecinhas: início").click();
    await expect(phone.getByText("🔥 2 dias")).toBeVisible();
  });

  test("an import that doesn't fit changes nothing, and says so", async ({ page }) => {
    await open(page, "#/ajustes");
    await fillStorage(page, { leaving: 20_500 });
    await expectImport(page, SAMPLE, /não cabem .* Nada mudou/);
    expect(await stored(page)).toEqual({});
  });

  test("the released sample imports, also as Windows saves it, and exports unchanged", async ({ page }) => {
    await open(page, "#/ajustes");
    await expectImport(page, Buffer.from(`\ufeff${SAMPLE.replaceAll("\n", "\r\n")}`, "utf16le"), "9 jogos novos");
    await expect(page.getByRole("radio", { name: "Escuro" })).toBeChecked();
    await expectImport(page, SAMPLE, "9 que você já tinha");
    expect(await exported(page)).toBe(SAMPLE);
  });

  test("a bad file changes nothing, and says why", async ({ page }) => {
    const before = { "g:palpite:pt:2": record("nuvem", "") };
    await openSettings(page, before);
    for (const [content, why] of [
      ["", "não é uma exportação do Pecinhas"],
      [SAMPLE.slice(0, 600), "está incompleto"],
      [readFileSync(new URL("../../assets/icons/192.png", import.meta.url)), "não é uma exportação do Pecinhas"],
      [SAMPLE.replace("termo", "nuvem"), "foi alterado ou está danificado"],
      [SAMPLE.replace("history 1", "history 9"), "versão mais nova"],
    ]) {
      await expectImport(page, content, new RegExp(`${why}.* Nada mudou`));
    }
    await page.getByLabel("Importar").evaluate((input, text) => {
      const chosen = new DataTransfer();
      chosen.items.add(new File([text, new Uint8Array(20 << 20).fill(10)], "big.txt"));
      input.files = chosen.files;
      input.dispatchEvent(new Event("change", { bubbles: true }));
    }, SAMPLE);
    await expect(status(page)).toContainText("limite de 20 MB. Nada mudou.");
    expect(await stored(page)).toEqual(before);
  });

  test("games that storage refused can still be exported", async ({ page }) => {
    await page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    });
    await open(page, "#/palpite");
    await play(page, "podia");
    await link(page, "Ajustes").click();
    expect(await exported(page)).toContain("g:palpite:pt:10 1|pedir|counted normal|podia|");
  });
});

test("erasing asks first, offers an export, and clears every tab but no other site's data", async ({ page, context }) => {
  const games = { "g:palpite:pt:10": record("pedir", "podia"), "set:theme": "dark" };
  await openSettings(page, games);
  await page.evaluate(() => localStorage.setItem("neighbour", "kept"));
  const dialog = page.getByRole("dialog", { name: "Apagar tudo?" });
  await button(page, "Apagar tudo").click();
  await button(dialog, "Cancelar").click();
  await expect(button(page, "Apagar tudo")).toBeFocused();
  expect(await stored(page)).toEqual(games);

  const tab = await context.newPage();
  await open(tab, "#/palpite");
  await button(page, "Apagar tudo").click();
  expect(await exported(page, "Exportar antes")).toContain("podia");
  await button(dialog, "Apagar de vez").click();
  await expect(status(page)).toHaveText("Tudo foi apagado.");
  await expect(page.getByRole("radio", { name: "Automático" })).toBeChecked();
  await expectDraft(tab.getByRole("group", { name: "Palpite 1" }), "_____");
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({ neighbour: "kept" });
});
