// Puts the site together: node web/build.mjs ENGINE OUT, where ENGINE is the folder with the wasm and its loader.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const [engine = "", out = ""] = process.argv.slice(2).map((path) => resolve(path));
if (out === "") throw new Error("usage: node web/build.mjs ENGINE OUT");
process.chdir(fileURLToPath(new URL(".", import.meta.url)));

const COPIES = { "tilewright.wasm": join(engine, "tilewright.wasm"), "icon.png": "../packaging/tilewright.png" };
const SCRIPTS = { "page.js": "src/main.ts", "worker.js": "src/worker.ts", "workshop.js": "src/workshop/panel.ts" };
const ASSETS = [
  ...readdirSync("static"),
  ...Object.keys(COPIES),
  ...Object.keys(SCRIPTS),
  "bundled.bin",
  "licences.txt",
];

/**
 * Returns the paths of the files that went into it.
 * @param {string} name
 * @param {string} source
 * @param {string} version
 */
function bundle(name, source, version = "") {
  const { metafile } = buildSync({
    absWorkingDir: process.cwd(),
    entryPoints: [source],
    outfile: join(out, name),
    bundle: true,
    minify: true,
    metafile: true,
    target: "es2022",
    alias: { "engine-glue": join(engine, "tilewright.js") },
    define: { ASSETS: JSON.stringify(ASSETS), VERSION: JSON.stringify(version) },
    ...(name === "workshop.js" && { globalName: "workshopScript" }),
  });
  return Object.keys(metafile.inputs);
}

/** @param {string[]} inputs */
function licences(inputs) {
  const packages = new Set(inputs.flatMap((path) => /^node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const ofPackages = [...packages].map(
    (folder) => `${folder.replace("node_modules/", "")}\n\n${readFileSync(`${folder}/LICENSE`, "utf8")}`,
  );
  const own = ["../LICENSE", "../NOTICES.md", "NOTICES.md"].map((path) => readFileSync(path, "utf8"));
  return [...own, ...ofPackages].join("\n---\n\n");
}

/** The mods, themes and fonts, gzipped: a line of JSON with each file's path and size, and then their contents. */
function bundledFiles() {
  const metadata = execFileSync("cargo", ["metadata", "--locked", "--format-version=1"], {
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  /** @type {{ name: string, manifest_path: string }[]} */
  const crates = JSON.parse(metadata).packages;
  const fontsOf = (/** @type {string} */ crate) =>
    join(dirname(crates.find((it) => it.name === crate)?.manifest_path ?? ""), "fonts");
  const files = new Map([
    ["fonts/inter.ttf", readFileSync(join(fontsOf("damascene-fonts-inter"), "InterVariable.ttf"))],
    ["fonts/hack.ttf", readFileSync(join(fontsOf("epaint_default_fonts"), "Hack-Regular.ttf"))],
  ]);
  for (const path of readdirSync("../mods", { recursive: true, encoding: "utf8" }).sort()) {
    if (statSync(`../mods/${path}`).isFile()) files.set(`mods/${path}`, readFileSync(`../mods/${path}`));
  }
  // The player's own themes share the folder.
  const listed = readFileSync("../src/config/theme/bundled.rs", "utf8").matchAll(/^ +"(.+\.\w+)",$/gm);
  for (const [, path] of listed) files.set(`themes/${path}`, readFileSync(`../config/themes/${path}`));
  const index = JSON.stringify([...files].map(([path, bytes]) => [path, bytes.length]));
  return gzipSync(Buffer.concat([Buffer.from(`${index}\n`), ...files.values()]), { level: 9 });
}

rmSync(out, { recursive: true, force: true });
mkdirSync(out, { recursive: true });
cpSync("static", out, { recursive: true });
for (const [name, source] of Object.entries(COPIES)) writeFileSync(join(out, name), readFileSync(source));
writeFileSync(join(out, "bundled.bin"), bundledFiles());
const inputs = Object.entries(SCRIPTS).flatMap(([name, source]) => bundle(name, source));
writeFileSync(join(out, "licences.txt"), licences(inputs));

const hash = createHash("sha256");
for (const name of ASSETS) hash.update(readFileSync(join(out, name)));
bundle("service-worker.js", "src/service-worker.ts", hash.digest("hex").slice(0, 16));
