// The finder over a whole dictionary: its download, its worker and its list.

import { button, expect, expectLines, letters, listed, open, radio, status, test } from "./support/racks.js";
import { NETWORK_ERROR } from "./support/test.js";

const find = (page, rack, list = "pt") => open(page, `#/monta/resolver?lista=${list}&curingas=1&letras=${encodeURIComponent(rack)}`);
const words = (page) => listed(page).getByRole("button").allInnerTexts();
const row = (page, word) => listed(page).filter({ has: button(page, word) });

test.describe("words", { tag: "@desktop" }, () => {
  test("one tap switches the list, and the choice is remembered", async ({ page }) => {
    await open(page, "#/monta/resolver");
    await letters(page).fill("quiz");
    await radio(page, "English").check();
    await expectLines(page, ["QUIZ, palavra de 22 pontos"]);
    await button(page, "QUIZ").click();
    await expect(page.getByRole("dialog").getByRole("link")).toHaveAttribute("href", "https://en.wiktionary.org/wiki/quiz");
    await page.goto("about:blank");
    await open(page, "#/monta/resolver");
    await expect(radio(page, "English")).toBeChecked();
  });

  test("a rare best word has the best familiar one beside it, and rare words can be hidden", async ({ page }) => {
    await open(page, "#/monta/resolver?lista=pt&bonus=3&letras=atselisom");
    await expect(status(page)).toContainText("ATMÓLISES, palavra de 14 pontos");
    await expect(page.getByText("A melhor entre as conhecidas é ESMOLAS, de 12 pontos.")).toBeVisible();
    await expect(listed(page).first()).toHaveText(/^ATMÓLISES\s*rara\s*14$/);
    await page.getByLabel("Sem as raras").check();
    await expect(status(page)).toContainText("ESMOLAS, palavra de 12 pontos");
    await expect(listed(page).filter({ hasText: /rara\s*\d/ })).toHaveCount(0);
  });

  test("the list is ordered and filtered, and stays so after a reload", async ({ page }) => {
    await find(page, "coracaoz");
    await radio(page, "Tamanho").check();
    for (const [label, text] of Object.entries({ "Começa com": "Ç", "Termina com": "ão", Contém: "rac", "Nº de letras": "7" })) {
      await page.getByLabel(label).fill(text);
    }
    await expect.poll(() => words(page)).toEqual(["CORAÇÃO"]);
    await page.reload();
    await expect(row(page, "CORAÇÃO")).toBeVisible();
    await expect(page.getByText("1 com esse filtro")).toBeVisible();
    await expect(radio(page, "Tamanho")).toBeChecked();
  });

  test("a word runs through letters that are on the board", async ({ page }) => {
    await find(page, "quejo");
    await page.getByLabel("Letras na mesa").fill("___i");
    await radio(page, "No começo").check();
    await expectLines(page, ["QUEIJO, palavra de 25 pontos"]);
    await page.getByLabel("Letras na mesa").fill("i");
    await radio(page, "No fim").check();
    await expectLines(page, ["JÓQUEI, palavra de 25 pontos"]);
    await page.getByRole("button", { name: "O que quer dizer JÓQUEI?" }).click();
    await expect(page.getByRole("dialog", { name: "JÓQUEI" })).toBeVisible();
  });

  test("an offensive word is masked until tapped, the best one too", async ({ page }) => {
    await find(page, "fuck", "en");
    await expectLines(page, ["••••, palavra de 13 pontos"]);
    expect(await page.getByRole("main").ariaSnapshot()).not.toContain("FUCK");
    await listed(page).first().getByRole("button", { name: "Mostrar palavra ofensiva" }).click();
    await expectLines(page, ["FUCK, palavra de 13 pontos"]);
  });
});

test("a long list scrolls to its last word, drawing only a few rows", async ({ page }) => {
  await find(page, "aeiosrmtcdlnp??");
  const count = Number((await page.getByRole("heading", { name: "palavras possíveis" }).innerText()).replace(/\D/g, ""));
  expect(count).toBeGreaterThan(20_000);
  const list = page.getByRole("list", { name: "palavras possíveis" });
  const scroller = list.locator("..");
  await scroller.scrollIntoViewIfNeeded();
  const rowAt = (position) => list.locator(`[aria-posinset="${position}"]`);

  for (const position of [Math.round(count / 2), 400, count, 1]) {
    await scroller.evaluate((box, share) => box.scrollTo(0, share * (box.scrollHeight - box.clientHeight)), (position - 1) / (count - 1));
    await expect(rowAt(position)).toBeInViewport();
    expect(await listed(page).count()).toBeLessThan(100);
  }
  await scroller.evaluate((box) => box.scrollTo(0, box.scrollHeight));
  await expect(rowAt(count)).toBeInViewport();
  await letters(page).fill("casa");
  await scroller.scrollIntoViewIfNeeded();
  await expect(rowAt(1)).toBeInViewport();
});

