import { DOMParser } from "linkedom";
import { expect, test } from "vitest";
import { isFigure } from "../../web/report/document/section.ts";
import { studySections } from "../../web/report/study/sections.ts";
import { tablesOf } from "../../web/report/tables.ts";
import { sharedEngine } from "../support/engine.ts";

const engine = sharedEngine();
const document = new DOMParser().parseFromString("<html></html>", "text/html");

async function reportOn(changes) {
  const settings = { example: "few-changes", material: "isogenic", genes: 1500, ...changes };
  const result = await engine.study((await engine.simulate(settings)).dataset, settings);
  const parts = (await studySections(result, engine)).flatMap((section) => section.parts);
  return { result, parts, figures: parts.filter(isFigure) };
}

test.each([
  { selfJudging: true, bootstrap: 20, nullPairs: 2 },
  { level: "pathways" },
  { methods: ["edger"] },
  { methods: ["edger", "ideg"] },
  { changed: 0 },
  { cut: 1e-12, search: "learned", scope: "region" },
  { search: "stratified", target: 1 },
  { search: "manual", minExpression: 1e9, scope: "region" },
])("every figure draws, with its own name and no stray value, for %j", async (changes) => {
  const { result, parts, figures } = await reportOn(changes);
  const names = [...figures, ...tablesOf(result)].map(({ name }) => name);
  expect(new Set(names).size).toBe(names.length);
  for (const { title, caption } of parts) expect(title + caption).not.toMatch(/NaN|undefined/);
  for (const figure of figures) {
    for (const width of [310, 960]) {
      expect(
        figure.draw({ document, width }).outerHTML.match(/.{0,80}(NaN|undefined)/)?.[0],
        figure.name,
      ).toBeUndefined();
    }
    expect(new Set(figure.data().map(({ values }) => values.length)).size).toBe(1);
  }
});

test("the grid outlines the cells that make up the chosen region, at any width", async () => {
  const { figures } = await reportOn({ search: "manual", foldFrom: 1.3, minExpression: 10 });
  for (const width of [310, 960]) {
    const chart = figures.find(({ name }) => name === "concordance-grid").draw({ document, width });
    const outlined = [...chart.querySelectorAll("rect[stroke]")].map((edge) => edge.closest("[data-pick]"));
    expect(outlined.map((cell) => cell.getAttribute("data-pick"))).toEqual(["20", "26"]);
  }
});
