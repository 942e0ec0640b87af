// Playing Monta Palavras, the finder and Duelo from a test.

import { readFileSync } from "node:fs";
import { test as base, expect, open } from "./test.js";

export { expect, open };

/** Its rack is BCELIEADV with the bonus on letter 5, and its goal is DECIBEL's 15 points. */
export const TODAY = new Date("2026-12-04T12:00:00-03:00");

export const test = base.extend({
  // Offline play has its own tests, and here it would only hide which downloads a screen waits for.
  serviceWorkers: "block",
  permissions: ["clipboard-read", "clipboard-write"],

  context: async ({ context }, use) => {
    await context.clock.setFixedTime(TODAY);
    await use(context);
  },

  /** Opens an address on somebody else's device. */
  otherDevice: async ({ browser }, use) => {
    const [contexts, errors] = [[], []];
    await use(async (address) => {
      const context = await browser.newContext();
      contexts.push(context);
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(String(error.error())));
      await context.clock.setFixedTime(TODAY);
      const page = await context.newPage();
      await page.goto(address);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors, "console errors on another device").toEqual([]);
  },
});

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const radio = (page, name) => page.getByRole("radio", { name, exact: true });
export const onward = (page) => page.getByRole("button", { name: /^(Próxima rodada|Ver o resultado|Chamar alguém)/ });
export const round = (page, number) => page.getByText(`Rodada ${number} de 5`, { exact: true });
export const status = (page) => page.getByRole("status");
export const rack = (page) => page.getByRole("group", { name: /^(Suas peças|Your tiles)$/ });

/** The first resting tile that shows this face. */
export const tile = (page, face) => rack(page).getByRole("button", { name: new RegExp(`^${face}, \\d+ \\w+$`) }).first();

/** The tile at a position of the word, counted from 1. */
export const laidTile = (page, position) => rack(page).getByRole("button", { name: `${position}ª letra da palavra` });

/** The tiles as the eye reads them: those of the word, and those that rest. A blank is `?`. */
export async function table(page) {
  const tiles = await rack(page)
    .getByRole("button")
    .evaluateAll(async (buttons) => {
      await Promise.allSettled(buttons.flatMap((each) => each.getAnimations()).map((motion) => motion.finished));
      return buttons.map((each) => ({ name: each.ariaLabel, ...each.getBoundingClientRect().toJSON() }));
    });
  tiles.sort((a, b) => (Math.abs(a.y - b.y) > a.height / 2 ? a.y - b.y : a.x - b.x));
  const faces = (laid) =>
    tiles
      .filter(({ name }) => /palavra|word/.test(name) === laid)
      .map(({ name }) => name.split(",")[0].replace(/Curinga|Blank/, "?"))
      .join("");
  return { word: faces(true), resting: faces(false) };
}

export const expectWord = (page, word) => expect.poll(async () => (await table(page)).word).toBe(word);

/** Types a word on the rack and sends it. */
export async function send(page, word) {
  await expect(rack(page)).toBeVisible();
  await page.keyboard.type(word);
  await page.keyboard.press("Enter");
}

export async function copied(page) {
  await button(page, "Copiar").click();
  await expect(button(page, "Copiado")).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

export const fold = (word) => word.normalize("NFD").replace(/\p{M}/gu, "").toUpperCase();

const ANSWERS = readFileSync(new URL("../../../data/words/pt/answers.txt", import.meta.url), "utf8").match(/^\p{L}+$/gmu);
const SHORT_WORDS = "de da do em um eu ou se os as ir no na ao ai oi ar tu te me li vi pé só já lá cá há nu ré rã".split(" ");

/** A Portuguese word that these tiles make without a blank, or nothing. */
export function wordFrom(tiles) {
  const fits = (word) => {
    const left = [...tiles];
    return [...fold(word)].every((letter) => left.includes(letter) && left.splice(left.indexOf(letter), 1));
  };
  return [...ANSWERS, ...SHORT_WORDS].find(fits);
}

export async function pass(page) {
  await button(page, "Passar").click();
  await button(page, "Passar a vez").click();
}

/** Makes a word from whatever was dealt, or passes. Returns the word. */
export async function playTurn(page) {
  await expect(rack(page)).toBeVisible();
  const word = wordFrom((await table(page)).resting);
  await (word ? send(page, fold(word)) : pass(page));
  return word;
}

export const expectTotals = (page, ...totals) =>
  expect(page.getByRole("group", { name: "Placar" }).getByText(/^\d+ pontos?$/)).toHaveText(
    totals.map((total) => new RegExp(`^${total} `)),
  );

/** Each has CASA, for 5 points. The first has a blank. */
const RACKS = "coracas? casaltem casadinu casapovr casabelo";

/** A match is known by the CRC-32C of its racks, and that is how a link finds it. */
function matchId(racks) {
  let crc = -1;
  for (const byte of Buffer.from(racks)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0x82f63b78 : 0);
  }
  return `duelo:pt:${~crc >>> 0}`;
}

/** Stores a match with known racks, in the format of `docs/saves.md`, and returns its address. */
export async function storeMatch(page, { opponent = "hard", clock = 0, names = ["", ""], moves = "/", racks = RACKS } = {}) {
  const started = TODAY.getTime() / 1000;
  const options = [opponent, clock, ...names.map(encodeURIComponent)].join(" ");
  await page.context().addInitScript(
    ([key, record]) => {
      if (location.protocol === "http:" && !localStorage.getItem(key)) localStorage.setItem(key, record);
    },
    [`pecinhas:g:${matchId(racks)}`, ["2", racks, options, moves, started, "", "a"].join("|")],
  );
  return `#/duelo/historico/${matchId(racks)}`;
}

export const letters = (page) => page.getByRole("textbox", { name: "Letras disponíveis" });

/** The rows of the finder's list that are drawn. */
export const listed = (page) => page.getByRole("list", { name: /palavras? possíve/ }).getByRole("listitem");

/** The result lines of the rules, and nothing else. */
export const expectLines = (page, lines) =>
  expect.poll(async () => (await status(page).innerText()).split("\n").filter((line) => line.trim())).toEqual(lines);

export async function pasteList(page, text) {
  await radio(page, "Minha").check();
  await page.getByLabel("Cole sua lista de palavras").fill(text);
  await button(page, "Usar esta lista").click();
}
