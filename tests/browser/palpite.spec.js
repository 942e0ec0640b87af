// Whole games of Palpite: the daily boards, hard and strict modes, and free play.

import {
  board, button, expect, expectDraft, expectRow, expectStats, giveUp, key, keyboard, link, MISSES, open, overflow, play,
  record, row, select, send, setTime, status, store, stored, test,
} from "./support/palpite.js";

/** Opens today's game with a secret of the test's choosing. */
async function openWithSecret(page, language, secret) {
  await store(page, { [`g:palpite:${language}:10`]: record(secret, "") });
  await open(page, `#/palpite?palavras=${language}`);
}

test.describe("today's word", () => {
  test("is won, and then leads to her chart, to sharing and to another game", async ({ page }) => {
    await open(page, "#/palpite");
    await expect(page.getByText("nº 10 · 10 de dezembro")).toBeVisible();
    await play(page, "podia", "perda", "pedir");
    await expectRow(page, 1, "PODIA", "P_DI_");
    await expectRow(page, 2, "PERDA", "PErd_");
    await expectRow(page, 3, "PEDIR", "PEDIR");
    await expect(status(page)).toContainText("Arrasou! Resposta correta");
    await expect(page.getByRole("row", { name: "3 1" })).toHaveAttribute("aria-current", "true");
    await expect(button(page, "Compartilhar")).toBeInViewport({ ratio: 1 });
    await expect(page.getByText("Próximo em 12:00:00")).toBeInViewport();
    await expect(page.getByText("🔥 1 dia")).toBeVisible();
    await link(page, "Jogar Dupla").click();
    await expectDraft(board(page, 2), "_____");
  });

  test("is lost after six guesses, and doesn't look like a win @phone", async ({ page }) => {
    await open(page, "#/palpite");
    await play(page, ...MISSES.slice(0, 6));
    await expect(status(page)).toContainText("Não foi dessa vez Palavra correta: pedir");
    for (const [width, height] of [[375, 553], [640, 360], [1366, 650], [360, 640]]) {
      await page.setViewportSize({ width, height });
      for (const part of [row(page, 1), link(page, "Jogar Dupla"), button(page, "Mandar meu dia")]) {
        await expect(part, `${width}×${height}`).toBeInViewport({ ratio: 0.99 });
      }
    }
    await expect(page.getByRole("row", { name: "Derrotas 1" })).toHaveAttribute("aria-current", "true");
    const colour = (element) => getComputedStyle(element).color;
    const accent = await page.getByRole("heading", { name: "Palpite" }).evaluate(colour);
    expect(await page.getByText("Não foi dessa vez").evaluate(colour)).not.toBe(accent);
  });

  test("a refused word is named, and stays to be edited through a reload and Back @phone", async ({ page }) => {
    await open(page, "#/palpite");
    await play(page, "termo");
    await send(page, "termo");
    await expect(status(page)).toHaveText("Você já tentou TERMO.");
    await page.keyboard.press("Escape");
    await send(page, "pedix");
    await expect(status(page)).toHaveText("PEDIX não está no dicionário.");
    await page.reload();
    await link(page, "Dupla").click();
    await expectDraft(board(page, 1), "_____");
    await page.goBack();
    await expectDraft(row(page, 2), "PEDIX");
  });

  test("is played in English from start to end @desktop", async ({ page }) => {
    await open(page, "?lang=en#/palpite");
    await expect(status(page)).toHaveText("Find the 5-letter word.");
    await send(page, "chick");
    await expect(status(page)).toContainText("Correct answer");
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

  test("a second tap on Enviar presses nothing of the result", async ({ page }) => {
    await store(page, { "g:palpite-free:pt:1": record("pedir", MISSES.slice(0, 5).join(" ")) });
    await open(page, "#/palpite/livre");
    await page.keyboard.type("carro");
    // Where the two taps land depends on the window, so every control is asked whether it would take one.
    const tappable = await button(page, "Enviar").evaluate(async (enter) => {
      enter.click();
      await new Promise((resume) => setTimeout(resume, 180));
      const controls = [...document.querySelectorAll(".result :is(a, button)")];
      return controls.map((control) => getComputedStyle(control).pointerEvents);
    });
    expect(new Set(tappable)).toEqual(new Set(["none"]));
    await button(page, "Jogar de novo").click();
    await expectDraft(page, "_____");
  });
});

test.describe("clues @phone", () => {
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

  test("a key shows the open boards only, and a loss names the missed words @phone", async ({ page }) => {
    await open(page, "#/palpite/quadra");
    await play(page, "selva");
    await expect(key(page, "S")).toHaveAccessibleName(
      "S, Palavra 1: em outro lugar, Palavra 2: não tem, Palavra 3: no lugar, Palavra 4: não tem",
    );
    await expect(key(page, "S").locator("i")).toHaveCount(4);
    await play(page, "samba", "lesma");
    await expect(key(page, "S")).toHaveAccessibleName("S, Palavra 2: não tem, Palavra 4: não tem");
    await expect(key(page, "S")).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
    await play(page, "termo", "porta", "nuvem", "tigre", "carro", "sonho");
    await expect(status(page)).toContainText("Palavra correta: lazer, noivo");
  });

  for (const [width, height] of [[375, 553], [360, 640], [390, 720]]) {
    test(`four boards keep every clue and draft in view at ${width}×${height} @phone`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      await open(page, "#/palpite/quadra");
      /** The tiles that are drawn but covered, outside the window or too small to read. */
      const unreadable = (stage) =>
        [...stage.querySelectorAll(".tile")].filter((tile) => {
          const { x, y, width, height } = tile.getBoundingClientRect();
          const isSeen = tile.parentElement.contains(document.elementFromPoint(x + width / 2, y + height - 2));
          return width > 0 && (!isSeen || parseFloat(getComputedStyle(tile).fontSize) < 12);
        }).length;
      for (const word of [...MISSES.slice(0, 5), "lesma", "lazer", "samba"]) {
        await play(page, word);
        expect(await board(page).evaluate(unreadable), word).toBe(0);
        expect(await overflow(page), word).toEqual({ x: 0, y: 0 });
      }
      await expectDraft(board(page, 4), "_____");
      await play(page, "noivo");
      await expect(button(page, "Compartilhar")).toBeInViewport({ ratio: 1 });
      expect(await board(page).evaluate(unreadable)).toBe(0);
    });
  }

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
});

test.describe("free play @phone", () => {
  const newestSecrets = async (page) => {
    const [, text] = Object.entries(await stored(page, "g:palpite-free")).sort().at(-1);
    return text.split("|")[1].split(" ");
  };

  for (const [length, boards, name, opener] of [
    [4, 4, "Quadra", "eram"],
    [8, 2, "Dupla", "corremos"],
  ]) {
    test(`${length} letters on ${boards} board(s) survive a reload, and are won`, async ({ page }) => {
      await open(page, "#/palpite/livre");
      await select(page, "Tamanho").selectOption(`${length} letras`);
      await select(page, "Tabuleiros").selectOption(name);
      await play(page, opener);
      await expect(page.locator(".caption")).toHaveText([`${length} letras`, `Palpite 2 de ${5 + boards}`]);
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

  test("giving up needs a guess and a yes, and then shows the word", async ({ page }) => {
    await open(page, "#/palpite/livre");
    await expect(button(page, "Desistir")).toHaveCount(0);
    await play(page, "aulas");
    await button(page, "Desistir").click();
    await board(page).evaluate((stage) => stage.addEventListener("click", () => (window.fellThrough = true)));
    await button(page, "Cancelar").dblclick({ delay: 60 });
    expect(await page.evaluate(() => window.fellThrough), "a second tap reaches the board").toBeUndefined();
    await expect(keyboard(page)).toBeVisible();
    await giveUp(page);
    await expect(status(page)).toContainText(`Palavra correta: ${await newestSecrets(page)}`);
    await link(page, "Estatísticas").click();
    await expectStats(page, { games: 1, wins: 0, streak: 0, best: 0 });
  });
});
