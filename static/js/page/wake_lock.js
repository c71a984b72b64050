// Keeps the screen on, where the browser can. It drops the lock whenever the page is hidden, and
// WebKit grants a first one only just after a tap, so both are times to ask again.
let isWanted = false;
let isAsking = false;
let lock;

async function update() {
  if (isWanted && !isAsking && !document.hidden && (!lock || lock.released)) {
    isAsking = true;
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    isAsking = false;
  }
  if (!isWanted && lock) {
    lock.release();
    lock = undefined;
  }
}

export function keepAwake(wanted) {
  isWanted = wanted;
  update();
}

for (const type of ["click", "keydown", "visibilitychange"]) document.addEventListener(type, update);
