import { type Cell, countVoters, hasVoter, label, type Region, type Step } from "../../engine/runtime/core.ts";
import type { StudyResult } from "../../engine/study/study.ts";
import type { Table } from "../../files/write/table.ts";
import { geneColumns, inOrder, tableOf, wordsFor } from "../document/columns.ts";

const regionCells = {
  fold_from: ({ region }: { region: Region }) => region.foldFrom,
  fold_to: ({ region }: { region: Region }) => region.foldTo,
  cutoff: ({ region }: { region: Region }) => region.cutoff,
};

const stepCells = { ...regionCells, concordance: (step: Step) => step.concordance, voted: (step: Step) => step.voted };

export function splitTable({ split }: StudyResult): Table {
  const pairOf = new Map(
    split.pairs.flatMap((pair) => [pair.baseline, pair.case].map((sample) => [sample, pair.name])),
  );
  return tableOf([...split.reference, ...split.prediction], {
    sample: ({ name }) => name,
    condition: ({ condition }) => condition,
    pair: (sample) => pairOf.get(sample) ?? "",
    set: (sample) => (split.reference.includes(sample) ? "reference" : "prediction"),
  });
}

/** Each two methods in each cell, once. */
function methodPairs({ reference: { methods } }: StudyResult, cells: Cell[]) {
  return cells.flatMap((cell) =>
    methods.flatMap((first, a) =>
      methods.slice(a + 1).map((second, i) => {
        const b = a + 1 + i;
        return { ...cell, first, second, a, b, at: a * methods.length + b };
      }),
    ),
  );
}

export function concordanceTable(result: StudyResult): Table {
  return tableOf(methodPairs(result, result.standards.cells), {
    ...regionCells,
    genes: ({ agreement }) => agreement.genes,
    method_a: ({ first }) => first,
    method_b: ({ second }) => second,
    jaccard: ({ agreement, at }) => agreement.jaccard[at],
  });
}

export function agreementTable(result: StudyResult): Table {
  const size = result.reference.methods.length;
  return tableOf(methodPairs(result, [result.standards.whole]), {
    method_a: ({ first }) => first,
    method_b: ({ second }) => second,
    calls_a: ({ agreement, a }) => agreement.sizes[a],
    calls_b: ({ agreement, b }) => agreement.sizes[b],
    share_of_a: ({ agreement, a, b }) => agreement.overlap[b * size + a],
    share_of_b: ({ agreement, at }) => agreement.overlap[at],
    jaccard: ({ agreement, at }) => agreement.jaccard[at],
    kappa: ({ agreement, at }) => agreement.kappa[at],
  });
}

/** The size of each method's standard and of each vote's, on all genes. */
export function standardSizesTable({ reference, standards: { whole, byVotes } }: StudyResult): Table {
  const voters = byVotes.length;
  const votes = [
    { name: "intersection", changed: byVotes[voters - 1] },
    { name: "majority", changed: byVotes[voters >> 1] },
    { name: "union", changed: byVotes[0] },
    ...Array.from(byVotes, (changed, k) => ({ name: `at-least-${k + 1}`, changed })).slice(1, -1),
  ];
  const singles = reference.methods.map((name, m) => ({ name, changed: whole.agreement.sizes[m] }));
  return tableOf([...singles, ...votes], {
    standard: ({ name }) => name,
    changed: ({ changed }) => changed,
    share: ({ changed }) => changed / whole.agreement.genes,
  });
}

export function gridTable({ standards, reference }: StudyResult): Table {
  const ownMedians = reference.methods.map((id, m) => [`${id}.median`, (cell: Cell) => cell.agreement.methodMedian[m]]);
  return tableOf<Cell>(standards.cells, {
    ...regionCells,
    genes: ({ agreement }) => agreement.genes,
    voted: ({ voted }) => voted,
    concordance: ({ agreement }) => agreement.concordance,
    ...Object.fromEntries(ownMedians),
  });
}

/** The path that Algorithm 1 took, or the regions that another search chose. */
export function searchTable({ standards: { selection } }: StudyResult): Table {
  const chosen = new Set(selection.parts.map(({ region }) => JSON.stringify(region)));
  const outcome = selection.reached ? "chosen" : "best, but target not reached";
  return tableOf(selection.path.length > 0 ? selection.path : selection.parts, {
    ...stepCells,
    outcome: ({ region }) => (chosen.has(JSON.stringify(region)) ? outcome : "below target"),
  });
}

export function tradeOffTable({ tradeOff }: StudyResult): Table {
  const steps = tradeOff.map(({ step }) => step);
  return [{ name: "target", values: tradeOff.map(({ target }) => target) }, ...tableOf(steps, stepCells)];
}

/** The chosen standard: its changed genes first, with each method's vote. */
export function referenceTable({
  items,
  symbols,
  reference,
  standards: { labels, calls },
  settings,
}: StudyResult): Table {
  const order = new Uint32Array(items.length);
  let place = 0;
  for (const wanted of [label.changed, label.unchanged, label.outside]) {
    for (let row = 0; row < items.length; row++) if (labels[row] === wanted) order[place++] = row;
  }
  const { expression, fold } = reference.profile;
  const names = Object.keys(label);
  const onGenes = settings.level === "genes";
  return [
    ...(onGenes
      ? geneColumns({ genes: items, symbols }, order)
      : [{ name: "pathway", values: wordsFor(order, (set) => items[set]) }]),
    { name: "standard", values: wordsFor(order, (row) => names[labels[row]]) },
    { name: "votes", values: order.map((row) => countVoters(calls[row])) },
    ...reference.methods.map((name, m) => ({
      name,
      values: hasVoter(reference.calls.fitted, m)
        ? order.map((row) => Number(hasVoter(calls[row], m)))
        : inOrder([], order),
    })),
    ...(onGenes
      ? [
          { name: "expression", values: inOrder(expression, order) },
          { name: "fold", values: inOrder(fold, order) },
        ]
      : []),
  ];
}
