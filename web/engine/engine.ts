import { processors, spawn } from "#spawn";
import type { Table, TableFormat } from "../files/write/table.ts";
import type { Dataset } from "../model/dataset.ts";
import type { LaneLabels } from "../model/lanes.ts";
import type { RunNote, Target } from "../model/record.ts";
import { Refusal } from "../model/refusal.ts";
import { quoted } from "../model/wording.ts";
import { checkSettings, suitedTo } from "../settings/resolve.ts";
import type { Settings } from "../settings/schema.ts";
import { type CohortOptions, type CohortResult, cohort } from "./cohort/cohort.ts";
import { comparePatient, gatherPatients } from "./cohort/patients.ts";
import { type CompareResult, compare } from "./compare/compare.ts";
import { type MaterialEffect, materialEffect } from "./compare/material.ts";
import { type OutliersResult, outliers } from "./outliers/outliers.ts";
import { selectOutliers } from "./outliers/plan.ts";
import { Cache } from "./runtime/cache.ts";
import type { Operations } from "./runtime/operations.ts";
import { Pool, type WorkerHandle } from "./runtime/pool.ts";
import { Run, type RunOptions } from "./runtime/run.ts";
import { selectSeries } from "./series/plan.ts";
import { type SeriesResult, series } from "./series/series.ts";
import { type Simulated, simulate } from "./simulate.ts";
import { type Checks, checkSamples } from "./steps/checks.ts";
import { findAlike } from "./steps/lanes.ts";
import { type Named, nameFeatures } from "./steps/names.ts";
import { type LaneOptions, type Selection, selectSamples } from "./steps/samples.ts";
import { type Curves, traceCurves } from "./study/curves.ts";
import { type StudySplit, splitSamples } from "./study/split.ts";
import { type StudyResult, study } from "./study/study.ts";

export type JobResult = CompareResult | CohortResult | SeriesResult | OutliersResult | StudyResult;

/** The two sides, where they are not the design's own. */
type Sides = Omit<Target, "subject">;

const sidesIn = ({ baseline, case: other }: Sides): Sides => ({ baseline, case: other });

type Select<Chosen extends Selection> = (dataset: Dataset, target: Target, lanes: LaneOptions) => Chosen;

/** A study may be of technical replicates. */
const selectForStudy: Select<Selection> = (dataset, target, lanes) =>
  selectSamples(dataset, target, { ...lanes, keepAlike: true });

export interface EngineOptions {
  /** One per processor by default, up to 8. The answer is the same with any number. */
  workers?: number;
  /** How much to keep of methods' results, so that moving a cut, vote or region reruns none. */
  cacheBytes?: number;
}

/** The jobs, over a pool of workers with a cache. Data that it has been given must not be changed in place. */
export class Engine {
  readonly #pool: Pool<Operations>;
  readonly #cache: Cache;

  constructor(
    { workers = Math.min(processors(), 8), cacheBytes = 384e6 }: EngineOptions = {},
    spawnWorker: () => WorkerHandle = spawn,
  ) {
    this.#pool = new Pool(spawnWorker, Math.max(1, workers));
    this.#cache = new Cache(cacheBytes);
  }

  /** One subject's two samples, or two groups of replicates. */
  compare(dataset: Dataset, settings?: Partial<Settings>, options: RunOptions & Target = {}): Promise<CompareResult> {
    const target = { ...sidesIn(options), subject: options.subject };
    return this.#analyse(dataset, settings, { ...options, target }, selectSamples, compare);
  }