test.describe("the worker", { tag: "@phone" }, () => {
  test("never puts a slow old answer over a newer one", async ({ page }) => {
    await find(page, "uva");
    await expect(status(page)).toContainText("palavra de 7 pontos");
    await status(page).evaluate((region) => {
      window.said = [];
      new MutationObserver(() => window.said.push(region.textContent)).observe(region, { subtree: true, childList: true, characterData: true });
    });
    await letters(page).fill("aeiosrmtcdlnpae??");
    await letters(page).fill("joquei");
    await expectLines(page, ["JÓQUEI, palavra de 25 pontos"]);
    // The worker answers in order, so once this answer is here no older one is on its way.
    await page.getByLabel("Começa com").fill("joquei");
    await expect(listed(page)).toHaveCount(1);
    const said = await page.evaluate(() => window.said);
    expect(said.slice(said.findIndex((text) => text.includes("JÓQUEI"))).filter((text) => !text.includes("JÓQUEI"))).toEqual([]);
  });

  for (const [what, file] of [["script", /finder_worker\.js/], ["wasm", /finder_worker_bg\.wasm/]]) {
    test(`says so when its ${what} does not arrive, and starts on a retry`, async ({ page, site, expectErrors }) => {
      expectErrors(NETWORK_ERROR);
      const restore = site.fail(file);
      await find(page, "uva", "classica");
      await expect(page.getByRole("alert")).toContainText("A busca não conseguiu começar");
      restore();
      await button(page, "Tentar de novo").click();
      await expectLines(page, ["UVA, palavra de 7 pontos"]);
    });
  }

  test("says so in a browser that forbids workers", async ({ page }) => {
    await page.addInitScript(() => delete window.Worker);
    await find(page, "uva", "classica");
    await expect(page.getByRole("alert")).toContainText("A busca não conseguiu começar");
  });

  test("shows that it is on its way, and offers a retry once it has stalled", async ({ page, site }) => {
    await page.clock.install();
    const release = site.delay(/finder_worker_bg\.wasm/);
    await find(page, "uva", "classica");
    await expect(page.getByRole("progressbar")).toBeVisible();
    await page.clock.fastForward("00:31");
    await expect(page.getByRole("alert")).toContainText("A busca não conseguiu começar");
    release();
    await button(page, "Tentar de novo").click();
    await expectLines(page, ["UVA, palavra de 7 pontos"]);
    await expect(page.getByRole("progressbar")).toBeHidden();
  });
});

test.describe("the dictionary's download", { tag: "@phone" }, () => {
  test("shows progress, and typing goes on meanwhile", async ({ page, site }) => {
    const release = site.delay(/en-all\./);
    await find(page, "qu", "en");
    await expect(page.getByRole("progressbar", { name: "Baixando as palavras" })).toBeVisible();
    await letters(page).fill("quiz");
    await expect(page.getByRole("img", { name: "Q 10, U 1, I 1, Z 10" })).toBeVisible();
    release();
    await expectLines(page, ["QUIZ, palavra de 22 pontos"]);
  });

  const damages = {
    fails: () => null,
    "is damaged": (reply) => ({ ...reply, body: Buffer.from(reply.body).fill(7, 9000, 9010) }),
  };
  for (const [how, damage] of Object.entries(damages)) {
    test(`that ${how} gets a message and a retry, and the classic bank still works`, async ({ page, site, expectErrors }) => {
      expectErrors(NETWORK_ERROR);
      const restore = site.intercept(/en-all\./, damage);
      await find(page, "quizva", "en");
      await expect(page.getByRole("alert")).toContainText("Não deu para baixar as palavras.");
      await radio(page, "Clássica").check();
      await expect(status(page)).toContainText("UVA, palavra de 7 pontos");
      await radio(page, "English").check();
      await expect(page.getByRole("alert")).toContainText("Não deu para baixar as palavras.");
      restore();
      await button(page, "Tentar de novo").click();
      await expect(status(page)).toContainText("QUIZ, palavra de 22 pontos");
    });
  }
});
