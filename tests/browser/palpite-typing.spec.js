// Getting letters onto the board, and the board onto the screen.

import {
  alert, board, button, cell, expect, expectDraft, expectRow, key, keyboard, link, open, overflow, play, record, row,
  select, status, store, test,
} from "./support/palpite.js";

/** Presses keys as a layout that Playwright lacks would: each is the character it gives and the key's position. */
async function pressAs(page, ...presses) {
  const devtools = await page.context().newCDPSession(page);
  for (const [key, code] of presses) {
    for (const type of ["keyDown", "keyUp"]) await devtools.send("Input.dispatchKeyEvent", { type, key, code });
  }
}

async function press(page, ...keys) {
  for (const name of keys) await page.keyboard.press(name);
}

test.describe("a physical keyboard @desktop", () => {
  test.beforeEach(({ page }) => open(page, "#/palpite"));

  test("a dead key, a cedilla and Caps Lock give plain letters", async ({ page }) => {
    await pressAs(page, ["CapsLock", "CapsLock"], ["L", "KeyL"], ["I", "KeyI"], ["ç", "Semicolon"]);
    await pressAs(page, ["Dead", "Quote"], ["ã", "KeyA"]);
    await expectDraft(page, "LICA_");
    await play(page, "o");
    await expectRow(page, 1, "LIÇÃO");
  });

  test("keys are read by character, not by position", async ({ page }) => {
    await pressAs(page, ["a", "KeyQ"], ["z", "KeyW"], ["m", "Semicolon"], [",", "KeyM"], ["y", "KeyZ"]);
    await expectDraft(page, "AZMY_");
  });

  test("shortcuts, digits and other scripts type nothing, and shortcuts stay the browser's", async ({ page }) => {
    await page.evaluate(() => addEventListener("keydown", (event) => (window.taken ||= event.defaultPrevented)));
    await press(page, "Control+r", "Meta+l", "Alt+d", "F2", "1", "Space", "-");
    await pressAs(page, ["ж", "KeyA"], ["😀", "KeyB"]);
    expect(await page.evaluate(() => window.taken)).toBe(false);
    await press(page, "b");
    await expectDraft(page, "B____");
  });

  test("a pasted word is the same composed or decomposed", async ({ page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    for (const text of ["farão", " fara\u0303o\r\n"]) {
      await page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
      await press(page, "ControlOrMeta+v");
      await expectDraft(page, "FARAO");
      await press(page, "Escape");
      await expectDraft(page, "_____");
    }
  });

  test("Enter on a focused button or link presses that alone", async ({ page }) => {
    await play(page, "termo");
    await page.keyboard.type("pedir");
    await button(page, "Apagar").press("Enter");
    await expectDraft(row(page, 2), "PEDI_");
    await key(page, "R").press("Enter");
    await expectDraft(row(page, 2), "PEDIR");
    await link(page, "Estatísticas").press("Enter");
    await expect(page.getByRole("definition").first()).toHaveText("0");
  });

  test("Enter sends the guess after clicks on keys, on a tab and on the difficulty", async ({ page }) => {
    await link(page, "Solo").click();
    await select(page, "Dificuldade").focus();
    for (const letter of "TERMO") await key(page, letter).click();
    await press(page, "Enter");
    await expectRow(page, 1, "TERMO");
  });

  test("the arrow keys edit any cell, and go up to have a clue explained", async ({ page }) => {
    await play(page, "perda");
    await press(page, "ArrowRight", "ArrowRight", "d", "ArrowLeft", "ArrowLeft", "ArrowLeft", "p");
    await expectDraft(page, "P_D__");
    await press(page, "ArrowUp");
    await expect(status(page)).toHaveText("O E está no lugar certo.");
    await press(page, "ArrowRight");
    await expect(status(page)).toHaveText("A palavra tem R, mas em outro lugar.");
    await play(page, "eir");
    await expectRow(page, 2, "PEDIR");
  });

  test("too few and too many letters are each named, and nothing typed is lost", async ({ page }) => {
    await page.keyboard.type("ped\n");
    await expect(status(page)).toHaveText("A palavra tem 5 letras, e você digitou 3.");
    await page.keyboard.type("irs");
    await expect(status(page)).toHaveText("A palavra tem só 5 letras.");
    await expectDraft(row(page, 1), "PEDIR");
  });
});

test.describe("a touch screen @phone", () => {
  test("any cell can be chosen, and a draft with gaps is not sent", async ({ page }) => {
    await open(page, "#/palpite?palavras=en");
    await cell(page, 3).tap();
    for (const letter of "ICE") await key(page, letter).tap();
    await button(page, "Enviar").tap();
    await expect(status(page)).toHaveText("A palavra tem 5 letras, e você digitou 3.");
    await expectDraft(page, "__ICE");
    for (const letter of "SL") await key(page, letter).tap();
    await cell(page, 2).tap();
    await key(page, "P").tap();
    await button(page, "Enviar").tap();
    await expectRow(page, 1, "SPICE", "__IC_");
  });

  test("two quick taps on Backspace delete two letters, and only pinching zooms", async ({ page }) => {
    await open(page, "#/palpite");
    await page.keyboard.type("termo");
    const { x, y } = await button(page, "Apagar").boundingBox();
    for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(x + 15, y + 15);
    await expectDraft(page, "TER__");
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
    await expect(button(page, "Apagar")).toHaveCSS("touch-action", "manipulation");
    await expect(page.locator("meta[name=viewport]")).not.toHaveAttribute("content", /user-scalable|maximum-scale/);
  });
});

test.describe("fitting the screen", () => {
  const hiddenHeight = (page) => board(page).evaluate((stage) => stage.scrollHeight - stage.clientHeight);

  for (const [width, height, tag] of [[360, 640, "@phone"], [390, 844, "@phone"], [1366, 650, "@desktop"]]) {
    test(`the board and the whole keyboard fit at ${width}×${height} ${tag}`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      for (const route of ["", "/dupla", "/quadra", "/livre", "/desafio/damaged"]) {
        await open(page, `#/palpite${route}`);
        await expect(alert(page)).toHaveCount(route.includes("damaged") ? 1 : 0);
        await expect(keyboard(page), route).toBeInViewport({ ratio: 1 });
        expect(await overflow(page), route).toEqual({ x: 0, y: 0 });
        expect(await hiddenHeight(page), route).toBe(0);
      }
    });
  }

  test("the keyboard stays whole under a notice @phone", async ({ page }) => {
    await store(page, { "g:palpite:pt:10": "damaged", "g:palpite:pt:9": record("lebre", "termo") });
    await open(page, "#/palpite");
    await expect(alert(page)).toBeVisible();
    await expect(keyboard(page)).toBeInViewport({ ratio: 1 });
    expect(await overflow(page)).toEqual({ x: 0, y: 0 });
  });

  test("the longest words don't overflow sideways at 320 pixels @phone", async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await open(page, "#/palpite/livre");
    await select(page, "Tamanho").selectOption("8 letras");
    await select(page, "Tabuleiros").selectOption("Quadra");
    await play(page, "corremos");
    await expect(row(board(page, 2), 1)).toBeInViewport({ ratio: 1 });
    expect((await overflow(page)).x).toBe(0);

    await link(page, "Amigo").click();
    await page.getByLabel("Palavra secreta").fill("w".repeat(15));
    await press(page, "Enter");
    await play(page, "w".repeat(14) + "m");
    await expect(page.getByText(`${"W".repeat(14)}_`, { exact: true })).toBeInViewport({ ratio: 1 });
    expect((await overflow(page)).x).toBe(0);
  });
});
