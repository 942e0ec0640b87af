// Word data over a weak signal: the board never waits, and a guess is never lost or wrongly refused.

import {
  alert, button, expect, expectDraft, expectRow, keyboard, NETWORK_ERROR, open, send, status, stored, test,
} from "./support/palpite.js";

const DICTIONARY = /words\/pt-5\./;
const SCHEDULE = /words\/pt-palpite\./;
const progress = (page) => page.getByRole("progressbar", { name: "Baixando as palavras" });

const withBody = (change) => (reply) => ({ ...reply, body: change(Buffer.from(reply.body)) });

test.describe("word downloads @phone", () => {
  test("typing needs none, and a guess sent early is played when they arrive", async ({ page, site }) => {
    const release = site.delay(/words\//);
    await open(page, "#/palpite");
    await send(page, "perda");
    await expect(progress(page)).toBeVisible();
    await expectDraft(page, "PERDA");
    await page.keyboard.press("Enter");
    release();
    await expectRow(page, 1, "PERDA", "PErd_");
    await expectDraft(page, "_____");
    await expect(progress(page)).toHaveCount(0);
  });

  for (const [name, file, interceptor] of [
    ["a dropped dictionary", DICTIONARY, () => null],
    ["a missing schedule", SCHEDULE, () => ({ status: 404, headers: {}, body: Buffer.from("Not found") })],
    ["a truncated dictionary", DICTIONARY, withBody((body) => body.subarray(0, -5))],
    ["a damaged schedule", SCHEDULE, withBody((body) => body.fill(0, 900, 904))],
    ["a captive portal's page", DICTIONARY, withBody(() => Buffer.from("<html>Sign in</html>"))],
  ]) {
    test(`${name} is reported, costs nothing, and can be tried again`, async ({ page, site, expectErrors }) => {
      expectErrors(NETWORK_ERROR);
      const restore = site.intercept(file, interceptor);
      await open(page, "#/palpite");
      await send(page, "pedir");
      await expect(alert(page)).toContainText("Não deu para baixar as palavras.");
      await expect(keyboard(page)).toBeInViewport({ ratio: 1 });
      expect(await stored(page, "g:")).toEqual({});
      restore();
      await button(page, "Tentar de novo").tap();
      await expect(status(page)).toContainText("Resposta correta");
    });
  }

  test("a download that stalls is given up after half a minute", async ({ page, site, context, expectErrors }) => {
    expectErrors(NETWORK_ERROR);
    const release = site.delay(DICTIONARY);
    await open(page, "#/palpite");
    await send(page, "pedir");
    await expect(progress(page)).toBeVisible();
    await context.clock.fastForward(31_000);
    await expect(alert(page)).toContainText("Não deu para baixar as palavras.");
    release();
    await page.keyboard.press("Enter");
    await expect(status(page)).toContainText("Resposta correta");
  });

  test("a lost signal is named, and the guess is played when it returns", async ({ page, site, context, expectErrors }) => {
    expectErrors(NETWORK_ERROR);
    const restore = site.fail(DICTIONARY);
    await open(page, "#/palpite");
    await context.setOffline(true);
    await send(page, "pedir");
    await expect(alert(page)).toContainText("Você está sem internet");
    restore();
    await context.setOffline(false);
    await expect(status(page)).toContainText("Resposta correta");
  });
});
