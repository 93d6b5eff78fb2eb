import { DOMParser } from "linkedom";
import { expect, test, vi } from "vitest";
import { svgNamespace } from "../../web/charts/frame.ts";

/** One element to a line, numbers rounded and ids renumbered, so that a diff shows only what a reader would see. */
function normalised(svg) {
  for (const element of [svg, ...svg.querySelectorAll("*")]) {
    for (const { name, value } of [...element.attributes]) {
      element.setAttribute(
        name,
        value.replace(/-?\d*\.\d{3,}(e-\d+)?/g, (digits) => String(Number(Number(digits).toFixed(2)))),
      );
    }
  }
  svg.setAttribute("xmlns", svgNamespace);
  const ids = [...svg.querySelectorAll("[id]")].map((element) => element.getAttribute("id"));
  const renumbered = (whole, before, id) => (ids.includes(id) ? `${before}id-${ids.indexOf(id) + 1}` : whole);
  return `${svg.outerHTML.replace(/( id="|#)([\w-]+)/g, renumbered).replace(/>(?=<(?!\/text|tspan|title))/g, ">\n")}\n`;
}

/** Holds a chart to tests/charts/snapshots/NAME.svg, which `npx vitest run tests/charts -u` writes. */
export function chartTest(name, draw, width = 600) {
  test(name, async () => {
    const warn = vi.spyOn(console, "warn");
    const document = new DOMParser().parseFromString("<svg></svg>", "image/svg+xml");
    const svg = normalised(draw({ document, width }));
    const warnings = [...warn.mock.calls];
    warn.mockRestore();
    expect(warnings).toEqual([]);
    expect(svg).not.toMatch(/NaN|undefined|Infinity/);
    await expect(svg).toMatchFileSnapshot(`../charts/snapshots/${name}.svg`);
  });
}
