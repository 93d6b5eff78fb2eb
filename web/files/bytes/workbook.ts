import { zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { checkLimit } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { type Chunks, collected, watched } from "./chunks.ts";
import type { ZipMember } from "./zip.ts";

const months = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

function cellText(cell: unknown): string {
  // A date among gene names is a name that Excel damaged; it is shown as Excel shows it.
  if (cell instanceof Date) return `${cell.getUTCDate()}-${months[cell.getUTCMonth()]}`;
  const text = String(cell ?? "");
  // The extra zero keeps 1.046 from being taken for a number with a thousands separator.
  if (typeof cell === "number") return /^\d{1,3}\.\d{3}$/.test(text) ? `${text}0` : text;
  return text.includes('"') ? `"${text.replace(/\s+/g, " ").replaceAll('"', '""')}"` : text.replace(/\s+/g, " ");
}

async function* asText(rows: unknown[][]): Chunks {
  const encoder = new TextEncoder();
  for (let at = 0; at < rows.length; at += 1000) {
    const lines = rows.slice(at, at + 1000).map((row) => `${row.map(cellText).join("\t")}\n`);
    yield encoder.encode(lines.join(""));
  }
}

/** The reader fills the whole rectangle out to the farthest value, however small the file. */
function checkExtent(xml: Uint8Array, name: string): void {
  let [rows, columns] = [0, 0];
  const addresses = /<(?:\w{1,9}:)?(?:c|row)\s[^<>]{0,200}?\br=["']([A-Z]*)(\d+)["'][^<>]{0,400}?(\/?)>/g;
  for (const [, letters, row, empty] of new TextDecoder().decode(xml).matchAll(addresses)) {
    checkLimit("lines", Number(row), name);
    if (empty || !letters) continue;
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  checkLimit("textCells", rows * columns, name);
}

/** Each worksheet as tab-separated text, so that one reader serves every table. */
export async function worksheets(members: ZipMember[], name: string): Promise<{ title: string; chunks: Chunks }[]> {
  const parts: Record<string, Uint8Array> = {};
  let size = 0;
  for (const member of members.filter((each) => /\.(xml|rels)$/.test(each.name))) {
    checkLimit("workbookBytes", size + member.size, name);
    const part = watched(member.open(), (count) => {
      size += count;
      checkLimit("workbookBytes", size, name);
    });
    parts[member.name] = await collected(part);
    if (member.name.includes("worksheets/")) checkExtent(parts[member.name], name);
  }
  // Given compressed parts, the reader would unpack them without a bound, and in a worker of its own.
  const sheets = await readWorkbook(zipSync(parts, { level: 0 }).buffer as ArrayBuffer).catch(() => {
    throw new Refusal(`${name} cannot be read as an Excel workbook. Save it again as .xlsx or CSV.`);
  });
  return sheets.map(({ sheet, data }) => ({ title: sheet, chunks: asText(data) }));
}
