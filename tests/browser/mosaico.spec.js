// Mosaico against each opponent, by touch and by keyboard.

import { keptFiles, keptOffline } from "./support/games.js";
import { choose, expectLaid, playButton, playHint, scores, square, storeGame, verdict } from "./support/mosaico.js";
import { button, copied, expect, link, open, rack, radio, send, status, test, tile } from "./support/racks.js";
import { NETWORK_ERROR } from "./support/test.js";

const SIZES = [[360, 640], [375, 553], [320, 568], [640, 360], [1366, 650]];

const herTurn = (page) => scores(page).locator("[aria-current]").filter({ hasText: "Você" });

test.describe("a whole game", { tag: "@phone" }, () => {
  test.slow();

  test("against the computer, with its result, statistics and rematch", async ({ page }) => {
    await open(page);
    await page.locator("section", { hasText: "Mosaico" }).getByRole("link", { name: "Jogar", exact: true }).click();
    await radio(page, "Médio").check();
    await button(page, "Começar").dblclick({ delay: 50 });
    await expect(square(page, "H8"), "the second tap leaves the arrow on the star").toHaveAccessibleName(/na horizontal/);
    do {
      await playHint(page);
      await expect(herTurn(page)).toBeHidden();
      await expect(herTurn(page).or(verdict(page))).toBeVisible();
    } while (!(await verdict(page).isVisible()));
    await expect(verdict(page)).toBeFocused();
    const [hers, its] = await scores(page).locator("b").allTextContents();
    expect(await copied(page)).toMatch(new RegExp(`^Mosaico: Eu ${hers} × ${its} Computador \\(Médio\\)\nMelhor lance: .+\n💡 \\d+ dicas\n\nhttp`));

    await button(page, "Revanche").click();
    await expect(page.getByText(/^Computador jogou .+ em /)).toBeAttached();
    await page.goBack();
    await link(page, "Histórico").click();
    await expect(page.getByRole("definition")).toHaveText(["1", hers, hers]);
    await expect(page.getByRole("listitem")).toContainText(`Você ${hers} × ${its} Computador`);
  });

  test("by link, in two profiles", async ({ page, otherDevice }) => {
    await open(page, "#/mosaico");
    await radio(page, "Por link").check();
    await page.getByLabel("Seu nome").fill("<b>Ana 👍🏽");
    await button(page, "Começar").click();
    await playHint(page);
    const linkOf = async (sender) => (await copied(sender)).match(/http\S+/)[0];
    const invitation = await linkOf(page);
    await choose(page, "Arquivar");
    await page.getByRole("dialog", { name: "Arquivar a partida?" }).getByRole("button", { name: "Arquivar" }).press("Enter");
    await expect(link(page, "Histórico")).toBeVisible();
    await expect(page.getByRole("listitem")).toHaveCount(0);
    await link(page, "Histórico").press("Enter");
    await expect(page.getByRole("listitem")).toContainText("Vez de Jogador 2");
    const friend = await otherDevice(invitation);
    await expect(friend.getByRole("heading", { name: "<b>Ana 👍🏽 chamou você para jogar!" })).toBeVisible();
    await friend.getByLabel("Seu nome").fill("Bia");
    await button(friend, "Aceitar").click();
    await friend.getByRole("link", { name: "Pecinhas: início" }).click();
    await link(friend, "Sua vez contra <b>Ana 👍🏽").click();

    for (let [mover, other] = [friend, page]; !(await verdict(mover).isVisible()); [mover, other] = [other, mover]) {
      await playHint(mover);
      const sent = await linkOf(mover);
      expect(sent.length).toBeLessThan(500);
      await other.goto(sent);
      await expect(herTurn(other).or(verdict(other))).toBeVisible();
    }
    const totals = await scores(page).locator("b").allTextContents();
    await expect(scores(friend).locator("b")).toHaveText(totals.toReversed());

    await page.goto("./#/mosaico");
    await page.getByLabel("Recebeu um link?").fill(`Sua vez! ${invitation}.`);
    await button(page, "Abrir").click();
    await expect(page.getByRole("alert")).toContainText("lance antigo");
    await link(page, "Abrir a partida").click();
    await expect(scores(page).locator("b")).toHaveText(totals);
  });
});

