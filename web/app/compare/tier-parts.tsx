import { tier } from "../../engine/runtime/core.ts";
import type { Conditions } from "../../model/design.ts";
import { directionWords } from "../../report/document/columns.ts";
import { type TierMeanings, tierLabel } from "../../report/document/tier-words.ts";
import { Said } from "../parts/said.tsx";
import type { Column } from "../parts/use-rows.ts";

export function TierBadge({ signed }: { signed: number }) {
  if (signed === 0) return <span class="help">Neither</span>;
  return <span class={Math.abs(signed) === tier.confident ? "tier confident" : "tier"}>{tierLabel(signed)}</span>;
}

/** What the tiers that were made mean. */
export function TierKey({ meanings }: { meanings: TierMeanings }) {
  return (
    <dl class="tier-key">
      {(["confident", "candidate"] as const)
        .filter((name) => meanings[name])
        .map((name) => (
          <div key={name}>
            <dt>
              <TierBadge signed={tier[name]} />
            </dt>
            <dd class="help">
              <Said>{meanings[name]}</Said>
            </dd>
          </div>
        ))}
    </dl>
  );
}

export const directionClass = (change: number): string => (change > 0 ? "higher" : change < 0 ? "lower" : "");

export const tierColumn = (signed: (row: number) => number): Column => ({
  title: "Tier",
  width: 6.5,
  descending: true,
  value: (row) => Math.abs(signed(row)),
  cell: (row) => <TierBadge signed={signed(row)} />,
});

export function directionColumn(
  conditions: Conditions,
  change: (row: number) => number,
  words = (row: number) => directionWords(conditions)(change(row)),
): Column {
  return {
    title: "Direction",
    width: Math.min(16, 5.75 + conditions.case.length / 2),
    descending: true,
    value: (row) => Math.sign(change(row)),
    cell: (row) => <span class={directionClass(change(row))}>{words(row)}</span>,
  };
}
