import { catalogue } from "../../build/wasm/catalogue.ts";
import type { Method, OptionSpec } from "../../build/wasm/core.mjs";
import type { ValueKind } from "../model/assay.ts";
import type { FormName } from "../model/contrast.ts";

export type { FormName, Method, OptionSpec };

export const { methods, reasons, fewestForPrivate, fewestForPathway, fewestForHelp, fewestReferences, smallestPanel } =
  catalogue;

export const findMethod = (id: string): Method | undefined => methods.find((method) => method.id === id);

export const takes = ({ pair, replicates }: Method, kind: ValueKind): boolean =>
  [pair, replicates].some((form) => form?.values.includes(kind));

/** It makes the list for groups unless another is chosen, and tests what a cohort shares. */
export const usualLead = methods.find(({ leads }) => leads) as Method;

/** An outside method has no row, and goes by the name that the user gave it. */
export const methodName = (id: string): string => findMethod(id)?.name ?? id;

/** Completes "Tiers need …". */
export const tierMethodNames: string = methods.flatMap(({ tier, name }) => (tier === "none" ? [] : name)).join(" or ");

export interface MethodOption {
  /** Such as `edger.pair.bcv`. */
  key: string;
  method: Method;
  form: FormName;
  spec: OptionSpec;
}

export const methodOptions: MethodOption[] = methods.flatMap((method) =>
  (["pair", "replicates"] as const).flatMap((form) =>
    (method[form]?.options ?? []).map((spec) => ({ key: `${method.id}.${form}.${spec.name}`, method, form, spec })),
  ),
);
