// Handling the tiles that Monta Palavras and Duelo share.

import { button, expect, expectWord, laidTile, open, rack, status, storeMatch, table, test, tile } from "./support/racks.js";

const score = (page, points) => page.getByText(new RegExp(`(^|, )${points} pontos?$`));

async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const tap = (locator) => (test.info().project.use.hasTouch ? locator.tap() : locator.click());

/** Drags with a finger on the phone, and with the mouse on the desktop. */
async function drag(page, source, target) {
  // A rack that has just appeared takes no touch.
  await source.hover({ trial: true });
  await table(page);
  const [from, to] = [await centre(source), target.x === undefined ? await centre(target) : target];
  const path = [0.25, 0.5, 0.75, 1].map((part) => ({ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part }));
  if (test.info().project.use.hasTouch) {
    const screen = await page.context().newCDPSession(page);
    // Events stamped a tenth of a second apart make no fling, which would swallow the next tap.
    let timestamp = Date.now() / 1000 - 0.7;
    const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (timestamp += 0.1) });
    await touch("touchStart", from);
    for (const point of path) await touch("touchMove", point);
    await touch("touchEnd");
  } else {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    for (const { x, y } of path) await page.mouse.move(x, y);
    await page.mouse.up();
  }
}

test.describe("a rack of letters", () => {
  test.beforeEach(async ({ page }) => {
    await open(page, "#/monta");
    await expect(rack(page)).toBeVisible();
  });

  test("a tap lays a tile, another takes it back, and the score follows", async ({ page }) => {
    for (const face of "CLAVE") await tap(tile(page, face));
    await expectWord(page, "CLAVE");
    await expect(score(page, 12)).toBeVisible();
    await tap(laidTile(page, 2));
    expect(await table(page)).toEqual({ word: "CAVE", resting: "BLIED" });
    await expect(score(page, 10)).toBeVisible();
    await tap(button(page, "Apagar"));
    await expectWord(page, "CAV");
    await tap(button(page, "Limpar"));
    expect(await table(page)).toEqual({ word: "", resting: "BCELIEADV" });

    for (const face of "VIDA") await tap(tile(page, face));
    await tap(button(page, "Enviar"));
    await expect(status(page)).toContainText("VIDA: 9 pontos");
    await expectWord(page, "");
  });

  test("dragging reorders the word and the rack, and moves tiles between them", async ({ page }) => {
    await page.keyboard.type("diva");
    await drag(page, laidTile(page, 3), laidTile(page, 1));
    await expectWord(page, "VDIA");
    await drag(page, tile(page, "L"), laidTile(page, 2));
    await expectWord(page, "VLDIA");
    await drag(page, laidTile(page, 3), tile(page, "B"));
    await expect.poll(() => table(page)).toEqual({ word: "VLIA", resting: "DBCEE" });
    await drag(page, tile(page, "C"), tile(page, "D"));
    await expect.poll(() => table(page)).toEqual({ word: "VLIA", resting: "CDBEE" });
    await tap(tile(page, "B"));
    await expectWord(page, "VLIAB");
  });

  test("a tap that wobbles is still a tap", async ({ page }) => {
    const { x, y } = await centre(tile(page, "V"));
    await drag(page, tile(page, "V"), { x: x + 8, y: y + 11 });
    await expectWord(page, "V");
  });

  test("a tile in flight never catches the tap meant for the one below", async ({ page }) => {
    const places = [];
    for (const face of "DALVIC") places.push(await centre(tile(page, face)));
    // Each tile then hangs where it started, over its old place and those of its neighbours.
    await page.addStyleTag({ content: ".piece { transition: transform 60s step-end !important } .piece[aria-label*=palavra] { z-index: 2; padding: 40cqw; margin: -40cqw }" });
    for (const { x, y } of places) await (test.info().project.use.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
    for (const [index, face] of [..."DALVIC"].entries()) await expect(laidTile(page, index + 1)).toHaveAccessibleName(new RegExp(`^${face},`));
  });

  test("a drag writes nothing until its tile is dropped", { tag: "@desktop" }, async ({ page }) => {
    const stored = () => page.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));
    await page.keyboard.type("ida");
    await table(page);
    const [before, { x, y }] = [await stored(), await centre(laidTile(page, 1))];
    await tile(page, "V").hover();
    await page.mouse.down();
    await page.mouse.move(x, y, { steps: 5 });
    await expectWord(page, "VIDA");
    expect(await stored()).toBe(before);
    await page.mouse.up();
    await page.reload();
    await expectWord(page, "VIDA");
  });

  test("shuffling moves the resting tiles and leaves the word", { tag: "@phone" }, async ({ page }) => {
    await page.keyboard.type("vi");
    const before = await table(page);
    await expect(async () => {
      await tap(button(page, "Embaralhar"));
      expect((await table(page)).resting).not.toBe(before.resting);
    }).toPass({ timeout: 15_000 });
    const after = await table(page);
    expect(after.word).toBe("VI");
    expect([...after.resting].sort()).toEqual([...before.resting].sort());
  });

  test("typing ignores case, accents and shortcuts, and Enter sends after a click", { tag: "@desktop" }, async ({ page }) => {
    for (const key of ["ç", "Dead", "Á", "1", " "]) await page.dispatchEvent("body", "keydown", { key });
    await page.keyboard.press("Control+b");
    await page.keyboard.type("Vd");
    await page.keyboard.press("Backspace");
    await expectWord(page, "CAV");
    await tap(button(page, "Embaralhar"));
    await tap(tile(page, "E"));
    await page.keyboard.press("Enter");
    await expect(status(page)).toContainText("CAVE: 10 pontos");
  });

  test("Enter sends the word after a click on Hint", { tag: "@desktop" }, async ({ page }) => {
    await tap(button(page, "Dica"));
    for (const face of "VIDA") await tap(tile(page, face));
    await page.keyboard.press("Enter");
    await expect(status(page)).toContainText("VIDA: 9 pontos");
  });

  test("a focused tile is laid by Enter, moved by the arrows and taken back by Space", { tag: "@desktop" }, async ({ page }) => {
    await page.keyboard.type("ida");
    await tile(page, "V").press("Enter");
    await expectWord(page, "IDAV");
    for (let step = 0; step < 4; step++) await page.keyboard.press("ArrowLeft");
    await expectWord(page, "VIDA");
    await expect(laidTile(page, 1)).toBeFocused();
    await page.keyboard.press("Space");
    await expectWord(page, "IDA");
    await tile(page, "B").press("ArrowRight");
    await expect.poll(async () => (await table(page)).resting).toBe("CBELEV");
  });

  test("Tab meets the tiles in the order that they are seen", { tag: "@desktop" }, async ({ page }) => {
    await tap(button(page, "Embaralhar"));
    const { resting } = await table(page);
    await expect(async () => {
      await button(page, "Embaralhar").focus();
      let met = "";
      while (met.length < resting.length) {
        await page.keyboard.press("Shift+Tab");
        met = (await page.evaluate(() => document.activeElement.ariaLabel[0])) + met;
      }
      expect(met).toBe(resting);
    }).toPass({ timeout: 15_000 });
  });
});

