import { readdirSync } from "node:fs";
import { join } from "node:path";
import { firstClue, goTo, guessAt, keptFiles, keptOffline, playEveryGame, playPalpite } from "./support/games.js";
import { DIST } from "./support/server.js";
import { appStarted, expect, NETWORK_ERROR, open, test } from "./support/test.js";

test.describe("offline", { tag: "@phone" }, () => {
  /** Cuts the network and opens the site again. */
  let goOffline;

  test.beforeEach(({ page, context, site, expectErrors }) => {
    expectErrors(NETWORK_ERROR);
    goOffline = async () => {
      site.online = false;
      await context.setOffline(true);
      await page.reload();
      await appStarted(page);
    };
  });

  const chooseLength = async (page, length) => {
    await goTo(page, "#/palpite/livre");
    await page.getByLabel("Tamanho").selectOption(`${length} letras`);
  };

  for (const language of ["pt", "en"]) {
    test(`one look at the rules is enough to play everything on a later day, in ${language}`, async ({ page }) => {
      await open(page, `?lang=${language}#/regras`);
      await keptOffline(page, language);
      await page.clock.setFixedTime(Date.now() + 40 * 24 * 60 * 60 * 1000);
      await goOffline();
      await playEveryGame(page, language);
    });
  }

  test("caching waits for the app, and takes only the everyday files", async ({ page, site }) => {
    const release = site.delay(/app_bg\.wasm/);
    await page.goto("./");
    await expect.poll(() => site.served.some(({ path }) => path.endsWith("app.js"))).toBe(true);
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);

    release();
    await keptOffline(page, "pt");
    const kept = await keptFiles(page);
    expect(kept.filter((name) => /^en-|^pt-(all|6)|meanings-|decoder|coach.*wasm/.test(name))).toEqual([]);
  });

  test("after one visit, a daily rack checks a rare word offline", async ({ page }) => {
    await page.clock.setFixedTime(new Date("2027-01-10T15:00Z"));
    await open(page);
    await expect.poll(() => keptFiles(page)).toContain("pt-short");
    await goOffline();
    await goTo(page, "#/monta");
    await expect(page.getByRole("button", { name: "Dica" })).toBeVisible();
    await page.keyboard.type("fedeis\n");
    await expect(page.getByRole("status")).toContainText(/FEDEIS.*\d+ pontos/);
  });

  test("a browser that saves data gets no large list, and the settings say so", async ({ page, site }) => {
    await page.addInitScript(() => Object.defineProperty(navigator.connection, "saveData", { value: true }));
    await open(page, "#/ajustes");
    await keptOffline(page, "pt");
    await expect(page.getByText("pede para economizar dados")).toBeVisible();
    await page.waitForTimeout(500);
    expect(site.asked.filter((path) => path.includes("short"))).toEqual([]);
  });

  test("the first meaning shown brings those of the daily words, and no others", async ({ page }) => {
    await open(page, "#/palavra/casa");
    const pieces = readdirSync(join(DIST, "words")).flatMap((name) => name.match(/^pt-answer-meanings-\d+/) ?? []);
    expect(pieces).not.toEqual([]);
    await expect.poll(() => keptFiles(page)).toEqual(expect.arrayContaining(pieces));
    expect((await keptFiles(page)).filter((name) => /^pt-meanings|^en-/.test(name))).toHaveLength(1);
  });

  test("words are kept once used, and missing ones are named and fetched later", async ({ page, context, site }) => {
    await open(page, "#/palpite/livre");
    await chooseLength(page, 6);
    await keptOffline(page, "pt");
    await expect.poll(() => keptFiles(page)).toEqual(expect.arrayContaining(["pt-6", "pt-answers-6"]));
    await goOffline();
    await page.keyboard.type("livros\n");
    await expect(firstClue(page)).toHaveCount(6);

    await guessAt(page, "#/palpite?palavras=en", "jumps");
    await expect(page.getByRole("alert")).toContainText("estas palavras ainda não foram baixadas");
    // The browser says that it is online before the host can be reached.
    const retryFails = page.waitForEvent("requestfailed", (request) => request.url().includes("en-5."));
    await context.setOffline(false);
    await retryFails;
    site.online = true;
    await expect(firstClue(page)).toHaveCount(5);
  });

  test("caching that was cut short goes on when the network returns", async ({ page, context, site }) => {
    const mend = site.fail(/pt-familiar/);
    await open(page);
    await expect.poll(() => keptFiles(page)).toContain("pt-5");
    expect(await keptFiles(page)).not.toContain("pt-familiar");
    await context.setOffline(true);
    mend();
    await context.setOffline(false);
    await keptOffline(page, "pt");
  });

  test("a Wi-Fi portal's page is never kept in place of a file", async ({ page, site }) => {
    const portal = { status: 200, headers: { "Content-Type": "text/html" }, body: Buffer.from("<html>Wi-Fi</html>") };
    const leavePortal = site.intercept(/pt-5\./, () => portal);
    await open(page);
    await expect.poll(() => site.served.filter(({ path }) => path.includes("pt-5.")).length).toBeGreaterThan(1);
    leavePortal();
    await page.reload();
    await keptOffline(page, "pt");
    await goOffline();
    await playPalpite(page);
  });

  test("one button states the size and downloads everything, even after a failure", async ({ page, site }) => {
    await open(page);
    await keptOffline(page, "pt");
    await expect.poll(() => keptFiles(page)).toContain("pt-short");
    await goTo(page, "#/ajustes");
    const button = page.getByRole("button", { name: /Baixar tudo/ });
    const statedBytes = 1e6 * Number((await button.textContent()).match(/\d+,\d/)[0].replace(",", "."));

    site.served = [];
    const mend = site.fail(/en-7\./);
    await button.click();
    await expect(page.getByRole("alert")).toContainText("Não deu para baixar");
    mend();
    await button.click();
    await expect(page.getByText("Está tudo baixado")).toBeVisible();
    const bytes = site.served.reduce((sum, file) => sum + file.bytes, 0);
    expect(Math.abs(bytes - statedBytes)).toBeLessThan(110_000);
    const stems = readdirSync(join(DIST, "words")).map((name) => name.split(".")[0]);
    expect(await keptFiles(page)).toEqual(expect.arrayContaining([...stems, "coach_worker_bg.wasm"]));

    await goOffline();
    await chooseLength(page, 8);
    await page.keyboard.type("corremos\n");
    await expect(firstClue(page)).toHaveCount(8);
  });
});
