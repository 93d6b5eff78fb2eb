import { useMemo, useState } from "preact/hooks";
import type { CompareResult } from "../../engine/compare/compare.ts";
import { type SetTest, tier } from "../../engine/runtime/core.ts";
import type { Pathways } from "../../engine/steps/pathways.ts";
import { countTiers } from "../../engine/steps/tiers.ts";
import type { NamedFeatures } from "../../model/features.ts";
import { counted } from "../../model/wording.ts";
import { rankedList } from "../../report/compare/tables.ts";
import { type Collection, collectionsIn, fitWords, withFolded } from "../../report/document/collections.ts";
import { pathwayFigure } from "../../report/document/pathway-figures.ts";
import { pathwayDirection, pathwaysTable } from "../../report/document/pathways.ts";
import { notSeparable, pathwayTierMeanings } from "../../report/document/tier-words.ts";
import { Card } from "../parts/card.tsx";
import { Setting } from "../parts/control.tsx";
import { TableDownloads } from "../parts/downloads.tsx";
import { FigureCard } from "../parts/figure-card.tsx";
import { TableCard } from "../parts/table-card.tsx";
import { type Column, currentRow, newTablePlace, numberColumn, useRows } from "../parts/use-rows.ts";
import { say } from "../state/data.ts";
import { go } from "../state/settings.ts";
import { CollectionPicker, pathwayColumn, SetDetail, shownCollection } from "./collection-parts.tsx";
import { focusOf, pathwaySelection, select } from "./focus.ts";
import { NoPathways } from "./no-pathways.tsx";
import { directionColumn, TierKey, tierColumn } from "./tier-parts.tsx";

/** What the view needs of a comparison, which one sample against the references has too. */
export type Compared = Pick<
  CompareResult,
  "conditions" | "isPair" | "record" | "changes" | "subject" | "pathways" | keyof NamedFeatures
>;

function pathwayColumns({ conditions, isPair, record }: Compared, pathways: Pathways): Column[] {
  const { tiers, rankSum, fisher, mixenrich, wilcoxon } = pathways;
  const hasFisher = Boolean(pathwayTierMeanings(record).confident);
  const fdr = (name: string, test?: SetTest) =>
    test ? [{ ...numberColumn(`${name} FDR`, 6, (set) => test.fdr[set]), descending: false }] : [];
  return [
    pathwayColumn(pathways),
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

function tally({ isPair, record }: Compared, pathways: Pathways, collection: Collection): string {
  const { confident, candidates } = countTiers(Int8Array.from(collection.order, (set) => pathways.tiers[set]));
  const none = `No confident pathway${isPair ? `: any changes are ${notSeparable}` : ""}`;
  const first = pathwayTierMeanings(record).confident
    ? `${confident > 0 ? counted(confident, "confident pathway") : none}; `
    : "";
  return `${first}${counted(candidates, "candidate")}. ${fitWords(pathways, collection)}`;
}

const leastTiers = { "All pathways": tier.none, "Either tier": tier.candidate, Confident: tier.confident };

interface TestedProps {
  result: Compared;
  pathways: Pathways;
  all: Collection[];
  collection: Collection;
}

function TestedPathways({ result, pathways, all, collection }: TestedProps) {
  const { conditions, record, changes } = result;
  const focus = focusOf(result);
  const [least, setLeast] = useState<number>(tier.none);
  const place = useMemo(newTablePlace, []);
  const columns = useMemo(() => pathwayColumns(result, pathways), [result, pathways]);
  const keep = useMemo(() => (set: number) => pathways.tiers[set] >= least, [pathways, least]);
  // A search also finds the sets that are folded away.
  const order = place.query.value ? collection.order : collection.heads;
  const table = useRows(order, columns, [pathways.titles, pathways.names, pathways.descriptions], keep, place);
  const figure = useMemo(() => pathwayFigure(pathways, conditions, collection), [pathways, conditions, collection]);
  const mark = (set: number) => select(focus, pathwaySelection(pathways, set));
  const selection = focus.selection.value;
  const marked = selection?.members ? pathways.rows.indexOf(selection.members) : -1;
  const current = !table.query && collection.order.includes(marked) ? marked : currentRow(table, marked);
  const listGenes = (set: number, gene?: number) => {
    select(focus, pathwaySelection(pathways, set), gene);
    go({ view: "genes" });
  };
  const filters = (
    <>
      <CollectionPicker features={result} all={all} shown={collection} />
      <select
        aria-label="Pathways to show"
        value={least}
        onChange={({ currentTarget }) => setLeast(Number(currentTarget.value))}
      >
        {Object.entries(leastTiers).map(([name, value]) => (
          <option key={name} value={value}>
            {name}
          </option>
        ))}
      </select>
    </>
  );
  return (
    <>
      <TableCard
        title="Pathways, best first"
        about={`${tally(result, pathways, collection)} Choose a pathway to see its genes.`}
        noun="pathway"
        name="pathways"
        build={(rows) => pathwaysTable(pathways, conditions, withFolded(pathways, collection, rows))}
        table={table}
        current={current}
        onOpen={mark}
        onMove={mark}
        filters={filters}
        footer={<TierKey meanings={pathwayTierMeanings(record)} />}
      />
      {current !== undefined && (
        <SetDetail
          features={result}
          sets={pathways}
          collection={collection}
          set={current}
          log2fc={changes.log2fc}
          onGene={(gene) => listGenes(current, gene)}
          onSet={mark}
          actions={
            <button type="button" onClick={() => listGenes(current)}>
              {say.value("List its genes")}
            </button>
          }
        />
      )}
      <FigureCard figure={figure} onPick={(set) => listGenes(Number(set))} />
    </>
  );
}

export function PathwayResults({ result }: { result: Compared }) {
  const { pathways } = result;
  const all = useMemo(() => (pathways ? collectionsIn(pathways, pathways.order) : []), [pathways]);
  const collection = shownCollection(all);
  if (!pathways || !collection) return <NoPathways features={result} sets={pathways} />;
  return <TestedPathways result={result} pathways={pathways} all={all} collection={collection} />;
}

export function PathwaysView({ result }: { result: CompareResult }) {
  const { pathways, isPair } = result;
  return (
    <>
      <PathwayResults result={result} />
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
