import type { SharedChange } from "../../engine/runtime/core.ts";
import { intervalOf } from "../../report/document/columns.ts";
import { fixed } from "../../report/document/numbers.ts";
import { type Column, numberColumn } from "../parts/use-rows.ts";

/** A test's effect, interval and false discovery rate. */
export const testColumns = (title: string, { log2fc, lower, upper, fdr }: SharedChange): Column[] => [
  numberColumn(title, 6, (row) => log2fc[row], fixed),
  { ...numberColumn("95% interval", 7.5, (row) => lower[row]), cell: (row) => intervalOf(lower[row], upper[row]) },
  { ...numberColumn("FDR", 5, (row) => fdr[row]), descending: false },
];
