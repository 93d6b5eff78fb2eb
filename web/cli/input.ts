import { existsSync, readFileSync } from "node:fs";
import type { Engine } from "../engine/engine.ts";
import { isProjectFile, readProject } from "../files/project.ts";
import { addFiles, openFiles } from "../files/read/open.ts";
import type { Dataset } from "../model/dataset.ts";
import { Refusal } from "../model/refusal.ts";
import { parse } from "../settings/field.ts";
import { type Link, readLink } from "../settings/link.ts";
import { checkSettings } from "../settings/resolve.ts";
import { defaultSettings, type Settings } from "../settings/schema.ts";
import { defaultView, type View, viewFields } from "../settings/view.ts";
import { applyFlags, commaList, type FileFlag, type Flags, fileFlags, readChoicesIn } from "./flags.ts";
import { showProgress } from "./progress.ts";
import { sourcesAt } from "./sources.ts";

export interface Input {
  dataset: Dataset;
  settings: Settings;
  /** Which patient is compared, and which curves are drawn. */
  view: View;
  /** Every file of data that was read, none of which may be written over. */
  locations: string[];
}

/** A link, or a file that holds one: on its own, or as a run's `run.json`. */
function linkFrom(linkOrFile: string): Link {
  if (!existsSync(linkOrFile)) {
    if (!linkOrFile.includes("=")) throw new Refusal(`--settings: ${linkOrFile} is neither a link nor a file.`);
    return readLink(linkOrFile);
  }
  const text = readFileSync(linkOrFile, "utf8");
  return readLink(/"link":\s*"([^"]*)"/.exec(text)?.[1] ?? text);
}

/** The flags, over `--settings` or else a project's own link. */
export function linkIn(flags: Flags, stored: Link = { settings: defaultSettings, view: defaultView }): Link {
  const { settings, view } = flags.settings ? linkFrom(flags.settings) : stored;
  return {
    settings: checkSettings(applyFlags(settings, flags)),
    view: {
      ...view,
      ...(flags.pair && { pair: parse(viewFields.pair, flags.pair, "--pair") }),
      ...(flags.standard && { standard: parse(viewFields.standard, flags.standard, "--standard") }),
    },
  };
}

export async function readInput(paths: string[], flags: Flags, engine: Engine): Promise<Input> {
  const main = (await Promise.all(paths.map((path) => sourcesAt(path)))).flat();
  const named = (Object.keys(fileFlags) as FileFlag[]).flatMap((key) =>
    (flags[key] ?? []).map((path) => sourcesAt(path, fileFlags[key].role)),
  );
  const extra = (await Promise.all(named)).flat();
  const locations = [...main, ...extra].map(({ location }) => location);
  if (main.length > 0 && flags.example) throw new Refusal("Give either files or --example, not both.");

  const project =
    main.length === 1 && (await isProjectFile(main[0])) ? readProject(readFileSync(main[0].location)) : undefined;
  let { settings, view } = linkIn(flags, project && readLink(project.link));
  let dataset: Dataset;
  if (main.length > 0 && !project) {
    settings = { ...settings, example: undefined };
    const onProgress = (fraction: number) => showProgress("Reading", fraction);
    ({ dataset } = await openFiles([...main, ...extra], readChoicesIn(flags), onProgress));
  } else {
    if (!project && !settings.example) throw new Refusal("Name the count files to read, or try --example. See --help.");
    const base = project ?? (await engine.simulate(settings));
    dataset = extra.length > 0 ? (await addFiles(base.dataset, extra, readChoicesIn(flags))).dataset : base.dataset;
  }
  if (flags.panel) dataset = { ...dataset, design: { ...dataset.design, panel: commaList(flags.panel) } };
  return { dataset, settings, view, locations };
}
