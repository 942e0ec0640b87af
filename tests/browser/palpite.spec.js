// Whole games of Palpite: the daily boards, hard and strict modes, and free play.

import {
  board, button, expect, expectDraft, expectRow, expectStats, key, keyboard, link, MISSES, open, play, record, row,
  select, send, setTime, status, store, stored, test,
} from "./support/palpite.js";

/** Opens today's game with a secret of the test's choosing. */
async function openWithSecret(page, language, secret, difficulty) {
  await store(page, { [`g:palpite:${language}:10`]: record(secret, "", { difficulty }) });
  await open(page, `#/palpite?palavras=${language}`);
}

test.describe("today's word", () => {
  test("is won, and then leads to its meaning, to sharing and to another game", async ({ page }) => {
    await open(page, "#/palpite");
    await expect(page.getByText("nº 10 · 10 de dezembro")).toBeVisible();
    await play(page, "podia", "perda", "pedir");
    await expectRow(page, 1, "PODIA", "P_DI_");
    await expectRow(page, 2, "PERDA", "PErd_");
    await expectRow(page, 3, "PEDIR", "PEDIR");
    await expect(status(page)).toContainText("Resposta correta");
    await expect(link(page, "PEDIR no Wikcionário")).toHaveAttribute("href", "https://pt.wiktionary.org/wiki/pedir");
    await expect(button(page, "Compartilhar")).toBeInViewport({ ratio: 1 });
    await expect(page.getByText("Próximo em 12:00:00")).toBeInViewport();
    await expect(page.getByText("1 dia seguido")).toBeVisible();
    await link(page, "Jogar Dupla").click();
    await expectDraft(board(page, 2), "_____");
  });

  test("is lost after six guesses, and takes no seventh @phone", async ({ page }) => {
    await open(page, "#/palpite");
    await play(page, ...MISSES.slice(0, 6));
    await expect(status(page)).toContainText("Palavra correta: pedir");
    await send(page, "pedir");
    await link(page, "Estatísticas").click();
    await expectStats(page, { games: 1, wins: 0, streak: 0, best: 0 });
  });

  test("a word outside the dictionary is named, stays to be edited, and costs nothing @phone", async ({ page }) => {
    await open(page, "#/palpite");
    await send(page, "pedix");
    await expect(status(page)).toHaveText("PEDIX não está no dicionário.");
    await expectDraft(row(page, 1), "PEDIX");
    expect(await stored(page, "g:")).toEqual({});
    await page.keyboard.press("Backspace");
    await play(page, "r");
    await expectRow(page, 1, "PEDIR", "PEDIR");
  });

  test("a secret that has left the dictionary is still accepted @phone", async ({ page }) => {
    await openWithSecret(page, "pt", "zzyzx");
    await play(page, "zzyzx");
    await expect(status(page)).toContainText("Resposta correta");
  });

  test("is played in English from start to end @desktop", async ({ page }) => {
    await open(page, "?lang=en#/palpite");
    await expect(status(page)).toHaveText("Find the 5-letter word.");
    await send(page, "chick");
    await expect(status(page)).toContainText("Correct answer");
    await expect(link(page, "CHICK on Wiktionary")).toHaveAttribute("href", "https://en.wiktionary.org/wiki/chick");
  });
});

test.describe("motion @desktop", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  test("a refused row shakes each time, and a win is celebrated", async ({ page }) => {
    await open(page, "#/palpite");
    await page.evaluate(() => {
      window.animated = [];
      addEventListener("animationstart", (event) => window.animated.push(event.animationName));
    });
    const seen = (name) => page.evaluate((start) => window.animated.filter((each) => each.startsWith(start)).length, name);
    await send(page, "pedix");
    await expect.poll(() => seen("shake")).toBe(1);
    await page.keyboard.press("Enter");
    await expect.poll(() => seen("shake")).toBe(2);
    await page.keyboard.press("Escape");
    await play(page, "termo", "pedir");
    await expect.poll(() => seen("hop")).toBe(5);
  });
});

