// The line of JSON that describes a project. An array of numbers stands in it as its length alone.
import * as v from "valibot";
import { ofKind } from "../../model/attachments.ts";
import { checkLimit, limits } from "../../model/limits.ts";
import { Refusal } from "../../model/refusal.ts";
import { projectSchema, type StoredProject } from "./format.ts";
import { format1, fromFormat1 } from "./format-1.ts";

export const projectName = "The project file";

export const broken = (cause: string): Refusal =>
  new Refusal(`${projectName} is damaged: ${cause}. Open another copy, or the counts.`);

/** The description, and the arrays that follow it in the file. */
export function describe(project: StoredProject): { json: string; columns: Float64Array[] } {
  const columns: Float64Array[] = [];
  const json = JSON.stringify(v.parse(projectSchema, project), (_, value) =>
    value instanceof Float64Array ? { doubles: columns[columns.push(value) - 1].length } : value,
  );
  return { json, columns };
}

function parsed<Schema extends v.GenericSchema>(schema: Schema, value: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (!result.success) throw broken(`${v.getDotPath(result.issues[0]) ?? "its description"} is not valid`);
  return result.output;
}

function checkShapes({ dataset: { assay, design, attachments } }: StoredProject): void {
  const { genes, symbols = genes, samples, values } = assay;
  checkLimit("genes", genes.length, projectName);
  checkLimit("samples", samples.length, projectName);
  checkLimit("cells", genes.length * samples.length, projectName);
  checkLimit("geneSets", ofKind(attachments, "gene-sets").flatMap(({ sets }) => sets).length, projectName);
  if (symbols.length !== genes.length) throw broken("its symbols do not match its genes");
  const lists = ofKind(attachments, "scores").flatMap(({ lists }) => lists);
  const fit = [...values.map((column) => ({ genes, values: column })), ...lists].every(
    (list) => list.values.length === list.genes.length,
  );
  if (!fit || values.length !== samples.length) throw broken("its numbers do not match its genes and samples");
  const { own, sheet, samples: named } = design.table;
  const columns = [own.condition, own.subject, ...(sheet?.columns ?? [])];
  const lengths = [named, ...columns.flatMap(({ values, asRead = values }) => [values, asRead])].map((c) => c.length);
  if (lengths.some((length) => length !== samples.length) || named.some((name, i) => name !== samples[i])) {
    throw broken("its assignments do not match its samples");
  }
}

/** The project with its numbers still zero, and the arrays that the rest of the file is to fill. */
export function described(json: string, version: number): { project: StoredProject; columns: Float64Array[] } {
  const columns: Float64Array[] = [];
  let cells = 0;
  const column = (length: number) => {
    cells += length;
    checkLimit("cells", cells - limits.textCells.most, projectName);
    return columns[columns.push(new Float64Array(length)) - 1];
  };
  const revive = (value: unknown): unknown => {
    if (typeof value !== "object" || !value) return value;
    if (Array.isArray(value)) return value.map(revive);
    const length = "doubles" in value && value.doubles;
    if (typeof length === "number" && Number.isSafeInteger(length) && length >= 0) return column(length);
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, revive(part)]));
  };
  let value: unknown;
  try {
    value = revive(JSON.parse(json));
  } catch (error) {
    throw error instanceof Refusal ? error : broken("its description cannot be read");
  }
  const project = version === 1 ? fromFormat1(parsed(format1, value), column) : parsed(projectSchema, value);
  checkShapes(project);
  return { project, columns };
}
