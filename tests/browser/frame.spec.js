// What surrounds the games: home, addresses, languages and themes.

import {
  button, expect, expectDraft, expectRow, group, link, MISSES, open, play, radio, record, select, setTime, status, store, test,
} from "./support/palpite.js";

const heading = (page, name) => page.getByRole("heading", { name, exact: true });
const html = (page) => page.locator("html");

test.describe("home", () => {
  test("shows the games, and leads to each", async ({ page }) => {
    await open(page);
    for (const [name, hash] of [["Palpite", "#/palpite"], ["Monta Palavras", "#/monta"], ["Duelo", "#/duelo/hoje"]]) {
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
    await expect(page.getByText("🔥 1 dia")).toBeVisible();
    await expect(page.getByText("Hoje ainda tem 3 jogos para você.")).toBeVisible();
    const isRaised = (name) => page.getByRole("link", { name }).evaluate((way) => getComputedStyle(way).boxShadow !== "none");
    const ways = ["Palpite, vitória", "Dupla, derrota", "Quadra, em andamento", "Monta Palavras, não jogado", "Melhor palavra"];
    expect(await Promise.all(ways.map(isRaised)), "only what is left today").toEqual([false, false, true, true, false]);
  });

  test("counts a streak of years, as the day's message does @phone", async ({ page }) => {
    const wins = (mode, days, game) => Array.from({ length: days }, (_, day) => [`g:${mode}:pt:${400 - day}`, game]);
    const games = [...wins("palpite", 300, record("pedir", "pedir")), ...wins("palpite-2", 400, record("abate nasal", "abate nasal"))];
    await setTime(page, "2028-01-04T12:00:00-03:00");
    await store(page, Object.fromEntries(games));
    await open(page, "#/");
    await expect(page.getByText("🔥 300 dias")).toBeVisible();
    await link(page, "Ver a turma").click();
    await expect(page.getByText("🔥400")).toBeVisible();
  });
});

test.describe("addresses @desktop", () => {
  test("Back and Forward go through the screens, each with its title and its game", async ({ page }) => {
    await open(page, "#/");
    await link(page, "Palpite").click();
    await play(page, "termo");
    await page.keyboard.type("ped");
    await link(page, "Como jogar").click();
    await expect(page).toHaveTitle("Como jogar · Palpite · Pecinhas");
    await page.goBack();
    await expectRow(page, 1, "TERMO");
    await expectDraft(page, "PED__");
    await page.keyboard.press("Escape");
    await expect(page).toHaveTitle("Solo · Palpite · Pecinhas");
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

  test("Back leaves the settings, also to an address with the old language", async ({ page }) => {
    await open(page, "?lang=en#/palpite");
    await link(page, "Settings").click();
    await radio(group(page, "Language of the page"), "Português").check();
    await page.goBack();
    await expect(group(page, "Teclado")).toBeVisible();
  });

  test("looking around in English, or playing an English link, leaves the words as they were", async ({ page }) => {
    await open(page, "#/");
    await radio(page, "English").check();
    await link(page, "Free").click();
    await expect(group(page, "Your tiles")).toBeVisible();
    await link(page, "Pecinhas: home").click();
    await radio(page, "Português").check();
    await open(page, "#/palpite?palavras=en");
    await play(page, "house");
    await open(page, "#/palpite");
    await play(page, "pedir");
    await expect(status(page)).toContainText("Resposta correta");
  });

  test("a translator is told to leave the app alone", async ({ page }) => {
    await open(page, "#/palpite");
    expect(await group(page, "Tabuleiro").evaluate((board) => board.translate)).toBe(false);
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

test("the calendar names its language, and tells a streak's day from one won later @phone", async ({ page }) => {
  await store(page, { "g:palpite:pt:9": record("lebre", "lebre"), "g:palpite:pt:8": record("capim", "capim", { day: "a" }) });
  await open(page, "#/palpite/arquivo");
  await expect(radio(page, "Português")).toBeChecked();
  const [timely, late] = [link(page, "9 de dezembro, vitória 1/6"), link(page, "8 de dezembro, vitória depois do dia 1/6")];
  const looks = await timely.or(late).evaluateAll((days) => days.map((day) => getComputedStyle(day).background));
  expect(new Set(looks).size).toBe(2);
  expect(await timely.getByText("1/6").evaluate((result) => parseFloat(getComputedStyle(result).fontSize))).toBeGreaterThan(11);
  await radio(page, "English").check();
  await expect(link(page, "9 de dezembro, não jogado")).toBeVisible();
});

test("the rules lead to each game's, and empty statistics to a first game @phone", async ({ page }) => {
  await open(page, "#/regras");
  await expect(link(page, "Como jogar Mosaico")).toBeInViewport({ ratio: 1 });
  await link(page, "Como jogar Palpite").click();
  await link(page, "Estatísticas").click();
  await select(page, "Modo").selectOption("Dupla");
  await link(page, "Bora jogar").click();
  await expect(page).toHaveTitle("Dupla · Palpite · Pecinhas");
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
