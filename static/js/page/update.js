// Fetches the newest release. A reload alone would only bring back the one that sw.js has stored.
const workers = navigator.serviceWorker;

async function updateWorker() {
  const registration = await workers.getRegistration();
  await registration?.update();
  const worker = registration?.installing ?? registration?.waiting;
  if (!worker) return;
  await new Promise((resolve, reject) => {
    workers.addEventListener("controllerchange", resolve, { once: true });
    worker.addEventListener("statechange", () => worker.state === "redundant" && reject(new Error("incomplete")));
  });
}

// The page names its release in the address of PyScript's settings.
async function wouldReloadAsAnother() {
  const response = await fetch(location.pathname, { cache: "reload" });
  if (!response.ok) throw new Error(`the page answered ${response.status}`);
  return !(await response.text()).includes(document.querySelector("script[config]").getAttribute("config"));
}

// Whether a reload now opens another release. Rejects if the host cannot be asked.
export async function fetchUpdate() {
  // One may have been stored already, and then no connection is needed.
  const [update] = await Promise.allSettled([workers?.controller && updateWorker()]);
  if (await wouldReloadAsAnother()) return true;
  if (update.reason) throw update.reason;
  return false;
}
