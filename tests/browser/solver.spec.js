// The best word from typed letters, over the classic bank and the player's own list.

import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { button, expect, expectLines, letters, listed, open, pasteList, radio, status, test } from "./support/racks.js";

const CLASSIC = JSON.parse(readFileSync(new URL("../data/classic.json", import.meta.url), "utf8"));
const VALUES = { monta: "Monta", pt: "Português", en: "Inglês" };
const QUEIJO = ["QUEIJO, palavra de 25 pontos", "Sobraram: I, Y"];

const chooseFile = (page, content) =>
  page.getByLabel("Escolher arquivo").setInputFiles({ name: "lista.txt", mimeType: "text/plain", buffer: Buffer.from(content) });

test.beforeEach(({ page }) => open(page, "#/monta/resolver"));

test("typed letters become tiles, and the best word forms from them", async ({ page, site }) => {
  await expect(radio(page, "Clássica")).toBeChecked();
  await letters(page).pressSequentially("yoqueiji");
  await expectLines(page, QUEIJO);
  await expect(page.getByRole("img", { name: "Y 0, O 1, Q 13, U 1, E 1, I 1, J 8, I 1" })).toBeVisible();
  await expect(page.getByRole("img", { name: "Q 13, U 1, E 1, I 1, J 8, O 1" })).toBeInViewport({ ratio: 1 });
  await expect(status(page)).toBeInViewport({ ratio: 1 });
  await expect(page.getByText("A lista clássica só tem 70 palavras.")).toBeVisible();
  expect(site.served.filter(({ path }) => /-all\./.test(path))).toEqual([]);
});

test("the field and the live region stay as results come and go", { tag: "@phone" }, async ({ page }) => {
  await letters(page).focus();
  const region = await status(page).elementHandle();
  await page.keyboard.type("uva");
  await expect(listed(page)).toHaveCount(1);
  await expect(letters(page)).toBeFocused();
  await page.keyboard.press("Backspace");
  await expect(listed(page)).toHaveCount(0);
  await expect(letters(page)).toBeFocused();
  expect(await region.evaluate((element) => element.isConnected)).toBe(true);
});

test.describe("the rules", { tag: "@desktop" }, () => {
  test("every classic case gives its exact lines", async ({ page }) => {
    for (const { why, rack, words, blanks = false, bonus = "", values = "monta", output } of CLASSIC.monta) {
      await test.step(why, async () => {
        await letters(page).clear();
        await (words ? pasteList(page, words.join("\n")) : radio(page, "Clássica").check());
        await page.getByLabel("Posição bônus").fill(String(bonus));
        await page.getByRole("combobox", { name: "Valores" }).selectOption(VALUES[values]);
        await page.getByLabel("? é curinga").setChecked(blanks);
        await letters(page).fill(rack);
        await expectLines(page, output);
      });
    }
  });

  test("a tie is explained, and the other words are listed", async ({ page }) => {
    await letters(page).fill("dorta");
    await expect(page.getByText("Empatou em pontos com ROTA, e ganhou por ser mais curta.")).toBeVisible();
    await expect(listed(page)).toHaveText([/^DOR\s*4$/, /^ROTA\s*4$/]);
    await letters(page).fill("mesapto");
    await expect(page.getByText("Empatou em pontos e tamanho com PATO, e ganhou pela ordem alfabética.")).toBeVisible();
    await letters(page).fill("uva");
    await expect(page.getByText("Empatou")).toBeHidden();
  });

  test("a rack that finds nothing in the classic bank gets a familiar word, and ways forward", async ({ page }) => {
    await letters(page).fill("yibttaaa");
    await expect(page.getByText(/Fora dela, dá para montar (ABATIA|BATATA), de 8 pontos/)).toBeVisible();
    await button(page, "Usar a lista dos exemplos").click();
    await expectLines(page, ["BATATA, palavra de 8 pontos", "Sobraram: I, Y"]);
    await radio(page, "Clássica").check();
    await button(page, "Buscar no dicionário inteiro").click();
    await expect(radio(page, "Português")).toBeChecked();
    await expect(listed(page).filter({ hasText: /^BATATA\s*8$/ })).toBeVisible();
  });

  test("a ? is left over until the result's offer makes it a blank", async ({ page }) => {
    await letters(page).fill("uv?");
    await expectLines(page, ["Nenhuma palavra encontrada", "Sobraram: U, V, ?"]);
    await button(page, "Usar o ? como curinga").click();
    await expectLines(page, ["UVA, palavra de 6 pontos"]);
    await expect(page.getByLabel("? é curinga")).toBeChecked();
  });

  test("the classic bank can be viewed", async ({ page }) => {
    await page.getByText("Ver as 70 palavras da lista").click();
    const words = (await page.getByText(/abacaxi, /i).innerText()).split(", ");
    expect(words).toHaveLength(70);
    expect(words).toEqual(expect.arrayContaining(["IMPLEMENTAÇÃO", "PÉ", "ZOMBARIA"]));
  });

  test("the English page translates the result lines", async ({ page }) => {
    await open(page, "?lang=en#/monta/resolver");
    await page.getByLabel("Available letters").fill("yoqueiji");
    await expectLines(page, ["QUEIJO, a word worth 25 points", "Left over: I, Y"]);
  });
});

