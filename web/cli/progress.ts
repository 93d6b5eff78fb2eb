const width = 30;
const clearLine = "\r\u001b[K";
let shown = "";

/** On a terminal only, so that logs and pipes stay clean. */
export function showProgress(label: string, fraction: number): void {
  const line = `${label} [${"#".repeat(Math.round(fraction * width)).padEnd(width)}] ${Math.round(fraction * 100)}%`;
  if (!process.stderr.isTTY || line === shown) return;
  shown = line;
  process.stderr.write(clearLine + line);
}

export function clearProgress(): void {
  if (shown) process.stderr.write(clearLine);
  shown = "";
}
