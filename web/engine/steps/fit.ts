import { type Contrast, type FormName, formOf, type Sample } from "../../model/contrast.ts";
import { Refusal } from "../../model/refusal.ts";
import { findMethod, type Method, methodName } from "../../settings/methods.ts";
import { methodsFor, minCountOf, optionsFor } from "../../settings/resolve.ts";
import type { Settings } from "../../settings/schema.ts";
import type { Changes, Contrast as CoreContrast, Evidence, MethodResult, OptionValue, Task } from "../runtime/core.ts";
import type { Run } from "../runtime/run.ts";
import { compactCopy, manyValues } from "../runtime/transit.ts";

/** One method on one contrast. When `failure` is not empty, it says why every array is. */
export interface MethodRun extends MethodResult {
  id: string;
  options: OptionValue[];
  seconds: number;
}

export interface FitOptions {
  /** Keep only `fdr`, `rank` and `direction`, which is all that votes, tiers and curves need. */
  brief?: boolean;
  panel?: Sample[];
  /** In place of the run's own. */
  settings?: Settings;
  /** Sets apart, in the cache, a contrast cut down to some genes. */
  key?: unknown[];
}

export const forCore = ({ samples, design, tested, subjects = new Uint32Array() }: Contrast): CoreContrast => ({
  assay: { kind: samples[0].kind, values: samples.map(({ values }) => values) },
  design,
  tested,
  subjects,
});

/** Stands for a contrast in the cache. */
export const keyOf = (run: Run, { samples, design, tested, subjects }: Contrast): unknown[] => [
  samples[0].kind,
  run.idsOf(samples.map(({ values }) => values)),
  design.map((column) => column.join()),
  tested,
  subjects?.join(),
];

export function chosenMethods({ settings }: Run, form: FormName, methods = methodsFor(settings, form)): Method[] {
  if (methods.length === 0) {
    throw new Refusal(`None of the chosen methods has a form for ${form === "pair" ? "one pair" : "replicates"}.`);
  }
  return methods;
}

export function noEvidence(method: string): Evidence {
  const none = new Float64Array();
  return { method, fdr: none, rank: none, direction: new Int8Array(), score: none };
}

export const columnOf = ({ columns }: MethodRun, name: string): Float64Array | undefined =>
  columns.find((column) => column.name === name)?.values;

export function evidenceOf(run: MethodRun): Evidence {
  const { id, fdr, rank, direction } = run;
  return { method: id, fdr, rank, direction, score: columnOf(run, "score") ?? new Float64Array() };
}

function failed(failure: string): Omit<MethodRun, "id" | "options"> {
  const none = new Float64Array();
  const empty = { log2fc: none, p: none, fdr: none, rank: none, direction: new Int8Array(), reason: new Uint8Array() };
  return { ...empty, columns: [], estimates: [], notes: [], usedPanel: false, failure, seconds: 0 };
}

function runTask(run: Run, task: Task, brief: boolean) {
  const { kind, values } = task.contrast.assay;
  if (values.length * values[0].length < manyValues) return run.call("runMethod", task, brief);
  const assay = { kind, values: values.map(compactCopy) };
  return run.handOver(assay.values, "runMethod", { ...task, contrast: { ...task.contrast, assay } }, brief);
}

/** The methods' ids with those of their members, each once. */
export const withMembers = (methods: Method[]): string[] => [
  ...new Set(methods.flatMap(({ id, members }) => [...members, id])),
];

/** Runs the methods, and any members that they need, as one task each. */
export async function fitMethods(
  run: Run,
  contrast: Contrast,
  methods: Method[],
  { brief = false, panel = [], settings = run.settings, key = keyOf(run, contrast) }: FitOptions = {},
): Promise<Map<string, MethodRun>> {
  const optionsOf = (id: string) => optionsFor(settings, id, formOf(contrast));
  const minCount = formOf(contrast) === "pair" ? minCountOf(settings) : 0;
  const panelOf = ({ takesPanel }: Method) => (takesPanel ? panel.map(({ values }) => values) : []);
  /** Follows from what the method declares that it takes. */
  const taskKey = (method: Method): unknown[] => [
    method.id,
    optionsOf(method.id),
    run.idsOf(panelOf(method)),
    method.members.map((id) => taskKey(findMethod(id) as Method)),
  ];

  async function compute(method: Method) {
    const members = await Promise.all(method.members.map(start));
    const broken = members.find((member) => member.failure);
    if (broken) return failed(`Its member ${methodName(broken.id)} could not be fitted.`);
    const task = {
      method: method.id,
      contrast: forCore(contrast),
      options: optionsOf(method.id),
      seed: settings.seed,
      minCount,
      panel: panelOf(method),
      memberFdr: members.map((member) => member.fdr),
    };
    return run.cache.through([key, taskKey(method), settings.seed, minCount, brief], () => runTask(run, task, brief));
  }

  const started = new Map<string, Promise<MethodRun>>();
  function start(id: string): Promise<MethodRun> {
    const result =
      started.get(id) ??
      compute(findMethod(id) as Method)
        // Caught outside the cache: a worker that died or ran out of memory may do better next time.
        .catch((error: Error) => (error.name === "WorkerFailure" ? failed(error.message) : Promise.reject(error)))
        .then((done) => {
          run.methodsDone({ [id]: done.seconds });
          return { ...done, id, options: optionsOf(id) };
        });
    started.set(id, result);
    return result;
  }

  const results = await Promise.all(withMembers(methods).map(start));
  return new Map(results.map((result) => [result.id, result]));
}

export const measureChanges = (run: Run, contrast: Contrast): Promise<Changes> =>
  run.cache.through(["changes", keyOf(run, contrast)], () => run.call("measureChanges", forCore(contrast)));
