import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { type CollectionId, collectionName, collectionNames, ownCollection } from "../../annotation/collections.ts";
import type { NamedFeatures } from "../../model/features.ts";
import { counted } from "../../model/wording.ts";
import { type Collection, type FoldedSets, foldedUnder, membersOf } from "../../report/document/collections.ts";
import { geneName } from "../../report/document/columns.ts";
import { fixed } from "../../report/document/numbers.ts";
import { rankingFigure } from "../../report/document/set-figure.ts";
import { Card } from "../parts/card.tsx";
import { FigureCard } from "../parts/figure-card.tsx";
import { type Column, textColumn } from "../parts/use-rows.ts";
import { changeSettings, settings } from "../state/settings.ts";
import { directionClass } from "./tier-parts.tsx";

const wanted = signal("");

/** The one that the reader last picked, or else the first. */
export const shownCollection = <One extends { id: string }>(collections: One[]): One | undefined =>
  collections.find(({ id }) => id === wanted.value) ?? collections.at(0);

/** A built-in collection that has not been run is run when it is picked. */
export function CollectionPicker({
  features,
  all,
  shown,
}: {
  features: NamedFeatures;
  all: { id: string }[];
  shown: { id: string };
}) {
  const ids = [
    ...all.filter(({ id }) => id === ownCollection).map(({ id }) => id),
    ...(features.otherNames ? Object.keys(collectionNames) : []),
  ];
  const pick = (id: string) => {
    wanted.value = id;
    if (id !== ownCollection) changeSettings({ collections: [...settings.value.collections, id as CollectionId] });
  };
  const isEmpty = (id: string) =>
    !all.some((one) => one.id === id) && settings.value.collections.includes(id as CollectionId);
  return (
    <select aria-label="Collection" value={shown.id} onChange={({ currentTarget }) => pick(currentTarget.value)}>
      {ids.map((id) => (
        <option key={id} value={id} disabled={isEmpty(id)}>
          {collectionName(id)}
        </option>
      ))}
    </select>
  );
}

export function pathwayColumn(sets: FoldedSets): Column {
  const folded = new Map<number, number>();
  for (const head of sets.under) folded.set(head, (folded.get(head) ?? 0) + 1);
  const cell = (set: number) => (
    <>
      {sets.titles[set]} {folded.has(set) && <span class="help">+{folded.get(set)} similar</span>}
    </>
  );
  return { ...textColumn("Pathway", 18, (set) => sets.titles[set]), cell };
}

interface SetDetailProps {
  features: NamedFeatures;
  sets: FoldedSets;
  collection: Collection;
  set: number;
  log2fc: Float64Array;
  onGene(gene: number): void;
  onSet(set: number): void;
  actions?: ComponentChildren;
}

/** One set's genes, where they lie in the ranking, and the sets that are folded under it. */
export function SetDetail({ features, sets, collection, set, log2fc, onGene, onSet, actions }: SetDetailProps) {
  const figure = useMemo(() => rankingFigure(features, sets, set, log2fc), [features, sets, set, log2fc]);
  const members = membersOf(sets, set, log2fc);
  const similar = [...foldedUnder(sets, collection, set), ...(sets.under[set] < 0 ? [] : [sets.under[set]])];
  const description = sets.titles[set].includes(sets.descriptions[set]) ? "" : sets.descriptions[set];
  return (
    <div class="cards">
      <Card
        title={<span>{sets.titles[set]}</span>}
        about={[
          <span key="description">{description} </span>,
          `${counted(members.length, "gene")}, with each one's log2 change:`,
        ]}
        actions={actions}
      >
        <div class="chips">
          {Array.from(members, (gene) => (
            <button
              key={gene}
              type="button"
              class="small"
              title={features.fullNames?.[gene]}
              onClick={() => onGene(gene)}
            >
              {geneName(features, gene)} <span class={directionClass(log2fc[gene])}>{fixed(log2fc[gene], 1)}</span>
            </button>
          ))}
        </div>
        {similar.length > 0 && (
          <div class="chips">
            <span class="help">Largely the same genes:</span>
            {similar.map((other) => (
              <button key={other} type="button" class="small" onClick={() => onSet(other)}>
                {sets.titles[other]}
              </button>
            ))}
          </div>
        )}
      </Card>
      <FigureCard figure={figure} />
    </div>
  );
}
