// Every kind of download, refused or stalled: a true message in time, and a retry that makes a new request.

import { goTo, keptOffline } from "./support/games.js";
import { isRelease } from "./support/server.js";
import { appStarted, expect, NETWORK_ERROR, open, test } from "./support/test.js";

const MISHAPS = {
  "is refused": (site, file) => site.fail(file),
  "is never answered": (site, file) => site.stall(file, "at once"),
  "stalls halfway": (site, file) => site.stall(file, "halfway"),
};

const retry = (page) => page.getByRole("button", { name: /Tentar de novo|Recarregar/ });

/** Lets the page's clock run fast from the moment that `file` is asked for, until a retry is offered. */
async function waitForFailure(page, site, file) {
  await expect.poll(() => site.asked.join()).toMatch(file);
  await expect(async () => {
    await page.clock.fastForward(10_000);
    await expect(retry(page)).toBeVisible({ timeout: 400 });
  }).toPass({ timeout: 15_000 });
}

const board = (page) => page.getByRole("group", { name: "Palpite 1" });
const settings = (page) => page.getByRole("button", { name: "Apagar tudo" });
const rack = (page) => page.getByRole("group", { name: "Suas peças" });
const bestWord = (page) => page.getByRole("status").getByText("QUEIJO");
const FINDER = "#/monta/resolver?letras=yoqueiji";

test.beforeEach(async ({ page, expectErrors }) => {
  expectErrors(NETWORK_ERROR);
  await page.clock.install();
});

test.describe("on a first visit", { tag: "@phone" }, () => {
  test.use({ serviceWorkers: "block" });

  const DOWNLOADS = [
    ["the app's wasm", /app_bg\.wasm/, "#/palpite", "Não deu para baixar os jogos", board],
    ["the app's script", /app\.js/, "#/palpite", "Não deu para baixar os jogos", board],
    ["a part's code", /part_pages/, "#/ajustes", "Esta tela ainda não foi baixada", settings],
    ["a part's styles", /pages\.css/, "#/ajustes", "Esta tela ainda não foi baixada", settings],
    ["a word list", /pt-familiar\./, "#/monta", "Não deu para baixar as palavras", rack],
    ["a worker's script", /finder_worker\.js/, FINDER, "A busca não conseguiu começar", bestWord],
    ["a worker's wasm", /finder_worker_bg/, FINDER, "A busca não conseguiu começar", bestWord],
  ];
  for (const [name, file, address, message, outcome] of DOWNLOADS) {
    for (const [mishap, arrange] of Object.entries(MISHAPS)) {
      test(`when ${name} ${mishap}, the page says so, and one retry mends it`, async ({ page, site }) => {
        test.skip(file.source.startsWith("part_") && !isRelease(), "only the release build is split");
        const mend = arrange(site, file);
        await page.goto(`./${address}`, { waitUntil: "domcontentloaded" });
        await waitForFailure(page, site, file);
        await expect(page.getByRole("alert")).toContainText(message);
        mend();
        await retry(page).click();
        await expect(outcome(page)).toBeVisible();
        await expect(page.getByRole("alert")).toHaveCount(0);
      });
    }
  }
});

test.describe("through the service worker", { tag: "@phone" }, () => {
  const WORDS = /en-familiar\./;
  const SECOND_TRIES = {
    "a retry": (page, site) => waitForFailure(page, site, WORDS).then(() => retry(page).click()),
    "a reload": (page) => page.reload().then(() => appStarted(page)),
  };
  for (const when of ["at once", "halfway"]) {
    for (const [name, tryAgain] of Object.entries(SECOND_TRIES)) {
      test(`a request that stalls ${when} doesn't hold up ${name}`, async ({ page, site }) => {
        await open(page);
        await keptOffline(page, "pt");
        const mend = site.stall(WORDS, when);
        await goTo(page, "#/monta?palavras=en");
        await expect.poll(() => site.asked.join()).toMatch(WORDS);
        await page.waitForTimeout(200);
        mend();
        await tryAgain(page, site);
        await expect(rack(page)).toBeVisible({ timeout: 5000 });
      });
    }
  }
});
