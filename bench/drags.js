// How long each step of a drag takes to be drawn on the slow phone, on every screen with tiles to drag.
// Event Timing measures the pick-up and the drop, from 16 ms up. It leaves moves out, so each of those is timed from
// the finger's event to the end of the main thread's work on its frame.

import assert from "node:assert/strict";
import { benchmark, quantile } from "./support/phone.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("@playwright/test").Locator} Locator */
/** @typedef {{ x: number, y: number }} Point */
/** @typedef {(page: Page, from: Point) => Promise<Point>} Target */

const FLOOR = 16;
const DRAGS = 20;
const MOVES = 12;
const PAUSE = 40;

/** A board game after twelve turns, in the format of `docs/saves.md`. */
const GAME = "mosaico:pt:1";
const BAG = "EPPSLOALICTFUUORNETSAG?AEOE?LQFENMOIUZAMORSUIEIHTBMTOOJUEOVCVRADGIMDBURATLCEIRAEMIAOAISDSCNBMPOPDALSSAA?AHREXDUCIESNACIJ";
const TURNS = "8C:POLPAS D6:TI 9H:ENTORSE M5:LUAU O3:ALdEOEs G5:CEN 4E:ZOAM 7J:ROS 10H:MEU K6:F.T E9:IMITOU 11C:BO";
const RECORD = `1|mosaico ${BAG}|easy 1  |${TURNS}/|1798884531||a`;

/** @param {Locator} locator */
async function centre(locator) {
  const box = await locator.boundingBox();
  assert(box);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** @type {Target} */
const theWord = async (_, from) => ({ x: 60, y: from.y - 90 });
/** @type {Target} */
const freeSquare = (page) => centre(page.getByRole("gridcell", { name: /vazia/ }).nth(40));

/** @type {[name: string, route: string, target: Target, startButton?: string][]} */
const SCREENS = [
  ["Today's rack", "monta", theWord],
  ["A match", "duelo/partida", theWord, "Começar"],
  ["The board game", `mosaico/jogo/${GAME}`, freeSquare],
];

/**
 * Runs in the page.
 * @param {number} durationThreshold
 */
function watchPointers(durationThreshold) {
  /** @type {Record<string, number[]>} */
  const times = { pointerdown: [], pointermove: [], pointerup: [] };
  const options = { type: "event", durationThreshold };
  new PerformanceObserver((list) => list.getEntries().forEach(({ name, duration }) => times[name]?.push(duration))).observe(options);
  addEventListener("pointermove", ({ timeStamp }) =>
    requestAnimationFrame(() => setTimeout(() => times.pointermove.push(performance.now() - timeStamp))),
  );
  return times;
}

/**
 * Drags tiles up from the rack, and takes each back with a key.
 * @param {Page} page
 * @param {Target} target
 */
async function timeDrags(page, target) {
  const screen = await page.context().newCDPSession(page);
  /** @type {(type: "touchStart" | "touchMove" | "touchEnd", ...points: Point[]) => Promise<void>} */
  const touch = async (type, ...touchPoints) => {
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await page.waitForTimeout(PAUSE);
  };
  const tiles = page.getByRole("group", { name: "Suas peças" }).getByRole("button", { name: /^[A-Z],/ });
  const stored = () => page.evaluate(() => JSON.stringify({ ...localStorage }));
  const times = await page.evaluateHandle(watchPointers, FLOOR);
  for (let drag = 0; drag < DRAGS; drag++) {
    const [from, before] = [await centre(tiles.nth(drag % 4)), await stored()];
    const to = await target(page, from);
    await touch("touchStart", from);
    for (let move = 1; move <= MOVES; move++) {
      await touch("touchMove", { x: from.x + ((to.x - from.x) * move) / MOVES, y: from.y + ((to.y - from.y) * move) / MOVES });
    }
    await touch("touchEnd");
    await page.waitForTimeout(400);
    assert.notEqual(await stored(), before, "a dropped tile is saved");
    await page.keyboard.press("Escape");
    await page.waitForTimeout(400);
  }
  const { pointerdown, pointermove, pointerup } = await times.jsonValue();
  const everyDrag = (/** @type {number[]} */ reported) => Array.from({ length: DRAGS }, (_, drag) => reported[drag] ?? FLOOR);
  return { "pick-up": everyDrag(pointerdown), move: pointermove, drop: everyDrag(pointerup) };
}

await benchmark(async (onPhone) => {
  /** @type {Record<string, object>} */
  const table = {};
  for (const [name, route, target, startButton] of SCREENS) {
    const times = await onPhone(async (page) => {
      await page.addInitScript(([key, value]) => localStorage.setItem(key, value), [`pecinhas:g:${GAME}`, RECORD]);
      await page.goto(`./#/${route}`);
      if (startButton) await page.getByRole("button", { name: startButton }).press("Enter");
      await page.getByRole("group", { name: "Suas peças" }).waitFor();
      // The offline copy is made.
      await page.waitForTimeout(4000);
      return timeDrags(page, target);
    });
    table[name] = Object.fromEntries(Object.entries(times).map(([step, values]) => [step, Math.round(quantile(values, 0.9))]));
  }
  console.log("Milliseconds within which nine in ten are drawn:");
  console.table(table);
});
