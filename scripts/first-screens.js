// Copies what the app in dist/ draws for a new player into src/shell/page/first-screens.html.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.js";
import { Site } from "../tests/browser/support/server.js";

/** @type {{ paths: string[], firstScreen?: "whole" | "header" }[]} */
const screens = readdirSync("src/web", { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith("manifest.json"))
  .sort()
  .flatMap((path) => JSON.parse(readFileSync(`src/web/${path}`, "utf8")).screens ?? []);

/**
 * Runs in the page.
 * @param {boolean} isWhole
 */
function copyScreen(isWhole) {
  const all = (/** @type {string} */ selector) => document.querySelectorAll(`#app ${selector}`);
  // The caption names the day.
  for (const element of all(isWhole ? ".caption" : "main")) element.replaceChildren();
  // Only links and the keyboard work without the app.
  for (const element of all(":is(select, fieldset)")) element.setAttribute("inert", "");
  for (const element of all("input:checked")) element.setAttribute("checked", "");
  // Attributes go in one order, which compresses better and keeps differences small.
  for (const element of all("*")) {
    const attributes = [...element.attributes].sort((a, b) => a.name.localeCompare(b.name));
    for (const attribute of attributes) element.setAttributeNode(element.removeAttributeNode(attribute));
  }
  return document.getElementById("app")?.innerHTML ?? "";
}

const site = await new Site().start();
const browser = await chromium.launch(launchOptions);
let html = "<!-- Generated from the app by `./dev first-screens`. -->\n";
for (const language of ["pt", "en"]) {
  for (const { paths, firstScreen } of screens.filter((screen) => screen.firstScreen)) {
    const [screen] = paths;
    const page = await browser.newPage();
    await page.goto(`${site.url}?lang=${language}#/${screen}`);
    await page.waitForSelector("#app:not([aria-busy]) > main");
    await page.waitForLoadState("networkidle");
    const markup = await page.evaluate(copyScreen, firstScreen === "whole");
    const lines = markup.replaceAll(/>(?=<(a|button|div|main|nav|p|section)\b)/g, ">\n");
    html += `<template lang="${language}" data-screen="${screen}">\n${lines}\n</template>\n`;
    await page.close();
  }
}
writeFileSync(new URL("../src/shell/page/first-screens.html", import.meta.url), html);
await browser.close();
site.stop();