test.describe("a blank", () => {
  test.beforeEach(async ({ page }) => {
    await open(page, await storeMatch(page));
    await expect(rack(page)).toBeVisible();
  });

  test("is asked for its letter, scores nothing, and forgets the letter when taken back", async ({ page }) => {
    await page.keyboard.type("casa");
    await tap(tile(page, "Curinga"));
    await tap(button(page, "Fechar"));
    await expectWord(page, "CASA");
    await tap(tile(page, "Curinga"));
    await tap(button(page.getByRole("dialog"), "L"));
    await expectWord(page, "CASAL");
    await expect(score(page, 5)).toBeVisible();
    await tap(laidTile(page, 5));
    expect(await table(page)).toEqual({ word: "CASA", resting: "ORC?" });
  });

  test("is typed only once the real tiles are spent", { tag: "@desktop" }, async ({ page }) => {
    await page.keyboard.type("casa");
    expect((await table(page)).resting).toContain("?");
    await page.keyboard.type("s");
    await expect(laidTile(page, 5)).toHaveAccessibleName(/^S.*, 0 pontos/);
    await page.keyboard.type("z");
    await expect(status(page)).toHaveText("Falta a peça Z.");
  });

  test("takes its letter from the keyboard too", { tag: "@desktop" }, async ({ page }) => {
    await tap(tile(page, "Curinga"));
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.keyboard.type("z");
    await expect(page.getByRole("dialog")).toBeHidden();
    await expectWord(page, "Z");
  });

  test("that is dragged to the word is asked for its letter", { tag: "@phone" }, async ({ page }) => {
    await page.keyboard.type("asa");
    await drag(page, tile(page, "Curinga"), laidTile(page, 1));
    await tap(button(page.getByRole("dialog"), "V"));
    await expectWord(page, "VASA");
  });
});
