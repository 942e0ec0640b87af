import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findProgram } from "./support/chromium.js";
import { firstClue, goTo, keptOffline, playEveryGame } from "./support/games.js";
import { freePort, startServer } from "./support/programs.js";
import { DIST, Site } from "./support/server.js";
import { appStarted, expect, NETWORK_ERROR, open, test } from "./support/test.js";

/** No rewrite rule and no header: only the types that every nginx knows, which need not include wasm. */
const nginxSettings = (port, root) => `
  daemon off; master_process off; pid nginx.pid; error_log stderr;
  events {}
  http {
    types { text/html html; application/javascript js; application/json json; image/svg+xml svg; image/png png; }
    default_type application/octet-stream;
    access_log off;
    ${["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path temp;`).join(" ")}
    server { listen 127.0.0.1:${port}; root "${root}"; }
  }`;

const HOSTS = {
  nginx(port, root, scratch) {
    writeFileSync(join(scratch, "nginx.conf"), nginxSettings(port, root));
    return ["-p", scratch, "-c", "nginx.conf", "-e", "stderr"];
  },
  python3: (port, root) => ["-m", "http.server", "--bind", "127.0.0.1", "--directory", root, String(port)],
};

test.describe("hosting", { tag: "@phone" }, () => {
  for (const [host, argumentsFor] of Object.entries(HOSTS)) {
    for (const folder of ["", "jogos/peças v2"]) {
      test(`${host} serves the games from "/${folder}", and they outlive it`, async ({ page, expectErrors }, info) => {
        const program = findProgram(host);
        test.skip(!program && !process.env.CI, `${host} is not installed`);
        const [port, scratch, root] = [await freePort(), info.outputPath(), info.outputPath("root")];
        mkdirSync(root);
        cpSync(DIST, join(root, folder), { recursive: true });

        const stop = await startServer(port, program, argumentsFor(port, root, scratch));
        try {
          // People leave the last slash out.
          await page.goto(`http://127.0.0.1:${port}/${folder}`);
          await appStarted(page);
          await playEveryGame(page);
          await keptOffline(page, "pt");
        } finally {
          await stop();
        }
        expectErrors(NETWORK_ERROR);
        await page.reload();
        await appStarted(page);
        await goTo(page, "#/palpite");
        await expect(firstClue(page)).toHaveCount(5);
      });
    }
  }

  test.describe("a host that answers /games with no redirect", () => {
    test.use({ basePath: "/games/" });

    test("serves the games, at the screen and in the language asked for", async ({ page, site }) => {
      site.ignoresFinalSlash = true;
      await page.goto(`${site.url.slice(0, -1)}?lang=en#/palpite`);
      await appStarted(page);
      await expect(page).toHaveURL(`${site.url}?lang=en#/palpite`);
      await playEveryGame(page, "en");
      await keptOffline(page, "en");
    });
  });

  test("a link's preview is in the first 4 kB, as chat apps read only a page's start", () => {
    const page = readFileSync(join(DIST, "index.html"));
    const tags = (bytes) => String(bytes).match(/<meta (property="og:|name="twitter:|name="description)[^>]+>/g);
    expect(tags(page.subarray(0, 4000))).toEqual(tags(page));
    expect(tags(page).join()).toContain('"og:image"');
  });

  test("plain HTTP on a home network plays everything, without offline support", async ({ page, site }) => {
    await page.goto(site.url.replace("127.0.0.1", "home.test"));
    await appStarted(page);
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await playEveryGame(page);
    expect(await page.evaluate(() => window.pecinhasShell.missingBytes())).toBe(-1);
  });

  test("two copies on one origin keep their own offline files", async ({ page, site, expectErrors }, info) => {
    expectErrors(NETWORK_ERROR);
    site.folder = info.outputPath("root");
    for (const copy of ["a", "b"]) {
      cpSync(DIST, join(site.folder, copy), { recursive: true });
      await open(page, `${copy}/`);
      await keptOffline(page, "pt");
    }
    site.online = false;
    await open(page, "a/");
    await playEveryGame(page);
  });

  test("the page can be installed, and its icons and preview have their stated sizes", async ({ page, context }) => {
    await open(page);
    const devtools = await context.newCDPSession(page);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

    const attribute = (selector, name) => page.locator(selector).getAttribute(name);
    const image = (part) => attribute(`meta[property="og:image${part}"]`, "content");
    const { icons } = JSON.parse(readFileSync(join(DIST, "manifest.json"), "utf8"));
    expect(icons.map((icon) => icon.purpose)).toContain("maskable");
    const pictures = [
      ...icons.filter((icon) => icon.type === "image/png"),
      { src: await attribute("link[rel=apple-touch-icon]", "href"), sizes: "180x180" },
      { src: await image(""), sizes: `${await image(":width")}x${await image(":height")}` },
    ];
    for (const { src, sizes } of pictures) {
      const png = readFileSync(join(DIST, src));
      expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, src).toBe(sizes);
    }
  });
});

test.describe("the Content-Security-Policy", { tag: "@phone" }, () => {
  test("allows only the page's own scripts", async ({ page, expectErrors }) => {
    expectErrors(/Content Security Policy/);
    await open(page);
    const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
    expect(policy).toMatch(/script-src 'self' 'wasm-unsafe-eval'( 'sha256-[\w+/=]+')+;/);

    const ran = await page.evaluate(() => {
      document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
      return "ran" in window;
    });
    expect(ran).toBe(false);
  });

  // Every test fails if the games ask another origin for anything. This shows that they would be refused, too.
  test("stops a request to another origin", async ({ page, expectErrors }) => {
    expectErrors(/Content Security Policy/);
    const other = await new Site().start();
    await open(page);
    await page.evaluate((url) => fetch(url, { mode: "no-cors" }).catch(() => {}), other.url);
    other.stop();
    expect(other.served).toEqual([]);
  });
});
