import { catalogue } from "../../build/wasm/catalogue.ts";
import type { Method, OptionSpec } from "../../build/wasm/core.mjs";

export type { Method, OptionSpec };

/** How a method is applied: to one pair, or to groups of replicates. */
export type FormName = "pair" | "replicates";

export const { methods, reasons } = catalogue;

export const findMethod = (id: string): Method | undefined => methods.find((method) => method.id === id);

/** An outside method has no row, and goes by the name that the user gave it. */
export const methodName = (id: string): string => findMethod(id)?.name ?? id;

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
