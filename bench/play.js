// Plays the table from inside the page, and notes what a player would feel. See bench/play.py.
(() => {
  const find = (query) => document.querySelector(query);
  const enabled = (id) => find(`html:not([data-guarded]) #${id}[aria-disabled="false"]`);
  const realTimeout = setTimeout;
  const pause = (ms) => new Promise((resolve) => realTimeout(resolve, ms));

  // The heap of WebAssembly is not in any of the browser's figures.
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (module, imports) => {
    const made = await instantiate(module, imports);
    const exports = (made.instance ?? made).exports;
    for (const each of [imports?.env?.memory, ...Object.values(exports)]) {
      if (each instanceof WebAssembly.Memory) window.wasmBytes = () => each.buffer.byteLength;
    }
    return made;
  };

  window.hurry = (times) => {
    const now = performance.now.bind(performance);
    window.setTimeout = (work, ms, ...rest) => realTimeout(work, ms < 5000 ? ms / times : ms, ...rest);
    performance.now = () => now() * times;
  };

  // Fair dice that fall the same way in every run.
  window.seedDice = (seed) => {
    const nextByte = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) >>> 24;
    crypto.getRandomValues = (bytes) => Object.assign(bytes, bytes.map(nextByte));
  };

  // Taps a 1 or a 5, takes all that scores, and banks with three dice or fewer.
  window.playGame = async (think) => {
    const taps = [];
    const tasks = [];
    const watcher = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
    watcher.observe({ type: "longtask" });
    const flights = new MutationObserver(() => console.timeStamp(find("[data-airborne]") ? "airborne" : "landed"));
    if (think) flights.observe(document, { subtree: true, attributeFilter: ["data-airborne"] });
    while (!find("#table[data-over]")) {
      await pause(think);
      if (find("#notices").textContent) throw new Error(find("#notices").textContent);
      const die = find('[data-face="1"][aria-disabled="false"], [data-face="5"][aria-disabled="false"]');
      if (die && think && !find('#dice [aria-pressed="true"]')) {
        const began = performance.now();
        die.click();
        if (die.ariaPressed !== "true") throw new Error("the tap was not drawn at once");
        taps.push(performance.now() - began);
        await pause(think);
      }
      if (find('[data-face][aria-disabled="false"]')) {
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "a", bubbles: true }));
        await pause(think);
        const few = /\b[123] di/.test(find("#roll").textContent);
        ((few && enabled("bank")) || enabled("roll") || enabled("bank"))?.click();
      } else enabled("roll")?.click();
    }
    flights.disconnect();
    await pause(think ? 3000 : 200); // The result is worked out meanwhile.
    watcher.disconnect();
    return { taps, tasks: tasks.map((task) => task.duration) };
  };
})();
