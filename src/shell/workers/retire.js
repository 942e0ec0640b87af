// Stands in for the service worker under `trunk serve`, where a cache would hide every edit.
// It removes the worker that a release build may have left at the same address.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.registration.unregister()));
