// What a comparison of some samples would be: a pair, paired groups, or independent ones.
import { type Contrast, formOf, gather, namesOf, paired, pairOf, type Sample } from "../../model/contrast.ts";
import { type Covariate, covariateOf } from "../../model/covariates.ts";
import { summedSample } from "../../model/lanes.ts";
import type { RunNote } from "../../model/record.ts";
import { Refusal } from "../../model/refusal.ts";
import { columnFor, findColumn, levelsOf } from "../../model/sample-table.ts";
import { listed, quoted } from "../../model/wording.ts";
import { ignoresPairing } from "../../settings/resolve.ts";
import type { Settings } from "../../settings/schema.ts";
import type { Run } from "../runtime/run.ts";
import { notesAbout } from "../steps/pairs.ts";
import { panelFor, panelOf, unusedPanelNotes } from "../steps/panel.ts";
import { groupsOf, outsidePanel, type Selection } from "../steps/samples.ts";

export interface Planned {
  contrast: Contrast;
  panel: Sample[];
  covariates: Covariate[];
  notes: RunNote[];
}

const isInBoth = (own: Sample[]) => own.some(({ condition }) => condition !== own[0].condition);

/** Sums each subject's samples of one condition, where people are what is compared. */
function pooled(people: Sample[][], { design }: Selection): { samples: Sample[]; notes: RunNote[] } {
  const taken = new Set(design.table.samples);
  const groups = people.flatMap((own) => gather(own, ({ condition }) => condition));
  const samples = groups.map((own) => (own.length > 1 ? summedSample(own, taken) : own[0]));
  const sums = groups.flatMap((own, i) => (own.length > 1 ? { name: samples[i].name, members: namesOf(own) } : []));
  return { samples, notes: sums.length > 0 ? [{ code: "pooled", people: sums }] : [] };
}

function withSubjects(
  selection: Selection,
  samples: Sample[],
  settings: Settings,
): Omit<Planned, "panel" | "covariates"> {
  const groups = (some: Sample[]) => groupsOf("genes", some, selection.conditions);
  const people = gather(samples, (sample) => sample.subject || sample);
  const inBoth = people.filter(isInBoth);
  // With one person, the samples are that person's replicates.
  if (people.length === 1) return { contrast: groups(samples), notes: [] };
  if (inBoth.length < 2) {
    const { samples: sums, notes } = pooled(people, selection);
    return { contrast: groups(sums), notes };
  }
  if (ignoresPairing(settings)) {
    return { contrast: groups(samples), notes: [{ code: "pairing-ignored", subjects: inBoth.length }] };
  }
  const alone = namesOf(people.filter((own) => !isInBoth(own)).flat());
  return {
    contrast: paired(groups(inBoth.flat())),
    notes: alone.length > 0 ? [{ code: "no-partner", samples: alone }] : [],
  };
}

export function adjusted({ design }: Selection, contrast: Contrast): Omit<Planned, "panel"> {
  const { table } = design;
  const isPairing = (name: string) => contrast.subjects && findColumn(table, name) === columnFor(table, "subject");
  const wanted = [...new Set(design.covariates)].filter((name) => !isPairing(name));
  const unused = (covariates: string[], why: "pair" | "constant"): RunNote[] =>
    covariates.length > 0 ? [{ code: "covariates-unused", covariates, why }] : [];
  if (formOf(contrast) === "pair") return { contrast, covariates: [], notes: unused(wanted, "pair") };
  const all = wanted.map((name) => covariateOf(table, name, contrast.samples));
  const covariates = all.filter(({ columns }) => columns.length > 0);
  const columns = [contrast.design[0], ...covariates.flatMap((one) => one.columns), contrast.design[1]];
  const notes = unused(namesOf(all.filter((one) => !covariates.includes(one))), "constant");
  return { contrast: { ...contrast, design: columns, tested: columns.length - 1 }, covariates, notes };
}

/** A subject's only baseline sample serves its own pair, even if it is in the other subjects' panel. */
function samplesOfSubject({ samples, conditions }: Selection, subject: string): Sample[] {
  const own = samples.filter((sample) => sample.subject === subject);
  if (own.length === 0) throw new Refusal(`There is no subject called ${quoted(subject)}.`);
  const free = gather(own, ({ condition }) => condition).flatMap((side) =>
    side.length > 1 ? side.filter(({ inPanel }) => !inPanel) : side,
  );
  if (free.length > 0 && isInBoth(free)) return free;
  throw new Refusal(
    `The subject ${quoted(subject)} needs both a ${conditions.baseline} and a ${conditions.case} sample.`,
  );
}

export function planComparison(selection: Selection, settings: Settings): Planned {
  const {
    target: { subject },
    conditions,
  } = selection;
  const wholePanel = panelOf(selection);
  const samples = subject === undefined ? outsidePanel(selection) : samplesOfSubject(selection, subject);
  if (samples.every(({ condition }) => condition === conditions.case)) {
    throw new Refusal("A panel may only be other baseline samples, not the one that is being compared.");
  }
  const plain = withSubjects(selection, samples, settings);
  const { contrast, covariates, notes: unadjusted } = adjusted(selection, plain.contrast);
  const notes = [
    ...(subject === undefined ? selection.notes : notesAbout(contrast, selection.notes)),
    ...plain.notes,
    ...unadjusted,
  ];
  if (formOf(contrast) !== "pair")
    return { contrast, covariates, panel: [], notes: [...notes, ...unusedPanelNotes(selection)] };
  const pair = pairOf(subject ?? contrast.name, contrast.samples[0], contrast.samples[1]);
  const own = panelFor(pair, wholePanel);
  const subjects = levelsOf(pair.samples.map((sample) => sample.subject));
  const two: RunNote[] = subjects.length === 2 ? [{ code: "two-people", subjects }] : [];
  return { contrast: pair, covariates, panel: own.panel, notes: [...two, ...notes, ...own.notes] };
}

/** Refuses a design that cannot be fitted, in the sheet's own words. */
export async function checkFittable(run: Run, { contrast, covariates }: Planned): Promise<void> {
  if (covariates.length === 0) return;
  const { design, samples, subjects = new Uint32Array() } = contrast;
  const terms = ["", ...covariates.flatMap(({ name, columns }) => columns.map(() => name)), "the condition"];
  const { columns, withSubjects } = await run.call("findConfounding", design, subjects);
  if (columns.length > 0) {
    const names = [
      ...new Set(Array.from(columns, (column) => terms[column])),
      ...(withSubjects ? ["the subject"] : []),
    ];
    const advice = withSubjects ? " Pairing already allows for whatever stays the same within a subject." : "";
    throw new Refusal(
      `These are confounded, so their effects cannot be told apart: ${names.join(" and ")}.${advice} Adjust for less.`,
    );
  }
  if (design.length + Math.max(0, ...subjects) >= samples.length) {
    throw new Refusal(
      `Adjusting for ${listed(namesOf(covariates))} leaves no replicates to show the noise. Adjust for less.`,
    );
  }
}
