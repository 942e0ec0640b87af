// The page's side of offline play and updates. The service worker does the fetching and the keeping.

const HOUR = 60 * 60 * 1000;
/** Downloads at once: enough to hide round trips, few enough for progress to move steadily. */
const LANES = 3;

/** @type {Promise<ServiceWorkerRegistration> | undefined} */
let registering;
/** @type {Language | undefined} */
let wordsLanguage;
/** Addresses that this page has fetched, perhaps before a service worker was there to see. */
const used = new Set();
let updateIsReady = false;
let announceUpdate = () => {};

/**
 * @template {keyof Answers} Kind
 * @param {ServiceWorker | null} worker
 * @param {Question & { kind: Kind }} question
 * @returns {Promise<Answers[Kind]>}
 */
function ask(worker, question) {
  return new Promise((resolve, reject) => {
    if (!worker) throw new Error("No service worker");
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => ("error" in data ? reject(new Error(data.error)) : resolve(data.answer));
    worker.postMessage(question, [port2]);
  });
}

/**
 * Resolves once `worker` reaches `state`, and rejects if it fails to install.
 * @param {ServiceWorker} worker
 * @param {ServiceWorkerState} state
 * @returns {Promise<void>}
 */
function reaches(worker, state) {
  return new Promise((resolve, reject) => {
    worker.addEventListener("statechange", () => {
      if (worker.state === state) resolve();
      if (worker.state === "redundant") reject(new Error("The service worker was not installed"));
    });
  });
}

/** Offline play is a bonus: what fails now is tried again when the network returns, or on the next visit. */
function tryAgainLater() {}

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
function watchForUpdates(registration) {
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

async function register() {
  // Plain HTTP and some private windows have no service workers.
  if (!BUILD.offline || !navigator.serviceWorker) throw new Error("Offline play is unavailable");
  const registration = await navigator.serviceWorker.register("sw.js");
  const first = registration.installing ?? registration.waiting;
  if (!registration.active && first) await reaches(first, "activated");
  watchForUpdates(registration);
  return registration;
}

/** The registration, once it has an active worker. */
function registered() {
  registering ??= register().catch((error) => {
    registering = undefined;
    throw error;
  });
  return registering;
}

function keep() {
  registered()
    .then(({ active }) => ask(active, { kind: "keep", build: BUILD.id, language: wordsLanguage, used: [...used] }))
    .catch(tryAgainLater);
}

/** @param {PerformanceObserverEntryList} entries */
function noteUsed(entries) {
  const unseen = /** @type {PerformanceResourceTiming[]} */ (entries.getEntries()).filter(
    (entry) => !entry.workerStart && !used.has(entry.name),
  );
  for (const entry of unseen) used.add(entry.name);
  if (unseen.length > 0) keep();
}

/** @type {Shell["keepOffline"]} */
export function keepOffline(language) {
  if (!wordsLanguage) {
    new PerformanceObserver(noteUsed).observe({ type: "resource", buffered: true });
    addEventListener("online", keep);
  }
  wordsLanguage = language;
  keep();
}

/** @param {{ size: number }[]} files */
function totalSize(files) {
  return files.reduce((sum, file) => sum + file.size, 0);
}

/** @type {Shell["missingBytes"]} */
export async function missingBytes() {
  try {
    return totalSize(await ask((await registered()).active, { kind: "missing" }));
  } catch {
    return -1;
  }
}

/** @type {Shell["downloadAll"]} */
export async function downloadAll(onProgress) {
  const registration = await registered();
  const queue = await ask(registration.active, { kind: "missing" });
  const total = totalSize(queue);
  let done = 0;
  const lane = async () => {
    for (let file; (file = queue.shift()); ) {
      await ask(registration.active, { kind: "download", path: file.path });
      done += file.size;
      onProgress(Math.floor((100 * done) / total));
    }
  };
  // Every lane ends before a failure is reported, so that no progress follows it.
  for (const outcome of await Promise.allSettled(Array.from({ length: LANES }, lane))) {
    if (outcome.status === "rejected") throw outcome.reason;
  }
}

/** @type {Shell["onUpdate"]} */
export function onUpdate(callback) {
  announceUpdate = callback;
  if (updateIsReady) callback();
}

/** @type {Shell["applyUpdate"]} */
export async function applyUpdate() {
  try {
    const { waiting } = await registered();
    if (waiting) await Promise.all([reaches(waiting, "activated"), ask(waiting, { kind: "take-over" })]);
  } finally {
    location.reload();
  }
}
