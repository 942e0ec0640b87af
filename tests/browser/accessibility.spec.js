// WCAG 2.2 AA: axe-core on every screen, the focus, reduced motion and forced colours.

import AxeBuilder from "@axe-core/playwright";
import { button, expect, letters, link, listed, open, rack, radio, send, status, storeMatch, test, tile } from "./support/racks.js";
import { NETWORK_ERROR } from "./support/test.js";
import { PARTS, Tour, settled } from "./support/tour.js";

const TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
/** The rules whose outcome a theme can change. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

async function audit(page, screen) {
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    await settled(page);
    // The page has no frames, so axe needs no second tab to gather its results.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
    const { violations } = await (colorScheme === "light" ? axe.withTags(TAGS) : axe.withRules(COLOUR_RULES)).analyze();
    const found = violations.map(({ id, nodes }) => `${id} ×${nodes.length}: ${nodes[0].html} ${nodes[0].failureSummary}`);
    expect.soft(found, `${screen}, ${colorScheme}`).toEqual([]);
  }
}

for (const [language, tag] of [["pt", "@phone"], ["en", "@desktop"]]) {
  for (const [name, part] of Object.entries(PARTS)) {
    test(`axe finds nothing in ${name} (${language})`, { tag }, ({ page }) => {
      test.slow();
      return part(new Tour(page, language, (screen) => audit(page, screen)));
    });
  }

  test(`axe finds nothing while a download waits or fails (${language})`, { tag }, async ({ page, site, expectErrors }) => {
    expectErrors(NETWORK_ERROR);
    const release = site.delay(/-familiar\./);
    site.fail(/-familiar\./);
    await open(page, `?lang=${language}#/monta`);
    await expect(page.getByRole("progressbar")).toBeVisible();
    await audit(page, "downloading");
    release();
    await expect(page.getByRole("alert")).toBeVisible();
    await audit(page, "failed");
  });
}

test.describe("the focus", { tag: "@desktop" }, () => {
  /** Presses a button by keyboard, waits for what it brings, and checks that the focus is still somewhere. */
  async function pressAndKeepFocus(page, target, outcome) {
    await target.press("Enter");
    await expect(outcome).toBeVisible();
    await expect.configure({ soft: true, timeout: 2000 })(page.locator("main:focus, main :focus"), `after ${target}`).toHaveCount(1);
  }

  test("moves to a new screen, whose title names it", async ({ page }) => {
    await open(page, "#/duelo");
    await link(page, "Histórico").press("Enter");
    await expect(page.getByRole("main")).toBeFocused();
    await expect(page).toHaveTitle("Histórico · Duelo · Pecinhas");
  });

  const dialogs = {
    stopping: [() => "#/monta", (page) => button(page, "Parar")],
    erasing: [() => "#/ajustes", (page) => button(page, "Apagar tudo")],
    "a blank": [storeMatch, (page) => tile(page, "Curinga")],
  };
  for (const [name, [address, opener]] of Object.entries(dialogs)) {
    test(`enters the dialog of ${name}, and returns however it is closed`, async ({ page }) => {
      await open(page, await address(page));
      for (const close of [() => page.keyboard.press("Escape"), () => button(page, "Fechar").press("Enter")]) {
        await opener(page).press("Enter");
        await expect(page.getByRole("dialog").locator(":focus")).toBeVisible();
        await close();
        await expect(page.getByRole("dialog")).toBeHidden();
        await expect(opener(page)).toBeFocused();
      }
    });
  }

  test("is kept through the end of a rack", async ({ page }) => {
    await open(page, "#/monta");
    await expect(rack(page)).toBeVisible();
    await page.keyboard.type("decibel");
    await pressAndKeepFocus(page, button(page, "Enviar"), button(page, "Compartilhar"));
    await link(page, "Livre").click();
    await button(page, "Parar").press("Enter");
    await pressAndKeepFocus(page, button(page, "Parar e ver as respostas"), button(page, "Compartilhar"));
    await pressAndKeepFocus(page, button(page, "Novas peças"), rack(page));
  });

  test("is kept through a match", async ({ page }) => {
    await open(page, await storeMatch(page, { moves: "casa casa casa/casa casa casa" }));
    await pressAndKeepFocus(page, button(page, "Passar"), button(page, "Passar a vez"));
    await pressAndKeepFocus(page, button(page, "Passar a vez"), button(page, "Próxima rodada"));
    await pressAndKeepFocus(page, button(page, "Próxima rodada"), rack(page));
    await send(page, "casa");
    await pressAndKeepFocus(page, button(page, "Ver o resultado"), button(page, "Revanche"));
    await pressAndKeepFocus(page, button(page, "Revanche"), rack(page));
    await pressAndKeepFocus(page, button(page, "Nova partida"), button(page, "Começar outra"));
    await pressAndKeepFocus(page, button(page, "Começar outra"), button(page, "Começar"));
    await pressAndKeepFocus(page, button(page, "Começar"), rack(page));
  });

  test("is kept through a game of Palpite", async ({ page }) => {
    await open(page, "#/palpite/amigo");
    await page.getByLabel("Palavra secreta").fill("remar");
    await pressAndKeepFocus(page, button(page, "Esconder e jogar"), button(page, "Enviar"));
    await page.keyboard.type("falar\n");
    await button(page, "Desistir").press("Enter");
    await pressAndKeepFocus(page, button(page, "Ver a resposta"), link(page, "Nova palavra secreta"));
    await pressAndKeepFocus(page, link(page, "Nova palavra secreta"), page.getByLabel("Palavra secreta"));
  });

  test("is kept in the finder, and Tab walks its list past the rows first drawn", async ({ page }) => {
    await open(page, "?lang=pt#/monta/resolver?letras=yibttaaa");
    await pressAndKeepFocus(page, button(page, "Usar a lista dos exemplos"), listed(page));
    await radio(page, "English").check();
    await expect(radio(page, "English")).toBeFocused();
    await letters(page).fill("fuck");
    await pressAndKeepFocus(page, listed(page).getByRole("button").first(), button(page, "FUCK"));

    await letters(page).fill("relations");
    await expect(status(page)).toContainText("palavra de 9 pontos");
    await listed(page).first().getByRole("button").focus();
    for (let position = 2; position <= 32; position++) {
      await page.keyboard.press("Tab");
      await expect(listed(page).filter({ has: page.locator(":focus") })).toHaveAttribute("aria-posinset", String(position));
    }
  });

  const fields = { "monta/resolver": "Letras disponíveis", duelo: "Jogador 1", "palpite/amigo": "Palavra secreta" };
  for (const [route, name] of Object.entries(fields)) {
    test(`goes to ${name} with the first letter typed`, async ({ page }) => {
      await open(page, `#/${route}`);
      const field = page.getByRole("textbox", { name, exact: true });
      await expect(field).not.toBeFocused();
      await page.keyboard.type("casa");
      await expect(field).toHaveValue("casa");
    });
  }

  test("can be seen on every stop of a rack", async ({ page }) => {
    await open(page, "#/monta");
    await expect(rack(page)).toBeVisible();
    const send = button(page, "Enviar");
    for (let stops = 0; !(await send.evaluate((last) => last.matches(":focus"))); stops++) {
      expect(stops).toBeLessThan(40);
      await page.keyboard.press("Tab");
      await expect(page.locator(":focus")).toHaveCSS("outline-style", "solid");
    }
  });
});

