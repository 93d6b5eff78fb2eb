import type { CohortResult } from "../../engine/cohort/cohort.ts";
import { counted } from "../../model/wording.ts";
import { checksSection } from "../document/check-figures.ts";
import { directionWords, geneName, tableOf } from "../document/columns.ts";
import type { Section } from "../document/section.ts";
import { geneTierMeanings, meaningsText, pathwayTierMeanings, tierLabel } from "../document/tier-words.ts";
import {
  type CohortLevel,
  geneLevel,
  leadingPrivateGenes,
  mapRows,
  pathwayLevel,
  privateFigure,
  privateMeaning,
  recurrenceFigure,
} from "./figures.ts";
import { patientCounts, privateGenes, recurringDirection } from "./tables.ts";

function recurrenceSection(result: CohortResult, level: CohortLevel): Section {
  const { noun, name, recurrence, order } = level;
  const meanings = (noun === "gene" ? geneTierMeanings : pathwayTierMeanings)(result.record);
  const listing = {
    title: `The most recurrent ${noun}s`,
    caption: `Numbers of patients, of ${result.subjects.length}, in whom each is in a tier. ${meaningsText(meanings)}`,
    table: tableOf(
      [...order.subarray(0, mapRows)].filter((row) => recurrence.higher[row] + recurrence.lower[row] > 0),
      {
        [noun === "gene" ? "Gene" : "Pathway"]: name,
        Direction: recurringDirection(result.conditions, recurrence),
        "Higher in": (row) => recurrence.higher[row],
        "Lower in": (row) => recurrence.lower[row],
        ...(meanings.confident && {
          "Confident in": (row: number) => recurrence.confidentHigher[row] + recurrence.confidentLower[row],
        }),
        "Median change (log2)": (row) => recurrence.medianChange[row],
      },
    ),
  };
  return { title: `Recurring ${noun}s`, parts: [recurrenceFigure(result, level), listing] };
}

function privateSection(result: CohortResult, order: Uint32Array): Section {
  const { subjects, recurrence } = result;
  const owner = (gene: number) => subjects[recurrence.privateTo[gene]];
  const direction = directionWords(result.conditions);
  const shown = leadingPrivateGenes(result, order, Math.max(60, subjects.length));
  const listing = {
    title: "Each patient's largest private changes",
    caption: `${privateMeaning} Listed here: ${shown.length} of ${counted(order.length, "private change")}.`,
    table: tableOf(shown, {
      Patient: (gene) => owner(gene).name,
      Gene: (gene) => geneName(result, gene),
      Tier: (gene) => tierLabel(owner(gene).genes.tiers[gene]),
      Direction: (gene) => direction(owner(gene).genes.tiers[gene]),
      "Change (log2)": (gene) => owner(gene).genes.change[gene],
      "Cohort's median": (gene) => recurrence.medianChange[gene],
    }),
  };
  return { title: "Private changes", parts: [privateFigure(result, order), listing] };
}

function patientsSection(result: CohortResult): Section {
  const { subjects, conditions } = result;
  const table = tableOf([...subjects.keys()], {
    Patient: (i) => subjects[i].name,
    [`Sample of ${conditions.baseline}`]: (i) => subjects[i].baselineSample,
    [`Sample of ${conditions.case}`]: (i) => subjects[i].caseSample,
    ...Object.fromEntries(patientCounts(result).map(({ title, counts }) => [title, (i: number) => counts[i]])),
  });
  const caption = "Each pair is analysed on its own.";
  return { title: "Patients", parts: [{ title: "Genes in each tier", caption, table }] };
}

export function cohortSections(result: CohortResult): Section[] {
  const pathways = pathwayLevel(result);
  const owned = privateGenes(result);
  return [
    recurrenceSection(result, geneLevel(result)),
    ...(pathways ? [recurrenceSection(result, pathways)] : []),
    ...(owned.length > 0 ? [privateSection(result, owned)] : []),
    patientsSection(result),
    checksSection(result),
  ];
}
