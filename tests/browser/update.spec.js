// Two real builds: dist/, and the one that scripts/build-next.sh makes.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { firstClue, goTo, keptOffline, playEveryGame, playPalpite } from "./support/games.js";
import { DIST, replyFor } from "./support/server.js";
import { appStarted, expect, NETWORK_ERROR, open, test } from "./support/test.js";

const NEXT = fileURLToPath(new URL("../../target/next-site", import.meta.url));
const buildOf = (folder) => readdirSync(join(folder, "code"))[0];

/** The builds whose code this tab has loaded. More than one would be a mix. */
function buildsInUse(page) {
  return page.evaluate(() => {
    const urls = performance.getEntriesByType("resource").map((entry) => entry.name);
    return [...new Set(urls.flatMap((url) => url.match(/\/code\/(\w+)\//)?.[1] ?? []))];
  });
}

/** Looks for a new version, as browsers do after a page loads, and returns what became of it. */
function lookForUpdate(page) {
  return page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker?.state ?? "none";
  });
}

async function reload(page) {
  await page.reload();
  await appStarted(page);
}

const offer = (page) => page.getByRole("button", { name: "Atualizar" });

async function acceptUpdate(page) {
  await goTo(page, "#/");
  await Promise.all([page.waitForEvent("load"), offer(page).click()]);
  await appStarted(page);
}

test.describe("a new version", { tag: "@phone" }, () => {
  test.beforeEach(async ({ page, site, expectErrors }) => {
    expectErrors(NETWORK_ERROR);
    // As on GitHub Pages, the HTTP cache holds the old page when the new one is published.
    site.cacheControl = "max-age=600";
    await open(page, "#/palpite");
    await keptOffline(page, "pt");
  });

  test("is not offered when there is none", async ({ page }) => {
    await goTo(page, "#/");
    expect(await lookForUpdate(page)).toBe("none");
    await expect(offer(page)).toHaveCount(0);
  });

  test("waits to be accepted, keeps the game, and works offline at once", async ({ page, site }) => {
    await playPalpite(page);
    await page.keyboard.type("rem");
    site.folder = NEXT;
    site.served = [];
    expect(await lookForUpdate(page)).toBe("installed");
    expect(site.served.filter(({ path }) => path.startsWith("words/")), "unchanged words").toEqual([]);
    await expect(page.getByText("Tem versão nova")).toBeAttached();
    await expect(offer(page), "no offer in mid-game").toBeHidden();
    await expect(page.getByRole("group", { name: "Palpite 2" })).toHaveText("REM");

    await reload(page);
    expect(await buildsInUse(page)).toEqual([buildOf(DIST)]);

    site.online = false;
    await acceptUpdate(page);
    await goTo(page, "#/palpite");
    await expect(firstClue(page)).toHaveText([..."AULAS"]);
    await playEveryGame(page);
    expect(await buildsInUse(page)).toEqual([buildOf(NEXT)]);
    await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([expect.stringContaining(buildOf(NEXT))]);
  });

  test("leaves another tab playing with the old files", async ({ page, context, site }) => {
    const other = await context.newPage();
    await open(other, "#/palpite");
    site.folder = NEXT;
    await lookForUpdate(page);
    await acceptUpdate(page);
    expect(await buildsInUse(page)).toEqual([buildOf(NEXT)]);

    site.online = false;
    await playEveryGame(other);
    expect(await buildsInUse(other)).toEqual([buildOf(DIST)]);
  });

  const GONE = { "a word list": "#/monta?palavras=en", "a worker": "#/palpite/ajuda?linhas=termo00211" };
  for (const [file, address] of Object.entries(GONE)) {
    test(`is offered in place of ${file} that the host has removed`, async ({ page, site }) => {
      site.folder = NEXT;
      // Both builds have the same words, so this stands for a list that has changed.
      const restore = site.intercept(/en-familiar\./, (reply) => ({ ...reply, status: 404 }));
      await goTo(page, address);
      const alert = page.getByRole("alert").filter({ hasText: "esta tela precisa dela" });
      await expect(alert).toBeVisible();
      restore();
      await Promise.all([page.waitForEvent("load"), offer(alert).click()]);
      await appStarted(page);
      expect(await buildsInUse(page)).toEqual([buildOf(NEXT)]);
    });
  }

  const PORTAL = { status: 200, headers: { "Content-Type": "text/html" }, body: Buffer.from("<html>Wi-Fi</html>") };
  const MISHAPS = {
    "the connection drops": (site) => site.fail(/app_bg\.wasm/),
    "a file is not uploaded yet": (site) => site.intercept(/finder_worker_bg/, () => ({ ...PORTAL, status: 404 })),
    "a Wi-Fi portal answers for a file": (site) => site.intercept(/app\.js/, () => PORTAL),
    "the page is still the old one": (site) => site.intercept(/index\.html/, () => replyFor(join(DIST, "index.html"))),
  };
  for (const [mishap, arrange] of Object.entries(MISHAPS)) {
    test(`leaves the old one working when ${mishap}, and arrives later`, async ({ page, site }) => {
      site.folder = NEXT;
      const mend = arrange(site);
      expect(await lookForUpdate(page)).toBe("redundant");

      site.online = false;
      await reload(page);
      await playEveryGame(page);
      expect(await buildsInUse(page)).toEqual([buildOf(DIST)]);

      mend();
      site.online = true;
      await expect.poll(() => lookForUpdate(page)).toBe("installed");
      await acceptUpdate(page);
      expect(await buildsInUse(page)).toEqual([buildOf(NEXT)]);
    });
  }
});

test("an old page from a cache, whose code is gone, says that there is a new version", { tag: "@phone" }, async ({
  page,
  site,
  expectErrors,
}) => {
  expectErrors(NETWORK_ERROR);
  site.folder = NEXT;
  const expire = site.intercept(/index\.html/, () => replyFor(join(DIST, "index.html")));
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("Saiu uma versão nova");
  expire();
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Recarregar" }).click()]);
  await appStarted(page);
  expect(await buildsInUse(page)).toEqual([buildOf(NEXT)]);
});