test.describe("a verdict is said in the live region that was already there", { tag: "@phone" }, () => {
  const endings = {
    "of a rack": [() => "#/monta", (page) => send(page, "decibel"), "Meta alcançada!"],
    "of Palpite": [() => "#/palpite", (page) => new Tour(page).guess(["troca"]), "Resposta correta"],
    "of a match": [
      (page) => storeMatch(page, { moves: "casa casa casa casa/- - - -" }),
      (page) => send(page, "casa").then(() => button(page, "Ver o resultado").click()),
      "Você venceu!",
    ],
  };
  for (const [game, [address, finish, verdict]] of Object.entries(endings)) {
    test(`at the end ${game}`, async ({ page }) => {
      await open(page, await address(page));
      await expect(button(page, "Enviar")).toBeVisible();
      const region = await status(page).elementHandle();
      await finish(page);
      await expect(status(page)).toContainText(verdict);
      expect(await region.evaluate((element) => element.isConnected)).toBe(true);
    });
  }
});

test.describe("reduced motion", { tag: "@phone" }, () => {
  for (const [reducedMotion, moves] of [["no-preference", true], ["reduce", false]]) {
    test(`with "${reducedMotion}", a win ${moves ? "moves" : "stays still"}`, async ({ page }) => {
      await page.emulateMedia({ reducedMotion });
      await page.addInitScript(() => {
        for (const name of ["animationstart", "transitionrun"]) addEventListener(name, () => (window.moved = true));
      });
      await open(page, "#/monta");
      await send(page, "decibel");
      await expect(page.getByText("🔥 1 dia")).toBeVisible();
      await link(page, "Jogar Palpite").click();
      await new Tour(page).guess(["falar", "troca"]);
      await expect(page.getByText("🔥 1 dia")).toBeVisible();
      expect(await page.evaluate(() => window.moved ?? false)).toBe(moves);
    });
  }
});

test.describe("in forced colours", { tag: "@desktop" }, () => {
  test.beforeEach(({ page }) => page.emulateMedia({ forcedColors: "active", reducedMotion: "reduce" }));

  test("the three clues of one letter look different", async ({ page }) => {
    await open(page, "#/palpite/amigo");
    await radio(page, "Regra contada").check();
    await page.getByLabel("Palavra secreta").fill("axxxa");
    await page.keyboard.press("Enter");
    await new Tour(page).guess(["aaayy"]);
    const looks = new Set();
    for (const mark of ["no lugar", "em outro lugar", "não tem"]) {
      const cell = button(page.getByRole("group", { name: "Palpite 1" }), `A, ${mark}`);
      const look = await cell.locator("*").first().evaluate((tile) => {
        const { backgroundColor, borderRadius, borderStyle, borderWidth } = getComputedStyle(tile);
        return [backgroundColor, borderRadius, borderStyle, borderWidth].join();
      });
      looks.add(look);
    }
    expect(looks.size).toBe(3);
  });

  test("a chosen option looks different from the same one unchosen", async ({ page }) => {
    await open(page, "#/duelo/partida");
    const chosen = await radio(page, "Médio Bigode").screenshot();
    await radio(page, "Fácil Piu").dispatchEvent("click");
    await expect(radio(page, "Fácil Piu")).toBeChecked();
    expect(chosen.equals(await radio(page, "Médio Bigode").screenshot())).toBe(false);
  });
});
