// The site's files: from its host, or from the page itself when that is one HTML file.

import type { Bytes } from "./protocol";
import type { Volume } from "./volume";

const loaded = new Map<string, Promise<Bytes>>();

/** What a single file carries besides its assets. */
export interface Cargo {
  parcel: string;
  /** Names its storage. */
  id: string;
  /** Where it was downloaded, which is where its links lead. */
  site: string;
}

export const cargo = JSON.parse(document.getElementById("cargo")?.textContent ?? "null") as Cargo | null;

export function asset(name: string): Promise<Bytes> {
  if (!loaded.has(name)) {
    const loading = cargo ? unpack(name) : download(name);
    loading.catch(() => loaded.delete(name));
    loaded.set(name, loading);
  }
  return loaded.get(name)!;
}

export async function scriptAddress(name: string): Promise<string> {
  return URL.createObjectURL(new Blob([await asset(name)], { type: "text/javascript" }));
}

async function download(name: string): Promise<Bytes> {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name} did not load (${response.status})`);
  return new Uint8Array(await response.arrayBuffer());
}

async function unpack(name: string): Promise<Bytes> {
  return gunzip(await (await fetch(document.getElementById(name)!.textContent)).blob());
}

async function gunzip(packed: Blob): Promise<Bytes> {
  const unpacked = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}

/** The mods, themes and fonts, as build.mjs has packed them. */
export async function addBundled(volume: Volume): Promise<void> {
  const all = await gunzip(new Blob([await asset("bundled.bin")]));
  let start = all.indexOf("\n".charCodeAt(0)) + 1;
  const index = JSON.parse(new TextDecoder().decode(all.subarray(0, start))) as [path: string, size: number][];
  for (const [path, size] of index) {
    volume.set(`/bundled/${path}`, { bytes: all.subarray(start, start + size), changedAt: 0 });
    start += size;
  }
}

function dataAddress(content: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(content);
  });
}

/** The whole site as one page that runs from disk. */
export async function singleFile(title: string, load: Cargo): Promise<string> {
  const page = new DOMParser().parseFromString(new TextDecoder().decode(await asset("index.html")), "text/html");
  const inline = async (name: string, type: string): Promise<string> =>
    dataAddress(new Blob([await asset(name)], { type }));
  const carry = (id: string, text: string): void => {
    page.body.append(Object.assign(page.createElement("script"), { id, text, type: "text/plain" }));
  };
  page.title = title;
  page.querySelectorAll("link[rel=manifest], link[rel=preload]").forEach((link) => link.remove());
  const policy = page.querySelector<HTMLMetaElement>("meta[http-equiv]")!;
  policy.content = policy.content.replaceAll("'self'", "data:");
  page.querySelector("link[rel=icon]")!.setAttribute("href", await inline("icon.png", "image/png"));
  page.querySelector("link[rel=stylesheet]")!.setAttribute("href", await inline("page.css", "text/css"));
  carry("cargo", JSON.stringify(load).replaceAll("<", "\\u003c"));
  for (const name of ASSETS) {
    const packed = new Blob([await asset(name)]).stream().pipeThrough(new CompressionStream("gzip"));
    carry(name, await dataAddress(await new Response(packed).blob()));
  }
  page.querySelector("script[src]")!.setAttribute("src", await inline("page.js", "text/javascript"));
  return `<!doctype html>\n${page.documentElement.outerHTML}`;
}
