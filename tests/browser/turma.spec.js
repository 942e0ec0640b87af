// The day's message, the family table, and a streak brought from another game.

import { crc32, deflateRawSync } from "node:zlib";
import { readFileSync } from "node:fs";
import {
  alert, button, expect, expectStats, group, link, MISSES, open, play, radio, record, select, setTime, status, store, stored, test,
} from "./support/palpite.js";

const SECRETS = readFileSync(new URL("../../data/schedule/pt-palpite.txt", import.meta.url), "utf8").split("\n");
/** 7 December 2026 is a Monday, and a day of that month is its puzzle's number. */
const secretOf = (day) => SECRETS[day - 1];
const won = (day, misses) => ({ [`g:palpite:pt:${day}`]: record(secretOf(day), [...MISSES.slice(0, misses), secretOf(day)].join(" ")) });
const rows = (page, name) => page.getByRole("list", { name, exact: true }).getByRole("listitem");
const fiveOf = (word) => Array(5).fill(word).join(" ");
const hashOf = (message) => message.match(/#\/turma\/\S+/)[0];

async function copyDay(page) {
  await page.evaluate(() => (navigator.clipboard.writeText = async (text) => void (window.copied = text)));
  await button(page, "Copiar o meu dia").click();
  await expect(button(page, "Copiado")).toBeVisible();
  return page.evaluate(() => window.copied);
}

async function dayOf(page, name, games) {
  await store(page, games);
  await open(page, "#/turma");
  await page.getByLabel("Seu nome").fill(name);
  return copyDay(page);
}

async function paste(page, chat) {
  await page.getByLabel("Cole um link").fill(chat);
  await button(page, "Ler os links").click();
}

const choose = (page, name, buffer) => page.getByLabel("Abrir conversa exportada").setInputFiles({ name, mimeType: "", buffer });

/** A zip of one file, as a chat app exports it. */
function zipOf(name, content) {
  const packed = deflateRawSync(content);
  const numbers = (width, ...values) => Buffer.concat(values.map((value) => Buffer.from(Uint32Array.of(value).buffer, 0, width)));
  const shared = [numbers(2, 20, 0, 8, 0, 33), numbers(4, crc32(content), packed.length, content.length), numbers(2, name.length, 0)];
  const entry = Buffer.concat([numbers(4, 0x04034b50), ...shared, Buffer.from(name), packed]);
  const index = Buffer.concat([numbers(4, 0x02014b50), numbers(2, 20), ...shared, numbers(2, 0, 0, 0), numbers(4, 0, 0), Buffer.from(name)]);
  return Buffer.concat([entry, index, numbers(4, 0x06054b50), numbers(2, 0, 0, 1, 1), numbers(4, index.length, entry.length), numbers(2, 0)]);
}

test.describe("the family table @phone", () => {
  test("a newcomer opens a link, plays, and only then sees the sender's guesses", async ({ page, otherDevice }) => {
    const ana = await otherDevice();
    await open(ana, "#/palpite");
    await play(ana, "termo", "podia", "pedir");
    await button(ana, "Mandar meu dia").click();
    await ana.getByLabel("Seu nome").fill("<b>Ana</b>");
    const message = await copyDay(ana);
    expect(message).toMatch(/^Pecinhas nº 10 \(PT\) 🔥1\n🟦 Palpite 3\/6\n\nhttp\S+$/);

    await open(page, hashOf(message));
    await expect(button(page, "Pôr na turma e jogar")).toBeVisible();
    await expect(page.getByText("Ninguém jogou")).toHaveCount(0);
    await button(page, "Pôr na turma e jogar").click();
    await expect(group(page, "Teclado")).toBeVisible();
    await page.goBack();
    await expect(rows(page, "Palpite")).toHaveText(["<b>Ana</b>3/68 pts"]);
    expect(await page.content()).not.toMatch(/podia|P, no lugar/i);
    await link(page, "Jogar o de hoje").click();
    await play(page, "perda", "pedir");
    await link(page, "Pecinhas: início").click();
    await link(page, "Ver a turma").click();
    await button(page, "Ver as jogadas de <b>Ana</b>").click({ trial: true });
    await rows(page, "Palpite").filter({ hasText: "Ana" }).click({ position: { x: 20, y: 20 } });
    await expect(group(page, "<b>Ana</b>").getByRole("img", { name: /^P, no lugar; O, não tem; D, no lugar/ })).toBeVisible();
    for (const side of ["<b>Ana</b>", "Você"]) await expect(group(page, side).getByRole("definition")).toHaveText(/^\d+$/);
  });

  test("a week of three players in three time zones, by links and by a pasted chat", async ({ page, otherDevice }) => {
    test.slow();
    const [ana, rui] = [await otherDevice({ timezoneId: "Asia/Tokyo" }), await otherDevice({ timezoneId: "Europe/Lisbon" })];
    const chat = [];
    for (let day = 7; day <= 13; day++) {
      const date = `2026-12-${String(day).padStart(2, "0")}`;
      // Ana's morning is still the day before for the others.
      await Promise.all([setTime(ana, `${date}T08:00+09:00`), setTime(rui, `${date}T09:00Z`), setTime(page, `${date}T12:00-03:00`)]);
      const anas = await dayOf(ana, "Ana", won(day, 2));
      if (day % 3 === 1) chat.push(`[${day}/12 09:00] Rui: segredo de família\r\n${await dayOf(rui, "Rui", won(day, 1))} kkk`);
      if (day > 10) await store(page, won(day, 3));
      if (day !== 7 && day !== 13) continue;
      await open(page, hashOf(anas));
      if (day === 7) await button(page, "Pôr na turma e jogar").click();
      else await expect(status(page)).toHaveText("Chegou o resultado de Ana!");
      await expect.poll(() => stored(page, "notes:people")).not.toEqual({});
    }
    await paste(page, [...chat.toReversed(), ...chat].join("\n"));
    await expect(status(page)).toHaveText("Li 3 links. 1 pessoa entrou na turma.");
    await radio(page, "Semana").check();
    await expect(rows(page, "Classificação")).toHaveText(["🥇Ana7 dias40 pontos", "🥈Rui3 dias27 pontos", "🥉Você3 dias21 pontos"]);
    await page.evaluate(() => (navigator.share = async ({ text }) => void (window.shared = text)));
    await button(page, "Mandar o pódio").click();
    await expect.poll(() => page.evaluate(() => window.shared)).toContain("7 a 13 de dezembro\n🥇 Ana: 40 pontos\n🥈 Rui");
    expect(JSON.stringify(await stored(page))).not.toContain("segredo");
  });

  test("an exported chat is read as text or as a zip, within its limit", async ({ page, otherDevice }) => {
    const [ana, bia] = [await dayOf(await otherDevice(), "Ana", won(10, 1)), await dayOf(await otherDevice(), "Ana", won(10, 4))];
    await open(page, hashOf(ana).slice(0, -2));
    await expect(status(page)).toHaveText("1 link chegou com defeito: peça de novo.");
    await expect(button(page, "Mandar"), "with nobody at the table, inviting comes first").toBeInViewport({ ratio: 1 });
    await choose(page, "chat.txt", Buffer.from(`\ufeffAna: ${ana}`, "utf16le"));
    await expect(rows(page, "Palpite")).toHaveCount(1);
    await choose(page, "chat.zip", zipOf("_chat.txt", Buffer.from(`Ana: ${bia}`)));
    await expect(rows(page, "Palpite")).toHaveCount(2);
    await choose(page, "big.zip", zipOf("_chat.txt", Buffer.alloc(21 << 20, " ")));
    await expect(alert(page)).toContainText("limite de 20 MB");

    await button(page, "Ana (1)").click();
    await select(page, "É a mesma pessoa que").selectOption("Ana (2)");
    await button(page, "Juntar").click();
    await button(page, "Juntar de vez").click();
    await button(page, "Ana").click();
    await page.getByRole("textbox", { name: "Nome", exact: true }).fill("Vó");
    await button(page, "Salvar").click();
    await expect(rows(page, "Palpite")).toHaveText(["Vó2/69 pts"]);
    await button(page, "Vó").click();
    await button(page, "Tirar da turma").click();
    await button(page, "Tirar").click();
    await expect(rows(page, "Palpite")).toHaveCount(0);
  });

  test("opening the table drops the moves of more than a month ago", async ({ page }) => {
    await store(page, { "notes:moves:pt:2026-12-01": "f0000000 0 9 varal", "notes:results:pt:2026-12-01": "f0000000 9" });
    await setTime(page, "2027-01-10T12:00:00-03:00");
    await open(page, "#/turma");
    await expect.poll(async () => Object.keys(await stored(page, "notes:"))).toEqual(expect.not.arrayContaining(["notes:moves:pt:2026-12-01"]));
    expect(await stored(page, "notes:results")).toEqual({ "notes:results:pt:2026-12-01": "f0000000 9" });
  });

  test("a whole day's message fits X", async ({ page }) => {
    const lost = (secrets) => record(secrets, MISSES.slice(0, secrets.split(" ").length + 5).join(" "));
    const message = await dayOf(page, "Ana", {
      ...won(10, 5),
      "g:palpite-2:pt:10": lost("abate nasal"),
      "g:palpite-4:pt:10": lost("lesma lazer samba noivo"),
      "g:monta:pt:10": "2|aeijoqrsu 1 38 queijo||? ? = queijo|1|2|d",
      "g:duelo-daily:pt:10": `2|${fiveOf("coracaos")}|daily 0  |${fiveOf("corsa")}/${fiveOf("casa")}|1|2|d`,
      "set:brought:palpite:pt": "9998 2026-12-10",
    });
    const text = message.replace(/http\S+/, "x".repeat(23));
    expect(text.split("\n")).toHaveLength(8);
    expect([...text].reduce((weight, sign) => weight + (sign.codePointAt(0) > 0x10ff ? 2 : 1), 0)).toBeLessThanOrEqual(280);
  });

  test("a streak is offered once, goes on, and can be removed", async ({ page }) => {
    await open(page, "#/palpite");
    await play(page, "pedir");
    await button(page, "Trazer sequência de outro jogo").click();
    await page.getByLabel("Digite os dias").fill("joguei term.ooo #1789 4/6 🔥 212\n\n⬛🟨⬛⬛🟩");
    await button(page, "Trazer").click();
    await button(page, "Fechar").click();
    await expect(page.getByText("🔥 213 dias")).toBeVisible();
    await page.reload();
    await expect(page.getByText("🔥 213 dias")).toBeVisible();
    await expect(button(page, "Trazer sequência de outro jogo")).toHaveCount(0);
    await link(page, "Estatísticas").click();
    await expectStats(page, { games: 1, wins: 1, streak: 213, best: 213 });
    await expect(page.getByText("Você trouxe uma sequência de 212 dias")).toBeVisible();

    await link(page, "Ajustes").click();
    await button(page, "Trazer sequência de outro jogo").click();
    await button(page, "Remover").click();
    await button(page, "Remover os dias").click();
    await open(page, "#/palpite/estatisticas");
    await expectStats(page, { games: 1, wins: 1, streak: 1, best: 1 });
  });
});
