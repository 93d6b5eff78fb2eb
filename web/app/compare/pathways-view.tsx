import { useMemo } from "preact/hooks";
import type { CompareResult } from "../../engine/compare/compare.ts";
import type { SetTest } from "../../engine/runtime/core.ts";
import type { Pathways } from "../../engine/steps/pathways.ts";
import { countTiers } from "../../engine/steps/tiers.ts";
import { matchWords } from "../../model/features.ts";
import { counted } from "../../model/wording.ts";
import { pathwayFigure } from "../../report/compare/pathway-figures.ts";
import { pathwayDirection, pathwaysTable, rankedList } from "../../report/compare/tables.ts";
import { notSeparable, pathwayTierMeanings } from "../../report/document/tier-words.ts";
import { Card } from "../parts/card.tsx";
import { Setting } from "../parts/control.tsx";
import { TableDownloads } from "../parts/downloads.tsx";
import { FigureCard } from "../parts/figure-card.tsx";
import { TableCard } from "../parts/table-card.tsx";
import { type Column, numberColumn, textColumn, useRows } from "../parts/use-rows.ts";
import { go } from "../state/settings.ts";
import { focusOf, pathwaySelection, select } from "./focus.ts";
import { GeneCard } from "./gene-card.tsx";
import { GenePlots } from "./gene-plots.tsx";
import { MarkingBanner } from "./marking-parts.tsx";
import { NoPathways } from "./no-pathways.tsx";
import { directionColumn, TierKey, tierColumn } from "./tier-parts.tsx";

function pathwayColumns({ conditions, isPair, record }: CompareResult, pathways: Pathways): Column[] {
  const { names, tiers, rankSum, fisher, mixenrich, wilcoxon } = pathways;
  const hasFisher = Boolean(pathwayTierMeanings(record).confident);
  const fdr = (name: string, test?: SetTest) =>
    test ? [{ ...numberColumn(`${name} FDR`, 6, (set) => test.fdr[set]), descending: false }] : [];
  return [
    textColumn("Pathway", 15, (set) => names[set]),
    tierColumn((set) => tiers[set]),
    directionColumn(conditions, (set) => pathways.direction[set], pathwayDirection(pathways, conditions)),
    numberColumn("Genes", 5, (set) => rankSum.size[set]),
    ...(hasFisher
      ? (["higher", "lower"] as const).map((way) =>
          numberColumn(`${isPair ? "Confident" : "Called"} ${way}`, 6, (set) => fisher[way][set]),
        )
      : []),
    ...fdr("Rank-sum", rankSum),
    ...fdr("Fisher test", hasFisher ? fisher : undefined),
    ...fdr("MixEnrich", mixenrich),
    ...fdr("Wilcoxon", wilcoxon),
  ];
}

function tally({ isPair, record }: CompareResult, { tiers, match }: Pathways): string {
  const { confident, candidates } = countTiers(tiers);
  const none = `No confident pathway${isPair ? `: any changes are ${notSeparable}` : ""}`;
  const first = pathwayTierMeanings(record).confident
    ? `${confident > 0 ? counted(confident, "confident pathway") : none}; `
    : "";
  return `${first}${counted(candidates, "candidate")}. Gene sets: ${matchWords(match)}`;
}

function TestedPathways({ result, pathways }: { result: CompareResult; pathways: Pathways }) {
  const { conditions, record } = result;
  const focus = focusOf(result);
  const columns = useMemo(() => pathwayColumns(result, pathways), [result, pathways]);
  const table = useRows(pathways.order, columns, [pathways.names, pathways.descriptions]);
  const figure = useMemo(() => pathwayFigure(pathways, conditions), [pathways, conditions]);
  const mark = (set: number) => select(focus, pathwaySelection(pathways, set));
  const selection = focus.selection.value;
  const current = selection ? pathways.rows.indexOf(selection.genes(result) as Uint32Array) : -1;
  return (
    <>
      <TableCard
        title="Pathways, best first"
        about={`${tally(result, pathways)} Choose a pathway to mark its genes.`}
        noun="pathway"
        name="pathways"
        build={(rows) => pathwaysTable(pathways, conditions, rows)}
        table={table}
        current={current}
        onOpen={mark}
        onMove={mark}
        footer={<TierKey meanings={pathwayTierMeanings(record)} />}
      />
      {selection && (
        <>
          <MarkingBanner result={result}>
            <button type="button" onClick={() => go({ view: "genes" })}>
              List its genes
            </button>
          </MarkingBanner>
          <GenePlots result={result} />
          {focus.gene.value !== undefined && <GeneCard result={result} gene={focus.gene.value} />}
        </>
      )}
      <FigureCard
        figure={figure}
        onPick={(set) => {
          mark(Number(set));
          go({ view: "genes" });
        }}
      />
    </>
  );
}

export function PathwaysView({ result }: { result: CompareResult }) {
  const { pathways, isPair } = result;
  return (
    <>
      {pathways?.order.length ? <TestedPathways result={result} pathways={pathways} /> : <NoPathways sets={pathways} />}
      <div class="cards">
        <Card
          title="A ranked list for GSEA"
          about={`Every expressed gene, from surely higher in ${result.conditions.case} to surely lower, for GSEA's preranked mode.`}
          actions={<TableDownloads name="ranking" extension="rnk" build={() => rankedList(result)} />}
        />
        {pathways && isPair && (
          <Card title="More tests">
            <Setting name="setTests" />
          </Card>
        )}
      </div>
    </>
  );
}
