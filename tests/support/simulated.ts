import { core } from "./core.ts";

/** A small simulation, with its samples also split by condition. */
export function simulated(changes = {}) {
  const options = {
    genes: 3000,
    replicates: 1,
    cohort: false,
    series: false,
    intensities: false,
    changed: 0.1,
    bcv: 0.15,
    effect: 2,
    depth: 2e6,
    seed: 1,
  };
  const simulation = core.simulate({ fault: "none", ...options, ...changes });
  const { counts } = simulation;
  return { ...simulation, baseline: counts.slice(0, counts.length / 2), cases: counts.slice(counts.length / 2) };
}

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;
export const middle = (values) => Float64Array.from(values).sort()[values.length >> 1];

/** The positions at which `holds` is true. */
export const where = (values, holds) => Array.from(values.keys()).filter((i) => holds(values[i], i));

export function pearson(a, b) {
  const [x, y] = [a, b].map((values) => {
    const centre = mean(values);
    return Array.from(values, (value) => value - centre);
  });
  const dot = (u, v) => sum(u.map((value, i) => value * v[i]));
  return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));
}

export const columnOf = (result, name) => result.columns.find((column) => column.name === name).values;
export const estimateOf = (result, name) => result.estimates.find((estimate) => estimate.name === name).value;