test.describe("clues @phone", () => {
  test("a repeated letter lights up only as often as the secret has it", async ({ page }) => {
    await openWithSecret(page, "en", "those");
    await play(page, "geese");
    await expectRow(page, 1, "GEESE", "___SE");
    await expect(key(page, "E")).toHaveAccessibleName("E, no lugar");
  });

  test("a surprising repeat is explained unasked, and any tile when tapped", async ({ page }) => {
    await openWithSecret(page, "en", "float");
    await play(page, "balsa");
    await expectRow(page, 1, "BALSA", "_al__");
    await expect(status(page)).toContainText("só há um A");
    for (const [tile, explanation] of [
      ["B, não tem", "A palavra não tem B."],
      ["A, em outro lugar", "A palavra tem A, mas em outro lugar."],
      ["A, não tem", "só há um A"],
    ]) {
      await button(row(page, 1), tile).tap();
      await expect(status(page)).toContainText(explanation);
    }
  });

  test("accents appear on revealing, but a placed tile never suggests one that the secret lacks", async ({ page }) => {
    await openWithSecret(page, "pt", "forca");
    await play(page, "licao", "louca", "forca");
    await expectRow(page, 1, "LIÇÃO", "__cao");
    await expectRow(page, 2, "LOUCA", "_O_CA");
    await expectRow(page, 3, "FORCA", "FORCA");
    await openWithSecret(page, "pt", "força");
    await play(page, "forca");
    await expectRow(page, 1, "FORÇA", "FORCA");
    await expect(link(page, "FORÇA no Wikcionário")).toHaveAttribute("href", /wiki\/for%C3%A7a$/);
  });

  test("a guess is summed up for screen readers, and each key says its state", async ({ page }) => {
    await open(page, "#/palpite");
    await play(page, "perda");
    await expect(status(page)).toContainText("perda. P, E no lugar. R, D em outro lugar. Você tem mais 5 palpites.");
    for (const name of ["P, no lugar", "R, em outro lugar", "A, não tem", "Z"]) {
      await expect(button(keyboard(page), name)).toBeVisible();
    }
  });

  test("the verdict arrives in the live region that was there before, so that it is announced", async ({ page }) => {
    await open(page, "#/palpite");
    const region = await status(page).elementHandle();
    await play(page, "perda", "pedir");
    expect(await region.evaluate((element) => element.isConnected && element.textContent)).toContain("Resposta correta");
  });

  test("elsewhere differs from in place by shape, on tiles and on keys", async ({ page }) => {
    await open(page, "#/palpite");
    await play(page, "perda");
    const roundness = (element) => {
      const radius = getComputedStyle(element).borderTopLeftRadius;
      return parseFloat(radius) / (radius.endsWith("%") ? 100 : element.offsetWidth);
    };
    const tile = (letter) => row(page, 1).getByText(letter, { exact: true });
    for (const find of [tile, (letter) => key(page, letter)]) {
      expect(await find("R").evaluate(roundness)).toBeGreaterThanOrEqual(0.5);
      expect(await find("P").evaluate(roundness)).toBeLessThan(0.25);
    }
  });
});

test.describe("several boards", () => {
  test("two boards take each guess until they are solved @desktop", async ({ page }) => {
    await open(page, "#/palpite/dupla");
    await play(page, "nasal");
    await expectRow(board(page, 1), 1, "NASAL", "_a_a_");
    await expectRow(board(page, 2), 1, "NASAL", "NASAL");
    await play(page, ...MISSES.slice(0, 5));
    await expect(row(board(page, 2), 2)).toHaveCount(0);
    await expect(page.getByText("Palpite 7 de 7")).toBeVisible();
    await play(page, "abate");
    await expect(status(page)).toContainText("Resposta correta");
  });

  test("four boards stay readable for nine guesses, and a loss names the missed words", async ({ page }) => {
    await open(page, "#/palpite/quadra");
    await play(page, "selva");
    await expect(key(page, "S")).toHaveAccessibleName(
      "S, Palavra 1: em outro lugar, Palavra 2: não tem, Palavra 3: no lugar, Palavra 4: não tem",
    );
    await play(page, "samba", "lesma", "termo", "porta", "nuvem", "tigre", "carro");
    await expect(keyboard(page)).toBeInViewport({ ratio: 1 });
    const letter = row(board(page, 4), 8).getByText("C", { exact: true });
    expect(await letter.evaluate((tile) => parseFloat(getComputedStyle(tile).fontSize))).toBeGreaterThanOrEqual(14);
    await page.keyboard.type("s");
    await expect(page.getByRole("button", { name: "Letra 1: S" }).first()).toBeInViewport();
    await play(page, "onho");
    await expect(status(page)).toContainText("Palavra correta: lazer, noivo");
    await expect(button(page, "Compartilhar")).toBeInViewport({ ratio: 1 });
  });

  test("four boards are won, and have no hard mode @phone", async ({ page }) => {
    await store(page, { "set:difficulty": "strict" });
    await open(page, "#/palpite/quadra");
    await expect(select(page, "Dificuldade")).toHaveCount(0);
    await play(page, "noivo", "lesma", "samba", "lazer");
    await expect(status(page)).toContainText("Resposta correta");
  });
});

