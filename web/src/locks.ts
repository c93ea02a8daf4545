// Which tab has which game. The program needs its answer at once, which only localStorage gives. Web Locks tell
// which tabs are still there.

import type { Services } from "./protocol";

/** Without Web Locks, which need https, a tab that was killed is thought to be there for this long. */
const LONGEST_HOLD_MS = 12 * 3600 * 1000;

interface Holder {
  tab: string;
  since: number;
}

export class Locks {
  readonly tab = Math.random().toString(36).slice(2, 10);
  private held = new Set<string>();

  constructor(private name: string) {
    addEventListener("pagehide", () => this.held.forEach((path) => this.release(path)));
  }

  /** Tabs that a browser restores together start one after the other, so that each finds the others' locks. */
  async inTurn<T>(start: () => Promise<T>): Promise<T> {
    const living = await this.rollCall().catch(() => null);
    unlessBlocked(() => this.clearAbandoned(living));
    return living ? navigator.locks.request(`${this.name} start`, start) : start();
  }

  /** Whether the record at `path` is that of this tab's game. */
  covers(path: string): boolean {
    return this.held.has(path.replace(/\.json$/, ".lock"));
  }

  services(): Services {
    return {
      takeLock: ({ path }: { path: string }) => this.take(path),
      releaseLock: ({ path }: { path: string }) => this.release(path),
    };
  }

  private async rollCall(): Promise<string[]> {
    await new Promise<void>((answered, refused) => {
      const holdForEver = (): Promise<never> => new Promise(() => answered());
      navigator.locks.request(this.tab, holdForEver).catch(refused);
    });
    const { held = [] } = await navigator.locks.query();
    return held.map((lock) => lock.name ?? "");
  }

  private clearAbandoned(living: string[] | null): void {
    for (const key of Object.keys(localStorage).filter((it) => it.startsWith(this.keyOf("/")))) {
      const { tab, since } = JSON.parse(localStorage.getItem(key) ?? "{}") as Holder;
      // A tab that has started since the roll call has only new locks.
      const isThere = living
        ? living.includes(tab) || since > performance.timeOrigin
        : Date.now() - since < LONGEST_HOLD_MS;
      if (!isThere) localStorage.removeItem(key);
    }
  }

  private keyOf(path: string): string {
    return `${this.name} lock ${path}`;
  }

  private take(path: string): boolean {
    if (this.held.has(path) || unlessBlocked(() => localStorage.getItem(this.keyOf(path)))) return false;
    const holder: Holder = { tab: this.tab, since: Date.now() };
    unlessBlocked(() => localStorage.setItem(this.keyOf(path), JSON.stringify(holder)));
    this.held.add(path);
    return true;
  }

  private release(path: string): void {
    if (this.held.delete(path)) unlessBlocked(() => localStorage.removeItem(this.keyOf(path)));
  }
}

/** Without locks two tabs can write one game, and the storage then keeps both versions. */
export function unlessBlocked<T>(useStorage: () => T): T | undefined {
  try {
    return useStorage();
  } catch {
    return undefined;
  }
}
