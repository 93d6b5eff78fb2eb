import { downloaded, expect, finished, test, visit } from "../support/page.ts";

test("a chart downloads as SVG, as a print-sized PNG of that SVG, and as its data", async ({ page }) => {
  await visit(page, "job=compare&view=genes&example=patient&genes=2000");
  await finished(page);
  const svg = String(await downloaded(page, "Download MA plot as SVG"));
  expect(svg).toContain("higher in tumour");
  const png = await downloaded(page, "Download MA plot as PNG");
  expect(png.readUInt32BE(16)).toBe(4 * Number(/width="(\d+)"/.exec(svg)[1]));
  expect(png.length).toBeGreaterThan(100_000);
  expect(String(await downloaded(page, "Download MA plot as CSV"))).toMatch(/^gene,/);
});

test("the report stands alone: no script, nothing to load, and every setting", async ({ page }) => {
  await visit(page, "job=cohort&view=export&example=cohort&genes=1500&patient=2&seed=9");
  await finished(page);
  expect(String(await downloaded(page, "Download the methods text"))).toMatch(/Robinson.*seed = 9/s);
  const report = String(await downloaded(page, "Download the report"));
  expect(report).toContain("<title>P02: tumour against normal</title>");
  expect(report).toContain("default-src 'none'");
  expect(report).not.toMatch(/<script|<link|\bsrc=/);
  expect(report.match(/For research only/g)).toHaveLength(1);
});
