import { type Assignment, assignmentsOf, conditionsOf, type Design, withSides } from "./design.ts";
import { Refusal } from "./refusal.ts";
import { relabelled } from "./sample-table.ts";
import { listed, quoted } from "./wording.ts";

interface Group {
  label: string;
  members: Assignment[];
}

function findName(names: string[], wanted: string): string | undefined {
  if (names.includes(wanted)) return wanted;
  const near = names.filter((name) => name.toLowerCase() === wanted.trim().toLowerCase());
  return near.length === 1 ? near[0] : undefined;
}

function findGroup(design: Design, wanted: string, side: string): Group {
  const [assignments, conditions, { samples }] = [assignmentsOf(design), conditionsOf(design), design.table];
  const inCondition = (label: string) => assignments.filter((a) => a.condition === label && a.set !== "unused");
  const condition = samples.includes(wanted) && !conditions.includes(wanted) ? "" : findName(conditions, wanted);
  if (condition) return { label: condition, members: inCondition(condition) };

  const parts = samples.includes(wanted) ? [wanted] : wanted.split(",").filter((part) => part.trim());
  const names = (parts.length ? parts : [wanted]).map((part) => {
    const name = findName(samples, part);
    if (name !== undefined) return name;
    const known = conditions.length ? `The conditions are ${listed(conditions)}. ` : "";
    throw new Refusal(
      `The ${side} ${quoted(part.trim())} is neither a condition nor a sample. ${known}The samples are ${listed(samples)}.`,
    );
  });
  const members = assignments.filter((a) => names.includes(a.sample));
  const whole = inCondition(members[0].condition);
  if (members[0].condition && whole.length === members.length && whole.every((a, i) => a === members[i])) {
    return { label: members[0].condition, members };
  }
  const label = members.length <= 3 ? members.map((a) => a.sample).join(" + ") : `${side} samples`;
  return { label: conditions.includes(label) ? `${label} (${side})` : label, members };
}

/**
 * Sets what is compared. Each side is a condition, or sample names with commas between; named samples become a
 * condition of their own. A side that is not given is the only other condition, or else stays as it was.
 */
export function chooseGroups(design: Design, baseline?: string, caseGroup?: string): Design {
  if (!baseline && !caseGroup) return design;
  const first = baseline ? findGroup(design, baseline, "baseline") : undefined;
  const second = caseGroup ? findGroup(design, caseGroup, "case") : undefined;
  const both = first?.members.find((a) => second?.members.some(({ sample }) => sample === a.sample));
  if (both) throw new Refusal(`${quoted(both.sample)} cannot be in both the baseline and the case.`);

  const named = [first, second].flatMap((group) => group?.members.map((a) => ({ ...a, condition: group.label })) ?? []);
  let table = relabelled(design.table, "condition", new Map(named.map((a) => [a.sample, a.condition])));
  const isLonePair = first?.members.length === 1 && second?.members.length === 1;
  if (isLonePair && (!named[0].subject || named[0].subject !== named[1].subject)) {
    table = relabelled(table, "subject", new Map(named.map(({ sample }) => [sample, "pair"])));
  }
  const restored = named.filter(({ set }) => set === "unused").map(({ sample }) => ({ sample, set: "auto" as const }));
  const picked = restored.length > 0 && { picked: [...(design.picked ?? []), ...restored] };
  const stays = (side: string, other?: Group) => (side === other?.label ? "" : side);
  return withSides(
    { ...design, table, ...picked },
    { baseline: first?.label ?? stays(design.baseline, second), case: second?.label ?? stays(design.case, first) },
  );
}
