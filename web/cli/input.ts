import { annotationChange } from "../annotation/collections.ts";
import type { Engine } from "../engine/engine.ts";
import { projectIn, readProject } from "../files/project/file.ts";
import { addFiles, openFiles } from "../files/read/open.ts";
import { type Composition, noComposition } from "../model/composition.ts";
import type { Dataset } from "../model/dataset.ts";
import { indexGenes, listWords, splitGeneList } from "../model/features.ts";
import type { Target } from "../model/record.ts";
import { Refusal } from "../model/refusal.ts";
import { isOnSameCounts, requestedDesign } from "../model/request.ts";
import { labels } from "../model/sample-table.ts";
import { parse } from "../settings/field.ts";
import { type Link, readLink } from "../settings/link.ts";
import { checkSettings } from "../settings/resolve.ts";
import { defaultSettings, type Settings } from "../settings/schema.ts";
import { defaultView, type View, viewFields } from "../settings/view.ts";
import { withDesignFlags } from "./design-flags.ts";
import { choicesAsBefore, earlierRun, targetOver } from "./earlier-run.ts";
import { applyFlags, type FileFlag, type Flags, fileFlags, readChoicesIn } from "./flags.ts";
import { showProgress } from "./progress.ts";
import { sourcesAt } from "./sources.ts";

export interface Input {
  dataset: Dataset;
  target: Target;
  settings: Settings;
  composition: Composition;
  /** Which patient is compared, and which curves are drawn. */
  view: View;
  /** Every file of data that was read, none of which may be written over. */
  locations: string[];
  /** About the command itself, and so not part of the record. */
  remarks: string[];
}

/** The flags, over `--settings` or else a project's own link. */
export function linkIn(flags: Flags, stored: Link = { settings: defaultSettings, view: defaultView }): Link {
  const { settings, view } = flags.settings ? earlierRun(flags.settings).link : stored;
  return {
    settings: checkSettings(applyFlags(settings, flags)),
    view: {
      ...view,
      ...(flags.pair && { pair: parse(viewFields.pair, flags.pair, "--pair") }),
      ...(flags.standard && { standard: parse(viewFields.standard, flags.standard, "--standard") }),
    },
  };
}

/** `--genes` names the report's genes, unless it is the size of a simulation. */
function splitGenes({ genes, ...rest }: Flags, hasFiles: boolean): { flags: Flags; featured?: string[] } {
  if (typeof genes !== "string") return { flags: rest };
  return hasFiles || /^\D|,\D/.test(genes)
    ? { flags: rest, featured: splitGeneList(genes) }
    : { flags: { ...rest, genes } };
}

export async function readInput(paths: string[], given: Flags, engine: Engine): Promise<Input> {
  const { flags, featured } = splitGenes(given, paths.length > 0);
  const main = (await Promise.all(paths.map((path) => sourcesAt(path)))).flat();
  const named = (Object.keys(fileFlags) as FileFlag[]).flatMap((key) =>
    (flags[key] ?? []).map((path) => sourcesAt(path, fileFlags[key].role)),
  );
  const extra = (await Promise.all(named)).flat();
  const locations = [...main, ...extra].map(({ location }) => location);
  if (main.length > 0 && flags.example) throw new Refusal("Give either files or --example, not both.");

  const stored = main.length === 1 ? await projectIn(main[0]) : undefined;
  const project = stored && readProject(stored);
  let { settings, view } = linkIn(flags, project && readLink(project.link));
  const earlier = flags.settings ? earlierRun(flags.settings) : undefined;
  let dataset: Dataset;
  if (main.length > 0 && !project) {
    settings = { ...settings, example: undefined };
    const onProgress = (fraction: number) => showProgress("Reading", fraction);
    const choices = { ...(await choicesAsBefore(earlier?.request, [...main, ...extra])), ...readChoicesIn(flags) };
    ({ dataset } = await openFiles([...main, ...extra], choices, onProgress));
  } else {
    if (!project && !settings.example) throw new Refusal("Name the count files to read, or try --example. See --help.");
    const base = project ?? (await engine.simulate(settings));
    dataset = extra.length > 0 ? (await addFiles(base.dataset, extra, readChoicesIn(flags))).dataset : base.dataset;
  }
  const request = earlier?.request && isOnSameCounts(earlier.request, dataset) ? earlier.request : undefined;
  const flagged = labels.filter((label) => flags[`${label}Column`]);
  const design = request ? requestedDesign(request, dataset.design, flagged) : dataset.design;
  const isRepeat = request || !earlier?.isRecord || settings.example;
  const remarks = isRepeat ? [] : [`${flags.settings} does not describe these counts, so only its settings were used.`];
  const { genes, covers } = project?.composition ?? noComposition;
  const composition = { genes: featured ?? genes, covers };
  const match = featured && indexGenes((await engine.nameGenes(dataset, settings)).features).match(featured);
  if (match?.unmatched.length) remarks.push(`--genes: ${listWords(match)}`);
  remarks.push(...[annotationChange(project?.annotation) ?? []].flat());
  const target = targetOver(request?.target ?? {}, flags, design);
  return {
    dataset: { ...dataset, design: withDesignFlags(design, flags) },
    target,
    settings,
    composition,
    view,
    locations,
    remarks,
  };
}
