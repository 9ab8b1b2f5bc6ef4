// Bundles the site's TypeScript and CSS.
// Usage: node build/scripts.mjs OUTPUT_FOLDER MANIFEST_JSON
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import * as esbuild from "esbuild";

const [output, manifest] = process.argv.slice(2);

// esbuild prints its own errors, and a stack trace would only bury them.
const build = (options) => esbuild.build(options).catch(() => process.exit(1));

const shared = { bundle: true, format: "esm", target: "es2022", logLevel: "warning" };
const forBrowser = { ...shared, minify: true, outdir: join(output, "public") };

// Every browser that can run the site reads WOFF2, so KaTeX's older formats would only be carried.
const onlyWoff2 = {
  name: "only-woff2",
  setup: ({ onLoad }) =>
    onLoad({ filter: /katex\.min\.css$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replace(
        /,url\([^)]+\.(woff|ttf)\) format\(.+?\)/g,
        "",
      ),
      loader: "css",
    })),
};

// One arrow or Greek letter would fetch a whole file of these. The reader's own fonts draw them.
const onlyLatin = {
  name: "only-latin",
  setup: ({ onLoad }) =>
    onLoad({ filter: /@fontsource-variable.+\.css$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8"))
        .match(/@font-face \{[^}]+-latin-[^}]+\}/g)
        .join("\n"),
      loader: "css",
    })),
};

// The worker comes first, because the page needs its hashed name.
const worker = await build({
  ...forBrowser,
  entryPoints: ["src/runtime/worker.ts"],
  entryNames: "[name]-[hash]",
  define: { RUNTIME_MANIFEST: manifest },
  external: ["node:*", "ws"], // Pyodide imports these only under Node.
  metafile: true,
});
const [workerPath] = Object.keys(worker.metafile.outputs);
const define = { WORKER_FILE: JSON.stringify(basename(workerPath)) };

await Promise.all([
  // Every output lies in one folder, so any chunk finds any asset from import.meta.url.
  build({
    ...forBrowser,
    // runtime.js hands the shared runtime to tests and benchmarks.
    entryPoints: {
      main: "./src/main",
      runtime: "src/runtime/client.ts",
      site: "src/styles/site.css",
    },
    splitting: true,
    chunkNames: "[name]-[hash]",
    assetNames: "[name]-[hash]",
    loader: { ".woff2": "file", ".svg": "dataurl" },
    plugins: [onlyWoff2, onlyLatin],
    define,
  }),
  build({ ...forBrowser, entryPoints: ["src/beforeTheme.ts"], format: "iife" }),
  build({
    ...shared,
    entryPoints: ["src/offline/service.ts"],
    outfile: join(output, "offline-worker.js"),
    format: "iife",
    minify: true,
  }),
  build({
    ...shared,
    entryPoints: ["src/prerender.tsx"],
    outfile: join(output, "prerender.mjs"),
    platform: "node",
    define,
  }),
]);
