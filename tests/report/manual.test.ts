import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { manualPage } from "../../scripts/manual.mjs";
import { root } from "../../scripts/shell.mjs";
import { contents, placeFor } from "../../web/app/manual/places.ts";
import { jobTabs } from "../../web/settings/view.ts";

const docs = join(root, "docs");
const names = readdirSync(docs, { recursive: true }).filter((name) => name.endsWith(".md"));
const pages = new Map(names.map((name) => [name, manualPage(join(docs, name))]));
const linksIn = (html) => [...html.matchAll(/data-place="([^"]+)"/g)].map(([, place]) => place);

function exists(place) {
  const [page, heading] = place.split("#");
  return pages.has(page) && (!heading || pages.get(page).includes(`id="manual-${heading}"`));
}

test("every link in the manual leads to a page and a heading, and every page can be reached", () => {
  const links = [...pages.values()].flatMap(linksIn);
  expect(links.filter((place) => !exists(place))).toEqual([]);
  const reached = new Set([contents, ...links.map((place) => place.split("#")[0])]);
  expect(names.filter((name) => !reached.has(name))).toEqual([]);
});

test("every view of every job has its part of the manual", () => {
  const views = Object.entries(jobTabs).flatMap(([job, tabs]) =>
    ["data", ...tabs].flatMap((view) => [0, 1].map((patient) => ({ job, view, patient }))),
  );
  expect(views.map(placeFor).filter((place) => place === contents || !exists(place))).toEqual([]);
});

test("the README's links lead somewhere", () => {
  const path = join(root, "README.md");
  const links = [...readFileSync(path, "utf8").matchAll(/\]\((?!https?:|\.\.\/)([^)]+)\)/g)].map(([, link]) => link);
  const leads = (link) => (/^docs\/.*\.md/.test(link) ? exists(link.slice(5)) : existsSync(join(dirname(path), link)));
  expect(links.length).toBeGreaterThan(10);
  expect(links.filter((link) => !leads(link))).toEqual([]);
});
