import { Refusal } from "../../model/refusal.ts";
import { type FormName, findMethod, type Method, methodName } from "../../settings/methods.ts";
import { methodsFor, optionsFor } from "../../settings/resolve.ts";
import type { Settings } from "../../settings/schema.ts";
import type { Changes, Comparison, MethodResult } from "../runtime/core.ts";
import type { Run } from "../runtime/run.ts";

/** One method on one comparison. When `failure` is not empty, it says why every array is. */
export interface MethodRun extends MethodResult {
  id: string;
  seconds: number;
}

export interface FitOptions {
  /** Keep only `fdr` and `rank`, which is all that votes and curves need. */
  brief?: boolean;
  panel?: Float64Array[];
  /** In place of the run's own. */
  settings?: Settings;
  /** Sets apart, in the cache, a comparison cut down to some genes. */
  key?: unknown[];
}

export const formOf = ({ counts }: Comparison): FormName => (counts.length === 2 ? "pair" : "replicates");

export function chosenMethods({ settings }: Run, form: FormName): Method[] {
  const methods = methodsFor(settings, form);
  if (methods.length === 0) {
    throw new Refusal(`None of the chosen methods has a form for ${form === "pair" ? "one pair" : "replicates"}.`);
  }
  return methods;
}

function failed(id: string, failure: string): MethodRun {
  const none = new Float64Array();
  const empty = { log2fc: none, p: none, fdr: none, rank: none, reason: new Uint8Array() };
  return { ...empty, columns: [], estimates: [], notes: [], id, failure, seconds: 0 };
}

/** The methods' ids with those of their members, each once. */
export const withMembers = (methods: Method[]): string[] => [
  ...new Set(methods.flatMap(({ id, members }) => [...members, id])),
];

/** Runs the methods, and any members that they need, as one task each. */
export async function fitMethods(
  run: Run,
  comparison: Comparison,
  methods: Method[],
  { brief = false, panel = [], settings = run.settings, key = run.idsOf(comparison.counts) }: FitOptions = {},
): Promise<Map<string, MethodRun>> {
  const taskKey = (method: Method): unknown[] => [
    method.id,
    optionsFor(settings, method.id, formOf(comparison)),
    method.takesPanel && run.idsOf(panel),
    method.members.map((id) => taskKey(findMethod(id) as Method)),
  ];

  async function compute(method: Method): Promise<MethodRun> {
    const members = await Promise.all(method.members.map(start));
    const broken = members.find((member) => member.failure);
    if (broken) return failed(method.id, `Its member ${methodName(broken.id)} could not be fitted.`);
    const task = {
      method: method.id,
      comparison,
      options: optionsFor(settings, method.id, formOf(comparison)),
      seed: settings.seed,
      panel: method.takesPanel ? panel : [],
      memberFdr: members.map((member) => member.fdr),
    };
    return run.cache.through([key, comparison.baselineSize, taskKey(method), settings.seed, brief], () =>
      run.call("runMethod", task, brief),
    );
  }

  const started = new Map<string, Promise<MethodRun>>();
  function start(id: string): Promise<MethodRun> {
    const result =
      started.get(id) ??
      compute(findMethod(id) as Method)
        .catch((error: Error) => (error.name === "WorkerFailure" ? failed(id, error.message) : Promise.reject(error)))
        .then((done) => {
          run.methodsDone({ [id]: done.seconds });
          return done;
        });
    started.set(id, result);
    return result;
  }

  const results = await Promise.all(withMembers(methods).map(start));
  return new Map(results.map((result) => [result.id, result]));
}

export function measureChanges(run: Run, comparison: Comparison): Promise<Changes> {
  const key = ["changes", run.idsOf(comparison.counts), comparison.baselineSize];
  return run.cache.through(key, () => run.call("measureChanges", comparison));
}

/** What the methods have to tell the user. `where` names the comparison, in a job that has several. */
export function notesOf(runs: Iterable<MethodRun>, where = ""): string[] {
  return [...runs].flatMap(({ id, failure, notes }) =>
    failure ? [`${methodName(id)} could not be fitted${where && ` on ${where}`}: ${failure}`] : notes,
  );
}
