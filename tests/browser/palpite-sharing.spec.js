// Sharing a result, on browsers with and without a share sheet and a clipboard.

import {
  appStarted, button, copied, expect, MISSES, open, overflow, play, record, status, store, test,
} from "./support/palpite.js";

const GRID = "🟦⬜🟦🟦⬜\n🟦🟦🟦🟦🟦";
const message = (url, score = "2/6") => `Pecinhas · Palpite nº 10 (PT) ${score}\n${GRID}\n\n${url}#/palpite?palavras=pt`;

async function openWon(page, difficulty) {
  await store(page, { "g:palpite:pt:10": record("pedir", "podia pedir", { difficulty }) });
  await open(page, "?lang=pt#/palpite");
}

test.describe("the text @desktop", () => {
  test("is a grid without letters, with a mark for hard or strict mode, and a link", async ({ page, site }) => {
    for (const [difficulty, score] of [["normal", "2/6"], ["hard", "2/6*"], ["strict", "2/6**"]]) {
      await openWon(page, difficulty);
      expect(await copied(page)).toBe(message(site.url, score));
    }
  });

  test("of a lost past day leads a reader of another language to the same puzzle", async ({ page, otherDevice }) => {
    await store(page, { "g:palpite:pt:9": record("lebre", MISSES.slice(0, 6).join(" ")) });
    await open(page, "#/palpite/2026-12-09");
    const text = await copied(page);
    expect(text).toMatch(/^Pecinhas · Palpite nº 9 \(PT\) X\/6\n([⬜🟧🟦]{5}\n){6}\nhttp\S+$/u);
    const friend = await otherDevice({ locale: "en-US" });
    await open(friend, text.slice(text.indexOf("#")));
    await friend.keyboard.type("lebre\n");
    await expect(status(friend)).toContainText("Correct answer");
  });

  test("of four boards carries the streak and the palette, and fits in a post", async ({ page }) => {
    const secrets = "lesma lazer samba noivo";
    const won = record(secrets, `${MISSES.slice(0, 5).join(" ")} ${secrets}`);
    await store(page, { "g:palpite-4:pt:9": won, "g:palpite-4:pt:10": won, "set:palette": "green" });
    await open(page, "#/palpite/quadra");
    const [text] = (await copied(page)).split("http");
    expect(text).toMatch(/^Pecinhas · Palpite Quadra nº 10 \(PT\) 9\/9 🔥2\n([⬜🟨]+🟩 \d\n){4}\n$/u);
    const [link, weight] = [23, (character) => (character.codePointAt(0) > 0x10ff ? 2 : 1)];
    expect([...text].reduce((sum, character) => sum + weight(character), link)).toBeLessThanOrEqual(280);
  });
});

test.describe("the way out @phone", () => {
  const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
  test.use({ permissions: ["clipboard-read", "clipboard-write"] });

  test("the share sheet gets the whole text, and Copy is there as well", async ({ page, site }) => {
    await openWon(page);
    await page.evaluate(() => (navigator.share = async (data) => (window.shared = data)));
    await button(page, "Compartilhar").tap();
    await expect.poll(() => page.evaluate(() => window.shared)).toEqual({ text: message(site.url) });
    expect(await copied(page)).toBe(message(site.url));
  });

  for (const [name, sheet] of [
    ["without a share sheet", () => void (navigator.share = undefined)],
    ["if the share sheet fails", () => void (navigator.share = () => Promise.reject(new DOMException("", "NotAllowedError")))],
  ]) {
    test(`${name}, Share copies`, async ({ page, site }) => {
      await openWon(page);
      await page.evaluate(() => navigator.clipboard.writeText(""));
      await page.evaluate(sheet);
      await button(page, "Compartilhar").tap();
      await expect(button(page, "Copiado")).toBeVisible();
      expect(await clipboard(page)).toBe(message(site.url));
    });
  }

  test("closing the share sheet copies nothing", async ({ page }) => {
    await openWon(page);
    await page.evaluate(() => {
      navigator.clipboard.writeText = async () => (window.wrote = true);
      navigator.share = () => {
        setTimeout(() => (window.settled = true));
        return Promise.reject(new DOMException("", "AbortError"));
      };
    });
    await button(page, "Compartilhar").tap();
    await page.waitForFunction(() => window.settled);
    expect(await page.evaluate(() => window.wrote)).toBeUndefined();
  });

  test("over plain HTTP, which has neither, Share shows the text, selected", async ({ page, site }) => {
    const url = site.url.replace("127.0.0.1", "home.test");
    await page.goto(`${url}#/palpite`);
    await appStarted(page);
    expect(await page.evaluate(() => navigator.clipboard)).toBeUndefined();
    await play(page, "podia", "pedir");
    await button(page, "Compartilhar").tap();
    const text = page.getByLabel("Selecione e copie este texto");
    await expect(text).toHaveValue(message(url));
    await expect(text).toBeFocused();
    await expect(text).toBeInViewport();
    expect(await text.evaluate((area) => area.selectionEnd - area.selectionStart)).toBe(message(url).length);
    expect((await overflow(page)).x).toBe(0);
  });
});
