// Finds the places in what the program says is wrong.

export interface Fault {
  text: string;
  /** `null` if it names none of the files. */
  path: string | null;
  /** From 1. */
  line: number;
}

/** A message's further lines are indented. It names a file by the end of its path, and its own place first. */
export function locate(reports: string[], paths: string[]): Fault[] {
  const messages = reports.flatMap((report) => report.split(/\n(?=\S)/));
  return messages.map((text) => {
    for (const [, before = "", line] of text.matchAll(/([^:\n]+):(\d+)/g)) {
      const path = paths.find((it) => it.endsWith(`/${before.replace(/^\s*(at )?\/?/, "")}`));
      if (path) return { text, path, line: Math.max(1, Number(line)) };
    }
    return { text, path: null, line: 1 };
  });
}
