// Puts the site together: node web/build.mjs ENGINE OUT, where ENGINE is the folder with the wasm and its loader.

import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const [engine = "", out = ""] = process.argv.slice(2).map((path) => resolve(path));
if (out === "") throw new Error("usage: node web/build.mjs ENGINE OUT");
process.chdir(fileURLToPath(new URL(".", import.meta.url)));

const COPIES = { "tilewright.wasm": join(engine, "tilewright.wasm"), "icon.png": "../packaging/tilewright.png" };
const SCRIPTS = { "page.js": "src/main.ts", "worker.js": "src/worker.ts", "workshop.js": "src/workshop/panel.ts" };
const ASSETS = [...readdirSync("static"), ...Object.keys(COPIES), ...Object.keys(SCRIPTS), "licences.txt"];

/**
 * Returns the paths of the files that went into it.
 * @param {string} name
 * @param {string} source
 * @param {string} version
 */
function bundle(name, source, version = "") {
  const { metafile } = buildSync({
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

rmSync(out, { recursive: true, force: true });
mkdirSync(out, { recursive: true });
cpSync("static", out, { recursive: true });
for (const [name, source] of Object.entries(COPIES)) writeFileSync(join(out, name), readFileSync(source));
const inputs = Object.entries(SCRIPTS).flatMap(([name, source]) => bundle(name, source));
writeFileSync(join(out, "licences.txt"), licences(inputs));

const hash = createHash("sha256");
for (const name of ASSETS) hash.update(readFileSync(join(out, name)));
bundle("service-worker.js", "src/service-worker.ts", hash.digest("hex").slice(0, 16));
