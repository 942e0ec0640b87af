// The page's line to the service worker.

/** @type {Promise<ServiceWorkerRegistration> | undefined} */
let registering;

/**
 * @template {keyof Answers} Kind
 * @param {ServiceWorker | null} worker
 * @param {Question & { kind: Kind }} question
 * @returns {Promise<Answers[Kind]>}
 */
export function ask(worker, question) {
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
export function reaches(worker, state) {
  return new Promise((resolve, reject) => {
    worker.addEventListener("statechange", () => {
      if (worker.state === state) resolve();
      if (worker.state === "redundant") reject(new Error("The service worker was not installed"));
    });
  });
}

/** Offline play is a bonus: what fails now is tried again when the network returns, or on the next visit. */
export function tryAgainLater() {}

async function register() {
  // Plain HTTP and some private windows have no service workers.
  if (!BUILD.offline || !navigator.serviceWorker) throw new Error("Offline play is unavailable");
  const registration = await navigator.serviceWorker.register("sw.js");
  const first = registration.installing ?? registration.waiting;
  if (!registration.active && first) await reaches(first, "activated");
  return registration;
}

/** The registration, once it has an active worker. */
export function registered() {
  registering ??= register().catch((error) => {
    registering = undefined;
    throw error;
  });
  return registering;
}
