import { useMemo, useState } from "preact/hooks";
import { type CompareResult, leadOf } from "../../engine/compare/compare.ts";
import { countVoters, tier } from "../../engine/runtime/core.ts";
import { hasNote } from "../../engine/steps/record.ts";
import { basisOf, geneDirection, genesTable } from "../../report/compare/tables.ts";
import { geneName } from "../../report/document/columns.ts";
import { fixed } from "../../report/document/numbers.ts";
import { geneTierMeanings } from "../../report/document/tier-words.ts";
import { methodName } from "../../settings/methods.ts";
import { TableCard } from "../parts/table-card.tsx";
import { type Column, currentRow, numberColumn, textColumn, useRows } from "../parts/use-rows.ts";
import { say } from "../state/data.ts";
import { focusOf, select } from "./focus.ts";
import { GeneCard } from "./gene-card.tsx";
import { GenePlots, useMarking } from "./gene-plots.tsx";
import { MarkingBanner, PasteList } from "./marking-parts.tsx";
import { Assumptions, CutCard, LeadCard, MaterialCard } from "./setting-cards.tsx";
import { directionColumn, TierKey, tierColumn } from "./tier-parts.tsx";

function geneColumns(result: CompareResult): Column[] {
  const { order, tiers, changes, calls, isPair, rankedBy, conditions } = result;
  const ranks = new Uint32Array(order.length);
  for (let place = 0; place < order.length; place++) ranks[order[place]] = place + 1;
  const lead = leadOf(result);
  const voters = countVoters(calls.fitted);
  return [
    textColumn("Gene", 7, (gene) => geneName(result, gene)),
    { ...numberColumn("Rank", 4.5, (gene) => ranks[gene]), descending: false },
    ...(isPair && rankedBy ? [tierColumn((gene) => tiers[gene])] : []),
    ...(result.helped.length > 0 ? [textColumn("Basis", 4.75, (gene) => basisOf(result, gene))] : []),
    ...(lead ? [{ ...numberColumn("FDR", 5, (gene) => lead.fdr[gene]), descending: false }] : []),
    directionColumn(conditions, (gene) => result.direction[gene], geneDirection(result)),
    numberColumn("Change (log2)", 5.5, (gene) => (changes.oneSided[gene] ? Number.NaN : changes.log2fc[gene]), fixed),
    numberColumn("Mean count", 5.5, (gene) => changes.mean[gene]),
    numberColumn(
      "Method votes",
      5.25,
      (gene) => countVoters(calls.byGene[gene]),
      (votes) => `${votes} of ${voters}`,
    ),
  ];
}

/** Each filter's name, and the signed tiers that it keeps. */
function tierFilters(result: CompareResult): Record<string, (signed: number) => boolean> {
  const { isPair, conditions, confidentBy, candidatesBy } = result;
  if (isPair && !result.rankedBy) return { "All genes": () => true };
  const hasBoth = Boolean(confidentBy && candidatesBy);
  const called = !isPair
    ? result.rankedBy
      ? "Called"
      : "Called by most"
    : hasBoth
      ? "Either tier"
      : confidentBy
        ? "Confident"
        : "Candidates";
  return {
    "All genes": () => true,
    ...(hasBoth && {
      Confident: (signed: number) => Math.abs(signed) === tier.confident,
      Candidates: (signed: number) => Math.abs(signed) === tier.candidate,
    }),
    [called]: (signed) => signed !== 0,
    [`${called}, higher in ${conditions.case}`]: (signed) => signed > 0,
    [`${called}, lower in ${conditions.case}`]: (signed) => signed < 0,
  };
}

const oneSided = "Seen on one side only";

export function GenesView({ result }: { result: CompareResult }) {
  const { order, tiers, isPair, rankedBy } = result;
  const focus = focusOf(result);
  const marking = useMarking(result);
  const [filter, setFilter] = useState("All genes");
  const filters = useMemo(() => tierFilters(result), [result]);
  const keep = useMemo(() => {
    if (filter === "All genes" && !marking) return undefined;
    const passes = (gene: number) =>
      filter === oneSided
        ? result.changes.oneSided[gene] !== 0
        : (filters[filter] ?? filters["All genes"])(tiers[gene]);
    return (gene: number) => passes(gene) && (!marking || marking.mask[gene] === 1);
  }, [filters, filter, tiers, marking]);
  const columns = useMemo(() => geneColumns(result), [result]);
  const table = useRows(order, columns, result, keep);

  const open = (gene?: number) => {
    focus.gene.value = gene;
  };
  // A search opens its best match.
  const setQuery = (query: string) => {
    table.setQuery(query);
    if (query) open();
  };
  const current = (table.query ? undefined : focus.gene.value) ?? currentRow(table, focus.gene.value);
  const hasTiers = isPair && rankedBy;
  return (
    <>
      <div class="main-and-side">
        <TableCard
          title="Genes, best first"
          about={
            <>
              {!rankedBy && say.value("Ranked by how many methods call each gene, then by its mean rank. ")}
              {!isPair && rankedBy && `Ranked by ${methodName(rankedBy)}; FDR is its false discovery rate. `}
              <Assumptions result={result} />
            </>
          }
          noun="gene"
          name="genes"
          build={(rows) => genesTable(result, rows)}
          table={{ ...table, setQuery }}
          current={current}
          onOpen={open}
          onMove={open}
          onHover={(gene) => {
            focus.hovered.value = gene;
          }}
          filters={
            <>
              <select
                aria-label="Genes to show"
                value={filter}
                onChange={({ currentTarget }) => setFilter(currentTarget.value)}
              >
                {[...Object.keys(filters), ...(hasNote(result.record, "one-sided") ? [oneSided] : [])].map((name) => (
                  <option key={name} value={name}>
                    {say.value(name)}
                  </option>
                ))}
              </select>
              <PasteList
                features={result}
                onList={(rows, note) => select(focus, { label: "Your list", genes: () => rows, note })}
              />
            </>
          }
          footer={hasTiers && <TierKey meanings={geneTierMeanings(result.record)} />}
        >
          <MarkingBanner result={result} />
        </TableCard>
        {current !== undefined && <GeneCard result={result} gene={current} />}
      </div>
      <GenePlots result={result} current={current} />
      <div class="assumptions main-and-side">
        {isPair ? result.measure.kind === "counts" && <MaterialCard result={result} /> : <LeadCard result={result} />}
        <CutCard />
      </div>
    </>
  );
}
