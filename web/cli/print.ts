import { clearProgress } from "./progress.ts";

/** A name from a file could hold codes that a terminal would obey. */
const harmless = (text: string): string => text.replace(/[^\P{Cc}\n]/gu, " ");

export function print(lines: string[], stream: NodeJS.WriteStream = process.stdout): void {
  clearProgress();
  stream.write(`${harmless(lines.join("\n"))}\n`);
}
