// Starts PyScript, shows how far the download has come, and says why if it fails.
// A classic script, because a module would not run from file:// to explain itself.
(() => {
  "use strict";

  const STALL_MS = 20000;
  const CRASHED = "farkle:crashed";
  const GZIP_MARK = 0x1f;
  const html = document.documentElement;
  const [loading, bar, text, retry] = ["", "-bar", "-text", "-retry"].map((part) =>
    document.getElementById(`loading${part}`),
  );
  const downloads = JSON.parse(document.getElementById("downloads").textContent || "[]");
  const total = downloads.reduce((sum, { size }) => sum + size, 0);
  const networkFetch = window.fetch;
  const earlyResponses = new Map();
  const spareCopies = [];
  let received = 0;
  let stallTimer;
  let isReloading = false;
  let lastSaid;
  // Where page.js could not run, there is only English.
  const { translated = (english) => english, loaded, code } = window.farkleLanguage || {};
  let awaitsLanguage = code !== "en";

  const absolute = (url) => new URL(url, location.href).href;
  const lessGz = (url) => url.replace(/\.gz$/, "");
  const fileName = (url) => url.split("?")[0].split("/").pop();
  const settled = () => "ready" in html.dataset || "failed" in loading.dataset;

  function say(wording, values = {}) {
    lastSaid = [wording, values];
    retry.textContent = translated("{{boot.retry}}");
    const words = translated(wording).replace(/\{(\w+)\}/g, (_, name) => values[name]);
    if (text.textContent !== words) text.textContent = words;
  }

  // Progress waits for the visitor's language. Trouble cannot, since that may never arrive.
  function sayProgress(wording, values) {
    if (awaitsLanguage) lastSaid = [wording, values];
    else say(wording, values);
  }

  // Only the first failure is shown: the rest follow from it.
  function fail(wording, values) {
    if (settled()) return;
    loading.dataset.failed = "";
    text.setAttribute("role", "alert");
    say(wording, values);
    retry.hidden = false;
  }

  // WebKit now and then stops inside Pyodide as it starts, and a second start gets past that.
  function isFirstCrash() {
    try {
      if (isReloading) return true;
      if (sessionStorage.getItem(CRASHED)) return false;
      sessionStorage.setItem(CRASHED, "yes");
      return (isReloading = true);
    } catch {
      return false; // With no way to count, it might reload for ever.
    }
  }

  function failToStart(error) {
    // A traceback ends with its cause.
    const reason = String(error?.message ?? error).trim().split("\n").pop();
    if (/out of bounds memory/i.test(reason) && !settled() && isFirstCrash()) location.reload();
    else fail("{{boot.start_error}}", { reason });
  }

  function advance(bytes) {
    if (settled()) return;
    received += bytes;
    bar.value = received / total;
    if (received >= total) sayProgress("{{boot.starting}}");
    else sayProgress("{{boot.loading}}", { percent: Math.floor(bar.value * 100) });
    retry.hidden = true;
    delete loading.dataset.stalled;
    clearTimeout(stallTimer);
    stallTimer = setTimeout(() => {
      if (settled()) return;
      say("{{boot.stalled}}");
      loading.dataset.stalled = "";
      retry.hidden = false;
    }, STALL_MS);
  }

  function failToArrive(url, response) {
    const values = { file: fileName(url), status: response?.status };
    fail(response?.ok === false ? "{{boot.http_error}}" : "{{boot.network_error}}", values);
  }

  // A failed module or integrity check does not tell its HTTP status, so ask again.
  async function explainFailure(url) {
    failToArrive(url, await networkFetch(url, { method: "HEAD" }).catch(() => undefined));
  }

  function addLink({ url, size }, rel) {
    const link = Object.assign(document.createElement("link"), { rel, href: url });
    document.head.append(link);
    if (!link.relList.supports(rel)) return advance(size);
    return new Promise((resolve) => {
      link.onload = () => resolve(advance(size));
      link.onerror = () => resolve(explainFailure(url));
    });
  }

  // Some hosts unzip a .gz file on its way, so its first byte decides.
  async function unzipped(response) {
    if (!response.ok) return response;
    const body = new Uint8Array(await response.arrayBuffer());
    if (body[0] !== GZIP_MARK) return new Response(body);
    const inflated = new Response(body).body.pipeThrough(new DecompressionStream("gzip"));
    return new Response(await new Response(inflated).arrayBuffer());
  }

  // Reads a copy of the response, to show the progress and to keep for the service worker.
  async function count(url, { body, headers }) {
    const [reader, chunks] = [body.getReader(), []];
    for (let chunk; !(chunk = await reader.read()).done; chunks.push(chunk.value)) {
      advance(chunk.value.length);
    }
    if (navigator.serviceWorker) spareCopies.push({ url, chunks, headers });
  }

  // Starts a download, and leaves the response for whoever asks for it later.
  async function prefetch({ url, size, integrity = "" }) {
    let counted;
    const pending = networkFetch(url, { integrity }).then((response) => {
      // A stored release is here at once, and copying it would only slow the start.
      if (response.ok && !navigator.serviceWorker?.controller) counted = response.clone();
      return response;
    });
    const usable = url.endsWith(".gz") ? pending.then(unzipped) : pending;
    usable.catch(() => {}); // Whoever asks for it hears of a failure.
    earlyResponses.set(lessGz(absolute(url)), usable);
    try {
      const response = await pending;
      if (!response.ok) failToArrive(url, response);
      else await (counted ? count(url, counted) : advance(size));
    } catch {
      await explainFailure(url);
    }
  }

  function download(file) {
    if (file.url.endsWith(".css")) return addLink(file, "stylesheet");
    return /\.m?js$/.test(file.url) ? addLink(file, "modulepreload") : prefetch(file);
  }

  function handOverEarlyResponses() {
    window.fetch = (resource, options) => {
      const url = lessGz(absolute(resource.url ?? resource));
      const early = earlyResponses.get(url);
      earlyResponses.delete(url);
      return early ?? networkFetch(resource, options);
    };
  }

  function prepareWebAssembly(report) {
    // Stack switching (JSPI) now and then crashes Chromium's renderer, and await works without.
    for (const name of ["Suspending", "promising", "Suspender"]) delete WebAssembly[name];
    // Compiled as it arrives, without waiting for PyScript to ask. A host may mislabel its type.
    const { url } = downloads.find(({ url }) => url.endsWith(".wasm"));
    const compiled = earlyResponses.get(absolute(url)).then(async (response) =>
      response.headers.get("Content-Type") === "application/wasm"
        ? WebAssembly.compileStreaming(response)
        : WebAssembly.compile(await response.arrayBuffer()),
    );
    earlyResponses.set(absolute(url), compiled.catch(() => {}).then(() => new Response()));
    WebAssembly.instantiateStreaming = async (_, imports) => {
      try {
        const module = await compiled;
        return { module, instance: await WebAssembly.instantiate(module, imports) };
      } catch (error) {
        report(error); // Pyodide itself would wait for ever.
        throw error;
      }
    };
  }

  async function startPython() {
    advance(0);
    const arrived = Promise.all(downloads.map(download));
    // A missing file is the better explanation of any error, so wait to hear of one.
    const report = (error) => arrived.then(() => failToStart(error));
    handOverEarlyResponses();
    prepareWebAssembly(report);
    addEventListener("error", (event) => report(event.error ?? event));
    addEventListener("unhandledrejection", (event) => report(event.reason));

    await loaded.catch(async (error) => {
      await explainFailure(`${html.dataset.static}languages/${window.farkleLanguage.code}.json`);
      throw error;
    });
    const core = downloads.find(({ url }) => fileName(url) === "core.js");
    const { hooks } = await import(absolute(core.url));
    // PyScript would pass this hook through eval, which the content security policy forbids.
    hooks.worker.onBeforeRunAsync.clear();
    hooks.main.onReady.add(({ io, interpreter }) => {
      io.stderr = (error) => {
        console.error(error);
        if (error instanceof Error) report(error);
      };
      // Now, the import finds the build's bytecode. A moment later it would find PyScript's source.
      interpreter.pyimport("pyscript").destroy();
    });
  }

  // Left until the game runs, so that the worker need not download what the page already has.
  async function keepForOffline() {
    const workers = navigator.serviceWorker;
    if (!workers) return;
    if (spareCopies.length) {
      // The worker looks here as in an old release. The HTTP cache may refuse files so large.
      const cache = await caches.open(`farkle ${new URL(".", location.href).pathname} downloads`);
      const put = ({ url, chunks, headers }) => cache.put(url, new Response(new Blob(chunks), { headers }));
      await Promise.allSettled(spareCopies.splice(0).map(put));
    }
    if (!(await workers.register("sw.js"))) return;
    const { active } = await workers.ready;
    html.dataset.offline = "";
    active.postMessage({ started: document.querySelector("script[config]").getAttribute("config") });
  }

  // Each of these came with the oldest version that we support: of Safari, Firefox and Chrome.
  function isTooOld() {
    const styles = ["selector(:has(a))", "color: color-mix(in srgb, red, red)"];
    return !window.DecompressionStream || !styles.every((each) => CSS.supports(each));
  }

  function onReady() {
    window.fetch = networkFetch;
    delete loading.dataset.failed;
    delete loading.dataset.stalled;
    retry.hidden = true;
    keepForOffline().catch((error) => console.warn("Farkle will not work offline:", error));
  }

  html.dataset.static = absolute(html.dataset.static);
  retry.addEventListener("click", () => location.reload());
  new MutationObserver((_, observer) => {
    observer.disconnect();
    onReady();
  }).observe(html, { attributeFilter: ["data-ready"] });

  function onLanguage() {
    awaitsLanguage = false;
    if (lastSaid) say(...lastSaid);
  }

  loaded?.then(onLanguage, () => {});
  if (location.protocol === "file:") fail("{{boot.opened_as_file}}");
  else if (typeof WebAssembly !== "object") fail("{{boot.no_webassembly}}");
  else if (isTooOld() || !loaded) fail("{{boot.too_old}}");
  else startPython();
})();
