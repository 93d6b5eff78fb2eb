import { type Command, Option } from "commander";
import { type ReadChoices, readChoices } from "../files/read/choices.ts";
import type { Role } from "../files/read/source.ts";
import { Refusal } from "../model/refusal.ts";
import { kebab } from "../model/wording.ts";
import { type Field, toText } from "../settings/field.ts";
import { methodOptions } from "../settings/methods.ts";
import { withSetting } from "../settings/resolve.ts";
import { defaultSettings, type FieldKey, fields, optionCodec, type Settings } from "../settings/schema.ts";

/** Files that add to the counts, by their flag. */
export const fileFlags = {
  samples: {
    role: "sheet",
    value: "SHEET",
    help: "a sample sheet: each sample's condition, and optionally its pair and set",
  },
  geneSets: { role: "gene-sets", value: "GMT", help: "gene sets, for pathways" },
  signature: {
    role: "signatures",
    value: "FILE",
    help: "a hypothesis to test: columns gene and, optionally, direction (up or down) and signature",
  },
  transcriptMap: { role: "transcript-map", value: "TABLE", help: "a transcript-to-gene table, to sum transcripts by" },
  truth: { role: "truth", value: "LIST", help: "genes known to have changed, to judge the methods by" },
  scores: { role: "scores", value: "TABLE", help: "another method's scores, to be judged with ours" },
} satisfies Record<string, { role: Role; value: string; help: string }>;

export type FileFlag = keyof typeof fileFlags;

export type Flags = ReadChoices &
  Partial<Record<FieldKey, string | true> & Record<FileFlag | "option" | "where", string[]>> &
  Partial<
    Record<
      | "baseline"
      | "case"
      | "subject"
      | "pair"
      | "standard"
      | "panel"
      | "lanes"
      | "covariates"
      | "groupColumn"
      | "timeColumn"
      | "times"
      | "settings"
      | "workers"
      | "out"
      | "port",
      string
    >
  > & {
    tablesOnly?: boolean;
    inFull?: boolean;
    replace?: boolean;
    json?: boolean;
  };

const repeatable = (value: string, earlier: string[] = []) => [...earlier, value];

export const commaList = (text: string): string[] =>
  text
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);

export function addInputFlags(command: Command, files: FileFlag[]): void {
  command.optionsGroup("Input:");
  for (const key of files) command.option(`--${kebab(key)} <${fileFlags[key].value}>`, fileFlags[key].help, repeatable);
  command.option("--baseline <X>", "a condition, or sample names with commas between");
  command.option("--case <Y>", "the same, for the side that is compared with it");
  command.option(
    "--where <COLUMN=VALUE>",
    'use only these samples; repeated, it means "or" within a column and "and" between columns',
    repeatable,
  );
  command.optionsGroup("Overruling the reader:");
  command.addOption(
    new Option("--lanes <VALUE>", "what to do with lanes and technical replicates (default sum)").choices([
      "sum",
      "keep",
    ]),
  );
  for (const { flag, kind, values, help } of readChoices) {
    const option = new Option(kind === "switch" ? flag : `${flag} <${kind === "list" ? "A,B" : "VALUE"}>`, help);
    command.addOption(values ? option.choices(values) : kind === "list" ? option.argParser(commaList) : option);
  }
}

export function addSettingFlags(
  command: Command,
  heading: string,
  group: Partial<Record<FieldKey, Field<unknown>>>,
): void {
  command.optionsGroup(heading);
  for (const [key, { kind, help, expected }] of Object.entries(group)) {
    const usual = toText(defaultSettings[key as FieldKey] ?? "");
    if (kind === "switch") command.option(`--${kebab(key)}`, help);
    else command.option(`--${kebab(key)} <VALUE>`, `${help} (${expected}${usual && `; default ${usual}`})`);
  }
}

export function addOptionFlag(command: Command): void {
  command.option("--option <KEY=VALUE>", "change one method's option; see below", repeatable);
  const lines = methodOptions.map(({ key, spec }) => `  ${key.padEnd(28)}${optionCodec(spec).expected}`);
  command.addHelpText("after", `\nMethod options:\n${lines.join("\n")}`);
}

export function readChoicesIn(flags: Flags): ReadChoices {
  return Object.fromEntries(readChoices.filter(({ key }) => key in flags).map(({ key }) => [key, flags[key]]));
}

export function applyFlags(base: Settings, flags: Flags): Settings {
  const named = (Object.keys(fields) as FieldKey[])
    .filter((key) => key in flags)
    .map((key) => [kebab(key), toText(flags[key])]);
  const options = (flags.option ?? []).map((text) => {
    if (!text.includes("=")) throw new Refusal(`--option takes KEY=VALUE, such as ${methodOptions[0].key}=0.2.`);
    return text.split(/=(.*)/);
  });
  return [...named, ...options].reduce((settings, [name, text]) => withSetting(settings, name, text), base);
}
