import { recogniseBaseline } from "./baseline.ts";
import type { Assignment, Design } from "./dataset.ts";
import { labelsFromNames } from "./name-patterns.ts";
import { Refusal } from "./refusal.ts";
import { listed, quoted } from "./wording.ts";

/** The conditions of the samples in use, in order of appearance. */
export function conditionsOf(assignments: readonly Assignment[]): string[] {
  return [...new Set(assignments.filter((a) => a.set !== "unused" && a.condition).map((a) => a.condition))];
}

function onlyOther(assignments: readonly Assignment[], condition: string): string {
  const others = conditionsOf(assignments).filter((other) => other !== condition);
  return condition && others.length === 1 ? others[0] : "";
}

/** Adds the baseline, where the usual words show it, and the case, where only one other condition is left. */
export function designOf(assignments: Assignment[]): Design {
  const baseline = recogniseBaseline(conditionsOf(assignments));
  return { assignments, baseline, case: onlyOther(assignments, baseline) };
}

/** Conditions and pairs as the samples' names suggest them. */
export function proposeDesign(samples: readonly string[]): Design {
  const labels = labelsFromNames(samples);
  return designOf(samples.map((sample, i) => ({ sample, ...labels[i], set: "auto" })));
}

interface Group {
  label: string;
  members: Assignment[];
}

function findName(names: string[], wanted: string): string | undefined {
  if (names.includes(wanted)) return wanted;
  const near = names.filter((name) => name.toLowerCase() === wanted.trim().toLowerCase());
  return near.length === 1 ? near[0] : undefined;
}

function findGroup(assignments: Assignment[], wanted: string, side: string): Group {
  const conditions = conditionsOf(assignments);
  const inCondition = (label: string) => assignments.filter((a) => a.condition === label && a.set !== "unused");
  const samples = assignments.map((a) => a.sample);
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
  const assignments = design.assignments.map((a) => ({ ...a }));
  const first = baseline ? findGroup(assignments, baseline, "baseline") : undefined;
  const second = caseGroup ? findGroup(assignments, caseGroup, "case") : undefined;
  const both = first?.members.find((a) => second?.members.includes(a));
  if (both) throw new Refusal(`${quoted(both.sample)} cannot be in both the baseline and the case.`);

  for (const { label, members } of [first, second].filter((group) => group !== undefined)) {
    for (const member of members) {
      member.condition = label;
      if (member.set === "unused") member.set = "auto";
    }
  }
  if (first?.members.length === 1 && second?.members.length === 1) {
    const [a, b] = [first.members[0], second.members[0]];
    if (!a.subject || a.subject !== b.subject) a.subject = b.subject = "pair";
  }
  const opposite = (chosen: string, before: string) =>
    onlyOther(assignments, chosen) || (before !== chosen && conditionsOf(assignments).includes(before) ? before : "");
  return {
    assignments,
    baseline: first?.label ?? opposite(second?.label ?? "", design.baseline),
    case: second?.label ?? opposite(first?.label ?? "", design.case),
  };
}
