// A match by link, between two browser profiles.

import { button, copied, expect, expectTotals, link, onward, open, playTurn, rack, radio, round, send, status, storeMatch, table, test } from "./support/racks.js";

const CASAS = "casa casa casa casa casa";

async function accept(page, name) {
  await page.getByLabel("Seu nome").fill(name);
  await button(page, "Começar").click();
}

/** Plays five rounds of an invitation: the same word in each. */
async function answer(page, word) {
  for (let number = 1; number <= 5; number++) {
    await send(page, word);
    await onward(page).click();
  }
  return page.getByRole("textbox", { name: "Link" }).inputValue();
}

/** The link of a match in which Ana has played CASA five times. */
async function invitation(page, options) {
  await open(page, await storeMatch(page, { opponent: "inviter", names: ["Ana", ""], moves: `${CASAS}/`, ...options }));
  return page.getByRole("textbox", { name: "Link" }).inputValue();
}

async function expectMatches(page, count) {
  await link(page, "Histórico").click();
  await expect(page.getByRole("heading", { name: "Histórico" })).toBeVisible();
  await expect(page.getByRole("listitem")).toHaveCount(count);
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
    await expect(friend.getByRole("cell")).toHaveCount(3 * index);
    await button(friend, "Passar").click();
    await expect(status(friend)).toContainText(`${name}: `);
    await onward(friend).click();
  }
  await expect(status(friend)).toHaveText(`${name} venceu!`);
  const reply = await copied(friend);
  expect(reply.length).toBeLessThan(300);

  await page.goto(reply);
  await expect(status(page)).toHaveText(`${name} venceu!`);
  await expectTotals(page, total, 0);
  await expect(page.getByRole("columnheader")).toHaveText([name, "Bia", "Melhor palavra"]);

  await button(friend, "Revanche").click();
  for (let number = 1; number <= 5; number++) {
    await expect(round(friend, number)).toBeVisible();
    expect(racks).not.toContain((await table(friend)).resting);
    await playTurn(friend);
  }
  await page.goto(await copied(friend));
  await expect(page.getByRole("heading", { name: "Bia desafiou você!" })).toBeVisible();
  await expect(page.getByLabel("Seu nome")).toHaveValue(name);
});

test.describe("a link", { tag: "@phone" }, () => {
  test("opened twice counts once, on either side", async ({ page, otherDevice }) => {
    const sent = await invitation(page);
    await page.goto(sent);
    await expect(status(page)).toContainText("Agora é mandar o link!");

    const friend = await otherDevice(`${sent}.`);
    await accept(friend, "Bia");
    const reply = await answer(friend, "casa");
    for (const [device, address] of [[friend, sent], [friend, reply], [page, reply], [page, `${reply}?utm_source=chat`], [page, sent]]) {
      await device.goto(address);
      await expect(status(device)).toHaveText("Empate!");
      await expectTotals(device, 25, 25);
      await expectMatches(device, 1);
    }
  });

  test("sent to a group keeps each reply, and shows a result to a bystander without keeping it", async ({ page, otherDevice }) => {
    const sent = await invitation(page);
    const replies = [];
    for (const [name, word] of [["Bia", "casa"], ["Caio", "as"]]) {
      const friend = await otherDevice(sent);
      await accept(friend, name);
      replies.push(await answer(friend, word));
    }
    for (const reply of [...replies, ...replies]) {
      await page.goto(reply);
      await expect(page.getByRole("table")).toBeVisible();
    }
    await expectMatches(page, 2);
    await expect(page.getByRole("link", { name: "Ana 25 × 10 Caio" })).toBeVisible();

    const bystander = await otherDevice(replies[1]);
    await expect(status(bystander)).toHaveText("Ana venceu!");
    await expect(bystander.getByRole("row").nth(1).getByRole("cell").last()).toHaveText(/\p{L}+ \d+/u);
    await expectMatches(bystander, 0);
  });

  test("carries the clock and the language of its words", async ({ page, otherDevice }) => {
    const sent = await invitation(page, { clock: 60 });
    const friend = await otherDevice(sent.replace("#", "?lang=en#"));
    await expect(friend.getByText("Each round lasts 60 seconds.")).toBeVisible();
    await button(friend, "Start").click();
    await expect(friend.getByRole("timer")).toHaveText("1:00");
    await expect(friend.getByText(/Portugu/)).toBeVisible();
    await send(friend, "rosca");
    await expect(status(friend)).toContainText("Ana: CASA, 5 points. You: ROSCA, 6 points.");
  });

  test("that is damaged gets a message and a new match", async ({ page, otherDevice }) => {
    const sent = await invitation(page);
    const changed = sent.slice(0, -20) + (sent.at(-20) === "A" ? "B" : "A") + sent.slice(-19);
    const friend = await otherDevice("about:blank");
    for (const address of [sent.slice(0, -5), changed, `${sent}AAAA`, sent.replace(/[^/]+$/, "%F0%9F%3Cb%3E")]) {
      await friend.goto("about:blank");
      await friend.goto(address);
      await expect(friend.getByRole("alert")).toContainText("Esse link chegou com defeito");
    }
    await button(friend, "Começar").click();
    await expect(rack(friend)).toBeVisible();
    await expect(friend.getByRole("alert")).toBeHidden();
  });
});
