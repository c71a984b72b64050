// Keeps a whole release for offline play. A new release takes over only once all of it has
// arrived; pages that are open go on with their own files, and are never reloaded.
"use strict";

// The build fills this in: { name, files: { address: hash } }.
const RELEASE = null;

const SCOPE = self.registration.scope;
// Other sites, and other copies of this one, may share the origin.
const PREFIX = `farkle ${new URL(SCOPE).pathname} `;
const CACHE = PREFIX + RELEASE.name;

const absolute = (address) => new URL(address, SCOPE).href;
const withoutHash = (url) => url.replace(/-[0-9a-f]{12}\/|\?[0-9a-f]{12}$/g, "/");
const isPage = (url) => [SCOPE, absolute("index.html")].includes(url.split(/[?#]/)[0]);
// Other sites may lie under our folder. An open page of an earlier release has other hashes.
const isOurs = (path) => Object.hasOwn(RELEASE.files, path) || /^((static|runtime)-[0-9a-f]{12}\/|pyscript\.toml\?[0-9a-f]{12}$)/.test(path);
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

// A copy of the response if its content has that hash. Being a copy, it forgets any redirect.
async function verified(response, hash) {
  if (!response?.ok) return undefined;
  const body = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  if (`sha256-${btoa(String.fromCharCode(...digest))}` !== hash) return undefined;
  const headers = [...response.headers].filter(([name]) => /^(content-type|farkle-)/.test(name));
  return new Response(body, { headers });
}

// How to read each file of the releases kept, by its address less the hash.
async function keptFiles() {
  const files = new Map();
  for (const cacheName of await ownCaches()) {
    for (const { url } of await (await caches.open(cacheName)).keys()) {
      files.set(withoutHash(url), () => caches.match(url, { cacheName }));
    }
  }
  return files;
}

async function obtain(url, hash, kept) {
  const response =
    (await verified(await kept.get(withoutHash(url))?.(), hash)) ??
    (await verified(await fetch(url, { cache: "force-cache" }), hash)) ??
    (await verified(await fetch(url, { cache: "reload" }), hash)) ??
    // Some hosts serve a folder's page only under its own name.
    (url === SCOPE && (await verified(await fetch("index.html", { cache: "reload" }), hash)));
  if (!response) throw new Error(`${url} is missing or belongs to another release`);
  return [url, response];
}

async function store() {
  const kept = await keptFiles();
  const files = await Promise.all(
    Object.entries(RELEASE.files).map(([address, hash]) => obtain(absolute(address), hash, kept)),
  );
  const cache = await caches.open(CACHE);
  // The page goes in last, so that a cache which has the page has everything.
  files.sort(([a], [b]) => (a === SCOPE) - (b === SCOPE));
  for (const [url, response] of files) await cache.put(url, response);
}

async function page(request) {
  const kept = await caches.match(SCOPE, { cacheName: CACHE });
  // A server on this computer answers at once or not at all, so changes can show at once.
  if (kept?.headers.has("Farkle-Serve")) return fetch(request).catch(() => kept);
  return kept ?? fetch(request);
}

async function file(request) {
  // The browser keeps machine code beside the copy that it first compiled, which starts quicker.
  if (request.url.endsWith(".wasm")) {
    const first = await fetch(request, { cache: "only-if-cached", mode: "same-origin" }).catch(() => {});
    if (first?.ok) return first;
  }
  // A page asks again for a module that failed under a new address.
  const url = request.url.replace(/\?try=\d+$/, "");
  for (const cacheName of new Set([CACHE, ...(await ownCaches())])) {
    const kept = await caches.match(url, { cacheName });
    if (kept) return kept;
  }
  return fetch(request);
}

// When a page of this release is the only one open, no other release is needed.
async function tidy(config) {
  if (!(config in RELEASE.files)) return;
  // Another site on the origin may have emptied the caches.
  if (!(await caches.match(SCOPE, { cacheName: CACHE }))) await store();
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  const names = await ownCaches();
  const { installing, waiting } = self.registration;
  if (installing || waiting || windows.filter(({ url }) => isPage(url)).length > 1) return;
  await Promise.all(names.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
}

self.addEventListener("install", (event) => event.waitUntil(store().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(tidy(event.data.started)));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE)) return;
  if (isPage(request.url)) event.respondWith(page(request));
  else if (isOurs(request.url.slice(SCOPE.length))) event.respondWith(file(request));
});
