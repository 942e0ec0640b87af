// Plays each game in Firefox and WebKit. The thorough tests are Chromium's, in tests/browser.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { after, afterEach, before, describe, test } from "node:test";
import { By, Key, until } from "selenium-webdriver";
import { Site } from "../browser/support/server.js";
import { BROWSER_NAMES, launch } from "./browsers.js";

const PATIENCE = 30_000;
const SCREENSHOTS = "test-results/smoke";

/** Runs in the page. A letter can be missing from a tile whose style looks right. */
function lettersWithNoWidth() {
  const isMissing = (tile) => {
    const letter = new Range();
    letter.selectNodeContents(tile);
    return tile.offsetWidth > 0 && letter.getBoundingClientRect().width === 0;
  };
  return [...document.querySelectorAll(".tile")].filter(isMissing).map((tile) => tile.textContent).filter(Boolean);
}

/** Runs in the page. Typing a long text key by key would take minutes. */
function paste(box, text) {
  box.value = text;
  box.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertFromPaste" }));
}

for (const name of BROWSER_NAMES) {
  describe(name, () => {
    let site, driver, close;

    const find = (xpath) => driver.wait(until.elementLocated(By.xpath(xpath)), PATIENCE, `Not found: ${xpath}`);
    const shows = (text) => find(`//main[contains(., "${text}")]`);
    const field = (label) => find(`//label[contains(., "${label}")]//input`);
    // A new control ignores taps for a moment, so that a double tap doesn't press two.
    const click = (xpath) => driver.wait(() => find(xpath).click().then(() => true, () => false), PATIENCE, `No ${xpath}`);
    const press = (label) => click(`//button[normalize-space() = "${label}" or @aria-label = "${label}"]`);
    const type = (...keys) => driver.actions().sendKeys(...keys).perform();

    async function open(route) {
      await driver.get("about:blank");
      await driver.get(`${site.url}?lang=pt#/${route}`);
      await find(`//*[@id = "app" and not(@aria-busy)]/main`);
    }

    before(async () => {
      site = await new Site().start();
      ({ driver, close } = await launch(name));
      mkdirSync(SCREENSHOTS, { recursive: true });
    });

    afterEach(async (context) => {
      writeFileSync(`${SCREENSHOTS}/${name} ${context.name}.png`, await driver.takeScreenshot(), "base64");
      assert.equal(await driver.executeScript("return window.pecinhasProblem"), null);
      assert.deepEqual(await driver.executeScript(lettersWithNoWidth), []);
    });

    after(async () => {
      site.stop();
      await close?.();
    });

    test("a first clue, before the app", async () => {
      const release = site.delay(/app_bg\.wasm/);
      const clue = `//*[@aria-label = "Palpite 1"]/*[starts-with(@aria-label, "J, ")]`;
      await driver.get(`${site.url}?lang=pt#/palpite?palavras=en`);
      await find(`//*[@aria-label = "Teclado"]`);
      await type("jumps", Key.ENTER);
      await find(clue);
      release();
      await find(`//*[@data-drawn]${clue}`);
    });

    test("today's Palpite, kept after a reload", async () => {
      await open("palpite");
      await type("aula");
      await press("S");
      await type(Key.ENTER);
      await find(`//*[@aria-label = "Palpite 2"]`);
      await open("palpite");
      await shows("AULAS");
    });

    test("a friend's secret", async () => {
      await open("palpite/amigo");
      await field("Palavra secreta").sendKeys("remar", Key.ENTER);
      await find(`//*[@aria-label = "Palpite 1"]`);
      await type("falar", Key.ENTER);
      await shows("_a_AR");
      await type("remar", Key.ENTER);
      await shows("Resposta correta");
    });

    test("a challenge, and its result", async () => {
      await open("palpite/amigo/novo");
      await field("Palavra secreta").sendKeys("remar");
      await press("Criar link");
      await open((await find("//textarea").getAttribute("value")).split("#/")[1]);
      await find(`//*[@aria-label = "Palpite 1"]`);
      await type("falar", Key.ENTER, "remar", Key.ENTER);
      await driver.executeScript("navigator.clipboard.writeText = async (text) => (window.copied = text)");
      await press("Copiar");
      await open((await driver.executeScript("return window.copied")).split("#/")[1]);
      await find(`//summary[. = "Mostrar as palavras"]`).click();
      await shows("Desafio vencido em 2 palpites");
    });

    test("the coach's review", async () => {
      await open("palpite/livre");
      await type("aulas", Key.ENTER);
      await find(`//*[@aria-label = "Palpite 2"]`);
      await press("Desistir");
      await press("Ver a resposta");
      await click(`//a[. = "Rever com o treinador"]`);
      await shows("O jogo do treinador");
    });

    test("the best word", async () => {
      await open("monta/resolver");
      await field("Letras disponíveis").sendKeys("yoqueiji", Key.ENTER);
      await shows("QUEIJO, palavra de 25 pontos");
    });

    test("today's rack", async () => {
      await open("monta");
      await press("Dica");
      await shows("A palavra da meta tem");
      await press("Parar");
      await press("Parar e ver as respostas");
      await shows("A meta era");
    });

    test("a quick duel", async () => {
      await open("duelo");
      await field("Jogador 1").sendKeys("COMPUTER");
      await field("Jogador 2").sendKeys("science", Key.ENTER);
      await shows("Jogador 1 venceu!");
    });

    test("a match", async () => {
      await open("duelo/partida");
      await press("Começar");
      for (let round = 1; round <= 5; round++) {
        await press("Passar");
        await press("Passar a vez");
        await press(round < 5 ? "Próxima rodada" : "Ver o resultado");
      }
      await shows("Bigode venceu!");
    });

    test("a move on the board, and the computer's reply", async () => {
      await open("mosaico");
      await press("Começar");
      await press("Mais opções");
      await press("Dica");
      await click(`//button[starts-with(normalize-space(), "Jogar +")]`);
      await shows("Computador jogou");
    });

    test("exporting, importing and pasting", async () => {
      await open("ajustes");
      await driver.executeScript(`URL.createObjectURL = (file) => (file.text().then((text) => (window.saved = text)), "data:,")`);
      await driver.executeScript("HTMLAnchorElement.prototype.click = () => {}");
      await press("Exportar");
      const exported = await driver.wait(() => driver.executeScript("return window.saved"), PATIENCE);
      assert.match(exported, /^pecinhas-history .*\|aulas\|/s);

      await press("Apagar tudo");
      await press("Apagar de vez");
      await field("Importar").sendKeys(resolve("tests/data/saves/export-1.txt"));
      await shows("Importado: 9 jogos novos");
      await press("Colar");
      await driver.executeScript(paste, await find("//textarea"), exported);
      await press("Juntar aos meus");
      await driver.wait(async () => (await driver.findElements(By.xpath("//textarea"))).length === 0, PATIENCE);
      await open("palpite");
      await shows("AULAS");
    });

    test("someone's day, from a pasted chat", async () => {
      await open("turma");
      await field("Seu nome").sendKeys("Ana");
      await driver.executeScript("navigator.clipboard.writeText = async (text) => (window.copied = text)");
      await press("Copiar o meu dia");
      const message = await driver.wait(() => driver.executeScript("return window.copied"), PATIENCE);
      await driver.executeScript(`localStorage.removeItem("pecinhas:set:turma-id")`);
      await open("turma");
      await driver.executeScript(paste, await find("//textarea"), message);
      await press("Ler os links");
      await shows("Chegou o resultado de Ana");
    });

    test("offline, after those visits", async () => {
      await open("ajustes");
      await click(`//button[starts-with(., "Baixar tudo")]`);
      await shows("Está tudo baixado");
      site.online = false;
      await open("palpite/quadra");
      await type("aulas", Key.ENTER);
      await find(`//*[@aria-label = "Palpite 2"]`);
      await open("monta/resolver");
      await field("Letras disponíveis").sendKeys("yoqueiji", Key.ENTER);
      await shows("QUEIJO, palavra de 25 pontos");
    });
  });
}
