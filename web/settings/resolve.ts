import type { ValueKind } from "../model/assay.ts";
import { checkLimit } from "../model/limits.ts";
import { Refusal } from "../model/refusal.ts";
import { grouped, kebab, quoted } from "../model/wording.ts";
import { type ExampleName, type Recipe, recipeKeys, recipes } from "./examples.ts";
import { type Codec, parse, toText } from "./field.ts";
import {
  type FormName,
  findMethod,
  type Method,
  methodName,
  methodOptions,
  methods,
  takes,
  usualLead,
} from "./methods.ts";
import { defaultSettings, type FieldKey, fields, optionCodec, type Preset, type Settings } from "./schema.ts";

/** All that settings leave unsaid. A link format freezes one of these. */
export interface Defaults {
  settings: Settings;
  methods: Record<Preset, string[]>;
  options: Record<string, Record<Preset | "isogenic", string> & { tissue?: string; takesMaterial?: boolean }>;
  recipes: Record<ExampleName, Recipe>;
}

export const currentDefaults: Defaults = {
  settings: defaultSettings,
  methods: {
    recommended: methods.filter((method) => takes(method, "counts") && !method.leads).map(({ id }) => id),
    paper: methods.filter(({ inPaper }) => inPaper).map(({ id }) => id),
  },
  options: Object.fromEntries(methodOptions.map(({ key, spec }) => [key, spec])),
  recipes,
};

/** Spells out the methods, every option and the example's recipe. */
export function spellOut(settings: Settings, defaults = currentDefaults): Settings {
  const { preset, material, example } = settings;
  const options = Object.fromEntries(
    Object.entries(defaults.options).map(([key, by]) => {
      const named = { auto: "", isogenic: by.isogenic, tissue: preset === "recommended" && by.tissue };
      const byMaterial = typeof material === "number" ? by.takesMaterial && String(material) : named[material];
      return [key, byMaterial || by[preset]];
    }),
  );
  return {
    ...(example && defaults.recipes[example]),
    ...settings,
    methods: settings.methods.length > 0 ? settings.methods : defaults.methods[preset],
    options: { ...options, ...settings.options },
  };
}

/** The reverse: drops from spelled-out settings whatever `defaults` would fill in. */
export function abbreviate(full: Settings, defaults = currentDefaults): Settings {
  const { preset, material, example } = full;
  const implied = spellOut({ ...defaults.settings, preset, material, example }, defaults);
  const short: Settings = {
    ...full,
    methods: toText(full.methods) === toText(implied.methods) ? [] : full.methods,
    options: Object.fromEntries(Object.entries(full.options).filter(([key, value]) => implied.options[key] !== value)),
  };
  for (const key of recipeKeys) {
    if (!example || short[key] === implied[key]) delete short[key];
  }
  return short;
}

/**
 * The settings as they apply to this kind of value. The presets' methods are for counts; for other values, all that
 * suit them run. A method that does not suit is dropped, and if none is left the settings are refused.
 */
export function suitedTo(kind: ValueKind, settings: Settings): Settings {
  const able = methods.filter((method) => takes(method, kind)).map(({ id }) => id);
  const chosen = settings.methods.filter((id) => able.includes(id));
  if (settings.methods.length > 0 && chosen.length === 0) {
    const why = kind === "counts" ? "are not for read counts" : "assume read counts, which these values are not";
    throw new Refusal(`The chosen methods ${why}. Choose among ${able.map(methodName).join(", ")}.`);
  }
  const lead = findMethod(settings.lead) && !able.includes(settings.lead) ? "preset" : settings.lead;
  if (kind === "counts") return { ...settings, methods: chosen, lead };
  return { ...settings, methods: chosen.length > 0 ? chosen : able, lead, minCount: 0 };
}

/** The methods to run in one form, in the table's order. */
export function methodsFor(settings: Settings, form: FormName): Method[] {
  const ids = spellOut(settings).methods;
  return methods.filter((method) => method[form] && ids.includes(method.id));
}

/** The methods that compare two groups, and those that may make the list, best first. None means the majority. */
export function groupMethods(settings: Settings): { methods: Method[]; leads: Method[] } {
  const { preset, lead } = settings;
  const chosen = methodsFor(settings, "replicates");
  if (lead === "majority" || (lead === "preset" && preset === "paper")) return { methods: chosen, leads: [] };
  const isPresets = toText(spellOut(settings).methods) === toText(currentDefaults.methods[preset]);
  const all = methods.filter((one) => chosen.includes(one) || one.id === lead || (isPresets && one === usualLead));
  const able = all.filter(({ id, trueFdr }) => (lead === "preset" ? trueFdr : id === lead));
  return { methods: all, leads: able.includes(usualLead) ? [usualLead] : able };
}

export const ignoresPairing = ({ unpaired, preset }: Settings): boolean => unpaired || preset === "paper";

export function optionsFor(settings: Settings, id: string, form: FormName): { name: string; value: string }[] {
  const { options } = spellOut(settings);
  return methodOptions
    .filter((option) => option.method.id === id && option.form === form)
    .map(({ key, spec }) => ({ name: spec.name, value: options[key] }));
}

/** Even a pair's 0 against 9 reads could be chance, so fewer than 5 a sample cannot show a change. */
const usualMinCount: Record<Preset, number> = { recommended: 5, paper: 0 };

export const minCountOf = ({ minCount, preset }: Settings): number =>
  minCount === "preset" ? usualMinCount[preset] : minCount;

export function ranksByFdr({ ranking, preset }: Settings): boolean {
  return ranking === "preset" ? preset === "paper" : ranking === "fdr";
}

const keyByName = new Map(Object.keys(fields).map((key) => [kebab(key), key as FieldKey]));

/** Changes one setting or method option, named and typed as in a link. */
export function withSetting(settings: Settings, name: string, text: string): Settings {
  const key = keyByName.get(name);
  if (key) return { ...settings, [key]: parse(fields[key] as Codec<unknown>, text, name) };
  const option = methodOptions.find((option) => option.key === name);
  if (!option) throw new Refusal(`There is no setting called ${quoted(name)}.`);
  return { ...settings, options: { ...settings.options, [name]: String(parse(optionCodec(option.spec), text, name)) } };
}

/** Name and text of each setting that is present, as `withSetting` takes them. */
export function entriesOf({ options = {}, ...rest }: Partial<Settings>): [string, string][] {
  return [...Object.entries(rest), ...Object.entries(options)]
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => [key.includes(".") ? key : kebab(key), toText(value)]);
}

const mostGridCells = 10_000;

/** Fills in defaults, and refuses a value that is out of range or values that do not go together. */
export function checkSettings(given: Partial<Settings> = {}): Settings {
  const settings = entriesOf(given).reduce((done, [name, text]) => withSetting(done, name, text), defaultSettings);
  const { folds, cutoffs, minSetSize, maxSetSize, foldFrom, foldTo, genes = 0, replicates = 0 } = spellOut(settings);
  if (folds.length * cutoffs.length > mostGridCells) {
    throw new Refusal(`The folds and cutoffs are past the limit of ${grouped(mostGridCells)} grid cells.`);
  }
  if (minSetSize > maxSetSize) throw new Refusal("min-set-size must not be above max-set-size.");
  if (foldTo !== "open" && foldTo <= foldFrom) throw new Refusal("fold-to must be above fold-from.");
  checkLimit("cells", 2 * genes * replicates, "The simulation");
  return settings;
}
