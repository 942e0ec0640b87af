// The calendar: which puzzle a date has, midnight, time zones, the archive, and streaks.

import { readFileSync } from "node:fs";
import {
  alert, board, button, expect, expectDraft, expectRow, expectStats, keyboard, link, MISSES, open, play, radio, record,
  select, setTime, status, store, stored, test,
} from "./support/palpite.js";

const BEFORE_MIDNIGHT = "2026-12-10T23:59:00-03:00";
const AFTER_MIDNIGHT = "2026-12-11T00:01:00-03:00";
const caption = (page, number) => page.getByText(`nº ${number} · `);

/** A puzzle's seven words, read from the schedule as docs/schedule.md says. */
function scheduled(language, number) {
  const file = new URL(`../../data/schedule/${language}-palpite.txt`, import.meta.url);
  const ring = readFileSync(file, "utf8").trim().split("\n");
  return [0, 317, 797, 151, 449, 641, 983].map((start) => ring[(number - 1 + start) % ring.length]);
}

test.describe("the schedule @desktop", () => {
  for (const [language, date, number, words] of [
    // What tests/public/daily.rs expects of `pecinhas daily`.
    ["pt", "2026-12-01", 1, ["fútil", "signo", "milha", "varal", "fosso", "fusão", "galho"]],
    ["en", "2046-12-01", 7306, scheduled("en", 7306)],
  ]) {
    test(`the page has the terminal's words for ${date} in ${language}`, async ({ page }) => {
      await setTime(page, `${date}T12:00:00-03:00`);
      for (const route of ["", "/dupla", "/quadra"]) {
        await open(page, `#/palpite${route}?palavras=${language}`);
        await expectDraft(route ? board(page, 1) : page, "_____");
        await play(page, language === "pt" ? "aulas" : "cecum");
      }
      const games = await stored(page, "g:");
      const secrets = ["", "-2", "-4"].map((mode) => games[`g:palpite${mode}:${language}:${number}`].split("|")[1]);
      expect(secrets.join(" ")).toBe(words.join(" "));
    });
  }

  test("one calendar date has one puzzle, at either end of the day and of the map", async ({ otherDevice }) => {
    for (const [timezoneId, now] of [
      ["Pacific/Kiritimati", "2026-12-10T00:00:00+14:00"],
      ["Pacific/Pago_Pago", "2026-12-10T23:59:59-11:00"],
    ]) {
      const page = await otherDevice({ timezoneId, now });
      await open(page, "#/palpite");
      await play(page, "pedir");
      await expect(status(page)).toContainText("Resposta correta");
    }
  });

  for (const [timezoneId, change, number, start, hours, last, next] of [
    ["America/New_York", "a 23-hour day", 104, "2027-03-14T00:00:00-05:00", 23, "2027-03-14T23:59:59-04:00", "2027-03-15T00:00:00-04:00"],
    ["Europe/Lisbon", "a 25-hour day", 335, "2027-10-31T00:00:00+01:00", 25, "2027-10-31T23:59:59Z", "2027-11-01T00:00:00Z"],
    ["America/Santiago", "a skipped midnight", 278, "2027-09-04T00:00:00-04:00", 24, "2027-09-04T23:59:59-04:00", "2027-09-05T01:00:00-03:00"],
  ]) {
    test(`daylight saving with ${change} neither skips nor repeats a puzzle`, async ({ otherDevice }) => {
      const page = await otherDevice({ timezoneId, now: start });
      await store(page, { [`g:palpite:pt:${number}`]: record("pedir", "pedir") });
      await open(page, "#/palpite");
      await expect(page.getByText(`Próximo em ${hours}:00:00`)).toBeVisible();
      await setTime(page, last);
      await expect(page.getByText("Próximo em 00:00:01")).toBeVisible();
      await expect(caption(page, number)).toBeVisible();
      await setTime(page, next);
      await expect(caption(page, number + 1)).toBeVisible();
    });
  }

  test("a clock before the first puzzle gets a message and free play", async ({ page }) => {
    await setTime(page, "2026-11-30T23:59:00-03:00");
    await open(page, "#/palpite");
    await expect(alert(page)).toContainText("começam em 1º de dezembro de 2026");
    await play(page, "aulas");
    expect(Object.keys(await stored(page, "g:"))).toEqual([expect.stringMatching(/^g:palpite-free:pt:/)]);
    await setTime(page, "2026-12-01T00:00:00-03:00");
    await expect(caption(page, 1)).toBeVisible();
    await expect(alert(page)).toHaveCount(0);
  });

  test("a tab left on a dated address offers the new day", async ({ page }) => {
    await open(page, "#/palpite/2026-12-10");
    await setTime(page, "2026-12-11T08:00:00-03:00");
    await link(page, "Ir para hoje").click();
    await expect(caption(page, 11)).toBeVisible();
  });

  test("a link to a day that has not come gives today's puzzle", async ({ page }) => {
    await open(page, "#/palpite/2026-12-11");
    await expect(alert(page)).toContainText("Esse dia ainda não chegou");
    await expect(caption(page, 10)).toBeVisible();
  });
});

