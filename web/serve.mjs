// A plain host for a folder of files, on this machine alone: node web/serve.mjs FOLDER [PORT]

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".png": "image/png",
  ".json": "application/json",
};

/**
 * @param {string} folder
 * @param {number} port 0 for any that is free
 * @returns {Promise<{ address: string, close(): void }>}
 */
export function serve(folder, port) {
  const server = createServer(async (request, response) => {
    const [path = ""] = (request.url ?? "").split("?");
    const name = basename(path) || "index.html";
    const content = await readFile(join(folder, name)).catch(() => null);
    response.writeHead(content ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "text/plain" });
    response.end(content ?? "There is no such file.");
  });
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ address: `http://localhost:${port}/`, close });
    });
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [folder = ".", port = "2048"] = process.argv.slice(2);
  try {
    const { address } = await serve(folder, Number(port));
    console.log(`Tilewright is at ${address} until you press Ctrl+C`);
  } catch (error) {
    console.error(`error: cannot serve on port ${port} (${error}); give another, as in ./play --web 8080`);
    process.exit(2);
  }
}
