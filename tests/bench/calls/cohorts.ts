// What each patient gains from a cohort, and how often that is false.
import { datasetOf } from "../../../dist/node/index.js";
import { helpedCalls, patientsOf, scenarios, spikedCohort } from "../../support/cohorts.ts";
import { judged, percent, printTable } from "../table.ts";
import { realData } from "./data.ts";

const median = (values) =>
  values
    .toSorted((a, b) => a - b)
    .slice((values.length - 1) >> 1, (values.length >> 1) + 1)
    .reduce((a, b, _, { length }) => a + b / length, 0);

export async function realCohorts(engine) {
  const rows = [];
  for (const [name, sides, least = 0] of [
    ["prostate", {}, 500],
    ["airway", {}, 1500],
    ["skin", { baseline: "perilesion" }, 1000],
    ["oral", {}],
    ["muscle", { baseline: "basal", case: "rec" }],
  ]) {
    const { subjects } = await engine.cohort((await realData(name)).dataset, { methods: ["adaptive"] }, sides);
    rows.push({
      Data: name,
      Pairs: subjects.length,
      Alone: median(subjects.map(({ confident, helped }) => confident - helped)),
      "With the cohort": judged(
        `confident genes in ${name}`,
        median(subjects.map(({ confident }) => confident)),
        { least },
        String,
      ),
    });
  }
  printTable("Median confident genes per patient", rows);
}

/** Samples between which nothing, or in muscle next to nothing, has changed. */
async function nullPeople(name) {
  const { samples } = await realData(name);
  const keyOf = {
    blood: ({ subject, condition }) => subject + condition,
    muscle: ({ subject, condition }) => (condition === "rec" ? "" : subject),
    mcf7: ({ condition }, i) =>
      condition + (samples.slice(0, i).filter((one) => one.condition === condition).length >> 1),
  }[name];
  const keys = samples.map(keyOf);
  // Genes that are off everywhere would only slow the thinning.
  const expressed = [...samples[0].counts.keys()].filter((gene) => samples.some(({ counts }) => counts[gene] >= 5));
  const people = [...new Set(keys)]
    .filter(Boolean)
    .map((key) =>
      samples
        .filter((_, i) => keys[i] === key)
        .map(({ counts }) => Float64Array.from(expressed, (gene) => counts[gene])),
    );
  return people.filter(({ length }) => length > 1);
}

const leastRecall = { blood: 0.5, muscle: 0.2 };

async function measure(engine, people, size, scenario) {
  const sums = { calls: 0, right: 0, found: 0, changed: 0, mostUnchanged: 0, private: 0 };
  const seeds = scenario === "null" ? 6 : 3;
  for (let seed = 1; seed <= seeds; seed++) {
    const { columns, truth } = spikedCohort(people, size, scenario, 100 * size + seed);
    const { patients, cohort } = await patientsOf(
      engine,
      datasetOf(
        Array.from(truth[0], (_, gene) => `g${gene}`),
        columns,
      ),
    );
    const { mostUnchanged, ...counts } = helpedCalls(patients, truth);
    for (const [key, count] of Object.entries(counts)) sums[key] += count;
    sums.mostUnchanged = Math.max(sums.mostUnchanged, mostUnchanged);
    sums.private += cohort.recurrence.privateTo.filter((subject) => subject >= 0).length / seeds;
  }
  return sums;
}

export async function spikedCohorts(engine) {
  const rows = [];
  for (const name of ["blood", "muscle", "mcf7"]) {
    const people = await nullPeople(name);
    for (const scenario of Object.keys(scenarios)) {
      for (const size of [3, 6, 15].filter((size) => size <= people.length)) {
        const sums = await measure(engine, people, size, scenario);
        const what = `${name}, ${scenario}, ${size} patients`;
        const least = (scenario === "shared" && size === 6 && leastRecall[name]) || 0;
        const hasUnchanged = scenario === "null" || scenario === "non-responders";
        rows.push({
          Data: name,
          Scenario: scenario,
          Patients: size,
          Recall: scenario === "null" ? "" : judged(`recall in ${what}`, sums.found / sums.changed, { least }, percent),
          "Helped calls that are false":
            scenario === "null" || sums.calls === 0
              ? ""
              : judged(`false calls in ${what}`, 1 - sums.right / sums.calls, { most: 0.05 }, percent),
          "Most in an unchanged patient": hasUnchanged
            ? judged(`calls with no change in ${what}`, sums.mostUnchanged, { most: 5 }, String)
            : "",
          "Private genes": scenario === "null" ? sums.private.toFixed(1) : "",
        });
      }
    }
  }
  printTable("Cohorts of real null pairs, with changes thinned in", rows);
}
