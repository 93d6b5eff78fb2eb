import { useMemo } from "preact/hooks";
import type { OutliersResult, TestedCase } from "../../engine/outliers/outliers.ts";
import { geneName } from "../../report/document/columns.ts";
import { fixed } from "../../report/document/numbers.ts";
import { callsFigure, stripFigure } from "../../report/outliers/figures.ts";
import { calledRows, caseRows, type OutlierRow, outliersTable, outlierWords } from "../../report/outliers/report.ts";
import type { Tab } from "../../settings/view.ts";
import { focusOf, select } from "../compare/focus.ts";
import { GeneFrame } from "../compare/gene-frame.tsx";
import { PathwayResults } from "../compare/pathways-view.tsx";
import { Empty } from "../parts/card.tsx";
import { Chart } from "../parts/chart.tsx";
import { FigureDownloads } from "../parts/downloads.tsx";
import { FigureCard } from "../parts/figure-card.tsx";
import { Said } from "../parts/said.tsx";
import { TableCard } from "../parts/table-card.tsx";
import { type Column, currentRow, numberColumn, textColumn, useRows } from "../parts/use-rows.ts";
import { go } from "../state/settings.ts";

function Range({ result, row }: { result: OutliersResult; row: OutlierRow }) {
  const figure = useMemo(() => stripFigure(result, row), [result, row.sample, row.gene]);
  const [place, verdict] = outlierWords(result, row);
  return (
    <GeneFrame features={result} gene={row.gene}>
      <p>
        {place}{" "}
        <b>
          <Said>{verdict}</Said>
        </b>
      </p>
      <Chart figure={figure} />
      <div class="table-tools">
        <FigureDownloads figure={figure} />
      </div>
    </GeneFrame>
  );
}

function geneColumns(result: OutliersResult, rowAt: (row: number) => OutlierRow): Column[] {
  const of = (key: keyof OutlierRow["sample"]["genes"]) => (row: number) => rowAt(row).sample.genes[key][rowAt(row).at];
  return [
    textColumn("Gene", 7, (row) => geneName(result, rowAt(row).gene)),
    { ...numberColumn("Outlier FDR", 5.5, of("fdr")), descending: false },
    numberColumn("Against prediction (log2)", 8, of("log2fc"), fixed),
    numberColumn("Against the mean (log2)", 8, of("rangeLog2fc"), fixed),
    numberColumn("z in the range", 5.5, of("rangeZ"), fixed),
    numberColumn("Percentile", 6, of("percentile"), (value) => fixed(value, 0)),
  ];
}

const meaning =
  "An outlier is out of line on its own, once whatever moves many genes together is allowed for. FDR is the false discovery rate.";

function OneSample({ result, sample }: { result: OutliersResult; sample: TestedCase }) {
  const focus = focusOf({ genes: result.genes, subject: sample.name });
  const { members, label } = focus.selection.value ?? {};
  const rowAt = (gene: number) => ({ sample, gene, at: gene });
  const columns = useMemo(() => geneColumns(result, rowAt), [result, sample]);
  const keep = useMemo(() => members && ((gene: number) => members.includes(gene)), [members]);
  const table = useRows(sample.order, columns, result, keep);
  const current = currentRow(table, focus.gene.value);
  const open = (gene: number) => {
    focus.gene.value = gene;
  };
  return (
    <div class="main-and-side">
      <TableCard
        title="Genes, surest outlier first"
        about={meaning}
        noun="gene"
        name="genes"
        build={(rows) => outliersTable(result, caseRows(sample, rows))}
        table={table}
        current={current}
        onOpen={open}
        onMove={open}
        filters={
          members && (
            <button type="button" onClick={() => select(focus)}>
              Show more than {label}
            </button>
          )
        }
      />
      {current !== undefined && <Range result={result} row={rowAt(current)} />}
    </div>
  );
}

function ManySamples({ result }: { result: OutliersResult }) {
  const tested = result.cases.length > 0 ? result.cases : result.references;
  const { rows, order, columns, names } = useMemo(() => {
    const rows = calledRows(result).sort((a, b) => a.sample.genes.p[a.at] - b.sample.genes.p[b.at]);
    const [gene, ...rest] = geneColumns(result, (row) => rows[row]);
    const names = [rows.map(({ gene }) => geneName(result, gene)), rows.map(({ sample }) => sample.name)];
    return {
      rows,
      order: Uint32Array.from(rows.keys()),
      columns: [gene, textColumn("Sample", 9, (row) => names[1][row]), ...rest],
      names,
    };
  }, [result]);
  const table = useRows(order, columns, names);
  const open = (row: number) => {
    const { sample, gene } = rows[row];
    select(focusOf({ genes: result.genes, subject: sample.name }), undefined, gene);
    go({ patient: tested.findIndex(({ name }) => name === sample.name) + 1 });
  };
  return (
    <>
      <SamplePicker result={result} />
      <TableCard
        title="Outliers, surest first"
        about={`${meaning} Choose one to open its sample.`}
        noun="outlier"
        name="outliers"
        build={(shown) =>
          outliersTable(
            result,
            Array.from(shown, (row) => rows[row]),
          )
        }
        table={table}
        onOpen={open}
      />
    </>
  );
}

function SamplePicker({ result: { cases, references } }: { result: OutliersResult }) {
  return (
    <label class="check">
      Open one sample
      <select value={0} onChange={({ currentTarget }) => go({ patient: Number(currentTarget.value) })}>
        <option value={0}>Choose…</option>
        {(cases.length > 0 ? cases : references).map(({ name, called }, i) => (
          <option key={name} value={i + 1}>
            {name} ({called.length})
          </option>
        ))}
      </select>
    </label>
  );
}

export function OutliersView({ result, tab }: { result: OutliersResult; tab: Tab }) {
  const [only] = result.cases.length === 1 ? result.cases : [];
  const calls = useMemo(() => callsFigure(result), [result]);
  const compared = useMemo(
    () => only && { ...result, isPair: false, subject: only.name, changes: only.changes, pathways: only.pathways },
    [result, only],
  );
  if (tab === "pathways") {
    if (compared) return <PathwayResults result={compared} />;
    return (
      <Empty title="Pathways are tested in one sample at a time">
        <SamplePicker result={result} />
      </Empty>
    );
  }
  return (
    <>
      {only ? <OneSample result={result} sample={only} /> : <ManySamples result={result} />}
      <FigureCard
        figure={calls}
        onPick={result.cases.length === 0 ? (pick) => go({ patient: Number(pick) + 1 }) : undefined}
      />
    </>
  );
}
