import { DOMParser } from "linkedom";
import { expect, test } from "vitest";
import { heatMap } from "../../web/charts/heat-map.ts";

test("a heat map of 500 columns has a cell for each value, in few paths, and its names stay text", () => {
  const document = new DOMParser().parseFromString("<svg></svg>", "image/svg+xml");
  const chart = heatMap(
    { document, width: 960 },
    {
      rows: ["<img src=x>", "blank"],
      columns: Array.from({ length: 500 }, (_, i) => `P${i}`),
      value: (row, column) => (row === 0 ? Math.sin(column) : Number.NaN),
      ramp: { label: "Change", domain: [-1, 1] },
    },
  );
  expect(chart.outerHTML.match(/M[\d. ]+h/g)).toHaveLength(500);
  expect(chart.querySelectorAll("path").length).toBeLessThan(45);
  expect(chart.outerHTML).toContain("&lt;img src=x&gt;");
});
