// What the page's address asks for, and the addresses that it gives out.

import { cargo } from "./assets";
import type { Address } from "./protocol";

export const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** That of a visit which asks for nothing. */
export function plainAddress(): Address {
  return {
    languages: navigator.languages,
    isDark: prefersDark.matches,
    seed: null,
    code: null,
    daily: null,
    mods: [],
    carrier: null,
  };
}

/** The text of the mod that the page or its link carries. */
export function parcel(): string | null {
  return cargo?.parcel ?? new URLSearchParams(location.hash.slice(1)).get("mod");
}

export function askedAddress(): Address {
  const query = new URLSearchParams(location.search);
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  // A reload goes on with the game that the address began.
  const isReturn = visit !== undefined && visit.type !== "navigate";
  return {
    ...plainAddress(),
    seed: isReturn ? null : query.get("seed"),
    code: isReturn ? null : query.get("code"),
    daily: query.get("daily"),
    mods: query.getAll("mod").flatMap((ids) => ids.split(",")),
    carrier: parcel() === null ? null : cargo ? "page" : "link",
  };
}

export function site(): string {
  return cargo?.site ?? location.origin + location.pathname;
}

export function linkTo({ code, parcel }: { code?: string | null; parcel?: string | null }): string {
  return site() + (code ? `?code=${encodeURIComponent(code)}` : "") + (parcel ? `#mod=${parcel}` : "");
}
