// A match by link, between two browser profiles.

import { button, copied, expect, expectTotals, link, onward, open, pass, playTurn, rack, radio, round, send, status, storeMatch, table, test } from "./support/racks.js";

const CASAS = "casa casa casa casa casa";

async function accept(page, name) {
  await page.getByLabel("Seu nome").fill(name);
  await button(page, "Começar").click();
}

/** The link of a match in which Ana has played CASA five times. */
async function invitation(page, options) {
  await open(page, await storeMatch(page, { opponent: "inviter", names: ["Ana", ""], moves: `${CASAS}/`, ...options }));
  return page.getByRole("textbox", { name: "Link", exact: true }).inputValue();
}

test("a whole match: there, back, and a rematch", { tag: "@phone" }, async ({ page, otherDevice }) => {
  const name = "<img src=x> 👍🏽 & Zé";
  await open(page, "#/duelo/partida");
  await radio(page, "Por link").check();
  await accept(page, name);
  const racks = [];
  for (let number = 1; number <= 5; number++) {
    await expect(round(page, number)).toBeVisible();
    racks.push((await table(page)).resting);
    await playTurn(page);
    await onward(page).click();
  }
  await expect(status(page)).toContainText("Agora é mandar o link!");
  const [total] = (await page.getByRole("group", { name: "Placar" }).getByText(/^\d+ pontos?$/).first().textContent()).split(" ");
  const sent = await copied(page);
  expect(sent.length).toBeLessThan(300);

  const friend = await otherDevice(sent);
  await expect(friend.getByRole("heading", { name: `${name} desafiou você!` })).toBeVisible();
  await accept(friend, "Bia");
  await expectTotals(friend, 0, 0);
  for (const [index, resting] of racks.entries()) {
    if (index === 2) await friend.reload();
    await expect(rack(friend)).toBeVisible();
    expect((await table(friend)).resting).toBe(resting);
    await expect(friend.getByRole("img")).toHaveCount(0);
    await expect(friend.getByRole("cell", { name: /ª rodada/ })).toHaveCount(5 - index);
    await pass(friend);
    await expect(status(friend)).toContainText(`${name}: `);
    await onward(friend).click();
  }
  await expect(status(friend)).toContainText(`${name} venceu!`);
  await button(friend, "Revanche").click();
  await expect(friend.getByRole("dialog", { name: "Já mandou o resultado?" })).toBeVisible();
  await button(friend, "Cancelar").click();
  const reply = await copied(friend);
  expect(reply.length).toBeLessThan(300);

  await page.getByLabel("Recebeu um link?").fill(`Bia: olha só ${reply}. Revanche?`);
  await button(page, "Abrir").click();
  await expect(status(page)).toHaveText(`${name} venceu!`);
  await expectTotals(page, total, 0);
  await expect(page.getByRole("columnheader")).toHaveText([name, "Bia", "Dava para fazer"]);

  await button(friend, "Revanche").click();
  await expect(round(friend, 1)).toBeVisible();
  expect(racks).not.toContain((await table(friend)).resting);
});

test.describe("a link", { tag: "@phone" }, () => {
  test("that awaits its reply shows its own score in the history", async ({ page }) => {
    await invitation(page);
    await link(page, "Histórico").click();
    await expect(page.getByRole("listitem")).toHaveText(/Ana 30 × \? Jogador 2.*4 de dezembro, \d\d:00 · Esperando resposta/);
  });

  test("carries the clock and the language of its words", async ({ page, otherDevice }) => {
    const sent = await invitation(page, { clock: 60, names: ["", ""] });
    const friend = await otherDevice(sent.replace("#", "?lang=en#"));
    await expect(friend.getByRole("heading", { name: "Up for a duel?" })).toBeVisible();
    await expect(friend.getByText(/The words are in Portuguese. Each round lasts 60 seconds./)).toBeVisible();
    await button(friend, "Start").click();
    await expect(friend.getByRole("timer")).toHaveText(/1:00|0:5\d/);
    await expect(friend.getByText(/Portugu/)).toBeVisible();
    await send(friend, "rosca");
    await expect(status(friend)).toContainText("Player 1: CASA, 5 points. You: ROSCA, 6 points.");
  });

  test("that is damaged gets a message and a new match", async ({ page, otherDevice }) => {
    const sent = await invitation(page);
    const friend = await otherDevice("about:blank");
    for (const address of [sent.slice(0, -5), sent.replace(/[^/]+$/, "%F0%9F%3Cb%3E")]) {
      await friend.goto("about:blank");
      await friend.goto(address);
      await expect(friend.getByRole("alert")).toContainText("Esse link chegou com defeito");
    }
    await button(friend, "Começar").click();
    await expect(rack(friend)).toBeVisible();
    await expect(friend.getByRole("alert")).toBeHidden();
  });
});
