// Minifies sources given as JSON on standard input. The argument is the node_modules folder.
const { readFileSync } = require("node:fs");
const { join, posix } = require("node:path");

const resolveDir = process.argv[2];
const esbuild = require(join(resolveDir, "esbuild"));
const sources = JSON.parse(readFileSync(0, "utf8"));
// boot.js tells older ones so.
const OLDEST_BROWSERS = ["chrome111", "firefox121", "safari16.4"];

// Our own modules come from the sources given, in which the wording has been filled in.
const ownModules = {
  name: "own",
  setup(build) {
    build.onResolve({ filter: /^(\.\/|\.\.\/|js\/)/ }, ({ path, importer, namespace, kind }) =>
      namespace === "own" || kind === "entry-point"
        ? { path: posix.join(posix.dirname(importer), path), namespace: "own" }
        : undefined,
    );
    build.onLoad({ filter: /./, namespace: "own" }, ({ path }) => ({ contents: sources[path], resolveDir }));
  },
};

async function minify(name) {
  const options = { minify: true, charset: "utf8", target: OLDEST_BROWSERS };
  if (!/^import /m.test(sources[name])) {
    return (await esbuild.transform(sources[name], { ...options, loader: name.split(".").pop() })).code;
  }
  const format = /^export /m.test(sources[name]) ? "esm" : "iife";
  const bundle = { entryPoints: [name], bundle: true, format, plugins: [ownModules], write: false };
  return (await esbuild.build({ ...options, ...bundle })).outputFiles[0].text;
}

const served = Object.keys(sources).filter((name) => name.split("/").length <= 2);
Promise.all(served.map(async (name) => [name, await minify(name)])).then((small) =>
  process.stdout.write(JSON.stringify(Object.fromEntries(small))),
);