test.describe("midnight @phone", () => {
  test.use({ now: BEFORE_MIDNIGHT });
  test.beforeEach(({ page }) => open(page, "#/palpite"));

  test("a game that crosses it belongs to the old day, and the new day is still there", async ({ page }) => {
    await play(page, "termo");
    await setTime(page, AFTER_MIDNIGHT);
    await play(page, "pedir");
    await expect(status(page)).toContainText("Resposta correta");
    await expect(caption(page, 10)).toBeVisible();
    await link(page, "Jogar o de hoje").last().click();
    await expect(caption(page, 11)).toBeVisible();
    await play(page, "falar");
    await expect(page.getByText("🔥 2 dias")).toBeVisible();
  });

  test("the game's own tab leads from the old day's game to the new day's", async ({ page }) => {
    await play(page, "termo");
    await setTime(page, AFTER_MIDNIGHT);
    await play(page, "pedir");
    await link(page, "Solo").click();
    await expect(caption(page, 11)).toBeVisible();
  });

  test("after a reload, the old day's game can still be finished", async ({ page }) => {
    await play(page, "termo");
    await setTime(page, AFTER_MIDNIGHT);
    await open(page, "?again#/palpite");
    await expect(caption(page, 11)).toBeVisible();
    await link(page, "Terminar o de ontem").click();
    await expectRow(page, 1, "TERMO", "_Er__");
    await play(page, "pedir");
    await expect(page.getByText("🔥 1 dia")).toBeVisible();
  });

  test("a finished game gives way to the new day, on its screen and at home", async ({ page }) => {
    await play(page, "pedir");
    const home = await page.context().newPage();
    await open(home, "#/");
    await expect(home.getByRole("link", { name: /Palpite, vitória/ })).toBeVisible();
    await setTime(page, AFTER_MIDNIGHT);
    await expect(home.getByRole("link", { name: /Palpite, não jogado/ })).toBeVisible();
    await expect(caption(page, 11)).toBeVisible();
    await expectDraft(page, "_____");
  });
});

test.describe("the archive @phone", () => {
  test("shows each past day's result, and a day played from it counts toward no streak", async ({ page }) => {
    await store(page, {
      "g:palpite:pt:1": record("fútil", "termo fútil"),
      "g:palpite:pt:2": record("falir", MISSES.slice(0, 6).join(" ")),
      "g:palpite:pt:3": record("lição", "termo"),
      "g:palpite:pt:10": record("pedir", "pedir"),
    });
    await open(page, "#/palpite");
    await link(page, "Dias anteriores").click();
    for (const name of ["1º de dezembro, vitória 2/6", "2 de dezembro, derrota ✕", "3 de dezembro, em andamento …"]) {
      await expect(link(page, name)).toBeVisible();
    }
    await expect(page.getByRole("link", { name: /de dezembro/ })).toHaveCount(10);
    await link(page, "9 de dezembro, não jogado").click();
    await play(page, "lebre");
    await page.goBack();
    await expect(link(page, "9 de dezembro, vitória depois do dia 1/6")).toBeVisible();
    await link(page, "Estatísticas").click();
    await expectStats(page, { games: 4, wins: 3, streak: 1, best: 1 });
  });

  test("turns between the first month and this one, for each number of boards", async ({ page }) => {
    await setTime(page, "2027-01-05T12:00:00-03:00");
    await open(page, "#/palpite/arquivo");
    await expect(button(page, "Próximo mês")).toBeDisabled();
    await button(page, "Mês anterior").click();
    await expect(button(page, "Mês anterior")).toBeDisabled();
    await radio(page, "Dupla").check();
    await link(page, "10 de dezembro, não jogado").click();
    await play(page, "abate", "nasal");
    await page.goBack();
    await expect(link(page, "10 de dezembro, vitória depois do dia 2/7")).toBeVisible();
  });
});

test.describe("streaks @desktop", () => {
  const won = record("pedir", "termo pedir");

  test("each mode and language has its own figures and chart", async ({ page }) => {
    await store(page, {
      "g:palpite:pt:8": won,
      "g:palpite:pt:9": won,
      "g:palpite:en:9": record("prone", "prone"),
      "g:palpite-2:en:5": record("stink cliff", "crane stink cliff"),
    });
    await open(page, "#/palpite/estatisticas");
    const chart = page.getByRole("table", { name: "Vitórias por número de palpites" }).getByRole("cell");
    await expectStats(page, { games: 2, wins: 2, streak: 2, best: 2 });
    await expect(chart).toHaveText([..."0200000"]);
    await radio(page, "English").check();
    await expect(chart).toHaveText([..."1000000"]);
    await select(page, "Modo").selectOption("Dupla");
    await expectStats(page, { games: 1, wins: 1, streak: 0, best: 1 });
    await expect(page.getByRole("row", { name: "3 1" })).toBeVisible();
  });

  test("wins on consecutive dates in two time zones are a streak of two", async ({ page, otherDevice }) => {
    await open(page, "#/palpite");
    await play(page, "pedir");
    const storageState = await page.context().storageState();
    // Two hours later in São Paulo, but the next date in Tokyo.
    const flown = await otherDevice({ storageState, timezoneId: "Asia/Tokyo", now: "2026-12-10T14:00:00-03:00" });
    await open(flown, "#/palpite");
    await play(flown, "falar");
    await expect(flown.getByText("🔥 2 dias")).toBeVisible();

    const back = await otherDevice({ storageState: await flown.context().storageState() });
    await open(back, "#/palpite");
    await expect(back.getByText("🔥 2 dias")).toBeVisible();
    await expect(keyboard(back)).toHaveCount(0);
  });
});
