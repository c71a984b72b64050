// Minifies sources given as JSON on standard input. The argument is the node_modules folder.
const { readFileSync } = require("node:fs");
const { join } = require("node:path");

const resolveDir = process.argv[2];
const esbuild = require(join(resolveDir, "esbuild"));

function minify(name, contents) {
  const options = { minify: true, charset: "utf8", loader: name.split(".").pop() };
  if (!/^import /m.test(contents)) return esbuild.transformSync(contents, options).code;
  const module = { stdin: { contents, resolveDir }, bundle: true, format: "esm", minify: true };
  return esbuild.buildSync({ ...module, write: false }).outputFiles[0].text;
}

const sources = Object.entries(JSON.parse(readFileSync(0, "utf8")));
const small = sources.map(([name, contents]) => [name, minify(name, contents)]);
process.stdout.write(JSON.stringify(Object.fromEntries(small)));