test.describe("hard and strict modes @desktop", () => {
  async function expectRefused(page, word, why) {
    await send(page, word);
    await expect(status(page)).toHaveText(why);
    await expectDraft(page, word.toUpperCase());
    await page.keyboard.press("Escape");
  }

  test("hard mode is chosen before the first guess, names the broken rule, and lets a letter stay misplaced", async ({ page }) => {
    await open(page, "#/palpite");
    await select(page, "Dificuldade").selectOption("Difícil");
    await play(page, "perda");
    await expect(select(page, "Dificuldade")).toHaveCount(0);
    await expectRefused(page, "podia", "Modo Difícil: a 2ª letra tem de ser E.");
    await expectRefused(page, "peixe", "Modo Difícil: o palpite precisa ter R.");
    await play(page, "perde");
    await expectRow(page, 2, "PERDE", "PErd_");
  });

  test("strict mode also refuses a misplaced letter in the same slot, and an absent letter", async ({ page }) => {
    await open(page, "#/palpite");
    await select(page, "Dificuldade").selectOption("Rigoroso");
    await play(page, "perda");
    await open(page, "?again#/palpite");
    await expectRefused(page, "perde", "Modo Rigoroso: a 3ª letra não pode ser R.");
    await expectRefused(page, "pedra", "Modo Rigoroso: a palavra não tem A.");
    await play(page, "pedir");
    await expectRow(page, 2, "PEDIR", "PEDIR");
  });

  test("hard mode counts copies", async ({ page }) => {
    await openWithSecret(page, "en", "cynic", "hard");
    await play(page, "cecum");
    await expectRefused(page, "candy", "Modo Difícil: o palpite precisa ter 2 letras C.");
  });

  test("a placed accented letter is satisfied with or without its accent", async ({ page }) => {
    await openWithSecret(page, "pt", "farão", "hard");
    await play(page, "balao", "barao");
    await page.keyboard.type("bar");
    await page.dispatchEvent("body", "keydown", { key: "ã" });
    await play(page, "o");
    for (const number of [2, 3]) await expectRow(page, number, "BARÃO", "_ARAO");
  });
});

test.describe("free play @phone", () => {
  const newestSecrets = async (page) => {
    const [, text] = Object.entries(await stored(page, "g:palpite-free")).sort().at(-1);
    return text.split("|")[1].split(" ");
  };

  for (const [length, boards, name, opener] of [
    [4, 4, "Quadra", "eram"],
    [6, 1, "Simples", "comiam"],
    [7, 1, "Simples", "falavam"],
    [8, 2, "Dupla", "corremos"],
  ]) {
    test(`${length} letters on ${boards} board(s) survive a reload, and are won`, async ({ page }) => {
      await open(page, "#/palpite/livre");
      await select(page, "Tamanho").selectOption(`${length} letras`);
      await select(page, "Tabuleiros").selectOption(name);
      await play(page, opener);
      const secrets = await newestSecrets(page);
      expect(secrets.map((secret) => secret.length)).toEqual(Array(boards).fill(length));

      await setTime(page, "2026-12-13T09:00:00-03:00");
      await open(page, "?again#/palpite/livre");
      await expectRow(boards > 1 ? board(page, 1) : page, 1, opener.toUpperCase());
      await play(page, ...secrets.map((secret) => secret.normalize("NFD").replace(/\p{M}/gu, "")));
      await expect(status(page)).toContainText("Resposta correta");
      await button(page, "Jogar de novo").click();
      await expectDraft(page, "_".repeat(length * boards));
    });
  }

  test("giving up shows the word, and the next secrets are new even if chance repeats itself", async ({ page }) => {
    await page.addInitScript(() => (Math.random = () => 0.5));
    await open(page, "#/palpite/livre");
    const seen = new Set();
    for (let games = 1; games <= 3; games++) {
      await play(page, "aulas");
      await button(page, "Desistir").click();
      const [secret] = await newestSecrets(page);
      await expect(status(page)).toHaveText(`Palavra correta: ${secret}`);
      expect(seen.add(secret).size).toBe(games);
      await button(page, "Jogar de novo").click();
    }
    await link(page, "Estatísticas").click();
    await expectStats(page, { games: 3, wins: 0, streak: 0, best: 0 });
  });
});
