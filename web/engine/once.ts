// One job on an engine of its own. To run several, keep an Engine: it reuses its workers and its results.
import { Engine } from "./engine.ts";

function once<Name extends "compare" | "cohort" | "series" | "outliers" | "study" | "simulate">(
  name: Name,
): Engine[Name] {
  return (async (...args: unknown[]) => {
    const engine = new Engine();
    try {
      return await Reflect.apply(engine[name], engine, args);
    } finally {
      engine.close();
    }
  }) as Engine[Name];
}

export const compare: Engine["compare"] = once("compare");
export const cohort: Engine["cohort"] = once("cohort");
export const series: Engine["series"] = once("series");
export const outliers: Engine["outliers"] = once("outliers");
export const study: Engine["study"] = once("study");
export const simulate: Engine["simulate"] = once("simulate");
