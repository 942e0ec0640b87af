// A newcomer's first clue, which comes before the app.

import { layout, openFirstScreen } from "./support/first-screen.js";
import { firstClue } from "./support/games.js";
import { appStarted, expect, NETWORK_ERROR, open, test } from "./support/test.js";

test.use({ reducedMotion: "reduce" });

/** Its word is PEDIR. */
test.beforeEach(({ page }) => page.clock.setFixedTime(new Date(2026, 11, 10, 12)));

const row = (page, number) => page.getByRole("group", { name: `Palpite ${number}` });
const arriving = (page) => page.getByText("o jogo está chegando");

for (const [address, word] of [["#/palpite", "preco"], ["?lang=en#/palpite?palavras=pt", "arara"]]) {
  test(`the clue of ${word} is drawn as the app draws it`, async ({ page, site }) => {
    const startApp = await openFirstScreen(page, site, address);
    await page.keyboard.type(`${word}\n`);
    await expect(firstClue(page)).toHaveCount(5);
    await expect(page.getByRole("main").getByRole("status")).toContainText(/R, elsewhere|P, no lugar/);
    const [before, keys] = [await layout(page, ".stage"), await layout(page, ".keyboard")];
    await startApp();
    expect([before, keys]).toEqual([await layout(page, ".stage"), await layout(page, ".keyboard")]);
  });
}

test.describe("before the app", { tag: "@phone" }, () => {
  test("a second guess waits for the app", async ({ page, site }) => {
    const startApp = await openFirstScreen(page, site, "#/palpite");
    await page.keyboard.type("aulas\n");
    await expect(firstClue(page)).toHaveCount(5);
    await page.keyboard.type("pedir\n");
    await expect(arriving(page)).toBeVisible();
    await startApp();
    await expect(row(page, 1)).toHaveText("AULAS");
    await expect(page.getByText("Resposta correta")).toBeVisible();
  });

  test("a clue that was seen survives a reload, and the app then explains it", async ({ page, site }) => {
    const release = site.delay(/app_bg\.wasm/);
    await page.goto("./");
    await page.getByRole("link", { name: "Palpite", exact: true }).click();
    await expect(row(page, 1)).toBeVisible();
    await page.keyboard.type("aulas\n");
    await expect(firstClue(page)).toHaveCount(5);
    await page.reload();
    release();
    await appStarted(page);
    await expect(firstClue(page)).toHaveText([..."AULAS"]);
    await expect(page.getByText("Toque numa peça")).toBeVisible();
  });

  test("an unknown word is left for the app to refuse, and can be corrected meanwhile", async ({ page, site }) => {
    await openFirstScreen(page, site, "#/palpite");
    await page.keyboard.type("pedix\n");
    await expect(arriving(page)).toBeVisible();
    await page.keyboard.press("Backspace");
    await page.keyboard.type("a\n");
    await expect(firstClue(page)).toHaveText([..."PEDIA"]);
    await expect(arriving(page)).toHaveCount(0);
  });

  test("it never writes over a game that another tab has begun", async ({ page, context, site }) => {
    const startApp = await openFirstScreen(page, site, "#/palpite");
    const other = await context.newPage();
    await other.clock.setFixedTime(new Date(2026, 11, 10, 12));
    await other.goto("./#/palpite", { waitUntil: "domcontentloaded" });
    await other.keyboard.type("termo\n");
    await expect(firstClue(other)).toHaveCount(5);
    await expect.poll(() => page.evaluate(() => localStorage.length)).toBeGreaterThan(0);

    await page.keyboard.type("aulas\n");
    await expect(arriving(page)).toBeVisible();
    await startApp();
    await expect(row(page, 1)).toHaveText("TERMO");
    await expect(row(page, 2)).toHaveText("AULAS");
  });

  test("without the small program, the app plays the guess", async ({ page, site, expectErrors }) => {
    expectErrors(NETWORK_ERROR);
    site.fail(/first_guess/);
    const startApp = await openFirstScreen(page, site, "#/palpite");
    await page.keyboard.type("aulas\n");
    await expect(arriving(page)).toBeVisible();
    await startApp();
    await expect(firstClue(page)).toHaveText([..."AULAS"]);
  });

  test("other screens, and players who have been here, don't download it", async ({ page, site }) => {
    await open(page, "#/palpite/dupla");
    await page.getByRole("link", { name: "Solo" }).click();
    await page.keyboard.type("aulas\n");
    await expect(firstClue(page)).toHaveCount(5);
    await page.reload();
    await appStarted(page);
    expect(site.served.filter(({ path }) => path.includes("first_guess"))).toEqual([]);
  });
});
