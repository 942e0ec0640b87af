// Draws the bitmap icons and the link preview from icons/icon.svg. Run `node assets/render.js` after changing either.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.js";

const [COBALT, SAFFRON, WARM_WHITE, INDIGO] = ["#1e46a8", "#f2a922", "#faf6ec", "#11173a"];
const logo = readFileSync(new URL("icons/icon.svg", import.meta.url), "utf8");

/** @param {number} percent of the side that the logo takes, leaving the rest for the system to crop */
const onCobalt = (percent) => `<body style="background:${COBALT}"><div style="width:${percent}%">${logo}</div>`;

const tiles = [..."ECINHAS"].map((letter, index) => `<b class="${["", "saffron", "cobalt"][index % 3]}">${letter}</b>`);
const preview = `
  <style>
    body { background: ${WARM_WHITE}; color: ${INDIGO}; font: 500 46px Roboto, sans-serif; text-align: center }
    body { align-content: center; gap: 56px; box-sizing: border-box; border-block: 24px solid ${COBALT} }
    div { display: grid; grid: 124px / repeat(8, 124px); gap: 12px }
    b { display: grid; place-items: center; border-radius: 23px; background: #fff; color: ${COBALT}; font-size: 80px }
    b:not(.cobalt, .saffron) { box-shadow: inset 0 0 0 4px }
    .cobalt { background: ${COBALT}; color: #fff }
    .saffron { background: ${SAFFRON}; color: ${INDIGO} }
  </style>
  <div>${logo}${tiles.join("")}</div>
  <span>Palpite · Monta Palavras · Duelo · Mosaico</span>`;

const pictures = [
  { name: "icons/192.png", width: 192, height: 192, html: logo },
  { name: "icons/512.png", width: 512, height: 512, html: logo },
  { name: "icons/maskable.png", width: 512, height: 512, html: onCobalt(62) },
  { name: "icons/apple-touch.png", width: 180, height: 180, html: onCobalt(88) },
  { name: "preview.png", width: 1200, height: 630, html: preview },
];

const browser = await chromium.launch(launchOptions);
for (const { name, width, height, html } of pictures) {
  const page = await browser.newPage({ viewport: { width, height } });
  const frame = "body { margin: 0; height: 100vh; display: grid; place-items: center } svg { display: block }";
  await page.setContent(`<!doctype html><style>${frame}</style>${html}`);
  await page.screenshot({ path: fileURLToPath(new URL(name, import.meta.url)), omitBackground: true });
}
await browser.close();
