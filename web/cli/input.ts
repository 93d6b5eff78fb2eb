import { existsSync, readFileSync } from "node:fs";
import type { Engine } from "../engine/engine.ts";
import type { Dataset } from "../files/dataset.ts";
import { addFiles, openFiles } from "../files/open.ts";
import { isProjectFile, readProject } from "../files/project.ts";
import { Refusal } from "../files/refusal.ts";
import { readLink } from "../settings/link.ts";
import { checkSettings } from "../settings/resolve.ts";
import { defaultSettings, type Settings } from "../settings/schema.ts";
import { applyFlags, commaList, type FileFlag, type Flags, fileFlags, readChoicesIn } from "./flags.ts";
import { showProgress } from "./progress.ts";
import { sourcesAt } from "./sources.ts";

export interface Input {
  dataset: Dataset;
  settings: Settings;
  /** Every file that was read, none of which may be written over. */
  locations: string[];
}

/** A link, or a file that holds one: on its own, or as a run's `run.json`. */
function settingsFrom(linkOrFile: string): Settings {
  if (!existsSync(linkOrFile)) {
    if (!linkOrFile.includes("=")) throw new Refusal(`--settings: ${linkOrFile} is neither a link nor a file.`);
    return readLink(linkOrFile).settings;
  }
  const text = readFileSync(linkOrFile, "utf8");
  return readLink(/"link":\s*"([^"]*)"/.exec(text)?.[1] ?? text).settings;
}

export function settingsIn(flags: Flags, stored = defaultSettings): Settings {
  return checkSettings(applyFlags(flags.settings ? settingsFrom(flags.settings) : stored, flags));
}

export async function readInput(paths: string[], flags: Flags, engine: Engine): Promise<Input> {
  const main = (await Promise.all(paths.map((path) => sourcesAt(path)))).flat();
  const named = (Object.keys(fileFlags) as FileFlag[]).flatMap((key) =>
    (flags[key] ?? []).map((path) => sourcesAt(path, fileFlags[key].role)),
  );
  const extra = (await Promise.all(named)).flat();
  const locations = [...main, ...extra].map(({ location }) => location).concat(flags.settings ?? []);
  if (main.length > 0 && flags.example) throw new Refusal("Give either files or --example, not both.");

  const project =
    main.length === 1 && (await isProjectFile(main[0])) ? readProject(readFileSync(main[0].location)) : undefined;
  let settings = settingsIn(flags, project && readLink(project.link).settings);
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
  return { dataset, settings, locations };
}
