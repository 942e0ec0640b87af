import { layout, openFirstScreen } from "./support/first-screen.js";
import { firstClue, goTo, playPalpite } from "./support/games.js";
import { isRelease } from "./support/server.js";
import { appStarted, expect, open, test } from "./support/test.js";

/** Gzipped bytes of all that a first clue needs, of the page and the app, and of those two with today's Palpite. */
const BUDGET = { firstClue: 62_000, app: 148_000, palpite: 206_000 };
const total = (files) => files.reduce((sum, { bytes }) => sum + bytes, 0);

test.describe("the first screen", () => {
  const SCREENS = [
    ["", "#app"],
    ["?lang=en#/", "#app"],
    ["#/palpite", "#app"],
    ["?lang=en#/palpite", "#app"],
    ["#/palpite/ajuda", "header"],
    ["#/monta/resolver", "header"],
    ["?lang=en#/duelo/partida", "header"],
  ];
  for (const [address, part] of SCREENS) {
    test(`of "${address}" has the app's layout in ${part}`, async ({ page, site }) => {
      const startApp = await openFirstScreen(page, site, address);
      const before = await layout(page, part);
      await startApp();
      expect(before, "if the app has changed, run ./dev first-screens").toEqual(await layout(page, part));
    });
  }

  test("takes letters from both keyboards, and hands them over", async ({ page, site }) => {
    const startApp = await openFirstScreen(page, site, "");
    await page.getByRole("link", { name: "Palpite", exact: true }).click();
    const row = page.getByRole("group", { name: "Palpite 1" });
    await page.getByRole("button", { name: "A", exact: true }).click();
    await page.keyboard.type("Ux1");
    await page.keyboard.press("Control+b");
    await page.getByRole("button", { name: "Apagar" }).click();
    await page.locator("body").dispatchEvent("keydown", { key: "ç" });
    await expect(row).toHaveText("AUC");

    await startApp();
    await page.keyboard.type("e");
    await expect(row).toHaveText("AUCE");
  });

  test("loses no letter that is typed while the app takes over", async ({ page, site }) => {
    const startApp = await openFirstScreen(page, site, "#/palpite");
    await page.keyboard.type("a");
    await page.evaluate(() => {
      const { started } = window.pecinhasShell;
      window.pecinhasShell.started = () => {
        started();
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "u", bubbles: true }));
      };
    });
    await startApp();
    await expect(page.getByRole("button", { name: "Letra 2: U" })).toBeVisible();
    await expect(page.getByRole("group", { name: "Palpite 1" })).toHaveText("AU");
  });

  test("shows no empty board to someone who has played, and has their theme and palette", async ({ page, site }) => {
    await page.addInitScript(() => {
      localStorage.setItem("pecinhas:set:words", "pt");
      localStorage.setItem("pecinhas:set:theme", "dark");
      localStorage.setItem("pecinhas:set:palette", "green");
    });
    await openFirstScreen(page, site, "#/palpite");
    await expect(page.getByRole("main")).toBeEmpty();
    await expect(page.locator("html")).toHaveAttribute("data-palette", "green");
    await expect(page.locator("body")).toHaveCSS("color-scheme", /dark/);
    await expect(page.locator("meta[name=theme-color][media=all]")).toHaveAttribute("content", "#11173a");
  });
});

test.describe("a phone's own ideas", { tag: "@phone" }, () => {
  test("a browser that forces dark mode leaves the light theme alone", async ({ page, context }) => {
    await page.addInitScript(() => localStorage.setItem("pecinhas:set:theme", "light"));
    await page.emulateMedia({ colorScheme: "dark" });
    await open(page, "#/regras");
    const look = () => page.screenshot({ animations: "disabled" });
    const before = await look();
    await (await context.newCDPSession(page)).send("Emulation.setAutoDarkModeOverride", { enabled: true });
    expect(before.equals(await look())).toBe(true);

    await page.addStyleTag({ content: ":root { color-scheme: light }" });
    expect(before.equals(await look()), "a page that doesn't refuse is repainted").toBe(false);
  });

  const FORMS = ["ajustes", "palpite/livre", "palpite/amigo", "palpite/ajuda", "monta/resolver", "duelo", "duelo/partida"];
  test("no field is under 16 px, which would make iOS zoom in and stay so", async ({ page }) => {
    await open(page);
    for (const route of FORMS) {
      await goTo(page, `#/${route}`);
      await expect(page.getByRole("main").locator("button, input").first()).toBeAttached();
      const fields = page.locator("textarea, select, input:not([type=radio], [type=checkbox], [type=file], [type=range])");
      const small = await fields.evaluateAll((all) =>
        all.filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16).map((field) => field.outerHTML),
      );
      expect.soft(small, route).toEqual([]);
    }
  });
});

