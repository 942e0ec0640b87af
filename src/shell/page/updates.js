// Learns that the host has a newer version, and moves this tab to it when asked.

import { ask, reaches, tryAgainLater } from "./registration.js";

const HOUR = 60 * 60 * 1000;
/** A failure is reported only after the look for a new version, so that must be short. */
const LOOK_MILLIS = 3000;

let updateIsReady = false;
let hostHasMovedOn = false;
let isWatching = false;
let announceUpdate = () => {};

/** After a failed download, asks whether the file is gone rather than out of reach. */
export async function lookForNewVersion() {
  try {
    const response = await fetch("version.json", { cache: "no-store", signal: AbortSignal.timeout(LOOK_MILLIS) });
    hostHasMovedOn = (await response.json()).build !== BUILD.id;
  } catch {
    hostHasMovedOn = false;
  }
  if (hostHasMovedOn) announceUpdate();
}

/** @param {ServiceWorkerRegistration} registration */
async function checkForUpdate({ active, waiting }) {
  // Another tab may have let a new version take over already.
  const newest = active && (waiting ?? navigator.serviceWorker.controller);
  if (!newest) return;
  if ((await ask(newest, { kind: "build" })) !== BUILD.id) {
    updateIsReady = true;
    announceUpdate();
  } else if (waiting) {
    // A forced reload has put this page ahead of its service worker.
    await ask(waiting, { kind: "take-over" });
  }
}

/** @param {ServiceWorkerRegistration} registration */
export function watchForUpdates(registration) {
  if (isWatching) return;
  isWatching = true;
  const check = () => checkForUpdate(registration).catch(tryAgainLater);
  const checkOnceInstalled = () => {
    if (registration.installing) reaches(registration.installing, "installed").then(check, tryAgainLater);
  };
  registration.addEventListener("updatefound", checkOnceInstalled);
  navigator.serviceWorker.addEventListener("controllerchange", check);
  checkOnceInstalled();
  check();

  // Browsers look for a new version when a page loads, but an installed app stays open for days.
  let lookedAt = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || Date.now() - lookedAt < HOUR) return;
    lookedAt = Date.now();
    registration.update().catch(tryAgainLater);
  });
}

/** @type {Shell["onUpdate"]} */
export function onUpdate(callback) {
  announceUpdate = callback;
  if (updateIsReady || hostHasMovedOn) callback();
}

/** @type {Shell["isOutdated"]} */
export function isOutdated() {
  return hostHasMovedOn;
}

/** @type {Shell["applyUpdate"]} */
export async function applyUpdate() {
  try {
    const registration = await navigator.serviceWorker?.getRegistration();
    if (!registration) return;
    if (!updateIsReady) await registration.update();
    if (registration.installing) await reaches(registration.installing, "installed");
    const { waiting } = registration;
    if (waiting) await Promise.all([reaches(waiting, "activated"), ask(waiting, { kind: "take-over" })]);
  } finally {
    location.reload();
  }
}