test.describe("with one thumb", { tag: "@phone" }, () => {
  /** Slides a finger from one element to another, and calls back before lifting it. */
  async function slide(page, from, to, whileDown = async () => {}) {
    const session = await page.context().newCDPSession(page);
    const centre = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
    const [start, end] = [centre(await from.boundingBox()), centre(await to.boundingBox())];
    const halfway = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
    for (const [type, point] of [["touchStart", start], ["touchMove", halfway], ["touchMove", end]]) {
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: [point] });
    }
    await whileDown();
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  test("everything fits without scrolling, and no field asks for the keyboard", async ({ page }) => {
    await open(page, await storeGame(page));
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      for (const part of [page.getByRole("grid"), rack(page), scores(page), playButton(page)]) await expect(part).toBeInViewport({ ratio: 0.99 });
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(height);
    }
    await expect(page.getByRole("textbox")).toHaveCount(0);
  });

  test("a result can be sent without scrolling", async ({ page }) => {
    await open(page, await storeGame(page, { opponent: "link", names: ["Ana", "Maria Aparecida Lima"], moves: "8H:CASA J6:ME" }));
    await choose(page, "Desistir");
    await page.getByRole("dialog", { name: "Desistir da partida?" }).getByRole("button", { name: "Desistir" }).press("Enter");
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      await page.evaluate(() => scrollTo(0, 0));
      for (const part of [page.getByRole("grid"), button(page, "Enviar resultado")]) await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  });

  test("taps lay a word, which is judged before it is sent and kept through a reload", async ({ page }) => {
    await open(page, await storeGame(page, { moves: "8H:CASA J6:ME" }));
    await square(page, "H8").tap();
    await status(page).getByRole("button", { name: "CASA" }).tap();
    await expect(page.getByRole("dialog", { name: "CASA" })).toBeVisible();
    await button(page, "Fechar").tap();
    await tile(page, "L").tap();
    await expect(status(page)).toContainText("CL não vale");
    await square(page, "H9").tap();
    await tile(page, "Curinga").tap();
    await page.getByRole("dialog").getByRole("button", { name: "O", exact: true }).tap();
    await tile(page, "R").tap();
    await page.reload();
    await expectLaid(page, ["H9, O", "H10, R"]);
    await expect(status(page)).toContainText("COR vale, 3");
    await button(page, "Jogar +3").tap();
    await expect(scores(page)).toContainText("Você 15");
  });

  test("drags lay, swap and take back tiles, and a slide aims through the loupe", async ({ page }) => {
    await open(page, await storeGame(page));
    await slide(page, tile(page, "C"), square(page, "H8"));
    await slide(page, tile(page, "L"), square(page, "H9"));
    await expectLaid(page, ["H8, C", "H9, L"]);
    await slide(page, square(page, "H9"), square(page, "H8"));
    await expectLaid(page, ["H8, L", "H9, C"]);
    await slide(page, square(page, "H9"), rack(page).getByRole("button").last());
    await expect(rack(page).getByRole("button").last()).toHaveAccessibleName("C, 2 pontos");
    await slide(page, square(page, "C3"), square(page, "H7"), () => expect(page.locator(".loupe")).toBeVisible());
    await expect(square(page, "H7")).toHaveAccessibleName("H7, vazia, na vertical");
    await slide(page, tile(page, "S"), square(page, "H9"));
    await button(page, "Recolher as peças").tap();
    await expectLaid(page, []);
  });

  test("a shared device hides the rack between turns", async ({ page }) => {
    await open(page, await storeGame(page, { opponent: "local", names: ["Ana", "Bia"] }));
    await choose(page, "Trocar peças");
    await page.getByRole("dialog").getByRole("button", { name: /^C,/ }).tap();
    await button(page, "Trocar").tap();
    await expect(page.getByRole("heading", { name: "Passe o aparelho para Bia." })).toBeVisible();
    await expect(rack(page)).toBeHidden();
    await expect(page.getByRole("button", { name: /^Peças que faltam/ })).toBeDisabled();
    await button(page, "Ver minhas peças").tap();
    await tile(page, "M").tap();
    await page.keyboard.type("es");
    await page.reload();
    await expect(button(page, "Ver minhas peças")).toBeVisible();
    await expect(page.getByRole("main"), "her unsent word is hidden too").not.toContainText(/M[EÊ]S/);
    await button(page, "Ver minhas peças").press("Enter");
    await choose(page, "Lances");
    await expect(page.getByRole("dialog").getByRole("row")).toHaveText(["Anatrocou 1 peça+00"]);
    // Keys belong to the dialog that the menu has opened, and not to the game behind it.
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toBeHidden();
    await expectLaid(page, ["H8, M", "I8, E", "J8, S"]);
  });
});

test("the keyboard walks the board, turns, lays and sends", { tag: "@desktop" }, async ({ page }) => {
  await open(page, await storeGame(page));
  await expect(rack(page)).toBeVisible();
  for (const key of ["ArrowUp", "ArrowUp", "Space"]) await page.keyboard.press(key);
  await expect(page.getByRole("grid")).toBeFocused();
  await expect(page.getByRole("grid")).toHaveAttribute("aria-activedescendant", await square(page, "H7").getAttribute("id"));
  await send(page, "csl");
  await expect(status(page)).toContainText("CSL não está no dicionário.");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Backspace");
  await send(page, "asa");
  await expect(page.locator("[aria-live]").filter({ hasText: "Você jogou CASA em H7, na vertical: 10 pontos." })).toBeAttached();
  await expect(page.locator("[aria-live]").filter({ hasText: /^Computador jogou/ })).toBeAttached();
});

test.describe("the dictionary", { tag: "@phone" }, () => {
  test("is waited for by a rare word alone", async ({ page, site }) => {
    const release = site.delay(/pt-all\./);
    await open(page, await storeGame(page));
    await send(page, "sacral");
    await expect(status(page)).toContainText("Para conferir SACRAL, falta chegar o dicionário completo.");
    await expect(page.getByRole("progressbar")).toBeVisible();
    release();
    await expect(scores(page)).toContainText(/Você [1-9]/);
  });

  test.describe(() => {
    test.use({ serviceWorkers: "allow" });

    test("is kept, with the computer, for playing offline", async ({ page, context, site, expectErrors }) => {
      expectErrors(NETWORK_ERROR);
      await open(page, await storeGame(page, { opponent: "master" }));
      await keptOffline(page, "pt");
      await expect(rack(page)).toBeVisible();
      await expect(page.getByRole("progressbar")).toBeHidden();
      await expect.poll(async () => (await keptFiles(page)).some((name) => name.startsWith("pt-all"))).toBe(true);
      site.online = false;
      await context.setOffline(true);
      await page.reload();
      await send(page, "sacral");
      await expect(page.getByText(/^Computador jogou .+ em /)).toBeAttached({ timeout: 60_000 });
    });
  });
});
