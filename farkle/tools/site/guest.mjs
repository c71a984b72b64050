// Runs guest.py in the Pyodide whose folder is the argument, from standard input to output.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const indexURL = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")));
const pyodide = await loadPyodide({
  indexURL,
  // Without the column of each instruction, bytecode is an eighth smaller.
  env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
  stdout: console.error,
});
pyodide.runPython(readFileSync(new URL("guest.py", import.meta.url), "utf8"));
process.stdout.write(pyodide.globals.get("answer")(await text(process.stdin)));
