export const misses = [];

export const paragraph = (text) => console.log(`${text}\n`);

/** Each row is an object whose keys are the headings. */
export function printTable(title, rows) {
  paragraph(`### ${title}`);
  if (rows.length === 0) return paragraph("Skipped.");
  const headings = [...new Set(rows.flatMap(Object.keys))];
  const lines = [headings, headings.map(() => "---"), ...rows.map((row) => headings.map((key) => row[key] ?? ""))];
  paragraph(lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n"));
}

const rounded = (value) => (value >= 100 ? Math.round(value) : Number(value.toPrecision(3))).toLocaleString("en-GB");

export const seconds = (value) => (value < 1 ? `${rounded(value * 1000)} ms` : `${rounded(value)} s`);
export const megabytes = (bytes) => `${rounded(bytes / 1e6)} MB`;
export const times = (ratio) => `${rounded(ratio)} ×`;
export const percent = (share) => `${rounded(share * 100)}%`;

/** Writes a figure, and marks and remembers it when it misses its target. */
export function judged(what, value, { least = 0, most = Infinity }, format = times) {
  if (value >= least && value <= most) return format(value);
  misses.push(`${what}, ${format(value)}`);
  return `**${format(value)}, missed**`;
}