test("the result of an example comes into view", { tag: "@phone" }, async ({ page }) => {
  await button(page, "yoqueiji").tap();
  await expect(status(page).getByText(QUEIJO[0])).toBeInViewport();
  await button(page, "nadameu").tap();
  await expect(status(page).getByText("MEU, palavra de 5 pontos")).toBeInViewport();
});

test.describe("bad input", { tag: "@phone" }, () => {
  test("an empty rack, a bad bonus and too much text each name their cause, and nothing typed is lost", async ({ page }) => {
    await letters(page).fill("  ");
    await letters(page).press("Enter");
    await expect(status(page)).toContainText("Digite ao menos uma letra");

    await letters(page).fill("yoqueiji");
    for (const bonus of ["0", "dois"]) {
      await page.getByLabel("Posição bônus").fill(bonus);
      await expectLines(page, ["A posição bônus é um número a partir de 1."]);
      await page.getByLabel("Posição bônus").clear();
      await expectLines(page, QUEIJO);
    }

    await letters(page).fill("uva".padEnd(1000, "k"));
    await expect(status(page)).toContainText("UVA, palavra de 7 pontos");
    await letters(page).press("k");
    await expectLines(page, ["O limite é de 1.000 caracteres."]);
    await expect(letters(page)).toHaveValue("uva".padEnd(1001, "k"));
  });

  test("markup, emoji and other scripts are leftover tiles", async ({ page }) => {
    await letters(page).fill("<b>");
    await expectLines(page, ["Nenhuma palavra encontrada", "Sobraram: B, <, >"]);
    await letters(page).fill("\ufeffu👍🏽v字a");
    await expectLines(page, ["UVA, palavra de 7 pontos", "Sobraram: 👍🏽, 字"]);
  });

  test("a letter typed in the middle leaves the caret there", async ({ page }) => {
    await letters(page).pressSequentially("yoiji");
    for (let step = 0; step < 3; step++) await letters(page).press("ArrowLeft");
    await page.keyboard.type("que");
    await expect(letters(page)).toHaveValue("yoqueiji");
  });
});

test.describe("the address", { tag: "@desktop" }, () => {
  test("carries the rack and the options, even through a chat app", async ({ page, otherDevice }) => {
    await page.getByLabel("? é curinga").check();
    await page.getByLabel("Posição bônus").fill("1");
    await page.getByRole("combobox", { name: "Valores" }).selectOption("Português");
    await letters(page).fill("xícãr?");
    const lines = ["XÍCARA, palavra de 21 pontos"];
    await expectLines(page, lines);

    const friend = await otherDevice("about:blank");
    const shared = page.url();
    for (const address of [shared, `${shared}.`, `${shared}&fbclid=1`, `${shared}?utm_source=chat`, shared.replace("#", "?fbclid=1#")]) {
      await friend.goto("about:blank");
      await friend.goto(address);
      await expect(letters(friend)).toHaveValue("xícãr?");
      await expectLines(friend, lines);
    }
  });

  test("typing adds nothing to the history, and Back returns to the rack", async ({ page }) => {
    const entries = () => page.evaluate(() => history.length);
    const before = await entries();
    await letters(page).pressSequentially("yoqueiji");
    expect(await entries()).toBe(before);
    await page.getByRole("link", { name: "Como jogar" }).click();
    await page.goBack();
    await expectLines(page, QUEIJO);
  });
});

