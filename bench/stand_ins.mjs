// Starts Pyodide on the standard library in a zip. Python prints each import's time to stderr.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

// On Linux, Python's clock stops while this thread waits for a core that others are using.
const SCHEDULER = "/proc/thread-self/schedstat";
if (existsSync(SCHEDULER)) {
  const now = performance.now.bind(performance);
  const waited = () => readFileSync(SCHEDULER, "utf8").split(" ")[1] / 1e6;
  performance.now = () => {
    const [before, time, after] = [waited(), now(), waited()];
    return before === after ? time - before : performance.now(); // A wait fell between readings.
  };
}

const [indexURL, stdLibURL] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")));
await loadPyodide({ indexURL, stdLibURL, env: { PYTHONPROFILEIMPORTTIME: "1" } });
