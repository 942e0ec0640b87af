// What surrounds the games: home, addresses, languages and themes.

import {
  button, expect, expectDraft, expectRow, group, link, MISSES, open, overflow, play, radio, record, status, store, test,
} from "./support/palpite.js";

const heading = (page, name) => page.getByRole("heading", { name, exact: true });
const html = (page) => page.locator("html");

test.describe("home", () => {
  test("shows the three games, and leads to each", async ({ page }) => {
    await open(page);
    for (const [name, hash] of [["Palpite", "#/palpite"], ["Monta Palavras", "#/monta"], ["Duelo", "#/duelo/partida"]]) {
      await expect(link(page, name)).toBeInViewport();
      await link(page, name).click();
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
      expect(new URL(page.url()).hash).toBe(hash);
      await link(page, "Pecinhas: início").click();
    }
  });

  test("shows the state of today's puzzles @phone", async ({ page }) => {
    await store(page, {
      "g:palpite:pt:10": record("pedir", "termo pedir"),
      "g:palpite-2:pt:10": record("abate nasal", MISSES.slice(0, 7).join(" ")),
      "g:palpite-4:pt:10": record("lesma lazer samba noivo", "termo"),
    });
    await open(page, "#/");
    for (const name of ["Palpite, vitória 2/6", "Dupla, derrota", "Quadra, em andamento", "Monta Palavras, não jogado"]) {
      await expect(page.getByRole("link", { name })).toBeVisible();
    }
    await expect(page.getByText("1 dia seguido")).toBeVisible();
  });
});

test.describe("addresses @desktop", () => {
  test("Back and Forward go through the screens, each with its title and its game", async ({ page }) => {
    await open(page, "#/");
    await link(page, "Palpite").click();
    await play(page, "termo");
    await page.keyboard.type("ped");
    await link(page, "Como jogar").click();
    await expect(page).toHaveTitle("Como jogar · Pecinhas");
    await expect(page.getByText("aqui vale a regra")).toBeVisible();
    await page.goBack();
    await expectRow(page, 1, "TERMO");
    await expectDraft(page, "PED__");
    await page.keyboard.press("Escape");
    await expect(page).toHaveTitle("Hoje · Palpite · Pecinhas");
    await page.goBack();
    await expect(page).toHaveTitle("Pecinhas");
    await page.goForward();
    await play(page, "pedir");
    await expectRow(page, 2, "PEDIR");
  });

  test("an unknown one gets a message and a way home", async ({ page }) => {
    for (const [index, hash] of ["#/xadrez", "#/palpite/2026-02-30", "#%"].entries()) {
      await open(page, `?${index}${hash}`);
      await expect(heading(page, "Página não encontrada")).toBeVisible();
    }
    await link(page, "Voltar ao início").click();
    await expect(heading(page, "Duelo")).toBeVisible();
  });

  test("the keyboard alone gets from home to a game, with the focus in sight", async ({ page }) => {
    await open(page, "#/");
    const focused = page.locator(":focus");
    for (let tabs = 0; tabs < 10 && !(await link(page, "Palpite").and(focused).count()); tabs++) {
      await page.keyboard.press("Tab");
      await expect(focused).not.toHaveCSS("outline-style", "none");
    }
    await page.keyboard.press("Enter");
    await play(page, "pedir");
    await page.keyboard.press("Tab");
    await expect(page.getByRole("main").locator(":focus")).toHaveCount(1);
  });
});

test("no screen overflows sideways at 320 pixels @phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await store(page, { "g:palpite:pt:10": record("pedir", "pedir"), "g:palpite-2:pt:10": record("abate nasal", "nasal abate") });
  const games = ["", "/dupla", "/livre", "/amigo", "/arquivo", "/estatisticas"].map((route) => `palpite${route}`);
  for (const language of ["pt", "en"]) {
    for (const route of ["", "regras", "ajustes", "creditos", "nada", ...games]) {
      await open(page, `?lang=${language}#/${route}`);
      await expect(page.getByRole("main").locator(".page, .play").first()).toBeVisible();
      await expect(page.getByRole("progressbar")).toHaveCount(0);
      expect((await overflow(page)).x, `${language} ${route}`).toBe(0);
    }
  }
});

test.describe("languages @desktop", () => {
  for (const [locale, lang, rules] of [["en-GB", "en", "How to play"], ["de-DE", "pt-BR", "Como jogar"]]) {
    test(`a browser in ${locale} gets the page in ${lang}`, async ({ otherDevice }) => {
      const page = await otherDevice({ locale });
      await open(page);
      await expect(html(page)).toHaveAttribute("lang", lang);
      await expect(link(page, rules)).toBeVisible();
    });
  }

  test("the address overrules the browser, and the player's choice then overrules both", async ({ page }) => {
    await open(page, "?lang=en#/");
    await expect(html(page)).toHaveAttribute("lang", "en");
    await radio(page, "Português").check();
    await expect(html(page)).toHaveAttribute("lang", "pt-BR");
    await page.reload();
    await radio(page, "English").check();
    await page.reload();
    await expect(link(page, "How to play")).toBeVisible();
    await expect(html(page)).toHaveAttribute("lang", "en");
  });

  test("switching the page keeps the player's words, which are a setting of their own", async ({ page }) => {
    await open(page, "#/palpite");
    await play(page, "termo");
    await link(page, "Ajustes").click();
    await radio(group(page, "Idioma da página"), "English").check();
    await expect(button(page, "Export")).toBeVisible();
    await page.goBack();
    await expect(button(group(page, "Guess 1"), "E, in place")).toBeVisible();

    await page.goForward();
    await radio(group(page, "Language of the words"), "English").check();
    await radio(group(page, "Language of the page"), "Português").check();
    await page.goBack();
    await expectDraft(group(page, "Palpite 1"), "_____");
    await play(page, "chick");
    await expect(status(page)).toContainText("Resposta correta");
  });
});

test("the theme follows the system until the player chooses one @phone", async ({ page }) => {
  const theme = async () => {
    const ink = await page.getByRole("main").evaluate((main) => getComputedStyle(main).color);
    return Number(ink.match(/\d+/)[0]) > 128 ? "dark" : "light";
  };
  await open(page, "#/ajustes");
  await expect.poll(theme).toBe("light");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(theme).toBe("dark");
  await radio(page, "Claro").check();
  await expect.poll(theme).toBe("light");
  await radio(page, "Automático").check();
  await expect.poll(theme).toBe("dark");
  await radio(page, "Escuro").check();
  await page.emulateMedia({ colorScheme: "light" });
  await open(page, "?again#/palpite");
  await expect.poll(theme).toBe("dark");
});