test.describe("an own list", { tag: "@desktop" }, () => {
  test("is asked for, reports what it skipped, and is remembered", async ({ page }) => {
    await letters(page).fill("abacamos");
    await radio(page, "Minha").check();
    await expect(status(page)).toHaveText("Cole sua lista ou escolha um arquivo.");
    await page.getByLabel("Cole sua lista").fill('Minha lista de palavras\n"maçã"\nmaca\nMACA\nr2d2\n<b>\nsabão\n');
    await button(page, "Montar").click();
    await expect(page.getByRole("alert")).toContainText(/Sua lista tem 2 palavras\..*título \(1\).*palavra \(2\).*r2d2.*<b>/);
    await expect(listed(page)).toHaveText([/^MAÇÃ\s*8$/, /^SABÃO\s*7$/]);

    await page.goto("about:blank");
    await open(page, "#/monta/resolver");
    await expect(radio(page, "Minha")).toBeChecked();
    await letters(page).fill("maca");
    await expectLines(page, ["MAÇÃ, palavra de 8 pontos"]);
    await expect(status(page)).toBeInViewport({ ratio: 1 });
  });

  test("is read from a file in any of the usual encodings and shapes", async ({ page, site }) => {
    await radio(page, "Minha").check();
    await letters(page).fill("macapexicarabalotdiquezu");
    expect(site.served.filter(({ path }) => /decoder/.test(path))).toEqual([]);
    const files = [
      ["MAÇÃ", "\ufeffMAÇÃ fruta\r\nKIWI queijo\r\n", "definição (2)"],
      ["PÉ", Buffer.from("\ufeffkiwi/A\r\npé/B\r\n", "utf16le"), "Hunspell"],
      ["XÍCARA", Buffer.from("tipo;palavra\nfruta;kiwi\nlouça;xícara", "latin1"), "Li só a coluna 2"],
      ["BALÃO", Buffer.from('\ufeffquiz = ["kiwi", "balão"]', "utf16le").swap16(), "código (1): “quiz”"],
    ];
    for (const [word, content, remark] of files) {
      await chooseFile(page, content);
      await expect(status(page)).toContainText(`${word}, palavra de`);
      await expect(page.getByRole("alert")).toContainText("Sua lista tem 2 palavras.");
      await expect(page.getByRole("alert")).toContainText(remark);
    }
  });

  test("that cannot be read says why, and the earlier one stays", async ({ page }, testInfo) => {
    await pasteList(page, "uva");
    await letters(page).fill("uva");
    await chooseFile(page, readFileSync(new URL("../../assets/icons/192.png", import.meta.url)));
    await expect(page.getByRole("alert")).toContainText("Esse arquivo não é de texto");
    await chooseFile(page, "1 2 3");
    await expect(page.getByRole("alert")).toContainText("Não há nenhuma palavra nessa lista");

    const huge = testInfo.outputPath("huge.txt");
    writeFileSync(huge, "");
    truncateSync(huge, 70_000_000);
    await page.getByLabel("Escolher arquivo").setInputFiles(huge);
    await expect(page.getByRole("alert")).toContainText("limite de 64 MB");
    await expectLines(page, ["UVA, palavra de 7 pontos"]);
  });

  test("that is too large to keep says so, lasts the visit, and spares the kept one", async ({ page }) => {
    const spell = (number) => [...String(number)].map((digit) => "aeioubcdfg"[digit]).join("");
    await pasteList(page, "g");
    await expect(page.getByRole("alert")).toHaveText("Sua lista tem 1 palavra.");
    await chooseFile(page, Array.from({ length: 50_000 }, (_, index) => `z${spell(index)}`).join("\n"));
    await expect(page.getByRole("alert")).toContainText(/50\.?000 palavras.*grande demais/);
    await letters(page).fill("zg");
    await page.getByRole("link", { name: "Ajustes" }).click();
    await page.goBack();
    await expectLines(page, ["ZG, palavra de 15 pontos"]);
    await page.reload();
    await expectLines(page, ["G, palavra de 2 pontos", "Sobraram: Z"]);
  });
});
