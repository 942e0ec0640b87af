// A secret of a player's own, played on one device or sent by link.

import {
  alert, button, copied, expect, expectDraft, expectRow, giveUp, group, key, keyboard, link, open, play, radio, send,
  status, test,
} from "./support/palpite.js";

const secretField = (page) => page.getByLabel("Palavra secreta");
const hashOf = (text) => text.slice(text.lastIndexOf("#"));

async function hide(page, secret) {
  await secretField(page).fill(secret);
  await secretField(page).press("Enter");
}

async function makeLink(page, secret) {
  await secretField(page).fill(secret);
  await button(page, "Criar link").click();
  return page.getByRole("textbox", { name: "Link", exact: true }).inputValue();
}

test.beforeEach(({ page }) => open(page, "#/palpite/amigo"));

test.describe("on one device", () => {
  test("the secret is hidden, and each row has its text clue under the simple rule", async ({ page }) => {
    await expect(radio(page, "Regra simples")).toBeChecked();
    await hide(page, "remar");
    await expectDraft(page, "_____");
    expect(await page.getByRole("main").innerHTML()).not.toMatch(/remar/i);
    await play(page, "falar");
    await expectRow(page, 1, "FALAR", "_a_AR");
    await expect(page.getByText("_a_AR", { exact: true })).toBeInViewport({ ratio: 1 });
    await expect(key(page, "F")).toHaveAccessibleName("F, não tem");
    await play(page, "remar");
    await expect(status(page)).toContainText("Resposta correta");
    await link(page, "Nova palavra secreta").click();
    await expect(secretField(page)).toBeEmpty();
  });

  test("the counted rule is one tap away, with an example @phone", async ({ page }) => {
    await expect(page.getByText("os dois A de FALAR acendem")).toBeVisible();
    await radio(page, "Regra contada").check();
    await expect(page.getByText("só um A de FALAR acende")).toBeVisible();
    await hide(page, "remar");
    await play(page, "falar");
    await expect(page.getByText("___AR", { exact: true })).toBeVisible();
  });

  test("any letters are a guess, a reload loses none, and six wrong ones show the secret @phone", async ({ page }) => {
    await hide(page, " PE\u0301 ");
    await play(page, "zz", "ep");
    await open(page, "?again#/palpite/amigo");
    await expectRow(page, 2, "EP", "ep");
    await play(page, "aa", "bb", "cc", "dd");
    await expect(status(page)).toContainText("Palavra correta: pé");
  });

  test("a player can give up @phone", async ({ page }) => {
    await hide(page, "Coração");
    await play(page, "aaaaaaa");
    await giveUp(page);
    await expect(status(page)).toContainText("Palavra correta: coração");
  });

  test("asking for a new secret gives the form, and the unfinished game waits @phone", async ({ page }) => {
    await hide(page, "remar");
    await play(page, "falar");
    await open(page, "#/palpite/amigo/novo");
    await link(page, "Voltar ao jogo que ficou pela metade").click();
    await expectRow(page, 1, "FALAR");
    await page.goBack();
    await hide(page, "sol");
    await expectDraft(page, "___");
    await expect(page).toHaveURL(/amigo$/);
  });

  test("a bad secret is refused with its cause, and stays in the field @desktop", async ({ page }) => {
    for (const [secret, cause] of [
      ["", "Digite a palavra secreta"],
      ["a", "de 2 a 15 letras, e essa tem 1"],
      ["a".repeat(16), "de 2 a 15 letras, e essa tem 16"],
      ["a".repeat(1001), "1.000 caracteres"],
      ["bom dia", "sem espaço"],
      ["r2d2", "“2” não é uma letra"],
      ["<b>oi", "“<” não é uma letra"],
      ["oi👍🏽", "não é uma letra"],
    ]) {
      await hide(page, secret);
      await expect(status(page)).toContainText(cause);
      await expect(secretField(page)).toHaveValue(secret);
    }
  });
});

test.describe("by link @phone", () => {
  test("a friend plays the hidden secret under its rule, and sends the result back", async ({ page, otherDevice }) => {
    await radio(page, "Regra contada").check();
    const challenge = await makeLink(page, "farão");
    expect(await copied(page)).toBe(challenge);
    const token = challenge.split("/").at(-1);
    expect(token + Buffer.from(token, "base64url").toString("latin1")).not.toMatch(/far/i);

    const friend = await otherDevice();
    await open(friend, hashOf(challenge));
    await play(friend, "aaaxx");
    await open(friend, `?again${hashOf(challenge)}`);
    await expectRow(friend, 1, "AAAXX", "aA___");
    await play(friend, "farao");
    await expectRow(friend, 2, "FARÃO", "FARAO");
    await expect(button(friend, "Enviar resultado")).toBeVisible();
    const reply = await copied(friend);
    expect(reply).toContain("(PT) 2/6\n🟧🟦⬜⬜⬜\n🟦🟦🟦🟦🟦\n");

    await page.getByLabel("Recebeu um link? Cole aqui").fill(reply);
    await button(page, "Abrir").click();
    await expect(page.getByRole("heading", { name: "Desafio vencido em 2 palpites!" })).toBeVisible();
    await expect(page.getByText("Palavra correta: farão")).toBeHidden();
    await page.getByText("Mostrar as palavras").click();
    await expect(page.getByRole("img", { name: /^A em outro lugar, ?A no lugar/ })).toBeVisible();
    await link(page, "Jogar este desafio").click();
    await expectDraft(page, "_____");
  });

  test("a friend with another language gives up, and that comes back too", async ({ page, otherDevice }) => {
    const friend = await otherDevice({ locale: "en-GB" });
    await open(friend, hashOf(await makeLink(page, "saudade")));
    await expect(group(friend, "Guess 1")).toBeVisible();
    await send(friend, "sadness");
    await expect(group(friend, "Guess 2")).toBeVisible();
    await button(friend, "Give up").click();
    await button(friend, "Show the answer").click();
    await friend.evaluate(() => (navigator.share = async ({ text }) => (window.shared = text)));
    await button(friend, "Send result").click();
    await open(page, hashOf(await (await friend.waitForFunction(() => window.shared)).jsonValue()));
    await expect(page.getByRole("heading", { name: "A palavra secreta não foi descoberta." })).toBeVisible();
  });

  test("a damaged link gets a message and a game", async ({ page }) => {
    const hash = hashOf(await makeLink(page, "remar"));
    const flipped = hash.slice(0, -4) + (hash.at(-4) === "A" ? "B" : "A") + hash.slice(-3);
    for (const damaged of [hash.slice(0, -3), flipped, `${hash}xyz`, "#/palpite/desafio/", "#/palpite/desafio/%E0💥"]) {
      await open(page, "#/");
      await expect(keyboard(page)).toHaveCount(0);
      await open(page, damaged);
      await expect(alert(page), damaged).toContainText("Esse link chegou com defeito");
    }
    await play(page, "aulas");
    await expectRow(page, 1, "AULAS");
  });
});
