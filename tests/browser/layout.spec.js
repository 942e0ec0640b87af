// Every screen on narrow phones, with large text and on its side.

import { button, expect, link, open, rack, send, status, storeMatch, test } from "./support/racks.js";
import { PARTS, Tour, settled } from "./support/tour.js";

const SCREENS = {
  "320 pixels": { width: 320, height: 568, text: "100%" },
  "200% text": { width: 360, height: 640, text: "200%" },
  landscape: { width: 640, height: 360, text: "100%" },
};

async function show(page, { width, height, text = "100%" }) {
  await page.setViewportSize({ width, height });
  await page.evaluate((size) => (document.documentElement.style.fontSize = size), text);
  await settled(page);
}

/** What sticks out of the page's sides, controls whose text spills out of them, and words whose tiles take two lines. */
function spills(width) {
  const name = (element) => element.outerHTML.slice(0, 120);
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const outside = shown("a, button, input, select, textarea, h1, h2, p, td, dialog, [role=img]").filter((element) => {
    const { left, right } = element.getBoundingClientRect();
    return left < -1 || right > width + 1;
  });
  const tight = shown(".button, .key, h1, th, td").filter((element) => element.scrollWidth > element.clientWidth + 1);
  const broken = shown(".tiles").filter(({ children: tiles }) => tiles.length <= 15 && tiles[0].offsetTop !== tiles[tiles.length - 1].offsetTop);
  const { scrollWidth } = document.documentElement;
  return [...(scrollWidth > width ? [`the page is ${scrollWidth} wide`] : []), ...[...outside, ...tight, ...broken].map(name)];
}

// In Portuguese, whose words are the longer.
for (const [name, part] of Object.entries(PARTS)) {
  test(`nothing overflows in ${name}`, { tag: "@phone" }, ({ page }) => {
    const see = async (screen) => {
      for (const [size, shape] of Object.entries(SCREENS)) {
        await show(page, shape);
        expect.soft(await page.evaluate(spills, shape.width), `${screen}, ${size}`).toEqual([]);
      }
      await show(page, { width: 360, height: 640 });
    };
    return part(new Tour(page, "pt", see));
  });
}

test("the rack stays still as the score grows on a narrow phone", { tag: "@phone" }, async ({ page }) => {
  await open(page, "#/monta");
  await show(page, SCREENS["320 pixels"]);
  const places = () => Promise.all([rack(page), button(page, "Enviar")].map((part) => part.boundingBox()));
  const before = await places();
  await page.keyboard.type("cabide");
  await expect(page.getByText("13 pontos")).toBeVisible();
  expect(await places()).toEqual(before);
});

const WINDOWS = [[320, 568], [360, 640], [390, 844], [640, 360], [844, 390], [1366, 650]];

async function expectToFit(page, parts) {
  for (const [width, height] of WINDOWS) {
    await show(page, { width, height });
    const size = `${width}×${height}`;
    expect.soft(await page.evaluate(() => document.documentElement.scrollHeight), size).toBeLessThanOrEqual(height);
    for (const part of parts) await expect.configure({ soft: true, timeout: 2000 })(part, size).toBeInViewport({ ratio: 0.99 });
  }
}

test.describe("without scrolling, upright or on its side", { tag: "@phone" }, () => {
  test("a rack shows its goal, its hint, its tiles and its buttons", async ({ page }) => {
    // A past day has the fullest bar.
    await open(page, "#/monta/2026-12-02");
    await send(page, "vaso");
    await button(page, "Dica").click();
    await page.keyboard.type("avesso");
    await expectToFit(page, [page.getByRole("meter"), page.getByRole("img"), status(page), rack(page), button(page, "Enviar")]);
  });

  test("a turn shows its clock and its tiles, and a reveal its three words", async ({ page }) => {
    await open(page, await storeMatch(page, { opponent: "easy", clock: 60 }));
    await expect(rack(page)).toBeVisible();
    await expectToFit(page, [page.getByRole("timer"), rack(page), button(page, "Enviar")]);
    await send(page, "casa");
    await expectToFit(page, [...[0, 1, 2].map((index) => page.getByRole("img").nth(index)), button(page, "Próxima rodada")]);
  });

  test("the rules and a match's choices show the way into a game", async ({ page }) => {
    const ways = { "#/monta/regras": link(page, "Bora jogar"), "#/duelo/partida": button(page, "Começar"), "#/duelo/regras": link(page, "Bora jogar") };
    for (const [address, way] of Object.entries(ways)) {
      await open(page, address);
      for (const [width, height] of [[320, 568], [640, 360]]) {
        await show(page, { width, height });
        await expect(way, `${address}, ${width}×${height}`).toBeInViewport({ ratio: 0.99 });
      }
    }
  });

  test("Palpite shows its board and its keyboard", async ({ page }) => {
    await open(page, "#/palpite");
    await expectToFit(page, [page.getByRole("group", { name: "Palpite 1" }), page.getByRole("group", { name: "Teclado" })]);
  });
});