  /** Every subject's pair, and what recurs or is private. */
  cohort(
    dataset: Dataset,
    settings?: Partial<Settings>,
    options: RunOptions & Sides & CohortOptions = {},
  ): Promise<CohortResult> {
    return this.#analyse(dataset, settings, { ...options, target: sidesIn(options) }, selectSamples, (run, selection) =>
      cohort(run, selection, options),
    );
  }

  /** One subject of a cohort, with the others' help: just as `onSubject` is given it. */
  patient(
    dataset: Dataset,
    settings: Partial<Settings> | undefined,
    options: RunOptions & Sides & { subject: string },
  ): Promise<CompareResult> {
    return this.#analyse(
      dataset,
      settings,
      { ...options, target: sidesIn(options) },
      selectSamples,
      async (run, selection) => {
        const patients = await gatherPatients(run, selection);
        const position = patients.pairs.findIndex(({ name }) => name === options.subject);
        if (position < 0) throw new Refusal(`No subject called ${quoted(options.subject)} has a pair.`);
        return comparePatient(run, patients, position);
      },
    );
  }

  /** Each subject's later times against its own baseline, which may be given as times or samples with commas between. */
  series(
    dataset: Dataset,
    settings?: Partial<Settings>,
    options: RunOptions & Omit<Target, "case"> = {},
  ): Promise<SeriesResult> {
    const target = { baseline: options.baseline, subject: options.subject };
    return this.#analyse(dataset, settings, { ...options, target }, selectSeries, series);
  }

  /** The case's samples against a reference set of other people; with no case, each sample against the rest. */
  outliers(dataset: Dataset, settings?: Partial<Settings>, options: RunOptions & Sides = {}): Promise<OutliersResult> {
    return this.#analyse(dataset, settings, { ...options, target: sidesIn(options) }, selectOutliers, outliers);
  }

  /** An order of the points, such as a heat map's rows, that puts like beside like. */
  cluster(points: Float64Array[], { signal }: RunOptions = {}): Promise<Uint32Array> {
    return this.#pool.run("clusterOrder", [points], signal);
  }

  /** Reference standards, the referenceNof1 search, and all-against-one. */
  study(dataset: Dataset, settings?: Partial<Settings>, options: RunOptions & Sides = {}): Promise<StudyResult> {
    return this.#analyse(dataset, settings, { ...options, target: sidesIn(options) }, selectForStudy, study);
  }

  /** Precision-recall and ROC curves of one prediction pair, counted from 0, against one standard. */
  curves(result: StudyResult, pair = 0, standard = "auto", options: RunOptions = {}): Promise<Curves> {
    return this.#start(result.settings, options, (run) => traceCurves(run, result, pair, standard));
  }

  /** How a pair's tiers depend on what its material is said to be. */
  materialEffect(result: CompareResult, options: RunOptions = {}): Promise<MaterialEffect[]> {
    return this.#start(result.settings, options, (run) => materialEffect(run, result));
  }

  /** Library sizes, correlations and principal components of the two conditions' samples. */
  checkSamples(dataset: Dataset, options: RunOptions = {}): Promise<Checks> {
    return this.#start({}, options, async (run) => {
      const selection = selectSamples(dataset, {}, { alike: await findAlike(run, dataset.assay) });
      return checkSamples(run, selection, selection.samples);
    });
  }

  /** The species, and the genes' built-in symbols, full names and aliases. */
  nameGenes({ assay }: Dataset, settings?: Partial<Settings>, options: RunOptions = {}): Promise<Named> {
    return this.#start(settings, options, (run) => nameFeatures(run, assay));
  }

  /** Labels the samples whose counts differ by sampling alone, as lanes do. */
  findAlike({ assay }: Dataset, options: RunOptions = {}): Promise<LaneLabels> {
    return this.#start({}, options, (run) => findAlike(run, assay));
  }

  /** How a study would divide the samples. */
  split(dataset: Dataset, settings?: Partial<Settings>, options: RunOptions = {}): Promise<StudySplit> {
    return this.#start(settings, options, (run) => splitSamples(run, selectSamples(dataset)));
  }

  /** Counts with a known truth, from the settings' example and any changes to its recipe. */
  simulate(settings?: Partial<Settings>, options: RunOptions = {}): Promise<Simulated> {
    return this.#start(settings, options, simulate);
  }

  /** `writeTable` in a worker, which leaves this thread free to hand out tasks. */
  writeTable(table: Table, format?: TableFormat): Promise<Uint8Array> {
    return this.#pool.run("writeTable", [table, format]);
  }

  /** Starts the workers ahead of the first job. */
  warmUp(): void {
    this.#pool.warmUp();
  }

  /** Ends the workers, which would otherwise keep a Node program running. */
  close(): void {
    this.#pool.close();
  }

  /** A job on some samples, under the settings as they suit its kind of value. */
  async #analyse<T, Chosen extends Selection>(
    dataset: Dataset,
    given: Partial<Settings> | undefined,
    { target, ...options }: RunOptions & { target: Target },
    select: Select<Chosen>,
    job: (run: Run, selection: Chosen) => Promise<T>,
  ): Promise<T> {
    const asked = checkSettings(given);
    const settings = suitedTo(dataset.assay.kind, asked);
    const methods = [
      ...new Set([
        ...asked.methods.filter((id) => !settings.methods.includes(id)),
        ...(asked.lead === settings.lead ? [] : [asked.lead]),
      ]),
    ];
    return this.#start(settings, options, async (run) => {
      const selection = select(dataset, target, { alike: await findAlike(run, dataset.assay) });
      const notes: RunNote[] = methods.length > 0 ? [{ code: "not-for-values", methods }] : [];
      return job(run, { ...selection, notes: [...selection.notes, ...notes] });
    });
  }

  async #start<T>(
    settings: Partial<Settings> | undefined,
    options: RunOptions,
    job: (run: Run) => Promise<T>,
  ): Promise<T> {
    options.signal?.throwIfAborted();
    // Whichever way the job ends, none of its tasks may go on.
    const ended = new AbortController();
    const cancel = () => ended.abort(options.signal?.reason);
    options.signal?.addEventListener("abort", cancel);
    try {
      const result = await job(
        new Run(this.#pool, this.#cache, checkSettings(settings), { ...options, signal: ended.signal }),
      );
      ended.signal.throwIfAborted();
      return result;
    } finally {
      options.signal?.removeEventListener("abort", cancel);
      ended.abort();
    }
  }
}