test.describe("the first download", { tag: "@phone" }, () => {
  test("is within its budget when the app takes a letter of today's Palpite", async ({ page, site }) => {
    test.skip(!isRelease(), "only the release build has a budget");
    site.delay(/^words\/|first_guess|sw\.js/);
    await open(page, "#/palpite");
    await page.keyboard.type("a");
    await expect(page.getByRole("button", { name: "Letra 1: A" })).toBeVisible();
    expect(site.served.map(({ path }) => path)).toContainEqual(expect.stringContaining("app_bg.wasm"));
    expect(total(site.served.filter(({ path }) => !path.includes("part_")))).toBeLessThanOrEqual(BUDGET.app);
    expect(total(site.served)).toBeLessThanOrEqual(BUDGET.palpite);
  });

  test("is within its budget when the first guess has its clue", async ({ page, site }) => {
    test.skip(!isRelease(), "only the release build has a budget");
    site.delay(/app_bg|app\.js|part_/);
    await page.goto("./#/palpite", { waitUntil: "domcontentloaded" });
    await page.keyboard.type("aulas\n");
    await expect(firstClue(page)).toHaveCount(5);
    expect(total(site.served)).toBeLessThanOrEqual(BUDGET.firstClue);
  });

  for (const route of ["palpite", "palpite/amigo", "monta/livre", "monta/resolver", "duelo/partida", "ajustes"]) {
    test(`brings the part that #/${route} needs beside the wasm`, async ({ page, site }) => {
      test.skip(!isRelease(), "only the release build is split");
      const startApp = await openFirstScreen(page, site, `#/${route}`);
      await expect.poll(() => site.served.some(({ path }) => path.includes("part_"))).toBe(true);
      site.delay(/part_|sw\.js/);
      await startApp();
      await expect(page.getByRole("main").locator("button, input, select").first()).toBeAttached();
    });
  }

  test("is no chain: the wasm and the words don't wait for the script, and come only once", async ({ page, site }) => {
    site.delay(/sw\.js/);
    const release = site.delay(/app\.js/);
    await page.goto("./#/palpite?palavras=en", { waitUntil: "domcontentloaded" });
    const words = () => site.served.flatMap(({ path }) => path.match(/^words\/([\w-]+)/)?.[1] ?? []).sort();
    await expect.poll(words).toEqual(["en-5", "en-palpite"]);

    release();
    await appStarted(page);
    await page.keyboard.type("jumps\n");
    await expect(firstClue(page)).toHaveCount(5);
    expect(words()).toEqual(["en-5", "en-palpite"]);
  });
});

test.describe("never a blank page", { tag: "@phone" }, () => {
  test("a host that lacks the wasm counts as a failed download", async ({ page, site, expectErrors }) => {
    expectErrors(/404|WebAssembly/);
    site.intercept(/app_bg/, () => ({ status: 404, headers: {}, body: Buffer.from("Not found") }));
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText("The games could not be downloaded");
  });

  for (const feature of ["WebAssembly", "DecompressionStream", "HTMLDialogElement"]) {
    test(`a browser without ${feature} is told what to use, and downloads no code`, async ({ page, site }) => {
      await page.addInitScript((name) => delete window[name], feature);
      await page.goto("./");
      await expect(page.getByRole("alert")).toContainText("Safari 16.4");
      expect(site.served.filter(({ path }) => path.startsWith("code/"))).toEqual([]);
    });
  }

  test("a browser without :has() is told what to use", async ({ page }) => {
    await page.addInitScript(() => {
      const { supports } = CSS;
      CSS.supports = (...question) => !question[0].includes(":has") && supports(...question);
    });
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText("Firefox 121");
  });

  test("blocked storage doesn't stop the app", async ({ page }) => {
    await page.addInitScript(() => {
      const get = () => {
        throw new DOMException("Blocked", "SecurityError");
      };
      Object.defineProperty(window, "localStorage", { get });
    });
    await open(page, "#/palpite");
    await playPalpite(page);
  });

  test("a panic is explained, and a reload brings the game back", async ({ page, expectErrors }) => {
    expectErrors(/unreachable|panicked/);
    await open(page, "#/palpite");
    await playPalpite(page);
    // Yew panics when it can't make an element.
    await page.evaluate(() => {
      for (const [owner, name] of [[Node, "cloneNode"], [Document, "createElementNS"]]) {
        owner.prototype[name] = () => {
          throw new Error("No memory");
        };
      }
    });
    await page.getByRole("link", { name: "Ajustes" }).click();
    await expect(page.getByRole("alert")).toContainText("Algo deu errado no jogo");

    await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Recarregar" }).click()]);
    await page.goBack();
    await expect(firstClue(page)).toHaveCount(5);
  });

  test.describe("without JavaScript", () => {
    test.use({ javaScriptEnabled: false });

    test("the page asks for it", async ({ page }) => {
      await page.goto("./");
      await expect(page.getByRole("main")).toMatchAriaSnapshot("- paragraph: /precisam de JavaScript/");
    });
  });
});
