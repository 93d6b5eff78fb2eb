import { gzipSync, strToU8, zipSync } from "fflate";
import { packTar } from "modern-tar";
import { lines } from "./support.ts";

const bytes = (content) => (typeof content === "string" ? strToU8(lines(content)) : content);

export const gzip = (content) => gzipSync(bytes(content), { mtime: 0 });

export const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, bytes(content)])), {
    mtime: "2020-01-01",
  });

export const tar = (files) =>
  packTar(
    Object.entries(files).map(([name, content]) => ({
      header: { name, size: bytes(content).length, mtime: new Date(0) },
      body: bytes(content),
    })),
  );

function cellXml(value, column, row) {
  const address = `${String.fromCharCode(65 + column)}${row + 1}`;
  if (value === null) return "";
  if (typeof value === "number") return `<c r="${address}"><v>${value}</v></c>`;
  const text = value.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return `<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`;
}

/** The least that makes a workbook: rows of up to 26 cells, or a worksheet's own XML, by title. */
export function xlsx(worksheets) {
  const titles = Object.keys(worksheets);
  const each = (write) => titles.map((title, i) => write(i + 1, title)).join("");
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const files = {
    "xl/workbook.xml": `<workbook xmlns:r="${type}"><sheets>${each((n, title) => `<sheet name="${title}" sheetId="${n}" r:id="r${n}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((n) => `<Relationship Id="r${n}" Type="${type}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
  };
  titles.forEach((title, i) => {
    const rows = worksheets[title];
    const rowXml = (cells, row) =>
      `<row r="${row + 1}">${cells.map((cell, column) => cellXml(cell, column, row)).join("")}</row>`;
    const data = typeof rows === "string" ? rows : rows.map(rowXml).join("");
    files[`xl/worksheets/sheet${i + 1}.xml`] = strToU8(`<worksheet><sheetData>${data}</sheetData></worksheet>`);
  });
  return zip(files);
}
